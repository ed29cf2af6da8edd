import pytest

from core.agent.client import Claude


@pytest.fixture
async def client(claude):
    async with Claude(claude.api_key, claude.url) as client:
        yield client
