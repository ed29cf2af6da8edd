"""A problem whose every name is known and whose every figure is exact."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from core.language.dates import Days
from core.language.tree import Call, Name, Node, Number, Product, Sum, fold
from core.problem import Problem
from core.problem.rule_id import RuleKind
from core.problem.units import minor_unit

MEASURES = ("total", "used", "left")


@dataclass(frozen=True, slots=True)
class AccountTerms:
    kind: Literal["debt", "savings"]
    opening: Fraction
    rate: Fraction
    """For one period."""
    minimum: Fraction
    cent: Fraction

    @property
    def sign(self) -> int:
        """What a payment does to the balance."""
        return -1 if self.kind == "debt" else 1

    def interest(self, balance: Fraction) -> Fraction:
        """A period's interest on the balance that it opens with, rounded half up."""
        return (2 * max(balance, Fraction(0)) * self.rate / self.cent + 1) // 2 * self.cent


@dataclass(slots=True, eq=False)
class Line:
    name: str
    label: str
    kind: Literal["amount", "count", "choice"]
    unit: str
    """An amount's dimension (empty when the problem names none), or COUNT."""
    group: str | None = None
    draws: dict[str, Fraction] = field(default_factory=dict)
    """What one unit takes from each dimension, an amount's own included."""
    step: Fraction | None = None
    """Its value is a whole multiple of this. Null for an amount that has no step."""
    weight: Fraction = Fraction(1)
    round_to: Fraction | None = None
    periods: range = range(1)
    """The places in the calendar at which it exists."""
    prices: list[dict[str, Fraction]] | None = None
    """`draws` in each period, where they differ. `draws` is then for the first in which it exists."""
    account: AccountTerms | None = None

    @property
    def grain(self) -> Fraction:
        """Its value in a plan is a whole multiple of this."""
        return self.step or self.round_to or minor_unit(self.unit)

    @property
    def is_debt(self) -> bool:
        return self.account is not None and self.account.kind == "debt"

    def draws_in(self, place: int) -> dict[str, Fraction]:
        return self.prices[place] if self.prices else self.draws


@dataclass(slots=True, eq=False)
class Group:
    name: str
    unit: str
    """The dimension of its subtotal."""
    lines: list[Line] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Defined:
    name: str
    tree: Node
    value: Fraction | None = None
    """Null when it depends on the plan, or on the period."""


@dataclass(slots=True, eq=False)
class Scheduled(Defined):
    counts: list[int] = field(default_factory=list)
    """How many times its date falls in each period."""


@dataclass(frozen=True, slots=True)
class Measure:
    """`total`, `used` or `left` of one dimension."""

    what: str
    dimension: str


Meaning = Line | Group | Defined | Measure


@dataclass(slots=True, eq=False)
class Rule:
    id: str
    source: RuleKind
    text: str
    tree: Node
    priority: int | None = None
    """Null for a hard rule."""
    unit: str = ""
    """The dimension that the rule most likely compares."""
    periods: Sequence[int] = range(1)
    """The places in the calendar at which it must hold."""
    passed: bool = False
    """A goal whose date has gone by. `periods` then has that date's place, if the calendar has it."""


@dataclass(frozen=True, slots=True)
class Fact:
    """What really happened in a period: an `Actual` in exact figures."""

    closed: bool = False
    spent: dict[str, Fraction] = field(default_factory=dict)
    carried: dict[str, Fraction] = field(default_factory=dict)
    unassigned: dict[str, Fraction] = field(default_factory=dict)
    received: dict[str, Fraction] = field(default_factory=dict)


@dataclass(eq=False)
class Time:
    periods: list[Days]
    years: list[int]
    """For each period, the anniversaries of the start that have come."""
    limits: dict[str, Node]
    """What is planned to arrive in a period, by dimension."""
    facts: list[Fact]
    opening: dict[str, Fraction] = field(default_factory=dict)
    carried: set[str] = field(default_factory=set)
    """The dimensions whose unspent part stays."""
    objective: range = range(0)
    """The periods that the objective is over."""


@dataclass(eq=False)
class Checked:
    problem: Problem
    dimension: str
    """The first budget's, else the first that a line names, else empty."""
    lines: dict[str, Line] = field(default_factory=dict)
    limits: dict[str, Fraction] = field(default_factory=dict)
    """With a calendar, the opening cash and all that arrives."""
    rules: dict[str, Rule] = field(default_factory=dict)
    """Budgets, bounds, then constraints."""
    objective: Node | None = None
    weights: dict[str, Fraction] = field(default_factory=dict)
    rest: list[Line] = field(default_factory=list)
    names: dict[str, Meaning] = field(default_factory=dict)
    """By folded name."""
    dimensions: dict[str, str] = field(default_factory=dict)
    """Each dimension's spelling, by its folded name."""
    landings: list[Defined] = field(default_factory=list)
    """Stops along a long chain of definitions. With these worked out in order, nothing recurses far."""
    time: Time | None = None
    """Null without a calendar, except that a problem with actuals is one period."""

    def account(self, call: Call) -> Line:
        """The line that `balance(…)` or `interest(…)` is about."""
        (line,) = self.priced(call)
        return line

    def rounding(self, call: Call) -> Node:
        """`round(x)` in terms of `floor`."""
        cent = Number(minor_unit(self.dimension))
        cents = Sum([(1, Product([("*", call.arguments[0]), ("/", cent)])), (1, Number(Fraction(1, 2)))])
        return Product([("*", Call("floor", [cents])), ("*", cent)])

    def meaning(self, name: Name) -> Meaning:
        return self.names[fold(name.text)]

    def measure(self, call: Call) -> Measure:
        """What `total(hours)`, `used(hours)` or `left(hours)` stands for."""
        (argument,) = call.arguments
        assert isinstance(argument, Name)
        return Measure(call.function, self.dimensions[fold(argument.text)])

    def priced(self, call: Call) -> list[Line]:
        """The lines that `cost(…)` is about."""
        meanings = [self.meaning(name) for name in call.arguments if isinstance(name, Name)]
        lines = [meaning for meaning in meanings if isinstance(meaning, Line)]
        return lines + [line for meaning in meanings if isinstance(meaning, Group) for line in meaning.lines]

    def rate(self, line: Line, dimension: str) -> Fraction:
        """What one unit of a line draws. Where the problem names no dimension, a line draws its value."""
        return line.draws.get(dimension, Fraction(0)) if dimension else Fraction(1)
