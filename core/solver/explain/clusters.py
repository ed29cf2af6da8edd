"""Fixes for the many dropped wishes of a large problem, without solving it all again for each.

With its budgets lifted, a problem falls apart into small clusters of rules that share lines. Given
enough money for every cluster's wishes down to some priority, the real plan is the clusters' plans
side by side. So a fix can be proved in one cluster, and its price is a sum.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from core.problem.limits import MAX_FIGURE
from core.problem.result import Fix
from core.solver.engine import Clock, Unbounded
from core.solver.explain.conflicts import Conflicts
from core.solver.explain.loosening import applied, raised
from core.solver.explain.remedies import Remedies, Remedy
from core.solver.model.linear import ZERO, Q, Terms, Values, atoms, negated, total
from core.solver.model.program import Program
from core.solver.steps.wishes import as_reached, serve, serve_all, with_hard_rules

Spending = dict[str, Q]


@dataclass
class _Cluster:
    program: Program
    columns: set[int]
    kept: set[str]
    plan: Values
    needs: list[tuple[int | None, Spending]]
    """Enough for its hard rules (null), and then for its wishes down to each priority."""

    def need(self, priority: int) -> Spending:
        return next(each for rank, each in reversed(self.needs) if rank is None or rank <= priority)


class Clusters:
    def __init__(self, program: Program, kept: set[str], clock: Clock) -> None:
        self.program, self.kept, self.clock = program, kept, clock
        self._totals: dict[int, Spending] = {}
        self._proved: dict[object, Remedy | None] = {}

    def fix(self, wish: str, blockers: list[str]) -> Fix | None:
        program = self.program
        priority = program.checked.rules[wish].priority or 0
        if self._clusters is None:
            return self._by_solving(wish, blockers, priority)
        cluster = changed = self._clusters[wish]
        eased = []
        if wish not in cluster.kept:
            remedy = self._inside(cluster, wish, blockers, priority)
            if remedy is None:
                return self._by_solving(wish, blockers, priority) if blockers else None
            eased, changed = remedy.eased, self._solved(remedy.program, cluster.columns)
        money = [
            raised(program, dimension, more)
            for dimension, more in self._shortfall(priority, cluster, changed).items()
        ]
        if program.reads_total and (money or not eased):
            return self._by_solving(wish, blockers, priority)
        if not eased:
            key = tuple(each.change.expression for each in money)
            if key not in self._proved:
                richer = applied(program, money)
                outcome = serve_all(richer, self.clock) if richer else None
                self._proved[key] = Remedy(money, richer, outcome[1]) if richer and outcome else None
            remedy = self._proved[key]
            if remedy and wish in remedy.kept:
                return remedy.fix(self.kept)
            return self._by_solving(wish, blockers, priority)
        if money and (applied(program, money) is None or self._depends_on_total(changed)):
            return self._by_solving(wish, blockers, priority)
        last = max(program.tiers)
        if self._shortfall(last, cluster, cluster) or self._shortfall(last, cluster, changed):
            return Fix(changes=[each.change for each in (*money, *eased)], costs=None)
        return Remedy(eased, changed.program, changed.kept).fix(cluster.kept)

    def overpays(self, wish: str, fix: Fix | None) -> bool:
        """Whether a fix's money also buys dropped wishes that would not have got to it first."""
        program = self.program
        if fix is None or not any(program.is_budget(change.id) for change in fix.changes):
            return False
        priority = program.checked.rules[wish].priority or 0
        return any(
            other != wish
            and other not in self.kept
            and not program.draws_ahead(other, priority)
            and (self._clusters is None or other in self._clusters[other].kept)
            for other in program.down_to(priority)
        )

    def _by_solving(self, wish: str, blockers: list[str], priority: int) -> Fix | None:
        """Where a new total would change the rules. One fix for money serves all of a priority."""
        remedy = self._proved.get(priority)
        if remedy is None or wish not in remedy.kept:
            remedy = Remedies(self.program, self.kept, self.clock).best(wish, blockers, generous=True)
            if remedy and all(self.program.is_budget(each.change.id) for each in remedy.eased):
                self._proved[priority] = remedy
        return remedy.fix(self.kept) if remedy else None

    def _inside(self, cluster: _Cluster, wish: str, blockers: list[str], priority: int) -> Remedy | None:
        program = cluster.program
        remedies = Remedies(program, cluster.kept, self.clock)
        if all(each in program.formulas for each in blockers) and (remedy := remedies.best(wish, blockers)):
            return remedy
        ahead = [*program.hard, *program.down_to(priority)]
        reached = {
            each: found for each in ahead if (found := as_reached(program, each, cluster.plan)) is not None
        }
        local = Conflicts(program, self.clock, reached).among(program.formulas[wish], wish, budgets=False)
        return remedies.best(wish, local or [])

    def _shortfall(self, priority: int, before: _Cluster, after: _Cluster) -> Spending:
        """What more each budget needs to serve everything down to a priority, with one cluster changed."""
        limits = self.program.limits
        if priority not in self._totals:
            distinct = {id(cluster): cluster for cluster in (self._clusters or {}).values()}
            needs = [cluster.need(priority) for cluster in distinct.values()]
            self._totals[priority] = {each: sum((need[each] for need in needs), ZERO) for each in limits}
        old, new, everything = before.need(priority), after.need(priority), self._totals[priority]
        more = {each: everything[each] - old[each] + new[each] - limit for each, limit in limits.items()}
        return {dimension: amount for dimension, amount in more.items() if amount > 0}

    @cached_property
    def _clusters(self) -> dict[str, _Cluster] | None:
        """By rule id. Null when more money would do more than lift a budget."""
        program = self.program
        clusters = {}
        for rule_ids, columns in _connected(program):
            try:
                cluster = self._solved(replace(program.only(rule_ids), reads_total=False), columns)
            except Unbounded:
                return None
            if self._depends_on_total(cluster):
                return None
            clusters.update(dict.fromkeys(rule_ids, cluster))
        return clusters

    def _solved(self, program: Program, columns: set[int]) -> _Cluster:
        draws: dict[str, Terms] = {
            dimension: {column: terms[column] for column in sorted(columns) if column in terms}
            for dimension, terms in program.draws.items()
        }
        saving = negated(next(iter(draws.values()), {}))
        engine = with_hard_rules(program, self.clock)
        engine.check()
        kept: set[str] = set()
        needs: list[tuple[int | None, Spending]] = []
        for priority, tier in [(None, []), *program.tiers.items()]:
            if tier:
                kept.update(serve(engine, program, tier))
            engine.maximize(saving)
            needs.append((priority, {each: total(terms, engine.values) for each, terms in draws.items()}))
        return _Cluster(program, columns, kept, program.space.settled(engine.values), needs)

    def _depends_on_total(self, cluster: _Cluster) -> bool:
        """A miss with no written figure is over the first budget, so more money can tip a contest."""
        program = cluster.program
        dropped = [[wish for wish in tier if wish not in cluster.kept] for tier in program.tiers.values()]
        contests = [[atom for wish in tier for atom in atoms(program.formulas[wish])] for tier in dropped]
        if all(len({atom.scale is None for atom in contest}) < 2 for contest in contests):
            return False
        rich = replace(program, limits=dict.fromkeys(program.limits, Q(MAX_FIGURE)))
        plans = cluster.plan, self._solved(rich, cluster.columns).plan
        margin = program.space.margin
        return any(
            len({margin(atom, plan) for plan in plans}) > 1 for contest in contests for atom in contest
        )


def _connected(program: Program) -> list[tuple[list[str], set[int]]]:
    """The rules other than budgets, in groups that share no unknown, each in the order listed."""
    leaders: dict[int, int] = {}

    def leader(column: int) -> int:
        while (above := leaders.setdefault(column, column)) != column:
            leaders[column] = column = leaders[above]
        return column

    firsts = {}
    for rule_id, formula in program.formulas.items():
        if not program.is_budget(rule_id):
            columns = program.space.unknowns_in(formula)
            firsts[rule_id] = columns[0]
            for column in columns:
                leaders[leader(column)] = leader(columns[0])
    groups: dict[int, tuple[list[str], set[int]]] = {}
    for rule_id, column in firsts.items():
        groups.setdefault(leader(column), ([], set()))[0].append(rule_id)
    for column in leaders:
        groups[leader(column)][1].add(column)
    return list(groups.values())
