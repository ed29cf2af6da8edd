"""Expression text to a tree, by a grammar. Nothing is ever evaluated as Python."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from core.i18n import _
from core.language.tree import And, Call, Comparison, Implies, Name, Node, Not, Number, Or, Product, Sum
from core.problem import limits
from core.problem.errors import Mistake, ProblemError
from core.problem.model import Bound
from core.problem.rule_id import OPERATORS

KEYWORDS = frozenset({"and", "or", "not", "if", "then"})

# Python's \w leaves out combining marks, which most scripts of India and South-East Asia need.
_MARKS = r"\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u0610-\u061a\u064b-\u0670\u0900-\u109f\u1780-\u17d3"
_LETTER = rf"[\w{_MARKS}\u200c\u200d]"
WORD = rf"[^\W\d]{_LETTER}*"

_GRAMMAR = rf"""
?start: rule
?rule: either | _IF either _THEN rule -> implies
?either: both (_OR both)*
?both: negated (_AND negated)*
?negated: comparison | _NOT negated -> negation
?comparison: sum (COMPARE sum)*
?sum: product (SIGN product)*
?product: signed (TIMES signed)*
?signed: atom | SIGN atom -> sign
?atom: NUMBER | NAME | QUOTED | "(" rule ")" | NAME "(" rule ("," rule)* ")" -> call

_IF.2: /if(?!{_LETTER})/i
_THEN.2: /then(?!{_LETTER})/i
_OR.2: /or(?!{_LETTER})/i
_AND.2: /and(?!{_LETTER})/i
_NOT.2: /not(?!{_LETTER})/i
COMPARE: /<=|>=|==|!=|[<>=≤≥≠]/
SIGN: /[-+−]/
TIMES: /[*\/×÷]/
NUMBER: /(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?:\s*%)?/
NAME: /{WORD}/
QUOTED: /"(?:[^"]|"")+"/
%ignore /\s+/
"""

_SPELLINGS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/"}
_NESTING = re.compile(r'"[^"]*"|[()]')
_PREFIXES = re.compile(r"\b(?:not|if)\b", re.IGNORECASE)
_SEPARATED_NUMBER = re.compile(r"(?<![\w.])[0-9]{1,3},[0-9]{3}(?![0-9])|(?<![\w.])[0-9]+,0[0-9]")
_ATOM = r"(?:[A-Za-z_][A-Za-z0-9_]{0,99}|[0-9]{1,12}%?)"
_SIDE = rf"{_ATOM}(?: [+*] {_ATOM}){{0,20}}"
_PLAIN_RULE = re.compile(rf"({_SIDE}) ([<>=]=) ({_SIDE})").fullmatch
"""Most rules look like this, and the grammar takes ten times as long to say the same."""
_IS_WORD = re.compile(WORD).fullmatch


class Unreadable(Exception):
    """A mistake at some position, found where the text that it is in is not at hand."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position

    def within(self, text: str) -> ProblemError:
        return ProblemError([Mistake(str(self), source=text, position=self.position)])


def out_of_range() -> str:
    return _(
        "This figure is out of range. The limit is {limit:,}, with 20 decimals.", limit=limits.MAX_FIGURE
    )


def _position(token: Token) -> int:
    return token.start_pos or 0


def _number(token: Token) -> Number:
    text = str(token)
    if len(text) < 13 and text.isdigit():
        return Number(Fraction(int(text)), False, _position(token))
    percent = text.endswith("%")
    digits, _e, exponent = text.rstrip("%").strip().lower().partition("e")
    if len(digits) > limits.MAX_DIGITS or len(exponent) > 3:
        raise Unreadable(out_of_range(), _position(token))
    value = Fraction(f"{digits}e{int(exponent or 0) - 2 * percent}")
    if value > limits.MAX_FIGURE or value.denominator > 10**22:
        raise Unreadable(out_of_range(), _position(token))
    return Number(value, percent, _position(token))


def _node(item: Node | Token) -> Node:
    if not isinstance(item, Token):
        return item
    if item.type == "NUMBER":
        return _number(item)
    text = item[1:-1].replace('""', '"') if item.type == "QUOTED" else str(item)
    return Name(text, _position(item))


def _operator(token: Token) -> str:
    return _SPELLINGS.get(token, str(token))


class _Builder(Transformer[Token, Node]):
    def implies(self, items: list[Any]) -> Node:
        return Implies(_node(items[0]), _node(items[1]))

    def either(self, items: list[Any]) -> Node:
        return Or([_node(item) for item in items])

    def both(self, items: list[Any]) -> Node:
        return And([_node(item) for item in items])

    def negation(self, items: list[Any]) -> Node:
        return Not(_node(items[0]))

    def comparison(self, items: list[Any]) -> Node:
        return Comparison([_node(item) for item in items[::2]], [_operator(item) for item in items[1::2]])

    def sum(self, items: list[Any]) -> Node:
        signs = [1] + [1 if sign == "+" else -1 for sign in items[1::2]]
        return Sum(list(zip(signs, map(_node, items[::2]), strict=True)))

    def product(self, items: list[Any]) -> Node:
        operators = ["*"] + [_operator(item) for item in items[1::2]]
        return Product(list(zip(operators, map(_node, items[::2]), strict=True)))

    def sign(self, items: list[Any]) -> Node:
        return _node(items[1]) if items[0] == "+" else Sum([(-1, _node(items[1]))])

    def call(self, items: list[Any]) -> Node:
        return Call(items[0].lower(), [_node(item) for item in items[1:]], _position(items[0]))


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Builder())


@lru_cache(maxsize=2 * limits.MAX_RULES)
def _parse_short(text: str) -> Node:
    """A turn checks, solves and words the same rules, and the next turn mostly the same again."""
    return _parse(text)


def parse(text: str) -> Node:
    """The tree of an expression, which must not be changed. Raises ProblemError and nothing else."""
    return _parse_short(text) if len(text) <= 120 else _parse(text)


def _plain_side(text: str, position: int) -> Node:
    terms: list[tuple[int, Node]] = []
    for term in text.split(" + "):
        factors: list[tuple[str, Node]] = []
        for word in term.split(" * "):
            if word[0].isdigit():
                percent = word[-1] == "%"
                value = Fraction(int(word[:-1]), 100) if percent else Fraction(int(word))
                factors.append(("*", Number(value, percent, position)))
            else:
                factors.append(("*", Name(word, position)))
            position += len(word) + 3
        terms.append((1, Product(factors) if len(factors) > 1 else factors[0][1]))
    return Sum(terms) if len(terms) > 1 else terms[0][1]


def _parse(text: str) -> Node:
    if (plain := _PLAIN_RULE(text)) and KEYWORDS.isdisjoint(text.lower().split()):
        return Comparison([_plain_side(plain[1], 0), _plain_side(plain[3], plain.start(3))], [plain[2]])
    try:
        _screen(text)
        return _node(cast(Node, _parser().parse(text)))
    except Unreadable as error:
        raise error.within(text) from None
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise _unexpected(error, text).within(text) from None


def _unexpected(error: UnexpectedCharacters | UnexpectedToken, text: str) -> Unreadable:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        message = _("{reason} A whole rule looks like: food + fun <= 20% * total", reason=unfinished(text))
        return Unreadable(message, len(text))
    found = str(error.token) if isinstance(error, UnexpectedToken) else error.char
    return Unreadable(_advice(found, text), error.pos_in_stream or 0)


def unfinished(text: str) -> str:
    return _("A bracket is not closed.") if text.count("(") > text.count(")") else _("This ends too soon.")


def _screen(text: str) -> None:
    if not text.strip():
        raise Unreadable(_("This is empty. Write a figure such as 1500, or a rule such as food <= 500."))
    if len(text) > (longest := limits.MAX_EXPRESSION_LENGTH):
        raise Unreadable(_("This is too long. The limit is {limit:,} characters.", limit=longest))
    if "," in text and (figure := _SEPARATED_NUMBER.search(re.sub('"[^"]*"', _blank, text))):
        message = _("Write figures without separators (1500.50), and put a space after a comma between two.")
        raise Unreadable(message, figure.start())
    if len(text) <= limits.MAX_DEPTH:
        return
    depth = 0
    for match in _NESTING.finditer(text):
        depth += {"(": 1, ")": -1}.get(match[0], 0)
        if depth > limits.MAX_DEPTH:
            raise Unreadable(
                _("Brackets can be at most {limit} deep.", limit=limits.MAX_DEPTH), match.start()
            )
    if len(_PREFIXES.findall(text)) > limits.MAX_DEPTH:
        message = _("One rule can have at most {limit} of `if` and `not`. Split it.", limit=limits.MAX_DEPTH)
        raise Unreadable(message)


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _advice(found: str, text: str) -> str:
    if "**" in text or found == "^":
        return _("There are no powers. Write the multiplication out, as in 1.05 * 1.05.")
    if found in "$€£¥₹":
        return _("Leave out the currency sign and write the figure alone, as in 1500.50.")
    return _(
        "I did not expect “{word}” here. Join figures and names with + - * /, compare them with "
        '<= >= or ==, and put a name of several words in quotes, as in "car loan" <= 20% * total.',
        word=found[:30],
    )


def written_name(name: str) -> str:
    """A line's, group's or dimension's name as it must be written in an expression."""
    if _IS_WORD(name) and name.lower() not in KEYWORDS:
        return name
    return '"' + name.replace('"', '""') + '"'


def written_bound(bound: Bound) -> str:
    """A line's floor or cap as a rule."""
    return f"{written_name(bound.line.name)} {OPERATORS[bound.side]} {bound.figure}"
