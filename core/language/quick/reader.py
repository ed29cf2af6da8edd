"""A message to an Intent."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from core.i18n import _
from core.language.check import check_figure
from core.language.checked import Checked
from core.language.quick.grammar import Figure, Statement, parse_statement
from core.language.quick.message import Message, is_bare_total, parse_all
from core.language.quick.names import leaves, spellings, written_in
from core.language.quick.source import Mistaken, NotQuickSyntax, Source, statements
from core.language.quick.tokens import expression_tokens
from core.language.tree import Call, fold, walk
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import AddStanding, Create, Intent, Probe, Revise
from core.problem.model import Budget
from core.problem.rule_id import RuleId
from core.problem.units import exact_text, is_currency

_WHAT_IF = re.compile(r"what[ -]if\b:?\s*", re.IGNORECASE)
_NEW = re.compile(r"new(?: plan| budget)?(?::\s*|$)|new\s+(?=total\b.*|income\b)", re.IGNORECASE)
_ALWAYS = re.compile(r"(?:always|standing(?: rule)?)(?::\s*|\s+)", re.IGNORECASE)
_KEEP = re.compile(r"keep (?:at least )?(?P<amount>.{1,40}?) (?:in|for) (?P<name>\S+)", re.IGNORECASE)
_PROBE = re.compile(
    r"how (?P<way>high|low) (?:could|can) (?P<moved>.{1,500}?) go(?: if (?P<edit>.+))?"
    r"|(?P<end>max|min) (?P<bounded>.{1,500})|(?:what is|what's|how much is|evaluate) (?P<asked>.{1,500})",
    re.IGNORECASE,
)
_EDITS_ONLY = ("drop", "remove", "make", "replace")
_OPENINGS = ("total", "income", "want", "add", "let", "option", *_EDITS_ONLY)
_FEW_WORDS = 6
_JOINABLE = 5


@dataclass(frozen=True, slots=True)
class ReadRule:
    expression: str
    new_lines: list[str]
    """The lines that it names and the problem does not have."""
    assumptions: list[str]


@dataclass(frozen=True, slots=True)
class Unread:
    """Text that is not quick syntax, and may well be plain language."""

    mistakes: tuple[Mistake, ...]
    """Where reading stopped."""
    lacks_total: bool = False
    """There is no plan, and with a total this would be one."""
    nearly_an_edit: bool = False
    """It is short, asks nothing, and opens as an edit of the plan would."""


def read(
    text: str,
    problem: Problem | None = None,
    *,
    earlier: Sequence[str] = (),
    locale: str = "en_US",
    currency: str = "USD",
) -> Intent | Unread:
    """What a message asks for, where the plan is `problem`. Raises ProblemError for a real mistake.

    `earlier` is what people said before, oldest first. Until there is a plan, a total in one message and
    its lines in another are one budget.
    """
    try:
        return require(text, problem, locale=locale, currency=currency)
    except ProblemError as error:
        half = None if problem else _half(text, locale, currency)
        others = (each for each in reversed(earlier[-_JOINABLE:]) if half)
        if other := next((each for each in others if _half(each, locale, currency) not in (None, half)), ""):
            both = f"{text}\n{other}" if half == "total" else f"{other}\n{text}"
            with suppress(ProblemError):
                return require(both, locale=locale, currency=currency)
        if not isinstance(error, NotQuickSyntax):
            raise
        return Unread(error.mistakes, half == "lines", problem is not None and _nearly_an_edit(text, problem))


def require(
    text: str, problem: Problem | None = None, *, locale: str = "en_US", currency: str = "USD"
) -> Intent:
    """For text that has to be quick syntax. Raises ProblemError, which for other text is NotQuickSyntax.

    A Create's problem and a Revise's edits have been checked.
    """
    sources = _statements(text)
    first = sources[0]
    if len(sources) == 1:
        if match := _ALWAYS.match(first.text):
            rule = _rule(_kept_aside(_after(sources, match.end())), None, locale, currency, certain=False)
            return AddStanding(kind="rule", value=rule.expression)
        if problem and (match := _PROBE.fullmatch(first.text.rstrip("? "))):
            return _probe(first, match, problem, locale, currency)
    if match := _NEW.match(first.text):
        return _create(parse_all(_after(sources, match.end()), None), locale, currency)
    if what_if := _WHAT_IF.match(first.text):
        sources = _after(
            [*sources[:-1], _cut(sources[-1], 0, len(sources[-1].text.rstrip("? ")))], what_if.end()
        )
    parsed = parse_all(sources, problem)
    if problem is None or (not what_if and _starts_afresh(parsed, problem)):
        return _create(parsed, locale, currency)
    edits, checked = Message(parsed, problem, locale=locale, currency=currency).checked_edits()
    _refuse_idle_currency(problem, checked)
    return Revise(edits=edits, what_if=bool(what_if))


def read_rule(
    text: str, problem: Problem | None = None, *, locale: str = "en_US", currency: str = "USD"
) -> ReadRule:
    """One rule as a person types it, such as `reserve at least 10%`. Raises ProblemError.

    With no problem, the rule is for any plan, and every name in it is taken for a line.
    """
    return _rule(_statements(text), problem, locale, currency, certain=True)


def _half(text: str, locale: str, currency: str) -> Literal["total", "lines"] | None:
    """Which half of a budget the text has: a total, or sound lines and no total."""
    with suppress(ProblemError):
        sources = _statements(text)
        new = _NEW.match(sources[0].text)
        parsed = parse_all(_after(sources, new.end()) if new else sources, None)
        if _has_total(parsed) or is_bare_total(parsed[0]):
            return "total"
        if not new:
            # A percentage can only be checked against a total, and any will do.
            total = Statement("budget", Figure(Fraction(1), text="1"))
            total.source = sources[0]
            _create([total, *parsed], locale, currency)
            return "lines"
    return None


def _has_total(parsed: list[Statement]) -> bool:
    return any(each.verb == "budget" for each in parsed)


def _nearly_an_edit(text: str, problem: Problem) -> bool:
    words = text.split()
    if not 0 < len(words) <= _FEW_WORDS or "?" in text:
        return False
    first = fold(words[0].rstrip(":"))
    return first in _OPENINGS or first in spellings(problem)


def _statements(text: str) -> list[Source]:
    if sources := statements(text):
        return sources
    raise Source("", "").doubt_with_examples(_("There is nothing to read."))


def _cut(source: Source, start: int, end: int) -> Source:
    return Source(source.quote[start:end], source.text[start:end], source.place)


def _after(sources: list[Source], at: int) -> list[Source]:
    """The statements without their opening words."""
    rest = [each for each in (_cut(sources[0], at, len(sources[0].text)), *sources[1:]) if each.text]
    if not rest:
        raise sources[0].doubt_with_examples(_("This ends too soon."), at)
    return rest


def _kept_aside(sources: list[Source]) -> list[Source]:
    """`keep 10% in reserve` is `reserve at least 10%`."""
    if match := _KEEP.fullmatch(sources[0].text):
        rule = f"{match['name']} at least {match['amount']}"
        return [Source(rule, rule)]
    return sources


def _starts_afresh(parsed: list[Statement], problem: Problem) -> bool:
    """A total, then two or more lines of which the plan has none, is another budget and not an edit."""
    if parsed[0].verb not in ("budget", "title", "locale") or any(
        each.verb in _EDITS_ONLY for each in parsed
    ):
        return False
    names = {fold(name.text) for each in parsed for name in written_in(each)} - {"total", "used", "left"}
    return _has_total(parsed) and len(names) > 1 and names.isdisjoint(spellings(problem))


def _refuse_idle_currency(before: Problem, after: Checked) -> None:
    """`total 6000 EUR` on a plan in dollars would otherwise be a second budget that nothing draws on."""
    first, known = after.dimension, {budget.dimension for budget in before.budgets}
    for code in after.limits.keys() - known - {first}:
        if (
            is_currency(first)
            and is_currency(code)
            and not any(code in e.draws for e in after.lines.values())
        ):
            number = after.problem.rule_numbers()[str(RuleId("budget", first))]
            message = _(
                "This plan is in {old}, and I convert nothing. To read all its figures as {new}, say: {edit}",
                old=first,
                new=code,
                edit=f"drop {number}; total {exact_text(after.limits[code])} {code}",
            )
            raise ProblemError([Mistake(message)])


def _create(parsed: list[Statement], locale: str, currency: str) -> Create:
    if not _has_total(parsed):
        raise parsed[0].source.doubt_with_examples(_("A budget starts with its total."))
    for each in parsed:
        if each.verb in _EDITS_ONLY:
            raise each.source.doubt(_("This changes a plan, and there is none yet. Leave it out."))
    checked = Message(parsed, Problem(), locale=locale, currency=currency).checked_edits()[1]
    return Create(problem=checked.problem.model_copy(update={"numbering": []}))


def _rule(
    sources: list[Source], problem: Problem | None, locale: str, currency: str, *, certain: bool
) -> ReadRule:
    sources = [Source(each.quote, each.text) for each in sources]
    statement, *more = parse_all(sources, problem)
    if more or statement.verb != "must":
        advice = _("Write one rule, such as: reserve at least 10%")
        if statement.verb == "want" and not certain:
            advice = _("A standing rule is always hard, so leave out “want”.") + " " + advice
        raise sources[0].doubt(advice)
    base = problem or Problem(budgets=[Budget(dimension=currency, limit="1")])
    message = Message(
        [statement], base, locale=locale, currency=currency, certain=certain, lenient=not problem
    )
    expression = message.checked_rule(statement)
    return ReadRule(expression, list(message.names.new_lines), list(message.figures.notes))


def _probe(source: Source, match: re.Match[str], problem: Problem, locale: str, currency: str) -> Probe:
    part = next(name for name in ("moved", "bounded", "asked") if match[name])
    asked = _cut(source, *match.span(part))
    question = parse_statement(asked, expression_tokens(asked, spellings(problem)))
    assert question.tree is not None
    if not any(leaves(question.tree)) and not any(isinstance(each, Call) for each in walk(question.tree)):
        raise asked.doubt(_("Ask about a line, as in: how high could savings go"))
    changes = parse_all([_cut(source, *match.span("edit"))], problem) if match["edit"] else []
    message = Message([question, *changes], problem, locale=locale, currency=currency)
    edits, checked = message.checked_edits(changes)
    try:
        expression = message.expressions.text(question)
        check_figure(checked, expression)
    except Mistaken as error:
        raise ProblemError([asked.mistake(*error.args)]) from None
    except ProblemError as error:
        raise message.traced(error, None) from None
    way = (match["way"] or match["end"] or "").lower()
    goal: Literal["evaluate", "maximize", "minimize"] = (
        "maximize" if way in ("high", "max") else "minimize" if way else "evaluate"
    )
    return Probe(goal=goal, expression=expression, edits=edits)
