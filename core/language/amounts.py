"""Amounts as people type them, read exactly."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from babel.numbers import get_decimal_symbol

from core.i18n import _, listed
from core.language.currencies import SIGN, candidates, currency_of
from core.language.parser import Unreadable, out_of_range
from core.problem import limits

_SCALES = {
    "k": 3, "thousand": 3, "grand": 3, "l": 5, "lakh": 5, "lakhs": 5, "lac": 5, "lacs": 5,
    "m": 6, "mm": 6, "mn": 6, "mio": 6, "mln": 6, "million": 6, "cr": 7, "crore": 7, "crores": 7,
    "b": 9, "bn": 9, "mrd": 9, "billion": 9, "trillion": 12, "万": 4, "億": 8, "亿": 8,
}  # fmt: skip
_GAPS = " \u00a0\u202f\u2009'’ʼ٬"
_WORDS = "|".join(word for word in sorted(_SCALES, key=len, reverse=True) if len(word) > 2)

DIGITS = rf"(?:\d+(?:[.,٫]\d+|[{_GAPS}]\d{{3}}(?!\d))*|\.\d+)(?:[eE][-+]?\d+)?"
"""A pattern for a figure's digits with their separators."""
SCALE = rf"(?:(?:(?i:\s?(?:{_WORDS}|k|mn|bn|cr)|mm|m|b)|\s?M|L)(?![^\W_円元])|[万億亿])"
"""A pattern for what multiplies a figure: 5k, 2M, 18 lakh."""

_MARK = rf"{SIGN}|[^\W\d_]{{1,8}}\.?"
_MINUS = "[-−–]"
_AMOUNT = re.compile(
    rf"(?P<open>\()?\s*(?P<sign>\+|{_MINUS})?\s*(?:(?P<code>[A-Z]{{3}})\s*(?={SIGN}))?(?P<before>{_MARK})?\s*"
    rf"(?P<inner>\(|{_MINUS})?\s*(?P<digits>{DIGITS})(?:[.,][-–]|/-|\.)?(?P<scale>{SCALE})?\s*(?P<shut>\))?\s*"
    rf"(?:(?P<percent>[%％])|(?P<after>{_MARK}))?\s*(?P<end>\)|{_MINUS})?"
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}")
_SEPARATED = re.compile(r"(?<!\d)\d+(?:[.,]\d+)+")
_TO_COMMAS = str.maketrans(dict.fromkeys(_GAPS + ".", ","))
_MAX_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Amount:
    value: Fraction
    """`20%` is 1/5."""
    currency: str | None = None
    """The ISO code of the sign or code that was written, if one was."""
    percent: bool = False
    other: Fraction | None = None
    """Where the figure can be read two ways (`1.500`, `1,500`): the reading that the locale turned down."""


def _with_examples(reason: str) -> Unreadable:
    return Unreadable(_("{reason} Write it like 1500, 1,500.50, $1.5k or 1.500,50 €.", reason=reason))


def read_amount(text: str, *, locale: str = "en_US", currency: str = "USD") -> Amount:
    """All of `text` as one amount. Raises ProblemError.

    `locale` decides only a figure that can be read two ways. `currency` decides only a sign that several
    currencies share.
    """
    if len(text) < 13 and text.isascii() and text.isdigit():
        return Amount(Fraction(int(text)))
    plain = " ".join(text.replace("\u200e", "").replace("\u200f", "").split())
    match = _AMOUNT.fullmatch(plain) if len(plain) <= _MAX_LENGTH else None
    try:
        if match is None:
            raise _with_examples(_("This is not an amount."))
        return _amount(match, locale, currency)
    except Unreadable as error:
        raise error.within(text) from None


def decimal_mark_in(texts: Iterable[str], *, grouped: bool = False) -> str | None:
    """The decimal mark, if the figures in these texts that have only one reading all agree on it.

    With `grouped`, only figures that also mark their thousands count: `4.800,00` and `1,200,000`.
    """
    marks = set()
    for digits in (each for text in texts for each in _SEPARATED.findall(text)):
        for mark, other in (".,", ",."):
            whole, _mark, decimals = digits.partition(mark)
            if other in decimals or mark in decimals:
                continue
            if other in whole:
                proves = _GROUPED.fullmatch(whole.replace(other, ",")) and (
                    decimals or whole.count(other) > 1
                )
            else:
                proves = not grouped and len(decimals) in (1, 2)
            if proves:
                marks.add(mark)
    return marks.pop() if len(marks) == 1 else None


def _amount(match: re.Match[str], locale: str, currency: str) -> Amount:
    percent = bool(match["percent"])
    code = _currency([mark for mark in match.group("code", "before", "after") if mark], locale, currency)
    if percent and (code or match["scale"]):
        raise Unreadable(_("This is both an amount and a percentage. Write one or the other."))
    digits, _e, exponent = match["digits"].lower().partition("e")
    if len(exponent) > 3:
        raise Unreadable(out_of_range())
    power = int(exponent or 0) + _SCALES.get((match["scale"] or "").strip().lower(), 0) - 2 * percent
    readings = _readings(digits, locale)
    if percent or exponent:
        readings = [min(readings)]
    sign = _sign(match)
    value, *others = (sign * reading * Fraction(10) ** power for reading in readings)
    if abs(value) > limits.MAX_FIGURE or value.denominator > 10**20:
        raise Unreadable(out_of_range())
    return Amount(value, code, percent, others[0] if others else None)


def _sign(match: re.Match[str]) -> int:
    """Minus before or after, or an accountant's brackets."""
    marks = "".join(filter(None, match.group("open", "sign", "inner", "shut", "end")))
    if marks in ("", "+"):
        return 1
    if marks in ("()", "-", "−", "–"):
        return -1
    raise Unreadable(_("The sign of this amount is unclear. Write a negative one like -500 or (500)."))


def _currency(marks: list[str], locale: str, currency: str) -> str | None:
    if not marks:
        return None
    for mark in marks:
        if not candidates(mark):
            raise _with_examples(_("“{mark}” is not a currency.", mark=mark))
    narrowest = min(marks, key=lambda mark: len(candidates(mark)))
    code = currency_of(narrowest, currency=currency, locale=locale)
    if not all(code in candidates(mark) for mark in marks):
        raise Unreadable(_("This names two currencies, {marks}. Keep one.", marks=listed(marks)))
    return code


def _readings(digits: str, locale: str) -> list[Fraction]:
    """The figure, then its other reading where it has one."""
    if not digits.isascii():
        digits = "".join(str(int(each)) if each.isdecimal() else each for each in digits)
    if "٫" in digits:
        whole, _point, decimals = digits.partition("٫")
        return [_joined(whole, decimals)]
    at = max(digits.rfind("."), digits.rfind(","))
    if at < 0 or digits.count(digits[at]) > 1:
        return [_joined(digits, "")]
    whole, decimals = digits[:at], digits[at + 1 :]
    readings = [_joined(whole or "0", decimals)]
    if whole.isdigit() and _GROUPED.fullmatch(f"{whole},{decimals}"):
        readings.insert(digits[at] == _decimal_mark(locale), Fraction(int(whole + decimals)))
    return readings


def _joined(whole: str, decimals: str) -> Fraction:
    grouped = whole.translate(_TO_COMMAS)
    regular = whole.isdigit() or (_GROUPED.fullmatch(grouped) and not ("." in whole and "," in whole))
    if not regular or (decimals and not decimals.isdigit()):
        raise _with_examples(_("The separators in this figure are not in the usual places."))
    return Fraction(int(grouped.replace(",", "") + decimals), 10 ** len(decimals))


@lru_cache(maxsize=256)
def _decimal_mark(locale: str) -> str:
    return get_decimal_symbol(locale.replace("-", "_"))
