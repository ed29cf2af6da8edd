"""Budgets typed as people write them down: under a title, under headings, and with their own sums."""

from datetime import timedelta

import pytest

from core.app.threads import unlist
from core.store import erasure
from core.store.tables import conversations as table
from core.store.tables import now
from tests.store.rows import everything

BILLS = "rent 1400; gym 40; rest fun"
YEAR = now().year


async def heard(room, said):
    """A step in brackets presses that button."""
    talk, seen = room.thread(), None
    for step in said:
        seen = await (talk.click(seen, step[1:-1]) if step.startswith("[") else talk.say(step))
    return seen


@pytest.mark.parametrize(
    "said",
    [
        ["Income\nJob 3000\nTutoring - 300\nTotal 3300\nExpenses:\nrent 1400\ngym 40\nTotal 1440\nrest fun"],
        ["Bills\nrent 1400\ngym forty\nrest fun\nIncome:\njob 3000\ntutoring 300", "gym 40"],
        ["income 3300\nNeeds:\nrent 1400\nWants:\ngym 40\nfun 5000"],
        [f"Income 3300; job 3000; tutoring 300; Expenses 1440; {BILLS}"],
        [f"job 3000; tutoring 300; total income 3300; {BILLS}"],
        [f"income from job: 3000; income from tutoring: 300; total 3300; {BILLS}"],
        ["rent 1400; gym 40; total 1440; salary 3300; rest fun"],
        ["income 3300; rent 1400; subtotal 1400; gym 40; subtotal 40; rest fun"],
        [f"total 3300; Housing 1440; {BILLS}", "[It is their subtotal]"],
        [f"total 3000; ticket sales 300; {BILLS}", "[Add it to the total]"],
        [f"income 9; side income 9; {BILLS}", "total 3000; side income 300", "[It comes on top]"],
        [f"gross salary 5000; net pay 3300; {BILLS}", "[Use only the take-home pay]"],
        [f"available 3300; {BILLS}", "[It is the total]"],
        [f"total 3300; kids 2; {BILLS}", "[It is a count]"],
        ["total 3300; rent 1400 (was 9); gym 9; rest fun", "sold bike 200", "another 31 for gym"],
        [f"total 3300; hours 12; {BILLS}", "[It is a count]"],
        [f"Budget for March {YEAR}; income 3300; {BILLS}"],
        [f"March {YEAR}", BILLS, "income 3300"],
        [f"Wedding {YEAR}; total 3300; {BILLS}", "[It is the title]"],
        ["total 3.300; rent 1.400; rest fun", "[3300]", "gym 40"],
        [f"income 39600 a year; {BILLS}", "[A month]"],
        ["total 3300; rent 350 a quarter; gym 40 a year; rest fun", "[A year]"],
        ["total 3300 rent 1400 gym 40", "[total 3300; rent]", "rest fun"],
        ["total 3300; rent 1450; gym 10; rest fun", "move 30 from rent to gym", "[2:]", "take 20 off rent"],
    ],
    ids=" / ".join,
)
async def test_only_what_is_spent_is_in_the_plan_and_the_income_is_counted_once(room, said):
    seen = await heard(room, said)

    assert seen.figures == {"rent": "$1,400", "gym": "$40", "fun": "$1,860"}


async def test_a_bill_that_looks_like_a_year_and_bills_that_use_up_the_income_stay_bills(room):
    asked = await heard(room, [f"rent {YEAR}; total 9000", "[It is spending]"])
    whole = await heard(room, ["rent 1400; food 1900; total income 3300"])

    assert asked.figures["rent"] == f"${YEAR:,}"
    assert whole.figures == {"rent": "$1,400", "food": "$1,900"}


@pytest.mark.parametrize("line", ["rent -100", "hotel 120 per night", "tea 5 a day", "food 5oo", "car €900"])
async def test_no_correction_is_offered_that_says_something_else(room, line):
    seen = await heard(room, [f"total $3300; gym 40; {line}"])

    assert list(seen.buttons) == ["Leave it out"]


async def test_words_on_the_line_of_the_first_pasted_cell_are_read_or_said_to_be_unread(room):
    cells = " Item\tAmount\nChairs\t1000\nTables\t200"

    assert (await heard(room, ["my budget is 600" + cells])).figures == {"chairs": "$500", "tables": "$100"}
    assert "not the words" in (await heard(room, ["can it be 600" + cells])).text


async def test_a_budget_that_expires_leaves_the_lists_of_the_others(room):
    old, _ = await room.start("title: Divorce; total 900; rest fees")
    assert "Divorce" in (await room.thread().say("plans")).text
    aged = table.update().where(table.c.id == old._row.id).values(updated_at=now() - timedelta(days=9))
    room.database.run(lambda db: db.execute(aged))

    assert room.database.run(erasure.expire, now() - timedelta(days=1), unlist) == 1
    assert "Divorce" not in room.database.run(everything)
