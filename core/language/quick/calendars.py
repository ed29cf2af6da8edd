"""The statement that gives a plan its calendar, or changes it: `12 months from jan 2027`."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import count

from dateutil.relativedelta import relativedelta

from core.i18n import _
from core.language import dates
from core.language.dates import DateError, Interval
from core.language.quick.days import DATE, DateReader, Words
from core.language.quick.source import Source
from core.language.quick.timing import ADVERB, UNIT, interval_in
from core.language.spans import DAY
from core.problem import Problem, limits
from core.problem.model import Calendar

_LENGTH = rf"(?P<number>\d{{1,9}})[ -](?:fiscal |financial |grant )?(?P<unit>{UNIT})s?"
_FROM = r"(?:from|starting(?: in| on| from)?|beginning(?: in| on)?)"
_EVERY = rf"(?: (?:by|in|every|per) (?P<every>(?:\d\d? )?{UNIT})s?| (?P<adverb>{ADVERB}))?"
_PLAN = r"(?:(?:calendar|plan):? )?"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_PLAN}(?:(?:over|for) )?{_LENGTH}{_EVERY} {_FROM} (?P<start>{DATE})",
        rf"{_PLAN}(?:(?:over|for) )?{_LENGTH} {_FROM} (?P<start>{DATE}){_EVERY}",
        rf"{_PLAN}(?:from )?(?P<start>{DATE}) (?:to|until|through) (?P<end>{DATE}){_EVERY}",
        rf"(?:(?:plan )?(?:over|for) |(?:the )?next )?(?!\d+ days?){_LENGTH}{_EVERY}",
    )
)
_CHANGES = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?:(?:extend|shorten)(?: it| (?:the )?(?:plan|calendar))? to|make it|calendar:?) {_LENGTH}",
        rf"(?P<more>extend)(?: it| (?:the )?(?:plan|calendar))? by {_LENGTH}",
        rf"(?:(?:extend|shorten)(?: it| (?:the )?(?:plan|calendar))? (?:to|until)|end in) (?P<end>{DATE})",
        rf"(?:start (?:in|on|from)|starting(?: in| on| from)?) (?P<start>{DATE})",
        r"(?P<none>no|drop|remove)(?: the)? calendar",
    )
)
_LONGEST = 120


def calendar_words(text: str, *, has_one: bool) -> re.Match[str] | None:
    forms = (*_FORMS, *_CHANGES * has_one) if len(text) <= _LONGEST else ()
    return next(filter(None, (form.fullmatch(text) for form in forms)), None)


def is_beyond_doubt(text: str) -> bool:
    """Among people, `3 months`, `start in may` and `jan to mar` may well be talk."""
    return "calendar" in text.lower() or any(form.fullmatch(text) for form in _FORMS[:2])


def is_timed(sources: Sequence[Source], problem: Problem | None) -> bool:
    """Whether the plan or the message has a calendar."""
    return bool(problem and problem.calendar) or any(calendar_words(e.text, has_one=False) for e in sources)


def read_calendar(source: Source, old: Calendar | None, reader: DateReader) -> Calendar | None:
    """What the statement leaves unsaid stays as it was. Raises DateError, or Unclear."""
    match = calendar_words(source.text, has_one=True)
    assert match is not None
    said = {name: Words(text.lower(), match.start(name)) for name, text in match.groupdict().items() if text}
    if "none" in said:
        return None
    length = interval_in(said["unit"].text) if "unit" in said else None
    if given := said.get("every") or said.get("adverb"):
        every = interval_in(given.text)
    elif old and not (length and "start" in said):
        every = dates.interval(old.every)
    else:
        every = length or Interval(1, "month")
    start = _start(source, said, old, every, reader)
    if length:
        since = dates.periods_of(old)[-1].end + DAY if old and "more" in said else start
        periods = _periods(every, start, length.after(since, min(int(said["number"].text), 9_999)))
    elif "end" in said:
        last = DateReader(start, (), [source.text]).readings(source, said["end"])[0].end
        if last < start:
            raise DateError(_("{written} runs backwards. Put the earlier date first.", written=source.words))
        periods = _periods(every, start, last + DAY)
    else:
        periods = old.periods if old else 0
    calendar = Calendar(start=start.isoformat(), every=written(every), periods=periods)
    dates.periods_of(calendar)
    return calendar


def written(every: Interval) -> str:
    return f"{every.times} {every.unit}s" if every.times > 1 else every.unit


def _start(
    source: Source, said: dict[str, Words], old: Calendar | None, every: Interval, reader: DateReader
) -> date:
    """With none given, the first of the month: this one's if that is today, or else the next one's."""
    if "start" in said:
        start = reader.readings(source, said["start"])[0].start
        year = re.search(r"\d{4}", said["end"].text) if "end" in said else None
        if year and not re.search(r"\d{4}", said["start"].text):
            end = reader.readings(source, said["end"])[0].end
            return start + relativedelta(year=int(year[0]) - (start.month > end.month))
        return start
    if old:
        return dates.days(old.start).start
    if every.unit in ("day", "week") or reader.today.day == 1:
        return reader.today
    return Interval(1, "month").after(reader.today.replace(day=1), 1)


def _periods(every: Interval, start: date, stop: date) -> int:
    return next(n for n in count() if n > limits.MAX_PERIODS or every.after(start, n) >= stop)
