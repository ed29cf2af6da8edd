"""Linear rows in whole numbers, decided by Fourier-Motzkin elimination and branching."""

from collections import defaultdict
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import ceil, floor, gcd, lcm
from typing import NamedTuple

Point = dict[int, Fraction]


class Row(NamedTuple):
    """`sum(rate * unknown) + constant >= 0`."""

    rates: dict[int, int]
    constant: int


class Choice(NamedTuple):
    """At least one of the options holds in full."""

    options: list[list["Row | Choice"]]


class TooHard(Exception):
    pass


def whole_row(rates: dict[int, Fraction], constant: Fraction, *, strict: bool = False) -> Row:
    """The tightest row that says the same of whole numbers."""
    rates = {unknown: rate for unknown, rate in rates.items() if rate}
    factor = Fraction(
        lcm(*(rate.denominator for rate in rates.values())),
        gcd(*(rate.numerator for rate in rates.values())) or 1,
    )
    least = ceil(constant * factor) - 1 if strict else floor(constant * factor)
    return Row({unknown: int(rate * factor) for unknown, rate in rates.items()}, least)


class Eliminator:
    """`effort` bounds the work in all, counted in terms, so that the answer never depends on a clock."""

    def __init__(self, effort: int) -> None:
        self._effort = effort

    def solve(self, parts: list[Row | Choice]) -> Point | None:
        """Whole numbers that meet every part, or null if there are none. Raises TooHard."""
        pending = [parts]
        while pending:
            parts = pending.pop()
            point = self._relaxed([part for part in parts if isinstance(part, Row)])
            if point is None:
                continue
            if broken := next((part for part in parts if not self._holds(part, point)), None):
                assert isinstance(broken, Choice)
                others = [part for part in parts if part is not broken]
                pending += [others + option for option in broken.options]
            elif odd := next(((at, value) for at, value in point.items() if value.denominator > 1), None):
                unknown, value = odd
                pending += [
                    [*parts, Row({unknown: 1}, -ceil(value))],
                    [*parts, Row({unknown: -1}, floor(value))],
                ]
            else:
                return point
        return None

    def _spend(self, work: int) -> None:
        self._effort -= work + 1
        if self._effort < 0:
            raise TooHard

    def _holds(self, part: Row | Choice, point: Point) -> bool:
        if isinstance(part, Choice):
            return any(all(self._holds(each, point) for each in option) for option in part.options)
        self._spend(len(part.rates))
        return _value(part, point) >= 0

    def _relaxed(self, given: list[Row]) -> Point | None:
        """A point inside every row, whole where that is easy. Null proves that no whole one exists."""
        rows = dict(enumerate(given))
        users: dict[int, set[int]] = defaultdict(set)
        for number, row in rows.items():
            self._spend(len(row.rates))
            if not row.rates and row.constant < 0:
                return None
            for unknown in row.rates:
                users[unknown].add(number)
        queue = [(len(used), unknown) for unknown, used in users.items()]
        heapify(queue)
        count, removed = len(rows), []
        while queue:
            expected, unknown = heappop(queue)
            if len(users[unknown]) > expected:
                heappush(queue, (len(users[unknown]), unknown))
                continue
            bounds = []
            for number in sorted(users[unknown]):
                bounds.append(row := rows.pop(number))
                for each in row.rates:
                    users[each].discard(number)
            removed.append((unknown, bounds))
            for row in self._without(unknown, bounds):
                if not row.rates and row.constant < 0:
                    return None
                rows[count := count + 1] = row
                for each in row.rates:
                    users[each].add(count)
        point: Point = {}
        for unknown, bounds in reversed(removed):
            point[unknown] = _between(unknown, bounds, point)
        return point

    def _without(self, unknown: int, bounds: list[Row]) -> list[Row]:
        """What these rows say of the other unknowns."""
        tightest: dict[tuple[tuple[int, int], ...], int] = {}
        for low in (row for row in bounds if row.rates[unknown] > 0):
            for high in (row for row in bounds if row.rates[unknown] < 0):
                self._spend(len(low.rates) + len(high.rates))
                up, down = -high.rates[unknown], low.rates[unknown]
                rates = {each: up * rate for each, rate in low.rates.items()}
                for each, rate in high.rates.items():
                    rates[each] = rates.get(each, 0) + down * rate
                divisor = gcd(*rates.values()) or 1
                key = tuple(sorted((each, rate // divisor) for each, rate in rates.items() if rate))
                constant = (up * low.constant + down * high.constant) // divisor
                tightest[key] = min(constant, tightest.get(key, constant))
        return [Row(dict(key), constant) for key, constant in tightest.items()]


def _value(row: Row, point: Point) -> Fraction:
    return sum(
        (rate * point[each] for each, rate in row.rates.items() if each in point), Fraction(row.constant)
    )


def _between(unknown: int, bounds: list[Row], point: Point) -> Fraction:
    """A value that the rows allow beside the point so far: the whole one nearest to zero, if any."""
    edges = [(row.rates[unknown] > 0, -_value(row, point) / row.rates[unknown]) for row in bounds]
    lows, highs = [edge for is_low, edge in edges if is_low], [edge for is_low, edge in edges if not is_low]
    whole = min([max([0, *map(ceil, lows)]), *map(floor, highs)])
    return max([Fraction(whole), *lows])
