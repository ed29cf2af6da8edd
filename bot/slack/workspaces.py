"""Each event and each reply goes to its own workspace's listener and sender, which share nothing."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.response import BoltResponse

from bot.slack.api import Identity, Json, Names, recent
from bot.slack.background import BackgroundTasks
from bot.slack.installable import REMOVALS, TEAM_CHANGES
from bot.slack.installed import Installations, InstalledApi, identity_of
from bot.slack.listener import Listener
from bot.slack.reading import Twins
from bot.slack.sender import SlackSender
from core.app.backend import Backend
from core.i18n import _
from core.incoming import Address, Incoming
from core.report.reply import Reply
from core.runtime.ports import Posted, Undeliverable

_MOST_OPEN = 1024
_FRESH_SECONDS = 5.0
"""How long events are taken on the last sight of their installation."""
_LOOK_SECONDS = 0.5
"""How long an event waits for a newer sight. Slack waits three seconds for its acknowledgement."""


@dataclass
class _Open:
    """What this process holds for one workspace."""

    api: InstalledApi
    me: Identity
    background: BackgroundTasks
    names: Names = field(default_factory=recent)
    twins: Twins = field(default_factory=recent)
    app: AsyncApp | None = None
    installed: bool = True
    seen_at: float = 0.0

    def __post_init__(self) -> None:
        self.sender = SlackSender(self.api, self.names, self.twins, self.background)

    def listener(self, backend: Backend) -> AsyncApp:
        if self.app is None:
            self.app = Listener(self.api, self.me, backend, self.names, self.twins, self.background).app()
        return self.app


class Workspaces:
    """The Sender and Reader for all of them."""

    def __init__(self, installed: Installations) -> None:
        self.installed = installed
        self._open: LRUCache[str, _Open] = LRUCache(_MOST_OPEN)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def listening(self, workspace: str) -> _Open | None:
        """Callers go on in the order that they came, as the events of a thread must."""
        async with self._locks.setdefault(workspace, asyncio.Lock()):
            found = self._open.get(workspace)
            if found is None or not found.installed:
                found = await self._find(workspace)
            elif time.monotonic() - found.seen_at > _FRESH_SECONDS:
                found.seen_at = time.monotonic()
                with suppress(TimeoutError):
                    found = await asyncio.wait_for(self._find(workspace), _LOOK_SECONDS)
            return found if found and found.installed else None

    def look_again(self, workspace: str) -> None:
        if found := self._open.get(workspace):
            found.seen_at = float("-inf")

    async def _find(self, workspace: str) -> _Open | None:
        row = await self.installed.get(workspace)
        if row is None:
            self._open.pop(workspace, None)
            return None
        found, me = self._open.get(workspace), identity_of(row)
        if found is None or found.me != me:
            found = self._open[workspace] = _Open(
                InstalledApi(self.installed, me), me, self.installed.background
            )
        found.installed, found.seen_at = row.sealed is not None, time.monotonic()
        return found

    async def _sender(self, address: Address) -> SlackSender:
        found = await self._find(address.workspace)
        if found is None or not found.installed:
            raise Undeliverable(_("Allot is not installed in this workspace."))
        return found.sender

    async def read(self, incoming: Incoming) -> Incoming:
        found = await self._find(incoming.address.workspace)
        return await found.sender.read(incoming) if found else incoming

    async def working(self, address: Address) -> None:
        await (await self._sender(address)).working(address)

    async def done(self, address: Address) -> None:
        await (await self._sender(address)).done(address)

    async def send(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        return await (await self._sender(address)).send(address, reply, key, again=again)

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        return await (await self._sender(address)).start_thread(address, reply, key, again=again)


class Front:
    """Takes all that Slack sends, and itself answers only what is about an installation."""

    def __init__(self, workspaces: Workspaces, backend: Backend, install_url: str) -> None:
        self._workspaces = workspaces
        self._backend = backend
        self._install_url = install_url

    async def async_dispatch(self, req: AsyncBoltRequest) -> BoltResponse:
        body, context = req.body, req.context
        if body.get("type") == "url_verification":
            return BoltResponse(status=200, body={"challenge": body.get("challenge")})
        event: Json = body.get("event") or {}
        if event.get("type") in (*REMOVALS, *TEAM_CHANGES):
            # These can lack the `authorizations` that tell an organisation's from a workspace's.
            for workspace in filter(None, {context.team_id, context.enterprise_id}):
                await self._note(workspace, event, organisation=workspace == context.enterprise_id)
            return BoltResponse(status=200)
        name = context.enterprise_id if context.is_enterprise_install else context.team_id
        if found := await self._workspaces.listening(name or ""):
            return await found.listener(self._backend).async_dispatch(req)
        if "command" in body:
            text = _("Allot is not installed in this workspace. Add it at {link}", link=self._install_url)
            return BoltResponse(status=200, body={"text": text})
        return BoltResponse(status=200)

    async def _note(self, workspace: str, event: Json, *, organisation: bool) -> None:
        installed = self._workspaces.installed
        if event["type"] in REMOVALS:
            await installed.check(workspace, reported=True)
        elif organisation:
            await installed.change_teams(workspace, event["team_ids"], granted=TEAM_CHANGES[event["type"]])
        self._workspaces.look_again(workspace)
