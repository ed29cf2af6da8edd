"""The shape of a parsed expression. Sums and products are flat, so a long one is not a deep one."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import assert_never


@dataclass(slots=True)
class Number:
    value: Fraction
    percent: bool = False
    """Written as `20%`; the value is then 1/5."""
    position: int = 0


@dataclass(slots=True)
class Name:
    text: str
    position: int = 0


@dataclass(slots=True)
class Sum:
    terms: list[tuple[int, "Node"]]
    """Each with its sign, 1 or -1. A negation is a sum of one term."""


@dataclass(slots=True)
class Product:
    factors: list[tuple[str, "Node"]]
    """Each with `*` or `/`; the first has `*`."""


@dataclass(slots=True)
class Call:
    function: str
    """In lower case."""
    arguments: list["Node"]
    position: int = 0


@dataclass(slots=True)
class Comparison:
    operands: list["Node"]
    operators: list[str]
    """Among `<= >= == != < >`; one fewer than the operands."""


@dataclass(slots=True)
class And:
    parts: list["Node"]


@dataclass(slots=True)
class Or:
    parts: list["Node"]


@dataclass(slots=True)
class Not:
    part: "Node"


@dataclass(slots=True)
class Implies:
    condition: "Node"
    consequence: "Node"


Node = Number | Name | Sum | Product | Call | Comparison | And | Or | Not | Implies


def fold(name: str) -> str:
    """The form in which names are compared: letter case and Unicode spelling do not matter."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFKC", name).casefold()


def children(node: Node) -> list[Node]:
    match node:
        case Number() | Name():
            return []
        case Sum():
            return [term for _, term in node.terms]
        case Product():
            return [factor for _, factor in node.factors]
        case Call():
            return node.arguments
        case Comparison():
            return node.operands
        case And() | Or():
            return node.parts
        case Not():
            return [node.part]
        case Implies():
            return [node.condition, node.consequence]
    assert_never(node)


def walk(node: Node) -> Iterator[Node]:
    """The node and everything under it, in reading order."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(reversed(children(node)))


def positions(node: Node) -> list[int]:
    """Where each of its figures, names and calls was written."""
    return [each.position for each in walk(node) if isinstance(each, Number | Name | Call)]
