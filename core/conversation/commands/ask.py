"""Claude's own words: usually a question, with any suggested answers."""

from core.agent.tools import Tool, missing
from core.audit import EventKind
from core.conversation.command import Command
from core.conversation.questions import asking, question_reply
from core.conversation.state import Outcome
from core.conversation.turn import Turn, event, telling
from core.problem import Problem
from core.problem.intents import Ask

_MOST_SUGGESTIONS = 5


def _tidied(intent: Ask, problem: Problem | None) -> Ask:
    if not intent.text.strip():
        raise missing("question")
    offered = list(dict.fromkeys(filter(None, map(str.strip, intent.suggestions))))
    return Ask(text=intent.text.strip(), suggestions=offered[:_MOST_SUGGESTIONS])


async def _ask(turn: Turn, intent: Ask) -> Outcome:
    if intent.is_question:
        return asking(turn, intent.text, intent.suggestions)
    reply = question_reply(turn, intent.text, ())
    return telling(reply) if turn.position.current else telling(reply, event(EventKind.NO_PROBLEM_FOUND))


COMMAND = Command(Ask, _ask, tool=Tool("ask_question", complete=_tidied))
