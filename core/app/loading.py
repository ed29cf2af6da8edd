"""What a turn starts from, read from the store."""

from dataclasses import dataclass, replace
from typing import Any

from core.app.workspaces import settings_of, workspace_of
from core.conversation.memo import Memo
from core.conversation.records import PlanSummary
from core.conversation.speech import language_of
from core.conversation.state import Conversation, ConversationSettings, LivePlan
from core.incoming import Address, Incoming, Person, Said
from core.runtime.intake import channel_of, thread_key, with_files
from core.runtime.ports import Platform
from core.store import buttons, conversations, current_plans, ledger, messages, standing, usage, workspaces
from core.store.buttons import StoredButton
from core.store.conversations import Channel, ConversationRow
from core.store.database import Connection
from core.store.messages import Message


@dataclass(frozen=True)
class TurnInput:
    platform: Platform
    message: Message
    incoming: Incoming
    row: ConversationRow | None
    """Null when the conversation has been erased, or a click found none."""
    button: StoredButton | None
    conversation: Conversation
    responses: list[dict[str, Any]]
    """What the model answered when this turn ran before."""
    chosen: dict[str, str]
    """The workspace's own settings."""


def load_turn(db: Connection, platform: Platform, message: Message, incoming: Incoming) -> TurnInput:
    incoming = with_files(db, message, incoming)
    row = conversations.get(db, message.conversation_id) if message.conversation_id else None
    button = buttons.find(db, incoming.token) if row and incoming.token else None
    if row is None or (button and button.conversation_id != row.id):
        conversation, button = new_conversation(db, incoming.address, incoming.author, []), None
    else:
        conversation = stored_conversation(db, row, message.id, incoming.earlier)
    conversation = replace(conversation, in_chat=platform.sender is not None, now=message.received_at)
    responses, chosen = usage.responses(db, message.id), workspaces.chosen(db, workspace_of(incoming.address))
    return TurnInput(platform, message, incoming, row, button, conversation, responses, chosen)


def stored_conversation(
    db: Connection, row: ConversationRow, before: int | None, earlier: list[Said]
) -> Conversation:
    rules, next_number = standing.of_channel(db, row.channel)
    opening = [Said(author=None, text=row.opening)] if row.opening else []
    return Conversation(
        starter=row.starter,
        private=row.audience != "channel",
        messages=[*opening, *messages.transcript(db, row.id, before), *earlier],
        versions=conversations.versions(db, row.id),
        position=row.position,
        standing=rules,
        next_standing=next_number,
    )


def new_conversation(db: Connection, address: Address, starter: Person, earlier: list[Said]) -> Conversation:
    rules, next_number = standing.of_channel(db, channel_of(address))
    private = address.audience != "channel"
    return Conversation(starter, private, earlier, standing=rules, next_standing=next_number)


def language_at(db: Connection, address: Address, settings: ConversationSettings) -> str:
    row = conversations.find(db, thread_key(address))
    rules, _next = standing.of_channel(db, channel_of(address))
    return language_of(
        row.position.memo if row else Memo(), rules, settings_of(db, workspace_of(address), settings)
    )


def live_plan(
    db: Connection, conversation_id: int | None, address: Address, person: Person
) -> LivePlan | None:
    row = conversations.get(db, conversation_id) if conversation_id else None
    if address.within and (row is None or row.position.current is None):
        row = conversations.find(db, thread_key(address.model_copy(update={"thread": address.within})))
    if row is None or row.position.current is None:
        row = current_plans.of_channel(db, channel_of(address), person)
    if row is None or row.position.current is None:
        return None
    version = current = conversations.revision(db, row.id, row.position.current)
    while not version.result.has_plan and version.parent is not None:
        version = conversations.revision(db, row.id, version.parent)
    version = version if version.result.has_plan else current
    here, has_thread = row.id == conversation_id, row.audience != "asker"
    return LivePlan(version, current.number, ledger.get(db, row.id), here, row.link, has_thread)


def current_plan(db: Connection, channel: Channel, person: Person) -> PlanSummary | None:
    row = current_plans.of_channel(db, channel, person)
    return conversations.summary(db, row.id) if row else None
