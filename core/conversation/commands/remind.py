"""Reminders: setting, listing and stopping them, and what one says when it falls due."""

import re
from datetime import time
from typing import Literal

from babel.dates import format_datetime, format_time, get_day_names
from pydantic import Field

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example, Phrase
from core.conversation.commands.status import Status
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, footnoted, mistake, telling
from core.i18n import N_, _, language, listed
from core.ledger.reminders import MAX_REMINDERS, Reminder, ReminderChange
from core.report.notices.buttons import button
from core.report.people import display_name
from core.report.reply import Button, Item, Reply, Section

_EXAMPLE = "remind every monday 9:00"
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_GROUPS = {"day": range(7), "daily": range(7), "weekday": range(5), "weekend": range(5, 7)}
_CLOCK = re.compile(r"\b(?:at )?(\d{1,2})(?:[:.](\d\d))? ?([ap]m)?$")
_MONTHLY = re.compile(
    r"(?:month(?:ly)?)?(?: ?on)?(?: ?the)? ?(?:(\d{1,2})(?:st|nd|rd|th)?|(last)(?: day)?)?"
    r"(?: of (?:the|every|each) month)?"
)
_FILLER = ("week", "weekly", "on", "and")


class Remind(LedgerIntent):
    """post `status` on a schedule; with no `every`, list the reminders"""

    verb: Literal["remind"] = "remind"
    every: str | None = None
    """In English: monday 9:00, weekday 17:30, month on the 1st 8:00."""
    cancel: int | None = Field(default=None, ge=0)
    """A reminder's number to stop, or 0 for all."""


def _reminder(turn: Turn, words: str) -> Reminder:
    """Nine in the morning unless a time is given. Raises ProblemError."""
    words, at = " ".join(words.lower().replace("noon", "12:00").split()), time(9)
    clock = _CLOCK.search(words)
    # After `month`, a bare number is its day.
    if clock and (clock[2] or clock[3] or clock[0].startswith("at") or "month" not in words):
        words, at = words[: clock.start()].strip(" ,"), _time(clock)
    days = [_weekdays(word) for word in re.split(r"[, ]+", words) if word not in _FILLER]
    if days and all(days):
        return Reminder(
            at=at, weekdays=tuple(sorted({day for each in days for day in each})), author=turn.author
        )
    monthly = _MONTHLY.fullmatch(words) if "month" in words else None
    if monthly and 1 <= (day := 31 if monthly[2] else int(monthly[1] or 1)) <= 31:
        return Reminder(at=at, day=day, author=turn.author)
    examples = [_EXAMPLE, "remind every weekday 17:30", "remind every month on the 1st"]
    raise mistake(_("Say on which days to remind you, as in: {examples}", examples=listed(examples, "or")))


def _time(clock: re.Match[str]) -> time:
    hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
    if minute > 59 or not (1 <= hour <= 12 if half else hour < 24):
        raise mistake(_("“{text}” is not a time of day. Write one like 9:00 or 17:30.", text=clock[0]))
    return time(hour % 12 + 12 * (half == "pm") if half else hour, minute)


def _weekdays(word: str) -> list[int]:
    word = word.removesuffix("s") if word != "tues" else word
    return [*_GROUPS.get(word, ())] or [
        at for at, day in enumerate(_DAYS) if len(word) > 2 and day.startswith(word)
    ]


def worded(reminder: Reminder) -> str:
    clock = format_time(reminder.at, "HH:mm", locale=language())
    if not reminder.weekdays:
        if reminder.day == 31:
            return _("On the last day of each month at {time}", time=clock)
        return _("On day {day} of each month at {time}", day=reminder.day, time=clock)
    if len(reminder.weekdays) == len(_DAYS):
        return _("Every day at {time}", time=clock)
    names = get_day_names(locale=language())
    return _("Every {days} at {time}", days=listed(names[day] for day in reminder.weekdays), time=clock)


def _listing(books: Books, reminders: list[Reminder], *lead: str) -> Outcome:
    turn = books.turn

    def item(number: int, reminder: Reminder) -> Item:
        due = reminder.next_after(turn.conversation.now, turn.zone)
        when = format_datetime(due, "EEE d MMM y, HH:mm", turn.zone, language())
        note = _("next {when} · set by {name}", when=when, name=display_name(reminder.author.name))
        return Item(text=worded(reminder), number=number, note=note)

    items = [item(number, each) for number, each in enumerate(reminders, start=1)]
    zone = _(
        "Times are those of {zone}. To change that, say {command}.",
        zone=turn.zone.key,
        command="channel timezone Europe/Berlin",
    )
    reply = Reply(
        kind="answer",
        paragraphs=list(lead),
        sections=[Section(kind="list", title=_("Reminders"), items=items, note=_("None") * (not items))],
        footnotes=[zone if items else _("Set one with: {example}", example=_EXAMPLE)],
        buttons=[_stop_button(books)] * bool(items),
    )
    return telling(reply)


def _stop_button(books: Books) -> Button:
    return button(_("Stop reminders"), Remind(cancel=0, plan=books.id))


async def _remind(turn: Turn, intent: Remind) -> Outcome:
    books = await open_books(turn, intent.plan)
    reminders = await turn.services.reminders(books.id)
    if intent.cancel is not None:
        if intent.cancel > len(reminders):
            raise mistake(_("There is no reminder {number}.", number=intent.cancel))
        reminders = [
            each for number, each in enumerate(reminders, start=1) if intent.cancel not in (0, number)
        ]
        lead = _("Stopped.")
    elif intent.every is not None:
        reminders = _with(books, reminders, _reminder(turn, intent.every))
        lead = _("I will post this plan’s status in its conversation at these times.")
    else:
        return _listing(books, reminders)
    outcome = _listing(books, reminders, lead)
    outcome.reminders = ReminderChange(plan=books.id, reminders=reminders)
    return outcome


def _with(books: Books, reminders: list[Reminder], new: Reminder) -> list[Reminder]:
    if not books.live.has_thread:
        raise Refusal(
            _(
                "A private plan made with {command} has no thread to post in. "
                "Share it to the channel, or make it in a direct message.",
                command="/budget",
            )
        )
    if _has_ended(books):
        raise Refusal(_("This plan’s calendar has ended, so there is nothing to be reminded of."))
    if any(each.times == new.times for each in reminders):
        return reminders
    if len(reminders) >= MAX_REMINDERS:
        raise Refusal(_("A plan can have {limit} reminders. Stop one first.", limit=MAX_REMINDERS))
    return [*reminders, new]


def _has_ended(books: Books) -> bool:
    return books.turn.today > books.plan.periods[-1].last


async def due(turn: Turn) -> Outcome:
    """A reminder's own turn. One that was stopped while it waited says nothing."""
    if turn.position.current is None:
        return Outcome()
    try:
        books = await open_books(turn)
    except Refusal as refusal:
        return telling(refusal.reply)
    if not await turn.services.reminders(books.id):
        return Outcome()
    outcome = await turn.read_by("button", "").act(Status())
    if _has_ended(books):
        outcome.reminders = ReminderChange(plan=books.id, reminders=[])
        return footnoted(outcome, _("The plan’s calendar has ended, so this is the last reminder."))
    return footnoted(outcome, _("This is a reminder. To end them, say {command}.", command="stop reminders"))


def _stopping(said: Phrase) -> Remind:
    return Remind(cancel=int(said[1] or 0))


COMMAND = Command(
    Remind,
    _remind,
    syntax={
        r"remind (?:me |us )?(?:every|each) (.+)": lambda said: Remind(every=said[1]),
        r"remind (?:me |us )?((?:daily|weekly|monthly|on)\b.*)": lambda said: Remind(every=said[1]),
        r"(?:(?:show|list) (?:the )?)?reminders": lambda said: Remind(),
        r"(?:stop|cancel|remove|delete) (?:all |the )?reminders?(?: #?(\d{1,3}))?": _stopping,
    },
    needs_store=True,
    help=[Example(_EXAMPLE, N_("post the status on a schedule"))],
)
