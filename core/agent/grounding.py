"""Which figures a text holds, and which of them nobody gave."""

import re
from fractions import Fraction

from babel.dates import get_month_names

_NUMBER = re.compile(r"\d+(?:[.,'’]\d+)*")
_SPACED = re.compile(r"(?<![\d.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:[.,]\d+)?(?!\d)")
_SCALES = {
    Fraction(1, 100): "%|percent|pct|prozent|por ciento",
    Fraction(10**3): "k|mil|grand|thousand|tsd|rb|ribu|千",
    Fraction(10**4): "万",
    Fraction(10**5): "l|lakhs?|lacs?",
    Fraction(10**6): r"m|mm|mio|mill[ií][oó]n\w*|millones|juta|jt",
    Fraction(10**7): "cr|crores?",
    Fraction(10**8): "億|亿",
    Fraction(10**9): "b|bn|billion",
}
_MONTH = "|".join(
    {name[:length] for name in get_month_names(locale="en").values() for length in (3, None)} | {"Sept"}
)
_DAY, _YEAR = r"(?:[12]?\d|3[01])(?:st|nd|rd|th)?", r"20\d\d"
_DATE = re.compile(
    rf"(?<![\w$£€.,])(?:{_YEAR}-\d\d(?:-\d\d)?"
    rf"|(?:{_DAY} (?:of )?)?(?:{_MONTH})\b\.?(?: {_DAY}\b)?(?:,? {_YEAR})?"
    rf"|(?:(?:in|during|Q[1-4]|year|(?:end|start|rest|all) of) |FY ?){_YEAR}"
    r"|\d\d?(?:st|nd|rd|th))(?![\w%]|[.,]\d)"
)
"""A date is no sum of money, and may well be worked out from today's."""
COMMON = {*map(Fraction, [*range(13), 24, 26, 52, 100, 365]), Fraction(1, 2), Fraction(1, 4), Fraction(3, 4)}
"""What people say in words ("half", "a dozen"), and the calendar."""


def figures_in(text: str) -> set[Fraction]:
    """Every way to read the text's numbers: with either decimal mark, and at each scale that it uses."""
    plain = {
        value for written in _NUMBER.findall(text) + _SPACED.findall(text) for value in _readings(written)
    }
    scales = [scale for scale, words in _SCALES.items() if re.search(rf"\d\s?({words})(?![a-z])", text, re.I)]
    joined = {
        Fraction(int(myriads) * 10**4 + int(rest) * (10**3 if thousands else 1))
        for myriads, rest, thousands in re.findall(r"(\d{1,9})万(\d{1,4})(千?)", text)
    }
    return plain | joined | {value * scale for value in plain for scale in scales}


def _readings(written: str) -> list[Fraction]:
    """As one number if it can be one, and else as a list such as `5,10,15`."""
    written = re.sub(r"[\s'’]", "", written)[:60]
    readings = []
    for point, separator in (".,", ",."):
        whole, _, decimals = written.partition(point)
        grouped = rf"\d+(([{separator}]\d{{2,3}})*[{separator}]\d{{3}})?"
        if re.fullmatch(r"\d*", decimals) and re.fullmatch(grouped, whole):
            readings.append(Fraction(int(whole.replace(separator, "") + decimals), 10 ** len(decimals)))
    return readings or [Fraction(int(part)) for part in written.split(",") if part.isdecimal()]


def unfounded(text: str, known: set[Fraction]) -> list[str]:
    """The text's figures, as written, that cannot be read as a known or a common one."""
    known = known | COMMON | {value * 100 for value in COMMON if value < 1}
    joined = _SPACED.sub(lambda match: re.sub(r"\s", "", match[0]), _DATE.sub(" ", text))
    scaled = re.findall(rf"({_NUMBER.pattern})(\s?[^\W\d]+|\s?%|)", joined)
    return [number for number, suffix in scaled if not figures_in(number + suffix) & known]
