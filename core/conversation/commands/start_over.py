"""Making room for another budget."""

from typing import Literal

from core.conversation.command import Command, Example
from core.conversation.questions import asking
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.conversation.typed import Unfinished
from core.i18n import N_, _
from core.language.quick.held import Held
from core.problem.intents import Intent
from core.report.notices import buttons
from core.report.notices.help import QUICK_EXAMPLE


class StartOver(Intent):
    verb: Literal["start_over"] = "start_over"


async def _start_over(turn: Turn, intent: StartOver) -> Outcome:
    text = _("What is the new budget? Give its total and its lines, as in: {example}", example=QUICK_EXAMPLE)
    if turn.starts_apart:
        return Outcome(new_thread=_with_form(asking(turn.in_new_thread(), text)))
    if current := turn.position.current:
        stays = _(
            "Until then the plan stays at v{version}. To keep it, say {cancel}.",
            version=current,
            cancel="cancel",
        )
        text = f"{text}\n{stays}"
    turn.memo.sheet = None
    return _with_form(
        asking(turn, text, question=Unfinished(held=Held(opening="new:"), person=turn.author.id))
    )


def _with_form(outcome: Outcome) -> Outcome:
    assert outcome.reply is not None
    outcome.reply = outcome.reply.model_copy(update={"buttons": [buttons.new_budget()]})
    return outcome


COMMAND = Command(
    StartOver,
    _start_over,
    syntax={
        "(?:(?:start|make|create|begin) )?(?:a )?(?:new|another|fresh) (?:budget|plan):?|new|reset"
        "|(?:start|begin) (?:over|again|afresh|fresh|from scratch)|clear (?:it |this )?(?:all|everything"
        "|plan|budget)": (lambda said: StartOver())
    },
    tool=None,
    help=[Example("new budget", N_("start another one"))],
)
