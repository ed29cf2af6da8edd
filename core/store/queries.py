"""The statements of every turn. Building one costs SQLAlchemy more than running it, so each is built once."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from core.store.database import Connection

Rows = sa.CursorResult[*tuple[Any, ...]]


def matching(db: Connection, statement: sa.Executable, /, **equal: object) -> Rows:
    """Run a module's constant statement on the rows whose columns have these values, none of them null."""
    return db.execute(_filtered(statement, *equal), _bound(equal))


def change(db: Connection, table: sa.Table, values: Mapping[str, object], /, **equal: object) -> int:
    """Returns the number of rows changed."""
    return db.execute(_filtered(_update(table), *equal), {**values, **_bound(equal)}).rowcount


def append(db: Connection, table: sa.Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        db.execute(_insert(table), rows)


def append_new(db: Connection, table: sa.Table, row: Mapping[str, object]) -> int | None:
    """The new row's id, or null if it would repeat another's unique columns."""
    added: int | None = db.scalar(_insert_new(table, db.dialect.name), row)
    return added


def _bound(equal: Mapping[str, object]) -> dict[str, object]:
    return {f"is_{name}": value for name, value in equal.items()}


@cache
def _filtered(statement: Any, *columns: str) -> Any:
    return statement.filter_by(**{name: sa.bindparam(f"is_{name}") for name in columns})


@cache
def _update(table: sa.Table) -> sa.Update:
    return table.update()


@cache
def _insert(table: sa.Table) -> sa.Insert:
    return table.insert()


@cache
def _insert_new(table: sa.Table, dialect: str) -> sa.Insert:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing().returning(table.c.id)
