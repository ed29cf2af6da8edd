"""What a change leaves behind: lines and incomes that it made pointless, and wishes that it tied."""

from collections.abc import Iterator, Sequence

from core.i18n import _, first_few
from core.language.edit import names_in
from core.language.parser import parse
from core.language.quick.not_spending import total_terms
from core.language.tree import Call, Comparison, Name, fold
from core.problem import Problem
from core.problem.edits import Edit, Rank, RemoveName, SetLine, SetPolicy
from core.problem.model import Leftover

_MOST_NAMED = 5


def swept(before: Problem, after: Problem, edits: Sequence[Edit]) -> list[Edit]:
    """A line goes with the last rule that asked for money for it, or it would take the free money.

    So does an income that the total no longer counts, and a schedule that nothing does.
    A line that only loses its cap stays.
    """
    now = {rule.expression for rule in after.constraints}
    funded = {
        name for rule in before.constraints if rule.expression not in now for name in _funds(rule.expression)
    }
    funded |= {fold(line.name) for line in before.variables if line.lower_bound}
    counted = {fold(term.text) for term in total_terms(before) if isinstance(term, Name)}
    counted |= {fold(each.name) for each in before.schedules} & _in_use(before) if before.schedules else set()
    if not funded and not counted:
        return []
    wanted = _in_use(after) | {fold(edit.line.name) for edit in edits if isinstance(edit, SetLine)}
    lines = [
        line.name
        for line in after.variables
        if fold(line.name) in funded - wanted
        and line.kind == "amount"
        and not (line.lower_bound or line.costs or line.account or fold(line.group or "") in wanted)
    ]
    incomes = [each.name for each in after.definitions if fold(each.name) in counted - wanted]
    kept = [each for each in after.definitions if each.name not in incomes]
    still = _in_use(after.model_copy(update={"definitions": kept})) if after.schedules else set()
    incomes += [each.name for each in after.schedules if fold(each.name) in counted - still]
    if lines and len(lines) == len(after.variables):
        return [SetPolicy(leftover=Leftover(policy="keep"))]  # A problem needs a line.
    return [RemoveName(name=name) for name in (*lines, *incomes)]


def _funds(expression: str) -> Iterator[str]:
    match parse(expression):
        case Comparison(operands=[Name(text=name), _], operators=["==" | ">=" | ">"]):
            yield fold(name)
        case Comparison(operands=[Call("sofar" | "overall", [Name(text=name)]), _], operators=["==" | ">="]):
            yield fold(name)
        case Comparison(operands=[_, Name(text=name), _]):
            yield fold(name)


def _in_use(problem: Problem) -> set[str]:
    expressions = [each.expression for each in problem.constraints]
    expressions += [each.expression for each in problem.definitions]
    expressions += [each.limit for each in problem.budgets] + [each.figure for each in problem.bounds()]
    expressions += [cost.amount for line in problem.variables for cost in line.costs]
    expressions += [problem.objective.expression] if problem.objective else []
    return {name for each in expressions for name in names_in(each)} | set(map(fold, problem.leftover.lines))


def ties(after: Problem, edits: Sequence[Edit]) -> list[str]:
    """A wish that is given another's priority does not pass it, which would otherwise look like no change."""
    numbers = after.rule_numbers()
    wishes = {rule.id: rule.priority for rule in after.constraints if rule.constraint_type == "soft"}
    ranked = [edit.id for edit in edits if isinstance(edit, Rank) and edit.id in wishes]
    tied = [each for each, priority in wishes.items() if ranked and priority == wishes[ranked[0]]]
    if len(tied) < 2 or after.shortfall == "spread":
        return []
    note = _(
        "Rules {rules} now share priority {priority}, so none of them comes first. To put rule {number} "
        "ahead of every wish, say: {command}",
        rules=first_few([str(numbers[each]) for each in tied], _MOST_NAMED),
        priority=wishes[ranked[0]],
        number=numbers[ranked[0]],
        command=f"make {numbers[ranked[0]]} first",
    )
    return [note]
