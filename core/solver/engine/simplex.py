"""A sparse simplex in exact fractions, whose bounds can be tightened and taken back.

It follows Dutertre and de Moura (2006): every column has optional bounds, the tableau only states
how columns relate, and a row that cannot be repaired is the proof of a conflict.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from core.solver.engine.clock import Clock
from core.solver.engine.floating import propose_basis
from core.solver.engine.tableau import Tableau
from core.solver.model.linear import ONE, ZERO, Atom, Q, Space, Terms, round_up

_SHORT_ROW = 12
"""Pivoting on a longer row fills in the tableau, so first its columns are moved without one."""
_LONG_WALK = 10_000
"""After this much work on one question, and as much as a new tableau would take, GLOP is asked the way."""


class Bound(NamedTuple):
    value: Q
    reason: Hashable
    """Null for a bound that is part of what the unknown is."""


class Mark(NamedTuple):
    trail: int
    values: dict[int, Q]
    unsure: set[int]


class Unbounded(Exception):
    def __init__(self, rising: list[int]) -> None:
        self.rising = rising
        """Columns that can grow without end."""


class Simplex(Tableau):
    def __init__(self, space: Space, clock: Clock) -> None:
        super().__init__(space, clock)
        self.lows: dict[int, Bound] = {}
        self.highs: dict[int, Bound] = {}
        self.whole: list[int] = []
        self.proof: tuple[int, int] = (0, 0)
        """After a failed check: the column that cannot reach its bound, and which way it had to go."""
        self._unsure: set[int] = set()
        self._trail: list[tuple[dict[int, Bound], int, Bound | None]] = []

    def _joined(self, unknown: int) -> None:
        kind = self.space.unknowns[unknown]
        if kind.low is not None:
            self.lows[unknown] = Bound(kind.low, None)
        if kind.high is not None:
            self.highs[unknown] = Bound(kind.high, None)
        if kind.step:
            self.whole.append(unknown)

    def tighten(self, column: int, sign: int, bound: Q, reason: Hashable) -> None:
        """`sign * column >= bound` from now on."""
        if column not in self.values:
            self._add(column)
        side, value = (self.lows, bound) if sign > 0 else (self.highs, -bound)
        old = side.get(column)
        if old is None or (value > old[0] if sign > 0 else value < old[0]):
            self._trail.append((side, column, old))
            side[column] = Bound(value, reason)
            if value > self.values[column] if sign > 0 else value < self.values[column]:
                self._unsure.add(column)

    def require(self, atom: Atom, reason: Hashable) -> None:
        grain = self.space.grains.get(atom.column)
        bound = atom.bound if grain is None else round_up(atom.bound, grain)
        self.tighten(atom.column, atom.sign, bound, reason)

    def pin(self, column: int, value: Q) -> None:
        self.tighten(column, 1, value, "")
        self.tighten(column, -1, -value, "")

    def mark(self) -> Mark:
        return Mark(len(self._trail), self.values.copy(), self._unsure.copy())

    def back_to(self, mark: Mark) -> None:
        """A mark can be used once."""
        while len(self._trail) > mark.trail:
            side, column, old = self._trail.pop()
            if old is None:
                del side[column]
            else:
                side[column] = old
        self.restore(mark.values)
        self._unsure = mark.unsure

    @contextmanager
    def trial(self) -> Iterator[None]:
        mark = self.mark()
        try:
            yield
        finally:
            self.back_to(mark)

    @property
    def checked(self) -> bool:
        return not any(map(self._excess, self._unsure))

    def fixed(self, column: int) -> bool:
        low, high = self.lows.get(column), self.highs.get(column)
        return low is not None and high is not None and low[0] == high[0]

    def commit(self) -> None:
        """No bound will be taken back, so what they fix can leave the tableau. That unchains equalities."""
        rows = self.rows
        touched = sorted({column for _, column, _ in self._trail})
        self._trail.clear()
        idle = (
            {each for each in self.values if each in self.space.forms} - self.lows.keys() - self.highs.keys()
        )
        for form in sorted(idle - rows.keys()):
            if busy := self.users[form] - idle:
                self.pivot(leaving := max(busy, key=lambda each: (each in self.space.unknowns, each)), form)
                self._unsure.add(leaving)
        self.forget(idle & rows.keys())
        self._unsure &= self.values.keys()
        for column in sorted(filter(self.fixed, touched), key=rows.__contains__):
            if row := rows.get(column):
                entering = min(row, key=lambda each: (len(self.users[each]), self.fixed(each), each))
                self.pivot(column, entering)
                self._unsure.add(entering)
            if column not in rows:
                if excess := self._excess(column):
                    self.shift(column, excess)
                self.retire(column)

    def _guided(self, since: int, goal: Terms) -> bool:
        """Once a walk has been long, jump to the basis that GLOP proposes. True when it was asked."""
        walked = self.clock.work - since
        if walked < _LONG_WALK or walked < _LONG_WALK + sum(map(len, self.rows.values())):
            return False
        lows, highs = ({at: bound[0] for at, bound in side.items()} for side in (self.lows, self.highs))
        resting = propose_basis(self.space, self.values, lows, highs, goal, self.clock.left())
        if resting is not None and self.rebase(resting):
            self._unsure = set(self.rows)
        return True

    def shift(self, column: int, by: Q) -> None:
        values, rows = self.values, self.rows
        values[column] += by
        users = self.users[column]
        for basic in users:
            values[basic] += rows[basic][column] * by
        self._unsure |= users
        self.clock.work += len(users)

    def _excess(self, column: int) -> Q | None:
        """How far a column must move to be inside its bounds."""
        value = self.values[column]
        low, high = self.lows.get(column), self.highs.get(column)
        if low is not None and value < low[0]:
            return low[0] - value
        if high is not None and value > high[0]:
            return high[0] - value
        return None

    def check(self, *, guided: bool = False) -> bool:
        """Move to a point inside every bound, or leave `proof` that there is none."""
        rows, repairs, since = self.rows, dict[int, int](), self.clock.work
        patience = 50 + 4 * len(rows)
        while self._unsure:
            for column in sorted(self._unsure):
                low, high = self.lows.get(column), self.highs.get(column)
                if low is not None and high is not None and low[0] > high[0]:
                    self.proof = column, 0
                    return False
                if column not in rows and (excess := self._excess(column)):
                    self.shift(column, excess)
            broken = {column for column in self._unsure if column in rows and self._excess(column)}
            self._unsure = broken.copy()
            if not broken:
                break
            self.clock.tick()
            # Bland's rule, the lowest column first and always a pivot, cannot go round in circles.
            bland = patience < 0
            queue = [min(broken)] if bland else sorted(broken, key=lambda each: (len(rows[each]), each))
            short = len(rows[queue[0]]) <= _SHORT_ROW
            for column in queue:
                if column not in rows or not (excess := self._excess(column)):
                    continue
                if short and len(rows[column]) > _SHORT_ROW and column != queue[0]:
                    break
                patience -= 1
                repairs[column] = repairs.get(column, 0) + 1
                pivot = bland or repairs[column] > (1 if len(rows[column]) <= _SHORT_ROW else 3)
                if not self._repair(column, excess, bland=bland, pivot=pivot):
                    return False
                if not guided and (guided := self._guided(since, {})):
                    break
        return True

    def movable(self, row: Terms, up: bool) -> list[int]:
        """The columns of a row that have room to move it up, or down."""
        values, lows, highs = self.values, self.lows, self.highs
        found = []
        self.clock.work += len(row) // 2
        for column, rate in row.items():
            bound = highs.get(column) if (rate > 0) == up else lows.get(column)
            if bound is None or bound[0] != values[column]:
                found.append(column)
        return found

    def _repair(self, basic: int, excess: Q, *, bland: bool, pivot: bool) -> bool:
        row, up = self.rows[basic], excess > 0
        for column in self._unsure:
            if column in row and (outside := self._excess(column)):
                self.shift(column, outside)
                return True
        columns = self.movable(row, up)
        grains = self.space.grains if self.space.large and self.whole else {}
        if bland:
            columns.sort()
        else:  # Leave steps whole, spend less before spending more, and disturb few other rows.
            columns.sort(
                key=lambda each: (each in grains, (row[each] > 0) == up, len(self.users[each]), each)
            )
        for column in columns:
            by = excess / row[column]
            if column in grains and not pivot and not self.fixed(basic):
                by = round_up(abs(by), grains[column]) * (1 if by > 0 else -1)
            bound = self.highs.get(column) if by > 0 else self.lows.get(column)
            if not bland and bound is not None and abs(room := bound[0] - self.values[column]) < abs(by):
                self.shift(column, room)
                excess -= room * row[column]
                if excess and (excess > 0) == up:
                    continue
                return True
            self.shift(column, by)
            if bland or (pivot and len(self.users[column]) > 1):
                self.pivot(basic, column)
                self._unsure.add(column)
            return True
        self.proof = basic, 1 if up else -1
        return False

    def proof_bounds(self) -> list[tuple[int, Q, Bound]]:
        """Columns, weights and bounds. The weighted columns add up to zero, and their bounds to more."""
        column, sign = self.proof
        if not sign:
            return [(column, ONE, self.lows[column]), (column, -ONE, self.highs[column])]
        own = self.lows[column] if sign > 0 else self.highs[column]
        return [(column, Q(sign), own), *self.limiting(column, sign)]

    def limiting(self, column: int, sign: int) -> list[tuple[int, Q, Bound]]:
        """The bounds that stop `sign * column` from rising, weighted to cancel it."""
        found = []
        for each, rate in self.rows.get(column, {column: ONE}).items():
            weight = -rate if sign > 0 else rate
            found.append((each, weight, self.lows[each] if weight > 0 else self.highs[each]))
        if self.retired:  # What the retired columns add is a constant, which stands here as one bound.
            moving = sum(
                (weight * self.values[each] for each, weight, _ in found), sign * self.values[column]
            )
            found.append((self.space.nothing, ONE, Bound(-moving, None)))
        return found

    def maximize(self, goal: int, sign: int) -> None:
        """From a checked point, make `sign * goal` as large as it can be. Raises Unbounded."""
        self.include(goal)
        stalled, since, guided = 0, self.clock.work, False
        while True:
            row = self.rows.get(goal, {goal: ONE})
            columns = self.movable(row, sign > 0)
            if not columns:
                self._unsure.clear()
                return
            self.clock.tick()
            bland = stalled > 30
            for _, column in sorted((ZERO if bland else -abs(row[each]), each) for each in columns):
                up = (row[column] > 0) == (sign > 0)
                distance, blocker = self._room(column, up)
                stalled = 0 if distance else stalled + 1
                self.shift(column, distance if up else -distance)
                if blocker != column:
                    ahead = self.pivot_work(blocker, column)  # Along a chain, one can cost more than GLOP.
                    if not guided and (guided := self._guided(since - ahead, {goal: Q(sign)})):
                        self.check(guided=True)
                    else:
                        self.pivot(blocker, column)
                    break

    def recover(self, goal: int, sign: int, in_reach: Callable[[], bool]) -> bool:
        """After `maximize` and new bounds, the best point again, by the dual simplex.

        False when there is none, or as soon as the goal has fallen too far to be `in_reach`.
        """
        rows, grains = self.rows, self.space.grains
        for column in sorted(self._unsure):
            low, high = self.lows.get(column), self.highs.get(column)
            if low is not None and high is not None and low[0] > high[0]:
                return False
            if column not in rows and (excess := self._excess(column)):
                self.shift(column, excess)
        for _ in range(50 + len(rows)):
            if not in_reach():
                return False
            self._unsure = {column for column in self._unsure if self._excess(column)}
            if not self._unsure:
                break
            self.clock.tick()
            basic = min(self._unsure, key=lambda each: (len(rows[each]), each))
            row, excess, costs = rows[basic], self._excess(basic) or ZERO, rows.get(goal, {goal: ONE})
            ways = [
                (
                    abs(costs[each] / row[each]) if each in costs else ZERO,
                    each in grains,
                    len(self.users[each]),
                    each,
                )
                for each in self.movable(row, excess > 0)
            ]
            if not ways:
                return False
            *_, entering = min(ways)
            self.shift(entering, excess / row[entering])
            self.pivot(basic, entering)
            self._unsure.add(entering)
        if not self.check():
            return False
        self.maximize(goal, sign)
        return in_reach()

    def _room(self, column: int, up: bool) -> tuple[Q, int]:
        """How far a column can move, and which column's bound stops it."""
        rates = [(column, ONE), *((basic, self.rows[basic][column]) for basic in self.users[column])]
        stops = []
        for each, rate in rates:
            bound = self.highs.get(each) if (rate > 0) == up else self.lows.get(each)
            if bound is not None:
                stops.append((abs((bound[0] - self.values[each]) / rate), each != column, each))
        if not stops:
            self._unsure.clear()
            raise Unbounded(sorted(each for each, rate in rates if (rate > 0) == up))
        distance, _, blocker = min(stops)
        return distance, blocker
