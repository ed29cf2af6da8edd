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

    def __init__(self, texts: Sequence[str], problem: Problem | None) -> None:
        stated = [*problem.budgets, *problem.definitions] if problem else []
        quotes = [each.quote or "" for each in stated]
        periods = [_period(each) for each in (*quotes, *texts) if _TOTAL.search(each)]
        self.period = next(filter(None, periods), None)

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
        labels = {"week": _("A week"), "month": _("A month"), "year": _("A year")}
        choices = (Choice(label=label, words=bare + _scale(given, each)) for each, label in labels.items())
        raise source.unclear(
            _("How long is the budget for? “{words}” depends on it.", words=source.words), *choices
        )
