"""Cells to exact figures, with the rest of the table as evidence where one cell reads two ways."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, cached_property

from core.i18n import N_, _
from core.language.amounts import Amount, read_amount
from core.language.currencies import candidates, currency_of
from core.problem import ProblemError, limits
from core.problem.sheet import SheetMapping
from core.problem.units import decimal_places, exact_text
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.grid import Cell, Workbook, clip, is_dash
from core.sheets.questions import SheetQuestion, answer, skip_rows
from core.sheets.rows import Layout

_LOCALES = {"point": "en_US", "comma": "de_DE"}
_SUFFIX = re.compile(r"(?<=[\d€$£])\s*((?:/\s*|per )?[^\W\d]+)\.?$")
_NUMERAL = re.compile(r"\d[\d.,]*\d|\d")
_NO_FIGURE = {
    "date": N_(
        "Cell {cell} holds the date “{text}” where a figure such as 1500.50 belongs. "
        "Correct it, or leave the row out."
    ),
    "error": N_(
        "Cell {cell} holds the error “{text}” where a figure such as 1500.50 belongs. "
        "Correct it, or leave the row out."
    ),
    "text": N_(
        "Cell {cell} holds the text “{text}” where a figure such as 1500.50 belongs. "
        "Correct it, or leave the row out."
    ),
}


class CellReader:
    """Reads the figures of one table."""

    def __init__(
        self,
        book: Workbook,
        layout: Layout,
        mapping: SheetMapping,
        account: Account,
        locale: str,
        currency: str,
    ) -> None:
        self.book = book
        self.layout = layout
        self.sheet = layout.table.sheet
        self.mapping = mapping
        self.account = account
        self.locale = locale
        self.currency = currency
        self._marks: dict[int, str | None] = {}
        self.scale = cache(self._scale)
        self._amounts: dict[tuple[str, str], Amount | None] = {}
        self._suffixes: dict[int, str] = {}

    def place(self, row: int, column: int) -> str:
        return self.book.place(self.sheet, row, column)

    def about(self, row: int, column: int, template: str, /, **values: str) -> str:
        """A template worded with a `{cell}`'s address and its `{text}`."""
        text = clip(self.sheet.cell(row, column).text)
        return _(template, cell=self.place(row, column), text=text, **values)

    def question(self, row: int, column: int, template: str, /, **values: str) -> SheetQuestion:
        """About a cell that cannot be used, with the one way on that needs no new file."""
        return SheetQuestion(self.about(row, column, template, **values), [skip_rows(self.mapping, row)])

    def read(self, row: int, column: int) -> Amount | None:
        """None for an empty cell or a dash. Raises SheetQuestion."""
        cell = self.sheet.cell(row, column)
        if not cell or is_dash(cell):
            return None
        if cell.kind == "number":
            return self._number(cell, row, column)
        if cell.kind == "uncalculated":
            trouble = N_(
                "Cell {cell} holds the formula {text} but not its result. "
                "Recalculate it in a spreadsheet program and save it."
            )
            raise self.question(row, column, trouble)
        amount = self._parse(cell, column, "point")
        if amount is None:
            kind = "date" if cell.kind == "date" else "error" if cell.text[0] == "#" else "text"
            raise self.question(row, column, _NO_FIGURE[kind])
        if amount.other is None:
            return amount
        return self._parse(cell, column, self._decimal_mark(row, column, amount))

    def peek(self, row: int, column: int) -> Amount | None:
        """As `read`, for a cell that may well hold no figure."""
        cell = self.sheet.cell(row, column)
        return self.read(row, column) if cell.kind == "number" or self._parse(cell, column, "point") else None

    def unit(self, column: int) -> str | None:
        """The currency or unit in a column's heading, or the word after each of its figures."""
        table = self.layout.table
        # A product often lacks the sign that its price has.
        signs = {cell.sign for each in table.columns for cell in table.sample(each)} - {"", "%"}
        is_bare = all(cell.kind == "number" and not cell.sign for cell in table.sample(column))
        beside = signs.pop() if len(signs) == 1 and is_bare and candidates(min(signs)) else ""
        if (
            mark := vocabulary.unit_in(table.title(column))
            or vocabulary.currency_above(table.above())
            or beside
        ):
            return currency_of(mark, currency=self.currency, locale=self.locale) or mark.lower()
        suffix = self._suffix(column)
        return suffix if suffix.isalpha() and suffix not in ("monthly", "weekly", "yearly") else None

    def _scale(self, column: int) -> int:
        table = self.layout.table
        return max(vocabulary.scale_in(table.title(column)), vocabulary.scale_above(table.above()))

    def _number(self, cell: Cell, row: int, column: int) -> Amount:
        if not cell.text[-1].isdigit() or abs(value := Fraction(cell.text)) > limits.MAX_FIGURE:
            trouble = N_("Cell {cell} is out of range. The limit is {limit}.")
            raise self.question(row, column, trouble, limit=format(limits.MAX_FIGURE, ","))
        # What a subtraction leaves in a float's last places is not a figure.
        value = round(value, 12)
        code = currency_of(cell.sign, currency=self.currency, locale=self.locale) if cell.sign else None
        return Amount(value, code, cell.sign == "%")

    def _parse(self, cell: Cell, column: int, mark: str) -> Amount | None:
        if cell.kind != "text" or not cell or vocabulary.is_date(cell.text):
            return None
        text = self.split_period(cell, column)[0]
        return self._amount(text.removesuffix(self._suffix(column)), mark)

    def split_period(self, cell: Cell, column: int) -> tuple[str, int | None]:
        """`$1500/mo` as a figure and its times a year. Only where that is the row's one sum of money."""
        money = self.layout.having("amount", "cost", "min", "max")
        is_only = len(money) == 1 and money[0].number == column and money[0].role in ("amount", "cost")
        return vocabulary.split_period(cell.text) if is_only and not money[0].times else (cell.text, None)

    def _amount(self, text: str, mark: str) -> Amount | None:
        """Each cell is looked at several times: to sort its row, as evidence, and for its figure."""
        if (text, mark) not in self._amounts:
            self._amounts[text, mark] = None
            with suppress(ProblemError):
                self._amounts[text, mark] = read_amount(text, locale=_LOCALES[mark], currency=self.currency)
        return self._amounts[text, mark]

    def _typed(self, column: int) -> Iterator[Cell]:
        cells = (self.sheet.cell(row, column) for row in self._rows)
        return (cell for cell in cells if cell.kind == "text" and _NUMERAL.search(cell.text))

    @cached_property
    def _rows(self) -> list[int]:
        table, lines = self.layout.table, [row.number for row in self.layout.lines]
        totals = [row.number for row in self.layout.rows if row.kind == "totals"]
        return lines + totals if lines else table.rows

    def _suffix(self, column: int) -> str:
        """What follows every figure in a column, such as `hours` or `/month`."""
        if column not in self._suffixes:
            cells = list(self._typed(column))
            found = {match[1] if (match := _SUFFIX.search(cell.text)) else "" for cell in cells}
            shared = len(found) == 1 and len(cells) > 1 and self._amount(cells[0].text, "point") is None
            numbers = any(self.sheet.cell(row, column).kind == "number" for row in self._rows)
            suffix = found.pop() if shared and not numbers else ""
            self._suffixes[column] = "" if candidates(suffix) else suffix
        return self._suffixes[column]

    def _decimal_mark(self, row: int, column: int, amount: Amount) -> str:
        if column not in self._marks:
            self._marks[column] = self.mapping.decimal or self._settle(row, column, amount)
        if mark := self._marks[column]:
            return mark
        assert amount.other is not None
        trouble = N_(
            "Cell {cell} holds “{text}”, which is {point} with a decimal point and {comma} with a decimal "
            "comma. Which does this file use?"
        )
        text = self.about(
            row, column, trouble, point=exact_text(amount.value), comma=exact_text(amount.other)
        )
        raise SheetQuestion(
            text, [answer(f"decimal {mark}", self.mapping, decimal=mark) for mark in _LOCALES]
        )

    def _settle(self, row: int, column: int, amount: Amount) -> str | None:
        """By the column's other cells, then the table's, then by custom."""
        shown = self._evidence(column) or {
            mark for other in self.layout.figures for mark in self._evidence(other.number)
        }
        if shown:
            return shown.pop() if len(shown) == 1 else None
        text = self.sheet.cell(row, column).text
        as_thousands = "point" if "," in text else "comma"
        coarse = self.layout.having("amount", "cost", "min", "max", "score")
        local = read_amount("1.000", locale=self.locale).value == 1
        customary = (as_thousands == "point") == local and not (local and self.sheet.delimiter == ";")
        places = decimal_places(amount.currency or self.unit(column) or self.currency)
        scaled = self.scale(column) > 1 or re.search(r"\d\s?[kKmM]", text)
        if (
            any(each.number == column for each in coarse)
            and places < 3
            and not scaled
            and (customary or amount.currency)
        ):
            # Money and votes have no third decimal, and the locale or a currency sign says the same.
            if not customary:
                self.account.add("thousands", self.about(row, column, N_("“{text}” in {cell}")))
            return as_thousands
        return None

    def _evidence(self, column: int) -> set[str]:
        """The decimal marks that a column's figures prove."""
        marks, padded, whole = set(), set(), False
        for cell in self._typed(column):
            amount, numeral = self._parse(cell, column, "point"), _NUMERAL.search(cell.text)
            if amount is None or numeral is None:
                continue
            separators = re.findall("[.,]", numeral[0])
            if not separators:
                whole = whole or (len(numeral[0]) < 4 and numeral[0] != "0")
            elif amount.other is None:
                repeated = separators.count(separators[-1]) > 1
                marks.add("point" if (separators[-1] == ".") != repeated else "comma")
            elif numeral[0].endswith("0"):
                padded.add("comma" if separators == ["."] else "point")
        # Beside a bare 600, 2.200 has no decimals: a format that pads with zeros would pad both.
        return marks or (padded if whole else set())
