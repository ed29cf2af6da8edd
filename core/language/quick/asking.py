"""A question about the figures of a plan: `what is rent, food and rent / total`, `how high could fun go`."""

import re
from contextlib import suppress
from typing import Literal

from core.i18n import _
from core.language.check import check_figure
from core.language.dates import NO_CALENDAR
from core.language.parser import written_name
from core.language.quick.days import DateReader
from core.language.quick.grammar import parse_statement
from core.language.quick.message import Message, Setting, parse_all
from core.language.quick.names import key, leaves, spellings
from core.language.quick.placing import Placer
from core.language.quick.source import Mistaken, Source
from core.language.quick.timing import Timing, split_timing
from core.language.quick.tokens import expression_tokens
from core.language.solved import check_solved_figure
from core.language.spans import Schedules
from core.language.tree import Call, walk
from core.problem import Problem, ProblemError
from core.problem.intents import MOST_FIGURES, Asked, Probe
from core.problem.model import Calendar

QUESTION = re.compile(
    r"how (?P<way>high|low) (?:could|can) (?P<moved>.{1,500}?) go"
    r"(?: if (?P<edit>.+)|(?P<dated> (?:in|on|by|from|until) .{1,60}))?"
    r"|(?P<end>max|min) (?P<bounded>.{1,500})"
    r"|(?:what is|what's|what are|how much (?:is|are|for|goes (?:to|on))"
    r"|what will be|how much will be|evaluate)"
    r" (?P<asked>.{1,500})",
    re.IGNORECASE,
)
_UNIT = re.compile(r" (?:in|as) (?:an? )?(%|[^\W\d]+)$")
_UNIT_WORDS = {"percent": "%", "percentage": "%", "share": "%", "euro": "EUR", "euros": "EUR"}
_ACCOUNT = re.compile(
    r"(?:total |(?P<before>.+) )?(?P<what>balance|interest|owed)(?: (?:of|on) (?:the )?(?P<after>.+))?",
    re.IGNORECASE,
)
_HAVING = re.compile(
    r"(?:what|how much)(?: cash| money)? (?:do|will) (?:i|we) (?:still )?(?:have(?: left)?|(?P<owe>owe))"
    r"(?= (?:in|on|by|at) )",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r'"[^"]*"|[()]|(?P<gap>,? and |, )', re.IGNORECASE)

Span = tuple[int, int]


def plainly_asked(source: Source) -> Source:
    """`what do we owe in june` as `what is owed in june`."""
    if match := _HAVING.match(source.text):
        text = f"what is {'owed' if match['owe'] else 'left'}{source.text[match.end() :]}"
        return Source(text, text, source.place, source.words)
    return source


def as_one(sources: list[Source]) -> list[Source]:
    """The commas in a question part its figures, and not statements."""
    opening = QUESTION.fullmatch(sources[0].text)
    if not opening or not opening["asked"] or not sources[1:]:
        return sources
    quote, text = ", ".join(each.quote for each in sources), ", ".join(each.text for each in sources)
    return [Source(quote, text, sources[0].place)]


def read_question(source: Source, match: re.Match[str], problem: Problem, setting: Setting) -> Probe:
    """`match` is that of QUESTION. A name may hold “and” or “in”, so it is first read as one figure."""
    if problem.calendar and not match["edit"]:
        head, timing = split_timing(source.cut(0, match.end()))
        if timing.clauses and (undated := QUESTION.fullmatch(head.text)):
            when = _when(timing, problem.calendar, setting)
            return read_question(head, undated, problem, setting).model_copy(update={"when": when})
    if match["dated"]:
        said = _("I did not expect “{word}” here.", word=match["dated"].strip())
        raise source.doubt(said if problem.calendar else _(NO_CALENDAR), match.start("dated") + 1)
    way = (match["way"] or match["end"] or "").lower()
    goal: Literal["evaluate", "maximize", "minimize"] = (
        "maximize" if way in ("high", "max") else "minimize" if way else "evaluate"
    )

    def figure(start: int, end: int) -> Probe:
        asked = source.cut(start, end)
        asked = _of_accounts(asked, problem) if problem.calendar else asked
        question = parse_statement(asked, expression_tokens(asked, spellings(problem)))
        assert question.tree is not None
        if not any(leaves(question.tree)) and not any(isinstance(each, Call) for each in walk(question.tree)):
            raise asked.doubt(_("Ask about a line, as in: how high could savings go"))
        changes = parse_all([source.cut(*match.span("edit"))], problem) if match["edit"] else []
        message = Message([question, *changes], problem, setting)
        edits, checked = message.checked_edits(changes)
        try:
            expression = message.expressions.text(question)
            (check_figure if way else check_solved_figure)(checked, expression)
        except Mistaken as error:
            raise ProblemError([asked.mistake(*error.args)]) from None
        except ProblemError as error:
            raise message.traced(error, None) from None
        return Probe(goal=goal, expression=expression, edits=edits)

    def with_unit(start: int, end: int) -> Probe:
        if unit := _UNIT.search(source.text, start, end):
            with suppress(ProblemError):
                return figure(start, end)
            given = _UNIT_WORDS.get(unit[1].lower(), unit[1])
            return figure(start, unit.start()).model_copy(update={"unit": given})
        return figure(start, end)

    whole = match.span(next(name for name in ("moved", "bounded", "asked") if match[name]))
    parts = [] if way else _parts(source.text, *whole)
    if not 1 < len(parts) <= MOST_FIGURES:
        return with_unit(*whole)
    with suppress(ProblemError):
        return with_unit(*whole)
    first, *others = (with_unit(*part) for part in parts)
    return first.model_copy(
        update={"also": [Asked(expression=each.expression, unit=each.unit) for each in others]}
    )


def _of_accounts(asked: Source, problem: Problem) -> Source:
    """`the cash`, `owed`, `visa balance` and `the interest on visa` as expressions."""
    names, text = spellings(problem), asked.text.removeprefix("the ")
    found = None if key(text) in names else _ACCOUNT.fullmatch(text)
    if key(text) in ("cash", "left over", "cash left") and key(text) not in names:
        words = "left"
    elif found:
        one = found["before"] or found["after"]
        lines = [
            e
            for e in problem.variables
            if e.account and (names.get(key(one)) == e.name if one else e.account.kind == "debt")
        ]
        function = "interest" if found["what"].lower() == "interest" else "balance"
        words = " + ".join(f"{function}({written_name(each.name)})" for each in lines)
    else:
        words = ""
    return Source(words, words, asked.place, asked.words) if words else asked


def _when(timing: Timing, calendar: Calendar, setting: Setting) -> str | None:
    """`by june` is everything up to its end."""
    schedules = Schedules(calendar, [], [])
    placer = Placer(
        timing,
        DateReader(setting.today, schedules.periods, setting.earlier),
        schedules,
        lambda note: None,
        "",
    )
    try:
        return placer.one_span()
    except Mistaken as error:
        raise ProblemError([timing.source.mistake(*error.args)]) from None


def _parts(text: str, start: int, end: int) -> list[Span]:
    """What lies between the commas and “and”s that are outside brackets and quotes."""
    parts, depth = [], 0
    for found in _BETWEEN.finditer(text, start, end):
        depth += (found[0] == "(") - (found[0] == ")")
        if found["gap"] and not depth and found.start() > start:
            parts.append((start, found.start()))
            start = found.end()
    return [*parts, (start, end)]
