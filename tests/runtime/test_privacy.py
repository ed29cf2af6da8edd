import asyncio
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.store.database import open_database
from tests.store.rows import ANA

SALARIES = "total 100; zebedee 40; rest fun"


async def contents(url):
    """Every row of every table, the queue's too."""

    def dump(db):
        everything = sa.MetaData()
        for schema in [None] if db.dialect.name == "sqlite" else [None, "dbos"]:
            everything.reflect(db, schema)
        return repr([db.execute(table.select()).all() for table in everything.tables.values()]).lower()

    async with open_database(url) as database:
        return await database.read(dump)


async def test_talk_that_does_not_involve_allot_is_not_stored(chat, database_url):
    assert await chat.send(SALARIES, addressed_to="nobody") is None
    assert "zebedee" not in await contents(database_url)


async def test_only_allowed_places_are_served(open_chat, database_url):
    async with open_chat(workspaces=frozenset({"T1"}), channels=frozenset({"C1"})) as chat:
        for elsewhere in (chat.at(workspace="T2"), chat.at(channel="C2")):
            assert await chat.send(SALARIES, elsewhere) is None
            assert (await chat.backend.open_form(elsewhere, ANA)).kind == "error"
        assert (await chat.backend.home("chat", "T2", ANA)).kind == "error"
        assert await chat.send("help")
        assert await chat.send("help", chat.at(platform="web", workspace="web"))
    assert "zebedee" not in await contents(database_url)


async def test_forgetting_leaves_no_word_in_any_table_or_file(chat, database_url, tmp_path):
    event = chat.incoming(SALARIES)
    await chat.backend.receive(event)
    question = await chat.ask("forget")
    assert "zebedee" in await contents(database_url)
    await chat.click(question, "Erase")
    assert "zebedee" not in await contents(database_url)
    assert not await chat.backend.knows(chat.at())
    assert (await chat.backend.receive(event)).duplicate
    assert not [file for file in tmp_path.iterdir() if b"zebedee" in file.read_bytes().lower()]


async def test_retention_prunes_the_store_and_the_queues_history(open_chat, database_url):
    async with open_chat() as chat:
        await chat.ask(SALARIES)
    assert "turn-1" in await contents(database_url)
    async with open_chat(retention=timedelta(microseconds=1)) as chat, asyncio.timeout(60):
        while await chat.backend.knows(chat.at()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    left = await contents(database_url)
    assert "zebedee" not in left
    assert "turn-1" not in left


async def test_the_web_cannot_read_a_chat_platforms_conversation(chat):
    receipt = await chat.send(SALARIES)
    assert await chat.backend.history(chat.at()) == []
    with pytest.raises(LookupError):
        await chat.backend.answer(receipt.message_id)


async def test_a_turn_with_no_conversation_stores_none_of_its_words(chat, database_url):
    answer = await chat.backend.answer_unstored(chat.incoming(SALARIES, chat.at(platform="web")), None)
    assert answer.result.values == {"zebedee": "40.00", "fun": "60.00"}
    assert "zebedee" not in await contents(database_url)
