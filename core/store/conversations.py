"""Conversations and their revisions."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from core.conversation.records import PlanSummary, Position, Version, VersionInfo
from core.incoming import Person
from core.problem.stored import dump, load
from core.store.database import Connection
from core.store.queries import append, append_new, change, matching
from core.store.tables import conversations, current_plans, messages, now, revisions

_RECENT_PLANS = 10

_NO_KEY = "none:"
_ROWS = {False: conversations.select(), True: conversations.select().with_for_update(key_share=True)}
"""By whether they are locked."""
_UNPLACED = {
    False: sa.select(conversations.c.updated_at).filter_by(address=None).order_by(conversations.c.id)
}
_UNPLACED[True] = _UNPLACED[False].with_for_update()
_REVISIONS = sa.select(revisions.c.revision)
_VERSIONS = sa.select(revisions.c.version).order_by(revisions.c.number)


class Channel(NamedTuple):
    platform: str
    workspace: str
    channel: str


@dataclass(frozen=True)
class ConversationRow:
    id: int
    key: str
    channel: Channel
    audience: str
    starter: Person
    position: Position
    opening: str
    """What Allot said to start it, for a shared or copied plan."""
    link: str | None


def find(db: Connection, key: str, *, lock: bool = False) -> ConversationRow | None:
    return _one(db, lock, key=key)


def get(db: Connection, conversation_id: int, *, lock: bool = False) -> ConversationRow | None:
    return _one(db, lock, id=conversation_id)


def start(
    db: Connection,
    channel: Channel,
    starter: Person,
    audience: str,
    *,
    key: str | None = None,
    address: str | None = None,
    opening: str | None = None,
) -> ConversationRow:
    """The conversation with this key, locked, and made if need be. With no key it waits for `move`."""
    key = key or _no_key()
    row = {
        **channel._asdict(),
        "key": key,
        "audience": audience,
        "starter_id": starter.id,
        "starter_name": starter.name,
        "address": address,
        "opening": opening,
        "updated_at": now(),
    }
    while True:
        append_new(db, conversations, row)
        if conversation := find(db, key, lock=True):
            return conversation


def move(db: Connection, conversation_id: int, key: str, address: str, link: str | None) -> None:
    """Give a conversation its thread. One that was there keeps its plans, and loses the thread."""
    there = (conversations.c.key == key) & (conversations.c.id != conversation_id)
    db.execute(conversations.update().where(there).values(key=f"{key}/{_no_key()}"))
    _update(db, conversation_id, key=key, address=address, link=link)


def is_unplaced(conversation: ConversationRow) -> bool:
    """Whether it is waiting for `move`."""
    return conversation.key.startswith(_NO_KEY)


def displaced(db: Connection, conversation: ConversationRow) -> list[int]:
    """The conversations that lost their thread to this one."""
    query = sa.select(conversations.c.id).filter_by(**conversation.channel._asdict())
    return list(db.scalars(query.where(conversations.c.key.startswith(f"{conversation.key}/"))))


def awaits_thread(db: Connection, channel: Channel, since: datetime, *, lock: bool = False) -> bool:
    """Whether a conversation that began in this channel since then is waiting for `move`."""
    rows = matching(db, _UNPLACED[lock], **channel._asdict()).all()
    return any(row.updated_at > since for row in rows)


def touch(db: Connection, conversation_id: int) -> None:
    _update(db, conversation_id, updated_at=now())


def set_link(db: Connection, conversation_id: int, link: str) -> None:
    unlinked = (conversations.c.id == conversation_id) & conversations.c.link.is_(None)
    db.execute(conversations.update().where(unlinked).values(link=link))


def set_position(db: Connection, conversation_id: int, position: Position) -> None:
    _update(db, conversation_id, position=dump(position), current=position.current)


def set_starter(db: Connection, conversation_id: int, person: Person) -> None:
    _update(db, conversation_id, starter_id=person.id, starter_name=person.name)


def name_starter(db: Connection, conversation_id: int, person: Person) -> None:
    """Take up a name that was not known when the first message was stored."""
    theirs = (conversations.c.id == conversation_id) & (conversations.c.starter_id == person.id)
    db.execute(conversations.update().where(theirs).values(starter_name=person.name))


def add_revision(db: Connection, conversation_id: int, revision: Version) -> None:
    row = {
        "conversation_id": conversation_id,
        "number": revision.number,
        "title": revision.name,
        "version": dump(revision.info),
        "revision": dump(revision),
    }
    append(db, revisions, [row])


def revision(db: Connection, conversation_id: int, number: int) -> Version:
    return load(
        Version, matching(db, _REVISIONS, conversation_id=conversation_id, number=number).scalar_one()
    )


def versions(db: Connection, conversation_id: int) -> list[VersionInfo]:
    texts = matching(db, _VERSIONS, conversation_id=conversation_id).scalars()
    return [load(VersionInfo, text) for text in texts]


def recent_plans(db: Connection, channel: Channel, person: Person) -> list[PlanSummary]:
    """The channel's visible plans, and the private ones that this person started."""
    return _plans(db, _offered(channel, person))


def summary(db: Connection, plan_id: int) -> PlanSummary | None:
    return next(iter(_plans(db, conversations.c.id == plan_id)), None)


def channel_plans(db: Connection, channel: Channel, person: Person, plan_id: int | None) -> list[PlanSummary]:
    """Those of this very channel that all who are in it can see."""
    chosen = sa.true() if plan_id is None else conversations.c.id == plan_id
    here = (conversations.c.channel == channel.channel) & conversations.c.audience.in_(["channel", "direct"])
    return _plans(db, _offered(channel, person) & here & chosen)


def offered_plan(db: Connection, channel: Channel, person: Person, plan_id: int) -> Version | None:
    if not 0 < plan_id < 2**31:
        return None
    plans = _plans(db, _offered(channel, person) & (conversations.c.id == plan_id))
    return revision(db, plan_id, plans[0].version) if plans else None


def commands(db: Connection, channel: Channel, person: Person) -> list[int]:
    """The conversations that this person's slash commands started, anywhere in the channel's workspace."""
    query = sa.select(conversations.c.id).where(_commands(channel, person))
    return list(db.scalars(query.order_by(conversations.c.id)))


def command_plans(db: Connection, channel: Channel, person: Person, plan_id: int | None) -> list[PlanSummary]:
    chosen = sa.true() if plan_id is None else conversations.c.id == plan_id
    return _plans(db, _commands(channel, person) & chosen)


def plans_of(
    db: Connection, platform: str, workspace: str, person: Person, channels: Collection[str] | None = None
) -> list[PlanSummary]:
    """The recent plans that this person started or spoke in; with `channels`, those they still may see."""
    spoke = sa.exists().where(
        messages.c.conversation_id == conversations.c.id, messages.c.author_id == person.id
    )
    theirs = _within(platform, workspace) & ((conversations.c.starter_id == person.id) | spoke)
    return _plans(db, theirs if channels is None else theirs & _open_to(person, channels))


def lived_in(
    db: Connection, platform: str, workspace: str, person: Person, channels: Collection[str]
) -> list[ConversationRow]:
    """The current plans of those channels, and the plan of this person's direct messages, latest first."""
    is_current = conversations.c.id.in_(sa.select(current_plans.c.conversation_id))
    is_direct = (conversations.c.audience == "direct") & ~conversations.c.key.contains(_NO_KEY)
    query = sa.select(conversations.c.id).where(
        _within(platform, workspace),
        _open_to(person, channels),
        is_current | is_direct,
        conversations.c.current.is_not(None),
    )
    ids = db.scalars(query.order_by(conversations.c.updated_at.desc(), conversations.c.id.desc())).all()
    return [row for each in ids if (row := get(db, each))]


def active(db: Connection, platform: str, since: datetime, limit: int) -> list[tuple[str, str]]:
    """The address and the last message's event id of each thread in use, the latest first."""
    last_message = (
        sa.select(messages.c.event_id)
        .where(messages.c.conversation_id == conversations.c.id, messages.c.kind == "message")
        .order_by(messages.c.id.desc())
        .limit(1)
    )
    query = (
        sa.select(conversations.c.address, last_message.scalar_subquery())
        .where(conversations.c.platform == platform, conversations.c.updated_at >= since)
        .where(conversations.c.address.is_not(None), conversations.c.audience != "asker")
        .order_by(conversations.c.updated_at.desc())
        .limit(limit)
    )
    return [(address, last_id or "") for address, last_id in db.execute(query)]


def _no_key() -> str:
    return f"{_NO_KEY}{secrets.token_hex(16)}"


def _update(db: Connection, conversation_id: int, **values: Any) -> None:
    change(db, conversations, values, id=conversation_id)


def _one(db: Connection, lock: bool, **equal: object) -> ConversationRow | None:
    row = matching(db, _ROWS[lock], **equal).first()
    if row is None:
        return None
    return ConversationRow(
        id=row.id,
        key=row.key,
        channel=Channel(row.platform, row.workspace, row.channel),
        audience=row.audience,
        starter=Person(id=row.starter_id, name=row.starter_name),
        position=load(Position, row.position or "{}"),
        opening=row.opening or "",
        link=row.link,
    )


def _within(platform: str, workspace: str) -> sa.ColumnElement[bool]:
    return (conversations.c.platform == platform) & (conversations.c.workspace == workspace)


def _commands(channel: Channel, person: Person) -> sa.ColumnElement[bool]:
    own = (conversations.c.audience == "asker") & (conversations.c.starter_id == person.id)
    return _within(channel.platform, channel.workspace) & own


def _open_to(person: Person, channels: Collection[str]) -> sa.ColumnElement[bool]:
    visible = (conversations.c.audience == "channel") & conversations.c.channel.in_(list(channels))
    return visible | ((conversations.c.audience != "channel") & (conversations.c.starter_id == person.id))


def _offered(channel: Channel, person: Person) -> sa.ColumnElement[bool]:
    visible = (conversations.c.audience == "channel") & (conversations.c.channel == channel.channel)
    own = (conversations.c.audience != "channel") & (conversations.c.starter_id == person.id)
    return _within(channel.platform, channel.workspace) & (visible | own)


def _plans(db: Connection, condition: sa.ColumnElement[bool]) -> list[PlanSummary]:
    current = (revisions.c.conversation_id == conversations.c.id) & (
        revisions.c.number == conversations.c.current
    )
    query = (
        sa.select(conversations, revisions.c.title, revisions.c.version)
        .join(revisions, current)
        .where(condition, conversations.c.address.is_not(None))
        .order_by(conversations.c.updated_at.desc(), conversations.c.id.desc())
        .limit(_RECENT_PLANS)
    )
    return [
        PlanSummary(
            id=row.id,
            title=row.title,
            version=row.current,
            starter=Person(id=row.starter_id, name=row.starter_name),
            updated_at=row.updated_at,
            private=row.audience != "channel",
            link=row.link,
            total=load(VersionInfo, row.version).total,
        )
        for row in db.execute(query)
    ]
