"""What a Slack workspace or a Discord server has chosen in place of the operator's settings."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from core.store.database import Connection, insert
from core.store.tables import conversations, installations, now, reminders, workspace_settings


class Workspace(NamedTuple):
    platform: str
    workspace: str

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.platform == self.platform) & (table.c.workspace == self.workspace)


def chosen(db: Connection, workspace: Workspace) -> dict[str, str]:
    table = workspace_settings
    query = sa.select(table.c.name, table.c.value).where(workspace.owns(table)).order_by(table.c.name)
    return {row.name: row.value for row in db.execute(query)}


def choose(db: Connection, workspace: Workspace, values: Mapping[str, str | None]) -> None:
    """Null gives a setting back to the operator's."""
    table = workspace_settings
    for name, value in values.items():
        if value is None:
            db.execute(table.delete().where(workspace.owns(table), table.c.name == name))
        else:
            row = insert(db, table).values(**workspace._asdict(), name=name, value=value)
            db.execute(row.on_conflict_do_update(index_elements=table.primary_key, set_={"value": value}))
    if "time_zone" in values:
        plans = sa.select(conversations.c.id).where(workspace.owns(conversations))
        db.execute(reminders.update().where(reminders.c.conversation_id.in_(plans)).values(look_at=now()))


def known(db: Connection) -> list[Workspace]:
    """Those with a conversation, a setting or an installation."""
    tables = (conversations, workspace_settings, installations)
    query = sa.union(*(sa.select(table.c.platform, table.c.workspace) for table in tables))
    return sorted(Workspace(*row) for row in db.execute(query))
