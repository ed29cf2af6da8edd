"""Replies arrive once, whole, and only where they may be read."""

from contextlib import suppress
from datetime import UTC, datetime

import pytest

from bot.slack.api import Unavailable
from core.report.reply import Action, Button, File, Reply
from core.report.text import as_text
from core.runtime.ports import Undeliverable
from tests.support.replies import big_reply
from tests.support.slack import ANA, CHANNEL, HIDDEN, OUTSIDE, dm

UNDO = Button(label="Undo", action=Action(says="undo"), token="t-undo")
PLAN = Reply(kind="plan", title="Trip", summary="R&D <= $5", buttons=[UNDO])
PICTURE = File(name="chart.png", media_type="image/png", data=b"\x89PNG", alt_text="Rent $5. " * 200)
CHART = Reply(kind="answer", title="Trip", files=[PICTURE])


@pytest.fixture
async def thread(slack, heard):
    [incoming] = await heard(slack.say("@Allot hello"))
    return incoming.address


@pytest.fixture
def private(slack, heard):
    async def private(channel=CHANNEL):
        [incoming] = await heard(slack.command("total 5", channel=channel))
        return incoming.address

    return private


async def test_a_reply_goes_to_the_thread_and_gives_its_link(slack, sender, thread):
    posted = await sender.send(thread, PLAN, "k", again=False)

    [message] = slack.replies(thread.thread)
    assert (message.text, message.buttons) == ("Trip\nR&D <= $5", ["Undo"])
    assert message.payload["text"] == "Trip\nR&amp;D &lt;= $5"
    assert posted.link == f"https://example.slack.com/archives/{CHANNEL}/p{thread.thread.replace('.', '')}"


async def test_a_direct_conversation_is_one_whether_or_not_a_message_is_in_a_thread(slack, heard, sender):
    first = slack.say("one", channel=dm(ANA))
    messages = await heard(first) + await heard(slack.say("two", channel=dm(ANA), thread=first.ts))
    for incoming in messages:
        await sender.send(incoming.address, PLAN, incoming.id, again=False)

    assert {(one.address.thread, one.address.audience) for one in messages} == {("", "direct")}
    assert [message.thread for message in slack.posted(dm(ANA))] == [None, first.ts]


@pytest.mark.parametrize("error", ["invalid_blocks", "msg_blocks_too_long", "never_heard_of"])
async def test_a_plain_message_follows_any_rejection_with_the_rest_in_a_file(slack, sender, thread, error):
    slack.fail("chat.postMessage", error=error)

    await sender.send(thread, big_reply(), "k", again=False)

    head, whole = slack.replies(thread.thread)
    assert head.blocks == [] and "Dropped soft constraints" in head.text
    assert whole.files["allot-reply.txt"].decode().startswith(as_text(big_reply()))


async def test_rate_limits_are_waited_out(slack, sender, thread):
    for method in ("chat.postMessage", "files.getUploadURLExternal"):
        slack.fail(method, 429, retry_after=0)

    await sender.send(thread, CHART, "k", again=False)

    assert [list(message.files) for message in slack.replies(thread.thread)] == [[], ["chart.png"]]


@pytest.mark.parametrize("took_effect", [False, True])
@pytest.mark.parametrize("method", ["chat.postMessage", "upload", "files.completeUploadExternal"])
async def test_a_failure_at_any_step_leaves_one_copy(slack, adapter, sender, thread, method, took_effect):
    slack.fail(method, 500, after=took_effect)
    with suppress(Unavailable):
        await sender.send(thread, CHART, "k", again=False)

    async with adapter.sender() as another_worker:
        await another_worker.send(thread, CHART, "k", again=True)

    assert [message.files for message in slack.replies(thread.thread)] == [{}, {"chart.png": b"\x89PNG"}]


@pytest.mark.parametrize("fault", [{"status": 404}, {"status": 500}, {"error": "unknown_method"}])
async def test_uploads_and_history_that_never_work_cost_no_reply_and_double_none(
    slack, sender, thread, fault
):
    for method in ("files.getUploadURLExternal", "conversations.replies"):
        slack.fail(method, times=99, **fault)
    slack.fail("chat.postMessage", 500)
    with pytest.raises(Unavailable):
        await sender.send(thread, CHART, "k", again=False)

    for _ in range(2):
        await sender.send(thread, CHART, "k", again=True)

    reply, excuse = slack.replies(thread.thread)
    assert reply.text == "Trip" and excuse.text.startswith("Could not attach chart.png.")


async def test_an_aside_in_a_thread_goes_by_the_response_url_when_it_must(slack, heard, sender, thread):
    await sender.send(thread, PLAN, "k", again=False)
    [click] = await heard(slack.click(slack.posted()[0], "Undo"))
    slack.fail("chat.postEphemeral", error="unknown_method")

    await sender.send(click.address.model_copy(update={"audience": "asker"}), PLAN, "k2", again=False)

    assert [message.buttons for message in slack.ephemeral()] == [["Undo"]]


async def test_a_click_needs_no_more_than_its_channel_and_its_message(slack, heard, sender, thread):
    await sender.send(thread, PLAN, "k", again=False)
    whole = slack.click(slack.posted()[0], "Undo")
    [expected] = await heard(whole)
    del whole.envelopes[0].payload["container"], whole.envelopes[0].payload["actions"][0]["action_ts"]

    [click] = await heard(slack.redeliver(whole))

    assert (click.address.thread, click.address.route) == (thread.thread, expected.address.route)


async def test_a_command_in_a_direct_message_has_no_channel_to_share_to(private):
    assert [(await private(channel)).in_channel for channel in (CHANNEL, dm(ANA))] == [True, False]


async def test_a_new_thread_is_started_once(slack, sender, private):
    address = await private()
    slack.fail("chat.postMessage", 500, after=True)
    with pytest.raises(Unavailable):
        await sender.start_thread(address, CHART, "k", again=False)

    posted = await sender.start_thread(address, CHART, "k", again=True)

    opening, chart = slack.posted()
    assert (posted.address.thread, posted.address.audience, chart.thread) == (
        opening.ts,
        "channel",
        opening.ts,
    )


async def test_a_reply_is_complete_before_its_chart_lands(slack, sender, thread):
    await sender.send(thread, CHART, "k", again=False)

    reply, chart = slack.replies(thread.thread)
    [upload] = chart.uploads
    assert upload.id not in str(reply.payload) and upload.alt_text.startswith("Rent $5.")


@pytest.mark.parametrize("channel", [OUTSIDE, HIDDEN])
async def test_where_allot_is_no_member_a_command_works_and_sharing_says_how(slack, sender, private, channel):
    address = await private(channel)

    await sender.send(address, PLAN, "k", again=False)
    with pytest.raises(Undeliverable, match="/invite @Allot"):
        await sender.start_thread(address, PLAN, "k2", again=False)

    assert [message.buttons for message in slack.ephemeral()] == [["Undo"]]


async def test_a_mention_that_cannot_be_answered_in_its_channel_says_why(slack, sender, thread):
    for method in ("chat.postMessage", "chat.postEphemeral"):
        slack.fail(method, error="not_in_channel")

    with pytest.raises(Undeliverable):
        await sender.send(thread, PLAN, "k", again=False)

    [why] = slack.posted(dm(ANA))
    assert "/invite @Allot" in why.text


async def test_a_click_that_cannot_be_answered_names_the_scope(slack, heard, sender, thread):
    await sender.send(thread, PLAN, "k", again=False)
    [click] = await heard(slack.click(slack.posted()[0], "Undo"))
    slack.scopes.remove("chat:write")

    with pytest.raises(Undeliverable, match="chat:write"):
        await sender.send(click.address, PLAN, "k2", again=False)

    assert "chat:write" in slack.ephemeral()[0].text and slack.posted()[0].buttons == ["Undo"]


@pytest.mark.parametrize("failure", ["expired", "used_url", "invalid_blocks"])
async def test_a_private_answer_outlives_its_response_url(slack, sender, private, failure):
    address = await private()
    if failure == "expired":
        address = address.model_copy(update={"expires_at": datetime(2020, 1, 1, tzinfo=UTC)})
    else:
        slack.fail("response_url", error=failure)

    await sender.send(address, PLAN, "k", again=False)

    [answer] = slack.ephemeral()
    assert "R&D <= $5" in answer.text and bool(answer.blocks) == (failure != "invalid_blocks")
    assert slack.posted() == []


async def test_its_last_resort_is_a_direct_message_whose_buttons_still_work(slack, heard, sender, private):
    slack.fail("response_url", error="expired_url")
    await sender.send(await private(HIDDEN), PLAN, "k", again=False)

    [answer] = slack.posted(dm(ANA))
    [click] = await heard(slack.click(answer, "Undo"))

    assert (click.address.channel, click.address.audience, click.token) == (HIDDEN, "asker", "t-undo")


async def test_a_private_answers_files_go_by_direct_message_once(slack, sender, private):
    address = await private()
    slack.fail("upload", 500)
    await sender.send(address, CHART, "k", again=False)
    await sender.send(address, CHART, "k", again=True)

    [answer] = slack.ephemeral()
    assert "direct messages" in answer.text and slack.posted() == []
    assert [list(message.files) for message in slack.posted(dm(ANA))] == [[], ["chart.png"]]


async def test_an_hourglass_marks_the_message_until_the_turn_is_done(slack, sender, thread):
    asked, adding = slack.messages[0], slack.hold("reactions.add", after=True)

    await sender.working(thread)
    await slack.until(lambda: asked.reactions == {"hourglass_flowing_sand"})
    await sender.done(thread)
    adding.release()

    await slack.until(lambda: not asked.reactions)
    assert slack.count("reactions.remove") == 1


async def test_slow_work_on_a_private_click_is_announced_privately(slack, heard, sender, private):
    await sender.send(await private(), PLAN, "k", again=False)
    [click] = await heard(slack.click(slack.ephemeral()[0], "Undo"))

    await sender.working(click.address)

    await slack.until(lambda: len(slack.ephemeral()) == 2)
    assert [message.text for message in slack.ephemeral()] == ["Trip\nR&D <= $5", "Working on it…"]
