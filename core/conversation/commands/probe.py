"""A figure in the plan, or how far it could go. The budget language reads its quick syntax."""

import asyncio
from fractions import Fraction

from core.agent.partial_edits import completed
from core.agent.tools import PROBE, Tool
from core.conversation import changes, standing
from core.conversation.command import Command, Example, always
from core.conversation.showing import about_the_plan, solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake
from core.i18n import _, ngettext
from core.language.check import check, check_figure
from core.language.edit import names_in
from core.language.parser import written_name
from core.language.tree import fold
from core.problem import Problem
from core.problem.edits import Rewrite
from core.problem.intents import Probe
from core.problem.model import Objective
from core.report.answers import probe_reply
from core.report.notices.buttons import button
from core.report.reply import Reply
from core.report.view import Solved


async def _probe(turn: Turn, intent: Probe) -> Outcome:
    current = await turn.current()
    problem = (
        (await changes.draft_edits(turn, current, intent.edits)).problem if intent.edits else current.problem
    )
    if intent.goal != "evaluate":
        if intent.also:
            raise mistake(_("Ask how far one figure could go at a time."))
        kind = await asyncio.to_thread(lambda: check_figure(check(problem), intent.expression)[1])
        if kind.value is not None:
            raise mistake(
                _(
                    "“{figure}” is a figure that was given, so no plan moves it. Try another value with a "
                    "what-if, or ask about a line. The least that the rules need is: {command}",
                    figure=intent.expression[:60],
                    command="how low could used go",
                )
            )
        goal = Objective(direction=intent.goal, expression=intent.expression, when=intent.when)
        problem = problem.model_copy(update={"objective": goal})
    probed = solved(current) if problem is current.problem else await _solve(turn, problem)
    hard_only = None
    if intent.goal != "evaluate" and (probed.result.kept or probed.result.dropped) and turn.may_solve:
        musts = [rule for rule in problem.constraints if rule.constraint_type == "hard"]
        hard_only = await _solve(turn, problem.model_copy(update={"constraints": musts}))
    reply = await asyncio.to_thread(
        probe_reply, intent, probed, locale=turn.locale, plan=solved(current), hard_only=hard_only
    )
    return about_the_plan(turn, _with_own_limits(reply, intent, probed, current.number))


def _with_own_limits(reply: Reply, intent: Probe, probed: Solved, version: int) -> Reply:
    if not (held_by := _own_limits(intent, probed)):
        return reply
    numbers = sorted(map(probed.problem.rule_numbers().__getitem__, held_by))
    note = ngettext(
        "It is held there by its own rule {numbers}.",
        "It is held there by its own rules {numbers}.",
        len(numbers),
        numbers=", ".join(map(str, numbers)),
    )
    label = _("Ask without those rules") if numbers[1:] else _("Ask without rule {number}", number=numbers[0])
    lifted = [*intent.edits, *(Rewrite(id=each, expression=None) for each in held_by)]
    again = button(label, intent.model_copy(update={"edits": lifted}), version)
    return reply.model_copy(update={"paragraphs": [*reply.paragraphs, note], "buttons": [again]})


def _own_limits(intent: Probe, probed: Solved) -> list[str]:
    """The hard rules on the probed line alone that stop it, such as `rent == 2200`."""
    problem, result = probed
    line = next((name for name in result.ranges if fold(written_name(name)) == fold(intent.expression)), None)
    if line is None or intent.goal == "evaluate":
        return []
    if problem.calendar:
        exact = f"{fold(written_name(line))} == "
        own = (
            rule
            for rule in problem.constraints
            if rule.constraint_type == "hard" and rule.origin != "channel"
        )
        lines = set(map(fold, result.values))
        return [
            e.id
            for e in own
            if fold(e.expression).startswith(exact) and names_in(e.expression) & lines == {fold(line)}
        ]
    end = result.ranges[line].cap if intent.goal == "maximize" else result.ranges[line].floor
    if end is None or Fraction(end) != Fraction(result.values[line]):
        return []
    theirs = {rule.id for rule in problem.constraints if rule.origin == "channel"}
    tight = (rule for rule in result.hard if rule.slack is not None and not Fraction(rule.slack))
    lines = set(map(fold, result.values))
    return [
        rule.id for rule in tight if rule.id not in theirs and names_in(rule.text) & lines == {fold(line)}
    ]


async def _solve(turn: Turn, problem: Problem) -> Solved:
    return Solved(problem, standing.without_forbidden_fixes(await turn.solve(problem)))


COMMAND = Command(
    Probe,
    _probe,
    tool=Tool(
        PROBE,
        complete=lambda probe, problem: probe.model_copy(update={"edits": completed(probe.edits, problem)}),
    ),
    claude_first=always,
    help=[Example("how high could dining go")],
)
