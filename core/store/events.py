"""The audit trail."""

import json
from datetime import datetime
from typing import NamedTuple

from core.audit import Event, EventKind
from core.store.conversations import Channel
from core.store.database import Connection
from core.store.queries import append
from core.store.tables import events, now


class Source(NamedTuple):
    channel: Channel
    person_id: str
    conversation_id: int | None = None
    message_id: int | None = None


class Entry(NamedTuple):
    at: datetime
    source: Source
    event: Event


def add(db: Connection, source: Source, happened: list[Event]) -> None:
    shared = {**source._asdict(), **source.channel._asdict(), "at": now()}
    rows = [{**shared, "kind": each.kind.value, "details": json.dumps(each.details)} for each in happened]
    append(db, events, rows)


def latest(
    db: Connection, limit: int, *, kind: EventKind | None = None, conversation_id: int | None = None
) -> list[Entry]:
    """The last entries that match, oldest first."""
    query = events.select().order_by(events.c.id.desc()).limit(limit)
    if kind is not None:
        query = query.filter_by(kind=kind.value)
    if conversation_id is not None:
        query = query.filter_by(conversation_id=conversation_id)
    return [
        Entry(
            row.at,
            Source(
                Channel(row.platform, row.workspace, row.channel),
                row.person_id,
                row.conversation_id,
                row.message_id,
            ),
            Event(kind=row.kind, details=json.loads(row.details)),
        )
        for row in reversed(db.execute(query).all())
    ]
