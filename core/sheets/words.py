"""The few phrases that steer the reading of a sheet with no model. Anything else is prose."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from core.language.amounts import read_amount
from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text
from core.sheets.build import scaled
from core.sheets.over_time.dates import ORDERS, read_date
from core.sheets.ranges import RANGES

_LONGEST = 4_000
_STATEMENTS = re.compile(r"[;\n]|,(?!\s*(?:\$?[A-Za-z]{1,3}\$?)?\d)")
_IT = (
    r"(?:\s+(?:this|it|these|that|everything|all|the|our|my)(?:\s+(?:budget|sheet|spreadsheet|file|plan))?)?"
)
_EMOJI = re.compile(r"(?<!\S):[a-z][a-z0-9_+-]*:(?!\S)")
_TOTAL = (
    rf"(?:(?:fit|cut|scale|reduce){_IT}\s+(?:into|in|to|within)\s+)?"
    r"(?:(?:a|the|our|my)\s+)?(?:(?:total budget|total|budget|income)(?:\s+is|\s+of|\s*[:=])?\s*)?(.+)"
)
_ROWS = r"rows?\s+(\d{1,7}(?:(?:\s*,\s*|\s+and\s+|\s+)\d{1,7})*)"
_UNIT = re.compile(r"(.*\d)\s+(hours|days|weeks|seats|tokens|points)", re.IGNORECASE)
_LISTING = re.compile(r"read (?:it|this) differently|readings(?: from (\d{1,4}))?", re.IGNORECASE)
AS_CALENDAR, AS_SUMS = "as a calendar", "add them up"
_CALENDAR = (
    rf"(?:(?:read|plan|make){_IT}\s+)?(?:(?:as |into )?(?:an? )?(?:(?:month|quarter|year)ly )?calendar"
    r"|over time|(?:(?:month|quarter|year|period) )?by (?:month|quarter|year|period))"
)
_FROM = r"(?:from|start(?:s|ing)?(?: (?:in|from|on))?) (.{4,30})"
_EACH = r"(?: ?/ ?| (?:a|per|each|every) )(mo|month|quarter|year)| (month|quarter|year)ly"
Changes = dict[str, Any]
_NO_TIME: Changes = {"calendar": False, "start": None, "income": None, "opening": None}
_NO_RANGES: Changes = {"names": None, "amounts": None}


def listing_from(text: str) -> int | None:
    """For words that ask to see a file's readings, the first one to show."""
    match = _LISTING.fullmatch(text.strip(" .!"))
    return int(match[1] or 1) if match else None


def read_words(
    text: str,
    earlier: SheetMapping | None = None,
    *,
    locale: str = "en_US",
    currency: str = "USD",
    present: str | None = None,
    over_time: bool = True,
) -> SheetMapping | None:
    """`earlier` with what the text adds to it, or None unless all of the text is understood.

    A cut is of the last total that the text gives, or else of `present`, or else of `earlier`'s.
    Without `over_time`, words about dates, income and opening cash are prose.
    """
    if len(text) > _LONGEST:
        return None
    mapping = earlier or SheetMapping()
    for statement in sorted(
        _STATEMENTS.split(_EMOJI.sub("", text)),
        key=lambda each: ("sheet " not in each.lower(), not re.search(_CALENDAR, each, re.IGNORECASE)),
    ):
        statement = re.sub(r"(?i)^please\b|\bplease$", "", statement.strip().rstrip(".!").strip()).strip()
        phrases = _Phrases(mapping, locale, currency, present or mapping.total)
        statement = " ".join(statement.split())
        changes = (over_time and phrases.of_time(statement)) or (phrases.read(statement) if statement else {})
        if changes is None:
            return None
        if changes.get("total"):  # The last word on the money stands.
            changes |= {"income": None}
        mapping = mapping.model_copy(update=changes)
        present = changes.get("total", present)
    return mapping


def mentions_time(text: str) -> bool:
    return any(
        read_words(each) != read_words(each, over_time=False) for each in [text, *re.split(r"[;\n]", text)]
    )


def _first(forms: dict[str, Callable[..., Changes | None]], statement: str) -> Changes | None:
    matches = ((re.fullmatch(pattern, statement, re.IGNORECASE), read) for pattern, read in forms.items())
    return next((read(*match.groups()) for match, read in matches if match), None)


def _both(one: Changes | None, other: Changes | None) -> Changes | None:
    return one and other and one | other


def _is_one_period(mapping: SheetMapping) -> bool:
    """Whether ranges were given for one column alone."""
    return len(set(re.findall(r"[A-Z]+", (mapping.amounts or "").upper()))) == 1


def _date(key: str, text: str) -> Changes | None:
    """Only one that has a year, and reads one way."""
    found = {read_date(text, order) for order in ORDERS} - {None}
    if len(found) != 1 or not (day := found.pop()) or not day.year or day.months not in (0, 1, 12):
        return None
    return {key: f"{day.year}-{day.month:02}-{day.day:02}"[: {0: 10, 1: 7, 12: 4}[day.months]]}


class _Phrases:
    def __init__(self, mapping: SheetMapping, locale: str, currency: str, present: str | None) -> None:
        self.present = present
        self.mapping = mapping
        self.locale = locale
        self.currency = currency

    def read(self, statement: str) -> Changes | None:
        forms: dict[str, Callable[..., Changes | None]] = {
            r"decimal (point|comma)s?": lambda mark: {"decimal": mark.lower()},
            rf"(?:read )?names (?:in )?({RANGES})": lambda cells: {"names": cells},
            rf"amounts (?:in )?({RANGES})": lambda cells: {"amounts": cells},
            r"(cut) evenly": lambda _: {"bought": "cut"},
            r"pick (whole)": lambda _: {"bought": "whole"},
            r"(all) sheets": lambda _: {"sheet": "*"},
            r"all columns (.{1,40})": self._column,
            r"(all) tables": lambda _: {"table": "*", **_NO_RANGES},
            r"per (week|month|year)": lambda period: {"per": period.lower()},
            r"(?:use )?sheet (.{1,33})": self._sheet,
            r"(?:use )?table ([a-z]{1,3}\d{1,7})": lambda cell: {"table": cell.upper(), **_NO_RANGES},
            r"(?:use )?column (\S+(?: \S+)?|[a-z]+ [x×*] [a-z]+|[\"“].*[\"”])": self._column,
            r"headings? (?:in )?row (\d{1,7})": lambda row: {"header_row": int(row)},
            r"last row ([1-9]\d{0,6})": lambda row: {"last_row": int(row)},
            rf"skip {_ROWS}": lambda rows: self._rows(rows, "skip_rows", "keep_rows"),
            rf"keep {_ROWS}": lambda rows: self._rows(rows, "keep_rows", "skip_rows"),
            r"currency ([a-z]{3})": lambda code: self._currency(code.upper()),
            r"total in (?:cell )?([a-z]{1,3}\d{1,7})": lambda cell: {"total": f"{{{cell.upper()}}}"},
            rf"(?:cut|reduce){_IT}(?: by)? ([^a-z]+%)": self._cut,
            _TOTAL: self._total,
        }
        return _first(forms, statement)

    def of_time(self, statement: str) -> Changes | None:
        mapping = self.mapping
        dated: Changes = {"calendar": True} | ({} if mapping.calendar else {"use": [], "columns": []})
        forms: dict[str, Callable[..., Changes | None]] = {
            rf"({_CALENDAR})": lambda _: dated | (_NO_RANGES if _is_one_period(mapping) else {}),
            rf"(.+?),? {_FROM}": self._starting,
            _FROM: lambda day: _date("start", day),
            r"add (them|it|the (?:columns|months|quarters|years)) up": lambda _: _NO_TIME,
            r"(?:by|until|due) (.{4,30})": lambda day: _date("until", day),
            r"(day|month) (?:comes )?first": lambda order: {"date_order": order.lower()},
            r"rates (?:are |in )?(fractions|percent)": lambda how: {"rates": how.lower()},
            r"(?:interest )?(?:rate|apr) (.+%)": self._rate,
            r"(?:opening|starting)(?: cash| balance)?(?: is| of|:)? (.+)": lambda sum: self._sum(
                "opening", sum
            ),
            rf"(?:(?:i|we) (?:have|can (?:pay|save|afford)) |with |pay |save "
            rf"|(?:income|total|budget):? (?:is |of )?)?(.+?)(?:{_EACH})": self._income,
        }
        if mapping.calendar:
            forms[r"income(?: is| of|:)? (.+)"] = self._income
        if mapping.calendar and not mapping.start:  # It has just been asked for.
            forms[r"((?:[^\W\d]+ )?20\d\d(?:-\d\d)?)"] = lambda day: _date("start", day)
        return _first(forms, statement)

    def _starting(self, first: str, day: str) -> Changes | None:
        """Once there is a start, `income 3200 from july 2027` is a change part of the way through."""
        return None if self.mapping.start else _both(self.of_time(first), _date("start", day))

    def _sum(self, key: str, text: str) -> Changes | None:
        found = self._total(text)
        if not found or "%" in found["total"]:
            return None
        return {key: found["total"], "currency": found["currency"], "total": None}

    def _income(self, text: str, *per: str | None) -> Changes | None:
        period = next((each.lower() for each in per if each), None)
        return _both(self._sum("income", text), {"income_per": "month" if period == "mo" else period})

    def _rate(self, text: str) -> Changes | None:
        found = self._total(text)
        return found and {"rate": exact_text(Fraction(found["total"][:-1]) / 100)}

    def _column(self, name: str) -> Changes:
        return {"use": name.strip('"“”').split("+"), "columns": [], **_NO_RANGES}

    def _sheet(self, name: str) -> Changes:
        """Ranges that were given for another sheet say nothing of this one."""
        name = name.strip('"“”')
        return {"sheet": name} | (_NO_RANGES if self.mapping.sheet not in (None, name) else {})

    def _rows(self, listed: str, add_to: str, take_from: str) -> Changes:
        rows = [int(number) for number in re.findall(r"\d+", listed)]
        return {
            add_to: [*getattr(self.mapping, add_to), *rows],
            take_from: [row for row in getattr(self.mapping, take_from) if row not in rows],
        }

    def _currency(self, code: str) -> Changes | None:
        return {"currency": code} if self._total(f"1 {code}") else None

    def _cut(self, share: str) -> Changes | None:
        try:
            left = 1 - read_amount(share, locale=self.locale).value
        except ProblemError:
            return None
        return {"total": scaled(self.present, left)} if 0 <= left <= 1 else None

    def _total(self, text: str) -> Changes | None:
        with_unit = _UNIT.fullmatch(text)
        try:
            amount = read_amount(
                with_unit[1] if with_unit else text, locale=self.locale, currency=self.currency
            )
        except ProblemError:
            return None
        if amount.percent:
            return {"total": f"{exact_text(amount.value * 100)}%"}
        unit = with_unit[2].lower() if with_unit else amount.currency
        return {"total": exact_text(amount.value), "currency": unit or self.mapping.currency}
