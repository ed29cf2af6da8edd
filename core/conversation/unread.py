"""What is said, if anything, when Claude cannot be asked."""

from collections.abc import Sequence
from dataclasses import replace

from core.audit import EventKind
from core.conversation.failures import failed
from core.conversation.help import no_key_reply
from core.conversation.memo import Outage
from core.conversation.questions import asking
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, footnoted, telling
from core.conversation.typed import is_alone, quoted
from core.i18n import _
from core.incoming import Said
from core.language.quick import NotQuickSyntax, Unread
from core.language.quick.held import Held
from core.language.quick.source import Choice
from core.problem.errors import AllowanceError, ModelError, ProblemError
from core.report.errors import allowance_spent, error_reply
from core.report.notices.help import KEY_SETTING
from core.report.reply import Action, Button, Reply

_RECENT = 20
_FEW_WORDS = 6


def with_no_key(turn: Turn, unread: Unread, held: Held | None, *, has_moved: bool) -> Outcome:
    """`held` is what waits after this message, which `has_moved` it or has left it as it was."""
    if not (unread.certain or (held and has_moved and len(held.kept) > 1) or _is_for_allot(turn, unread)):
        return Outcome()
    if unread.asks:
        return question(turn, unread)
    if held and has_moved and (unread.lacks_total or unread.lacks_lines):
        return _incomplete(turn, unread, held)
    is_near = unread.choices or (held and held.kept and has_moved) or len(turn.words.split()) <= _FEW_WORDS
    if not unread.certain and not (is_near and _has_figure(turn)):
        reply = no_key_reply(turn, unread.mistakes[0], close=_has_figure(turn))
        return telling(reply, event(EventKind.NO_PROBLEM_FOUND))
    reply = _near_miss(turn, unread, held if turn.has_thread else None)
    return telling(reply, event(EventKind.INPUT_REFUSED if unread.certain else EventKind.NO_PROBLEM_FOUND))


def question(turn: Turn, unread: Unread) -> Outcome:
    reply = Reply(
        kind="question", paragraphs=[unread.mistakes[0].brief], buttons=_offer(turn, unread.choices)
    )
    return telling(reply, event(EventKind.QUESTION_ASKED))


def _offer(turn: Turn, choices: Sequence[Choice]) -> list[Button]:
    version = turn.position.current or 0
    return [Button(label=each.label, action=Action(says=each.words, version=version)) for each in choices]


def _incomplete(turn: Turn, unread: Unread, held: Held) -> Outcome:
    if not turn.has_thread:
        return failed(NotQuickSyntax(unread.mistakes))
    text = _("What is the total? Say it like this: {example}", example="total 5000")
    if unread.lacks_lines:
        text = _("What is it to pay for? Say it like this: {example}", example="rent 1400; want savings 500")
    return asking(turn, f"{text}\n" + _("So far I have {lines}.", lines=quoted(held.kept)))


def _near_miss(turn: Turn, unread: Unread, held: Held | None) -> Reply:
    """The cause and the corrected line come first. That plain language is off is only a footnote."""
    mistakes = [
        replace(each, message=each.brief or each.message) if unread.choices else each
        for each in unread.mistakes
    ]
    reply = error_reply(ProblemError(mistakes))
    paragraphs = [_("Did you mean this? {line}", line=each.label) for each in unread.choices]
    offer = _offer(turn, unread.choices)
    if held and held.kept:
        paragraphs.append(_("I have kept {lines}, so send only the correction.", lines=quoted(held.kept)))
        offer += _offer(
            turn,
            [Choice(label=_("Leave it out"), words=held.without(held.refused).text)] * bool(held.refused),
        )
    off = _("Plain language is off until whoever runs Allot sets {setting}.", setting=KEY_SETTING)
    update = {
        "kind": "error" if unread.certain else "answer",
        "paragraphs": [*reply.paragraphs, *paragraphs],
        "footnotes": [] if unread.certain else [off],
        "buttons": offer,
    }
    return reply.model_copy(update=update)


def in_an_outage(turn: Turn, error: ModelError | AllowanceError, by_code: Outcome | Unread) -> Outcome:
    notice = failed(error)
    if isinstance(by_code, Unread) and by_code.asks and _is_for_allot(turn, by_code):
        by_code = question(turn, by_code)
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
    return told.last_word and not (is_alone(turn) or _has_figure(turn) or repeated)


def _is_for_allot(turn: Turn, unread: Unread) -> bool:
    """With no mention, a figure is for Allot if nobody else is there, or if it is nearly an edit."""
    if turn.incoming.addressed_to == "allot":
        return True
    return _has_figure(turn) and (
        is_alone(turn) or unread.nearly_an_edit or unread.lacks_total or unread.lacks_lines or unread.asks
    )


def _has_figure(turn: Turn) -> bool:
    return any(map(str.isdigit, turn.words))
