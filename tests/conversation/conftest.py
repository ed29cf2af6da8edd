import pytest

from core.agent.client import Claude
from tests.conversation.room import Room


@pytest.fixture
def room():
    """A channel with no key."""
    return Room()


@pytest.fixture
async def keyed(claude):
    """A channel whose Claude is the scripted stand-in."""
    async with Claude(claude.api_key, claude.url, max_retries=0) as client:
        yield Room(call_model=client.call)
    assert claude.refused == [] and claude.unused == 0
