"""Parsed statements to edits."""

import re
from functools import cached_property
from typing import assert_never

from core.language.check import is_locale
from core.language.checked import MEASURES
from core.language.quick.figures import Figures, figures_in
from core.language.quick.grammar import Figure, Statement, Worded, Written
from core.language.quick.names import RULES, Names, conditions, is_list, leaves, subject, written_in
from core.language.quick.replacing import Ambiguous, Replacer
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
    walk,
)
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.edits import (
    Edit,
    Rank,
    RemoveName,
    Rewrite,
    SetBudget,
    SetDefinition,
    SetLine,
    SetPolicy,
    SetRule,
)
from core.problem.errors import Mistake
from core.problem.model import Budget, Constraint, Cost, Definition, Leftover, Objective, Variable

_LOWEST_PRIORITY = 1_000_000
_PERCENT = re.compile(r"[\d. ]+%")


class Mistaken(Exception):
    """A message about the statement in hand, and the position that it is about."""


def rule_id(problem: Problem, number: int) -> str:
    """Raises Mistaken."""
    ids = list(problem.rule_numbers())
    if not 1 <= number <= len(ids):
        raise Mistaken(f"There is no rule {number}. Use the number beside a rule, from 1 to {len(ids)}.", 0)
    if ids[number - 1] not in problem.rule_ids():
        raise Mistaken(f"Rule {number} is no longer in the plan.", 0)
    return ids[number - 1]


def locale_named(written: str) -> str:
    """`de_DE` for `de-de`. Raises Mistaken."""
    language, *rest = written.replace("-", "_").split("_")
    name = "_".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])
    if not is_locale(name):
        raise Mistaken(f"“{written}” is not a locale. Write one like en_US or de_DE.", 0)
    return name


class Translator:
    def __init__(self, problem: Problem, figures: Figures, names: Names) -> None:
        self.problem, self.figures, self.names = problem, figures, names
        self.mistakes: list[Mistake] = []
        self.trees: dict[str, tuple[Statement, Node]] = {}
        """Where each expression came from."""
        self._lines = {line.name: line for line in problem.variables}
        self._definitions = {each.name for each in problem.definitions}
        self._shares = {each.name for each in problem.definitions if _PERCENT.fullmatch(each.expression)}
        wishes = [rule.priority for rule in problem.constraints if rule.constraint_type == "soft"]
        self._priority = max(wishes, default=0)
        self._stated: set[str] = set()
        self._rest: list[str] = []

    @cached_property
    def _replacer(self) -> Replacer:
        return Replacer(self.problem)

    def lines(self, statements: list[Statement]) -> list[Edit]:
        """The new and repriced lines, in the order in which they were named. Raises Mistaken."""
        units = self._units(statements)
        lines = [
            Variable(name=name, unit=units.get(name), quote=statement.source.quote)
            for name, statement in self.names.new_lines.items()
        ]
        lines += [self._priced(each) for each in statements if each.verb in ("option", "count")]
        named = dict.fromkeys(name.text for each in statements for name in written_in(each))
        order = {name: index for index, name in enumerate(named)}
        lines.sort(key=lambda line: order.get(line.name, len(order)))
        self._lines |= {line.name: line for line in lines}
        return [SetLine(line=line) for line in lines]

    def edits(self, statements: list[Statement]) -> list[Edit]:
        """Raises NotQuickSyntax; other mistakes are collected."""
        for each in statements:
            if each.verb == "let":
                share = isinstance(each.tree, Figure) and each.tree.percent
                (self._shares.add if share else self._shares.discard)(each.names[0].text)
        try:
            edits = self.lines(statements)
        except Mistaken:
            raise statements[0].source.doubt("Give each cost as an amount, as in: $40k + 12 weeks") from None
        for statement in statements:
            try:
                edits += self._edits(statement)
            except Mistaken as error:
                self.mistakes.append(statement.source.mistake(*error.args))
        return edits

    def expression(self, statement: Statement, tree: Node | None = None) -> str:
        """The text of a statement's tree, with what it leaves unsaid put in. Raises Mistaken."""
        tree = tree or statement.tree
        assert tree is not None
        tree = self._spelled_out(tree)
        text = unparse(tree)
        self.trees.setdefault(text, (statement, tree))
        return text

    def _edits(self, statement: Statement) -> list[Edit]:
        quote = statement.source.quote
        match statement.verb:
            case "must" | "want" | "add":
                return [] if is_list(statement) else self._rule(statement)
            case "replace":
                return [self._replacement(statement)]
            case "budget":
                return [self._budget(statement)]
            case "let":
                name = self._once(statement.names[0].text)
                expression = self.expression(statement)
                return [SetDefinition(definition=Definition(name=name, expression=expression, quote=quote))]
            case "option" | "count":
                self._once(statement.names[0].text)
                return []
            case "maximize" | "minimize":
                self._once("the objective")
                goal = Objective(direction=statement.verb, expression=self.expression(statement))
                return [SetPolicy(objective=goal)]
            case "rest":
                self._rest += [name.text for name in statement.names]
                return [SetPolicy(leftover=Leftover(policy="rest", lines=list(dict.fromkeys(self._rest))))]
            case "policy":
                return [_policy(statement.words)]
            case "title":
                return [SetPolicy(title=quote[statement.source.text.index(":") + 1 :].strip()[:300])]
            case "locale":
                return [SetPolicy(locale=locale_named(statement.words))]
            case "drop":
                ids = [rule_id(self.problem, number) for number in dict.fromkeys(statement.numbers)]
                return [Rewrite(id=each, expression=None) for each in ids]
            case "remove":
                names = dict.fromkeys(name.text for name in statement.names)
                ids = [each for name in names for each in self._replacer.about(name)]
                return [
                    *(Rewrite(id=each, expression=None) for each in ids),
                    *(RemoveName(name=n) for n in names),
                ]
            case "make":
                number, *priority = statement.numbers
                hard = statement.words.endswith(("hard", "must"))
                target = rule_id(self.problem, number)
                rank = priority[0] if priority else None
                return [Rank(id=target, constraint_type="hard" if hard else "soft", priority=rank)]
        assert_never(statement.verb)

    def _once(self, what: str) -> str:
        if what in self._stated:
            raise Mistaken(f"This gives {what} a second time. Keep one of the two.", 0)
        self._stated.add(what)
        return what

    def _budget(self, statement: Statement) -> Edit:
        source, tree = statement.source, statement.tree
        relative = isinstance(tree, Sum) and len(tree.terms) == 1 and tree.terms[0][0] > 0
        if relative or (isinstance(tree, Figure) and tree.percent):
            raise source.doubt("Give the total as an amount, as in: total 5000")
        dimension = self.figures.of_budget(statement)
        self._once(f"the total in {dimension}")
        self._same_dimension(figures_in(statement), dimension)
        limit = self.expression(statement)
        return SetBudget(budget=Budget(dimension=dimension, limit=limit, quote=source.quote))

    def _priced(self, statement: Statement) -> Variable:
        assert statement.tree is not None
        terms = statement.tree.terms if isinstance(statement.tree, Sum) else [(1, statement.tree)]
        by_dimension: dict[str, list[tuple[int, Node]]] = {}
        for sign, term in terms:
            if isinstance(term, Figure) and term.percent:
                raise statement.source.doubt(
                    "Give each cost as an amount, as in: $40k + 12 weeks", term.position
                )
            given = (each.dimension for each in walk(term) if isinstance(each, Figure) and each.dimension)
            by_dimension.setdefault(next(given, self.figures.first or self.figures.money), []).append(
                (sign, term)
            )
        costs = [
            Cost(dimension=dimension, amount=self.expression(statement, Sum(parts)))
            for dimension, parts in by_dimension.items()
        ]
        name = statement.names[0].text
        kind = "choice" if statement.verb == "option" else "count"
        said = {"kind": kind, "costs": costs, "unit": None, "quote": statement.source.quote}
        old = self._lines.get(name) or Variable(name=name)
        return old.model_copy(update=said | {"author": None, "origin": None})

    def _units(self, statements: list[Statement]) -> dict[str, str]:
        """A new line is measured in the unit of the first figure that it is compared with."""
        units: dict[str, str] = {}
        for statement in statements if len(self.figures.dimensions) > 1 else ():
            for part in conditions(statement.tree) if statement.tree and statement.verb in RULES else ():
                given = [each.dimension for each in walk(part) if isinstance(each, Figure) and each.dimension]
                for name in leaves(subject(part) or And([])) if given else ():
                    units.setdefault(name.text, given[0])
        return {name: unit for name, unit in units.items() if unit != self.figures.first}

    def _rule(self, statement: Statement) -> list[Edit]:
        quote = statement.source.quote
        match statement.tree:
            case Comparison(operands=[Written(text=name), value], operators=["=="]):
                if {each.text for each in leaves(value)} == {name}:
                    raise Mistaken(f"This has “{name}” on both sides. Write its new figure instead.", 0)
                if name in self._definitions and statement.verb == "must":
                    expression = self.expression(statement, value)
                    return [
                        SetDefinition(definition=Definition(name=name, expression=expression, quote=quote))
                    ]
                self._refuse_lookalikes(statement, name, value)
        rule = Constraint(expression=self.expression(statement), quote=quote)
        if statement.verb == "want":
            priority = statement.numbers[0] if statement.numbers else self._priority + 1
            update = {"constraint_type": "soft", "priority": min(priority, _LOWEST_PRIORITY)}
            rule = rule.model_copy(update=update)
        try:
            adds = statement.verb == "add"
            edits = (
                [SetRule(rule=rule)] if adds else self._replacer.edits(rule, ranked=bool(statement.numbers))
            )
        except Ambiguous as error:
            numbers = sorted(self.problem.rule_numbers()[each] for each in error.args[0])
            listed = " or ".join(map(str, numbers[:5]))
            raise Mistaken(
                f"This could replace rule {listed}. Say which, as in “{numbers[0]}: {quote[:80]}”.", 0
            ) from None
        if statement.verb == "want" and (statement.numbers or edits == [SetRule(rule=rule)]):
            self._priority = rule.priority
        return list(edits)

    def _refuse_lookalikes(self, statement: Statement, name: str, value: Node) -> None:
        """`sso 45k` and `hours 40` look like rules, but are far more likely a new price and a new total."""
        match value:
            case Sum(terms=[(1, Figure() as low), (-1, Figure() as high)]) if low.value < high.value:
                raise Mistaken(f"For a range, leave out the sign: {name} {low.text}-{high.text}", 0)
        if not isinstance(value, Figure):
            return
        line = self._lines.get(name)
        if line and line.kind == "choice" and (value.dimension or value.value not in (0, 1)):
            message = (
                f"“{name}” is taken whole or not at all. To set its price, write: option {name}: {value.text}"
            )
            raise Mistaken(message, value.position)
        if not line and isinstance(statement.tree, Worded) and self.figures.dimension(name):
            raise statement.source.doubt(f"To set the total, write: total {value.text} {name}")
        if not line and isinstance(statement.tree, Worded) and fold(name) in MEASURES:
            raise statement.source.doubt_with_examples(f"Compare “{name}” with a sign, as in: {name} >= 500.")

    def _replacement(self, statement: Statement) -> Edit:
        target = rule_id(self.problem, statement.numbers[0])
        if target.startswith("budget:"):
            raise Mistaken("That rule is a total. Change it like this: total 6000", 0)
        if target.startswith(("lower:", "upper:")):
            match statement.tree:
                case Comparison(operands=[Written(text=name), figure], operators=[">=" | "<=" as how]):
                    if target == f"{'lower' if how == '>=' else 'upper'}:{name}":
                        bound = self.expression(statement, self._of_total(figure, self._unit(Name(name))))
                        return Rewrite(id=target, expression=bound, quote=statement.source.quote)
            raise Mistaken("That rule is a line's own floor or cap. Drop it, and state the new rule.", 0)
        return Rewrite(id=target, expression=self.expression(statement), quote=statement.source.quote)

    def _spelled_out(self, node: Node) -> Node:
        match node:
            case Written() if not self.names.find(node) and (dimension := self.figures.dimension(node.text)):
                return Call("used", [Name(dimension, node.position)], node.position)
            case Comparison():
                return self._comparison(node)
            case Sum():
                terms = [(sign, self._spelled_out(term)) for sign, term in node.terms]
                return terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(terms)
            case Product():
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

    def _comparison(self, node: Comparison) -> Node:
        about = subject(node)
        figures = [side for side in node.operands if isinstance(side, Figure)]
        unit = self._unit(about)
        line = self._lines.get(about.text) if isinstance(about, Written) else None
        counted = line is not None and line.kind != "amount"
        priced = counted and any(each.percent or each.dimension == self.figures.first for each in figures)
        if isinstance(about, Written) and (about.text in self._lines or not self.names.find(about)):
            self._same_dimension(figures, unit)
        sides: list[Node] = []
        for side in node.operands:
            if priced and isinstance(side, Written) and side is about:
                sides.append(Call("cost", [side], side.position))
            else:
                sides.append(self._spelled_out(side))
        if not (isinstance(about, Written) and about.text in self._definitions):
            sides = [self._of_total(side, unit) for side in sides]
        return Comparison(sides, node.operators)

    def _unit(self, node: Node | None) -> str:
        for each in walk(node) if node else ():
            if isinstance(each, Name):
                line = self._lines.get(each.text)
                return (line.unit if line else self.figures.dimension(each.text)) or self.figures.first
        return self.figures.first

    def _same_dimension(self, figures: list[Figure], unit: str) -> None:
        for figure in figures:
            if unit and figure.dimension and fold(figure.dimension) != fold(unit):
                raise Mistaken(f"This mixes {unit} with {figure.dimension}. Keep to one.", figure.position)

    def _is_share(self, node: Figure | Written) -> bool:
        return node.percent if isinstance(node, Figure) else node.text in self._shares

    def _of_total(self, node: Node, unit: str) -> Node:
        """A percentage that is of nothing else is of the total."""
        match node:
            case Figure(position=at) | Written(position=at) if self._is_share(node):
                whole = (
                    Name("total", at) if unit == self.figures.first else Call("total", [Name(unit, at)], at)
                )
                return Product([("*", node), ("*", whole)])
            case Call(function="min" | "max"):
                return Call(
                    node.function, [self._of_total(each, unit) for each in node.arguments], node.position
                )
            case Sum():
                for _, term in node.terms:
                    if isinstance(term, Figure) and term.percent:
                        message = f"Say what this is {term.text} of, as in: {term.text} of total"
                        raise Mistaken(message, term.position)
        return node


def _policy(words: str) -> Edit:
    if words.endswith("rest"):
        return SetPolicy(leftover=Leftover(policy="keep" if words.startswith("keep") else "share"))
    if words.endswith("objective"):
        return SetPolicy(clear_objective=True)
    return SetPolicy(shortfall="spread" if words.startswith("spread") else "drop_fewest")
