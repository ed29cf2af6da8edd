"""A message to an Intent."""

import re
from dataclasses import dataclass

from core.i18n import _
from core.language.checked import Checked
from core.language.quick.afresh import EDITS_ONLY, starts_afresh
from core.language.quick.asking import QUESTION, as_one, plainly_asked, read_question
from core.language.quick.grammar import Statement
from core.language.quick.headings import titled
from core.language.quick.message import Message, Setting, parse_all
from core.language.quick.not_spending import no_income, sorted_out
from core.language.quick.ordinary import reworded
from core.language.quick.source import NotQuickSyntax, Source, statements
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import AddStanding, Create, Intent, Revise
from core.problem.model import Budget
from core.problem.rule_id import RuleId
from core.problem.units import exact_text, is_currency

WHAT_IF = re.compile(r"what[ -]if\b:?\s*", re.IGNORECASE)
CHANGE = re.compile(r"change:\s*(?=[^\W\d]|[\"#]|\d+:|$)", re.IGNORECASE)
NEW = re.compile(r"new(?: plan| budget)?(?::\s*|$)|new\s+(?=total\b.*|income\b)", re.IGNORECASE)
_ALWAYS = re.compile(r"(?:always|standing(?: rule)?)(?::\s*|\s+)", re.IGNORECASE)
_KEEP = re.compile(r"keep (?:at least )?(?P<amount>.{1,40}?) (?:in|for) (?P<name>\S+)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ReadRule:
    expression: str
    new_lines: list[str]
    """The lines that it names and the problem does not have."""
    assumptions: list[str]


class NoTotal(NotQuickSyntax):
    """The statements are for a new budget, and none is its total."""


def require(
    text: str, problem: Problem | None = None, *, locale: str = "en_US", currency: str = "USD"
) -> Intent:
    """For text that has to be quick syntax. Raises ProblemError, which for other text is NotQuickSyntax.

    A Create's problem and a Revise's edits have been checked.
    """
    return intent_of(text, problem, Setting(locale, currency))


def intent_of(text: str, problem: Problem | None, setting: Setting) -> Intent:
    """As `require`. What does not parse is reworded and tried again, where the setting allows it."""
    sources = _statements(text)
    try:
        return _intent(sources, problem, setting)
    except ProblemError:
        plainer = (
            reworded(sources, problem, setting.locale) if setting.addressed or setting.alone else sources
        )
        if [each.text for each in plainer] == [each.text for each in sources]:
            raise
    return _intent(plainer, problem, setting)


def _intent(sources: list[Source], problem: Problem | None, setting: Setting) -> Intent:
    sources = as_one(sources) if problem else sources
    first = plainly_asked(sources[0]) if problem and problem.calendar else sources[0]
    if len(sources) == 1:
        if match := _ALWAYS.match(first.text):
            rule = _rule(_kept_aside(_after(sources, match.end())), None, setting, certain=False)
            return AddStanding(kind="rule", value=rule.expression)
        if problem and (match := QUESTION.fullmatch(first.text.rstrip("? "))):
            return read_question(first, match, problem, setting)
    if match := NEW.match(first.text):
        return _create(parse_all(titled(_after(sources, match.end()), setting.today), None), setting)
    if what_if := WHAT_IF.match(first.text):
        last = sources[-1].cut(0, len(sources[-1].text.rstrip("? ")))
        sources = _after([*sources[:-1], last], what_if.end())
    elif change := CHANGE.match(first.text):
        sources = _after(sources, change.end())
    else:
        sources = titled(sources, setting.today)
    parsed = parse_all(sources, problem)
    if problem is None or (not (what_if or change) and starts_afresh(parsed, problem, setting.locale)):
        return _create(parsed, setting)
    parsed = sorted_out(parsed, problem, setting.locale)
    edits, checked = Message(parsed, problem, setting).checked_edits()
    _refuse_idle_currency(problem, checked)
    return Revise(edits=edits, what_if=bool(what_if))


def read_rule(
    text: str, problem: Problem | None = None, *, locale: str = "en_US", currency: str = "USD"
) -> ReadRule:
    """One rule as a person types it, such as `reserve at least 10%`. Raises ProblemError.

    With no problem, the rule is for any plan, and every name in it is taken for a line.
    """
    return _rule(_statements(text), problem, Setting(locale, currency), certain=True)


def _statements(text: str) -> list[Source]:
    if sources := statements(text):
        return sources
    raise Source("", "").doubt_with_examples(_("There is nothing to read."))


def _after(sources: list[Source], at: int) -> list[Source]:
    """The statements without their opening words."""
    rest = [each for each in (sources[0].cut(at), *sources[1:]) if each.text]
    if not rest:
        raise sources[0].doubt_with_examples(_("This ends too soon."), at)
    return rest


def _kept_aside(sources: list[Source]) -> list[Source]:
    """`keep 10% in reserve` is `reserve at least 10%`."""
    if match := _KEEP.fullmatch(sources[0].text):
        rule = f"{match['name']} at least {match['amount']}"
        return [Source(rule, rule)]
    return sources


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


def _create(parsed: list[Statement], setting: Setting) -> Create:
    parsed = sorted_out(parsed, Problem(), setting.locale)
    if not any(each.verb == "budget" for each in parsed):
        parsed = [*map(no_income, [each for each in parsed if each.verb == "opening"][:1]), *parsed]
    if not any(each.verb == "budget" for each in parsed):
        raise NoTotal(parsed[0].source.doubt_with_examples(_("A budget starts with its total.")).mistakes)
    for each in parsed:
        if each.verb in EDITS_ONLY:
            raise each.source.doubt(_("This changes a plan, and there is none yet. Leave it out."))
    checked = Message(parsed, Problem(), setting).checked_edits()[1]
    return Create(problem=checked.problem.model_copy(update={"numbering": []}))


def _rule(sources: list[Source], problem: Problem | None, setting: Setting, *, certain: bool) -> ReadRule:
    sources = [Source(each.quote, each.text) for each in sources]
    statement, *more = parse_all(sources, problem)
    if statement.timing and statement.verb == "must":
        raise sources[0].doubt(_("This rule is for every period, so leave out the words about when."))
    if more or statement.verb != "must":
        advice = _("Write one rule, such as: reserve at least 10%")
        if statement.verb == "want" and not certain:
            advice = _("A standing rule is always hard, so leave out “want”.") + " " + advice
        raise sources[0].doubt(advice)
    base = problem or Problem(budgets=[Budget(dimension=setting.currency, limit="1")])
    message = Message([statement], base, setting, certain=certain, lenient=not problem)
    expression = message.checked_rule(statement)
    return ReadRule(expression, list(message.names.new_lines), list(message.figures.notes))
