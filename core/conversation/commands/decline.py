"""Saying no to what Allot asked someone to confirm."""

from core.conversation.command import Command
from core.conversation.questions import Decline
from core.conversation.state import Outcome
from core.conversation.turn import Turn, saying
from core.i18n import _


async def _decline(turn: Turn, intent: Decline) -> Outcome:
    outcome = saying(_("All right. Nothing was changed."))
    outcome.declined = True
    return outcome


COMMAND = Command(Decline, _decline, syntax={"cancel": lambda said: Decline()}, tool=None)
