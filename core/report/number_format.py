"""Exact figures as a locale writes them."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from babel import Locale
from babel.numbers import NumberPattern, get_currency_symbol, get_decimal_symbol, get_group_symbol

from core.problem.units import COUNT, decimal_places, decimal_text, is_currency
from core.report.strings import spoken

Value = Fraction | Decimal | int | str
_NO_BREAK = "\u00a0"
_MOST_PLACES = 12
_SINGULAR = frozenset(
    {"hour", "day", "week", "month", "year", "minute", "night", "seat", "token", "vote", "point", "credit"}
)


def places_of(value: Fraction) -> int | None:
    """The decimals that write `value` exactly, or None if it has too many."""
    return next((places for places in range(_MOST_PLACES + 1) if 10**places % value.denominator == 0), None)


def is_whole(value: Fraction, dimension: str) -> bool:
    """Whether `NumberFormat.amount` shows `value` without rounding it."""
    return (value * Fraction(10) ** _places(dimension)).denominator == 1


def _places(dimension: str) -> int:
    return 2 if dimension == COUNT else decimal_places(dimension)


class NumberFormat:
    """Writes figures with Babel's symbols and patterns.

    The digits are laid out here: Babel's own formatter rounds in the thread's decimal context, and it
    loses the separators of Swiss millions, which it takes for quotation marks.
    """

    def __init__(self, locale: str = "en_US") -> None:
        self.locale = _locale(locale)
        self._point = get_decimal_symbol(self.locale)
        self._separator = get_group_symbol(self.locale)
        self._decimal = self.locale.decimal_formats[None]
        self._percent = self.locale.percent_formats[None]
        self._currency = self.locale.currency_formats["standard"]
        self._symbols: dict[str, str] = {}

    def amount(self, value: Value, dimension: str, *, cents: bool = False, exact: bool = False) -> str:
        """`$1,800`, `$33.34` or `12 hours`, rounded to the dimension's minor unit.

        `cents` writes the decimals of a whole amount too; `exact` keeps those of a rate such as $0.004.
        """
        value = Fraction(value)
        places = max(_places(dimension), (places_of(value) or 0) if exact else 0)
        digits = decimal_text(value, places)
        if is_currency(dimension):
            whole, _, decimals = digits.partition(".")
            return self._money(digits if cents or decimals.strip("0") else whole, dimension)
        digits = _trimmed(digits)
        number = self._written(digits, self._decimal)
        if dimension in ("", COUNT):
            return number
        return f"{number} {spoken(dimension[:-1] if digits == '1' and _is_plural(dimension) else dimension)}"

    def number(self, value: Value) -> str:
        """A bare number, with every decimal that it was written with."""
        value = Fraction(value)
        places = places_of(value)
        return self._written(_trimmed(decimal_text(value, 4 if places is None else places)), self._decimal)

    def percent(self, fraction: Value) -> str:
        """`8.37%` for 0.0837."""
        value = Fraction(fraction) * 100
        places = places_of(value)
        return self._written(_trimmed(decimal_text(value, 2 if places is None else places)), self._percent)

    def share(self, fraction: Fraction) -> str:
        """A whole percentage that never calls a little nothing, nor nearly all everything."""
        if 0 < fraction < Fraction(1, 200):
            return "<" + self._written("1", self._percent)
        if Fraction(199, 200) <= fraction < 1:
            return ">" + self._written("99", self._percent)
        return self._written(decimal_text(fraction * 100, 0), self._percent)

    def _money(self, digits: str, currency: str) -> str:
        if currency not in self._symbols:
            self._symbols[currency] = get_currency_symbol(currency, self.locale)
        symbol, pattern = self._symbols[currency], self._currency
        if currency == "INR" and self.locale.language == "en":
            pattern = _locale("en_IN").currency_formats["standard"]  # Rupees are counted in lakhs.
        before, _, after = self._written(digits, pattern).partition("¤")
        if symbol[-1].isalpha() and after[:1].isdigit():
            symbol += _NO_BREAK
        if symbol[0].isalpha() and before[-1:].isdigit():
            symbol = _NO_BREAK + symbol
        return before + symbol + after

    def _written(self, digits: str, pattern: NumberPattern) -> str:
        negative = digits.startswith("-")
        whole, _, decimals = digits.lstrip("-").partition(".")
        size, later = pattern.grouping
        groups = []
        while len(whole) > size:
            whole, group, size = whole[:-size], whole[-size:], later
            groups.append(group)
        number = self._separator.join([whole, *reversed(groups)]) + (self._point + decimals) * bool(decimals)
        # Direction marks would turn the English around the figure over.
        text = pattern.prefix[negative] + number + pattern.suffix[negative]
        return text.replace("\u200f", "").replace("\u200e", "").replace("\u061c", "")


@lru_cache(maxsize=64)
def _locale(name: str) -> Locale:
    return Locale.parse(name.replace("-", "_"))


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _is_plural(dimension: str) -> bool:
    return dimension.endswith("s") and dimension[:-1].lower() in _SINGULAR
