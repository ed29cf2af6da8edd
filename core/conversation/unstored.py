"""The plan of a conversation that is not stored, from the quick syntax in its earlier messages."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from core.conversation import changes
from core.conversation.records import Position
from core.conversation.turn import Turn
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.intents import Create, Revise


async def with_its_plan(turn: Turn) -> Turn:
    """The turn with that plan as version 1, if there is one."""
    conversation = turn.conversation
    if (
        conversation.stored
        or conversation.versions
        or not (problem := await asyncio.to_thread(_stated, turn))
    ):
        return turn
    version = turn.work.versions[1] = await changes.solve_draft(turn, changes.Draft(problem), "plan", None, 1)
    return replace(
        turn, conversation=replace(conversation, versions=[version.info], position=Position(current=1))
    )


def _stated(turn: Turn) -> Problem | None:
    problem = None
    for said in (each for each in turn.conversation.messages if each.author):
        with suppress(ProblemError):
            match turn.commands.read(said.text, problem, locale=turn.locale, currency=turn.currency):
                case Create() as intent:
                    problem = intent.problem
                case Revise(what_if=False) as change if problem:
                    problem = apply_edits(problem, change.edits)
    return problem
