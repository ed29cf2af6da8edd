"""Parsed statements to edits."""

from functools import cached_property
from typing import assert_never

from core.i18n import N_, _, listed
from core.language.check import is_locale
from core.language.checked import MEASURES
from core.language.quick.expressions import Expressions
from core.language.quick.figure_values import figures_in
from core.language.quick.grammar import Figure, Statement, Worded, Written
from core.language.quick.names import RULES, conditions, is_list, leaves, subject, written_in
from core.language.quick.not_spending import total_terms
from core.language.quick.replacing import Ambiguous, Replacer
from core.language.quick.source import Mistaken, NotQuickSyntax
from core.language.tree import And, Comparison, Name, Node, Sum, fold, walk
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.edits import (
    Edit,
    Rank,
    RemoveName,
    Rewrite,
    SetBudget,
    SetCalendar,
    SetDefinition,
    SetLine,
    SetPolicy,
    SetRounding,
    SetRule,
)
from core.problem.errors import Mistake
from core.problem.model import Budget, Constraint, Cost, Definition, Leftover, Objective, Variable
from core.problem.rule_id import OPERATORS, RuleId

_LOWEST_PRIORITY = 1_000_000
_NAME_TWICE = N_("This gives {name} a second time. Keep one of the two.")
_COSTS = N_("Give each cost as an amount, as in: $40k + 12 weeks")


def rule_id(problem: Problem, number: int) -> str:
    """Raises Mistaken."""
    ids = list(problem.rule_numbers())
    if not 1 <= number <= len(ids):
        message = _(
            "There is no rule {number}. Use the number beside a rule, from 1 to {last}.",
            number=number,
            last=len(ids),
        )
        raise Mistaken(message)
    if ids[number - 1] not in problem.rule_ids():
        raise Mistaken(_("Rule {number} is no longer in the plan.", number=number))
    return ids[number - 1]


def locale_named(written: str) -> str:
    """`de_DE` for `de-de`. Raises Mistaken."""
    language, *rest = written.replace("-", "_").split("_")
    name = "_".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])
    if not is_locale(name):
        raise Mistaken(_("“{written}” is not a locale. Write one like en_US or de_DE.", written=written))
    return name


def _no_calendar(statement: Statement) -> NotQuickSyntax:
    said = _("This needs a calendar. Give one first, as in: {example}", example="12 months from jan 2027")
    return statement.source.doubt(said)


class Translator:
    needs_a_calendar = True

    def __init__(self, problem: Problem, expressions: Expressions) -> None:
        self.problem, self.expressions = problem, expressions
        self.figures, self.names, self._lines = expressions.figures, expressions.names, expressions.lines
        self.mistakes: list[Mistake] = []
        wishes = [rule.priority for rule in problem.constraints if rule.constraint_type == "soft"]
        self._priority = max(wishes, default=0)
        self._stated: set[tuple[str, str]] = set()
        self._rest: list[str] = []

    @cached_property
    def _replacer(self) -> Replacer:
        return Replacer(self.problem)

    def lines(self, statements: list[Statement]) -> list[Edit]:
        """The new and repriced lines, in the order in which they were named. Raises Mistaken."""
        units = self._units(statements)
        lines = [
            Variable(name=name, unit=units.get(name), quote=statement.source.words)
            for name, statement in self.names.new_lines.items()
        ]
        lines += [self._priced(each) for each in statements if each.verb in ("option", "count")]
        named = dict.fromkeys(name.text for each in statements for name in written_in(each))
        order = {name: index for index, name in enumerate(named)}
        lines.sort(key=lambda line: order.get(line.name, len(order)))
        self._lines |= {line.name: line for line in lines}
        return [SetLine(line=line) for line in lines]

    def edits(self, statements: list[Statement], named_in: list[Statement] | None = None) -> list[Edit]:
        """Raises NotQuickSyntax; other mistakes are collected. `named_in` gives the order of new lines."""
        try:
            edits = self.lines(named_in or statements)
        except Mistaken:
            raise statements[0].source.doubt(_(_COSTS)) from None
        for statement in statements:
            try:
                edits += self._edits(statement)
            except Mistaken as error:
                self.mistakes.append(statement.source.mistake(*error.args))
        return edits

    def _edits(self, statement: Statement) -> list[Edit]:
        quote = statement.source.words
        if statement.timing and self.needs_a_calendar:
            raise _no_calendar(statement)
        match statement.verb:
            case "must" | "want" | "add":
                return [] if is_list(statement) else self._rule(statement)
            case "replace":
                return [self._replacement(statement)]
            case "budget":
                return [self._budget(statement)]
            case "let":
                name = statement.names[0].text
                self._once(_NAME_TWICE, name)
                return [self._definition(statement, name, statement.tree)]
            case "option" | "count":
                self._once(_NAME_TWICE, statement.names[0].text)
                return []
            case "maximize" | "minimize":
                self._once(N_("This gives the objective a second time. Keep one of the two."))
                goal = Objective(direction=statement.verb, expression=self.expressions.text(statement))
                return [SetPolicy(objective=goal)]
            case "rest":
                self._rest += [name.text for name in statement.names]
                return [SetPolicy(leftover=Leftover(policy="rest", lines=list(dict.fromkeys(self._rest))))]
            case "policy":
                return [_policy(statement.words)]
            case "title":
                return [
                    SetPolicy(
                        title=statement.source.quote[statement.source.text.index(":") + 1 :].strip()[:300]
                    )
                ]
            case "locale":
                return [SetPolicy(locale=locale_named(statement.words))]
            case "drop":
                ids = [rule_id(self.problem, number) for number in dict.fromkeys(statement.numbers)]
                return [Rewrite(id=each, expression=None) for each in ids]
            case "remove":
                names = dict.fromkeys(name.text for name in statement.names)
                ids = [each for name in names for each in self._replacer.about(name)]
                return [
                    *self._without_incomes(list(names), quote),
                    *(Rewrite(id=each, expression=None) for each in ids),
                    *(RemoveName(name=n) for n in names),
                ]
            case "make":
                return self._ranks(statement)
            case "round":
                return [SetRounding(round_to=self.expressions.text(statement) if statement.tree else None)]
            case "calendar":
                return [SetCalendar(calendar=None)]
            case "opening" | "carry" | "account" | "hire" | "move" | "grow":
                raise _no_calendar(statement)
        assert_never(statement.verb)

    def _definition(self, statement: Statement, name: str, value: Node | None) -> Edit:
        expression = self.expressions.text(statement, value)
        return SetDefinition(
            definition=Definition(name=name, expression=expression, quote=statement.source.words)
        )

    def _rule_edits(self, statement: Statement, rule: Constraint) -> list[Edit]:
        """Raises Ambiguous."""
        if statement.verb == "add":
            return [SetRule(rule=rule)]
        return self._replacer.edits(rule, ranked=bool(statement.numbers))

    def _without_incomes(self, names: list[str], quote: str) -> list[Edit]:
        """An income that is removed leaves the total."""
        terms = total_terms(self.problem)
        kept = [(1, term) for term in terms if not (isinstance(term, Name) and term.text in names)]
        if not 0 < len(kept) < len(terms):
            return []
        limit = unparse(Sum(kept) if len(kept) > 1 else kept[0][1])
        return [Rewrite(id=self.problem.budgets[0].id, expression=limit, quote=quote)]

    def _ranks(self, statement: Statement) -> list[Edit]:
        """A must that becomes a wish goes last, unless it is given a place."""
        number, *given = statement.numbers
        target = rule_id(self.problem, number)
        if statement.words.endswith(("hard", "must")):
            return [Rank(id=target, constraint_type="hard")]
        wishes = {
            each.id: each.priority for each in self.problem.constraints if each.constraint_type == "soft"
        }
        own = wishes.pop(target, None)
        if statement.words.endswith("first"):
            shift = 2 - min(wishes.values(), default=2)
            places = {target: 1} | {each: at + shift for each, at in wishes.items() if shift > 0}
        elif given or (own is not None and not statement.words.endswith("last")):
            places = {target: given[0] if given else own or 0}
        else:
            self._priority += 1
            places = {target: self._priority}
        return [
            Rank(id=each, constraint_type="soft", priority=min(at, _LOWEST_PRIORITY))
            for each, at in places.items()
        ]

    def _once(self, refusal: str, name: str = "") -> None:
        if (refusal, name) in self._stated:
            raise Mistaken(_(refusal, name=name))
        self._stated.add((refusal, name))

    def _budget(self, statement: Statement) -> Edit:
        source, tree = statement.source, statement.tree
        relative = isinstance(tree, Sum) and len(tree.terms) == 1 and tree.terms[0][0] > 0
        if relative or (isinstance(tree, Figure) and tree.percent):
            raise source.doubt(_("Give the total as an amount, as in: total 5000"))
        dimension = self.figures.of_budget(statement)
        self._once(N_("This gives the total in {name} a second time. Keep one of the two."), dimension)
        self.expressions.same_dimension(figures_in(statement), dimension)
        limit = self.expressions.text(statement)
        return SetBudget(budget=Budget(dimension=dimension, limit=limit, quote=source.words))

    def _priced(self, statement: Statement) -> Variable:
        assert statement.tree is not None
        terms = statement.tree.terms if isinstance(statement.tree, Sum) else [(1, statement.tree)]
        by_dimension: dict[str, list[tuple[int, Node]]] = {}
        for sign, term in terms:
            if isinstance(term, Figure) and term.percent:
                raise statement.source.doubt(_(_COSTS), term.position)
            given = (each.dimension for each in walk(term) if isinstance(each, Figure) and each.dimension)
            by_dimension.setdefault(next(given, self.figures.first or self.figures.money), []).append(
                (sign, term)
            )
        costs = [
            Cost(dimension=dimension, amount=self.expressions.text(statement, Sum(parts)))
            for dimension, parts in by_dimension.items()
        ]
        name = statement.names[0].text
        kind = "choice" if statement.verb == "option" else "count"
        said = {"kind": kind, "costs": costs, "unit": None, "quote": statement.source.words}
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
        quote = statement.source.words
        match statement.tree:
            case Comparison(operands=[Written(text=name), value], operators=["=="]):
                if {each.text for each in leaves(value)} == {name}:
                    message = _("This has “{name}” on both sides. Write its new figure instead.", name=name)
                    raise Mistaken(message)
                if name in self.expressions.definitions and statement.verb == "must":
                    return [self._definition(statement, name, value)]
                self._refuse_lookalikes(statement, name, value)
        rule = Constraint(expression=self.expressions.text(statement), quote=quote)
        if statement.verb == "want":
            priority = statement.numbers[0] if statement.numbers else self._priority + 1
            update = {"constraint_type": "soft", "priority": min(priority, _LOWEST_PRIORITY)}
            rule = rule.model_copy(update=update)
        try:
            edits = self._rule_edits(statement, rule)
        except Ambiguous as error:
            numbers = sorted(self.problem.rule_numbers()[each] for each in error.args[0])
            rules = listed(map(str, numbers[:5]), "or")
            edit = f"{numbers[0]}: {quote[:80]}"
            message = _("This could replace rule {rules}. Say which, as in “{edit}”.", rules=rules, edit=edit)
            raise Mistaken(message) from None
        placed = [each.rule.priority for each in edits if isinstance(each, SetRule)]
        is_last = edits == [SetRule(rule=rule)] or (not self.needs_a_calendar and rule.priority in placed)
        if statement.verb == "want" and (statement.numbers or is_last):
            self._priority = rule.priority
        return list(edits)

    def _refuse_lookalikes(self, statement: Statement, name: str, value: Node) -> None:
        """`sso 45k` and `hours 40` look like rules, but are far more likely a new price and a new total."""
        match value:
            case Sum(terms=[(1, Figure() as low), (-1, Figure() as high)]) if low.value < high.value:
                message = _("For a range, leave out the sign: {rule}", rule=f"{name} {low.text}-{high.text}")
                raise Mistaken(message)
        if not isinstance(value, Figure):
            return
        line = self._lines.get(name)
        if line and line.kind == "choice" and (value.dimension or value.value not in (0, 1)):
            message = _(
                "“{name}” is taken whole or not at all. To set its price, write: option {name}: {figure}",
                name=name,
                figure=value.text,
            )
            raise Mistaken(message, value.position)
        if not line and isinstance(statement.tree, Worded) and self.figures.dimension(name):
            message = _("To set the total, write: total {figure} {name}", figure=value.text, name=name)
            raise statement.source.doubt(message)
        if not line and isinstance(statement.tree, Worded) and fold(name) in MEASURES:
            message = _("Compare “{name}” with a sign, as in: {name} >= 500.", name=name)
            raise statement.source.doubt_with_examples(message)

    def _replacement(self, statement: Statement) -> Edit:
        target = rule_id(self.problem, statement.numbers[0])
        rule = RuleId.parse(target)
        if rule.kind == "budget":
            raise Mistaken(_("That rule is a total. Change it like this: total 6000"))
        if side := rule.side:
            match statement.tree:
                case Comparison(operands=[Written(text=name), figure], operators=[how]):
                    if (name, how) == (rule.subject, OPERATORS[side]):
                        whole = self.expressions.of_total(figure, self.expressions.unit(Name(name)))
                        bound = self.expressions.text(statement, whole)
                        return Rewrite(id=target, expression=bound, quote=statement.source.words)
            raise Mistaken(_("That rule is a line's own floor or cap. Drop it, and state the new rule."))
        return Rewrite(id=target, expression=self.expressions.text(statement), quote=statement.source.words)


def _policy(words: str) -> Edit:
    if words.endswith("rest"):
        return SetPolicy(leftover=Leftover(policy="keep" if words.startswith("keep") else "share"))
    if words.endswith("objective"):
        return SetPolicy(clear_objective=True)
    return SetPolicy(shortfall="spread" if words.startswith("spread") else "drop_fewest")
