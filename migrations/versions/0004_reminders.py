"""Each plan's reminders."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "reminders",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("conversation_id", sa.Integer(), nullable=False),
        sa.Column("reminder", sa.Text(), nullable=False),
        sa.Column("served", sa.DateTime(), nullable=False),
        sa.Column("look_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reminders"),
        sa.ForeignKeyConstraint(
            ["conversation_id"], ["conversations.id"], name="fk_reminders_conversation_id", ondelete="CASCADE"
        ),
    )
    for column in ("conversation_id", "look_at"):
        op.create_index(f"ix_reminders_{column}", "reminders", [column])
