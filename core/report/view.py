"""A result beside its problem, with what every part of a reply needs to word it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from core.i18n import _
from core.language.check import check
from core.language.checked import Defined, Line, Meaning, Measure
from core.language.evaluate import Evaluator
from core.language.timeline import Timeline
from core.language.tree import Comparison, Node
from core.problem import Problem, Result
from core.problem.model import Stated
from core.problem.result import BudgetUse, Change, DroppedWish, RuleOutcome
from core.problem.rule_id import RuleId
from core.report.number_format import NumberFormat
from core.report.people import YOU, display_name
from core.report.periods import PeriodNames
from core.report.strings import aside, clipped, one_line
from core.report.wording import RuleWording


class Solved(NamedTuple):
    problem: Problem
    result: Result


class ProblemView:
    """A problem's rules as people know them: by number, in words and by author."""

    def __init__(self, problem: Problem, locale: str) -> None:
        self.problem = problem
        self.checked = check(problem)
        self.figures = NumberFormat(problem.locale or locale)
        self.amount = self.figures.amount
        self.wording = RuleWording(self.checked, self.figures)
        self.numbers = problem.rule_numbers()

    @cached_property
    def stated(self) -> dict[str, Stated]:
        """Who asked for each rule, and in what words. A bound is its line's."""
        problem = self.problem
        bounds: dict[str, Stated] = {bound.id: bound.line for bound in problem.bounds()}
        return bounds | {rule.id: rule for rule in problem.budgets + problem.constraints}

    @cached_property
    def one_author(self) -> bool:
        """Whether one person said everything, so that naming them on every rule would tell nothing."""
        problem = self.problem
        said: list[Stated] = [*problem.budgets, *problem.definitions, *problem.constraints]
        return len({each.author for each in said if not each.origin}) <= 1

    @property
    def dates(self) -> PeriodNames:
        """Only with a calendar."""
        return self.wording.dates

    def text(self, rule_id: str) -> str:
        return self.wording.rule(self.checked.rules[rule_id])

    def learn_units(self) -> None:
        """Let the rules tell which definitions are money, before a definition is worded without them."""
        for rule_id in self.checked.rules:
            self.text(rule_id)

    def cited(self, rule_id: str) -> str:
        """`rule 3 (Gym at most $40)`."""
        return _("rule {number} ({text})", number=self.numbers[rule_id], text=clipped(self.text(rule_id), 80))

    def source(self, stated: Stated, *, always: bool = False) -> str:
        name = display_name(stated.author or "")
        if stated.origin == "assumed":
            return _("assumed")
        if stated.origin != "channel":
            return name if always or not self.one_author else ""
        if stated.author == YOU:
            return _("your standing rule")
        return _("channel rule, set by {name}", name=name) if name else _("channel rule")

    def budget_name(self, dimension: str) -> str:
        """`the total`, or `the hours budget`."""
        return self.wording.measure(Measure("total", dimension))

    def title(self, *after: str) -> str:
        return aside(one_line(self.problem.title or "") or _("Budget"), *after)


class _Whole(Evaluator):
    def __init__(self, timeline: Timeline, values: dict[str, Fraction]) -> None:
        super().__init__(timeline.checked, values)
        self.timeline = timeline

    def value(self, node: Node) -> Fraction:
        return self.timeline.whole(node)

    def of(self, meaning: Meaning) -> Fraction:
        return self.value(meaning.tree) if isinstance(meaning, Defined) else super().of(meaning)

    def drawn(self, lines: Iterable[Line], dimension: str) -> Fraction:
        lines = list(lines)
        return sum((self.timeline.at(at).drawn(lines, dimension) for at in self.timeline.places), Fraction(0))


class View(ProblemView):
    def __init__(self, problem: Problem, result: Result, locale: str) -> None:
        super().__init__(problem, locale)
        self.result = result
        self.values = {name: Fraction(value) for name, value in result.values.items()}
        self.dropped = {wish.id: wish for wish in result.dropped}
        self.worked_out: dict[object, Any] = {}
        """What the reasons of many wishes have in common, of which there can be thousands."""
        self.budgets: dict[str, BudgetUse] = {use.dimension: use for use in result.budgets}

    @cached_property
    def timeline(self) -> Timeline:
        """Only with a calendar or actuals."""
        return Timeline.of(self.checked, self.result) if self.result.has_plan else Timeline(self.checked)

    @cached_property
    def evaluator(self) -> Evaluator:
        """Over a whole calendar, what flows is added up and a balance is the last."""
        return (
            _Whole(self.timeline, self.values) if self.checked.time else Evaluator(self.checked, self.values)
        )

    def missed(self, wish: DroppedWish) -> list[int]:
        """The places of the periods in which a wish does not hold."""
        return list(map(self.dates.place, wish.missed))

    def judging(self, wish: DroppedWish) -> Evaluator:
        """The plan where a wish first fails."""
        return self.timeline.ruled(self.dates.place(wish.missed[0])) if wish.missed else self.evaluator

    @cached_property
    def cut_together(self) -> dict[int | None, frozenset[str]]:
        """By priority, the wishes that share a lack of money."""
        peers: dict[int | None, set[str]] = {}
        for wish in self.result.dropped if self.problem.shortfall == "spread" else ():
            if wish.short_by and any(RuleId.parse(each).kind == "budget" for each in wish.blocked_by):
                peers.setdefault(wish.priority, set()).add(wish.id)
        return {priority: frozenset(wishes) for priority, wishes in peers.items()}

    def drawn(self, line: Line, dimension: str) -> Fraction:
        if line.kind == "amount" and dimension == line.unit:
            return self.values[line.name]
        return Fraction(self.result.spend.get(line.name, {}).get(dimension, 0))

    def dimension_of(self, line: Line) -> str | None:
        """What a line's figure is shown in: none for a count or a choice that costs nothing."""
        if line.kind == "amount":
            return line.unit
        dimensions = (self.checked.dimension, *self.checked.limits)
        return next((dimension for dimension in dimensions if dimension in line.draws), None)

    def unit_of(self, outcome: RuleOutcome | Change) -> str:
        """The unit of a rule's slack or shortfall, which must be the one that its words use."""
        tree = self.checked.rules[outcome.id].tree
        if isinstance(tree, Comparison):
            return self.wording.unit([self.wording.kind(side) for side in tree.operands])
        return outcome.unit
