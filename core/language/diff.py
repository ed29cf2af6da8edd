"""What differs between two problems, as facts. Who said a thing, and in what words, is not a difference."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, get_args

from core.language.parser import parse
from core.language.tree import fold
from core.language.unparse import unparse
from core.problem import Problem, ProblemError
from core.problem.model import Budget, Constraint, Definition, Policy, Schedule, Stated, Variable

T = TypeVar("T")
Timing = Literal["calendar", "round_to"]


@dataclass(frozen=True)
class _Change(Generic[T]):
    before: T | None
    after: T | None

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.before is None else "removed" if self.after is None else "changed"


@dataclass(frozen=True)
class BudgetChange(_Change[Budget]):
    id: str
    number: int


@dataclass(frozen=True)
class DefinitionChange(_Change[Definition]):
    name: str


@dataclass(frozen=True)
class ScheduleChange(_Change[Schedule]):
    name: str


@dataclass(frozen=True)
class LineChange(_Change[Variable]):
    """A line came or went, or differs in anything but its bounds."""

    name: str


@dataclass(frozen=True)
class BoundChange(_Change[str]):
    """A line's floor or cap, with its figure before and after."""

    id: str
    number: int


@dataclass(frozen=True)
class RuleChange(_Change[Constraint]):
    """A constraint came or went, or differs in anything but its description."""

    id: str
    number: int


@dataclass(frozen=True)
class PolicyChange(_Change[object]):
    """One of the problem's own fields, with its value before and after."""

    field: Policy | Timing


Difference = (
    BudgetChange | DefinitionChange | ScheduleChange | LineChange | BoundChange | RuleChange | PolicyChange
)


def differences(before: Problem, after: Problem) -> list[Difference]:
    """Budgets, definitions, schedules, lines, bounds, rules, then policies; in each, removals come last."""
    numbers = before.rule_numbers() | after.rule_numbers()
    both = (before, after)
    found: list[Difference] = []
    budgets = [{each.id: each for each in problem.budgets} for problem in both]
    for key, old, new in _pairs(budgets, _budget_meaning):
        found.append(BudgetChange(old, new, key, numbers[key]))
    definitions = [{fold(each.name): each for each in problem.definitions} for problem in both]
    named = definitions[0] | definitions[1]
    for key, was, now in _pairs(definitions, lambda definition: _plain(definition.expression)):
        found.append(DefinitionChange(was, now, named[key].name))
    schedules = [{fold(each.name): each for each in problem.schedules} for problem in both]
    dated = schedules[0] | schedules[1]
    found += [ScheduleChange(a, b, dated[key].name) for key, a, b in _pairs(schedules, _schedule_meaning)]
    lines = [_lines(problem) for problem in both]
    names = lines[0] | lines[1]
    found += [LineChange(a, b, names[key].name) for key, a, b in _pairs(lines, _line_meaning)]
    bounds = [{each.id: each.figure for each in problem.bounds()} for problem in both]
    found += [BoundChange(a, b, key, numbers[key]) for key, a, b in _pairs(bounds, _plain)]
    rules = [{each.id: each for each in problem.constraints} for problem in both]
    found += [RuleChange(a, b, key, numbers[key]) for key, a, b in _pairs(rules, _rule_meaning)]
    fields = dict.fromkeys([*get_args(Timing), *get_args(Policy)])
    policies = [(getattr(before, field), getattr(after, field), field) for field in fields]
    return found + [PolicyChange(a, b, field) for a, b, field in policies if a != b]


def _pairs(
    sides: list[dict[str, T]], meaning: Callable[[T], object]
) -> Iterator[tuple[str, T | None, T | None]]:
    before, after = sides
    for key in after | before:
        old, new = before.get(key), after.get(key)
        if old is None or new is None or (old != new and meaning(old) != meaning(new)):
            yield key, old, new


def _plain(expression: str) -> str:
    try:
        return fold(unparse(parse(expression)))
    except ProblemError:
        return expression


def _budget_meaning(budget: Budget) -> object:
    return _plain(budget.limit), _plain(budget.opening or "0"), budget.carry


def _schedule_meaning(schedule: Schedule) -> object:
    return schedule.first, schedule.every, schedule.last


def _lines(problem: Problem) -> dict[str, Variable]:
    """By key, so that a renamed line is still the line that it was."""
    return dict(zip(problem.every_line_key(), problem.variables, strict=True))


def _line_meaning(line: Variable) -> Mapping[str, object]:
    fields = line.model_dump(exclude={"lower_bound", "upper_bound", *Stated.model_fields})
    return fields | {"name": fold(line.name)}


def _rule_meaning(rule: Constraint) -> Mapping[str, object]:
    idle = ["priority"] if rule.constraint_type == "hard" else []
    fields = rule.model_dump(exclude={"description", *idle, *Stated.model_fields})
    return fields | {"expression": _plain(rule.expression)}
