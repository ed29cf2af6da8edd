"""What a turn starts from, read from the store."""

from dataclasses import dataclass, replace
from typing import Any

from core.conversation.state import Conversation
from core.incoming import Address, Incoming, Person, Said
from core.runtime.intake import channel_of
from core.runtime.policy import LOCAL_PLATFORMS
from core.store import buttons, conversations, messages, standing, usage
from core.store.buttons import StoredButton
from core.store.conversations import ConversationRow
from core.store.database import Connection
from core.store.messages import Message


@dataclass(frozen=True)
class Situation:
    message: Message
    incoming: Incoming
    conversation: ConversationRow | None
    button: StoredButton | None
    thread: Conversation
    responses: list[dict[str, Any]]
    """What the model answered when this turn ran before."""


def whole_incoming(db: Connection, message: Message) -> Incoming:
    parts = {"attachments": messages.files(db, message.id), "earlier": messages.earlier(db, message.id)}
    return Incoming.model_validate_json(message.incoming).model_copy(update=parts)


def situation_of(db: Connection, message_id: int) -> Situation | None:
    """Null when the message is gone or its turn has been decided."""
    message = messages.get(db, message_id)
    if message is None or message.state != "waiting":
        return None
    incoming = whole_incoming(db, message)
    conversation = conversations.get(db, message.conversation_id) if message.conversation_id else None
    button = buttons.find(db, incoming.token) if conversation and incoming.token else None
    if conversation is None or (button and button.conversation_id != conversation.id):
        thread, button = new_thread(db, incoming.address, incoming.author, []), None
    else:
        thread = stored_thread(db, conversation, message_id, incoming.earlier)
    thread = replace(thread, in_chat=message.platform not in LOCAL_PLATFORMS)
    return Situation(message, incoming, conversation, button, thread, usage.responses(db, message_id))


def stored_thread(
    db: Connection, conversation: ConversationRow, before: int | None, earlier: list[Said]
) -> Conversation:
    rules, next_number = standing.of_channel(db, conversation.channel)
    opening = [Said(author=None, text=conversation.opening)] if conversation.opening else []
    return Conversation(
        starter=conversation.starter,
        private=conversation.audience != "channel",
        messages=[*opening, *messages.transcript(db, conversation.id, before), *earlier],
        versions=conversations.versions(db, conversation.id),
        position=conversation.position,
        standing=rules,
        next_standing=next_number,
    )


def new_thread(db: Connection, address: Address, starter: Person, earlier: list[Said]) -> Conversation:
    rules, next_number = standing.of_channel(db, channel_of(address))
    private = address.audience != "channel"
    return Conversation(starter, private, earlier, standing=rules, next_standing=next_number)
