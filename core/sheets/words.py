"""The few phrases that steer the reading of a sheet with no model. Anything else is prose."""

import re
from collections.abc import Callable
from typing import Any

from core.language.amounts import read_amount
from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text
from core.sheets.build import scaled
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
Changes = dict[str, Any]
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
) -> SheetMapping | None:
    """`earlier` with what the text adds to it, or None unless all of the text is understood.

    A cut is of the last total that the text gives, or else of `present`, or else of `earlier`'s.
    """
    if len(text) > _LONGEST:
        return None
    mapping = earlier or SheetMapping()
    for statement in sorted(
        _STATEMENTS.split(_EMOJI.sub("", text)), key=lambda each: "sheet " not in each.lower()
    ):
        statement = re.sub(r"(?i)^please\b|\bplease$", "", statement.strip().rstrip(".!").strip()).strip()
        phrases = _Phrases(mapping, locale, currency, present or mapping.total)
        changes = phrases.read(" ".join(statement.split())) if statement else {}
        if changes is None:
            return None
        mapping = mapping.model_copy(update=changes)
        present = changes.get("total", present)
    return mapping


class _Phrases:
    def __init__(self, mapping: SheetMapping, locale: str, currency: str, present: str | None) -> None:
        self.present = present
        self.mapping = mapping
        self.locale = locale
        self.currency = currency

    def read(self, statement: str) -> Changes | None:
        forms: dict[str, Callable[[str], Changes | None]] = {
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
        for pattern, meaning in forms.items():
            if match := re.fullmatch(pattern, statement, re.IGNORECASE):
                return meaning(match[1])
        return None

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
