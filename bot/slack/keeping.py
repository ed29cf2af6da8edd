"""Two small things that a long-lived connection keeps: recent values, and work that nobody waits for."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any, Generic, TypeVar

V = TypeVar("V")
log = logging.getLogger(__name__)


class Recent(Generic[V]):
    """A cache of the last few thousand values, each for an hour."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[V, float]] = {}

    def get(self, key: str) -> V | None:
        value, expiry = self._entries.get(key, (None, 0.0))
        return value if time.monotonic() < expiry else None

    def put(self, key: str, value: V) -> None:
        self._entries.pop(key, None)
        self._entries[key] = value, time.monotonic() + 3600
        if len(self._entries) > 4096:
            del self._entries[next(iter(self._entries))]


class Chores:
    """Tasks whose failure is only logged, and which get a moment to finish at shutdown."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def finish(self, seconds: float = 3.0) -> None:
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.warning("Background work for Slack failed.", exc_info=error)
