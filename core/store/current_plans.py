"""The plan that a channel or a direct conversation is living in."""

import sqlalchemy as sa

from core.incoming import Person
from core.store import conversations
from core.store.conversations import Channel, ConversationRow
from core.store.database import Connection, insert
from core.store.queries import matching
from core.store.tables import current_plans

_PLANS = sa.select(current_plans.c.conversation_id)


def of_channel(db: Connection, channel: Channel, person: Person) -> ConversationRow | None:
    """A plan that the channel cannot see is there for its starter alone."""
    plan = matching(db, _PLANS, **channel._asdict()).scalar()
    row = conversations.get(db, plan) if plan else None
    return row if row and (row.audience == "channel" or row.starter.id == person.id) else None


def choose(db: Connection, channel: Channel, plan: int | None) -> None:
    """With no plan, or one that is not this channel's, the channel has none."""
    row = conversations.get(db, plan, lock=True) if plan else None
    if row is None or row.channel != channel:
        db.execute(current_plans.delete().filter_by(**channel._asdict()))
        return
    upsert = insert(db, current_plans).values(**channel._asdict(), conversation_id=plan)
    db.execute(upsert.on_conflict_do_update(index_elements=Channel._fields, set_={"conversation_id": plan}))
