"""Allot's connection to every Slack workspace that has added it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from slack_bolt.async_app import AsyncBoltRequest
from slack_bolt.response import BoltResponse

from bot.errors import SetupError
from bot.slack import pages
from bot.slack.adapter import Connection, missing_scopes
from bot.slack.api import Refused, Unavailable, classify_failures
from bot.slack.install_flow import InstallFlow
from bot.slack.installable import INSTALL_PATH, REDIRECT_PATH
from bot.slack.installed import Credentials, Installations, Tokens
from bot.slack.listener import PLATFORM
from bot.slack.transport import Page
from bot.slack.workspaces import Front, Workspaces
from core.app.backend import Backend
from core.i18n import first_few
from core.report.notices.slack import OPTIONAL_SCOPES
from core.store.database import DatabaseError, open_database
from core.store.installations import Installation

log = logging.getLogger(__name__)

_CHECK_SECONDS = 86_400
_AT_ONCE = 8
_OPEN_TO_ALL = (
    "Anyone who finds the Add to Slack page can add Allot and spend your Anthropic key. "
    "ALLOT_ALLOWED_WORKSPACES stops that, and ALLOT_DAILY_WORKSPACE_USD limits what each one spends."
)


def _named(rows: list[Installation]) -> str:
    return first_few([f"{row.name} ({row.workspace})" for row in rows], 5)


def _wrong_key(rows: list[Installation]) -> str:
    return (
        f"ALLOT_ENCRYPTION_KEY does not open the stored tokens of {_named(rows)}. "
        "To change the key, give the new one and then the old one, with a comma between. "
        "If the old one is lost, run `allot slack drop-tokens`, and have those workspaces add Allot again."
    )


class OAuthAdapter(Connection):
    def __init__(
        self,
        credentials: Credentials,
        public_url: str,
        database_url: str,
        *,
        bot_token: str | None = None,
        app_token: str | None = None,
        signing_secret: str | None = None,
        api_url: str = "https://slack.com/api/",
    ) -> None:
        """A `bot_token` is that of a workspace from before OAuth was switched on, which carries on."""
        super().__init__(app_token, signing_secret, api_url)
        self._credentials = credentials
        self._public_url = public_url.rstrip("/")
        self._database_url = database_url
        self._bot_token = bot_token
        self._workspaces: Workspaces | None = None
        self._install, self._redirect = Page(), Page()
        self.install_url = self._public_url + INSTALL_PATH
        self.routes |= {INSTALL_PATH: self._install, REDIRECT_PATH: self._redirect}
        self.routes[pages.STYLE_PATH] = Page(_style)

    @asynccontextmanager
    async def sender(self) -> AsyncIterator[Workspaces]:
        async with self._opened() as workspaces:
            if rows := await workspaces.installed.unreadable():
                raise SetupError(_wrong_key(rows))
            await workspaces.installed.reseal()
            await self._adopt(workspaces.installed)
            self._workspaces = workspaces
            yield workspaces

    @asynccontextmanager
    async def listen(self, backend: Backend) -> AsyncIterator[None]:
        """Enter it inside `sender`, whose workspaces it shares."""
        assert self._workspaces is not None
        installed = self._workspaces.installed
        flow = InstallFlow(installed, self._public_url, partial(backend.serves, PLATFORM))
        async with AsyncExitStack() as stack:
            front = Front(self._workspaces, backend, self.install_url)
            await stack.enter_async_context(self._taking_events(installed.api(), front))
            stack.enter_context(self._install.answered_by(flow.handle_installation))
            stack.enter_context(self._redirect.answered_by(flow.handle_callback))
            stack.callback(asyncio.create_task(_check_daily(installed)).cancel)
            yield

    async def drop_tokens(self) -> list[Installation]:
        async with self._opened() as workspaces:
            return await workspaces.installed.drop_unreadable()

    async def diagnose(self, workspaces: frozenset[str] = frozenset()) -> list[tuple[bool, str]]:
        try:
            async with self._opened() as opened:
                installed = opened.installed
                findings = [await self._client(installed), await self._way_in(installed.api())]
                findings += await self._installations(installed, workspaces)
        except DatabaseError:
            return [(False, "The workspaces cannot be checked until the database works.")]
        return findings + [(True, f"Warning: {_OPEN_TO_ALL}")] * (not workspaces)

    async def _client(self, installed: Installations) -> tuple[bool, str]:
        """Slack has no call that only checks these two, so it is offered a code that it must refuse."""
        app = self._credentials
        try:
            with self._blaming("SLACK_CLIENT_ID or SLACK_CLIENT_SECRET", "Copy both from Basic Information."):
                try:
                    with classify_failures():
                        await installed.api().client.oauth_v2_access(
                            client_id=app.client_id, client_secret=app.client_secret, code="none"
                        )
                except Refused as refusal:
                    if refusal.code != "invalid_code":
                        raise
        except SetupError as error:
            return False, str(error)
        return True, f"Workspaces add Allot at {self.install_url}"

    async def _installations(
        self, installed: Installations, listed: frozenset[str]
    ) -> list[tuple[bool, str]]:
        locked, places = await installed.unreadable(), asyncio.Semaphore(_AT_ONCE)

        async def trouble(row: Installation) -> tuple[bool, str] | None:
            if listed and row.workspace not in listed:
                return False, "ALLOT_ALLOWED_WORKSPACES leaves it out, so nothing is answered."
            async with places:
                return await _trouble(installed, row.workspace)

        rows = [row for row in await installed.active() if row not in locked]
        found = list(zip(rows, await asyncio.gather(*map(trouble, rows)), strict=True))
        findings = [(False, _wrong_key(locked))] if locked else []
        findings += [(each[0], f"{_named([row])}: {each[1]}") for row, each in found if each]
        if sound := [row for row, each in found if each is None]:
            findings.append((True, f"Signed in, with every scope, to {_named(sound)}."))
        return findings or [(True, "No workspace has added Allot yet.")]

    @asynccontextmanager
    async def _opened(self) -> AsyncIterator[Workspaces]:
        async with open_database(self._database_url) as database, self._session("") as (api, background):
            yield Workspaces(
                Installations(database, api.session, self._api_url, self._credentials, background)
            )

    async def _adopt(self, installed: Installations) -> None:
        if not self._bot_token:
            return
        try:
            me = await self._identity(installed.api(self._bot_token))
        except SetupError as error:  # Its workspace may have removed Allot, which must not stop the others.
            log.warning(str(error))
            return
        if (row := await installed.get(me.team)) is None or row.sealed is None:
            await installed.add(me, Tokens(self._bot_token))


async def _trouble(installed: Installations, workspace: str) -> tuple[bool, str] | None:
    try:
        lacks = missing_scopes(await installed.api(await installed.token(workspace)).identity())
    except Refused as refusal:
        return False, f"{refusal} It must add Allot again."
    except Unavailable as error:
        return False, f"{error}."
    advice = f"It lacks the scopes {', '.join(lacks)}. Adding Allot again grants them."
    return (set(lacks) <= OPTIONAL_SCOPES.keys(), advice) if lacks else None


async def _style(_request: AsyncBoltRequest) -> BoltResponse:
    return BoltResponse(status=200, body=pages.STYLE.read_text("utf-8"), headers={"Content-Type": "text/css"})


async def _check_daily(installed: Installations) -> None:
    """Find those that removed Allot while it was down."""
    while True:
        for row in await installed.active():
            with suppress(Unavailable):
                await installed.check(row.workspace)
        await asyncio.sleep(_CHECK_SECONDS)
