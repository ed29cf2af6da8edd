"""The words at the end of a statement that say when it holds: `every 2 weeks from 8 jan until june`."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from core.i18n import N_, _
from core.language.dates import Interval
from core.language.quick.days import DATE, MONTH, WEEKDAYS, Words
from core.language.quick.source import NotQuickSyntax, Source

_TAIL = 160
UNIT = r"(?:day|week|wk|fortnight|month|mo|quarter|year|yr|annum)"
ADVERB = r"(?:daily|weekly|bi-?weekly|fortnightly|monthly|quarterly|yearly|annually|annual)"
_UNITS = {
    "dai": (1, "day"), "day": (1, "day"), "we": (1, "week"), "wk": (1, "week"), "bi": (2, "week"),
    "fo": (2, "week"), "mo": (1, "month"), "qu": (1, "quarter"), "y": (1, "year"), "an": (1, "year"),
}  # fmt: skip
_TIMES = {"other": 2, "second": 2, "two": 2, "three": 3, "four": 4, "six": 6}
_COUNT = rf"(?:[1-9]\d{{0,2}}|{'|'.join(_TIMES)})"
_WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
_NTH = r"(?:\d\d?(?:st|nd|rd|th)|last day)"
_PERCENT = r"\d+(?:[.,]\d+)? ?%"
_YEARLY = r"(?: (?:a|per|each|every) year|/y(?:ea)?r| yearly| annually)"
_RISING = (
    r"(?:(?:rising|growing|rises|grows|increasing|increases|raised|raise|(?:goes |going )?up|plus"
    r"|(?:with )?(?:an? )?(?:raises?|rises?) of)(?: by)? |\+ ?)"
)
_TO = r"(?: (?:to|until|till|through) | ?\.\. ?| - |(?<=[a-z])-)"
_CLAUSES = {
    "growth": rf"{_RISING}(?P<growth>{_PERCENT}){_YEARLY}",
    "faster": rf"{_RISING}(?P<faster>{_PERCENT})(?: (?:a|per|each|every) {UNIT}|/{UNIT}| {ADVERB})",
    "raises": rf"with (?:an? )?(?P<raises>{_PERCENT}) "
    rf"(?:annual |yearly )?(?:raises?|rises?|growth){_YEARLY}?",
    "range": rf"(?:from |in |(?=[a-z]|\d{{4}}-\d\d\b))(?P<first>{DATE}){_TO}(?P<last>{DATE})",
    "between": rf"between (?=[a-z])(?P<earlier>{DATE}) and (?P<later>{DATE})",
    "start": rf"(?:from|starting(?: in| on| from)?|as of|not before) (?:start of )?(?P<start>{DATE})(?: on)?",
    "after": rf"after (?P<after>{DATE})",
    "end": rf"(?:until|till|through|ending(?: in| on)?) (?:(?:the )?end of )?(?P<end>{DATE})",
    "before": rf"before (?P<before>{DATE})",
    "by": rf"by (?:(?:the )?end of )?(?P<by>{DATE})",
    "during": rf"(?:in|on|during|due|at (?:the )?end of) (?P<during>{DATE}(?:(?:,|,? and) {DATE}){{0,11}})",
    "length": rf"for (?P<length>{_COUNT} {UNIT})s?",
    "weekday": rf"(?:every|each|on) (?P<weekday>(?:{_COUNT} )?{_WEEKDAY})s?",
    "monthdays": rf"on (?:the )?(?P<monthdays>{_NTH}(?: and (?:the )?{_NTH}){{0,3}})"
    r"(?: of (?:the |each |every )?month)?",
    "months": rf"(?:every|each) (?P<months>{MONTH}(?:(?:,|,? and) {MONTH}){{0,11}})",
    "payday": r"(?:every|each|per|a) (?P<payday>payday|paycheck)",
    "every": rf"(?:every|each) (?P<every>(?:{_COUNT} )?{UNIT})s?",
    "adverb": rf"(?P<adverb>{ADVERB})",
    "rate": rf"(?:a|per) (?P<rate>{UNIT})",
    "overall": r"(?P<overall>overall|in total|in all|altogether|over (?:the )?(?:whole )?(?:plan|calendar))",
    "over": rf"over (?:the |all )?(?P<over>{_COUNT} {UNIT})s?",
    "asap": r"(?P<asap>asap|as (?:soon|early) as (?:possible|cash allows|we can|i can)"
    r"|when(?:ever)? cash allows)",
    "once": r"(?P<once>once)",
    "instead": r"(?P<instead>instead)",
}
_CLAUSE = re.compile(rf"(?:,? +(?:{'|'.join(_CLAUSES.values())})| ?/ ?(?P<slash>{UNIT})) *$", re.IGNORECASE)
_SAME = {
    "raises": "growth",
    "first": "start",
    "last": "end",
    "earlier": "start",
    "later": "end",
    "adverb": "every",
    "slash": "rate",
}
_LEADING = re.compile(rf"({ADVERB}) (?=[^\W\d]+[: ]+\W?\d)", re.IGNORECASE)
_OUT_OF_ORDER = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<before>)(?P<when>(?:from|in|on|until|starting) {DATE}):? (?P<after>[^\W\d].*\d.*)",
        r'(?P<before>[^:"]+?) (?P<when>(?:from|in|on|until|every|per|a) [^:]+)(?P<after>: .+)',
        rf"(?P<before>\W?\d\S*) (?P<when>(?:a|per|every) {UNIT})(?P<after> (?:for|on) \D+)",
    )
)
DATED = frozenset({"start", "after", "end", "before", "by", "during"})
RHYTHMS = frozenset({"weekday", "monthdays", "months", "payday", "every", "rate"})


@dataclass(slots=True)
class Timing:
    """Each clause as it was typed, by its name in `_CLAUSES`. Nothing here knows the calendar."""

    source: Source
    """The whole statement."""
    clauses: dict[str, Words] = field(default_factory=dict)

    def __contains__(self, name: str) -> bool:
        return name in self.clauses

    def has(self, names: frozenset[str]) -> bool:
        return not names.isdisjoint(self.clauses)


def interval_in(words: str) -> Interval:
    """Of `2 weeks`, `other month` or `quarterly`."""
    *count, word = words.lower().split()
    times, unit = next(found for start, found in _UNITS.items() if word.startswith(start))
    return Interval(times * times_in(count), unit)


def times_in(count: list[str]) -> int:
    return _TIMES.get(count[0]) or int(count[0]) if count else 1


def split_timing(source: Source) -> tuple[Source, Timing]:
    """The statement without those words, and what they say. Raises NotQuickSyntax."""
    timing, start, end = Timing(source), 0, len(source.text)
    while match := _CLAUSE.search(source.text, max(0, end - _TAIL), end):
        found = {_SAME.get(name, name): name for name, text in match.groupdict().items() if text}
        if "faster" in found:
            said = N_("A figure can rise once a year. For other rises, give each figure its date: {example}")
            raise source.doubt(_(said, example="revenue 22000 from april"), match.start("faster"))
        if found.keys() & timing.clauses:
            raise source.doubt(_("This says when twice. Give each its own statement."), match.end())
        timing.clauses |= {key: Words(match[name].lower(), match.start(name)) for key, name in found.items()}
        end = match.start()
    if not timing.has(RHYTHMS) and (leading := _LEADING.match(source.text, 0, end)):
        timing.clauses["rate"], start = Words(leading[1].lower()), leading.end()
    head = source.cut(0, end)
    return (blanked(head, start) if start else head), timing


def in_order(source: Source) -> Source:
    """`from july rent 2050`, `rent from july: 2050` and `90 a week for food`, with the time at the end."""
    for form in _OUT_OF_ORDER:
        match = form.fullmatch(source.text)
        if match and not timing_starts(f" {match['when']}"):
            text = f"{match['before'] or ''}{match['after']} {match['when']}"
            return Source(text, text, source.place, source.words, source.note)
    return source


def timing_starts(text: str) -> int:
    """Where its closing words about time begin."""
    with suppress(NotQuickSyntax):
        head = split_timing(Source(text, text))[0].text
        return text.index(head) + len(head)
    return len(text)


def blanked(source: Source, end: int) -> Source:
    """Without its opening words, which its quote keeps."""
    return Source(source.quote[end:], source.text[end:], source.place, source.words, source.note)
