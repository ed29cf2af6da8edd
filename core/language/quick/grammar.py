"""Tokens to statements. Nothing here knows which names exist or what a figure is worth."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Any, Literal, cast

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from core.i18n import _
from core.language.parser import _Builder, unfinished
from core.language.quick.source import Source
from core.language.quick.timing import Timing
from core.language.tree import Comparison, Name, Node, Number, Product, Sum

_GRAMMAR = """
start: line                               -> must
     | WANT line                          -> want
     | _ADD line                          -> add
     | REPLACE line                       -> replace
     | BUDGET sum                         -> budget
     | _LET name _IS sum                  -> let
     | KIND name _IS sum                  -> priced
     | GOAL sum                           -> goal
     | _REST name (_AND name)*            -> rest
     | _REMOVE name (_AND name)*          -> remove
     | (POLICY | TITLE | LOCALE | DROP | MAKE) -> fixed

?line: rule
     | name _IS sum                       -> exact
     | name _IS sum _TO sum               -> span
     | name _BETWEEN sum _AND sum         -> span

?rule: either | _IF either _THEN rule     -> implies
?either: both (_OR both)*
?both: negated (_AND negated)*
?negated: comparison | _NOT negated       -> negation
?comparison: sum (COMPARE sum)* | sum PHRASE sum -> worded
?sum: product (SIGN product)*
?product: signed (TIMES signed)*
?signed: atom | SIGN atom                 -> sign
?atom: figure | name
     | figure _OF atom                    -> share
     | _OPEN rule _CLOSE
     | NAME _OPEN rule (_COMMA rule)* _CLOSE -> call
figure: FIGURE UNIT?
name: NAME | QUOTED | LABEL

%declare WANT _ADD REPLACE BUDGET _LET KIND GOAL _REST _REMOVE POLICY TITLE LOCALE DROP MAKE
%declare _IS _TO _BETWEEN _OF
%declare _IF _THEN _OR _AND _NOT COMPARE PHRASE SIGN TIMES _OPEN _CLOSE _COMMA FIGURE UNIT NAME QUOTED LABEL
"""

_FEW_WORDS = 3

Verb = Literal[
    "must", "want", "add", "replace", "budget", "let", "option", "count", "maximize", "minimize",
    "rest", "remove", "policy", "title", "locale", "drop", "make",
    "calendar", "opening", "carry", "round", "account", "hire", "move", "grow",
]  # fmt: skip


@dataclass(slots=True)
class Figure(Number):
    """An amount as written. Its value and dimension are filled in once the whole message has parsed."""

    text: str = ""
    unit: str = ""
    unit_position: int = 0
    dimension: str = ""
    foreign: str = ""
    """The currency that it was written in, if a rate brings it to its dimension."""


@dataclass(slots=True)
class Written(Name):
    quoted: bool = False
    after_of: bool = False


@dataclass(slots=True, eq=False)
class Statement:
    verb: Verb
    source: Source = field(init=False)
    tree: Node | None = None
    names: list[Written] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """A wish's priority, or the numbers of rules (for `make`, then the priority)."""
    words: str = ""
    timing: Timing | None = None


@dataclass(slots=True)
class Timed(Product):
    """An income's figure, which keeps its words about time when several are added up."""

    timing: Timing


class Worded(Comparison):
    """A comparison in words or with no sign at all, as talk also has them."""

    __slots__ = ()


def _unquoted(token: Token) -> str:
    text = token[1:-1].replace('""', '"') if token[0] in "\"'" and token.type != "LABEL" else token
    return " ".join(text.split())


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


class _Statements(_Builder):
    def figure(self, items: list[Token]) -> Node:
        figure = Figure(Fraction(0), items[0].endswith("%"), items[0].start_pos or 0, str(items[0]))
        if len(items) > 1:
            figure.unit, figure.unit_position = _unquoted(items[1]), items[1].start_pos or 0
        return figure

    def name(self, items: list[Token]) -> Node:
        return Written(_unquoted(items[0]), items[0].start_pos or 0, items[0].type == "QUOTED")

    def share(self, items: list[Any]) -> Node:
        if isinstance(items[1], Written):
            items[1].after_of = True
        return Product([("*", items[0]), ("*", items[1])])

    def sign(self, items: list[Any]) -> Node:
        return Sum([(1 if items[0] == "+" else -1, items[1])])

    def worded(self, items: list[Any]) -> Node:
        return Worded([items[0], items[2]], [str(items[1])])

    def exact(self, items: list[Any]) -> Node:
        match items[1]:
            case Sum(terms=[(1, Figure() as low), (-1, Figure() as high)]):
                return self.span([items[0], low, high])
        return Worded(items, ["=="])

    def span(self, items: list[Any]) -> Node:
        return Worded([items[1], items[0], items[2]], ["<=", "<="])

    def must(self, items: list[Any]) -> Statement:
        return Statement("must", items[0])

    def want(self, items: list[Any]) -> Statement:
        return Statement("want", items[1], numbers=_numbers(items[0]))

    def add(self, items: list[Any]) -> Statement:
        return Statement("add", items[0])

    def replace(self, items: list[Any]) -> Statement:
        return Statement("replace", items[1], numbers=_numbers(items[0]))

    def budget(self, items: list[Any]) -> Statement:
        return Statement("budget", items[1])

    def let(self, items: list[Any]) -> Statement:
        return Statement("let", items[1], [items[0]])

    def priced(self, items: list[Any]) -> Statement:
        return Statement("option" if items[0][0] in "oO" else "count", items[2], [items[1]])

    def goal(self, items: list[Any]) -> Statement:
        return Statement("maximize" if items[0][1] in "aA" else "minimize", items[1])

    def rest(self, items: list[Any]) -> Statement:
        return Statement("rest", names=items)

    def remove(self, items: list[Any]) -> Statement:
        return Statement("remove", names=items)

    def fixed(self, items: list[Token]) -> Statement:
        (token,) = items
        numbers = [] if token.type == "TITLE" else _numbers(token)
        words = token[len("locale") :].lstrip(": ") if token.type == "LOCALE" else token.lower()
        return Statement(cast(Verb, token.type.lower()), numbers=numbers, words=words)


class _Ready(Lexer):
    """Hands the parser tokens that are already made."""

    def __init__(self, conf: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer=_Ready, transformer=_Statements())


def parse_statement(source: Source, tokens: list[Token]) -> Statement:
    """Raises NotQuickSyntax."""
    try:
        statement = cast(Statement, _parser().parse(cast(str, tokens)))
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise source.doubt_with_examples(unfinished(source.text), len(source.text)) from None
        position = error.token.start_pos or 0
        found = source.quote[position:].split(None, 1)[0][:30]
        before = [token.type for token in tokens if (token.start_pos or 0) < position]
        advice = _advice(before[-1] if before else "", error.token, source.text[position - 1 : position])
        if not any(map(str.isdigit, source.text)) and len(tokens) <= _FEW_WORDS and advice:
            advice = _("A line is a name and a figure in digits, such as: gym 40")
        trouble = _("I did not expect “{word}” here.", word=found)
        raise source.doubt_with_examples(f"{trouble} {advice}".rstrip(), position) from None
    for to, name in pairwise(tokens):  # `extra 100 to visa` moves money, and is no range.
        is_line = name.type in ("NAME", "QUOTED", "LABEL") and name is tokens[-1]
        if to.type == "_TO" and to.isalpha() and is_line:
            trouble = _("I did not expect “{word}” here.", word=str(to))
            raise source.doubt_with_examples(trouble, to.start_pos or 0)
    statement.source = source
    return statement


def _advice(before: str, token: Token, gap: str) -> str:
    if before == "FIGURE" and token.type == "NAME" and not gap.isspace():
        return _("A unit goes after a space, as in 120 hours.")
    if before in ("FIGURE", "UNIT") and token.type in ("NAME", "FIGURE", "_AND", "OTHER"):
        return _("End each statement with ; or a new line.")
    if before == token.type == "NAME":
        return _("A name of several words needs quotes or a colon.")
    return ""
