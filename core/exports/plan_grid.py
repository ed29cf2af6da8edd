"""The grid that a plan with a calendar is exported as: given figures, and what is worked out from them."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from core.exports.cell_text import tidy
from core.i18n import _
from core.language.checked import Line
from core.language.dates import interval, periods_of
from core.problem.model import Calendar
from core.problem.units import decimal_places, decimal_text, minor_unit
from core.report.rows import entries
from core.report.view import View

FIRST_PERIOD = 3
"""Its column. The name and the group come before the periods, and the total, unit, kind and id after."""

# Kinds are read back, so they are the same in every language.
CALENDAR = "calendar"
"""The row under the headings, by which a grid is known. Its id is such as `2027-01-01 every month`."""
LINES = ("amount", "count", "choice")
ACCOUNTS = ("debt", "savings")
OPENINGS = ("opening", "opening once")
"""With the second, unspent money is not carried."""
GIVEN_ONCE = (*OPENINGS, *ACCOUNTS, "rate")
GIVEN = (*LINES, "income", "unassigned", "price")
WORKED_OUT = ("heading", "cost", "total", "subtotal", "cash", "interest", "balance")
_SPENT = ("amount", "cost", "unassigned")
_ADDED_ACROSS = (*LINES, "income", "unassigned", "cost", "total", "subtotal", "interest")
_ZERO = Fraction(0)


@dataclass(eq=False)
class GridRow:
    kind: str
    name: str
    unit: str = ""
    id: str = ""
    """The line that it is about."""
    given: list[Fraction] = field(default_factory=list)
    """A figure for each period, for the first alone, or for none."""
    group: str = ""
    number: int = 0
    """Its row in the sheet."""


class Figure(NamedTuple):
    value: Fraction
    formula: str = ""


@dataclass
class PlanGrid:
    calendar: Calendar
    rows: list[GridRow]

    def headings(self) -> list[str]:
        """All but those of the periods."""
        return [_("Name"), _("Group"), _("Total"), _("Unit"), _("Kind"), _("Id")]

    def last_days(self) -> GridRow:
        start = periods_of(self.calendar)[0].start
        return GridRow(CALENDAR, _("Last day"), id=f"{start.isoformat()} every {self.calendar.every}")

    def fingerprint(self) -> str:
        """It changes with a given figure or a line's name, and not with the language or the rows' order."""
        rows = sorted(
            json.dumps(
                (row.kind, row.id, row.unit, row.name * (row.kind in LINES), row.group, row.given),
                default=Fraction.as_integer_ratio,
            )
            for row in self.rows
            if row.given
        )
        return "sha256:" + hashlib.sha256(json.dumps((self.last_days().id, rows)).encode()).hexdigest()

    def figures(self, address: Callable[[int, int], str]) -> dict[GridRow, dict[int, Figure]]:
        """Each row's figures by the place of their period. The place after the last has its total."""
        working, count = _Working(self, address), self.calendar.periods
        for place in range(count):
            working.period(place)
        for row in (row for row in self.rows if row.kind in _ADDED_ACROSS):
            own = working.found[row]
            across = f"=SUM({working.cell(row, 0)}:{working.cell(row, count - 1)})"
            own[count] = Figure(sum((each.value for each in own.values()), _ZERO), across)
        return working.found


class _Working:
    """Each formula beside the exact figure that it gives."""

    def __init__(self, grid: PlanGrid, address: Callable[[int, int], str]) -> None:
        self.address, self.in_a_year = address, interval(grid.calendar.every).in_a_year
        self.found = {row: dict(enumerate(map(Figure, row.given))) for row in grid.rows}
        self.by_kind: dict[str, list[GridRow]] = {}
        self.of_line = {(row.id, row.kind): row for row in grid.rows if row.id}
        self.prices = {(row.id, row.unit): row for row in grid.rows if row.kind == "price"}
        for row in grid.rows:
            self.by_kind.setdefault(row.kind, []).append(row)

    def cell(self, row: GridRow, place: int) -> str:
        return self.address(row.number, FIRST_PERIOD + place)

    def _having(self, kinds: Sequence[str], unit: str | None = None) -> list[GridRow]:
        return [row for kind in kinds for row in self.by_kind.get(kind, []) if unit in (None, row.unit)]

    def _line(self, name: str, *kinds: str) -> GridRow | None:
        return next((self.of_line[name, kind] for kind in kinds if (name, kind) in self.of_line), None)

    def _value(self, row: GridRow, place: int) -> Fraction:
        return self.found[row].get(place, Figure(_ZERO)).value

    def period(self, place: int) -> None:
        for row in self._having(["cost"]):
            line, price = self._line(row.id, *LINES), self.prices.get((row.id, row.unit))
            if line and price:
                cost = self._value(line, place) * self._value(price, place)
                self._put(row, place, cost, f"{self.cell(line, place)}*{self.cell(price, place)}")
        for row in self._having(["total", "subtotal"]):
            self._total(row, place)
        for row in self._having(["cash"]):
            self._cash(row, place)
        for row in self._having(ACCOUNTS):
            self._account(row, place)

    def _put(self, row: GridRow, place: int, value: Fraction, formula: str) -> None:
        """Rounded half up. The inner ROUND keeps a float's last digits from deciding a half cent."""
        places = decimal_places(row.unit)
        formula = f"ROUND({formula},9)" if "*" in formula else formula
        self.found[row][place] = Figure(Fraction(decimal_text(value, places)), f"=ROUND({formula},{places})")

    def _add(self, row: GridRow, place: int, terms: list[tuple[int, GridRow]]) -> None:
        formula = "".join("+-"[sign < 0] + self.cell(each, place) for sign, each in terms).removeprefix("+")
        self._put(row, place, sum((sign * self._value(each, place) for sign, each in terms), _ZERO), formula)

    def _carry(self, closing: GridRow, opening: GridRow, place: int) -> None:
        if place:
            before = self._value(closing, place - 1)
            self.found[opening][place] = Figure(before, f"={self.cell(closing, place - 1)}")

    def _total(self, row: GridRow, place: int) -> None:
        parts = [each for each in self._having(_SPENT, row.unit) if row.group in ("", each.group)]
        # From the heading down, so that a row put in above the first line is counted.
        ends = parts + ([] if row.group else self._having(["heading"], row.unit))
        first, last = (pick(ends or [row], key=lambda each: each.number) for pick in (min, max))
        formula = f"=SUM({self.cell(first, place)}:{self.cell(last, place)})"
        self.found[row][place] = Figure(sum((self._value(each, place) for each in parts), _ZERO), formula)

    def _cash(self, row: GridRow, place: int) -> None:
        for opening in self._having(["opening"], row.unit):
            self._carry(row, opening, place)
        terms = [(1, each) for each in self._having([*OPENINGS, "income"], row.unit)]
        self._add(row, place, terms + [(-1, each) for each in self._having(["total"], row.unit)])

    def _account(self, opening: GridRow, place: int) -> None:
        paid, rate, interest, closing = (
            self._line(opening.id, kind) for kind in ("amount", "rate", "interest", "balance")
        )
        if paid and rate and interest and closing:
            self._carry(closing, opening, place)
            year = self.in_a_year
            charged = max(self._value(opening, place), _ZERO) * self._value(rate, 0) / year
            share = f"*{year.denominator}" * (year.denominator > 1) + f"/{year.numerator}"
            formula = f"MAX({self.cell(opening, place)},0)*{self.cell(rate, 0)}{share}"
            self._put(interest, place, charged, formula)
            self._add(
                closing, place, [(1, opening), (1, interest), (-1 if opening.kind == "debt" else 1, paid)]
            )


def plan_grid(view: View) -> PlanGrid:
    """A block for each dimension, then one for each account, then the quantities and prices."""
    checked, calendar = view.checked, view.problem.calendar
    assert calendar
    lines = {entry.line: tidy(entry.label) for entry in entries(view) if entry.line}
    drawn = [dimension for line in lines for dimension in line.draws]
    units = dict.fromkeys([checked.dimension, *checked.limits, *drawn])
    rows = [row for unit in units for row in _spending(view, lines, unit)]
    rows += [row for line, name in lines.items() for row in _account(line, name, calendar)]
    if priced := [row for line, name in lines.items() for row in _prices(view, line, name)]:
        rows += [GridRow("heading", _("Quantities and prices"), "#"), *priced]
    return PlanGrid(calendar, rows)


def _values(view: View, line: Line, name: str) -> GridRow:
    values = [Fraction(period.values[line.name]) for period in view.result.periods]
    return GridRow(line.kind, name, line.unit, tidy(line.name), values, tidy(line.group or ""))


def _spending(view: View, lines: dict[Line, str], unit: str) -> Iterator[GridRow]:
    periods, time = view.result.periods, view.checked.time
    assert time
    if use := view.budgets.get(unit):
        income = [Fraction(period.income[unit]) for period in periods]
        opening = Fraction(use.limit) - sum(income)
        yield GridRow(OPENINGS[unit not in time.carried], _("Opening cash"), unit, given=[opening])
        yield GridRow("income", _("Income"), unit, given=income)
    yield GridRow("heading", _("Spending"), unit)
    ours = [line for line in lines if line.unit == unit or unit in line.draws]
    for line in ours:
        cost = GridRow("cost", lines[line], unit, tidy(line.name), group=tidy(line.group or ""))
        yield _values(view, line, lines[line]) if line.unit == unit else cost
    unassigned = [fact.unassigned.get(unit, _ZERO) for fact in time.facts]
    if any(unassigned):
        yield GridRow("unassigned", _("Unassigned"), unit, given=unassigned)
    yield GridRow("total", _("Total"), unit)
    if use:
        yield GridRow("cash", _("Closing cash"), unit)
    for group in dict.fromkeys(tidy(line.group) for line in ours if line.group):
        yield GridRow("subtotal", _("Subtotal"), unit, group=group)


def _account(line: Line, name: str, calendar: Calendar) -> Iterator[GridRow]:
    if account := line.account:
        rate, key = round(account.rate * interval(calendar.every).in_a_year, 12), tidy(line.name)
        yield GridRow("rate", _("{name}: yearly rate", name=name), line.unit, key, [rate])
        yield GridRow(
            account.kind, _("{name}: opening balance", name=name), line.unit, key, [account.opening]
        )
        yield GridRow("interest", _("{name}: interest", name=name), line.unit, key)
        yield GridRow("balance", _("{name}: closing balance", name=name), line.unit, key)


def _prices(view: View, line: Line, name: str) -> Iterator[GridRow]:
    if line.kind != "amount":
        yield _values(view, line, name)
    for unit in (unit for unit in line.draws if unit != line.unit):
        prices = []
        for place, period in enumerate(view.result.periods):
            value, spent = Fraction(period.values[line.name]), Fraction(period.spend[line.name][unit])
            price = line.draws_in(place).get(unit, _ZERO)
            # Where the plan gave this line an odd cent, the price has it too.
            is_exact = not value or abs(value * price - spent) < minor_unit(unit) / 2
            prices.append(Fraction(f"{float(round(price if is_exact else spent / value, 10)):.15g}"))
        yield GridRow("price", _("{name}: price", name=name), unit, tidy(line.name), prices)
