"""Each rule in words, made from the expression that was solved and from nothing else.

A whole rule reads as a heading (`Rent at most $900`), and a part of one as a clause (`Rent is at most $900`).
"""

from fractions import Fraction
from functools import cached_property, reduce
from itertools import pairwise

from core.i18n import N_, _, listed, ngettext
from core.language.check import check
from core.language.check_time import GATHERING, Readings
from core.language.checked import MEASURES, Defined, Line, Rule
from core.language.dates import picked
from core.language.evaluate import COMPARE
from core.language.parser import parse
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Sum, fold, walk
from core.problem import Problem, ProblemError
from core.problem.model import Budget, Constraint, Variable
from core.problem.units import COUNT, is_currency
from core.report.expression_wording import ExpressionWording, heading
from core.report.number_format import NumberFormat
from core.report.strings import capital

_HEADING = {
    "<=": N_("{subject} at most {figure}"),
    ">=": N_("{subject} at least {figure}"),
    "<": N_("{subject} less than {figure}"),
    ">": N_("{subject} more than {figure}"),
    "==": N_("{subject} exactly {figure}"),
}
_CLAUSE = {
    "<=": N_("{subject} is at most {figure}"),
    ">=": N_("{subject} is at least {figure}"),
    "<": N_("{subject} is less than {figure}"),
    ">": N_("{subject} is more than {figure}"),
    "==": N_("{subject} is exactly {figure}"),
}
_SPEND = {
    "<=": N_("Spend at most {figure}"),
    ">=": N_("Spend at least {figure}"),
    "<": N_("Spend less than {figure}"),
    ">": N_("Spend more than {figure}"),
    "==": N_("Spend exactly {figure}"),
}
_USE = {
    "<=": N_("Use at most {figure}"),
    ">=": N_("Use at least {figure}"),
    "<": N_("Use less than {figure}"),
    ">": N_("Use more than {figure}"),
    "==": N_("Use exactly {figure}"),
}
_LEAVE = {
    "<=": N_("Leave at most {figure} unallocated"),
    ">=": N_("Leave at least {figure} unallocated"),
    "<": N_("Leave less than {figure} unallocated"),
    ">": N_("Leave more than {figure} unallocated"),
    "==": N_("Leave exactly {figure} unallocated"),
}
# By whether what is unspent carries over, and whether there is any at the start.
_INCOME = {
    (True, False): N_("Stay within {income}; what is unspent carries over"),
    (True, True): N_("Stay within {income}, plus {opening} at the start; what is unspent carries over"),
    (False, False): N_("Stay within {income}; nothing carries over"),
    (False, True): N_("Stay within {income}, plus {opening} at the start; nothing carries over"),
}
_OPENING = {
    True: N_("Stay within the {opening} at the start, with no income"),
    False: N_("Stay within the {opening} at the start, with no income; nothing carries over"),
}
_SOME = {
    "<=": N_("at most {number} of {options}"),
    ">=": N_("at least {number} of {options}"),
    "<": N_("less than {number} of {options}"),
    ">": N_("more than {number} of {options}"),
    "==": N_("exactly {number} of {options}"),
}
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
        if rule.source == "budget" and self.is_dated:
            return self._income(rule, expression)
        if rule.source == "budget":
            return _((_SPEND if is_currency(rule.unit) else _USE)["<="], figure=self.limit(rule, expression))
        tree = rule.tree if expression is None else parse(expression)
        if expression is not None and rule.source != "constraint":
            assert isinstance(rule.tree, Comparison)
            tree = Comparison([rule.tree.operands[0], tree], rule.tree.operators)
        return capital(self._dated(rule, tree) if self.is_dated else self._condition(tree, whole=True))

    def _budget(self, rule: Rule) -> Budget:
        return next(budget for budget in self.checked.problem.budgets if budget.id == rule.id)

    def _income(self, rule: Rule, expression: str | None) -> str:
        """A budget over time: what arrives, what there is at the start, and whether it carries."""
        budget = self._budget(rule)
        opening = parse(budget.opening or "0")
        names = {
            "income": self.limit(rule, expression),
            "opening": self.worked(opening, rule.unit, inside=True),
        }
        arrives = self.kind(parse(expression or budget.limit)).value != 0
        opens = self.kind(opening).value != 0
        return _(_INCOME[budget.carry, opens] if arrives or not opens else _OPENING[budget.carry], **names)

    @cached_property
    def _readings(self) -> Readings:
        return Readings(self.checked)

    @cached_property
    def _whens(self) -> dict[str, str | None]:
        return {rule.id: rule.when for rule in self.checked.problem.constraints}

    def dated_lines(self, rule: Rule) -> list[Line]:
        """The one line whose own dates are those that this rule is worded with."""
        lines = [] if rule.source == "budget" else self._readings.of(rule.tree).lines
        return [line for line, _inside in lines if len(lines) == 1 and self._span(rule) == line.periods]

    def _span(self, rule: Rule) -> range:
        """Its periods as it was stated, which closing a period does not change."""
        span, lines = picked(self.dates.periods, self._whens.get(rule.id)), self._readings.of(rule.tree).lines
        if not lines or any(inside for _line, inside in lines):
            return span
        start, stop = (
            min(line.periods.start for line, _in in lines),
            max(line.periods.stop for line, _in in lines),
        )
        return range(max(span.start, start), min(span.stop, stop)) or span

    def gathers(self, tree: Node) -> bool:
        return bool(self._readings.of(tree).words & GATHERING)

    def is_overall(self, tree: Node) -> bool:
        reading = self._readings.of(tree)
        return "overall" in reading.words and all(inside == "overall" for _line, inside in reading.lines)

    def goal(self, tree: Node) -> tuple[Call, Node] | None:
        """In `sofar(holiday) >= 3000`, what is gathered and the figure that it must reach."""
        if isinstance(tree, Comparison) and len(tree.operators) == 1:
            subject, how, figure = self.oriented(tree.operands[0], tree.operators[0], tree.operands[1])
            if isinstance(subject, Call) and how in (">=", "==") and self.kind(figure).known:
                saved = subject.function == "balance" and not self.checked.account(subject).is_debt
                return (subject, figure) if saved or subject.function == "sofar" else None
        return None

    def _dated(self, rule: Rule, tree: Node) -> str:
        """A rule once, with its span."""
        span, when = self._span(rule), self._whens.get(rule.id)
        if when and len(span) <= 1 and self.gathers(tree) and not self.is_overall(tree):
            by = self.dates.by(span[0]) if span else self.dates.passed(when)
            # Translators: a rule and its dates, as in “Rent is $2,050” and “from July”.
            return _("{rule} {when}", rule=self._reached(tree), when=by)
        text, during = self._lasting(tree) or self._condition(tree, whole=True), self.dates.during(span)
        if not during:
            return text
        # After a schedule or an “or”, a span would seem to belong to that part alone.
        simple = isinstance(tree, Comparison | Name) and not self._readings.of(tree).words - {*MEASURES}
        template = N_("{rule} {when}") if simple else N_("{when}: {rule}")
        return _(template, rule=text, when=during)

    def _reached(self, tree: Node) -> str:
        if (goal := self.goal(tree)) and isinstance(tree, Comparison):
            unit = self.unit([self.kind(side) for side in tree.operands])
            template = (
                N_("{line} reaches exactly {figure}")
                if "==" in tree.operators
                else N_("{line} reaches {figure}")
            )
            line, figure = self.words(goal[0].arguments[0], unit), self.worked(goal[1], unit, inside=True)
            return _(template, line=line, figure=figure)
        if debt := self.paid_off(tree):
            return _("{line} is paid off", line=self.label(debt))
        return self._condition(tree, whole=True)

    def paid_off(self, tree: Node) -> Line | None:
        """The debt that `balance(visa) <= 0` is about."""
        match tree:
            case Comparison([Call("balance") as owed, Number(0)], ["<=" | "=="]):
                return line if (line := self.checked.account(owed)).is_debt else None
        return None

    def _lasting(self, tree: Node) -> str:
        match tree:
            case Comparison([Name() as now, Call("previous", [Name() as before])], [">="]) | Comparison(
                [Call("previous", [Name() as before]), Name() as now], ["<="]
            ) if fold(now.text) == fold(before.text):
                template = (
                    N_("{line} stays once it starts") if self._choices([now]) else N_("{line} never falls")
                )
                return _(template, line=self.words(now, ""))
        return ""

    def limit(self, rule: Rule, expression: str | None) -> str:
        tree = parse(expression or self._budget(rule).limit)
        return self.repeated(tree, rule.unit) if self.is_dated else self.worked(tree, rule.unit)

    def definition(self, defined: Defined) -> str:
        """Word the rules first: they tell which definitions are money."""
        if defined.value is not None and self.is_rate(defined):
            worth = self.figures.amount(defined.value, self.checked.dimension, exact=True)
            return f"{self.figures.amount(1, defined.name)} = {worth}"
        unit = self.unit([self.kind(defined.tree)]) or self.units.get(defined, "")
        plain = isinstance(defined.tree, Number)
        figure = self.defined_value(defined, unit) if plain else self.worked(defined.tree, unit)
        return f"{heading(defined.name)} = {figure}"

    def oriented(self, left: Node, how: str, right: Node) -> tuple[Node, str, Node]:
        """A comparison with its lines first."""
        if self.kind(left).known and not self.kind(right).known:
            return right, _MIRRORED[how], left
        return left, how, right

    def _condition(self, node: Node, *, whole: bool = False) -> str:
        match node:
            case Comparison():
                return self._comparison(node, whole)
            case And() if names := self._choices(node.parts):
                return _chosen(listed(names), True, whole, len(names))
            case Or() if names := self._choices(node.parts):
                return _chosen(listed(names, "or"), True, whole)
            case And() | Or():
                return _joined([self._part(part, node) for part in node.parts], isinstance(node, And))
            case Implies():
                condition, rule = self._part(node.condition, node), self._part(node.consequence, node)
                return _("if {condition}, then {rule}", condition=condition, rule=rule)
            case Not(part=Comparison(operators=[how], operands=sides)):
                return self._comparison(Comparison(sides, [_NEGATED[how]]), whole)
            case Not(part=Name()):
                return _chosen(self.words(node.part, ""), False, whole)
            case Not(part=Or(parts)) if names := self._choices(parts):
                return _chosen(listed(names), False, whole, len(names))
            case Not(part=And(parts)) if names := self._choices(parts):
                if len(names) == 2:
                    return _("{options} are not both included", options=listed(names))
                return _("{options} are not all included", options=listed(names))
            case Not():
                return _("it is not true that ({rule})", rule=self._condition(node.part))
        return _chosen(self.words(node, ""), True, whole)

    def _part(self, node: Node, parent: Node) -> str:
        text = self._condition(node)
        joined = isinstance(node, And | Or) and not self._choices(node.parts)
        if isinstance(node, Comparison) and len(node.operators) > 1:
            joined = not self._is_range(node) and set(node.operators) != {"=="}
        loose = isinstance(node, Implies) or (joined and not isinstance(parent, Implies))
        return f"({text})" if loose else text

    def _choices(self, nodes: list[Node]) -> list[str]:
        """Their labels, if every one of them is a choice."""
        meanings = [self.checked.meaning(node) if isinstance(node, Name) else None for node in nodes]
        lines = [line for line in meanings if isinstance(line, Line) and line.kind == "choice"]
        return [self.label(line) for line in lines] if len(lines) == len(nodes) else []

    def _is_range(self, node: Comparison) -> bool:
        return node.operators in (["<=", "<="], [">=", ">="]) and self.kind(node.operands[1]).value is None

    def _comparison(self, node: Comparison, whole: bool) -> str:
        unit, single = self.unit([self.kind(side) for side in node.operands]), len(node.operators) == 1
        if self._is_range(node):
            sides = node.operands if node.operators[0] == "<=" else node.operands[::-1]
            low, subject, high = (self.worked(side, unit, inside=True) for side in sides)
            if whole:
                return _("{subject} between {low} and {high}", subject=subject, low=low, high=high)
            return _("{subject} is between {low} and {high}", subject=subject, low=low, high=high)
        if not single and set(node.operators) == {"=="}:
            figures = listed(self.worked(side, unit, inside=True) for side in node.operands)
            return _("{figures} are equal", figures=figures)
        links = zip(pairwise(node.operands), node.operators, strict=True)
        pairs = (self.oriented(left, how, right) for (left, right), how in links)
        return _joined([self._pair(*pair, unit, whole and single) for pair in pairs])

    def _pair(self, left: Node, how: str, right: Node, unit: str, whole: bool) -> str:
        if about_choices := self._about_choices(left, how, right, whole):
            return about_choices
        subject, order = self.worked(left, unit, inside=True), self._order(left) if whole else None
        figure = self.worked(right, self.unit_after(left, unit), inside=not whole or order is _LEAVE)
        # A limit on a name has no verb: “Groceries at most $600”.
        result_first = self.values and self.kind(left).value is not None and not self.measure_of(left)
        bare = whole and (result_first or not self.is_description(left))
        if how == "!=":
            template = N_("{subject} is not {figure}")
        elif order:
            return _(order[how], figure=figure)
        elif how == "==" and not self.kind(right).known:
            template = N_("{subject} equals {figure}")
        elif how == "==" and unit != COUNT:
            template = N_("{subject} is {figure}")
        else:
            template = (_HEADING if bare else _CLAUSE)[how]
        return _(template, subject=subject, figure=figure)

    def _order(self, node: Node) -> dict[str, str] | None:
        """A rule about a budget's use or remainder is put as an order."""
        measure = self.measure_of(node)
        if measure is None or measure.dimension not in self.checked.limits:
            return None
        if self.is_dated and measure.what == "left":
            return None
        return {"used": _SPEND if is_currency(measure.dimension) else _USE, "left": _LEAVE}.get(measure.what)

    def _about_choices(self, left: Node, how: str, right: Node, whole: bool) -> str:
        if both := self._choices([left, right]):
            one, other = both[::-1] if how == ">=" else both
            if how == "==":
                return _("{one} and {other} are included together or not at all", one=one, other=other)
            if how in ("<=", ">="):
                return _("{one} is included only with {other}", one=one, other=other)
        names = self._choices(_added(left))
        if not names or not isinstance(right, Number) or right.percent:
            return ""
        if len(names) == 1:
            no, yes = (COMPARE[how](Fraction(taken), right.value) for taken in (0, 1))
            return _chosen(names[0], yes, whole) if yes != no else ""
        if how == "!=":
            return ""
        some = _(_SOME[how], number=self.figures.number(right.value), options=listed(names))
        return _chosen(some, True, whole, int(right.value) if right.value.denominator == 1 else 2)


def _joined(clauses: list[str], all_hold: bool = True) -> str:
    template = N_("{one}, and {other}") if all_hold else N_("{one}, or {other}")
    return reduce(lambda one, other: _(template, one=one, other=other), clauses)


def _added(node: Node) -> list[Node]:
    if isinstance(node, Sum) and all(sign > 0 for sign, _ in node.terms):
        return [term for _, term in node.terms]
    return node.arguments if isinstance(node, Call) and node.function == "sum" else [node]


def _chosen(options: str, taken: bool, whole: bool, count: int = 1) -> str:
    if whole:
        return _("Include {options}", options=options) if taken else _("Leave out {options}", options=options)
    if taken:
        return ngettext("{options} is included", "{options} are included", count, options=options)
    return ngettext("{options} is left out", "{options} are left out", count, options=options)
