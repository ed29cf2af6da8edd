"""Which of a plan's rules a new statement takes the place of.

A must replaces a must and a wish a wish, about the same thing and in the same direction. A channel's
standing rule is never replaced.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from core.language.edit import names_in
from core.language.parser import parse, written_bound, written_name
from core.language.tree import Comparison, Node, Number, Sum, fold
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.edits import Edit, Rewrite, SetRule
from core.problem.model import Constraint
from core.problem.rule_id import RuleId

Direction = Literal["exact", "floor", "cap", "range", "other"]
_DIRECTIONS: dict[str, Direction] = {"==": "exact", ">=": "floor", ">": "floor", "<=": "cap", "<": "cap"}
_MIRRORED: dict[Direction, Direction] = {"floor": "cap", "cap": "floor"}
# For each kind of statement, what it replaces: the first of these sets that has any rule in it.
REPLACES: dict[Direction, tuple[tuple[Direction, ...], ...]] = {
    "exact": (("exact",), ("floor", "cap", "range")),
    "floor": (("floor",), ("range",), ("exact",)),
    "cap": (("cap",), ("range",), ("exact",)),
    "range": (("range",), ("floor", "cap"), ("exact",)),
    "other": (("other",),),
}


class Ambiguous(Exception):
    """Its argument is the ids of the rules that a statement could equally replace."""


@dataclass(frozen=True, slots=True)
class Shape:
    subject: str
    direction: Direction
    others: frozenset[str]
    """The lines that the subject is measured against."""
    tree: Node
    rule: Constraint


class Replacer:
    def __init__(self, problem: Problem) -> None:
        self._figures = {fold(each.name) for each in problem.definitions if not names_in(each.expression)}
        self._shapes: dict[tuple[str, str], list[Shape]] = defaultdict(list)
        rules = [rule for rule in problem.constraints if rule.origin != "channel"]
        bounds = (each for each in problem.bounds() if each.line.origin != "channel")
        rules += [Constraint(id=each.id, expression=written_bound(each)) for each in bounds]
        for rule in rules:
            shape = self._shape(rule)
            self._shapes[shape.subject, rule.constraint_type].append(shape)

    def edits(self, rule: Constraint, *, ranked: bool) -> list[Edit]:
        """The edits that put `rule` in. `ranked`: it was given a priority. Raises Ambiguous."""
        if not self._shapes:
            return [SetRule(rule=rule)]
        new = self._shape(rule)
        peers = self._shapes.get((new.subject, rule.constraint_type), [])
        olds = _replaced(new, peers, ranked=ranked)
        for each in olds:
            peers.remove(each)
        if not olds:
            return [SetRule(rule=rule)]
        old = olds[0]
        removals: list[Edit] = [Rewrite(id=each.rule.id, expression=None) for each in olds]
        if RuleId.parse(old.rule.id).side:
            if old.direction == new.direction and (figure := _bound(new)):
                return [Rewrite(id=old.rule.id, expression=figure, quote=rule.quote)]
            return [*removals, SetRule(rule=rule)]
        update: dict[str, object] = {"id": old.rule.id}
        if not ranked:
            update["priority"] = old.rule.priority
        if old.direction == "range" and new.direction in ("floor", "cap"):
            update["expression"] = with_one_end(old.tree, new)
            peers.append(self._shape(rule.model_copy(update=update)))
        return [SetRule(rule=rule.model_copy(update=update)), *removals[1:]]

    def about(self, name: str) -> list[str]:
        """The ids of the constraints whose subject is that line."""
        shapes = (self._shapes.get((fold(written_name(name)), kind), []) for kind in ("hard", "soft"))
        return [shape.rule.id for each in shapes for shape in each if shape.others]

    def _shape(self, rule: Constraint) -> Shape:
        tree = parse(rule.expression)
        direction: Direction = "other"
        side = tree
        if isinstance(tree, Comparison):
            if len(tree.operators) == 1 and tree.operators[0] in _DIRECTIONS:
                side, direction = tree.operands[0], _DIRECTIONS[tree.operators[0]]
                if not self._lines(unparse(side)) and self._lines(unparse(tree.operands[1])):
                    side, direction = tree.operands[1], _MIRRORED.get(direction, direction)
            elif tree.operators == ["<=", "<="]:
                side, direction = tree.operands[1], "range"
        text = unparse(side)
        others = self._lines(rule.expression) - self._lines(text)
        if isinstance(side, Sum):
            text = " ".join(sorted(f"{sign}*{fold(unparse(term))}" for sign, term in side.terms))
        return Shape(fold(text), direction, others, tree, rule)

    def _lines(self, expression: str) -> frozenset[str]:
        return frozenset(names_in(expression) - self._figures)


def _replaced(new: Shape, peers: list[Shape], *, ranked: bool) -> list[Shape]:
    for directions in REPLACES[new.direction]:
        olds = [
            old
            for old in peers
            if old.direction in directions
            and (old.others == new.others or old.direction == new.direction == "exact")
        ]
        if len({old.direction for old in olds}) == len(olds):
            if olds:
                return olds
            continue
        if ranked and new.rule.constraint_type == "soft":
            return [old for old in olds if old.rule.priority == new.rule.priority][:1]
        if same := [old for old in olds if old.rule.expression == new.rule.expression]:
            return same[:1]
        raise Ambiguous([old.rule.id for old in olds])
    return []


def _limit(shape: Shape) -> tuple[Node, str]:
    """A floor's or cap's figure, and the `<=` or `<` that joins it to a range."""
    assert isinstance(shape.tree, Comparison)
    (operator,) = shape.tree.operators
    as_written = _DIRECTIONS[operator] == shape.direction
    return shape.tree.operands[as_written], "<=" if "=" in operator else "<"


def _bound(shape: Shape) -> str | None:
    figure, operator = _limit(shape)
    text = unparse(figure)
    return text if operator == "<=" and "used" not in text and "left" not in text else None


def with_one_end(span: Node, new: Shape) -> str:
    """An end that passes the other replaces the whole range, as it would an exact figure."""
    assert isinstance(span, Comparison)
    (low, middle, high), operators = span.operands, list(span.operators)
    if new.direction == "floor":
        low, operators[0] = _limit(new)
    else:
        high, operators[1] = _limit(new)
    if isinstance(low, Number) and isinstance(high, Number) and low.value > high.value:
        return new.rule.expression
    return unparse(Comparison([low, middle, high], operators))
