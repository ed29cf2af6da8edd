"""The one plan that entries reach from anywhere in a channel or a direct conversation."""

from typing import Literal

from core.audit import EventKind
from core.conversation.command import NUMBER, Command, Example
from core.conversation.records import PlanSummary
from core.conversation.showing import plan_item
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, mistake, saying, telling
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.reply import Reply, Section


class CurrentPlan(Intent):
    """the plan that the whole channel records into"""

    verb: Literal["current_plan"] = "current_plan"
    do: Literal["see", "set", "unset"] = "see"
    number: int | None = None


async def _run(turn: Turn, intent: CurrentPlan) -> Outcome:
    current = await turn.services.current_plan()
    if intent.do == "set":
        return await _set(turn, intent.number, current)
    if current is None:
        return await _none(turn)
    if intent.do == "see":
        stop = button(_("Stop using it"), CurrentPlan(do="unset", number=current.id))
        section = Section(kind="list", title=_("The current plan here"), items=[plan_item(current)])
        return telling(Reply(kind="answer", sections=[section], buttons=[stop]))
    if intent.number not in (None, current.id):
        raise Refusal(
            _("That was about a plan that is no longer the current one here, so nothing was changed.")
        )
    text = _("There is no current plan here now. Plan {number} keeps its entries.", number=current.id)
    outcome = saying(text, event(EventKind.CURRENT_PLAN_CHANGED, plan=None))
    outcome.current_plan = "none"
    return outcome


async def _none(turn: Turn) -> Outcome:
    plans = await turn.services.channel_plans()
    items = [plan_item(plan, button(_("Use it"), CurrentPlan(do="set", number=plan.id))) for plan in plans]
    text = _(
        "There is no current plan here. To choose one, say {command} in its thread.", command="use this plan"
    )
    sections = [Section(kind="list", title=_("Plans here"), items=items)] * bool(items)
    return telling(Reply(kind="answer", paragraphs=[text], sections=sections))


async def _set(turn: Turn, number: int | None, before: PlanSummary | None) -> Outcome:
    if number is None:
        live = await turn.services.live_plan()
        if live is None or not live.here:
            text = N_("This conversation has no plan. Say {command} in a plan’s own thread.")
            raise mistake(_(text, command="use this plan"))
        if turn.conversation.private and not turn.is_direct:
            raise Refusal(_("This plan is private, so it cannot be the channel’s. Share it first."))
        number = live.ledger.plan
    if not await turn.services.channel_plans(number):
        raise Refusal(_("There is no plan {number} that everyone here can see.", number=number))
    said = [
        _(
            "Plan {number} is now the current plan here. {example} and {status} reach it from anywhere here, "
            "and it is kept for as long as it is current.",
            number=number,
            example="“spent 86 on groceries”",
            status="“status”",
        )
    ]
    if before and before.id != number:
        said.append(_("It takes the place of plan {number}, which keeps its entries.", number=before.id))
    outcome = saying(" ".join(said), event(EventKind.CURRENT_PLAN_CHANGED, plan=number))
    outcome.current_plan = number
    return outcome


COMMAND = Command(
    CurrentPlan,
    _run,
    syntax={
        r"(?:show )?(?:the )?current plan": lambda said: CurrentPlan(),
        r"use this plan|make (?:this|it) (?:the )?current(?: plan)?|set (?:as )?current plan": lambda said: (
            CurrentPlan(do="set")
        ),
        rf"use plan {NUMBER}": lambda said: CurrentPlan(do="set", number=int(said[1])),
        r"stop using (?:this|the current) plan|(?:no|unset|clear) current plan": lambda said: CurrentPlan(
            do="unset"
        ),
    },
    needs_store=True,
    help=[
        Example(
            "use this plan",
            N_("record from anywhere in the channel; also {see}, {unset}"),
            {"see": "current plan", "unset": "no current plan"},
            "ledger",
        )
    ],
)
