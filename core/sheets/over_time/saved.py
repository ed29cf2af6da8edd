"""Reading back the grid that a plan with a calendar was exported as."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from core.exports import plan_grid as kinds
from core.exports.plan_grid import FIRST_PERIOD, GridRow, PlanGrid
from core.i18n import N_, _
from core.language.dates import DateError, periods_of
from core.language.tree import fold
from core.problem import Problem
from core.problem.json_input import validated
from core.problem.model import Account as Terms
from core.problem.model import Budget, Calendar, Cost, Variable
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader
from core.sheets.columns import Column
from core.sheets.grid import Sheet, Workbook, clip
from core.sheets.over_time.dates import ORDERS, read_date
from core.sheets.over_time.flows import Flows
from core.sheets.questions import refusal
from core.sheets.rows import Layout
from core.sheets.sums import Sums
from core.sheets.tables import Table

_TITLE_ROWS = 12
_CALENDAR = re.compile(r"(\d{4}-\d\d-\d\d) every (.+)")
_ZERO = Fraction(0)


@dataclass
class SavedGrid:
    sheet: Sheet
    row: int
    """The one that states the calendar."""
    kind_column: int
    calendar: Calendar


def find_grid(book: Workbook) -> SavedGrid | None:
    """By its kinds, and by no heading."""
    for sheet in book.sheets:
        for row, cells in islice(sheet.rows.items(), _TITLE_ROWS):
            for column in (at for at, cell in cells.items() if cell.text == kinds.CALENDAR):
                if stated := _CALENDAR.fullmatch(sheet.cell(row, column + 1).text):
                    calendar = Calendar(start=stated[1], every=stated[2], periods=column - 2 - FIRST_PERIOD)
                    return SavedGrid(sheet, row, column, calendar)
    return None


class GridReader:
    def __init__(
        self, book: Workbook, found: SavedGrid, mapping: SheetMapping, account: Account, locale: str
    ) -> None:
        self.found, self.sheet, self.account = found, found.sheet, account
        self.columns = range(FIRST_PERIOD, FIRST_PERIOD + found.calendar.periods)
        if self.sheet.delimiter == "," and not mapping.decimal:
            mapping = mapping.model_copy(update={"decimal": "point"})
        table = Table(Sums(self.sheet), found.row, list(range(1, found.kind_column)), has_header=False)
        self.unit = next(filter(None, (self._text(row, -1) for row in table.rows)), "")
        layout = Layout(table, [Column(number, "amount") for number in self.columns])
        self.reader = CellReader(book, layout, mapping, account, locale, self.unit)
        self._check_dates()
        self.grid = PlanGrid(found.calendar, list(self._rows(table.rows)))
        self._name_unread()
        spent = [row for row in self.grid.rows if row.kind == "total"][:1]
        account.sum = next((self.worked[row][len(self.columns)].value for row in spent), None)
        account.dimension = self.unit

    def _text(self, row: int, from_kind: int) -> str:
        return self.sheet.cell(row, self.found.kind_column + from_kind).text

    def _check_dates(self) -> None:
        """A column that was put in or taken out would move the figures after it to other periods."""
        try:
            periods = periods_of(self.found.calendar)
        except DateError as error:
            raise refusal(str(error), self.reader.place(self.found.row, self.found.kind_column + 1)) from None
        for column, period in zip(self.columns, periods, strict=True):
            for row, day in zip((self.found.row - 1, self.found.row), period, strict=True):
                text = self.sheet.cell(row, column).text
                read = filter(None, (read_date(text, order, is_heading=True) for order in ORDERS))
                days = {(each.year, each.month, day.day if each.months else each.day) for each in read}
                if (text or row < self.found.row) and (day.year, day.month, day.day) not in days:
                    trouble = N_(
                        "Cell {cell} holds “{text}” where this plan's calendar has {day}. "
                        "Keep one column for each period, in order."
                    )
                    raise refusal(self.reader.about(row, column, trouble, day=day.isoformat()))

    def _rows(self, numbers: list[int]) -> Iterator[GridRow]:
        """A row that someone added has no kind. It is a line, unless its name says otherwise."""
        unit, reader = self.unit, self.reader
        for number in (each for each in numbers if each not in reader.mapping.skip_rows):
            name, group = (self.sheet.cell(number, column).text for column in (1, 2))
            kind = self._text(number, 0)
            unit = self._text(number, -1) or unit
            if not kind:
                is_sum = vocabulary.total_of(name) is not None or vocabulary.is_summary(name)
                if is_sum or not any(self.sheet.cell(number, column) for column in self.columns):
                    continue
                is_income = vocabulary.is_income(name) or self._is_above_spending(number)
                kind, unit = "income" if is_income else "amount", self.unit if unit == "#" else unit
            elif kind not in (*kinds.GIVEN, *kinds.GIVEN_ONCE, *kinds.WORKED_OUT):
                trouble = N_(
                    "Cell {cell} holds “{text}”, which is no kind of row. For a line, leave it empty."
                )
                raise refusal(reader.about(number, self.found.kind_column, trouble))
            count = len(self.columns) if kind in kinds.GIVEN else int(kind in kinds.GIVEN_ONCE)
            given = [self._figure(number, column, kind, unit) for column in self.columns[:count]]
            name = name or _("Row {number}", number=number)
            key = self._text(number, 1) or name * (kind in kinds.LINES)
            yield GridRow(kind, name, unit, key, given, group, number)

    def _is_above_spending(self, number: int) -> bool:
        above = (self._text(row, 0) for row in range(number - 1, self.found.row, -1))
        return next(filter(None, above), "") in ("income", *kinds.OPENINGS)

    def _figure(self, row: int, column: int, kind: str, unit: str) -> Fraction:
        figure = self.reader.read(row, column)
        if figure and figure.value and figure.percent != (kind == "rate"):
            trouble = N_("Cell {cell} holds “{text}”. A rate is a percentage, and no other figure is.")
            raise refusal(self.reader.about(row, column, trouble))
        return figure.value if figure else _ZERO

    def _name_unread(self) -> None:
        """Every figure that is neither given nor what the given ones come to."""
        self.worked = self.grid.figures(lambda *_cell: "")
        known = {
            (row.number, FIRST_PERIOD + place): figure.value
            for row, figures in self.worked.items()
            for place, figure in figures.items()
        }
        labels = (1, 2, self.found.kind_column + 1)
        for row, column in self.reader.layout.table.sums.figures:
            is_ours = (
                row > self.found.row and column not in labels and row not in self.reader.mapping.skip_rows
            )
            if is_ours and (figure := self.reader.peek(row, column)):
                if (row, column) not in known:
                    self.account.add("unread", self.reader.place(row, column))
                elif abs(known[row, column] - figure.value) > Fraction(1, 2000):
                    self.account.add("worked_again", self.reader.place(row, column))

    def from_figures(self, title: str | None) -> Problem:
        """A wish for each run of equal figures, under the grid's income, opening cash and accounts."""
        flows, rows, taken = Flows(self.grid.calendar), self.grid.rows, set[str]()
        for row in (row for row in rows if row.kind in (*kinds.LINES, "unassigned")):
            cells = [self.reader.place(row.number, column) for column in self.columns]
            for cell in (cell for cell, each in zip(cells, row.given, strict=True) if each < 0):
                raise refusal(_("A line cannot be negative."), cell)
            # A row that was copied to make a new one has the first one's id.
            name = next(
                n for n in (row.id, row.name, f"{row.name} ({cells[0]})") if n and fold(n) not in taken
            )
            taken.add(fold(name))
            own = [each for each in rows if each.id == row.id == name]
            line = self._line(replace(row, id=clip(name, 300)), own, flows, cells[0])
            flows.wish(line, row.given, cells)
        budgets = []
        for unit in dict.fromkeys(row.unit for row in rows if row.kind in ("income", *kinds.OPENINGS)):
            income = [row.given for row in rows if row.kind == "income" and row.unit == unit]
            arriving = [sum((each[at] for each in income), _ZERO) for at in range(len(self.columns))]
            openings = [row for row in rows if row.kind in kinds.OPENINGS and row.unit == unit]
            opening = sum((row.given[0] for row in openings), _ZERO)
            budget = Budget(
                dimension=unit,
                limit=flows.expression(arriving),
                opening=exact_text(opening) if opening else None,
                carry=all(row.kind == "opening" for row in openings),
            )
            budgets.append(budget)
        return validated(Problem, {"title": title, "budgets": budgets, **flows.fields()})

    def _line(self, row: GridRow, own: list[GridRow], flows: Flows, cell: str) -> Variable:
        first = {each.kind: each.given[0] for each in own if each.given}
        rate = f"{exact_text(first.get('rate', _ZERO) * 100)}%"
        accounts = [
            {"kind": k, "opening": exact_text(first[k]), "rate": rate} for k in kinds.ACCOUNTS if k in first
        ]
        is_amount = row.kind not in ("count", "choice")
        fields = {
            "name": row.id,
            "label": row.name,
            "group": row.group or None,
            "quote": cell,
            "kind": "amount" if is_amount else row.kind,
            "unit": (row.unit or None) if is_amount else None,
            "costs": [
                Cost(dimension=n.unit, amount=flows.expression(n.given)) for n in own if n.kind == "price"
            ],
            "account": validated(Terms, accounts[0]) if accounts else None,
        }
        return validated(Variable, fields)
