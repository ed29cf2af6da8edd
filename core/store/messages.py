"""Messages, their files, and how far each one's turn has come."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa

from core.incoming import Attachment, Person, Said
from core.problem.stored import dump, load
from core.store.database import Connection
from core.store.queries import append, append_new, change, matching
from core.store.tables import attachments, messages, now

State = Literal["held", "waiting", "decided", "done"]
"""A held message has no conversation and no turn yet."""
_REMEMBERED = 200
"""The messages that a turn loads. A plan that is lived in has one for every entry."""
_IDS = sa.select(messages.c.id)
_ROWS = messages.select()
_EARLIER = sa.select(messages.c.earlier)
_FILES = attachments.select().order_by(attachments.c.place)
_ATTEMPT = messages.update().values(attempts=messages.c.attempts + 1)
_TRANSCRIPT = (
    sa.select(*messages.c["kind", "earlier", "author_id", "author_name", "said", "note"])
    .where(messages.c.conversation_id == sa.bindparam("conversation"), messages.c.id < sa.bindparam("before"))
    .order_by(messages.c.id.desc())
    .limit(_REMEMBERED)
)
_PAST_ALL = 2**31 - 1


@dataclass(frozen=True)
class Content:
    """What a person sent."""

    author: Person
    said: str
    incoming: str
    """The adapter's record, as JSON, without its files and earlier messages."""
    earlier: list[Said]
    files: list[Attachment]


@dataclass(frozen=True)
class Origin:
    key: str
    """The same for every delivery of one event."""
    platform: str
    event_id: str
    kind: str
    token: str


@dataclass(frozen=True)
class Message:
    id: int
    key: str
    conversation_id: int | None
    """Null for a click that found no conversation, and once its conversation is forgotten."""
    platform: str
    kind: str
    said: Said
    incoming: str
    state: State
    attempts: int
    decision: str | None
    """The reply and what goes with it, as JSON."""
    received_at: datetime


def find(db: Connection, key: str) -> int | None:
    found: int | None = matching(db, _IDS, key=key).scalar()
    return found


def get(db: Connection, message_id: int) -> Message | None:
    row = matching(db, _ROWS, id=message_id).first()
    return _message(row) if row else None


def add(
    db: Connection, conversation_id: int | None, origin: Origin, content: Content, state: State = "waiting"
) -> int | None:
    """The new message's id, or null if another delivery has stored it."""
    row = {
        **asdict(origin),
        **_columns(content),
        "conversation_id": conversation_id,
        "state": state,
        "attempts": 0,
        "received_at": now(),
    }
    added = append_new(db, messages, row)
    if added is not None:
        _add_files(db, added, content.files)
    return added


def held(db: Connection) -> list[Message]:
    query = messages.select().filter_by(state="held").order_by(messages.c.id)
    return [_message(row) for row in db.execute(query)]


def drop_held(db: Connection, message_id: int) -> bool:
    return db.execute(messages.delete().filter_by(id=message_id, state="held")).rowcount == 1


def empty_files(db: Connection, message_id: int) -> None:
    """Keep only their names."""
    db.execute(attachments.update().filter_by(message_id=message_id).values(data=b""))


def replace_content(db: Connection, message_id: int, content: Content) -> None:
    if _advance(db, message_id, "waiting", **_columns(content)):
        db.execute(attachments.delete().where(attachments.c.message_id == message_id))
        _add_files(db, message_id, content.files)


def count_attempt(db: Connection, message_id: int) -> bool:
    """False when the turn no longer waits."""
    return matching(db, _ATTEMPT, id=message_id, state="waiting").rowcount == 1


def claim(db: Connection, message_id: int) -> bool:
    """Win the right to store this turn's outcome. Only one transaction ever does."""
    return _advance(db, message_id, "waiting", state="decided")


def set_decision(db: Connection, message_id: int, decision: str, note: str) -> None:
    _advance(db, message_id, "decided", decision=decision, note=note)


def finish(db: Connection, message_id: int) -> bool:
    return _advance(db, message_id, "decided", state="done")


def drop_decision(db: Connection, message_id: int) -> None:
    _advance(db, message_id, "done", decision=None)


def hand_over(db: Connection, first_id: int, old: int, new: int) -> None:
    """Move a message, and those behind it, to another conversation."""
    moving = (messages.c.conversation_id == old) & (messages.c.id >= first_id)
    db.execute(messages.update().where(moving).values(conversation_id=new))


def unfinished(db: Connection) -> int:
    query = sa.select(sa.func.count()).where(messages.c.state.in_(["waiting", "decided"]))
    return db.execute(query).scalar_one()


def last_click(db: Connection, conversation_id: int, token: str, person: Person) -> Message | None:
    query = messages.select().filter_by(
        conversation_id=conversation_id, kind="button", token=token, author_id=person.id
    )
    row = db.execute(query.order_by(messages.c.id.desc()).limit(1)).first()
    return _message(row) if row else None


def of_conversation(db: Connection, conversation_id: int) -> list[Message]:
    query = messages.select().filter_by(conversation_id=conversation_id).order_by(messages.c.id)
    return [_message(row) for row in db.execute(query)]


def waiting(db: Connection, conversation_id: int) -> list[Message]:
    query = messages.select().filter_by(conversation_id=conversation_id, state="waiting")
    return [_message(row) for row in db.execute(query)]


def behind(db: Connection, conversation_id: int, message_id: int) -> list[Message]:
    query = messages.select().filter_by(conversation_id=conversation_id).where(messages.c.id > message_id)
    return [_message(row) for row in db.execute(query.order_by(messages.c.id))]


def transcript(db: Connection, conversation_id: int, before: int | None) -> list[Said]:
    """What was last said before a message, oldest first, with Allot's part as its notes."""
    rows = db.execute(_TRANSCRIPT, {"conversation": conversation_id, "before": before or _PAST_ALL}).all()
    said: list[Said] = []
    for row in reversed(rows):
        said += _earlier(row.earlier)
        said += [_said(row)] * (row.kind != "reminder")
        if row.note:
            said.append(Said(author=None, text=row.note))
    return said


def earlier(db: Connection, message_id: int) -> list[Said]:
    return _earlier(matching(db, _EARLIER, id=message_id).scalar())


def files(db: Connection, message_id: int) -> list[Attachment]:
    return [Attachment(name=row.name, data=row.data) for row in matching(db, _FILES, message_id=message_id)]


def file_names(db: Connection, conversation_id: int) -> dict[int, list[str]]:
    query = sa.select(attachments.c.message_id, attachments.c.name).join(messages)
    names: dict[int, list[str]] = {}
    for row in db.execute(query.filter_by(conversation_id=conversation_id).order_by(attachments.c.place)):
        names.setdefault(row.message_id, []).append(row.name)
    return names


def latest_file(
    db: Connection, conversation_id: int, before: int | None, event_id: str = "", name: str = ""
) -> Attachment | None:
    """Among those of that message and of that name, where either is given."""
    query = attachments.select().join(messages).where(messages.c.conversation_id == conversation_id)
    if before is not None:
        query = query.where(messages.c.id < before)
    if event_id:
        query = query.where(messages.c.event_id == event_id)
    if name:
        query = query.where(attachments.c.name == name)
    row = db.execute(query.order_by(messages.c.id.desc(), attachments.c.place.desc()).limit(1)).first()
    return Attachment(name=row.name, data=row.data) if row else None


def _advance(db: Connection, message_id: int, current: State, **values: Any) -> bool:
    return change(db, messages, values, id=message_id, state=current) == 1


def _add_files(db: Connection, message_id: int, sent: list[Attachment]) -> None:
    for place, file in enumerate(sent):
        row = {"message_id": message_id, "place": place, "name": file.name, "data": file.data}
        append(db, attachments, [row])


def _columns(content: Content) -> dict[str, str | None]:
    return {
        "author_id": content.author.id,
        "author_name": content.author.name,
        "said": content.said,
        "incoming": content.incoming,
        "earlier": dump(content.earlier) if content.earlier else None,
    }


def _earlier(text: str | None) -> list[Said]:
    return load(list[Said], text) if text else []


def _said(row: sa.Row[*tuple[Any, ...]]) -> Said:
    return Said(author=Person(id=row.author_id, name=row.author_name), text=row.said)


def _message(row: sa.Row[*tuple[Any, ...]]) -> Message:
    return Message(
        id=row.id,
        key=row.key,
        conversation_id=row.conversation_id,
        platform=row.platform,
        kind=row.kind,
        said=_said(row),
        incoming=row.incoming,
        state=row.state,
        attempts=row.attempts,
        decision=row.decision,
        received_at=row.received_at,
    )
