"""What blocks a wish, and what would keep it."""

import asyncio
from typing import Literal

from pydantic import Field

from core.agent.partial_edits import rule_id
from core.agent.tools import PROBE, Tool
from core.conversation import standing
from core.conversation.command import NUMBER, Command, Example, Phrase, always
from core.conversation.showing import about_the_plan, solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.i18n import N_, _, listed
from core.language.edit import names_in
from core.language.quick import translate
from core.language.quick.names import key, spellings
from core.language.quick.source import Mistaken
from core.language.tree import fold
from core.problem.intents import Intent
from core.report.answers import why_reply


class Why(Intent):
    """explain a rule"""

    verb: Literal["why"] = "why"
    rule_id: str | None = Field(default=None, validation_alias="rule")
    """A rule's id. Leave it out for every dropped wish, or for why there is no plan."""


def _by_number(said: Phrase) -> Why:
    if said.problem is None:
        raise said.source.doubt(_("There is no plan here yet, so there is no rule to ask about."))
    return Why(rule_id=translate.rule_id(said.problem, int(said[1])))


def _by_line(said: Phrase) -> Why | None:
    """A line's one wish or, when it has none, its one rule."""
    if said.problem is None or (name := spellings(said.problem).get(key(said.typed(1)))) is None:
        return None
    rules = [rule for rule in said.problem.constraints if fold(name) in names_in(rule.expression)]
    rules = [rule for rule in rules if rule.constraint_type == "soft"] or rules
    if len(rules) == 1:
        return Why(rule_id=rules[0].id)
    if not rules:
        advice = N_("Ask by a rule’s number, or for the most “{name}” could get: {command}")
        raise Mistaken(_(advice, name=name, command=f"max {name}"))
    numbers = said.problem.rule_numbers()
    asked = listed((f"“why {numbers[rule.id]}”" for rule in rules[:5]), "or")
    raise Mistaken(_("Several rules are about “{name}”. Say {commands}.", name=name, commands=asked))


async def _why(turn: Turn, intent: Why) -> Outcome:
    current = await turn.current()
    problem, result = solved(current)
    if any(wish.id == intent.rule_id for wish in result.dropped):
        fuller = await turn.solve(problem, why=intent.rule_id)
        # A solve that the time limit cuts short may find another plan than the one that was asked about.
        if fuller.values == result.values:
            result = standing.without_forbidden_fixes(fuller)
    reply = await asyncio.to_thread(
        why_reply, problem, result, intent.rule_id, locale=turn.locale, version=current.number
    )
    return about_the_plan(turn, reply)


COMMAND = Command(
    Why,
    _why,
    syntax={
        "why(?: (?:was|is) (?:it|that) dropped)?": lambda said: Why(),
        f"why (?:was |is |not )?(?:rule )?{NUMBER}(?: dropped)?": _by_number,
        r'why (?:was |is |not )?"?([^"]+?)"?(?: dropped)?': _by_line,
    },
    tool=Tool(
        PROBE, complete=lambda why, problem: Why(rule_id=why.rule_id and rule_id(problem, why.rule_id))
    ),
    claude_first=always,
    help=[Example("why 5", N_("what blocks a wish, and what would keep it"))],
)
