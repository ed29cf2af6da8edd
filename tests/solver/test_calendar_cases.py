import json
from decimal import Decimal
from pathlib import Path

import pytest

from core.problem import Problem
from core.report.plan import result_reply
from core.solver import solve

LINES = (Path(__file__).parents[1] / "cases/calendar.jsonl").read_text().splitlines()


def exactly(value):
    if isinstance(value, dict):
        return {key: exactly(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(exactly, value))
    return value if isinstance(value, str) and value[4:5] == "-" else Decimal(str(value))


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["id"])
def test_case(case):
    problem = Problem.model_validate(case["problem"])
    result = solve(problem, time_limit=60)
    periods = result.periods
    by_name = {
        "values": result.values.get,
        "by_period": lambda name: [period.values[name] for period in periods],
        "interest": lambda name: sum(Decimal(period.accounts[name].interest) for period in periods),
        "short_by": {wish.id: wish.short_by for wish in result.dropped}.get,
        "runs_out": lambda name: getattr(result.runs_out, name),
    }
    for field, wanted in case["expect"].items():
        if field in by_name:
            assert exactly({name: by_name[field](name) for name in wanted}) == exactly(wanted)
        elif field == "left_by_period":
            assert [Decimal(period.left["USD"]) for period in periods] == exactly(wanted)
        elif field in ("kept", "dropped"):
            assert {wish.id for wish in getattr(result, field)} == set(wanted)
        else:
            assert getattr(result, field) == wanted
    assert result.explained and all(wish.explained for wish in result.dropped)
    assert result_reply(problem, result).title
