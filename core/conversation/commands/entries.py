"""The entries, numbered, with the newest first."""

import re
from dataclasses import replace
from typing import Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import NUMBER, Command, Example, Phrase
from core.conversation.commands.correct_entry import CorrectEntry
from core.conversation.memo import AnyQuestion, Question
from core.conversation.recording import line_in, or_claude, span_in
from core.conversation.state import Outcome
from core.conversation.turn import Turn, saying, telling
from core.i18n import N_, _
from core.ledger.records import Query
from core.ledger.words import line_named, read_month
from core.problem.intents import ByCode
from core.report.notices.buttons import button
from core.report.reply import Item, Reply, Section
from core.report.spending import particulars

_PAGE = 15
_OF = r"(?: (?!before )(?:for |on |in )?([^;\n]+?))"
_BY_NUMBER = re.compile(rf"(?:remove|delete|drop) {NUMBER}|(?:move|change) {NUMBER} to (.+)", re.I)


class ListEntries(LedgerIntent):
    """list what was recorded"""

    verb: Literal["entries"] = "entries"
    line: str | None = None
    """Or unassigned, income, or a month."""
    before: ByCode[int | None] = None

    @property
    def one_word(self) -> str | None:
        return None if self.line or self.before else "entries"


class JustListed(Question):
    """Under the list, `remove 3` means an entry. Anywhere else it means a rule."""

    kind: Literal["just_listed"] = "just_listed"
    plan: int
    then: AnyQuestion | None = None
    """What the last change to an entry waits for. The list's numbers hold through a run of changes."""

    async def answer(self, turn: Turn) -> Outcome | None:
        if (said := _BY_NUMBER.fullmatch(turn.words.strip(" .!"))) is None:
            return await self.then.answer(turn) if self.then else None
        number = int(said[1] or said[2])
        outcome = await turn.act(
            CorrectEntry(plan=self.plan, number=number, remove=bool(said[1]), to=said[3])
        )
        outcome.asks = self.model_copy(update={"then": outcome.asks})
        return outcome


async def _list(turn: Turn, intent: ListEntries) -> Outcome:
    books = await open_books(turn, intent.plan)
    numbers = range(1, intent.before) if intent.before else None
    found = await books.entries(replace(_chosen(books, intent.line), numbers=numbers, limit=_PAGE + 1))
    if not found:
        text = (
            N_("There are no such entries.") if intent.line or intent.before else N_("There are no entries.")
        )
        return saying(_(text))
    shown = found[:_PAGE]
    items = [Item(text=books.wording.entry(e), number=e.number, note=particulars(e)) for e in shown]
    number = shown[0].number
    line = next(iter(books.plan.lines.values())).label.lower()
    correct, move = f"correct entry {number} to 68", f"move entry {number} to {line}"
    remove = f"remove entry {number}"
    advice = _("To change one, say {correct}, {move} or {remove}.", correct=correct, move=move, remove=remove)
    older = button(_("Older"), intent.model_copy(update={"plan": books.id, "before": shown[-1].number}))
    reply = Reply(
        kind="answer",
        sections=[Section(kind="list", title=_("Entries, newest first"), items=items)],
        footnotes=[advice],
        buttons=[older] * (len(found) > _PAGE),
    )
    outcome = telling(reply)
    outcome.asks = JustListed(plan=books.id)
    return outcome


def _chosen(books: Books, words: str | None) -> Query:
    if not words:
        return Query()
    if not line_named(books.plan, words):
        if words.lower() == "unassigned":
            return Query(other_than=list(books.plan.lines), kinds=["spending", "refund"])
        if words.lower() in ("income", "transfers"):
            return Query(kinds=["income" if words.lower() == "income" else "transfer"])
        if words.lower().endswith(" month") or read_month(words, books.turn.today, books.plan)[:4].isdigit():
            return Query(span=span_in(books, words))
    return Query(lines=[line_in(books, words).key])


def _typed(said: Phrase) -> ListEntries | None:
    """`entries 500` may set a line of that name, or start a budget with one."""
    if said[1] and re.match(r"\W*(?:at |\d(?!\d{3}-))", said[1]):
        return None
    return ListEntries(line=said[1] and said.typed(1), before=said[2] and int(said[2]))


COMMAND = Command(
    ListEntries,
    or_claude(_list),
    syntax={rf"(?:(?:show|list) (?:the )?)?entries{_OF}?(?: before {NUMBER})?": _typed},
    needs_store=True,
    help=[Example("entries groceries", N_("to correct, move or remove one"), section="ledger")],
)
