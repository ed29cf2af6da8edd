import pytest

from core.agent.client import Claude
from tests.support.claude import ClaudeServer


@pytest.fixture
def claude():
    with ClaudeServer() as server:
        yield server


@pytest.fixture
async def client(claude):
    async with Claude(claude.api_key, claude.url) as client:
        yield client
