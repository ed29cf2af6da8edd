"""Posting a private plan to its channel, as a thread that anyone can continue."""

from typing import Literal

from core.audit import EventKind
from core.conversation import changes
from core.conversation.command import Command
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, saying
from core.i18n import N_, _
from core.problem.intents import Intent
from core.report.notices.buttons import button
from core.report.reply import Button


class Share(Intent):
    """a private plan with the channel"""

    verb: Literal["share"] = "share"


def _may_share(turn: Turn) -> bool:
    return turn.conversation.private and not turn.has_thread and turn.incoming.address.in_channel


async def _check(turn: Turn, intent: Share) -> None:
    await turn.current()
    if not turn.conversation.private:
        raise Refusal(_("Everyone in this channel can already see this plan."))
    if not _may_share(turn):
        text = N_("This conversation has no channel to share to. Say {command}, and attach that file there.")
        raise Refusal(_(text, command="export json"))


def _confirm(turn: Turn, intent: Share) -> tuple[str, Button]:
    number = turn.position.current
    return _("Post v{version} for the whole channel to see?", version=number), _button(number)


async def _share(turn: Turn, intent: Share) -> Outcome:
    current = await turn.current()
    text = _(
        "I am posting v{version} to the channel, as a thread that anyone can continue.",
        version=current.number,
    )
    outcome = saying(text, event(EventKind.PLAN_SHARED, version=current.number))
    lead = _("Shared by {name}. Reply in this thread to change it.", name=turn.author.name)
    outcome.new_thread = await changes.start_from(turn.in_new_thread(), current.problem, lead)
    return outcome


def _button(version: int | None) -> Button:
    return button(_("Share to channel"), Share(), version, "primary")


COMMAND = Command(
    Share,
    _share,
    syntax={"share": lambda said: Share()},
    needs_store=True,
    check=_check,
    confirm=_confirm,
    buttons=lambda turn, version, position: [_button(version.number)] * _may_share(turn),
)
