"""Typed words that no model reads, with whatever earlier messages left waiting."""

import asyncio
import re
from dataclasses import replace
from typing import ClassVar, Literal

from core.conversation.memo import Question
from core.conversation.state import Outcome
from core.conversation.turn import Turn, footnoted, saying
from core.i18n import _, first_few
from core.language.quick.gathering import Gathered, gather
from core.language.quick.held import Held, answered
from core.language.quick.message import Setting
from core.problem import Problem

_FOREIGN = re.compile(
    r"[$£¥\u20a0-\u20c0]|\d ?(?:[A-Z]{3}\b|(?i:eur|gbp|usd|pound|dollar|yen|franc))|[A-Z]{3} ?\d"
)
"""Words that may need an exchange rate, and so are worth a look at the ledger."""
_CANCEL = re.compile(r"(?:cancel|never ?mind|forget it|stop)[.!]?", re.IGNORECASE)
_MOST_NAMED = 30


class Unfinished(Question):
    """A budget or a change that is waiting for the rest of it."""

    kind: Literal["unfinished"] = "unfinished"
    lasting: ClassVar[bool] = True
    held: Held = Held()
    person: str = ""
    """Only they can finish a change to a plan. Anyone can finish a new budget."""


def held_for(turn: Turn) -> Held | None:
    question = turn.memo.question
    if not isinstance(question, Unfinished):
        return None
    is_new = turn.position.current is None or question.held.opening == "new:"
    return question.held if is_new or question.person == turn.author.id else None


def is_alone(turn: Turn) -> bool:
    return all(each.author is None or each.author.id == turn.author.id for each in turn.conversation.messages)


def setting_of(turn: Turn) -> Setting:
    earlier = [each.text for each in turn.conversation.messages if each.author]
    addressed = turn.incoming.addressed_to == "allot" or turn.incoming.kind != "message"
    return Setting(turn.locale, turn.currency, addressed, is_alone(turn), earlier, today=turn.today)


async def cancelled(turn: Turn) -> Outcome | None:
    held = held_for(turn)
    if held is None or not _CANCEL.fullmatch(answered(turn.words, held) or turn.words):
        return None
    turn.work.settled = True
    if current := await turn.current_or_none():
        turn.memo.sheet = turn.memo.sheet or current.sheet
    # With no plan and no question, the thread's earlier messages would be gathered again.
    turn.memo.question = None if turn.position.current else Unfinished()
    return naming(saying(_("All right. Nothing was changed.")), held.lines)


async def hear(turn: Turn, *, corrects: bool = True) -> Gathered:
    """Raises ProblemError for a mistake in a command."""
    current = await turn.current_or_none()
    setting = replace(setting_of(turn), corrects=corrects)
    if current and _FOREIGN.search(turn.words) and (live := await turn.services.live_plan()):
        setting = replace(setting, rates=live.ledger.settings.rates)
    return await asyncio.to_thread(_hear, turn, current.problem if current else None, setting)


def _hear(turn: Turn, problem: Problem | None, setting: Setting) -> Gathered:
    held = held_for(turn)
    if not (held and answered(turn.words, held)) and (
        said := turn.commands.phrase(turn.words, problem, setting)
    ):
        return Gathered(said, held)
    return gather(turn.words, problem, held, setting)


def keep(turn: Turn, heard: Gathered, outcome: Outcome) -> Outcome:
    """The outcome, which now waits for what is held and names what was let go."""
    before = held_for(turn)
    if heard.held != before:
        turn.work.settled = before is not None
        if heard.held is None:
            turn.memo.question = None
        elif turn.has_thread:
            outcome.asks = Unfinished(held=heard.held, person=turn.author.id)
    return naming(outcome, heard.left_out)


def overtaken(turn: Turn, outcome: Outcome) -> Outcome:
    """Name the lines that were waiting, if something else has now closed their question."""
    before = turn.position.memo.question
    if not isinstance(before, Unfinished) or turn.work.settled or turn.has_key:
        return outcome
    is_open = before in (turn.memo.question, turn.memo.interrupted)
    return outcome if is_open else naming(outcome, before.held.lines)


def naming(outcome: Outcome, lines: tuple[str, ...]) -> Outcome:
    if not lines:
        return outcome
    return footnoted(outcome, _("Left out, from earlier: {lines}.", lines=quoted(list(lines))))


def quoted(lines: list[str]) -> str:
    return first_few([_("“{words}”", words=line) for line in lines], _MOST_NAMED)
