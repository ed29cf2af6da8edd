"""A statement's dates and figures. What one cell leaves open, the others prove, or it is asked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from babel.dates import get_month_names
from dateutil.relativedelta import relativedelta

from core.i18n import _
from core.language.amounts import read_amount
from core.problem import ProblemError
from core.problem.units import decimal_places, exact_text
from core.report.spending import day_name
from core.sheets.grid import Cell
from core.statements.records import Reader
from core.statements.vocabulary import plain

_TIME = re.compile(r"(?:,? (?:at )?|T)\d\d?:\d\d.*|(?<=^\d{8})\d{6}.*")
_WEEKDAY = re.compile(r"(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ")
_PARTS = re.compile(
    r"(\d{1,4}|[^\W\d]{3,10})(?:st|nd|rd|th)?[-/. 年]{1,2}(?:de )?(\d\d?|[^\W\d]{3,10})(?:st|nd|rd|th)?"
    r"[-/., '月]{1,2}(?:de )?(\d{1,4})[.日]?|(\d\d?)([A-Za-z]{3})(\d{4}|\d\d)"
)
_LANGUAGES = "fi cs pl hu tr ru da nb sv pt it es nl fr de en"
_SIDE = re.compile(r"(?i)(cr|dr)\.? ?(\W?\d.*)|(.*[\d)]) ?(cr|dr|db|[cdsh])\.?")
_PLAIN = re.compile(r"[-+]?[0-9]{1,12}(?:[.,][0-9]{1,2})?")
_LOCALES = {"point": "en_US", "comma": "de_DE"}
_YEARS = range(1970, 2200)
_NO_YEAR = 2196
"""Stands in for one until that is settled. It is a leap year."""
_YEARLESS = re.compile(
    r"\d\d?[-/.]\d\d?\.?|\d\d?(?:st|nd|rd|th|\.)?[-/ ][^\W\d]{3,10}\.?|[^\W\d]{3,10}\.?[-/ ]\d\d?"
)


@cache
def _months() -> dict[str, int]:
    return {"sept": 9, "mrz": 3} | {
        plain(name): number
        for language in _LANGUAGES.split()
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


@lru_cache(maxsize=2**15)
def days_in(text: str) -> dict[str, date]:
    """The day that it is under each order that it can be in: `day`, `month` or `year` first, or `any`."""
    text = _WEEKDAY.sub("", _TIME.sub("", text[:60]))
    if len(text) == 8 and text.isascii() and text.isdigit():
        orders = {"any": (text[:4], text[4:6], text[6:])}
        if not _valid(orders):
            orders = {"day": (text[4:], text[2:4], text[:2]), "month": (text[4:], text[:2], text[2:4])}
        return _valid(orders)
    if not (found := _PARTS.fullmatch(text)):
        return {}
    first, second, third = filter(None, found.groups())
    if not first.isdigit():
        return _valid({"any": (third, first, second)})
    if len(first) == 4:
        return _valid({"any": (first, second, third)})
    if not second.isdigit():
        return _valid({"any": (third, second, first)})
    orders = {"day": (third, second, first), "month": (third, first, second)}
    return _valid(orders | ({"year": (first, second, third)} if len(first) == len(third) == 2 else {}))


def undisguised(cell: Cell) -> Cell:
    """Under a date's heading, 46391 is a date that has lost its format."""
    if re.fullmatch(r"[3-6]\d{4}(?:[.,]\d+)?", cell.text):
        return Cell((date(1899, 12, 30) + timedelta(int(cell.text[:5]))).isoformat(), "date")
    return cell


def with_a_year(cell: Cell) -> Cell:
    """Under a bank's heading for dates, `01/15` and `15 Jan` are days. `in_their_years` places them."""
    dated = f"{cell.text} {_NO_YEAR}"
    return Cell(dated) if cell.kind == "text" and _YEARLESS.fullmatch(cell.text) and days_in(dated) else cell


def in_their_years(days: dict[int, date], reader: Reader) -> dict[int, date]:
    """Those with no year run up to the one before their longest gap, whose year is asked. Raises Doubt."""
    loose = sorted({day for day in days.values() if day.year == _NO_YEAR})
    if not loose:
        return days
    last, first = max(pairwise([*loose, loose[0]]), key=lambda pair: (pair[1] - pair[0]).days % 366)
    latest = _latest(last, reader.today + timedelta(1))
    ends = {str(end.year): end for end in (latest, _latest(last, latest - timedelta(1)))}
    choices = {
        year: _("{first} to {last}", first=day_name(_latest(first, end)), last=day_name(end))
        for year, end in ends.items()
    }
    end = ends[
        reader.settle("year", None, _("The dates have no year. When are they?"), choices, lasting=False)
    ]
    return {row: _latest(day, end) for row, day in days.items()}


def _latest(day: date, end: date) -> date:
    """If it has no year, the last time that it came by then."""
    times = (day + relativedelta(year=year) for year in (end.year, end.year - 1))
    return next(each for each in times if each <= end) if day.year == _NO_YEAR else day


def _valid(orders: dict[str, tuple[str, str, str]]) -> dict[str, date]:
    found = {}
    for order, (year, month, day) in orders.items():
        with suppress(ValueError, KeyError):
            whole = int(year) + (0 if len(year) > 2 else 2000 if int(year) < 70 else 1900)
            if whole in _YEARS:
                found[order] = date(
                    whole, int(month) if month.isdigit() else _months()[plain(month)], int(day)
                )
    return found


def date_order(texts: Sequence[str], reader: Reader) -> str:
    """Of these dates, which are all of a file's. Raises Doubt."""
    unsure = {text: days for text in texts if (days := days_in(text)) and "any" not in days}
    if not unsure:
        return "any"
    orders = ("day", "month", "year")
    fits = {order: [days[order] for days in unsure.values() if order in days] for order in orders}
    most = max(map(len, fits.values()))
    possible = {order: days for order, days in fits.items() if len(days) == most}
    example = max(unsure, key=lambda text: len({unsure[text].get(order) for order in possible}))
    labels = {"day": _("Day first"), "month": _("Month first"), "year": _("Year first")}
    choices = {
        order: _(
            "{order}: {day}",
            order=labels[order],
            day=day_name(_latest(unsure[example].get(order, days[0]), reader.today)),
        )
        for order, days in possible.items()
    }
    text = _("Which day is “{text}”?", text=example.removesuffix(f" {_NO_YEAR}"))
    return reader.settle("dates", _proved_order(possible, example, reader.today), text, choices)


def _proved_order(possible: dict[str, list[date]], example: str, today: date) -> str | None:
    """No statement is from the future, and no bank writes 12.31.2027."""
    left = dict(possible)
    if "year" in left and len(left) > 1:
        # A short year is seldom first: it is a rival only if it brings the earliest row years nearer.
        nearness = {order: abs((today - min(days)).days) for order, days in left.items()}
        if nearness.pop("year") + 2 * 366 > min(nearness.values()) or max(left["year"]) > today:
            del left["year"]
    if "." in example and "day" in left:
        left.pop("month", None)
    left = {order: days for order, days in left.items() if max(days) <= today + timedelta(1)} or left
    return next(iter(left)) if len({tuple(days) for days in left.values()}) == 1 else None


class Figure(NamedTuple):
    value: Decimal
    currency: str | None = None
    side: int = 0
    """1 where it is marked as a credit, and -1 as a debit."""
    other: Decimal | None = None
    """What it is with the other decimal mark, if that differs."""


@lru_cache(maxsize=2**16)
def figure_in(cell: Cell, mark: str = "point", currency: str = "USD") -> Figure | None:
    text, side = cell.text, 0
    if cell.kind == "number":
        signed = figure_in(Cell(f"{cell.sign} 1"), mark, currency) if cell.sign else None
        return Figure(_unfloated(text), signed.currency if signed else None) if len(text) < 40 else None
    if cell.kind != "text" or len(text) > 30 or not any(map(str.isdigit, text)):
        return None
    if _PLAIN.fullmatch(text):  # Nearly all are, and there may be tens of thousands.
        return Figure(Decimal(text.replace(",", ".")))
    if marked := _SIDE.fullmatch(text):
        text, side = marked[2] or marked[3], 1 if (marked[1] or marked[4]).lower() in ("cr", "c", "h") else -1
    try:
        amount = read_amount(text, locale=_LOCALES[mark], currency=currency)
    except ProblemError:
        return None
    if amount.percent or re.search(
        r"\d(?:[eE]\d|[kmbKMBL]$)|^[A-Z]\d+$", text
    ):  # A reference, in a statement.
        return None
    other = None if amount.other is None else Decimal(exact_text(amount.other))
    return Figure(Decimal(exact_text(amount.value)), amount.currency, side, other)


def _unfloated(text: str) -> Decimal:
    """What a sum leaves in a float's last places is not a figure."""
    return Decimal(f"{Decimal(text):.8f}".rstrip("0"))


def decimal_mark(cells: Sequence[Cell], reader: Reader, currency: str) -> str:
    """Of these cells, which are all of a file's money. Raises Doubt."""
    figures = {cell.text: figure for cell in cells if (figure := figure_in(cell, "point", reader.currency))}
    unsure = [(text, figure) for text, figure in figures.items() if figure.other is not None]
    if not unsure:
        return "point"
    sure = [text for text, figure in figures.items() if figure.other is None]
    typed = {cell.text for cell in cells if cell.kind == "text"}
    marks = {
        mark for text in typed.intersection(sure) for mark in re.findall(r"\d([.,])\d\d?(?![\d.,])", text)
    }
    text, figure = unsure[0]
    # Money has no third decimal, and a format that pads with zeros pads every figure.
    proved, may_be_padded = None, not sure and all(re.search(r"0\D*$", each) for each, _figure in unsure)
    if len(marks) == 1:
        proved = "point" if marks == {"."} else "comma"
    elif not marks and decimal_places(currency) < 3 and not may_be_padded:
        proved = "point" if "," in text else "comma"
    choices = {
        "point": _("Decimal point: {figure}", figure=figure.value),
        "comma": _("Decimal comma: {figure}", figure=figure.other),
    }
    return reader.settle("decimal", proved, _("How much is “{text}”?", text=text), choices)
