"""The Backend that adapters talk to, and the worker behind it."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import timedelta
from weakref import WeakValueDictionary

from core.agent.contract import ModelCall, Spent
from core.conversation.forms import form_for
from core.conversation.state import ConversationSettings
from core.incoming import Address, Incoming, Person
from core.problem import Problem, Result
from core.report.notices import gone_reply, home_reply
from core.report.notices.delivery import not_allowed_reply
from core.report.reply import Form, Reply
from core.runtime import intake, metrics, once
from core.runtime.decision import Decision
from core.runtime.office import Office, Solver
from core.runtime.policy import LOCAL_PLATFORMS, RuntimeSettings
from core.runtime.ports import ActiveThread, Answer, Exchange, Receipt, Sender
from core.runtime.queue import TurnQueue
from core.runtime.services import TurnServices
from core.runtime.situation import new_thread, stored_thread
from core.runtime.turn import TurnSteps
from core.runtime.upkeep import Upkeep
from core.store import buttons, conversations, messages, usage
from core.store.database import Connection, open_database
from core.store.tables import now
from core.store.workers import worker_name

_ACTIVE_FOR = timedelta(days=7)
_MOST_ACTIVE = 200
_POLL_SECONDS = 0.25
_LINK_SECONDS = 10.0
"""How long an event in an unknown thread waits, unstored, for a plan that is being posted in its channel."""
_ANYONE = usage.Payer("", "", "")


@asynccontextmanager
async def open_backend(
    database_url: str,
    *,
    solver: Solver,
    senders: Mapping[str, Sender],
    local: Sequence[str],
    call_model: ModelCall | None,
    preferences: ConversationSettings,
    policy: RuntimeSettings,
) -> AsyncIterator["DurableBackend"]:
    """Work on the turns of each platform that has a sender or is named in `local`. Raises DatabaseError."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(database_url))
        worker = stack.enter_context(worker_name(database))
        office = Office(database, solver, senders, call_model, preferences, policy)
        queue = TurnQueue(database, [*senders, *local], office.turn_gate)
        backend, upkeep = DurableBackend(office, queue), Upkeep(office, queue, worker)
        await upkeep.beat()
        stack.push_async_callback(upkeep.sign_off)
        stack.push_async_callback(queue.stop)
        await queue.start(worker, backend.turn)
        stack.push_async_callback(_cancel, asyncio.create_task(upkeep.run()))
        stack.push_async_callback(queue.drain, policy.drain_seconds)
        yield backend


class DurableBackend:
    """`core.runtime.ports.Backend` says what each of its methods promises."""

    def __init__(self, office: Office, queue: TurnQueue) -> None:
        self._office = office
        self._database = office.database
        self._queue = queue
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._endings: WeakValueDictionary[int, asyncio.Event] = WeakValueDictionary()

    async def receive(self, incoming: Incoming) -> Receipt | None:
        if not self.allows(incoming.address):
            return None
        with metrics.RECEIVE_SECONDS.time():
            # A thread's messages are stored in the order of these calls, even when they overlap.
            async with self._doors.setdefault(intake.thread_key(incoming.address), asyncio.Lock()):
                try:
                    receipt = await self._admit(incoming, can_wait=True)
                except intake.TooEarly:
                    await self._wait_for_link(incoming.address)
                    receipt = await self._admit(incoming, can_wait=False)
        if receipt:
            self._queue.wake(incoming.address.platform)
        return receipt

    async def knows(self, address: Address) -> bool:
        await self._wait_for_link(address)
        return await self._database.read(conversations.find, intake.thread_key(address)) is not None

    def allows(self, address: Address) -> bool:
        return self._office.policy.allows(address)

    async def open_form(self, address: Address, author: Person, token: str = "") -> Form | Reply:
        if not self.allows(address):
            return not_allowed_reply()
        if not token:
            thread = await self._database.read(new_thread, address, author, [])
            return await form_for(None, thread, TurnServices(self._office, address, author))
        await self._wait_for_link(address)
        button, conversation = await self._database.read(intake.resolve, token, address, author)
        if button is None or conversation is None or button.action.form is None:
            return gone_reply()
        thread = await self._database.read(stored_thread, conversation, None, [])
        services = TurnServices(self._office, address, author, conversation.id)
        form = await form_for(button.action, thread, services)
        if isinstance(form, Form):
            return form.model_copy(update={"token": token})
        return await self._database.write(buttons.stamp, conversation.id, form)

    async def home(self, platform: str, workspace: str, person: Person) -> Reply:
        if not self._office.policy.allows_workspace(platform, workspace):
            return not_allowed_reply()
        plans = await self._database.read(conversations.plans_of, platform, workspace, person)
        return home_reply(plans, has_key=self._office.call_model is not None)

    async def active_threads(self, platform: str) -> list[ActiveThread]:
        rows = await self._database.read(conversations.active, platform, now() - _ACTIVE_FOR, _MOST_ACTIVE)
        threads = [ActiveThread(address=Address.model_validate_json(at), last_id=last) for at, last in rows]
        return [thread for thread in threads if self.allows(thread.address)]

    async def answer(self, message_id: int) -> Answer:
        ended = self._endings.setdefault(message_id, asyncio.Event())
        while (answer := await self._database.read(_answer, message_id)) is None:
            # Another process may be the one that takes the turn.
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), _POLL_SECONDS)
        return answer

    async def history(self, address: Address) -> list[Exchange]:
        return await self._database.read(_history, address) if address.platform in LOCAL_PLATFORMS else []

    async def answer_once(self, incoming: Incoming, problem: Problem | None) -> Answer:
        return await once.answer_once(self._office, await intake.tidied(incoming), problem)

    async def solve(self, problem: Problem) -> Result:
        return await self._office.solve(_ANYONE, problem)

    async def healthy(self) -> bool:
        return await self._database.answers()

    async def usage_of(self, message_id: int) -> tuple[int, Spent]:
        """How many model calls a turn made, and what they cost."""
        tally = await self._database.read(usage.of_message, message_id)
        return tally.calls, Spent(tally.tokens, tally.usd)

    async def settled(self) -> None:
        """Wait until every stored message's turn has ended."""
        while await self._database.read(messages.unfinished):  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    def turn(self, message_id: int) -> TurnSteps:
        return TurnSteps(self._office, message_id, self._announce_end)

    async def _admit(self, incoming: Incoming, *, can_wait: bool) -> Receipt | None:
        with self._office.right_of_way.taken():
            incoming = await intake.tidied(incoming)
            return await self._database.write(intake.admit, incoming, self._queue.enqueue, can_wait=can_wait)

    async def _wait_for_link(self, address: Address) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINK_SECONDS):
                while await self._database.read(intake.too_early, address):  # noqa: ASYNC110
                    await asyncio.sleep(_POLL_SECONDS)

    def _announce_end(self, message_id: int) -> None:
        if ended := self._endings.get(message_id):
            ended.set()


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _answer(db: Connection, message_id: int) -> Answer | None:
    message = messages.get(db, message_id)
    if message is None or message.platform not in LOCAL_PLATFORMS:
        raise LookupError(f"message {message_id} is not one of the web's or the terminal's")
    if message.state != "done":
        return None
    decision = Decision.model_validate_json(message.decision or "{}")
    return Answer(
        reply=decision.reply, problem=decision.problem, result=decision.result, events=decision.events
    )


def _history(db: Connection, address: Address) -> list[Exchange]:
    conversation = conversations.find(db, intake.thread_key(address))
    if conversation is None:
        return []
    names = messages.file_names(db, conversation.id)
    return [
        Exchange(
            message_id=message.id,
            said=message.said.model_copy(
                update={"text": "\n".join(filter(None, [message.said.text, *names.get(message.id, [])]))}
            ),
            reply=Decision.model_validate_json(message.decision or "{}").reply,
            pending=message.state == "waiting",
        )
        for message in messages.of_conversation(db, conversation.id)
    ]
