"""Find a message's conversation, store it there, and put its turn on the queue."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta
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
_MENTION_WAIT = timedelta(minutes=10)
"""Past this, a held mention is answered without the plan that it may be under."""
_LONGEST_LINK = timedelta(days=2)


class Intake:
    """Where listeners hand their messages in.

    A shared or copied plan can be seen, and answered, before the platform has said where it is.
    So while one is being posted, what comes in that channel's unknown threads is held in the store.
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
                with storing():
                    incoming = await self._worker.tidy(incoming)
                    receipt = await self._database.write(admit, incoming, self._enqueue)
        if receipt:
            self._wake(address.platform)
        return receipt

    async def knows(self, address: Address) -> bool:
        """Whether a conversation is stored at this address."""
        return await self._database.read(conversations.find, thread_key(address)) is not None

    async def expects(self, address: Address) -> bool:
        """Whether a conversation is stored at this address, or may be about to be."""
        return await self._database.read(_is_posting, address) or await self.knows(address)

    def allows(self, address: Address) -> bool:
        """Whether the operator lets Allot work in this workspace and channel."""
        return self._worker.allows(address.platform, address.workspace, address.channel)

    def serves(self, platform: str, workspace: str) -> bool:
        """Whether the operator lets Allot work anywhere in this workspace."""
        return self._worker.allows(platform, workspace)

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


def admit(
    db: Connection, incoming: Incoming, enqueue: Enqueue, since: datetime | None = None
) -> Receipt | None:
    """`since` is when it first came, if it has been held."""
    address = incoming.address
    key = digest(address.platform, address.workspace, incoming.id)
    if (seen := messages.find(db, key)) is not None:
        return Receipt(message_id=seen, duplicate=True)
    origin = messages.Origin(key, address.platform, incoming.id, incoming.kind, incoming.token)
    if _is_early(db, incoming, since):
        held = messages.add(db, None, origin, content(incoming, None), "held")
        return admit(db, incoming, enqueue) if held is None else Receipt(message_id=held, duplicate=False)
    # Either way the conversation is locked, so that its messages commit in the order of their ids.
    if is_click(incoming):
        button, conversation = find_button(db, incoming.token, address, incoming.author, lock=True)
        if button and (first := _first_of_double_click(db, incoming, button)) is not None:
            return Receipt(message_id=first, duplicate=True)
    else:
        button, conversation = None, _conversation_for(db, incoming)
        if conversation is None:
            return None
    message_id = messages.add(
        db, conversation.id if conversation else None, origin, content(incoming, button)
    )
    if message_id is None:
        return admit(db, incoming, enqueue)
    if conversation and incoming.kind != "reminder":  # Only people keep a conversation from expiring.
        conversations.touch(db, conversation.id)
    enqueue(db, address.platform, conversation.key if conversation else key, message_id)
    return Receipt(message_id=message_id, duplicate=False)


def release(db: Connection, enqueue: Enqueue) -> None:
    """Admit, in order, the held messages that need wait no longer. Talk that is not for Allot is erased."""
    for message in messages.held(db):
        incoming = with_files(db, message, load(Incoming, message.incoming))
        if not _is_early(db, incoming, message.received_at) and messages.drop_held(db, message.id):
            admit(db, incoming, enqueue, message.received_at)


def with_files(db: Connection, message: messages.Message, incoming: Incoming) -> Incoming:
    """With the parts that are stored apart: its files and the earlier messages."""
    parts = {"attachments": messages.files(db, message.id), "earlier": messages.earlier(db, message.id)}
    return incoming.model_copy(update=parts)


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
    elif conversations.is_unplaced(conversation):  # Its post can be seen before Allot learns where it is.
        allowed = conversation.channel == channel_of(address) and address.audience == "channel"
    else:
        allowed = conversation.key == thread_key(address)
    return (button, conversation) if allowed else (None, None)


def content(incoming: Incoming, button: StoredButton | None) -> messages.Content:
    if incoming.kind == "form":
        said = incoming.text or "\n".join(filter(None, incoming.fields.values()))
    elif button:
        said = button.action.says or button.label
    else:
        said = incoming.text
    record = dump(incoming, exclude={"attachments", "earlier"})
    return messages.Content(incoming.author, said, record, incoming.earlier, incoming.attachments)


def _is_posting(db: Connection, address: Address, *, lock: bool = False) -> bool:
    channel, since = channel_of(address), now() - _LONGEST_LINK
    return address.audience == "channel" and conversations.awaits_thread(db, channel, since, lock=lock)


def _is_early(db: Connection, incoming: Incoming, since: datetime | None) -> bool:
    """The lock makes a post's `move` and `release` wait, so that they see what is held here."""
    address = incoming.address
    if (
        since
        and incoming.addressed_to == "allot"
        and not is_click(incoming)
        and now() - since > _MENTION_WAIT
    ):
        return False
    return _is_posting(db, address, lock=True) and conversations.find(db, thread_key(address)) is None


def _conversation_for(db: Connection, incoming: Incoming) -> ConversationRow | None:
    address = incoming.address
    conversation = conversations.find(db, thread_key(address), lock=True)
    if conversation or incoming.addressed_to != "allot":
        return conversation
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
