"""Why a rule cannot hold, and what would let it."""

from core.solver.engine import Clock


def afresh(clock: Clock) -> Clock:
    """What time is left, all of it open to searches."""
    fresh = Clock(clock.left(), 1.0)
    fresh.cut_short = clock.cut_short
    return fresh
