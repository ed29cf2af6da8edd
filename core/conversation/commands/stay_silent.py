"""Saying nothing, where people are talking to each other."""

from core.agent.tools import Tool
from core.audit import EventKind
from core.conversation.command import Command
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, telling
from core.problem.intents import StaySilent
from core.report.notices.help import nothing_to_do


async def _stay_silent(turn: Turn, intent: StaySilent) -> Outcome:
    """Thanks for a plan needs no answer. A command does, and so does a first word to Allot."""
    incoming = turn.incoming
    if incoming.kind == "message" and (turn.position.current or incoming.addressed_to != "allot"):
        return Outcome()
    return telling(nothing_to_do(), event(EventKind.NO_PROBLEM_FOUND))


COMMAND = Command(StaySilent, _stay_silent, tool=Tool("stay_silent"))
