"""Ordinary wording, and figures that are not what they look like."""

import pytest

from core.language import quick
from core.language.amounts import decimal_mark_in
from core.language.edit import apply_edits
from core.problem import ProblemError

PLAN = quick.require(
    "total 5000; rent 2200; groceries 600; car loan: 200; want dining >= 400; want savings >= 2000"
).problem


def stated(problem):
    wishes = {rule.id: f"{rule.priority}: " for rule in problem.constraints if rule.constraint_type == "soft"}
    return {
        *(f"total {each.limit}" for each in problem.budgets),
        *(f"let {each.name} = {each.expression}" for each in problem.definitions),
        *(wishes.get(rule.id, "") + rule.expression for rule in problem.constraints),
        *(f"rest {name}" for name in problem.leftover.lines),
    }


def changed(text, problem=PLAN):
    return stated(apply_edits(problem, quick.read(text, problem, addressed=True).edits)) - stated(problem)


EDITS = {
    "Rent is $1,500": "rent == 1500",
    "Could you change my rent to 1500, please?": "rent == 1500",
    "monthly rent 1500": "rent == 1500",
    "what if rent is 1500?": "rent == 1500",
    "rent is 1500 a month": "rent == 1500",
    "water 30": "water == 30",
    "phone is about 45 dollars": "phone == 45",
    "car insurance 120": '"car insurance" == 120',
    "$120 for eating out": '"eating out" == 120',
    "emergency fund at least 100": '"emergency fund" >= 100',
    "I want a holiday fund of 300": '3: "holiday fund" == 300',
    "car loan is at most $300": '"car loan" <= 300',
    "groceries 500 max": "groceries <= 500",
    "fun at most 50% of the car loan": 'fun <= 50% * "car loan"',
    "total $5,500 :moneybag:": "total 5500",
    "Spend at most $6,000": "total 6000",
    "Raise total by $200": "total 5000 + 200",
    "Fit this budget into 85%": "total 85% * 5000",
    "Leave at least $100 unallocated": "left >= 100",
    "The rest goes to savings": "rest savings",
    "rent +100": "rent == 2200 + 100",
    "cut groceries by 10%": "groceries == 90% * 600",
    "protect savings": "savings >= 2000",
    "add 100 to rent": "rent == 2200 + 100",
    "add gym for $30": "gym == 30",
    "what if we cut rent by 100?": "rent == 2200 - 100",
    "what if the total was 6000?": "total 6000",
    "how about rent 1500?": "rent == 1500",
    "Rent is $2,200 + $100 = $2,300": "rent == 2200 + 100",
    "Dining at least $450 (priority 3)": "3: dining >= 450",
    "keep groceries under 500": "groceries <= 500",
    "groceries should not exceed 10 percent": "groceries <= 10% * total",
    "utilities (gas and water) 120": '"utilities (gas and water)" == 120',
    "401k 200": '"401k" == 200',
    "no groceries": "groceries == 0",
}


@pytest.mark.parametrize(("text", "rule"), EDITS.items())
def test_ordinary_wording_is_read_only_when_it_is_said_to_allot(text, rule):
    assert changed(text) == {rule}
    assert isinstance(quick.read(text, PLAN), quick.Unread)


def test_a_what_if_may_mix_a_share_of_the_total_with_rules():
    assert changed("what if total 80%; rent >= 2000") == {"total 80% * 5000", "rent >= 2000"}


def test_a_list_of_lines_may_have_commas():
    edits = quick.read("add food, day trips, fun and travel", PLAN, addressed=True).edits
    assert [each.line.name for each in edits] == ["food", "day trips", "fun", "travel"]


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("maybe jerseys 700", ["want jerseys 700"]),
        ("gym 40 or so", ["gym 40"]),
        *((text, []) for text in ("see you at 5", "we have 3 options", "rent is not 1500", "rent was 1500")),
        *((text, []) for text in ("raise rent 100", "extra rent 100")),
        ("move 100 from rent to groceries", ["2: rent == 2200 - 100; 3: groceries == 600 + 100"]),
    ],
)
def test_wording_with_two_readings_is_at_most_offered(text, offer):
    assert [each.words for each in quick.read(text, PLAN, addressed=True).choices] == offer


@pytest.mark.parametrize("text", ["python 3.12", "node 20.11", "lunch 12"])
def test_a_version_or_a_time_in_a_thread_is_no_edit(text):
    assert isinstance(quick.read(text, PLAN), quick.Unread)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Hi! My income is $3,200 a month. Rent is $1,400 and food is 500. The rest goes to fun. Thanks",
            {"total 3200", "Rent == 1400", "food == 500", "rest fun"},
        ),
        (
            "income 3200/month; tax 1200 a year; food 90 per week",
            {"total 3200", "tax == 1200 / 12", "food == 90 * 52 / 12"},
        ),
        ("salary 3200; rent 5", {"total salary", "let salary = 3200", "rent == 5"}),
        ("income 3200; income 400; rent 5", {"total 3200 + 400", "rent == 5"}),
        (
            "income 900; side income: 40; rent 5",
            {'total 900 + "side income"', "let side income = 40", "rent == 5"},
        ),
        ("income 900; income tax: 40", {"total 900", '"income tax" == 40'}),
        ('total 900; "salary" 400; wages 50', {"total 900", "salary == 400", "wages == 50"}),
        ("total 900; salary 400; tax 10% of salary", {"total 900", "salary == 400", "tax == 10% * salary"}),
        ("total 900; a 40; b 5; Total bills: 45", {"total 900", "a == 40", "b == 5", "let Total bills = 45"}),
        ("income 900; a 40; b 5; total 45", {"total 900", "a == 40", "b == 5", "let subtotal = 45"}),
        ("total 900; guests 4; meal 55 * guests", {"total 900", "let guests = 4", "meal == 55 * guests"}),
        ("total 900; 4 guests; meal $55 a head", {"total 900", "let guests = 4", "meal == 55 * guests"}),
        ("total 900; rent 40; deposit 2 * rent", {"total 900", "rent == 40", "deposit == 2 * rent"}),
        ("total 4.800,00 €; wohnung 1.350", {"total 4800", "wohnung == 1350"}),
        ("total 15.000 €; miete 1.350; essen 400", {"total 15000", "miete == 1350", "essen == 400"}),
        ("total 900; a 40; b 5; expenses 45", {"total 900", "a == 40", "b == 5", "let expenses = 45"}),
        ("total 900; a 40; b 5; grand total 45", {"total 900", "a == 40", "b == 5", "let grand total = 45"}),
        ("total 900; a 40; b 5; expenses 50", {"total 900", "a == 40", "b == 5", "expenses == 50"}),
        ("total 15.000; kaffee 12,50", {"total 15000", "kaffee == 12.5"}),
    ],
)
def test_a_budget_spends_only_what_is_spending(text, expected):
    assert stated(quick.read(text, addressed=True).problem) == expected


@pytest.mark.parametrize(
    "text",
    [
        "total 5000; salary 3200; rent 5",
        "income 5000; bonus 300; rent 5",
        "total 5000; side income 300; rent 5",
        "total 5000; rent 5; subtotal 90",
        "total 5000; rent 5; Left over: 4995",
        "total 5000; guests 40; rent 5",
        "total 5000; campers 40; food 55 * campers",
        "total 5000; food 135 a week",
    ],
)
def test_in_doubt_it_asks_and_every_answer_is_read(text):
    question = quick.read(text, addressed=True)

    readings = {
        frozenset(stated(quick.read(each.words, addressed=True).problem)) for each in question.choices
    }

    assert question.asks and len(readings) == len(question.choices) > 1


@pytest.mark.parametrize("lines", ["a $55 * $40", "b $40; a $55 * b", "let b = $40; a $55 * b"])
def test_money_times_money_is_refused(lines):
    with pytest.raises(ProblemError, match="money by money"):
        quick.require(f"total 9000; {lines}")


@pytest.mark.parametrize(
    ("text", "rule"),
    [("total 5.500", "total 5500"), ("rent 2.300", "rent == 2300"), ("total 5500 dollars", "total 5500")],
)
def test_the_plan_settles_what_a_figure_is(text, rule):
    assert changed(text) == {rule} and len(apply_edits(PLAN, quick.read(text, PLAN).edits).budgets) == 1


def test_an_earlier_figure_settles_a_later_ones_separator():
    change = quick.read("fee 1.350", PLAN, earlier=["total 4.800,00"])
    assert change.edits[1].rule.expression == "fee == 1350"


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("4.800,00", ","),
        ("1.200.000", ","),
        ("12.5", "."),
        ("1,25,000", "."),
        ("1.350", None),
        ("1.5 2,5", None),
    ],
)
def test_the_decimal_mark_is_the_one_that_figures_prove(text, mark):
    assert decimal_mark_in([text, "on 26.12.2026"]) == mark
