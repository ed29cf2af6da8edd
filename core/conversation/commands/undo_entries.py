"""Taking back all that one turn did to the ledger."""

from itertools import takewhile
from typing import Literal, TypeVar

from pydantic import Field

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command
from core.conversation.memo import Question
from core.conversation.recording import standing_after
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn
from core.i18n import N_, _, ngettext
from core.ledger.records import Query
from core.report.notices.buttons import button
from core.report.reply import Button

T = TypeVar("T")
_UNDO = ("undo", "undo that", "undo it")
_RECENT = 500


class UndoEntries(LedgerIntent):
    verb: Literal["undo_entries"] = "undo_entries"
    serials: tuple[int, int] | None = None
    """The first and the last. With none, it is the newest entry that stands."""
    payees: dict[str, str | None] = Field(default_factory=dict)
    """What had been learnt before of each payee that the turn taught."""
    layouts: dict[str, dict[str, str] | None] = Field(default_factory=dict)
    """The same, of kinds of statement."""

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
    before, now = books.live.ledger.settings, books.settings
    return UndoEntries(
        plan=books.id,
        serials=(books.serials.start, books.serials.stop - 1),
        payees=_changed(before.payees, now.payees),
        layouts=_changed(before.layouts, now.layouts),
    )


def _changed(before: dict[str, T], now: dict[str, T]) -> dict[str, T | None]:
    return {name: before.get(name) for name, value in now.items() if before.get(name) != value}


def _restored(now: dict[str, T], before: dict[str, T | None]) -> dict[str, T]:
    return {name: value for name, value in (now | before).items() if value is not None}


async def own_latest(turn: Turn) -> UndoEntries:
    """For `undo` away from the plan's thread: what the writer did last, if that was to type entries."""
    books = await open_books(turn)
    recent = await books.entries(
        Query(serials=range(books.serials.start - _RECENT, books.serials.start), state="any")
    )
    own = sorted(
        (each for each in recent if each.recorded_by.id == turn.author.id), key=lambda each: -each.serial
    )
    if not own or own[0].replaces or own[0].message is None:
        text = N_("Here, {undo} takes back only what you have just recorded. Say {entries} to see the rest.")
        raise Refusal(_(text, undo="undo", entries="entries"))
    typed = list(
        takewhile(lambda e: e.message == own[0].message and (e.source != "typed" or not e.replaces), own)
    )
    return UndoEntries(plan=books.id, serials=(typed[-1].serial, typed[0].serial))


async def _undo(turn: Turn, intent: UndoEntries) -> Outcome:
    books = await open_books(turn, intent.plan)
    if intent.serials:
        changed = await books.take_back(range(intent.serials[0], intent.serials[1] + 1))
    else:
        changed = [books.remove(entry) for entry in await books.entries(Query(limit=1))]
    if not changed:
        raise Refusal(_("There is no entry to take back: it has been undone already, or there are none."))
    learnt = books.settings
    books.set(
        payees=_restored(learnt.payees, intent.payees), layouts=_restored(learnt.layouts, intent.layouts)
    )
    if len(changed) > len({each.removed for each in changed}):
        text = ngettext("Took back {count} entry.", "Took back {count} entries.", len(changed))
    else:
        gone, back = (
            N_("Took back entry {number} ({entry})."),
            N_("Entry {number} is back as it was ({entry})."),
        )
        text = " ".join(
            _(gone if each.removed else back, number=each.number, entry=books.wording.entry(each))
            for each in changed[::-1]
        )
    return await standing_after(books, changed, before=text)


COMMAND = Command(
    UndoEntries,
    _undo,
    syntax={r"(?:undo|remove|delete) (?:the )?(?:last entry)|undo entry": lambda said: UndoEntries()},
    tool=None,
    needs_store=True,
)
