"""Rules with dates, rhythms and goals, and the periods in which their lines exist."""

import copy
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from itertools import count, pairwise, takewhile

from core.i18n import N_, _
from core.language import dates
from core.language.dates import Days
from core.language.parser import parse, written_name
from core.language.quick.calendars import written
from core.language.quick.days import DateReader
from core.language.quick.expressions import Expressions
from core.language.quick.grammar import Statement, Written
from core.language.quick.incomes import Incomes
from core.language.quick.names import RULES
from core.language.quick.placing import Placed, Placer
from core.language.quick.replacing import Shape
from core.language.quick.source import Choice, Mistaken
from core.language.quick.time_replacing import SpanReplacer
from core.language.quick.timing import DATED, RHYTHMS, Timing, interval_in
from core.language.quick.translate import Translator
from core.language.spans import ALWAYS, DAY, Schedules, added, hull, outside, span_of, terms_of, when_of
from core.language.tree import Call, Comparison, Name, Node, Number, fold, walk
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.edits import (
    Edit,
    Rewrite,
    SetRule,
)
from core.problem.model import Calendar, Constraint


class DatedRules(Translator):
    needs_a_calendar = False

    def __init__(
        self, problem: Problem, expressions: Expressions, calendar: Calendar, reader: DateReader
    ) -> None:
        super().__init__(problem, expressions)
        self.calendar, self.reader = calendar, reader
        self.schedules = Schedules(calendar, problem.schedules, self.names.known.values())
        self.periods = self.schedules.periods
        self._incomes = Incomes(problem, expressions, self.schedules, self._placer)
        self._ruled: dict[str, list[Days]] = defaultdict(list)
        """For each line, the spans of this message's rules on it."""
        self._goals: set[str] = set()
        self._changed: dict[str, None] = {}

    @cached_property
    def _replacer(self) -> SpanReplacer:
        return SpanReplacer(self.problem, self.periods)

    def _change(self, name: str, **fields: object) -> None:
        self._lines[name] = self._lines[name].model_copy(update=fields)
        self._changed[name] = None

    def _note(self, text: str, statement_words: str) -> None:
        self.figures.notes[text] = statement_words

    def _placer(self, timing: Timing, stem: str) -> Placer:
        return Placer(
            timing, self.reader, self.schedules, lambda text: self._note(text, timing.source.words), stem
        )

    def _timing(self, statement: Statement) -> Timing:
        return statement.timing or Timing(statement.source)

    def _about(self, name: str) -> list[Shape]:
        return self._replacer.shapes(Constraint(expression=f"{written_name(name)} == 0"))

    def _rule_edits(self, statement: Statement, rule: Constraint) -> list[Edit]:
        timing, ranked, name = self._timing(statement), bool(statement.numbers), line_of(statement)
        if spans := self._summed_over(statement, rule):
            return self._sums(statement, rule, spans)
        if {"by", "overall", "over"} & timing.clauses.keys():
            return self._goal(statement, rule)
        olds = self._replacer.shapes(rule)
        text, placed = self._placed_rule(statement, rule.expression, olds)
        rule = rule.model_copy(update={"expression": text})
        if placed.is_midway and olds and statement.verb != "add":
            return self._midway(rule, olds, self._placer(timing, "dates").span())
        is_dated = has_dates(statement) or timing.has(RHYTHMS - {"rate", "every"}) or "length" in timing
        if name in self._lines and (is_dated or name in self.names.new_lines):
            self._ruled[name] += placed.spans
        edits: list[Edit] = []
        for span in placed.spans:
            if statement.verb == "add":
                edits += self._replacer.added(rule.model_copy(update={"when": when_of(span)}))
            elif is_dated:
                edits += self._replacer.during(rule, span, ranked=ranked)
            else:
                edits += self._replacer.edits(rule, ranked=ranked)
        return edits

    def _summed_over(self, statement: Statement, rule: Constraint) -> list[Days]:
        """The spans of `travel <= 5000 a year in total`. Where a limit may be on a sum, ask."""
        timing, name, source = self._timing(statement), line_of(statement) or "", statement.source
        tree, is_spending = parse(rule.expression), fold(name) == "used"
        if not (name in self._lines or is_spending) or not isinstance(tree, Comparison):
            return []
        if timing.clauses.keys() - {"overall", "during", "rate", "every", "length", *DATED - {"by"}}:
            return []
        placer, often = (
            self._placer(timing, "dates"),
            timing.clauses.get("rate") or timing.clauses.get("every"),
        )
        step = interval_in(often.text) if often else None
        is_limit = "==" not in tree.operators and "%" not in rule.expression
        is_longer = step and step.in_a_year < placer.period.in_a_year
        if "overall" in timing or (is_spending and is_limit and is_longer):
            spans = placer.listed("during", ask=True) if "during" in timing else [placer.span()]
            return (
                [part for span in spans for part in self._stretches(span, step)]
                if step or spans != [ALWAYS]
                else []
            )
        if is_limit and is_longer and "rate" in timing:
            said = N_("For a limit on the sum, and not on each period, say: {example}")
            self._note(_(said, example=f"{source.words} in total"), source.words)
        spans = placer.listed("during", ask=True) if is_limit and "during" in timing and not step else []
        if any(len(dates.overlapping(self.periods, each)) > 1 for each in spans):
            every = f"{source.quote} every {written(placer.period)}"
            raise source.unclear(
                _("“{words}” covers several periods. Is it for their sum, or for each?", words=source.words),
                Choice(label=_("Their sum"), words=f"{source.quote} in total"),
                Choice(label=_("In each period"), words=every),
            )
        return []

    def _stretches(self, span: Days, step: dates.Interval | None) -> list[Days]:
        """A span in whole periods, cut into years or the like from its start."""
        places = dates.overlapping(self.periods, span)
        start, end = self.periods[places[0]].start, self.periods[places[-1]].end
        if step is None:
            return [Days(start, end)]
        cuts = list(takewhile(lambda day: day <= end, (step.after(start, n) for n in count())))
        if not set(cuts) <= {each.start for each in self.periods}:
            raise Mistaken(_("That is no whole number of the calendar's periods, so it has no sum."))
        return [Days(first, after - DAY) for first, after in pairwise([*cuts, end + DAY])]

    def _sums(self, statement: Statement, rule: Constraint, spans: list[Days]) -> list[Edit]:
        """A rule on a line's sum over each span, which a schedule picks out of the whole calendar."""
        name, edits = line_of(statement) or "", []
        if name in self.names.new_lines and has_dates(statement):
            self._ruled[name] += spans
        for span in spans:
            tree = copy.deepcopy(parse(rule.expression))
            assert isinstance(tree, Comparison)
            at = len(tree.operators) - 1
            tree.operands[at] = Call(
                "overall", self.schedules.during(tree.operands[at], span, "span", rule.quote)
            )
            part = rule.model_copy(update={"expression": unparse(tree)})
            edits += self._replacer.goal(part, ranked=bool(statement.numbers))
        return edits

    def _midway(self, rule: Constraint, olds: list[Shape], span: Days) -> list[Edit]:
        """One period has both the old sum and the new, so one rule counts them both."""
        match [each.tree for each in olds], parse(rule.expression):
            case [Comparison([name, old], operators)], Comparison([_name, new], same) if operators == same:
                if all(map(self.schedules.counting, terms_of(old))):
                    figure = parse(added([*self.schedules.without(terms_of(old), span, "paid"), new]))
                    text = unparse(Comparison([name, figure], operators))
                    return [Rewrite(id=olds[0].rule.id, expression=text, quote=rule.quote)]
        raise Mistaken(_("This covers part of a period that has another rule. Give whole periods."))

    def _placed_rule(self, statement: Statement, text: str, olds: list[Shape]) -> tuple[str, Placed]:
        tree, name = parse(text), line_of(statement)
        sides = tree.operands if isinstance(tree, Comparison) else []
        is_fixed = bool(name) and "%" not in text and sum(any(map(self._varies, walk(e))) for e in sides) == 1
        is_amount = (
            is_fixed and isinstance(tree, Comparison) and tree.operators == ["=="] and not text.endswith(" 0")
        )
        counts = [each for old in olds for each in self._incomes.schedules_in(old.tree)]
        if self._incomes.schedules_in(tree):
            counts = []
        placed = self._placer(self._timing(statement), f"{name}_dates").placed(counts, is_amount=is_amount)
        placed.spans = [self._tidied(each) for each in placed.spans]
        if not (placed.factors or placed.growth):
            return text, placed
        if not is_fixed or name is None:
            raise Mistaken(_("Only a line's own sum can be repeated or raised. This holds in each period."))
        return unparse(with_figures(tree, name, placed.applied)), placed

    def _varies(self, node: Node) -> bool:
        return isinstance(node, Name) and (node.text in self._lines or fold(node.text) in ("used", "left"))

    def _tidied(self, span: Days) -> Days:
        """`from` a day of the first period says no more than nothing would."""
        return (
            Days(ALWAYS.start, span.end)
            if span.start <= self.periods[0].end and span.end == ALWAYS.end
            else span
        )

    def _goal(self, statement: Statement, rule: Constraint) -> list[Edit]:
        """A rule on a line's sum or balance by a date, or on its sum over the calendar."""
        timing, said = self._timing(statement), parse(rule.expression)
        tree = (
            Comparison([said, Number(Fraction(1))], [">="]) if isinstance(said, Name) else copy.deepcopy(said)
        )
        if len(timing.clauses) > 1 or not isinstance(tree, Comparison):
            raise Mistaken(_("Write a goal like this: {example}", example="save holiday 3000 by july"))
        line, at = self._lines.get(line_of(statement) or ""), len(tree.operators) - 1
        function, when = "overall", None
        if words := timing.clauses.get("by"):
            due = self._placer(timing, "dates").day("by") if words.text else self.periods[-1]
            if due.start > self.periods[-1].end:
                raise Mistaken(dates.not_within(self.periods, words.text), words.position)
            places = dates.overlapping(self.periods, due)
            last = min(due.end, self.periods[-1].end)
            when = when_of(due if len(places) <= 1 else Days(last, last))
            function = "balance" if line and line.account else "sofar"
            is_debt = bool(line and line.account and line.account.kind == "debt")
            if (
                line
                and is_debt != (tree.operators == ["<="])
                and (is_debt or rule.expression.endswith("<= 0"))
            ):
                example = (
                    f"debt {written_name(line.name)} 4200 at 24%; pay off {written_name(line.name)} by july"
                )
                raise Mistaken(
                    _("Give a debt's balance, and when it ends, like this: {example}", example=example)
                )
            tree.operators = [">="] if tree.operators == ["=="] else tree.operators
        if not (isinstance(side := tree.operands[at], Name) and fold(side.text) == "left"):
            tree.operands[at] = Call(function, [side])
        if line and when and tree.operators == [">="]:
            self._goals.add(line.name)
        rule = rule.model_copy(update={"expression": unparse(tree), "when": when})
        adds = statement.verb == "add"
        return (
            self._replacer.added(rule) if adds else self._replacer.goal(rule, ranked=bool(statement.numbers))
        )

    def _fit_lines(self) -> list[Edit]:
        """A line exists only where its rules are, or it would take the free money in between.

        Nor does a new goal take a share of it.
        """
        edits: list[Edit] = []
        takers = {*self._rest, *self.problem.leftover.lines}
        if not takers:
            for name in sorted(self._goals & self.names.new_lines.keys() - self._ruled.keys()):
                self._change(name, weight="0")
        for name, spans in self._ruled.items():
            line, is_new = self._lines[name], name in self.names.new_lines
            if (is_new and (name in takers | self._goals or line.account)) or not (is_new or line.when):
                continue
            spans = spans + [span_of(line.when)] * (not is_new)
            gaps = [whole := hull(spans)]
            for span in spans:
                gaps = [part for gap in gaps for part in outside(self.periods, gap, span)]
            for gap in gaps:
                zero = Constraint(
                    expression=f"{written_name(name)} == 0", when=when_of(gap), quote=line.quote
                )
                edits += self._replacer.added(zero)
            if when_of(whole) != line.when:
                edits += self._held_to(line.name, line.when) if not is_new else []
                self._change(name, when=when_of(whole))
        return edits

    def _held_to(self, name: str, when: str | None) -> list[Edit]:
        """A rule that went by its line's dates keeps them, now that the line has more."""
        undated = (
            each.rule
            for each in self._about(name)
            if each.rule.when is None and each.rule.id in self.problem.rule_ids()
        )
        return [SetRule(rule=rule.model_copy(update={"when": when})) for rule in undated]


def line_of(statement: Statement) -> str | None:
    match statement.tree:
        case Comparison(operands=[Written(text=name), _] | [_, Written(text=name), _]) if (
            statement.verb in RULES
        ):
            return name
    return None


def has_dates(statement: Statement) -> bool:
    return bool(statement.timing and statement.timing.has(DATED))


def with_figures(tree: Node, name: str, change: Callable[[Node], Node]) -> Node:
    """A comparison with each side changed, but for the one that names the line."""
    assert isinstance(tree, Comparison)

    def is_its(side: Node) -> bool:
        return any(isinstance(each, Name) and each.text == name for each in walk(side))

    return Comparison([side if is_its(side) else change(side) for side in tree.operands], tree.operators)
