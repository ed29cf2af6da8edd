"""A line under another name, with every rule as it was written and numbered."""

import re
from itertools import count
from typing import TypeVar

from core.language.checked import MEASURES
from core.language.parser import WORD, written_name
from core.language.tree import fold
from core.problem.model import Actual, Constraint, Definition, Objective, Problem, plain_name
from core.problem.rule_id import OPERATORS, RuleId

T = TypeVar("T", Constraint, Definition, Objective)
_NUMBER = r"[0-9.]+(?:[eE][-+]?[0-9]+)?"
_NAME = rf'"(?:[^"]|"")+"|{WORD}'
_TOKENS = re.compile(rf"{_NUMBER}|(?i:{'|'.join(MEASURES)})\s*\(\s*(?:{_NAME})|({_NAME})(\s*\()?")
"""A figure, a dimension and a function are matched only to be passed over."""


def renamed(problem: Problem, old: str, new: str) -> Problem:
    """`old` is a line's name as the problem spells it, and `new` is free."""

    def name(each: str) -> str:
        return new if fold(each) == fold(old) else each

    def reworded(part: T) -> T:
        return part.model_copy(update={"expression": _with_name(part.expression, old, new)})

    def followed(actual: Actual) -> Actual:
        parts = {"spent": actual.spent, "carried": actual.carried}
        return actual.model_copy(
            update={
                part: {name(line): figure for line, figure in each.items()} for part, each in parts.items()
            }
        )

    # A removed line of the new name may have left its bounds' ids behind, so the two lines swap ids.
    pairs = [(str(RuleId(side, old)), str(RuleId(side, new))) for side in OPERATORS]
    ids = dict(pairs) | {now: was for was, now in pairs}
    lines = [
        line.model_copy(update={"name": new, "label": None}) if line.name == old else line
        for line in problem.variables
    ]
    update = {
        "variables": lines,
        "definitions": [reworded(each) for each in problem.definitions],
        "constraints": [reworded(each) for each in problem.constraints],
        "objective": problem.objective and reworded(problem.objective),
        "leftover": problem.leftover.model_copy(update={"lines": list(map(name, problem.leftover.lines))}),
        "actuals": list(map(followed, problem.actuals)),
        "numbering": [ids.get(each, each) for each in problem.rule_numbers()],
        "line_keys": _keys(problem, old, new),
    }
    return problem.model_copy(update=update)


def _keys(problem: Problem, old: str, new: str) -> dict[str, str]:
    """The old name gets a fresh key, so that a later line of that name does not share this one's entries."""
    was, taken = plain_name(old), set(problem.line_keys.values())
    fresh = next(key for n in count(2) if (key := f"{was}_{n}") not in taken)
    return problem.line_keys | {was: fresh} | {plain_name(new): problem.line_key(old)}


def _with_name(expression: str, old: str, new: str) -> str:
    def swapped(token: re.Match[str]) -> str:
        name = token[1] or ""
        name = name[1:-1].replace('""', '"') if name.startswith('"') else name
        return written_name(new) if fold(name) == fold(old) and not token[2] else token[0]

    return _TOKENS.sub(swapped, expression)
