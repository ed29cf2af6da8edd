"""Forgetting a conversation, on request or with age. Usage stays, so that caps cannot be dodged."""

from datetime import datetime

import sqlalchemy as sa

from core.store.database import Connection
from core.store.tables import (
    attachments,
    buttons,
    conversations,
    events,
    messages,
    model_calls,
    revisions,
)

_BATCH = 200
_BLANK = dict.fromkeys(("event_id", "token", "author_id", "author_name", "said", "incoming"), "")


def forget(db: Connection, conversation_id: int, last_id: int) -> None:
    """Erase a conversation up to the message that asked for it, whose reply alone is kept.

    Each message leaves its key behind for a while, so that a late second delivery is still dropped.
    Messages that are waiting behind the request start the conversation afresh.
    """
    this = conversations.c.id == conversation_id
    db.execute(conversations.update().where(this).values(position=None, current=None, opening=None))
    ours = messages.c.conversation_id == conversation_id
    past = sa.select(messages.c.id).where(ours, messages.c.id <= last_id)
    db.execute(attachments.delete().where(attachments.c.message_id.in_(past)))
    db.execute(model_calls.update().where(model_calls.c.message_id.in_(past)).values(response=None))
    db.execute(messages.update().where(ours, messages.c.id < last_id).values(decision=None))
    blank = messages.update().where(ours, messages.c.id <= last_id)
    db.execute(blank.values(**_BLANK, conversation_id=None, earlier=None, note=None))
    db.execute(messages.update().where(ours, messages.c.token != "").values(conversation_id=None, said=""))
    for table in (revisions, buttons):
        db.execute(table.delete().where(table.c.conversation_id == conversation_id))
    db.execute(conversations.delete().where(this, ~sa.exists().where(ours)))


def discard(db: Connection, conversation_id: int) -> None:
    db.execute(conversations.delete().where(conversations.c.id == conversation_id))


def expire(db: Connection, before: datetime) -> int:
    """Delete a batch of conversations that have been idle since then, and say how many."""
    busy = sa.exists().where(messages.c.conversation_id == conversations.c.id, messages.c.state != "done")
    idle = conversations.c.updated_at < before
    batch = db.scalars(sa.select(conversations.c.id).where(idle, ~busy).limit(_BATCH)).all()
    db.execute(events.delete().where(events.c.at < before))
    return db.execute(conversations.delete().where(idle, conversations.c.id.in_(batch))).rowcount


def sweep(db: Connection, before: datetime) -> None:
    """Delete the old messages that belong to no conversation."""
    stray = messages.c.conversation_id.is_(None) & (messages.c.state == "done")
    db.execute(messages.delete().where(stray, messages.c.received_at < before))
