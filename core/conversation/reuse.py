"""Plans that cross between conversations: listed, copied or shared. Claude can only propose the last two."""

import asyncio

from core.conversation import changes
from core.conversation.records import EventKind, PlanSummary
from core.conversation.state import Conversation, Outcome
from core.conversation.turn import Refusal, Turn, confirming, event, telling
from core.problem import Problem
from core.problem.intents import CopyPlan
from core.report.notices import confirmations, refusals
from core.report.notices.lists import plans_reply


async def _on_offer(turn: Turn) -> list[PlanSummary]:
    """Where others read the reply, not even the asker's own private plans are named."""
    alone = turn.conversation.private and turn.incoming.address.audience != "members"
    return [plan for plan in await turn.services.recent_plans() if alone or not plan.private]


async def list_plans(turn: Turn) -> Outcome:
    return telling(plans_reply(await _on_offer(turn)))


async def copy(turn: Turn, intent: CopyPlan) -> Outcome:
    plan_id = intent.plan_id
    listed = next((plan for plan in await _on_offer(turn) if plan.id == plan_id), None)
    source = await turn.services.plan(plan_id) if listed else None
    if listed is None or source is None:
        raise Refusal(refusals.no_such_plan(plan_id))
    if turn.by_claude:
        return confirming(turn, confirmations.confirm_copy(intent))
    lead = confirmations.copied_by(turn.author.name, plan_id)
    thread = turn.conversation
    if listed.private or (turn.has_thread and (thread.private or not thread.versions)):
        outcome = await _start_from(turn, source.problem, lead)
    else:
        outcome = await _in_new_thread(turn, source.problem, lead, telling(confirmations.copied(plan_id)))
    outcome.events.append(event(EventKind.PLAN_COPIED, plan=plan_id))
    return outcome


async def share(turn: Turn) -> Outcome:
    current = await turn.current()
    if not turn.may_share:
        raise Refusal(refusals.nowhere_to_share(private=turn.conversation.private))
    number = current.number
    if turn.by_claude:
        return confirming(turn, confirmations.confirm_share(number))
    outcome = telling(confirmations.shared(number), event(EventKind.PLAN_SHARED, version=number))
    return await _in_new_thread(turn, current.problem, confirmations.shared_by(turn.author.name), outcome)


async def _start_from(turn: Turn, problem: Problem, lead: str) -> Outcome:
    """Each rule keeps the author that it had."""
    current, seen = await turn.current_or_none(), await turn.numbering()
    draft = await asyncio.to_thread(
        changes.draft_new, turn, problem, current.problem if current else None, seen
    )
    draft.notes.insert(0, lead)
    outcome = await changes.commit(turn, draft, changes.kind_of_change(turn))
    turn.memo.sheet = None
    return outcome


async def _in_new_thread(turn: Turn, problem: Problem, lead: str, outcome: Outcome) -> Outcome:
    address = turn.incoming.address.model_copy(update={"audience": "channel"})
    incoming = turn.incoming.model_copy(update={"address": address})
    thread = Conversation(starter=turn.author, standing=turn.conversation.standing)
    outcome.new_thread = await _start_from(Turn(incoming, thread, turn.services), problem, lead)
    return outcome
