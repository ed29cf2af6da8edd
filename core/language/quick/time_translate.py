"""Parsed statements to edits, for a plan that has a calendar."""

import copy
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property

from core.i18n import N_, _, first_few
from core.language import dates
from core.language.dates import Days
from core.language.edit import names_in
from core.language.parser import parse, written_name
from core.language.quick.days import DateReader
from core.language.quick.expressions import Expressions
from core.language.quick.grammar import Statement, Written
from core.language.quick.incomes import Incomes
from core.language.quick.names import RULES, is_list
from core.language.quick.placing import Placed, Placer, growth_in
from core.language.quick.replacing import Shape
from core.language.quick.source import Choice, Mistaken
from core.language.quick.time_replacing import SpanReplacer
from core.language.quick.timing import DATED, RHYTHMS, Timing, interval_in
from core.language.quick.translate import Translator, rule_id
from core.language.spans import ALWAYS, DAY, Schedules, added, hull, outside, span_of, terms_of, when_of
from core.language.tree import Call, Comparison, Name, Node, Number, Sum, fold, walk
from core.language.unparse import unparse
from core.problem import Problem
from core.problem.edits import (
    Edit,
    Rewrite,
    SetBudget,
    SetCalendar,
    SetDefinition,
    SetLine,
    SetOpening,
    SetPolicy,
    SetRule,
    SetSchedule,
)
from core.problem.model import Account, Budget, Calendar, Constraint, Cost, Definition, Objective

_TWICE = N_("This gives {name} a second time. Keep one of the two.")
_TAKES_DATES = (
    *RULES,
    "budget",
    "let",
    "opening",
    "option",
    "count",
    "hire",
    "move",
    "grow",
    "drop",
    "maximize",
    "minimize",
)


class TimeTranslator(Translator):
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

    def edits(self, statements: list[Statement], named_in: list[Statement] | None = None) -> list[Edit]:
        """What the others build on comes first, and a rule for some periods after one for all of them."""
        general = {_subject(each) for each in statements if not _is_dated(each)} - {None}
        last = {id(each) for each in statements if _is_dated(each) and _subject(each) in general}

        def turn(each: Statement) -> int:
            is_last = id(each) in last or each.verb in ("opening", "carry", "grow")
            return 0 if each.verb in ("budget", "account") else 1 + is_last

        self._statements = statements
        edits = super().edits(sorted(statements, key=turn), named_in=statements)
        edits += self._fit_lines()
        edits += [SetLine(line=self._lines[name]) for name in self._changed]
        used = {name for edit in edits for text in _expressions(edit) for name in names_in(text)}
        made = [SetSchedule(schedule=each) for each in self.schedules.made if fold(each.name) in used]
        calendar = [SetCalendar(calendar=self.calendar)] * (self.calendar != self.problem.calendar)
        return [*calendar, *made, *edits]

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

    def _edits(self, statement: Statement) -> list[Edit]:
        timing, quote = self._timing(statement), statement.source.words
        if timing.clauses and (statement.verb not in _TAKES_DATES or is_list(statement)):
            raise Mistaken(_("This holds for the whole calendar, so leave out the words about when."))
        if "asap" in timing and statement.verb != "hire":
            example = "hire designer 9000 asap"
            raise Mistaken(_("Only a hire starts when cash allows, as in: {example}", example=example))
        self._refuse_other_length(timing)
        match statement.verb:
            case "calendar":
                self._once(_TWICE, _("the calendar"))
                self._note_calendar(quote)
                return []
            case "opening":
                return [self._opening(statement)]
            case "carry":
                return [SetOpening(dimension=self.figures.first, carry=not statement.words)]
            case "account":
                return self._account(statement)
            case "hire":
                return self._hire(statement)
            case "move":
                return self._move(statement)
            case "grow":
                return self._grow(statement)
            case "option" | "count" if timing.clauses:
                self._change(statement.names[0].text, when=self._when(timing))
            case "rest":
                for name in statement.names:
                    if (line := self._lines.get(name.text)) and line.weight == "0":
                        self._change(line.name, weight="1")
            case "maximize" | "minimize" if timing.clauses:
                text = self.expressions.text(statement)
                return [
                    SetPolicy(
                        objective=Objective(
                            direction=statement.verb, expression=text, when=self._when(timing)
                        )
                    )
                ]
            case "drop" if timing.clauses:
                ids = [rule_id(self.problem, number) for number in statement.numbers]
                return [Rewrite(id=each, expression=None, when=self._when(timing)) for each in ids]
            case "replace" if timing.clauses:
                edit = self._replacement(statement)
                assert isinstance(edit, Rewrite)
                text, placed = self._placed_rule(statement, edit.expression or "", [])
                return [
                    edit.model_copy(update={"expression": text, "when": when_of(each)})
                    for each in placed.spans
                ]
        return super()._edits(statement)

    def _refuse_other_length(self, timing: Timing) -> None:
        """`600k over 3 years` is the whole calendar's, and nothing else can be meant."""
        words = timing.clauses.get("over")
        if words and interval_in(words.text).after(self.periods[0].start, 1) != self.periods[-1].end + DAY:
            message = _("That is not the calendar's length. Give a figure for each period.")
            raise Mistaken(message, words.position)

    def _when(self, timing: Timing) -> str | None:
        return self._placer(timing, "dates").one_span()

    def _note_calendar(self, quote: str) -> None:
        old, new = self.problem.calendar, self.calendar
        if new.every != (old.every if old else "month") or (not old and self.problem.variables):
            note = _("With “{words}”, a figure is for one period, unless it says otherwise.", words=quote)
            self._note(note, quote)
        if old is None or self.periods[-1].end <= (end := dates.periods_of(old)[-1].end):
            return
        lapsed = []
        for line in self.problem.variables:
            ends = [span_of(each.rule.when).end for each in self._about(line.name)]
            lapsed += [line.name] * bool(ends and max(ends) <= end < span_of(line.when).end)
        if lapsed:
            self._note(_("The new periods have no rule for {lines}.", lines=first_few(lapsed, 10)), quote)

    def _about(self, name: str) -> list[Shape]:
        return self._replacer.shapes(Constraint(expression=f"{written_name(name)} == 0"))

    def _opening(self, statement: Statement) -> Edit:
        source = statement.source
        earns = any(each.verb == "budget" and each.source is not source for each in self._statements)
        if statement.words == "cash" and (earns or any(each.limit != "0" for each in self.problem.budgets)):
            figure = source.quote[len("cash") :].strip(" :=")
            opening = Choice(label=_("Cash at the start"), words=f"opening {figure}")
            spent = Choice(label=_("It is spending"), words=f'"cash" {figure}')
            raise source.unclear(
                _("Is “{words}” the cash at the start, or spending?", words=source.words), opening, spent
            )
        if len(self._timing(statement).clauses) > 1:
            raise Mistaken(_("A sum for the whole calendar is there from its start, so it takes no dates."))
        dimension = self.figures.of_budget(statement)
        self._once(_TWICE, _("the opening balance in {unit}", unit=dimension))
        return SetOpening(dimension=dimension, opening=self.expressions.text(statement))

    def _budget(self, statement: Statement) -> Edit:
        edit = super()._budget(statement)
        return self._incomes.budget(statement, edit)

    def _definition(self, statement: Statement, name: str, value: Node | None) -> Edit:
        assert value is not None
        text = self._incomes.named(statement, name, value, self._timing(statement))
        return SetDefinition(definition=Definition(name=name, expression=text, quote=statement.source.words))

    def _account(self, statement: Statement) -> list[Edit]:
        assert isinstance(statement.tree, Sum)
        name, (kind, *fields) = statement.names[0].text, statement.words.split()
        if name not in self._lines:
            raise Mistaken(_("There is no line called “{name}”.", name=name))
        figures = (self.expressions.text(statement, term) for _sign, term in statement.tree.terms)
        given, old = dict(zip(fields, figures, strict=True)), self._lines[name].account
        if kind == "debt" and old is None and "opening" not in given:
            example = f"debt {written_name(name)} 4200 at 24% min 120"
            raise Mistaken(_("Say how much is owed, as in: {example}", example=example))
        account = Account.model_validate((old.model_dump() if old else {}) | given | {"kind": kind})
        self._change(name, account=account, quote=statement.source.words, author=None, origin=None)
        return []

    def _hire(self, statement: Statement) -> list[Edit]:
        """A choice in each period, which once taken stays taken."""
        name, timing, quote = statement.names[0].text, self._timing(statement), statement.source.words
        if during := timing.clauses.pop("during", None) or timing.clauses.pop("by", None):
            timing.clauses.setdefault("start", during)
        placed = self._placer(timing, f"{name}_dates").placed([], is_amount=False)
        if statement.tree:
            amount = unparse(placed.applied(parse(self.expressions.text(statement))))
            cost = Cost(dimension=self.figures.of_budget(statement), amount=amount)
            self._change(name, kind="choice", costs=[cost], quote=quote, author=None, origin=None)
        elif self._lines[name].kind != "choice":
            example = f"hire {written_name(name)} 9000"
            raise Mistaken(_("Say what it costs in each period, as in: {example}", example=example))
        is_new = name in self.names.new_lines
        if timing.has(DATED) or "asap" in timing:
            self._change(name, when=when_of(placed.spans[0]))
        elif not is_new:
            return []
        word, edits = written_name(name), []
        stays = Constraint(expression=f"{word} >= previous({word})", quote=quote)
        if not any(each.expression == stays.expression for each in self.problem.constraints):
            edits += self._replacer.added(stays)
        rule = Constraint(expression=word, quote=quote)
        olds = [each for each in self.problem.constraints if each.expression == word]
        if statement.words == "wish":
            kept = [each.priority for each in olds if each.constraint_type == "soft"]
            priority = [*statement.numbers, *kept, self._priority + 1][0]
            self._priority = max(self._priority, priority)
            rule = rule.model_copy(update={"constraint_type": "soft", "priority": priority})
        return [*edits, *self._replacer.added(rule.model_copy(update={"id": olds[0].id if olds else ""}))]

    def _move(self, statement: Statement) -> list[Edit]:
        """A one-off, or a goal."""
        name, placer = statement.names[0].text, self._placer(self._timing(statement), "dates")
        span = placer.placed([], is_amount=True).spans[0]
        goals = [
            each
            for function in ("sofar", "balance")
            for each in self._replacer.shapes(Constraint(expression=f"{function}({written_name(name)}) >= 0"))
        ]
        line, rules = self._lines.get(name), goals or self._about(name)
        if line and len(rules) == 1 and (goals or len(dates.picked(self.periods, line.when)) == 1):
            if not goals:
                self._change(name, when=when_of(span))
            return [SetRule(rule=rules[0].rule.model_copy(update={"when": when_of(span)}))] * bool(
                rules[0].rule.when
            )
        raise Mistaken(
            _("Only a one-off or a goal can be moved. Give “{name}” its figure and dates.", name=name)
        )

    def _grow(self, statement: Statement) -> list[Edit]:
        name, quote = statement.names[0].text, statement.source.words
        rate = growth_in(self._timing(statement).clauses["growth"])

        def grown(node: Node) -> Node:
            node = copy.deepcopy(node)
            calls = [each for each in walk(node) if isinstance(each, Call) and each.function == "grown"]
            for call in calls:
                call.arguments[1] = rate
            return node if calls else Call("grown", [node, rate])

        if name == "total" and self.problem.budgets:
            budget = self.problem.budgets[0]
            return [Rewrite(id=budget.id, expression=unparse(grown(parse(budget.limit))), quote=quote)]
        for each in (each for each in self.problem.definitions if each.name == name):
            update = {"expression": unparse(grown(parse(each.expression))), "quote": quote, "author": None}
            return [SetDefinition(definition=each.model_copy(update=update))]
        if (line := self._lines.get(name)) and line.costs:
            costs = [e.model_copy(update={"amount": unparse(grown(parse(e.amount)))}) for e in line.costs]
            self._change(name, costs=costs)
            return []
        trees = {
            e.rule.id: e.tree for e in self._about(name) if not e.others and isinstance(e.tree, Comparison)
        }
        if not trees:
            example = f"{written_name(name)} 1000 rising 3% a year"
            raise Mistaken(_("Give the figure too, as in: {example}", example=example))
        return [
            Rewrite(id=each, expression=unparse(_with_figures(tree, name, grown)), quote=quote)
            for each, tree in trees.items()
        ]

    def _rule_edits(self, statement: Statement, rule: Constraint) -> list[Edit]:
        timing, ranked, name = self._timing(statement), bool(statement.numbers), _subject(statement)
        if {"by", "overall", "over"} & timing.clauses.keys():
            return self._goal(statement, rule)
        olds = self._replacer.shapes(rule)
        text, placed = self._placed_rule(statement, rule.expression, olds)
        rule = rule.model_copy(update={"expression": text})
        if placed.is_midway and olds and statement.verb != "add":
            return self._midway(rule, olds, self._placer(timing, "dates").span())
        is_dated = _is_dated(statement) or timing.has(RHYTHMS - {"rate", "every"}) or "length" in timing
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
        tree, name = parse(text), _subject(statement)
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
        return unparse(_with_figures(tree, name, placed.applied)), placed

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
        line, at = self._lines.get(_subject(statement) or ""), len(tree.operators) - 1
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


def _expressions(edit: Edit) -> list[str]:
    match edit:
        case SetLine():
            return [cost.amount for cost in edit.line.costs]
        case (
            SetBudget(budget=Budget(limit=text))
            | SetDefinition(definition=Definition(expression=text))
            | SetRule(rule=Constraint(expression=text))
            | Rewrite(expression=str(text))
        ):
            return [text]
    return []


def _subject(statement: Statement) -> str | None:
    match statement.tree:
        case Comparison(operands=[Written(text=name), _] | [_, Written(text=name), _]) if (
            statement.verb in RULES
        ):
            return name
    return None


def _is_dated(statement: Statement) -> bool:
    return bool(statement.timing and statement.timing.has(DATED))


def _with_figures(tree: Node, name: str, change: Callable[[Node], Node]) -> Node:
    """A comparison with each side changed, but for the one that names the line."""
    assert isinstance(tree, Comparison)

    def is_its(side: Node) -> bool:
        return any(isinstance(each, Name) and each.text == name for each in walk(side))

    return Comparison([side if is_its(side) else change(side) for side in tree.operands], tree.operators)
