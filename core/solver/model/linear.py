"""Rules as bounds on columns, joined by `and` and `or`.

A column is an unknown or a linear form of unknowns. So every comparison is a bound on one column,
and a rule on a single line costs the simplex no row.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from gmpy2 import gcd, lcm, mpq

if TYPE_CHECKING:
    Q = Fraction  # gmpy2 has no stubs. Its fractions act like these, ten times as fast.
else:
    Q = mpq
ZERO, ONE = Q(0), Q(1)
Terms = dict[int, Q]
Values = Mapping[int, Q]
K = TypeVar("K")


def exact(value: Fraction) -> Q:
    return Q(value.numerator, value.denominator)


def fraction(value: Q) -> Fraction:
    return Fraction(int(value.numerator), int(value.denominator))


def round_down(value: Q, grain: Q) -> Q:
    return (value // grain) * grain


def round_up(value: Q, grain: Q) -> Q:
    return -(-value // grain) * grain


def common_step(figures: list[Q]) -> Q:
    """The largest figure that each of these is a whole multiple of. Zero when they all are."""
    return Q(gcd(*(each.numerator for each in figures)), lcm(*(each.denominator for each in figures)))


class Site(NamedTuple):
    """The comparison in a rule's tree that an atom came from."""

    node: int
    """Its `id`."""
    link: int
    eased_by: int
    """1 when a larger right side eases the atom, -1 when a smaller one does."""


class Atom(NamedTuple):
    """`sign * column >= bound`."""

    column: int
    sign: int
    bound: Q
    scale: Q | None = ZERO
    """How far the bound moves for a miss of 100%. Zero never gives; null is the first budget."""
    unit: Q = ONE
    """One unit of the column, in the units that the rule is written in."""
    site: Site | None = None
    kind: Literal["limit", "equality", "choice"] = "limit"

    def moved(self, by: Q) -> "Atom":
        return Atom(self.column, self.sign, self.bound + by, *self[3:])


class All(NamedTuple):
    parts: tuple["Formula", ...]


class Either(NamedTuple):
    parts: tuple["Formula", ...]


Formula = Atom | All | Either


def all_of(parts: Iterable[Formula]) -> Formula:
    flat = [each for part in parts for each in (part.parts if isinstance(part, All) else (part,))]
    return flat[0] if len(flat) == 1 else All(tuple(flat))


def atoms(formula: Formula) -> Iterator[Atom]:
    if isinstance(formula, Atom):
        yield formula
    else:
        for part in formula.parts:
            yield from atoms(part)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, All) else (formula,)


def is_convex(formula: Formula) -> bool:
    return all(isinstance(part, Atom) for part in conjuncts(formula))


def mapped(formula: Formula, change: Callable[[Atom], Atom]) -> Formula:
    if isinstance(formula, Atom):
        return change(formula)
    return type(formula)(tuple(mapped(part, change) for part in formula.parts))


def at_level(formula: Formula, level: Q) -> Formula:
    """Level 0 is the rule as written, and level -1/4 misses it by a quarter."""
    return mapped(formula, lambda atom: atom.moved(atom.scale * level) if atom.scale else atom)


@dataclass(slots=True)
class Unknown:
    low: Q | None = ZERO
    high: Q | None = None
    step: Q | None = None
    fineness: Q = field(default_factory=lambda: Q(1, 100))
    """The grid on which CP-SAT sees an unknown that has no step."""


@dataclass(slots=True)
class Helper:
    """An unknown that stands for `min`, `max`, `ceil` or `floor` of linear arguments."""

    function: str
    arguments: list[tuple[Terms, Q]]
    lattice: Q
    """What every argument is a multiple of when every line is whole minor units."""

    def value(self, values: Values) -> Q:
        return apply(self.function, [total(terms, values) + constant for terms, constant in self.arguments])


class Space:
    """Every column of one problem. It only grows, so any number of engines can share it."""

    def __init__(self) -> None:
        self.large = False
        """The engine may take short cuts, which can find another of two equal plans."""
        self.unknowns: dict[int, Unknown] = {}
        self.forms: dict[int, Terms] = {}
        self.helpers: dict[int, Helper] = {}
        self.grains: dict[int, Q] = {}
        """For a column that only takes whole multiples of something, that something."""
        self._known: dict[tuple[tuple[int, Q], ...], int] = {}
        self.nothing = self.add(Unknown(ZERO, ZERO))

    def add(self, unknown: Unknown) -> int:
        column = len(self.unknowns) + len(self.forms)
        self.unknowns[column] = unknown
        if unknown.step:
            self.grains[column] = unknown.step
        return column

    def switch(self) -> int:
        return self.add(Unknown(ZERO, ONE, ONE))

    def column(self, terms: Terms) -> tuple[int, Q]:
        """A column, and the factor that makes it equal `terms`. Parallel forms share one."""
        pairs = sorted(pair for pair in terms.items() if pair[1])
        if len(pairs) < 2:
            return pairs[0] if pairs else (self.nothing, ONE)
        factor = pairs[0][1]
        key = tuple(pairs if factor == 1 else [(unknown, rate / factor) for unknown, rate in pairs])
        column = self._known.get(key)
        if column is None:
            column = self._known[key] = len(self.unknowns) + len(self.forms)
            self.forms[column] = dict(key)
            if all(unknown in self.grains for unknown, _ in key):
                self.grains[column] = common_step([rate * self.grains[unknown] for unknown, rate in key])
        return column, factor

    def lattice(self, terms: Terms, constant: Q = ZERO) -> Q:
        """What `terms + constant` is a multiple of when every line is whole minor units."""
        steps = [constant]
        for column, rate in terms.items():
            unknown, helper = self.unknowns[column], self.helpers.get(column)
            steps.append(rate * (unknown.step or (helper.lattice if helper else unknown.fineness)))
        return common_step(steps)

    def at_least(self, terms: Terms, bound: Q) -> Atom:
        column, factor = self.column(terms)
        return Atom(column, 1 if factor > 0 else -1, bound / abs(factor), ZERO, abs(factor))

    def at_most(self, terms: Terms, bound: Q) -> Atom:
        return self.at_least(negated(terms), -bound)

    def terms(self, column: int) -> Terms:
        return self.forms.get(column) or {column: ONE}

    def left_side(self, atom: Atom) -> Terms:
        return {unknown: atom.sign * rate for unknown, rate in self.terms(atom.column).items()}

    def unknowns_in(self, formula: Formula) -> list[int]:
        return [unknown for atom in atoms(formula) for unknown in self.terms(atom.column)]

    def plus(self, atom: Atom, column: int, rate: Q) -> Atom:
        """The atom with `rate * column` added to its left side."""
        terms = self.left_side(atom)
        terms[column] = terms.get(column, ZERO) + rate
        return self.at_least(terms, atom.bound)

    def value(self, column: int, values: Values) -> Q:
        known = values.get(column)
        return total(self.forms.get(column, {}), values) if known is None else known

    def margin(self, atom: Atom, values: Values) -> Q:
        value = self.value(atom.column, values)
        return (value if atom.sign > 0 else -value) - atom.bound

    def holds(self, formula: Formula, values: Values) -> bool:
        if isinstance(formula, Atom):
            value = self.value(formula.column, values)
            return (value if formula.sign > 0 else -value) >= formula.bound
        join = all if isinstance(formula, All) else any
        return join(self.holds(part, values) for part in formula.parts)

    def deciding(self, formula: Formula, values: Values) -> tuple[Q, Atom] | None:
        """The level that a rule reaches, and the atom that sets it: `and`'s worst, `or`'s nearest."""
        if isinstance(formula, Atom):
            return (self.margin(formula, values) / formula.scale, formula) if formula.scale else None
        parts = [found for part in formula.parts if (found := self.deciding(part, values))]
        join = min if isinstance(formula, All) else max
        return join(parts, key=lambda found: found[0]) if parts else None

    def level(self, formula: Formula, values: Values) -> Q:
        found = self.deciding(formula, values)
        return found[0] if found else ZERO

    def settled(self, values: Values) -> Values:
        """The same plan with each helper at its true value. In a search it is only a bound on it."""
        if not self.helpers:
            return values
        plan = {column: value for column, value in values.items() if column in self.unknowns}
        for column, helper in self.helpers.items():
            plan[column] = helper.value(plan)
        return plan


def total(terms: Terms, values: Values) -> Q:
    result = ZERO
    for column, rate in terms.items():
        if value := values.get(column):
            result += rate * value
    return result


def clusters(columns: Mapping[K, Collection[int]]) -> list[tuple[list[K], set[int]]]:
    """Things that each use some columns, in groups that share none, each with all its columns."""
    leaders: dict[int, int] = {}

    def leader(column: int) -> int:
        while (above := leaders.setdefault(column, column)) != column:
            leaders[column] = column = leaders[above]
        return column

    firsts = {key: next(iter(used)) for key, used in columns.items()}
    for key, used in columns.items():
        for column in used:
            leaders[leader(column)] = leader(firsts[key])
    groups: dict[int, tuple[list[K], set[int]]] = {}
    for key, column in firsts.items():
        groups.setdefault(leader(column), ([], set()))[0].append(key)
    for column in leaders:
        groups[leader(column)][1].add(column)
    return list(groups.values())


def negated(terms: Terms) -> Terms:
    return {column: -rate for column, rate in terms.items()}


def apply(function: str, arguments: list[Q]) -> Q:
    if function in ("min", "max"):
        return min(arguments) if function == "min" else max(arguments)
    return round_up(arguments[0], ONE) if function == "ceil" else round_down(arguments[0], ONE)
