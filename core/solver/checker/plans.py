"""Whether a plan meets its rules, in fractions."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import NamedTuple

from core.language.checked import Checked
from core.language.evaluate import COMPARE, Evaluator
from core.language.tree import And, Comparison, Implies, Node, Not, Or, Sum, children
from core.language.type_check import TypeChecker
from core.problem.errors import SolverError
from core.problem.units import COUNT, minor_unit

Plan = Mapping[str, Fraction]


class LargeMiss(SolverError):
    """Rules that held before rounding miss by too much after it. `ceilings` has how far each may."""

    def __init__(self, message: str, ceilings: Mapping[str, Fraction] | None = None) -> None:
        super().__init__(message)
        self.ceilings = ceilings or {}


def verdicts(checked: Checked, shown: Plan, unrounded: Plan, promised: Iterable[str]) -> dict[str, bool]:
    """The rules that hold, each with whether it holds only before rounding.

    Raises SolverError unless the hard rules and the `promised` wishes are among them, and LargeMiss
    where rounding cost one of them more than it may.
    """
    for name, line in checked.lines.items():
        value, before = shown[name], unrounded[name]
        grain = line.grain
        moved_too_far = value != before and (line.step is not None or abs(value - before) >= grain)
        if value < 0 or value % grain or moved_too_far or (line.kind == "choice" and value > 1):
            raise SolverError(f"The plan failed its check: line {list(checked.lines).index(name) + 1}.")
    after, exact = Evaluator(checked, shown), Evaluator(checked, unrounded)
    owed = set(promised)
    held = {}
    for number, rule in enumerate(checked.rules.values(), start=1):
        if after.holds(rule.tree):
            held[rule.id] = False
        elif rule.source != "budget" and exact.holds(rule.tree):
            held[rule.id] = True
        elif rule.priority is None or rule.id in owed:
            raise SolverError(f"The plan failed its check: rule {number}.")
    misses = _Misses(checked, after, exact)
    worst = {rule_id: misses.of(checked.rules[rule_id].tree) for rule_id, rounded in held.items() if rounded}
    if large := {rule_id: miss.ceiling for rule_id, miss in worst.items() if miss.share > 1}:
        raise LargeMiss("The plan failed its check: rounding broke a rule.", large)
    return held


class _Miss(NamedTuple):
    share: Fraction | float
    """Of its ceiling."""
    ceiling: Fraction = Fraction(0)


class _Misses:
    def __init__(self, checked: Checked, after: Evaluator, exact: Evaluator) -> None:
        self.checked, self.after, self.exact = checked, after, exact
        self._grains: dict[str, Fraction] = {}

    def of(self, node: Node, wanted: bool = True) -> _Miss:
        """`and` misses by its worst part, and `or` by its nearest."""
        match node:
            case Comparison():
                links = [self._link(node, at, wanted) for at in range(len(node.operators))]
                return max(links) if wanted else min(links)
            case And() | Or():
                parts = [self.of(part, wanted) for part in node.parts]
                return max(parts) if isinstance(node, And) == wanted else min(parts)
            case Not():
                return self.of(node.part, not wanted)
            case Implies():
                parts = [self.of(node.condition, not wanted), self.of(node.consequence, wanted)]
                return min(parts) if wanted else max(parts)
        return _Miss(0 if self.after.holds(node) == wanted else inf)

    def _link(self, node: Comparison, at: int, wanted: bool) -> _Miss:
        sides = node.operands[at : at + 2]
        left, right = map(self.after.value, sides)
        if COMPARE[node.operators[at]](left, right) == wanted:
            return _Miss(0)
        terms = [term for side in sides for term in (children(side) if isinstance(side, Sum) else [side])]
        size = max(abs(self.exact.value(each)) for each in (*sides, *terms))
        grain = self._grain(self._types.condition(node))
        ceiling = max(5 * grain, min(size / 100, 200 * grain), size / 10_000)
        return _Miss(abs(left - right) / ceiling, ceiling)

    def _grain(self, unit: str) -> Fraction:
        """A minor unit, or the furthest that rounding moved a line, where lines are rounded more coarsely."""
        if unit not in self._grains:
            lines = [name for name, line in self.checked.lines.items() if line.unit == unit]
            moves = [abs(self.after.values[name] - self.exact.values[name]) for name in lines]
            self._grains[unit] = max([Fraction(1, 100) if unit == COUNT else minor_unit(unit), *moves])
        return self._grains[unit]

    @cached_property
    def _types(self) -> TypeChecker:
        return TypeChecker(self.checked)
