"""A message cut into statements, each of which knows where it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.i18n import _
from core.problem import ProblemError, limits
from core.problem.errors import Mistake
from core.problem.model import Record

MAX_TEXT = 400_000
MAX_STATEMENTS = 12_000
_EXAMPLES = 'total 5000; rent 1500; food at most 500; want "eating out" >= 10%; rest fun'

# One character for one, so that a position in the plain text is a position in what was typed.
_PLAIN = str.maketrans(
    dict.fromkeys("“”„«»＂", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("−–—‑", "-")
    | dict.fromkeys("`\t\u00a0\u2009\u202f\u3000\u200b\u2060\ufeff", " ")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    | dict.fromkeys("；؛、،", ";")
    | dict(zip("，：％＝＜＞（）＋。।", ",:%=<>()+..", strict=True))
)
_DIRECTION_MARK = re.compile(r"(?<![^\W\d])[\u200e\u200f]|[\u200e\u200f](?![^\W\d])")
"""One between two letters is part of a name, and does not split it."""
_BREAKS = re.compile(r'"[^"\n]*"|[;\n()]|(?<!\d),|,(?!\d|-(?![^\s;,]))')
_GOES_ON = re.compile(
    r"(?:(?<=[a-z]{3} \d)|(?<=[a-z]{3} \d\d)|(?<=\d(?:st|nd|rd|th)))"
    r", 20\d\d(?= ?$| ?[;,\n]| (?:until|to|by|every) )"
    r"|(?:(?<=at \d%)|(?<=at \d\d%)|(?<=\.\d%)|(?<=\.\d\d%)|(?<= apr)), min(?:imum)?(?: payment)? \W?\d"
    r"|, (?:rising|growing) (?:by )?[\d.]+% (?:a|per|each) year",
    re.IGNORECASE,
)
"""A comma inside `jan 8, 2027`, `at 24%, min 120` or `900, rising 3% a year`."""
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_MONTHS_SO_FAR = re.compile(rf" (?:in|every) {_MONTH}(?:, {_MONTH})*$", re.IGNORECASE)
_NEXT_MONTH = re.compile(rf", (?:and )?{_MONTH} *(?:$|[,;\n]|and )", re.IGNORECASE)
_BULLET = re.compile(r"\s*(?:(?:[-*+>]|\d{1,4}\.)\s+|[•◦▪●‣·]\s*|\d{1,4}\)\s*)?")
_FULL_STOP = re.compile(r"(?<!\.)[.!]\Z")


class NotQuickSyntax(ProblemError):
    """The text is not quick syntax, and may well be plain language. It points at where reading stopped."""


class Choice(Record):
    """One way to go on, and the quick syntax that says so."""

    label: str
    words: str
    """What takes the place of the statement in doubt or, if it ends in a colon, opens the whole message."""


class Unclear(NotQuickSyntax):
    """The text can be meant in several ways, and nothing proves one. Its mistake is the question."""

    def __init__(self, mistakes: Sequence[Mistake], choices: Sequence[Choice] = ()) -> None:
        super().__init__(mistakes)
        self.choices = tuple(choices)


class Mistaken(Exception):
    """A message about the statement in hand, and the position that it is about if not its start."""


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    """One statement."""

    quote: str
    """As it was typed, or else reworded."""
    text: str
    """The same length, with typographic marks made plain."""
    place: str = ""
    said: str = ""
    """The ordinary wording that it was reworded from, if it was."""
    note: str = ""
    """What the reply must say about how it was read."""

    @property
    def words(self) -> str:
        """The person's own."""
        return self.said or self.quote

    def cut(self, start: int, end: int | None = None) -> "Source":
        return replace(self, quote=self.quote[start:end], text=self.text[start:end])

    def mistake(self, message: str, position: int = 0) -> Mistake:
        return Mistake(message, self.place, self.words, 0 if self.said else position)

    def unclear(self, question: str, *choices: Choice) -> Unclear:
        """For where there are no buttons, the message lists what to write."""
        ways = "; ".join(f"{each.label}: {each.words}" for each in choices if each.words)
        whole = _("{question} Write one of these. {ways}", question=question, ways=ways)
        return Unclear([replace(self.mistake(whole), brief=question)], choices)

    def doubt(self, message: str, position: int = 0) -> NotQuickSyntax:
        return NotQuickSyntax([self.mistake(message, position)])

    def doubt_with_examples(self, message: str, position: int = 0) -> NotQuickSyntax:
        whole = _("{reason} Statements look like: {examples}", reason=message, examples=_EXAMPLES)
        return NotQuickSyntax([replace(self.mistake(whole, position), brief=message)])


def plain(text: str) -> str:
    """Raises ProblemError for a text past the limit."""
    if len(text) > MAX_TEXT:
        message = _(
            "This is too long. The limit is {limit:,} characters; a spreadsheet can hold more.",
            limit=MAX_TEXT,
        )
        raise ProblemError([Mistake(message)])
    return _DIRECTION_MARK.sub(" ", text).translate(_PLAIN)


def statements(text: str) -> list[Source]:
    """The pieces between semicolons, line ends and the commas that are outside figures and brackets."""
    text = text.replace("\r\n", "\n")
    clean = plain(text)
    by_line = "\n" in clean.strip()
    found: list[Source] = []
    for line, start, end in _spans(clean):
        if bullet := _BULLET.match(clean, start, end):
            start = bullet.end()
        piece = _FULL_STOP.sub("", clean[start:end].rstrip()).rstrip()
        if not piece:
            continue
        place = _("line {line}", line=line) if by_line else _("statement {number}", number=len(found) + 1)
        found.append(Source(text[start : start + len(piece)], piece, place))
        if len(found) > MAX_STATEMENTS:
            message = _("This is too long. The limit is {limit:,} statements.", limit=MAX_STATEMENTS)
            raise ProblemError([Mistake(message)])
    return found


def _goes_on(text: str, start: int, comma: int) -> bool:
    is_listing = _NEXT_MONTH.match(text, comma) and _MONTHS_SO_FAR.search(
        text, max(start, comma - 120), comma
    )
    return bool(is_listing or _GOES_ON.match(text, comma))


def _spans(text: str) -> Iterator[tuple[int, int, int]]:
    line, start, depth = 1, 0, 0
    for match in _BREAKS.finditer(text):
        mark = match[0]
        if mark == "(":
            depth += 1
            if depth > limits.MAX_DEPTH:
                message = _("Brackets can be at most {limit} deep.", limit=limits.MAX_DEPTH)
                raise ProblemError([Mistake(message, "", text[start : match.end()], match.start() - start)])
        elif mark == ")":
            depth = max(0, depth - 1)
        elif mark in (";", "\n") or (mark == "," and not depth and not _goes_on(text, start, match.start())):
            if match.start() > start:
                yield line, start, match.start()
            line, start, depth = line + (mark == "\n"), match.end(), 0
    yield line, start, len(text)
