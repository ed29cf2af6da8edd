"""Can these rules hold together, and how high can this go? Both answered exactly.

The simplex answers alone when its point happens to be whole and to meet every `or`. Otherwise it takes
a search. The other modules here are private: the rest of the solver uses only `__all__`.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from typing import NamedTuple

from core.solver.engine.branching import Branching, Plan
from core.solver.engine.clock import Clock, OutOfTime
from core.solver.engine.lattice import is_chained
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
    Either,
    Formula,
    Q,
    Space,
    Terms,
    Values,
    all_of,
    at_level,
    atoms,
    conjuncts,
    round_up,
    total,
)

__all__ = ["Clock", "Engine", "OutOfTime", "Unbounded"]

_VISIBLE = Q(1, 1000)
"""CP-SAT's grid cannot see a smaller move."""
_MANY_SWITCHES = 12
"""Past this many in a goal, the best fractional point is rarely whole and costs more than it saves."""
_CORE = 100
"""Among many more stepped unknowns, the best plan is first sought in this many that cost least to move."""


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
            self.require(self._when(switch, formula))
        self._switches += switches
        return switches

    def _when(self, switch: int, formula: Formula) -> Formula:
        """Where it can, as a row that raises a known bound, so that the relaxed problem sees it too."""
        if isinstance(formula, Atom) and self.space.large:
            column, sign, bound = formula[:3]
            known = (self._simplex.lows if sign > 0 else self._simplex.highs).get(column)
            if grain := self.space.grains.get(column):
                bound = round_up(bound, grain)
            if known and (rise := bound - sign * known.value) > _VISIBLE:
                return self.space.plus(Atom(column, sign, sign * known.value), switch, -rise)
        return Either((Atom(switch, -1, ZERO), formula))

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
            self.require(self._undecided(rule) or rule, reason)

    def _undecided(self, formula: Formula) -> Formula | None:
        """What the bounds leave of a rule. Null when they break it."""
        if isinstance(formula, Atom):
            lows, highs = self._simplex.lows, self._simplex.highs
            near, far = (side.get(formula.column) for side in (lows, highs)[:: formula.sign])
            if far and formula.sign * far.value < formula.bound:
                return None
            return All(()) if near and formula.sign * near.value >= formula.bound else formula
        parts = [part for each in formula.parts if (part := self._undecided(each)) is not None]
        if isinstance(formula, All):
            return all_of(parts) if len(parts) == len(formula.parts) else None
        if any(isinstance(part, All) and not part.parts for part in parts):
            return All(())
        return Either(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)

    def apart(self, formulas: list[Formula]) -> list[list[Formula]]:
        """The formulas in groups that no rule ties together."""
        simplex, space = self._simplex, self.space
        bounded = (simplex.lows.keys() | simplex.highs.keys()) & space.forms.keys()
        rules = [*(space.forms[form] for form in bounded), *map(space.unknowns_in, self._open_rules)]
        fixed = set(filter(simplex.fixed, simplex.values))
        leaders: dict[int, int] = {}

        def leader(column: int) -> int:
            while (above := leaders.setdefault(column, column)) != column:
                leaders[column] = column = leaders[above]
            return column

        def join(columns: Iterable[int]) -> int:
            first, *others = [column for column in columns if column not in fixed] or [space.nothing]
            for column in others:
                leaders[leader(column)] = leader(first)
            return first

        for rule in rules:
            join(rule)
        firsts = [join(space.unknowns_in(formula)) for formula in formulas]
        groups: dict[int, list[Formula]] = {}
        for first, formula in zip(firsts, formulas, strict=True):
            groups.setdefault(leader(first), []).append(formula)
        return list(groups.values())

    def gaps(self) -> dict[int, tuple[Q, Q]]:
        """For each column that an `or` keeps at or below one figure, or at or above another: those two."""
        found = {}
        for rule in self._open_rules:
            if isinstance(rule, Either) and len(rule.parts) == 2:
                sides = ([each for each in conjuncts(part) if isinstance(each, Atom)] for part in rule.parts)
                for one, other in product(*sides):
                    if one.column == other.column and one.sign != other.sign and one.bound + other.bound > 0:
                        below, above = sorted((one, other), key=lambda atom: atom.sign)
                        found[one.column] = -below.bound, above.bound
        return found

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
            self._blamed = branching.blamed | {
                self._reasons[at] for at in branching.opened if at < len(self._reasons)
            }
        return not branching.proved and self._search([])

    def _may_branch(self) -> bool:
        return self.space.large or is_chained(self._simplex)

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

    def _maximize(self, terms: Terms) -> tuple[Q, Prices | None]:
        simplex = self._simplex
        goal, factor = self.space.column(terms)
        sign = 1 if factor > 0 else -1
        simplex.include(goal)
        start, prices = self.values.copy(), None
        if len(terms) > _MANY_SWITCHES and terms.keys() <= set(self._switches) and not is_chained(simplex):
            self.move_to(best := self._improved(terms, start, sum(terms.values(), ZERO)))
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
            best, proved = branching.improve(goal, sign, start), branching.proved
        if not proved:
            self.move_to(best)
            best = self._polished(goal, sign, endless=not prices)
            best = self._climbed(terms, best, prices)
        self.move_to(best)
        return total(terms, best), prices

    def _climbed(self, terms: Terms, best: Plan, prices: Prices | None) -> Plan:
        """The best plan, by CP-SAT. One that falls no further than it was free to is the best of all."""
        most = prices.most if prices else None
        if not prices or not self.space.large:
            return best if total(terms, best) == most else self._improved(terms, best, most)
        falls = prices.falls(self._simplex)
        count = _CORE
        while gap := prices.most - total(terms, best):
            fall = min(falls[count], gap) if 2 * count < len(falls) else gap
            with self.trial():
                prices.confine(self._simplex, prices.most - fall)
                best = self._improved(terms, best, most)
            if prices.most - total(terms, best) <= fall:
                break
            count *= 2
        return best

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
