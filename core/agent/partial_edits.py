"""Claude's edits, completed from the problem that they change."""

from core.language.tree import fold
from core.problem import Problem
from core.problem.edits import Edit, Rank, RemoveName, Rewrite, SetCalendar, SetLine, SetPolicy, SetRule
from core.problem.model import Constraint, Leftover, Record, Stated, Variable

_UNATTRIBUTED = Stated().model_dump()


def rule_id(problem: Problem | None, name: str) -> str:
    """The id of a rule that was named by its id or by the number that people see."""
    numbers = problem.rule_numbers() if problem else {}
    if name in numbers:
        return name
    digits = name.lower().removeprefix("rule").lstrip(" #")
    return next((each for each, number in numbers.items() if str(number) == digits), name)


def completed(edits: list[Edit], problem: Problem | None) -> list[Edit]:
    """An edit replaces a whole line or rule, but Claude gives only the fields that change."""
    lines = {fold(line.name): line for line in problem.variables} if problem else {}
    rules = {rule.id: rule for rule in problem.constraints} if problem else {}
    whole: list[Edit] = []
    for edit in edits:
        if isinstance(edit, SetLine):
            key = fold(edit.line.name)
            lines[key] = _line(lines[key], edit.line) if key in lines else edit.line
            edit = SetLine(line=lines[key])
        elif isinstance(edit, SetRule) and (key := rule_id(problem, edit.rule.id)) in rules:
            rules[key] = _rule(rules[key], edit.rule)
            edit = SetRule(rule=rules[key])
        elif isinstance(edit, SetRule) and _implies(edit.rule, "priority", "constraint_type"):
            edit = SetRule(rule=edit.rule.model_copy(update={"constraint_type": "soft"}))
        elif isinstance(edit, SetPolicy) and edit.leftover and _implies(edit.leftover, "lines", "policy"):
            edit = edit.model_copy(update={"leftover": Leftover(policy="rest", lines=edit.leftover.lines)})
        elif isinstance(edit, Rewrite | Rank):
            edit = edit.model_copy(update={"id": rule_id(problem, edit.id)})
            if isinstance(edit, Rank) and edit.id in rules:
                rank = edit.model_dump(include={"constraint_type", "priority"}, exclude_none=True)
                rules[edit.id] = rules[edit.id].model_copy(update=rank)
        elif isinstance(edit, SetCalendar) and edit.calendar and problem and problem.calendar:
            given = edit.calendar.model_dump(exclude_unset=True)
            edit = SetCalendar(calendar=problem.calendar.model_copy(update=given))
        elif isinstance(edit, RemoveName):
            lines.pop(fold(edit.name), None)
        whole.append(edit)
    return whole


def _implies(record: Record, given: str, missing: str) -> bool:
    """Whether a field was given that the default of a missing one would silently make pointless."""
    return bool(getattr(record, given)) and missing not in record.model_fields_set


def _given(new: Variable | Constraint, key: str) -> dict[str, object]:
    """A new quote has a new author, whom code finds later."""
    given = {name: getattr(new, name) for name in new.model_fields_set - {key}}
    return _UNATTRIBUTED | given if "quote" in given else given


def _line(old: Variable, new: Variable) -> Variable:
    given = _given(new, "name")
    if new.costs:
        given["costs"] = list({fold(cost.dimension): cost for cost in [*old.costs, *new.costs]}.values())
    if old.account and new.account:
        given["account"] = old.account.model_copy(update=new.account.model_dump(exclude_unset=True))
    repriced = any(given.get(name, was) != was for name, was in old if name in ("costs", "account"))
    return old.model_copy(update=_UNATTRIBUTED | given if repriced else given)


def _rule(old: Constraint, new: Constraint) -> Constraint:
    """The old quote and description do not vouch for a new expression."""
    given = _given(new, "id")
    if new.expression != old.expression:
        given = _UNATTRIBUTED | {"description": None} | given
    return old.model_copy(update=given)
