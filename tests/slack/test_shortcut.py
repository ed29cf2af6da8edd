"""“Budget this”, up to the point where a turn reads it."""

import pytest

from core.report.notices.platforms import nothing_to_budget
from core.report.reply import Reply
from tests.support.slack import ANA, BEN, OUTSIDE


async def test_a_message_becomes_a_private_command_of_whoever_chose_it(slack, heard):
    original = slack.say("rent 40 for @Ben", BEN, files={"a.csv": b"a,1", "photo.png": b"png"})
    forward = slack.say("total <= 100", BEN, share=original)
    await heard(forward)

    [incoming] = await heard(slack.shortcut(forward.message, ANA))

    assert (incoming.text, incoming.author.id) == ("total <= 100\nrent 40 for @Ben", ANA)
    assert (incoming.kind, incoming.address.audience) == ("command", "asker")
    assert [(file.name, file.data) for file in incoming.attachments] == [
        ("a.csv", b"a,1"),
        ("photo.png", b""),
    ]


@pytest.mark.parametrize(("name", "trouble"), [("a.csv", "slack_unshared"), ("photo.png", None)])
async def test_where_allot_is_not_only_a_spreadsheet_is_out_of_reach(slack, heard, name, trouble):
    said = slack.say("total 100", BEN, OUTSIDE, files={name: b"a,1"})

    [incoming] = await heard(slack.shortcut(said.message))

    assert (incoming.text, incoming.trouble and incoming.trouble.kind) == ("total 100", trouble)


async def test_allots_own_words_are_not_read_back(slack, heard, sender):
    [asked] = await heard(slack.say("@Allot hello"))
    await sender.send(asked.address, Reply(kind="plan", title="rent 2200"), "k", again=False)

    assert await heard(slack.shortcut(slack.replies(asked.address.thread)[0])) == []

    [note] = await slack.until(slack.ephemeral)
    assert (note.text, note.thread) == (nothing_to_budget(), asked.address.thread)


async def test_a_closed_channel_is_refused(slack, heard, tray):
    tray.closed_channels.add(OUTSIDE)

    assert await heard(slack.shortcut(slack.say("total 5", channel=OUTSIDE).message)) == []
    assert len(await slack.until(slack.ephemeral)) == 1
