"""Find a message's conversation and store it there."""

import asyncio
from collections.abc import Callable
from datetime import timedelta

from core.incoming import Address, Attachment, Incoming, Person
from core.runtime.ports import Receipt
from core.sheets import PASTED, split_message
from core.store import buttons, conversations, messages
from core.store.buttons import StoredButton
from core.store.conversations import Channel, ConversationRow
from core.store.database import Connection
from core.store.tables import now
from core.store.text import digest, storable

Enqueue = Callable[[Connection, str, str, int], None]
_DOUBLE_CLICK = timedelta(seconds=10)


class TooEarly(Exception):
    """The message may be under a post whose conversation has yet to be given its thread."""


def thread_key(address: Address) -> str:
    return digest(address.platform, address.workspace, address.channel, address.thread)


def channel_of(address: Address) -> Channel:
    return Channel(address.platform, address.workspace, address.channel)


def lasting(address: Address) -> str:
    """An address as a conversation keeps it, without the parts that expire."""
    return address.model_dump_json(exclude={"response_token", "expires_at"})


async def tidied(incoming: Incoming) -> Incoming:
    """With text that any database takes, and with pasted cells as a file, which Claude never sees whole."""
    incoming = Incoming.model_validate(storable(incoming.model_dump()))
    if "\n" not in incoming.text or is_click(incoming):
        return incoming
    words, cells = await asyncio.to_thread(split_message, incoming.text)
    if cells is None:
        return incoming
    files = [*incoming.attachments, Attachment(name=PASTED, data=cells.encode())]
    return incoming.model_copy(update={"text": words, "attachments": files})


def is_click(incoming: Incoming) -> bool:
    return incoming.kind == "button" or bool(incoming.token)


def too_early(db: Connection, address: Address) -> bool:
    """A shared or copied plan can be seen, and answered, before the platform has said where it is."""
    unknown = address.audience == "channel" and conversations.find(db, thread_key(address)) is None
    return unknown and conversations.awaits_thread(db, channel_of(address))


def admit(db: Connection, incoming: Incoming, enqueue: Enqueue, *, can_wait: bool = False) -> Receipt | None:
    """Raises TooEarly if it `can_wait`."""
    address = incoming.address
    key = digest(address.platform, address.workspace, incoming.id)
    if (seen := messages.find(db, key)) is not None:
        return Receipt(message_id=seen, duplicate=True)
    if can_wait and too_early(db, address):
        raise TooEarly
    # Either way the conversation is locked, so that its messages commit in the order of their ids.
    if is_click(incoming):
        button, conversation = resolve(db, incoming.token, address, incoming.author, lock=True)
        if button and (first := _first_of_double_click(db, incoming, button)) is not None:
            return Receipt(message_id=first, duplicate=True)
    else:
        button, conversation = None, _conversation_for(db, incoming)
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


def resolve(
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
        said = "\n".join(filter(None, incoming.fields.values()))
    else:
        said = (button.action.says or button.label) if button else incoming.text
    record = incoming.model_dump_json(exclude={"attachments", "earlier"})
    return messages.Content(incoming.author, said, record, incoming.earlier, incoming.attachments)


def _conversation_for(db: Connection, incoming: Incoming) -> ConversationRow | None:
    address = incoming.address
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
