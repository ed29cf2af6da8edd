"""The operator's settings for where turns may run, and how."""

from dataclasses import dataclass
from datetime import timedelta

from core.incoming import Address

LOCAL_PLATFORMS = ("web", "terminal")
"""They have no Sender: they read their replies from the store."""


@dataclass(frozen=True)
class RuntimeSettings:
    workspaces: frozenset[str] = frozenset()
    """Empty allows all, here and in `channels`."""
    channels: frozenset[str] = frozenset()
    retention: timedelta | None = None
    concurrent_turns: int = 100
    concurrent_solves: int = 2
    takeover_seconds: float = 30.0
    """How long a worker may be silent before its turns go to another."""
    posting_seconds: float = 3600.0
    """How long to go on trying to post one reply."""
    drain_seconds: float = 8.0
    """How long a shutdown waits for the turns that are under way."""

    def allows_workspace(self, platform: str, workspace: str) -> bool:
        return platform in LOCAL_PLATFORMS or not self.workspaces or workspace in self.workspaces

    def allows(self, address: Address) -> bool:
        listed = address.platform in LOCAL_PLATFORMS or not self.channels or address.channel in self.channels
        return listed and self.allows_workspace(address.platform, address.workspace)
