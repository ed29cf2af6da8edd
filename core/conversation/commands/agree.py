"""Marking the plan as agreed, after which a change is a proposal, and withdrawing that."""

from typing import Literal

from core.audit import EventKind
from core.conversation.command import Command, Example
from core.conversation.records import Position, Version
from core.conversation.showing import require_figures
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, event, saying
from core.i18n import N_, _, listed
from core.problem.intents import ByCode, Intent
from core.report.notices.buttons import button
from core.report.people import YOU, display_name
from core.report.reply import Button


class Agree(Intent):
    """the current version"""

    verb: Literal["agree"] = "agree"
    withdraw: ByCode[bool] = False

    @property
    def one_word(self) -> str | None:
        return None if self.withdraw else "agree"


async def _check(turn: Turn, intent: Agree) -> Outcome | None:
    position = turn.position
    if intent.withdraw:
        if position.agreed is None:
            raise Refusal(_("No version here is marked as agreed, so there is nothing to withdraw."))
        turn.require_keeper(
            N_("This plan is agreed, so only {names} can withdraw the agreement. Nothing was changed.")
        )
        return None
    require_figures(await turn.current())
    if position.agreed == position.current and position.agreed_by:
        you = N_("You have already marked v{version} as agreed.")
        other = N_("{name} has already marked v{version} as agreed.")
        name = position.agreed_by.name
        return saying(_(you if name == YOU else other, name=name, version=position.agreed))
    # Agreeing makes its author a keeper, so once there are keepers nobody else may do it.
    turn.require_keeper(
        N_("This plan is agreed, so only {names} can agree another version. Nothing was changed.")
    )
    return None


def _confirm(turn: Turn, intent: Agree) -> tuple[str, Button]:
    number = turn.position.current
    text = _("Mark v{version} as agreed? Other people’s changes after that are proposals.", version=number)
    return text, button(_("Agree"), intent, number, "primary")


async def _agree(turn: Turn, intent: Agree) -> Outcome:
    if intent.withdraw:
        return _withdraw(turn)
    number = turn.position.current
    keepers = list({person.id: person.name for person in (turn.author, turn.conversation.starter)}.values())
    you, other = N_("You marked v{version} as agreed."), N_("{name} marked v{version} as agreed.")
    if keepers == [YOU]:
        effect = _("Your own changes still take effect at once.")
    else:
        names = listed(map(display_name, keepers), "or")
        effect = _("From now on anyone else’s change is a proposal until {names} adopts it.", names=names)
    way_back = _("To withdraw this, say: {command}", command="unagree")
    text = " ".join([turn.did(you, other, version=number), effect, way_back])
    outcome = saying(text, event(EventKind.VERSION_AGREED, version=number))
    outcome.position = turn.position.model_copy(update={"agreed": number, "agreed_by": turn.author})
    return outcome


def _withdraw(turn: Turn) -> Outcome:
    number = turn.position.agreed
    you = N_("You withdrew the agreement on v{version}. A change now takes effect at once.")
    other = N_("{name} withdrew the agreement on v{version}. Anyone’s change now takes effect at once.")
    outcome = saying(
        turn.did(you, other, version=number), event(EventKind.AGREEMENT_WITHDRAWN, version=number)
    )
    outcome.position = turn.position.model_copy(update={"agreed": None, "agreed_by": None})
    return outcome


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    may = position.agreed is None or turn.author.id in turn.keepers
    offered = may and version.result.has_plan and position.agreed != version.number and turn.has_thread
    return [button(_("Agree"), Agree(), version.number)] * offered


COMMAND = Command(
    Agree,
    _agree,
    syntax={
        "agree": lambda said: Agree(),
        "unagree|withdraw (?:the |my )?agreement": lambda said: Agree(withdraw=True),
    },
    needs_store=True,
    check=_check,
    confirm=_confirm,
    help=[
        Example("agree", N_("later changes become proposals; {unagree} ends that"), {"unagree": "unagree"})
    ],
    buttons=_buttons,
)
