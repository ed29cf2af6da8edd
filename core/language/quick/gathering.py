"""A budget, or a change, that takes several messages: nothing is dropped while a part is missing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from core.language.quick.grammar import Statement
from core.language.quick.headings import unfolded
from core.language.quick.held import (
    Held,
    answered,
    has_digit,
    is_about,
    is_amount,
    joined,
    split,
    statement_of,
)
from core.language.quick.message import Setting
from core.language.quick.names import spellings
from core.language.quick.near_miss import corrected
from core.language.quick.not_spending import states_total
from core.language.quick.reader import WHAT_IF, NoTotal, intent_of
from core.language.quick.source import Choice, NotQuickSyntax, Unclear
from core.language.quick.timing import DATED
from core.language.tree import fold
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import Create, Intent, Revise

_OPENINGS = ("total", "income", "want", "add", "let", "option", "drop", "remove", "make")
_FEW_WORDS = 6
_REPLAYED = 20
_LONGEST_REPLAYED = 5000
_MOST_HELD = 200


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


def _gathered(text: str, problem: Problem | None, held: Held | None, setting: Setting) -> Gathered:
    text = unfolded(text)
    if held is None:
        return _attempt(text, problem, setting)
    if answer := answered(text, held):
        return _attempt(answer, problem, setting)
    said = split(text)
    if len(said.lines) > _MOST_HELD:
        opened = text if said.opening else f"{held.opening} {text}"
        return replace(_attempt(opened, problem, setting), left_out=held.lines)
    is_new = problem is None or held.opening == "new:"
    if is_new and not held.refused and is_amount(text):
        said = Held(lines=(f"total {text}",))
    parsed = {line: statement_of(line, problem, setting) for line in (*held.lines, *said.lines)}
    alone = _attempt(text, problem, setting)
    beside = isinstance(alone.result, Intent) and not isinstance(alone.result, Create | Revise)
    gives = any(parsed[each] or is_about(each, held.lines) for each in said.lines)
    if beside or WHAT_IF.match(text) or not (gives or (is_new and _tries_a_line(text, setting))):
        return Gathered(alone.result, held)
    is_whole = len(said.lines) > 1 and all(_has_total(each, parsed) for each in (held, said))
    if is_whole or (said.opening and held.lines) or (held.choices and not held.refused):
        whole = said.model_copy(update={"opening": said.opening or held.opening})
        lost = (e for e in held.lines if not is_about(e, said.lines) and e not in said.lines)
        return replace(_attempt(whole.text, problem, setting), left_out=tuple(lost))
    merged, mended = joined(held, said, parsed)
    first = _attempt(merged.text, problem, setting, sure=bool(held.lines))
    refused = first.held.refused if first.held else ()
    still = [line for line in held.refused if line in refused]
    waits = is_new and all(_lacks_a_calendar(parsed[line], parsed.values()) for line in still)
    if mended or waits or not still or any(line in said.lines for line in refused):
        return first
    return replace(_attempt(merged.without(still).text, problem, setting, sure=True), left_out=tuple(still))


def _lacks_a_calendar(statement: Statement | None, others: Iterable[Statement | None]) -> bool:
    is_dated = statement and statement.timing and statement.timing.has(DATED)
    return bool(is_dated) and not any(each and each.verb == "calendar" for each in others)


def _tries_a_line(text: str, setting: Setting) -> bool:
    is_short = len(text.split()) <= _FEW_WORDS and "?" not in text
    return (setting.addressed or setting.alone) and is_short and has_digit(text)


def _has_total(held: Held, parsed: dict[str, Statement | None]) -> bool:
    return any(states_total(each) for each in map(parsed.get, held.lines) if each)


def _attempt(text: str, problem: Problem | None, setting: Setting, *, sure: bool = False) -> Gathered:
    """`sure`: some of the text was already held, so however little of it parses, it is not talk."""
    try:
        return Gathered(intent_of(text, problem, setting), None)
    except ProblemError as caught:
        error = caught
    said = split(text)
    unread = Unread(error.mistakes, certain=not isinstance(error, NotQuickSyntax))
    if not said.lines or len(said.lines) > _MOST_HELD:
        return Gathered(unread, None)
    if isinstance(error, NoTotal):
        # A percentage can only be checked against a total, and any will do.
        whole = f"{'; '.join(said.lines)}; income 1" + '; add "line"'
        if (lacking := _error(whole, setting)) is None:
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
        (setting.addressed or setting.alone) and bool(held.refused) and any(map(has_digit, held.kept))
    )
    worth = sure or unread.asks or mostly_read or (is_new and (said.opening or _is_rule(text)))
    return Gathered(unread, held if worth and not WHAT_IF.match(text) else None)


def _is_rule(text: str) -> bool:
    return bool((statement := statement_of(text, None, Setting())) and statement.verb in ("must", "want"))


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
    refused = tuple(line for line in said.lines if line in named or not statement_of(line, problem, setting))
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
        setting.corrects
        and not asks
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
