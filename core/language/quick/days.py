"""Dates as people type them: `jul`, `8 jan 2027`, `2027-03`, `q3`, `year 2`, `15/03/2027`."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from babel.dates import format_date, get_day_names, get_month_names
from dateutil.relativedelta import relativedelta

from core.i18n import _, language
from core.language import dates
from core.language.dates import DateError, Days, Interval
from core.language.quick.source import Choice, Source
from core.language.spans import DAY

MONTHS = {
    name.lower()[:length]: number
    for number, name in get_month_names(locale="en").items()
    for length in (None, 3)
} | {"sept": 9}
WEEKDAYS = {
    name.lower()[:length]: number
    for number, name in get_day_names(locale="en").items()
    for length in (None, 3)
}
MONTH = f"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})"
_YEAR = r"(?:19|2\d)\d\d"
_OF_MONTH = r"\d\d?(?:st|nd|rd|th)?"
_SLASHED = re.compile(r"(?<![\d./])(\d\d?)([/.])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d/])")
DATE = (
    rf"(?:{_YEAR}[-/]\d\d?(?:[-/]\d\d?)?|\d\d?/{_YEAR}|\d\d?/\d\d?(?:/\d{{4}}|/\d\d)?|\d\d?\.\d\d?\.\d{{4}}"
    rf"|(?:(?:the )?{_OF_MONTH} (?:of )?{MONTH}|{MONTH}(?: {_OF_MONTH})?|q[1-4])(?:,? {_YEAR})?|{_YEAR}"
    r"|(?:year|quarter|month|week) \d{1,3}|(?:this|next) (?:year|month)|today|now)"
)


class Words(NamedTuple):
    """Some of a statement, in lower case."""

    text: str
    position: int = 0


def spoken(span: Days) -> str:
    form = "long" if span.start == span.end else "LLLL y"
    return format_date(span.start, form, locale=language())


def replaced(source: Source, words: Words, new: str) -> str:
    """The statement with other words in the place of those."""
    return source.quote[: words.position] + new + source.quote[words.position + len(words.text) :]


class DateReader:
    """Raises DateError, or Unclear."""

    def __init__(self, today: date, periods: Sequence[Days], texts: Iterable[str]) -> None:
        """`periods` is empty until there is a calendar. Dates in `texts` may settle what `03/04` means."""
        self.today, self.periods, self._texts = today, periods, list(texts)

    def readings(self, source: Source, words: Words) -> list[Days]:
        """One, unless it has no year and falls in the calendar several times. The likeliest is first."""
        text = words.text.replace(",", "")
        if relative := self._relative(text):
            return [relative]
        year, month, day, length = self._fields(source, words, text)

        def within(year: int) -> Days:
            try:
                first = date(year, month, 1 if day is None else day)
            except ValueError:
                raise DateError(_("There is no such date as {written}.", written=words.text)) from None
            return Days(first, first + relativedelta(months=length) - DAY if day is None else first)

        if year:
            return [within(year)]
        first, last = (self.periods[0].start, self.periods[-1].end) if self.periods else (self.today,) * 2
        found = []
        for each in range(first.year, last.year + 2):
            with suppress(DateError):
                found.append(within(each))
        found = [each for each in found if each.end >= first] or [within(first.year)]
        inside = [each for each in found if each.start <= last] or found[:1]
        return sorted(inside, key=lambda each: each.end < self.today)

    def _relative(self, text: str) -> Days | None:
        first, _space, last = text.partition(" ")
        if text in ("today", "now"):
            return Days(self.today, self.today)
        if first in ("this", "next"):
            start = self.today.replace(day=1, month=1 if last == "year" else self.today.month)
            steps = int(first == "next")
        elif first in ("year", "quarter", "month", "week") and self.periods and int(last):
            start, steps = self.periods[0].start, int(last) - 1
        else:
            return None
        step = Interval(1, first if last.isdigit() else last)
        return Days(step.after(start, steps), step.after(start, steps + 1) - DAY)

    def _fields(self, source: Source, words: Words, text: str) -> tuple[int | None, int, int | None, int]:
        """Its year, month and day, and how many months it lasts if it has no day."""
        numbers = [int(digits) for digits in re.findall(r"\d+", text)]
        year = next((each for each in numbers if each > 999), None)
        small = [each for each in numbers if each <= 999]
        if name := re.search(rf"\b{MONTH}\b", text):
            return year, MONTHS[name[0]], small[0] if small else None, 1
        if re.match(r"q\d", text):
            if self.periods and self.periods[0].start.month != 1:
                raise DateError(_("This calendar does not start in January, so name the quarter's months."))
            return year, 3 * small[0] - 2, None, 3
        if slashed := _SLASHED.fullmatch(text):
            year = int(slashed[4]) + 2000 * (len(slashed[4]) == 2) if slashed[4] else None
            day, month = self._ordered(source, words, slashed, year)
            return year, month, day, 1
        if year is None:
            return dates.days(text).start.year, 1, None, 12
        return year, small[0] if small else 1, small[1] if small[1:] else None, 1 if small else 12

    def _ordered(
        self, source: Source, words: Words, written: re.Match[str], year: int | None
    ) -> tuple[int, int]:
        """The day and the month."""
        first, second = int(written[1]), int(written[3])
        day_first = _day_first(written)
        if day_first is None:
            others = (each for text in self._texts for each in _SLASHED.finditer(text) if each[2] == "/")
            dated = (each for each in others if each[4] or _DATED.search(each.string, 0, each.start()))
            proofs = set(map(_day_first, dated)) - {None}
            day_first = proofs.pop() if len(proofs) == 1 else None
        if day_first is not None or first == second or not (first and second):
            return (first, second) if day_first else (second, first)
        choices = []
        for day, month in ((first, second), (second, first)):
            label = format_date(date(year or 2000, month, day), "d MMMM", locale=language())
            said = f"{day} {get_month_names('abbreviated', locale='en')[month]} {year or ''}".strip()
            choices.append(Choice(label=label, words=replaced(source, words, said)))
        raise source.unclear(_("Which day is {written}?", written=words.text), *choices)


_DATED = re.compile(r"\b(?:on|from|until|by|to) $", re.IGNORECASE)


def _day_first(written: re.Match[str]) -> bool | None:
    if written[2] == "." or int(written[1]) > 12:
        return True
    return False if int(written[3]) > 12 else None
