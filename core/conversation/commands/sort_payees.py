"""Giving all of a payee's entries a line at once, which the plan then knows for the next statement."""

from collections import defaultdict
from typing import Literal

from pydantic import Field

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example
from core.conversation.commands.undo_entries import JustRecorded, with_undo
from core.conversation.counting_once import within_sheet_totals
from core.conversation.memo import AnyQuestion, Question
from core.conversation.recording import line_in, or_claude, standing_after
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, saying
from core.i18n import N_, Nn_, _, ngettext
from core.ledger.payees import NO_LINE, came_in, payee_key
from core.ledger.records import Entry, Query
from core.ledger.words import likeliest, line_named
from core.report.importing import net, payee_name
from core.report.notices import buttons
from core.report.reply import Button
from core.report.strings import clipped

_MOST_BUTTONS = 18


class SortPayees(LedgerIntent):
    verb: Literal["sort_payees"] = "sort_payees"
    payee: str | None = None
    """As it was typed or, if `exactly`, its key."""
    exactly: bool = False
    line: str = ""
    """A line's name, `transfer` or `income`."""
    skipped: list[str] = Field(default_factory=list)


class WhichLine(Question):
    kind: Literal["which_line"] = "which_line"
    asked: SortPayees
    then: AnyQuestion | None = None

    async def answer(self, turn: Turn) -> Outcome | None:
        words, live = turn.words.strip(" .!"), await turn.services.live_plan()
        if live is None or live.ledger.plan != self.asked.plan:
            return None
        if line_named(Books(turn, live).plan, words) or words.lower() in NO_LINE:
            return await turn.act(self.asked.model_copy(update={"line": words}))
        if words.lower() == "skip":
            return await turn.act(_skipping(self.asked))
        return await self.then.answer(turn) if self.then else None


def sort_button(books: Books) -> Button:
    return buttons.button(_("Sort by payee"), SortPayees(plan=books.id), style="primary")


def _skipping(asked: SortPayees) -> SortPayees:
    return SortPayees(plan=asked.plan, skipped=[*asked.skipped, asked.payee or ""])


async def _sort(turn: Turn, intent: SortPayees) -> Outcome:
    books = await open_books(turn, intent.plan)
    strays: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in await books.entries(Query(other_than=list(books.plan.lines), kinds=["spending", "refund"])):
        strays[payee_key(entry.payee)].append(entry)
    outcome = saying("") if intent.payee is None else await _move(books, intent, strays)
    moved = {each.number for each in books.added}
    waiting = {
        name: entries
        for name, entries in strays.items()
        if name and name not in intent.skipped and entries[0].number not in moved
    }
    assert outcome.reply is not None
    said, offer = list(filter(None, outcome.reply.paragraphs)), outcome.reply.buttons
    if waiting:
        name = max(waiting, key=lambda each: abs(net(waiting[each])))
        asked = SortPayees(plan=books.id, payee=name, exactly=True, skipped=intent.skipped)
        text, choices = _question(books, asked, waiting[name], len(waiting))
        said, offer = [*said, text], [*choices, *offer[:1]]
        then = outcome.asks if isinstance(outcome.asks, JustRecorded) else None
        outcome.asks = WhichLine(asked=asked, then=then)
    else:
        said.append(_("No payee is left to sort."))
        if strays.get(""):
            said.append(_("Say {command} for the entries that have no payee.", command="entries unassigned"))
    kind = "question" if waiting else "answer"
    outcome.reply = outcome.reply.model_copy(update={"kind": kind, "paragraphs": said, "buttons": offer})
    outcome.note = _("I am sorting the ledger’s payees into lines.")
    return outcome


async def _move(books: Books, intent: SortPayees, strays: dict[str, list[Entry]]) -> Outcome:
    """Its unassigned entries or, if it has none, all that statements brought."""
    name = intent.payee or "" if intent.exactly else payee_key(intent.payee or "")
    special = None if line_named(books.plan, intent.line) else NO_LINE.get(intent.line.lower())
    line = None if special else line_in(books, intent.line)

    def is_its(key: str) -> bool:
        return key == name or (not intent.exactly and key.startswith(name + " "))

    entries = [entry for key, some in strays.items() if is_its(key) for entry in some]
    if not entries or not intent.exactly:
        imported = (each for each in await books.entries(Query()) if each.source == "statement")
        entries = list({e.number: e for e in [*entries, *imported] if is_its(payee_key(e.payee))}.values())
    if special == NO_LINE["income"]:
        entries = list(filter(came_in, entries))
    if not entries:
        raise mistake(_("No entry of “{payee}” can go there.", payee=clipped(intent.payee or "", 60)))
    for entry in entries:
        kind = intent.line.lower() if special else "refund" if came_in(entry) else "spending"
        if (entry.kind, entry.line) != (kind, line and line.key):
            books.correct(entry, kind=kind, line=line and line.key)
    names = [name, *filter(is_its, books.settings.payees)]
    books.set(payees=books.settings.payees | dict.fromkeys(names, line.key if line else special))
    forms = Nn_(
        "Moved {count} entry of {payee} to {line}. Later ones go there too.",
        "Moved {count} entries of {payee} to {line}. Later ones go there too.",
    )
    label = line.label if line else _("Transfer") if special == NO_LINE["transfer"] else _("Income")
    payee = payee_name(entries[0]) if intent.exactly else clipped(intent.payee or "", 60)
    said = ngettext(*forms, len(books.added), payee=payee, line=label)
    latest = sorted(books.added, key=lambda entry: entry.day)[-1:]
    once = await within_sheet_totals(books)
    outcome = await standing_after(books, latest, before=" ".join([said, *once]))
    return with_undo(books, outcome) if books.added else outcome


def _question(books: Books, asked: SortPayees, entries: list[Entry], left: int) -> tuple[str, list[Button]]:
    payee = payee_name(entries[0])
    forms = Nn_(
        "Which line is {payee}? It has {count} entry, of {amount}.",
        "Which line is {payee}? It has {count} entries, of {amount}.",
    )
    text = " ".join(
        [
            ngettext(*forms, len(entries), payee=payee, amount=books.money(net(entries))),
            _("Name one, or say {transfer} or {skip}.", transfer="transfer", skip="skip"),
            ngettext("{count} payee is left.", "{count} payees are left.", left),
        ]
    )
    lines = likeliest(books.plan, payee)
    choices = {line.name: clipped(line.label, 60) for line in lines[:_MOST_BUTTONS]}
    choices = choices | {"transfer": _("Transfer")} | ({"income": _("Income")} if net(entries) < 0 else {})
    offer = [
        buttons.button(label, asked.model_copy(update={"line": name})) for name, label in choices.items()
    ]
    offer.append(buttons.button(_("Skip"), _skipping(asked)))
    return text, offer + [buttons.answer(text)] * (len(lines) > _MOST_BUTTONS and not books.turn.has_thread)


COMMAND = Command(
    SortPayees,
    or_claude(_sort),
    syntax={
        r"sort(?: (?:by |the )?(?:payees?|unassigned))?": lambda said: SortPayees(),
        r"sort ([^;\n]+) (?:into|to|as|under) ([^;\n]+)": lambda said: SortPayees(
            payee=said.typed(1), line=said.typed(2)
        ),
    },
    tool=None,
    needs_store=True,
    help=[Example("sort payees", N_("after attaching a bank statement"), section="ledger")],
)
