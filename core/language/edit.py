"""Edits applied to a problem. Whatever an edit does not name stays exactly as it was."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import count
from typing import assert_never

from core.i18n import N_, _, ngettext
from core.language import dates, spans
from core.language.actuals import still_dated, without_line
from core.language.check import check
from core.language.checked import MEASURES
from core.language.parser import parse, written_bound, written_name
from core.language.renaming import renamed
from core.language.tree import Call, Comparison, Name, children, fold
from core.problem import Problem, ProblemError, limits
from core.problem.edits import (
    Edit,
    Rank,
    RemoveName,
    RenameLine,
    Rewrite,
    SetAccount,
    SetActuals,
    SetBudget,
    SetCalendar,
    SetDefinition,
    SetLine,
    SetOpening,
    SetPolicy,
    SetRounding,
    SetRule,
    SetSchedule,
    SetWhen,
)
from core.problem.errors import FieldPath, Mistake
from core.problem.json_input import validated
from core.problem.model import Bound, Constraint, Leftover, Stated
from core.problem.result import Fix
from core.problem.rule_id import RuleId


def apply_edits(problem: Problem, edits: Iterable[Edit]) -> Problem:
    """The problem after the edits, in order. Raises ProblemError with every mistake.

    Each rule keeps its number, and a new rule never takes the id or the number of a removed one.
    """
    draft = _Draft(problem, edits)
    if draft.mistakes and draft.stranded:
        raise ProblemError(draft.mistakes)
    try:
        edited = check(draft.problem()).problem
    except ProblemError as error:
        draft.mistakes += error.mistakes
    if draft.mistakes:
        raise ProblemError(draft.mistakes)
    return edited


def apply_unchecked(problem: Problem, edits: Iterable[Edit]) -> Problem:
    """As `apply_edits`, for a caller that checks the result. An edit that cannot apply still raises."""
    draft = _Draft(problem, edits)
    if draft.mistakes:
        raise ProblemError(draft.mistakes)
    return draft.problem()


def fix_edits(fix: Fix) -> list[Edit]:
    """The edits that carry out one of the solver's fixes."""
    return [
        SetOpening(dimension=change.unit, opening=change.expression)
        if change.opening
        else Rewrite(id=change.id, expression=change.expression)
        for change in fix.changes
    ]


def names_in(expression: str) -> set[str]:
    """The folded names of the lines, groups and definitions that an expression uses. None if it is broken."""
    try:
        pending = [parse(expression)]
    except ProblemError:
        return set()
    names = set()
    while pending:
        node = pending.pop()
        if isinstance(node, Name):
            names.add(fold(node.text))
        elif not (isinstance(node, Call) and node.function in MEASURES):
            pending += children(node)
    return names.difference(MEASURES)


def _said(stated: Stated) -> dict[str, object]:
    return stated.model_dump(include=set(Stated.model_fields))


class _Draft:
    """A problem held in dictionaries, so that each edit costs the same however large the problem is."""

    def __init__(self, base: Problem, edits: Iterable[Edit]) -> None:
        self.base = base
        self.budgets = {fold(each.dimension): each for each in base.budgets}
        self.definitions = {fold(each.name): each for each in base.definitions}
        self.schedules = {fold(each.name): each for each in base.schedules}
        self.lines = {fold(each.name): each for each in base.variables}
        self.rules = {each.id: each for each in base.constraints}
        self.groups = {fold(each.group) for each in base.variables if each.group}
        self.fields = dict(base)
        self.numbers = base.rule_numbers()
        self.retired = self.numbers.keys() - base.rule_ids()
        self.renamed: dict[str, str] = {}
        self.removed: dict[str, str] = {}
        self.mistakes: list[Mistake] = []
        self.stranded = False
        self._serials = count(1)
        edits = list(edits)
        self._coming = {edit.rule.id for edit in edits if isinstance(edit, SetRule)}
        self._users: dict[str, set[str]] | None = None
        given = len(base.variables) + len(base.constraints) + len(base.budgets) + len(base.definitions)
        held = (self.lines, self.rules, self.budgets, self.definitions, self.schedules)
        if sum(len(each) for each in held) < given + len(base.schedules):
            check(base)  # A name is used twice, and editing would silently lose one of the two.
        for index, edit in enumerate(edits):
            self.place: FieldPath = ("edits", index)
            self._apply(edit)
        self._tidy()
        self._keep_units()

    def problem(self) -> Problem:
        parts = {
            "budgets": list(self.budgets.values()),
            "definitions": list(self.definitions.values()),
            "schedules": list(self.schedules.values()),
            "variables": list(self.lines.values()),
            "constraints": list(self.rules.values()),
            "numbering": sorted(self.numbers, key=self.numbers.__getitem__),
        }
        return validated(Problem, self.fields | parts)

    def _apply(self, edit: Edit) -> None:
        match edit:
            case SetBudget(budget=budget):
                if old := self.budgets.get(fold(budget.dimension)):
                    staying = {"dimension"} | ({"opening", "carry"} - budget.model_fields_set)
                    budget = budget.model_copy(update=old.model_dump(include=staying))
                self.budgets[fold(budget.dimension)] = budget
                self._number(budget.id)
            case SetDefinition(definition=definition):
                self.definitions[fold(definition.name)] = definition
            case SetLine():
                self._set_line(edit)
            case SetRule():
                self._set_rule(edit.rule)
            case Rewrite(when=str(when)):
                try:
                    self._rewrite_during(edit, when)
                except dates.DateError as error:
                    self._note(str(error))
                except ProblemError as error:
                    self._note(error.mistakes[0].message)
            case Rewrite():
                self._rewrite(edit)
            case Rank():
                self._rank(edit)
            case RemoveName():
                self._remove(edit.name)
            case RenameLine():
                self._rename(edit)
            case SetPolicy():
                if edit.clear_objective:
                    self.fields["objective"] = None
                self.fields |= {
                    name: value for name, value in edit if value is not None and name in self.fields
                }
            case SetCalendar(calendar=calendar):
                actuals = still_dated(self.fields["actuals"], self.fields["calendar"], calendar)
                self.fields |= {"calendar": calendar, "actuals": actuals}
            case SetRounding() | SetActuals():
                self.fields |= {name: value for name, value in edit if name != "op"}
            case SetSchedule(schedule=schedule):
                self.schedules[fold(schedule.name)] = schedule
            case SetOpening():
                self._set_opening(edit)
            case SetWhen(of="rule"):
                self._time_rule(edit)
            case SetWhen():
                self._change_line(edit.name, when=edit.when)
            case SetAccount():
                self._change_line(edit.name, account=edit.account)
            case _:
                assert_never(edit)

    def _set_opening(self, edit: SetOpening) -> None:
        if budget := self.budgets.get(key := fold(edit.dimension)):
            given = edit.model_dump(include={"opening", "carry"}, exclude_none=True)
            self.budgets[key] = budget.model_copy(update=given)
        else:
            self._note(_("There is no budget in {unit}. Give a total first.", unit=edit.dimension))

    def _time_rule(self, edit: SetWhen) -> None:
        rule_id = self.renamed.get(edit.name, edit.name)
        if rule := self.rules.get(rule_id):
            self.rules[rule_id] = rule.model_copy(update={"when": edit.when})
        elif RuleId.parse(rule_id).kind != "constraint":
            self._note(_("A total or a line's own bound holds in every period. Add a rule with the dates."))
        else:
            self._no_such_rule(rule_id)

    def _change_line(self, name: str, **fields: object) -> None:
        if line := self.lines.get(key := fold(name)):
            self.lines[key] = line.model_copy(update=fields)
        else:
            self._note(_("There is no line called “{name}”.", name=name[:60]), key, self.lines)

    def _rename(self, edit: RenameLine) -> None:
        line, new = self.lines.get(key := fold(edit.name)), fold(edit.to)
        if line is None:
            self._note(_("There is no line called “{name}”.", name=edit.name[:60]), key, self.lines)
        elif new != key and any(
            new in names for names in (self.lines, self.definitions, self.schedules, self.groups)
        ):
            self._note(_("Something else is already called “{name}”.", name=edit.to[:60]))
        elif any(rule.origin == "channel" for rule in self._using(key)):
            self._note(_("A standing rule names “{name}”, so it keeps that name.", name=line.name))
        else:
            after = _Draft(renamed(self.problem(), line.name, edit.to), ())
            self.lines, self.rules, self.definitions = after.lines, after.rules, after.definitions
            self.fields, self.numbers, self._users = after.fields, after.numbers, None

    def _keep_units(self) -> None:
        """Amounts are in the first budget's unit, so removing it must not turn dollars into hours."""
        before = [fold(budget.dimension) for budget in self.base.budgets]
        if not before:
            return
        added = (key for key in self.budgets if key not in before)
        if first := before[0] if before[0] in self.budgets else next(added, None):
            self.budgets = {first: self.budgets[first]} | self.budgets
            return
        for key, line in self.lines.items():
            if line.kind == "amount" and line.unit is None:
                self.lines[key] = line.model_copy(update={"unit": self.base.budgets[0].dimension})

    def _number(self, rule_id: str) -> None:
        self.numbers.setdefault(rule_id, len(self.numbers) + 1)

    def _fresh_id(self) -> str:
        """Never one that a later edit brings, which would then replace this rule."""
        ids = (f"r{n}" for n in self._serials)
        return next(each for each in ids if each not in self.numbers and each not in self._coming)

    def _note(self, message: str, asked: str = "", known: Iterable[str] = ()) -> None:
        if len(self.mistakes) < limits.MAX_MISTAKES:
            hints = [
                _("Did you mean “{name}”?", name=name)
                for name in get_close_matches(asked[:60], list(known), n=1)
            ]
            self.mistakes.append(Mistake(" ".join([message, *hints])).at(self.place))

    def _no_such_rule(self, rule_id: str) -> None:
        if rule_id in self.numbers:
            self._note(_("Rule {number} has already been removed.", number=self.numbers[rule_id]))
        else:
            self._note(_("There is no rule with the id “{id}”.", id=rule_id[:60]), rule_id, self.numbers)

    def _set_line(self, edit: SetLine) -> None:
        line = edit.line
        if old := self.lines.get(fold(line.name)):
            line = line.model_copy(update={"name": old.name})
        self.lines[fold(line.name)] = line
        if line.group:
            self.groups.add(fold(line.group))
        for bound in line.bounds():
            self._number(bound.id)

    def _set_rule(self, rule: Constraint) -> None:
        # A standing rule that comes back is the same rule, and its channel knows it by its id.
        if not rule.id or (rule.id in self.retired and rule.origin != "channel"):
            rule_id = self.renamed.get(rule.id) or self._fresh_id()
            if rule.id:
                self.renamed[rule.id] = rule_id
            rule = rule.model_copy(update={"id": rule_id})
        self.rules[rule.id] = rule
        self._number(rule.id)
        if self._users is not None:
            for name in names_in(rule.expression):
                self._users[name].add(rule.id)

    def _rewrite(self, edit: Rewrite) -> None:
        rule_id = self.renamed.get(edit.id, edit.id)
        target = RuleId.parse(rule_id)
        text, key, said = edit.expression, fold(target.subject), _said(edit)
        if rule := self.rules.get(rule_id):
            if text is None:
                del self.rules[rule_id]
            elif text != rule.expression:
                said |= {"origin": "channel"} if rule.origin == "channel" else {}
                self._set_rule(rule.model_copy(update=said | {"expression": text, "description": None}))
        elif target.kind == "budget" and (budget := self.budgets.get(key)):
            if text is None:
                del self.budgets[key]
            elif text != budget.limit:
                self.budgets[key] = budget.model_copy(update=said | {"limit": text})
        elif (side := target.side) and (line := self.lines.get(key)):
            if text != line.bound(side):
                self._set_line(SetLine(line=line.model_copy(update=said | {f"{side}_bound": text})))
            elif text is None:
                self._no_such_rule(rule_id)
        else:
            self._no_such_rule(rule_id)

    def _rewrite_during(self, edit: Rewrite, when: str) -> None:
        """A rule is split. Its number stays with what remains of it."""
        rule_id, calendar = self.renamed.get(edit.id, edit.id), self.fields["calendar"]
        if calendar is None:
            raise dates.DateError(_(dates.NO_CALENDAR))
        names = [*self.lines, *self.definitions, *self.groups]
        schedules, span = spans.Schedules(calendar, self.schedules.values(), names), dates.when_days(when)
        dates.require_within(schedules.periods, span, when)
        target = RuleId.parse(rule_id)
        if rule := self.rules.get(rule_id):
            old = spans.span_of(rule.when)
            lines = (self.lines[name] for name in names_in(rule.expression) if name in self.lines)
            existing = [spans.span_of(line.when) for line in lines] or [spans.ALWAYS]
            if not any(spans.share_a_period(schedules.periods, old, span, each) for each in existing):
                said = N_("Rule {number} does not hold in {when}. Change the rule that does, or its dates.")
                raise dates.DateError(_(said, number=self.numbers[rule_id], when=when))
            parts = spans.outside(schedules.periods, old, span)
            rules = [rule.model_copy(update={"when": spans.when_of(part)}) for part in parts]
            if (text := edit.expression or self._stopped(rule)) is not None:
                shared = spans.common(old, span)
                during = spans.when_of(shared if shared.start <= shared.end else span)
                new = {"expression": text, "description": None, "when": during}
                rules.append(rule.model_copy(update=_said(edit) | new))
            if not rules:
                del self.rules[rule_id]
            for at, each in enumerate(rules):
                self._set_rule(each.model_copy(update={"id": ""}) if at else each)
        elif target.kind == "budget" and (budget := self.budgets.get(key := fold(target.subject))):
            limit = schedules.changed(budget.limit, edit.expression or "0", span, edit.quote)
            self.budgets[key] = budget.model_copy(update=_said(edit) | {"limit": limit})
            self.schedules |= {fold(e.name): e.model_copy(update=_said(edit)) for e in schedules.made}
        elif target.side:
            self._note(_("A line's own bound holds in every period. Add a rule with the dates."))
        else:
            self._no_such_rule(rule_id)

    def _stopped(self, rule: Constraint) -> str | None:
        """A line gets nothing where its only funding is lifted, or it would take the free money there."""
        match parse(rule.expression):
            case Comparison(operands=[Name(text=name), _], operators=["==" | ">="]) if (
                fold(name) in self.lines
            ):
                others = [each for each in self._using(fold(name)) if each.when is None and each is not rule]
                if not others and fold(name) not in map(fold, self.fields["leftover"].lines):
                    return f"{written_name(name)} == 0"
        return None

    def _rank(self, edit: Rank) -> None:
        rule_id = self.renamed.get(edit.id, edit.id)
        target = RuleId.parse(rule_id)
        side, key = target.side, fold(target.subject)
        if rule := self.rules.get(rule_id):
            priority = rule.priority if edit.priority is None else edit.priority
            update = {"constraint_type": edit.constraint_type, "priority": priority}
            self.rules[rule_id] = rule.model_copy(update=update)
        elif target.kind == "budget" and key in self.budgets:
            if edit.constraint_type == "soft":
                message = _("A total always holds, so it cannot be a wish. Change its figure, or remove it.")
                self._note(message)
        elif side and (line := self.lines.get(key)) and (figure := line.bound(side)) is not None:
            if edit.constraint_type == "soft":
                self._soften_bound(Bound(line, side, figure), edit.priority or 0)
        else:
            self._no_such_rule(rule_id)

    def _soften_bound(self, bound: Bound, priority: int) -> None:
        """A bound is always hard, so it becomes a constraint, which takes over its number."""
        line, rule_id = bound.line, self._fresh_id()
        self.lines[fold(line.name)] = line.model_copy(update={f"{bound.side}_bound": None})
        self.numbers[rule_id] = self.numbers.pop(bound.id)
        self.renamed[bound.id] = rule_id
        wish = Constraint(
            id=rule_id, expression=written_bound(bound), constraint_type="soft", priority=priority
        )
        self._set_rule(wish.model_copy(update=_said(line)))

    def _using(self, key: str) -> list[Constraint]:
        if self._users is None:
            self._users = defaultdict(set)
            for rule in self.rules.values():
                for name in names_in(rule.expression):
                    self._users[name].add(rule.id)
        rules = [self.rules[rule_id] for rule_id in self._users[key] if rule_id in self.rules]
        return [rule for rule in rules if key in names_in(rule.expression)]

    def _remove(self, name: str) -> None:
        key = fold(name)
        if definition := self.definitions.pop(key, None) or self.schedules.pop(key, None):
            self.removed[key] = definition.name
        elif line := self.lines.pop(key, None):
            self.removed[key] = line.name
            self.fields["actuals"] = without_line(self.fields["actuals"], line, self.base.budgets)
            for rule in self._using(key):
                others = names_in(rule.expression) - {key}
                if not any(other in self.lines or other in self.groups for other in others):
                    del self.rules[rule.id]
        else:
            known = [*self.lines, *self.definitions]
            self._note(_("There is no line or definition called “{name}”.", name=name[:60]), key, known)

    def _tidy(self) -> None:
        """Once every edit is in, nothing may point at a name that has gone."""
        if not self.removed:
            return
        groups = {fold(line.group) for line in self.lines.values() if line.group}
        gone = (self.removed.keys() | self.groups) - self.lines.keys() - self.definitions.keys() - groups
        gone -= self.schedules.keys()
        leftover = self.fields["leftover"]
        lines = [name for name in leftover.lines if fold(name) not in gone]
        if lines != leftover.lines:
            # Money that was meant for a removed line is not handed to the others unasked.
            policy = "keep" if leftover.policy == "rest" and not lines else leftover.policy
            self.fields["leftover"] = Leftover(policy=policy, lines=lines)
        self.place = ()
        for key, name in self.removed.items():
            if key in gone and (numbers := sorted(self.numbers[rule.id] for rule in self._using(key))):
                self.stranded = True
                message = ngettext(
                    "“{name}” is still used by rule {numbers}. Change or remove that as well.",
                    "“{name}” is still used by rules {numbers}. Change or remove that as well.",
                    len(numbers),
                    name=name,
                    numbers=", ".join(map(str, numbers[:10])),
                )
                self._note(message)
