"""Can these rules hold together, and how high can this go? Both answered exactly.

The simplex answers alone when its point happens to be whole and to meet every `or`. Otherwise CP-SAT
proposes the discrete part, the simplex fills in the amounts, and a proposal that fails comes back as
a row that rules out every proposal which would fail for the same reason.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from core.solver.clock import Clock, OutOfTime
from core.solver.linear import ZERO, All, Atom, Either, Formula, Q, Space, Terms, atoms, round_up, total
from core.solver.outline import Branch, Outline
from core.solver.simplex import Bound, Mark, Simplex, Unbounded

_MANY_CHOICES = 30
"""Past this many in a goal, the best fractional point is rarely whole and costs more than it saves."""


class Checkpoint(NamedTuple):
    mark: Mark
    open_rules: int
    switches: int


class Engine:
    def __init__(self, space: Space, clock: Clock, *, settle: bool = False) -> None:
        """With `settle`, a search that runs out of time gives the best it has. Otherwise it raises OutOfTime."""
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
            grain = self.space.grains.get(formula.column)
            bound = formula.bound if grain is None else round_up(formula.bound, grain)
            self.simplex.tighten(formula.column, formula.sign, bound, reason)
        elif isinstance(formula, All):
            for part in formula.parts:
                self.require(part, reason)
        else:
            self.open_rules.append(formula)

    def pin(self, column: int, value: Q) -> None:
        self.simplex.tighten(column, 1, value, "")
        self.simplex.tighten(column, -1, -value, "")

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
        return self._adopt(self._search({}, None))

    def culprits(self) -> set[Hashable] | None:
        """After a failed check, the reasons of rules that cannot hold together. Null after a search."""
        return None if self.searched else {bound.reason for _, _, bound in self.simplex.proof_bounds()}

    def maximize(self, terms: Terms) -> Q:
        """From a checked plan, move to the best one and give its value. Raises Unbounded."""
        goal, factor = self.space.column(terms)
        if goal not in self.values:
            self.simplex.include(goal)
        start, endless = self.values.copy(), False
        choices = [self.space.unknowns[column].high is not None for column in terms]
        if len(choices) <= _MANY_CHOICES or not all(choices):
            try:
                self.simplex.maximize(goal, 1 if factor > 0 else -1)
            except Unbounded:
                if not self.open_rules:
                    self.simplex.restore(start)
                    raise
                endless = True
            if not endless and self.is_plan():
                return total(terms, self.values)
        self.simplex.restore(start)
        self._adopt(self._search(terms, self._polished(goal, factor), endless=endless))
        return total(terms, self.values)

    def hold_best(self, terms: Terms) -> None:
        """Maximise, and keep what was won. Raises Unbounded."""
        best = self.maximize(terms)
        self.require(self.space.at_least(terms, best))
        self.simplex.check()

    def earliest(self, switches: list[int]) -> None:
        """From a checked plan, move to the one that turns on the earliest of these switches."""
        self._adopt(self._search({}, None, order=switches))

    def is_plan(self) -> bool:
        values, grains = self.values, self.space.grains
        return all(not values[column] % grains[column] for column in self.simplex.whole) and all(
            self.space.holds(formula, values) for formula in self.open_rules
        )

    def _adopt(self, plan: dict[int, Q] | None) -> bool:
        if plan is not None:
            self.simplex.restore(plan)
        return plan is not None

    def _polished(self, goal: int, factor: Q) -> dict[int, Q]:
        """The best plan with the same discrete part as the present one."""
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

    def _search(
        self,
        terms: Terms,
        best: dict[int, Q] | None,
        *,
        endless: bool = False,
        order: list[int] | None = None,
    ) -> dict[int, Q] | None:
        """A plan that beats `best`, the best such if there are `terms`. Failing that, `best`."""
        if self.clock.search_left() <= 0:
            return self._unproved(best)
        outline = Outline(self.simplex, self.open_rules)
        if outline.empty:
            return best
        exact = outline.aim(terms)
        if order:
            outline.prefer(order)
        if best is not None:
            outline.beat(terms, total(terms, best))
        while True:
            status = outline.propose(self.clock.search_left())
            if status in ("none", "unknown"):
                return best if status == "none" else self._unproved(best)
            with self.trial():
                plan = self._confirm(outline, terms, best, endless)
            if plan is not None:
                best = plan
                if not terms or (exact and status == "best"):
                    return best
                outline.beat(terms, total(terms, best))

    def _unproved(self, best: dict[int, Q] | None) -> dict[int, Q] | None:
        self.clock.cut_short = True
        if not self.settle:
            raise OutOfTime
        return best

    def _confirm(
        self, outline: Outline, terms: Terms, best: dict[int, Q] | None, endless: bool
    ) -> dict[int, Q] | None:
        """The proposal as a plan, if it is one and beats `best`. The outline learns from it either way."""
        simplex = self.simplex
        branches = outline.chosen_branches()
        for atom, _ in branches:
            if atom.column not in simplex.values:
                simplex.include(atom.column)
        always = simplex.lows.copy(), simplex.highs.copy()
        for atom, branch in branches:
            self.require(atom, branch)
        goal, factor = self.space.column(terms)
        sign = 1 if factor > 0 else -1
        unpinned = simplex.mark()
        for column in simplex.whole:
            self.pin(column, outline.chosen_value(column))
        if not simplex.check():
            self._learn(outline, simplex.proof_bounds(), always, None)
            return None
        if not terms:
            return self.values.copy()
        simplex.maximize(goal, sign)
        plan, value = self.values.copy(), total(terms, self.values)
        record = value if best is None else max(value, total(terms, best))
        self._learn(outline, simplex.limiting(goal, sign), always, record / abs(factor))
        if endless:  # With these branches, whole numbers cannot limit what fractions do not.
            simplex.back_to(unpinned)
            simplex.check()
            simplex.maximize(goal, sign)
        return plan if best is None or value > total(terms, best) else None

    def _learn(
        self,
        outline: Outline,
        proof: list[tuple[int, Q, Bound]],
        always: tuple[dict[int, Bound], dict[int, Bound]],
        to_beat: Q | None,
    ) -> None:
        """Turn the simplex's proof into a row over the stepped unknowns (a Benders cut)."""
        terms: Terms = {}
        bound, excess = to_beat or ZERO, to_beat or ZERO
        conditional = []
        for column, weight, limit in proof:
            excess += weight * limit.value
            if column in self.space.unknowns and column in self.space.grains:
                terms[column] = terms.get(column, ZERO) - weight
                continue
            bound += weight * limit.value
            if isinstance(limit.reason, Branch):
                fallback = always[weight < 0].get(column)
                loss = None if fallback is None else weight * (limit.value - fallback.value)
                conditional.append((limit.reason.index, loss))
        branches = []
        for index, loss in conditional:
            if loss is not None and loss < excess:  # The proof stands without this branch.
                excess -= loss
                bound -= loss
            else:
                branches.append(index)
        terms = {column: rate for column, rate in terms.items() if rate}
        outline.exclude(terms, bound, branches, strict=to_beat is not None)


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
