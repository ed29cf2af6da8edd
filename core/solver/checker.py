"""The last word on a plan. It walks each rule's own tree in fractions, and shares nothing with the search."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from core.language.checked import Checked
from core.language.evaluate import Evaluator
from core.problem.errors import SolverError
from core.problem.units import minor_unit

Plan = Mapping[str, Fraction]


def verdicts(checked: Checked, shown: Plan, unrounded: Plan, promised: Iterable[str]) -> dict[str, bool]:
    """The rules that hold, each with whether it holds only before rounding.

    Raises SolverError unless the hard rules and the `promised` wishes are among them.
    """
    for name, line in checked.lines.items():
        value, before = shown[name], unrounded[name]
        grain = line.step or minor_unit(line.unit)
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
    return held
