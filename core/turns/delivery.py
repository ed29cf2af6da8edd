"""Post a decided turn, however many tries it takes, and close it."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.report.notices.delivery import not_posted_reply
from core.report.reply import Reply
from core.store import conversations, erasure, events, messages
from core.store.database import Connection
from core.store.messages import Message
from core.store.records import Event, EventKind
from core.store.text import digest
from core.turns import metrics
from core.turns.decision import Decision, NewThread
from core.turns.incoming import Incoming
from core.turns.intake import channel_of, lasting, thread_key
from core.turns.office import Office
from core.turns.ports import Posted, Sender, Undeliverable

log = logging.getLogger(__name__)
_ATTEMPT_SECONDS = 600.0
_LONGEST_PAUSE = 30.0
_KEY_LENGTH = 24


@dataclass
class Delivery:
    office: Office
    message: Message
    incoming: Incoming
    decision: Decision
    again: bool
    """Whether an earlier attempt may have posted."""
    _link: str | None = None

    async def post(self, sender: Sender) -> None:
        reply = self.decision.reply
        if self.decision.new_thread:
            reply = await self._start_thread(sender, self.decision.new_thread) or reply
        if reply is None:
            return
        address = self.incoming.address
        if self.decision.private:
            address = address.model_copy(update={"audience": "asker"})
        try:
            posted = await self._persist(lambda again: sender.send(address, reply, self._key(), again=again))
        except Undeliverable as refusal:
            await self._note_failure(refusal)
        else:
            self._link = None if self.decision.private else posted.link

    async def close(self) -> None:
        await self.office.database.write(self._close)
        if self.decision.forget:
            await self.office.database.scrub()

    async def _start_thread(self, sender: Sender, thread: NewThread) -> Reply | None:
        """Null when it worked, or else what to tell the author."""
        database, address, key = self.office.database, self.incoming.address, self._key("thread")
        try:
            posted = await self._persist(
                lambda again: sender.start_thread(address, thread.reply, key, again=again)
            )
        except Undeliverable as refusal:
            await self._note_failure(refusal)
            await database.write(erasure.discard, thread.conversation_id)
            return not_posted_reply(str(refusal))
        home = posted.address
        await database.write(
            conversations.move, thread.conversation_id, thread_key(home), lasting(home), posted.link
        )
        return None

    async def _persist(self, attempt: Callable[[bool], Awaitable[Posted]]) -> Posted:
        deadline = time.monotonic() + self.office.policy.posting_seconds
        again, pause = self.again, 0.25
        while True:
            try:
                async with asyncio.timeout(_ATTEMPT_SECONDS):
                    return await attempt(again)
            except Undeliverable:
                raise
            except Exception as error:
                metrics.ERRORS.labels("post").inc()
                log.warning("Could not post the reply", exc_info=True)
                if time.monotonic() >= deadline:
                    raise Undeliverable("The platform did not answer.") from error
            await asyncio.sleep(pause * random.uniform(1, 1.5))
            again, pause = True, min(pause * 2, _LONGEST_PAUSE)

    async def _note_failure(self, refusal: Undeliverable) -> None:
        log.error("The reply cannot be posted", extra={"reason": str(refusal)})
        metrics.EVENTS.labels(EventKind.DELIVERY_FAILED.value).inc()
        message, incoming = self.message, self.incoming
        source = events.Source(
            channel_of(incoming.address), incoming.author.id, message.conversation_id, message.id
        )
        await self.office.database.write(events.add, source, [Event(kind=EventKind.DELIVERY_FAILED)])

    def _key(self, *part: str) -> str:
        return digest(self.message.key, *part)[:_KEY_LENGTH]

    def _close(self, db: Connection) -> None:
        conversation_id = self.message.conversation_id
        if not messages.finish(db, self.message.id) or conversation_id is None:
            return
        if self.decision.forget:
            erasure.forget(db, conversation_id, self.message.id)
        elif self._link:
            conversations.set_link(db, conversation_id, self._link)
