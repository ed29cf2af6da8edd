"""Moving among versions: undo, redo, adopting a what-if or a proposal, and agreeing."""

import asyncio

from core.conversation import changes, numbering, standing
from core.conversation.records import EventKind, Position, Version
from core.conversation.showing import show
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, confirming, event, footnoted, telling
from core.problem import ProblemError
from core.problem.intents import Restore
from core.report.notices import confirmations, refusals


async def restore(turn: Turn, intent: Restore) -> Outcome:
    current = await turn.current()
    target = await turn.version(_target(turn, intent, current.number))
    number = target.number
    if target is current:
        return await show(turn, current, turn.position)
    if turn.is_agreed:
        lead = confirmations.proposed_return(turn.author.name, number)
        return await _offer_return(turn, target, current, lead)
    outcome = await adopt(turn, number)
    if turn.pending and intent.version is None and intent.direction == "undo":
        outcome, turn.memo.offered = footnoted(outcome, confirmations.never_adopted(turn.pending)), None
    return outcome


async def _offer_return(turn: Turn, target: Version, current: Version, lead: str) -> Outcome:
    turn.memo.offered = target.number
    return await show(turn, target, turn.position, current, [lead])


def _ancestors(turn: Turn, number: int) -> list[int]:
    """Nearest first."""
    parents = {version.number: version.parent for version in turn.conversation.versions}
    line = [number]
    while (parent := parents[line[-1]]) is not None:
        line.append(parent)
    return line[1:]


def _target(turn: Turn, intent: Restore, current: int) -> int:
    """More steps than there are go as far as they can."""
    if intent.version is not None:
        return intent.version
    undoing = intent.direction == "undo"
    path = _ancestors(turn, current) if undoing else turn.position.redo[::-1]
    if not path:
        raise Refusal(refusals.nothing_to_undo(current) if undoing else refusals.nothing_to_redo())
    return path[: intent.steps][-1]


def _moved(turn: Turn, current: int, target: int) -> Position:
    """The position at `target`. The last entry of `redo` is the next step forward."""
    redo, back = turn.position.redo, [current, *_ancestors(turn, current)]
    if target in back:
        redo = redo + back[: back.index(target)]
    else:
        redo = redo[: redo.index(target)] if target in redo else []
    return turn.position.model_copy(update={"current": target, "redo": redo})


async def adopt(turn: Turn, number: int | None, *, stale: bool = False) -> Outcome:
    """Make a version the plan. After a `stale` click it is only offered again, on the plan as it now is."""
    current = await turn.current()
    number = turn.memo.offered if number is None else number
    if number is None:
        raise Refusal(refusals.nothing_to_adopt())
    offered, now = await turn.version(number), current.number
    if offered is current:
        return changes.unchanged(current)
    if stale:
        return await _offer_again(turn, offered, current)
    _require_keeper(turn, "adopt")
    if turn.is_agreed and turn.by_claude:
        return confirming(turn, confirmations.confirm_adopt(number, now))
    if offered.kind == "plan":
        lead = [confirmations.restored(turn.author.name, number, now)]
        outcome = await show(turn, offered, _moved(turn, now, number), current, lead)
        outcome.events.append(event(EventKind.VERSION_RESTORED, version=number, left=now))
    else:
        outcome = await _take_up(turn, offered, current)
    if turn.memo.offered == number:
        turn.memo.offered = None
    return outcome


async def _carried_over(turn: Turn, offered: Version, current: Version) -> changes.Draft:
    """What the plan would be with an offered version's changes, under today's standing rules."""
    if not offered.edits:
        problem = numbering.caught_up(offered.problem, await turn.numbering())
        problem, notes = await asyncio.to_thread(standing.inherit, problem, turn.conversation.standing)
        return changes.Draft(problem, notes=notes, asker=offered.author)
    try:
        draft = await changes.draft_edits(turn, current, offered.edits, replay=True)
    except ProblemError as error:
        raise Refusal(refusals.cannot_adopt(offered.number, error)) from None
    draft.asker = offered.author
    return draft


async def _take_up(turn: Turn, offered: Version, current: Version) -> Outcome:
    number, now = offered.number, current.number
    draft = await _carried_over(turn, offered, current)
    if await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    moved_on = offered.edits and offered.parent != now
    draft.notes.insert(0, confirmations.adopted(turn.author.name, number, now if moved_on else None))
    outcome = await changes.commit(turn, draft, "plan")
    outcome.events.append(event(EventKind.VERSION_ADOPTED, version=number, became=turn.last_number + 1))
    return outcome


async def _offer_again(turn: Turn, offered: Version, current: Version) -> Outcome:
    number = offered.number
    lead = confirmations.tried_again(number, current.number)
    if offered.kind == "plan":
        return await _offer_return(turn, offered, current, lead)
    draft = await _carried_over(turn, offered, current)
    if await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    draft.notes.insert(0, lead)
    return await changes.commit(turn, draft, offered.kind)


def _require_keeper(turn: Turn, doing: refusals.KeepersRight) -> None:
    if turn.is_agreed and turn.author.id not in turn.keepers:
        raise Refusal(refusals.not_a_keeper(doing, list(turn.keepers.values())))


async def agree(turn: Turn) -> Outcome:
    current = await turn.current()
    number = current.number
    if not current.result.has_plan:
        raise Refusal(refusals.no_figures(number))
    if turn.position.agreed == number and turn.position.agreed_by:
        return telling(confirmations.already_agreed(turn.position.agreed_by.name, number))
    # Agreeing makes its author a keeper, so once there are keepers nobody else may do it.
    _require_keeper(turn, "agree")
    if turn.by_claude:
        return confirming(turn, confirmations.confirm_agree(number))
    keepers = {person.id: person.name for person in (turn.author, turn.conversation.starter)}
    reply = confirmations.agreed(turn.author.name, number, list(keepers.values()))
    outcome = telling(reply, event(EventKind.VERSION_AGREED, version=number))
    outcome.position = turn.position.model_copy(update={"agreed": number, "agreed_by": turn.author})
    return outcome


def withdraw(turn: Turn) -> Outcome:
    number = turn.position.agreed
    if number is None:
        raise Refusal(refusals.nothing_agreed())
    _require_keeper(turn, "withdraw")
    outcome = telling(
        confirmations.withdrawn(turn.author.name, number),
        event(EventKind.AGREEMENT_WITHDRAWN, version=number),
    )
    outcome.position = turn.position.model_copy(update={"agreed": None, "agreed_by": None})
    return outcome
