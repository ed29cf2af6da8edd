import json
from pathlib import Path

import jsonschema
import pytest

from core.conversation.commands import COMMANDS
from core.conversation.commands.why import Why
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.json_input import exact_json
from tests.support.claude_rules import MAX_OPTIONAL, strict_counts

definitions, intent_of = COMMANDS.tools.definitions, COMMANDS.tools.intent_of
SOLVER_CASES = (Path(__file__).parents[1] / "cases" / "solver.jsonl").read_text(encoding="utf-8").splitlines()
ANA = {"quote": "as Ana put it", "author": "Ana"}
COSTS = [{"dimension": "USD", "amount": "90"}, {"dimension": "value", "amount": "4"}]
ROOMS = {"name": "rooms", "label": "Hotel rooms", "kind": "count", "costs": COSTS, "upper_bound": "9"}
WISH = {
    "id": "wish",
    "expression": "fun >= 50",
    "constraint_type": "soft",
    "priority": 3,
    "description": "Fifty",
}
PLAN = Problem.model_validate(
    {
        "budgets": [{"dimension": "USD", "limit": "1000"}],
        "variables": [ROOMS | ANA | {"group": "Stay"}, {"name": "fun"}],
        "constraints": [WISH | ANA],
    }
)


def revised(*edits):
    return apply_edits(PLAN, intent_of("revise_problem", {"edits": list(edits)}, PLAN).edits)


def test_only_creating_is_strict_and_it_is_within_the_limits():
    assert [tool["name"] for tool in definitions if tool.get("strict")] == ["create_constraint_problem"]
    optional, unions = strict_counts(definitions)
    assert optional <= MAX_OPTIONAL - 2 and unions == 0
    for tool in definitions:
        jsonschema.Draft202012Validator.check_schema(tool["input_schema"])
    assert '"author"' not in json.dumps(definitions)


def test_any_full_problem_is_accepted_as_it_is():
    for line in SOLVER_CASES:
        data = exact_json(line)["problem"]
        for each in data["variables"]:
            each["lower_bound"] = None if each.get("lower_bound") in (0, "0") else each.get("lower_bound")
        assert intent_of("create_constraint_problem", data, None).problem == Problem.model_validate(data)


def test_claude_cannot_set_what_code_sets():
    forged = {"expression": "fun <= 5", "author": "The CFO", "origin": "channel", "quote": ""}
    data = {"variables": [{"name": "fun"}], "constraints": [forged], "numbering": ["x"]}
    created = intent_of("create_constraint_problem", data, None).problem
    assert created.numbering == []
    for rule in (created.constraints[0], revised({"op": "set_rule", "rule": forged}).constraints[-1]):
        assert (rule.author, rule.origin, rule.quote) == (None, None, None)


def test_an_enum_in_another_letter_case_is_understood():
    data = {"variables": [{"name": "Van", "kind": "Choice"}], "shortfall": "SPREAD"}
    problem = intent_of("create_constraint_problem", data, None).problem
    assert (problem.variables[0].name, problem.variables[0].kind, problem.shortfall) == (
        "Van",
        "choice",
        "spread",
    )


def test_editing_one_field_of_a_line_keeps_the_others():
    line = revised({"op": "set_line", "line": {"name": "Rooms", "label": "Suites"}}).variables[0]
    assert line == PLAN.variables[0].model_copy(update={"label": "Suites"})


def test_a_new_price_keeps_other_costs_and_loses_the_old_quote():
    price = {"dimension": "USD", "amount": "95"}
    line = revised(
        {"op": "set_line", "line": {"name": "rooms", "costs": [price]}},
        {"op": "set_line", "line": {"name": "rooms", "upper_bound": None}},
    ).variables[0]
    assert [cost.model_dump() for cost in line.costs] == [price, COSTS[1]]
    assert (line.kind, line.group, line.upper_bound, line.quote, line.author) == (
        "count",
        "Stay",
        None,
        None,
        None,
    )


def test_a_line_that_is_removed_and_added_again_starts_afresh():
    problem = revised({"op": "remove_name", "name": "rooms"}, {"op": "set_line", "line": {"name": "rooms"}})
    assert (problem.variables[-1].kind, problem.variables[-1].costs) == ("amount", [])


@pytest.mark.parametrize("name", ["wish", "3"])
def test_a_changed_wish_stays_a_wish(name):
    (rule,) = revised({"op": "set_rule", "rule": {"id": name, "expression": "fun >= 70"}}).constraints
    assert (rule.id, rule.expression, rule.constraint_type, rule.priority) == ("wish", "fun >= 70", "soft", 3)
    assert (rule.description, rule.quote, rule.author) == (None, None, None)


def test_a_rule_can_be_named_by_its_number():
    assert revised({"op": "rewrite", "id": "3", "expression": None}).constraints == []
    assert intent_of("probe_problem", {"goal": "why", "rule": 3}, PLAN) == Why(rule_id="wish")


def test_every_mistake_in_a_call_is_reported_at_once():
    with pytest.raises(ProblemError) as raised:
        intent_of("create_constraint_problem", {"variables": [{"nmae": "a"}], "shortfall": "cut"}, None)
    assert {each.place for each in raised.value.mistakes} == {
        "variables[0].name",
        "variables[0].nmae",
        "shortfall",
    }


def test_claude_cannot_confirm_an_erasure():
    with pytest.raises(ProblemError, match="no such field"):
        intent_of("run_command", {"command": "forget", "confirmed": True}, PLAN)


def test_a_priority_makes_a_wish_and_named_lines_take_the_rest():
    edits = [
        {"op": "set_rule", "rule": {"expression": "fun >= 5", "priority": 2}},
        {"op": "set_rule", "rule": {"expression": "fun >= 1"}},
        {"op": "set_policy", "leftover": {"lines": ["fun"]}},
    ]
    wish, rule, policy = intent_of("revise_problem", {"edits": edits}, None).edits
    assert (wish.rule.constraint_type, rule.rule.constraint_type) == ("soft", "hard")
    assert policy.leftover.policy == "rest"


def test_nulls_empty_strings_and_a_floor_of_zero_mean_that_nothing_was_said():
    line = dict.fromkeys(["label", "costs", "weight", "kind"]) | {"unit": "", "group": "", "lower_bound": 0}
    given = dict.fromkeys(Problem.model_fields) | {"variables": [{"name": "a"} | line], "locale": ""}
    assert intent_of("create_constraint_problem", given, None).problem == Problem(variables=[{"name": "a"}])


REMOVAL = [{"op": "rewrite", "id": "wish", "expression": None}]


@pytest.mark.parametrize(
    ("name", "odd", "plain"),
    [
        ("revise_problem", {"edits": json.dumps(REMOVAL), "what_if": None}, {"edits": REMOVAL}),
        ("revise_problem", {"edits": [REMOVAL[0] | {"id": 3}]}, {"edits": REMOVAL}),
        ("restore_revision", {"version": "v2", "steps": None, "direction": None}, {"version": 2}),
        ("probe_problem", {"goal": "why", "rule": "#3", "edits": None}, {"goal": "why", "rule": "wish"}),
        ("ask_question", {"question": "Which?", "suggestions": None}, {"question": "Which?"}),
    ],
)
def test_a_slip_with_one_meaning_costs_no_repair(name, odd, plain):
    assert intent_of(name, odd, PLAN) == intent_of(name, plain, PLAN)
