"""Making a what-if or a proposal the plan."""

from typing import Literal

from pydantic import Field

from core.conversation import changes, history, proposals
from core.conversation.command import VERSION, Command
from core.conversation.questions import confirming
from core.conversation.records import Position, Version
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn
from core.i18n import N_, _
from core.problem.edits import Edit, Rewrite, SetRule
from core.problem.intents import ByCode, Intent
from core.report.notices.buttons import button
from core.report.reply import Button


class Adopt(Intent):
    """a what-if or a proposal; give its version's number only if it is not the latest"""

    verb: Literal["adopt"] = "adopt"
    version: int | None = Field(default=None, validation_alias="number")
    part: ByCode[list[Edit] | None] = None
    """The edits to make in place of its own."""
    anyway: ByCode[int | None] = None
    """The version of the plan on which its author was warned of what it cuts."""

    @property
    def one_word(self) -> str | None:
        return None if self.part else "adopt" if self.version is None else f"adopt v{self.version}"


def _number(turn: Turn, intent: Adopt) -> int:
    if (number := turn.memo.offered if intent.version is None else intent.version) is None:
        if proposals.waiting(turn):
            return proposals.meant(turn, None, "approve")
        text = N_("There is no what-if or proposal waiting. Try one with: {example}")
        raise Refusal(_(text, example="what if total 6000"))
    return number


async def _check(turn: Turn, intent: Adopt) -> Outcome | None:
    current = await turn.current()
    if await turn.version(_number(turn, intent)) is current:
        return changes.unchanged(current)
    require_keeper(turn)
    return None


def require_keeper(turn: Turn) -> None:
    turn.require_keeper(N_("This plan is agreed, so only {names} can adopt a change. Nothing was changed."))


def _confirm(turn: Turn, intent: Adopt) -> tuple[str, Button] | None:
    number = _number(turn, intent)
    text, offer = (
        _("Replace the agreed plan with v{offered}?", offered=number),
        _button(number, turn.position),
    )
    if intent.part:
        text = _(
            "Adopt that part of v{offered}? It would be: {rules}", offered=number, rules=_figures(intent.part)
        )
        offer = button(offer.label, intent, turn.position.current, "primary")
    return (text, offer) if turn.is_agreed else None


def _figures(edits: list[Edit]) -> str:
    """Each rule as the last edit leaves it."""
    rules = {edit.rule.id: edit.rule.expression for edit in edits if isinstance(edit, SetRule)}
    rules |= {edit.id: edit.expression for edit in edits if isinstance(edit, Rewrite) and edit.expression}
    return "; ".join(rules.values())


async def _adopt(turn: Turn, intent: Adopt) -> Outcome:
    offered, current = await turn.version(_number(turn, intent)), await turn.current()
    if intent.part:
        offered = offered.model_copy(update={"edits": intent.part})
    if (
        turn.is_agreed
        and intent.anyway != current.number
        and (warnings := await _warnings(turn, offered, current))
    ):
        sure = intent.model_copy(update={"version": offered.number, "anyway": current.number})
        text = " ".join([*warnings, _("Approve v{version} anyway?", version=offered.number)])
        return confirming(turn, text, button(_("Approve anyway"), sure, style="danger"), cancel=True)
    return await history.make_current(turn, offered, current, in_part=bool(intent.part))


async def _warnings(turn: Turn, offered: Version, current: Version) -> list[str]:
    if offered.kind != "plan":
        draft = await history.carried_over(turn, offered, current)
        offered = offered.model_copy(
            update={"problem": draft.problem, "result": await turn.solve(draft.problem)}
        )
    said, ruling = await proposals.harm(turn, current, offered), turn.position.rulings.get(offered.number)
    if ruling and ruling.how != "adopted":
        marks = history.marks(turn, offered.info)
        said.insert(0, _("v{version} is no longer waiting ({marks}).", version=offered.number, marks=marks))
    return said


async def _offer_again(turn: Turn, intent: Adopt, offered_on: int) -> Outcome:
    current, offered = await turn.current(), await turn.version(_number(turn, intent))
    if offered is current:
        return changes.unchanged(current)
    lead = _(
        "That button is from an older version, and the plan is now v{current}, so I changed nothing. "
        "Here is what v{version} would do to it.",
        current=current.number,
        version=offered.number,
    )
    if offered.kind == "plan":
        return await history.offer_return(turn, offered, current, lead)
    draft = await history.carried_over(turn, offered, current)
    if await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    draft.notes.insert(0, lead)
    return await changes.in_place_of(turn, draft, offered)


def _button(number: int, position: Position) -> Button:
    return button(_("Adopt"), Adopt(version=number), position.current or 0, "primary")


COMMAND = Command(
    Adopt,
    _adopt,
    syntax={
        f"(?:adopt|approve)(?: it| that| {VERSION})?": lambda said: Adopt(version=said[1] and int(said[1]))
    },
    needs_store=True,
    check=_check,
    confirm=_confirm,
    stale=_offer_again,
    what_if_buttons=lambda turn, version, position: [_button(version.number, position)],
)
