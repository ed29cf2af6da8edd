"""Parsed statements to edits, for a plan that has a calendar."""

import copy
import re
from contextlib import suppress

from core.i18n import N_, _, first_few
from core.language import dates
from core.language.dates import Days
from core.language.edit import names_in
from core.language.parser import parse, written_name
from core.language.quick.grammar import Statement
from core.language.quick.names import RULES, is_list
from core.language.quick.ordinary import for_good
from core.language.quick.placing import growth_in
from core.language.quick.source import Choice, Mistaken, NotQuickSyntax, Source
from core.language.quick.time_rules import DatedRules, has_dates, line_of, with_figures
from core.language.quick.timing import DATED, Timing, interval_in, split_timing, timing_starts
from core.language.quick.translate import rule_id
from core.language.spans import ALWAYS, DAY, share_a_period, span_of, when_of
from core.language.tree import Call, Comparison, Node, Number, Sum, fold, walk
from core.language.unparse import unparse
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
from core.problem.model import Account, Budget, Constraint, Cost, Definition, Objective

_TWICE = N_("This gives {name} a second time. Keep one of the two.")
_TAKES_DATES = (
    *RULES,
    "budget",
    "let",
    "opening",
    "option",
    "count",
    "account",
    "hire",
    "move",
    "grow",
    "drop",
    "maximize",
    "minimize",
)


class TimeTranslator(DatedRules):
    def edits(self, statements: list[Statement], named_in: list[Statement] | None = None) -> list[Edit]:
        """What the others build on comes first, and a rule for some periods after one for all of them."""
        general = {line_of(each) for each in statements if not has_dates(each)} - {None}
        last = {id(each) for each in statements if has_dates(each) and line_of(each) in general}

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
                return self._carried_on(quote)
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
                old = next((each.when for each in self.problem.constraints if each.id == edit.id), None)
                if sum(each.source.words == quote for each in self._statements) > 1:  # `rent +5% from may`
                    placed.spans = [
                        each for each in placed.spans if share_a_period(self.periods, span_of(old), each)
                    ]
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

    def _carried_on(self, quote: str) -> list[Edit]:
        """In a longer calendar, a rule resumes if only an exception in the last periods had ended it."""
        old = self.problem.calendar
        if old is None or self.periods[-1].end <= (end := dates.periods_of(old)[-1].end):
            return []
        edits, lapsed = list[Edit](), []
        for line in self.problem.variables:
            rules = sorted((each.rule for each in self._about(line.name)), key=lambda e: span_of(e.when).end)
            if not rules or not span_of(rules[-1].when).end <= end < span_of(line.when).end:
                continue
            earlier = [each for each in rules if span_of(each.when).end < span_of(rules[-1].when).end]
            latest = [each for each in earlier if span_of(each.when).end == span_of(earlier[-1].when).end]
            for rule in (lasting := list(filter(_was_said_to_last, latest))):
                when = when_of(Days(end + DAY, ALWAYS.end))
                edits += self._replacer.added(rule.model_copy(update={"id": "", "when": when}))
            lapsed += [line.name] * (not lasting)
        if lapsed:
            self._note(_("The new periods have no rule for {lines}.", lines=first_few(lapsed, 10)), quote)
        if self._incomes.one_ends_by(end):
            self._note(_("An income ends before the new periods. Give it again if it goes on."), quote)
        return edits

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
        if isinstance(statement.tree, Number) and statement.tree.percent:
            raise Mistaken(_("Give it as an amount, as in: {example}", example="opening 800"))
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
        terms, quote = (old.model_dump() if old else {}) | given | {"kind": kind}, statement.source.words
        if share := terms.pop("share", None):
            terms["minimum"] = f"round({share} * ({terms.get('opening', 0)}))"
            said = N_("In “{words}”, the minimum is that share of the balance at the start, and stays so.")
            self._note(_(said, words=quote), quote)
        if (timing := self._timing(statement)).clauses:
            self._require_owed_now(statement, kind)
            self._change(name, when=self._when(timing))
        account = Account.model_validate(terms)
        self._change(name, account=account, quote=statement.source.words, author=None, origin=None)
        return []

    def _require_owed_now(self, statement: Statement, kind: str) -> None:
        """`from mar` may be when the payments start, or when it is borrowed, which an account cannot be."""
        source = statement.source
        if kind == "debt" and "payments" not in source.text.lower():
            at = timing_starts(source.text)
            words = f"{source.quote[:at]} payments{source.quote[at:]}"
            question = _(
                "A debt is owed, with its interest, from the start of the calendar. "
                "Are the dates in “{words}” those of its payments?",
                words=source.words,
            )
            raise source.unclear(question, Choice(label=_("Yes, of its payments"), words=words))

    def _hire(self, statement: Statement) -> list[Edit]:
        """A choice in each period, which once taken stays taken."""
        name, timing, quote = statement.names[0].text, self._timing(statement), statement.source.words
        if name not in self._lines or (
            name not in self.names.new_lines and self._lines[name].kind != "choice"
        ):
            raise Mistaken(_("Something else is already called “{name}”.", name=name))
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
            Rewrite(id=each, expression=unparse(with_figures(tree, name, grown)), quote=quote)
            for each, tree in trees.items()
        ]


def _was_said_to_last(rule: Constraint) -> bool:
    """Its words are a figure with no end, so the end that it has was made by a later change."""
    with suppress(NotQuickSyntax):
        head, timing = split_timing(Source(words := for_good(rule.quote or ""), words))
        ends = timing.has(DATED - {"start", "after"}) or "length" in timing
        return not ends and bool(re.fullmatch(r"\D+[\d.,]+[k%]?", head.text.strip()))
    return False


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
