"""Raise many rules to the same level at once, and stop each where it can go no further.

This is a parametric simplex. Every column moves at a constant speed between events, and an event
touches only its own rows, so 2,000 lines that stop at 2,000 different caps take one pass.
"""

from dataclasses import dataclass
from heapq import heappop, heappush

from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ZERO, Atom, Q, Terms

_PATIENCE = 5_000


@dataclass(slots=True)
class _Wall:
    """`sign * column >= bound + speed * level`."""

    sign: int
    bound: Q
    speed: Q
    item: int


def sweep(simplex: Simplex, items: list[list[Atom]], start: Q, top: Q | None) -> list[Q | None]:
    """Each item's level, null where nothing stops it. The simplex must meet them all at `start`.

    It is left at a point that meets each item at its level. No bound is added.
    """
    return _Sweep(simplex, items, start).run(top)


class _Sweep:
    def __init__(self, simplex: Simplex, items: list[list[Atom]], start: Q) -> None:
        self.simplex, self.now = simplex, start
        self.origins = simplex.values.copy()
        """A column's value is its origin plus its speed times the level."""
        self.speeds: dict[int, Q] = {}
        self.walls: dict[int, list[_Wall]] = {}
        self.moving: dict[int, list[tuple[int, _Wall]]] = {}
        self.levels: list[Q | None] = [None] * len(items)
        self.events: list[tuple[Q, bool, int, int]] = []
        self.latest: dict[int, tuple[int, _Wall]] = {}
        self.stale: set[int] = set()
        self.serial = self.stalled = 0
        for item, atoms in enumerate(items):
            self.moving[item] = []
            for atom in atoms:
                wall = _Wall(atom.sign, atom.bound, atom.scale or ZERO, item)
                self._walls(atom.column).append(wall)
                self.moving[item].append((atom.column, wall))
                self.stale.add(atom.column)

    def _walls(self, column: int) -> list[_Wall]:
        walls = self.walls.get(column)
        if walls is None:
            walls = self.walls[column] = []
            if low := self.simplex.lows.get(column):
                walls.append(_Wall(1, low.value, ZERO, -1))
            if high := self.simplex.highs.get(column):
                walls.append(_Wall(-1, -high.value, ZERO, -1))
        return walls

    def run(self, top: Q | None) -> list[Q | None]:
        while self.moving:
            for column in self.stale:
                self._schedule(column)
            self.stale.clear()
            if not self.events:
                break
            when, _, column, serial = heappop(self.events)
            latest = self.latest.get(column)
            if latest is None or latest[0] != serial:
                continue
            if top is not None and when >= top:
                break
            self.simplex.clock.tick()
            self.stalled = self.stalled + 1 if when == self.now else 0
            self.now = when
            self._meet(column, latest[1])
        if top is not None and self.moving:
            self.now = top
            for item in self.moving:
                self.levels[item] = top
        for column, speed in self.speeds.items():
            self.origins[column] += speed * self.now
        self.simplex.restore(self.origins)
        return self.levels

    def _schedule(self, column: int) -> None:
        speed, origin = self.speeds.get(column, ZERO), self.origins[column]
        first: tuple[Q, _Wall] | None = None
        for wall in self._walls(column):
            closing = wall.speed - speed if wall.sign > 0 else wall.speed + speed
            if closing > 0:
                when = ((origin if wall.sign > 0 else -origin) - wall.bound) / closing
                if first is None or when < first[0] or (when == first[0] and wall.speed > first[1].speed):
                    first = when, wall
        if first is None:
            self.latest.pop(column, None)
        else:
            self.serial += 1
            self.latest[column] = self.serial, first[1]
            # Among events at one level, this order is Bland's rule.
            heappush(self.events, (first[0], column in self.simplex.rows, column, self.serial))

    def _touching(self, column: int, sign: int) -> _Wall | None:
        """The fastest wall on one side that the column is against now."""
        value = self.origins[column]
        if speed := self.speeds.get(column):
            value += speed * self.now
        if sign < 0:
            value = -value
        found = None
        for wall in self._walls(column):
            if (
                wall.sign == sign
                and value == (wall.bound + wall.speed * self.now if wall.speed else wall.bound)
                and (found is None or wall.speed > found.speed)
            ):
                found = wall
        return found

    def _meet(self, column: int, wall: _Wall) -> None:
        self.stale.add(column)
        behind = self._touching(column, -wall.sign)
        if behind and (behind.speed or wall.speed):
            self._stop([wall, behind])
            return
        row = self.simplex.rows.get(column)
        if row is not None:
            blockers = {column: wall}
            for other in self._by_preference(row):
                side = -1 if (row[other] > 0) == (wall.sign > 0) else 1
                blocker = self._touching(other, side)
                if blocker is None or side * self.speeds.get(other, ZERO) > blocker.speed:
                    self.simplex.pivot(column, other)
                    self.stale.add(other)
                    break
                blockers[other] = blocker
            else:
                self._stop(list(blockers.values()))
                for other, blocker in blockers.items():  # They can never move again, so need no second proof.
                    self._walls(other).append(_Wall(-blocker.sign, -blocker.bound, ZERO, -1))
                return
        self._steer(column, wall.sign * wall.speed)

    def _by_preference(self, row: Terms) -> list[int]:
        """The column that fills in least first, but Bland's order where the level has stalled."""
        if not self.simplex.space.large or self.stalled > _PATIENCE:
            return sorted(row)
        users = self.simplex.users
        return sorted(row, key=lambda each: (len(users[each]), -each))

    def _steer(self, column: int, speed: Q) -> None:
        speeds, origins, rows = self.speeds, self.origins, self.simplex.rows
        change = speed - speeds.get(column, ZERO)
        if not change:
            return
        lag = change * self.now
        speeds[column] = speed
        origins[column] -= lag
        users = self.simplex.users[column]
        for basic in users:
            rate = rows[basic][column]
            speeds[basic] = speeds.get(basic, ZERO) + rate * change
            origins[basic] -= rate * lag
        self.stale |= users

    def _stop(self, walls: list[_Wall]) -> None:
        """These walls together leave no room, so none of their items can rise without another falling."""
        for item in {wall.item for wall in walls if wall.speed}:
            self.levels[item] = self.now
            for column, wall in self.moving.pop(item):
                wall.bound += wall.speed * self.now
                wall.speed = ZERO
                self.stale.add(column)
                if column not in self.simplex.rows:
                    self._steer(column, ZERO)
