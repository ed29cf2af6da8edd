"""An expression's exact value in a plan, by walking its tree."""

import math
import operator
from collections.abc import Iterable, Mapping
from fractions import Fraction

from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Product, Sum

COMPARE = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}


def apply(function: str, arguments: list[Fraction]) -> Fraction:
    """The value of `sum`, `min`, `max`, `abs`, `ceil` or `floor`."""
    match function:
        case "sum":
            return sum(arguments, Fraction(0))
        case "min":
            return min(arguments)
        case "max":
            return max(arguments)
        case "abs":
            return abs(arguments[0])
        case "ceil":
            return Fraction(math.ceil(arguments[0]))
    return Fraction(math.floor(arguments[0]))


class Evaluator:
    """Evaluates checked expressions on one plan. `values` may be empty for those with no unknowns."""

    def __init__(self, checked: Checked, values: Mapping[str, Fraction]) -> None:
        self.checked = checked
        self.values = values
        self._known: dict[Meaning, Fraction] = {}
        self._landings = checked.landings

    def value(self, node: Node) -> Fraction:
        match node:
            case Number():
                return node.value
            case Name():
                return self.of(self.checked.meaning(node))
            case Sum():
                total = Fraction(0)
                for sign, term in node.terms:
                    total = total + self.value(term) if sign > 0 else total - self.value(term)
                return total
            case Product():
                total = self.value(node.factors[0][1])
                for how, factor in node.factors[1:]:
                    total = total * self.value(factor) if how == "*" else total / self.value(factor)
                return total
            case Call() if node.function in MEASURES:
                return self.of(self.checked.measure(node))
            case Call(function="cost"):
                return self.drawn(self.checked.priced(node), self.checked.dimension)
            case Call(function="round"):
                return self.value(self.checked.rounding(node))
            case Call():
                return apply(node.function, [self.value(argument) for argument in node.arguments])
        return Fraction(self.holds(node))

    def holds(self, node: Node) -> bool:
        match node:
            case Comparison():
                sides = [self.value(side) for side in node.operands]
                return all(COMPARE[how](sides[at], sides[at + 1]) for at, how in enumerate(node.operators))
            case And():
                return all(map(self.holds, node.parts))
            case Or():
                return any(map(self.holds, node.parts))
            case Not():
                return not self.holds(node.part)
            case Implies():
                return not self.holds(node.condition) or self.holds(node.consequence)
        return self.value(node) != 0

    def of(self, meaning: Meaning) -> Fraction:
        if isinstance(meaning, Line):
            return self.values[meaning.name]
        if meaning not in self._known:
            if isinstance(meaning, Group):
                value = self.drawn(meaning.lines, meaning.unit)
            elif isinstance(meaning, Defined):
                value = self._defined(meaning) if meaning.value is None else meaning.value
            elif meaning.what == "total":
                value = self.checked.limits[meaning.dimension]
            else:
                value = self.drawn(self.checked.lines.values(), meaning.dimension)
                if meaning.what == "left":
                    value = self.checked.limits[meaning.dimension] - value
            self._known[meaning] = value
        return self._known[meaning]

    def _defined(self, defined: Defined) -> Fraction:
        landings, self._landings = self._landings, []
        for landing in landings:
            self.of(landing)
        return self.value(defined.tree)

    def drawn(self, lines: Iterable[Line], dimension: str) -> Fraction:
        total = Fraction(0)
        for line in lines:
            rate = self.checked.rate(line, dimension)
            total += self.values[line.name] if rate == 1 else rate * self.values[line.name]
        return total
