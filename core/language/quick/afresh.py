"""Whether a total with its lines, said beside a plan, is another budget or a change to this one."""

from core.i18n import _
from core.language.checked import MEASURES
from core.language.parser import parse
from core.language.quick.grammar import Statement
from core.language.quick.names import key, spellings, written_in
from core.language.quick.not_spending import amount_of, states_total
from core.language.quick.source import Choice, Unclear
from core.language.tree import Number
from core.problem import Problem
from core.problem.errors import Mistake

EDITS_ONLY = ("drop", "remove", "make", "replace")


def starts_afresh(parsed: list[Statement], problem: Problem, locale: str) -> bool:
    """It does when the plan has none of its lines, and its total is of another size. Raises Unclear."""
    totals = list(filter(states_total, parsed))
    if not totals or all(each.verb == "add" or each in totals for each in parsed):
        return False
    known = spellings(problem)
    lines = (each for each in parsed if each not in totals)
    names = {key(name.text) for each in lines for name in written_in(each)}.difference(MEASURES)
    restated = {known[name] for name in names if name in known}
    if len(names) < 2 or any(each.verb in EDITS_ONLY for each in parsed):
        return False
    if not restated and not _is_near(totals[0], problem, locale):
        return True
    own = {line.name for line in problem.variables if line.origin != "channel"}
    only_changes = len(restated) == len(names) and (len(names) < 3 or 2 * len(restated) < len(own))
    if only_changes or own <= restated:
        return False
    question = _("Is this a new budget, or a change to the plan that is here?")
    advice = _("{question} Start it with {new} or {change}", question=question, new="new:", change="change:")
    choices = [
        Choice(label=_("New budget"), words="new:"),
        Choice(label=_("Change this plan"), words="change:"),
    ]
    raise Unclear([Mistake(advice, brief=question)], choices)


def _is_near(total: Statement, problem: Problem, locale: str) -> bool:
    """Within a factor of two, it may be the same budget with room made for more."""
    old = parse(problem.budgets[0].limit) if problem.budgets else None
    new = amount_of(total, locale)
    return not (new and isinstance(old, Number)) or old.value <= 2 * new <= 4 * old.value
