"""When a rounded plan may be beaten by one that is whole minor units from the start."""

from collections.abc import Iterable
from fractions import Fraction

from core.language.evaluate import Evaluator
from core.problem import Result
from core.solver.model.linear import Values, exact
from core.solver.model.program import Program
from core.solver.steps.rounding import goals

_FEW_AMOUNTS = 20
"""Past this many, a search over every cent of each costs more than the last cent of an objective is worth."""


def worth_another_try(program: Program, plan: Values, result: Result) -> set[str]:
    """The amounts to make whole: where rounding broke a `floor` or a `ceil`, or cost the objective."""
    if result.status != "optimal":
        return set()
    lines = amounts_in(program, _broken_roundings(program, result))
    if program.checked.objective is not None:
        amounts = {name for name, column in program.lines.items() if column not in program.space.grains}
        if 0 < len(amounts) <= _FEW_AMOUNTS:
            shown = {column: exact(Fraction(result.values[name])) for name, column in program.lines.items()}
            if any(goal.value(program, shown) < goal.target for goal in goals(program, plan)[:1]):
                return amounts
    return lines


def better(program: Program, first: Result, second: Result | None) -> Result:
    """The second only counts if it keeps the very same wishes."""
    if second is None or second.status != "optimal":
        return first
    if [each.id for each in second.kept] != [each.id for each in first.kept]:
        return first
    return second if _merit(program, second) > _merit(program, first) else first


def amounts_in(program: Program, rule_ids: Iterable[str]) -> set[str]:
    """The lines of these rules that can fall between two minor units."""
    space = program.space
    columns = {column for rule_id in rule_ids for column in space.unknowns_in(program.formulas[rule_id])}
    return {
        name for name, column in program.lines.items() if column in columns and column not in space.grains
    }


def _broken_roundings(program: Program, result: Result) -> list[str]:
    """A rule with `floor` or `ceil` says how to round, so it should hold as shown."""
    space = program.space
    return [
        rule.id
        for rule in (*result.hard, *result.kept)
        if rule.rounded
        and any(
            each in space.helpers and each in space.grains
            for each in space.unknowns_in(program.formulas[rule.id])
        )
    ]


def _merit(program: Program, result: Result) -> tuple[int, Fraction]:
    checked, value = program.checked, Fraction(0)
    if checked.objective is not None and checked.problem.objective is not None:
        plan = Evaluator(checked, {name: Fraction(text) for name, text in result.values.items()})
        value = plan.value(checked.objective) * (
            1 if checked.problem.objective.direction == "maximize" else -1
        )
    return -len(_broken_roundings(program, result)), value
