import uuid
from contextlib import asynccontextmanager
from dataclasses import dataclass

import pytest

from core.agent.client import Claude
from core.app.backend import Backend
from core.incoming import Address, Incoming
from core.runtime.settings import RuntimeSettings
from tests.store.rows import ANA
from tests.support.backend import RecordingSender, running_backend


@dataclass
class Chat:
    """A backend with one chat platform, which records what is posted."""

    backend: Backend
    sender: RecordingSender

    def at(self, thread="1", **place):
        return Address(**{"platform": "chat", "workspace": "T1", "channel": "C1", "thread": thread} | place)

    def incoming(self, text="", address=None, **parts):
        return Incoming(
            **{"id": uuid.uuid4().hex, "author": ANA} | parts, address=address or self.at(), text=text
        )

    async def send(self, text="", address=None, **parts):
        return await self.backend.receive(self.incoming(text, address, **parts))

    async def ask(self, text="", address=None, **parts):
        """The last reply, once every turn has ended."""
        await self.send(text, address, **parts)
        await self.backend.settled()
        return self.sender.posts[-1].reply

    async def click(self, reply, label, address=None, **parts):
        [token] = [button.token for button in reply.buttons if button.label.startswith(label)]
        return await self.ask("", address, kind="button", token=token, **parts)


@pytest.fixture
def open_chat(database_url, claude):
    """Enter it again to restart."""

    @asynccontextmanager
    async def open_chat(*, key=False, sender=None, **policy):
        sender = sender or RecordingSender()
        async with (
            Claude(claude.api_key, claude.url) as model,
            running_backend(
                None,
                url=database_url,
                senders={"chat": sender},
                call_model=model.call if key else None,
                policy=RuntimeSettings(**policy),
            ) as backend,
        ):
            yield Chat(backend, sender)

    return open_chat


@pytest.fixture
async def chat(open_chat):
    async with open_chat() as chat:
        yield chat
