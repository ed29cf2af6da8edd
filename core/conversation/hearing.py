"""Who reads a person's words: code, Claude, or nobody."""

import asyncio
from contextlib import suppress
from functools import partial

from core.conversation import claude, spreadsheets
from core.conversation.acting import act
from core.conversation.failures import FAILURES, failed
from core.conversation.recalling import recall
from core.conversation.records import EventKind
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, footnoted, telling
from core.incoming import Said
from core.language import quick
from core.problem.errors import AllowanceError, ModelError, ProblemError
from core.problem.intents import Ask, Intent, Show, StaySilent
from core.report.notices import confirmations
from core.report.notices.help import no_key_reply
from core.sheets import UnknownLayout

_COMMANDS = frozenset(
    {"show", "export", "agree", "adopt", "add_standing", "remove_standing", "copy_plan", "share", "forget"}
)
"""Typed exactly, these are never left to Claude: most need a person's own authority."""
_LONGEST_COMMAND = 600
_RECENT = 20


async def hear(turn: Turn, words: str) -> Outcome:
    turn.words = words.strip()
    unread = await spreadsheets.receive(turn)
    outcome = await (_with_key(turn) if turn.services.call_model else _without_key(turn))
    return footnoted(outcome, confirmations.files_not_read(unread)) if unread else outcome


async def _with_key(turn: Turn) -> Outcome:
    # What was said before a bare mention or a bare file is the request, and only Claude can read that.
    said_before = any(each.author for each in turn.conversation.messages) and not turn.position.current
    if turn.words or not said_before:
        with suppress(quick.NotQuickSyntax, UnknownLayout):
            if await _needs_no_model(turn):
                return await _by_code(turn)
    try:
        return await claude.read(turn)
    except (ModelError, AllowanceError) as error:
        return await _despite(turn, error)


async def _needs_no_model(turn: Turn) -> bool:
    sheet = turn.memo.sheet
    if sheet and (turn.book is not None or sheet.asking or sheet.built) and spreadsheets.is_addressed(turn):
        return True
    if turn.book is not None:
        return False
    if not turn.words or turn.incoming.kind == "command":
        return True
    with suppress(ProblemError):
        return len(turn.words) <= _LONGEST_COMMAND and (await _quick_intent(turn)).verb in _COMMANDS
    return False


async def _quick_intent(turn: Turn) -> Intent:
    if not turn.words:
        called = turn.incoming.addressed_to == "allot"
        return Show(what="plan" if turn.position.current else "help") if called else StaySilent()
    current = await turn.current_or_none()
    earlier = [each.text for each in turn.conversation.messages if each.author]
    read = partial(quick.read, earlier=earlier, locale=turn.locale, currency=turn.currency)
    intent = await asyncio.to_thread(read, turn.words, current.problem if current else None)
    if isinstance(intent, quick.Unread):
        raise quick.NotQuickSyntax(intent.mistakes)
    return intent


async def _by_code(turn: Turn) -> Outcome:
    """Raises NotQuickSyntax."""
    if spreadsheets.is_addressed(turn):
        return await spreadsheets.follow(turn)
    if turn.book is not None:
        raise quick.NotQuickSyntax([])
    if not turn.conversation.stored and not turn.conversation.versions:
        await recall(turn)
    return await act(turn, await _quick_intent(turn))


async def _without_key(turn: Turn) -> Outcome:
    try:
        return await _by_code(turn)
    except quick.NotQuickSyntax as doubt:
        if turn.book is not None:
            return await spreadsheets.follow(turn)
        if not await _awaits_an_answer(turn):
            return Outcome()
        if await _lacks_only_a_total(turn):
            return await act(turn, Ask(text=confirmations.what_total())) if turn.has_thread else failed(doubt)
        reply = no_key_reply(doubt.mistakes[0], has_plan=bool(turn.position.current), close=_has_figure(turn))
        return telling(reply, event(EventKind.NO_PROBLEM_FOUND))


async def _lacks_only_a_total(turn: Turn) -> bool:
    read = partial(quick.read, turn.words, locale=turn.locale, currency=turn.currency)
    unread = None if turn.position.current else await asyncio.to_thread(read)
    return isinstance(unread, quick.Unread) and unread.lacks_total


async def _despite(turn: Turn, error: ModelError | AllowanceError) -> Outcome:
    """Quick syntax works whatever has happened to Claude."""
    notice = failed(error)
    try:
        outcome = await _by_code(turn)
    except quick.NotQuickSyntax:
        quiet = _already_told(turn, error, notice) and not await _awaits_an_answer(turn)
        return Outcome(events=notice.events) if quiet else notice
    except FAILURES as other:
        outcome = failed(other)
    outcome.events[:0] = notice.events
    return footnoted(outcome, confirmations.read_without_claude(error))


def _already_told(turn: Turn, error: ModelError | AllowanceError, notice: Outcome) -> bool:
    """People go on talking to each other through an outage, or the hours of a daily limit."""
    recent, told = turn.conversation.messages[-_RECENT:], Said(author=None, text=notice.note)
    if isinstance(error, AllowanceError):
        return error.scope != "turn" and told in recent
    # The notice asks people to try again, and whatever may be a new try must hear how it went.
    trying = _is_alone(turn) or _has_figure(turn) or Said(author=turn.author, text=turn.words) in recent
    return not trying and [each for each in recent if each.author is None][-1:] == [told]


async def _awaits_an_answer(turn: Turn) -> bool:
    """With no mention, a figure is for Allot if nobody else is there, or if it is nearly an edit."""
    if turn.incoming.addressed_to == "allot":
        return True
    if not _has_figure(turn):
        return False
    current = await turn.current_or_none()
    read = partial(quick.read, turn.words, locale=turn.locale, currency=turn.currency)
    unread = await asyncio.to_thread(read, current.problem) if current else None
    return _is_alone(turn) or (isinstance(unread, quick.Unread) and unread.nearly_an_edit)


def _is_alone(turn: Turn) -> bool:
    return all(each.author is None or each.author.id == turn.author.id for each in turn.conversation.messages)


def _has_figure(turn: Turn) -> bool:
    return any(map(str.isdigit, turn.words))
