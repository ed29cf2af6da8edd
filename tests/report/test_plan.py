"""Whole replies, for problems that the real solver has answered."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from core.language import quick
from core.language.edit import apply_edits
from core.problem import Problem, Result
from core.problem.edits import SetPolicy
from core.problem.intents import Probe
from core.problem.model import Objective
from core.report.answers import compare_reply, probe_reply, why_reply
from core.report.changes import change_summary
from core.report.plan import result_reply
from core.report.text import as_text
from core.report.view import Solved
from core.solver import solve

HOME = (
    "title: Monthly budget; total 5000; rent 2200; groceries at least 600;"
    "want dining >= 400; want savings >= 2000; want travel >= 300"
)
CASES = (Path(__file__).parents[1] / "cases" / "solver.jsonl").read_text(encoding="utf-8").splitlines()


def solved(text, base=None):
    intent = quick.read(text, base and base.problem)
    problem = apply_edits(base.problem, intent.edits) if base else intent.problem
    return Solved(problem, solve(problem))


def flat(reply):
    return " ".join(as_text(reply, buttons=True).split())


def said(text):
    return flat(result_reply(*solved(text)))


def test_a_plan_reads_in_full():
    assert as_text(result_reply(*solved(HOME), version=2), buttons=True).splitlines() == [
        "Monthly budget · v2",
        "$5,000 allocated of $5,000",
        "",
        "  Rent       $2,200  44%",
        "  Groceries    $600  12%",
        "  Dining       $400   8%",
        "  Savings    $1,800  36%",
        "  Travel         $0   0%",
        "",
        "Hard constraints",
        "  1  Spend at most $5,000 · all used",
        "  2  Rent is $2,200",
        "  3  Groceries at least $600",
        "",
        "Kept soft constraints",
        "  4  Dining at least $400 · priority 1",
        "",
        "Dropped soft constraints",
        "  5  Savings at least $2,000 · priority 2 · got $1,800, $200 short",
        "     Trimmed by 10%. $200 more would keep it. Rent ($2,200), Groceries ($600) and Dining ($400) "
        "take $3,200 of $5,000, which leaves $1,800 of the $2,000 it needs.",
        "     [Raise total by $200]",
        "  6  Travel at least $300    · priority 3 · got $0, $300 short",
        "     $500 more would keep it. Rent ($2,200), Savings ($1,800), Groceries ($600) and Dining ($400) "
        "take all $5,000.",
        "     [Raise total by $500]",
        "",
        "More money goes to higher wishes first, so keeping a wish can take more than it lacks.",
    ]


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES], ids=lambda case: case["id"])
def test_every_case_adds_up_shows_each_rule_once_and_has_buttons_that_work(case):
    problem = Problem.model_validate(case["problem"])
    result = solve(problem)
    reply = result_reply(problem, result)
    if result.has_plan:
        hard, kept, dropped = reply.sections[:3]
        assert [hard.kind, kept.kind, dropped.kind] == ["hard", "kept", "dropped"]
        assert all(section.items or section.note == "None" for section in (hard, kept, dropped))
        numbers = sorted(item.number for section in (hard, kept, dropped) for item in section.items)
        assert numbers == sorted(problem.rule_numbers().values())
        reasons = [said for item in dropped.items for said in item.details]
        shared = {
            each
            for said in reasons
            if said.startswith("For each")
            for each in re.findall(r"\d+", said.partition(":")[0])
        }
        assert all(re.search(r"\d", said) for said in reasons)
        assert all(item.details or str(item.number) in shared or len(shared) > 7 for item in dropped.items)
    for use in result.budgets[:1] if result.has_plan else ():
        money = (row.figure for row in reply.rows if row.role != "group" and row.figure[0] in "$¥")
        assert sum(Fraction(figure[1:].replace(",", "")) for figure in money) == Fraction(use.limit)
    for item in (item for section in reply.sections for item in section.items):
        for button in item.buttons:
            after = solve(apply_edits(problem, button.action.intent.edits))
            assert after.has_plan
            assert item.number not in [problem.rule_numbers()[wish.id] for wish in after.dropped]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("total 9000; count rooms: 480; rooms >= 9; rest fun", "9 rooms × $480 = $4,320"),
        ("total 100; add a and b and c", "A $33.34 33% shared"),
        ("total 1000; rent 300", "Unallocated $700 70%"),
        ("total 1000; gym <= 40; want gym >= 90", "It clashes with rule 2 (Gym at most $40)."),
        ("total 1000; rent 900; want rent <= 30%", "got $900, $600 over"),
        ("total 1000; rent 900; want rent <= 30%", "Raising the total by $2,000 to $3,000 would keep it."),
        ("total 1000; rent 800; want fun >= 50%", "$600 more would keep it (the wish grows with the total)."),
        ("total 1000; option yacht: 5000; want yacht", "left out, needs $5,000"),
        ("total 1000; option yacht: 5000; add fun", "it takes $5,000, which is $4,000 over the total."),
        (
            "total 100; option a: 80; option b: 80; option c: 20; want a; want b; want c",
            "$60 more would keep it, but would drop rule 4 (Include C). A ($80) and C ($20) take all $100. "
            "[Raise total by $60 (drops 4)]",
        ),
        ("total 100 hours; dev 90; want qa >= 30", "got 10 hours, 20 hours short"),
        ("locale de_DE; total 4.350,50 €; miete 1475", "1.475 € allocated of 4.350,50 €"),
        ("total 100; a = 100 / 3; rest b", "A is $100 / 3 ≈ $33.33 · exact before rounding"),
        ("total 1000; rent 800; food >= 300; car 150", "need $1,250, which is $250 more than the total."),
        ("total 100; a >= 50; a <= 20", "go $30 over rule 3"),
    ],
)
def test_a_reply_says(text, words):
    assert words in said(text)


def test_spread_cuts_blame_no_peer_and_offer_their_one_fix_once():
    text = said("total 1000; rent 800; want 1: a >= 300; want 1: b >= 100; spread cuts")
    reason = "Trimmed by 50%. $200 more would keep it. Rent takes $800 of $1,000, which leaves $200"
    assert (text.count(reason), text.count("[Raise total by $200]")) == (2, 1)


def test_a_fix_whose_cost_is_not_known_says_so_and_only_tries_it():
    problem, result = solved("total 1000; gym <= 40; want gym >= 90")
    (wish,) = result.dropped
    wish = wish.model_copy(update={"fixes": [wish.fixes[0].model_copy(update={"costs": None})]})
    (item,) = result_reply(problem, result.model_copy(update={"dropped": [wish]})).sections[2].items
    assert "would keep it, but may drop other wishes." in item.details[0]
    assert item.buttons[0].action.intent.what_if


def test_a_long_list_of_blockers_is_summed_up():
    bills = "; ".join(f"bill{n} 10" for n in range(30))
    assert "Bill3 ($10) and 26 other lines ($260) take all $300." in said(
        f"total 300; {bills}; want fun >= 5"
    )


def test_an_impossible_budget_shows_only_what_clashes():
    reply = result_reply(*solved("total 900; rent 100; a >= 50; a <= 20"))
    conflict, fixes = reply.sections
    assert (reply.kind, reply.rows, [item.number for item in conflict.items]) == ("no_plan", [], [3, 4])
    assert "Change rule 4 to “A at most $50”" in [item.text for item in fixes.items]


def test_authors_and_assumed_rules_are_shown():
    problem = solved("total 90; a 1; b 2; c 3").problem
    said_by = [{"author": "Ana"}, {"author": "Ben"}, {"origin": "assumed"}]
    rules = [rule.model_copy(update=by) for rule, by in zip(problem.constraints, said_by, strict=True)]
    problem = problem.model_copy(update={"constraints": rules, "assumptions": ["It is monthly."]})
    reply = result_reply(problem, solve(problem))
    assert [item.note for item in reply.sections[0].items[1:]] == ["Ana", "Ben", "assumed"]
    assert "Assumed: It is monthly." in reply.footnotes


def test_running_out_of_time_is_never_called_impossible_or_best():
    problem, result = solved(HOME)
    assert "nothing was proved" in flat(result_reply(problem, Result(status="timeout")))
    assert "not proved the best" in flat(
        result_reply(problem, result.model_copy(update={"status": "feasible"}))
    )


def test_an_objective_with_no_limit_names_its_line():
    goal = {"direction": "maximize", "expression": "savings"}
    problem = Problem.model_validate({"variables": [{"name": "savings"}], "objective": goal})
    assert result_reply(problem, solve(problem)).summary == "No best plan: nothing limits Savings"


def test_a_revision_shows_what_changed_and_who_asked():
    before = solved(HOME)
    after = solved("rent 2000; add gym 0", before)
    reply = result_reply(*after, earlier=before, asked_by="Ben", kind="what_if", version=2)
    assert reply.title == "Monthly budget · v2 · what-if"
    assert [row.note for row in reply.rows] == ["was $2,200", "", "", "was $1,800", "", "new"]
    assert (
        "What changed · asked by Ben 2 Rent is $2,000 Was: Rent is $2,200 7 Gym is $0 · added "
        "Rule 5 is now kept. Hard constraints"
    ) in flat(reply)
    assert change_summary(before.problem, after.problem) == "Rent is $2,000; added “Gym is $0”"
    assert "Savings $2,000 up $200 · v1: $1,800" in flat(compare_reply(before, after, (1, 2)))


def test_why_quotes_what_stands_in_the_way():
    plan = solved(HOME)
    wish, blockers, fixes = why_reply(*plan, "r4").sections
    assert wish.items[0].note == "priority 2 · got $1,800, $200 short"
    assert [item.number for item in blockers.items] == [1, 2, 3, 4]
    assert blockers.items[1].details == ["From “rent 2200”"]
    assert fixes.items[0].text == "Raise the total by $200 to $5,200"
    assert "stands in the way of rules 5 and 6" in flat(why_reply(*plan, "r1"))


def test_how_high_is_the_solvers_figure_beside_the_present_one():
    plan = solved("total 1000; rent 600; add fun and savings")
    goal = SetPolicy(objective=Objective(direction="maximize", expression="fun"))
    probed = apply_edits(plan.problem, [goal])
    reply = probe_reply(Probe(goal="maximize", expression="fun"), Solved(probed, solve(probed)), plan=plan)
    assert reply.paragraphs == ["Fun could go as high as $400. It is $200 now."]
    assert [(row.label, row.figure) for row in reply.rows] == [("Fun", "$400"), ("Savings", "$0")]


def test_an_abridged_reason_blames_no_wish_for_the_whole_total():
    problem, result = solved(HOME)
    short = [
        wish.model_copy(update={"blocked_by": ["budget:USD"], "abridged": True}) for wish in result.dropped
    ]
    text = flat(result_reply(problem, result.model_copy(update={"dropped": short})))
    assert "Dining ($400) take $3,200 of $5,000, which leaves $1,800" in text


def test_initialisms_are_in_capitals_and_short_words_are_not():
    reply = result_reply(*solved("total 9; qa_team 1; sso 1; hr 1; r&d 1; gym 1; tax 1; iOS 1; rest fun"))
    assert [row.label for row in reply.rows] == ["QA team", "SSO", "HR", "R&D", "Gym", "Tax", "iOS", "Fun"]


def test_a_line_that_is_no_blocker_is_still_named_among_what_took_the_money():
    text = said("total 5000; rent 2000; want 1: travel 3000; want 1: car 3000")

    assert "Travel ($3,000) and Rent ($2,000) take all $5,000." in text


@pytest.mark.parametrize(("dimension", "warned"), [("EUR", True), ("hour", True), ("votes", False)])
def test_a_cost_that_slips_past_every_budget_is_pointed_out(dimension, warned):
    data = {
        "budgets": [{"dimension": "USD", "limit": 1000}, {"dimension": "hours", "limit": 10}],
        "variables": [{"name": "fair", "kind": "choice", "costs": [{"dimension": dimension, "amount": 50}]}],
        "constraints": [{"expression": "fair"}],
    }
    problem = Problem.model_validate(data)

    text = flat(result_reply(problem, solve(problem)))

    assert (f"There is no budget in “{dimension}”" in text) == warned


def test_what_rounding_costs_a_rule_is_shown():
    reply = said("total 2000; yearly 1000; month at least 0; yearly = 12 * month")
    assert "exact before rounding, off by $0.04 as shown" in reply


def test_a_clash_that_only_whole_cents_cause_says_so():
    reply = said("total 5000; pay 1000; rate at least 0; pay = 30000 * rate")
    assert "The gap is $100" in reply and "I held Rate to the smallest unit shown" in reply


def test_a_fix_that_a_large_problem_leaves_for_later_says_how_to_ask():
    caps = "; ".join(f"want rent <= {3000 + n}" for n in range(30))
    assert "“why 3” looks for a change" in said(f"total 5000; rent 2200; want rent <= 100; {caps}")
