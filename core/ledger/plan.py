"""A solved plan as its ledger sees it: lines by their keys, periods, and what each line has in each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction

from core.language.dates import periods_of
from core.ledger.records import Span, Totals
from core.problem import Problem, Result
from core.problem.model import Variable
from core.problem.units import is_currency

ZERO = Decimal(0)


@dataclass(frozen=True)
class PlanLine:
    key: str
    """What entries name it by."""
    variable: Variable
    label: str

    @property
    def name(self) -> str:
        return self.variable.name


class Plan:
    def __init__(
        self, problem: Problem, result: Result, default_currency: str, heading: Callable[[str], str] = str
    ) -> None:
        """`heading` words the name of a line that has no label."""
        self.problem, self.result = problem, result
        named = [budget.dimension for budget in problem.budgets]
        named += [dimension for spend in result.spend.values() for dimension in spend]
        self.currency = next(filter(is_currency, named), named[0] if problem.budgets else default_currency)
        """Or whatever else the plan counts in, such as hours."""
        self.lines = {
            key: PlanLine(key, line, " ".join((line.label or heading(line.name)).split()))
            for key, line in zip(problem.every_line_key(), problem.variables, strict=True)
        }
        self.periods = (
            [Span(*each) for each in periods_of(problem.calendar)] if problem.calendar else [Span()]
        )
        """With no calendar there is one, which holds every day."""

    def place_of(self, day: date) -> int | None:
        return next((place for place, period in enumerate(self.periods) if period.holds(day)), None)

    def nearest(self, day: date) -> int:
        """The place of that day's period, or of the first or the last."""
        return next(
            (at for at, period in enumerate(self.periods) if day <= period.last), len(self.periods) - 1
        )

    def planned(self, line: PlanLine, place: int) -> Decimal:
        """Zero where there is no plan."""
        figures = self.result.periods[place] if self.result.periods else self.result
        spend = figures.spend.get(line.name, {})
        if self.currency not in spend and self.is_money(line):
            return Decimal(figures.values.get(line.name, 0))
        return Decimal(spend.get(self.currency, 0))

    def value(self, line: PlanLine, place: int) -> Fraction:
        """In the line's own unit."""
        figures = self.result.periods[place] if self.result.periods else self.result
        return Fraction(figures.values.get(line.name, 0))

    def is_money(self, line: PlanLine) -> bool:
        """Whether its own unit is the ledger's, unlike that of a count, a choice or hours with a price."""
        first = self.problem.budgets[0].dimension if self.problem.budgets else self.currency
        return (
            line.variable.kind == "amount" and (line.variable.unit or first).upper() == self.currency.upper()
        )

    def income(self, place: int) -> Decimal | None:
        if self.result.periods:
            figure = self.result.periods[place].income.get(self.currency)
        else:
            figure = next((use.limit for use in self.result.budgets if use.dimension == self.currency), None)
        return None if figure is None else Decimal(figure)


@dataclass(frozen=True)
class LineFigures:
    line: PlanLine
    planned: Decimal
    carried: Decimal
    """From the periods before. An overspend is negative."""
    spent: Decimal

    @property
    def has(self) -> Decimal:
        return self.planned + self.carried

    @property
    def left(self) -> Decimal:
        return self.has - self.spent


@dataclass(frozen=True)
class Figures:
    """Where every line stands in one period."""

    place: int
    span: Span
    lines: dict[str, LineFigures]
    """By key, in the plan's order."""
    unassigned: Decimal
    """Spent on no line, or on one that the plan no longer has."""
    received: Decimal
    income: Decimal | None
    """As planned."""
    count: int

    @property
    def has(self) -> Decimal:
        return sum((each.has for each in self.lines.values()), ZERO)

    @property
    def spent(self) -> Decimal:
        return sum((each.spent for each in self.lines.values()), self.unassigned)

    @property
    def overspent(self) -> list[LineFigures]:
        """The worst first."""
        return sorted((each for each in self.lines.values() if each.left < 0), key=lambda each: each.left)


def figures_of(
    plan: Plan, places: int | range, totals: Totals, carried: Mapping[str, Decimal], span: Span | None = None
) -> Figures:
    """Of one period, or of several added up. `span` is that of the totals, if it is not the period's."""
    places = range(places, places + 1) if isinstance(places, int) else places
    spent = totals.spent
    lines = {
        key: LineFigures(
            line,
            sum((plan.planned(line, at) for at in places), ZERO),
            carried.get(key, ZERO),
            spent.get(key, ZERO),
        )
        for key, line in plan.lines.items()
    }
    unassigned = sum((amount for key, amount in spent.items() if key not in lines), ZERO)
    incomes = [income for at in places if (income := plan.income(at)) is not None]
    income = sum(incomes, ZERO) if incomes else None
    span = span or plan.periods[places[0]]
    return Figures(places[0], span, lines, unassigned, totals.received, income, totals.count)
