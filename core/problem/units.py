"""Dimensions, their smallest units, and exact figures as text."""

from fractions import Fraction
from functools import lru_cache

from babel.numbers import get_currency_precision, list_currencies

COUNT = "#"
"""The unit of counts and choices. A figure in it is shown as a bare number."""


@lru_cache(maxsize=1024)
def is_currency(dimension: str) -> bool:
    return len(dimension) == 3 and dimension.isupper() and dimension in list_currencies()


@lru_cache(maxsize=1024)
def decimal_places(dimension: str) -> int:
    if dimension == COUNT:
        return 0
    code = dimension if dimension == "all" else dimension.upper()  # A yen typed as `jpy` has no cents either.
    return get_currency_precision(code) if is_currency(code) else 2


@lru_cache(maxsize=1024)
def minor_unit(dimension: str) -> Fraction:
    return Fraction(1, 10 ** decimal_places(dimension))


def decimal_text(value: Fraction, places: int) -> str:
    """`value` with exactly `places` decimals; halves go away from zero."""
    top, bottom = int(value.numerator), int(value.denominator)
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    digits = str(units).rjust(places + 1, "0")
    sign = "-" if top < 0 and units else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def exact_text(value: Fraction) -> str:
    """An expression for exactly `value`: a plain decimal where one exists, else a quotient."""
    for places in range(13):
        if 10**places % value.denominator == 0:
            return decimal_text(value, places)
    return f"({value.numerator} / {value.denominator})"
