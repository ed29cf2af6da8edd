"""Replies as Block Kit, checked against Slack's limits."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from slack_sdk.models.blocks import Block

from bot.slack import blocks
from core.report.reply import Item, PlanRow, Reply, Section
from core.report.shorten import shorten
from core.report.text import as_text, text_width
from tests.support import slack_blocks
from tests.support.replies import HOSTILE, big_reply, replies
from tests.support.slack_api import Refusal, Workspace


def check_any_reply(reply):
    for fits, draw in [(blocks.fits_rich, blocks.rich_message), (blocks.fits_plain, blocks.plain_message)]:
        head = shorten(reply, fits)
        message = draw(head)

        Workspace().check(message)
        assert slack_blocks.live(message) == [] and len(message["text"]) <= 4000
        for block in message.get("blocks", []):
            Block.parse(block).to_dict()  # The SDK's own, partial, check.
        if head != reply:
            [whole] = head.files
            shown = slack_blocks.visible_text(message.get("blocks", [])) or message["text"]
            assert whole.data.decode().strip() == as_text(reply).strip() and whole.name in shown


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(replies())
def test_any_reply_fits_pings_nobody_and_is_never_cut_in_silence(reply):
    check_any_reply(reply)


@pytest.mark.slow
@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(replies())
def test_many_more_replies_do_too(reply):
    check_any_reply(reply)


@pytest.mark.parametrize("words", [words for words in HOSTILE if words.strip()])
def test_hostile_words_are_shown_as_they_are(words):
    section = Section(kind="hard", title=words, items=[Item(text=words, note=words, details=[words])])
    row = PlanRow(label=words, figure="$1")
    reply = Reply(
        kind="plan", title=words, paragraphs=[words], rows=[row], sections=[section], footnotes=[words]
    )

    message = blocks.rich_message(reply)

    assert slack_blocks.visible_text(message["blocks"]).count(words) == 8 and slack_blocks.live(message) == []


def test_a_paragraph_over_3000_characters_and_empty_cells_do_not_sink_a_reply():
    section = Section(kind="kept", title="", items=[Item(text="", details=[""])])
    rows = [PlanRow(label="", figure=""), PlanRow(label="Rent", figure="$1")]
    reply = Reply(kind="plan", title=" ", paragraphs=["", "x" * 3500], rows=rows, sections=[section])

    drawn = blocks.blocks(reply)

    assert blocks.fits_rich(reply) and slack_blocks.message_faults(drawn) == []
    assert "x" * 3500 in slack_blocks.visible_text(drawn)


def test_the_plan_reads_on_a_phone_with_its_figures_in_one_column():
    rows = [
        PlanRow(label="Home", figure="$12,200", share="44%", role="group"),
        PlanRow(label="Rent", figure="$2,200", share="8%", role="member", note="was $2,000"),
        PlanRow(label="食費", figure="$600", share="2%"),
        PlanRow(label="Hotel rooms for the whole team", figure="$4,320", share="16%", note="9 rooms × $480"),
    ]

    table = slack_blocks.visible_text(blocks.blocks(Reply(kind="plan", rows=rows)))

    assert table.splitlines() == [
        "Home                  $12,200  44%",
        "  Rent                 $2,200   8%",
        "    was $2,000",
        "食費                     $600   2%",
        "Hotel rooms for the whole team",
        "                       $4,320  16%",
        "    9 rooms × $480",
    ]
    assert max(map(text_width, table.splitlines())) == 34


def test_the_three_sections_stay_apart_in_the_head_of_a_plan_of_200_lines_and_300_rules():
    head = shorten(big_reply(), blocks.fits_rich)
    drawn = blocks.blocks(head)

    after_dividers = [drawn[at + 1] for at, block in enumerate(drawn) if block["type"] == "divider"]
    titles = [slack_blocks.block_text(block).splitlines()[0] for block in after_dividers]
    assert titles == ["Hard constraints", "Kept soft constraints", "Dropped soft constraints"]
    assert len(head.rows) >= 12 and all(section.items for section in head.sections)


def section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


def button(**more):
    return {"type": "button", "text": {"type": "plain_text", "text": "Go"}, "action_id": "a"} | more


@pytest.mark.parametrize(
    "drawn",
    [
        [section("")],
        [section("x" * 3001)],
        [section("x" * 3000)] * 5,
        [section("x")] * 51,
        [{"type": "actions", "elements": []}],
        [{"type": "actions", "elements": [button(), button()]}],
        [{"type": "actions", "elements": [button(value="x" * 2001)]}],
        [{"type": "divider", "colour": "red"}],
    ],
)
def test_the_stand_in_refuses_what_slack_refuses(drawn):
    with pytest.raises(Refusal):
        Workspace().check({"text": "x", "blocks": json.dumps(drawn)})


@pytest.mark.parametrize("words", ["<!here>", "@everyone", "*bold*", "https://example.invalid"])
def test_the_stand_in_notices_what_slack_would_bring_to_life(words):
    assert slack_blocks.live({"blocks": [section(words)]}) == [words]
