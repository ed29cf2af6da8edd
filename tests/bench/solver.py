"""Allot's solver beside two baselines, in one process: python -m tests.bench.solver [--large]"""

import argparse
import asyncio
import gc
import itertools
import resource
import time
from statistics import mean, median

import cpmpy
from cpmpy.tools.explain import mus
from ortools.sat.python import cp_model

from core.solver import solve
from core.solver.workers.pool import SolverPool
from tests.bench.budgets import generate, scarce
from tests.solver.test_limits import market_split

SIZES = {(10, 12): 30, (40, 60): 10, (200, 300): 3}
"""Lines and wishes, and how many budgets of that size."""
FAMILIES = {"fitting": generate, "scarce": scarce}
ROUNDS = 5
_names = (f"n{n}_" for n in itertools.count())


def drop_loop(budget):
    """Drop the lowest wish and solve again, until the rest fit. It gives the wishes kept."""
    wishes = sorted(budget.wishes, key=lambda row: row.priority)
    while True:
        model = cp_model.CpModel()
        cents = [model.new_int_var(0, 100 * budget.total, "") for _ in range(budget.lines)]
        model.add(sum(cents) <= 100 * budget.total)
        for row in budget.hard + wishes:
            model.add(sum(rate * cents[line] for line, rate in row.rates.items()) >= 100 * row.bound)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        if solver.solve(model) == cp_model.OPTIMAL:
            return len(wishes)
        wishes.pop()


def with_cpmpy(budget):
    """The most wishes of each priority in turn, and one minimal conflict for each that is dropped."""
    cents = cpmpy.intvar(0, 100 * budget.total, shape=budget.lines)

    def rule(row):
        return sum(rate * cents[line] for line, rate in row.rates.items()) >= 100 * row.bound

    held = [cpmpy.sum(cents) <= 100 * budget.total, *map(rule, budget.hard)]
    for priority in sorted({row.priority for row in budget.wishes}):
        tier = [rule(row) for row in budget.wishes if row.priority == priority]
        cpmpy.Model(held, maximize=cpmpy.sum(tier)).solve("ortools", num_workers=1, linearization_level=2)
        kept = [bool(wish.value()) for wish in tier]
        held += itertools.compress(tier, kept)
        for wish, holds in zip(tier, kept, strict=True):
            if not holds:
                mus(held, hard=[wish])
    return len(held) - 1 - len(budget.hard)


def with_allot(budget):
    """From the problem's data to the full result. Fresh names keep the parser's cache out of it."""
    result = solve(budget.problem(next(_names)), time_limit=120)
    assert result.status == "optimal" and all(wish.explained and wish.blocked_by for wish in result.dropped)
    return len(result.kept)


def timed(contender, budgets):
    """Mean CPU seconds and wishes kept. No contender pays for collecting another's garbage."""
    gc.collect()
    start = time.process_time()
    kept = mean(map(contender, budgets))
    return (time.process_time() - start) / len(budgets), kept


def compare(contenders, families):
    for contender in contenders:
        contender(generate(10, 12, -1))
    for (family, make), ((lines, wishes), count) in itertools.product(families.items(), SIZES.items()):
        budgets = [make(lines, wishes, seed) for seed in range(count)]
        rounds = [[timed(each, budgets) for each in contenders] for _ in range(ROUNDS)]
        print(f"{family}, {lines}×{wishes}, mean of {count} budgets, median of {ROUNDS} rounds")
        for at, contender in enumerate(contenders):
            seconds, kept = (median(each[at][part] for each in rounds) for part in (0, 1))
            share = median(each[0][0] / each[at][0] for each in rounds)
            ratio = f"  Allot takes {share:.3f} of it" if at else ""
            print(f"  {contender.__name__:11} {1000 * seconds:9.1f} ms  keeps {kept:5.1f}{ratio}", flush=True)


def large():
    for seed in range(3):
        problem, start = generate(2000, 3000, seed).problem(next(_names)), time.monotonic()
        result = solve(problem)
        print(
            f"2000×3000: {result.status} in {time.monotonic() - start:.1f} s, keeps {len(result.kept)}, "
            f"explains {sum(wish.explained for wish in result.dropped)} of {len(result.dropped)} dropped, "
            f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB",
            flush=True,
        )


async def waiting():
    """Seconds on the clock for a light solve, alone and behind six that run to the time limit."""
    light = generate(10, 12, 0).problem()
    async with SolverPool() as pool:
        for _ in range(3):
            await asyncio.gather(*(pool.solve(light) for _ in range(3)))
        for count in (0, 6):
            heavy, waits = [asyncio.create_task(pool.solve(market_split("=="))) for _ in range(count)], []
            for _ in range(20):
                await asyncio.sleep(0.2)
                start = time.monotonic()
                await pool.solve(light)
                waits.append(time.monotonic() - start)
            print(f"behind {count} heavy solves: median {median(waits):.3f} s, longest {max(waits):.3f} s")
            for each in heavy:
                each.cancel()
            await asyncio.gather(*heavy, return_exceptions=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="2,000 lines and 3,000 wishes, Allot alone")
    parser.add_argument("--no-cpmpy", action="store_true", help="leave out the slowest baseline")
    parser.add_argument("--family", choices=FAMILIES, help="only these budgets")
    parser.add_argument("--waiting", action="store_true", help="a light solve behind heavy ones")
    options = parser.parse_args()
    if options.waiting:
        asyncio.run(waiting())
    elif options.large:
        large()
    else:
        families = {name: make for name, make in FAMILIES.items() if options.family in (name, None)}
        compare([with_allot, drop_loop, *([] if options.no_cpmpy else [with_cpmpy])], families)
