import asyncio
import stat

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from core.store.database import DatabaseError, open_database, parse_url
from core.store.tables import metadata
from core.store.workers import worker_name
from tests.store import rows
from tests.support.postgres import free_port
from tests.support.process import sqlite_url


def drift(db):
    """What a new migration would have to do. The queue's tables are DBOS's own affair."""
    context = MigrationContext.configure(db, opts={"compare_type": True, "compare_server_default": True})
    return compare_metadata(context, metadata)


def test_the_migrations_build_exactly_the_schema_in_the_code(db):
    assert drift(db) == []


def test_a_column_that_only_one_side_has_counts_as_drift(db):
    db.execute(sa.text("ALTER TABLE messages ADD COLUMN mood TEXT"))
    assert [change[0] for change in drift(db)] == ["remove_column"]


async def test_a_database_from_a_newer_allot_is_refused_untouched(database, database_url):
    await database.write(lambda db: db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(DatabaseError, match="newer Allot"):
        async with open_database(database_url):
            pass
    assert await database.read(lambda db: db.scalar(sa.text("SELECT * FROM alembic_version"))) == "9999"


@pytest.mark.parametrize(
    "url", ["allot.sqlite", "mysql://host/allot", "sqlite://", "sqlite:///:memory:", "postgresql://host"]
)
def test_an_address_that_cannot_hold_messages_is_refused_with_the_forms_that_can(url):
    with pytest.raises(DatabaseError, match="sqlite:///PATH or postgresql://"):
        parse_url(url)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2", "postgresql+asyncpg"])
def test_any_spelling_of_postgresql_works(scheme):
    assert parse_url(f"{scheme}://host/allot").drivername == "postgresql+psycopg"


async def test_a_server_that_is_not_there_is_named_without_its_password():
    with pytest.raises(DatabaseError, match=r"127\.0\.0\.1.*ALLOT_DATABASE_URL") as caught:
        async with open_database(f"postgresql://allot:hunter2@127.0.0.1:{free_port()}/allot"):
            pass
    assert "hunter2" not in str(caught.value)


async def test_a_file_that_is_not_a_database_is_refused_untouched(tmp_path):
    file = tmp_path / "allot.sqlite"
    file.write_text("my notes " * 100)
    with pytest.raises(DatabaseError, match="not a database"):
        async with open_database(sqlite_url(tmp_path)):
            pass
    assert file.read_text() == "my notes " * 100


async def test_only_its_owner_can_read_a_new_sqlite_file(tmp_path):
    async with open_database(sqlite_url(tmp_path / "new folder ü")) as database:
        await database.write(rows.conversation)
        for suffix in ("", "-wal", "-shm"):
            file = database.file.with_name(database.file.name + suffix)
            assert stat.S_IMODE(file.stat().st_mode) == 0o600


async def test_no_two_living_workers_share_a_name(database):
    with worker_name(database) as first, worker_name(database) as second:
        assert first != second


@pytest.mark.slow
async def test_a_write_waits_for_a_database_that_is_away(postgres):
    async with open_database(postgres.new_database()) as database:
        await asyncio.to_thread(postgres.stop)
        try:
            write = asyncio.create_task(database.write(rows.plan, "patient"))
            assert not await database.answers(0.5)
            assert not write.done()
        finally:
            await asyncio.to_thread(postgres.start)
        await write
        assert "patient" in await database.read(rows.everything)
