"""Statements that are waiting, and how the next message joins them or takes their place."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from core.language.quick import talk
from core.language.quick.figure_values import figures_in
from core.language.quick.grammar import Statement
from core.language.quick.message import Setting, is_bare_total, parse_all
from core.language.quick.names import key, leaves, subject, written_in
from core.language.quick.ordinary import plainer, reworded
from core.language.quick.reader import CHANGE, NEW
from core.language.quick.source import Choice, statements
from core.language.quick.timing import DATED
from core.language.tree import Comparison, fold
from core.problem import Problem, ProblemError
from core.problem.model import Record

_SKIP = ("skip", "skip it", "leave it out", "leave them out")
_FILLERS = re.compile("want|add|let|option|drop|remove|make|at|least|most|is|are|for|of|to|and|a|i|we|maybe")


class Held(Record):
    """Statements that are waiting for the rest of their budget, or for one of them to be corrected."""

    opening: Literal["", "new:", "change:"] = ""
    lines: tuple[str, ...] = ()
    """As they were said, the refused ones too."""
    refused: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    """The answers on offer, each with the whole message that it stands for."""

    @property
    def text(self) -> str:
        return f"{self.opening} {'; '.join(self.lines)}".strip()

    @property
    def kept(self) -> list[str]:
        return [line for line in self.lines if line not in self.refused]

    def without(self, lines: Sequence[str]) -> "Held":
        return Held(opening=self.opening, lines=tuple(each for each in self.lines if each not in lines))


def answered(text: str, held: Held) -> str | None:
    """The message that a choice stands for, if the text is that, its label or its opening word."""
    word = fold(plainer(text))
    if word in _SKIP and held.refused:
        return held.without(held.refused).text if held.kept else "cancel"
    for choice in held.choices:
        opening = choice.words.split()[0] if not held.refused else ""
        if text == choice.words or word in (
            fold(plainer(choice.label)),
            *filter(None, [opening.rstrip(":")]),
        ):
            return choice.words
    return None


def split(text: str) -> Held:
    lines = [each.quote for each in statements(text)]
    opening: Literal["", "new:", "change:"] = ""
    if lines and (match := NEW.match(lines[0]) or CHANGE.match(lines[0])):
        opening, lines[0] = "new:" if match.re is NEW else "change:", lines[0][match.end() :]
    if len(lines) > 1 and is_amount(lines[0]):
        lines[0] = f"total {lines[0]}"
    return Held(opening=opening, lines=tuple(filter(None, lines)))


def statement_of(line: str, problem: Problem | None, setting: Setting) -> Statement | None:
    """The line's first statement, if it has the shape of one and gives something."""
    for reword in (False, True)[: 1 + (setting.addressed or setting.alone)]:
        with suppress(ProblemError):
            sources = statements(line)
            statement = parse_all(reworded(sources, problem, setting.locale) if reword else sources, problem)[
                0
            ]
            if statement.verb != "must" or isinstance(statement.tree, Comparison):
                return statement
    with suppress(ProblemError):  # The calendar may be in another line.
        statement = parse_all(statements(line), problem, timed=True)[0]
        return statement if statement.timing or statement.verb in ("calendar", "opening", "account") else None
    return None


def has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def is_amount(text: str) -> bool:
    with suppress(ProblemError):
        return list(map(is_bare_total, parse_all(statements(text), None))) == [True]
    return False


def _topic(line: str) -> list[str]:
    """The words before its figure or, if it opens with that, after it."""
    before = re.split(r"\d", fold(plainer(line)), maxsplit=1)[0]
    words = [word for word in re.findall(r"[^\W\d]+", before) if not _FILLERS.fullmatch(word)]
    return words or re.findall(r"[^\W\d]{3,}", fold(line))[:2]


def is_about(line: str, others: Sequence[str]) -> bool:
    return has_digit(line) and any(_topic(line)[:1] == _topic(each)[:1] for each in others)


def joined(held: Held, said: Held, parsed: dict[str, Statement | None]) -> tuple[Held, bool]:
    """Each new line in the place of the one that it replaces, and whether any refused line was corrected."""
    lines, free, mended = list(held.lines), set(held.lines), False
    for line in said.lines:
        new = parsed[line]
        olds = [each for each in lines if each in free and _gives_way(each, parsed[each], line, new, held)]
        free -= set(olds)
        mended = mended or any(each in held.refused for each in olds)
        at = lines.index(olds[0]) if olds else len(lines)
        lines = [each for each in lines if each not in olds]
        if not (olds and new and new.verb == "remove"):
            lines.insert(at, line)
    return Held(opening=said.opening or held.opening, lines=tuple(lines)), mended


def _gives_way(old: str, was: Statement | None, line: str, new: Statement | None, held: Held) -> bool:
    if old == line or (new and was and _replaces(new, was)):
        return True
    if old in held.refused:
        return bool(_topic(line)) and set(_topic(line)) <= set(_topic(old))
    return new is None and is_about(line, [old]) and _topic(old) == _topic(line)


def _replaces(new: Statement, old: Statement) -> bool:
    """As it would in a plan: about the same thing, and not a cap beside a floor."""
    if new.verb == "remove":
        return bool({key(each.text) for each in new.names} & {key(each.text) for each in written_in(old)[:1]})
    if (new.verb, old.verb) == ("budget", "budget"):
        ours, theirs = (_units(each) for each in (new, old))
        return ours == theirs and _dates(new) == _dates(old)
    if new.verb in ("calendar", "opening", "carry", "round"):
        return new.verb == old.verb
    if _dates(new) != _dates(old):
        return False
    if new.verb != old.verb and {new.verb, old.verb} not in ({"must", "add"}, {"must", "let"}):
        return False
    if not (isinstance(new.tree, Comparison) and isinstance(old.tree, Comparison)):
        return new.verb == "rest" or (bool(_names(new)) and _names(new) == _names(old))
    ways = {new.tree.operators[0][0], old.tree.operators[0][0]}
    return _names(new) == _names(old) and ways != {"<", ">"}


def _dates(statement: Statement) -> dict[str, str]:
    clauses = statement.timing.clauses if statement.timing else {}
    return {name: words.text for name, words in clauses.items() if name in DATED}


def _units(total: Statement) -> set[str]:
    return {fold(each.unit) for each in figures_in(total) if each.unit and not talk.is_qualifier(each.unit)}


def _names(statement: Statement) -> list[str]:
    side = subject(statement.tree) if statement.tree else None
    return [key(each.text) for each in statement.names or (leaves(side) if side else ())]
