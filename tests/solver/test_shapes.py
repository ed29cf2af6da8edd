"""The short cuts for large problems, against the plain route and against HiGHS."""

from decimal import Decimal
from fractions import Fraction

import pytest

from core.problem import Problem
from core.solver import solve
from core.solver.engine import simplex
from core.solver.model import program
from tests.bench.shapes import BarePlan
from tests.solver import generators, shapes
from tests.solver.build import solved
from tests.solver.reworded import REWORDED, interest_to_the_cent

SIZES = shapes.SHAPES | REWORDED
SMALLER = {shapes.hiring: 8, shapes.grant: 2, shapes.cash_with_interest: 8}


@pytest.mark.parametrize("full_size", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize("shape", SIZES, ids=lambda shape: shape.__name__)
def test_each_shape_is_proved_and_explained_and_agrees_with_highs(shape, full_size):
    size = SIZES[shape] if full_size else SMALLER.get(shape, max(SIZES[shape] // 5, 8))
    problem = Problem.model_validate(shape(size, seed=7))
    result = solve(problem, time_limit=120)
    assert result.status == "optimal"
    assert all(wish.explained and wish.blocked_by for wish in result.dropped)
    if shape is interest_to_the_cent:  # HiGHS's tolerances cannot see its margins. It is replayed elsewhere.
        return
    bare = BarePlan(problem)
    bare.run()
    if result.kept or result.dropped:
        # Below the first priority that falls short, HiGHS has the money that Allot gives to near misses.
        short = min((wish.priority for wish in result.dropped), default=99)
        counts = [sum(wish.priority == rank for wish in result.kept) for rank in bare.program.tiers]
        assert counts[:short] == [round(value) for value in bare.values[: len(counts)]][:short]
    if problem.objective and not result.dropped:
        assert float(result.objective_value) == pytest.approx(abs(bare.values[-1]), abs=0.5)


def decided(result):
    return result.status, result.values, result.objective_value, [wish.id for wish in result.kept]


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.slow) for n in range(3, 56))]
)
def test_short_cuts_find_the_same_plan(seed, monkeypatch):
    problems = [generators.money(seed, lines=6, wishes=9, mixed=mixed) for mixed in (False, True)]
    problems.append(generators.whole(seed))
    plain = [decided(solve(each, time_limit=30)) for each in problems]
    monkeypatch.setattr(program, "_FEW_LINES", 0)
    monkeypatch.setattr(simplex, "_LONG_WALK", -(10**9) * (seed % 2))  # GLOP is asked at once, or soon.
    assert [decided(solve(each, time_limit=30)) for each in problems] == plain


def test_a_basis_that_glop_gets_wrong_changes_nothing(monkeypatch):
    problem = Problem.model_validate(shapes.debts(24, seed=1))
    right, propose, asked = solve(problem, time_limit=30), simplex.propose_basis, []

    def backwards(space, values, lows, highs, goal, seconds):
        asked.append(goal)
        return propose(space, values, lows, highs, {at: -rate for at, rate in goal.items()}, seconds)

    monkeypatch.setattr(simplex, "propose_basis", backwards)
    monkeypatch.setattr(simplex, "_LONG_WALK", 0)
    assert solve(problem, time_limit=30) == right
    assert any(asked)


def test_debts_that_cannot_be_cleared_are_impossible():
    data = shapes.debts(12, seed=1)
    data["constraints"].append({"id": "cap", "expression": data["objective"]["expression"] + " <= 9000"})
    result = solve(Problem.model_validate(data), time_limit=30)
    assert result.status == "infeasible" and "cap" in result.conflict


def test_a_balance_can_be_a_definition_for_four_years():
    definitions, before, owed = [], "6200", Fraction(6200)
    for month in range(48):
        definitions.append({"name": f"owed{month}", "expression": f"{before} * (1 + 24.99% / 12) - pay"})
        before = f"owed{month}"
    rate = Fraction(2499, 120_000)
    result = solved(1000, ["pay"], f"{before} <= 0", definitions=definitions, leftover={"policy": "keep"})
    annuity = owed * rate / (1 - (1 + rate) ** -48)
    assert 0 <= Fraction(Decimal(result.values["pay"])) - annuity < Fraction(1, 100)
