"""Which processes are at work on this database."""

import itertools
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime

from core.store.database import Connection, Database, insert
from core.store.tables import heartbeats, now


@contextmanager
def worker_name(database: Database) -> Iterator[str]:
    """A name that no living process has.

    On SQLite it is the first whose lock file is free, so a restart takes up its own turns at once.
    """
    if database.file is None:
        yield f"worker-{secrets.token_hex(6)}"
        return
    for seat in itertools.count(1):
        with closing(sqlite3.connect(f"{database.file}-worker{seat}", timeout=0)) as lock:
            try:
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                continue
            yield f"worker-{seat}"
            return


def beat(db: Connection, worker: str) -> None:
    addition = insert(db, heartbeats).values(worker=worker, at=now())
    db.execute(addition.on_conflict_do_update(index_elements=["worker"], set_={"at": addition.excluded.at}))


def last_beats(db: Connection) -> dict[str, datetime]:
    return {row.worker: row.at for row in db.execute(heartbeats.select())}


def forget_silent(db: Connection, before: datetime) -> None:
    db.execute(heartbeats.delete().where(heartbeats.c.at < before))


def sign_off(db: Connection, worker: str) -> None:
    db.execute(heartbeats.delete().where(heartbeats.c.worker == worker))
