import pytest

from bot.discord.adapter import DiscordAdapter
from tests.support.discord_server import Discord
from tests.support.discord_world import TOKEN


@pytest.fixture
async def server():
    """Whatever a test does, Allot must break none of Discord's limits."""
    async with Discord() as server:
        yield server
    assert server.faults == []


@pytest.fixture
def adapter(server):
    return DiscordAdapter(TOKEN, api_url=server.api_url, gateway_url=server.gateway_url)


@pytest.fixture
async def sender(adapter):
    async with adapter.sender() as sender:
        yield sender
