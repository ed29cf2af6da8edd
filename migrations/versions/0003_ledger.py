"""Ledgers, their entries and totals, and each channel's current plan."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _create(name: str, key: list[str], *parts: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("conversation_id", sa.Integer(), nullable=False),
        *parts,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name=f"fk_{name}_conversation_id", ondelete="CASCADE"
        ),
    )


def _required(kind: type, *names: str) -> list[sa.schema.SchemaItem]:
    return [sa.Column(name, kind(), nullable=False) for name in names]


def upgrade() -> None:
    _create(
        "ledgers",
        ["conversation_id"],
        *_required(sa.Integer, "revision", "last_serial", "last_number"),
        *_required(sa.Text, "settings"),
    )
    _create(
        "ledger_entries",
        ["conversation_id", "serial"],
        *_required(sa.Integer, "serial", "number"),
        sa.Column("replaces", sa.Integer()),
        *_required(sa.Boolean, "removed"),
        *_required(sa.Date, "day"),
        *_required(sa.Text, "kind", "line", "entry"),
        sa.Column("batch", sa.Text()),
        sa.UniqueConstraint("conversation_id", "replaces", name="uq_ledger_entries_conversation_id_replaces"),
    )
    for columns in (["number", "serial"], ["day"]):
        name = "_".join(["ix_ledger_entries_conversation_id", *columns])
        op.create_index(name, "ledger_entries", ["conversation_id", *columns])
    _create(
        "ledger_totals",
        ["conversation_id", "grain", "day", "kind", "line"],
        *_required(sa.Text, "grain", "kind", "line"),
        *_required(sa.Date, "day"),
        *_required(sa.BigInteger, "amount"),
        *_required(sa.Integer, "entries"),
    )
    place = ["platform", "workspace", "channel"]
    _create("current_plans", place, *_required(sa.Text, *place))
    op.create_index("ix_current_plans_conversation_id", "current_plans", ["conversation_id"])
