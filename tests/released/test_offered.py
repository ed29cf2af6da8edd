"""What version 1 offered to programs, and the files that it exported."""

import json

import pytest

from core.problem import Problem, Result
from core.solver import solve
from tests.released.frozen import V1, text
from tests.released.surface import facts
from tests.support.sheets import read

RESULT = json.loads(text("result.json"))


def within(old, new):
    """`new`, without the fields that `old` lacks."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


def test_nothing_that_was_offered_is_gone_or_changed():
    assert sorted(set(text("surface.txt").splitlines()) - facts()) == []


def test_a_program_gets_the_same_result():
    result = solve(Problem.model_validate_json(text("problem.json")), time_limit=60)
    assert within(RESULT, result.model_dump(mode="json")) == RESULT
    assert Result.model_validate(RESULT).has_plan


@pytest.mark.parametrize("name", ["export.xlsx", "export.json"])
def test_an_export_holds_the_whole_problem(name):
    """These leave out what was a default, so this fails if one changes."""
    whole = json.loads(text("problem.json"))
    problem = read((V1 / name).read_bytes(), name=name).problem
    assert within(whole, problem.model_dump(mode="json")) == whole


def test_the_json_export_is_a_problem():
    assert solve(Problem.model_validate_json(text("export.json"))).values == RESULT["values"]


def test_the_csv_export_gives_the_same_figures():
    result = solve(read((V1 / "export.csv").read_bytes(), name="export.csv").problem).model_dump(mode="json")
    assert result["values"] == RESULT["values"]
    assert within(RESULT["budgets"], result["budgets"]) == RESULT["budgets"]
