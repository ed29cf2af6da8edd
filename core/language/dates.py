"""The periods of a calendar, the dates of a schedule, and what a `when` picks. All raise DateError."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from core.i18n import N_, _
from core.problem import limits
from core.problem.model import Calendar

NO_CALENDAR = N_("This needs a calendar. Say when the plan starts and how many periods it has.")
_DAY = timedelta(days=1)
_DATE = re.compile(r"([0-9]{4})(?:-([0-9]{1,2})(?:-([0-9]{1,2}))?)?").fullmatch
_EVERY = re.compile(r"(?:([1-9][0-9]{0,2}) *)?(day|week|month|quarter|year)s?").fullmatch
_UNITS = {
    "day": (relativedelta(days=1), 365),
    "week": (relativedelta(weeks=1), 52),
    "month": (relativedelta(months=1), 12),
    "quarter": (relativedelta(months=3), 4),
    "year": (relativedelta(years=1), 1),
}
"""Each one's length, and how many a lender counts in a year."""


class DateError(ValueError):
    """Its text is for the person who wrote the date."""


class Days(NamedTuple):
    """From one day to another, both included. An open end is `date.min` or `date.max`."""

    start: date
    end: date


class Interval(NamedTuple):
    times: int
    unit: str
    """`day`, `week`, `month`, `quarter` or `year`."""

    @property
    def in_a_year(self) -> Fraction:
        return Fraction(_UNITS[self.unit][1], self.times)

    def after(self, first: date, steps: int) -> date:
        """Counted from the first each time, so that the 31st returns after a shorter month."""
        try:
            return first + _UNITS[self.unit][0] * (self.times * steps)
        except (ValueError, OverflowError):
            raise DateError(_("This runs past the year 9999.")) from None


def interval(text: str) -> Interval:
    """`month`, or `2 weeks`."""
    if not (found := _EVERY(text.strip().lower())):
        message = _(
            "“{written}” is not a length of time. Write day, week, month, quarter or year, "
            "or a multiple such as 2 weeks.",
            written=text[:30],
        )
        raise DateError(message)
    return Interval(int(found[1] or 1), found[2])


def days(text: str) -> Days:
    """The days of `2027`, `2027-03` or `2027-03-15`."""
    if not (found := _DATE(text.strip())):
        message = _("“{written}” is not a date. Write 2027, 2027-03 or 2027-03-15.", written=text[:30])
        raise DateError(message)
    year, month, day = found.groups()
    try:
        start = date(int(year), int(month or 1), int(day or 1))
    except ValueError:
        raise DateError(_("There is no such date as {written}.", written=found[0])) from None
    return Days(start, start if day else start + relativedelta(month=int(month or 12), day=31))


def when_days(text: str) -> Days:
    """The days of a date, or of a range with `..` and either end open."""
    first, dots, last = (part.strip() for part in text.partition(".."))
    if not dots:
        return days(first)
    span = Days(days(first).start if first else date.min, days(last).end if last else date.max)
    if span.end < span.start:
        raise DateError(_("{written} runs backwards. Put the earlier date first.", written=text.strip()))
    return span


def periods_of(calendar: Calendar) -> list[Days]:
    if not 1 <= calendar.periods <= limits.MAX_PERIODS:
        raise DateError(_("A calendar has from 1 to {limit:,} periods.", limit=limits.MAX_PERIODS))
    first, every = days(calendar.start).start, interval(calendar.every)
    starts = [every.after(first, steps) for steps in range(calendar.periods + 1)]
    return [Days(start, following - _DAY) for start, following in pairwise(starts)]


def overlapping(periods: Sequence[Days], span: Days) -> range:
    """The places of the periods that share a day with `span`."""
    first = bisect_left(periods, span.start, key=lambda period: period.end)
    return range(first, bisect_right(periods, span.end, key=lambda period: period.start))


def not_within(periods: Sequence[Days], written: str) -> str:
    return _(
        "{written} is outside the calendar, which runs from {start} to {end}.",
        written=written,
        start=periods[0].start.isoformat(),
        end=periods[-1].end.isoformat(),
    )


def require_within(periods: Sequence[Days], span: Days, written: str) -> None:
    if not overlapping(periods, span):
        raise DateError(not_within(periods, written))


def picked(periods: Sequence[Days], when: str | None) -> range:
    """The places of the periods that a `when` picks: all of them if there is none."""
    return range(len(periods)) if when is None else overlapping(periods, when_days(when))


def occurrences(periods: Sequence[Days], span: Days, every: Interval | None) -> list[int]:
    """How many times, in each period, a date falls that is first on `span.start` and never after its end."""

    def through(day: date) -> int:
        day = min(day, span.end)
        if day < span.start or every is None:
            return int(day >= span.start)
        steps = (day - span.start).days * every.in_a_year // 366  # Never too many.
        while every.after(span.start, steps) <= day:
            steps += 1
        return steps

    before = through(periods[0].start - _DAY) if periods[0].start > span.start else 0
    totals = [before, *(through(period.end) for period in periods)]
    return [later - earlier for earlier, later in pairwise(totals)]


def anniversaries(periods: Sequence[Days]) -> list[int]:
    """How many anniversaries of the calendar's start have come by the start of each period."""
    return [relativedelta(period.start, periods[0].start).years for period in periods]
