import asyncio

import pytest

from bot.discord.adapter import DiscordAdapter
from bot.discord.listener import Listener
from core.runtime.ports import ActiveThread, Receipt
from tests.support.discord_server import Discord
from tests.support.discord_world import TOKEN


class Tray:
    """The part of a Backend that a listener uses. It keeps what it is given, and runs no turns."""

    def __init__(self):
        self.received = []
        self.closed_channels = set()
        self.outages = 0
        self.open = asyncio.Event()
        self.open.set()
        self.form = None
        self.lines = []

    @property
    def texts(self):
        return [incoming.text for incoming in self.received]

    async def receive(self, incoming):
        await self.open.wait()
        if self.outages:
            self.outages -= 1
            raise ConnectionError("The database is down")
        for number, seen in enumerate(self.received):
            if seen.id == incoming.id or (incoming.kind == "button" and seen.token == incoming.token):
                return Receipt(message_id=number, duplicate=True)
        self.received.append(incoming)
        return Receipt(message_id=len(self.received) - 1, duplicate=False)

    async def knows(self, address):
        return any(seen.address.thread == address.thread for seen in self.received)

    expects = knows

    def allows(self, address):
        return address.channel not in self.closed_channels

    async def language(self, address):
        return "en"

    async def open_form(self, address, author, token=""):
        await self.open.wait()
        return self.form

    async def suggest_lines(self, address, person, typed):
        await self.open.wait()
        return self.lines

    async def active_threads(self, platform):
        last = {seen.address.thread: seen for seen in self.received if seen.kind == "message"}
        return [ActiveThread(address=seen.address, last_id=seen.id) for seen in last.values()]


@pytest.fixture
def message_content():
    return True


@pytest.fixture
async def server(message_content):
    """Whatever a test does, Allot must break none of Discord's limits."""
    async with Discord(message_content=message_content) as server:
        yield server
    assert server.faults == []


@pytest.fixture
def adapter(server):
    return DiscordAdapter(TOKEN, api_url=server.api_url, gateway_url=server.gateway_url)


@pytest.fixture
async def sender(adapter):
    async with adapter.sender() as sender:
        yield sender


@pytest.fixture
def tray():
    return Tray()


@pytest.fixture
async def heard(server, adapter, tray):
    """Allot is listening. `await heard()` waits for every event so far, and gives what they added."""
    seen = 0

    async def heard():
        nonlocal seen
        caught_up = listener.wait_for("socket_event_type", check="MARK".__eq__)
        server.emit("MARK", {})
        await caught_up
        await asyncio.sleep(0)
        await listener.locks.drained()
        new, seen = tray.received[seen:], len(tray.received)
        return new

    async with Listener(tray, message_content=server.message_content) as listener:
        await listener.login(TOKEN)
        gateway = asyncio.create_task(listener.connect())
        await listener.wait_until_ready()
        yield heard
    await gateway
