"""A budget, or a change, that takes several messages: nothing is dropped while a part is missing."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from core.language.quick import talk
from core.language.quick.figure_values import figures_in
from core.language.quick.grammar import Statement
from core.language.quick.message import Setting, is_bare_total, parse_all
from core.language.quick.names import key, leaves, spellings, subject, written_in
from core.language.quick.near_miss import corrected
from core.language.quick.not_spending import states_total
from core.language.quick.ordinary import plainer, reworded
from core.language.quick.reader import CHANGE, NEW, WHAT_IF, NoTotal, intent_of
from core.language.quick.source import Choice, NotQuickSyntax, Unclear, statements
from core.language.tree import Comparison, fold
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import Create, Intent, Revise
from core.problem.model import Record

_OPENINGS = ("total", "income", "want", "add", "let", "option", "drop", "remove", "make")
_FEW_WORDS = 6
_REPLAYED = 20
_LONGEST_REPLAYED = 5000
_MOST_HELD = 200
_SKIP = ("skip", "skip it", "leave it out", "leave them out")
_FILLERS = {
    *_OPENINGS[2:],
    "at",
    "least",
    "most",
    "is",
    "are",
    "for",
    "of",
    "to",
    "and",
    "a",
    "i",
    "we",
    "maybe",
}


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


@dataclass(frozen=True, slots=True)
class Unread:
    """Text that gave no intent. It may well be plain language."""

    mistakes: tuple[Mistake, ...]
    """Where reading stopped."""
    lacks_total: bool = False
    """With a total, this would be a new budget."""
    lacks_lines: bool = False
    nearly_an_edit: bool = False
    """It is short, asks nothing, and opens as an edit of the plan would."""
    certain: bool = False
    """It is quick syntax beyond doubt, with a mistake in it."""
    asks: bool = False
    """Its mistake is a question, and the choices are the answers."""
    choices: tuple[Choice, ...] = ()
    """Whole messages that would be read."""


@dataclass(frozen=True, slots=True)
class Gathered:
    result: Intent | Unread
    held: Held | None
    """What is waiting after this message."""
    left_out: tuple[str, ...] = ()
    """What was waiting, and is now neither used, corrected nor held. The reply must name it."""


def read(
    text: str,
    problem: Problem | None = None,
    *,
    earlier: Sequence[str] = (),
    locale: str = "en_US",
    currency: str = "USD",
    addressed: bool = False,
) -> Intent | Unread:
    """What a message asks for, where the plan is `problem`. Raises ProblemError for a real mistake.

    `earlier` is what people said before, oldest first. Until there is a plan, it is all one budget.
    """
    result = gather(text, problem, None, Setting(locale, currency, addressed, earlier=earlier)).result
    if isinstance(result, Unread) and result.certain:
        raise ProblemError(result.mistakes)
    return result


def gather(text: str, problem: Problem | None, held: Held | None, setting: Setting) -> Gathered:
    """A message together with what is held or, with no plan and nothing held, with what was said before."""
    if held is None and problem is None:
        for said in (each for each in setting.earlier[-_REPLAYED:] if len(each) <= _LONGEST_REPLAYED):
            with suppress(ProblemError):
                held = _gathered(said, None, held, replace(setting, addressed=False, earlier=())).held
    return _gathered(text, problem, held, setting)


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


def _gathered(text: str, problem: Problem | None, held: Held | None, setting: Setting) -> Gathered:
    if held is None:
        return _attempt(text, problem, setting)
    if answer := answered(text, held):
        return _attempt(answer, problem, setting)
    said = _split(text)
    if len(said.lines) > _MOST_HELD:
        whole = text if said.opening else f"{held.opening} {text}"
        return replace(_attempt(whole, problem, setting), left_out=held.lines)
    is_new = problem is None or held.opening == "new:"
    if is_new and not held.refused and _is_amount(text):
        said = Held(lines=(f"total {text}",))
    parsed = {line: _parsed(line, problem, setting) for line in (*held.lines, *said.lines)}
    alone = _attempt(text, problem, setting)
    beside = isinstance(alone.result, Intent) and not isinstance(alone.result, Create | Revise)
    gives = any(parsed[each] or _is_about(each, held.lines) for each in said.lines)
    if beside or WHAT_IF.match(text) or not (gives or (is_new and _tries_a_line(text, setting))):
        return Gathered(alone.result, held)
    is_whole = len(said.lines) > 1 and all(_has_total(each, parsed) for each in (held, said))
    if is_whole or (said.opening and held.lines) or (held.choices and not held.refused):
        whole = said.model_copy(update={"opening": said.opening or held.opening})
        lost = (e for e in held.lines if not _is_about(e, said.lines) and e not in said.lines)
        return replace(_attempt(whole.text, problem, setting), left_out=tuple(lost))
    merged, mended = _merged(held, said, parsed)
    first = _attempt(merged.text, problem, setting, sure=bool(held.lines))
    still = [line for line in held.refused if first.held and line in first.held.refused]
    if mended or not still or any(line in said.lines for line in first.held.refused if first.held):
        return first
    return replace(_attempt(merged.without(still).text, problem, setting, sure=True), left_out=tuple(still))


def _split(text: str) -> Held:
    lines = [each.quote for each in statements(text)]
    opening: Literal["", "new:", "change:"] = ""
    if lines and (match := NEW.match(lines[0]) or CHANGE.match(lines[0])):
        opening, lines[0] = "new:" if match.re is NEW else "change:", lines[0][match.end() :]
    if len(lines) > 1 and _is_amount(lines[0]):
        lines[0] = f"total {lines[0]}"
    return Held(opening=opening, lines=tuple(filter(None, lines)))


def _parsed(line: str, problem: Problem | None, setting: Setting) -> Statement | None:
    """The line's first statement, if it has the shape of one and gives something."""
    for reword in (False, True)[: 1 + (setting.addressed or setting.alone)]:
        with suppress(ProblemError):
            sources = statements(line)
            statement = parse_all(reworded(sources, problem, setting.locale) if reword else sources, problem)[
                0
            ]
            if statement.verb != "must" or isinstance(statement.tree, Comparison):
                return statement
    return None


def _tries_a_line(text: str, setting: Setting) -> bool:
    is_short = len(text.split()) <= _FEW_WORDS and "?" not in text
    return (setting.addressed or setting.alone) and is_short and _has_digit(text)


def _is_amount(text: str) -> bool:
    with suppress(ProblemError):
        return list(map(is_bare_total, parse_all(statements(text), None))) == [True]
    return False


def _has_total(held: Held, parsed: dict[str, Statement | None]) -> bool:
    return any(states_total(each) for each in map(parsed.get, held.lines) if each)


def _topic(line: str) -> list[str]:
    """The words before its figure or, if it opens with that, after it."""
    before = re.split(r"\d", fold(plainer(line)), maxsplit=1)[0]
    words = [word for word in re.findall(r"[^\W\d]+", before) if word not in _FILLERS]
    return words or re.findall(r"[^\W\d]{3,}", fold(line))[:2]


def _is_about(line: str, others: Sequence[str]) -> bool:
    return _has_digit(line) and any(_topic(line)[:1] == _topic(each)[:1] for each in others)


def _replaces(new: Statement, old: Statement) -> bool:
    """As it would in a plan: about the same thing, and not a cap beside a floor."""
    if new.verb == "remove":
        return bool({key(each.text) for each in new.names} & {key(each.text) for each in written_in(old)[:1]})
    if (new.verb, old.verb) == ("budget", "budget"):
        ours, theirs = (_units(each) for each in (new, old))
        return ours == theirs
    if new.verb != old.verb and {new.verb, old.verb} not in ({"must", "add"}, {"must", "let"}):
        return False
    if not (isinstance(new.tree, Comparison) and isinstance(old.tree, Comparison)):
        return new.verb == "rest" or (bool(_names(new)) and _names(new) == _names(old))
    ways = {new.tree.operators[0][0], old.tree.operators[0][0]}
    return _names(new) == _names(old) and ways != {"<", ">"}


def _units(total: Statement) -> set[str]:
    return {fold(each.unit) for each in figures_in(total) if each.unit and not talk.is_qualifier(each.unit)}


def _names(statement: Statement) -> list[str]:
    side = subject(statement.tree) if statement.tree else None
    return [key(each.text) for each in statement.names or (leaves(side) if side else ())]


def _merged(held: Held, said: Held, parsed: dict[str, Statement | None]) -> tuple[Held, bool]:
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
    return new is None and _is_about(line, [old]) and _topic(old) == _topic(line)


def _attempt(text: str, problem: Problem | None, setting: Setting, *, sure: bool = False) -> Gathered:
    """`sure`: some of the text was already held, so however little of it parses, it is not talk."""
    try:
        return Gathered(intent_of(text, problem, setting), None)
    except ProblemError as caught:
        error = caught
    said = _split(text)
    unread = Unread(error.mistakes, certain=not isinstance(error, NotQuickSyntax))
    if not said.lines or len(said.lines) > _MOST_HELD:
        return Gathered(unread, None)
    if isinstance(error, NoTotal):
        # A percentage can only be checked against a total, and any will do.
        if (lacking := _error(f"income 1; {'; '.join(said.lines)}", setting)) is None:
            return Gathered(replace(unread, lacks_total=True), said)
        error = lacking if len(said.lines) > 1 or isinstance(lacking, Unclear) or _is_rule(text) else error
    elif (problem is None or said.opening == "new:") and not _error(f'{text}; add "line"', setting):
        return Gathered(replace(unread, lacks_lines=True), said)
    unread, held = _refused(text, said, error, problem, setting)
    is_new = problem is None or said.opening == "new:"
    mostly_read = 2 * len(held.refused) <= len(said.lines) and (
        held.refused or (is_new and len(said.lines) > 1)
    )
    sure = sure or (
        (setting.addressed or setting.alone) and bool(held.refused) and any(map(_has_digit, held.kept))
    )
    worth = sure or unread.asks or mostly_read or (is_new and (said.opening or _is_rule(text)))
    return Gathered(unread, held if worth and not WHAT_IF.match(text) else None)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_rule(text: str) -> bool:
    return bool((statement := _parsed(text, None, Setting())) and statement.verb in ("must", "want"))


def _error(text: str, setting: Setting) -> ProblemError | None:
    try:
        intent_of(text, None, setting)
    except ProblemError as error:
        return error
    return None


def _refused(
    text: str, said: Held, error: ProblemError, problem: Problem | None, setting: Setting
) -> tuple[Unread, Held]:
    sources = [each.source for each in error.mistakes if each.source]
    named = {
        next((e for e in said.lines if e == source), None) or _holding(source, said) for source in sources
    }
    refused = tuple(line for line in said.lines if line in named or not _parsed(line, problem, setting))
    asks = isinstance(error, Unclear)
    choices = (
        tuple(_whole(each, said, sources) for each in error.choices) if isinstance(error, Unclear) else ()
    )
    unread = Unread(
        error.mistakes,
        nearly_an_edit=problem is not None and _nearly_an_edit(text, problem),
        certain=not isinstance(error, NotQuickSyntax),
        asks=asks,
        choices=choices,
    )
    if (
        not asks
        and len(refused) == 1
        and (line := corrected(refused[0], None if said.opening == "new:" else problem, setting))
    ):
        choices = (_whole(Choice(label=line, words=line), said, list(refused)),)
        unread = replace(unread, choices=choices)
    return unread, said.model_copy(update={"refused": refused, "choices": choices})


def _holding(source: str, said: Held) -> str | None:
    return next((line for line in said.lines if source in line), None)


def _whole(choice: Choice, said: Held, sources: list[str]) -> Choice:
    if choice.words.endswith(":"):
        words = said.model_copy(update={"opening": choice.words}).text
    else:
        at = said.lines.index(
            sources[0] if sources[0] in said.lines else _holding(sources[0], said) or said.lines[0]
        )
        lines = list(said.lines)
        lines[at] = lines[at].replace(sources[0], choice.words, 1)
        words = said.model_copy(update={"lines": tuple(filter(None, lines))}).text or "cancel"
    return Choice(label=choice.label, words=words)


def _nearly_an_edit(text: str, problem: Problem) -> bool:
    words = text.split()
    if not 0 < len(words) <= _FEW_WORDS or "?" in text:
        return False
    first = fold(words[0].rstrip(":"))
    return first in _OPENINGS or first in spellings(problem)
