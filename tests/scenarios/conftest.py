import asyncio
from contextlib import asynccontextmanager
from importlib import import_module

import pytest

from bot.slack import listener
from core.agent.client import Claude
from tests.support.backend import running_backend


class Chat:
    """A Driver whose actions also wait for Allot to finish, and return the messages that it added."""

    def __init__(self, driver, backends):
        self.driver = driver
        self._backends = backends

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not (value := condition()):
                await self.driver.tick()
        return value

    async def settle(self):
        settled = asyncio.ensure_future(self._backends[-1].settled())
        await self.until(settled.done)
        settled.result()

    async def after(self, action, place):
        before = len(self.driver.shown(place))
        await action
        await self.settle()
        return self.driver.shown(place)[before:]

    async def start(self, text, who="Ana", files=None):
        """Mention Allot in the channel. Returns the thread and Allot's first message in it."""
        place = await self.driver.post(who, f"@Allot {text}", files)
        await self.settle()
        return place, self.driver.shown(place)[0]

    async def say(self, place, text, who="Ana", files=None):
        return await self.after(self.driver.reply(place, who, text, files), place)

    async def command(self, text, who="Ana"):
        return await self.after(self.driver.command(who, text), self.driver.private(who))

    async def click(self, place, message, label, who="Ana"):
        """Press the first button whose label starts like this."""
        [whole, *_] = [button for button in message.buttons if button.startswith(label)]
        return await self.after(self.driver.click(message, whole, who), place)

    async def fill(self, place, values, who="Ana"):
        await self.until(lambda: self.driver.form(who))
        return await self.after(self.driver.submit(who, values), place)


@pytest.fixture(params=["slack", pytest.param("discord", marks=pytest.mark.slow)])
def platform(request):
    return request.param


@pytest.fixture
def open_chat(platform, claude, tmp_path, monkeypatch):
    # The Slack driver takes an acknowledgement to mean "stored", however busy the machine is.
    monkeypatch.setattr(listener, "STORING_SECONDS", 60)

    @asynccontextmanager
    async def open_chat(key):
        backends = []

        @asynccontextmanager
        async def open_backend(name, sender):
            async with (
                Claude(claude.api_key, claude.url) as model,
                running_backend(
                    tmp_path, senders={name: sender}, call_model=model.call if key else None
                ) as backend,
            ):
                backends.append(backend)
                yield backend

        async with import_module(f"tests.scenarios.{platform}_driver").open_driver(open_backend) as driver:
            yield Chat(driver, backends)
        assert not claude.refused

    return open_chat


@pytest.fixture
async def chat(open_chat):
    """Allot with Claude, who answers only what a test has scripted."""
    async with open_chat(key=True) as chat:
        yield chat


@pytest.fixture
async def keyless(open_chat):
    async with open_chat(key=False) as chat:
        yield chat
