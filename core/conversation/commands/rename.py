"""Giving a line another name, which its rules and its entries follow."""

from typing import Literal

from core.conversation import changes
from core.conversation.command import Command, Example
from core.conversation.recording import or_claude
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake
from core.i18n import _
from core.ledger.plan import Plan
from core.ledger.words import line_named
from core.problem.edits import RenameLine
from core.problem.intents import Intent
from core.report.expression_wording import heading


class Rename(Intent):
    verb: Literal["rename"] = "rename"
    line: str
    to: str


async def _rename(turn: Turn, intent: Rename) -> Outcome:
    current = await turn.current()
    line = line_named(Plan(current.problem, current.result, turn.currency, heading), intent.line)
    if line is None:
        raise mistake(_("There is no line called “{name}”.", name=intent.line[:60]))
    draft = await changes.draft_edits(turn, current, [RenameLine(name=line.name, to=intent.to)])
    draft.notes.insert(0, _("{old} is now called {new}.", old=line.label, new=heading(intent.to.strip())))
    if await changes.changes_nothing(draft, current):
        return changes.unchanged(current)
    return await changes.commit(turn, draft, changes.kind_of_change(turn))


COMMAND = Command(
    Rename,
    or_claude(_rename),
    syntax={
        r'rename ("[^"\n]+"|[^;\n]+?) (?:to|as) "?([^;\n"]*[^;\n"\s][^;\n"]*)"?': lambda said: Rename(
            line=said.typed(1), to=said.typed(2)
        )
    },
    tool=None,
    help=[Example("rename fun to outings")],
)
