"""Can these rules hold together, and how high can this go? Both answered exactly.

The simplex answers alone when its point happens to be whole and to meet every `or`. Otherwise it takes
a search.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from core.solver.clock import Clock, OutOfTime
from core.solver.linear import ZERO, All, Atom, Either, Formula, Q, Space, Terms, atoms, total
from core.solver.search import Search
from core.solver.simplex import Mark, Simplex, Unbounded

_MANY_CHOICES = 30
"""Past this many in a goal, the best fractional point is rarely whole and costs more than it saves."""


class Checkpoint(NamedTuple):
    mark: Mark
    open_rules: int
    switches: int


class Engine:
    def __init__(self, space: Space, clock: Clock, *, settle: bool = False) -> None:
        """A search that runs out of time raises OutOfTime or, with `settle`, gives the best it has."""
        self.space, self.clock, self.settle = space, clock, settle
        self.simplex = Simplex(space, clock)
        self.open_rules: list[Formula] = []
        """The `or` rules."""
        self.switches: list[int] = []
        self.searched = False
        """The last check failed in a search, which leaves no short proof."""

    @property
    def values(self) -> dict[int, Q]:
        return self.simplex.values

    @property
    def discrete(self) -> bool:
        return bool(self.open_rules or self.simplex.whole)

    def require(self, formula: Formula, reason: Hashable = "") -> None:
        if isinstance(formula, Atom):
            self.simplex.require(formula, reason)
        elif isinstance(formula, All):
            for part in formula.parts:
                self.require(part, reason)
        else:
            self.open_rules.append(formula)

    def pin(self, column: int, value: Q) -> None:
        self.simplex.pin(column, value)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.simplex.mark(), len(self.open_rules), len(self.switches))

    def back_to(self, checkpoint: Checkpoint) -> None:
        self.simplex.back_to(checkpoint.mark)
        del self.open_rules[checkpoint.open_rules :]
        if spent := set(self.switches[checkpoint.switches :]):
            del self.switches[checkpoint.switches :]
            self.simplex.whole[:] = [column for column in self.simplex.whole if column not in spent]

    @contextmanager
    def trial(self) -> Iterator[None]:
        checkpoint = self.checkpoint()
        try:
            yield
        finally:
            self.back_to(checkpoint)

    def allows(self, formula: Formula) -> bool:
        """Whether a checked engine could take one more rule."""
        if self.space.holds(formula, self.values):
            return True
        checkpoint = self.checkpoint()
        self.require(formula)
        possible = self.check()
        self.back_to(checkpoint)
        return possible

    def require_possible(self, formula: Formula) -> None:
        """Add a rule that is known to be possible. If time runs out before its plan is found, go without."""
        checkpoint = self.checkpoint()
        self.require(formula)
        if not self.check():
            self.back_to(checkpoint)
            self.clock.cut_short = True

    def check(self) -> bool:
        """Move to a plan that meets every rule, if there is one."""
        self.searched = False
        if not self.simplex.check():
            return False
        if self.is_plan():
            return True
        self.searched = True
        return self._move_to_any([])

    def culprits(self) -> set[Hashable] | None:
        """After a failed check, the reasons of rules that cannot hold together. Null after a search."""
        return None if self.searched else {bound.reason for _, _, bound in self.simplex.proof_bounds()}

    def maximize(self, terms: Terms) -> Q:
        """From a checked plan, move to the best one and give its value. Raises Unbounded."""
        goal, factor = self.space.column(terms)
        if not self.discrete and not any(column in self.space.grains for column in terms):
            self.simplex.maximize(goal, 1 if factor > 0 else -1)
            return factor * self.values[goal]
        if goal not in self.values:
            self.simplex.include(goal)
        start, most, endless = self.values.copy(), None, False
        choices = [self.space.unknowns[column].high is not None for column in terms]
        if len(choices) <= _MANY_CHOICES or not all(choices):
            try:
                self.simplex.maximize(goal, 1 if factor > 0 else -1)
                most = total(terms, self.values)
            except Unbounded:
                if not self.open_rules:
                    self.simplex.restore(start)
                    raise
                endless = True
            if most is not None and self.is_plan():
                return most
        self.simplex.restore(start)
        best = self._polished(goal, factor, endless=endless)
        if total(terms, best) != most:
            search = self._search()
            best = search.improve(terms, best, most, endless=endless)
            self._accept(search)
        self.simplex.restore(best)
        return total(terms, best)

    def hold_best(self, terms: Terms) -> None:
        """Maximise, and keep what was won. Raises Unbounded."""
        best = self.maximize(terms)
        self.require(self.space.at_least(terms, best))
        self.simplex.check()

    def earliest(self, switches: list[int]) -> None:
        """From a checked plan, move to the one that turns on the earliest of these switches."""
        self._move_to_any(switches)

    def is_plan(self) -> bool:
        values, grains = self.values, self.space.grains
        return all(not values[column] % grains[column] for column in self.simplex.whole) and all(
            self.space.holds(formula, values) for formula in self.open_rules
        )

    def _search(self) -> Search:
        return Search(self.simplex, self.open_rules)

    def _move_to_any(self, order: list[int]) -> bool:
        search = self._search()
        plan = search.find(order)
        self._accept(search)
        if plan is not None:
            self.simplex.restore(plan)
        return plan is not None

    def _accept(self, search: Search) -> None:
        if search.cut_short:
            self.clock.cut_short = True
            if not self.settle:
                raise OutOfTime

    def _polished(self, goal: int, factor: Q, *, endless: bool) -> dict[int, Q]:
        """The best plan with the same discrete part as the present one. Raises Unbounded."""
        if endless:
            with self.trial():
                for formula in self.open_rules:
                    self._follow(formula, self.values)
                self.simplex.maximize(goal, 1 if factor > 0 else -1)
        with self.trial():
            self._hold_discrete()
            self.simplex.maximize(goal, 1 if factor > 0 else -1)
            return self.values.copy()

    def freeze(self) -> None:
        """Keep the present plan's discrete part for good, so that nothing needs a search again."""
        self._hold_discrete()
        self.open_rules.clear()
        self.simplex.whole.clear()

    def _hold_discrete(self) -> None:
        plan = self.values.copy()
        for formula in self.open_rules:
            self._follow(formula, plan)
        for column in self.simplex.whole:
            self.pin(column, plan.get(column, ZERO))
        self.simplex.check()

    def _follow(self, formula: Formula, plan: dict[int, Q]) -> None:
        if isinstance(formula, Atom):
            self.require(formula)
        elif isinstance(formula, All):
            for part in formula.parts:
                self._follow(part, plan)
        else:
            self._follow(next(part for part in formula.parts if self.space.holds(part, plan)), plan)


def switched(engine: Engine, formulas: list[Formula]) -> list[int]:
    """For each formula, a new switch that can be on only where the formula holds."""
    switches = []
    for formula in formulas:
        switch = engine.space.switch()
        engine.simplex.include(switch)
        for atom in atoms(formula):
            for column in engine.space.terms(atom.column):
                if column not in engine.values:
                    engine.simplex.include(column)
        engine.require(Either((Atom(switch, -1, ZERO), formula)))
        switches.append(switch)
    engine.switches += switches
    return switches
