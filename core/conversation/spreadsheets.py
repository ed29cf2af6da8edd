"""A conversation's spreadsheet: received, described, and built into versions."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from core import sheets
from core.conversation import changes, numbering, provenance, standing
from core.conversation.memo import Sheet
from core.conversation.records import Version
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake
from core.i18n import N_, _
from core.incoming import Attachment
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.edits import SetBudget
from core.problem.intents import Revise
from core.problem.model import Budget, Stated, Variable
from core.problem.sheet import SheetMapping
from core.report.notices.help import KEY_SETTING


def _is_readable(file: Attachment) -> bool:
    return sheets.is_sheet(file.name) or file.name.lower().endswith(".json")


async def receive(turn: Turn) -> list[str]:
    """Open the spreadsheet that came with this message, and return the names of any other files."""
    files = turn.incoming.attachments
    readable = list(filter(_is_readable, files))
    if len(readable) > 1:
        raise mistake(
            _(
                "I read one spreadsheet at a time, and got {count}. Attach only the one to use.",
                count=len(readable),
            )
        )
    # With nothing else to answer, any file is tried, and its refusal says what would work.
    alone = not turn.words and turn.incoming.addressed_to == "allot"
    file = turn.work.file = next(iter(readable or files * alone), None)
    if file and not sheets.is_bank_file(file.name):
        turn.work.book = await asyncio.to_thread(sheets.open_workbook, file.name, file.data)
        turn.memo.sheet = Sheet(message=turn.incoming.id, name=file.name, sender=turn.author.name)
        turn.memo.question = None
    return [each.name for each in files if each is not file]


async def opened(turn: Turn) -> tuple[Sheet, sheets.Workbook]:
    sheet = turn.memo.sheet
    if sheet and turn.work.book is not None:
        return sheet, turn.work.book
    file = await turn.services.attachment(sheet.message, sheet.name) if sheet else None
    if sheet is None or file is None:
        raise mistake(_("There is no spreadsheet here to read. Attach it again."))
    return sheet, await asyncio.to_thread(sheets.open_workbook, file.name, file.data)


async def locale_of(turn: Turn) -> str:
    """What to read a typed figure in: the file's own figures settle its separator."""
    return await asyncio.to_thread(sheets.locale_of, (await opened(turn))[1], turn.locale)


async def description(turn: Turn) -> str | None:
    """What Claude is told of the spreadsheet, and of how it was last read."""
    sheet = turn.memo.sheet
    if sheet and not sheet.layout:
        with suppress(ProblemError):
            book = (await opened(turn))[1]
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


def same_but_total(one: SheetMapping, other: SheetMapping) -> bool:
    return one.model_copy(update={"total": other.total, "currency": other.currency}) == other


async def refit(
    turn: Turn, reading: sheets.SheetReading, sheet: Sheet | None, *, what_if: bool = False
) -> Outcome:
    """The plan as it is now, under the reading's total."""
    budget = reading.problem.budgets[0].model_copy(update={"quote": turn.words})
    return await changes.revise(turn, Revise(edits=[SetBudget(budget=budget)], what_if=what_if), sheet)


async def build(turn: Turn, before: Sheet, sheet: Sheet, reading: sheets.SheetReading) -> Outcome:
    """The next version, from a reading of `sheet`, which was last read as `before`."""
    current = turn.position.current or 0
    worked_on = bool(sheet.built) and current > sheet.built[0] and current not in sheet.built
    if worked_on and reading.problem.budgets and same_but_total(sheet.mapping, before.mapping):
        outcome = await refit(turn, reading, sheet)
    else:
        again = _("I read the sheet again, which leaves out the changes made here since. Undo has them.")
        outcome = await _commit(turn, sheet, reading, [again] * worked_on)
        sheet = _with_built(sheet, *(each.number for each in outcome.versions))
    turn.memo.sheet = sheet
    return outcome


def _with_built(sheet: Sheet, *numbers: int) -> Sheet:
    return sheet.model_copy(update={"built": (*sheet.built, *numbers)})


async def _commit(turn: Turn, sheet: Sheet, reading: sheets.SheetReading, lead: list[str]) -> Outcome:
    current, stamp = await turn.current_or_none(), _credit(turn, sheet)
    credited = provenance.stamp_problem(reading.problem, stamp)
    problem = await asyncio.to_thread(_with_rules, turn, credited, sheet) if sheet.rules else credited
    if problem is None:
        note = _(
            "I read the file but not the words with it: plain language needs {setting}. "
            "Without it, say: {fit}, or {total}.",
            setting=KEY_SETTING,
            fit="fit this into 80%",
            total="total 5000",
        )
        problem, lead = credited, [*lead, note]
    changed = problem is not credited or standing.rules_by_id(turn.conversation.standing)
    at_own_total = sheet.mapping.total is None and not sheet.mapping.budgets
    stood = reading.before or (reading.problem if changed and at_own_total else None)
    first = None
    if stood and not sheet.built and not turn.is_agreed:
        first = await _as_it_stood(turn, sheet, provenance.stamp_problem(stood, stamp), current)
    base = first or current
    seen = list(first.problem.rule_numbers()) if first else await turn.numbering()
    draft = await asyncio.to_thread(changes.draft_new, turn, problem, base.problem if base else None, seen)
    if current and not first and await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    if current and not sheet.built and not turn.is_agreed:
        text = N_("This replaces the plan that was here. To have it back, say “restore v{version}”.")
        lead = [_(text, version=current.number), *lead]
    draft.notes[:0] = [*lead, *reading.notes]
    draft.sheet = _with_built(sheet, *range(turn.last_number + 1, turn.last_number + (3 if first else 2)))
    return await changes.commit(turn, draft, changes.kind_of_change(turn), first)


async def _as_it_stood(turn: Turn, sheet: Sheet, problem: Problem, current: Version | None) -> Version:
    """The one version that no standing rule shapes. Claude did not ask for it, so no allowance counts it."""
    seen = await turn.numbering()

    def draft() -> changes.Draft:
        own = standing.disowned(problem, [])
        return changes.Draft(
            numbering.numbered(numbering.renumbered(own, current.problem if current else None, seen))
        )

    ready, number = await asyncio.to_thread(draft), turn.last_number + 1
    mapping = sheet.mapping.model_copy(update={"total": None})
    ready.sheet = sheet.model_copy(update={"mapping": mapping, "rules": "", "built": (number,)})
    uncounted = replace(turn, reader="person", work=replace(turn.work))
    return await changes.solve_draft(uncounted, ready, "plan", current, number, "sheet")


def _with_rules(turn: Turn, problem: Problem, sheet: Sheet) -> Problem | None:
    """Null when the words are not quick syntax for a change."""
    intent = turn.commands.read(sheet.rules, problem, locale=turn.locale, currency=turn.currency)
    if not isinstance(intent, Revise):
        return None
    stamp = provenance.typed_by(sheet.sender)
    return apply_edits(problem, [provenance.stamp_edit(edit, stamp) for edit in intent.edits])


def _credit(turn: Turn, sheet: Sheet) -> provenance.Stamp:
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
