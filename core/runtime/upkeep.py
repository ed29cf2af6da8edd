"""Starting and stopping a worker, and its upkeep: show that it lives, relieve the dead, and tidy up."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from core.runtime import metrics
from core.runtime.intake import Enqueue, release
from core.runtime.queue import TurnQueue
from core.runtime.turn import Decide, TurnSteps
from core.runtime.worker import Worker
from core.store import erasure, messages, workers
from core.store.database import DatabaseError
from core.store.tables import now

log = logging.getLogger(__name__)
_TIDY_SECONDS = 3600.0
_STUCK = timedelta(minutes=15)
_SILENT_SECONDS = 15.0
_FAILING_SECONDS = 3.0
"""Longer than a write waits between its tries."""
_STRAY_LIFE = timedelta(days=2)
"""Longer than any platform goes on redelivering an event."""

Tick = Callable[[Enqueue, Callable[[str], None]], Coroutine[Any, Any, None]]
"""What the scheduler has one worker do every few seconds. It can queue turns, and wake their platform."""


@asynccontextmanager
async def running(worker: Worker, decide: Decide, tick: Tick) -> AsyncIterator[TurnQueue]:
    """Take the turns of the worker's platforms. Raises DatabaseError."""
    async with AsyncExitStack() as stack:
        with worker.database.explained():
            name = stack.enter_context(workers.worker_name(worker.database))
            queue = TurnQueue(worker.database, list(worker.platforms), worker.turn_gate)
            upkeep = Upkeep(worker, queue, name)
            await worker.database.write_once(partial(workers.beat, worker=name))
            stack.push_async_callback(upkeep.sign_off)
            stack.push_async_callback(queue.stop)
            await queue.start(
                name,
                partial(TurnSteps, worker, decide, queue.enqueue),
                partial(tick, queue.enqueue, queue.wake),
            )
        worker.health.require(worker.database.answers, "the database does not answer")
        worker.health.require(upkeep.can_write, "the database cannot be written")
        worker.health.require(upkeep.turns_move, f"a turn has not ended in {_STUCK.seconds // 60} minutes")
        stack.push_async_callback(_cancel, asyncio.create_task(upkeep.run()))
        stack.push_async_callback(queue.drain, worker.settings.drain_seconds)
        yield queue


class Heartbeats:
    """Judges silence by this process's own clock, so that machines need not agree on the time."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._last_look = 0.0
        self._seen: dict[str, tuple[datetime, float]] = {}

    def silent(self, beats: dict[str, datetime], clock: float) -> set[str]:
        if clock - self._last_look > self._patience / 2:
            # This process was itself asleep or cut off, and the others may have been too.
            self._seen = {}
        self._last_look = clock
        unchanged = {name: seen for name, seen in self._seen.items() if beats.get(name) == seen[0]}
        self._seen = {name: unchanged.get(name, (beat, clock)) for name, beat in beats.items()}
        return {name for name, (_, since) in self._seen.items() if clock - since >= self._patience}


class Upkeep:
    def __init__(self, worker: Worker, queue: TurnQueue, name: str) -> None:
        self._database = worker.database
        self._settings = worker.settings
        self._expire = partial(erasure.expire, unlist=worker.unlist)
        self._queue = queue
        self._name = name
        self._last_beat = time.monotonic()
        self._heartbeats = Heartbeats(worker.settings.takeover_seconds)

    async def run(self) -> None:
        pulse = min(2.0, self._settings.takeover_seconds / 6)
        async with asyncio.TaskGroup() as jobs:
            jobs.create_task(_every(pulse, self.beat))
            jobs.create_task(_every(pulse, self._relieve))
            jobs.create_task(_every(pulse, self._revive))
            jobs.create_task(_every(5 * pulse, self._release))
            jobs.create_task(_every(_TIDY_SECONDS, self._tidy))

    async def beat(self) -> None:
        await self._database.write(workers.beat, self._name)
        self._last_beat = time.monotonic()

    async def can_write(self) -> bool:
        """A heartbeat can fit on a disk where a message does not."""
        clock = time.monotonic()
        return (
            clock - self._last_beat < _SILENT_SECONDS and clock - self._database.failed_at > _FAILING_SECONDS
        )

    async def turns_move(self) -> bool:
        return not await self._queue.has_turns_from(now() - _STUCK)

    async def sign_off(self) -> None:
        """Tell the others that they need not wait before they take what this worker leaves."""
        if await self._database.answers(1.0):
            with suppress(DatabaseError), self._database.explained():
                await self._database.write_once(partial(workers.sign_off, worker=self._name))

    async def _revive(self) -> None:
        if turns := await self._queue.revive(self._name):
            log.warning("Queued dropped turns again", extra={"turns": turns})

    async def _release(self) -> None:
        if await self._database.read(messages.held):
            await self._database.write(release, self._queue.enqueue)

    async def _relieve(self) -> None:
        # A worker beats before it takes a turn, so in this order a newcomer never looks absent.
        busy = await self._queue.busy_workers()
        beats = await self._database.read(workers.last_beats)
        silent = self._heartbeats.silent(beats, time.monotonic())
        if gone := sorted(name for name in busy - {self._name} if name in silent or name not in beats):
            turns = await self._queue.take_over(gone)
            metrics.TAKEOVERS.inc(turns)
            log.warning("Took over turns", extra={"workers": gone, "turns": turns})

    async def _tidy(self) -> None:
        retention = self._settings.retention
        await self._database.write(erasure.sweep, now() - min(_STRAY_LIFE, retention or _STRAY_LIFE))
        await self._database.write(workers.forget_silent, now() - _STRAY_LIFE)
        await self._queue.prune()
        while await self._database.write(erasure.clear_uninstalled, now() - self._settings.uninstalled):
            await self._database.scrub()
        while retention and (count := await self._database.write(self._expire, now() - retention)):
            await self._database.scrub()
            log.info("Deleted old conversations", extra={"conversations": count})


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception:
            metrics.ERRORS.labels("upkeep").inc()
            log.warning("Upkeep failed, and will be tried again", exc_info=True)
        await asyncio.sleep(seconds)
