"""Can these rules hold together, and how high can this go? Both answered exactly.

The simplex answers alone when its point happens to be whole and to meet every `or`. Otherwise it takes
a search. The other modules here are private: the rest of the solver uses only `__all__`.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from core.solver.engine import structure
from core.solver.engine.branching import Branching, Plan
from core.solver.engine.clock import Clock, OutOfTime
from core.solver.engine.domains import bounded_forms, domains
from core.solver.engine.lattice import is_chained, totals
from core.solver.engine.prices import Prices
from core.solver.engine.search import Search
from core.solver.engine.simplex import Mark, Simplex, Unbounded
from core.solver.engine.sweep import sweep
from core.solver.engine.trimming import Trimmed, trim
from core.solver.model.linear import (
    ONE,
    ZERO,
    All,
    Atom,
    Formula,
    Q,
    Space,
    Terms,
    Values,
    at_level,
    atoms,
    total,
)

__all__ = ["Clock", "Engine", "OutOfTime", "Unbounded"]

_MANY_SWITCHES = 12
"""Past this many in a goal, the best fractional point is rarely whole and costs more than it saves."""
_MANY_CHOICES = 300
"""So it does past this many choices of any kind, which CP-SAT sees exactly."""
_SLOW = 3_000_000
"""A small problem that has taken this much work is treated as a large one."""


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
        self._reasons: list[Hashable] = []
        """Each one's reason."""
        self._blamed: set[Hashable] | None = None
        """The reasons that a failed branch and bound rested on."""
        self._switches: list[int] = []
        self._trials = 0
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
            self._reasons.append(reason)

    def pin(self, column: int, value: Q) -> None:
        self._simplex.pin(column, value)

    def switched(self, formulas: list[Formula]) -> list[int]:
        """For each formula, a new switch that can be on only where the formula holds."""
        switches = [self.space.switch() for _ in formulas]
        for switch, formula in zip(switches, formulas, strict=True):
            self._simplex.include(switch, *self.space.unknowns_in(formula))
            self.require(structure.only_when(self._simplex, switch, formula))
        self._switches += switches
        return switches

    def floor(self, column: int) -> Q:
        """The tightest lower bound on this column alone, or zero."""
        low = self._simplex.lows.get(column)
        return low.value if low else ZERO

    def move_to(self, plan: dict[int, Q]) -> None:
        """Go back to a copy of earlier `values` that meets every present rule."""
        self._simplex.restore(plan)

    def commit(self) -> None:
        """Promise never to go back to an earlier checkpoint or plan, so that what is settled costs no more.

        Inside a `trial` it does nothing.
        """
        simplex = self._simplex
        if self._trials or not self.space.large or not simplex.rows:
            return
        if simplex.whole and simplex.checked and self.is_plan():
            self._squeeze()
        simplex.commit()
        for column, row in simplex.rows.items():
            if not row and column in self.space.unknowns:
                self.pin(column, self.values[column])
        grains = self.space.grains
        simplex.whole[:] = [
            at for at in simplex.whole if not simplex.fixed(at) or simplex.lows[at].value % grains[at]
        ]
        rules = list(zip(self._open_rules, self._reasons, strict=True))
        self._open_rules, self._reasons = [], []
        for rule, reason in rules:
            self.require(structure.undecided(simplex, rule) or rule, reason)

    def _squeeze(self) -> None:
        """Raise stepped unknowns' floors to what the rows imply, and pin those that are left no step."""
        simplex, rows = self._simplex, bounded_forms(self._simplex)
        for _ in range(2):
            ranges = domains(simplex, rows)
            for column in simplex.whole:
                low, high = ranges[column]
                if column in simplex.lows and low <= self.values[column] <= high:
                    simplex.tighten(column, 1, low, "")
                    if low == high:
                        simplex.pin(column, low)

    def apart(self, formulas: list[Formula]) -> list[list[Formula]]:
        """The formulas in groups that no rule ties together."""
        return structure.apart(self._simplex, self._open_rules, formulas)

    def gaps(self) -> dict[int, tuple[Q, Q]]:
        """For each column that an `or` keeps at or below one figure, or at or above another: those two."""
        return structure.gaps(self._open_rules)

    def start_near(self, plan: Values) -> None:
        """Unknowns will join at these values and not at zero, which leaves less to repair."""
        lines = (at for at in plan if at in self.space.unknowns and self.space.unknowns[at].high is None)
        self._simplex.starts = {at: plan[at] for at in lines if plan[at] > 0}

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self._simplex.mark(), len(self._open_rules), len(self._switches))

    def back_to(self, checkpoint: Checkpoint) -> None:
        self._simplex.back_to(checkpoint.mark)
        del self._open_rules[checkpoint.open_rules :], self._reasons[checkpoint.open_rules :]
        if spent := set(self._switches[checkpoint.switches :]):
            del self._switches[checkpoint.switches :]
            self._simplex.whole[:] = [column for column in self._simplex.whole if column not in spent]

    @contextmanager
    def trial(self) -> Iterator[None]:
        checkpoint = self.checkpoint()
        self._trials += 1
        try:
            yield
        finally:
            self._trials -= 1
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
        self._searched, self._blamed = True, None
        if not self._may_branch():
            return self._search([])
        branching = self._branching()
        if (plan := branching.find()) is not None:
            self.move_to(plan)
            return True
        if branching.proved and self.space.large:
            opened = (reason for at, reason in enumerate(self._reasons) if at in branching.opened)
            self._blamed = branching.blamed.union(opened)
        return not branching.proved and self._search([])

    def _may_branch(self) -> bool:
        """CP-SAT's grid sees neither a chain nor the margin of a `floor` well."""
        simplex, helpers = self._simplex, self.space.helpers
        return self.space.large or any(each in helpers for each in simplex.whole) or is_chained(simplex)

    def _branching(self) -> Branching:
        for formula in self._open_rules:
            self._simplex.include(*self.space.unknowns_in(formula))
        return Branching(self._simplex, self._open_rules)

    def check_relaxed(self) -> bool:
        """As `check`, but relaxed: steps and `or` rules are ignored, so it never searches."""
        return self._simplex.check()

    def culprits(self) -> set[Hashable] | None:
        """After a failed check, the reasons of rules that cannot hold together. Null after CP-SAT."""
        simplex = self._simplex
        blamed = self._blamed if self._searched else {bound.reason for _, _, bound in simplex.proof_bounds()}
        committed = {side[each].reason for each in simplex.retired for side in (simplex.lows, simplex.highs)}
        return None if blamed is None else blamed | committed

    def trimmed(self, formulas: Mapping[Hashable, Formula], fixed: Hashable) -> Trimmed | None:
        """The culprits besides `fixed` that cannot be spared. Null when the proof does not tell."""
        return None if self._searched or self._simplex.retired else trim(self._simplex, formulas, fixed)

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
        return self._maximize(terms)[0]

    def hold_best(self, terms: Terms) -> None:
        """Maximise, and keep what was won. Raises Unbounded."""
        best, prices = self._maximize(terms)
        simplex = self._simplex
        if prices and prices.most != best:
            prices.confine(simplex, best)
            prices = self._narrowed(terms) if self._may_branch() else None
        if prices:
            prices.confine(simplex, best)
        if not prices or prices.most != best:
            self.require(self.space.at_least(terms, best))
        simplex.check()

    def hold_compounded(self, terms: Terms, within: Q) -> None:
        """Where steps earn interest, fix their running totals in a plan that is `within` so much of the best.

        What is left to win by timing them otherwise is a subset sum, which can take hours to prove.
        """
        if self.space.large and self._simplex.whole and (sums := totals(self._simplex)).compounding:
            self._maximize(terms, within)
            for column, _ in map(self.space.column, sums.running):
                self.pin(column, self.space.value(column, self.values))

    def _narrowed(self, terms: Terms) -> Prices:
        """Require what all the best plans have in common. It often leaves nothing to search for."""
        goal, factor = self.space.column(terms)
        sign, plan = 1 if factor > 0 else -1, self.values.copy()
        for rule in self._branching().forced(goal, sign, plan):
            self.require(rule)
        self._simplex.check()
        self._simplex.maximize(goal, sign)
        prices = Prices.at_best(self._simplex, goal, factor)
        self.move_to(plan)
        return prices

    def _maximize(self, terms: Terms, within: Q = ZERO) -> tuple[Q, Prices | None]:
        simplex = self._simplex
        goal, factor = self.space.column(terms)
        sign = 1 if factor > 0 else -1
        simplex.include(goal)
        start, prices = self.values.copy(), None
        if self._suits_cp_sat(terms):
            most = sum((rate for rate in terms.values() if rate > 0), ZERO)
            self.move_to(best := self._improved(terms, start, most))
            return total(terms, best), None
        try:
            simplex.maximize(goal, sign)
            prices = Prices.at_best(simplex, goal, factor)
        except Unbounded:
            if not self._open_rules:
                self.move_to(start)
                raise
        if prices and self.is_plan():
            return prices.most, prices
        best, proved = start, False
        if prices and self._may_branch():
            branching = self._branching()
            best, proved = branching.improve(goal, sign, start, within / abs(factor)), branching.proved
        if not proved:
            self.move_to(best)
            best = self._polished(goal, sign, endless=not prices)
            if not prices or total(terms, best) != prices.most:
                with self.trial():
                    if prices and self.space.large:
                        prices.confine(simplex, total(terms, best))
                    best = self._improved(terms, best, prices.most if prices else None)
        self.move_to(best)
        return total(terms, best), prices

    def _suits_cp_sat(self, terms: Terms) -> bool:
        many = _MANY_SWITCHES if terms.keys() <= set(self._switches) else _MANY_CHOICES
        choices = (self.space.unknowns[column].high == 1 for column in terms)
        return len(terms) > many and all(choices) and not is_chained(self._simplex)

    def _improved(self, terms: Terms, best: Plan, most: Q | None) -> Plan:
        search = Search(self._simplex, self._open_rules)
        best = search.improve(terms, best, most, endless=most is None)
        self._accept(search)
        return best

    def is_plan(self) -> bool:
        values, grains = self.values, self.space.grains
        return all(not values[column] % grains[column] for column in self._simplex.whole) and all(
            self.space.holds(formula, values) for formula in self._open_rules
        )

    def earliest(self, switches: list[int]) -> bool:
        """Search for the plan that turns on the earliest of these switches, and move to it if found."""
        if not is_chained(self._simplex):
            return self._search(switches)
        if not self.check():
            return False
        with self.trial():
            for at, switch in enumerate(switches):
                self._simplex.include(switch)
                if not self.values[switch] and not self._turn_on(switch):
                    self._search(switches[at:])
                    break
                self.pin(switch, self.values[switch])
            plan = self.values.copy()
        self.move_to(plan)
        return True

    def _turn_on(self, switch: int) -> bool:
        """Move to a plan with this switch on, if there is one. False when that takes CP-SAT to tell."""
        with self.trial():
            self.pin(switch, ONE)
            if not self._simplex.check():
                return True
            branching = self._branching()
            plan = branching.find()
        if plan is not None:
            self.move_to(plan)
        return plan is not None or branching.proved

    def _search(self, switches: list[int]) -> bool:
        search = Search(self._simplex, self._open_rules)
        plan = search.find(switches)
        self._accept(search)
        if plan is not None:
            self.move_to(plan)
        return plan is not None

    def _accept(self, search: Search) -> None:
        self.space.large = self.space.large or self.clock.work > _SLOW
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
        self._open_rules, self._reasons = [], []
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
