"""Warm solver processes, each of which can be killed. This module never loads the solver itself."""

import asyncio
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self

import psutil

from core.i18n import language
from core.problem import Problem, Result
from core.problem.errors import SolverError
from core.solver.workers.quick_lane import Offer, QuickLane
from core.solver.workers.wire import HEADER, Job, frame

_GRACE_SECONDS = 3.0
"""CP-SAT can ignore its time limit, so a worker that is this late is killed."""
QUICK_SECONDS = 0.4
_QUICK_GRACE_SECONDS = 1.0
_LIGHT = 1_000
"""A problem with more lines and rules than this waits for its turn."""
_WARM = 3
_START_SECONDS = 120.0
_WATCH_SECONDS = 0.05
_ROOT = str(Path(__file__).parents[3])
_SECRETS = ("ALLOT_", "ANTHROPIC_", "SLACK_", "DISCORD_")


class _Stopped(Exception):
    """The worker is gone, or has to go. The text says why."""


class _Late(_Stopped):
    pass


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.ready = False

    @classmethod
    async def start(cls) -> Self:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(_SECRETS)}
        environment["OPENBLAS_NUM_THREADS"] = "1"
        code = f"import sys; sys.path.append({_ROOT!r}); from core.solver.workers.worker import main; main()"
        pipe = asyncio.subprocess.PIPE
        # -P: a folder named `core` where Allot happens to be started must not be imported.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-c", code, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
        )
        return cls(process)

    async def _receive(self) -> tuple[str, Any]:
        assert self.process.stdout
        try:
            header = await self.process.stdout.readexactly(HEADER.size)
            data = await self.process.stdout.readexactly(*HEADER.unpack(header))
        except asyncio.IncompleteReadError:
            raise _Stopped("The solver's process died.") from None
        message: tuple[str, Any] = (
            await asyncio.to_thread(pickle.loads, data) if len(data) > 2**17 else pickle.loads(data)
        )
        return message

    async def _talk(self, job: Job, on_step: Callable[[Any], None]) -> tuple[str, Any]:
        assert self.process.stdin
        self.process.stdin.write(frame(job))
        while (message := await self._receive())[0] == "step":
            on_step(message[1])
        return message

    async def do(
        self, job: Job, on_step: Callable[[Any], None], seconds: float, memory: int
    ) -> tuple[str, Any]:
        if not self.ready:
            try:
                await asyncio.wait_for(self._receive(), _START_SECONDS)
            except TimeoutError:
                raise _Stopped("The solver's process did not start.") from None
            self.ready = True
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        talk = asyncio.create_task(self._talk(job, on_step))
        try:
            while not (await asyncio.wait([talk], timeout=_WATCH_SECONDS))[0]:
                if clock() > deadline:
                    raise _Late("The solver ran past its time limit.")
                if self.memory() > memory:
                    raise _Stopped("The solver ran out of memory.")
            return talk.result()
        finally:
            talk.cancel()

    def memory(self) -> int:
        try:
            return int(psutil.Process(self.process.pid).memory_info().rss)
        except psutil.Error:
            return 0

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate()


class SolverPool:
    """Use it with `async with`. `workers` solves may take their full time at once.

    One more worker gives each solve that has to wait `quick_seconds` to finish out of turn, so that heavy
    ones do not hold up a light one. With zero there is no such worker, and the others start when needed.
    """

    def __init__(
        self,
        workers: int = 2,
        time_limit: float = 10.0,
        memory_mb: int = 2048,
        quick_seconds: float = QUICK_SECONDS,
    ) -> None:
        self.time_limit, self._memory, self._quick_seconds = time_limit, memory_mb * 2**20, quick_seconds
        self._turns = asyncio.Semaphore(workers)
        self._lane = QuickLane()
        self._most = workers + 1 if quick_seconds else 1
        """How many workers to keep warm when all are busy."""
        self._idle: list[_Worker] = []
        self._all: set[_Worker] = set()
        self._starting = 0

    async def __aenter__(self) -> Self:
        await self._keep_warm()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._lane.close()
        self._idle.clear()
        await asyncio.gather(*(self._stop(worker) for worker in list(self._all)))

    @property
    def pids(self) -> list[int]:
        return sorted(worker.process.pid for worker in self._all)

    async def solve(
        self,
        problem: Problem,
        why: str | None = None,
        place: AbstractAsyncContextManager[object] | None = None,
    ) -> Result:
        """With `why`, that dropped wish gets all its fixes. Raises ProblemError or SolverError.

        `place` is the caller's own queue, which a light solve need not wait for. Cancelling stops the solve.
        """
        job = Job(problem, self.time_limit, language(), why)
        size = len(problem.variables) + len(problem.constraints)
        quick = (
            self._lane.offer(size, lambda: self._quickly(job))
            if self._quick_seconds and size <= _LIGHT
            else None
        )
        in_turn = asyncio.create_task(self._in_turn(job, place or nullcontext(), quick))
        try:
            if quick:
                either: list[asyncio.Future[Any]] = [in_turn, quick.result]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if quick.result.done() and (result := quick.result.result()):
                    return result
            return await in_turn
        finally:
            if quick:
                quick.withdraw()
            in_turn.cancel()
            await asyncio.gather(in_turn, return_exceptions=True)

    async def _quickly(self, job: Job) -> Result | None:
        """Null unless the whole answer came in time. A fault is left for the solve's own turn to report."""
        seconds = min(self._quick_seconds, self.time_limit / 2)
        with suppress(_Stopped, SolverError):
            return await self._do(
                job._replace(time_limit=seconds, quick=True), lambda _: None, _QUICK_GRACE_SECONDS
            )
        return None

    async def _in_turn(
        self, job: Job, place: AbstractAsyncContextManager[object], quick: Offer | None
    ) -> Result:
        async with place, self._turns:
            if quick:
                quick.withdraw()
                if result := await asyncio.shield(quick.result):
                    return result
            return await self._patiently(job)

    async def _patiently(self, job: Job) -> Result:
        steps = deque[Any]([None], maxlen=1)
        try:
            return await self._do(job, steps.append, _GRACE_SECONDS)
        except _Stopped as stopped:
            (last,) = steps
            if isinstance(last, Result):
                return last
            if last is not None:
                with suppress(_Stopped):
                    return await self._do(job._replace(draft=last), steps.append, _GRACE_SECONDS)
            if isinstance(stopped, _Late):
                return Result(status="timeout")
            raise SolverError(str(stopped)) from None

    async def _do(self, job: Job, on_step: Callable[[Any], None], grace: float) -> Result:
        worker = await self._take()
        try:
            await self._keep_warm()
            kind, value = await worker.do(job, on_step, job.time_limit + grace, self._memory)
        except BaseException:
            await self._replace(worker)
            raise
        if worker.memory() > self._memory // 8:  # Memory that a large solve took is not given back.
            await self._replace(worker)
        else:
            self._idle.append(worker)
        if kind == "error":
            raise value
        assert isinstance(value, Result)
        return value

    async def _keep_warm(self) -> None:
        """A worker takes a second to start, which is too long for whoever comes next."""
        while len(self._idle) + self._starting < _WARM and len(self._all) + self._starting < self._most:
            self._idle.append(await self._start())

    async def _take(self) -> _Worker:
        while self._idle:
            worker = max(self._idle, key=lambda each: each.ready)
            self._idle.remove(worker)
            if worker.process.returncode is None:
                return worker
            await self._stop(worker)
        return await self._start()

    async def _start(self) -> _Worker:
        self._starting += 1
        try:
            worker = await _Worker.start()
        finally:
            self._starting -= 1
        self._all.add(worker)
        return worker

    async def _replace(self, worker: _Worker) -> None:
        if worker in self._all:
            await self._stop(worker)
            self._idle.append(await self._start())

    async def _stop(self, worker: _Worker) -> None:
        self._all.discard(worker)
        await worker.stop()
