"""Reading the spreadsheet in hand, or reading it another way."""

import asyncio
import re
from dataclasses import replace
from typing import ClassVar, Literal

from core import sheets
from core.agent.tools import Tool
from core.conversation import spreadsheets
from core.conversation.command import Command, Example
from core.conversation.failures import failed
from core.conversation.memo import Question, Sheet
from core.conversation.questions import asking
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.i18n import N_
from core.language.check import check
from core.problem.intents import Intent
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text

_WHAT_IF = re.compile(r"what[ -]if\b:?\s*(?:we |i )?((?:fit|cut|scale|reduce)\b.*?|.*%)[? ]*", re.IGNORECASE)
"""With a total that only a sheet's words can give. Quick syntax reads the other what-ifs."""


class MapSheet(Intent):
    verb: Literal["map_sheet"] = "map_sheet"
    mapping: SheetMapping
    rules: str = ""
    """Quick syntax to apply to the lines."""
    what_if: bool = False
    """Only try the mapping's total on the plan."""


class AboutFile(Question):
    """How to read the spreadsheet. Its answers are this command's own words."""

    kind: Literal["file"] = "file"
    lasting: ClassVar[bool] = True


def _is_asking(turn: Turn) -> bool:
    return isinstance(turn.memo.question, AboutFile)


async def _read(turn: Turn) -> MapSheet | None:
    """With no key, words that come with a file and are not about reading it are rules for its lines."""
    sheet, words = turn.memo.sheet, turn.words
    if sheet is None:
        return None
    if _supposed(turn, sheet, None):
        supposed = _supposed(turn, sheet, await _present_total(turn, sheet))
        return MapSheet(mapping=supposed or sheet.mapping, what_if=True)
    if not _is_addressed(turn, sheet) and (turn.has_key or turn.work.book is None):
        return None
    mapping, rules, present = sheet.mapping, [sheet.rules], await _present_total(turn, sheet)
    for part in [words] if _mapping(turn, words, mapping) else re.split(r"[;\n]", words):
        if understood := _mapping(turn, part, mapping, present):
            present = present if understood.total == mapping.total else None
            mapping = understood
        else:
            rules.append(part)
    return MapSheet(mapping=mapping, rules="\n".join(filter(None, rules)))


def _mapping(
    turn: Turn, words: str, earlier: SheetMapping, present: str | None = None
) -> SheetMapping | None:
    return sheets.read_words(words, earlier, locale=turn.locale, currency=turn.currency, present=present)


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


def _is_addressed(turn: Turn, sheet: Sheet) -> bool:
    """Whether the words are all about how to read the spreadsheet. A bare `100%` is, only as an answer."""
    if (mapping := _mapping(turn, turn.words, sheet.mapping)) is None:
        return False
    if turn.work.book is not None or _is_asking(turn):
        return turn.work.book is not None or bool(turn.words)
    # Beside a plan, a new total is the plan's, and not that of a file which came to nothing.
    set_aside = (
        not sheet.built and turn.position.current and spreadsheets.same_but_total(mapping, sheet.mapping)
    )
    return turn.words[:1].isalpha() and not set_aside


def _is_left_to_claude(turn: Turn) -> bool:
    """Code has neither built from the file nor asked about it, so the words may answer Claude."""
    return turn.work.book is None and not _is_asking(turn) and not (turn.memo.sheet and turn.memo.sheet.built)


async def _map(turn: Turn, intent: MapSheet) -> Outcome:
    sheet, book = await spreadsheets.opened(turn)
    now = sheet.model_copy(update={"mapping": intent.mapping, "rules": intent.rules})
    try:
        reading = await asyncio.to_thread(
            sheets.read_sheet, book, intent.mapping, locale=turn.locale, currency=turn.currency
        )
    except sheets.SheetQuestion as question:
        turn.memo.sheet = now
        return asking(turn, question.text, [answer.words for answer in question.answers], AboutFile())
    except sheets.UnknownLayout as error:
        if turn.by_claude:
            raise
        return replace(failed(error), unsure=True)
    if intent.what_if:
        return await spreadsheets.refit(turn, reading, None, what_if=True)
    outcome = await spreadsheets.build(turn, sheet, now, reading)
    turn.memo.question = None
    return outcome


COMMAND = Command(
    MapSheet,
    _map,
    reads=_read,
    tool=Tool("map_sheet", whole="mapping"),
    claude_first=_is_left_to_claude,
    help=[Example("fit this into 80%", N_("with a spreadsheet attached"), section="start")],
)
