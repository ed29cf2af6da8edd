"""What quick syntax must not read, and how it fails."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language import quick
from core.language.check import check
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.intents import Create, Revise

PLAN = quick.require(
    "total 5000; total 40 hours; let people = 4; rent 1500; groceries 100..200; want savings >= 10%;"
    "add travel; option sso: 400 + 3 hours + 9 value; count rooms: 50; want sso; maximize value; rest fun"
).problem
TALK = [
    "thanks",
    "no travel",
    "maybe jerseys 700",
    "groceries weekly 135",
    "savings 50% of left",
    "total 5000; savings 50% of left",
    "total 5000/month; rent 900",
    "total 5000; groceries 135 a week",
    "total 5000; rent about 1500",
    "total 5000, maybe 6000",
    "total 5000; travel max: 500",
    "total 5000; travel if possible: 500",
    "total 5000; groceries (weekly): 135",
    "total 5000; insurance/year: 1200",
    "budget 5000 overall, rent 100",
    "total 5 m; rent 100",
    "rent 1500?",
    "rent +100",
    "rent up 100",
    "not bad",
    "ok 500",
    "yes, 5000",
    "+1",
    "100%",
    "lunch 12",
    "lunch 12:30",
    "friday 3-4",
    "love it <3",
    "PR 1234",
    "note: 500 is too much",
    "rest assured",
    "want pizza",
    "drop it",
    "let me think",
    "add more",
    "why not",
    "what if we had more",
    "always late",
    "always keep that in mind",
    "always keep 2 in mind",
    "always keep receipts for taxes",
    "share your screen",
    "how high could it go",
    "https://example.invalid/plan/500",
    "",
]


def turns():
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*conversations.jsonl")):
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            yield from (turn for turn in case["turns"] if "text" in turn)


def is_read(text, problem):
    try:
        return not isinstance(quick.read(text, problem), quick.Unread)
    except ProblemError:
        return True


@pytest.mark.parametrize("problem", [None, PLAN], ids=["fresh", "in a thread"])
def test_talk_is_not_read(problem):
    assert [text for text in TALK if is_read(text, problem)] == []


@pytest.mark.parametrize("problem", [None, PLAN], ids=["fresh", "in a thread"])
def test_no_prose_in_the_conversations_is_read(problem):
    prose = [turn["text"] for turn in turns()]
    assert len(prose) > 40
    assert [text for text in prose if is_read(text, problem)] == []


@pytest.mark.parametrize(
    ("text", "problem", "lacks_total", "nearly_an_edit"),
    [
        ("rent €1500; want savings >= 10%", None, True, False),
        ("thanks", None, False, False),
        ("5000", None, False, False),
        ("drop 2", None, False, False),
        ("rent up 100", PLAN, False, True),
        ("rent 1500?", PLAN, False, False),
    ],
)
def test_unread_text_comes_with_what_it_nearly_was(text, problem, lacks_total, nearly_an_edit):
    unread = quick.read(text, problem)
    assert (unread.lacks_total, unread.nearly_an_edit) == (lacks_total, nearly_an_edit)


@pytest.mark.parametrize(
    "said",
    [
        ["total 900", "thanks", "rent 100"],
        ["rent 100", "thanks", "total 900"],
        ["rent 100", "900"],
        ["total 800", "new: total 900", "rent 100"],
    ],
)
def test_a_total_and_its_lines_may_come_in_two_messages(said):
    problem = quick.read(said[-1], earlier=said[:-1]).problem
    assert (problem.budgets[0].limit, problem.constraints[0].expression) == ("900", "rent == 100")


def test_a_total_that_was_not_understood_does_not_bring_back_an_older_one():
    assert quick.read("rent 100", earlier=["total 800", "total 900 monthly"]).lacks_total


STATEMENTS = """rent 1500; want food >= 20% of rent; option sso: 400 + 3 hours; let people = 4 * 3; drop 2;
food 100 .. 200; rest to fun and food; make 3 soft; 2 : rent >= 4; if sso then food >= min( 3 , rent );
total 40 hours; maximize value; how high could rent go if total 300; always left >= 10%; what if rent 3;
rooms >= 10%; remove rent; add fun and gym; want 2: not sso; max rent + fun; why rent; total 5000; new:"""
WORDS = st.sampled_from(STATEMENTS.split() + list(""":()"',.%$€²٣-\n""")) | st.text(max_size=4)
GROUPED = Problem.model_validate(
    {"variables": [{"name": "rent", "lower_bound": 1, "group": "fun"}, {"name": "sso", "kind": "choice"}]}
)


@st.composite
def near_misses(draw):
    words = " ; ".join(draw(st.lists(st.sampled_from(STATEMENTS.split(";")), min_size=1, max_size=3))).split()
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 1))] = draw(st.lists(WORDS, max_size=1))
    return " ".join(words)


@pytest.mark.slow
@settings(max_examples=300, deadline=None, derandomize=True)
@given(near_misses() | st.text(), st.sampled_from([None, PLAN, GROUPED]))
def test_any_text_gives_something_usable_or_a_problem_error(text, problem):
    try:
        intent = quick.require(text, problem)
    except ProblemError as error:
        assert error.mistakes
        assert all(0 <= (mistake.position or 0) <= len(mistake.source) for mistake in error.mistakes)
        return
    if isinstance(intent, Create):
        assert check(intent.problem).lines
    if isinstance(intent, Revise):
        assert apply_edits(problem, intent.edits).variables
