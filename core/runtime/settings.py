"""The operator's settings for where turns may run, and how."""

from dataclasses import dataclass
from datetime import timedelta


@dataclass(frozen=True)
class RuntimeSettings:
    workspaces: frozenset[str] = frozenset()
    """Empty allows all, here and in `channels`."""
    channels: frozenset[str] = frozenset()
    retention: timedelta | None = None
    uninstalled: timedelta = timedelta(days=14)
    """How long a workspace's data outlasts its removing Allot."""
    concurrent_turns: int = 100
    concurrent_solves: int = 2
    takeover_seconds: float = 30.0
    """How long a worker may be silent before its turns go to another."""
    posting_seconds: float = 3600.0
    """How long to go on trying to post one reply."""
    drain_seconds: float = 8.0
    """How long a shutdown waits for the turns that are under way."""
