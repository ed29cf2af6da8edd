"""A thread's spreadsheet: received, asked about, and built into versions."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace

from core import sheets
from core.conversation import changes, numbering, provenance, standing
from core.conversation.records import EventKind, Version
from core.conversation.state import Outcome
from core.conversation.turn import OpenSheet, Turn, event, telling
from core.incoming import Attachment
from core.language import quick
from core.language.check import check
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.edits import SetBudget
from core.problem.intents import Revise
from core.problem.model import Budget, Stated, Variable
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text
from core.report.notices import confirmations, refusals

_WHAT_IF = re.compile(r"what[ -]if\b:?\s*(?:we |i )?((?:fit|cut|scale|reduce)\b.*?|.*%)[? ]*", re.IGNORECASE)
"""With a total that only a sheet's words can give. Quick syntax reads the other what-ifs."""


def _is_readable(file: Attachment) -> bool:
    return sheets.is_sheet(file.name) or file.name.lower().endswith(".json")


async def receive(turn: Turn) -> list[str]:
    """Open the spreadsheet that came with this message, and return the names of any other files."""
    files = turn.incoming.attachments
    readable = list(filter(_is_readable, files))
    if len(readable) > 1:
        raise refusals.one_file_at_a_time(len(readable))
    # With nothing else to answer, any file is tried, and its refusal says what would work.
    alone = not turn.words and turn.incoming.addressed_to == "allot"
    if file := next(iter(readable or files * alone), None):
        turn.book = await asyncio.to_thread(sheets.open_workbook, file.name, file.data)
        turn.memo.sheet = OpenSheet(name=file.name, sender=turn.author.name)
    return [each.name for each in files if each is not file]


async def _opened(turn: Turn) -> tuple[OpenSheet, sheets.Workbook]:
    sheet = turn.memo.sheet
    if sheet and turn.book is not None:
        return sheet, turn.book
    file = await turn.services.latest_attachment() if sheet else None
    if sheet is None or file is None or file.name != sheet.name:
        raise refusals.no_sheet()
    return sheet, await asyncio.to_thread(sheets.open_workbook, file.name, file.data)


async def description(turn: Turn) -> str | None:
    """What Claude is told of the spreadsheet, and of how it was last read."""
    sheet = turn.memo.sheet
    if sheet and not sheet.layout:
        with suppress(ProblemError):
            _, book = await _opened(turn)
            layout = await asyncio.to_thread(
                sheets.describe, book, locale=turn.locale, currency=turn.currency
            )
            sheet = turn.memo.sheet = sheet.model_copy(update={"layout": layout})
    if sheet is None or not sheet.layout:
        return None
    if sheet.mapping == SheetMapping():
        return sheet.layout
    last = sheet.mapping.model_dump_json(exclude_defaults=True)
    return f"{sheet.layout}\nIt was last read with this map_sheet input, so repeat what still holds: {last}"


def _mapping(
    turn: Turn, words: str, earlier: SheetMapping, present: str | None = None
) -> SheetMapping | None:
    return sheets.read_words(words, earlier, locale=turn.locale, currency=turn.currency, present=present)


def _supposed(turn: Turn, sheet: OpenSheet, present: str | None = None) -> SheetMapping | None:
    """The reading with another total, if the words only ask what that would do to the sheet's plan."""
    match = _WHAT_IF.fullmatch(turn.words) if sheet.built and not sheet.asking else None
    mapping = _mapping(turn, match[1], sheet.mapping, present) if match else None
    return mapping if mapping and _but_total(mapping) == _but_total(sheet.mapping) else None


async def _present_total(turn: Turn, sheet: OpenSheet) -> str | None:
    """The plan's total, which an edit or an undo may have changed. Null while it is the sheet's own."""
    current = await turn.current_or_none() if sheet.built and "%" in turn.words else None
    if current is None or (sheet.mapping.total is None and current.number == sheet.built[-1]):
        return None
    checked = await asyncio.to_thread(check, current.problem)
    limit = checked.limits.get(checked.dimension or "")
    return None if limit is None else exact_text(limit)


def is_addressed(turn: Turn) -> bool:
    """Whether the words are all about how to read the spreadsheet. A bare `100%` is, only as an answer."""
    sheet = turn.memo.sheet
    if sheet and _supposed(turn, sheet):
        return True
    if sheet is None or (mapping := _mapping(turn, turn.words, sheet.mapping)) is None:
        return False
    if turn.book is not None or sheet.asking:
        return turn.book is not None or bool(turn.words)
    # Beside a plan, a new total is the plan's, and not that of a file which came to nothing.
    set_aside = not sheet.built and turn.position.current and _but_total(mapping) == _but_total(sheet.mapping)
    return turn.words[:1].isalpha() and not set_aside


async def follow(turn: Turn) -> Outcome:
    """Build with no model. Words that are not about the reading are tried as quick syntax for its lines."""
    sheet, words = turn.memo.sheet, turn.words
    assert sheet is not None
    present = await _present_total(turn, sheet)
    if supposed := _supposed(turn, sheet, present):
        _, book = await _opened(turn)
        return await _refit(turn, await _read(turn, book, supposed), what_if=True)
    mapping, rules = sheet.mapping, [sheet.rules]
    for part in [words] if _mapping(turn, words, mapping) else re.split(r"[;\n]", words):
        if understood := _mapping(turn, part, mapping, present):
            present = present if understood.total == mapping.total else None
            mapping = understood
        else:
            rules.append(part)
    return await build(turn, mapping, "\n".join(filter(None, rules)))


async def _read(turn: Turn, book: sheets.Workbook, mapping: SheetMapping) -> sheets.SheetReading:
    return await asyncio.to_thread(
        sheets.read_sheet, book, mapping, locale=turn.locale, currency=turn.currency
    )


async def _refit(turn: Turn, reading: sheets.SheetReading, *, what_if: bool = False) -> Outcome:
    """The plan as it is now, under the reading's total."""
    budget = reading.problem.budgets[0].model_copy(update={"quote": turn.words})
    return await changes.revise(turn, Revise(edits=[SetBudget(budget=budget)], what_if=what_if))


async def build(turn: Turn, mapping: SheetMapping, rules: str = "") -> Outcome:
    sheet, book = await _opened(turn)
    now = sheet.model_copy(update={"mapping": mapping, "rules": rules, "asking": False})
    try:
        reading = await _read(turn, book, mapping)
    except sheets.SheetQuestion as question:
        turn.memo.sheet = now.model_copy(update={"asking": True})
        answers = [answer.words for answer in question.answers]
        reply = confirmations.question(
            question.text, answers, turn.position.current or 0, can_type=turn.has_thread
        )
        return telling(reply, event(EventKind.QUESTION_ASKED))
    current = turn.position.current or 0
    worked_on = bool(sheet.built) and current > sheet.built[0] and current not in sheet.built
    if worked_on and reading.problem.budgets and _but_total(mapping) == _but_total(sheet.mapping):
        outcome = await _refit(turn, reading)
    else:
        outcome = await _commit(turn, now, reading, [confirmations.sheet_read_again()] * worked_on)
        now = now.model_copy(update={"built": (*sheet.built, *(each.number for each in outcome.versions))})
    turn.memo.sheet = now
    return outcome


def _but_total(mapping: SheetMapping) -> SheetMapping:
    return mapping.model_copy(update={"total": None, "currency": None})


async def _commit(turn: Turn, sheet: OpenSheet, reading: sheets.SheetReading, lead: list[str]) -> Outcome:
    current, stamp = await turn.current_or_none(), _credit(turn, sheet)
    credited = provenance.stamp_problem(reading.problem, stamp)
    problem = await asyncio.to_thread(_with_rules, turn, credited, sheet) if sheet.rules else credited
    if problem is None:
        problem, lead = credited, [*lead, confirmations.words_not_read()]
    changed = problem is not credited or standing.rules_by_id(turn.conversation.standing)
    at_own_total = sheet.mapping.total is None and not sheet.mapping.budgets
    stood = reading.before or (reading.problem if changed and at_own_total else None)
    first = None
    if stood and not sheet.built and not turn.is_agreed:
        first = await _as_it_stood(turn, provenance.stamp_problem(stood, stamp), current)
    base = first or current
    seen = list(first.problem.rule_numbers()) if first else await turn.numbering()
    draft = await asyncio.to_thread(changes.draft_new, turn, problem, base.problem if base else None, seen)
    if current and not first and await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    draft.notes[:0] = [*lead, *reading.notes]
    return await changes.commit(turn, draft, changes.kind_of_change(turn), first)


async def _as_it_stood(turn: Turn, problem: Problem, current: Version | None) -> Version:
    """The one version that no standing rule shapes. Claude did not ask for it, so no allowance counts it."""
    seen = await turn.numbering()

    def draft() -> changes.Draft:
        own = standing.disowned(problem, [])
        return changes.Draft(
            numbering.numbered(numbering.renumbered(own, current.problem if current else None, seen))
        )

    ready = await asyncio.to_thread(draft)
    own_turn = replace(turn, by_claude=False)
    return await changes.solve_draft(
        own_turn, ready, "plan", current, turn.last_number + 1, confirmations.sheet_as_it_stood()
    )


def _with_rules(turn: Turn, problem: Problem, sheet: OpenSheet) -> Problem | None:
    """Null when the words are not quick syntax for a change."""
    intent = quick.read(sheet.rules, problem, locale=turn.locale, currency=turn.currency)
    if not isinstance(intent, Revise):
        return None
    stamp = provenance.typed_by(sheet.sender)
    return apply_edits(problem, [provenance.stamp_edit(edit, stamp) for edit in intent.edits])


def _credit(turn: Turn, sheet: OpenSheet) -> provenance.Stamp:
    """Cells are their sender's, whoever a saved file names. What Claude adds needs a quote."""
    mapping = sheet.mapping
    added = [*mapping.rules, *mapping.budgets, *mapping.definitions]
    quotes = {each.quote for each in added} | {each.quote for each in mapping.row_rules}
    transcript = provenance.Transcript(turn.said)

    def stamp(record: Stated) -> dict[str, str | None]:
        if isinstance(record, Budget) and record.quote is None and mapping.total is not None:
            return {"author": turn.author.name, "origin": None}
        if record.quote in quotes and not isinstance(record, Variable):
            return transcript.stamp(record)
        assumed = record.origin == "assumed"
        return {"author": None if assumed else sheet.sender, "origin": "assumed" if assumed else None}

    return stamp
