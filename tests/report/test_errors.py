from typing import get_args

import pytest

from core.problem.errors import AllowanceError, Mistake, ModelError, ModelFailure, ProblemError, SolverError
from core.report.errors import error_reply
from core.report.text import as_text


def test_every_mistake_is_listed_with_its_place():
    mistakes = [
        Mistake("No such line.", "line 2", "food <= rnet", 8),
        Mistake("Required.", "variables[0].name"),
    ]
    assert as_text(error_reply(ProblemError(mistakes))).splitlines()[2:] == [
        "2 things to mend",
        "  • No such line.",
        "    At line 2: food <= ▸rnet",
        "  • Required.",
        "    At variables[0].name",
    ]


@pytest.mark.parametrize(
    "error",
    [
        SolverError("secret"),
        KeyError("secret"),
        *(ModelError(why, "secret") for why in get_args(ModelFailure)),
    ],
    ids=repr,
)
def test_a_failure_says_nothing_was_lost_and_keeps_its_details_for_the_log(error):
    text = as_text(error_reply(error))
    assert "Nothing was changed or lost." in text
    assert "secret" not in text


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (
            AllowanceError("person", "usd", "2.5"),
            "Your daily limit of $2.50 ran out. It resets at midnight UTC.",
        ),
        (AllowanceError("workspace", "tokens", "50000"), "This workspace’s daily limit of 50,000 tokens"),
        (
            AllowanceError("turn", "api_calls", "1"),
            "1 call to Claude for one message ran out. It resets with",
        ),
    ],
)
def test_an_exhausted_allowance_names_the_limit_and_when_it_resets(error, said):
    text = as_text(error_reply(error))
    assert said in text
    assert "Quick syntax works" in text
