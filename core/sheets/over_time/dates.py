"""Dates and periods as cells have them, and the calendar that a row of headings makes."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from babel.dates import format_date

from core.i18n import language
from core.language.currencies import candidates
from core.language.tree import fold
from core.sheets import vocabulary
from core.sheets.tables import Table

ORDERS = ("day", "month")
"""Which comes first in 03/04/2027."""
EVERY = {1: "month", 3: "quarter", 6: "6 months", 12: "year"}
_MARKS = {
    word: months
    for months, words in {
        1: "m month monat mes mois",
        3: "q t qtr quarter quartal trim trimestre",
        6: "h s half halbjahr semestre",
        12: "y yr year jahr año ano anno année an",
    }.items()
    for word in words.split()
}
_FILLER = re.compile(r"de|del|of|st|nd|rd|th|er|e|by|end|fy|total|forecast|年|月|日")


class Dated(NamedTuple):
    months: int
    """How long it is: 0 for a day."""
    year: int | None
    month: int
    """Its first. Where `is_counted`, this counts from the start of a year or a project, whenever that is."""
    day: int = 1
    is_counted: bool = False

    @property
    def place(self) -> int:
        return 12 * (self.year or 0) + self.month - 1


def month_name(day: date) -> str:
    return str(format_date(day, "LLLL y", locale=language()))


def read_date(text: str, order: str = "day", *, is_heading: bool = False) -> Dated | None:
    """In a heading, `Jan 27` is a month. Anywhere else it is a day."""
    text = re.sub(r"[ t]\d\d?:\d\d.*", "", fold(text[:60]))
    if not is_heading and re.fullmatch(r"[4-6]\d{4}", text):  # A spreadsheet's date that lost its format.
        text = (date(1899, 12, 30) + timedelta(days=int(text))).isoformat()
    parts = re.findall(r"[^\W\d_]+|[0-9]+", text)
    words = [each for each in parts if not each.isdigit() and not _is_filler(each)]
    years = [int(each) for each in parts if re.fullmatch(r"(?:19|2[01])\d\d", each)]
    small = [int(each) for each in parts if each.isdigit() and len(each) < 3]
    if len(words) > 1 or len(years) + len(small) < sum(map(str.isdigit, parts)) or len(small) > 3:
        return None
    year = years[0] if years else None
    if words and (month := vocabulary.month_of(words[0])):
        is_year = not parts[0].isdigit() and (is_heading or re.search(r"[-/'’]\d\d$", text))
        if not year and small and (len(small) > 1 or is_year or small[0] > 31):
            year = 2000 + small.pop()
        return _day(year, month, *small) if len(small) == 1 else None if small else Dated(1, year, month)
    if words:
        if words[0] not in _MARKS or not small:
            return Dated(12, year, 1) if year and _MARKS.get(words[0]) == 12 else None
        months, year = _MARKS[words[0]], year or (2000 + small[1] if small[1:] else None)
        if months == 12 or "fy" in parts:
            year = None if "fy" in parts else year and year - small[0] + 1
        return Dated(months, year, months * (small[0] - 1) + 1, is_counted=True)
    if "fy" in parts or years[1:] or (year and small == [(year + 1) % 100] and small[0] > 12):
        return Dated(12, None, 12 * ((years + small + [0])[0] % 100) + 1, is_counted=True)
    return _numeric(text, year, small, order)


def _is_filler(word: str) -> bool:
    is_money = candidates(word.upper()) and len(word) == 3 and not vocabulary.month_of(word)
    return bool(_FILLER.fullmatch(word) or is_money or vocabulary.heading(word).role == "amount")


def _numeric(text: str, year: int | None, small: list[int], order: str) -> Dated | None:
    if len(small) == 3 and not year:
        year = 2000 + small.pop()
    if not small:
        return Dated(12, year, 1, is_counted=True) if year else None
    if len(small) == 1:
        return Dated(1, year, small[0]) if 1 <= small[0] <= 12 and (year or "月" in text) else None
    if not year or len(small) > 2:
        return None
    is_month_first = text.startswith(str(year)) or (order == "month" and not re.search(r"\d\.\s?\d", text))
    return _day(year, *(small if is_month_first else small[::-1]))


def _day(year: int | None, month: int, day: int) -> Dated | None:
    try:
        date(year or 2000, month, day)
    except ValueError:
        return None
    return Dated(0, year, month, day)


@dataclass
class Axis:
    """Columns that follow each other in time."""

    columns: list[int]
    every: str
    first: Dated

    @property
    def span(self) -> tuple[Dated, str, int]:
        return self.first, self.every, len(self.columns)


def axis_of(table: Table, among: list[int] | None = None) -> Axis | None:
    """Of its shortest periods, unless they have a gap. Months come before the quarters that add them up."""

    def title(column: int) -> str:
        own, above = table.title(column), table.sheet.cell(table.header_row - 1, column).text
        heading = vocabulary.heading(own)
        own = f"FY {own}" if column in table.fiscal_years else own
        return above if heading.role == "amount" and not re.search(r"\d", own) else own

    columns = [each for each in among or table.columns if each != table.name]
    found = []
    for order in ORDERS:
        dated = {at: each for at in columns if (each := read_date(title(at), order, is_heading=True))}
        lengths = [each.months for each in dated.values()]
        shortest = min((each for each in lengths if lengths.count(each) > 1), default=None)
        ours = {at: each for at, each in dated.items() if each.months == shortest}
        found.append(_in_sequence(_with_misspelt(ours, set(columns) - set(dated))) if ours else None)
    axis = max(filter(None, found), key=lambda each: len(each.columns), default=None)
    return axis if axis and (among is None or len(axis.columns) == len(among)) else None


def _with_misspelt(dated: dict[int, Dated], unread: set[int]) -> dict[int, Dated]:
    """The one column between January and March is February, whatever it is called."""
    between = {
        at + 1: one._replace(month=one.month + 1)
        for (at, one), (later, other) in pairwise(dated.items())
        if one.months == 1 and later == at + 2 and at + 1 in unread and (other.place - one.place) % 12 == 2
    }
    return dict(sorted((dated | between).items()))


def _in_sequence(dated: dict[int, Dated]) -> Axis | None:
    has_years = all(each.year for each in dated.values())
    if has_years or all(each.months == 12 for each in dated.values()):
        dated = dict(sorted(dated.items(), key=lambda pair: (pair[1].place, pair[1].day)))
    first, columns = next(iter(dated.values())), list(dated)
    steps = {later.place - earlier.place for earlier, later in pairwise(dated.values())}
    if first.months:
        is_regular = all(
            each == first.months or (not has_years and each % 12 == first.months) for each in steps
        )
        return Axis(columns, EVERY[first.months], first) if is_regular else None
    days = [date(each.year or 0, each.month, each.day) for each in dated.values()] if has_years else []
    gaps = {(later - earlier).days for earlier, later in pairwise(days)}
    if len(steps) == 1 and (step := steps.pop()) in EVERY and not gaps <= {7, 14}:
        # A date at a month's end closes its period.
        year, month = divmod(first.place - (step - 1) * (first.day > 27), 12)
        return Axis(columns, EVERY[step], Dated(step, year if has_years else None, month + 1))
    if gaps in ({7}, {14}, {28}):
        return Axis(columns, f"{gaps.pop() // 7} weeks".replace("1 weeks", "week"), first)
    return None
