"""A version as a reply, with the buttons that make sense where it stands."""

import asyncio
from collections.abc import Sequence
from typing import Literal

from core.conversation.records import Position, Version
from core.conversation.standing import rules_by_id
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.report.notices import buttons, confirmations
from core.report.plan import plan_line, result_reply
from core.report.reply import Button, Item, Reply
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
    """Show a version, beside `earlier`, in a thread that stands at `position` once this turn is stored."""
    return await asyncio.to_thread(_show, turn, version, position, earlier, lead)


def _show(
    turn: Turn, version: Version, position: Position, earlier: Version | None, lead: Sequence[str]
) -> Outcome:
    is_current = version.number == position.current
    kind: Literal["plan", "what_if", "proposal"] = (
        "plan" if is_current else "what_if" if version.kind == "what_if" else "proposal"
    )
    edits = version.edits if version.kind != "plan" else []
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
    )
    if not is_current and not edits:
        reply = _fixing(reply, version.number)
    update = {
        "paragraphs": [*lead, *reply.paragraphs],
        "footnotes": [*reply.footnotes, *_footnotes(turn, version, position)],
        "buttons": _buttons(turn, version, position),
    }
    line = plan_line(version.problem, version.result, locale=turn.locale)
    note = f"Showed v{version.number} ({kind.replace('_', '-')}): {line}"
    return Outcome(reply=reply.model_copy(update=update), note=note, shown=version, position=position)


def _fixing(reply: Reply, base: int) -> Reply:
    """Aim the fixes at a proposed problem that is not the plan plus some edits."""

    def aimed(button: Button) -> Button:
        intent = button.action.intent
        if intent is None or intent.verb != "revise":
            return button
        action = button.action.model_copy(update={"intent": intent.model_copy(update={"base": base})})
        return button.model_copy(update={"action": action})

    def items(before: list[Item]) -> list[Item]:
        return [item.model_copy(update={"buttons": list(map(aimed, item.buttons))}) for item in before]

    sections = [section.model_copy(update={"items": items(section.items)}) for section in reply.sections]
    return reply.model_copy(update={"sections": sections})


def _footnotes(turn: Turn, version: Version, position: Position) -> list[str]:
    problem = version.problem
    notes = []
    if version.number != position.current:
        notes += [confirmations.waiting(list(turn.keepers.values()))] * turn.is_agreed
    elif version.number == position.agreed and position.agreed_by:
        notes.append(confirmations.agreed_mark(position.agreed_by.name))
    elif position.agreed is not None:
        notes.append(confirmations.still_agreed(position.agreed))
    elif version.status == "infeasible":
        working = (each for each in turn.conversation.versions if each.status in ("optimal", "feasible"))
        notes += [confirmations.still_there(each.number) for each in working if each.number == version.parent]
    if version.number <= turn.last_number:
        held = set(problem.rule_ids())
        missing = [
            rule.number for key, rule in rules_by_id(turn.conversation.standing).items() if key not in held
        ]
        notes += [confirmations.standing_not_yet(missing)] if missing else []
    in_use = {problem.locale, *(budget.dimension for budget in problem.budgets)}
    settings = [f"{each.kind} {each.value}" for each in turn.conversation.standing if each.value in in_use]
    return notes + ([confirmations.channel_settings(settings)] if settings else [])


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    number, has_plan = version.number, version.result.has_plan
    forget = [] if turn.has_thread else [buttons.forget()]
    if number != position.current:
        return [buttons.adopt(number, position.current or 0), *forget]
    may_agree = position.agreed is None or turn.author.id in turn.keepers
    offers = [
        (buttons.share, turn.may_share),
        (buttons.edit, True),
        (buttons.undo, version.parent is not None),
        (buttons.redo, bool(position.redo)),
        (buttons.agree, has_plan and may_agree and position.agreed != number and turn.has_thread),
        (buttons.chart, has_plan),
        (buttons.export, has_plan),
    ]
    return [button(number) for button, offered in offers if offered] + forget
