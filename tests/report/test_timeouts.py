"""When time runs out, the advice names only what the problem has."""

import pytest

from core.problem import Result
from core.report.no_plan import no_plan_reply
from core.report.view import View
from tests.solver.build import priced, problem

CAUSES = ["either/or", "options", "steps", "periods", "lines or rules"]
CALENDAR = {"calendar": {"start": "2027-01-01", "every": "month", "periods": 3}}


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        (problem(100, ["a", "b"], "a >= b"), "lines or rules"),
        (problem(100, ["a"], "a == 0 or a >= 5"), "either/or"),
        (problem(100, [priced("a", "choice", 5)]), "options"),
        (problem(100, [{"name": "a", "step": 5}]), "steps"),
        (problem(100, ["a"], **CALENDAR), "periods"),
    ],
)
def test_the_advice_fits_the_problem(stated, cause):
    advice = no_plan_reply(View(stated, Result(status="timeout"), "en_US"), None).paragraphs[-1]
    assert [each for each in CAUSES if each in advice] == [cause]
