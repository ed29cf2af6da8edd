"""The time limit of one solve."""

from time import monotonic

_SEARCH_SHARE = 0.8
"""Searching stops early, which leaves time to share out, round and check the best plan found."""


class OutOfTime(Exception):
    pass


class Clock:
    def __init__(self, seconds: float, search_share: float = _SEARCH_SHARE) -> None:
        now = monotonic()
        self.end = now + seconds
        self.search_end = now + seconds * search_share
        self.cut_short = False
        """A search ended without proof, so what followed from it is only the best found."""
        self.work = 0
        """Effort so far, in entries of a tableau. What is chosen by it is the same on every machine."""

    def left(self) -> float:
        return self.end - monotonic()

    def search_left(self) -> float:
        return self.search_end - monotonic()

    def tick(self) -> None:
        if monotonic() > self.end:
            self.cut_short = True
            raise OutOfTime
