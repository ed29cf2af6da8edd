"""Can these rules hold together, and how high can this go? Both answered exactly.

The simplex answers alone when its point happens to be whole and to meet every `or`. Otherwise it takes
a search. The other modules here are private: the rest of the solver uses only `__all__`.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from core.solver.engine.clock import Clock, OutOfTime
from core.solver.engine.search import Search
from core.solver.engine.simplex import Mark, Simplex, Unbounded
from core.solver.engine.sweep import sweep
from core.solver.engine.trimming import Trimmed, trim
from core.solver.model.linear import ZERO, All, Atom, Either, Formula, Q, Space, Terms, at_level, atoms, total

__all__ = ["Clock", "Engine", "OutOfTime", "Unbounded"]

_MANY_CHOICES = 30
"""Past this many in a goal, the best fractional point is rarely whole and costs more than it saves."""


class Checkpoint(NamedTuple):
    mark: Mark
    open_rules: int
    switches: int


class Engine:
    def __init__(self, space: Space, clock: Clock, *, settle: bool = False) -> None:
        """A search that runs out of time raises OutOfTime or, with `settle`, gives the best it has."""
        self.space, self.clock, self._settle = space, clock, settle
        self._simplex = Simplex(space, clock)
        self._open_rules: list[Formula] = []
        """The `or` rules."""
        self._switches: list[int] = []
        self._searched = False
        """The last check failed in a search, which leaves no short proof."""

    @property
    def values(self) -> dict[int, Q]:
        return self._simplex.values

    @property
    def discrete(self) -> bool:
        return bool(self._open_rules or self._simplex.whole)

    def require(self, formula: Formula, reason: Hashable = "") -> None:
        if isinstance(formula, Atom):
            self._simplex.require(formula, reason)
        elif isinstance(formula, All):
            for part in formula.parts:
                self.require(part, reason)
        else:
            self._open_rules.append(formula)

    def pin(self, column: int, value: Q) -> None:
        self._simplex.pin(column, value)

    def switched(self, formulas: list[Formula]) -> list[int]:
        """For each formula, a new switch that can be on only where the formula holds."""
        switches = [self.space.switch() for _ in formulas]
        for switch, formula in zip(switches, formulas, strict=True):
            self._simplex.include(switch, *self.space.unknowns_in(formula))
            self.require(Either((Atom(switch, -1, ZERO), formula)))
        self._switches += switches
        return switches

    def floor(self, column: int) -> Q:
        """The tightest lower bound on this column alone, or zero."""
        low = self._simplex.lows.get(column)
        return low.value if low else ZERO

    def move_to(self, plan: dict[int, Q]) -> None:
        """Go back to a copy of earlier `values` that meets every present rule."""
        self._simplex.restore(plan)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._simplex.mark(), len(self._open_rules), len(self._switches))

    def back_to(self, checkpoint: Checkpoint) -> None:
        self._simplex.back_to(checkpoint.mark)
        del self._open_rules[checkpoint.open_rules :]
        if spent := set(self._switches[checkpoint.switches :]):
            del self._switches[checkpoint.switches :]
            self._simplex.whole[:] = [column for column in self._simplex.whole if column not in spent]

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
        with self.trial():
            self.require(formula)
            return self.check()

    def require_possible(self, formula: Formula) -> None:
        """Add a rule that is known to be possible. If time runs out before its plan is found, go without."""
        checkpoint = self.checkpoint()
        self.require(formula)
        if not self.check():
            self.back_to(checkpoint)
            self.clock.cut_short = True

    def check(self) -> bool:
        """Move to a plan that meets every rule, if there is one."""
        self._searched = False
        if not self._simplex.check():
            return False
        if self.is_plan():
            return True
        self._searched = True
        return self.earliest([])

    def check_relaxed(self) -> bool:
        """As `check`, but relaxed: steps and `or` rules are ignored, so it never searches."""
        return self._simplex.check()

    def culprits(self) -> set[Hashable] | None:
        """After a failed check, the reasons of rules that cannot hold together. Null after a search."""
        return None if self._searched else {bound.reason for _, _, bound in self._simplex.proof_bounds()}

    def trimmed(self, formulas: Mapping[Hashable, Formula], fixed: Hashable) -> Trimmed | None:
        """The culprits besides `fixed` that cannot be spared. Null when the proof does not tell."""
        return None if self._searched else trim(self._simplex, formulas, fixed)

    def relaxed_level(self, atom: Atom) -> Q:
        """Move to the highest level that an atom reaches in the relaxed problem. Raises Unbounded."""
        self._simplex.maximize(atom.column, atom.sign)
        return self.space.level(atom, self.values)

    def relaxed_max_min(self, items: list[Formula], start: Q, top: Q | None) -> list[Q | None] | None:
        """Max-min levels of convex items in the relaxed problem. Null when they cannot all reach `start`.

        No rule is added. Unless the engine is discrete, it moves to a plan with those levels.
        """
        with self.trial():
            for item in items:
                for atom in atoms(at_level(item, start)):
                    self._simplex.tighten(atom.column, atom.sign, atom.bound, "")
            if not self._simplex.check():
                return None
            levels = sweep(self._simplex, [list(atoms(item)) for item in items], start, top)
            plan = self.values.copy()
        if not self.discrete:
            self.move_to(plan)
        return levels

    def maximize(self, terms: Terms) -> Q:
        """From a checked plan, move to the best one and give its value. Raises Unbounded."""
        goal, factor = self.space.column(terms)
        sign = 1 if factor > 0 else -1
        if not self.discrete and not any(column in self.space.grains for column in terms):
            self._simplex.maximize(goal, sign)
            return factor * self.values[goal]
        self._simplex.include(goal)
        start, most, endless = self.values.copy(), None, False
        choices = [self.space.unknowns[column].high is not None for column in terms]
        if len(choices) <= _MANY_CHOICES or not all(choices):
            try:
                self._simplex.maximize(goal, sign)
                most = total(terms, self.values)
            except Unbounded:
                if not self._open_rules:
                    self.move_to(start)
                    raise
                endless = True
            if most is not None and self.is_plan():
                return most
        self.move_to(start)
        best = self._polished(goal, sign, endless=endless)
        if total(terms, best) != most:
            search = Search(self._simplex, self._open_rules)
            best = search.improve(terms, best, most, endless=endless)
            self._accept(search)
        self.move_to(best)
        return total(terms, best)

    def hold_best(self, terms: Terms) -> None:
        """Maximise, and keep what was won. Raises Unbounded."""
        self.require(self.space.at_least(terms, self.maximize(terms)))
        self._simplex.check()

    def is_plan(self) -> bool:
        values, grains = self.values, self.space.grains
        return all(not values[column] % grains[column] for column in self._simplex.whole) and all(
            self.space.holds(formula, values) for formula in self._open_rules
        )

    def earliest(self, switches: list[int]) -> bool:
        """Search for the plan that turns on the earliest of these switches, and move to it if found."""
        search = Search(self._simplex, self._open_rules)
        plan = search.find(switches)
        self._accept(search)
        if plan is not None:
            self.move_to(plan)
        return plan is not None

    def _accept(self, search: Search) -> None:
        if search.cut_short:
            self.clock.cut_short = True
            if not self._settle:
                raise OutOfTime

    def _polished(self, goal: int, sign: int, *, endless: bool) -> dict[int, Q]:
        """The best plan with the same discrete part as the present one. Raises Unbounded."""
        if endless:
            with self.trial():
                for formula in self._open_rules:
                    self._follow(formula, self.values)
                self._simplex.maximize(goal, sign)
        with self.trial():
            self._hold_discrete()
            self._simplex.maximize(goal, sign)
            return self.values.copy()

    def freeze(self) -> None:
        """Keep the present plan's discrete part for good, so that nothing needs a search again."""
        self._hold_discrete()
        self._open_rules.clear()
        self._simplex.whole.clear()

    def _hold_discrete(self) -> None:
        plan = self.values.copy()
        for formula in self._open_rules:
            self._follow(formula, plan)
        for column in self._simplex.whole:
            self.pin(column, plan.get(column, ZERO))
        self._simplex.check()

    def _follow(self, formula: Formula, plan: dict[int, Q]) -> None:
        if isinstance(formula, Atom):
            self.require(formula)
        elif isinstance(formula, All):
            for part in formula.parts:
                self._follow(part, plan)
        else:
            self._follow(next(part for part in formula.parts if self.space.holds(part, plan)), plan)
