"""A rule or an income, held to some of a calendar's periods. All of it may raise DateError."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import count

from core.language import dates
from core.language.dates import Days
from core.language.parser import parse
from core.language.tree import Name, Node, Number, Product, Sum, fold
from core.language.unparse import unparse
from core.problem.model import Calendar, Schedule

ALWAYS = Days(date.min, date.max)
DAY = timedelta(days=1)


def span_of(when: str | None) -> Days:
    return dates.when_days(when) if when else ALWAYS


def when_of(span: Days) -> str | None:
    """The shortest `when` for those days, in months where they are whole."""
    first = "" if span.start == date.min else span.start.isoformat()[: 7 if span.start.day == 1 else None]
    last = "" if span.end == date.max else span.end.isoformat()[: 7 if (span.end + DAY).day == 1 else None]
    if span.start == span.end:
        return span.start.isoformat()
    return (first or None) if first == last else f"{first}..{last}"


def hull(spans: Iterable[Days]) -> Days:
    starts, ends = zip(*spans, strict=True)
    return Days(min(starts), max(ends))


def beside(span: Days) -> list[Days]:
    """The days before it and those after it."""
    before = [Days(date.min, span.start - DAY)] if span.start > date.min else []
    return before + ([Days(span.end + DAY, date.max)] if span.end < date.max else [])


def widened(periods: Sequence[Days], span: Days) -> Days:
    """To whole periods."""
    places = dates.overlapping(periods, span)
    return hull([span, periods[places[0]], periods[places[-1]]]) if places else span


def common(first: Days, second: Days) -> Days:
    """It runs backwards if they share no day."""
    return Days(max(first.start, second.start), min(first.end, second.end))


def share_a_period(periods: Sequence[Days], *spans: Days) -> bool:
    places = [dates.overlapping(periods, each) for each in spans]
    return max(each.start for each in places) < min(each.stop for each in places)


def outside(periods: Sequence[Days], old: Days, new: Days) -> list[Days]:
    """What remains of `old` in the periods that `new` does not touch."""
    parts = (common(old, side) for side in beside(widened(periods, new)))
    return [part for part in parts if part.start <= part.end and dates.overlapping(periods, part)]


def terms_of(tree: Node) -> list[Node]:
    """What it is the sum of."""
    if isinstance(tree, Sum) and all(sign > 0 for sign, _term in tree.terms):
        return [term for _sign, term in tree.terms]
    return [tree]


def factors_of(tree: Node) -> list[tuple[str, Node]]:
    return list(tree.factors) if isinstance(tree, Product) else [("*", tree)]


def added(terms: Iterable[Node]) -> str:
    kept = [term for term in terms if not (isinstance(term, Number) and not term.value)]
    return unparse(Sum([(1, term) for term in kept]) if kept[1:] else kept[0]) if kept else "0"


class Schedules:
    """A problem's schedules, and those that have to be made so that a figure falls only on some days."""

    def __init__(self, calendar: Calendar, known: Iterable[Schedule], taken: Iterable[str]) -> None:
        """`taken` has the problem's other names."""
        self.periods, self.every = dates.periods_of(calendar), calendar.every
        self.known = {fold(each.name): each for each in known}
        self.made: list[Schedule] = []
        self._taken = set(map(fold, taken))

    def named(self, wanted: Schedule) -> Name:
        """One that falls on the same days, or else this one under a name that is free."""
        for each in self.known.values():
            if (each.first, each.every, each.last) == (wanted.first, wanted.every, wanted.last):
                return Name(each.name)
        stem = wanted.name.rstrip("_0123456789") or "dates"
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        name = next(each for each in names if fold(each) not in self._taken and fold(each) not in self.known)
        self.made.append(wanted.model_copy(update={"name": name}))
        self.known[fold(name)] = self.made[-1]
        return Name(name)

    def counting(self, term: Node) -> Schedule | None:
        """The schedule that a figure is multiplied by."""
        names = (each.text for how, each in factors_of(term) if how == "*" and isinstance(each, Name))
        return next((self.known[fold(name)] for name in names if fold(name) in self.known), None)

    def during(self, term: Node, span: Days, stem: str, quote: str | None) -> list[Node]:
        """The figure on those days only: nothing if it never falls in them."""
        if span == ALWAYS or (isinstance(term, Number) and not term.value):
            return [term]
        old = self.counting(term)
        if old is None:
            span = widened(self.periods, span)
        whole = old or Schedule(
            name=stem, first=self.periods[0].start.isoformat(), every=self.every, quote=quote
        )
        first = dates.days(whole.first).start
        own = Days(first, dates.days(whole.last).end if whole.last else date.max if whole.every else first)
        part = common(own, span)
        if whole.every and part.start <= min(part.end, self.periods[-1].end):
            steps = (dates.interval(whole.every).after(first, step) for step in count())
            part = Days(next(day for day in steps if day >= part.start), part.end)
        if part.start > part.end or not dates.overlapping(self.periods, part):
            return []
        if part == own:
            return [term]
        last = None if part.end == date.max else part.end.isoformat()
        days: dict[str, str | None] = {"first": part.start.isoformat(), "last": last}
        if whole.every and dates.interval(whole.every).after(part.start, 1) > part.end:
            days |= {"every": None, "last": None}
        name = self.named(whole.model_copy(update=days))
        others = [
            (how, each)
            for how, each in factors_of(term)
            if not (old and isinstance(each, Name) and fold(each.text) == fold(old.name))
        ]
        return [Product([*others, ("*", name)])]

    def without(self, terms: Iterable[Node], span: Days, stem: str) -> list[Node]:
        """Those figures, stopped for that span. One that no schedule counts stops for whole periods."""
        return [
            part
            for term in terms
            for side in beside(span if self.counting(term) else widened(self.periods, span))
            for part in self.during(term, side, stem, None)
        ]

    def changed(self, old: str, new: str, span: Days, quote: str | None) -> str:
        """An income that is `new` in that span, and stays `old` outside it."""
        kept = self.without(terms_of(parse(old)), span, "paid")
        fresh = (part for term in terms_of(parse(new)) for part in self.during(term, span, "paid", quote))
        return added([*kept, *fresh])
