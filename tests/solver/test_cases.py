import json
from decimal import Decimal
from pathlib import Path

import pytest

from core.problem import Problem
from core.solver import solve

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/solver.jsonl").read_text().splitlines()
]


def figures(found, wanted):
    return {name: Decimal(found[name]) for name in wanted}, {
        name: Decimal(str(n)) for name, n in wanted.items()
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    result = solve(Problem.model_validate(case["problem"]), time_limit=60).model_dump(mode="json")
    dropped = {wish["id"]: wish for wish in result["dropped"]}
    one_change = [fix["changes"][0] for fix in result["fixes"] if len(fix["changes"]) == 1]
    by_name = {
        "values": result["values"],
        "short_by": {name: wish["short_by"] for name, wish in dropped.items()},
        "left": {budget["dimension"]: budget["left"] for budget in result["budgets"]},
        "fix": {change["id"]: change["by"] for change in one_change},
    }
    for field, wanted in case["expect"].items():
        if field in by_name:
            found, wanted = figures(by_name[field], wanted)
        elif field in ("kept", "dropped"):
            found, wanted = {wish["id"] for wish in result[field]}, set(wanted)
        elif field == "conflict":
            found, wanted = set(result[field]), set(wanted)
        elif field == "blocked_by":
            found = {name: set(dropped[name][field]) for name in wanted}
            wanted = {name: set(ids) for name, ids in wanted.items()}
        else:
            found = Decimal(result[field]) if field == "objective_value" else result[field]
        assert found == wanted, field
    assert result["explained"] and all(wish["explained"] for wish in dropped.values())
