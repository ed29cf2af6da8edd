"""A worksheet being written. Text only ever goes through `write_string`, so none becomes a formula."""

from datetime import date
from fractions import Fraction
from typing import Any

from babel.numbers import get_currency_symbol
from xlsxwriter.utility import xl_rowcol_to_cell

from core.exports.cell_text import tidy
from core.problem.units import decimal_places, is_currency
from core.report.strings import clipped

HEADER_ROW = 4
CELL_LENGTH = 30_000
TITLE = {"bold": True, "font_size": 14}
HEADING = {"bold": True, "bg_color": "#E8EDF3", "bottom": 1}
FAINT = {"font_color": "#666666"}


def address(row: int, column: int) -> str:
    return str(xl_rowcol_to_cell(row - 1, column - 1))


class Page:
    """A worksheet whose rows and columns count from 1."""

    def __init__(self, book: Any, name: str) -> None:
        self.book = book
        self.sheet = book.add_worksheet(name)
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)
        self._formats: dict[str, Any] = {}

    def _format(self, style: dict[str, Any]) -> Any:
        if repr(style) not in self._formats:
            self._formats[repr(style)] = self.book.add_format(style)
        return self._formats[repr(style)]

    def widths(self, *widths: int) -> None:
        for index, width in enumerate(widths):
            self.sheet.set_column(index, index, width)

    def text(self, row: int, column: int, text: str, **style: Any) -> None:
        text = clipped(tidy(text), CELL_LENGTH)
        if text.startswith("<r>"):  # XlsxWriter would take it for its own rich-text markup.
            text = f" {text}"
        if text:
            self.sheet.write_string(row - 1, column - 1, text, self._format(style))
        elif style.keys() & {"top", "bg_color"}:
            self.sheet.write_blank(row - 1, column - 1, None, self._format(style))

    def number(self, row: int, column: int, value: Fraction | int, **style: Any) -> None:
        self.sheet.write_number(row - 1, column - 1, float(value), self._format(style))

    def day(self, row: int, column: int, day: date, shown: str, **style: Any) -> None:
        self.sheet.write_datetime(row - 1, column - 1, day, self._format({"num_format": shown, **style}))

    def formula(self, row: int, column: int, formula: str, value: Fraction, **style: Any) -> None:
        """With its result, for the viewers that do not calculate."""
        self.sheet.write_formula(row - 1, column - 1, formula, self._format(style), float(value))


def number_format(dimension: str) -> str:
    places = decimal_places(dimension)
    digits = "#,##0" + f".{'0' * places}" * (places > 0)
    if not is_currency(dimension):
        return digits
    symbol = get_currency_symbol(dimension, "en_US")
    return f'"{symbol}{" " * symbol[-1].isalpha()}"{digits}'


def width(texts: list[str], least: int) -> int:
    return min(max([least, *(len(text) + 3 for text in texts)]), 60)
