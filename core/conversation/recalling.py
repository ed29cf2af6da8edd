"""The plan of a conversation that is not stored, from the quick syntax in its earlier messages."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from core.conversation import changes
from core.conversation.records import Position
from core.conversation.turn import Turn
from core.language import quick
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.intents import Create, Revise


async def recall(turn: Turn) -> None:
    """Make it the turn's version 1, if there is one."""
    if problem := await asyncio.to_thread(_stated, turn):
        version = await changes.solve_draft(turn, changes.Draft(problem), "plan", None, 1)
        turn.loaded[1] = version
        turn.conversation = replace(turn.conversation, versions=[version.info], position=Position(current=1))


def _stated(turn: Turn) -> Problem | None:
    problem = None
    for said in (each for each in turn.conversation.messages if each.author):
        with suppress(ProblemError):
            match quick.read(said.text, problem, locale=turn.locale, currency=turn.currency):
                case Create() as intent:
                    problem = intent.problem
                case Revise(what_if=False) as change if problem:
                    problem = apply_edits(problem, change.edits)
    return problem
