"""The workspaces that have added Allot: their tokens kept sealed, renewed, and dropped when revoked."""

import asyncio
import logging
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

import aiohttp
from pydantic import TypeAdapter
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.slack.api import BAD_TOKEN, Api, Identity, Refused, Unavailable, classify_failures, retried
from bot.slack.background import BackgroundTasks
from bot.slack.listener import PLATFORM
from bot.slack.sealing import Keys
from core.i18n import _
from core.report.reply import File
from core.store import installations, workspaces
from core.store.database import Connection, Database
from core.store.installations import Installation
from core.store.tables import now
from core.store.workspaces import Workspace

log = logging.getLogger(__name__)

_RENEW_BEFORE = timedelta(hours=2)
_RENEW_SECONDS = 20
_LEASE = timedelta(seconds=3 * _RENEW_SECONDS)
_POLL_SECONDS = 0.1
_REVOKED = {"token_revoked", "account_inactive"}
"""These mean that Allot was removed. `invalid_auth` may mean no more than a call from the wrong address."""
_IDENTITY = TypeAdapter(Identity)


@dataclass(frozen=True)
class Credentials:
    client_id: str
    client_secret: str = field(repr=False)
    keys: Keys


@dataclass(frozen=True, repr=False)
class Tokens:
    access: str
    refresh: str | None = None


_TOKENS = TypeAdapter(Tokens)


def identity_of(row: Installation) -> Identity:
    return _IDENTITY.validate_json(row.details)


class Installations:
    """Nothing is remembered here, so that every process sees each renewal, removal and reinstall at once."""

    def __init__(
        self,
        database: Database,
        session: aiohttp.ClientSession,
        url: str,
        app: Credentials,
        background: BackgroundTasks,
    ) -> None:
        self.session, self.url, self.app, self.background = session, url, app, background
        self._database = database

    def api(self, token: str = "") -> Api:
        return Api(self.session, token, self.url)

    async def get(self, workspace: str) -> Installation | None:
        return await self._database.read(installations.get, Workspace(PLATFORM, workspace))

    async def active(self) -> list[Installation]:
        return [row for row in await self._database.read(installations.of_platform, PLATFORM) if row.sealed]

    async def add(
        self, me: Identity, tokens: Tokens, expires_at: datetime | None = None, installer: str | None = None
    ) -> None:
        details = _IDENTITY.dump_json(me).decode()
        row = Installation(PLATFORM, me.team, me.team_name, details, self._seal(tokens), now(), expires_at)
        await self._database.write(_add, row, installer)
        log.info("A workspace added Allot", extra={"workspace": me.team})

    async def change_teams(self, organisation: str, teams: list[str], *, granted: bool) -> None:
        await self._database.write(
            _change_teams, Workspace(PLATFORM, organisation), frozenset(teams), granted
        )

    async def unreadable(self) -> list[Installation]:
        return [row for row in await self.active() if self._open(row) is None]

    async def drop_unreadable(self) -> list[Installation]:
        """Their data stays, for when they add Allot again."""
        rows = await self.unreadable()
        for row in rows:
            await self._database.write(installations.reseal, row, None)
        return rows

    async def reseal(self) -> None:
        """Put all under the first key, so that the others can go."""
        for row in await self.active():
            if self._open(row, first_only=True) is None and (tokens := self._open(row)):
                await self._database.write(installations.reseal, row, self._seal(tokens))

    async def token(self, workspace: str) -> str:
        """One that works now. Raises Refused or Unavailable."""
        while True:
            row = await self.get(workspace)
            if row is None or row.sealed is None:
                raise Refused("token_revoked")
            tokens = self._open(row)
            if tokens is None:
                log.error("ALLOT_ENCRYPTION_KEY does not open a token", extra={"workspace": workspace})
                raise Unavailable(_("Allot cannot read its token for this workspace"))
            if row.expires_at is None or row.expires_at - now() > _RENEW_BEFORE:
                return tokens.access
            works = row.expires_at - now() > _LEASE
            if await self._database.write(installations.claim_renewal, row, now() + _LEASE):
                try:
                    # A refresh token works once, so no impatient caller or shutdown may lose the next.
                    return await asyncio.shield(self.background.start(self._renew(row, tokens)))
                except (Refused, Unavailable) as error:
                    log.warning("Could not renew a token. %s", error, extra={"workspace": workspace})
                    if not works:  # Otherwise the claim stays, as a pause before the next try.
                        await self._database.write(installations.release_renewal, row)
                        raise
            if works:
                return tokens.access
            await asyncio.sleep(_POLL_SECONDS)

    async def check(self, workspace: str, *, reported: bool = False) -> None:
        """Drop the tokens if Slack no longer takes them. Raises Unavailable.

        An event that `reported` a removal is no proof: it may be about an earlier installation, a person's
        token, or one workspace of an organisation.
        """
        row = await self.get(workspace)
        if row is None or row.removed_at is not None:
            return
        if row.sealed is None:  # Lost with the key, so there is only the event to go by.
            if reported and not identity_of(row).teams:
                await self._remove(row)
            return
        try:
            await self.api(await self.token(workspace)).identity()
        except Refused as refusal:
            if refusal.code in (BAD_TOKEN if reported else _REVOKED):
                await self._remove(row)

    async def _remove(self, row: Installation) -> None:
        await self._database.write(installations.remove, row)
        await self._database.scrub()
        log.info("A workspace removed Allot", extra={"workspace": row.workspace})

    async def _renew(self, row: Installation, tokens: Tokens) -> str:
        """Slack takes a spent refresh token for a short while yet, so a lost answer is asked for again."""
        app = {"client_id": self.app.client_id, "client_secret": self.app.client_secret}

        async def attempt() -> AsyncSlackResponse:
            with classify_failures():
                async with asyncio.timeout(_RENEW_SECONDS / 2):
                    return await self.api().client.oauth_v2_access(
                        **app, grant_type="refresh_token", refresh_token=tokens.refresh
                    )

        try:
            answer = await retried(attempt)
        except Refused as refusal:
            if refusal.code in BAD_TOKEN:
                raise
            raise Unavailable(str(refusal)) from None  # Such as a wrong client secret: replies wait for it.
        new = Tokens(answer["access_token"], answer["refresh_token"])
        expires_at = now() + timedelta(seconds=answer["expires_in"])
        await self._database.write(installations.renew, row, self._seal(new), expires_at)
        return new.access

    def _seal(self, tokens: Tokens) -> str:
        return self.app.keys.seal(_TOKENS.dump_json(tokens).decode())

    def _open(self, row: Installation, *, first_only: bool = False) -> Tokens | None:
        text = self.app.keys.open(row.sealed or "", first_only=first_only)
        return None if text is None else _TOKENS.validate_json(text)


class InstalledApi(Api):
    """Takes its token from the store for each call."""

    def __init__(self, installed: Installations, me: Identity) -> None:
        super().__init__(installed.session, "", installed.url)
        self._installed, self._workspace, self._identity = installed, me.team, me

    async def token(self) -> str:
        self.client.token = await self._installed.token(self._workspace)
        return self.client.token

    async def _call(self, method: str, **request: Any) -> AsyncSlackResponse:
        await self.token()
        try:
            return await super()._call(method, **request)
        except Refused as refusal:
            if refusal.code in _REVOKED:  # The event that says so may have come while Allot was down.
                await self._installed.check(self._workspace)
            raise

    async def upload(self, files: list[File], channel: str, thread: str | None) -> None:
        await self.token()
        await super().upload(files, channel, thread)


def _add(db: Connection, row: Installation, installer: str | None) -> None:
    """Any member may go through Add to Slack again, so only the first to do it becomes an admin."""
    first = installations.get(db, row.place) is None and "admins" not in workspaces.chosen(db, row.place)
    if first and installer:
        workspaces.choose(db, row.place, {"admins": installer})
    installations.put(db, row)


def _change_teams(db: Connection, organisation: Workspace, teams: frozenset[str], granted: bool) -> None:
    if row := installations.get(db, organisation, lock=True):
        me = identity_of(row)
        me = replace(me, teams=me.teams | teams if granted else me.teams - teams)
        installations.describe(db, row, _IDENTITY.dump_json(me).decode())
