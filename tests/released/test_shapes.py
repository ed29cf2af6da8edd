"""Every JSON value in version 1's database is read. test_database.py goes on to use them."""

import sqlite3
from contextlib import closing

import pytest

from core.app.saving import Answer
from core.conversation.records import Position, Standing, Version, VersionInfo
from core.incoming import Address, Incoming, Said
from core.problem.stored import dump, load
from core.report.reply import Action
from tests.released.frozen import text

SHAPES = {
    "conversations.address": Address,
    "conversations.position": Position,
    "revisions.version": VersionInfo,
    "revisions.revision": Version,
    "buttons.action": Action,
    "standing_rules.rule": Standing,
    "messages.incoming": Incoming,
    "messages.earlier": list[Said],
    "messages.decision": Answer,
}


@pytest.fixture(scope="module")
def db():
    with closing(sqlite3.connect(":memory:")) as db:
        yield db.executescript(text("sqlite.sql"))


@pytest.mark.parametrize("column", SHAPES)
def test_what_was_stored_is_read_and_can_be_stored_again(db, column, caplog):
    rows = db.execute(f"SELECT {column} FROM {column.partition('.')[0]} WHERE {column} != ''").fetchall()
    values = [load(SHAPES[column], stored) for (stored,) in rows]
    assert values and [load(SHAPES[column], dump(value)) for value in values] == values
    assert not caplog.records, "working state was reset"
