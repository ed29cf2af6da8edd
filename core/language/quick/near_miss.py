"""The line that someone most likely meant, to be offered and never taken unasked."""

import re
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from core.language.parser import WORD, written_name
from core.language.quick import talk
from core.language.quick.days import MONTH
from core.language.quick.message import Setting
from core.language.quick.names import key, spellings
from core.language.quick.ordinary import FIGURE, plainer, reworded
from core.language.quick.reader import intent_of
from core.language.quick.source import statements
from core.language.quick.timing import ADVERB, UNIT
from core.problem import Problem, ProblemError

_MOST_WORDS = 10
_WISH = re.compile(r"\b(?:want|maybe|perhaps|ideally|hopefully|possibly|preferably)\b", re.IGNORECASE)
_NOT_THE_AMOUNT = re.compile(
    r"\b(?:more|less|extra|up|down|by|from|not|was|raise|increase|lower|decrease|reduce|cut|move|off)\b"
    r"|\b(?:another|replace|instead|bought|sold|owe|per|each|every|times|x)\b"
    r"|[+?/]| -\W?\d|\d (?:a|an) |\d(?!k\b)[^\W\d]|\w'\w",
    re.IGNORECASE,
)
_ABOUT_TIME = re.compile(rf"\b(?:{MONTH}|{UNIT}s?|{ADVERB}|every|asap)\b", re.IGNORECASE)
_DATED = re.compile(rf"\b(?:in|on|from|until|by) {MONTH}\b", re.IGNORECASE)
_PAIR = re.compile(rf"(?<!\S){WORD}:? {FIGURE}(?!\S)")
_MOVE = re.compile(rf"^(?:move|shift) (?!.*%)({FIGURE}) from (.+?) (?:to|into) (.+)", re.IGNORECASE)
_CAP = re.compile(r"\b(?:most|max|maximum|under|below|tops)\b|<", re.IGNORECASE)
_FLOOR = re.compile(r"\b(?:least|min|minimum|over|above)\b|>", re.IGNORECASE)


def corrected(line: str, problem: Problem | None, setting: Setting) -> str | None:
    """Quick syntax that would be read, and is not the line itself."""
    if (parted := _parted(line)) and _is_read(parted, problem, setting):
        return parted
    if len(line.split()) > _MOST_WORDS or line.endswith("?"):
        return None
    candidates = list(filter(None, (_reworded(line, problem, setting), _guess(line, problem))))
    candidates += [f"add {each}" for each in candidates if problem]
    return next((each for each in candidates if each != line and _is_read(each, problem, setting)), None)


def _parted(line: str) -> str | None:
    """`total 900 rent 400 gym 40`, with the semicolons."""
    pairs = _PAIR.findall(line)
    return "; ".join(pairs) if len(pairs) > 1 and " ".join(pairs) == line else None


def _reworded(line: str, problem: Problem | None, setting: Setting) -> str | None:
    line = _MOVE.sub(r"cut \2 by \1; raise \3 by \1", line)
    with suppress(ProblemError):
        return "; ".join(each.text for each in reworded(statements(line), problem, setting.locale))
    return None


def _guess(line: str, problem: Problem | None) -> str | None:
    """Its one figure, for the line of the plan that it names or else for its first words."""
    text = plainer(line)
    if len(figures := list(re.finditer(FIGURE, text))) != 1 or _NOT_THE_AMOUNT.search(text):
        return None
    if _DATED.search(text) or (problem and problem.calendar and _ABOUT_TIME.search(text)):
        return None  # A guess would leave out when it is.
    before = [word for word in re.findall(WORD, text[: figures[0].start()]) if not talk.is_qualifier(word)]
    known = spellings(problem) if problem else {}
    near = (each for word in re.findall(WORD, text) for each in get_close_matches(key(word), known, 1, 0.75))
    name = next(map(known.get, near), " ".join(before))
    if re.match(r"(?i)total|budget", text):
        return f"total {figures[0][0]}"
    if not name or len(before) > 3:
        return None
    limit = "at most " if _CAP.search(text) else "at least " if _FLOOR.search(text) else ""
    return f"{'want ' * bool(_WISH.search(text))}{written_name(name)} {limit}{figures[0][0]}"


def _is_read(words: str, problem: Problem | None, setting: Setting) -> bool:
    if problem is None:
        words = f'{words}; add "line"' if words.startswith(("total ", "income ")) else f"income 1; {words}"
    try:
        intent_of(words, problem, replace(setting, addressed=False, alone=False))
    except ProblemError:
        return False
    return True
