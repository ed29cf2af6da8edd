"""The part of checking a problem that is about its calendar."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple, TypeVar

from core.i18n import _
from core.language import dates
from core.language.checked import (
    MEASURES,
    AccountTerms,
    Checked,
    Defined,
    Fact,
    Group,
    Line,
    Measure,
    Rule,
    Scheduled,
    Time,
)
from core.language.dates import DateError, Days
from core.language.tree import Call, Name, Node, Number, children, fold
from core.problem import limits
from core.problem.errors import FieldPath
from core.problem.model import Account, Actual, Budget, Schedule, Variable
from core.problem.units import exact_text, minor_unit

T = TypeVar("T")
Note = Callable[..., None]
"""Takes a message, then the parts of its place."""

GATHERING = frozenset({"sofar", "overall", "balance"})
"""A rule that uses one of these can be a goal."""
_HIGHEST_RATE = 10


class Reading(NamedTuple):
    """What an expression reads, through its definitions."""

    lines: frozenset[tuple[Line, str]]
    """Each with the outermost function over time that it is inside, or with nothing."""
    words: frozenset[str]
    """Its functions, `total`, `used` and `left`, and `schedule` for any schedule."""


class Readings:
    def __init__(self, checked: Checked) -> None:
        self.checked = checked
        self._known: dict[Defined, Reading] = {}

    def of(self, node: Node) -> Reading:
        meaning = self.checked.meaning(node) if isinstance(node, Name) else None
        if isinstance(meaning, Line | Group):
            lines = meaning.lines if isinstance(meaning, Group) else [meaning]
            return Reading(frozenset((line, "") for line in lines), frozenset())
        if isinstance(meaning, Measure):
            return Reading(frozenset(), frozenset({meaning.what}))
        if isinstance(meaning, Scheduled):
            return Reading(frozenset(), frozenset({"schedule"}))
        if isinstance(meaning, Defined):
            if meaning not in self._known:
                self._known[meaning] = self.of(meaning.tree)
            return self._known[meaning]
        function = node.function if isinstance(node, Call) else ""
        parts = [] if function in MEASURES else [self.of(child) for child in children(node)]
        named = frozenset(pair for part in parts for pair in part.lines)
        if function in (*GATHERING, "interest"):
            named = frozenset((line, function) for line, _inner in named)
        return Reading(named, frozenset(filter(None, [function])).union(*(part.words for part in parts)))


class TimeChecker:
    """Fills in `checked.time`, and when each line and rule applies."""

    def __init__(self, checked: Checked, note: Note, constant: Callable[..., Fraction | None]) -> None:
        self.checked, self.problem = checked, checked.problem
        self._note, self._constant = note, constant
        self._readings = Readings(checked)

    def _read(self, read: Callable[..., T], given: object, *place: str | int) -> T | None:
        try:
            return read(given)
        except DateError as error:
            self._note(str(error), *place)
            return None

    def _dated(self, *place: str | int) -> Time | None:
        if self.problem.calendar is None:
            self._note(_(dates.NO_CALENDAR), *place)
            return None
        return self.checked.time

    def calendar(self, totals: dict[str, Node]) -> None:
        problem, calendar = self.problem, self.problem.calendar
        if calendar is None:
            if problem.actuals:
                self.checked.time = Time([Days(date.min, date.max)], [0], totals, [Fact()])
            return
        start = self._read(dates.days, calendar.start, "calendar", "start")
        every = self._read(dates.interval, calendar.every, "calendar", "every")
        periods = self._read(dates.periods_of, calendar, "calendar", "periods") if start and every else None
        if not periods:
            return
        rules = len(problem.rule_ids()) + len(problem.definitions)
        if len(periods) * len(problem.variables) > (most := limits.MAX_LINE_PERIODS):
            message = _("Lines times periods can be at most {limit:,}. Use longer periods.", limit=most)
            self._note(message, "calendar", "periods")
        elif len(periods) * rules > (most := limits.MAX_RULE_PERIODS):
            message = _("Rules times periods can be at most {limit:,}. Use longer periods.", limit=most)
            self._note(message, "calendar", "periods")
        self.checked.time = Time(periods, dates.anniversaries(periods), totals, [Fact()] * len(periods))

    def schedule(self, schedule: Schedule, place: FieldPath) -> Scheduled:
        meaning = Scheduled(schedule.name, Number(Fraction(1)))
        time = self._dated(*place)
        first = self._read(dates.days, schedule.first, *place, "first")
        last = self._read(dates.days, schedule.last, *place, "last") if schedule.last else None
        every = self._read(dates.interval, schedule.every, *place, "every") if schedule.every else None
        if not time or not first:
            return meaning
        span = Days(first.start, last.end if last else date.max if schedule.every else first.start)
        if span.end < span.start:
            self._note(_("This ends before it starts. Put the earlier date first."), *place, "last")
        elif span.start > time.periods[-1].end:
            self._outside(schedule.first, *place, "first")
        elif span.end < time.periods[0].start:
            self._outside(schedule.last or schedule.first, *place, "last" if last else "first")
        else:
            counts = self._read(lambda days: dates.occurrences(time.periods, days, every), span, *place)
            meaning.counts = counts or []
        return meaning

    def _outside(self, written: str, *place: str | int) -> None:
        assert self.checked.time
        self._note(dates.not_within(self.checked.time.periods, written), *place)

    def picked(self, when: str | None, place: FieldPath, *, may_have_passed: bool = False) -> range:
        time = self.checked.time
        if when is None:
            return range(len(time.periods) if time else 1)
        span = self._read(dates.when_days, when, *place, "when")
        if not self._dated(*place, "when") or not time or not span:
            return range(0)
        places = dates.overlapping(time.periods, span)
        if not places and not (may_have_passed and span.end < time.periods[0].start):
            self._outside(when, *place, "when")
        return places

    def budget(self, budget: Budget, place: FieldPath) -> None:
        opening = None
        if budget.opening is not None and self._dated(*place, "opening"):
            opening = self._constant(budget.opening, (*place, "opening"), signed=True)
        if time := self.checked.time:
            time.opening[budget.dimension] = opening or Fraction(0)
            if budget.carry:
                time.carried.add(budget.dimension)

    def line(self, line: Line, variable: Variable, place: FieldPath) -> None:
        line.periods = self.picked(variable.when, place)
        if variable.account and self._dated(*place, "account"):
            if variable.kind != "amount" or variable.costs or variable.step:
                self._note(_("An account is a plain amount, with no costs and no step."), *place, "account")
            line.account = self._account(variable.account, minor_unit(line.unit), (*place, "account"))

    def _account(self, account: Account, cent: Fraction, place: FieldPath) -> AccountTerms:
        assert self.problem.calendar
        opening, rate, minimum = (
            self._constant(getattr(account, name), (*place, name)) or Fraction(0)
            for name in ("opening", "rate", "minimum")
        )
        if rate > _HIGHEST_RATE or (rate >= 1 and "%" not in account.rate):
            self._note(_("Write a yearly rate such as 24%, and at most 1000%."), *place, "rate")
        if opening % cent:
            message = _("A balance must be a multiple of {unit}.", unit=exact_text(cent))
            self._note(message, *place, "opening")
        each_period = rate / dates.interval(self.problem.calendar.every).in_a_year
        return AccountTerms(account.kind, opening, each_period, -(-minimum // cent) * cent, cent)

    def rule(self, rule: Rule, when: str | None, place: FieldPath) -> None:
        """A rule holds in the periods of its `when` that are not closed and have one of its lines."""
        time = self.checked.time
        if time is None:
            self.picked(when, place)
            return
        reading = self._readings.of(rule.tree)
        is_goal = when is not None and bool(reading.words & GATHERING)
        places = self.picked(when, place, may_have_passed=is_goal)
        still_open = [at for at in places if not time.facts[at].closed]
        if is_goal and not still_open:
            rule.passed, rule.periods = True, places[-1:]
            return
        spans = {_reach(line, inside, len(time.periods)) for line, inside in reading.lines}
        rule.periods = [at for at in still_open if not spans or any(at in span for span in spans)]

    def actuals(self) -> None:
        time, seen = self.checked.time, set()
        for index, actual in enumerate(self.problem.actuals):
            assert time
            place = ("actuals", index)
            day = actual.period and self._read(dates.days, actual.period, *place, "period")
            found = dates.overlapping(time.periods, Days(day.start, day.start)) if day else range(1)
            if not found:
                self._outside(str(actual.period), *place, "period")
            elif (self.problem.calendar and not day) or found[0] in seen:
                self._note(_("Give each period once, by a date in it."), *place, "period")
            else:
                seen.add(found[0])
                time.facts[found[0]] = self._fact(actual, place)

    def _fact(self, actual: Actual, place: FieldPath) -> Fact:
        def figures(field: str, known: Iterable[str]) -> dict[str, Fraction]:
            given: Mapping[str, str] = getattr(actual, field)
            spellings, found = {fold(name): name for name in known}, {}
            for name, text in given.items():
                if fold(name) not in spellings:
                    self._note(_("The plan has nothing called “{name}”.", name=name[:60]), *place, field)
                elif (value := self._constant(text, (*place, field, name), signed=True)) is not None:
                    found[spellings[fold(name)]] = value
            return found

        lines, budgets = self.checked.lines, [budget.dimension for budget in self.problem.budgets]
        spent = {name: _to_the_cent(lines[name], value) for name, value in figures("spent", lines).items()}
        by_budget = figures("unassigned", budgets), figures("received", budgets)
        return Fact(actual.closed, spent, figures("carried", lines), *by_budget)


def _to_the_cent(line: Line, value: Fraction) -> Fraction:
    cent = minor_unit(line.unit) if line.kind == "amount" else Fraction(1, 100)
    return (2 * value / cent + 1) // 2 * cent


def _reach(line: Line, inside: str, count: int) -> range:
    """The periods in which a mention of a line means something: a sum of it outlasts the line."""
    if inside == "sofar":
        return range(line.periods.start, count)
    return range(count) if inside else line.periods
