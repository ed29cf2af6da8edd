"""The rows and queue entries here are as the first release wrote them. Never bring them up to date."""

import hashlib
import json
import shutil
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer

from core.incoming import Address, Incoming
from core.store import upgrade
from core.store.database import Database
from tests.support.backend import RecordingSender, running_backend

NOW = datetime.now(UTC).replace(tzinfo=None)
ANA = {"id": "U1", "name": "Ana"}
ADDRESS = {"platform": "slack", "workspace": "T1", "channel": "C1", "thread": "1.0"}
KEY = hashlib.sha256(b'["slack", "T1", "C1", "1.0"]').hexdigest()
VERSION = {"number": 1, "parent": None, "kind": "plan", "author": ANA, "summary": "New", "status": "optimal"}
PROBLEM = {
    "budgets": [{"dimension": "USD", "limit": "100"}],
    "variables": [{"name": "rent"}, {"name": "fun"}],
    "constraints": [{"id": "r1", "expression": "rent == 40"}],
}
RESULT = {
    "status": "optimal",
    "values": {"rent": "40.00", "fun": "60.00"},
    "spend": {"rent": {"USD": "40.00"}, "fun": {"USD": "60.00"}},
    "budgets": [{"dimension": "USD", "limit": "100.00", "used": "100.00", "left": "0.00"}],
    "hard": [{"id": "budget:USD", "text": "USD <= 100"}, {"id": "r1", "text": "rent == 40"}],
}
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{head}"

def upgrade():
    with op.batch_alter_table("conversations") as table:
        table.alter_column("link", type_=sa.String(2000))
"""


def message(number, state, text, decision=None):
    return {
        "key": f"message {number}",
        "conversation_id": 1,
        "platform": "slack",
        "event_id": str(number),
        "kind": "message",
        "token": "",
        "author_id": "U1",
        "author_name": "Ana",
        "said": text,
        "incoming": json.dumps({"id": str(number), "address": ADDRESS, "author": ANA, "text": text}),
        "state": state,
        "attempts": int(state != "waiting"),
        "decision": None if decision is None else json.dumps(decision),
        "received_at": NOW,
    }


ROWS = {
    "conversations": [
        {"key": KEY, "platform": "slack", "workspace": "T1", "channel": "C1", "audience": "channel"}
        | {"starter_id": "U1", "starter_name": "Ana", "address": json.dumps(ADDRESS)}
        | {"position": '{"current": 1}', "current": 1, "updated_at": NOW}
    ],
    "revisions": [
        {"conversation_id": 1, "number": 1, "title": "", "version": json.dumps(VERSION)}
        | {"revision": json.dumps({"version": VERSION, "problem": PROBLEM, "result": RESULT})}
    ],
    "buttons": [
        {"token": "old", "conversation_id": 1, "label": "Undo", "used": False}
        | {"action": '{"intent": {"verb": "restore", "version": 1}}'}
    ],
    "messages": [
        message(1, "done", "total 100; rent 40; rest fun", {}),
        message(2, "decided", "help", {"reply": {"kind": "answer", "paragraphs": ["Not yet posted"]}}),
        message(3, "waiting", "total 250"),
    ],
}


def write_first_release(url):
    database = Database(url)
    DBOS.migrate(database.url.render_as_string(hide_password=False))
    queue = DBOSClient(
        system_database_engine=database.queue_engine,
        serializer=DBOSPortableJSONSerializer(),
        application_name="allot",
    )
    with database.engine.begin() as db:
        upgrade.upgrade(db, "0001")
        for name, rows in ROWS.items():
            db.execute(sa.Table(name, sa.MetaData(), autoload_with=db).insert(), rows)
    for number in (2, 3):
        options = {"workflow_name": "turn", "workflow_id": f"turn-{number}", "app_version": "1"}
        options |= {"queue_name": "turns-slack", "queue_partition_key": KEY, "priority": number}
        queue.enqueue(options, "slack", number)
    database.close()


@pytest.fixture
def old_database(database_url, tmp_path, monkeypatch):
    """Beyond the real migrations it has one more to go, of the kind for which SQLite rebuilds a table."""
    write_first_release(database_url)
    folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations")
    head = max(file.name[:4] for file in folder.glob("versions/*.py"))
    (folder / "versions" / "later.py").write_text(LATER_MIGRATION.format(head=head))
    monkeypatch.setattr(upgrade, "MIGRATIONS", folder)
    return database_url


async def test_a_first_release_database_keeps_its_plans_buttons_and_pending_turns(old_database):
    sender = RecordingSender()
    async with running_backend(None, url=old_database, senders={"slack": sender}) as backend:
        await backend.receive(
            Incoming(id="4", address=Address(**ADDRESS), author=ANA, kind="button", token="old")
        )
        await backend.settled()
    unposted, revised, restored = (post.reply for post in sender.posts)
    assert unposted.paragraphs == ["Not yet posted"]
    assert [row.figure for row in revised.rows] == ["$40", "$210"]
    assert [row.figure for row in restored.rows] == ["$40", "$60"]
