"""Making a what-if or a proposal the plan."""

from typing import Literal

from pydantic import Field

from core.conversation import changes, history
from core.conversation.command import VERSION, Command
from core.conversation.records import Position
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.reply import Button


class Adopt(Intent):
    """a what-if or a proposal; give its version's number only if it is not the latest"""

    verb: Literal["adopt"] = "adopt"
    version: int | None = Field(default=None, validation_alias="number")

    @property
    def one_word(self) -> str | None:
        return "adopt"


def _number(turn: Turn, intent: Adopt) -> int:
    if (number := turn.memo.offered if intent.version is None else intent.version) is None:
        text = N_("There is no what-if or proposal waiting. Try one with: {example}")
        raise Refusal(_(text, example="what if total 6000"))
    return number


async def _check(turn: Turn, intent: Adopt) -> Outcome | None:
    current = await turn.current()
    if await turn.version(_number(turn, intent)) is current:
        return changes.unchanged(current)
    turn.require_keeper(N_("This plan is agreed, so only {names} can adopt a change. Nothing was changed."))
    return None


def _confirm(turn: Turn, intent: Adopt) -> tuple[str, Button] | None:
    number = _number(turn, intent)
    text = _("Replace the agreed plan with v{offered}?", offered=number)
    return (text, _button(number, turn.position)) if turn.is_agreed else None


async def _adopt(turn: Turn, intent: Adopt) -> Outcome:
    return await history.make_current(turn, await turn.version(_number(turn, intent)), await turn.current())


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
    return await changes.commit(turn, draft, offered.kind)


def _button(number: int, position: Position) -> Button:
    return button(_("Adopt"), Adopt(version=number), position.current or 0, "primary")


COMMAND = Command(
    Adopt,
    _adopt,
    syntax={f"adopt(?: it| that| {VERSION})?": lambda said: Adopt(version=said[1] and int(said[1]))},
    needs_store=True,
    check=_check,
    confirm=_confirm,
    stale=_offer_again,
    what_if_buttons=lambda turn, version, position: [_button(version.number, position)],
)
