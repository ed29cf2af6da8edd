"""Money that the ledger hears of in two ways."""

import pytest

from tests.ledger.household import said, stored, table
from tests.ledger.test_statements import attach, bank, entries

SHEET = {"january.csv": b"Item,Budget,Actual\nRent,1500,1500\nGroceries,700,200"}


async def spent(talk):
    return {
        line: row["Spent"] for line, row in table(await talk.say("status")).items() if row["Spent"] != "$0"
    }


async def test_an_entry_typed_after_its_statement_takes_the_rows_place(talk):
    files = bank("18,ALDI,-86", "18,ODEON,-9")
    imported = await attach(talk, files)
    assert "counted the two as one" in (await talk.say("spent 86 on groceries")).text
    assert await spent(talk) == {"Groceries": "$86", "Unassigned": "$9", "Total": "$95"}
    assert (stored(talk)[-1].day.day, stored(talk)[-1].payee) == (18, "ALDI")
    assert "Nothing is new" in (await attach(talk, files)).text

    await said(talk, "spent 86 on groceries", "refund 9 on fun", "spent 9 on fun 2027-01-13")
    assert len(stored(talk)) == 5, "a row is one entry's, going the same way and within four days"
    await talk.click(imported, "Undo")
    assert await spent(talk) == {"Groceries": "$172", "Total": "$172"}


async def test_the_two_can_be_told_apart_once_or_the_typed_one_undone(talk):
    await attach(talk, bank("18,ALDI,-86"))
    await said(talk, "spent 86 on fun", "undo")
    assert entries(talk) == ["spending 86.00 None"]
    merged = await talk.say("spent 86 on fun")
    for _click in range(2):
        await talk.click(merged, "Count both")
        assert entries(talk) == ["spending 86.00 None", "spending 86.00 fun"]
    assert "1 was already known" in (await attach(talk, bank("18,ALDI,-86"))).text
    await said(talk, "move entry 1 to rent", "spent 86 on groceries")
    assert len(stored(talk)) == 3, "a row of another line is another purchase"


@pytest.mark.parametrize("sorting", ["sort oak into rent", "move entry 3 to rent"])
async def test_a_sheets_totals_hold_the_rows_up_to_its_day(talk, clock, sorting):
    await attach(talk, SHEET)
    await talk.say("yes")
    clock("2027-01-25 12:00")
    rows = ("02,OAK,-1500,", "09,ALDI,-120,Groceries", "10,ALDI,20,Groceries", "22,ALDI,-30,Groceries")
    seen = await attach(talk, bank(*rows, head="Date,Payee,Amount,Category"))
    assert "already had $100 of this" in seen.text and "counts twice until" in seen.text
    await talk.say(sorting)
    assert await spent(talk) == {"Rent": "$1,500", "Groceries": "$230", "Total": "$1,730"}


async def test_an_overlap_whose_payees_come_from_another_column_adds_nothing_twice(talk):
    rows = [f"0{day},ALDI,Till {day},-5" for day in (1, 2, 3)]
    for some in (rows, [*rows, "04,ODEON,Film,-9"]):
        await attach(talk, bank(*some, head="Date,Payee,Description,Amount"))
    assert len(stored(talk)) == 4


async def test_a_transfer_that_names_a_line_says_how_to_count_it(talk):
    example = "sort TRANSFER TO SAVINGS into Savings"
    assert example in (await attach(talk, bank("05,TRANSFER TO SAVINGS,-500"))).text
    await talk.say(example)
    assert await spent(talk) == {"Savings": "$500", "Total": "$500"}
