"""Where Slack does not do the obvious thing."""

import pytest

from bot.slack import transport
from core.report.reply import Action, Button, Reply
from tests.support.slack import ANA, BEN, TEAM, dm

SHEET = {"a.csv": b"name,amount"}


def files(incoming):
    return {file.name: file.data for file in incoming.attachments}


@pytest.mark.parametrize("mention_first", [False, True])
async def test_a_file_comes_with_its_mention_whichever_event_is_first(slack, heard, mention_first):
    slack.mention_first = mention_first

    [incoming] = await heard(slack.say("@Allot total 100", files=SHEET))

    assert (incoming.text, files(incoming)) == ("total 100", SHEET)
    assert slack.count("conversations.replies") == 0


@pytest.mark.parametrize("in_thread", [False, True])
async def test_a_turn_that_begins_before_the_second_event_asks_slack(slack, heard, tray, in_thread):
    thread = slack.say("lunch?").ts if in_thread else None
    tray.known.add(thread)
    slack._announce, announce = (lambda *_: []), slack._announce
    said = slack.say("@Allot total 100", thread=thread, files=SHEET, table=[["Rent", 40]])
    slack.say("and another", thread=said.thread, files={"b.csv": b"1"})

    [incoming] = await heard(said)

    assert files(incoming) == SHEET | {"pasted.tsv": b"Rent\t40\n"}
    said.envelopes = announce(said.message.channel, slack.message_json(said.message))
    assert await heard(said) == []


async def test_a_mention_that_slack_will_not_complete_is_answered_with_a_warning(slack, heard):
    slack._announce = lambda *_: []
    slack.fail("conversations.replies", 500, times=3)

    [incoming] = await heard(slack.say("@Allot total 100", files=SHEET))

    [warning] = slack.ephemeral()
    assert incoming.text == "total 100" and "send it again" in warning.text


@pytest.mark.parametrize("mention_first", [False, True])
async def test_a_forwarded_message_brings_its_words_and_files(slack, heard, mention_first):
    slack.mention_first = mention_first
    original = slack.say("total 100; rent <= 40 for @Ben", BEN, files=SHEET)

    [bare] = await heard(slack.say("", channel=dm(ANA), share=original))
    [remarked] = await heard(slack.say("@Allot fun 5", share=original))

    assert (bare.text, files(bare)) == ("total 100; rent <= 40 for @Ben", SHEET)
    assert (remarked.text, files(remarked)) == (f"fun 5\n{bare.text}", SHEET)


async def test_a_mention_inside_a_forwarded_message_calls_nobody(slack, heard):
    original = slack.say("@Allot total 100")
    await heard(original)

    assert await heard(slack.say("look", BEN, share=original)) == []


async def test_a_thread_that_opens_with_a_forwarded_message_is_about_it(slack, heard):
    thread = slack.say("", share=slack.say("total 100", BEN, files=SHEET)).ts

    [incoming] = await heard(slack.say("@Allot plan this", thread=thread))

    assert [said.text for said in incoming.earlier] == ["total 100"] and files(incoming) == SHEET


async def test_someone_from_another_organisation_must_be_on_the_list_too(slack, heard, tray, sender):
    slack.outsiders[BEN] = "T0PARTNER"
    [asked] = await heard(slack.say("@Allot hello", BEN))
    buttons = [Button(label="Undo", action=Action(says="undo"), token="t")]
    await sender.send(asked.address, Reply(kind="plan", title="Trip", buttons=buttons), "key", again=False)

    tray.workspaces = {TEAM}
    assert await heard(slack.say("@Allot hello", BEN)) == []
    assert await heard(slack.click(slack.posted()[0], "Undo", BEN)) == []
    assert "not switched on" in (await slack.until(lambda: slack.ephemeral(BEN)))[0].text
    assert len(await heard(slack.say("@Allot hello", ANA))) == 1

    tray.workspaces.add("T0PARTNER")
    [incoming] = await heard(slack.say("@Allot hello", BEN))
    assert incoming.address.workspace == TEAM


async def test_each_try_at_reconnecting_has_a_fresh_ticket(slack, adapter, tray, monkeypatch):
    monkeypatch.setattr(transport, "PING_SECONDS", 0.3)
    async with adapter.listen(tray):
        assert await adapter.connected()
        slack.refuses_sockets = True
        await slack.until(lambda: slack.connections)
        slack.refresh()
        await slack.until(lambda: slack.refused_sockets)
        assert not await adapter.connected()

        slack.refuses_sockets = False
        said = slack.say("hello", channel=dm(ANA))
        await slack.until(lambda: said.acked, 5)

        assert await adapter.connected()
