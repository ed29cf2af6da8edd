"""Connecting, losing the connection, catching up and leaving."""

import asyncio

import pytest

from tests.support.discord_server import MESSAGE_CONTENT
from tests.support.discord_world import ANA, BOT, GENERAL


async def start(server, tray, text="total 100"):
    question = server.say(f"@Allot {text}")
    await server.until(lambda: text in tray.texts)
    return server.open_thread(question, owner=BOT)


async def test_a_fresh_connection_catches_up_in_order_and_before_anything_new(server, adapter, tray):
    async with adapter.listen(tray):
        busy, archived, deleted = [await start(server, tray, text) for text in ("a", "b", "c")]
        server.say("d", channel=server.direct(ANA))
        await server.until(lambda: "d" in tray.texts)

    missed = [f"rent {n}" for n in range(150)]
    for text in missed:
        server.say(text, channel=busy)
    server.say("Allot's own", BOT, busy)
    server.say("while archived", channel=archived, files={"a.csv": b"a,1"})
    server.say("in private", channel=server.direct(ANA))
    server.channels[archived]["thread_metadata"]["archived"] = True
    del server.channels[deleted]
    history = server.hold("GET", f"/channels/{busy}/messages")

    async with adapter.listen(tray):
        await history.reached.wait()
        server.say("live", channel=busy)
        history.release.set()
        await server.until(lambda: {"live", "while archived", "in private"} <= set(tray.texts))

    assert [each.text for each in tray.received if each.address.thread == busy] == ["a", *missed, "live"]
    assert len(tray.received) == 4 + len(missed) + 3


async def test_a_message_that_wakes_an_archived_thread_is_read(server, adapter, tray):
    thread = server.open_thread()
    server.channels[thread]["thread_metadata"]["archived"] = True
    async with adapter.listen(tray):
        server.say("@&Allot total 100", channel=thread)
        [incoming] = await server.until(lambda: tray.received)
    assert (incoming.text, incoming.address.channel, incoming.address.thread) == (
        "total 100",
        GENERAL,
        thread,
    )


# The library pauses for five seconds before a second identify.
@pytest.mark.parametrize("resumable", [True, pytest.param(False, marks=pytest.mark.slow)])
async def test_nothing_said_during_a_reconnection_is_lost(server, adapter, tray, resumable):
    async with adapter.listen(tray):
        thread = await start(server, tray)
        server.reconnect(resumable=resumable)
        server.say("rent 30", channel=thread)
        await server.until(lambda: tray.texts == ["total 100", "rent 30"])
    assert len(server.identifies) == (1 if resumable else 2)
    assert any(call.path.endswith("/messages") for call in server.calls) is not resumable


@pytest.mark.parametrize("message_content", [False])
async def test_a_refused_intent_is_done_without(server, adapter, tray, caplog):
    async with adapter.listen(tray):
        await start(server, tray)
    assert [bool(intents & MESSAGE_CONTENT) for intents in server.identifies] == [True, False]
    assert "Message Content Intent is off" in caplog.text


async def test_leaving_stores_what_has_arrived_and_closes_the_session(server, adapter, tray):
    download = server.hold("GET", "/files/*")
    async with adapter.listen(tray):
        server.say("@Allot total 100", files={"a.csv": b"a,1"})
        await download.reached.wait()
        asyncio.get_running_loop().call_later(0.05, download.release.set)
    assert tray.texts == ["total 100"]
    assert await server.until(lambda: server.close_codes) == [1000]
