"""Which of a problem's figures nobody gave."""

from collections.abc import Iterable
from fractions import Fraction

from core.agent.grounding import COMMON, unfounded
from core.language.parser import parse
from core.language.tree import Number, walk
from core.problem import Problem, Result
from core.problem.units import exact_text


def written_in(problem: Problem) -> set[Fraction]:
    """The numbers in a problem's expressions."""
    texts: list[str | None] = [budget.limit for budget in problem.budgets]
    texts += [problem.round_to, *(budget.opening for budget in problem.budgets)]
    texts += [each.expression for each in problem.definitions]
    texts += [each.expression for each in problem.constraints]
    texts += [each.weight for each in problem.weights]
    texts += [problem.objective.expression] if problem.objective else []
    for line in problem.variables:
        texts += [line.lower_bound, line.upper_bound, line.step, line.weight]
        texts += [cost.amount for cost in line.costs]
        texts += [line.account.opening, line.account.rate, line.account.minimum] if line.account else []
    return _numbers(texts)


def counted_in(problem: Problem) -> set[Fraction]:
    """What words may say of a calendar, such as “18 months”."""
    return {Fraction(problem.calendar.periods)} if problem.calendar else set()


def solved_in(result: Result) -> set[Fraction]:
    """The solver's figures that the model is shown, and so may copy into a later change."""
    fixes = [*result.fixes, *(fix for wish in result.dropped for fix in wish.fixes)]
    texts: list[str | None] = [*result.values.values(), *(wish.short_by for wish in result.dropped)]
    texts += [figure for budget in result.budgets for figure in (budget.limit, budget.used, budget.left)]
    texts += [result.runs_out.lowest] if result.runs_out else []
    return _numbers([*texts, *(change.expression for fix in fixes for change in fix.changes)])


def _numbers(texts: Iterable[str | None]) -> set[Fraction]:
    return {node.value for text in texts if text for node in walk(parse(text)) if isinstance(node, Number)}


def invented(problem: Problem | None, words: Iterable[str], known: set[Fraction]) -> list[str]:
    """The figures that the model made up or worked out, in a problem or in its own words."""
    found = [exact_text(value) for value in sorted(written_in(problem) - known - COMMON)] if problem else []
    sayable = known | counted_in(problem) if problem else known
    found += [figure for text in words for figure in unfounded(text, sayable)]
    return list(dict.fromkeys(found))
