"""What one turn may reach: its own conversation, its author's plans, the solver and the model."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Protocol
from weakref import WeakValueDictionary

from core.agent.contract import ModelCall, Spent
from core.agent.usage import usage_of
from core.app.loading import current_plan, live_plan
from core.app.workspaces import settings_of, workspace_of
from core.conversation import router
from core.conversation.records import PlanSummary, Version
from core.conversation.state import ConversationSettings, LivePlan, Respond
from core.incoming import Address, Attachment, Person
from core.ledger.records import Entry, Ledger, Query, Span, Totals
from core.ledger.reminders import Reminder
from core.problem import Problem, Result
from core.runtime import metrics
from core.runtime.gates import FairGate
from core.runtime.intake import channel_of
from core.runtime.worker import Worker
from core.store import conversations, ledger, messages, reminders, usage
from core.store.database import Database
from core.store.tables import now
from core.store.text import storable


class Solver(Protocol):
    async def solve(
        self,
        problem: Problem,
        why: str | None = None,
        place: AbstractAsyncContextManager[object] | None = None,
    ) -> Result:
        """A heavy solve holds `place` while it runs."""


@dataclass
class Resources:
    """What the services of all this process's turns draw on."""

    worker: Worker
    solver: Solver
    call_model: ModelCall | None
    settings: ConversationSettings
    respond: Respond = router.respond
    responding: WeakValueDictionary[int, asyncio.Task[Any]] = field(default_factory=WeakValueDictionary)
    """By message, so that its author can stop one."""

    def __post_init__(self) -> None:
        self._solver_gate = FairGate(self.worker.settings.concurrent_solves)

    async def services(
        self, address: Address, author: Person, conversation_id: int | None = None
    ) -> "TurnServices":
        """For what is done outside a stored message's turn."""
        settings = await self.worker.database.read(settings_of, workspace_of(address), self.settings)
        return TurnServices(self, address, author, conversation_id, settings=settings)

    async def solve(self, payer: usage.Payer, problem: Problem, why: str | None = None) -> Result:
        place = self._solver_gate.place((payer.platform, payer.workspace), payer.person_id)
        with metrics.SOLVE_SECONDS.time():
            return await self.solver.solve(problem, why, place)


@dataclass
class TurnServices:
    resources: Resources
    address: Address
    author: Person
    conversation_id: int | None = None
    message_id: int | None = None
    responses: list[dict[str, Any]] = field(default_factory=list)
    """The calls that an earlier attempt finished. They are handed back in order, and not paid for again."""
    given: Version | None = None
    """The one version of a conversation that is not stored."""
    before_model: Callable[[], None] = lambda: None
    settings: ConversationSettings = field(kw_only=True)
    """The workspace's."""
    _calls: int = 0

    @property
    def _database(self) -> Database:
        return self.resources.worker.database

    @property
    def payer(self) -> usage.Payer:
        return usage.Payer(self.address.platform, self.address.workspace, self.author.id)

    @property
    def call_model(self) -> ModelCall | None:
        call = self.resources.call_model
        return call and (lambda request, seconds: self._checkpointed(call, request, seconds))

    async def solve(self, problem: Problem, why: str | None = None) -> Result:
        return await self.resources.solve(self.payer, problem, why)

    async def version(self, number: int) -> Version:
        if self.conversation_id is not None:
            return await self._database.read(conversations.revision, self.conversation_id, number)
        if self.given is None or self.given.number != number:
            raise LookupError(f"there is no version {number}")
        return self.given

    async def attachment(self, message: str, name: str) -> Attachment | None:
        if self.conversation_id is None:
            return None
        return await self._database.read(
            messages.latest_file, self.conversation_id, self.message_id, message, name
        )

    async def recent_plans(self) -> list[PlanSummary]:
        channel = channel_of(self.address)
        return await self._database.read(conversations.recent_plans, channel, self.author)

    async def plan(self, plan_id: int) -> Version | None:
        channel = channel_of(self.address)
        return await self._database.read(conversations.offered_plan, channel, self.author, plan_id)

    async def commands(self) -> list[int]:
        return await self._database.read(conversations.commands, channel_of(self.address), self.author)

    async def command_plans(self, plan_id: int | None = None) -> list[PlanSummary]:
        channel = channel_of(self.address)
        return await self._database.read(conversations.command_plans, channel, self.author, plan_id)

    async def live_plan(self) -> LivePlan | None:
        return await self._database.read(live_plan, self.conversation_id, self.address, self.author)

    async def current_plan(self) -> PlanSummary | None:
        return await self._database.read(current_plan, channel_of(self.address), self.author)

    async def channel_plans(self, plan_id: int | None = None) -> list[PlanSummary]:
        channel = channel_of(self.address)
        return await self._database.read(conversations.channel_plans, channel, self.author, plan_id)

    async def ledger_entries(self, of: Ledger, query: Query, /) -> list[Entry]:
        return await self._database.read(ledger.entries, of.plan, query)

    async def ledger_totals(self, of: Ledger, spans: Sequence[Span], /) -> list[Totals]:
        return await self._database.read(ledger.totals, of, spans)

    async def reminders(self, plan: int) -> list[Reminder]:
        return await self._database.read(reminders.of_plan, plan)

    async def spent_today(self) -> tuple[Spent, Spent]:
        midnight = now().replace(hour=0, minute=0, second=0, microsecond=0)
        person, workspace = await self._database.read(usage.spent, self.payer, midnight, self.message_id)
        return Spent(person.tokens, person.usd), Spent(workspace.tokens, workspace.usd)

    async def _checkpointed(self, call: ModelCall, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        """The checkpoint is a row of the store and not a step of the workflow.

        It thus commits with its usage, and a turn that takes another path the second time still ends well.
        """
        place = self._calls
        if place < len(self.responses):
            response = self.responses[place]
        else:
            self.before_model()
            with metrics.MODEL_SECONDS.time(), metrics.ERRORS.labels("model").count_exceptions(Exception):
                response = storable(await call(request, seconds))
            await asyncio.shield(self._record(place, response))
            await self.resources.worker.intake_first.wait_for_gap()
        self._calls += 1
        return response

    async def _record(self, place: int, response: dict[str, Any]) -> None:
        used = usage_of(response, self.settings.allowance.price)
        counts = (used.input_tokens, used.output_tokens, used.cache_read_tokens, used.cache_write_tokens)
        for kind, count in zip(("input", "output", "cache_read", "cache_write"), counts, strict=True):
            metrics.TOKENS.labels(kind).inc(count)
        metrics.DOLLARS.inc(float(used.usd))
        await self._database.write(
            usage.add,
            self.payer,
            used.model,
            usage.Tally(1, *counts, used.usd),
            message_id=self.message_id,
            place=place,
            response=response,
        )
