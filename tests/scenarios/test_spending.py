"""A channel that lives in its plan."""

import pytest

from tests.ledger.household import HOUSE


async def test_spending_from_anywhere_in_the_channel(keyless):
    thread, _ = await keyless.start(HOUSE)
    await keyless.say(thread, "use this plan")

    await keyless.command("spent 5 on groceries", "Ben")
    assert "Took back entry 1" in (await keyless.command("undo", "Ben"))[0].text
    [private] = await keyless.command("spent 86 on groceries at =SUM(A1)", "Ben")
    assert "Groceries: $86 of $700, $614 left." in private.text
    elsewhere, asked = await keyless.start("spent 659 at @everyone")
    [over] = await keyless.click(elsewhere, asked, "Groceries")
    assert "$45 over" in over.text and over.buttons == ["Undo", "Cover it"]

    [listed] = await keyless.say(thread, "entries")
    assert "=SUM(A1)" in listed.text and "@everyone" in listed.text and listed.live == []
    [status] = await keyless.say(thread, "status")
    assert "$745" in status.text and "$2,255" in status.text
    what_if, *_ = await keyless.click(thread, status, "Cover it")
    assert "Fun gives up $45" in what_if.text


async def test_a_statement_is_imported_sorted_and_undone(keyless):
    thread, _ = await keyless.start(HOUSE)
    await keyless.say(thread, "use this plan")
    row = "<STMTTRN><DTPOSTED>20270105<TRNAMT>-18.40<FITID>1<NAME>@everyone</STMTTRN>"
    elsewhere, read = await keyless.start(
        "", files={"Bank.QFX": f"<OFX><STMTRS>{row}</STMTRS></OFX>".encode()}
    )
    assert "$18.40 out" in read.text

    [asked] = await keyless.click(elsewhere, read, "Sort by payee")
    assert "@everyone" in asked.text and asked.live == []
    [moved] = await keyless.click(elsewhere, asked, "Groceries")
    assert "$681.60 left" in moved.text
    [undone] = await keyless.click(elsewhere, read, "Undo")
    assert "$700 left" in undone.text


@pytest.mark.slow
async def test_people_who_are_named_by_mention_can_settle_up(keyless):
    thread, _ = await keyless.start(HOUSE)
    for words in ("use this plan", "people @Ana, @Ben", "@Ben paid 40 for fun"):
        assert await keyless.say(thread, words)

    [paid] = await keyless.command("@Ana paid 100 for fun", "Ben")
    [settled] = await keyless.command("settle up", "Ben")

    assert "paid by Ana" in paid.text and "Ben → Ana: $30" in settled.text
