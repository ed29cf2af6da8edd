"""Each plan's reminders, and how far they have been served."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.incoming import Address
from core.ledger.reminders import Reminder, ReminderChange
from core.problem.stored import dump, load
from core.store.conversations import Channel
from core.store.database import Connection
from core.store.tables import conversations, reminders


@dataclass(frozen=True)
class StoredReminder:
    id: int
    reminder: Reminder
    served: datetime
    """Whatever fell due up to then has been queued."""
    address: Address


def of_plan(db: Connection, plan: int) -> list[Reminder]:
    query = sa.select(reminders.c.reminder).filter_by(conversation_id=plan).order_by(reminders.c.id)
    return [load(Reminder, text) for text in db.scalars(query)]


def change(db: Connection, wanted: ReminderChange, now: datetime) -> None:
    """Those that stay keep their place in time. Nothing is stored for a plan that has been erased."""
    if db.scalar(sa.select(conversations.c.id).filter_by(id=wanted.plan)) is None:
        return
    texts, ours = list(map(dump, wanted.reminders)), reminders.c.conversation_id == wanted.plan
    db.execute(reminders.delete().where(ours, reminders.c.reminder.not_in(texts)))
    kept = set(db.scalars(sa.select(reminders.c.reminder).where(ours)))
    for text in (each for each in texts if each not in kept):
        row = {"conversation_id": wanted.plan, "reminder": text, "served": now, "look_at": now}
        db.execute(reminders.insert(), row)


def stop(db: Connection, plan: int) -> None:
    db.execute(reminders.delete().filter_by(conversation_id=plan))


def look_again(db: Connection, channel: Channel, now: datetime) -> None:
    """After a change of time zone."""
    theirs = reminders.c.conversation_id.in_(sa.select(conversations.c.id).filter_by(**channel._asdict()))
    db.execute(reminders.update().where(theirs).values(look_at=now))


def plans_to_look_at(db: Connection, now: datetime) -> list[int]:
    return list(
        db.scalars(sa.select(reminders.c.conversation_id).where(reminders.c.look_at <= now).distinct())
    )


def stored(db: Connection, plan: int) -> list[StoredReminder]:
    query = (
        sa.select(reminders, conversations.c.address).join(conversations).where(conversations.c.id == plan)
    )
    return [
        StoredReminder(row.id, load(Reminder, row.reminder), row.served, load(Address, row.address))
        for row in db.execute(query)
    ]


def advance(db: Connection, reminder_id: int, served: datetime, look_at: datetime) -> None:
    db.execute(reminders.update().filter_by(id=reminder_id).values(served=served, look_at=look_at))
