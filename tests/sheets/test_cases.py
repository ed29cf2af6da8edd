"""Layouts that once gave a wrong plan. They are model-written and model-labelled."""

from pathlib import Path

import pytest

from tests.bench import sheets as bench

FOLDER = Path(__file__).with_name("cases")
CASES = bench.cases(FOLDER)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_is_read_rightly_or_has_the_right_answer(case):
    verdict, problem = bench.score(FOLDER, case)

    assert verdict in [bench.AT_ONCE, *[bench.ANSWERED] * case["may_ask"]]
    assert bench.slips(problem, case) == []


@pytest.mark.parametrize("case", [case for case in CASES if "range" in case], ids=lambda case: case["file"])
def test_a_range_gives_the_plan_at_once(case):
    problem = bench.read(FOLDER / case["file"], case["range"])

    assert bench.solved_rightly(problem, [case["range_sum"]] if "range_sum" in case else case["sum"])
    assert bench.slips(problem, case) == []
