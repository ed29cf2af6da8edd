"""A solver process. It reads jobs from its input and writes each finished step, then the answer."""

import os
import pickle
import signal
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import BinaryIO, NoReturn

from core.i18n import speaking
from core.problem import Problem, ProblemError, Result
from core.problem.errors import SolverError
from core.solver.pipeline import run, salvage
from core.solver.workers.wire import HEADER, Job, frame

_PAST_THE_SEARCH = 1.4
"""Searching stops at three quarters of a time limit."""
_WARM_UP = Problem.model_validate(
    {
        "budgets": [{"dimension": "USD", "limit": "5"}],
        "variables": [{"name": "a", "kind": "count", "costs": [{"dimension": "USD", "amount": "2"}]}],
        "objective": {"direction": "maximize", "expression": "a"},
    }
)


def _listen(jobs: SimpleQueue[Job], source: BinaryIO) -> None:
    """The input ends when the parent does, however it does, and then so must a search in full flight."""
    while len(header := source.read(HEADER.size)) == HEADER.size:
        jobs.put(pickle.loads(source.read(*HEADER.unpack(header))))
    os._exit(0)


def _too_slow(*_: object) -> NoReturn:
    raise SolverError("This is no light solve.")


def _quickly(job: Job) -> Result:
    """The very result that a full time limit would give. Raises SolverError if that takes too long.

    The alarm stops Python. It cannot stop CP-SAT, whose own limit therefore comes just after it.
    """
    signal.signal(signal.SIGALRM, _too_slow)
    signal.setitimer(signal.ITIMER_REAL, job.time_limit)
    try:
        result = run(job.problem, job.time_limit * _PAST_THE_SEARCH, job.why)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    explained = result.explained and all(wish.explained for wish in result.dropped)
    return result if explained and result.status not in ("feasible", "timeout") else _too_slow()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Nothing that a library prints can pass for a frame.

    def send(kind: str, value: object) -> None:
        output.write(frame((kind, value)))
        output.flush()

    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, sys.stdin.buffer), daemon=True).start()
    run(_WARM_UP, 10)
    send("ready", None)
    while True:
        job = jobs.get()
        try:
            with speaking(job.language):
                if job.draft:
                    send("done", salvage(job.problem, job.draft))
                elif job.quick:
                    send("done", _quickly(job))
                else:
                    send("done", run(job.problem, job.time_limit, job.why, lambda at: send("step", at)))
        except (ProblemError, SolverError) as error:
            send("error", error)
        except Exception as error:
            # The stack without the message, which may hold people's figures.
            where = "".join(traceback.format_tb(error.__traceback__))
            send("error", SolverError(f"The solver failed with {type(error).__name__}.\n{where}"))
