"""Where Discord, or its library, does not do the obvious thing."""

import asyncio

from core.report.reply import Action, Button, Reply
from tests.support.discord_world import ANA, BEN, GENERAL, GUILD


def forward(server, text, who=ANA, channel=GENERAL):
    original = server.draft(GENERAL, BEN) | {"content": text, "attachments": [server.upload("a.csv", b"a,1")]}
    reference = {"type": 1, "channel_id": GENERAL, "message_id": original["id"]}
    server.say("", who, channel, message_snapshots=[{"message": original}], message_reference=reference)


async def test_a_forward_is_read_with_the_mention_that_is_its_comment(server, heard):
    forward(server, "total 100")
    server.say("@Allot not mine", BEN)
    server.say("@Allot rent 40")
    server.say("@Allot something else")

    read = {incoming.text: [file.name for file in incoming.attachments] for incoming in await heard()}

    assert read == {"not mine": [], "rent 40\ntotal 100": ["a.csv"], "something else": []}


async def test_a_forward_in_a_direct_message_needs_no_comment(server, heard):
    forward(server, "total 100", channel=server.direct(ANA))

    [incoming] = await heard()

    assert (incoming.text, incoming.attachments[0].data) == ("total 100", b"a,1")


async def test_a_posted_reply_leaves_no_view_in_memory(server, heard, sender):
    server.say("@Allot total 100")
    [incoming] = await heard()
    buttons = [Button(label="Undo", action=Action(says="undo"), token="t")]

    await sender.send(incoming.address, Reply(kind="plan", title="Trip", buttons=buttons), "key", again=False)

    assert not sender._client._connection._view_store._views


async def test_the_doctor_warns_of_a_bot_that_strangers_can_add(server, adapter):
    async def warned(*allowed):
        findings = await adapter.diagnose(frozenset(allowed))
        return any("Public Bot" in text for _, text in findings)

    assert not await warned()
    server.public = True
    assert await warned() and not await warned(GUILD)


async def test_it_knows_when_the_gateway_is_down(server, adapter, tray):
    async with adapter.listen(tray):
        assert await adapter.connected()
        lost = adapter._listener.wait_for("disconnect")
        back = adapter._listener.wait_for("resumed")
        server.reconnect(resumable=True)
        await lost
        await asyncio.sleep(0)
        assert not await adapter.connected()
        await back
        await server.until(lambda: adapter._listener.connected)
    assert not await adapter.connected()
