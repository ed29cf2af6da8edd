"""Post a decided turn, however many tries it takes, and close it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import tenacity
from pydantic import BaseModel, Field

from core.audit import Event, EventKind
from core.i18n import _
from core.incoming import Incoming
from core.problem.stored import load
from core.report.notices.delivery import not_posted_reply
from core.report.reply import Reply
from core.runtime import metrics
from core.runtime.intake import Enqueue, channel_of, is_click, lasting, release, thread_key
from core.runtime.ports import Posted, Sender, ThreadStarter, Undeliverable
from core.runtime.worker import Worker
from core.store import conversations, erasure, events, messages, reminders
from core.store.conversations import ConversationRow
from core.store.database import Connection
from core.store.messages import Message
from core.store.text import digest

log = logging.getLogger(__name__)
_ATTEMPT_SECONDS = 600.0
_KEY_LENGTH = 24


class NewThread(BaseModel, frozen=True, extra="forbid"):
    conversation_id: int
    reply: Reply


class Decision(BaseModel, frozen=True, extra="ignore"):
    """Kept with its message, so that any worker can post it. The application may keep more beside it."""

    reply: Reply | None = None
    private: bool = False
    """For the author's eyes only."""
    events: list[Event] = Field(default_factory=list)
    new_thread: NewThread | None = None
    language: str | None = None
    """The reply's, for the words that a sender puts around it."""
    forget: bool = False
    erased: bool = False
    """Whether storing it erased conversations."""


@dataclass
class Delivery:
    worker: Worker
    enqueue: Enqueue
    message: Message
    incoming: Incoming
    decision: Decision
    again: bool
    """Whether an earlier attempt may have posted."""
    _link: str | None = None

    async def post(self, sender: Sender) -> None:
        reply = self.decision.reply
        if self.decision.new_thread and isinstance(sender, ThreadStarter):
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
            outage = isinstance(refusal.__cause__, tenacity.RetryError)
            if self.incoming.kind == "reminder" and self.message.conversation_id and not outage:
                await self.worker.database.write(reminders.stop, self.message.conversation_id)
        else:
            self._link = None if self.decision.private else posted.link

    async def close(self) -> None:
        await self.worker.database.write(self._close)
        if self.decision.forget or self.decision.erased:
            await self.worker.database.scrub()

    async def _start_thread(self, sender: ThreadStarter, thread: NewThread) -> Reply | None:
        """Null when it worked, or else what to tell the author."""
        database, address, key = self.worker.database, self.incoming.address, self._key("thread")
        try:
            posted = await self._persist(
                lambda again: sender.start_thread(address, thread.reply, key, again=again)
            )
        except Undeliverable as refusal:
            await self._note_failure(refusal)
            await database.write(self._place, thread.conversation_id, None)
            return not_posted_reply(str(refusal))
        await database.write(self._place, thread.conversation_id, posted)
        return None

    def _place(self, db: Connection, conversation_id: int, posted: Posted | None) -> None:
        if posted:
            home = posted.address
            conversations.move(db, conversation_id, thread_key(home), lasting(home), posted.link)
        else:
            erasure.discard(db, conversation_id)
        release(db, self.enqueue)

    async def _persist(self, post: Callable[[bool], Awaitable[Posted]]) -> Posted:
        async def attempt() -> Posted:
            async with asyncio.timeout(_ATTEMPT_SECONDS):
                return await post(self.again or retrying.statistics["attempt_number"] > 1)

        retrying = tenacity.AsyncRetrying(
            retry=tenacity.retry_if_exception_type() & tenacity.retry_if_not_exception_type(Undeliverable),
            wait=tenacity.wait_random_exponential(multiplier=0.4, min=0.25, max=45),
            stop=tenacity.stop_after_delay(self.worker.settings.posting_seconds),
            after=_log_attempt,
        )
        try:
            return await retrying(attempt)
        except tenacity.RetryError as error:
            raise Undeliverable(_("The platform did not answer.")) from error

    async def _note_failure(self, refusal: Undeliverable) -> None:
        log.error("The reply cannot be posted", extra={"reason": str(refusal)})
        metrics.EVENTS.labels(EventKind.DELIVERY_FAILED.value).inc()
        message, incoming = self.message, self.incoming
        source = events.Source(
            channel_of(incoming.address), incoming.author.id, message.conversation_id, message.id
        )
        await self.worker.database.write(events.add, source, [Event(kind=EventKind.DELIVERY_FAILED)])

    def _key(self, *part: str) -> str:
        return digest(self.message.key, *part)[:_KEY_LENGTH]

    def _close(self, db: Connection) -> None:
        message, conversation_id = self.message, self.message.conversation_id
        # With the lock, no message joins the conversation and nobody erases it meanwhile.
        conversation = conversations.get(db, conversation_id, lock=True) if conversation_id else None
        if not messages.finish(db, message.id):
            return
        if not self.worker.keeps_replies(message.platform):
            # Nothing reads a posted reply again, and a list of plans must not outlive those that it names.
            messages.drop_decision(db, message.id)
        if conversation is None:
            erasure.clear_stray(db, message.id)
        elif self.decision.forget:
            _forget(db, conversation, message.id)
        elif self._link:
            conversations.set_link(db, conversation.id, self._link)


def _log_attempt(attempt: tenacity.RetryCallState) -> None:
    metrics.ERRORS.labels("post").inc()
    log.warning("Could not post the reply", exc_info=attempt.outcome.exception() if attempt.outcome else None)


def _forget(db: Connection, conversation: ConversationRow, request_id: int) -> None:
    """What waits behind the request fares as if it had come after the erasure."""
    for message in messages.behind(db, conversation.id, request_id):
        incoming = load(Incoming, message.incoming)
        if incoming.addressed_to != "allot":
            erasure.skip(db, message.id)
        elif not is_click(incoming):
            conversations.set_starter(db, conversation.id, incoming.author)
            break
    for other in conversations.displaced(db, conversation):
        erasure.erase(db, other)
    erasure.forget(db, conversation.id, request_id)
