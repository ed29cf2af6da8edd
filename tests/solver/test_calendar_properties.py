"""Seeded plans over time. `replayed` checks the cash, every balance and every fix of each."""

import random

import pytest

from core.problem import Problem
from core.solver import solve
from tests.solver.build import priced
from tests.solver.over_time import debt, problem, replayed, savings, usd


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, slow))]


def plain_rules(rng, names):
    def one():
        a, b = rng.sample(names, 2)
        size, how = rng.randrange(50, 700), rng.choice(["==", ">=", "<="])
        shapes = [f"{a} {how} {size}"] * 3 + [f"{a} + {b} {how} {size}", f"{a} {how} {b} / 3"]
        text = rng.choice(
            [*shapes, f"{a} {how} {size // 20}% * total", f"left >= {size}", "seats >= 2", "van"]
        )
        return text if rng.random() < 0.25 else (rng.randrange(1, 4), text)

    return [one() for _ in range(rng.randrange(1, 7))]


def plain_parts(rng):
    names = ["a", "b", "c", "d"]
    lines = [*names, priced("seats", "count", 35), priced("van", "choice", 400)]
    leftover = rng.choice([{"policy": "share"}, {"policy": "keep"}, {"policy": "rest", "lines": ["c", "d"]}])
    fields = {"leftover": leftover, "shortfall": rng.choice(["drop_fewest", "spread"])}
    return lines, plain_rules(rng, names), fields


def over_time(seed):
    rng = random.Random(seed)
    count = rng.randrange(2, 9)
    lines, rules, fields = plain_parts(rng)

    def month():
        return f"2027-{rng.randrange(count) + 1:02}"

    lines[1] = {"name": "b", "when": rng.choice([month(), f"{month()}..", None])}
    rules.append((rng.randrange(1, 4), f"sofar(a) >= {rng.randrange(100, 2000)} @ {month()}"))
    budget = usd(rng.randrange(300, 1500), opening=rng.choice([0, 1000]), carry=rng.random() < 0.8)
    return problem(count, budget, lines, *rules, **fields)


def with_accounts(seed):
    rng = random.Random(seed)
    count = rng.randrange(3, 13)
    lines = [
        debt(name, rng.randrange(200, 3000), f"{rng.randrange(0, 300) / 10}%", rng.randrange(0, 150))
        for name in ("visa", "loan")
    ]
    lines += [savings("pot", rng.randrange(0, 900), "4.5%"), "food", "fun"]
    due, size = f"2027-{rng.randrange(1, count) + 1:02}", rng.randrange(150, 500)
    shapes = [
        f"food == {size}",
        f"fun == {size // 2}",
        f"visa == {size}",
        f"visa + loan <= {2 * size}",
        f"left >= {size}",
        f"balance(loan) == 0 @ {due}",
        f"balance(visa) + balance(loan) <= {size} @ {due}",
        f"balance(pot) >= {5 * size} @ {due}",
    ]
    rules = [each if rng.random() < 0.3 else (rng.randrange(1, 4), each) for each in rng.sample(shapes, 3)]
    rest = rng.choice([None, "visa loan", "visa loan", "visa fun", "pot"])
    return problem(
        count, usd(rng.randrange(300, 1300), opening=rng.choice([0, 700])), lines, *rules, rest=rest
    )


@pytest.mark.parametrize("seed", seeds(25, 300))
def test_a_calendar_of_one_period_gives_the_plain_plan(seed):
    rng = random.Random(seed)
    lines, rules, fields = plain_parts(rng)
    dated = problem(1, rng.randrange(300, 2000), lines, *rules, **fields)
    found, plain = solve(dated), solve(Problem.model_validate(dated.model_dump(exclude={"calendar"})))
    for field in ("status", "values", "spend", "budgets", "hard", "kept", "ranges", "shared"):
        assert getattr(found, field) == getattr(plain, field), field
    misses = [[(wish.id, wish.short_by, wish.got) for wish in each.dropped] for each in (found, plain)]
    assert misses[0] == misses[1]


@pytest.mark.parametrize("seed", seeds(4, 40))
def test_cash_adds_up_in_every_period(seed):
    result = replayed(over_time(seed))
    assert result.periods or (result.conflict and result.fixes)


@pytest.mark.parametrize("seed", seeds(4, 40))
def test_each_balance_equals_a_replay(seed):
    result = replayed(with_accounts(seed))
    assert result.periods or (result.conflict and result.fixes)
