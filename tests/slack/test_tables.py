"""A table block where Slack takes one, and fixed-width columns where it does not."""

from contextlib import suppress

import pytest

from bot.slack import blocks
from bot.slack.api import Unavailable
from core.report.reply import Reply, Table, TableRow
from tests.support import slack_blocks
from tests.support.slack import OUTSIDE


def grid(rows=1, columns=2, cell="$5"):
    return Table(headings=["h"] * columns, rows=[TableRow(cells=[cell] * columns)] * rows)


STATUS = Reply(
    kind="answer",
    tables=[
        Table(headings=["", "Left"], rows=[TableRow(cells=["<!here> *R&D*", "$45 over"], role="warning")]),
        grid(columns=3),
    ],
)


async def test_a_replys_tables_share_the_one_block_that_a_message_takes(slack, heard, sender):
    [incoming] = await heard(slack.say("@Allot status"))
    await sender.send(incoming.address, STATUS, "k", again=False)

    [message] = slack.replies(incoming.address.thread)
    assert slack_blocks.tables(message.blocks) == [
        [[" ", "Left", " "], ["<!here> *R&D*", "$45 over", " "], [" "] * 3, ["h"] * 3, ["$5"] * 3]
    ]
    assert message.live == []


@pytest.mark.parametrize(
    ("table", "fits"),
    [
        (grid(rows=99), True),
        (grid(rows=100), False),
        (grid(columns=20), True),
        (grid(columns=21), False),
        (grid(cell="x" * 4_999), True),
        (grid(cell="x" * 5_000), False),
    ],
)
def test_the_limits_are_slacks_own(table, fits):
    reply = Reply(kind="answer", tables=[table])

    assert blocks.fits_table(reply) == fits
    assert (slack_blocks.message_faults(blocks.blocks(reply, table=True)) == []) == fits


@pytest.mark.parametrize("error", ["invalid_blocks", "invalid_attachments", "msg_blocks_too_long"])
async def test_a_refused_table_is_posted_once_in_columns(slack, heard, adapter, sender, error):
    [incoming] = await heard(slack.say("@Allot status"))
    slack.fail("chat.postMessage", error=error)
    slack.fail("chat.postMessage", 500, after=True)

    with pytest.raises(Unavailable):
        await sender.send(incoming.address, STATUS, "k", again=False)
    async with adapter.sender() as other_worker:
        await other_worker.send(incoming.address, STATUS, "k", again=True)

    [message] = slack.replies(incoming.address.thread)
    assert message.blocks and not slack_blocks.tables(message.blocks) and "$45 over" in message.text


async def test_a_private_answer_stays_in_place_when_slack_takes_no_table(slack, heard, sender, monkeypatch):
    monkeypatch.setattr(slack_blocks, "TABLE_TEXT", 0)
    [incoming] = await heard(slack.command("status", channel=OUTSIDE))

    for again in (False, True):
        with suppress(Unavailable):
            await sender.send(incoming.address, STATUS, "k", again=again)

    [message] = slack.ephemeral()
    assert message.blocks and "$45 over" in message.text
