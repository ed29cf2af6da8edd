"""What quick syntax means."""

import pytest

from core.language import quick
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.intents import (
    Create,
    Revise,
)

EXAMPLE = "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
HOME = quick.require(EXAMPLE).problem
POINT_ADVICE = "If a point marks your thousands, add: locale de_DE, or your own."


def rules(problem):
    """By the numbers that people see; a wish has its priority first."""
    numbers = problem.rule_numbers()
    return {
        numbers[rule.id]: (f"{rule.priority}: " if rule.constraint_type == "soft" else "") + rule.expression
        for rule in problem.constraints
    }


def revised(text, problem=HOME):
    return apply_edits(problem, quick.require(text, problem).edits)


def test_the_example_is_a_whole_problem():
    assert [(each.dimension, each.limit) for each in HOME.budgets] == [("USD", "5000")]
    assert [line.name for line in HOME.variables] == ["rent", "groceries", "dining", "savings", "fun"]
    assert rules(HOME) == {
        2: "rent == 2200",
        3: "groceries >= 600",
        4: "1: dining >= 400",
        5: "2: savings >= 40% * total",
    }
    assert (HOME.leftover.policy, HOME.leftover.lines) == ("rest", ["fun"])
    assert HOME.constraints[1].quote == "groceries at least 600"


@pytest.mark.parametrize(
    ("statement", "expression"),
    [
        ("food = 1500", "food == 1500"),
        ("car loan: 410", '"car loan" == 410'),
        ("“car loan” 410", '"car loan" == 410'),
        ("food at most 500", "food <= 500"),
        ("food under 500", "food <= 500"),
        ("FOOD Up To $1.5k", "FOOD <= 1500"),
        ("food >= 10%", "food >= 10% * total"),
        ("food at least 20% of rent", "food >= 20% * rent"),
        ("food 10% of income", "food == 10% * total"),
        ("food 200..300", "200 <= food <= 300"),
        ("food 200–300", "200 <= food <= 300"),
        ("food between 1k and 2k", "1000 <= food <= 2000"),
        ("food 1-2k", "1000 <= food <= 2000"),
        ("food 10-20%", "10% * total <= food <= 20% * total"),
        ("food 135 * 52 / 12", "food == 135 * 52 / 12"),
        ("food + fun <= 20%", "food + fun <= 20% * total"),
        ("food <= min(500, 10%)", "food <= min(500, 10% * total)"),
        ("food >= 50% of (total - rent)", "food >= 50% * (total - rent)"),
        ("left >= 10%", "left >= 10% * total"),
        ("let cut = 10%; food <= cut", "food <= cut * total"),
        ("needs 50%", "needs == 50% * total"),
        ("fr 100", "fr == 100"),
        ("annual conference: 900", '"annual conference" == 900'),
        ("R&D 500", '"R&D" == 500'),
        ("day-care 400", '"day-care" == 400'),
        ("食費≤2万", "食費 <= 20000"),
        ("किराया 1,25,000", "किराया == 125000"),
        ("want 7: food >= 5", "7: food >= 5"),
    ],
)
def test_a_statement_is_a_rule(statement, expression):
    assert rules(quick.require(f"total 5000; rent 1000; {statement}").problem)[3] == expression


@pytest.mark.parametrize(
    ("text", "dimension", "limit"),
    [
        ("total $5k", "USD", "5000"),
        ("income 4000", "GBP", "4000"),
        ("total 120 hours", "hours", "120"),
        ("1.500,50 €", "EUR", "1500.5"),
        ("500 EUR", "EUR", "500"),
        ("₹1,25,000", "INR", "125000"),
    ],
)
def test_a_problem_starts_with_its_budget(text, dimension, limit):
    (budget,) = quick.require(f"{text}, add fun", currency="GBP").problem.budgets
    assert (budget.dimension, budget.limit) == (dimension, limit)


@pytest.mark.parametrize(
    "text",
    [
        "total 5,000,rent 1,500, food <= 500",
        "\ufefftotal 5000\r\n\r\nrent\t1500\r\nfood <= 500\r\n",
        "• total: $5,000\n• rent: $1,500\n• food: at most $500.",
        "1. total 5000\n2. rent 1500\n3. food ≤ 500",
        "`total 5000; rent 1500; food <= 500;`",
    ],
)
def test_the_way_it_is_laid_out_does_not_matter(text):
    assert rules(quick.require(text).problem) == {2: "rent == 1500", 3: "food <= 500"}


def test_lines_keep_the_order_in_which_they_were_first_named():
    problem = quick.require("total 90; a + b >= 7; option c: 5; b <= 9; a <= 9").problem
    assert [line.name for line in problem.variables] == ["a", "b", "c"]


def test_a_wish_with_no_number_ranks_just_below_the_one_before():
    problem = quick.require("total 90; want a >= 1; want 5: b >= 1; want c >= 1; want 1: d >= 1").problem
    assert [rule.priority for rule in problem.constraints] == [1, 5, 6, 1]


def test_options_counts_definitions_and_policies():
    problem = quick.require(
        "title: Roadmap; total 100k; total 20 weeks; let people = 12; option sso: $40k + 12 weeks + 90 value;"
        "count desks: 480; desks >= people; want sso; maximize value; spread cuts; keep rest"
    ).problem
    assert {
        line.name: (line.kind, {c.dimension: c.amount for c in line.costs}) for line in problem.variables
    } == {
        "sso": ("choice", {"USD": "40000", "weeks": "12", "value": "90"}),
        "desks": ("count", {"USD": "480"}),
    }
    assert rules(problem) == {3: "desks >= people", 4: "1: sso"}
    assert (problem.title, problem.objective.expression) == ("Roadmap", "used(value)")
    assert (problem.shortfall, problem.leftover.policy) == ("spread", "keep")


@pytest.mark.parametrize(
    ("opening", "locale", "rule", "note"),
    [
        ("", "en_US", "rent == 1.5", "“1.500” is read as a decimal, not as 1500. " + POINT_ADVICE),
        ("", "de_DE", "rent == 1500", "“1.500” is read as 1500, not as a decimal."),
        ("locale de-de;", "en_US", "rent == 1500", "“1.500” is read as 1500, not as a decimal."),
    ],
)
def test_a_figure_with_two_readings_shows_the_one_taken(opening, locale, rule, note):
    problem = quick.require(f"{opening} total 5000; rent 1.500", locale=locale).problem
    assert (rules(problem), problem.assumptions) == ({2: rule}, [note])
    assert revised("rent 1600", problem).assumptions == []


def test_a_space_inside_a_figure_is_pointed_out_where_it_is_unusual():
    assert quick.require("total 9000; team 2 500").problem.assumptions == [
        "“2 500” is read as one figure, 2500."
    ]
    assert quick.require("total 9000; loyer 2 500", locale="fr_FR").problem.assumptions == []


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("rent 1600", {2: "rent == 1600"}),
        ("RENT at most 1600", {2: "rent <= 1600"}),
        ("groceries 700", {3: "groceries == 700"}),
        ("groceries at most 800", {6: "groceries <= 800"}),
        ("want savings >= 30%", {5: "2: savings >= 30% * total"}),
        ("want 1: savings >= 30%", {5: "1: savings >= 30% * total"}),
        ("want travel >= 300", {6: "3: travel >= 300"}),
        ("add gym 30", {6: "gym == 30"}),
        ("3: groceries >= 20% of rent", {3: "groceries >= 20% * rent"}),
        ("make 5 hard", {5: "savings >= 40% * total"}),
        ("make 3 priority 4", {3: "4: groceries >= 600"}),
        ("drop 5", {5: None}),
        ("drop 4 and 5", {4: None, 5: None}),
        ("remove dining", {4: None}),
    ],
)
def test_in_a_thread_a_statement_edits_only_its_own_rule(text, changes):
    assert rules(revised(text)) == {n: rule for n, rule in (rules(HOME) | changes).items() if rule}


def test_one_end_of_a_range_can_be_moved():
    problem = quick.require("total 900; food 200..300").problem
    assert rules(revised("food at most 400", problem)) == {2: "200 <= food <= 400"}


def test_a_definition_changes_by_its_name():
    problem = quick.require("total 900; let people = 4; food >= 10 * people").problem
    after = revised("people 6", problem)
    assert (after.definitions[0].expression, rules(after)) == ("6", rules(problem))


def test_a_lines_label_names_it_and_its_bound_is_replaced():
    line = {"name": "l1", "label": "Car loan", "upper_bound": "400"}
    after = revised("car loan: at most 450", Problem.model_validate({"variables": [line]}))
    assert (after.variables[0].upper_bound, after.constraints) == ("450", [])


def test_a_channels_rule_is_not_replaced():
    standing = {"id": "s1", "expression": "reserve >= 100", "origin": "channel"}
    problem = Problem.model_validate({"variables": [{"name": "reserve"}], "constraints": [standing]})
    assert rules(revised("reserve >= 5", problem)) == {1: "reserve >= 100", 2: "reserve >= 5"}


def test_a_what_if_has_the_same_edits():
    assert quick.require("What if total 5500?", HOME) == Revise(
        edits=quick.require("total 5500", HOME).edits, what_if=True
    )


def test_a_total_with_lines_that_are_all_new_starts_afresh():
    assert isinstance(quick.require("total 900; venue 300; band 200", HOME), Create)
    assert isinstance(quick.require("total 900; rent 200", HOME), Revise)
    assert isinstance(quick.require("change: total 900; venue 300; rent 200", HOME), Revise)
    assert quick.read("total 900; venue 300; rent 200", HOME).asks


@pytest.mark.parametrize(
    ("text", "problem", "advice", "at"),
    [
        ("total 100; rent 10; food >= 2 * rnet", None, "Did you mean “rent”?", "rnet"),
        ("total 100; add a; add b; a * b <= 4", None, "Two unknowns cannot be multiplied", "b <= 4"),
        ("total -5; rent 1", None, "cannot be negative", "5"),
        ("total €50; food $30", None, "the budget is in EUR", "$30"),
        ("total 500; food 300-200", None, "from low to high", "300-200"),
        ("total 500; food = 200-300", None, "For a range", "food = 200-300"),
        ("total 500; total 600; add a", None, "a second time", "total 600"),
        ("total 500; add a; locale xx_YY", None, "not a locale", "locale xx_YY"),
        ("grocery 700", HOME, "Did you mean “groceries”?", "grocery 700"),
        ("drop 9", HOME, "from 1 to 5", "drop 9"),
        ("rent = rent * 1.05", HOME, "on both sides", "rent = rent * 1.05"),
    ],
)
def test_a_mistake_points_at_its_place_and_says_what_would_work(text, problem, advice, at):
    with pytest.raises(ProblemError) as caught:
        quick.require(text, problem)
    (mistake,) = caught.value.mistakes
    assert not isinstance(caught.value, quick.NotQuickSyntax)
    assert advice in mistake.message
    assert mistake.source[mistake.position :] == at


@pytest.mark.parametrize(
    "text",
    [
        "a" * 400_001,
        "total 5; a <= " + "(" * 51 + "1",
        "total 5;" + "a 1;" * 12_000,
        "total 5; a = " + "1+" * 9000,
    ],
    ids=["characters", "brackets", "statements", "parts"],
)
def test_text_past_a_limit_is_refused(text):
    with pytest.raises(ProblemError, match=r"limit is|at most"):
        quick.require(text)


@pytest.mark.parametrize(
    ("edit", "rule"), [("food at least 900", "food >= 900"), ("food <= 90", "food <= 90")]
)
def test_an_end_that_passes_the_other_replaces_the_range(edit, rule):
    assert rules(revised(edit, quick.require("total 5000; food 500..800").problem)) == {2: rule}
