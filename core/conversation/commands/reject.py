"""Turning a proposal down, or taking back one's own."""

from typing import Literal

from pydantic import Field

from core.audit import EventKind
from core.conversation import history, proposals
from core.conversation.command import VERSION, Command
from core.conversation.records import Position, Ruling, Version
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, saying
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.reply import Button


class Reject(Intent):
    """a proposal"""

    verb: Literal["reject"] = "reject"
    version: int | None = Field(default=None, validation_alias="number")


async def _check(turn: Turn, intent: Reject) -> None:
    info = turn.info(proposals.meant(turn, intent.version, "reject"))
    if info not in proposals.waiting(turn):
        text = N_("v{version} is not a proposal that is waiting ({marks}). Nothing was changed.")
        raise Refusal(_(text, version=info.number, marks=history.marks(turn, info)))
    if info.author.id != turn.author.id:
        turn.require_keeper(N_("Only {names} can reject someone else’s proposal. Nothing was changed."))


def _confirm(turn: Turn, intent: Reject) -> tuple[str, Button]:
    number = proposals.meant(turn, intent.version, "reject")
    return _("Reject v{version}?", version=number), button(_("Reject"), Reject(version=number))


async def _reject(turn: Turn, intent: Reject) -> Outcome:
    info = turn.info(proposals.meant(turn, intent.version, "reject"))
    you = N_("You rejected v{version} ({change}). The plan stays as it is.")
    other = N_("{name} rejected v{version} ({change}). The plan stays as it is.")
    text = turn.did(you, other, version=info.number, change=await history.summary(turn, info))
    outcome = saying(text, event(EventKind.PROPOSAL_REJECTED, version=info.number))
    outcome.position = proposals.ruled(turn.position, info.number, Ruling(how="rejected"))
    if turn.memo.offered == info.number:
        turn.memo.offered = None
    return outcome


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    is_open = version.kind == "proposal" and version.number not in position.rulings
    return [button(_("Reject"), Reject(version=version.number))] * is_open


COMMAND = Command(
    Reject,
    _reject,
    syntax={
        f"(?:reject|decline|refuse)(?: it| that| {VERSION})?": lambda said: Reject(
            version=said[1] and int(said[1])
        )
    },
    needs_store=True,
    check=_check,
    confirm=_confirm,
    what_if_buttons=_buttons,
)
