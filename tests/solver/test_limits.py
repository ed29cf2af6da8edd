"""Time limits, dead workers, and the checker."""

import asyncio
import itertools
import math
import random
from fractions import Fraction
from time import process_time

import psutil
import pytest

from core.i18n import speaking
from core.language.check import check
from core.problem import ProblemError
from core.problem.errors import SolverError
from core.solver import solve
from core.solver.checker import verdicts
from core.solver.engine import Clock
from core.solver.pipeline import run
from core.solver.workers.pool import SolverPool
from tests.solver import outside
from tests.solver.build import maximize, priced, problem

EASY = problem(100, "ab", "a == 30")


def market_split(relation, **fields):
    """Cornuéjols and Dawande's problem: 50 choices, and far past what any search can prove in a day."""
    rng = random.Random(1)
    rows = [[rng.randint(0, 99) for _ in range(50)] for _ in range(6)]
    sums = [" + ".join(f"{rate} * p{n}" for n, rate in enumerate(row)) for row in rows]
    rules = [f"{text} {relation} {sum(row) // 2}" for text, row in zip(sums, rows, strict=True)]
    lines = [priced(f"p{n}", "choice", 1) for n in range(50)]
    return problem(100, [*lines, "a", "b"], *rules, objective=maximize(" + ".join(sums)), **fields)


@pytest.mark.slow
def test_a_search_that_runs_out_of_time_gives_its_best_plan_shared_out_and_unproved(monkeypatch):
    monkeypatch.setattr("core.solver.engine.clock.monotonic", process_time)  # A busy machine takes none.
    result = solve(market_split("<="), time_limit=2)
    assert result.status == "feasible"
    assert result.budgets[0].left == "0.00" and result.values["a"] == result.values["b"]


def test_no_plan_in_time_is_never_called_infeasible():
    assert solve(market_split("=="), time_limit=0.5).status == "timeout"


def test_a_wish_that_time_left_undecided_is_not_given_a_made_up_reason():
    hard = market_split("==")
    together = " and ".join(rule.expression for rule in hard.constraints)
    result = solve(problem(100, [line.model_dump() for line in hard.variables], (1, together)), time_limit=1)
    assert result.status == "feasible"
    assert [(wish.explained, wish.blocked_by, wish.fixes) for wish in result.dropped] == [(False, [], [])]


def test_asking_why_gives_the_other_fixes():
    budget = problem(1000, "abc", "a == 600", (1, "b >= 300"), (2, "c >= 200"))
    (wish,) = run(budget, 60, "r3").dropped
    assert [fix.changes[0].expression for fix in wish.fixes] == ["1100", "b >= 200", "a == 500"]


@pytest.mark.parametrize(
    ("shown", "unrounded"),
    [
        (("29.99", "70.01"), ("29.99", "70.01")),
        (("30", "70.01"), ("30", "70.001")),
        (("30", "69.99"), ("30", "70")),
        (("30", "69.995"), ("30", "69.995")),
        (("30", "-1"), ("30", "-1")),
    ],
)
def test_the_checker_refuses_a_wrong_plan(shown, unrounded):
    plans = [dict(zip("ab", map(Fraction, plan), strict=True)) for plan in (shown, unrounded)]
    with pytest.raises(SolverError):
        verdicts(check(EASY), *plans, [])


def test_the_checker_refuses_a_plan_that_breaks_a_wish_the_solver_called_kept():
    plan = {"a": Fraction(5)}
    checked = check(problem(5, "a", (1, "a >= 6")))
    assert "r1" not in verdicts(checked, plan, plan, [])
    with pytest.raises(SolverError):
        verdicts(checked, plan, plan, ["r1"])


async def test_the_pool_solves_side_by_side_and_passes_mistakes_on():
    async with SolverPool(time_limit=60, quick_seconds=0) as pool:
        results = await asyncio.gather(*(pool.solve(problem(n, "a")) for n in range(1, 6)))
        assert [result.values["a"] for result in results] == [f"{n}.00" for n in range(1, 6)]
        with pytest.raises(ProblemError, match="no line or definition"):
            await pool.solve(problem(1, "a", "b >= 1"))
        workers = pool.pids
    assert len(workers) == 2 and not any(map(psutil.pid_exists, workers))


async def test_a_worker_words_each_jobs_mistakes_in_its_callers_language():
    async with SolverPool(workers=1, time_limit=60, quick_seconds=0) as pool:
        for code, words in (("de", "Es gibt keinen Posten"), ("en", "There is no line")):
            with speaking(code), pytest.raises(ProblemError, match=words):
                await pool.solve(problem(1, "a", "b >= 1"))


async def interrupted(pool, budget, interrupt):
    """Do something to the worker once it has searched for a while."""
    await pool.solve(EASY)
    worker = psutil.Process(*pool.pids)
    warm = worker.cpu_times().user
    solving = asyncio.create_task(pool.solve(budget))
    while worker.cpu_times().user < warm + 0.7 and not solving.done():
        await asyncio.wait([solving], timeout=0.05)
    interrupt(worker)
    return await solving


@pytest.mark.slow
async def test_a_killed_worker_costs_one_reply_and_the_next_solve_works():
    async with SolverPool(time_limit=120, quick_seconds=0) as pool:
        with pytest.raises(SolverError, match="died"):
            await interrupted(pool, market_split("=="), psutil.Process.kill)
        assert (await pool.solve(EASY)).values["b"] == "70.00"


@pytest.mark.slow
async def test_a_killed_worker_leaves_its_last_finished_step():
    async with SolverPool(time_limit=120, quick_seconds=0) as pool:
        budget = market_split("<=").model_dump()
        budget["constraints"].append({"expression": "a >= 40", "constraint_type": "soft"})
        result = await interrupted(pool, type(EASY).model_validate(budget), psutil.Process.kill)
    assert result.status == "feasible" and len(result.kept) == 1


@pytest.mark.slow
async def test_a_worker_that_never_returns_is_a_timeout():
    async with SolverPool(time_limit=8, quick_seconds=0) as pool:
        assert (await interrupted(pool, market_split("=="), psutil.Process.suspend)).status == "timeout"
        assert (await pool.solve(EASY)).status == "optimal"


@pytest.mark.slow
async def test_a_worker_past_its_memory_cap_is_stopped():
    async with SolverPool(time_limit=120, memory_mb=30, quick_seconds=0) as pool:
        with pytest.raises(SolverError, match="memory"):
            await pool.solve(market_split("=="))


@pytest.mark.parametrize("seed", [112571, 102761])
def test_wherever_time_runs_out_there_is_a_checked_plan_or_none(seed, monkeypatch):
    """Neither a fault, nor a claim that nothing limits the objective."""
    for searches in range(6):
        answers = itertools.chain([60] * searches, itertools.repeat(0))

        def search_left(clock, answers=answers):
            return next(answers) if clock.search_end < math.inf else 60

        monkeypatch.setattr(Clock, "search_left", search_left)
        assert solve(outside.generate(seed), time_limit=60).status in ("optimal", "feasible", "timeout")
