"""For an impossible problem: the rules that clash, the gap, and fixes."""

from collections.abc import Iterator
from itertools import islice

from core.problem import Result
from core.problem.result import Fix
from core.solver.engine import Clock
from core.solver.explain.conflicts import Conflicts
from core.solver.explain.loosening import Loosened, applied, loosen, loosen_each
from core.solver.model.linear import ZERO, All, Q, atoms
from core.solver.model.program import Program
from core.solver.steps.wishes import with_hard_rules

MOST_FIXES = 4
MOST_TRIES = 12


def explain_clash(program: Program, clock: Clock) -> Iterator[Result]:
    """Ever fuller results. Only the last is marked as explained."""
    result = Result(status="infeasible", explained=False)
    yield result
    conflict = _conflict(program, clock) or []
    yield (result := result.model_copy(update={"conflict": conflict}))
    candidates = likeliest(program, conflict)
    for rule_id in candidates[:MOST_TRIES]:
        engine = with_hard_rules(program.only(each for each in conflict if each != rule_id), clock)
        if engine.check() and (gap := loosen(engine, program, rule_id).change).by:
            yield (result := result.model_copy(update={"gap": gap}))
            break
    if program.reads_total:  # A larger total also lifts a cap such as `rent <= 30% * total`.
        candidates = list(dict.fromkeys([*program.budgets, *candidates]))
    for eased in islice(_fixes(program, clock, candidates), MOST_FIXES):
        fix = Fix(changes=[each.change for each in eased])
        yield (result := result.model_copy(update={"fixes": [*result.fixes, fix]}))
    yield result.model_copy(update={"explained": True})


def likeliest(program: Program, conflict: list[str]) -> list[str]:
    """The order in which to try loosening: budgets, wishes, then hard rules, the latest first.

    In a long list the largest figures come first, since only they can close a gap alone.
    """

    def figure(rule_id: str) -> Q:
        return max((abs(atom.bound) * atom.unit for atom in atoms(program.formulas[rule_id])), default=ZERO)

    rules = program.checked.rules
    others = [rule_id for rule_id in reversed(conflict) if not program.is_budget(rule_id)]
    if len(others) > MOST_FIXES:
        others.sort(key=figure, reverse=True)
    others.sort(key=lambda rule_id: (rules[rule_id].priority is None, -(rules[rule_id].priority or 0)))
    return [*filter(program.is_budget, conflict), *others]


def _conflict(program: Program, clock: Clock) -> list[str] | None:
    rules = {rule_id: program.formulas[rule_id] for rule_id in program.hard}
    return Conflicts(program, clock, rules).against(All(()))


def _fixes(program: Program, clock: Clock, candidates: list[str]) -> Iterator[list[Loosened]]:
    """Single changes if there are any. Where several clashes are independent, a change for each."""
    seen: list[set[str]] = []
    for alone in (True, False):
        starts = [[rule_id] for rule_id in candidates[: MOST_TRIES if alone else MOST_FIXES]]
        if alone and len(program.budgets) > 1:
            starts.insert(sum(map(program.is_budget, candidates)), program.budgets)
        for first in starts:
            eased = _starting_with(program, clock, first, alone)
            if eased and (ids := {each.change.id for each in eased}) not in seen:
                changed = applied(program, eased)
                if changed and with_hard_rules(changed, clock).check():
                    seen.append(ids)
                    yield eased
        if seen:
            return


def _starting_with(program: Program, clock: Clock, first: list[str], alone: bool) -> list[Loosened] | None:
    elastic, lifted = program.elastic, list(first)
    while True:
        rest = elastic.only(each for each in program.hard if each not in lifted)
        engine = with_hard_rules(rest, clock)
        if engine.check():
            return loosen_each(engine, elastic, lifted)
        if alone or not (conflict := _conflict(rest, clock)):
            return None
        lifted.append(likeliest(program, conflict)[0])
