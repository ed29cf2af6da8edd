"""Mistakes and notes are worded in the reader's language, and nothing depends on their words."""

import gettext
import json
import re
from typing import get_args

import pytest

from core import i18n
from core.language import quick
from core.language.check import check
from core.language.diff import Timing
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError, stored
from core.problem.json_input import validated
from core.problem.model import Policy
from core.problem.rule_id import RuleId

PLAN = quick.require("total 5000; let people = 4; rent 1500; food >= 9 * people; option sso: 400").problem


class Masked(gettext.NullTranslations):
    """Every word of a template becomes a dot."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[A-Za-z]+", lambda match: match[1] or "·", message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


@pytest.fixture
def masked(monkeypatch):
    monkeypatch.setattr(i18n, "catalog", lambda code: Masked())


def words(error):
    return set(re.findall("[A-Za-z]+", " ".join(each.message for each in error.value.mistakes)))


@pytest.mark.usefixtures("masked")
@pytest.mark.parametrize(
    "text",
    [
        *("rent 1,50,0", "rent 5e99", "rent €5", "rent 300-200", "rent = 5 + 3%", "rent = 1 / 0", "rnet 5"),
        *("rent * food <= 3", "sso 45k", "drop 9", "1: rent 5", "make 1 soft", "remove people"),
        *("total 5; total 6", "maximize rent; maximize food", "total 6000 EUR", "always want rent 40"),
    ],
)
def test_a_mistake_has_no_english_but_the_plans_own_words(text):
    with pytest.raises(ProblemError) as error:
        quick.require(text, PLAN)
    assert words(error) <= {*re.findall("[A-Za-z]+", text), "rent", "USD", "EUR", "drop", "rate"}
    assert not any(re.search("[a-z]", each.place) for each in error.value.mistakes)


@pytest.mark.usefixtures("masked")
@pytest.mark.parametrize(
    "line", [{}, 3, {"name": 3}, {"name": "a", "step": "0"}, {"name": "a", "step": 1e99}, {"name": "total"}]
)
def test_nor_has_a_mistake_in_json(line):
    with pytest.raises(ProblemError) as error:
        check(validated(Problem, {"variables": [line]}))
    assert words(error) <= {"total"}
    assert error.value.mistakes[0].path[:2] == ("variables", 0)


def notes_after(text, problem):
    return apply_edits(problem, quick.require(text, problem).edits).assumptions


@pytest.mark.usefixtures("masked")
def test_a_note_goes_with_its_figure_in_any_language():
    problem = quick.require("total 5000; rent 1.500; food 20").problem
    assert len(notes_after("food 30", problem)) == 1
    assert notes_after("rent 1600", problem) == []


def test_so_does_a_note_that_the_first_release_stored():
    old = quick.require("total 5000; rent 1.500; food 20").problem.model_dump(exclude={"figure_notes"})
    old["assumptions"] = ["“1.500” is read as 1500, not as a decimal.", "It is monthly."]
    problem = stored.load(Problem, json.dumps(old))
    assert notes_after("food 30", problem) == old["assumptions"]
    assert notes_after("rent 1600", problem) == ["It is monthly."]


@pytest.mark.parametrize(
    ("text", "kind", "subject"),
    [
        ("budget:USD", "budget", "USD"),
        ("upper:a:b", "upper", "a:b"),
        ("standing:2", "constraint", "standing:2"),
    ],
)
def test_a_rule_id_reads_back(text, kind, subject):
    assert (RuleId.parse(text), str(RuleId(kind, subject))) == ((kind, subject), text)


def test_no_field_of_a_problem_can_change_unseen():
    compared = {"budgets", "definitions", "variables", "constraints", "schedules"}
    compared |= {*get_args(Policy), *get_args(Timing)}
    ledgers = {"actuals", "line_keys"}  # A replan and a rename each say what they did.
    assert Problem.model_fields.keys() - compared == {"assumptions", "figure_notes", "numbering", *ledgers}
