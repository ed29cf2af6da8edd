"""The expression grammar, and what checking a problem refuses."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from core.language.check import check
from core.language.evaluate import Evaluator
from core.language.parser import parse
from core.language.unparse import unparse
from core.problem import Problem, ProblemError, limits
from core.solver import solve
from tests.solver.build import priced, problem

PIECES = [
    *"ab()+-*/,%.=<>\"' \n9",
    "<=",
    "!=",
    "and",
    "or",
    "not",
    "if",
    "then",
    "min(",
    "1e9",
    "total",
    "é",
    "\0",
]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join))
def test_any_text_is_a_rule_or_a_mistake(text):
    try:
        tree = check(problem(10, "ab", text)).rules["r1"].tree
    except ProblemError as error:
        assert error.mistakes[0].place == "constraints[0].expression"
    else:
        assert unparse(parse(unparse(tree))) == unparse(tree)


@pytest.mark.parametrize("text", ["a >= 5", "_x9 == 007", "Rent <= 999999999999"])
def test_the_shortcut_for_plain_bounds_agrees_with_the_grammar(text):
    assert parse(text) == parse(text + " ")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", "3/10"),
        ("8.37% * 3", "2511/10000"),
        ("135 * 52 / 12", "585"),
        ("-(2 - 5) * ceil(1.2)", "6"),
    ],
)
def test_figures_are_exact(text, value):
    assert Evaluator(check(problem(1, "a")), {}).value(parse(text)) == Fraction(value)


def test_a_json_number_never_passes_through_a_float():
    text = '{"budgets": [{"dimension": "USD", "limit": 999999999999.99000001}], "variables": [{"name": "a"}]}'
    assert Problem.model_validate_json(text).budgets[0].limit == "999999999999.99000001"


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("fod >= 1", "Did you mean “food”"),
        ("food * fun <= 1", "Two unknowns"),
        ("food / fun <= 1", "divide by an unknown"),
        ("food <= 1 / 0", "divides by zero"),
        ("food + rooms <= 5", "mixes a count with USD"),
        ("food + work <= 5", "mixes USD with hours"),
        ("food", "a figure, not a rule"),
        ("food <= 1,500", "without separators"),
        ("food <= 9**9**9", "no powers"),
        ("food <= 1e999999", "out of range"),
        ("food <= 9999999 * 9999999", "largest figure"),
        ('food <= __import__("os")', "no function"),
        ("food >= 20%", "percentage of"),
        ("5% <= food + fun <= 900", "percentage of"),
        ("food <= NaN", "no line or definition"),
        ("(" * 51 + "food" + ")" * 51 + " <= 1", "50 deep"),
        pytest.param("(" * 2**20, "limit is 1,000,000 characters", id="a megabyte of brackets"),
        pytest.param("(" * 2**19, "too long", id="half a megabyte"),
        ("", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_says_what_would_work(rule, said):
    lines = ["food", "fun", priced("rooms", "count", 1), {"name": "work", "unit": "hours"}]
    with pytest.raises(ProblemError, match=said):
        solve(problem(100, lines, rule))


def test_a_bound_that_is_a_bare_percentage_is_refused_for_money_only():
    with pytest.raises(ProblemError, match="percentage of") as raised:
        check(problem(100, [{"name": "fun", "upper_bound": "20%"}]))
    assert raised.value.mistakes[0].place == "variables[0].upper_bound"
    assert solve(problem(100, ["fun"], "fun / total <= 20%")).values == {"fun": "20.00"}


def test_a_circular_definition_and_a_negative_total_are_refused():
    loop = [{"name": "x", "expression": "y + 1"}, {"name": "y", "expression": "x"}]
    with pytest.raises(ProblemError, match="in terms of itself"):
        solve(problem(1, "a", definitions=loop))
    with pytest.raises(ProblemError, match="cannot be negative"):
        solve(problem(-1, "a"))


@pytest.mark.parametrize("limit", [float("nan"), float("inf"), 1e300])
def test_a_figure_that_is_no_ordinary_number_is_refused(limit):
    with pytest.raises(ValidationError, match="ordinary number"):
        problem(limit, "a")


def test_one_line_too_many_is_refused():
    with pytest.raises(ValidationError, match=str(limits.MAX_LINES)):
        problem(1, [f"x{n}" for n in range(limits.MAX_LINES + 1)])


@pytest.mark.parametrize("wrap", ["({})", "abs({})", "2 * ({}) / 2", "max({}, 0)"])
def test_brackets_at_the_limit_solve(wrap):
    text = "a"
    for _ in range(limits.MAX_DEPTH):
        text = wrap.format(text)
    assert solve(problem(10, "a", f"{text} <= 4"), time_limit=120).values == {"a": "4.00"}


@given(st.lists(st.sampled_from(["a", "b_2", "If", "7", "007", "30%"]), min_size=2, max_size=7), st.randoms())
def test_a_plain_rule_reads_as_the_grammar_reads_it(words, rng):
    """A space at the end takes a rule through the grammar."""
    signs = [rng.choice(["<=", ">=", "=="]), *(rng.choice("+*") for _ in words[2:])]
    rng.shuffle(signs)
    text = words[0] + "".join(f" {sign} {word}" for sign, word in zip(signs, words[1:], strict=True))
    if "If" in words:
        with pytest.raises(ProblemError):
            parse(text)
    else:
        assert parse(text) == parse(f"{text} ")
