"""A channel's conversations, for a platform that lists them itself."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.conversation.records import VersionInfo
from core.incoming import Address
from core.problem.stored import load
from core.store.conversations import Channel
from core.store.database import Connection
from core.store.tables import conversations, messages, revisions

_MOST = 200
_FIRST_WORDS = 100


@dataclass(frozen=True)
class ThreadRow:
    id: int
    address: Address
    title: str
    """Its plan's, or else its first words."""
    current: VersionInfo | None
    updated_at: datetime


def of_channel(db: Connection, channel: Channel) -> list[ThreadRow]:
    """The latest first."""
    ours = messages.c.conversation_id == conversations.c.id
    words = sa.select(sa.func.substr(messages.c.said, 1, _FIRST_WORDS)).where(ours).order_by(messages.c.id)
    current = (revisions.c.conversation_id == conversations.c.id) & (
        revisions.c.number == conversations.c.current
    )
    title = sa.func.coalesce(revisions.c.title, words.limit(1).scalar_subquery(), "").label("title")
    query = (
        sa.select(*conversations.c["id", "address", "updated_at"], title, revisions.c.version)
        .where(*(conversations.c[name] == value for name, value in channel._asdict().items()))
        .outerjoin(revisions, current)
        .where(conversations.c.address.is_not(None))
        .order_by(conversations.c.updated_at.desc(), conversations.c.id.desc())
        .limit(_MOST)
    )
    return [
        ThreadRow(
            row.id,
            load(Address, row.address),
            row.title,
            load(VersionInfo, row.version) if row.version else None,
            row.updated_at,
        )
        for row in db.execute(query)
    ]


def replies_with(db: Connection, channel: Channel, word: str) -> list[tuple[int, str]]:
    """The kept decisions that hold this word, by message. It only spares the caller from loading them all."""
    theirs = messages.c.conversation_id.in_(sa.select(conversations.c.id).filter_by(**channel._asdict()))
    query = sa.select(messages.c.id, messages.c.decision).where(theirs)
    return [(row.id, row.decision) for row in db.execute(query.where(messages.c.decision.contains(word)))]


def rewrite_reply(db: Connection, message_id: int, decision: str) -> None:
    db.execute(messages.update().where(messages.c.id == message_id).values(decision=decision))
