"""What the intake and the turns of one process share."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from weakref import WeakValueDictionary

from core.incoming import Address, Incoming
from core.runtime.gates import FairGate, IntakeFirst
from core.runtime.health import Health
from core.runtime.ports import Platform
from core.runtime.settings import RuntimeSettings
from core.store.database import Connection, Database
from core.store.erasure import Unlist


class Worker:
    def __init__(
        self,
        database: Database,
        platforms: Sequence[Platform],
        settings: RuntimeSettings,
        tidy: Callable[[Incoming], Awaitable[Incoming]],
        language_at: Callable[[Connection, Address], str],
        unlist: Unlist,
    ) -> None:
        """`tidy` gives a message the form in which it is stored."""
        self.database = database
        self.platforms = {platform.name: platform for platform in platforms}
        self.settings = settings
        self.tidy = tidy
        self.language_at = language_at
        self.unlist = unlist
        self.turn_gate = FairGate(settings.concurrent_turns)
        self.health = Health()
        self.intake_first = IntakeFirst()
        self.endings: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()
        """By message id, for whoever waits for a turn to end."""

    def allows(self, platform: str, workspace: str, channel: str | None = None) -> bool:
        if platform in self.platforms and not self.platforms[platform].allow_listed:
            return True
        workspaces, channels = self.settings.workspaces, self.settings.channels
        in_channel = channel is None or not channels or channel in channels
        return in_channel and (not workspaces or workspace in workspaces)

    def keeps_replies(self, platform: str) -> bool:
        """Whether this platform's adapter reads its replies from the store."""
        return platform in self.platforms and self.platforms[platform].sender is None
