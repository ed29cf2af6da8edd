"""Allot as `allot serve` wires it, with Add to Slack, in this process."""

import asyncio
import html
import re
import socket
import sqlite3
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass

import aiohttp
import pytest

from bot import wiring, workspaces
from bot.server import serving
from bot.settings import NAMES, load
from bot.slack import api
from bot.web.app import create_app
from tests.support.backend import _empty_database, running_backend, until
from tests.support.process import sqlite_url
from tests.support.slack import ANA
from tests.support.slack_oauth import PUBLIC_URL, Cloud


@dataclass
class Seen:
    status: int
    text: str
    cookie: str

    @property
    def link(self):
        return html.unescape(re.search(r'<a href="(.*?)"', self.text)[1])


class Site:
    def __init__(self, cloud, folder, monkeypatch):
        self.cloud, self.folder, self._monkeypatch = cloud, folder, monkeypatch
        self.running = AsyncExitStack()

    def set(self, **env):
        for name, value in env.items():
            self._monkeypatch.setenv(name, value)

    async def start(self, call_model=None, **env):
        """Again to restart."""
        await self.running.aclose()
        await until(lambda: not self.cloud.connections)
        self.set(**env)
        settings, enter = load(), self.running.enter_async_context
        self.adapter = wiring.slack(settings)
        sender = await enter(self.adapter.sender())
        self.backend = await enter(
            running_backend(
                self.folder,
                senders={"slack": sender},
                call_model=call_model,
                preferences=wiring.conversation_settings(settings),
                policy=wiring.runtime_settings(settings),
            )
        )
        await enter(self.adapter.listen(self.backend))
        listener = self.running.enter_context(socket.create_server(("127.0.0.1", 0)))
        app = create_app(self.backend, host="0.0.0.0", signed_routes=self.adapter.routes)
        await enter(serving(app, listener))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"

    async def visit(self, address, cookie=""):
        """As a browser does, through the proxy at the public address."""
        headers = {"Cookie": cookie, "X-Forwarded-For": "192.0.2.1", "Sec-Fetch-Site": "cross-site"}
        async with aiohttp.request(
            "GET", self.url + address.removeprefix(PUBLIC_URL), headers=headers
        ) as got:
            return Seen(got.status, await got.text(), got.headers.get("Set-Cookie", "").partition(";")[0])

    async def add(self, team, user=ANA):
        page = await self.visit("/slack/install")
        return await self.visit(self.cloud.approve(page.link, team, user), page.cookie)

    async def handled(self, team, delivery):
        await team.until(lambda: delivery.acked)
        await asyncio.wait_for(self.backend.settled(), 30)
        return delivery

    async def ask(self, team, text, **how):
        """Allot's answer, if there is one."""
        before = len(team.messages)
        await self.handled(team, team.say(text, **how))
        return next(iter(team.messages[before + 1 :]), None)

    async def choose(self, workspace, *words):
        await workspaces.change(load(), workspace, words)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.folder / "allot.sqlite", timeout=30)) as db, db:
            return db.execute(statement, values).fetchall()


@pytest.fixture
def cloud():
    with Cloud() as cloud:
        yield cloud


@pytest.fixture
def acme(cloud):
    return cloud.team("T0ACME", "Acme <&> Co")


@pytest.fixture
def bolt(cloud):
    return cloud.team("T0BOLT", "Bolt")


@pytest.fixture
async def site(cloud, tmp_path, monkeypatch):
    monkeypatch.setattr(api, "PAUSES", (0, 0))
    monkeypatch.chdir(tmp_path)
    for name in NAMES.values():
        monkeypatch.delenv(name, raising=False)
    for name, data in (await _empty_database()).items():
        (tmp_path / name).write_bytes(data)
    site = Site(cloud, tmp_path, monkeypatch)
    site.set(**cloud.env, ALLOT_DATABASE_URL=sqlite_url(tmp_path))
    async with site.running:
        yield site
