"""Optima from the literature, and what real cities funded."""

import csv
import re
from decimal import Decimal

import pytest

from core.problem import Problem
from core.solver import solve
from tests.support.shared import shared_data


def knapsack(values, rows, limits):
    costs = [
        [*zip((f"r{n}" for n in range(len(rows))), column, strict=True)] for column in zip(*rows, strict=True)
    ]
    return Problem.model_validate(
        {
            "budgets": [{"dimension": f"r{n}", "limit": limit} for n, limit in enumerate(limits)],
            "variables": [
                {
                    "name": f"p{n}",
                    "kind": "choice",
                    "costs": [
                        {"dimension": at, "amount": amount} for at, amount in [*cost, ("value", value)]
                    ],
                }
                for n, (value, cost) in enumerate(zip(values, costs, strict=True))
            ],
            "objective": {"direction": "maximize", "expression": "used(value)"},
        }
    )


def reader(text):
    words = iter(text.split())
    return lambda count: [next(words) for _ in range(count)]


def mknap1(number):
    take = reader(shared_data("or-library/mknap1.txt").read_text())
    take(1)
    for _ in range(number + 1):
        items, budgets, optimum = take(3)
        values, rows = take(int(items)), [take(int(items)) for _ in range(int(budgets))]
        limits = take(int(budgets))
    return knapsack(values, rows, limits), optimum


def mknap2(number):
    texts = re.split(r"problem \w+\.DAT\s+\++", shared_data("or-library/mknap2.txt").read_text())[1:]
    assert len(texts) == 48
    take = reader(texts[number])
    budgets, items = map(int, take(2))
    values, limits = take(items), take(budgets)
    return knapsack(values, [take(items) for _ in range(budgets)], limits), take(1)[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "number"), [(mknap1, n) for n in range(7)] + [(mknap2, n) for n in range(48)]
)
def test_or_library_optimum_is_reached_and_proved(source, number):
    problem, optimum = source(number)
    result = solve(problem, time_limit=120)
    assert (result.status, Decimal(result.objective_value)) == ("optimal", Decimal(optimum))


def projects(name):
    with shared_data(f"pabulib/{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=";"))


CITIES = [
    ("warsaw-wlochy-2023", 1719224, 17925),
    ("warsaw-targowek-2023", 4955410, 29920),
    ("toulouse-2022", 8000000, 9984),
]


@pytest.mark.parametrize(("name", "total", "most"), CITIES)
def test_a_citys_most_votes_are_reached_and_proved(name, total, most):
    rows = projects(name)
    result = solve(knapsack([r["votes"] for r in rows], [[r["cost"] for r in rows]], [total]), time_limit=120)
    assert (result.status, Decimal(result.objective_value)) == ("optimal", most)


@pytest.mark.parametrize(
    ("name", "total", "_"), [CITIES[0], pytest.param(*CITIES[1], marks=pytest.mark.slow)]
)
def test_ranked_wishes_give_warsaws_outcome_with_every_no_explained(name, total, _):
    rows = projects(name)
    data = knapsack([0] * len(rows), [[row["cost"] for row in rows]], [total]).model_dump()
    wishes = [{"expression": f"p{n}", "constraint_type": "soft", "priority": n} for n in range(len(rows))]
    result = solve(Problem.model_validate({**data, "objective": None, "constraints": wishes}), time_limit=120)
    assert list(result.values.values()) == [row["selected"] for row in rows]
    assert all(wish.explained and wish.fixes and "budget:r0" in wish.blocked_by for wish in result.dropped)
