"""Recording what was spent, refunded or received. One message may hold any mix of the three."""

import re
from datetime import date
from decimal import Decimal
from typing import Literal

from babel.numbers import list_currencies
from pydantic import Field

from core.agent.tools import Tool, missing
from core.audit import EventKind
from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example, Phrase
from core.conversation.commands.undo_entries import with_undo
from core.conversation.counting_once import add_typed
from core.conversation.memo import Question
from core.conversation.recording import ARITHMETIC, amount_in, day_in, or_claude, standing_after
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, mistake, telling
from core.i18n import N_, _, first_few, listed
from core.language.quick.names import key, spellings
from core.ledger.payees import learnt_for, payee_key
from core.ledger.records import Entry, Foreign, Query
from core.ledger.settling import person_named
from core.ledger.words import LINE_FIRST, ME, OPENING, PAYING, Item, likeliest, line_named, read_items
from core.problem import Problem
from core.problem.intents import ByCode
from core.problem.model import Record
from core.report.importing import payee_name
from core.report.notices import buttons
from core.report.people import display_name
from core.report.reply import Reply
from core.report.spending import day_name
from core.report.strings import clipped, one_line

_MOST_BUTTONS = 18
_LONGEST_TEXT = 200
_UNASSIGNED = ""
_NOBODY = (
    "he",
    "she",
    "they",
    "you",
    "it",
    "who",
    "someone",
    "somebody",
    "nobody",
    "never",
    "already",
    "get",
)


class Waiting(Record):
    """Entries that are complete but for a line, and are recorded together once each has one."""

    entries: list[Entry]
    """A line that is null is still to be asked for; one that is empty was left unassigned."""
    after: int
    """The ledger's last serial when this was first asked."""

    @property
    def next(self) -> Entry | None:
        return next(
            (each for each in self.entries if each.line is None and each.kind in ("spending", "refund")), None
        )

    def given(self, line: str) -> "Waiting":
        asked = self.next
        entries = [e.model_copy(update={"line": line}) if e is asked else e for e in self.entries]
        return self.model_copy(update={"entries": entries})


class RecordEntries(LedgerIntent):
    """Record money that was really spent, refunded or received. The plan stays as it is."""

    verb: Literal["record"] = "record"
    entries: list[Item] = Field(default_factory=list, max_length=50)
    words: ByCode[str] = ""
    """As typed. They are read once the plan's lines are known."""
    waiting: ByCode[Waiting | None] = None
    apart: ByCode[tuple[int, int] | None] = None
    """The first and last serials of a turn that took these entries for a statement's rows."""


class OnWhat(Question):
    kind: Literal["on_what"] = "on_what"
    plan: int
    waiting: Waiting

    async def answer(self, turn: Turn) -> Outcome | None:
        words = re.sub(r"(?i)^(?:on|for) ", "", turn.words)
        live = await turn.services.live_plan()
        if live is None or live.ledger.plan != self.plan:
            return None
        line = line_named(Books(turn, live).plan, words)
        if line is None and key(words) not in ("unassigned", "leave unassigned"):
            return None
        waiting = self.waiting.given(line.key if line else _UNASSIGNED)
        return await turn.act(RecordEntries(plan=self.plan, waiting=waiting))


async def _record(turn: Turn, intent: RecordEntries) -> Outcome:
    books = await open_books(turn, intent.plan)
    if waiting := intent.waiting:
        await _refuse_if_answered(books, waiting)
    else:
        items = intent.entries or read_items(intent.words, books.plan, books.settings.people)
        if not items:
            text = N_(
                "I could not read all of that as entries, so nothing was recorded. Write each like: {example}"
            )
            raise mistake(_(text, example="spent 86 on groceries yesterday"))
        entries = [_entry(books, item) for item in items]
        waiting = Waiting(entries=entries, after=books.live.ledger.last_serial)
    if waiting.next:
        return _on_what(books, waiting, waiting.next)
    entries = [entry.model_copy(update={"line": entry.line or None}) for entry in waiting.entries]
    if learnt := {payee_key(each.payee): each.line for each in entries if each.payee and each.line}:
        books.set(payees=books.settings.payees | learnt)
    rows: list[Entry] = []
    if intent.apart:
        await books.take_back(range(intent.apart[0], intent.apart[1] + 1))
        added = [books.add(entry) for entry in entries]
    else:
        added, rows = await add_typed(books, entries)
    after = " ".join(
        filter(None, [await _receipt(books, added), *(_counts_once(books, row) for row in rows)])
    )
    outcome = await standing_after(books, added, after=after)
    if rows and outcome.reply:
        first, last = books.serials[0], books.serials[-1]
        again = RecordEntries(
            plan=books.id, waiting=waiting.model_copy(update={"after": last}), apart=(first, last)
        )
        offer = [*outcome.reply.buttons, buttons.button(_("Count both"), again)]
        outcome.reply = outcome.reply.model_copy(update={"buttons": offer})
    return with_undo(books, outcome)


def _counts_once(books: Books, row: Entry) -> str:
    text = N_("A statement already had {amount} on {day} ({payee}), so I counted the two as one.")
    return _(text, amount=books.wording.amount(row), day=day_name(row.day), payee=payee_name(row))


def _entry(books: Books, item: Item) -> Entry:
    """Words that name no line are kept as its note."""
    turn, (amount, foreign) = books.turn, _amounts(books, item)
    if item.kind == "transfer" and len(item.split) != 1:
        raise mistake(_("Say who was paid back, as in: {example}", example="Ben paid Ana 50"))
    day: date = day_in(books, item.date) if item.date else turn.today
    named = line_named(books.plan, item.line) if item.line else None
    line = named or (
        None if item.line else books.plan.lines.get(learnt_for(books.settings.payees, item.payee))
    )
    is_dated = not turn.by_claude and (item.date or "")[:1].isdigit()
    is_income = item.kind == "income"
    working = item.amount if ARITHMETIC.fullmatch(item.amount) else None
    note = ": ".join(filter(None, [None if named and not is_income else item.line, item.note, working]))
    return Entry(
        kind=item.kind,
        day=day,
        booked=books.booking_today if day == turn.today and not is_dated else None,
        line=line.key if line and not is_income else None,
        amount=amount,
        foreign=foreign,
        recorded_by=turn.author,
        paid_by=None if is_income else _person(books, item.paid_by) if item.paid_by else turn.author.name,
        shared_by=list(dict.fromkeys(_person(books, name) for name in item.split)),
        payee=clipped(one_line(item.payee), _LONGEST_TEXT),
        note=clipped(one_line(note), _LONGEST_TEXT),
        message=turn.incoming.id,
    )


def _amounts(books: Books, item: Item) -> tuple[Decimal, Foreign | None]:
    if item.charged is None:
        return amount_in(books, item.amount)
    charged, also_foreign = amount_in(books, item.charged)
    foreign = amount_in(books, item.amount, dict.fromkeys(list_currencies(), Decimal(1)))[1]
    if foreign is None or also_foreign:
        example = f"spent 100 EUR on boat, charged 109.20 {books.currency}"
        raise mistake(_("Give the foreign amount, then what it cost, as in: {example}", example=example))
    return charged, foreign.model_copy(update={"rate": None})


def _person(books: Books, name: str) -> str:
    people = books.settings.people
    if name.lower() in ME:
        return books.turn.author.name
    if known := person_named(people, name):
        return known
    if people:
        text = N_("“{name}” is not one of the people here, who are {people}. Nothing was recorded.")
        raise mistake(_(text, name=name[:60], people=first_few([*map(display_name, people)], 12)))
    return clipped(one_line(name).lstrip("@"), 60)


async def _refuse_if_answered(books: Books, waiting: Waiting) -> None:
    """The question's other buttons stay on the screen, and must not record it again."""
    since = range(waiting.after + 1, books.serials.start)
    for entry in await books.entries(Query(serials=since)):
        if entry.message == waiting.entries[0].message:
            text = N_("That is recorded already, as entry {number} ({entry}). To change it, say: {example}")
            example = f"move entry {entry.number} to …"
            raise Refusal(_(text, number=entry.number, entry=books.wording.entry(entry), example=example))


def _on_what(books: Books, waiting: Waiting, entry: Entry) -> Outcome:
    turn, amount = books.turn, books.wording.amount(entry)
    question = " ".join(
        [
            _("On what?"),
            _("Choose a line for the {amount} of {day}.", amount=amount, day=day_name(entry.day)),
            *[_("None is called “{name}”.", name=clipped(entry.note, 60))] * bool(entry.note),
            _("Nothing is recorded until then."),
        ]
    )
    lines = likeliest(books.plan, entry.note)
    choices = {line.key: clipped(line.label, 60) for line in lines[:_MOST_BUTTONS]}
    offer = [
        buttons.button(label, RecordEntries(plan=books.id, waiting=waiting.given(line)))
        for line, label in (choices | {_UNASSIGNED: _("Leave unassigned")}).items()
    ]
    if len(lines) > _MOST_BUTTONS and not turn.has_thread:
        offer.append(buttons.answer(question))
    outcome = telling(
        Reply(kind="question", paragraphs=[question], buttons=offer), event(EventKind.QUESTION_ASKED)
    )
    outcome.asks = OnWhat(plan=books.id, waiting=waiting)
    outcome.unsure = (
        turn.reader == "person" and bool(entry.note or entry.payee) and entry.message == turn.incoming.id
    )
    return outcome


async def _receipt(books: Books, added: list[Entry]) -> str:
    """What was understood, unless the line's own figures say all of it."""
    wording, today = books.wording, books.turn.today
    first = added[0]
    if (
        added == [first]
        and first.kind == "spending"
        and first.day == today
        and not first.foreign
        and not _between(books, first)
    ):
        line = (await books.figures()).lines.get(first.line or "")
        if line and line.spent == first.amount:
            return ""
    said = []
    for entry in added:
        text = wording.amount(entry)
        text = _("a refund of {amount}", amount=text) if entry.kind == "refund" else text
        text = _between(books, entry, text) or text
        said.append(
            text if entry.day == today else _("{amount} on {day}", amount=text, day=day_name(entry.day))
        )
    return _("Recorded {entries}.", entries=first_few(said, 12))


def _between(books: Books, entry: Entry, amount: str = "") -> str:
    """Who paid and who shares it, unless that is the writer and everyone."""
    payer, names = display_name(entry.paid_by or ""), listed(map(display_name, entry.shared_by))
    if entry.kind == "transfer":
        return _("{amount} from {payer} to {names}", amount=amount, payer=payer, names=names)
    if names:
        return _("{amount} paid by {payer}, shared by {names}", amount=amount, payer=payer, names=names)
    is_other = entry.paid_by not in (None, books.turn.author.name)
    return _("{amount} paid by {payer}", amount=amount, payer=payer) if is_other else ""


def _paid(said: Phrase) -> RecordEntries | None:
    """`Ana paid 120 for food`. A sentence that only has `paid` in it is talk."""
    name = said.typed(1).split() if said[1] else ["I"]
    is_name = len(name) == 1 or (len(name) <= 3 and all(word[0].isupper() for word in name))
    return _typed(said) if is_name and name[0].lower() not in _NOBODY else None


def _line_first(said: Phrase) -> RecordEntries | None:
    """Of one of the plan's lines, and with a verb or a day that is past: `rent 1500` sets the line."""
    is_past = re.search(r"today|yesterday|last|ago", said[4] or "")
    if said.problem is None:
        return _typed(said) if said[1] in ("spent", "bought") or is_past else None
    return _typed(said) if (said[1] or is_past) and key(said[2]) in spellings(said.problem) else None


def _typed(said: Phrase) -> RecordEntries | None:
    """A question records nothing, and `refund 200` sets the line of a plan that has one of that name."""
    is_edit = said.problem is not None and key(said.text.rpartition(" ")[0]) in spellings(said.problem)
    return None if is_edit or said.source.text.rstrip().endswith("?") else RecordEntries(words=said.text)


def _complete(intent: RecordEntries, problem: Problem | None) -> RecordEntries:
    if not intent.entries:
        raise missing("entries")
    return intent


COMMAND = Command(
    RecordEntries,
    or_claude(_record),
    syntax={
        f"(?s){OPENING}.*": _typed,
        f"(?s)(?:{PAYING}|i (?:just )?paid (?=.*\\d)).*": _paid,
        LINE_FIRST: _line_first,
    },
    tool=Tool("record_entries", complete=_complete),
    needs_store=True,
    help=[
        Example(
            "spent 86 on groceries",
            N_("also {refund}, {received}"),
            {"refund": "refund 20 on groceries", "received": "received 2150"},
            section="ledger",
        )
    ],
)
