"""A light solve does not wait for heavy ones, and a solve that nobody waits for stops."""

import asyncio
import socket
from contextlib import asynccontextmanager

import psutil
import pytest
import uvicorn

from bot.web.app import create_app
from core.problem import ProblemError
from core.solver import solve
from core.solver.workers.pool import SolverPool
from core.solver.workers.quick_lane import QuickLane
from tests.solver.build import problem
from tests.solver.test_limits import EASY, market_split
from tests.support.backend import ThreadSolver, running_backend, until

ENDLESS = market_split("==")
NO_LIMIT = 3600
"""A test that waited for a heavy solve would never end."""


async def test_the_smallest_waiting_problem_is_tried_first_and_a_withdrawn_one_never():
    lane, tried = QuickLane(), []

    def offer(name, size):
        async def attempt():
            tried.append(name)

        return lane.offer(size, attempt)

    busy = asyncio.Event()
    first = lane.offer(0, busy.wait)
    offers = [offer("large", 90), offer("earlier", 5), offer("later", 5), offer("gone", 1)]
    await asyncio.sleep(0.1)
    offers[3].withdraw()
    busy.set()
    await asyncio.gather(first.result, *(each.result for each in offers))
    assert tried == ["later", "earlier", "large"]


async def searching(pool):
    """The worker that is deep in a search: it has used seconds more than starting up takes."""

    def spent():
        return sorted((sum(psutil.Process(pid).cpu_times()[:2]), pid) for pid in pool.pids)

    await until(lambda: len(each := spent()) > 1 and each[-1][0] > each[0][0] + 1.5)
    return spent()[-1][1]


@asynccontextmanager
async def on_pool(folder, monkeypatch):
    """The backend with its own gates, on a pool of two workers. The quick tries allow for a busy machine."""
    async with SolverPool(time_limit=NO_LIMIT, quick_seconds=2) as pool:
        monkeypatch.setattr(ThreadSolver, "solve", pool.solve)
        async with running_backend(folder) as backend:
            yield pool, backend


@pytest.mark.slow
async def test_a_light_solve_passes_heavy_ones_that_fill_the_workers_and_the_gate(tmp_path, monkeypatch):
    light = problem(1000, "abc", "a == 600", (1, "b >= 300"), (2, "c >= 200"))
    async with on_pool(tmp_path, monkeypatch) as (pool, backend):
        heavy = [asyncio.create_task(backend.solve(ENDLESS)) for _ in range(4)]
        await asyncio.sleep(0)
        async with asyncio.timeout(120):
            assert await backend.solve(light) == solve(light)
            with pytest.raises(ProblemError):
                await backend.solve(problem(1, "a", "b >= 1"))
        assert not any(each.done() for each in heavy) and len(pool.pids) == 3
        for each in heavy:
            each.cancel()
        await asyncio.wait(heavy)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/api/solve", "/api/agent/solve"])
async def test_a_solve_stops_when_its_http_client_hangs_up(path, tmp_path, monkeypatch):
    body = ENDLESS.model_dump_json()
    if "agent" in path:
        body = f'{{"message": "plan", "constraints_used": {body}}}'
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    async with on_pool(tmp_path, monkeypatch) as (pool, backend):
        server = uvicorn.Server(uvicorn.Config(create_app(backend), lifespan="off", log_config=None))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            serving = asyncio.create_task(server.serve([listener]))
            _, client = await asyncio.open_connection(*listener.getsockname())
            client.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            worker = await searching(pool)
            client.close()
            await until(lambda: not psutil.pid_exists(worker))
            assert (await backend.solve(EASY)).status == "optimal"
            server.should_exit = True
            await serving
