"""Taking back all that one turn did to the ledger."""

from typing import Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command
from core.conversation.memo import Question
from core.conversation.recording import standing_after
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn
from core.i18n import _, ngettext
from core.ledger.records import Query
from core.report.notices.buttons import button
from core.report.reply import Button

_UNDO = ("undo", "undo that", "undo it")


class UndoEntries(LedgerIntent):
    verb: Literal["undo_entries"] = "undo_entries"
    serials: tuple[int, int] | None = None
    """The first and the last. With none, it is the newest entry that stands."""

    @property
    def one_word(self) -> str | None:
        return "undo"


class JustRecorded(Question):
    """Straight after an entry, `undo` means the entry and not the plan's last change."""

    kind: Literal["just_recorded"] = "just_recorded"
    undo: UndoEntries

    async def answer(self, turn: Turn) -> Outcome | None:
        return await turn.act(self.undo) if turn.words.lower().strip(" .!") in _UNDO else None


def undo_button(books: Books) -> Button:
    """For all that this turn has added or corrected."""
    return button(_("Undo"), _undoing(books))


def with_undo(books: Books, outcome: Outcome) -> Outcome:
    """With that button first, which a typed `undo` also presses if it is the next message."""
    assert outcome.reply is not None
    outcome.reply = outcome.reply.model_copy(update={"buttons": [undo_button(books), *outcome.reply.buttons]})
    outcome.asks = outcome.asks or JustRecorded(undo=_undoing(books))
    return outcome


def _undoing(books: Books) -> UndoEntries:
    return UndoEntries(plan=books.id, serials=(books.serials.start, books.serials.stop - 1))


async def _undo(turn: Turn, intent: UndoEntries) -> Outcome:
    books = await open_books(turn, intent.plan)
    if intent.serials:
        changed = await books.take_back(range(intent.serials[0], intent.serials[1] + 1))
    else:
        changed = [books.remove(entry) for entry in await books.entries(Query(limit=1))]
    if not changed:
        raise Refusal(_("There is no entry to take back: it has been undone already, or there are none."))
    first, *more = changed
    if more:
        text = ngettext("Took back {count} entry.", "Took back {count} entries.", len(changed))
    elif first.removed:
        text = _("Took back entry {number} ({entry}).", number=first.number, entry=books.wording.entry(first))
    else:
        text = _(
            "Entry {number} is back as it was ({entry}).",
            number=first.number,
            entry=books.wording.entry(first),
        )
    return await standing_after(books, changed, before=text)


COMMAND = Command(
    UndoEntries,
    _undo,
    syntax={r"(?:undo|remove|delete) (?:the )?(?:last entry)|undo entry": lambda said: UndoEntries()},
    tool=None,
    needs_store=True,
)
