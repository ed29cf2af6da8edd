"""What is said, if anything, when Claude cannot be asked."""

from core.audit import EventKind
from core.conversation.failures import failed
from core.conversation.help import no_key_reply
from core.conversation.memo import Outage
from core.conversation.questions import WhatTotal, asking
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, footnoted, telling
from core.i18n import _
from core.incoming import Said
from core.language.quick import NotQuickSyntax, Unread
from core.problem.errors import AllowanceError, ModelError
from core.report.errors import allowance_spent, error_reply

_RECENT = 20


def with_no_key(turn: Turn, unread: Unread) -> Outcome:
    if not _is_for_allot(turn, unread):
        return Outcome()
    if not unread.lacks_total:
        reply = no_key_reply(turn, unread.mistakes[0], close=_has_figure(turn))
        return telling(reply, event(EventKind.NO_PROBLEM_FOUND))
    if not turn.has_thread:
        return failed(NotQuickSyntax(unread.mistakes))
    text = _("What is the total? Say it like this: {example}", example="total 5000")
    return asking(turn, text, question=WhatTotal(lines=turn.words))


def in_an_outage(turn: Turn, error: ModelError | AllowanceError, by_code: Outcome | Unread) -> Outcome:
    notice = failed(error)
    if isinstance(by_code, Outcome):
        by_code.events[:0] = notice.events
        text = _("{failure}, so I read this as quick syntax.", failure=error_reply(error).title)
        return footnoted(
            by_code, f"{text} {allowance_spent(error)}" if isinstance(error, AllowanceError) else text
        )
    cause = (
        error.reason if isinstance(error, ModelError) else f"{error.scope} {error.dimension} {error.limit}"
    )
    told = turn.memo.outage
    if told and told.cause == cause and _still_stands(turn, error, told) and not _is_for_allot(turn, by_code):
        return Outcome(events=notice.events)
    turn.memo.outage = Outage(cause=cause)
    return notice


def older(outage: Outage, outcome: Outcome) -> Outage | None:
    """The notice after one more turn, while it is recent."""
    age = outage.age + 1 + bool(outcome.note)
    last_word = outage.last_word and not outcome.note
    return Outage(cause=outage.cause, age=age, last_word=last_word) if age < _RECENT else None


def _still_stands(turn: Turn, error: ModelError | AllowanceError, told: Outage) -> bool:
    """People go on talking to each other through an outage, or the hours of a daily limit."""
    if isinstance(error, AllowanceError):
        return error.scope != "turn"
    # The notice asks people to try again, and whatever may be a new try must hear how it went.
    repeated = Said(author=turn.author, text=turn.words) in turn.conversation.messages[-_RECENT:]
    return told.last_word and not (_is_alone(turn) or _has_figure(turn) or repeated)


def _is_for_allot(turn: Turn, unread: Unread) -> bool:
    """With no mention, a figure is for Allot if nobody else is there, or if it is nearly an edit."""
    if turn.incoming.addressed_to == "allot":
        return True
    return _has_figure(turn) and (_is_alone(turn) or unread.nearly_an_edit)


def _is_alone(turn: Turn) -> bool:
    return all(each.author is None or each.author.id == turn.author.id for each in turn.conversation.messages)


def _has_figure(turn: Turn) -> bool:
    return any(map(str.isdigit, turn.words))
