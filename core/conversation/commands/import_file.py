"""A statement, or a budget sheet's actual figures, into the ledger. It never changes the plan."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from datetime import timedelta
from decimal import Decimal
from typing import ClassVar, Literal

from pydantic import Field

from core import sheets
from core.audit import EventKind
from core.conversation import actuals, importing
from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command
from core.conversation.commands.map_sheet import MapSheet
from core.conversation.commands.replan import cover_button
from core.conversation.commands.sort_payees import sort_button
from core.conversation.commands.undo_entries import with_undo
from core.conversation.counting_once import within_sheet_totals
from core.conversation.memo import Question, Sheet
from core.conversation.questions import said_no, said_yes
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, footnoted, mistake, saying
from core.i18n import N_, Nn_, _, listed, ngettext
from core.language.quick.rates import RATE, rate_text, rates_of
from core.problem.sheet import SheetMapping
from core.problem.units import is_currency
from core.report.importing import Imported, remarks, what_became
from core.report.notices import buttons
from core.report.notices.help import QUICK_EXAMPLE
from core.report.number_format import NumberFormat
from core.report.reply import Item, Reply, Section
from core.report.spending import day_name
from core.report.strings import clipped
from core.statements.actuals import actual_columns, read_actuals
from core.statements.files import read_bank_file
from core.statements.reading import read_tables
from core.statements.records import Doubt, Reader, Statement, digest
from core.statements.table import Table, find_table
from core.statements.vocabulary import plain

_STEERING = {
    "day first": ("dates", "day"),
    "month first": ("dates", "month"),
    "year first": ("dates", "year"),
    "decimal point": ("decimal", "point"),
    "decimal comma": ("decimal", "comma"),
    "spending is positive": ("positive", "out"),
    "spending is negative": ("positive", "in"),
}
_A_MONTH = timedelta(days=35)


class ImportFile(LedgerIntent):
    verb: Literal["import_file"] = "import_file"
    file: Sheet
    said: dict[str, str] = Field(default_factory=dict)
    """The answers so far, by topic."""

    def answered(self, topic: str, answer: str) -> "ImportFile":
        return self.model_copy(update={"said": self.said | {topic: answer}})


class AboutImport(Question):
    kind: Literal["about_import"] = "about_import"
    lasting: ClassVar[bool] = True
    intent: ImportFile
    topic: str
    choices: dict[str, str]

    async def answer(self, turn: Turn) -> Outcome | None:
        if turn.incoming.attachments:
            return None
        if chosen := self._chosen(turn.words):
            return await turn.act(self.intent.answered(self.topic, chosen))
        if said := _steering(turn.words):
            return await turn.act(self.intent.model_copy(update={"said": self.intent.said | said}))
        if not said_no(turn.words):
            return None
        turn.memo.question = None
        return saying(_("Nothing was recorded."))

    def _chosen(self, words: str) -> str | None:
        """By its number, or by words that only its label has."""
        if not self.choices:
            return words if re.fullmatch(r"\d[\d.,]*", words) else None
        said = plain(words)
        if self.topic == "use" and said_yes(words):
            return "record"
        numbered = {str(at): each for at, each in enumerate(self.choices, start=1)}
        named = [each for each, label in self.choices.items() if said and f" {said} " in f" {plain(label)} "]
        return numbered.get(said) or (named[0] if len(named) == 1 else None)


def _steering(words: str) -> dict[str, str] | None:
    """Null unless all of the words say how to read a statement."""
    said = {}
    for part in filter(None, (each.strip(" .") for each in re.split(r"[;\n]|, ", words.lower()))):
        if (rate := re.fullmatch(RATE, part)) and is_currency(rate[1].upper()):
            said[f"rate {rate[1].upper()}"] = rate[2]
        elif part in _STEERING:
            said.update([_STEERING[part]])
        else:
            return None
    return said


def _tables(book: sheets.Workbook) -> list[Table]:
    return [table for sheet in book.sheets if not sheet.hidden and (table := find_table(sheet))]


def _is_certain(book: sheets.Workbook, tables: list[Table]) -> bool:
    """A workbook with other sheets may be a budget that lists its transactions too."""
    is_all = len(tables) == sum(not sheet.hidden for sheet in book.sheets)
    return bool(tables) and is_all and all(table.is_likely_a_banks for table in tables)


async def take(turn: Turn) -> Outcome | None:
    """What this message's file does, unless it is a budget. It comes before Claude, who sees none of it."""
    file, book = turn.work.file, turn.work.book
    if file is None:
        return None
    if book is not None and not await _is_for_ledger(turn, book):
        return None
    turn.memo.sheet, turn.memo.question = turn.position.memo.sheet, None
    said = _steering(turn.words)
    sheet = Sheet(message=turn.incoming.id, name=file.name, sender=turn.author.name)
    intent = ImportFile(file=sheet, said=said or {})
    if await turn.services.live_plan() is None or not turn.conversation.stored:
        raise await _no_plan(turn, intent)
    outcome = await turn.act(intent)
    return (
        outcome if said is not None else footnoted(outcome, _("I read the file, and not the words with it."))
    )


async def _is_for_ledger(turn: Turn, book: sheets.Workbook) -> bool:
    mapping = sheets.read_words(turn.words, SheetMapping(), locale=turn.locale, currency=turn.currency)
    if mapping and mapping.amounts:  # A range always works.
        return False
    tables = await asyncio.to_thread(_tables, book)
    live = await turn.services.live_plan() if turn.conversation.stored else None
    if _is_certain(book, tables):
        return live is not None or all(table.is_plainly_a_banks for table in tables)
    if live is None or (mapping and mapping != SheetMapping()):
        return False
    return bool(tables or await asyncio.to_thread(actual_columns, book, tables, Books(turn, live).plan))


async def _no_plan(turn: Turn, intent: ImportFile) -> Refusal:
    name = clipped(intent.file.name, 60)
    try:
        statement = await _statement(
            turn, intent, Reader(turn.today, turn.currency, turn.locale, intent.said)
        )
        held = [_held(name, statement, NumberFormat(turn.locale))]
    except Doubt:
        held = []
    if not turn.conversation.stored:
        text = _("Recording it needs a stored conversation: send a {field}.", field="conversation_id")
    else:
        text = _(
            "Attach it in a plan’s thread, or start a plan first, as in: {example}", example=QUICK_EXAMPLE
        )
    return Refusal(*held, _("{file} is a list of bank transactions, not a budget.", file=name) + " " + text)


async def _opened(turn: Turn, sheet: Sheet) -> sheets.Workbook | bytes:
    file = turn.work.file = turn.work.file or await turn.services.attachment(sheet.message, sheet.name)
    if file is None:
        raise mistake(_("That file is no longer here. Attach it again."))
    if sheets.is_bank_file(file.name):
        return file.data
    turn.work.book = turn.work.book or await asyncio.to_thread(sheets.open_workbook, file.name, file.data)
    return turn.work.book


async def _statement(
    turn: Turn, intent: ImportFile, reader: Reader, tables: Sequence[Table] = ()
) -> Statement:
    opened = await _opened(turn, intent.file)
    if isinstance(opened, bytes):
        return await asyncio.to_thread(read_bank_file, intent.file.name, opened, reader.currency)
    return await asyncio.to_thread(lambda: read_tables(tables or _tables(opened), reader))


async def _import(turn: Turn, intent: ImportFile) -> Outcome:
    books = await open_books(turn, intent.plan)
    intent, turn.memo.question = intent.model_copy(update={"plan": books.id}), None
    if intent.said.get("use") == "budget":
        return await turn.act(MapSheet(mapping=SheetMapping(), replaces=intent.file))
    if not is_currency(books.currency):
        raise Refusal(_("This plan counts in {unit}, and a statement in money.", unit=books.currency))
    reader = Reader(turn.today, books.currency, books.locale, intent.said, books.settings.layouts)
    try:
        book = await _opened(turn, intent.file)
        tables = [] if isinstance(book, bytes) else await asyncio.to_thread(_tables, book)
        if not isinstance(book, bytes) and not _is_certain(book, tables):
            name = clipped(intent.file.name, 60)
            if columns := await asyncio.to_thread(actual_columns, book, tables, books.plan):
                found = read_actuals(columns, books.plan, reader)
                _ask_its_use(books, reader, actuals.question(books, name, found), lasting=False)
                return await _finished(books, await actuals.record(books, name, found))
            reader.layout = tables[0].layout
            text = N_("{file} has a date on each row. Should I record its rows as what was really spent?")
            _ask_its_use(books, reader, _(text, file=name), lasting=True)
        statement = await _statement(turn, intent, reader, tables)
        rates = _rates(books, intent, (row.currency for row in importing.counted(books, statement)))
    except Doubt as doubt:
        return _ask(turn, intent, doubt)
    done = await importing.record(books, statement, rates, digest(turn.work.file and turn.work.file.data))
    once = await within_sheet_totals(books)
    earlier = books.settings.layouts
    books.set(layouts=earlier | {name: earlier.get(name, {}) | new for name, new in reader.learnt.items()})
    held = _held(clipped(intent.file.name, 60), statement, books.numbers)
    notes = [
        *statement.notes,
        *_as_before(reader),
        *remarks(done, books.wording),
        *_about_one_period(books, done),
    ]
    return await _finished(books, [held, *what_became(done, books.wording), *once], notes)


def _ask_its_use(books: Books, reader: Reader, text: str, *, lasting: bool) -> None:
    other = _("Replace the plan") if books.live.here else _("Start a budget from it")
    reader.settle("use", None, text, {"record": _("Record as spending"), "budget": other}, lasting=lasting)


def _rates(books: Books, intent: ImportFile, currencies: Iterable[str]) -> dict[str, Decimal]:
    """One that is given with the file becomes the plan's. Raises Doubt."""
    rates = {**rates_of(books.plan.problem), **books.settings.rates}
    for code in sorted(set(currencies) - {books.currency}):
        if given := intent.said.get(f"rate {code}"):
            rates[code] = Decimal(rate_text(given, books.locale))
            books.set(rates=books.settings.rates | {code: rates[code]})
        if code not in rates:
            text = N_(
                "The file has {theirs}, and the plan is in {ours}. What is one {theirs} worth? Say: {example}"
            )
            question = _(text, theirs=code, ours=books.currency, example=f"rate {code} 1.08")
            raise Doubt(f"rate {code}", question, {})
    return rates


def _ask(turn: Turn, intent: ImportFile, doubt: Doubt) -> Outcome:
    offer = [
        buttons.button(label, intent.answered(doubt.topic, each)) for each, label in doubt.choices.items()
    ]
    items = [Item(text=label, number=at) for at, label in enumerate(doubt.choices.values(), start=1)]
    reply = Reply(
        kind="question",
        paragraphs=[doubt.text],
        sections=[Section(kind="list", title=_("Answer with its number"), items=items)] * bool(items),
        footnotes=[_("Nothing is recorded until you answer.")],
        buttons=offer or [buttons.answer(doubt.text)] * (not turn.has_thread),
    )
    return Outcome(
        reply=reply,
        note=_("I asked how to read the attached file for the ledger."),
        events=[event(EventKind.QUESTION_ASKED)],
        asks=AboutImport(intent=intent, topic=doubt.topic, choices=doubt.choices),
    )


def _held(name: str, statement: Statement, numbers: NumberFormat) -> str:
    """As the file has them, in each of its currencies."""
    rows = statement.rows

    def total(way: int) -> str:
        sums = dict.fromkeys((row.currency for row in rows), Decimal(0))
        for row in rows:
            sums[row.currency] += max(way * row.amount, Decimal(0))
        shown = {code: each for code, each in sums.items() if each} or {rows[0].currency: Decimal(0)}
        return listed(numbers.amount(each, code) for code, each in shown.items())

    first, last = min(row.day for row in rows), max(row.day for row in rows)
    days = (
        _("{first} to {last}", first=day_name(first), last=day_name(last)) if first < last else day_name(last)
    )
    forms = Nn_(
        "Read {count} row of {file} ({days}): {out} out and {received} in.",
        "Read {count} rows of {file} ({days}): {out} out and {received} in.",
    )
    return ngettext(*forms, len(rows), file=name, days=days, out=total(-1), received=total(1))


def _as_before(reader: Reader) -> list[str]:
    said = [words for words, answer in _STEERING.items() if answer in reader.recalled]
    text = N_("I read it as you said of an earlier file like it: {answers}.")
    return [_(text, answers="; ".join(said))] * bool(said)


def _about_one_period(books: Books, done: Imported) -> list[str]:
    is_long = bool(done.new) and done.new[-1].day - done.new[0].day > _A_MONTH
    text = _("The plan has no calendar, so all of these months count against its one set of figures.")
    return [text] * (is_long and books.plan.problem.calendar is None)


async def _finished(books: Books, said: list[str], notes: Iterable[str] = ()) -> Outcome:
    """Later turns tell Claude only that there was an import."""
    figures = await books.figures()
    over = books.wording.over(figures) if books.added and books.plan.result.has_plan else []
    has_strays = any(
        each.line is None and each.kind == "spending" and not each.removed for each in books.added
    )
    reply = Reply(
        kind="answer",
        paragraphs=[*said, *[" ".join(over)] * bool(over)],
        footnotes=[
            *notes,
            *[_("Say {command} to give those a line.", command="sort payees")] * has_strays,
            *books.caveats,
        ],
        buttons=[sort_button(books)] * has_strays + [cover_button(books)] * bool(over),
    )
    outcome = books.saving(Outcome(reply=reply, note=_("I read the attached file into the ledger.")))
    return with_undo(books, outcome) if books.added else outcome


COMMAND = Command(ImportFile, _import, tool=None, needs_store=True)
