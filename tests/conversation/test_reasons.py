"""Reasons that add up for a reader, and answers that keep their units."""

import pytest

from core.problem import Problem
from core.report.plan import result_reply
from core.report.text import as_text
from core.solver import solve

GRANT = "total 10000; staff 700; travel 100; indirect = 50% * (staff + travel); keep rest"
TRIP = "total 9000; let guests = 23; count rooms: 900"
JOBS = "total 500; total 40 hours; count jobs: 10 + 4 hours; maximize jobs"
VOTES = "total 100; option a: 80 + 5 votes; option b: 70 + 9 votes; option c: 500; maximize used(votes)"
MONTH = "total 5000; rent 2000; groceries 600; gym 0; rest fun"


def written(data):
    problem = Problem.model_validate(data)
    return as_text(result_reply(problem, solve(problem)))


@pytest.mark.parametrize(
    ("text", "lead", "numbers"),
    [
        (
            "total 1000; rent 1600; car 1500; phone 45; fun <= 9",
            "These need $3,145, which is $2,145 more than the total.",
            [1, 2, 3, 4],
        ),
        (
            "total 900; pay 1000; tax = 10% * pay",
            "These need $1,100, which is $200 more than the total.",
            [1, 2, 3],
        ),
        (
            f"{GRANT}; staff + travel + indirect <= 1000; rent 5",
            "The others go $200 over rule 5 (",
            [2, 3, 4, 5],
        ),
        ("total 100; a <= 20; b <= 10; a + b >= 50", "The others fall $20 short of rule 4 (", [2, 3, 4]),
    ],
)
async def test_a_clash_leads_with_the_figure_that_mends_it_and_lists_what_makes_it_up(
    room, text, lead, numbers
):
    _, seen = await room.start(text)

    assert seen.reply.paragraphs[0].startswith(lead)
    assert [item.number for item in seen.reply.sections[0].items] == numbers


@pytest.mark.parametrize(
    ("rules", "guests"),
    [
        ("2 * rooms >= guests", 20),
        ("rooms >= ceil(guests / 2)", 20),
        ("2 * rooms >= guests; dinner = 55 * guests", 16),
    ],
)
async def test_a_smaller_headcount_is_a_fix_and_one_more_would_not_fit(room, rules, guests):
    talk, seen = await room.start(f"{TRIP}; {rules}")

    assert f"{guests} guests fit" in seen.text and "−" not in seen.text
    assert (await talk.click(seen, f"Plan for {guests} guests")).reply.kind == "plan"
    assert (await talk.say(f"let guests = {guests + 1}")).reply.kind == "no_plan"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "total 5000; rent 2200; gym 40; want savings >= 3000",
            "Trimmed by 8%. $240 more would keep it. Rent ($2,200) and Gym ($40) take $2,240 of $5,000, "
            "which leaves $2,760 of the $3,000 it needs.",
        ),
        (
            "total 900; rent 600; option tv: 400; want tv; rest fun",
            "Rent takes $600 of $900, which leaves $300 of the $400",
        ),
        (
            "total 900; rent 100; count desks: 300; want desks >= 4",
            "which leaves $800 of the $1,200 it needs.",
        ),
        ("total 900; want car 1000", "It needs $1,000, and there is only $900."),
        (
            "total 5000; a 700; b 100; want c >= 500; a + b + c <= 1000",
            "A ($700) and B ($100) take $800 of $1,000",
        ),
    ],
)
async def test_a_dropped_wish_says_what_took_the_money(room, text, words):
    assert words in (await room.start(text))[1].text


@pytest.mark.parametrize(
    ("text", "question", "words"),
    [
        (
            JOBS,
            "why didn't it use all the money?",
            "$400 of the total is left, because the plan is at the limit of the hours",
        ),
        (JOBS, "why 2", "the hours budget (40 hours used of 40 hours)"),
        ("total 500; fun <= 100", "why 1", "at the limit of rule 2 (Fun at most $100)"),
        (VOTES, "why was a left out", "would take the total votes from 9 to 5. It would push out B."),
        (
            VOTES,
            "why not c",
            "No plan can include it.\n\nThese need $500, which is $400 more than the total.",
        ),
        (VOTES, "why b", "B is in the plan."),
        (MONTH, "what is groceries / fun", "comes to 0.25."),
        (MONTH, "what is total / groceries", "comes to 8.33."),
        (MONTH, "what is total / 2500", "comes to 2."),
        (MONTH, "what is rent / 4", "comes to $500."),
        (MONTH, "what is total / rent in months", "comes to 2.5 months."),
        (MONTH, "what is groceries / rent as a percentage", "comes to 30%."),
        (MONTH, "what is rent * 0.9 in euros", "comes to €1,800."),
        (MONTH, "what is rent in EUR", "I convert nothing"),
        (MONTH, "what is rent / gym", "what it divides by is zero"),
        (MONTH, "what is rent * fun", "multiplies money by money"),
        (JOBS, "what is used / jobs", "comes to $10."),
        ("total 900; search <= 900; maximize search / 20", "plan", "It comes to 45."),
        ("total 90; let people = 3; hall 60", "what is hall / people", "comes to $20."),
    ],
)
async def test_a_question_is_answered(room, text, question, words):
    talk, _ = await room.start(text)

    assert words in (await talk.say(question)).text and len(talk.versions) == 1


async def test_one_question_holds_several_figures(room):
    talk, _ = await room.start(MONTH)

    seen = await talk.say("what are rent, max(rent, fun) and groceries / total?")

    assert [row.figure for row in seen.reply.rows] == ["$2,000", "$2,400", "12%"]


def test_lines_with_one_label_are_told_apart_by_their_groups():
    lines = [
        {"name": name, "label": "Rent", "group": group} for name, group in [("a", "Grant"), ("b", "Own")]
    ]

    assert "Rent (Grant) + Rent (Own) is 50" in written(
        {"variables": lines, "constraints": [{"expression": "a + b == 50"}]}
    )


def test_a_unit_has_no_underscores():
    budgets = [{"dimension": "USD", "limit": 90}, {"dimension": "million_tokens", "limit": 10}]
    costs = [{"dimension": "USD", "amount": 1}, {"dimension": "million_tokens", "amount": 3}]
    runs = {"name": "runs", "kind": "count", "costs": costs}
    wish = {"expression": "runs >= 5", "constraint_type": "soft"}

    text = written({"budgets": budgets, "variables": [runs], "constraints": [wish]})

    assert "9 million tokens of 10 million tokens" in text and "_" not in text


@pytest.mark.parametrize("control", "\u202e\u202b\u2067\u200f\u061c")
async def test_no_direction_control_reaches_a_reply(room, control):
    talk, first = await room.start(f'title: a{control}b; total 500; "gy{control}m" 100; want fun >= 900')

    turns = [first, *[await talk.say(words) for words in ("why 3", "versions", "plans", f"drop x{control}y")]]

    assert "$100" in first.text and all(control not in seen.text for seen in turns)
    exported = (await talk.say("export csv")).reply.files[0].data.decode()
    assert "Gym,,100.00," in exported
