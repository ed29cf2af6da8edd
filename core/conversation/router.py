"""Where every turn starts, and where every expected failure becomes a reply."""

import re

from core.conversation import forms, hearing, history, questions
from core.conversation.acting import act
from core.conversation.failures import FAILURES, failed
from core.conversation.state import Conversation, Outcome, Services
from core.conversation.turn import Turn, footnoted, telling
from core.incoming import Incoming
from core.report.notices import confirmations, refusals
from core.report.notices.platforms import notice, trouble_text
from core.report.reply import Action

_YES = re.compile(r"(?:y|yes|yep|yeah|confirm|do it|go ahead|ja|oui|s[ií]|sim)(?:,? (?:please|do it))?", re.I)
"""Not `ok`, which people also say before they have seen the question."""
_NO = re.compile(r"(?:n|no|nope|cancel|never mind|nein|non|não)(?:,? thanks)?", re.I)


async def respond(
    incoming: Incoming, action: Action | None, conversation: Conversation, services: Services
) -> Outcome:
    """What a message, a click or a form does to a conversation. `action` is that of its button."""
    turn = Turn(incoming, conversation, services)
    try:
        outcome = await _decide(turn, action)
    except FAILURES as error:
        outcome = failed(error)
    memo = turn.memo.model_dump(mode="json", exclude_none=True)
    if memo != conversation.position.memo:
        outcome.position = (outcome.position or conversation.position).model_copy(update={"memo": memo})
    return outcome


async def _decide(turn: Turn, action: Action | None) -> Outcome:
    incoming = turn.incoming
    # After anything else, a yes could be an answer to that.
    awaited, turn.memo.awaited = turn.memo.awaited, None
    if incoming.addressed_to == "others":
        return Outcome()
    if incoming.trouble:
        return telling(notice(trouble_text(incoming.trouble)))
    if incoming.kind == "form":
        return await forms.submit(turn, action)
    if action is not None:
        return await _click(turn, action)
    if awaited and awaited.person == turn.author.id and not incoming.attachments:
        answer = incoming.text.strip(" \n.!")
        if _YES.fullmatch(answer):
            return await act(turn, awaited.intent)
        if _NO.fullmatch(answer):
            return telling(confirmations.declined())
    return await hearing.hear(turn, incoming.text)


async def _click(turn: Turn, action: Action) -> Outcome:
    current = turn.position.current or 0
    if action.version is not None and action.version != current:
        return await _stale_click(turn, action, action.version, current)
    if action.intent is not None:
        return await act(turn, action.intent)
    return await hearing.hear(turn, action.says or "")


async def _stale_click(turn: Turn, action: Action, offered: int, current: int) -> Outcome:
    """A button from another version does only what cannot overwrite the newer work."""
    intent = action.intent
    if intent and intent.verb == "adopt":
        return await history.adopt(turn, intent.version, stale=True)
    if intent and intent.verb == "export":
        outcome = await questions.export(turn, await turn.version(offered), intent.format)
    elif intent and intent.verb == "show":
        outcome = await questions.chart(turn, await turn.version(offered))
    else:
        return telling(refusals.stale(offered, current))
    return footnoted(outcome, confirmations.older_version(offered, current))
