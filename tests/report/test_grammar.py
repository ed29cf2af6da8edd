"""Phrases that English can glue together, and other languages cannot."""

import pytest

from core.i18n import _, speaking
from core.problem import Problem
from core.report.view import ProblemView
from core.report.wording import loose_rule_text


def dates(every):
    calendar = {"start": "2027-01-01", "every": every, "periods": 4}
    budgets = [{"dimension": "EUR", "limit": "100"}]
    problem = Problem(calendar=calendar, budgets=budgets, variables=[{"name": "rent"}])
    return ProblemView(problem, "en_US").dates


@pytest.mark.parametrize(
    ("code", "every", "run", "said"),
    [
        ("de", "month", range(1, 2), "im Februar"),
        ("de", "week", range(1, 2), "in der Woche ab 8. Januar"),
        ("de", "year", range(1, 2), "im Jahr 2028"),
        ("es", "month", range(1, 4), "desde febrero"),
        ("es", "week", range(1, 4), "desde el 8 de enero"),
        ("fr", "week", range(1, 3), "du 8 janvier au 21 janvier"),
        ("fr", "day", range(2), "jusqu’au 2 janvier"),
    ],
)
def test_a_preposition_fits_its_date(code, every, run, said):
    with speaking(code):
        assert dates(every).during(run) == said


@pytest.mark.parametrize(
    ("code", "end"), [("de", " des Gesamtbudgets"), ("es", " del total"), ("fr", " du total")]
)
def test_a_share_of_the_total_is_one_phrase(code, end):
    with speaking(code):
        assert loose_rule_text("reserve >= 10% * total").endswith(end)


@pytest.mark.parametrize(("code", "figure"), [("en", " 10,000 "), ("de", " 10.000 ")])
def test_a_limit_groups_its_digits_as_the_language_does(code, figure):
    with speaking(code):
        assert figure in _("The limit is {limit:,} rules.", limit=10_000)
