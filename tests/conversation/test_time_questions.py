"""Questions about a plan over time, and its fixes, with no key."""

import pytest

from tests.support.claude import prompt_of, tool

HOME = (
    "12 months from jan 2027; opening 100; income 2000; rent 1500; save bike 600 by jun; "
    "debt visa 1000 at 12% min 50; rest visa"
)


async def test_questions_about_a_year(room):
    talk, _ = await room.start(HOME)
    answers = {
        # 1,010 less 500; 515.10 less 400; 116.25.
        "when are we debt-free?": "Debt-free in March 2027, with $16.25 of interest.",
        "what is the visa balance in feb": "$115.10",
        "what is left in june?": "$1,483.75",
        "what do we owe at the end of feb?": "$115.10",
        "what is rent from oct": "$4,500",
        "when do we reach the goal": "Bike reaches $600 in June.",
        "when is visa paid off if rent 1000": "Visa is paid off in February 2027.",
        "how high could rent go in may": "held there by its own rule 2",
        "what is left in june 2031": "outside the calendar",
        "when could we hire?": "hire designer 9000 asap",
    }
    for question, answer in answers.items():
        assert answer in (await talk.say(question)).text
    assert len(talk.versions) == 1


@pytest.mark.parametrize(
    ("plan", "question", "answer"),
    [
        ("opening 100k; burn 9k", "how long is the runway?", "run out in December 2027, after 11 months"),
        ("opening 100k; burn 30k", "when does the cash run out", "Cash runs out in April"),
        ("opening 100k; burn 10k; hire rep 10k asap", "when could we hire?", "Rep can start in March."),
        ("opening 100k; burn 10k", "when could we hire a rep at 20k?", "Rep can start in May."),
        ("income 100; debt loan 900 at 0% min 100", "when am I debt free", "Debt-free in September 2027"),
    ],
)
async def test_an_answer_may_lie_past_the_calendar(room, plan, question, answer):
    talk, _ = await room.start(f"6 months from jan 2027; {plan}")
    assert answer in (await talk.say(question)).text


async def test_a_calendar_in_several_messages_and_the_fix_to_its_opening_cash(room):
    talk = room.thread()
    for words in ("3 months from jan 2027", "tax 500 in feb"):
        await talk.say(words)
    seen = await talk.say("opening 200")
    assert seen.outcome.shown.result.runs_out.lowest == "-300.00"
    fixed = (await talk.click(seen, "Add $300 at the start")).outcome.shown
    assert (fixed.problem.budgets[0].opening, fixed.result.status) == ("500", "optimal")


async def test_claude_states_a_rule_once_and_code_splits_it(keyed, claude):
    claude.script(
        tool(
            "create_constraint_problem",
            calendar={"start": "2027-01-01", "every": "month", "periods": 36},
            schedules=[
                {"name": "paydays", "first": "2027-01-08", "every": "2 weeks", "quote": "fortnightly"}
            ],
            budgets=[
                {"dimension": "USD", "limit": "900 * paydays", "opening": "", "quote": "900 fortnightly"}
            ],
            variables=[
                {"name": "rent", "when": ""},
                {
                    "name": "card",
                    "quote": "card",
                    "account": {"kind": "debt", "opening": "700", "rate": "18%"},
                },
            ],
            constraints=[{"expression": "rent == 1500", "quote": "rent 1500"}],
            leftover={"lines": ["card"], "policy": "rest"},
        ),
        tool(
            "revise_problem",
            edits=[
                {"op": "rewrite", "id": "2", "expression": "rent == 1600", "when": "2028..", "quote": "1600"},
                {
                    "op": "set_line",
                    "line": {"name": "card", "quote": "21%", "account": {"kind": "debt", "rate": "21%"}},
                },
            ],
        ),
        tool("probe_problem", goal="when", about="debt_free"),
    )
    talk, _ = await keyed.start("three years: I get 900 fortnightly, rent 1500, and owe 700 on a card")
    first = talk.current.problem
    assert (first.schedules[0].author, first.variables[1].origin) == ("Ana", "assumed")  # Nobody said 18%.
    await talk.say("it is 21%, and we pay 1600 from next year")
    second = talk.current.problem
    assert [(rule.when, rule.quote) for rule in second.constraints] == [
        ("..2027-12", "rent 1500"),
        ("2028-01..", "1600"),
    ]
    card = second.variables[1]
    assert (card.account.opening, card.account.rate, card.origin) == ("700", "21%", None)
    assert "Debt-free in March 2027" in (await talk.say("and when is that over with?")).text
    first_request, *_, last = claude.requests
    assert '"time_zone": "UTC"' in prompt_of(last) and '"every": "2 weeks"' in prompt_of(last)
    assert (first_request["system"], first_request["tools"]) == (last["system"], last["tools"])
