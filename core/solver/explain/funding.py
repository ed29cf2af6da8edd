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
from core.solver.explain.prices import cheapest_sets, clusters, spend_least
from core.solver.explain.remedies import Remedies, Remedy
from core.solver.model.linear import Q, atoms, round_up, total
from core.solver.model.program import Program
from core.solver.steps.wishes import serve, with_hard_rules

Spending = dict[str, Q]
_ROUNDS = 4
_TAILORED = 10
"""Where each fix takes solving again, only this many are cut to their wish's own size."""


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
        self._steps: dict[int, list[_Stage]] = {}
        """For a priority, smaller sums that keep a part of it."""
        self._settled: dict[int, _Stage | None] = {}
        self._fixes: dict[int, Fix | None] = {}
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
        if self._tailored < _TAILORED or remedy is None or wish not in remedy.kept:
            remedy = Remedies(program, self.kept, self.clock).money(
                wish, generous=self._tailored >= _TAILORED
            )
            if remedy and self._tailored >= _TAILORED:
                self._proved[priority] = remedy
            self._tailored += 1
        return remedy.fix(self.kept) if remedy else None

    def _by_price(self, wish: str) -> Fix | None:
        if not self._may_help(wish):
            return None
        priority = self._priority(wish)
        if priority not in self._settled:
            self._settled[priority] = self._stage(priority)
        for stage in (*self._steps.get(priority, []), self._settled[priority]):
            if stage and wish in stage.kept:
                if id(stage) not in self._fixes:
                    self._fixes[id(stage)] = self._fix(stage, priority)
                return self._fixes[id(stage)]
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
    def _stages(self) -> dict[int, _Stage]:
        return self._served(self._lifted, set(map(self._priority, filter(self._may_help, self.blockers))))

    def _served(self, program: Program, priorities: set[int]) -> dict[int, _Stage]:
        engine = with_hard_rules(program, self.clock)
        engine.check()
        stages, kept = {}, set[str]()
        for priority in sorted(priorities.union(each for each in program.tiers if each < max(priorities))):
            if program is self._lifted and priority == self._runs_out:
                self._steps[priority] = self._in_steps(engine, priority, kept)
            kept = kept.union(serve(engine, program, program.tiers.get(priority, [])))
            if priority in priorities:
                spend_least(engine, next(iter(program.draws.values())))
                need = {dimension: total(terms, engine.values) for dimension, terms in program.draws.items()}
                stages[priority] = _Stage(need, kept)
        return stages

    def _in_steps(self, engine: Engine, priority: int, above: set[str]) -> list[_Stage]:
        """Where the money runs out, what one more wish costs matters most."""
        program = self.program
        if len(program.limits) > 1 or program.spread or engine.discrete or self._swayed(above, priority - 1):
            return []
        ((dimension, limit),) = program.limits.items()
        sets = cheapest_sets(engine, self._lifted, priority) or []
        return [_Stage({dimension: cost}, above | wishes) for cost, wishes in sets if cost > limit]

    def _swayed(self, kept: set[str], priority: int) -> list[str]:
        """The clusters where money can tip a contest, as a miss with no written figure is over the total."""
        program, found = self._lifted, []
        missed = [wish for wish in program.down_to(priority) if wish not in kept]
        if any(atom.scale is None for wish in missed for atom in atoms(program.formulas[wish])):
            for rule_ids, _ in clusters(program, priority):
                kinds = {
                    (self._priority(wish), atom.scale is None)
                    for wish in set(missed).intersection(rule_ids)
                    for atom in atoms(program.formulas[wish])
                }
                found += rule_ids if len(kinds) > len(dict(kinds)) else []
        return found

    def _stage(self, priority: int) -> _Stage | None:
        """Clusters that the total sways are served again under the new total, until it is enough."""
        stage = self._stages[priority]
        swayed = set(self._swayed(stage.kept, priority))
        if not swayed:
            return stage
        part = self._lifted.only(each for each in self._lifted.formulas if each in swayed)

        def under(limits: Spending) -> _Stage:
            return self._served(replace(part, limits=limits), {priority})[priority]

        old, limits, need = under(part.limits), part.limits, stage.need
        for _ in range(_ROUNDS):
            limits = {
                each: limit + round_up(max(need[each] - limit, Q(0)), Q(1)) for each, limit in limits.items()
            }
            new = under(limits)
            need = {each: stage.need[each] - old.need[each] + new.need[each] for each in limits}
            if all(need[each] <= limit for each, limit in limits.items()):
                return _Stage(limits, stage.kept - swayed | new.kept)
            need = {each: 2 * need[each] - limit for each, limit in limits.items()}
        return None
