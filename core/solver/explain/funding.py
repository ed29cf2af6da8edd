"""Money for the many dropped wishes of a large problem, without solving it all again for each.

Serve the wishes once with the budgets lifted, and note the least that each priority then costs. With that
much money the real plan keeps the same wishes down to that priority, so the sum is a proved fix.
"""

from dataclasses import replace
from functools import cached_property
from math import inf
from typing import NamedTuple

from core.problem.result import Fix
from core.solver.engine import Clock, Engine, Unbounded
from core.solver.explain.loosening import applied, raised
from core.solver.explain.prices import cheapest_sets, clusters_down_to, spend_least
from core.solver.explain.remedies import Remedies, Remedy
from core.solver.model.linear import Q, atoms, round_up, total
from core.solver.model.program import Program
from core.solver.steps.wishes import serve, serve_all, with_hard_rules

Spending = dict[str, Q]
_ROUNDS = 4
_TAILORED = 10
"""Where each fix takes solving again, only this many are cut to their wish's own size.

Among many stepped lines each solve is a search, and none is."""


class _Stage(NamedTuple):
    need: Spending
    kept: set[str]
    """What that much keeps, down to one priority."""


class Funding:
    """`blockers` has those of each dropped wish."""

    def __init__(
        self, program: Program, kept: set[str], blockers: dict[str, list[str]], clock: Clock
    ) -> None:
        self.program, self.kept, self.blockers, self.clock = program, kept, blockers, clock
        budgets = set(program.budgets)
        short = [self._priority(wish) for wish, found in blockers.items() if not budgets.isdisjoint(found)]
        self._runs_out = min(short, default=inf)
        """The priority at which the money does."""
        self._offers: dict[int, list[_Stage]] = {}
        """For each priority, rising sums."""
        self._fixes: dict[tuple[int, int], Fix | None] = {}
        self._by_solving = program.reads_total
        """A new total would change other rules too. One fix then serves what it can of a priority."""
        self._proved: dict[int, Remedy] = {}
        self._tailored = 0

    def fix(self, wish: str) -> Fix | None:
        """Null when money alone does not keep it."""
        if not self._by_solving:
            try:
                return self._by_price(wish)
            except Unbounded:  # Income with no limit has no cheapest plan.
                self._by_solving = True
        program, priority, blockers = self.program, self._priority(wish), self.blockers[wish]
        moves = (program.elastic.formulas[each] != program.formulas[each] for each in (wish, *blockers))
        if set(program.budgets).isdisjoint(blockers) and not any(moves):
            return None
        remedy = self._proved.get(priority)
        generous = self._tailored >= _TAILORED or (
            program.space.large and any(column in program.space.grains for column in program.lines.values())
        )
        if not generous or remedy is None or wish not in remedy.kept:
            remedy = Remedies(program, self.kept, self.clock).money(wish, generous=generous)
            if remedy and generous:
                self._proved[priority] = remedy
            self._tailored += 1
        return remedy.fix(self.kept) if remedy else None

    def _by_price(self, wish: str) -> Fix | None:
        if not self._may_help(wish):
            return None
        priority = self._priority(wish)
        if priority not in self._offers:
            stages = self._stages[priority]
            self._offers[priority] = stages if isinstance(stages, list) else self._unswayed(stages, priority)
        for place, stage in enumerate(self._offers[priority]):
            if wish in stage.kept:
                if (priority, place) not in self._fixes:
                    self._fixes[priority, place] = self._fix(stage, priority)
                return self._fixes[priority, place]
        return None

    def _may_help(self, wish: str) -> bool:
        """Above the priority at which money runs out, more of it can only tip a tie."""
        rules, priority = self.program.checked.rules, self._priority(wish)
        return priority >= self._runs_out or any(
            rules[each].priority == priority for each in self.blockers[wish]
        )

    def _priority(self, wish: str) -> int:
        return self.program.checked.rules[wish].priority or 0

    def _fix(self, stage: _Stage, priority: int) -> Fix | None:
        program = self.program
        more = {dimension: stage.need[dimension] - limit for dimension, limit in program.limits.items()}
        money = [raised(program, dimension, amount) for dimension, amount in more.items() if amount > 0]
        if not money or applied(program, money) is None:
            return None
        lost = [wish for wish in program.wishes if wish in self.kept and wish not in stage.kept]
        known = all(self._priority(wish) <= priority for wish in lost)
        costs = [wish for wish in program.formulas if wish in lost] if known else None
        return Fix(changes=[each.change for each in money], costs=costs)

    @cached_property
    def _lifted(self) -> Program:
        return self.program.only(each for each in self.program.formulas if each not in self.program.budgets)

    @cached_property
    def _stages(self) -> dict[int, _Stage | list[_Stage]]:
        """For a priority, a sum for each further wish where that is quickly priced, or else one for all."""
        program, wanted = self._lifted, set(map(self._priority, filter(self._may_help, self.blockers)))
        engine = with_hard_rules(program, self.clock)
        engine.check()
        stages: dict[int, _Stage | list[_Stage]] = {}
        kept = set[str]()
        for priority, tier in program.tiers.items():
            if priority in wanted and (steps := self._in_steps(engine, priority, kept)) is not None:
                stages[priority] = steps
            if stages.keys() == wanted:
                break
            kept = kept.union(serve(engine, program, tier))
            if priority in wanted and priority not in stages:
                stages[priority] = _cheapest(engine, program, kept)
        return stages

    def _in_steps(self, engine: Engine, priority: int, above: set[str]) -> list[_Stage] | None:
        program = self.program
        if priority < self._runs_out or len(program.limits) > 1 or program.spread or engine.discrete:
            return None
        if self._swayed(above, priority - 1):
            return None
        ((dimension, limit),) = program.limits.items()
        if (sets := cheapest_sets(engine, self._lifted, priority)) is None:
            return None
        return [_Stage({dimension: cost}, above | wishes) for cost, wishes in sets if cost > limit]

    def _swayed(self, kept: set[str], priority: int) -> list[str]:
        """The clusters where money can tip a contest, as a miss with no written figure is over the total."""
        program, found = self._lifted, []
        missed = [wish for wish in program.down_to(priority) if wish not in kept]
        if any(atom.scale is None for wish in missed for atom in atoms(program.formulas[wish])):
            for rule_ids, _ in clusters_down_to(program, priority):
                kinds = {
                    (self._priority(wish), atom.scale is None)
                    for wish in set(missed).intersection(rule_ids)
                    for atom in atoms(program.formulas[wish])
                }
                found += rule_ids if len(kinds) > len(dict(kinds)) else []
        return found

    def _unswayed(self, stage: _Stage, priority: int) -> list[_Stage]:
        """Clusters that the total sways are served again under the new total, until it is enough."""
        swayed = set(self._swayed(stage.kept, priority))
        if not swayed:
            return [stage]
        part = self._lifted.only(each for each in self._lifted.formulas if each in swayed)

        def under(limits: Spending) -> _Stage:
            program = replace(part, limits=limits)
            outcome = serve_all(program, self.clock)
            assert outcome is not None
            return _cheapest(outcome[0], program, outcome[1])

        old, limits, need = under(part.limits), part.limits, stage.need
        for _ in range(_ROUNDS):
            limits = {
                each: limit + round_up(max(need[each] - limit, Q(0)), Q(1)) for each, limit in limits.items()
            }
            new = under(limits)
            need = {each: stage.need[each] - old.need[each] + new.need[each] for each in limits}
            if all(need[each] <= limit for each, limit in limits.items()):
                return [_Stage(limits, stage.kept - swayed | new.kept)]
            need = {each: 2 * need[each] - limit for each, limit in limits.items()}
        return []


def _cheapest(engine: Engine, program: Program, kept: set[str]) -> _Stage:
    spend_least(engine, next(iter(program.draws.values())))
    return _Stage(
        {dimension: total(terms, engine.values) for dimension, terms in program.draws.items()}, kept
    )
