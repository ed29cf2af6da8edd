"""CP-SAT proposes the discrete part of a plan, and the simplex fills in the amounts.

A proposal that fails comes back as a row which rules out every proposal that would fail for the same
reason (a Benders cut). So the answer is exact, however coarsely CP-SAT sees the amounts.
"""

from collections.abc import Iterator, Sequence

from core.solver.linear import ZERO, Formula, Q, Terms, total
from core.solver.outline import Branch, Outline
from core.solver.simplex import Bound, Simplex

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
        outline = Outline(self.simplex, self.open_rules)
        if order and not outline.empty:
            outline.prefer(order)
        for _ in self._proposals(outline):
            mark = self.simplex.mark()
            try:
                self._take_branches(outline)
                if self._fill_in(outline):
                    return self.simplex.values.copy()
            finally:
                self.simplex.back_to(mark)
        return None

    def improve(self, terms: Terms, best: Plan, most: Q | None, *, endless: bool) -> Plan:
        """The plan in which `terms` come to most. With `endless` there may be none: raises Unbounded."""
        goal, factor = self.simplex.space.column(terms)
        finished = False
        while not finished and not self.cut_short:
            mark = self.simplex.mark()
            try:
                self.simplex.tighten(goal, 1 if factor > 0 else -1, total(terms, best) / abs(factor), "")
                best, most, finished = self._climb(terms, best, most, endless)
            finally:
                self.simplex.back_to(mark)
        return best

    def _climb(self, terms: Terms, best: Plan, most: Q | None, endless: bool) -> tuple[Plan, Q | None, bool]:
        """Not finished when the gap to `most` has closed a few times, and deserves a finer grid."""
        simplex, record = self.simplex, total(terms, best)
        goal, factor = simplex.space.column(terms)
        sign = 1 if factor > 0 else -1
        outline = Outline(simplex, self.open_rules)
        if outline.empty:
            return best, most, True
        exact, gains = outline.aim(terms, record, most), 0
        outline.beat(terms, record)
        for _ in self._proposals(outline):
            mark = simplex.mark()
            try:
                self._take_branches(outline)
                unpinned = simplex.mark()
                if not self._fill_in(outline):
                    continue
                simplex.maximize(goal, sign)
                if (value := total(terms, simplex.values)) > record:
                    best, record, gains = simplex.values.copy(), value, gains + 1
                    outline.beat(terms, record)
                proof = [(at, weight * abs(factor), end) for at, weight, end in simplex.limiting(goal, sign)]
                self._learn(outline, proof, record)
                if endless:  # With these branches, whole numbers cannot limit what fractions do not.
                    simplex.back_to(unpinned)
                    simplex.check()
                    simplex.maximize(goal, sign)
            finally:
                simplex.back_to(mark)
            if record == most or (exact and self._proved):
                break
            if not exact and self._proved and gains >= _GAINS_BEFORE_ZOOM:
                return best, outline.ceiling() if most is None else min(most, outline.ceiling()), False
        return best, most, True

    def _proposals(self, outline: Outline) -> Iterator[None]:
        while (status := outline.propose(self.simplex.clock.search_left())) in ("best", "some"):
            self._proved = status == "best"
            yield
        self.cut_short = status == "unknown"

    def _take_branches(self, outline: Outline) -> None:
        simplex, branches = self.simplex, outline.chosen_branches()
        self._always = simplex.lows.copy(), simplex.highs.copy()
        for atom, branch in branches:
            simplex.require(atom, branch)

    def _fill_in(self, outline: Outline) -> bool:
        for column in self.simplex.whole:
            self.simplex.pin(column, outline.chosen_value(column))
        if self.simplex.check():
            return True
        self._learn(outline, self.simplex.proof_bounds(), None)
        return False

    def _learn(self, outline: Outline, proof: list[tuple[int, Q, Bound]], to_beat: Q | None) -> None:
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
            outline.caps_goal(terms, bound, [index for index, _ in conditional])
            bound += to_beat
        branches = []
        for index, loss in conditional:
            if loss is not None and loss < excess:  # The proof stands without this branch.
                excess -= loss
                bound -= loss
            else:
                branches.append(index)
        outline.exclude(terms, bound, branches, strict=to_beat is not None)
