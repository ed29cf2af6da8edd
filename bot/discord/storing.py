"""Hands events to the Backend: in order within a thread, and through a database outage."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

import discord
import tenacity

T = TypeVar("T")

PAUSES = (0.2, 0.5, 1, 2, 3, *[5] * 10, *[15] * 16)
"""Seconds between attempts: about five minutes in all."""

log = logging.getLogger(__name__)


class ThreadLocks:
    """One first-come, first-served lock for each channel or thread that has work."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._busy = 0
        self._idle = asyncio.Event()
        self._idle.set()

    @asynccontextmanager
    async def hold(self, channel_id: int) -> AsyncIterator[None]:
        """Enter before a handler's first `await`: handlers start in the order of their events."""
        lock = self._locks.setdefault(channel_id, asyncio.Lock())
        with self.busy():
            async with lock:
                yield

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Work that a shutdown should wait for."""
        self._busy += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._busy -= 1
            if not self._busy:
                self._idle.set()

    async def drained(self) -> None:
        await self._idle.wait()


async def patiently(call: Callable[..., Awaitable[T]], *args: object) -> T:
    """Discord delivers an event once, so whatever stops it from being stored has to be waited out."""

    def warn(state: tenacity.RetryCallState) -> None:
        error = state.outcome and state.outcome.exception()
        log.warning("A Discord event is not stored yet (%s). Trying again.", type(error).__name__)

    final = (discord.NotFound, discord.Forbidden, ValueError)
    return await tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception_type(Exception) & tenacity.retry_if_not_exception_type(final),
        wait=tenacity.wait_chain(*map(tenacity.wait_fixed, PAUSES)),
        stop=tenacity.stop_after_attempt(len(PAUSES) + 1),
        before_sleep=warn,
        reraise=True,
    )(call, *args)
