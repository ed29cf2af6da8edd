"""The two steps of a turn: have it decided, and deliver the decision."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from core.audit import Event, EventKind
from core.i18n import language, speaking
from core.incoming import Address, Incoming
from core.problem.stored import dump, load
from core.report.notices import failed_reply
from core.runtime import metrics
from core.runtime.delivery import Decision, Delivery
from core.runtime.intake import Enqueue, channel_of, content, with_files
from core.runtime.ports import Reader
from core.runtime.worker import Worker
from core.store import buttons, conversations, events, messages, usage
from core.store.database import Connection
from core.store.messages import Message
from core.store.tables import now

log = logging.getLogger(__name__)
_MOST_ATTEMPTS = 5
"""A turn that has been cut short this often may be what kills its workers."""
_SIGN_SECONDS = 5.0

Decide = Callable[[Message, Incoming, Callable[[], None]], Awaitable[bool]]
"""The application's part of a turn. Its last argument shows the author that a reply is on its way.

It stores a Decision and all that it changed in one transaction, after `claim`, and says whether it won that.
"""


class TurnSteps:
    """Either step may run again, or on another worker, so each looks in the store for what is left to do."""

    def __init__(self, worker: Worker, decide: Decide, enqueue: Enqueue, message_id: int) -> None:
        self._worker = worker
        self._database = worker.database
        self._decide = decide
        self._enqueue = enqueue
        self._id = message_id
        self._decided_here = False
        self._sign: asyncio.Task[None] | None = None

    async def decide(self) -> None:
        await self._worker.intake_first.wait_for_gap()
        if waiting := await self._database.read(self._waiting):
            message, incoming, code = waiting
            with speaking(code):
                await self._attempt(message, incoming)

    def _waiting(self, db: Connection) -> tuple[Message, Incoming, str] | None:
        message = messages.get(db, self._id)
        if message is None or message.state != "waiting":
            return None
        incoming = load(Incoming, message.incoming)
        return message, incoming, self._worker.language_at(db, incoming.address)

    async def _attempt(self, message: Message, incoming: Incoming) -> None:
        address = incoming.address
        if incoming.addressed_to == "allot":
            self._show_work(address)
        async with self._worker.turn_gate.place((address.platform, address.workspace), incoming.author.id):
            if not await self._database.write(messages.count_attempt, self._id):
                return
            if message.attempts >= _MOST_ATTEMPTS:
                log.error("Giving up on a turn that keeps being cut short")
                await self._fail(message, incoming, "interrupted")
                return
            try:
                if incoming.unread:
                    incoming = await self._read_the_rest(message, incoming)
                self._decided_here = await self._decide(message, incoming, lambda: self._show_work(address))
            except Exception as error:
                log.exception("The turn failed")
                await self._fail(message, incoming, type(error).__name__)

    async def deliver(self) -> None:
        if self._sign:
            await self._sign
        await self._worker.intake_first.wait_for_gap()
        message = await self._database.read(messages.get, self._id)
        if message is None or message.decision is None or message.state != "decided":
            return
        incoming, decision = load(Incoming, message.incoming), load(Decision, message.decision)
        delivery = Delivery(
            self._worker, self._enqueue, message, incoming, decision, again=not self._decided_here
        )
        if sender := self._worker.platforms[message.platform].sender:
            with speaking(decision.language or "en"):
                await delivery.post(sender)
            resumed = message.attempts > 1 or not self._decided_here
            if self._sign or (resumed and incoming.addressed_to != "others"):
                await _quietly(sender.done(incoming.address))
        await delivery.close()
        _report(message, decision)
        if ended := self._worker.endings.get(self._id):
            ended.set()

    async def _fail(self, message: Message, incoming: Incoming, cause: str) -> None:
        self._decided_here = await self._database.write(_save_failure, message, incoming, failure(cause))

    async def _read_the_rest(self, message: Message, incoming: Incoming) -> Incoming:
        sender = self._worker.platforms[message.platform].sender
        if isinstance(sender, Reader):
            stored = await self._database.read(with_files, message, incoming)
            incoming = await self._worker.tidy(await sender.read(stored))
            await self._database.write(_save_whole, message, incoming)
        return incoming

    def _show_work(self, address: Address) -> None:
        sender = self._worker.platforms[address.platform].sender
        if sender and self._sign is None:
            self._sign = asyncio.create_task(_quietly(sender.working(address)))


def claim(db: Connection, message: Message) -> bool:
    """Win the right to store this turn's decision. Only one transaction ever does."""
    won = messages.claim(db, message.id)
    if won:
        usage.drop_responses(db, message.id)
    return won


def failure(cause: str) -> Decision:
    metrics.ERRORS.labels("turn").inc()
    failed = Event(kind=EventKind.TURN_FAILED, details={"cause": cause})
    return Decision(reply=failed_reply(), events=[failed], language=language())


def count(platform: str, decision: Decision) -> None:
    metrics.TURNS.labels(platform, decision.reply.kind if decision.reply else "none").inc()
    for event in decision.events:
        metrics.EVENTS.labels(event.kind.value).inc()


def _save_failure(db: Connection, message: Message, incoming: Incoming, decision: Decision) -> bool:
    """It loads no version, so that a conversation that cannot be loaded still gets its answer."""
    row = conversations.get(db, message.conversation_id, lock=True) if message.conversation_id else None
    if not claim(db, message):
        return False
    source = events.Source(
        channel_of(incoming.address), incoming.author.id, row.id if row else None, message.id
    )
    events.add(db, source, decision.events)
    private = row is not None and row.audience == "asker"
    messages.set_decision(db, message.id, dump(decision.model_copy(update={"private": private})), "")
    return True


def _save_whole(db: Connection, message: Message, incoming: Incoming) -> None:
    button = None
    if message.conversation_id is not None:
        conversations.name_starter(db, message.conversation_id, incoming.author)
        button = buttons.find(db, incoming.token)
    messages.replace_content(db, message.id, content(incoming, button))


async def _quietly(sign: Awaitable[None]) -> None:
    try:
        await asyncio.wait_for(sign, _SIGN_SECONDS)
    except Exception:
        log.debug("The working sign could not be changed", exc_info=True)


def _report(message: Message, decision: Decision) -> None:
    seconds = (now() - message.received_at).total_seconds()
    count(message.platform, decision)
    metrics.TURN_SECONDS.labels(message.platform).observe(seconds)
    facts = {
        "platform": message.platform,
        "conversation": message.conversation_id,
        "reply": decision.reply.kind if decision.reply else "none",
        "events": [event.kind.value for event in decision.events],
        "seconds": round(seconds, 3),
        "text": message.said.text,
    }
    log.info("Turn ended", extra=facts)
