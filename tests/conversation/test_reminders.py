"""Reminders, with the clock in hand."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.app.reminding import serve
from core.app.turn import decide
from core.incoming import Incoming
from core.problem.stored import load
from core.runtime.ports import Undeliverable
from core.runtime.turn import TurnSteps
from core.store import messages, reminders
from core.store.tables import now

PLAN = "total 3000; rent 1500; groceries 700; rest fun"


def stored(talk):
    return talk._run(reminders.of_plan, talk._row.id)


def queue(talk, moment):
    """The turns that a tick at that moment queues."""
    queued = []
    talk._run(serve, talk.room.resources, lambda *what: queued.append(what[-1]), talk._row.id, moment)
    return queued


async def posts(talk, *queued):
    room, before = talk.room, len(talk.room.sender.posts)
    for message in (talk._run(messages.get, each) for each in queued):
        if message.state == "waiting":
            await decide(room.resources, message, load(Incoming, message.incoming), lambda: None)
            await TurnSteps(room.worker, None, lambda *_: None, message.id).deliver()
    return [post.reply for post in room.sender.posts[before:]]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("remind every monday 9:00", "Every Monday at 09:00"),
        ("Remind me every Mon and Thurs at 5pm", "Every Monday and Thursday at 17:00"),
        ("remind us every week on fridays, 12am", "Every Friday at 00:00"),
        ("remind daily at noon", "Every day at 12:00"),
        ("remind every weekend 8", "Every Saturday and Sunday at 08:00"),
        ("remind every month on the 15th at 8.30", "On day 15 of each month at 08:30"),
        ("remind every month on the 2", "On day 2 of each month at 09:00"),
        ("remind on the last day of the month", "On the last day of each month at 09:00"),
        ("remind every week", "Say on which days"),
        ("remind every 2 weeks on monday", "Say on which days"),
        ("remind every month on the 32nd", "Say on which days"),
        ("remind every monday 25:00", "not a time of day"),
    ],
)
async def test_the_words(room, words, shown):
    talk, _ = await room.start(PLAN)
    assert shown in (await talk.say(words)).text


async def test_they_are_listed_once_each_and_stopped(room):
    talk, _ = await room.start(PLAN)
    for words in ("remind every monday", "remind every friday", "remind every monday 9:00"):
        await talk.say(words)
    assert (await talk.say("reminders")).text.count("Every ") == 2
    listing = await talk.say("stop reminder 1")
    assert [each.weekdays for each in stored(talk)] == [(4,)]
    await talk.click(listing, "Stop reminders")
    assert stored(talk) == []


@pytest.mark.parametrize(
    ("zone", "clock", "start", "hours"),
    [
        ("America/Los_Angeles", "9:00", "2027-03-13", [17, 16, 16]),
        ("America/Los_Angeles", "2:30", "2027-03-13", [10, 10, 9]),  # There is no 2:30 on the 14th.
        ("America/Los_Angeles", "1:30", "2027-11-06", [8, 8, 9]),  # There are two on the 7th.
        ("Pacific/Auckland", "9:00", "2027-04-03", [20, 21, 21]),
    ],
)
async def test_one_a_day_across_daylight_saving(room, zone, clock, start, hours):
    talk, _ = await room.start(PLAN)
    await talk.say(f"remind every day {clock}")
    await talk.say(f"channel timezone {zone}")
    midnight = datetime.fromisoformat(start).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    talk._run(reminders.advance, 1, midnight, midnight)
    moments = (midnight + timedelta(minutes=30 * half) for half in range(140))
    assert [moment.hour for moment in moments if queue(talk, moment)] == hours


async def test_after_downtime_only_the_latest_is_posted_and_a_question_stays_open(room):
    talk, _ = await room.start(PLAN)
    await talk.say("spent 86 on groceries")
    await talk.say("remind every day")
    await talk.say("forget")
    week = now() + timedelta(days=7)
    unserved = queue(talk, week)
    assert queue(talk, week) == []
    (reply,) = await posts(talk, *unserved, *queue(talk, week + timedelta(days=1)))
    assert "$614" in reply.model_dump_json() and "This is a reminder" in reply.footnotes[-1]
    assert "erased" in (await talk.say("yes")).text
    assert room.database.run(reminders.plans_to_look_at, week + timedelta(days=9)) == []


async def test_they_stop_when_the_channel_is_gone(room, monkeypatch):
    async def refuse(*_, **__):
        raise Undeliverable("The channel is archived.")

    talk, _ = await room.start(PLAN)
    await talk.say("remind every day")
    monkeypatch.setattr(room.sender, "send", refuse)
    await posts(talk, *queue(talk, now() + timedelta(days=1)))
    assert stored(talk) == []


async def test_they_stop_when_the_calendar_ends(room, monkeypatch):
    talk, _ = await room.start(PLAN)
    await talk.say("next month")
    await talk.say("remind every day")
    later = now() + timedelta(days=40 * 366)
    monkeypatch.setattr(messages, "now", lambda: later)
    (reply,) = await posts(talk, *queue(talk, later))
    assert "last reminder" in reply.footnotes[-1] and stored(talk) == []


async def test_a_slash_commands_private_plan_has_nowhere_to_post(room):
    talk = room.thread(audience="asker")
    await talk.command(PLAN)
    assert "no thread to post in" in (await talk.command("remind every day")).text
