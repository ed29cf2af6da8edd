"""What arrives in each period. A total has no `when`, so schedules say when each part of it is paid."""

from collections.abc import Callable
from datetime import date
from itertools import permutations

from core.i18n import _
from core.language import dates
from core.language.parser import parse
from core.language.quick.expressions import Expressions
from core.language.quick.grammar import Figure, Statement, Timed, Written
from core.language.quick.placing import Placed, Placer
from core.language.quick.source import Choice, Mistaken
from core.language.quick.timing import RHYTHMS, Timing
from core.language.spans import ALWAYS, Schedules, added, terms_of
from core.language.tree import Name, Node, Number, Product, Sum, fold, walk
from core.problem import Problem
from core.problem.edits import Edit, SetBudget
from core.problem.model import Schedule


class Incomes:
    """Raises Mistaken, or Unclear."""

    def __init__(
        self,
        problem: Problem,
        expressions: Expressions,
        schedules: Schedules,
        placer: Callable[[Timing, str], Placer],
    ) -> None:
        self.problem, self.expressions, self.schedules, self._placer = problem, expressions, schedules, placer

    def schedules_in(self, tree: Node) -> list[Schedule]:
        known = self.schedules.known
        return [known[fold(e.text)] for e in walk(tree) if isinstance(e, Name) and fold(e.text) in known]

    def budget(self, statement: Statement, edit: Edit) -> Edit:
        """A part with dates takes the place of the plan's income on those dates only."""
        assert isinstance(edit, SetBudget) and statement.tree
        limits = (each.limit for each in self.problem.budgets if each.dimension == edit.budget.dimension)
        old = [term for limit in limits for term in terms_of(parse(limit)) if not self._is_named(term)]
        terms = terms_of(statement.tree)
        said = [each for each in terms if isinstance(each, Timed) or _is_typed(each)]
        others = [self._spelled(statement, each) for each in terms if not any(each is e for e in said)]
        parts = [
            (each.timing, self._spelled(statement, each.factors[0][1]))
            if isinstance(each, Timed)
            else (Timing(statement.source), self._spelled(statement, each))
            for each in said
        ]
        limit = added([*self._changed(old, parts, "paydays"), *others] if parts else others)
        return SetBudget(budget=edit.budget.model_copy(update={"limit": limit}))

    def named(self, statement: Statement, name: str, value: Node, timing: Timing) -> str:
        old = [
            t
            for each in self.problem.definitions
            if each.name == name
            for t in terms_of(parse(each.expression))
        ]
        figure = self._spelled(statement, value)
        if not timing.clauses and not any(map(self.schedules_in, old)):
            return self.expressions.text(statement, value)
        return added(self._changed(old, [(timing, figure)], f"{name}_dates".replace(" ", "_")))

    def one_ends_by(self, day: date) -> bool:
        """Whether the total, or a named part of it, is paid regularly and never after that day."""
        totals = [parse(each.limit) for each in self.problem.budgets]
        names = {term.text for each in totals for term in terms_of(each) if isinstance(term, Name)}
        for tree in totals + [parse(e.expression) for e in self.problem.definitions if e.name in names]:
            counts = list(map(self.schedules.counting, terms_of(tree)))
            ends = [each and (each.last if each.every else each.first) for each in counts]
            if any(each and each.every for each in counts) and all(
                e and dates.days(e).end <= day for e in ends
            ):
                return True
        return False

    def _spelled(self, statement: Statement, node: Node) -> Node:
        return parse(self.expressions.text(statement, node))

    def _is_named(self, term: Node) -> bool:
        return isinstance(term, Name) and term.text in self.expressions.definitions

    def _changed(self, old: list[Node], parts: list[tuple[Timing, Node]], stem: str) -> list[Node]:
        counts = [each for term in old for each in self.schedules_in(term)]
        placed = []
        for timing, figure in parts:
            if {"by", "overall", "over", "asap"} & timing.clauses.keys():
                raise Mistaken(_("Say when it is paid, as in: {example}", example="income 3000 from july"))
            is_amount = not self.schedules_in(figure) and not (
                isinstance(figure, Number) and not figure.value
            )
            placed.append((timing, figure, self._placer(timing, stem).placed(counts, is_amount=is_amount)))
        for (timing, _figure, ours), (other, _other, theirs) in permutations(placed, 2):
            self._require_on_top(timing, ours, other, theirs)
        (timing, figure, where), *more = placed
        if not (more or timing.clauses or self.schedules_in(figure)) and len(old) == 1 and counts:
            return [Product([("*", figure), ("*", Name(counts[0].name))])]  # A new sum, on the same days.
        others = [] if more or where.is_event else self._other_earners(old, where)
        old = [term for term in old if not any(term is each for each in others)]
        new: list[Node] = []
        for timing, figure, where in sorted(placed, key=lambda each: "instead" in each[0]):
            for span in where.spans:
                if not where.is_event or "instead" in timing:
                    old = self.schedules.without(old, span, "paid")
                if "instead" in timing:
                    new = self.schedules.without(new, span, "paid")
                new += self._paid(where.applied(figure), where, span, stem, timing.source.words)
        return [*old, *new, *others]

    def _other_earners(self, old: list[Node], where: Placed) -> list[Node]:
        """Of several lasting incomes, a new figure is for the one that is paid on its first day."""
        lasting = [
            (term, e) for term in old if (e := self.schedules.counting(term)) and e.every and not e.last
        ]
        if len({each.name for _term, each in lasting}) < 2:
            return []
        since = where.spans[0].start

        def is_paid_then(each: Schedule) -> bool:
            days = dates.Days(dates.days(each.first).start, ALWAYS.end)
            return bool(
                dates.occurrences([dates.Days(since, since)], days, dates.interval(each.every or ""))[0]
            )

        others = [term for term, each in lasting if not is_paid_then(each)]
        if len({each.name for _term, each in lasting if is_paid_then(each)}) != 1:
            example = "income 2300 every 2 weeks from 2027-07-09"
            said = _(
                "The plan has several incomes. Say which by one of its paydays: {example}", example=example
            )
            raise Mistaken(said)
        return others

    def _paid(self, term: Node, where: Placed, span: dates.Days, stem: str, quote: str) -> list[Node]:
        if where.is_event:
            once = Schedule(name=stem.replace("paydays", "paid"), first=span.start.isoformat(), quote=quote)
            return [Product([("*", term), ("*", self.schedules.named(once))])]
        if any(isinstance(each, Sum) and self.schedules_in(each) for _how, each in where.factors):
            return [term]  # Its several schedules already start and end with it.
        stem = stem.replace("paydays", "paid")
        return [part for each in terms_of(term) for part in self.schedules.during(each, span, stem, quote)]

    def _require_on_top(self, timing: Timing, ours: Placed, other: Timing, theirs: Placed) -> None:
        """Beside `income 3000`, `income 3200 from july` may be a raise or a second income."""
        periods = self.schedules.periods
        mine, others = ({at for s in e.spans for at in dates.overlapping(periods, s)} for e in (ours, theirs))
        often = [
            {words.text for name, words in e.clauses.items() if name in RHYTHMS} for e in (timing, other)
        ]
        is_later = mine < others or (mine & others and min(mine) > min(others))
        if not is_later or ours.is_event or "instead" in timing or ours.spans == [ALWAYS]:
            return
        if often[0] and often[1] and often[0] != often[1]:
            return
        source = timing.source
        figure = source.quote.split(None, 1)[-1]
        on_top = Choice(label=_("It comes on top"), words=f"extra income {figure}")
        instead = Choice(label=_("It takes its place"), words=f"{source.quote} instead")
        question = _("Does “{words}” come on top of “{other}”?", words=source.words, other=other.source.words)
        raise source.unclear(question, on_top, instead)


def _is_typed(term: Node) -> bool:
    """A figure of this message, unlike the name of an income and the terms that the plan already had."""
    return not isinstance(term, Written) and any(isinstance(each, Figure) for each in walk(term))
