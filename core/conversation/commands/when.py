"""When something happens in a plan over time, even if that is after its calendar ends."""

import asyncio
from collections.abc import Callable
from fractions import Fraction
from typing import Literal

from pydantic import Field

from core.agent.partial_edits import completed
from core.agent.tools import PROBE, Tool
from core.conversation import changes
from core.conversation.command import Command, Phrase, always
from core.conversation.showing import about_the_plan, solved
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake
from core.i18n import N_, _
from core.language import dates
from core.language.parser import written_name
from core.language.quick.message import Setting
from core.language.quick.names import key, spellings
from core.language.quick.reader import intent_of
from core.language.quick.source import Mistaken
from core.problem import Problem, limits
from core.problem.intents import Intent, Milestone, Revise, Supposing
from core.problem.model import Constraint
from core.problem.units import COUNT
from core.report.changes import changes_section
from core.report.no_plan import no_plan_reply
from core.report.reply import Reply
from core.report.timing_answers import NOTHING, TITLES, milestone, past_the_calendar
from core.report.view import View

_FURTHER = 120
"""Periods that are looked at past the calendar's end."""
_WE = r"(?:i|we)"
_IF = r"(?:,? if (?P<edit>.+))?"
_LINE = r"(?:the |my |our |an? )?(?P<line>.+?)"


class When(Intent):
    """the date of something in a plan with a calendar"""

    verb: Literal["when"] = "when"
    about: Milestone
    line: str | None = None
    """The debt, hire or goal, if only one is meant."""
    edits: Supposing = Field(default_factory=list)


async def _when(turn: Turn, intent: When) -> Outcome:
    current = await turn.current()
    now = view = await asyncio.to_thread(View, *solved(current), turn.locale)
    if intent.edits:
        view = await _solved(turn, (await changes.draft_edits(turn, current, intent.edits)).problem)
    if view.problem.calendar is None:
        said = N_("This plan has no calendar, so nothing in it has a date. Give one, as in: {example}")
        raise mistake(_(said, example="12 months from jan 2027"))
    line = intent.line and _line(view.problem, intent.line)
    if intent.line and not line:
        raise mistake(_("There is no line called “{name}”.", name=intent.line[:60]))
    title, found = _(TITLES[intent.about]), milestone(view, intent.about, line)
    supposed = [changes_section(now, view, _("Supposing"))] if intent.edits else []
    if not found and not view.result.has_plan:
        why = no_plan_reply(view, None)
        update = {"kind": "answer", "title": title, "sections": [*supposed, *why.sections]}
        return about_the_plan(turn, why.model_copy(update=update))
    if not found:
        template, example = NOTHING.get(
            intent.about, (N_("This plan has no cash. Add it: {example}"), "opening 800")
        )
        raise mistake(_(template, example=example))
    paragraphs = [" ".join(found), *await _later(turn, view, intent.about, line)]
    notes = [_("The plan has not changed.")] * bool(intent.edits)
    reply = Reply(kind="answer", title=title, paragraphs=paragraphs, sections=supposed, footnotes=notes)
    return about_the_plan(turn, reply)


def _line(problem: Problem, words: str) -> str | None:
    name = spellings(problem).get(key(words.strip('"')))
    return name if any(line.name == name for line in problem.variables) else None


async def _solved(turn: Turn, problem: Problem) -> View:
    return await asyncio.to_thread(View, problem, await turn.solve(problem), turn.locale)


async def _later(turn: Turn, view: View, about: Milestone, line: str | None) -> list[str]:
    """What a longer calendar shows, where this one ends before the answer."""
    if not (turn.may_solve and _is_open(view, about, line) and (longer := _carried_on(view))):
        return []
    return past_the_calendar(await _solved(turn, longer), about, line)


def _is_open(view: View, about: Milestone, name: str | None) -> bool:
    """Whether a debt is still owed at the end, or the cash is still falling."""
    periods, unit = view.result.periods, view.checked.dimension
    if not view.result.has_plan or about not in ("debt_free", "runway"):
        return False
    if about == "runway":
        return sum(Fraction(each.income[unit]) - Fraction(each.used[unit]) for each in periods[-12:]) < 0
    debts = (line for line in view.checked.lines.values() if line.is_debt and name in (None, line.name))
    return any(Fraction(periods[-1].accounts[line.name].balance) for line in debts)


def _carried_on(view: View) -> Problem | None:
    """The plan over more periods, with its wishes and its starts as they are. None if rules would lapse."""
    problem, periods = view.problem, view.timeline.time.periods
    assert problem.calendar
    size = max(len(problem.variables), (len(problem.rule_ids()) + len(problem.definitions)) // 2)
    count = min(len(periods) + _FURTHER, limits.MAX_PERIODS, limits.MAX_LINE_PERIODS // (4 * size))
    ends = (
        dates.when_days(rule.when).end
        for rule in problem.constraints
        if rule.when and "==" in rule.expression
    )
    lapses = any(periods[-1].start <= end <= periods[-1].end for end in ends)
    if (
        count <= len(periods)
        or lapses
        or problem.objective
        or any("overall(" in e.expression for e in problem.constraints)
    ):
        return None
    trimmed = (wish for wish in view.result.dropped if wish.got is not None and Fraction(wish.got))
    if any(wish.unit != COUNT and not wish.passed for wish in trimmed):
        return None  # This plan does not settle what such a wish would get later.
    rules = [
        rule.model_copy(update={"constraint_type": "hard"})
        for rule in problem.constraints
        if rule.id not in view.dropped
    ]
    for line in (each for each in problem.variables if each.kind != "amount"):
        taken = [period.values[line.name] for period in view.result.periods]
        for at in (at for at, value in enumerate(taken) if value != ["0", *taken][at]):
            stop = next((later for later in range(at, len(taken)) if taken[later] != taken[at]), None)
            when = f"{periods[at].start}..{periods[stop - 1].end if stop else ''}"
            rules.append(Constraint(expression=f"{written_name(line.name)} >= {taken[at]}", when=when))
    calendar = problem.calendar.model_copy(update={"periods": count})
    return Problem.model_validate(dict(problem) | {"calendar": calendar, "constraints": rules})


def _asking(about: Milestone) -> Callable[[Phrase], When | None]:
    def build(said: Phrase) -> When | None:
        if said.problem is None:
            return None
        groups = {
            name: said.text[slice(*said.match.span(name))]
            for name, text in said.match.groupdict().items()
            if text
        }
        words = [f'hire "{groups["line"]}" {groups["cost"]} asap'] if "cost" in groups else []
        words += [groups["edit"]] if "edit" in groups else []
        setting = Setting(said.locale, said.currency, addressed=True, today=said.today)
        change = intent_of(f"change: {'; '.join(words)}", said.problem, setting) if words else None
        line = groups.get("line")
        if line in ("debt", "debts", "goal", "goals", "someone", "anyone") and not _line(
            said.problem, line or ""
        ):
            line = None
        if line and not words and not _line(said.problem, line):
            if about != "start" or "hire" not in said.match[0]:
                return None
            raise Mistaken(_(NOTHING[about][0], example=f"hire {written_name(line)} 9000 asap"))
        return When(about=about, line=line, edits=change.edits if isinstance(change, Revise) else [])

    return build


COMMAND = Command(
    When,
    _when,
    syntax={
        rf"when (?:(?:are|am|will|would|do|could|can) {_WE} (?:be |get |become )?)?"
        rf"(?:debt[- ]?free|out of debt){_IF}": _asking("debt_free"),
        rf"when (?:is|are|will|would) {_LINE} (?:be )?(?:paid off|cleared|paid|gone){_IF}": _asking(
            "debt_free"
        ),
        rf"when (?:do|will|can|could|would) {_WE} (?:pay off|clear) {_LINE}{_IF}": _asking("debt_free"),
        rf"when (?:could|can|do|will) {_WE} (?:afford to )?(?:hire|afford|start)"
        rf"(?: {_LINE}(?: (?:at|for) (?P<cost>\W?\d.*?))?)?{_IF}": _asking("start"),
        rf"when (?:could|can|does|will) {_LINE} start{_IF}": _asking("start"),
        rf"when (?:do|will|would|could|can) {_WE} (?:reach|hit|meet) {_LINE}(?: goal| target)?{_IF}": _asking(
            "goal"
        ),
        rf"when (?:is|will) {_LINE}(?: goal)? (?:be )?(?:reached|saved(?: for)?|met){_IF}": _asking("goal"),
        r"(?:(?:how long is|how much|what is|what's) (?:the |our |my )?)?runway"
        rf"(?: do (?:we|i) have| is left)?{_IF}": _asking("runway"),
        rf"(?:how long (?:does|will|would) (?:the |our |my )?(?:cash|money) last"
        rf"|when (?:does|will|would) (?:the |our |my )?(?:cash|money) run out"
        rf"|when (?:do|will|would) {_WE} run out(?: of (?:cash|money))?){_IF}": _asking("runway"),
    },
    tool=Tool(
        PROBE,
        complete=lambda when, problem: when.model_copy(update={"edits": completed(when.edits, problem)}),
    ),
    claude_first=always,
)
