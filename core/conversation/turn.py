"""What every step of deciding a turn can see."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Literal
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from core.audit import Event, EventKind
from core.conversation.memo import Memo
from core.conversation.records import Position, Version, VersionInfo
from core.conversation.state import Conversation, Outcome, Services
from core.i18n import _, listed
from core.incoming import Attachment, Incoming, Person, Said
from core.problem import Problem, Result
from core.problem.errors import AllowanceError, Mistake, ProblemError
from core.problem.intents import Intent
from core.problem.model import Stated
from core.report.notices.help import QUICK_EXAMPLE
from core.report.people import YOU
from core.report.reply import Button, Reply
from core.sheets import Workbook

if TYPE_CHECKING:
    from core.conversation.command import Commands

Reader = Literal["person", "button", "claude"]
_LONGEST_NOTE = 400


class Refusal(Exception):
    """The request was understood and is not allowed or not possible, so Claude has nothing to repair."""

    def __init__(self, *paragraphs: str, offer: Sequence[Button] = ()) -> None:
        super().__init__()
        self.reply = Reply(kind="error", paragraphs=list(paragraphs), buttons=list(offer))


def mistake(message: str) -> ProblemError:
    """What its author, or Claude, can mend."""
    return ProblemError([Mistake(message)])


def no_plan_yet() -> ProblemError:
    return mistake(
        _("There is no plan here yet. Start one with its total, as in: {example}", example=QUICK_EXAMPLE)
    )


@dataclass
class Work:
    """What a turn has done so far, whoever read its words."""

    solves: int = 0
    versions: dict[int, Version] = field(default_factory=dict)
    file: Attachment | None = None
    """The one that came with this message."""
    book: Workbook | None = None
    """Its cells, if it is a spreadsheet."""
    settled: bool = False
    """Whether the lines that were waiting have been used, held again or named."""


@dataclass(frozen=True)
class Turn:
    incoming: Incoming
    conversation: Conversation
    services: Services
    commands: "Commands"
    memo: Memo = field(default_factory=Memo)
    """Whatever it holds when the turn ends is stored."""
    work: Work = field(default_factory=Work)
    reader: Reader = "person"
    """Who made an intent of the words. Claude's reading carries nobody's authority."""
    words: str = ""
    """What the author typed, chose or filled in."""

    def read_by(self, reader: Reader, words: str) -> "Turn":
        return replace(self, reader=reader, words=words)

    def in_new_thread(self) -> "Turn":
        """The first turn of a new conversation that the whole channel can see."""
        address = self.incoming.address.model_copy(update={"audience": "channel"})
        conversation = Conversation(
            starter=self.author, standing=self.conversation.standing, now=self.conversation.now
        )
        return Turn(
            self.incoming.model_copy(update={"address": address}), conversation, self.services, self.commands
        )

    async def act(self, intent: Intent) -> Outcome:
        return await self.commands.act(self, intent)

    def did(self, you: str, other: str, **values: object) -> str:
        """One of two templates about the author: `other` names them as `{name}`."""
        return _(you if self.author.name == YOU else other, name=self.author.name, **values)

    @property
    def by_claude(self) -> bool:
        return self.reader == "claude"

    @property
    def has_key(self) -> bool:
        return self.services.call_model is not None

    @property
    def author(self) -> Person:
        return self.incoming.author

    @property
    def position(self) -> Position:
        return self.conversation.position

    @property
    def said(self) -> list[Said]:
        return [*self.conversation.messages, Said(author=self.author, text=self.words)]

    @property
    def locale(self) -> str:
        return self.channel_setting("locale") or self.services.settings.locale

    @property
    def currency(self) -> str:
        return self.channel_setting("currency") or self.services.settings.currency

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.channel_setting("timezone") or self.services.settings.time_zone)

    @property
    def today(self) -> date:
        return self.conversation.now.astimezone(self.zone).date()

    def channel_setting(self, kind: str) -> str | None:
        return next((each.value for each in self.conversation.standing if each.kind == kind), None)

    @property
    def has_thread(self) -> bool:
        """False for a slash command's private answer, under which nobody can type."""
        return self.incoming.address.audience != "asker"

    @property
    def starts_apart(self) -> bool:
        """Outside a chat, another budget gets a conversation of its own."""
        here = self.conversation
        return here.stored and not here.in_chat and bool(here.versions)

    @property
    def is_direct(self) -> bool:
        return self.incoming.address.audience == "direct"

    def is_or_outranks(self, owner: Person) -> bool:
        """Whether the author is that person, or an admin."""
        return self.author.id == owner.id or self.author.id in self.services.settings.admins

    def require_keeper(self, refusal: str) -> None:
        """`refusal` is a template that lists the keepers as `{names}`."""
        if self.is_agreed and self.author.id not in self.keepers:
            raise Refusal(_(refusal, names=listed(self.keepers.values(), "or")))

    @property
    def is_agreed(self) -> bool:
        return self.position.agreed is not None

    @property
    def only_proposes(self) -> bool:
        """Whether a change waits for a keeper. Claude's reading does, unless keepers wrote all it read."""
        if not self.is_agreed or self.author.id not in self.keepers:
            return self.is_agreed
        if not self.by_claude:
            return False
        plan = self.work.versions.get(self.position.current or 0)
        if plan is None or plan.sheet or self.memo.sheet or self.incoming.attachments:
            return True
        people = [each.author for each in self.said if each.author]
        people += [each.author for each in self.conversation.standing if each.author]
        stated: list[Stated] = [
            *plan.problem.budgets,
            *plan.problem.definitions,
            *plan.problem.variables,
            *plan.problem.constraints,
        ]
        strangers = {each.author for each in stated} - {None, *self.keepers.values()}
        return bool(strangers) or any(each.id not in self.keepers for each in people)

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
            raise no_plan_yet()
        last = self.last_number
        known = _("They run from v1 to v{last}.", last=last) if last > 1 else _("There is only v1.")
        raise mistake(" ".join([_("There is no version {number}.", number=number), known]))

    async def version(self, number: int) -> Version:
        if number not in self.work.versions:
            self.work.versions[number] = await self.services.version(self.info(number).number)
        return self.work.versions[number]

    async def current_or_none(self) -> Version | None:
        return None if self.position.current is None else await self.version(self.position.current)

    async def current(self) -> Version:
        if version := await self.current_or_none():
            return version
        raise no_plan_yet()

    async def numbering(self) -> list[str]:
        """Every rule id that the thread has seen. The newest version always has them all."""
        if not self.conversation.versions:
            return []
        return list((await self.version(self.last_number)).problem.rule_numbers())

    @property
    def may_solve(self) -> bool:
        """The allowance bounds what Claude asks for, never what a person typed or clicked."""
        limit = self.services.settings.allowance.solves
        return not self.by_claude or limit is None or self.work.solves < limit

    async def solve(self, problem: Problem, why: str | None = None) -> Result:
        if not self.may_solve:
            raise AllowanceError("turn", "solves", str(self.services.settings.allowance.solves))
        result = await self.services.solve(problem, why)
        self.work.solves += 1
        return result


def event(kind: EventKind, /, **details: JsonValue) -> Event:
    return Event(kind=kind, details=details)


def telling(reply: Reply, *events: Event) -> Outcome:
    """An outcome that changes nothing. Later turns are told a question in full, and the gist of the rest."""
    headings = [section.title for section in reply.sections[:1]]
    gist = " ".join(filter(None, [reply.title, reply.summary, *(reply.paragraphs or headings)]))
    note = gist if reply.kind == "question" else gist[:_LONGEST_NOTE]
    return Outcome(reply=reply, note=note, events=list(events))


def saying(text: str, *events: Event) -> Outcome:
    return telling(Reply(kind="answer", paragraphs=[text]), *events)


def footnoted(outcome: Outcome, *footnotes: str) -> Outcome:
    if outcome.reply:
        outcome.reply = outcome.reply.model_copy(update={"footnotes": [*outcome.reply.footnotes, *footnotes]})
    return outcome
