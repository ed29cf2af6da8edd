"""Starting from an earlier plan, and the list of those on offer."""

from typing import Literal

from pydantic import Field

from core.audit import EventKind
from core.conversation import changes
from core.conversation.command import NUMBER, Command
from core.conversation.records import PlanSummary
from core.conversation.showing import plan_item
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, saying
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices import buttons
from core.report.notices.buttons import button
from core.report.reply import Button, Reply, Section


class CopyPlan(Intent):
    """from the list of recent plans; show `plans` first unless its number was given"""

    verb: Literal["copy_plan"] = "copy_plan"
    plan_id: int = Field(validation_alias="number")


async def _on_offer(turn: Turn) -> dict[int, PlanSummary]:
    """Where others read the reply, not even the asker's own private plans are named."""
    alone = turn.conversation.private and turn.incoming.address.audience != "members"
    return {plan.id: plan for plan in await turn.services.recent_plans() if alone or not plan.private}


async def listing(turn: Turn) -> Reply:
    plans = await _on_offer(turn)
    items = [plan_item(plan, button(_("Copy"), CopyPlan(plan_id=plan.id))) for plan in plans.values()]
    section = Section(kind="list", title=_("Recent plans"), items=items, note="" if items else _("None"))
    advice = N_("Say {command} to start from that plan and leave it as it is.")
    footnotes = [_(advice, command=f"copy {number}") for number in list(plans)[:1]]
    return Reply(kind="answer", sections=[section], footnotes=footnotes)


def _no_such_plan(number: int) -> Refusal:
    text = _("There is no plan {plan_id} that I can copy here.", plan_id=number)
    return Refusal(text, offer=[buttons.recent_plans()])


async def _check(turn: Turn, intent: CopyPlan) -> None:
    if intent.plan_id not in await _on_offer(turn):
        raise _no_such_plan(intent.plan_id)


def _confirm(turn: Turn, intent: CopyPlan) -> tuple[str, Button]:
    text = _("Start from a copy of plan {number}?", number=intent.plan_id)
    return text, button(_("Copy"), intent, style="primary")


async def _copy(turn: Turn, intent: CopyPlan) -> Outcome:
    number, here = intent.plan_id, turn.conversation
    plan, source = (await _on_offer(turn)).get(number), await turn.services.plan(number)
    if plan is None or source is None:
        raise _no_such_plan(number)
    you = N_("You copied this from plan {number}, which stays as it is.")
    lead = turn.did(you, N_("{name} copied this from plan {number}, which stays as it is."), number=number)
    if turn.starts_apart:
        outcome = Outcome(new_thread=await changes.start_from(turn.in_new_thread(), source.problem, lead))
    elif plan.private or (turn.has_thread and (here.private or not here.versions)):
        outcome = await changes.start_from(turn, source.problem, lead)
    else:
        outcome = saying(
            _("I am posting a copy of plan {plan_id} to the channel, as a new thread.", plan_id=number)
        )
        outcome.new_thread = await changes.start_from(turn.in_new_thread(), source.problem, lead)
    outcome.events.append(event(EventKind.PLAN_COPIED, plan=number))
    return outcome


COMMAND = Command(
    CopyPlan,
    _copy,
    syntax={f"copy (?:plan )?{NUMBER}": lambda said: CopyPlan(plan_id=int(said[1]))},
    check=_check,
    confirm=_confirm,
)
