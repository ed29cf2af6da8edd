"""/spent with its suggestions, and “Budget this”, up to the point where they are stored."""

import pytest

from bot.discord import interactions
from core.report.notices.platforms import nothing_to_budget
from tests.support import discord_rules as rules
from tests.support.discord_world import ANA, BEN, BOT, GENERAL


async def test_suggestions_keep_to_discords_limits(server, heard, tray):
    tray.lines = [("x" * 101, "Too long to send", ""), *((f"l{n}", "🙂" * 200, "$5 left") for n in range(40))]
    typing = server.spent(focused="line", line="")

    choices = await server.until(lambda: typing.choices)

    assert [each["value"] for each in choices] == [f"l{n}" for n in range(25)]
    assert choices[0]["name"].endswith("… · $5 left") and tray.received == []


async def test_a_stuck_database_gives_no_suggestions_in_place_of_no_answer(server, heard, tray, monkeypatch):
    monkeypatch.setattr(interactions, "FORM_SECONDS", 0.01)
    tray.open.clear()
    typing = server.spent(focused="line", line="r")

    await server.until(lambda: typing.choices == [])


@pytest.mark.parametrize("line", ["Groceries", "Groceries · $614 left"])
async def test_spent_is_the_words_of_an_entry_and_names_its_thread(server, heard, line):
    thread = server.open_thread()
    server.spent(channel=thread, amount=" 12.50 EUR", line=line, when="yesterday")

    [incoming] = await heard()

    assert incoming.text == "spent 12.50 EUR on Groceries yesterday"
    assert (incoming.address.audience, incoming.address.within) == ("asker", thread)


@pytest.mark.parametrize("message_content", [False])
async def test_budget_this_reads_a_message_in_private_without_the_intent(server, heard):
    said = server.say("total 100 for @Ben", BEN, files={"a.csv": b"a,1"})
    assert await heard() == []
    server.budget_this(said, ANA)

    [incoming] = await heard()

    assert (incoming.text, incoming.author.id, incoming.address.audience) == (
        "total 100 for @Ben",
        ANA,
        "asker",
    )
    assert [(file.name, file.data) for file in incoming.attachments] == [("a.csv", b"a,1")]


@pytest.mark.parametrize(("text", "who"), [("", BEN), ("rent 2200", BOT)])
async def test_budget_this_says_when_there_is_nothing_to_read(server, heard, tray, text, who):
    answer = await server.answer_to(server.budget_this(server.say(text, who)))

    assert nothing_to_budget() in rules.visible(answer) and answer["flags"] & rules.EPHEMERAL
    assert tray.received == []


async def test_a_payer_in_a_command_goes_by_their_nickname(server, heard):
    server.nicks[BEN] = "Benji"
    server.command(f"<@{BEN}> paid 5 for fun")

    assert [each.text for each in await heard()] == ["@Benji paid 5 for fun"]


async def test_budget_this_reads_a_forward(server, heard):
    original = server.draft(GENERAL, BEN) | {
        "content": "total 5",
        "attachments": [server.upload("a.csv", b"a,1")],
    }
    reference = {"type": 1, "channel_id": GENERAL, "message_id": original["id"]}
    server.budget_this(server.say("", message_snapshots=[{"message": original}], message_reference=reference))

    [incoming] = await heard()

    assert (incoming.text, [file.name for file in incoming.attachments]) == ("total 5", ["a.csv"])
