"""What Allot hears, what it ignores, and when it acknowledges."""

import asyncio
from datetime import UTC, datetime

import pytest

from bot.slack import forms, listener
from core.conversation.records import PlanSummary
from core.i18n import language
from core.incoming import Person
from core.report.notices.forms import edit_form
from core.report.reply import Action, Button, Reply
from tests.support.slack import ANA, BEN, BOT_USER, CHANNEL, TEAM, Delivery, dm

WITH_BUTTONS = Reply(
    kind="plan",
    title="Trip",
    buttons=[
        Button(label="Undo", action=Action(says="undo"), token="t-undo"),
        Button(label="Edit", action=Action(form="edit"), token="t-edit"),
    ],
)


@pytest.fixture
async def plan(slack, heard, sender):
    """A message with buttons, in a thread."""
    [asked] = await heard(slack.say("@Allot hello"))
    await sender.send(asked.address, WITH_BUTTONS, "key", again=False)
    return slack.posted()[0]


async def test_a_mention_that_comes_as_two_events_and_is_retried_is_stored_once(slack, heard):
    said = slack.say("@Allot total 100")
    [incoming] = await heard(said)

    assert [envelope.payload["event"]["type"] for envelope in said.envelopes] == ["message", "app_mention"]
    assert (incoming.text, incoming.author.name, incoming.addressed_to) == ("total 100", "Ana", "allot")
    address = incoming.address
    assert (address.workspace, address.channel, address.thread) == (TEAM, CHANNEL, said.ts)
    assert await heard(slack.redeliver(said)) == []


async def test_a_mention_that_invites_allot_comes_only_as_app_mention(slack, heard):
    mention = {"type": "app_mention", "user": ANA, "channel": CHANNEL, "ts": "1.5"}
    [incoming] = await heard(slack.event(mention | {"text": f"<@{BOT_USER}> hi"}))

    assert (incoming.text, incoming.address.thread) == ("hi", "1.5")


async def test_editing_a_question_asks_nothing_new_but_adding_the_mention_does(slack, heard):
    asked = slack.say("@Allot total 100")
    await heard(asked)
    assert await heard(slack.edit(asked, "@Allot total 200")) == []

    forgot = slack.say("total 300")
    assert await heard(forgot) == []
    assert [one.text for one in await heard(slack.edit(forgot, "@Allot total 300"))] == ["total 300"]


async def test_allots_own_reply_and_the_change_that_it_makes_to_the_parent_get_silence(slack, tray, plan):
    await slack.until(lambda: Delivery(slack.sent).acked)

    subtypes = [envelope.payload["event"].get("subtype") for envelope in slack.sent]
    assert "message_changed" in subtypes and len(tray.received) == 1


@pytest.mark.parametrize(
    "event",
    [
        {"bot_id": "B0OTHER"},
        {"user": "USLACKBOT"},
        {"subtype": "channel_join"},
        {"subtype": "message_deleted"},
        {"type": "reaction_added"},
    ],
)
async def test_bots_and_notices_are_acknowledged_and_ignored(slack, heard, event):
    assert await heard(slack.say("total 100", channel=dm(ANA), **event)) == []


async def test_uploads_and_replies_sent_to_the_channel_too_are_read(slack, heard):
    upload = slack.say("@Allot", files={"a.csv": b"name,amount"})
    [first] = await heard(upload)
    [second] = await heard(slack.say("rent 40", BEN, thread=upload.ts, subtype="thread_broadcast"))

    assert first.attachments[0].data == b"name,amount"
    assert (second.text, second.addressed_to, second.address.thread) == ("rent 40", "nobody", upload.ts)


async def test_a_burst_in_one_thread_is_stored_in_order(slack, heard):
    thread = slack.say("lunch?").ts
    burst = [slack.say(f"@Allot {n}" if n % 2 else str(n), thread=thread) for n in range(20)]

    stored = await heard(Delivery([envelope for said in burst for envelope in said.envelopes]))

    assert [incoming.text for incoming in stored] == [str(n) for n in range(20)]


async def test_a_message_is_acknowledged_only_once_it_is_stored(slack, heard, tray):
    slack.retry_after = 0.1
    tray.failures.append(OSError("the database is away"))
    said = slack.say("total 100", channel=dm(ANA))

    [incoming] = await heard(said)

    assert incoming.text == "total 100" and said.envelopes[0].attempts > 1


async def test_nothing_is_fetched_before_the_acknowledgement(slack, heard, tray):
    thread = slack.say("a thread of Ben's", BEN).ts
    calls = len(slack.calls)
    said = slack.say("@Allot see what @Ben said", thread=thread, files={"a.csv": b"1"})

    await slack.until(lambda: said.acked)

    assert len(tray.received) == 1 and len(slack.calls) == calls


async def test_a_channel_that_the_operator_left_out_stores_nothing(slack, heard, tray):
    tray.closed_channels.add(CHANNEL)

    assert await heard(slack.say("@Allot total 100")) == await heard(slack.command("total 100")) == []
    assert "not switched on" in slack.messages[-1].text and slack.messages[-1].only_for == ANA


async def test_a_command_is_private_and_its_acknowledgement_repeats_it_as_text(slack, heard):
    [incoming] = await heard(slack.command("*a* <= 5 @here", name="/allot"))

    assert (incoming.kind, incoming.text, incoming.address.audience) == ("command", "*a* <= 5 @here", "asker")
    [echo] = slack.messages
    assert (echo.text, echo.only_for, echo.live) == ("Working on: *a* <= 5 @here", ANA, [])


async def test_a_click_is_acknowledged_while_the_store_is_slow(slack, heard, tray, plan, monkeypatch):
    monkeypatch.setattr(listener, "STORING_SECONDS", 0.01)
    tray.open.clear()
    assert await heard(slack.click(plan, "Undo", BEN)) == []

    tray.open.set()
    await slack.until(lambda: len(tray.received) == 2)

    click = tray.received[1]
    assert (click.kind, click.token, click.author.id) == ("button", "t-undo", BEN)
    assert click.address.thread == plan.thread


async def test_a_form_that_is_acknowledged_but_not_stored_is_handed_back(slack, heard, tray, monkeypatch):
    monkeypatch.setattr(listener, "STORING_SECONDS", 0.01)
    await heard(slack.command(""))
    await slack.until(lambda: slack.modals)
    tray.open.clear()
    await heard(slack.submit(values={"Total": "$500", "Musts": "rent 400"}))

    tray.failures.append(OSError("the database is away"))
    tray.open.set()

    [note] = await slack.until(slack.ephemeral)
    assert "could not save" in note.text and "$500" in note.text and "rent 400" in note.text


async def test_a_form_starts_as_it_was_given_and_comes_back_to_its_thread(slack, heard, tray, plan):
    draft = {"rule": "2", "more": "drop 1"}
    tray.form = edit_form(3, {1: "x" * 500, 2: "Rent is $40"}, draft).model_copy(update={"token": "t-edit"})
    assert await heard(slack.click(plan, "Edit")) == []
    await slack.until(lambda: slack.modals)

    [incoming] = await heard(slack.submit(values={"Change it to": "“car loan” <= 5 &amp; more"}))

    assert incoming.fields == draft | {"text": '"car loan" <= 5 &amp; more', "strength": "", "priority": ""}
    assert (incoming.kind, incoming.token, incoming.address.thread) == ("form", "t-edit", plan.thread)


async def test_a_form_that_slack_will_not_open_is_explained_privately(slack, heard):
    slack.fail("views.open", error="expired_trigger_id")
    await heard(slack.command(""))

    [note] = await slack.until(slack.ephemeral)
    assert "could not open the form" in note.text


async def test_a_button_on_an_aside_acts_on_the_thread_that_it_is_in(slack, heard, tray, plan):
    tray.form = WITH_BUTTONS
    await heard(slack.click(plan, "Edit", BEN))
    [aside] = await slack.until(lambda: slack.ephemeral(BEN))

    [click] = await heard(slack.click(aside, "Undo", BEN))

    assert aside.thread == click.address.thread == plan.thread and click.address.audience == "channel"


async def test_a_buttons_value_cannot_name_another_channel(slack, heard, plan):
    [click] = await heard(slack.click(plan, "Undo", value="t-undo:C0ELSEWHERE"))

    assert (click.address.channel, click.address.thread) == (CHANNEL, plan.thread)


async def test_the_home_tab_has_help_and_links_to_recent_plans(slack, heard, tray):
    link = "https://example.slack.com/archives/C1/p1"
    tray.plans = [
        PlanSummary(
            id=1,
            title="<!here> *Trip*",
            version=2,
            starter=Person(id=ANA, name="Ana"),
            updated_at=datetime.now(UTC),
            private=False,
            link=link,
        )
    ]
    await heard(slack.open_home(BEN, tab="messages"))
    await heard(slack.open_home(ANA))

    await slack.until(lambda: slack.homes)

    home = slack.home(ANA)
    assert list(slack.homes) == [ANA] and home.live == [link]
    assert "<!here> *Trip*" in home.text and "want dining >= 400" in home.text


async def test_allot_follows_slack_to_a_fresh_connection(slack, heard):
    await slack.until(lambda: slack.connections)
    slack.refresh()
    await slack.until(lambda: slack.close_codes and slack.connections)

    assert len(await heard(slack.say("@Allot still there?"))) == 1


async def test_shutdown_acknowledges_what_has_come_and_leaves_no_connection(slack, adapter, tray):
    async with adapter.listen(tray):
        tray.open.clear()
        said = slack.say("hello", channel=dm(ANA))
        await slack.until(lambda: tray.waiting)
        asyncio.get_running_loop().call_later(0.1, tray.open.set)

    await slack.until(lambda: not slack.connections)
    assert said.acked and len(tray.received) == 1 and slack.close_codes == [1000]


async def test_a_form_is_worded_in_its_channels_language(slack, heard, tray, monkeypatch):
    async def german(address):
        return "de"

    monkeypatch.setattr(tray, "language", german)
    monkeypatch.setattr(forms, "_", lambda template: f"{template} ({language()})")
    await heard(slack.command(""))

    assert (await slack.until(lambda: slack.modals))[ANA]["close"]["text"] == "Cancel (de)"
