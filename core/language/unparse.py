"""A tree back to expression text that parses to the same meaning."""

from typing import assert_never

from core.language.parser import written_name
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Product, Sum
from core.problem.units import exact_text

_TIGHTNESS = {Implies: 0, Or: 1, And: 2, Not: 3, Comparison: 4, Sum: 5, Product: 6}


def needs_brackets(child: Node, parent: Node) -> bool:
    return _TIGHTNESS.get(type(child), 7) <= _TIGHTNESS.get(type(parent), -1)


def unparse(node: Node) -> str:
    def inner(child: Node) -> str:
        return f"({unparse(child)})" if needs_brackets(child, node) else unparse(child)

    match node:
        case Number():
            return exact_text(node.value * 100) + "%" if node.percent else exact_text(node.value)
        case Name():
            return written_name(node.text)
        case Sum():
            text = " ".join(f"{'+' if sign > 0 else '-'} {inner(term)}" for sign, term in node.terms)
            return text[2:] if text[0] == "+" else "-" + text[2:]
        case Product():
            return " ".join(f"{operator} {inner(factor)}" for operator, factor in node.factors)[2:]
        case Call():
            return f"{node.function}({', '.join(map(unparse, node.arguments))})"
        case Comparison():
            rest = zip(node.operators, node.operands[1:], strict=True)
            return inner(node.operands[0]) + "".join(f" {operator} {inner(side)}" for operator, side in rest)
        case And():
            return " and ".join(map(inner, node.parts))
        case Or():
            return " or ".join(map(inner, node.parts))
        case Not():
            return f"not {inner(node.part)}"
        case Implies():
            return f"if {inner(node.condition)} then {inner(node.consequence)}"
    assert_never(node)
