"""What the hard rules ask for, followed from rule to rule as a reader would, with no solver."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from core.language.check import check
from core.language.checked import Checked, Defined, Group, Line, Rule
from core.language.edit import apply_edits
from core.language.evaluate import Evaluator
from core.language.tree import And, Comparison, Name, Node, Number, fold, walk
from core.problem import ProblemError
from core.problem.edits import SetDefinition
from core.report.expression_wording import counts_things

_ROUNDS = 6
_MOST_RULES = 200
"""In a larger problem no headcount is searched for, since each try checks the whole problem."""


class Least(NamedTuple):
    values: dict[str, Fraction]
    lifted_by: dict[Line, list[Rule]]


def named_in(checked: Checked, tree: Node) -> set[Line | Defined]:
    """The lines and definitions that an expression rests on, through groups and other definitions."""
    found: set[Line | Defined] = set()
    pending = [tree]
    while pending:
        for node in walk(pending.pop()):
            meaning = checked.names.get(fold(node.text)) if isinstance(node, Name) else None
            if isinstance(meaning, Line | Group):
                found.update(meaning.lines if isinstance(meaning, Group) else [meaning])
            elif isinstance(meaning, Defined) and meaning not in found:
                found.add(meaning)
                pending.append(meaning.tree)
    return found


def lines_in(checked: Checked, tree: Node) -> set[Line]:
    return {each for each in named_in(checked, tree) if isinstance(each, Line)}


def least_plan(checked: Checked) -> Least:
    """From nothing, each line is lifted as far as a hard rule leaves no other way. It may break rules."""
    least = Least(dict.fromkeys(checked.lines, Fraction(0)), {})
    rules = [rule for rule in checked.rules.values() if rule.priority is None and rule.source != "budget"]
    for _round in range(0 if checked.time else _ROUNDS):
        before = dict(least.values)
        for rule in rules:
            for link in _links(rule.tree):
                if line := _lift(checked, least.values, link):
                    least.lifted_by.setdefault(line, []).append(rule)
        if least.values == before:
            break
    return least


def _links(tree: Node) -> Iterator[Comparison]:
    match tree:
        case And():
            for part in tree.parts:
                yield from _links(part)
        case Name():
            yield Comparison([tree, Number(Fraction(1))], [">="])
        case Comparison():
            for sides, how in zip(pairwise(tree.operands), tree.operators, strict=True):
                yield Comparison(list(sides), [how])


def _lift(checked: Checked, values: dict[str, Fraction], link: Comparison) -> Line | None:
    def lead() -> Fraction:
        left, right = map(Evaluator(checked, values).value, link.operands)
        return left - right

    gap = lead()
    if not gap or Evaluator(checked, values).holds(link):
        return None
    steps: list[tuple[Line, Fraction]] = []
    for line in lines_in(checked, link):
        values[line.name] += 1
        slope = lead() - gap
        values[line.name] -= 1
        if slope * gap < 0:
            steps.append((line, -gap / slope))
        if steps[1:]:
            return None
    for line, step in steps:
        value = values[line.name] + step
        values[line.name] = math.ceil(value / line.step) * line.step if line.step else value
        return line
    return None


def fewer_that_fit(checked: Checked, rules: list[str]) -> Iterator[tuple[Defined, SetDefinition]]:
    """For each headcount behind these rules, a lower one at which a plan is shown to keep every hard rule."""
    if checked.time or len(checked.rules) > _MOST_RULES:
        return
    behind = {each for rule_id in rules for each in named_in(checked, checked.rules[rule_id].tree)}
    for definition in checked.problem.definitions:
        defined = checked.names[fold(definition.name)]
        if not isinstance(defined, Defined) or defined not in behind or not counts_things(defined):
            continue
        assert defined.value is not None

        def at(count: int, name: str = definition.name) -> SetDefinition:
            return SetDefinition.model_validate({"definition": {"name": name, "expression": str(count)}})

        counts = range(int(defined.value) - 1, 0, -1)
        place = bisect_left(counts, True, key=lambda count: _fits(checked, at(count)))
        if place < len(counts):
            yield defined, at(counts[place])


def _fits(checked: Checked, edit: SetDefinition) -> bool:
    with suppress(ProblemError):
        fewer = check(apply_edits(checked.problem, [edit]))
        values = least_plan(fewer).values
        plan = Evaluator(fewer, values)
        return (
            all(values[line.name] <= 1 for line in fewer.lines.values() if line.kind == "choice")
            and all(plan.drawn(fewer.lines.values(), unit) <= limit for unit, limit in fewer.limits.items())
            and all(plan.holds(rule.tree) for rule in fewer.rules.values() if rule.priority is None)
        )
    return False
