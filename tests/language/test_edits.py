import pytest

from core.language.diff import differences
from core.language.edit import apply_edits, fix_edits
from core.problem import Problem, ProblemError
from core.problem.edits import Rank, RemoveName, Rewrite, SetBudget, SetLine, SetPolicy, SetRule
from core.problem.model import Budget, Constraint, Objective, Variable
from core.problem.result import Change, Fix

HOME = Problem.model_validate(
    {
        "budgets": [{"dimension": "USD", "limit": "5000"}],
        "definitions": [{"name": "people", "expression": "4"}],
        "variables": [{"name": "rent"}, {"name": "food", "upper_bound": "900"}, {"name": "fun"}],
        "constraints": [
            {"id": "home", "expression": "rent==2200", "quote": "rent is 2200", "author": "Ana"},
            {"id": "eat", "expression": "food >= 100 * people", "constraint_type": "soft", "priority": 2},
            {"id": "both", "expression": "food + fun <= 1500", "description": "Day to day"},
        ],
        "leftover": {"policy": "rest", "lines": ["fun"]},
    }
)


def edited(*edits):
    return apply_edits(HOME, edits)


def changed(after):
    return [(type(each).__name__, each.kind) for each in differences(HOME, after)]


def test_an_edit_leaves_the_other_rules_exactly_as_they_were():
    after = edited(Rewrite(id="eat", expression="food >= 500", quote="500 for food", author="Ben"))
    home, eat, both = after.constraints
    assert [home, both] == [HOME.constraints[0], HOME.constraints[2]]
    assert (eat.expression, eat.priority, eat.author) == ("food >= 500", 2, "Ben")
    assert changed(after) == [("RuleChange", "changed")]


def test_a_rewritten_rule_loses_the_description_of_the_old_one():
    assert edited(Rewrite(id="both", expression="fun <= 5")).constraints[2].description is None


def test_a_removed_rules_number_and_id_are_never_used_again():
    without = edited(Rewrite(id="home", expression=None))
    again = apply_edits(without, [SetRule(rule=Constraint(id="home", expression="rent <= 10"))])
    numbers = again.rule_numbers()
    assert [numbers[rule.id] for rule in again.constraints] == [4, 5, 6]


def test_a_bound_made_soft_keeps_its_number():
    after = edited(Rank(id="upper:food", constraint_type="soft", priority=7))
    wish = after.constraints[-1]
    assert (wish.expression, wish.priority, after.rule_numbers()[wish.id]) == ("food <= 900", 7, 2)
    assert after.variables[1].upper_bound is None


def test_names_match_in_any_letter_case():
    after = edited(
        SetLine(line=Variable(name="RENT", weight="2")), SetBudget(budget=Budget(dimension="usd", limit="9"))
    )
    assert [line.name for line in after.variables] == ["rent", "food", "fun"]
    assert after.budgets == [Budget(dimension="USD", limit="9")]


def test_a_removed_line_takes_its_own_rules_along():
    assert changed(edited(RemoveName(name="rent"))) == [("LineChange", "removed"), ("RuleChange", "removed")]


def test_a_line_that_a_shared_rule_uses_cannot_be_removed_alone():
    with pytest.raises(ProblemError, match="“fun” is still used by rule 5"):
        edited(RemoveName(name="fun"))


def test_the_rest_of_a_removed_line_is_kept_and_not_handed_out():
    after = edited(RemoveName(name="fun"), Rewrite(id="both", expression=None))
    assert (after.leftover.policy, after.leftover.lines) == ("keep", [])


def test_every_mistake_is_reported_at_once():
    with pytest.raises(ProblemError) as caught:
        edited(
            Rewrite(id="hom", expression=None),
            Rank(id="budget:USD", constraint_type="soft"),
            SetRule(rule=Constraint(expression="rnet <= 5")),
        )
    first, second, third = (mistake.message for mistake in caught.value.mistakes)
    assert "Did you mean “home”?" in first
    assert "cannot be a wish" in second
    assert "Did you mean “rent”?" in third


def test_a_fix_rewrites_limits_bounds_and_rules():
    changes = [Change(id="budget:USD", expression="5200"), Change(id="upper:food", expression="950")]
    after = edited(*fix_edits(Fix(changes=[*changes, Change(id="home")])))
    assert [(each.before, each.after) for each in differences(HOME, after)][1] == ("900", "950")
    assert changed(after) == [
        ("BudgetChange", "changed"),
        ("BoundChange", "changed"),
        ("RuleChange", "removed"),
    ]


def test_spacing_and_authors_are_not_differences():
    assert changed(edited(Rewrite(id="home", expression="Rent = 2200.00", author="Ben"))) == []


def test_rank_and_policy_are_differences():
    goal = Objective(direction="maximize", expression="fun")
    after = edited(Rank(id="eat", constraint_type="soft", priority=1), SetPolicy(objective=goal))
    assert changed(after) == [("RuleChange", "changed"), ("PolicyChange", "added")]
    assert apply_edits(after, [SetPolicy(clear_objective=True)]).objective is None
