"""Add to Slack: Bolt's OAuth flow, with Allot's store and pages."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from slack_bolt.async_app import AsyncBoltRequest
from slack_bolt.error import BoltError
from slack_bolt.oauth.async_callback_options import AsyncCallbackOptions, AsyncFailureArgs, AsyncSuccessArgs
from slack_bolt.oauth.async_oauth_flow import AsyncOAuthFlow
from slack_bolt.oauth.async_oauth_settings import AsyncOAuthSettings
from slack_bolt.response import BoltResponse
from slack_sdk.oauth.installation_store import Installation
from slack_sdk.oauth.installation_store.async_installation_store import AsyncInstallationStore
from slack_sdk.oauth.state_store.async_state_store import AsyncOAuthStateStore
from yarl import URL

from bot.slack import pages
from bot.slack.api import SDK_LOG, Api, Identity, Refused, Unavailable, classify_failures
from bot.slack.installable import INSTALL_PATH, REDIRECT_PATH
from bot.slack.installed import Installations, Tokens
from bot.slack.sealing import Keys
from core.report.notices.slack import SCOPES

log = logging.getLogger(__name__)

STATE_SECONDS = 600
_STATE = "state:"
_HTML = {"Content-Type": "text/html; charset=utf-8", "Referrer-Policy": "no-referrer"}


class _States(AsyncOAuthStateStore):
    """A state is sealed with its time, so any process can check it and a visit to the page stores nothing.

    Bolt also holds it against the browser's cookie, and Slack takes each code only once.
    """

    def __init__(self, keys: Keys) -> None:
        self._keys = keys

    async def async_issue(self, *_: Any, **__: Any) -> str:
        return self._keys.seal(_STATE + secrets.token_hex(8)).encode().hex()

    async def async_consume(self, state: str) -> bool:
        try:
            sealed = bytes.fromhex(state).decode("ascii")
        except ValueError:
            return False
        return (self._keys.open(sealed, seconds=STATE_SECONDS) or "").startswith(_STATE)


class _NotAllowed(BoltError):
    def __init__(self, workspace: str) -> None:
        self.workspace = workspace


class _Store(AsyncInstallationStore):
    def __init__(self, installed: Installations, allows: Callable[[str], bool]) -> None:
        self._installed = installed
        self._allows = allows

    async def async_save(self, installation: Installation) -> None:
        """An organisation that installs Allot as a whole is one workspace, since its channels span them."""
        workspace, name = _place(installation)
        if not self._allows(workspace):
            raise _NotAllowed(workspace)
        tokens = Tokens(installation.bot_token or "", installation.bot_refresh_token)
        api = self._installed.api(tokens.access)
        me: Identity = replace(await api.identity(), team=workspace, team_name=name)
        if installation.is_enterprise_install:
            me = replace(me, teams=await _teams(api))
        expires = installation.bot_token_expires_at
        expires_at = datetime.fromtimestamp(expires, UTC) if expires else None
        await self._installed.add(me, tokens, expires_at, installation.user_id)


class InstallFlow(AsyncOAuthFlow):
    def __init__(self, installed: Installations, public_url: str, allows: Callable[[str], bool]) -> None:
        app = installed.app
        settings = AsyncOAuthSettings(
            client_id=app.client_id,
            client_secret=app.client_secret,
            scopes=list(SCOPES),
            user_scopes=[],
            redirect_uri=public_url + REDIRECT_PATH,
            authorization_url=str(URL(installed.url).with_path("/oauth/v2/authorize")),
            installation_store=_Store(installed, allows),
            state_store=_States(app.keys),
            state_expiration_seconds=STATE_SECONDS,
            callback_options=AsyncCallbackOptions(success=self._on_success, failure=self._on_failure),
        )
        super().__init__(client=installed.api().client, logger=SDK_LOG, settings=settings)
        self._again = public_url + INSTALL_PATH

    async def build_install_page_html(self, url: str, request: AsyncBoltRequest) -> str:
        return pages.invitation(url)

    async def handle_callback(self, request: AsyncBoltRequest) -> BoltResponse:
        try:
            with classify_failures():
                return await super().handle_callback(request)
        except (Refused, Unavailable) as error:
            log.warning("Could not finish an installation. %s", error)
            return self._page(502, pages.failure("slack", self._again))

    async def run_installation(self, code: str) -> Installation | None:
        if (installation := await super().run_installation(code)) is None:
            log.warning("Slack refused an installation's code. If it always does, check SLACK_CLIENT_SECRET.")
        return installation

    async def _on_success(self, args: AsyncSuccessArgs) -> BoltResponse:
        done = args.installation
        workspace, name = _place(done)
        if done.is_enterprise_install:
            link = (
                f"https://app.slack.com/manage/{workspace}/integrations/profile/{done.app_id}/workspaces/add"
            )
        else:
            link = f"https://slack.com/app_redirect?app={done.app_id}&team={workspace}"
        return self._page(200, pages.success(name, link, organisation=bool(done.is_enterprise_install)))

    async def _on_failure(self, args: AsyncFailureArgs) -> BoltResponse:
        if isinstance(args.error, _NotAllowed):
            log.warning("ALLOT_ALLOWED_WORKSPACES kept one out", extra={"workspace": args.error.workspace})
            return self._page(403, pages.not_allowed(args.error.workspace))
        return self._page(args.suggested_status_code, pages.failure(args.reason, self._again))

    def _page(self, status: int, html: str) -> BoltResponse:
        spent = self.settings.state_utils.build_set_cookie_for_deletion()
        return BoltResponse(status=status, body=html, headers={**_HTML, "Set-Cookie": spent})


def _place(installation: Installation) -> tuple[str, str]:
    if installation.is_enterprise_install:
        return installation.enterprise_id or "", installation.enterprise_name or "Slack"
    return installation.team_id or "", installation.team_name or "Slack"


async def _teams(api: Api) -> frozenset[str]:
    teams: set[str] = set()
    cursor = ""
    while True:
        page = await api.get("auth.teams.list", limit=1000, cursor=cursor)
        teams |= {team["id"] for team in page["teams"]}
        if not (cursor := page.get("response_metadata", {"": ""}).get("next_cursor", "")):
            return frozenset(teams)
