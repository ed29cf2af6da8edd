"""A change to the plan, or a what-if beside it."""

from core.agent.partial_edits import completed
from core.agent.tools import Tool, missing
from core.conversation import changes
from core.conversation.command import Command, Example, unless_a_keepers
from core.i18n import N_, _
from core.problem import Problem
from core.problem.intents import Revise
from core.report.reply import Action, Button


def _complete(intent: Revise, problem: Problem | None) -> Revise:
    if not intent.edits:
        raise missing("edits")
    return intent.model_copy(update={"edits": completed(intent.edits, problem)})


COMMAND = Command(
    Revise,
    changes.revise,
    tool=Tool("revise_problem", complete=_complete),
    claude_first=unless_a_keepers,
    help=[
        Example("groceries at least 700", N_("change a rule")),
        Example("drop 5", N_("remove rule 5")),
        Example("what if total 5500", N_("try it, and leave the plan as it is")),
    ],
    buttons=lambda turn, version, position: [
        Button(label=_("Edit"), action=Action(form="edit", version=version.number))
    ],
)
