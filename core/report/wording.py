"""Each rule in words, made from the expression that was solved and from nothing else."""

from fractions import Fraction
from itertools import pairwise

from core.language.check import check
from core.language.checked import MEASURES, Defined, Line, Measure, Rule
from core.language.evaluate import COMPARE
from core.language.parser import parse
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Sum, fold, walk
from core.problem import Problem, ProblemError
from core.problem.model import Budget, Constraint, Variable
from core.problem.units import COUNT, is_currency
from core.report.expression_wording import ExpressionWording, heading, label
from core.report.number_format import NumberFormat
from core.report.phrases import capital, listed

_RELATION = {"<=": "at most", ">=": "at least", "<": "less than", ">": "more than", "==": "exactly"}
_MIRRORED = {"<=": ">=", ">=": "<=", "<": ">", ">": "<", "==": "==", "!=": "!="}
_NEGATED = {"<=": ">", ">=": "<", "<": ">=", ">": "<=", "==": "!=", "!=": "=="}


def rule_texts(problem: Problem, *, locale: str = "en_US") -> dict[str, str]:
    """Every rule in words, by id. Raises ProblemError."""
    wording = RuleWording(check(problem), NumberFormat(problem.locale or locale))
    return {rule.id: wording.rule(rule) for rule in wording.checked.rules.values()}


def loose_rule_text(expression: str, *, currency: str = "USD", locale: str = "en_US") -> str:
    """A rule with no problem around it. One that only a problem can explain comes back as it was written."""
    try:
        names = {fold(node.text): node.text for node in walk(parse(expression)) if isinstance(node, Name)}
        lines = [Variable(name=name) for key, name in names.items() if key not in MEASURES]
        problem = Problem(
            budgets=[Budget(dimension=currency, limit="1")],
            variables=lines or [Variable(name="anything")],
            constraints=[Constraint(id="rule", expression=expression)],
        )
        checked = check(problem)
    except (ProblemError, ValueError):
        return expression
    return RuleWording(checked, NumberFormat(locale), values=False).rule(checked.rules["rule"])


class RuleWording(ExpressionWording):
    """Words the rules of one checked problem."""

    def rule(self, rule: Rule, expression: str | None = None) -> str:
        """`expression` stands in for the rule's own limit, bound or expression."""
        if rule.source == "budget":
            budget = next(budget for budget in self.checked.problem.budgets if budget.id == rule.id)
            limit = self.worked(parse(expression or budget.limit), rule.unit)
            return f"{'Spend' if is_currency(rule.unit) else 'Use'} at most {limit}"
        tree = rule.tree if expression is None else parse(expression)
        if expression is not None and rule.source != "constraint":
            assert isinstance(rule.tree, Comparison)
            tree = Comparison([rule.tree.operands[0], tree], rule.tree.operators)
        return capital(self._condition(tree, whole=True))

    def definition(self, defined: Defined) -> str:
        """Word the rules first: they tell which definitions are money."""
        unit = self.unit([self.kind(defined.tree)]) or self.units.get(defined, "")
        plain = isinstance(defined.tree, Number)
        figure = self.defined_value(defined, unit) if plain else self.worked(defined.tree, unit)
        return f"{heading(defined.name)} = {figure}"

    def oriented(self, left: Node, how: str, right: Node) -> tuple[Node, str, Node]:
        """A comparison with its lines first."""
        if self.kind(left).value is not None and self.kind(right).value is None:
            return right, _MIRRORED[how], left
        return left, how, right

    def _condition(self, node: Node, *, whole: bool = False) -> str:
        """A `whole` rule reads as a heading (`Rent at most…`), a part as a clause (`Rent is at most…`)."""
        match node:
            case Comparison():
                return self._comparison(node, whole)
            case And() | Or():
                return self._joined(node, whole)
            case Implies():
                return f"if {self._part(node.condition, node)}, then {self._part(node.consequence, node)}"
            case Not(part=Comparison(operators=[how], operands=sides)):
                return self._comparison(Comparison(sides, [_NEGATED[how]]), whole)
            case Not(part=Name()):
                return _chosen(self.words(node.part, ""), False, whole)
            case Not(part=And() | Or() as part) if names := self._choices(part.parts):
                if isinstance(part, Or):
                    return _chosen(listed(names), False, whole, several=True)
                return f"{listed(names)} are not {'both' if len(names) == 2 else 'all'} included"
            case Not():
                return f"it is not true that ({self._condition(node.part)})"
        return _chosen(self.words(node, ""), True, whole)

    def _joined(self, node: And | Or, whole: bool) -> str:
        names = self._choices(node.parts)
        if names and isinstance(node, And):
            return _chosen(listed(names), True, whole, several=True)
        if names:
            return _chosen(listed(names, "or"), True, whole)
        parts = [self._part(part, node) for part in node.parts]
        return (", and " if isinstance(node, And) else ", or ").join(parts)

    def _part(self, node: Node, parent: Node) -> str:
        text = self._condition(node)
        chain = isinstance(node, Comparison) and ", and " in text
        joined = chain or (isinstance(node, And | Or) and not self._choices(node.parts))
        loose = isinstance(node, Implies) or (joined and not isinstance(parent, Implies))
        return f"({text})" if loose else text

    def _choices(self, nodes: list[Node]) -> list[str]:
        """Their labels, if every one of them is a choice."""
        meanings = [self.checked.meaning(node) if isinstance(node, Name) else None for node in nodes]
        lines = [line for line in meanings if isinstance(line, Line) and line.kind == "choice"]
        return [label(line) for line in lines] if len(lines) == len(nodes) else []

    def _comparison(self, node: Comparison, whole: bool) -> str:
        unit = self.unit([self.kind(side) for side in node.operands])
        if len(node.operators) == 1:
            return self._pair(
                *self.oriented(node.operands[0], node.operators[0], node.operands[1]), unit, whole
            )
        if node.operators in (["<=", "<="], [">=", ">="]) and self.kind(node.operands[1]).value is None:
            sides = node.operands if node.operators[0] == "<=" else node.operands[::-1]
            low, middle, high = (self.worked(side, unit, inside=True) for side in sides)
            return f"{middle} {'' if whole else 'is '}between {low} and {high}"
        if set(node.operators) == {"=="}:
            return f"{listed([self.worked(side, unit, inside=True) for side in node.operands])} are equal"
        links = zip(pairwise(node.operands), node.operators, strict=True)
        return ", and ".join(self._pair(*self.oriented(a, how, b), unit, False) for (a, b), how in links)

    def _pair(self, left: Node, how: str, right: Node, unit: str, whole: bool) -> str:
        if about_choices := self._about_choices(left, how, right, whole):
            return about_choices
        subject = self.worked(left, unit, inside=True)
        verb = self._verb(left) if whole else ""
        followed = not whole or verb.startswith("Leave")
        figure = self.worked(right, "" if subject == f"the total {unit}" else unit, inside=followed)
        if how == "!=":
            return f"{subject} is not {figure}"
        if verb:
            return verb.format(f"{_RELATION[how]} {figure}")
        if how == "==" and self.kind(right).value is None:
            return f"{subject} equals {figure}"
        # A name that may be plural takes no verb: “Groceries exactly $600”.
        if how == "==" and unit != COUNT and not (whole and subject.endswith("s")):
            return f"{subject} is {figure}"
        heading = whole and not subject.startswith("the ")
        return f"{subject} {'' if heading else 'is '}{_RELATION[how]} {figure}"

    def _verb(self, node: Node) -> str:
        """How a rule about a budget's use or remainder is put."""
        meaning = self.checked.meaning(node) if isinstance(node, Name) else None
        if isinstance(node, Call) and node.function in MEASURES:
            meaning = self.checked.measure(node)
        if not isinstance(meaning, Measure) or meaning.dimension not in self.checked.limits:
            return ""
        use = "Spend {}" if is_currency(meaning.dimension) else "Use {}"
        return {"used": use, "left": "Leave {} unallocated"}.get(meaning.what, "")

    def _about_choices(self, left: Node, how: str, right: Node, whole: bool) -> str:
        if both := self._choices([left, right]):
            first, second = both[::-1] if how == ">=" else both
            if how in ("<=", ">="):
                return f"{first} is included only with {second}"
            return f"{first} and {second} are included together or not at all" if how == "==" else ""
        names = self._choices(_added(left))
        if not names or not isinstance(right, Number) or right.percent:
            return ""
        if len(names) == 1:
            no, yes = (COMPARE[how](Fraction(taken), right.value) for taken in (0, 1))
            return _chosen(names[0], yes, whole) if yes != no else ""
        if how == "!=":
            return ""
        some = f"{_RELATION[how]} {self.figures.number(right.value)} of {listed(names)}"
        return _chosen(some, True, whole, several=right.value != 1)


def _added(node: Node) -> list[Node]:
    if isinstance(node, Sum) and all(sign > 0 for sign, _ in node.terms):
        return [term for _, term in node.terms]
    return node.arguments if isinstance(node, Call) and node.function == "sum" else [node]


def _chosen(what: str, taken: bool, whole: bool, *, several: bool = False) -> str:
    if whole:
        return f"{'Include' if taken else 'Leave out'} {what}"
    return f"{what} {'are' if several else 'is'} {'included' if taken else 'left out'}"
