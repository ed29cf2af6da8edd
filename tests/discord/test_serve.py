"""`allot` as a real process, with the real client on a loopback gateway."""

import asyncio
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest

from tests.scenarios.plans import HOME, SECTIONS, trip
from tests.support import discord_rules as rules
from tests.support.claude import reply, tool
from tests.support.discord_world import BEN, BOT, GENERAL, TOKEN
from tests.support.process import Allot, run_allot

pytestmark = pytest.mark.slow
MESSAGES = "/channels/*/messages"


@pytest.fixture
def serve(tmp_path, server):
    """Waiting is done in a thread, since the stand-in runs on this loop."""

    @asynccontextmanager
    async def serve(env=None):
        allot = await asyncio.to_thread(Allot(tmp_path, "serve", env=server.env | (env or {})).__enter__)
        try:
            yield allot
        finally:
            allot.kill()
        assert TOKEN not in allot.output and "secret-" not in allot.output

    return serve


async def text_of(server, thread, number=1):
    return rules.visible(await server.reply_in(thread, number))


async def test_an_admin_gets_from_a_token_to_a_first_reply(tmp_path, server, serve):
    run = partial(asyncio.to_thread, run_allot, tmp_path, env=server.env)
    assert f"client_id={BOT}" in (await run("discord", "invite")).stdout
    assert "allot discord sync" in (await run("doctor")).stdout
    assert (await run("discord", "sync")).returncode == 0
    assert "/budget is registered" in (await run("doctor")).stdout
    refused = await run("serve", env=server.env | {"DISCORD_TOKEN": "mistyped"})
    assert refused.returncode == 2 and "DISCORD_TOKEN" in refused.stderr and "Traceback" not in refused.stderr

    async with serve() as allot:
        plan = await text_of(server, server.say(f"@&Allot {HOME}")["id"])
        assert "$1,800" in plan and all(title in plan for title in SECTIONS)

        private = await server.answer_to(server.command(HOME))
        assert private["flags"] & rules.EPHEMERAL and server.replies(GENERAL) == []
        await server.answer_to(server.click(private, "Share"))
        shared = await server.reply_in(GENERAL)
        server.say("rent 2100", BEN, shared["id"])
        assert "$1,900" in await text_of(server, shared["id"])

        assert await asyncio.to_thread(allot.stop) == 0
    assert server.close_codes == [1000] and "Traceback" not in allot.output


async def test_an_answer_given_while_allot_was_down_gets_its_plan_once(server, serve, claude):
    claude.script(tool("ask_question", question="What is the total?"), trip())
    async with serve(claude.env):
        question = server.say("@Allot plan a trip, the hotel is 1200")
        server.deliver(question)
        thread = question["id"]
        assert "What is the total?" in await text_of(server, thread)

    answer = server.say("we have 3000", BEN, thread)
    server.nonces.clear()
    async with serve(claude.env):
        server.deliver(answer)
        assert "$1,800" in await text_of(server, thread, 2)
        server.say("plan", channel=thread)
        assert "v1" in await text_of(server, thread, 3)
    assert (len(server.replies(thread)), len(claude.requests)) == (3, 2)


async def test_a_reply_arrives_once_through_a_kill_a_rate_limit_and_server_errors(server, serve):
    posting = server.hold("POST", MESSAGES, after=True)
    async with serve():
        thread = server.say(f"@Allot {HOME}")["id"]
        await asyncio.wait_for(posting.reached.wait(), 120)
    posting.release.set()
    server.nonces.clear()

    async with serve():
        faults = [(429, 2, False), (500, 1, True), (503, 2, False), (503, 1, True)]
        for number, (status, times, after) in enumerate(faults, start=1):
            fault = server.fail("POST", MESSAGES, status, times=times, after=after)
            server.say(f"rent {2200 - number}", channel=thread)
            assert f"${2200 - number:,}" in await text_of(server, thread, number + 1)
            assert fault.times == 0
        server.click(server.replies(thread)[-1], "Undo")
        assert "$2,197" in await text_of(server, thread, 6)
    assert len(server.replies(thread)) == 6


async def test_a_private_answer_survives_a_kill_and_a_slow_model(server, serve, claude):
    gate = threading.Event()
    claude.script(reply(trip(), gate=gate), trip())
    async with serve(claude.env):
        command = server.command("3000 for a trip, the hotel is 1200")
        await server.until(lambda: claude.requests and command.original)
    gate.set()

    async with serve(claude.env):
        assert "$1,800" in rules.visible(await server.answer_to(command))
    assert server.posts() == []


@pytest.mark.parametrize("message_content", [False])
async def test_without_the_intent_it_says_what_it_cannot_read_and_how_to_go_on(server, serve):
    async with serve():
        thread = server.say(f"@Allot {HOME}")["id"]
        assert "To carry on, mention @Allot" in await text_of(server, thread)
        for _ in range(2):
            server.say("rent 2000", channel=thread)
        assert "Message Content Intent" in await text_of(server, thread, 2)

    async with serve():
        server.say("rent 2100", channel=thread, reply_to=server.replies(thread)[0])
        assert "$1,900" in await text_of(server, thread, 3)
