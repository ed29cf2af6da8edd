"""What every step of deciding a turn can see."""

from dataclasses import dataclass, field
from functools import cached_property

from pydantic import BaseModel, JsonValue

from core.audit import Event, EventKind
from core.conversation.records import Position, Version, VersionInfo
from core.conversation.state import Conversation, Outcome, Services
from core.incoming import Incoming, Person, Said
from core.problem import Problem, Result
from core.problem.errors import AllowanceError
from core.problem.intents import Intent
from core.problem.model import Record
from core.problem.sheet import SheetMapping
from core.report.notices import refusals
from core.report.reply import Reply
from core.sheets import Workbook

_LONGEST_NOTE = 400


class Refusal(Exception):
    """The request was understood and is not allowed or not possible, so Claude has nothing to repair."""

    def __init__(self, reply: Reply) -> None:
        super().__init__()
        self.reply = reply


class OpenSheet(Record):
    """The spreadsheet that the thread is working from."""

    name: str
    sender: str
    layout: str = ""
    """What Claude is told of it, kept so that the file is not opened again for every message."""
    mapping: SheetMapping = SheetMapping()
    rules: str = ""
    """Quick syntax that came with it, to apply to the lines."""
    asking: bool = False
    """Whether code's question about it is waiting for an answer."""
    built: tuple[int, ...] = ()
    """The versions that were built straight from it."""


class Awaited(Record):
    """What Allot has just asked someone to confirm."""

    person: str
    intent: Intent


class Memo(BaseModel):
    """What one turn leaves for the next, in `Position.memo`."""

    offered: int | None = None
    """The version that a bare `adopt` means."""
    sheet: OpenSheet | None = None
    awaited: Awaited | None = None


@dataclass
class Turn:
    incoming: Incoming
    conversation: Conversation
    services: Services
    words: str = ""
    """What the author typed, chose or filled in."""
    by_claude: bool = False
    """Whether the intent is Claude's reading of the words, and so carries nobody's authority."""
    solves: int = 0
    loaded: dict[int, Version] = field(default_factory=dict)
    book: Workbook | None = None
    """The memo's spreadsheet, once this turn has opened it."""

    @property
    def author(self) -> Person:
        return self.incoming.author

    @property
    def position(self) -> Position:
        return self.conversation.position

    @cached_property
    def memo(self) -> Memo:
        """Whatever it holds when the turn ends is stored."""
        return Memo.model_validate(self.position.memo)

    @property
    def said(self) -> list[Said]:
        return [*self.conversation.messages, Said(author=self.author, text=self.words)]

    @property
    def locale(self) -> str:
        return self.channel_setting("locale") or self.services.settings.locale

    @property
    def currency(self) -> str:
        return self.channel_setting("currency") or self.services.settings.currency

    def channel_setting(self, kind: str) -> str | None:
        return next((each.value for each in self.conversation.standing if each.kind == kind), None)

    @property
    def has_thread(self) -> bool:
        """False for a slash command's private answer, under which nobody can type."""
        return self.incoming.address.audience != "asker"

    @property
    def may_share(self) -> bool:
        return self.conversation.private and not self.has_thread and self.incoming.address.in_channel

    @property
    def is_admin(self) -> bool:
        return self.author.id in self.services.settings.admins

    @property
    def is_agreed(self) -> bool:
        return self.position.agreed is not None

    @property
    def keepers(self) -> dict[str, str]:
        """The names, by id, of those who may change an agreed plan."""
        people = filter(None, [self.position.agreed_by, self.conversation.starter])
        return {person.id: person.name for person in people}

    @property
    def last_number(self) -> int:
        return max((version.number for version in self.conversation.versions), default=0)

    @property
    def pending(self) -> int | None:
        """The newest version, if it is a what-if or a proposal that is still waiting."""
        return self.memo.offered if self.memo.offered == self.last_number else None

    def info(self, number: int) -> VersionInfo:
        for version in self.conversation.versions:
            if version.number == number:
                return version
        if not self.conversation.versions:
            raise refusals.no_plan_yet()
        raise refusals.no_such_version(number, self.last_number)

    async def version(self, number: int) -> Version:
        if number not in self.loaded:
            self.loaded[number] = await self.services.version(self.info(number).number)
        return self.loaded[number]

    async def current_or_none(self) -> Version | None:
        return None if self.position.current is None else await self.version(self.position.current)

    async def current(self) -> Version:
        if version := await self.current_or_none():
            return version
        raise refusals.no_plan_yet()

    async def numbering(self) -> list[str]:
        """Every rule id that the thread has seen. The newest version always has them all."""
        if not self.conversation.versions:
            return []
        return list((await self.version(self.last_number)).problem.rule_numbers())

    @property
    def may_solve(self) -> bool:
        """The allowance bounds what Claude asks for, never what a person typed or clicked."""
        limit = self.services.settings.allowance.solves
        return not self.by_claude or limit is None or self.solves < limit

    async def solve(self, problem: Problem, why: str | None = None) -> Result:
        if not self.may_solve:
            raise AllowanceError("turn", "solves", str(self.services.settings.allowance.solves))
        result = await self.services.solve(problem, why)
        self.solves += 1
        return result


def event(kind: EventKind, /, **details: JsonValue) -> Event:
    return Event(kind=kind, details=details)


def telling(reply: Reply, *events: Event) -> Outcome:
    """An outcome that changes nothing. Later turns are told a question in full, and the gist of the rest."""
    headings = [section.title for section in reply.sections[:1]]
    gist = " ".join(filter(None, [reply.title, reply.summary, *(reply.paragraphs or headings)]))
    note = gist if reply.kind == "question" else gist[:_LONGEST_NOTE]
    return Outcome(reply=reply, note=note, events=list(events))


def confirming(turn: Turn, question: Reply) -> Outcome:
    """Ask a question whose one button a typed `yes` can also press."""
    (button,) = question.buttons
    assert button.action.intent is not None
    turn.memo.awaited = Awaited(person=turn.author.id, intent=button.action.intent)
    return telling(question)


def footnoted(outcome: Outcome, *footnotes: str) -> Outcome:
    if outcome.reply:
        outcome.reply = outcome.reply.model_copy(update={"footnotes": [*outcome.reply.footnotes, *footnotes]})
    return outcome
