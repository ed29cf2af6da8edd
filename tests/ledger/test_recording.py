import json
from pathlib import Path

import pytest

from core.conversation.commands import COMMANDS
from core.conversation.commands.record import RecordEntries
from core.report.text import as_text
from tests.ledger.household import HOUSE, amounts, said, stored, table
from tests.support.claude import prompt_of, tool

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/ledger.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
async def test_a_case(room, case):
    seen = await said(room.thread(audience="direct"), *case["say"])
    text = as_text(seen.reply)
    assert all(part in text for part in case.get("says", [])), text
    assert len(text.splitlines()) <= case.get("lines_at_most", 1000)
    assert "amounts" not in case or sorted(amounts(seen).values()) == case["amounts"]


WORDS = {
    "we spent $86 on groceries": ["spending 86.00 groceries 2027-01-20"],
    "Spent 86 groceries.": ["spending 86.00 groceries 2027-01-20"],
    "I just paid 1,500 dollars for the rent yesterday": ["spending 1500.00 rent 2027-01-19"],
    "spent 8.5 on grocery 2027-01-05": ["spending 8.50 groceries 2027-01-05"],
    "spent 9 on fun on Monday": ["spending 9.00 fun 2027-01-18"],
    "spent 9 on fun last wednesday": ["spending 9.00 fun 2027-01-13"],
    "spent 9 on fun Dec 30th": ["spending 9.00 fun 2026-12-30"],
    "spent 9 at Lidl on groceries": ["spending 9.00 groceries 2027-01-20 Lidl"],
    "spent 4 at lidl": ["spending 4.00 groceries 2027-01-20 lidl"],
    "spent 9 on fun: cinema": ["spending 9.00 fun 2027-01-20 cinema"],
    "Yesterday, we spent 1 on fun and 2 on rent": [
        "spending 1.00 fun 2027-01-19",
        "spending 2.00 rent 2027-01-19",
    ],
    "we paid for fun $12.50 yesterday": ["spending 12.50 fun 2027-01-19"],
    "refund groceries 5": ["refund 5.00 groceries 2027-01-20"],
    "groceries 45.20 yesterday": ["spending 45.20 groceries 2027-01-19"],
    "Ben spent 4 on fun on the 25th": ["spending 4.00 fun 2026-12-25"],
    "Yesterday I paid 3 for fun": ["spending 3.00 fun 2027-01-19"],
    "refund 3 on fun 2 days ago; received 2150 from Acme": [
        "refund 3.00 fun 2027-01-18",
        "income 2150.00 2027-01-20 Acme",
    ],
}


async def test_ordinary_words_are_read_with_no_version_and_no_solve(talk):
    for words, expected in WORDS.items():
        seen = await talk.say(words)
        added = seen.outcome.ledger.entries
        assert [
            " ".join(str(part) for part in (e.kind, e.amount, e.line, e.day, e.payee, e.note) if part)
            for e in added
        ] == expected
        assert seen.events == ["LEDGER_CHANGED"]
    assert list(talk.versions) == [1]


async def test_what_cannot_be_an_entry_records_nothing(talk):
    for words, cause in {
        "spent 0 on fun": "above zero",
        "spent -5 on fun": "above zero",
        "spent 1.500 on fun": "could be $1.50 or $1,500",
        "spent 0.005 on fun": "more decimals",
        "spent 5 EUR on fun": "no rate for EUR",
        "spent 5 on fun 2027-02-30": "no such date",
        "spent 5 on fun 1/12": "needs a day",
        "spent 5 on fun 0001-01-01": "dated from 1970",
        "spent 900000000000 on fun": "An entry is from $0.01",
        "spent 5 on fun; groceries 800": "nothing was recorded",
    }.items():
        seen = await talk.say(words)
        assert seen.reply.kind == "error" and cause in seen.text, seen.text
    assert stored(talk, state="any") == []


@pytest.mark.parametrize(
    "words",
    ["we spent 86 on fun?", "Spend at most $5,000", "refund 200", "fun 9", "fun 9 on 15 march"],
)
def test_questions_and_rules_are_not_entries(words):
    problem = COMMANDS.read("total 900; refund 100; fun 5").problem
    assert not isinstance(COMMANDS.read(words, problem), RecordEntries)


async def test_the_reply_is_one_line_and_offers_cover_only_when_over(talk):
    assert (await talk.say("spent 86 on groceries")).text == "Groceries: $86 of $700, $614 left.\n\n[Undo]"
    over = await talk.say("spent 659 on groceries")
    assert over.text == "Groceries: $745 of $700, $45 over. Recorded $659.\n\n[Undo] [Cover it]"
    assert amounts(await talk.click(over, "Cover it"))["fun"] == 255
    assert "$2,150 of $3,000, $850 to come" in (await talk.say("received 2150")).text


async def test_on_what_records_once_whichever_way_it_is_answered(talk, clock):
    asked = await talk.say("spent 86 and 4 on fun")
    assert asked.reply.kind == "question" and stored(talk) == []
    clock("2027-01-22 12:00")
    assert "$614 left" in (await talk.say("groceries")).text
    assert "recorded already" in (await talk.click(asked, "Rent")).text
    assert [(e.line, e.amount, e.day.day) for e in stored(talk)] == [("groceries", 86, 20), ("fun", 4, 20)]

    await talk.click(await talk.say("spent 7 on the vet"), "Leave unassigned")
    assert table(await talk.say("status"))["Unassigned"]["Spent"] == "$7"
    assert "the vet" in (await talk.say("entries unassigned")).text


async def test_corrections_are_appended_and_each_can_be_undone(talk):
    first = await talk.say("spent 86 on groceries")
    assert "$632 left" in (await talk.say("correct entry 1 to 68")).text
    moved = await talk.say("move entry 1 to fun")
    assert "Fun: $68 of $300" in moved.text and "Groceries: $0 of $700" in moved.text
    assert "Groceries: $68" in (await talk.say("undo")).text
    assert "Removed entry 1" in (await said(talk, "entries", "remove 1")).text
    assert "Groceries: $68" in (await talk.say("undo")).text
    assert "$700 left" in (await talk.click(first, "Undo")).text
    assert "undone already" in (await talk.click(first, "Undo")).text
    assert [(e.number, e.replaces) for e in stored(talk, state="any")] == [(1, n or None) for n in range(7)]
    assert list(talk.versions) == [1]


async def test_entries_follow_a_rename_and_outlive_their_line(talk):
    await said(talk, "spent 86 on groceries", "rename groceries to food", "spent 14 on food", "groceries 0")
    assert table(await talk.say("status"))["Food"]["Spent"] == "$100"
    assert "Groceries: $5 of $0" in (await talk.say("spent 5 on groceries")).text
    back = table(await said(talk, "back to v1", "status"))
    assert (back["Groceries"]["Spent"], back["Unassigned"]["Spent"]) == ("$100", "$5")
    assert table(await said(talk, "remove groceries", "status"))["Unassigned"]["Spent"] == "$105"
    assert "already called" in (await talk.say("rename fun to rent")).text


async def test_an_impossible_version_does_not_stop_entries(talk):
    seen = await said(talk, "rent 5000", "spent 86 on groceries")
    assert "$614 left" in seen.text and "v2 has no plan, so these figures are from v1" in seen.text


async def test_claude_records_several_purchases_in_one_call_and_sees_them_next(keyed, claude):
    talk = keyed.thread()
    await talk.command(HOUSE)
    await talk.say("spent 10 on fun")
    bought = [{"amount": "86", "line": "groceries", "payee": "Aldi"}, {"amount": 12.5, "line": "fun"}]
    claude.script(
        tool("record_entries", entries=bought),
        tool("run_command", command="correct_entry", number=2, amount="68"),
    )

    seen = await talk.say("spent 86 on the weekly shop at Aldi and 12.50 on a film")
    assert "$614 left" in seen.text and "Fun: $22.50" in seen.text and len(claude.requests) == 1
    assert "$632 left" in (await talk.say("oh, Aldi was 68")).text
    told = prompt_of(claude.requests[1])
    assert "Wednesday 2027-01-20" in told and "Aldi" in told.partition("<ledger>")[2]
    assert list(talk.versions) == [1]


@pytest.mark.parametrize(
    ("amount", "spent"),
    [("12 * 18.50", "$222"), ("130 - 85", "$45"), ("13.7 * 3.459", "$47.39"), ("(20 + 5) * 4 EUR", "$110")],
)
async def test_code_does_the_arithmetic_of_an_entry_and_keeps_it_in_the_note(keyed, claude, amount, spent):
    talk = keyed.thread()
    for words in (HOUSE, "rate EUR 1.10", "remind every friday 9:00"):
        await talk.command(words)
    claude.script(tool("record_entries", entries=[{"amount": amount, "line": "groceries"}]))

    assert f"Groceries: {spent} of $700" in (await talk.say("we did the big shop")).text
    assert amount in (await talk.say("entries")).text
    assert "Friday" in prompt_of(claude.requests[0]).partition("<ledger>")[2]


@pytest.mark.parametrize("amount", ["5 - 9", "5 / 0", "5 * (2"])
async def test_arithmetic_that_gives_no_amount_goes_back_to_claude(keyed, claude, amount):
    talk = keyed.thread()
    await talk.command(HOUSE)
    claude.script(
        *(tool("record_entries", entries=[{"amount": each, "line": "fun"}]) for each in (amount, "7"))
    )

    assert "Fun: $7 of" in (await talk.say("we went out")).text
