"""Questions about a plan, and its chart and files. None of them changes anything."""

import asyncio
from typing import Literal

from core import sheets
from core.language.check import check, check_figure
from core.problem import Problem
from core.problem.intents import Compare, Probe
from core.problem.model import Objective
from core.report.answers import compare_reply, probe_reply, why_reply
from core.report.chart import chart_reply
from core.report.notices import news, refusals
from core.report.plan import result_reply
from core.report.reply import File
from core.report.view import Solved
from core.store.records import Revision
from core.turns.dialogue import changes, standing
from core.turns.dialogue.showing import solved
from core.turns.dialogue.turn import Refusal, Turn, telling
from core.turns.thread import Outcome


async def why(turn: Turn, rule_id: str | None) -> Outcome:
    current = await turn.current()
    problem, result = solved(current)
    if any(wish.id == rule_id for wish in result.dropped):
        fuller = await turn.solve(problem, why=rule_id)
        # A solve that the time limit cuts short may find another plan than the one that was asked about.
        if fuller.values == result.values:
            result = standing.without_forbidden_fixes(fuller)
    number = current.version.number
    return telling(
        await asyncio.to_thread(why_reply, problem, result, rule_id, locale=turn.locale, version=number)
    )


async def probe(turn: Turn, intent: Probe) -> Outcome:
    current = await turn.current()
    problem = (
        (await changes.draft_edits(turn, current, intent.edits)).problem if intent.edits else current.problem
    )
    await asyncio.to_thread(lambda: check_figure(check(problem), intent.expression))
    if intent.goal != "evaluate":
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
    return telling(reply)


async def _solve(turn: Turn, problem: Problem) -> Solved:
    return Solved(problem, standing.without_forbidden_fixes(await turn.solve(problem)))


async def compare(turn: Turn, intent: Compare) -> Outcome:
    first = await turn.revision(intent.first)
    second = await (turn.current() if intent.second is None else turn.revision(intent.second))
    numbers = (first.version.number, second.version.number)
    return telling(
        await asyncio.to_thread(compare_reply, solved(first), solved(second), numbers, locale=turn.locale)
    )


async def chart(turn: Turn, revision: Revision) -> Outcome:
    number = revision.version.number
    if not revision.result.has_plan:
        raise Refusal(refusals.no_figures(number))
    return telling(
        await asyncio.to_thread(chart_reply, *solved(revision), locale=turn.locale, version=number)
    )


async def export(turn: Turn, revision: Revision, form: Literal["xlsx", "csv", "json"]) -> Outcome:
    number = revision.version.number
    if not revision.result.has_plan and form != "json":
        raise Refusal(refusals.no_figures(number))

    def write() -> File:
        reply = result_reply(*solved(revision), locale=turn.locale, version=number)
        return sheets.export(*solved(revision), reply, form)

    return telling(news.exported(number, await asyncio.to_thread(write)))
