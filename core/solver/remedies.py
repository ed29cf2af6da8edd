"""A fix for a dropped wish, proved by solving again."""

from collections.abc import Iterator
from typing import NamedTuple

from core.problem.result import Fix
from core.solver.clash import MOST_FIXES, MOST_TRIES, likeliest
from core.solver.clock import Clock
from core.solver.conflicts import Conflicts
from core.solver.loosening import Loosened, applied, loosen_each
from core.solver.program import Program
from core.solver.wishes import as_reached, serve_all

_CAUTIOUS_ROUNDS = 6
"""After this many failed tries, pay for every wish that could get to the money first."""


class Remedy(NamedTuple):
    eased: list[Loosened]
    program: Program
    kept: set[str]

    def fix(self, kept_before: set[str]) -> Fix:
        lost = kept_before - self.kept
        costs = [rule_id for rule_id in self.program.formulas if rule_id in lost]
        return Fix(changes=[each.change for each in self.eased], costs=costs)


class Remedies:
    def __init__(self, program: Program, kept: set[str], clock: Clock) -> None:
        self.program, self.kept, self.clock = program, kept, clock

    def best(self, wish: str, blockers: list[str], *, generous: bool = False) -> Remedy | None:
        """More money if that restores it, else a blocking rule loosened."""
        program = self.program
        if program.reads_total:
            budgets = list(filter(program.is_budget, program.hard))
            if remedy := self._attempt(wish, budgets, widen=False, generous=generous):
                return remedy
            blockers = [rule_id for rule_id in blockers if not program.is_budget(rule_id)] or blockers
        for first in likeliest(program, blockers)[:MOST_FIXES]:
            if remedy := self._attempt(wish, [first], widen=True, generous=generous):
                return remedy
        return None

    def others(self, wish: str, blockers: list[str], best: Remedy | None) -> Iterator[Remedy]:
        """Fixes that change one other blocker and nothing else."""
        done = [each.change.id for each in best.eased] if best else []
        for rule_id in likeliest(self.program, blockers)[:MOST_TRIES]:
            if [rule_id] != done and (remedy := self._attempt(wish, [rule_id], widen=False, generous=False)):
                yield remedy

    def _attempt(self, wish: str, lifted: list[str], *, widen: bool, generous: bool) -> Remedy | None:
        """Lift some rules, see what the wish and those ahead of it would take, and ease them by that much.

        Who is ahead is learnt by trying: a wish that takes the room instead is served in the next round.
        """
        program, rules = self.program, self.program.checked.rules
        priority = rules[wish].priority or 0
        rivals = [each for rank, tier in program.tiers.items() if rank <= priority for each in tier]
        served = {wish, *(each for each in rivals if each in self.kept or self._draws_ahead(each, priority))}
        failures = 0
        while True:
            if generous or failures >= _CAUTIOUS_ROUNDS:
                served = set(rivals)
            present = [
                each for each in (*program.hard, *filter(served.__contains__, rivals)) if each not in lifted
            ]
            world = program.elastic.only(present)
            outcome = serve_all(world, self.clock)
            if outcome is None:
                return None
            engine, kept = outcome
            if wish not in kept:
                plan = program.space.settled(engine.values)
                ahead = [
                    each
                    for each in present
                    if rules[each].priority != priority or each in kept or program.spread
                ]
                reached = {
                    each: found for each in ahead if (found := as_reached(world, each, plan)) is not None
                }
                blockers = widen and Conflicts(world, self.clock, reached).against(world.formulas[wish], wish)
                if not blockers:
                    return None
                lifted = [*lifted, likeliest(program, blockers)[0]]
                continue
            eased = loosen_each(engine, program.elastic, lifted)
            changed = applied(program, eased)
            outcome = serve_all(changed, self.clock) if changed else None
            if changed is None or outcome is None:
                return None
            if wish in outcome[1]:
                return Remedy(eased, changed, outcome[1]) if eased else None
            if len(served) == len(rivals):
                return None
            newcomers = outcome[1].intersection(rivals) - served
            served |= newcomers
            failures = failures + 1 if newcomers else _CAUTIOUS_ROUNDS

    def _draws_ahead(self, wish: str, priority: int) -> bool:
        """Whether a dropped wish takes any new room, however little, before one of this priority does."""
        program = self.program
        return not program.all_or_nothing(wish) and (
            program.spread or program.checked.rules[wish].priority != priority
        )
