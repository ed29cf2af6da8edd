import asyncio

import pytest

from bot.slack import api
from core.conversation.commands import COMMANDS
from core.conversation.help import home_reply
from core.report.notices.forms import new_form
from core.runtime.ports import Receipt
from tests.support.slack import Slack


class Tray:
    """A Backend that only keeps what it is handed, repeats included."""

    def __init__(self):
        self.received = []
        self.known = set()
        self.closed_channels = set()
        self.workspaces = set()
        self.form = new_form({})
        self.plans = []
        self.failures = []
        self.waiting = 0
        self.open = asyncio.Event()
        self.open.set()

    async def receive(self, incoming):
        self.waiting += 1
        await self.open.wait()
        self.waiting -= 1
        if self.failures:
            raise self.failures.pop()
        self.received.append(incoming)
        return Receipt(message_id=len(self.received), duplicate=False)

    async def revive(self, platform, workspace):
        pass

    async def knows(self, address):
        return address.thread in self.known

    def allows(self, address):
        listed = not self.workspaces or address.workspace in self.workspaces
        return listed and address.channel not in self.closed_channels

    async def language(self, address):
        return "en"

    async def open_form(self, address, author, token=""):
        return self.form

    async def home(self, platform, workspace, person, channels=None):
        return home_reply(COMMANDS, self.plans, has_key=True)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(api, "PAUSES", (0, 0))


@pytest.fixture
def slack():
    with Slack() as slack:
        yield slack


@pytest.fixture
def tray():
    return Tray()


@pytest.fixture
def adapter(slack):
    return slack.adapter()


@pytest.fixture
async def sender(adapter):
    async with adapter.sender() as sender:
        yield sender


@pytest.fixture
async def heard(slack, adapter, tray, sender):
    """With Allot listening: await `heard(delivery)` for each message that it stored, as a turn reads it."""

    async def heard(delivery):
        before = len(tray.received)
        await slack.until(lambda: delivery.acked)
        return [await sender.read(one) if one.unread else one for one in tray.received[before:]]

    async with adapter.listen(tray):
        yield heard
        tray.open.set()
