"""Correcting, moving or removing an entry, by its number. Each is a new entry that names the old one."""

import re
from typing import Any, Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import NUMBER, Command
from core.conversation.commands.undo_entries import with_undo
from core.conversation.counting_once import within_sheet_totals
from core.conversation.recording import amount_in, day_in, line_in, or_claude, standing_after
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, saying
from core.i18n import N_, _
from core.ledger.payees import came_in, payee_key
from core.ledger.records import Entry, Query
from core.ledger.words import DAY, is_amount, line_named
from core.problem.intents import ByCode
from core.report.spending import day_name
from core.report.strings import aside


class CorrectEntry(LedgerIntent):
    """give only what changes"""

    verb: Literal["correct_entry"] = "correct_entry"
    number: int
    amount: str | None = None
    line: str | None = None
    date: str | None = None
    remove: bool = False
    to: ByCode[str | None] = None
    """As typed: a line, a day or an amount."""


async def _correct(turn: Turn, intent: CorrectEntry) -> Outcome:
    books = await open_books(turn, intent.plan)
    known = 0 < intent.number <= books.live.ledger.last_number
    found = await books.entries(Query(numbers=[intent.number])) if known else []
    if not found:
        why = N_("Entry {number} has been removed.") if known else N_("There is no entry {number}.")
        advice = _("Say {command} to see them.", command="entries")
        raise mistake(" ".join([_(why, number=intent.number), advice]))
    (old,) = found
    changes = {"removed": True} if intent.remove else _changes(books, old, _sorted_out(books, intent))
    if old.model_copy(update=changes) == old:
        return saying(_("Entry {number} already says that.", number=old.number))
    new = books.correct(old, **changes)
    if new.payee and new.line and new.line != old.line:
        books.set(payees=books.settings.payees | {payee_key(new.payee): new.line})
    was, now = (aside(books.wording.entry(e), day_name(e.day) * (old.day != new.day)) for e in (old, new))
    text = (
        N_("Removed entry {number} ({was}).")
        if new.removed
        else N_("Entry {number} is now {now} (was {was}).")
    )
    said = " ".join([_(text, number=new.number, was=was, now=now), *await within_sheet_totals(books)])
    return with_undo(books, await standing_after(books, [new, old], before=said))


def _sorted_out(books: Books, intent: CorrectEntry) -> CorrectEntry:
    if not (words := intent.to):
        return intent
    field = "date" if re.fullmatch(DAY, words, re.I) else "amount" if is_amount(words) else "line"
    return intent.model_copy(update={"line" if line_named(books.plan, words) else field: words})


def _changes(books: Books, old: Entry, intent: CorrectEntry) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if intent.amount:
        rates = {old.foreign.currency: old.foreign.rate} if old.foreign and old.foreign.rate else {}
        amount, foreign = amount_in(books, intent.amount, rates)
        # A sum in the plan's currency is what a foreign purchase was really charged at.
        charged = old.foreign and old.foreign.model_copy(update={"rate": None})
        changes |= {"amount": amount, "foreign": foreign or charged}
    if intent.date:
        changes |= {"day": day_in(books, intent.date), "booked": None}
    if words := intent.line:
        special = None if line_named(books.plan, words) else words.lower()
        if special in ("income", "transfer"):
            return changes | {"kind": special, "line": None}
        kind = "refund" if came_in(old) else "spending"
        changes |= {"kind": kind, "line": None if special == "unassigned" else line_in(books, words).key}
    return changes


COMMAND = Command(
    CorrectEntry,
    or_claude(_correct),
    syntax={
        rf"(?:(?:correct|fix)(?: entry)?|(?:change|move) entry) {NUMBER}:? (?:to )?([^;\n]+)": lambda said: (
            CorrectEntry(number=int(said[1]), to=said.typed(2))
        ),
        rf"(?:remove|delete|drop|undo) entry {NUMBER}": lambda said: CorrectEntry(
            number=int(said[1]), remove=True
        ),
    },
    needs_store=True,
)
