"""What blocks a wish, and what would keep it."""

import asyncio
from fractions import Fraction
from typing import Literal

from pydantic import Field

from core.agent.partial_edits import rule_id
from core.agent.tools import PROBE, Tool
from core.conversation import changes, standing
from core.conversation.command import NUMBER, Command, Example, Phrase, always
from core.conversation.records import Position, Version
from core.conversation.showing import about_the_plan, solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.i18n import N_, _, listed
from core.language.edit import names_in
from core.language.parser import written_name
from core.language.quick import translate
from core.language.quick.names import key, spellings
from core.language.quick.source import Mistaken
from core.language.tree import fold
from core.problem import Problem
from core.problem.edits import Edit, SetRule
from core.problem.intents import Intent, Revise
from core.problem.model import Constraint
from core.report.answers import why_reply
from core.report.limits import left_out_reply, left_over
from core.report.notices.buttons import button
from core.report.reply import Button, Reply
from core.report.view import View

_FATE = "(?: dropped| trimmed| cut| left out| not (?:chosen|picked|included))?"


class Why(Intent):
    """explain a rule"""

    verb: Literal["why"] = "why"
    rule_id: str | None = Field(default=None, validation_alias="rule")
    """A rule's id, or a left-out option's name. Omit for all dropped wishes, unused money or no plan."""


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
    if _option(said.problem, name) and not any(rule.constraint_type == "soft" for rule in rules):
        return Why(rule_id=name)
    if len(rules) == 1:
        return Why(rule_id=rules[0].id)
    if not rules:
        advice = N_("Ask by a rule’s number, or for the most “{name}” could get: {command}")
        raise Mistaken(_(advice, name=name, command=f"max {name}"))
    numbers = said.problem.rule_numbers()
    asked = listed((f"“why {numbers[rule.id]}”" for rule in rules[:5]), "or")
    raise Mistaken(_("Several rules are about “{name}”. Say {commands}.", name=name, commands=asked))


def _option(problem: Problem | None, name: str | None) -> str | None:
    """The count or choice of that name, unless a rule has it as its id."""
    if problem is None or name is None or name in problem.rule_ids():
        return None
    return next(
        (each.name for each in problem.variables if each.kind != "amount" and fold(each.name) == fold(name)),
        None,
    )


async def _why_left_out(turn: Turn, current: Version, name: str) -> Reply:
    """It solves again with one of it required."""
    plan = await asyncio.to_thread(View, *solved(current), turn.locale)
    line = plan.checked.lines[name]
    if plan.values[name]:
        said = _("{option} is in the plan.", option=plan.wording.label(line))
        return Reply(kind="answer", paragraphs=[" ".join([said, *left_over(plan)])])
    rule = written_name(name) + " >= 1" * (line.kind == "count")
    if current.problem.calendar:
        rule = f"overall({written_name(name)}) >= 1"
    edits: list[Edit] = [SetRule(rule=Constraint(expression=rule))]
    problem = (await changes.draft_edits(turn.read_by("button", ""), current, edits)).problem
    forced = await asyncio.to_thread(View, problem, await turn.solve(problem), turn.locale)
    reply = await asyncio.to_thread(left_out_reply, plan, forced, line)
    offer = button(_("Try it as a what-if"), Revise(edits=edits, what_if=True), current.number)
    return reply.model_copy(update={"buttons": [offer] * forced.result.has_plan})


async def _why(turn: Turn, intent: Why) -> Outcome:
    current = await turn.current()
    problem, result = solved(current)
    if option := _option(problem, intent.rule_id):
        if result.has_plan:
            return about_the_plan(turn, await _why_left_out(turn, current, option))
        intent = Why()
    if any(wish.id == intent.rule_id for wish in result.dropped):
        fuller = await turn.solve(problem, why=intent.rule_id)
        # A solve that the time limit cuts short may find another plan than the one that was asked about.
        if fuller.values == result.values:
            result = standing.without_forbidden_fixes(fuller)
    reply = await asyncio.to_thread(
        why_reply, problem, result, intent.rule_id, locale=turn.locale, version=current.number
    )
    return about_the_plan(turn, reply)


def _buttons(turn: Turn, version: Version, position: Position) -> list[Button]:
    """About the first wish that was dropped, or about money that a goal left unused."""
    result = version.result
    if result.dropped:
        first = min(result.dropped, key=lambda wish: wish.priority or 0)
        return [button(_("Why"), Why(rule_id=first.id), version.number)]
    unused = version.problem.objective and any(Fraction(use.left) for use in result.budgets)
    return [button(_("Why"), Why(), version.number)] * bool(unused)


COMMAND = Command(
    Why,
    _why,
    syntax={
        "why(?: (?:was|is) (?:it|that) dropped)?": lambda said: Why(),
        "why (?:is (?:there )?(?:any |some )?money (?:left(?: over)?|unallocated|unused)"
        "|did(?:n[’']t| not) (?:it|you) (?:use|spend) (?:it all|all (?:of )?the money))": lambda said: Why(),
        f"why (?:was |is |not )?(?:rule )?{NUMBER}{_FATE}": _by_number,
        f'why (?:was |is |were |are |not )?(?:the )?"?([^"]+?)"?{_FATE}': _by_line,
    },
    tool=Tool(
        PROBE,
        complete=lambda why, problem: Why(
            rule_id=_option(problem, why.rule_id) or (why.rule_id and rule_id(problem, why.rule_id))
        ),
    ),
    claude_first=always,
    buttons=_buttons,
    help=[Example("why 5", N_("what blocks a wish, and what would keep it"))],
)
