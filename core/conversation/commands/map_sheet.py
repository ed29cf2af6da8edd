"""Reading the spreadsheet in hand, or reading it another way."""

import asyncio
import re
from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal

from core import sheets
from core.agent.tools import Tool
from core.audit import EventKind
from core.conversation import spreadsheets
from core.conversation.command import Command, Example
from core.conversation.failures import failed
from core.conversation.memo import Question, Sheet
from core.conversation.questions import confirming, question_reply
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, telling
from core.i18n import N_, _
from core.language.check import check
from core.problem import ProblemError
from core.problem.intents import Intent
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text
from core.report.notices.buttons import button
from core.report.reply import Action, Button

_WHAT_IF = re.compile(r"what[ -]if\b:?\s*(?:we |i )?((?:fit|cut|scale|reduce)\b.*?|.*%)[? ]*", re.IGNORECASE)
"""With a total that only a sheet's words can give. Quick syntax reads the other what-ifs."""
_NUMBER = re.compile(r"(?:(?:reading|option|number) |#)?(\d\d?)\.?", re.IGNORECASE)
_NO_RANGES = {"sheet": None, "names": None, "amounts": None}
_TWO_WAYS = re.compile(r"\d[.,]\d{3}\b")


class MapSheet(Intent):
    verb: Literal["map_sheet"] = "map_sheet"
    mapping: SheetMapping
    rules: str = ""
    """Quick syntax to apply to the lines."""
    what_if: bool = False
    """Only try the mapping's total on the plan."""
    readings_from: int | None = None
    """Only list the file's readings, from this one on."""
    replaces: Sheet | None = None
    """The file that someone has said is to replace the plan."""


class AboutFile(Question):
    """How to read the spreadsheet. Its answers are this command's own words."""

    kind: Literal["file"] = "file"
    lasting: ClassVar[bool] = True
    readings: tuple[str, ...] = ()
    """The words for each one that was shown, which its number stands for."""


def _is_asking(turn: Turn) -> bool:
    return isinstance(turn.memo.question, AboutFile)


async def _read(turn: Turn) -> MapSheet | None:
    """With no key, words that come with a file and are not about reading it are rules for its lines."""
    sheet, words = turn.memo.sheet, turn.words
    if sheet is None:
        return None
    if first := sheets.listing_from(words):
        return MapSheet(mapping=sheet.mapping, rules=sheet.rules, readings_from=first)
    if chosen := _chosen(turn, sheet):
        return MapSheet(mapping=chosen, rules=sheet.rules)
    if _supposed(turn, sheet, None):
        supposed = _supposed(turn, sheet, await _present_total(turn, sheet))
        return MapSheet(mapping=supposed or sheet.mapping, what_if=True)
    over_time = await _is_about_time(turn, sheet)
    if not _is_addressed(turn, sheet, over_time) and (turn.has_key or turn.work.book is None):
        return None
    locale = await spreadsheets.locale_of(turn) if _TWO_WAYS.search(words) else turn.locale
    mapping, rules, present = sheet.mapping, [sheet.rules], await _present_total(turn, sheet)
    for part in [words] if _mapping(turn, words, mapping, over_time=over_time) else re.split(r"[;\n]", words):
        if understood := _mapping(turn, part, mapping, present, locale, over_time):
            present = present if understood.total == mapping.total else None
            mapping = understood
        else:
            rules.append(part)
    return MapSheet(mapping=mapping, rules="\n".join(filter(None, rules)))


def _mapping(
    turn: Turn,
    words: str,
    earlier: SheetMapping,
    present: str | None = None,
    locale: str = "",
    over_time: bool = True,
) -> SheetMapping | None:
    locale = locale or turn.locale
    return sheets.read_words(
        words, earlier, locale=locale, currency=turn.currency, present=present, over_time=over_time
    )


async def _is_about_time(turn: Turn, sheet: Sheet) -> bool:
    """Whether words about time say how to read the file. Once its plan has been changed, they are edits."""
    is_changed = sheet.built and turn.position.current not in sheet.built and not _is_asking(turn)
    if sheet.mapping.calendar and not is_changed:
        return True
    if not sheets.mentions_time(turn.words):
        return False
    if (
        is_changed
        and (sheets.read_words(turn.words, sheet.mapping) or sheet.mapping).calendar == sheet.mapping.calendar
    ):
        return False
    return await asyncio.to_thread(sheets.has_dates, (await spreadsheets.opened(turn))[1])


def _chosen(turn: Turn, sheet: Sheet) -> SheetMapping | None:
    """The reading whose number was typed."""
    question, number = turn.memo.question, _NUMBER.fullmatch(turn.words)
    shown = question.readings if isinstance(question, AboutFile) and number else ()
    words = next((each for at, each in enumerate(shown, start=1) if number and at == int(number[1])), None)
    return _mapping(turn, words, sheet.mapping) if words else None


def _supposed(turn: Turn, sheet: Sheet, present: str | None) -> SheetMapping | None:
    """The reading with another total, if the words only ask what that would do to the sheet's plan."""
    match = _WHAT_IF.fullmatch(turn.words) if sheet.built and not _is_asking(turn) else None
    mapping = _mapping(turn, match[1], sheet.mapping, present) if match else None
    return mapping if mapping and spreadsheets.same_but_total(mapping, sheet.mapping) else None


async def _present_total(turn: Turn, sheet: Sheet) -> str | None:
    """The plan's total, which an edit may have changed. Null while it is the sheet's own."""
    current = await turn.current_or_none() if sheet.built and "%" in turn.words else None
    if current is None or (sheet.mapping.total is None and current.number == sheet.built[-1]):
        return None
    checked = await asyncio.to_thread(check, current.problem)
    limit = checked.limits.get(checked.dimension or "")
    return None if limit is None else exact_text(limit)


def _is_addressed(turn: Turn, sheet: Sheet, over_time: bool) -> bool:
    """Whether the words are all about how to read the spreadsheet. A bare `100%` is, only as an answer."""
    if (mapping := _mapping(turn, turn.words, sheet.mapping, over_time=over_time)) is None:
        return False
    if turn.work.book is not None or _is_asking(turn):
        return turn.work.book is not None or bool(turn.words)
    # Beside a plan, a new total is the plan's, and not that of a file which came to nothing.
    set_aside = (
        not sheet.built and turn.position.current and spreadsheets.same_but_total(mapping, sheet.mapping)
    )
    is_income = mapping.income is not None and sheets.mentions_time(turn.words)
    return (turn.words[:1].isalpha() or is_income) and not set_aside


def _is_left_to_claude(turn: Turn) -> bool:
    """Code has neither built from the file nor asked about it, so the words may answer Claude."""
    return turn.work.book is None and not _is_asking(turn) and not (turn.memo.sheet and turn.memo.sheet.built)


async def _map(turn: Turn, intent: MapSheet) -> Outcome:
    turn.memo.sheet = intent.replaces or turn.memo.sheet
    sheet, book = await spreadsheets.opened(turn)
    now = sheet.model_copy(update={"mapping": intent.mapping, "rules": intent.rules})
    locale, currency = turn.locale, turn.currency
    is_claudes = turn.by_claude and _ranges(intent.mapping) != _ranges(sheet.mapping)
    try:
        if first := intent.readings_from:
            listing = partial(sheets.other_readings, locale=locale, currency=currency)
            return _ask(turn, await asyncio.to_thread(listing, book, intent.mapping, first))
        read = partial(
            sheets.read_sheet, locale=locale, currency=currency, by_model=is_claudes, today=turn.today
        )
        reading = await asyncio.to_thread(read, book, intent.mapping)
        now = now.model_copy(update={"mapping": reading.mapping})
        if intent.what_if:
            return await spreadsheets.refit(turn, reading, None, what_if=True)
        if reading.has_actuals and turn.position.current and not sheet.built and not intent.replaces:
            return await _ask_to_replace(turn, intent, sheet)
        outcome = await spreadsheets.build(turn, sheet, now, reading)
    except sheets.SheetQuestion as question:
        is_open = isinstance(question, sheets.WhichReading)
        if is_open and is_claudes:  # Its choice did not hold up, so it must not pass for a person's.
            now = now.model_copy(update={"mapping": now.mapping.model_copy(update=_NO_RANGES)})
        turn.memo.sheet = now
        return replace(_ask(turn, question), unsure=is_open and not turn.by_claude)
    except ProblemError as error:
        is_for_claude = isinstance(error, sheets.UnknownLayout) and turn.has_key
        if turn.work.book is not None and not turn.by_claude and not is_for_claude:
            turn.memo.sheet, turn.memo.question = turn.position.memo.sheet, turn.position.memo.question
        if is_for_claude and not turn.by_claude:
            return replace(failed(error), unsure=True)
        raise
    turn.memo.question = None
    if reading.has_readings and outcome.reply:
        offer = [*outcome.reply.buttons, _saying(_("Read it differently"), "read it differently", None)]
        offer += [_saying(_("Read as a calendar"), sheets.AS_CALENDAR, None)] * reading.may_be_calendar
        outcome.reply = outcome.reply.model_copy(update={"buttons": offer})
    return outcome


def _ranges(mapping: SheetMapping) -> list[str | None]:
    return [mapping.sheet, mapping.amounts]


def _saying(label: str, words: str, version: int | None) -> Button:
    return Button(label=label, action=Action(says=words, version=version))


def _ask(turn: Turn, question: sheets.SheetQuestion) -> Outcome:
    shown = [each for each in question.answers if each.shown]
    offer = [
        _saying(each.label or each.words, each.words, turn.position.current or 0) for each in question.answers
    ]
    reply = question_reply(turn, question.text, [])
    paragraphs = [question.text, *(each.shown for each in shown)]
    paragraphs += [_("Answer with its number.")] * bool(shown)
    reply = reply.model_copy(update={"paragraphs": paragraphs, "buttons": offer + reply.buttons})
    outcome = telling(reply, event(EventKind.QUESTION_ASKED))
    outcome.asks = AboutFile(readings=tuple(each.words for each in shown))
    return outcome


async def _ask_to_replace(turn: Turn, intent: MapSheet, sheet: Sheet) -> Outcome:
    """A file with actual figures may be a report on the plan. Until a yes, it is not the file in hand."""
    text = _(
        "{file} has actual figures beside its budget. Should its budget replace the plan here, v{version}?",
        file=sheet.name,
        version=turn.position.current,
    )
    turn.memo.sheet, turn.memo.question = (await turn.current()).sheet, None
    yes = button(_("Replace the plan"), intent.model_copy(update={"replaces": sheet}))
    return confirming(turn, text, yes, cancel=True)


COMMAND = Command(
    MapSheet,
    _map,
    reads=_read,
    tool=Tool("map_sheet", whole="mapping"),
    claude_first=_is_left_to_claude,
    help=[Example("fit this into 80%", N_("with a spreadsheet attached"), section="start")],
)
