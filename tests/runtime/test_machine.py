"""A disk that fills, health, and what is and is not kept of a message."""

import asyncio
import sqlite3
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.incoming import Attachment
from core.report.text import as_text
from core.runtime import upkeep
from core.sheets import MAX_FILE_BYTES
from core.store import messages
from tests.runtime.test_forgetting import Slow
from tests.support.backend import RecordingSender, until

BUDGET = "total 100; rent 40; rest fun"


def fail_once(engine, *words):
    """The next statement with these words meets a full disk."""
    failed = []

    @sa.event.listens_for(engine, "do_execute")
    def execute(cursor, statement, parameters, context):
        if not failed and all(word in f"{statement} {parameters}" for word in words):
            failed.append(statement)
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorname = "SQLITE_FULL"
            raise error

    return failed


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_full_disk_under_the_queues_own_writes_blocks_no_thread(open_chat):
    writes = [
        ("INSERT INTO main.operation_outputs", "'decide'"),
        ("INSERT INTO main.operation_outputs", "'deliver'"),
        ("UPDATE main.workflow_status", "('SUCCESS'"),
    ]
    async with open_chat(takeover_seconds=1) as chat:
        for thread, words in enumerate(writes):
            here, failed = chat.at(str(thread)), fail_once(chat.backend._database.queue_engine, *words)
            await chat.send(BUDGET, here)
            await chat.send("total 200", here)
            await asyncio.wait_for(chat.backend.settled(), 20)

            first, second = chat.sender.to(here)
            assert failed and "$100" in first.summary and "$200" in second.summary


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_health_fails_for_a_write_a_stuck_turn_or_a_connection(open_chat, monkeypatch, caplog):
    async with open_chat(sender=Slow()) as chat:
        chat.sender.free.clear()
        await chat.send("help")
        assert await chat.backend.healthy()
        monkeypatch.setattr(upkeep, "_STUCK", timedelta(seconds=-1))
        assert not await chat.backend.healthy() and "a turn has not ended" in caplog.text
        chat.sender.free.set()
        async with asyncio.timeout(20):
            while not await chat.backend.healthy():  # noqa: ASYNC110
                await asyncio.sleep(0.02)

        fail_once(chat.backend._database.engine, "INSERT INTO messages")
        await chat.ask("help")
        assert not await chat.backend.healthy()
        assert "disk is full" in caplog.text and "cannot be written" in caplog.text

        monkeypatch.setattr(upkeep, "_FAILING_SECONDS", 0)
        monkeypatch.setattr(upkeep, "_STUCK", timedelta(hours=1))
        assert await chat.backend.healthy()
        chat.backend.health.require(lambda: asyncio.sleep(0, False), "the line is down")
        assert not await chat.backend.healthy()


async def test_a_refused_file_is_not_kept(chat):
    async def kept(name, data):
        receipt = await chat.send(attachments=[Attachment(name=name, data=data)])
        await chat.backend.settled()
        files = await chat.backend._database.read(messages.files, receipt.message_id)
        return b"".join(file.data for file in files)

    assert await kept("huge.csv", bytes(MAX_FILE_BYTES + 1)) == b""
    assert "10 MB" in as_text(chat.sender.posts[-1].reply)
    assert await kept("broken.xlsx", b"PK\3\4" + bytes(1000)) == b""
    assert await kept("good.csv", b"name,amount\nRent,40\n") == b"name,amount\nRent,40\n"


async def test_a_message_whose_reading_crashes_keeps_its_words_but_not_its_cells(open_chat):
    class Crashing(RecordingSender):
        async def read(self, incoming):
            raise KeyError("files")

    async with open_chat(sender=Crashing()) as chat:
        text = "fit this into 500\nItem\tAmount\nRent\t400\nFood\t200"
        receipt = await chat.send(text, unread={"raw": text})
        await until(lambda: chat.sender.posts)

        message = await chat.backend._database.read(messages.get, receipt.message_id)
        assert message.said.text == "fit this into 500"
