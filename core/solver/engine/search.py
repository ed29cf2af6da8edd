"""CP-SAT proposes the discrete part of a plan, and the simplex fills in the amounts.

A proposal that fails comes back as a row which rules out every proposal that would fail for the same
reason (a Benders cut). So the answer is exact, however coarsely CP-SAT sees the amounts.
"""

from collections.abc import Iterator, Sequence

from core.solver.engine.grid_model import Branch, GridModel
from core.solver.engine.simplex import Bound, Simplex
from core.solver.model.linear import ZERO, Formula, Q, Terms, total

Plan = dict[int, Q]
_GAINS_BEFORE_ZOOM = 3


class Search:
    """One question, over the simplex's bounds and these `or` rules. It leaves the simplex as it was."""

    def __init__(self, simplex: Simplex, open_rules: Sequence[Formula]) -> None:
        self.simplex, self.open_rules = simplex, open_rules
        self.cut_short = simplex.clock.search_left() <= 0
        self._proved = False
        self._always: tuple[dict[int, Bound], dict[int, Bound]] = ({}, {})

    def find(self, order: list[int]) -> Plan | None:
        """Any plan or, with an `order` of columns, the one in which the earliest are highest."""
        if self.cut_short:
            return None
        model = GridModel(self.simplex, self.open_rules)
        if order and not model.empty:
            model.prefer(order)
        for _ in self._proposals(model):
            with self.simplex.trial():
                self._take_branches(model)
                if self._fill_in(model):
                    return self.simplex.values.copy()
        return None

    def improve(self, terms: Terms, best: Plan, most: Q | None, *, endless: bool) -> Plan:
        """The plan in which `terms` come to most. With `endless` there may be none: raises Unbounded."""
        goal, factor = self.simplex.space.column(terms)
        finished = False
        while not finished and not self.cut_short:
            with self.simplex.trial():
                self.simplex.tighten(goal, 1 if factor > 0 else -1, total(terms, best) / abs(factor), "")
                best, most, finished = self._climb(terms, best, most, endless)
        return best

    def _climb(self, terms: Terms, best: Plan, most: Q | None, endless: bool) -> tuple[Plan, Q | None, bool]:
        """Not finished when the gap to `most` has closed a few times, and deserves a finer grid."""
        simplex, record = self.simplex, total(terms, best)
        goal, factor = simplex.space.column(terms)
        sign = 1 if factor > 0 else -1
        model = GridModel(simplex, self.open_rules)
        if model.empty:
            return best, most, True
        exact, gains = model.aim(terms, record, most), 0
        model.beat(terms, record)
        for _ in self._proposals(model):
            with simplex.trial():
                self._take_branches(model)
                unpinned = simplex.mark()
                if not self._fill_in(model):
                    continue
                simplex.maximize(goal, sign)
                if (value := total(terms, simplex.values)) > record:
                    best, record, gains = simplex.values.copy(), value, gains + 1
                    model.beat(terms, record)
                proof = [(at, weight * abs(factor), end) for at, weight, end in simplex.limiting(goal, sign)]
                self._learn(model, proof, record)
                if endless:  # With these branches, whole numbers cannot limit what fractions do not.
                    simplex.back_to(unpinned)
                    simplex.check()
                    simplex.maximize(goal, sign)
            if record == most or (exact and self._proved):
                break
            if not exact and self._proved and gains >= _GAINS_BEFORE_ZOOM:
                return best, model.ceiling() if most is None else min(most, model.ceiling()), False
        return best, most, True

    def _proposals(self, model: GridModel) -> Iterator[None]:
        while (status := model.propose(self.simplex.clock.search_left())) in ("best", "some"):
            self._proved = status == "best"
            yield
        self.cut_short = status == "unknown"

    def _take_branches(self, model: GridModel) -> None:
        simplex, branches = self.simplex, model.chosen_branches()
        self._always = simplex.lows.copy(), simplex.highs.copy()
        for atom, branch in branches:
            simplex.require(atom, branch)

    def _fill_in(self, model: GridModel) -> bool:
        for column in self.simplex.whole:
            self.simplex.pin(column, model.chosen_value(column))
        if self.simplex.check():
            return True
        self._learn(model, self.simplex.proof_bounds(), None)
        return False

    def _learn(self, model: GridModel, proof: list[tuple[int, Q, Bound]], to_beat: Q | None) -> None:
        """Restate the simplex's proof with the stepped unknowns left free."""
        space = self.simplex.space
        terms: Terms = {}
        bound, excess = ZERO, to_beat or ZERO
        conditional = []
        for column, weight, limit in proof:
            excess += weight * limit.value
            if column in space.unknowns and column in space.grains:
                terms[column] = terms.get(column, ZERO) - weight
                continue
            bound += weight * limit.value
            if isinstance(limit.reason, Branch):
                fallback = self._always[weight < 0].get(column)
                loss = None if fallback is None else weight * (limit.value - fallback.value)
                conditional.append((limit.reason.number, loss))
        terms = {column: rate for column, rate in terms.items() if rate}
        if to_beat is not None:
            model.caps_goal(terms, bound, [index for index, _ in conditional])
            bound += to_beat
        branches = []
        for index, loss in conditional:
            if loss is not None and loss < excess:  # The proof stands without this branch.
                excess -= loss
                bound -= loss
            else:
                branches.append(index)
        model.exclude(terms, bound, branches, strict=to_beat is not None)
