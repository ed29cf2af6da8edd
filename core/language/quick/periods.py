"""Figures that are quoted by the week, the month or the year, in a budget for one such period."""

import re
from collections.abc import Sequence
from fractions import Fraction

from core.i18n import N_, _
from core.language.quick.source import Choice, Source
from core.problem import Problem

_IN_A_YEAR = {"week": 52, "fortnight": 26, "month": 12, "quarter": 4, "year": 1}
_WORDS = {
    "week": "week|wk|weekly", "fortnight": "fortnight|fortnightly|biweekly", "month": "month|mo|mth"
    "|monthly|pcm",
    "quarter": "quarter|quarterly", "year": "year|yr|annum|yearly|annual|annually",
}  # fmt: skip
_ADVERB = "weekly|fortnightly|biweekly|monthly|quarterly|yearly|annually|pcm"
_RATE = re.compile(
    rf"(?: ?/ ?| (?:per|a|each) )(?P<noun>{'|'.join(_WORDS.values())})\b(?=$|:| \W?\d)"
    rf"| \(?(?P<adverb>{_ADVERB})\)?(?=$|:| \W?\d)|^(?P<opening>{_ADVERB}|annual) (?=total|income|budget"
    r"|salary)",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"\b(?:total|budget|income|salary|earn|make|have|take home)\b", re.IGNORECASE)
_PLAIN = re.compile(r"[^\d]*\d[\d.,' ]*[^\d%]*")
_HOW_LONG = N_("How long is the budget for? “{words}” depends on it.")
_LONGEST = 300
_USUAL = ("week", "month", "year")
_LABELS = {
    "week": N_("A week"),
    "fortnight": N_("Two weeks"),
    "month": N_("A month"),
    "quarter": N_("A quarter"),
    "year": N_("A year"),
}
_NOTES = {
    "week": N_("“{words}” is read as its share of one week."),
    "fortnight": N_("“{words}” is read as its share of two weeks."),
    "month": N_("“{words}” is read as what it comes to in one month."),
    "quarter": N_("“{words}” is read as what it comes to in one quarter."),
    "year": N_("“{words}” is read as what it comes to in one year."),
}


def _period(text: str) -> str | None:
    match = _RATE.search(text)
    word = match[match.lastgroup or 0].lower() if match else ""
    return next((period for period, words in _WORDS.items() if word in words.split("|")), None)


def _scale(given: str, wanted: str) -> str:
    times, over = _IN_A_YEAR[given], _IN_A_YEAR[wanted]
    ratio = Fraction(times, over)
    if 1 in (ratio.numerator, ratio.denominator):
        times, over = ratio.numerator, ratio.denominator
    return f" * {times}" * (times > 1) + f" / {over}" * (over > 1)


class Rates:
    """The budget's period is the one that its total names. If that names none, only a month is taken."""

    def __init__(self, sources: Sequence[Source], problem: Problem | None) -> None:
        self._sources = [each for each in sources if len(each.text) <= _LONGEST]
        texts = [each.text for each in sources]
        stated = [*problem.budgets, *problem.definitions] if problem else []
        quotes = [each.quote or "" for each in stated]
        periods = [_period(each) for each in (*quotes, *texts) if _TOTAL.search(each)]
        self.period = next(filter(None, periods), None)

    def require_a_period(self) -> None:
        """Ask once for a new budget, where the length of it decides what its figures are. Raises Unclear."""
        totals = [each for each in self._sources if _TOTAL.search(each.text)]
        lines = [each for each in self._sources if each not in totals and _PLAIN.fullmatch(each.text)]
        if len(totals) != 1 or not _PLAIN.fullmatch(totals[0].text):
            return
        (total,), bare = totals, _RATE.sub("", totals[0].text, count=1)
        if self.period is None:
            line = next((each for each in lines if _period(each.text) not in (None, "month")), None)
            ways = {each: f"{bare} a {each}" for each in _USUAL}
        else:
            # Pay is quoted by the year or the week, and the bills beside it by the month.
            is_pay = self.period != "month" and not re.search("(?i)total|budget|have", bare)
            line = next((each for each in lines if is_pay and not _period(each.text)), None)
            figure = re.sub(r"^\D*?(?=\S*\d)", "", bare)
            ways = {
                "month": f"income {figure}{_scale(self.period, 'month')} a month",
                self.period: f"total {figure} a {self.period}",
            }
        if line:
            choices = (Choice(label=_(_LABELS[each]), words=words) for each, words in ways.items())
            raise total.unclear(_(_HOW_LONG, words=line.words), *choices)

    def split(self, source: Source, text: str) -> tuple[str, str, str]:
        """The text without its period, what then scales its figure, and a note. Raises Unclear."""
        given = _period(text)
        bare = _RATE.sub("", text, count=1)
        if given is None or not any(map(str.isdigit, bare)):
            return text, "", ""
        if given == self.period:
            return bare, "", ""
        if self.period is None and given == "month":
            return bare, "", _(_NOTES[given], words=source.words)
        if not _PLAIN.fullmatch(bare):
            return text, "", ""
        if self.period:
            return bare, _scale(given, self.period), _(_NOTES[self.period], words=source.words)
        choices = (Choice(label=_(_LABELS[each]), words=bare + _scale(given, each)) for each in _USUAL)
        raise source.unclear(_(_HOW_LONG, words=source.words), *choices)
