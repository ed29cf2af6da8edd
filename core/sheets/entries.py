"""The lines of a table with their figures read, in one currency and under names of their own."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import count
from math import floor

from core.i18n import N_, _
from core.language.amounts import Amount
from core.language.checked import MEASURES
from core.language.currencies import currency_of
from core.language.tree import fold
from core.problem.units import minor_unit
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader
from core.sheets.columns import Column
from core.sheets.grid import clip, column_number, few, is_dash, letters
from core.sheets.questions import refusal
from core.sheets.rows import Row

_LONGEST_NAME = 250
_NO_BOUND = ("n a", "na", "none", "no limit", "unlimited", "null")


@dataclass(eq=False)
class Entry:
    source: "EntryReader"
    row: int
    name: str
    group: str
    place: str = ""
    """The address of its main figure."""
    amount: Amount | None = None
    costs: dict[str, Fraction] = field(default_factory=dict)
    """By dimension, scores included. Money is under the empty name."""
    bounds: dict[str, Amount] = field(default_factory=dict)
    weight: Fraction | None = None
    priority: int | None = None
    is_required: bool = False

    @property
    def reader(self) -> CellReader:
        return self.source.reader

    @property
    def size(self) -> Fraction | None:
        """Its amount or its cost, unless that is a share of a total."""
        if self.amount is not None:
            return None if self.amount.percent else self.amount.value
        return self.costs.get("")


class EntryReader:
    def __init__(self, reader: CellReader, rows: list[Row], conversions: dict[Row, Fraction]) -> None:
        self.reader = reader
        self.layout = reader.layout
        self.rows = rows
        self.units: dict[str, str] = {}
        """Each currency or unit that the money columns name, and the first cell that names it."""
        self.money = [c for c in self.layout.having("amount", "cost", "min", "max") if not c.dimension]
        sizes = [row.size for row in rows if row.size]
        self.sign = -1 if sizes and all(size < 0 for size in sizes) and len(sizes) > 1 else 1
        self.conversions = {row.number: conversions[row] for row in rows if row in conversions}
        if self.sign < 0:
            reader.account.add("negative", *(letters(c.number) for c in self.layout.having("amount", "cost")))

    def entries(self) -> list[Entry]:
        entries = [self._entry(row) for row in self.rows]
        for column in self.money:
            if unit := self.reader.unit(column.number):
                self.units.setdefault(
                    unit, self.reader.place(max(self.layout.table.header_row, 1), column.number)
                )
        return entries

    def factor(self, column: Column, row: int) -> Fraction:
        """What a column's figures are multiplied by."""
        if column.times is None:
            scale = self.reader.scale(column.number) if column in self.money else 1
            if scale > 1:
                scaled = _("{column} by {factor}", column=letters(column.number), factor=format(scale, ","))
                self.reader.account.add("scaled", scaled)
            return Fraction(scale)
        if other := column_number(column.times.strip("{}")):
            if (quantity := self.reader.read(row, other)) is None:
                trouble = N_("Cell {cell} is empty, and the row's price is multiplied by it.")
                raise self.reader.question(row, other, trouble)
            return quantity.value
        if not re.fullmatch(r"\d{1,12}(\.\d{1,12})?(/[1-9]\d{0,5})?", times := column.times.replace(" ", "")):
            raise refusal(
                _("Write a number such as 12 or 52/12, or a column such as {{D}}."), "columns.times"
            )
        above, _slash, below = times.partition("/")
        return Fraction(above) / int(below or 1)

    def _entry(self, row: Row) -> Entry:
        self._check_width(row.number)
        reader = self.reader
        entry = Entry(self, row.number, row.label or _("Row {number}", number=row.number), row.group)
        for column in self.layout.figures:
            if (figure := self.figure(row.number, column)) is not None:
                entry.place = entry.place or reader.place(row.number, column.number)
                self._add(entry, column, figure)
        entry.place = entry.place or reader.place(row.number, self.layout.having("name")[0].number)
        self._check(entry)
        for column in self.layout.having("currency"):
            self._note_currency(row.number, column.number)
        for column in self.layout.having("priority"):
            if column.number in self.layout.table.having("required"):
                entry.is_required = vocabulary.is_yes(reader.sheet.cell(row.number, column.number).text)
                entry.priority = int(not entry.is_required)
            else:
                entry.priority = self._priority(row.number, column.number)
        return entry

    def _check_width(self, row: int) -> None:
        """In a CSV file, an unquoted 1,200 falls into two cells and shifts the rest of its row."""
        table, sheet = self.layout.table, self.reader.sheet
        if sheet.delimiter != "," or not table.has_header:
            return
        too_long = sheet.cell(row, max(sheet.rows.get(table.header_row, [0])) + 1)
        for column in self.layout.figures:
            first, second = sheet.cell(row, column.number).text, sheet.cell(row, column.number + 1).text
            if not re.fullmatch(r"\D{0,4}[\d.]*\d", first):
                continue
            is_remark = vocabulary.is_remark(table.title(column.number + 1))
            thousands = re.fullmatch(r"\d{3}(\.\d+)?", second) and is_remark
            if (thousands and len(first) < 5) or (
                too_long and re.fullmatch(r"\d{1,3}(\.\d+)?\D{0,4}", second)
            ):
                trouble = N_(
                    "Cell {cell} and the next hold “{text}” and “{next}”, like one figure cut at its comma. "
                    "Put such a figure in quotes."
                )
                raise self.reader.question(row, column.number, trouble, next=second)

    def _note_currency(self, row: int, column: int) -> None:
        reader = self.reader
        if text := reader.sheet.cell(row, column).text:
            code = currency_of(text.upper(), currency=reader.currency, locale=reader.locale)
            code = text.lower() if vocabulary.is_unit(text) else code
            if code is None:
                trouble = N_("Cell {cell} holds “{text}” where a currency such as EUR belongs.")
                raise reader.question(row, column, trouble)
            self.units.setdefault(code, reader.place(row, column))

    def figure(self, row: int, column: Column, *, is_signed: bool = False) -> Amount | None:
        """With `is_signed`, it keeps its sign where all the spending is negative."""
        reader = self.reader
        cell = reader.sheet.cell(row, column.number)
        if column.role in ("min", "max") and vocabulary.phrase(cell.text) in _NO_BOUND:
            return None
        if is_dash(cell) and column.role in ("amount", "cost"):
            return Amount(Fraction(0))
        figure = reader.read(row, column.number)
        if figure is None:
            return None
        if figure.currency and column in self.money:
            self.units.setdefault(figure.currency, reader.place(row, column.number))
        sign = self.sign if column.role in ("amount", "cost") and not is_signed else 1
        value = figure.value * self.factor(column, row) * sign
        if column in self.money and not figure.percent:
            value *= self.conversions.get(row, 1)
        if value < 0 and column.role not in ("score", "amount"):
            trouble = N_(
                "Cell {cell} holds {text}, and a line cannot be negative. "
                "If it is income or a refund, leave it out."
            )
            raise reader.question(row, column.number, trouble)
        if figure.percent and column.role == "cost":
            trouble = N_("Cell {cell} holds a percentage where a price belongs.")
            raise reader.question(row, column.number, trouble)
        return Amount(value, percent=figure.percent)

    def _add(self, entry: Entry, column: Column, figure: Amount) -> None:
        if column.role == "amount":
            if entry.amount and entry.amount.percent != figure.percent:
                trouble = N_("Cell {cell} mixes a percentage with amounts.")
                raise self.reader.question(entry.row, column.number, trouble)
            before = entry.amount.value if entry.amount else 0
            entry.amount = Amount(before + figure.value, percent=figure.percent)
        elif column.role == "weight":
            entry.weight = figure.value
        elif column.role in ("min", "max"):
            entry.bounds[column.role] = figure
        else:
            dimension = column.dimension or ("value" if column.role == "score" else "")
            entry.costs[dimension] = entry.costs.get(dimension, Fraction(0)) + figure.value

    def _check(self, entry: Entry) -> None:
        costs, sheet = self.layout.having("cost"), self.reader.sheet
        ask = partial(self.reader.question, entry.row)
        if costs and entry.amount is None and not any(sheet.cell(entry.row, each.number) for each in costs):
            raise ask(costs[0].number, N_("Cell {cell} is empty, so this row has no cost."))
        if entry.amount is not None and "" in entry.costs:
            raise ask(costs[0].number, N_("Cell {cell} gives a cost to a row that has an amount."))
        if entry.amount is None and costs and any(bound.value > 1 for bound in entry.bounds.values()):
            column = self.layout.having("min", "max")[0].number
            raise ask(column, N_("Cell {cell} bounds a row with a cost, which is bought whole or not."))

    def _priority(self, row: int, column: int) -> int | None:
        cell = self.reader.sheet.cell(row, column)
        if not cell or is_dash(cell):
            return None
        if (named := vocabulary.priority_of(cell.text)) is not None:
            return named
        figure = self.reader.peek(row, column)
        if figure is None or figure.value.denominator != 1 or abs(figure.value) > 100_000:
            trouble = N_("Cell {cell} holds “{text}”, and a priority is a whole number, high, medium or low.")
            raise self.reader.question(row, column, trouble)
        return int(figure.value)


def one_unit(units: dict[str, str], asked: str | None, default: str) -> str:
    found = [_("{unit} (cell {cell})", unit=unit, cell=place) for unit, place in units.items()]
    if len(units) > 1:
        text = N_("This sheet has figures in {one} and in {other}. Convert them to one currency or unit.")
        raise refusal(_(text, one=found[0], other=found[1]))
    if asked and units and asked not in units:
        text = N_("The sheet is in {one} and the total in {other}. Give both in the same.")
        raise refusal(_(text, one=found[0], other=clip(asked)))
    return next(iter(units), asked or default)


def cell_figure(reader: CellReader, row: int, column: int) -> Fraction:
    """The figure in a cell that a mapping points at."""
    figure = reader.read(row, column)
    if figure is None:
        raise refusal(reader.about(row, column, N_("Cell {cell} is empty, and a figure is needed from it.")))
    return figure.value


def without_credits(entries: list[Entry], account: Account) -> list[Entry]:
    """A refund comes off the line that it is named after, or else off every line in proportion."""
    credits = [entry for entry in entries if entry.amount and entry.amount.value < 0]
    lines = [entry for entry in entries if entry not in credits]
    for credit in credits:
        owed, words = -(credit.size or Fraction(0)), set(vocabulary.words(credit.name))
        priced = [each for each in lines if each.amount and each.size]
        named = [
            each for each in priced if set(vocabulary.words(each.name)) <= words and (each.size or 0) >= owed
        ]
        whole = sum(each.size or 0 for each in named[:1] or priced)
        if whole < owed:
            text = N_("Cell {cell} is negative, and more than all the lines. If it is income, leave it out.")
            raise refusal(_(text, cell=credit.place))
        for each in named[:1] or priced:
            each.amount = Amount((each.size or 0) * (1 - owed / whole))
        account.add("credit_named" if named else "credit", f"{credit.place} ({clip(credit.name, 30)})")
    return lines


def round_amounts(entries: list[Entry], dimension: str, account: Account) -> None:
    """A formula may leave a third of a cent. What rounding takes from one line goes to the next."""
    unit, carried = minor_unit(dimension), Fraction(0)
    for entry in entries:
        if entry.amount and not entry.amount.percent:
            exact = entry.amount.value
            rounded = floor((exact + carried) / unit + Fraction(1, 2)) * unit
            if abs(rounded - exact) > Fraction(1, 10**8):
                account.add("rounded", entry.place)
            entry.amount, carried = Amount(rounded), carried + exact - rounded


def settle_names(entries: list[Entry], account: Account) -> None:
    """Spell each group one way, and tell apart rows that have the same name."""
    spellings: dict[str, str] = {}
    sharing: dict[str, list[Entry]] = {}
    for entry in entries:
        group = clip(entry.group, _LONGEST_NAME)
        entry.group = spellings.setdefault(fold(group).rstrip(".:"), group)
        entry.name = clip(entry.name, _LONGEST_NAME)
        sharing.setdefault(fold(entry.name), []).append(entry)
    taken = {*sharing, *MEASURES}
    for key, same in sharing.items():
        by_group = len({entry.group for entry in same}) == len(same) > 1
        written = clip(same[0].name, 30)
        serials = count(1 if key in MEASURES else 2)
        for index, entry in enumerate(same):
            name = f"{entry.name} ({clip(entry.group)})" if by_group and entry.group else entry.name
            if name != entry.name or (index and not by_group) or key in MEASURES:
                while fold(name) in taken:
                    name = f"{entry.name} ({next(serials)})"
            taken.add(fold(name))
            entry.name = name
        if len(same) > 1:
            account.add("repeated", f"“{written}” ({few([entry.place for entry in same], 4)})")
