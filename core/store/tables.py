"""The schema. A change here needs a revision in migrations/versions/, and a test fails until it has one."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Table

from core.store.text import storable


class Text(sa.TypeDecorator[str]):
    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and str(storable(value))


class Moment(sa.TypeDecorator[datetime]):
    """Stored as UTC with no zone, since SQLite keeps none."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def _required(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def _conversation() -> ForeignKey:
    return ForeignKey("conversations.id", ondelete="CASCADE")


metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Conversation and message ids are never used twice: people quote the first, and workflows bear the second.
conversations = Table(
    "conversations",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    *_required("platform", "workspace", "channel", "audience", "starter_id", "starter_name"),
    Column("address", Text),
    Column("link", Text),
    Column("opening", Text),
    Column("position", Text),
    Column("current", Integer),
    Column("updated_at", Moment, nullable=False, index=True),
    Index(None, "platform", "workspace", "channel"),
    sqlite_autoincrement=True,
)

messages = Table(
    "messages",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("conversation_id", _conversation(), index=True),
    *_required("platform", "event_id", "kind", "token", "author_id", "author_name", "said", "incoming"),
    Column("earlier", Text),
    Column("state", Text, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
    Column("decision", Text),
    Column("note", Text),
    Column("received_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)

attachments = Table(
    "attachments",
    metadata,
    Column("message_id", ForeignKey("messages.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    *_required("name"),
    Column("data", sa.LargeBinary, nullable=False),
)

revisions = Table(
    "revisions",
    metadata,
    Column("conversation_id", _conversation(), primary_key=True),
    Column("number", Integer, primary_key=True),
    *_required("title", "version", "revision"),
)

buttons = Table(
    "buttons",
    metadata,
    Column("token", Text, primary_key=True),
    Column("conversation_id", _conversation(), nullable=False, index=True),
    *_required("label", "action"),
    Column("used", Boolean, nullable=False),
)

standing_rules = Table(
    "standing_rules",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("workspace", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("rule", Text),  # Null once removed; the row stays so that its number is not given out again.
)

ledgers = Table(
    "ledgers",
    metadata,
    Column("conversation_id", _conversation(), primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("revision", "last_serial", "last_number")),
    *_required("settings"),
)

# `entry` is the whole record. The other columns repeat what is searched by; no line is "".
ledger_entries = Table(
    "ledger_entries",
    metadata,
    Column("conversation_id", _conversation(), primary_key=True),
    Column("serial", Integer, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("replaces", Integer),
    Column("removed", Boolean, nullable=False),
    Column("day", sa.Date, nullable=False),
    *_required("kind", "line", "entry"),
    Column("batch", Text),
    sa.UniqueConstraint("conversation_id", "replaces"),
    Index(None, "conversation_id", "number", "serial"),
    Index(None, "conversation_id", "day"),
)

# The standing entries of each day and of each month, in minor units.
ledger_totals = Table(
    "ledger_totals",
    metadata,
    Column("conversation_id", _conversation(), primary_key=True),
    Column("grain", Text, primary_key=True),
    Column("day", sa.Date, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("line", Text, primary_key=True),
    Column("amount", sa.BigInteger, nullable=False),
    Column("entries", Integer, nullable=False),
)

current_plans = Table(
    "current_plans",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("workspace", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("conversation_id", _conversation(), nullable=False, index=True),
)

reminders = Table(
    "reminders",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("conversation_id", _conversation(), nullable=False, index=True),
    *_required("reminder"),
    Column("served", Moment, nullable=False),
    Column("look_at", Moment, nullable=False, index=True),
)

workspace_settings = Table(
    "workspace_settings",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("workspace", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    *_required("value"),
)

# `details` is in the adapter's own form. `sealed` holds the tokens, encrypted, until they are dropped.
installations = Table(
    "installations",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("workspace", Text, primary_key=True),
    *_required("name", "details"),
    Column("sealed", Text),
    Column("installed_at", Moment, nullable=False),
    Column("expires_at", Moment),
    Column("renewing_until", Moment),
    Column("removed_at", Moment),
)

# Usage and events outlive their conversation, so they have no foreign keys.
model_calls = Table(
    "model_calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("message_id", Integer),
    Column("place", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    *_required("platform", "workspace", "person_id", "model"),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("cache_read_tokens", Integer, nullable=False),
    Column("cache_write_tokens", Integer, nullable=False),
    Column("nano_usd", sa.BigInteger, nullable=False),
    Column("response", Text),
    sa.UniqueConstraint("message_id", "place"),
    Index(None, "platform", "workspace", "at"),
)

events = Table(
    "events",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False, index=True),
    *_required("kind", "platform", "workspace", "channel", "person_id", "details"),
    Column("conversation_id", Integer),
    Column("message_id", Integer),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("worker", Text, primary_key=True),
    Column("at", Moment, nullable=False),
)
