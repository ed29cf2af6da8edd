"""A statement to the grammar's tokens. A word is a keyword only in the place where it can be one."""

import re
from collections.abc import Container, Iterator

from lark import Token

from core.i18n import _
from core.language.amounts import DIGITS, SCALE
from core.language.currencies import ABBREVIATION, SIGN, candidates
from core.language.parser import WORD
from core.language.quick.source import Source
from core.language.tree import fold
from core.problem import ProblemError, limits
from core.problem.units import is_currency

_MAX_TOKENS = 10_000
_NAME = rf"{WORD}(?:[-&']{WORD})*"
_QUOTED = r'"(?:[^"]|"")+"'
_PHRASES = {
    "at least": ">=", "no less than": ">=", "over": ">=", "min": ">=", "more than": ">",
    "at most": "<=", "no more than": "<=", "under": "<=", "up to": "<=", "max": "<=", "less than": "<",
    "exactly": "==",
}  # fmt: skip
_LONG_PHRASES = "|".join(phrase.replace(" ", r"\s+") for phrase in _PHRASES if " " in phrase)
_TOKEN = re.compile(
    rf"""\s*(?:
      (?P<FIGURE>(?:(?:{SIGN}|{ABBREVIATION}\.?)\ ?-?)?{DIGITS}(?:,-)?{SCALE}?(?:\ ?%|\ ?{SIGN}(?!\d))?)
    | (?P<PHRASE>(?i:{_LONG_PHRASES})\b)
    | (?P<NAME>{_NAME}) | (?P<QUOTED>{_QUOTED}|'[^']+')
    | (?P<COMPARE><=|>=|==|!=|[<>=≤≥≠]) | (?P<_TO>\.\.\.?|…) | (?P<SIGN>[-+]) | (?P<TIMES>[*/×÷])
    | (?P<_OPEN>\() | (?P<_CLOSE>\)) | (?P<_COMMA>,) | (?P<OTHER>\S)
    )""",
    re.VERBOSE,
)
_LABEL = re.compile(rf'\s*({_QUOTED}|[^\s:"<>=≤≥≠+*][^:"<>=≤≥≠+*?]{{0,200}}):(?!(?<=\d:)\d|//)')
_RULE = r"(?:rules?\s+)?\#?"
_OPENING = re.compile(
    rf"""
      (?P<BUDGET>(?:(?:total|monthly)\s+)?(?:total|income|budget)\b(?![-&']\w)
          (?:\s*(?::|==?|<=|≤)|\s+(?:at\s+most|up\s+to)\b)?)
    | (?P<WANT>want(?:\s+(?P<PRIORITY>\d{{1,6}})\s*:|\s*:|\s))
    | (?P<_LET>let\s) | (?P<_ADD>add(?:\s*:|\s)) | (?P<KIND>(?:option|count)\s)
    | (?P<GOAL>m(?:ax|in)imi[sz]e\b:?)
    | (?P<POLICY>(?:(?:keep|share)\s+(?:the\s+)?rest|spread\s+(?:the\s+)?cuts|drop\s+fewest
          |(?:drop|remove)\s+(?:the\s+)?objective)$)
    | (?P<_REST>(?:the\s+)?rest(?:\s+to\s|\s*(?::|->|→)|\s))
    | (?P<TITLE>title\s*:.+) | (?P<LOCALE>locale(?:\s*:\s*|\s+)[a-z]{{2,3}}(?:[-_][a-z]{{2,4}}){{1,2}}$)
    | (?P<DROP>(?:drop|remove|delete)\s+{_RULE}\d{{1,6}}(?:\s+(?:and\s+)?\#?\d{{1,6}}){{0,500}}$)
    | (?P<_REMOVE>(?:drop|remove|delete)\s)
    | (?P<MAKE>make\s+{_RULE}\d{{1,6}}\s+(?:hard|soft|first|last
          |a\s+must|a\s+wish|(?:soft\s+)?priority\s+\d{{1,6}})$)
    | (?P<REPLACE>{_RULE}\d{{1,6}}\s*:(?!\d))
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LOGIC = {"and": "_AND", "or": "_OR", "not": "_NOT", "if": "_IF", "then": "_THEN"}
_ENDS_A_FIGURE = ("FIGURE", "UNIT", "NAME", "QUOTED", "_CLOSE")
_NAME_OR_MONEY = re.compile(rf"({ABBREVIATION}) (\d.*)")
"""Francs after a name, but by itself `fr 100` is a line."""
_COMPARISON = re.compile(r"[<>=≤≥≠]|\b(?:at\s+(?:least|most)|up\s+to|under|over)\b", re.IGNORECASE)
_STARTS_A_FIGURE = re.compile(
    rf"\s*-?\s*(?:{SIGN}|{ABBREVIATION}\.?|[A-Za-z]{{3}}(?<=[A-Z]{{3}}))? ?-?\(?\.?\d"
)


def tokens(source: Source, known: Container[str], *, first: bool) -> list[Token]:
    """`known` holds folded names that are sure to exist; `first` is true of a message's first statement."""
    found, at = _opening(source.text, known)
    kind = found[0].type if found else ""
    if kind not in ("BUDGET", "GOAL", "_REST", "_REMOVE") and (label := _LABEL.match(source.text, at)):
        name = label[1].rstrip()
        found.append(Token("QUOTED" if name[0] == '"' else "LABEL", name, label.start(1)))
        at = label.end()
    subject = len(found) - 1 if found and found[-1].type in ("LABEL", "QUOTED") else len(found)
    labelled = subject < len(found)
    for token in _scan(source.text, at, known):
        _append(found, token, source.text, names_first=len(found) == subject + 1 and kind != "BUDGET")
        if len(found) > _MAX_TOKENS:
            message = _("One statement can have at most {limit:,} parts.", limit=_MAX_TOKENS)
            raise ProblemError([source.mistake(message)])
    if sum(token.type in ("_NOT", "_IF") for token in found) > limits.MAX_DEPTH:
        message = _("One rule can have at most {limit} of if and not.", limit=limits.MAX_DEPTH)
        raise ProblemError([source.mistake(message)])
    if first and [token.type for token in found] == ["NAME", "FIGURE"] and _is_code(found[0], known):
        return [Token("FIGURE", source.text, 0)]
    if kind not in ("BUDGET", "GOAL", "_REST", "_REMOVE"):
        if not first and len(found) == subject + 1 and (named := _NAME_OR_MONEY.fullmatch(found[-1])):
            at = found.pop().start_pos or 0
            found += [Token("NAME", named[1], at), Token("FIGURE", named[2], at + named.start(2))]
        _mark_subject(found, subject, labelled=labelled, priced=kind in ("KIND", "_LET"))
    return found


def expression_tokens(source: Source, known: Container[str]) -> list[Token]:
    """A figure that is asked about, which the grammar reads as it does an objective."""
    found = [Token("GOAL", "maximize", 0)]
    for token in _scan(source.text, 0, known):
        _append(found, token, source.text, names_first=False)
    return found


def _opening(text: str, known: Container[str]) -> tuple[list[Token], int]:
    match = _OPENING.match(text)
    if match is None or match.lastgroup is None:
        return [], 0
    kind, rest = match.lastgroup, text[match.end() :]
    word = fold(text.split(None, 1)[0].rstrip(":="))
    label = _LABEL.match(text)
    if kind == "BUDGET":
        joined = match[0][-1] in ":=≤" or _STARTS_A_FIGURE.match(rest)
        keyword = bool(joined) and not _COMPARISON.search(rest) and (word == "total" or word not in known)
    elif label and label.end() > match.end():
        keyword = kind not in ("_REST", "_REMOVE", "GOAL") and fold(label[1].rstrip()) not in known
    else:
        keyword = not (word in known and (_STARTS_A_FIGURE.match(rest) or _COMPARISON.match(rest.lstrip())))
    if not keyword:
        return [], 0
    return [Token(kind, match["PRIORITY"] or "" if kind == "WANT" else match[0], 0)], match.end()


def _scan(text: str, at: int, known: Container[str]) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, at):
        kind = match.lastgroup or "OTHER"
        value, start = match[kind], match.start(kind)
        if kind == "NAME" and "-" in value and _is_subtraction(value, known):
            for part in re.finditer("-|[^-]+", value):
                yield Token("SIGN" if part[0] == "-" else "NAME", part[0], start + part.start())
        elif kind == "PHRASE":
            yield Token(kind, _PHRASES[" ".join(fold(value).split())], start)
        else:
            yield Token(kind, value, start)


def _is_subtraction(word: str, known: Container[str]) -> bool:
    """`total-rent` is one, and `day-care` is a name."""
    parts = fold(word).split("-")
    return fold(word) not in known and all(part in known or part in ("total", "used") for part in parts)


def _is_code(token: Token, known: Container[str]) -> bool:
    return token.type == "NAME" and is_currency(str(token)) and fold(token) not in known


def _append(found: list[Token], token: Token, text: str, *, names_first: bool) -> None:
    """Add a token, as what it is after the one before. `names_first`: that one may be a rule's subject."""
    last = found[-1] if found else Token("", "", 0)
    start = token.start_pos or 0
    if token.type == "NAME":
        word = fold(token)
        if last.type == "FIGURE" and candidates(str(token)):
            found[-1] = Token("FIGURE", text[last.start_pos : start + len(token)], last.start_pos)
            return
        if word == "the" and last.type == "_OF":
            return
        token = _word(token, word, last, attached=not text[start - 1 : start].isspace())
    elif token.type == "QUOTED" and last.type == "FIGURE":
        token = Token("UNIT", token, start)
    elif token.type == "FIGURE" and not names_first and _is_code(last, ()):
        found[-1] = Token("FIGURE", text[last.start_pos : start + len(token)], last.start_pos)
        return
    found.append(token)


def _word(token: Token, word: str, last: Token, *, attached: bool) -> Token:
    kind, value = _LOGIC.get(word, "NAME"), str(token)
    if kind == "NAME" and last.type in (*_ENDS_A_FIGURE, "LABEL"):
        if word in _PHRASES:
            kind, value = "PHRASE", _PHRASES[word]
        elif word == "of" and last.endswith("%"):
            kind = "_OF"
        elif word in ("to", "between"):
            kind = f"_{word.upper()}"
        elif word == "x" and last.type == "FIGURE":
            kind, value = "TIMES", "*"
        elif last.type == "FIGURE" and not attached:
            kind = "UNIT"
    return Token(kind, value, token.start_pos)


def _mark_subject(found: list[Token], at: int, *, labelled: bool, priced: bool) -> None:
    """Put in the “is” that `rent 1500` and `car loan: 410` leave unsaid."""
    if len(found) < at + 2 or found[at].type not in ("NAME", "QUOTED", "LABEL"):
        return
    after = found[at + 1]
    if after == "=" and (priced or any(token.type == "_TO" for token in found)):
        found[at + 1] = Token("_IS", "=", after.start_pos)
    elif after.type == "FIGURE" or (labelled and after.type not in ("COMPARE", "PHRASE", "_BETWEEN")):
        found.insert(at + 1, Token("_IS", "", after.start_pos))
