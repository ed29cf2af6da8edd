"""`allot usage` and `allot events`: what the store has recorded, as a table or as JSON lines."""

import json
from contextlib import AbstractAsyncContextManager, closing
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from bot.errors import SetupError
from bot.settings import Settings
from core.audit import EventKind
from core.store import events, usage
from core.store.database import Database, open_database
from core.store.tables import model_calls, now

Row = dict[str, Any]


async def show_usage(settings: Settings, days: int, by: usage.Grouping, *, as_json: bool) -> None:
    """Days are UTC days, as the daily caps' are, and today is one of them."""
    since = now().replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days - 1)
    async with existing(settings) as database:
        tallies = await database.read(usage.report, since, by)
    rows = [{by: name, **asdict(tally)} for name, tally in tallies]
    if rows and not as_json:
        rows.append({by: "total"} | {name: sum(row[name] for row in rows) for name in rows[0] if name != by})
    for row in rows:
        row["usd"] = f"{row['usd']:.{9 if as_json else 4}f}"
    show(rows, as_json, f"No model calls since {since:%Y-%m-%d} (UTC).", labels=1)


async def show_events(
    settings: Settings, limit: int, kind: str | None, conversation: int | None, *, as_json: bool
) -> None:
    if kind is not None and kind.upper() not in EventKind.__members__:
        raise SetupError(f"“{kind}” is not a kind of event. The kinds are {', '.join(EventKind)}.")
    wanted = None if kind is None else EventKind(kind.upper())
    async with existing(settings) as database:
        entries = await database.read(events.latest, limit, kind=wanted, conversation_id=conversation)
    rows = [
        {
            "time": f"{at:%Y-%m-%dT%H:%M:%SZ}",
            "kind": event.kind.value,
            "place": "/".join(source.channel),
            "person": source.person_id,
            "conversation": source.conversation_id,
            "turn": source.message_id,
            "details": event.details,
        }
        for at, source, event in entries
    ]
    show(rows, as_json, "No events.", labels=7)


def existing(settings: Settings) -> AbstractAsyncContextManager[Database]:
    """Opening a database makes one where there is none, and its report would say that nothing was spent."""
    url = settings.database_url.get_secret_value()
    advice = "Check ALLOT_DATABASE_URL. Allot makes its database when it first runs."
    with closing(Database(url)) as database, database.explained():
        if database.file and not database.file.exists():
            raise SetupError(f"The database {database.name} does not exist. {advice}")
        with database.engine.connect() as db:
            if not db.dialect.has_table(db, model_calls.name):
                raise SetupError(f"The database {database.name} has none of Allot's tables. {advice}")
    return open_database(url)


def show(rows: list[Row], as_json: bool, empty: str, *, labels: int) -> None:
    """The first `labels` columns are aligned left, and the figures after them right."""
    if as_json:
        for row in rows:
            print(json.dumps(row))
    elif not rows:
        print(empty)
    else:
        table = [[name.replace("_", " ") for name in rows[0]], *([*map(_cell, row.values())] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for line in table:
            cells = (
                cell.ljust(width) if at < labels else cell.rjust(width)
                for at, (cell, width) in enumerate(zip(line, widths, strict=True))
            )
            print("  ".join(cells).rstrip())


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name}={_cell(item)}" for name, item in value.items())
    if isinstance(value, str) and value.isprintable():
        return value
    return "-" if value is None else json.dumps(value)
