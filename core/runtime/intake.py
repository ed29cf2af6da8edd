"""Find a message's conversation, store it there, and put its turn on the queue."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from weakref import WeakValueDictionary

from core.incoming import Address, Incoming, Person
from core.problem.stored import dump, load
from core.runtime import metrics
from core.runtime.ports import ActiveThread, Receipt
from core.runtime.worker import Worker
from core.store import buttons, conversations, messages
from core.store.buttons import StoredButton
from core.store.conversations import Channel, ConversationRow
from core.store.database import Connection
from core.store.tables import now
from core.store.text import digest

Enqueue = Callable[[Connection, str, str, int], None]
POLL_SECONDS = 0.25
_DOUBLE_CLICK = timedelta(seconds=10)
_ACTIVE_FOR = timedelta(days=7)
_MOST_ACTIVE = 200
_LINK_SECONDS = 10.0
"""How long an event in an unknown thread waits, unstored, for a plan that is being posted in its channel."""


class TooEarly(Exception):
    """The message may be under a post whose conversation has yet to be given its thread."""


class Intake:
    """Where listeners hand their messages in.

    A shared or copied plan can be seen, and answered, before the platform has said where it is.
    So while one is being posted, an unknown thread of that channel waits some seconds for it.
    """

    def __init__(self, worker: Worker, enqueue: Enqueue, wake: Callable[[str], None]) -> None:
        self._worker = worker
        self._database = worker.database
        self._enqueue = enqueue
        self._wake = wake
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def receive(self, incoming: Incoming) -> Receipt | None:
        """Store and enqueue; call it before acknowledging. Null when this is none of Allot's business.

        A button's or form's token finds its own conversation, and works only from that conversation's
        thread or, for a private one with no thread, from its owner in the same channel.
        """
        address, storing = incoming.address, self._worker.intake_first.storing
        if not self.allows(address):
            return None
        with metrics.RECEIVE_SECONDS.time():
            # A thread's messages are stored in the order of these calls, even when they overlap.
            async with self._locks.setdefault(thread_key(address), asyncio.Lock()):
                try:
                    with storing():
                        incoming = await self._worker.tidy(incoming)
                        receipt = await self._database.write(admit, incoming, self._enqueue, can_wait=True)
                except TooEarly:
                    await self.knows(address)
                    with storing():
                        receipt = await self._database.write(admit, incoming, self._enqueue)
        if receipt:
            self._wake(address.platform)
        return receipt

    async def knows(self, address: Address) -> bool:
        """Whether a conversation is stored at this address."""
        deadline = time.monotonic() + _LINK_SECONDS
        while True:
            with suppress(TooEarly):
                return await self._database.read(_is_known, address, can_wait=time.monotonic() < deadline)
            await asyncio.sleep(POLL_SECONDS)

    def allows(self, address: Address) -> bool:
        """Whether the operator lets Allot work in this workspace and channel."""
        return self._worker.allows(address.platform, address.workspace, address.channel)

    async def active_threads(self, platform: str) -> list[ActiveThread]:
        """The recently used conversations, to catch up on after a gap in the connection."""
        rows = await self._database.read(conversations.active, platform, now() - _ACTIVE_FOR, _MOST_ACTIVE)
        threads = [ActiveThread(address=load(Address, at), last_id=last) for at, last in rows]
        return [thread for thread in threads if self.allows(thread.address)]


def thread_key(address: Address) -> str:
    return digest(address.platform, address.workspace, address.channel, address.thread)


def channel_of(address: Address) -> Channel:
    return Channel(address.platform, address.workspace, address.channel)


def lasting(address: Address) -> str:
    """An address as a conversation keeps it, without the parts that expire."""
    return dump(address, exclude={"response_token", "expires_at"})


def is_click(incoming: Incoming) -> bool:
    return incoming.kind == "button" or bool(incoming.token)


def admit(db: Connection, incoming: Incoming, enqueue: Enqueue, *, can_wait: bool = False) -> Receipt | None:
    """Raises TooEarly if it `can_wait`."""
    address = incoming.address
    key = digest(address.platform, address.workspace, incoming.id)
    if (seen := messages.find(db, key)) is not None:
        return Receipt(message_id=seen, duplicate=True)
    # Either way the conversation is locked, so that its messages commit in the order of their ids.
    if is_click(incoming):
        button, conversation = find_button(db, incoming.token, address, incoming.author, lock=True)
        if button and (first := _first_of_double_click(db, incoming, button)) is not None:
            return Receipt(message_id=first, duplicate=True)
        if button is None and can_wait and _is_known(db, address, can_wait=True):
            # Its conversation may have been given this thread a moment ago.
            return admit(db, incoming, enqueue)
    else:
        button, conversation = None, _conversation_for(db, incoming, can_wait=can_wait)
        if conversation is None:
            return None
    origin = messages.Origin(key, address.platform, incoming.id, incoming.kind, incoming.token)
    message_id = messages.add(
        db, conversation.id if conversation else None, origin, content(incoming, button)
    )
    if message_id is None:
        return admit(db, incoming, enqueue)
    if conversation:
        conversations.touch(db, conversation.id)
    enqueue(db, address.platform, conversation.key if conversation else key, message_id)
    return Receipt(message_id=message_id, duplicate=False)


def find_button(
    db: Connection, token: str, address: Address, author: Person, *, lock: bool = False
) -> tuple[StoredButton, ConversationRow] | tuple[None, None]:
    """A token's button and conversation, if it may be used from this address by this person."""
    button = buttons.find(db, token)
    conversation = conversations.get(db, button.conversation_id, lock=lock) if button else None
    if button is None or conversation is None:
        return None, None
    if conversation.audience == "asker":
        allowed = conversation.channel == channel_of(address) and conversation.starter.id == author.id
    else:
        allowed = conversation.key == thread_key(address)
    return (button, conversation) if allowed else (None, None)


def content(incoming: Incoming, button: StoredButton | None) -> messages.Content:
    if incoming.kind == "form":
        said = incoming.text or "\n".join(filter(None, incoming.fields.values()))
    elif button:
        said = button.action.says or button.label
    else:
        said = "" if incoming.unread else incoming.text  # Until it is read, it may hold pasted cells.
    record = dump(incoming, exclude={"attachments", "earlier"})
    return messages.Content(incoming.author, said, record, incoming.earlier, incoming.attachments)


def _refuse_if_early(db: Connection, address: Address) -> None:
    """For a thread that was not found. If this passes, look again: the wait may have ended meanwhile."""
    if address.audience == "channel" and conversations.awaits_thread(db, channel_of(address)):
        raise TooEarly


def _is_known(db: Connection, address: Address, *, can_wait: bool) -> bool:
    known = conversations.find(db, thread_key(address)) is not None
    if known or not can_wait:
        return known
    _refuse_if_early(db, address)
    return _is_known(db, address, can_wait=False)


def _conversation_for(db: Connection, incoming: Incoming, *, can_wait: bool) -> ConversationRow | None:
    address = incoming.address
    if conversation := conversations.find(db, thread_key(address), lock=True):
        return conversation
    if can_wait:
        _refuse_if_early(db, address)
    if incoming.addressed_to != "allot":
        return conversations.find(db, thread_key(address), lock=True)
    return conversations.start(
        db,
        channel_of(address),
        incoming.author,
        address.audience,
        key=thread_key(address),
        address=lasting(address),
    )


def _first_of_double_click(db: Connection, incoming: Incoming, button: StoredButton) -> int | None:
    if incoming.kind != "button":
        return None
    last = messages.last_click(db, button.conversation_id, incoming.token, incoming.author)
    if last is None or now() - last.received_at > _DOUBLE_CLICK:
        return None
    return last.id if last.state == "waiting" or _is_used(db, incoming.token) else None


def _is_used(db: Connection, token: str) -> bool:
    """Read afresh: the first click's turn may have ended while this one waited for the lock."""
    button = buttons.find(db, token)
    return button is not None and button.used
