"""A problem whose every name is known and whose every figure is exact."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from core.language.tree import Call, Name, Node, fold
from core.problem import Problem
from core.problem.rule_id import RuleKind

MEASURES = ("total", "used", "left")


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
    """Null when it depends on the plan."""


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


@dataclass(eq=False)
class Checked:
    problem: Problem
    dimension: str
    """The first budget's, else the first that a line names, else empty."""
    lines: dict[str, Line] = field(default_factory=dict)
    limits: dict[str, Fraction] = field(default_factory=dict)
    rules: dict[str, Rule] = field(default_factory=dict)
    """Budgets, bounds, then constraints."""
    objective: Node | None = None
    weights: dict[str, Fraction] = field(default_factory=dict)
    rest: list[Line] = field(default_factory=list)
    names: dict[str, Meaning] = field(default_factory=dict)
    """By folded name."""
    dimensions: dict[str, str] = field(default_factory=dict)
    """Each dimension's spelling, by its folded name."""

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
