"""Allot's connection to Slack, and to one workspace by its token."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager

from bot.errors import SetupError
from bot.slack.api import (
    Api,
    Identity,
    Names,
    Refused,
    Unavailable,
    classify_failures,
    connected,
    recent,
    retried,
)
from bot.slack.background import BackgroundTasks
from bot.slack.listener import PLATFORM, Listener
from bot.slack.manifest import EVENTS_PATH
from bot.slack.reading import Twins
from bot.slack.sender import SlackSender
from bot.slack.transport import Dispatcher, HttpEvents, Page, Socket, socket
from core import network
from core.app.backend import Backend
from core.report.notices.slack import OPTIONAL_SCOPES, SCOPES, missing_scope

log = logging.getLogger(__name__)

_BOT_TOKEN = "Copy the Bot User OAuth Token (xoxb-…) from the app's OAuth & Permissions page."
_APP_TOKEN = (
    "Under Basic Information, App-Level Tokens, generate a token (xapp-…) with the scope connections:write."
)
_NO_WAY_IN = (
    f"Slack has no way to reach Allot. Set SLACK_APP_TOKEN for Socket Mode. {_APP_TOKEN} "
    "Or set SLACK_SIGNING_SECRET for the HTTP Events API."
)


def missing_scopes(me: Identity) -> list[str]:
    return [scope for scope in SCOPES if me.scopes is not None and scope not in me.scopes]


class Connection:
    """How Slack reaches Allot, for one workspace or for many."""

    platform = PLATFORM

    def __init__(self, app_token: str | None, signing_secret: str | None, api_url: str) -> None:
        self._app_token = app_token
        self._api_url = api_url
        self._socket: Socket | None = None
        self.asgi = HttpEvents(signing_secret) if signing_secret else None
        """Serve this at `/slack/events` for the HTTP Events API."""
        self.routes: dict[str, Page] = {EVENTS_PATH: self.asgi} if self.asgi else {}
        """All that is to be served, by path. Each checks its own callers."""

    async def connected(self) -> bool:
        """Signed HTTP has no connection to lose."""
        return self._socket is None or await self._socket.client.is_connected()

    @asynccontextmanager
    async def _taking_events(self, api: Api, app: Dispatcher) -> AsyncIterator[None]:
        if not self._app_token and not self.asgi:
            raise SetupError(_NO_WAY_IN)
        async with AsyncExitStack() as stack:
            if self._app_token:
                url = await self._socket_url(api, self._app_token)
                with self._blaming("SLACK_APP_TOKEN", _APP_TOKEN):
                    self._socket = await stack.enter_async_context(socket(app, api, self._app_token, url))
            if self.asgi:
                stack.enter_context(self.asgi.answered_by(app.async_dispatch))
            yield

    async def _way_in(self, api: Api) -> tuple[bool, str]:
        if not self._app_token:
            return (True, f"Signed events are taken at {EVENTS_PATH}.") if self.asgi else (False, _NO_WAY_IN)
        try:
            await self._socket_url(api, self._app_token)
        except SetupError as error:
            return False, str(error)
        return True, "The app token opens Socket Mode."

    @asynccontextmanager
    async def _session(self, token: str) -> AsyncIterator[tuple[Api, BackgroundTasks]]:
        async with connected(token, self._api_url) as api:
            background = BackgroundTasks()
            try:
                yield api, background
            finally:
                await background.finish()

    async def _identity(self, api: Api) -> Identity:
        if (await api.token()).startswith("xoxp-"):
            raise SetupError(
                f"SLACK_BOT_TOKEN is a person's token, so Allot would post as them. {_BOT_TOKEN}"
            )
        with self._blaming("SLACK_BOT_TOKEN", _BOT_TOKEN):
            return await api.identity()

    async def _socket_url(self, api: Api, app_token: str) -> str:
        async def attempt() -> str:
            with classify_failures():
                return str((await api.client.apps_connections_open(app_token=app_token))["url"])

        with self._blaming("SLACK_APP_TOKEN", _APP_TOKEN):
            return await retried(attempt)

    @contextmanager
    def _blaming(self, setting: str, advice: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            raise SetupError(f"Slack refused {setting} ({refusal.code}). {advice}") from None
        except Unavailable as error:
            mend = network.advice(error, self._api_url)
            raise SetupError(f"{error}. {mend} SLACK_API_URL is {self._api_url}.") from None


class SlackAdapter(Connection):
    def __init__(
        self,
        bot_token: str,
        *,
        app_token: str | None = None,
        signing_secret: str | None = None,
        api_url: str = "https://slack.com/api/",
    ) -> None:
        super().__init__(app_token, signing_secret, api_url)
        self._bot_token = bot_token
        self._names: Names = recent()
        self._twins: Twins = recent()

    @asynccontextmanager
    async def sender(self) -> AsyncIterator[SlackSender]:
        async with self._session(self._bot_token) as (api, background):
            yield SlackSender(api, self._names, self._twins, background)

    @asynccontextmanager
    async def listen(self, backend: Backend) -> AsyncIterator[None]:
        """Hand Slack's events to the backend. Raises SetupError on entering."""
        async with self._session(self._bot_token) as (api, background):
            me = await self._identity(api)
            for scope in missing_scopes(me):
                log.warning(missing_scope(scope))
            await backend.revive(PLATFORM, me.team)
            app = Listener(api, me, backend, self._names, self._twins, background).app()
            async with self._taking_events(api, app):
                yield

    async def diagnose(self, workspaces: frozenset[str] = frozenset()) -> list[tuple[bool, str]]:
        """Check the tokens and the scopes. It opens no socket, which would take a share of the events."""
        async with self._session(self._bot_token) as (api, _):
            try:
                me = await self._identity(api)
            except SetupError as error:
                return [(False, str(error))]
            signed_in = (True, f"Signed in to {me.team_name} ({me.team}).")
            if workspaces and me.team not in workspaces:
                mend = f"ALLOT_ALLOWED_WORKSPACES leaves it out, so nothing is answered. Add {me.team} to it."
                signed_in = (False, f"{signed_in[1]} {mend}")
            missing = [(scope in OPTIONAL_SCOPES, missing_scope(scope)) for scope in missing_scopes(me)]
            sound = "Slack did not list the scopes." if me.scopes is None else "Every scope is granted."
            return [signed_in, *(missing or [(True, sound)]), await self._way_in(api)]
