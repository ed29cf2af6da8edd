"""Forgetting a conversation, on request or with age. Usage stays, so that caps cannot be dodged."""

from collections.abc import Callable, Collection
from datetime import datetime

import sqlalchemy as sa

from core.store.conversations import Channel
from core.store.database import Connection
from core.store.tables import (
    attachments,
    buttons,
    conversations,
    current_plans,
    events,
    installations,
    ledger_entries,
    ledger_totals,
    ledgers,
    messages,
    model_calls,
    reminders,
    revisions,
    standing_rules,
    workspace_settings,
)
from core.store.workspaces import Workspace

Unlist = Callable[[Connection, Channel, Collection[int]], None]
"""Takes these conversations out of the lists in a channel's kept replies."""

_BATCH = 200
_BLANK = dict.fromkeys(("event_id", "token", "author_id", "author_name", "said", "incoming"), "")


def forget(db: Connection, conversation_id: int, last_id: int) -> None:
    """Erase a conversation up to the message that asked for it, whose reply alone is kept.

    Each message leaves its key behind for a while, so that a late second delivery is still dropped.
    Messages that are left waiting behind the request start the conversation afresh.
    """
    this = conversations.c.id == conversation_id
    db.execute(conversations.update().where(this).values(position=None, current=None, opening=None))
    ours = messages.c.conversation_id == conversation_id
    db.execute(messages.update().where(ours, messages.c.id < last_id).values(decision=None))
    _blank(db, ours & (messages.c.id <= last_id))
    db.execute(messages.update().where(ours, messages.c.token != "").values(conversation_id=None, said=""))
    for table in (revisions, buttons, reminders, ledgers, ledger_entries, ledger_totals, current_plans):
        db.execute(table.delete().where(table.c.conversation_id == conversation_id))
    db.execute(conversations.delete().where(this, ~sa.exists().where(ours)))


def erase(db: Connection, conversation_id: int) -> None:
    """Erase a conversation from outside its queue. A turn that is under way ends with `clear_stray`."""
    this = conversations.c.id == conversation_id
    db.execute(sa.select(conversations.c.id).where(this).with_for_update())
    ours = messages.c.conversation_id == conversation_id
    ended = ours & (messages.c.state == "done")
    db.execute(messages.update().where(ended).values(decision=None))
    _blank(db, ended)
    db.execute(messages.update().where(ours).values(conversation_id=None))
    discard(db, conversation_id)


def skip(db: Connection, message_id: int) -> None:
    """Erase a waiting message, which then has no turn."""
    _blank(db, messages.c.id == message_id)


def clear_stray(db: Connection, message_id: int) -> None:
    """Erase a message whose turn has ended, if it belongs to no conversation."""
    _blank(db, (messages.c.id == message_id) & messages.c.conversation_id.is_(None))


def discard(db: Connection, conversation_id: int) -> None:
    db.execute(conversations.delete().where(conversations.c.id == conversation_id))


def expire(db: Connection, before: datetime, unlist: Unlist) -> int:
    """Delete a batch of conversations idle since then, other than current plans, and say how many."""
    busy = sa.exists().where(messages.c.conversation_id == conversations.c.id, messages.c.state != "done")
    current = sa.exists().where(current_plans.c.conversation_id == conversations.c.id)
    idle = (conversations.c.updated_at < before) & ~current
    batch = db.scalars(sa.select(conversations.c.id).where(idle, ~busy).limit(_BATCH)).all()
    db.execute(events.delete().where(events.c.at < before))
    deleted = conversations.delete().where(idle, conversations.c.id.in_(batch))
    gone = db.execute(deleted.returning(*conversations.c["id", *Channel._fields])).all()
    for channel in {Channel(*row[1:]) for row in gone}:
        unlist(db, channel, {row.id for row in gone})
    return len(gone)


def clear_uninstalled(db: Connection, before: datetime) -> bool:
    """Delete a batch of what is kept for a workspace that had removed Allot by then. False if there is none.

    Its caps stay with its usage, or removing Allot would lift them.
    """
    removed = sa.select(installations.c.platform, installations.c.workspace)
    row = db.execute(removed.where(installations.c.removed_at <= before).limit(1).with_for_update()).first()
    if row is None:
        return False
    gone = Workspace(*row)
    batch = db.scalars(sa.select(conversations.c.id).where(gone.owns(conversations)).limit(_BATCH)).all()
    for conversation_id in batch:
        erase(db, conversation_id)
    if not batch:
        for table in (standing_rules, events, installations):
            db.execute(table.delete().where(gone.owns(table)))
        is_cap = workspace_settings.c.name.startswith("daily")
        db.execute(workspace_settings.delete().where(gone.owns(workspace_settings), ~is_cap))
    return True


def sweep(db: Connection, before: datetime) -> None:
    """Delete the old messages that belong to no conversation."""
    stray = messages.c.conversation_id.is_(None) & (messages.c.state == "done")
    db.execute(messages.delete().where(stray, messages.c.received_at < before))


def _blank(db: Connection, which: sa.ColumnElement[bool]) -> None:
    ids = sa.select(messages.c.id).where(which)
    db.execute(attachments.delete().where(attachments.c.message_id.in_(ids)))
    db.execute(model_calls.update().where(model_calls.c.message_id.in_(ids)).values(response=None))
    blank = messages.update().where(which)
    db.execute(blank.values(**_BLANK, conversation_id=None, earlier=None, note=None, state="done"))
