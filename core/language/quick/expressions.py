"""A statement's tree as an expression, with what quick syntax leaves unsaid put in."""

import re

from core.i18n import _
from core.language.checked import MEASURES
from core.language.quick.figure_values import FigureValues
from core.language.quick.grammar import Figure, Statement, Written
from core.language.quick.names import Names, subject
from core.language.quick.source import Mistaken
from core.language.tree import (
    And,
    Call,
    Comparison,
    Implies,
    Name,
    Node,
    Not,
    Or,
    Product,
    Sum,
    fold,
    positions,
    walk,
)
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.units import is_currency

_PERCENT = re.compile(r"[\d. ]+%")


class Expressions:
    def __init__(
        self, problem: Problem, statements: list[Statement], figures: FigureValues, names: Names
    ) -> None:
        self.figures, self.names = figures, names
        self.lines = {line.name: line for line in problem.variables}
        self.definitions = {each.name for each in problem.definitions}
        self.trees: dict[str, tuple[Statement, Node]] = {}
        """Where each expression came from."""
        shares = {each.name: bool(_PERCENT.fullmatch(each.expression)) for each in problem.definitions}
        lets = [each for each in statements if each.verb == "let"]
        self._money = {
            e.names[0].text for e in lets if isinstance(e.tree, Figure) and is_currency(e.tree.dimension)
        }
        self._shares = shares | {e.names[0].text: isinstance(e.tree, Figure) and e.tree.percent for e in lets}

    def text(self, statement: Statement, tree: Node | None = None) -> str:
        """Of the statement's tree, or of a part of it. Raises Mistaken."""
        tree = tree or statement.tree
        assert tree is not None
        tree = self._spelled_out(tree)
        text = unparse(tree)
        self.trees.setdefault(text, (statement, tree))
        return text

    def _spelled_out(self, node: Node) -> Node:
        match node:
            case Figure() if node.foreign:
                return Product([("*", node), ("*", Name(node.foreign, node.position))])
            case Written() if not self.names.find(node) and (dimension := self.figures.dimension(node.text)):
                return Call("used", [Name(dimension, node.position)], node.position)
            case Comparison():
                return self._comparison(node)
            case Sum():
                terms = [(sign, self._spelled_out(term)) for sign, term in node.terms]
                return terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(terms)
            case Product():
                self._refuse_money_squared(node)
                return Product([(how, self._spelled_out(factor)) for how, factor in node.factors])
            case Call() if node.function not in MEASURES:
                return Call(node.function, list(map(self._spelled_out, node.arguments)), node.position)
            case And() | Or():
                return type(node)(list(map(self._spelled_out, node.parts)))
            case Not():
                return Not(self._spelled_out(node.part))
            case Implies():
                return Implies(self._spelled_out(node.condition), self._spelled_out(node.consequence))
        return node

    def _refuse_money_squared(self, product: Product) -> None:
        money = [(how, factor) for how, factor in product.factors if self._is_money(factor)]
        times = [factor for how, factor in money if how == "*"]
        unknowns = sum(isinstance(each, Written) and each.text not in self._money for each in times)
        if 2 * len(times) - len(money) > 1 and unknowns < 2:
            message = _(
                "This multiplies money by money. If one of the two is a count, give it with no currency, "
                "as in: let guests = 40"
            )
            raise Mistaken(message, positions(times[-1])[0])

    def _is_money(self, node: Node) -> bool:
        if isinstance(node, Figure):
            return is_currency(node.dimension)
        if not isinstance(node, Written):
            return False
        line = self.lines.get(node.text)
        return node.text in self._money or bool(
            line and line.kind == "amount" and is_currency(self.unit(node))
        )

    def _comparison(self, node: Comparison) -> Node:
        about = subject(node)
        figures = [side for side in node.operands if isinstance(side, Figure)]
        unit = self.unit(about)
        line = self.lines.get(about.text) if isinstance(about, Written) else None
        counted = line is not None and line.kind != "amount"
        priced = counted and any(each.percent or each.dimension == self.figures.first for each in figures)
        if isinstance(about, Written) and (about.text in self.lines or not self.names.find(about)):
            self.same_dimension(figures, unit)
        sides: list[Node] = []
        for side in node.operands:
            if priced and isinstance(side, Written) and side is about:
                sides.append(Call("cost", [side], side.position))
            else:
                sides.append(self._spelled_out(side))
        if not (isinstance(about, Written) and about.text in self.definitions):
            sides = [self.of_total(side, unit) for side in sides]
        return Comparison(sides, node.operators)

    def unit(self, node: Node | None) -> str:
        for each in walk(node) if node else ():
            if isinstance(each, Name):
                line = self.lines.get(each.text)
                return (line.unit if line else self.figures.dimension(each.text)) or self.figures.first
        return self.figures.first

    def same_dimension(self, figures: list[Figure], unit: str) -> None:
        for figure in figures:
            if unit and figure.dimension and fold(figure.dimension) != fold(unit):
                message = _("This mixes {unit} with {other}. Keep to one.", unit=unit, other=figure.dimension)
                raise Mistaken(message, figure.position)

    def _is_share(self, node: Figure | Written) -> bool:
        return node.percent if isinstance(node, Figure) else self._shares.get(node.text, False)

    def of_total(self, node: Node, unit: str) -> Node:
        """A percentage that is of nothing else is of the total."""
        match node:
            case Figure(position=at) | Written(position=at) if self._is_share(node):
                whole = (
                    Name("total", at) if unit == self.figures.first else Call("total", [Name(unit, at)], at)
                )
                return Product([("*", node), ("*", whole)])
            case Call(function="min" | "max"):
                return Call(
                    node.function, [self.of_total(each, unit) for each in node.arguments], node.position
                )
            case Sum():
                for _sign, term in node.terms:
                    if isinstance(term, Figure) and term.percent:
                        message = _("Say what this is {share} of, as in: {share} of total", share=term.text)
                        raise Mistaken(message, term.position)
        return node
