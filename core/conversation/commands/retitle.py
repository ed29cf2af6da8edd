"""Giving the budget a name."""

from typing import Literal

from core.conversation.command import Command
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.problem.edits import SetPolicy
from core.problem.intents import Intent, Revise


class Retitle(Intent):
    verb: Literal["retitle"] = "retitle"
    title: str


async def _retitle(turn: Turn, intent: Retitle) -> Outcome:
    return await turn.act(Revise(edits=[SetPolicy(title=intent.title)]))


COMMAND = Command(
    Retitle,
    _retitle,
    # The rest of the message is the name, whatever it holds. Claude sets a title with an edit.
    syntax={"(?:call|name) (?:this|the) (?:budget|plan) (.+)": lambda said: Retitle(title=said.typed(1))},
    tool=None,
)
