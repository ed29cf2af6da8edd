"""Questions about a plan, and its chart and files. None of them changes anything."""

import asyncio
from fractions import Fraction
from typing import Literal

from core import sheets
from core.conversation import changes, standing
from core.conversation.records import Version
from core.conversation.showing import solved
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, footnoted, telling
from core.language.check import check, check_figure
from core.language.edit import names_in
from core.language.parser import written_name
from core.language.tree import fold
from core.problem import Problem
from core.problem.edits import Rewrite
from core.problem.intents import Compare, Probe
from core.problem.model import Objective
from core.report.answers import compare_reply, probe_reply, why_reply
from core.report.chart import chart_reply
from core.report.notices import buttons, confirmations, refusals
from core.report.plan import result_reply
from core.report.reply import File, Reply
from core.report.view import Solved


async def why(turn: Turn, rule_id: str | None) -> Outcome:
    current = await turn.current()
    problem, result = solved(current)
    if any(wish.id == rule_id for wish in result.dropped):
        fuller = await turn.solve(problem, why=rule_id)
        # A solve that the time limit cuts short may find another plan than the one that was asked about.
        if fuller.values == result.values:
            result = standing.without_forbidden_fixes(fuller)
    number = current.number
    reply = await asyncio.to_thread(why_reply, problem, result, rule_id, locale=turn.locale, version=number)
    return _about_the_plan(turn, reply)


def _about_the_plan(turn: Turn, reply: Reply) -> Outcome:
    """Right under a what-if, a question could be taken to be about that."""
    if turn.pending is None:
        return telling(reply)
    return footnoted(telling(reply), confirmations.about_the_plan(turn.position.current or 0, turn.pending))


async def probe(turn: Turn, intent: Probe) -> Outcome:
    current = await turn.current()
    problem = (
        (await changes.draft_edits(turn, current, intent.edits)).problem if intent.edits else current.problem
    )
    _, kind = await asyncio.to_thread(lambda: check_figure(check(problem), intent.expression))
    if intent.goal != "evaluate":
        if kind.value is not None:
            raise refusals.fixed_figure(intent.expression)
        goal = Objective(direction=intent.goal, expression=intent.expression)
        problem = problem.model_copy(update={"objective": goal})
    probed = solved(current) if problem is current.problem else await _solve(turn, problem)
    hard_only = None
    if intent.goal != "evaluate" and (probed.result.kept or probed.result.dropped) and turn.may_solve:
        musts = [rule for rule in problem.constraints if rule.constraint_type == "hard"]
        hard_only = await _solve(turn, problem.model_copy(update={"constraints": musts}))
    reply = await asyncio.to_thread(
        probe_reply, intent, probed, locale=turn.locale, plan=solved(current), hard_only=hard_only
    )
    if held_by := _own_limits(intent, probed):
        numbers = sorted(map(problem.rule_numbers().__getitem__, held_by))
        lifted = [*intent.edits, *(Rewrite(id=rule_id, expression=None) for rule_id in held_by)]
        again = buttons.ask_without(numbers, intent.model_copy(update={"edits": lifted}), current.number)
        paragraphs = [*reply.paragraphs, confirmations.held_by(numbers)]
        reply = reply.model_copy(update={"paragraphs": paragraphs, "buttons": [again]})
    return _about_the_plan(turn, reply)


def _own_limits(intent: Probe, probed: Solved) -> list[str]:
    """The hard rules on the probed line alone that stop it, such as `rent == 2200`."""
    problem, result = probed
    line = next((name for name in result.ranges if fold(written_name(name)) == fold(intent.expression)), None)
    if line is None or intent.goal == "evaluate":
        return []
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


async def compare(turn: Turn, intent: Compare) -> Outcome:
    first = await turn.version(intent.first)
    second = await (turn.current() if intent.second is None else turn.version(intent.second))
    numbers = (first.number, second.number)
    return telling(
        await asyncio.to_thread(compare_reply, solved(first), solved(second), numbers, locale=turn.locale)
    )


async def chart(turn: Turn, version: Version) -> Outcome:
    number = version.number
    if not version.result.has_plan:
        raise Refusal(refusals.no_figures(number))
    return telling(await asyncio.to_thread(chart_reply, *solved(version), locale=turn.locale, version=number))


async def export(turn: Turn, version: Version, form: Literal["xlsx", "csv", "json"]) -> Outcome:
    number = version.number
    if not version.result.has_plan and form != "json":
        raise Refusal(refusals.no_figures(number))

    def write() -> File:
        reply = result_reply(*solved(version), locale=turn.locale, version=number)
        return sheets.export(*solved(version), reply, form)

    return telling(confirmations.exported(number, await asyncio.to_thread(write)))
