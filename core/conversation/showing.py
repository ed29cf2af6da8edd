"""A version as a reply, with the buttons that make sense where it stands."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from babel.dates import format_date

from core.conversation.records import PlanSummary, Position, Version
from core.conversation.standing import rules_by_id
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, footnoted, telling
from core.i18n import N_, _, language, listed, ngettext
from core.problem.intents import Revise, Show
from core.report.notices.buttons import button, what_if
from core.report.number_format import NumberFormat
from core.report.people import YOU, display_name
from core.report.plan import plan_line, result_reply
from core.report.reply import Button, Item, Reply
from core.report.strings import aside
from core.report.view import Solved


def solved(version: Version) -> Solved:
    return Solved(version.problem, version.result)


async def show(
    turn: Turn,
    version: Version,
    position: Position,
    earlier: Version | None = None,
    lead: Sequence[str] = (),
) -> Outcome:
    """Show a version, beside `earlier`, where the conversation will stand at `position`."""
    return await asyncio.to_thread(_show, turn, version, position, earlier, lead)


def _show(
    turn: Turn, version: Version, position: Position, earlier: Version | None, lead: Sequence[str]
) -> Outcome:
    is_current = version.number == position.current
    kind: Literal["plan", "what_if", "proposal"] = (
        "plan" if is_current else "what_if" if version.kind == "what_if" else "proposal"
    )
    edits = version.edits if version.kind != "plan" else []
    # A spreadsheet's first plan is told against the sheet as it stood, which nobody has been shown.
    seen = earlier is not None and earlier.number <= turn.last_number
    reply = result_reply(
        version.problem,
        version.result,
        locale=turn.locale,
        version=version.number,
        kind=kind,
        earlier=solved(earlier) if earlier else None,
        asked_by=version.author.name if earlier and version.number > turn.last_number else None,
        current=position.current,
        pending=edits,
        short=seen,
    )
    if not is_current:
        aim = {
            "base": None if edits else version.number,
            "mends": version.number if version.kind == "proposal" else None,
        }
        reply = _fixing(reply, aim)
    short = any(section.folded is not None for section in reply.sections)
    unfold = [button(_("Show all"), Show(what="plan", version=version.number))] * short
    trying = [what_if(version.number)] * (is_current and version.result.has_plan and turn.conversation.stored)
    update = {
        "paragraphs": [*lead, *reply.paragraphs],
        "footnotes": [*reply.footnotes, *_footnotes(turn, version, position, short)],
        "buttons": [*unfold, *_buttons(turn, version, position), *trying],
    }
    line = plan_line(version.problem, version.result, locale=turn.locale)
    note = f"Showed v{version.number} ({kind.replace('_', '-')}): {line}"
    return Outcome(reply=reply.model_copy(update=update), note=note, shown=version, position=position)


def _fixing(reply: Reply, aim: dict[str, int | None]) -> Reply:
    """Aim the fixes at a version that is not the plan."""

    def aimed(button: Button) -> Button:
        intent = button.action.intent
        if not isinstance(intent, Revise):
            return button
        action = button.action.model_copy(update={"intent": intent.model_copy(update=aim)})
        return button.model_copy(update={"action": action})

    return reply.with_buttons(lambda buttons: list(map(aimed, buttons)))


def _footnotes(turn: Turn, version: Version, position: Position, short: bool) -> list[str]:
    notes, problem, standing = [_status(turn, version, position)], version.problem, turn.conversation.standing
    held = set(problem.rule_ids())
    missing = [str(rule.number) for key, rule in rules_by_id(standing).items() if key not in held]
    if missing and version.number <= turn.last_number:
        note = ngettext(
            "This version does not have standing rule {numbers}. The next change will, where it applies.",
            "This version does not have standing rules {numbers}. The next change will, where it applies.",
            len(missing),
            numbers=", ".join(missing),
        )
        notes.append(note)
    in_use = () if short else {problem.locale, *(budget.dimension for budget in problem.budgets)}
    if settings := [f"{each.kind} {each.value}" for each in standing if each.value in in_use]:
        notes.append(_("Set for every plan here: {settings}.", settings=", ".join(settings)))
    return list(filter(None, notes))


def _status(turn: Turn, version: Version, position: Position) -> str:
    """Where it stands: waiting, agreed, or one step from a plan that works."""
    if version.number != position.current:
        keepers = list(turn.keepers.values())
        yours = _("The plan is agreed, so it stays as it is until you adopt this.")
        theirs = _("Only {names} can adopt this.", names=listed(map(display_name, keepers), "or"))
        return (yours if keepers == [YOU] else theirs) * turn.is_agreed
    if version.number == position.agreed and position.agreed_by:
        name = position.agreed_by.name
        return _("Agreed by you.") if name == YOU else _("Agreed by {name}.", name=name)
    if position.agreed is not None and list(turn.keepers.values()) == [YOU]:
        return _("The plan has changed since you agreed v{version}.", version=position.agreed)
    if position.agreed is not None:
        return _(
            "v{version} was agreed, so other people’s changes are still proposals.", version=position.agreed
        )
    working = {each.number for each in turn.conversation.versions if each.status in ("optimal", "feasible")}
    if version.status == "infeasible" and version.parent in working:
        return _("The last working plan, v{version}, is one undo away.", version=version.parent)
    return ""


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    is_plan = version.number == position.current
    offers = (each.buttons if is_plan else each.what_if_buttons for each in turn.commands.all)
    return [button for offer in offers for button in offer(turn, version, position)]


def require_figures(version: Version) -> None:
    if not version.result.has_plan:
        text = N_("v{version} has no plan, so there are no figures for that. Apply a fix, or undo, first.")
        raise Refusal(_(text, version=version.number))


def about_the_plan(turn: Turn, reply: Reply) -> Outcome:
    """Right under a what-if, a question could be taken to be about that."""
    if turn.pending is None:
        return telling(reply)
    note = N_("This is about the plan, v{current}. Nobody has adopted v{pending}.")
    return footnoted(telling(reply), _(note, current=turn.position.current or 0, pending=turn.pending))


def older_version(turn: Turn, number: int, outcome: Outcome) -> Outcome:
    note = N_("This is v{version}, where that button was. The plan is now v{current}.")
    return footnoted(outcome, _(note, version=number, current=turn.position.current or 0))


def plan_item(plan: PlanSummary, *buttons: Button) -> Item:
    day = format_date(plan.updated_at, "d MMM y", locale=language())
    total = NumberFormat(language()).amount(plan.total.limit, plan.total.dimension) if plan.total else ""
    note = aside(total, f"v{plan.version}", display_name(plan.starter.name), day, _("private") * plan.private)
    return Item(
        text=plan.title or _("Budget"), number=plan.id, note=note, link=plan.link, buttons=list(buttons)
    )
