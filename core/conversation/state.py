"""The two sides of the boundary between deciding a turn and making it durable.

`respond(incoming, action, conversation, services)` reads a Conversation and returns an Outcome.
It writes nothing, so a turn that is cut short can simply run again.
"""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, Protocol

from core.agent.contract import Allowance, DailyCaps, ModelCall, Spent
from core.audit import Event
from core.conversation.memo import Question
from core.conversation.records import PlanSummary, Position, Standing, Version, VersionInfo
from core.incoming import Attachment, Incoming, Person, Said
from core.ledger.records import Entry, Ledger, LedgerChange, Query, Span, Totals
from core.ledger.reminders import Reminder, ReminderChange
from core.problem import Problem, Result
from core.report.reply import Action, Reply


@dataclass(frozen=True)
class Conversation:
    """A conversation as it stood before this turn's message."""

    starter: Person
    private: bool = False
    messages: list[Said] = field(default_factory=list)
    versions: list[VersionInfo] = field(default_factory=list)
    position: Position = field(default_factory=Position)
    standing: list[Standing] = field(default_factory=list)
    next_standing: int = 1
    stored: bool = True
    """False for a turn that is answered and then forgotten, so that nothing in it can last."""
    in_chat: bool = True
    """Whether replies are posted to a chat, where they outlast an erasure."""
    now: datetime = field(default_factory=lambda: datetime.now(UTC))
    """When this turn's message was received, so that a late or repeated turn has the same date."""


@dataclass(frozen=True)
class ConversationSettings:
    """The operator's settings that bear on a turn."""

    locale: str = "en_US"
    currency: str = "USD"
    time_zone: str = "UTC"
    language: str = "en"
    admins: frozenset[str] = frozenset()
    model: str = "claude-sonnet-5-6"
    allowance: Allowance = field(default_factory=Allowance)
    daily: DailyCaps = field(default_factory=DailyCaps)


@dataclass(frozen=True)
class LivePlan:
    """The plan that a turn's entries go to."""

    version: Version
    """The current one or, while that has no plan, the last one before it that had."""
    current: int
    ledger: Ledger
    here: bool
    """Whether it is this conversation's own, and not only the channel's current plan."""
    link: str | None
    has_thread: bool


class Services(Protocol):
    """What a turn may reach, already narrowed to its conversation and its author."""

    @property
    def settings(self) -> ConversationSettings: ...

    @property
    def call_model(self) -> ModelCall | None:
        """Checkpointed, with its usage recorded. Null when there is no key."""

    async def solve(self, problem: Problem, why: str | None = None) -> Result:
        """`why` names a dropped wish to compute every fix for. Raises ProblemError or SolverError."""

    async def version(self, number: int) -> Version: ...

    async def attachment(self, message: str, name: str) -> Attachment | None:
        """That file of the earlier message with that id or, with no id, the last file of that name."""

    async def recent_plans(self) -> list[PlanSummary]:
        """This channel's visible plans and the author's own."""

    async def plan(self, plan_id: int) -> Version | None:
        """The current version of a plan that `recent_plans` could offer."""

    async def commands(self) -> list[int]:
        """The conversations that the author's slash commands started in this workspace."""

    async def command_plans(self, plan_id: int | None = None) -> list[PlanSummary]:
        """The recent plans among those, or the one with this number."""

    async def live_plan(self) -> LivePlan | None:
        """This conversation's plan or, if it has none, the channel's current one. See `open_books`."""

    async def current_plan(self) -> PlanSummary | None:
        """The channel's."""

    async def channel_plans(self, plan_id: int | None = None) -> list[PlanSummary]:
        """The recent plans that could be its current one, or the one of them with this number."""

    async def ledger_entries(self, ledger: Ledger, query: Query, /) -> list[Entry]: ...

    async def ledger_totals(self, ledger: Ledger, spans: Sequence[Span], /) -> list[Totals]: ...

    async def reminders(self, plan: int) -> list[Reminder]: ...

    async def spent_today(self) -> tuple[Spent, Spent]:
        """By the author and by the workspace since midnight UTC, this turn left out."""


@dataclass
class Outcome:
    """Everything a turn changes. It is stored in one transaction, and then the reply is posted."""

    reply: Reply | None = None
    note: str = ""
    """What later turns are told that Allot said: a question in full, a plan in one line."""
    verb: str = ""
    """That of the command that made it, if one did."""
    asks: Question | None = None
    """What the conversation waits for after this turn."""
    unsure: bool = False
    """Code could do no better than this, so with a key Claude is asked instead."""
    shown: Version | None = None
    versions: list[Version] = field(default_factory=list)
    position: Position | None = None
    events: list[Event] = field(default_factory=list)
    add_standing: list[Standing] = field(default_factory=list)
    remove_standing: list[int] = field(default_factory=list)
    ledger: LedgerChange | None = None
    """Set by `Books.saving`."""
    current_plan: int | Literal["none"] | None = None
    """The plan that becomes the channel's current one."""
    new_thread: "Outcome | None" = None
    """The first turn of a new, visible conversation in this channel: a shared or copied plan."""
    reminders: ReminderChange | None = None
    workspace_settings: dict[str, str] = field(default_factory=dict)
    """New values for fields of ConversationSettings, in this workspace alone."""
    declined: bool = False
    """Someone said no, so the buttons that would confirm something are used up."""
    forget: bool = False
    """Erase this conversation once the reply is posted."""
    language: str | None = None
    """The reply's. The router sets it."""
    erase: list[int] = field(default_factory=list)
    """Which of `Services.commands` to erase, before the reply is posted."""


Respond = Callable[[Incoming, Action | None, Conversation, Services], Coroutine[Any, Any, Outcome]]
