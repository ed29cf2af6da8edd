"""A short branch and bound in the simplex itself.

Most questions need only a few steps rounded or a few `or` rules settled, which takes less than it
does to state them to CP-SAT. Any that takes longer is left to CP-SAT.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from core.solver.engine.lattice import is_chained, totals
from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ZERO, All, Atom, Either, Formula, Q, round_down

Plan = dict[int, Q]
Ways = Sequence[Formula]

_WORK, _WORK_PER_ENTRY = 20_000, 60
"""About what it costs to state a problem to CP-SAT, and have the answer."""
_MOST_WORK = 150_000
_CHAINED = 60
"""CP-SAT sees amounts that equalities tie together so poorly that this many times as much is worth it."""
_BLURRED = 10
"""It takes CP-SAT many proposals to reach a goal that is a sum of amounts."""
_DEEPEST = 400


class Branching:
    """Questions about one simplex and these `or` rules, which share one allowance of work."""

    def __init__(self, simplex: Simplex, open_rules: Sequence[Formula]) -> None:
        self.simplex, self.space, self.open_rules = simplex, simplex.space, list(open_rules)
        self.proved = True
        """Nothing was left unexplored."""
        self.blamed: set[Hashable] = set()
        """The reasons of the bounds that ended a branch of `find`."""
        self.opened: set[int] = set()
        """The places of the rules that it branched on."""
        self._since = simplex.clock.work
        self._best: Plan | None = None
        self._goal: tuple[int, int] | None = None
        self._least: Atom | None = None
        """What the goal must reach for a plan to be of interest, or without a grain must pass."""
        self._first_will_do = True
        self._within = ZERO

    def find(self) -> Plan | None:
        """From a checked point, any plan. The point stays."""
        self._dive()
        if self._best is None:
            self._explore(0)
        return self._best

    def improve(self, goal: int, sign: int, best: Plan, within: Q) -> Plan:
        """From the best relaxed point, a plan whose `sign * goal` is `within` so much of the most.

        The point stays.
        """
        self._goal, self._first_will_do, self._within = (goal, sign), False, within
        self._record(best)
        self._dive()
        self.simplex.maximize(goal, sign)
        self._explore(0)
        return self._best or best

    def forced(self, goal: int, sign: int, best: Plan) -> Iterator[Formula]:
        """Rules that hold in every plan as good as the best. Each is to be required before the next."""
        simplex = self.simplex
        self._goal, self._least = (goal, sign), Atom(goal, sign, sign * self.space.value(goal, best))
        tied: list[Ways] = []
        while self.proved and simplex.check():
            simplex.maximize(goal, sign)
            ways = next((each for each in self._splits() if each not in tied), None)
            if ways is None or not self._in_reach():
                return
            own = next(way for way in ways if self.space.holds(way, best))
            self._best = None
            self._try([way for way in ways if way is not own], 0)
            if self._best is not None:
                tied.append(ways)
            elif self.proved:
                yield own
                self.open_rules += [own] if isinstance(own, Either) else []
                if isinstance(own, All):
                    self.open_rules += [part for part in own.parts if isinstance(part, Either)]

    def _record(self, plan: Plan) -> None:
        self._best = plan
        if self._goal and not self._first_will_do:
            goal, sign = self._goal
            self._least = Atom(
                goal, sign, sign * self.space.value(goal, plan) + self.space.grains.get(goal, self._within)
            )

    def _in_reach(self) -> bool:
        if self._least is None:
            return True
        margin = self.space.margin(self._least, self.simplex.values)
        return margin >= 0 if self._first_will_do or self._least.column in self.space.grains else margin > 0

    def _dive(self) -> None:
        """Pin each stepped unknown to a neighbouring step, and never look back. Bounds alone can wander."""
        simplex, grains = self.simplex, self.space.grains
        with simplex.trial():
            while not self._is_spent():
                column = next((at for at in simplex.whole if simplex.values[at] % grains[at]), None)
                if column is None:
                    if next(self._splits(), None) is None:
                        self._record(simplex.values.copy())
                    return
                for way in self._either_side(column):
                    mark = simplex.mark()
                    simplex.pin(column, way.sign * way.bound)
                    if simplex.recover(*self._goal, self._in_reach) if self._goal else simplex.check():
                        break
                    simplex.back_to(mark)
                    if self._goal:
                        simplex.maximize(*self._goal)
                else:
                    return

    def _explore(self, depth: int) -> None:
        if ways := next(self._splits(), None):
            self._try(ways, depth)
        elif ways is None:
            self._record(self.simplex.values.copy())

    def _try(self, ways: Ways, depth: int) -> None:
        simplex = self.simplex
        for number, way in enumerate(ways):
            if (self._first_will_do and self._best is not None) or not self._in_reach():
                return
            if depth > _DEEPEST or self._is_spent():
                self.proved = False
                return
            if self._goal and number:
                simplex.maximize(*self._goal)  # The point came back, but its basis did not.
            mark, rules = simplex.mark(), len(self.open_rules)
            try:
                self._take(way)
                if simplex.recover(*self._goal, self._in_reach) if self._goal else simplex.check():
                    self._explore(depth + 1)
                elif not self._goal:
                    self.blamed.update(bound.reason for _, _, bound in simplex.proof_bounds())
            finally:
                simplex.back_to(mark)
                del self.open_rules[rules:]

    def _is_spent(self) -> bool:
        clock = self.simplex.clock
        clock.work += 100 + 3 * len(self.open_rules) + len(self.simplex.whole)
        spent = clock.work - self._since
        return clock.search_left() <= 0 or (spent > _WORK and spent > self._allowance)

    @cached_property
    def _allowance(self) -> int:
        simplex, forms = self.simplex, self.space.forms
        entries = sum(len(forms.get(each, (each,))) for each in simplex.lows.keys() | simplex.highs.keys())
        allowance = _WORK + _WORK_PER_ENTRY * (entries + 4 * len(self.open_rules))
        if is_chained(simplex):
            return allowance * _CHAINED
        goal = self._goal[0] if self._goal else None
        blurred = goal in forms and goal not in self.space.grains and self.open_rules
        return min(allowance, _MOST_WORK) * (_BLURRED if blurred else 1)

    @cached_property
    def _totals(self) -> tuple[list[int], list[int]]:
        running, compounding = totals(self.simplex)
        return [self.space.column(each)[0] for each in running], [
            self.space.column(each)[0] for each in compounding
        ]

    def _splits(self) -> Iterator[Ways]:
        """Every plan takes one of the ways of each, and the present point none."""
        space, values = self.space, self.simplex.values
        for place, rule in enumerate(self.open_rules):
            if not space.holds(rule, values):
                assert isinstance(rule, Either)
                self.opened.add(place)
                yield sorted(rule.parts, key=self._distance)
        between = [column for column in self.simplex.whole if values[column] % space.grains[column]]
        running, compounding = self._totals if between else ([], [])
        yield from map(self._either_side, filter(self._is_between, compounding))
        for column in between:
            holding = (each for each in running if column in space.terms(each))
            yield from map(self._either_side, filter(self._is_between, islice(holding, 1)))
            yield self._either_side(column)

    def _is_between(self, column: int) -> bool:
        return bool(self.space.value(column, self.simplex.values) % self.space.grains[column])

    def _either_side(self, column: int) -> tuple[Atom, Atom]:
        value, grain = self.space.value(column, self.simplex.values), self.space.grains[column]
        below = round_down(value, grain)
        down, up = Atom(column, -1, -below), Atom(column, 1, below + grain)
        return (down, up) if 2 * (value - below) < grain else (up, down)

    def _distance(self, formula: Formula) -> Q:
        if isinstance(formula, Atom):
            return max(-self.space.margin(formula, self.simplex.values), ZERO)
        distances = map(self._distance, formula.parts)
        return sum(distances, ZERO) if isinstance(formula, All) else min(distances, default=ZERO)

    def _take(self, formula: Formula) -> None:
        if isinstance(formula, Atom):
            self.simplex.require(formula, "")
        elif isinstance(formula, All):
            for part in formula.parts:
                self._take(part)
        else:
            self.open_rules.append(formula)
