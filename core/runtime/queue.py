"""The durable queues: one for each platform, in order within a thread. All use of DBOS is here.

DBOS is given message ids and nothing else, so its tables never hold anything that a person wrote.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, PortableWorkflowError

from core.runtime import metrics
from core.runtime.gates import FairGate
from core.runtime.tracing import TURN
from core.runtime.turn import TurnSteps
from core.store.database import Connection, Database, is_passing

_APPLICATION = "allot"
_VERSION = "1"
"""Pinned, or an upgrade would strand pending turns. Changing the workflow's steps needs `DBOS.patch`."""
_POLL_SECONDS = 0.25
_DELAY_PER_TURN = 0.005
_MOST_HELD = 2_000
"""Far more than can run, because DBOS picks threads at random and the fair gate should do the choosing."""
_PRUNE_BATCH = 500
_TICKS = "*/10 * * * * *"
"""Every ten seconds. What is due is in the store, so a tick that is missed or repeated changes nothing."""

Step = Callable[[], Coroutine[Any, Any, None]]


class TurnQueue:
    """DBOS is a singleton, so a process has one of these at a time."""

    def __init__(self, database: Database, platforms: Sequence[str], gate: FairGate) -> None:
        self._database = database
        self._platforms = platforms
        self._gate = gate
        self._held: dict[asyncio.Task[Any], str] = {}
        """The workflows that are running here, with their ids."""
        self._one_run: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._unheld: set[str] = set()
        self._waking: set[str] = set()
        self._running = False
        self._client = DBOSClient(
            system_database_engine=database.queue_engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=_APPLICATION,
            lazy=True,
        )

    def enqueue(self, db: Connection, platform: str, thread: str, message_id: int) -> None:
        """In the transaction that stores the message, so that there is never one without the other."""
        options: EnqueueOptions = {
            "workflow_name": "turn",
            "workflow_id": _workflow(message_id),
            "app_version": _VERSION,
            "queue_name": _queue(platform),
            "queue_partition_key": thread,
            "priority": message_id,  # Timestamps can tie; ids cannot.
        }
        self._client.enqueue_in_transaction(db, options, platform, message_id)

    def wake(self, platform: str) -> None:
        """Look at a queue before its next poll: at once when idle, and later the busier this process is.

        A look costs as much for one turn as for many, and the delay gives other processes their chance.
        """
        delay = len(self._held) * _DELAY_PER_TURN
        if platform in self._platforms and platform not in self._waking and delay < _POLL_SECONDS:
            self._waking.add(platform)
            asyncio.get_running_loop().call_later(delay, self._wake_now, platform)

    async def start(self, worker: str, turn_for: Callable[[int], TurnSteps], tick: Step) -> None:
        await asyncio.to_thread(self._prepare)
        DBOS(
            config={
                "name": _APPLICATION,
                "application_version": _VERSION,
                "executor_id": worker,
                "system_database_url": _url(self._database),
                "system_database_engine": self._database.queue_engine,
                "serializer": DBOSPortableJSONSerializer(),
                "run_migrations": False,
                "max_executor_threads": 32,
                # No workflow waits for a notification, but a shutdown waits for their listener.
                "use_listen_notify": False,
                "notification_listener_polling_interval_sec": 0.05,
                "log_level": "WARNING",
            }
        )
        _log_like_the_rest()
        self._register(turn_for, tick)
        DBOS.listen_queues([_queue(platform) for platform in self._platforms])
        self._running = True
        DBOS.launch()  # On the loop, so that turns run on it too.

    async def drain(self, seconds: float) -> None:
        """Begin no more turns, and wait for those that are under way."""
        self._gate.close()
        deadline = time.monotonic() + seconds
        while len(self._held) > self._gate.waiting and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def stop(self) -> None:
        """Unfinished turns stay pending, for the next worker."""
        self._running = False
        for task in self._held:
            task.cancel()
        await asyncio.gather(*self._held, return_exceptions=True)
        # DBOS made its own threads the loop's default, and is about to end them.
        loop, threads = asyncio.get_running_loop(), ThreadPoolExecutor()
        await loop.run_in_executor(threads, lambda: DBOS.destroy(destroy_registry=True))
        loop.set_default_executor(threads)

    async def busy_workers(self) -> set[str]:
        pending = await DBOS.list_workflows_async(status="PENDING", load_input=False, load_output=False)
        return {workflow.executor_id for workflow in pending if workflow.executor_id}

    async def take_over(self, workers: list[str]) -> int:
        """Put these workers' turns back on their queues. A worker that wakes stops at its next step."""
        recovered = await DBOS.recover_workflows_async(workers)
        for platform in self._platforms:
            self.wake(platform)
        return len(recovered)

    async def revive(self, worker: str) -> int:
        """Queue again this worker's turns that have not been running at two looks in a row.

        DBOS leaves a turn pending, and its thread blocked, when SQLite fails one of its own writes.
        """
        pending = await DBOS.list_workflows_async(
            status="PENDING", executor_id=worker, load_input=False, load_output=False
        )
        unheld = {workflow.workflow_id for workflow in pending} - set(self._held.values())
        dropped, self._unheld = unheld & self._unheld, unheld - self._unheld
        if dropped:
            await DBOS.resume_workflows_async(list(dropped))
        return len(dropped)

    async def has_turns_from(self, before: datetime) -> bool:
        """Whether a turn of this process's platforms was queued by then, and has not ended."""
        return bool(
            await DBOS.list_workflows_async(
                status=["PENDING", "ENQUEUED"],
                queue_name=[_queue(platform) for platform in self._platforms],
                end_time=before.isoformat(),
                limit=1,
                load_input=False,
                load_output=False,
            )
        )

    async def prune(self) -> None:
        """Delete the history of finished turns. The store, not DBOS, remembers which were seen."""
        while finished := await DBOS.list_workflows_async(
            status=["SUCCESS", "ERROR"], limit=_PRUNE_BATCH, load_input=False, load_output=False
        ):
            await DBOS.delete_workflows_async([workflow.workflow_id for workflow in finished])

    def _wake_now(self, platform: str) -> None:
        self._waking.discard(platform)
        if self._running:
            DBOS.wake_queue(_queue(platform))

    def _prepare(self) -> None:
        """A queue that is registered before launch is served at once, not a second later."""
        migrate(self._database)
        self._client.apply_schedules([{"schedule_name": "tick", "workflow_name": "tick", "schedule": _TICKS}])
        for platform in self._platforms:
            self._client.register_queue(
                _queue(platform),
                partition_concurrency=1,
                worker_concurrency=_MOST_HELD,
                polling_interval_sec=_POLL_SECONDS,
            )

    def _register(self, turn_for: Callable[[int], TurnSteps], on_tick: Step) -> None:
        @DBOS.workflow(name="tick")
        async def tick(at: datetime, context: None) -> None:
            async with self._hold("", DBOS.workflow_id or ""):
                await _step("tick", on_tick)

        # A turn counts its own attempts, so that it can say when it gives up.
        @DBOS.workflow(name="turn", max_recovery_attempts=None)
        async def turn(platform: str, message_id: int) -> None:
            async with self._hold(platform, _workflow(message_id)):
                TURN.set(message_id)
                steps = turn_for(message_id)
                await _step("decide", steps.decide)
                await _step("deliver", steps.deliver)

    def _hold(self, platform: str, workflow: str) -> asyncio.Lock:
        """A turn that is queued again can come back here while its first run is still in a step.

        DBOS stops that run after the step, and leaves the rest to the second, which the lock makes wait.
        """
        task = asyncio.current_task()
        if task is None or not self._running:
            raise asyncio.CancelledError

        def release(task: asyncio.Task[Any]) -> None:
            del self._held[task]
            metrics.HELD.dec()
            self.wake(platform)  # For the thread's next message.

        self._held[task] = workflow
        metrics.HELD.inc()
        task.add_done_callback(release)
        return self._one_run.setdefault(workflow, asyncio.Lock())


async def _step(name: str, run: Step) -> None:
    """DBOS takes a checkpoint that SQLite could not write for the step's own error, and replays it as one.

    A step finds in the store what is left to do, so it can go on without its checkpoint.
    """
    try:
        await DBOS.run_step_async({"name": name}, run)
    except Exception as error:
        if not (is_passing(error) or isinstance(error, PortableWorkflowError)):
            raise
        await run()


def migrate(database: Database) -> None:
    """Bring the queue's own tables up to date. Raises DatabaseError."""
    with database.explained():
        DBOS.migrate(_url(database))


def _url(database: Database) -> str:
    return database.url.render_as_string(hide_password=False)


def _workflow(message_id: int) -> str:
    return f"turn-{message_id}"


def _queue(platform: str) -> str:
    return f"turns-{platform}"


def _log_like_the_rest() -> None:
    logger = logging.getLogger("dbos")
    logger.handlers.clear()
    logger.propagate = True
