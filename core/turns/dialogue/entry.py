"""Where every turn starts, and where every expected failure becomes a reply."""

from core.report.notices import news, refusals
from core.report.reply import Action
from core.turns.dialogue import forms, hearing, history, questions
from core.turns.dialogue.acting import act
from core.turns.dialogue.failures import FAILURES, failed
from core.turns.dialogue.turn import Turn, footnoted, telling
from core.turns.incoming import Incoming
from core.turns.thread import Outcome, Services, Thread


async def respond(incoming: Incoming, action: Action | None, thread: Thread, services: Services) -> Outcome:
    """What a message, a click or a form does to a thread. `action` is that of its button."""
    turn = Turn(incoming, thread, services)
    try:
        outcome = await _decide(turn, action)
    except FAILURES as error:
        outcome = failed(error)
    memo = turn.memo.model_dump(mode="json", exclude_defaults=True)
    if memo != thread.position.memo:
        outcome.position = (outcome.position or thread.position).model_copy(update={"memo": memo})
    return outcome


async def _decide(turn: Turn, action: Action | None) -> Outcome:
    incoming = turn.incoming
    if incoming.addressed_to == "others":
        return Outcome()
    if incoming.trouble:
        return telling(refusals.trouble(incoming.trouble))
    if incoming.kind == "form":
        return await forms.submit(turn, action)
    if action is not None:
        return await _click(turn, action)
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
        outcome = await questions.export(turn, await turn.revision(offered), intent.format)
    elif intent and intent.verb == "show":
        outcome = await questions.chart(turn, await turn.revision(offered))
    else:
        return telling(refusals.stale(offered, current))
    return footnoted(outcome, news.older_version(offered, current))
