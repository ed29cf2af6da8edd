"""Short ways to put rows in the store."""

import secrets

import sqlalchemy as sa

from core.conversation.records import Position, Version, VersionInfo
from core.incoming import Person
from core.problem import Problem, Result
from core.store import conversations, messages
from core.store.conversations import Channel
from core.store.tables import metadata

ANA, BEN = Person(id="U1", name="Ana"), Person(id="U2", name="Ben")
FINANCE = Channel("slack", "T1", "finance")


def conversation(db, channel=FINANCE, starter=ANA, audience="channel"):
    return conversations.start(db, channel, starter, audience, key=secrets.token_hex(8), address="{}").id


def message(db, conversation_id, text="hello", *, author=ANA, key=None, token="", earlier=(), files=()):
    origin = messages.Origin(key or secrets.token_hex(8), "slack", "1.0", "message", token)
    return messages.add(
        db, conversation_id, origin, messages.Content(author, text, text, [*earlier], [*files])
    )


def answered(db, message_id, note="A plan"):
    messages.claim(db, message_id)
    messages.set_decision(db, message_id, note, note)
    messages.finish(db, message_id)
    return message_id


def revision(title="Budget", number=1):
    lines = [{"name": name} for name in ("rent", "eating_out", "fun", "travel")]
    problem = Problem(
        title=title, variables=lines, budgets=[{"dimension": "USD", "limit": "999999999999.99"}]
    )
    result = Result(status="optimal", values={"rent": "999999999999.99"})
    version = VersionInfo(number=number, author=ANA, summary="New", status="optimal")
    return Version(**dict(version), problem=problem, result=result)


def plan(db, title, **where):
    conversation_id = conversation(db, **where)
    conversations.add_revision(db, conversation_id, revision(title))
    conversations.set_position(db, conversation_id, Position(current=1))
    return conversation_id


def everything(db):
    """Every row of Allot's tables, as text."""
    return repr([db.execute(sa.select(table)).all() for table in metadata.sorted_tables])
