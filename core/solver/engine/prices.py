"""What the best relaxed point says about every plan that comes near it."""

from typing import NamedTuple

from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ONE, Atom, Q


class Prices(NamedTuple):
    most: Q
    """No plan's goal is higher."""
    costs: list[tuple[int, Q, Q]]
    """Columns, their values at that point, and what the goal gains as each rises: its reduced cost."""

    @classmethod
    def at_best(cls, simplex: Simplex, goal: int, factor: Q) -> "Prices":
        """Straight after `factor * goal` was maximised."""
        values, row = simplex.values, simplex.rows.get(goal, {goal: ONE})
        return cls(factor * values[goal], [(at, values[at], factor * rate) for at, rate in row.items()])

    def confine(self, simplex: Simplex, least: Q) -> None:
        """Bound each column to where the goal can still come to `least`."""
        for column, value, rate in self.costs:
            if least == self.most or column in simplex.space.grains:
                sign = 1 if rate > 0 else -1
                simplex.require(Atom(column, sign, sign * value - (self.most - least) / abs(rate)), "")
