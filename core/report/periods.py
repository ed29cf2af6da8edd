"""A calendar's periods, and dates in it, by the names that people use."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from babel import Locale
from babel.dates import format_date, format_skeleton
from dateutil.relativedelta import relativedelta

from core.i18n import N_, Nn_, _, first_few, language, ngettext
from core.language.dates import Days, Interval, days, interval, overlapping, when_days
from core.problem.model import Calendar, Schedule

_MOST_RUNS = 4
_LENGTH = {
    "day": Nn_("{count} day", "{count} days"),
    "week": Nn_("{count} week", "{count} weeks"),
    "month": Nn_("{count} month", "{count} months"),
    "quarter": Nn_("{count} quarter", "{count} quarters"),
    "year": Nn_("{count} year", "{count} years"),
}
# Translators: how often an amount comes, as in “$3,000 every month”.
_EVERY = {
    "day": N_("every day"),
    "week": N_("every week"),
    "month": N_("every month"),
    "quarter": N_("every quarter"),
    "year": N_("every year"),
}
_BEFORE = {
    "day": N_("{figure} the day before"),
    "week": N_("{figure} the week before"),
    "month": N_("{figure} the month before"),
    "quarter": N_("{figure} the quarter before"),
    "year": N_("{figure} the year before"),
    "": N_("{figure} the period before"),
}
_STARTING = {
    "week": N_("the week of {day}"),
    "month": N_("the month starting {day}"),
    "quarter": N_("the quarter starting {day}"),
    "year": N_("the year starting {day}"),
    "": N_("the period starting {day}"),
}
# A preposition goes with its noun: German has “im Juni”, “in der Woche” and “im Jahr 2027”.
_IN = {"month": N_("in {month}"), "quarter": N_("in {quarter}"), "year": N_("in {year}")}
_IN_STARTING = {
    "week": N_("in the week of {day}"),
    "month": N_("in the month starting {day}"),
    "quarter": N_("in the quarter starting {day}"),
    "year": N_("in the year starting {day}"),
    "": N_("in the period starting {day}"),
}
# Translators: a day of the month, by Unicode's ordinal categories: one, two, few and other.
_NTH = {
    "one": N_("on the {day}st"),
    "two": N_("on the {day}nd"),
    "few": N_("on the {day}rd"),
    "other": N_("on the {day}th"),
}


def every(step: Interval) -> str:
    """`every month`, or `every 2 weeks`."""
    if step.times == 1:
        return _(_EVERY[step.unit])
    return _("every {length}", length=ngettext(*_LENGTH[step.unit], step.times))


def runs(places: Iterable[int]) -> list[range]:
    """Rising places, as unbroken runs."""
    found = ([at for _n, at in run] for _gap, run in groupby(enumerate(places), lambda p: p[1] - p[0]))
    return [range(run[0], run[-1] + 1) for run in found]


class PeriodNames:
    """The year is left out where the whole calendar lies in one."""

    def __init__(self, calendar: Calendar, periods: Sequence[Days]) -> None:
        self.periods, self.step = periods, interval(calendar.every)
        self.places = range(len(periods))
        first = periods[0].start
        self._year = first.year if first.year == periods[-1].end.year else None
        self._within_a_year = not relativedelta(periods[-1].end, first).years
        self._unit = self.step.unit if self.step.times == 1 else ""
        months = {"month": 1, "quarter": 3, "year": 12}.get(self._unit)
        self._named = self._unit if months and first.day == 1 and not (first.month - 1) % months else ""
        """The unit, if each period is a month, quarter or year of the common calendar."""
        self._in_months = first.day == 1 and self.step.unit not in ("day", "week")

    @property
    def every(self) -> str:
        return every(self.step)

    def count(self, periods: int) -> str:
        """How long that many periods are: `13 months`."""
        return ngettext(*_LENGTH[self.step.unit], periods * self.step.times)

    def before(self, figure: str) -> str:
        return _(_BEFORE[self._unit], figure=figure)

    def place(self, day: str) -> int:
        return overlapping(self.periods, days(day))[0]

    def day(self, day: date, *, year: bool = False) -> str:
        skeleton = "yMMMMd" if year or day.year != self._year else "MMMMd"
        return format_skeleton(skeleton, day, locale="en_001" if language() == "en" else language())

    def _month(self, day: date, year: bool = False) -> str:
        if year or day.year != self._year:
            return format_skeleton("yMMMM", day, locale=language())
        return format_date(day, "LLLL", locale=language())

    def name(self, place: int, *, year: bool = False) -> str:
        """`June`, `Q2 2027`, `3 January` or `the week of 4 January`."""
        start = self.periods[place].start
        if self._named == "month":
            return self._month(start, year)
        if self._named:
            return format_date(start, "QQQ y" if self._named == "quarter" else "y", locale=language())
        day = self.day(start, year=year)
        if self._unit == "day":
            return day
        return _(_STARTING[self._unit], day=day)

    def when(self, place: int, *, year: bool = False, after: int | None = None) -> str:
        """`in June` or `on 3 January`; and `on the 5th`, straight `after` another day of that month."""
        name, day = self.name(place, year=year), self.periods[place].start
        if self._named:
            return self._in(name)
        if self._unit != "day":
            return _(_IN_STARTING[self._unit], day=self.day(day, year=year))
        if after is not None and self.periods[after].start.replace(day=1) == day.replace(day=1):
            form = Locale.parse(language()).ordinal_form(day.day)
            return _(_NTH[form if form in _NTH else "other"], day=day.day)
        return _("on {day}", day=name)

    def _in(self, names: str) -> str:
        return _(_IN[self._named], **{self._named: names})

    def first(self, place: int, *, year: bool = False) -> str:
        """What a run that starts with this period is from."""
        return self.name(place, year=year) if self._named else self.day(self.periods[place].start, year=year)

    def last(self, place: int, *, year: bool = False) -> str:
        """What a run that ends with this period is to."""
        return self.name(place, year=year) if self._named else self.day(self.periods[place].end, year=year)

    def by(self, place: int) -> str:
        end = self.last(place)
        return _("by {date}", date=end) if self._named else _("by {day}", day=end)

    def during(self, run: range) -> str:
        """`in March`, `from July` or `up to June`. Nothing for the whole calendar."""
        if not run or run == self.places:
            return ""
        if len(run) == 1:
            return self.when(run[0])
        first, last = self.first(run[0]), self.last(run[-1])
        if run.stop == self.places.stop:
            return _("from {date}", date=first) if self._named else _("from {day}", day=first)
        if not run.start:
            return _("up to {date}", date=last) if self._named else _("up to {day}", day=last)
        return self._between(run)

    def _between(self, run: range) -> str:
        first, last = self.first(run[0]), self.last(run[-1])
        if self._named:
            return _("from {first} to {last}", first=first, last=last)
        return _("from {day} to {last_day}", day=first, last_day=last)

    def among(self, places: Sequence[int]) -> str:
        """`in January and February`, `from May to August` or `in 9 of the 12 periods`."""
        found = runs(places)
        if len(places) == 1:
            return self.when(places[0])
        if len(places) == len(self.places):
            return self.every
        if len(places) <= _MOST_RUNS and self._named and (len(found) > 1 or len(places) == 2):
            return self._in(first_few([self.name(at) for at in places], _MOST_RUNS))
        if len(found) == 1:
            return self._between(found[0])
        return _("in {periods}", periods=first_few(list(map(self.short, found)), _MOST_RUNS))

    def whole(self) -> str:
        """`January 2027 to March 2028`."""
        if self._named and len(self.places) == 1:
            return self.name(0, year=True)
        return _("{first} to {last}", first=self.first(0), last=self.last(self.places[-1], year=True))

    def passed(self, when: str) -> str:
        """By the end of a `when`, which may lie before the calendar."""
        end = when_days(when).end
        if when.rpartition("..")[2].count("-") == 2:
            return _("by {day}", day=self.day(end))
        return _("by {date}", date=self._month(end))

    def short(self, run: range, *, summed: bool = False) -> str:
        """For a table: `Jan–Mar`, `Jul ’27–Mar ’28` or `4 Jan`. What is `summed` may be `2027`."""
        start, end = self.periods[run[0]].start, self.periods[run[-1]].end
        in_years = summed and (start.month, start.day, end.month, end.day) == (1, 1, 12, 31)
        if in_years or self._named == "year":
            first, last = str(start.year), str(end.year)
        else:
            form = "QQQ" if self._named == "quarter" else "LLL" if self._in_months else "d MMM"
            if len(run) == 1 and (self._named or not self._in_months):
                end = start
            dated = form if self._within_a_year else f"{form} ’yy"
            opening = form if start.year == end.year and start != end else dated
            first = format_date(start, opening, locale=language())
            last = format_date(end, dated, locale=language())
        return first if first == last else f"{first}–{last}"

    def schedule(self, schedule: Schedule) -> str:
        """`every 2 weeks from 8 January`, or `on 8 January`."""
        first = self.day(days(schedule.first).start)
        if schedule.every is None:
            return _("on {day}", day=first)
        often = every(interval(schedule.every))
        if schedule.last is None:
            return _("{often} from {first}", often=often, first=first)
        return _(
            "{often} from {first} to {last}", often=often, first=first, last=self.day(days(schedule.last).end)
        )
