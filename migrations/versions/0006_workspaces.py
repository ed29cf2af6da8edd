"""Each workspace's own settings, and its installation."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0004"


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text(), nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "workspace_settings",
        *_texts("platform", "workspace", "name", "value"),
        sa.PrimaryKeyConstraint("platform", "workspace", "name", name="pk_workspace_settings"),
    )
    op.create_table(
        "installations",
        *_texts("platform", "workspace", "name", "details"),
        sa.Column("sealed", sa.Text()),
        sa.Column("installed_at", sa.DateTime(), nullable=False),
        sa.Column("expires_at", sa.DateTime()),
        sa.Column("renewing_until", sa.DateTime()),
        sa.Column("removed_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("platform", "workspace", name="pk_installations"),
    )
