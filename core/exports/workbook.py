"""A plan as an XLSX workbook. Text is only ever written with `write_string`, so none becomes a formula."""

import base64
import io
from fractions import Fraction
from itertools import groupby
from textwrap import wrap
from typing import Any

from babel.numbers import get_currency_symbol
from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from core.exports.cell_text import tidy
from core.exports.plan_table import BEFORE, SAVED_SHEET, PlanTable, total
from core.i18n import _
from core.problem import Problem
from core.problem.stored import dump
from core.problem.units import decimal_places, is_currency
from core.report.reply import Reply
from core.report.strings import clipped

_HEADER_ROW = 4
_CELL_LENGTH = 30_000
_RULE_WIDTHS = (52, 42, 60)
_LINE_HEIGHT = 15
TITLE = {"bold": True, "font_size": 14}
HEADING = {"bold": True, "bg_color": "#E8EDF3", "bottom": 1}
FAINT = {"font_color": "#666666"}
_WRAPPED = {"text_wrap": True, "valign": "top"}


def write_workbook(table: PlanTable, problem: Problem, reply: Reply) -> bytes:
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        _Plan(Page(book, _("Plan")), table).write(reply)
        _write_rules(Page(book, _("Constraints")), reply)
        _write_problem(Page(book, SAVED_SHEET), table, problem)
    return output.getvalue()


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
        text = clipped(tidy(text), _CELL_LENGTH)
        if text.startswith("<r>"):  # XlsxWriter would take it for its own rich-text markup.
            text = f" {text}"
        if text:
            self.sheet.write_string(row - 1, column - 1, text, self._format(style))

    def number(self, row: int, column: int, value: Fraction | int, **style: Any) -> None:
        self.sheet.write_number(row - 1, column - 1, float(value), self._format(style))

    def formula(self, row: int, column: int, formula: str, value: Fraction, **style: Any) -> None:
        """With its result, for the viewers that do not calculate."""
        self.sheet.write_formula(row - 1, column - 1, formula, self._format(style), float(value))


class _Plan:
    def __init__(self, page: Page, table: PlanTable) -> None:
        self.page = page
        self.table = table
        self.columns = {each: at for at, each in enumerate(table.dimensions, start=len(BEFORE) + 1)}
        self.formats = {each: number_format(each) for each in table.dimensions}
        self.quantity = len(BEFORE) + len(table.dimensions) + 1

    def write(self, reply: Reply) -> None:
        page, lines = self.page, self.table.lines
        page.text(1, 1, reply.title, **TITLE)
        page.text(
            2, 1, " ".join([_("As exported: {summary}.", summary=reply.summary), *reply.paragraphs]), **FAINT
        )
        for column, heading in enumerate(self.table.headings(), start=1):
            align = "right" if len(BEFORE) < column <= self.quantity else "left"
            page.text(
                _HEADER_ROW, column, heading, align=align, indent=int(column > self.quantity), **HEADING
            )
        self._lines()
        self._subtotals(self._totals(_HEADER_ROW + len(lines) + 1) + 1)
        name = _width([line.name for line in lines], 18)
        group, note = _width([line.group for line in lines], 10), _width([line.note for line in lines], 10)
        page.widths(name, group, *[22] * len(self.columns), 12, 18, note, 18)
        page.sheet.freeze_panes(_HEADER_ROW, 0)

    def _lines(self) -> None:
        page = self.page
        for row, line in enumerate(self.table.lines, start=_HEADER_ROW + 1):
            page.text(row, 1, line.name)
            page.text(row, 2, line.group)
            for dimension, amount in line.amounts.items():
                page.number(row, self.columns[dimension], amount, num_format=self.formats[dimension])
            if line.quantity is not None:
                page.number(row, self.quantity, line.quantity)
            for column, text in enumerate((line.kind, line.note, line.id), start=self.quantity + 1):
                page.text(row, column, text, indent=1, **FAINT)

    def _label(self, row: int, name: str, kind: str, **style: Any) -> None:
        self.page.text(row, 1, name, **style)
        self.page.text(row, self.quantity + 1, kind, indent=1, **FAINT)

    def _totals(self, row: int) -> int:
        """Returns the next free row."""
        page, table = self.page, self.table
        self._label(row, _("Total"), "total", bold=True, top=1)
        for dimension, column in self.columns.items():
            used, money = total(table.lines, dimension), self.formats[dimension]
            # From the headings down, so that a row put in above the first line is counted.
            formula = f"=SUM({address(_HEADER_ROW, column)}:{address(row - 1, column)})"
            page.formula(row, column, formula, used, num_format=money, bold=True, top=1)
            if (limit := table.limits.get(dimension)) is not None:
                page.number(row + 1, column, limit, num_format=money)
                formula = f"={address(row + 1, column)}-{address(row, column)}"
                page.formula(row + 2, column, formula, limit - used, num_format=money)
        if not table.limits:
            return row + 1
        self._label(row + 1, _("Budget"), "budget")
        self._label(row + 2, _("Unallocated"), "unallocated")
        return row + 3

    def _subtotals(self, row: int) -> None:
        first = _HEADER_ROW + 1
        for group, members in groupby(self.table.lines, key=lambda line: line.group):
            lines = list(members)
            if group:
                self._label(row, _("Subtotal"), "subtotal")
                self.page.text(row, 2, group)
                for dimension, column in self.columns.items():
                    formula = f"=SUM({address(first, column)}:{address(first + len(lines) - 1, column)})"
                    money = self.formats[dimension]
                    self.page.formula(row, column, formula, total(lines, dimension), num_format=money)
                row += 1
            first += len(lines)


def number_format(dimension: str) -> str:
    places = decimal_places(dimension)
    digits = "#,##0" + f".{'0' * places}" * (places > 0)
    if not is_currency(dimension):
        return digits
    symbol = get_currency_symbol(dimension, "en_US")
    return f'"{symbol}{" " * symbol[-1].isalpha()}"{digits}'


def _width(texts: list[str], least: int) -> int:
    return min(max([least, *(len(text) + 3 for text in texts)]), 60)


def _write_rules(page: Page, reply: Reply) -> None:
    page.widths(6, *_RULE_WIDTHS)
    row = 1
    for section in reply.sections:
        page.text(row, 1, section.title, **TITLE)
        for item in section.items:
            row += 1
            if item.number is not None:
                page.number(row, 1, item.number, align="left", valign="top")
            texts = (item.text, item.note, " ".join(item.details))
            for column, text in enumerate(texts, start=2):
                page.text(row, column, text, **_WRAPPED)
            # LibreOffice does not heighten a row for its wrapped text.
            lines = max(len(wrap(text, width)) for text, width in zip(texts, _RULE_WIDTHS, strict=True))
            page.sheet.set_row(row - 1, _LINE_HEIGHT * min(max(lines, 1), 25))
        if section.note:
            row += 1
            page.text(row, 2, section.note)
        row += 2
    for offset, footnote in enumerate(reply.footnotes):
        page.text(row + offset, 1, footnote, **FAINT)


def _write_problem(page: Page, table: PlanTable, problem: Problem) -> None:
    """People's own words stay out of a sheet that whoever passes the file on cannot see."""
    unsaid = {part: {"__all__": {"quote"}} for part in ("budgets", "definitions", "variables", "constraints")}
    text = base64.b64encode(dump(problem, exclude=unsaid).encode()).decode()
    page.text(1, 1, table.fingerprint())
    for row, start in enumerate(range(0, len(text), _CELL_LENGTH), start=2):
        page.text(row, 1, text[start : start + _CELL_LENGTH])
    page.sheet.hide()
