"""What a command declares, and what is derived from the list of them."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, Literal

from core.agent.tools import AnIntent, Tool, Toolbox
from core.conversation.questions import confirming
from core.conversation.records import Position, Version
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn
from core.i18n import _
from core.language import quick
from core.language.quick.message import Setting
from core.language.quick.ordinary import plainer
from core.language.quick.source import Mistaken, Source, plain, statements
from core.problem import Problem, ProblemError
from core.problem.intents import Intent
from core.report.reply import Button

NUMBER = r"#?(\d{1,9})"
VERSION = r"(?:v ?|version )?(\d{1,9})"
_LONGEST_PHRASE = 300
_ASIDES = re.compile(
    r"^(?:show|give|send)(?: me| us)? (?:a )?|(?<=do) (?:that|it|this|last change)$", re.IGNORECASE
)

Buttons = Callable[[Turn, Version, Position], Sequence[Button]]
"""Those to put under a version, in a conversation that will stand at that position."""


@dataclass(frozen=True)
class Phrase:
    """A message that fits one of a command's patterns. `phrase[1]` is its first group, in lower case."""

    match: re.Match[str]
    text: str
    source: Source
    problem: Problem | None
    locale: str
    currency: str
    today: date

    def __getitem__(self, group: int) -> Any:
        return self.match[group]

    def typed(self, group: int) -> str:
        return self.text[slice(*self.match.span(group))]


@dataclass(frozen=True)
class Example:
    """A line of help. `note` is a template, marked with N_, and `names` the quick syntax that it quotes."""

    words: str
    note: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    section: Literal["start", "plan", "ledger", "channel"] = "plan"


def always(turn: Turn) -> bool:
    return True


def unless_a_keepers(turn: Turn) -> bool:
    """A keeper's exact words change an agreed plan at once, which Claude's reading of them may not."""
    return not turn.is_agreed or turn.author.id not in turn.keepers


@dataclass(frozen=True)
class Command(Generic[AnIntent]):
    intent: type[AnIntent]
    run: Callable[[Turn, AnIntent], Awaitable[Outcome]]
    """The handler. It writes nothing. It raises Refusal, or ProblemError for what Claude could mend."""

    syntax: Mapping[str, Callable[[Phrase], AnIntent | None]] = field(default_factory=dict)
    """Lower-case patterns for a whole message. A builder may pass with None, or raise Mistaken."""
    reads: Callable[[Turn], Awaitable[AnIntent | None]] | None = None
    """For words whose meaning hangs on the conversation. It is asked before any pattern is."""
    tool: Tool[AnIntent] | None = field(default_factory=Tool)
    """By default, one more choice in `run_command`. With None, Claude cannot ask for it."""
    claude_first: Callable[[Turn], bool] = lambda turn: False
    """Whether Claude, if there is a key, reads even its exact words, for the sake of their context."""

    needs_store: bool = False
    check: Callable[[Turn, AnIntent], Awaitable[Outcome | None]] | None = None
    """Who may use it, and when. Raises Refusal, or answers when there is nothing to do."""
    confirm: Callable[[Turn, AnIntent], tuple[str, Button] | None] | None = None
    """For what needs a person's own authority: the question that is asked when it is Claude's reading."""
    stale: Callable[[Turn, AnIntent, int], Awaitable[Outcome]] | None = None
    """What its button does when it is from that other version. By default it is refused."""

    help: Sequence[Example] = ()
    buttons: Buttons = lambda turn, version, position: ()
    """Under the plan."""
    what_if_buttons: Buttons = lambda turn, version, position: ()
    """Under a what-if or a proposal."""


class Commands:
    """The order is that of help, of buttons, and of trying patterns."""

    def __init__(self, *commands: Command[Any]) -> None:
        self.all = commands
        self.tools = Toolbox((each.intent, each.tool) for each in commands if each.tool)
        self._by_intent = {each.intent: each for each in commands}
        self._syntax = [
            (re.compile(pattern), build) for each in commands for pattern, build in each.syntax.items()
        ]

    def of(self, intent: Intent) -> Command[Any]:
        return self._by_intent[type(intent)]

    async def act(self, turn: Turn, intent: Intent) -> Outcome:
        outcome = await self._act(turn, intent)
        outcome.verb = intent.verb
        return outcome

    async def _act(self, turn: Turn, intent: Intent) -> Outcome:
        command = self.of(intent)
        if command.needs_store and not turn.conversation.stored:
            raise Refusal(
                _(
                    "That needs a stored conversation, and this request has none, so nothing was changed. "
                    "Send a {field} with each message.",
                    field="conversation_id",
                )
            )
        if command.check and (answer := await command.check(turn, intent)):
            return answer
        if turn.by_claude and command.confirm and (question := command.confirm(turn, intent)):
            return confirming(turn, *question)
        return await command.run(turn, intent)

    async def read_in_context(self, turn: Turn) -> Intent | None:
        for command in self.all:
            intent: Intent | None = await command.reads(turn) if command.reads else None
            if intent:
                return intent
        return None

    def read(
        self,
        text: str,
        problem: Problem | None = None,
        earlier: Sequence[str] = (),
        locale: str = "en_US",
        currency: str = "USD",
    ) -> Intent | quick.Unread:
        """Words said to Allot: a command's own, or the budget language. Raises ProblemError for a mistake."""
        return self.phrase(text, problem, Setting(locale, currency, addressed=True)) or quick.read(
            text, problem, earlier=earlier, locale=locale, currency=currency, addressed=True
        )

    def phrase(self, text: str, problem: Problem | None, setting: Setting) -> Intent | quick.Unread | None:
        """The command whose words these are or, where it is plain that Allot is meant, nearly are."""
        try:
            intent = self._phrase(text, problem, setting)
            if intent is None and (setting.addressed or setting.alone) and len(text) <= _LONGEST_PHRASE:
                bare = _ASIDES.sub("", plainer(plain(text)))
                intent = self._phrase(bare, problem, setting) if "\n" not in text else None
        except quick.NotQuickSyntax as doubt:
            return quick.Unread(doubt.mistakes)
        return intent

    def _phrase(self, text: str, problem: Problem | None, setting: Setting) -> Intent | None:
        if len(text) > _LONGEST_PHRASE:
            return None
        found = statements(text)
        source = found[0] if len(found) == 1 else Source(text, plain(text))
        typed = re.sub(r"[^\S\n]+", " ", source.text.rstrip("?")).strip()
        lowered = "".join(letter.lower()[0] for letter in typed)  # Of the same length, for Phrase.typed.
        for pattern, build in self._syntax:
            match = pattern.fullmatch(lowered)
            try:
                intent: Intent | None = match and build(
                    Phrase(match, typed, source, problem, setting.locale, setting.currency, setting.today)
                )
            except Mistaken as error:
                raise ProblemError([source.mistake(error.args[0], source.text.rfind(" ") + 1)]) from None
            if intent:
                return intent
        return None
