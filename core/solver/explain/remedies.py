"""A fix for a dropped wish, proved by solving again."""

from collections.abc import Iterator
from typing import NamedTuple

from core.problem.result import Fix
from core.solver.engine import Clock, Engine
from core.solver.explain.clash import MOST_FIXES, MOST_TRIES, likeliest
from core.solver.explain.conflicts import Conflicts
from core.solver.explain.loosening import Loosened, applied, loosen_each
from core.solver.model.linear import atoms
from core.solver.model.program import Program
from core.solver.steps.wishes import as_reached, serve, serve_all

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

    def best(self, wish: str, blockers: list[str]) -> Remedy | None:
        """More money if that restores it, else a blocking rule loosened."""
        program, rules, budgets = self.program, self.program.checked.rules, self.program.budgets
        # Money can help where it is not to blame: by moving a share of the total, or by tipping a tie.
        tie = any(rules[each].priority == rules[wish].priority for each in blockers)
        if budgets and (program.reads_total or (tie and not set(budgets) & set(blockers))):
            if remedy := self.money(wish):
                return remedy
            blockers = [rule_id for rule_id in blockers if not program.is_budget(rule_id)] or blockers
        for first in likeliest(program, blockers)[:MOST_FIXES]:
            if remedy := self._attempt(wish, [first], widen=True):
                return remedy
        return None

    def money(self, wish: str, *, generous: bool = False) -> Remedy | None:
        """More of the budgets and nothing else. A `generous` sum is for every wish as important as this."""
        for levels in (True, False) if self.program.reads_total else (True,):
            if remedy := self._attempt(
                wish, self.program.budgets, widen=False, generous=generous, levels=levels
            ):
                return remedy
        return None

    def others(self, wish: str, blockers: list[str], best: Remedy | None) -> Iterator[Remedy]:
        """Fixes that change one other blocker and nothing else."""
        done = [each.change.id for each in best.eased] if best else []
        for rule_id in likeliest(self.program, blockers)[:MOST_TRIES]:
            if [rule_id] != done and (remedy := self._attempt(wish, [rule_id], widen=False)):
                yield remedy

    def _attempt(
        self, wish: str, lifted: list[str], *, widen: bool, generous: bool = False, levels: bool = True
    ) -> Remedy | None:
        """Lift some rules, see what the wish and those ahead of it would take, and ease them by that much.

        Who is ahead is learnt by trying: a wish that takes the room instead is served in the next round.
        Without `levels`, wishes that cannot be met are not held to how near they got, since a miss can
        grow with the total.
        """
        program = self.program
        priority = program.checked.rules[wish].priority or 0
        rivals = program.down_to(priority)
        winners, failures = set(self.kept), 0
        served = {wish, *(each for each in rivals if each in winners or program.draws_ahead(each, priority))}
        while True:
            if generous or failures >= _CAUTIOUS_ROUNDS:
                served = set(rivals)
            present = [*program.hard, *filter(served.__contains__, rivals)]
            if program.reads_total:
                present.sort(key=lambda each: (each not in winners, each != wish))
            world = program.elastic.only(each for each in present if each not in lifted)
            if (outcome := serve_all(world, self.clock, levels=levels)) is None:
                return None
            engine, kept = outcome
            if wish not in kept:
                if not widen or not (blockers := self._blockers(world, engine, kept, wish)):
                    return None
                lifted = [*lifted, likeliest(program, blockers)[0]]
                continue
            eased = loosen_each(engine, program.elastic, lifted)
            if (changed := applied(program, eased)) is None:
                return None
            if len(served) == len(rivals) and _carries_over(world, kept):
                kept.update(served.intersection(lifted, changed.formulas))
                for rank, tier in changed.tiers.items():
                    kept.update(serve(engine, changed, tier) if rank > priority else ())
            else:
                _, kept = serve_all(changed, self.clock) or (None, set())
            if wish in kept:
                return Remedy(eased, changed, kept) if eased else None
            newcomers = kept.intersection(rivals) - (winners if program.reads_total else served)
            if len(served) == len(rivals) and not newcomers:
                return None
            served |= newcomers
            winners |= newcomers
            failures = failures + 1 if newcomers else _CAUTIOUS_ROUNDS

    def _blockers(self, world: Program, engine: Engine, kept: set[str], wish: str) -> list[str] | None:
        rules, plan = world.checked.rules, world.space.settled(engine.values)
        reached = {
            each: found
            for each in world.formulas
            if rules[each].priority != rules[wish].priority or each in kept or self.program.spread
            if (found := as_reached(world, each, plan)) is not None
        }
        return Conflicts(world, self.clock, reached).against(world.formulas[wish], wish)


def _carries_over(world: Program, kept: set[str]) -> bool:
    """The best plan with rules lifted is still possible with them eased, so it is still the best.

    That saves solving again, unless a new total changes a rule or how a miss is measured.
    """
    missed = (wish for wish in world.wishes if wish not in kept)
    return not world.reads_total and all(
        atom.scale is not None for wish in missed for atom in atoms(world.formulas[wish])
    )
