"""A ledger as a problem states it, so that a replanned plan is still a pure function of its problem."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from fractions import Fraction
from math import ceil, floor

from core.ledger.plan import ZERO, Figures, LineFigures, Plan
from core.problem.model import Actual
from core.problem.units import decimal_places, decimal_text, exact_text


def snapshot(
    plan: Plan, periods: Sequence[Figures], open_place: int, carrying: Collection[str]
) -> list[Actual]:
    """Of the closed periods, the open one, and any later one that has entries."""
    return [
        _actual(plan, figures, open_place, carrying)
        for figures in periods
        if figures.place <= open_place or figures.count
    ]


def _actual(plan: Plan, figures: Figures, open_place: int, carrying: Collection[str]) -> Actual:
    closed = figures.place < open_place
    start = str(figures.span.first) if plan.problem.calendar else None
    spent: dict[str, Fraction] = {}
    unassigned = Fraction(figures.unassigned)
    for each in figures.lines.values():
        value = plan.value(each.line, figures.place)
        if closed and not figures.count:
            # Nobody kept the ledger then, so the period went as planned. A line that carries keeps its money.
            spent[each.line.name] = value * (each.line.key not in carrying)
        else:
            spent[each.line.name], rest = _in_own_unit(plan, each, value, closed)
            unassigned += rest
    stray = Decimal(decimal_text(unassigned, decimal_places(plan.currency)))
    budgeted = figures.income is not None
    return Actual(
        period=start,
        closed=closed,
        spent={name: exact_text(value) for name, value in spent.items() if value},
        unassigned=_texts({plan.currency: stray}) if budgeted else {},
        received=_texts({plan.currency: figures.received}) if budgeted else {},
        carried=_carried(plan, figures, start) if figures.place == open_place else {},
    )


def _in_own_unit(
    plan: Plan, figures: LineFigures, value: Fraction, closed: bool
) -> tuple[Fraction, Fraction]:
    """How much of a line its spending stands for, and the money that is then on no line.

    A count or a choice has a price. Part of the price commits to one more; money past the plan buys none.
    """
    spent = Fraction(figures.spent)
    if plan.is_money(figures.line):
        return max(spent, Fraction(0)), min(spent, Fraction(0))
    price = Fraction(figures.planned) / value if value else 0
    if price <= 0:
        return value * closed, spent - Fraction(figures.planned) * closed
    whole = floor if closed else ceil
    units = min(max(Fraction(whole(spent / price)), Fraction(0)), value)
    rest = spent - units * price
    return units, rest if closed or spent < 0 else max(rest, Fraction(0))


def _carried(plan: Plan, figures: Figures, start: str | None) -> dict[str, str]:
    """What an adopted replan carried here is in Planned by now, so it is added and not worked out again."""
    before = next((each.carried for each in plan.problem.actuals if each.period == start), {})
    lines = figures.lines.values()
    return _texts({e.line.name: e.carried + Decimal(before.get(e.line.name, ZERO)) for e in lines})


def _texts(amounts: dict[str, Decimal]) -> dict[str, str]:
    return {name: exact_text(Fraction(amount)) for name, amount in amounts.items() if amount}
