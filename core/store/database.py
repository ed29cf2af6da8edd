"""Connections, and transactions that run off the event loop and wait out an outage."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, wait_exponential

from core.store.upgrade import upgrade

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

Connection = sa.Connection
_THREADS = 6
_PASSING_SQLITE = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_IOERR")
_PASSING_POSTGRES = ("08", "25", "40", "53", "57")
"""SQLSTATE classes: connection, transaction state (a standby), rollback, resources, shutdown."""
_TROUBLES = {
    "SQLITE_FULL": "The database's disk is full",
    "53100": "The database's disk is full",
    "SQLITE_IOERR_WRITE": "The database's disk is full or failing",
    "SQLITE_IOERR_SHMSIZE": "The database's disk is full or failing",
    "SQLITE_BUSY": "Another process holds the database",
}


class DatabaseError(Exception):
    """The database cannot be used. The text is for the operator, and says how to mend it."""


def parse_url(text: str) -> sa.URL:
    advice = "Use sqlite:///PATH or postgresql://USER:PASSWORD@HOST/DATABASE."
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseError(f"ALLOT_DATABASE_URL is not a database address. {advice}") from None
    if url.database and url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.database and url.get_backend_name() == "sqlite" and url.database != ":memory:":
        return sa.URL.create("sqlite", database=str(Path(url.database).expanduser().resolve()))
    raise DatabaseError(f"ALLOT_DATABASE_URL names no SQLite file or PostgreSQL database. {advice}")


def is_passing(error: BaseException) -> bool:
    if not isinstance(error, sa.exc.DBAPIError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorname", "").startswith(_PASSING_SQLITE)
    state = getattr(error.orig, "sqlstate", None)
    if state is None:
        return isinstance(error, sa.exc.OperationalError | sa.exc.InterfaceError)
    return bool(state.startswith(_PASSING_POSTGRES))


def _note_outage(state: RetryCallState) -> None:
    error = getattr(state.outcome and state.outcome.exception(), "orig", None)
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None)
    trouble = _TROUBLES.get(str(code), "The database is away")
    log.warning("%s; waiting", trouble, extra={"error": type(error).__name__, "code": code})


class Database:
    """Runs functions of a Connection, each in a transaction of its own.

    A function runs again when the connection is lost, even as it commits, so it must be safe to repeat.
    """

    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        self.file = Path(str(self.url.database)) if self.url.drivername == "sqlite" else None
        self.engine = _engine(self.url, connections=_THREADS + 1, synchronous="FULL")
        # The queue's own commits need no sync: a step that is forgotten runs again and finds its work done.
        self.queue_engine = _engine(self.url, connections=1 if self.file else 8, synchronous="NORMAL")
        # Each statement of a read sees the latest commit either way, so BEGIN and COMMIT only cost time.
        self._reading = (
            self.engine if self.file else self.engine.execution_options(isolation_level="AUTOCOMMIT")
        )
        self.failed_at = float("-inf")
        """When a write last had to be put off, by `time.monotonic`."""
        self._readers = ThreadPoolExecutor(_THREADS, "store")
        self._writers = ThreadPoolExecutor(1, "store-writer") if self.file else self._readers

    @property
    def name(self) -> str:
        """Safe to show: it holds no password."""
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._patiently(self._readers, lambda db: work(db, *args, **kwargs), writes=False)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._patiently(self._writers, lambda db: work(db, *args, **kwargs), writes=True)

    async def write_once(self, work: Callable[[Connection], T]) -> T:
        """For the start and the end, when an outage is not to be waited out."""
        attempt = partial(self._transact, work, writes=True)
        return await asyncio.get_running_loop().run_in_executor(self._writers, attempt)

    async def answers(self, seconds: float = 3.0) -> bool:
        try:
            await asyncio.wait_for(self.read(lambda db: db.scalar(sa.select(1))), seconds)
        except (TimeoutError, sa.exc.SQLAlchemyError):
            return False
        return True

    async def scrub(self) -> None:
        """Drop the copies of deleted rows that SQLite's write-ahead log still holds."""
        if self.file:
            await self.read(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all())

    @contextmanager
    def explained(self) -> Iterator[None]:
        """For the start, when a failure is more likely a wrong setting than an outage."""
        try:
            yield
        except (OSError, sqlite3.Error, sa.exc.DBAPIError) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise DatabaseError(
                f"The database {self.name} cannot be used: {cause}. Check ALLOT_DATABASE_URL."
            ) from error
        except CommandError as error:
            raise DatabaseError(
                f"The database was written by a newer Allot or by another program ({error}). "
                "Upgrade Allot, or point ALLOT_DATABASE_URL at a database of its own."
            ) from error

    def close(self) -> None:
        for threads in (self._writers, self._readers):
            threads.shutdown(cancel_futures=True)
        self.queue_engine.dispose()
        self.engine.dispose()

    def _transact(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        with (self.engine if writes else self._reading).begin() as db:
            if writes and self.file:
                db.exec_driver_sql("BEGIN IMMEDIATE")
            return work(db)

    async def _patiently(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], T], *, writes: bool
    ) -> T:
        attempt = partial(self._transact, work, writes=writes)
        patiently = AsyncRetrying(
            retry=retry_if_exception(is_passing), wait=wait_exponential(0.1, 2.0), before_sleep=_note_outage
        )

        async def run() -> T:
            try:
                return await asyncio.get_running_loop().run_in_executor(threads, attempt)
            except sa.exc.DBAPIError as error:
                if writes and is_passing(error):
                    self.failed_at = time.monotonic()
                raise

        return await patiently(run)


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """Connect, and bring the schema up to date. Raises DatabaseError."""
    database = Database(url)
    try:
        await asyncio.to_thread(_prepare, database)
        yield database
    finally:
        await asyncio.to_thread(database.close)


def insert(db: Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can say what to do on a conflict."""
    return sqlite.insert(table) if db.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare(database: Database) -> None:
    with database.explained():
        if database.file:
            _create_file(database.file)
        with database.engine.connect() as db:
            db.detach()
            if database.file:
                # SQLite alters a table by dropping it, which would delete every row that refers to it.
                db.exec_driver_sql("PRAGMA foreign_keys=OFF")
                db.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(db)
            db.commit()


def _create_file(path: Path) -> None:
    """SQLite gives its log and index the permissions of the database file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    # Two processes that switch to WAL at once can fail without waiting for each other, so they take turns.
    guard = sqlite3.connect(f"{path}-lock", timeout=30)
    connection = sqlite3.connect(path, timeout=30)
    try:
        guard.execute("BEGIN EXCLUSIVE")
        connection.execute("PRAGMA journal_mode=WAL")
    finally:
        connection.close()
        guard.close()


def _engine(url: sa.URL, *, connections: int, synchronous: str) -> sa.Engine:
    options: dict[str, Any] = {"pool_size": connections, "max_overflow": 0, "hide_parameters": True}
    if url.drivername != "sqlite":
        # A server that vanishes without a word must be noticed within a minute.
        wishes = {"connect_timeout": "10", "keepalives_idle": "30", "tcp_user_timeout": "30000"}
        wishes["application_name"] = "allot"
        engine = sa.create_engine(url.set(query={**wishes, **url.query}), pool_pre_ping=True, **options)
        # A frozen worker must not hold its locks for ever.
        setup = ["SET idle_in_transaction_session_timeout = '30s'", "COMMIT"]
    else:
        engine = sa.create_engine(
            url, connect_args={"timeout": 30, "isolation_level": "IMMEDIATE"}, **options
        )
        setup = ["PRAGMA foreign_keys=ON", "PRAGMA secure_delete=ON", f"PRAGMA synchronous={synchronous}"]

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for statement in setup:
            connection.execute(statement)

    return engine
