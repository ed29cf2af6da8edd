"""One turn from end to end: decide it, store the decision, post it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from core.audit import Event, EventKind
from core.conversation.router import respond
from core.conversation.state import Outcome
from core.incoming import Address, Incoming
from core.report.notices import failed_reply, gone_reply
from core.report.notices.delivery import used_reply
from core.report.notices.forgetting import overtaken
from core.runtime import metrics
from core.runtime.decision import Decision, keep
from core.runtime.delivery import Delivery
from core.runtime.intake import content, is_click, tidied
from core.runtime.office import Office
from core.runtime.policy import LOCAL_PLATFORMS
from core.runtime.ports import Reader
from core.runtime.services import TurnServices
from core.runtime.situation import Situation, situation_of, whole_incoming
from core.store import buttons, conversations, messages
from core.store.database import Connection
from core.store.messages import Message
from core.store.standing import NumberTaken
from core.store.tables import now

log = logging.getLogger(__name__)
_MOST_ATTEMPTS = 5
"""A turn that has been cut short this often may be what kills its workers."""
_SIGN_SECONDS = 5.0


def failure(cause: str) -> Outcome:
    metrics.ERRORS.labels("turn").inc()
    return Outcome(reply=failed_reply(), events=[Event(kind=EventKind.TURN_FAILED, details={"cause": cause})])


class TurnSteps:
    def __init__(self, office: Office, message_id: int, on_end: Callable[[int], None]) -> None:
        self._office = office
        self._database = office.database
        self._id = message_id
        self._on_end = on_end
        self._decided_here = False
        self._sign: asyncio.Task[None] | None = None

    async def decide(self) -> None:
        await self._office.right_of_way.give()
        message = await self._database.read(messages.get, self._id)
        if message is None or message.state != "waiting":
            return
        incoming = Incoming.model_validate_json(message.incoming)
        address = incoming.address
        if incoming.addressed_to == "allot":
            self._show_work(address)
        async with self._office.turn_gate.place((address.platform, address.workspace), incoming.author.id):
            await self._database.write(messages.count_attempt, self._id)
            if message.attempts >= _MOST_ATTEMPTS:
                log.error("Giving up on a turn that keeps being cut short")
                await self._fail("interrupted")
                return
            try:
                if incoming.unread:
                    await self._read_the_rest(message)
                await self._respond()
            except Exception as error:
                log.exception("The turn failed")
                await self._fail(type(error).__name__)

    async def deliver(self) -> None:
        if self._sign:
            await self._sign
        await self._office.right_of_way.give()
        message = await self._database.read(messages.get, self._id)
        if message is None or message.decision is None or message.state != "decided":
            return
        incoming = Incoming.model_validate_json(message.incoming)
        decision = Decision.model_validate_json(message.decision)
        delivery = Delivery(self._office, message, incoming, decision, again=not self._decided_here)
        if message.platform not in LOCAL_PLATFORMS:
            sender = self._office.senders[message.platform]
            await delivery.post(sender)
            resumed = message.attempts > 1 or not self._decided_here
            if self._sign or (resumed and incoming.addressed_to != "others"):
                await _quietly(sender.done(incoming.address))
        await delivery.close()
        _account_for(message, decision)
        self._on_end(self._id)

    async def _respond(self) -> None:
        while situation := await self._database.read(situation_of, self._id):
            refusal = _refusal(situation)
            outcome = refusal or await self._outcome(situation)
            # When another thread took a standing rule's number, decide again; the model is not asked twice.
            with suppress(NumberTaken):
                self._decided_here = await self._database.write(
                    keep, situation, outcome, private=refusal is not None
                )
                return

    async def _outcome(self, situation: Situation) -> Outcome:
        incoming = situation.incoming
        services = TurnServices(
            self._office,
            incoming.address,
            incoming.author,
            conversation_id=situation.message.conversation_id,
            message_id=self._id,
            responses=situation.responses,
            before_model=lambda: self._show_work(incoming.address),
        )
        action = situation.button.action if situation.button else None
        return await respond(incoming, action, situation.thread, services)

    async def _fail(self, cause: str) -> None:
        if situation := await self._database.read(situation_of, self._id):
            self._decided_here = await self._database.write(keep, situation, failure(cause))

    async def _read_the_rest(self, message: Message) -> None:
        sender = self._office.senders.get(message.platform)
        if isinstance(sender, Reader):
            whole = await sender.read(await self._database.read(whole_incoming, message))
            await self._database.write(_save_whole, message, await tidied(whole))

    def _show_work(self, address: Address) -> None:
        sender = self._office.senders.get(address.platform)
        if sender and self._sign is None:
            self._sign = asyncio.create_task(_quietly(sender.working(address)))


def _refusal(situation: Situation) -> Outcome | None:
    if not is_click(situation.incoming):
        return None if situation.conversation else Outcome(reply=overtaken())
    if situation.button is None:
        return Outcome(reply=gone_reply())
    return Outcome(reply=used_reply()) if situation.button.used else None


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


def _account_for(message: Message, decision: Decision) -> None:
    seconds = (now() - message.received_at).total_seconds()
    kind = decision.reply.kind if decision.reply else "none"
    happened = [event.kind.value for event in decision.events]
    metrics.TURNS.labels(message.platform, kind).inc()
    metrics.TURN_SECONDS.labels(message.platform).observe(seconds)
    for name in happened:
        metrics.EVENTS.labels(name).inc()
    facts = {
        "platform": message.platform,
        "conversation": message.conversation_id,
        "reply": kind,
        "events": happened,
        "seconds": round(seconds, 3),
        "text": message.said.text,
    }
    log.info("Turn ended", extra=facts)
