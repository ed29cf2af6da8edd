"""Slack's REST side, with its failures sorted into those that are final and those that pass."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import aiohttp
import tenacity
from cachetools import TTLCache
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.http_retry.async_handler import AsyncRetryHandler
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from slack_sdk.webhook.async_client import AsyncWebhookClient

from core.i18n import _
from core.incoming import Address
from core.report.notices.slack import NOT_A_MEMBER, refusal
from core.report.reply import File
from core.report.strings import clipped

Json = dict[str, Any]
Names = TTLCache[str, str]
"""People's names, by user id."""
T = TypeVar("T")

SDK_LOG = logging.getLogger("bot.slack.sdk")
SDK_LOG.setLevel(logging.ERROR)  # Below this level the SDKs log whole payloads, people's words included.

_PASSING = {"ratelimited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}
BAD_TOKEN = {
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "invalid_refresh_token",
}
_CLOSED = {"is_archived", "restricted_action", "cannot_reply_to_message", "missing_scope"}
_MOST_PAGES = 20
PAUSES = (0.2, 1.0)


class Unavailable(Exception):
    """Slack did not answer, or failed. The call may have taken effect all the same."""


class Refused(Exception):
    """Slack said no, and would say it again. The text is fit for a person to read."""

    def __init__(self, code: str, scope: str = "") -> None:
        self.code, self.scope = code, scope
        super().__init__(refusal(code, scope))

    @property
    def about_the_place(self) -> bool:
        """Whether a different message would be refused there too."""
        return self.code in BAD_TOKEN | NOT_A_MEMBER | _CLOSED

    @property
    def about_the_blocks(self) -> bool:
        return "blocks" in self.code or self.code == "invalid_attachments"  # A table is sent as one.


@dataclass(frozen=True)
class Identity:
    """Who the bot token is."""

    team: str
    team_name: str
    user: str
    url: str
    scopes: frozenset[str] | None
    """Null when they are not reported, as behind a proxy that drops the header."""
    enterprise: str | None = None
    teams: frozenset[str] = frozenset()
    """Where `team` is a whole organisation, its workspaces."""

    def is_home(self, team: str | None) -> bool:
        return team in (None, self.team, self.enterprise) or team in self.teams

    def link(self, channel: str, ts: str) -> str:
        return f"{self.url}archives/{channel}/p{ts.replace('.', '')}"


@contextmanager
def classify_failures() -> Iterator[None]:
    """Turn whatever the SDK or the network raises into Refused or Unavailable."""
    try:
        yield
    except SlackApiError as error:
        answer = error.response
        if not isinstance(answer, AsyncSlackResponse):
            raise Unavailable(_("Slack's answer was not JSON")) from None
        body = answer.data if isinstance(answer.data, dict) else {}
        raise _failure(answer.status_code, body.get("error", ""), body.get("needed", "")) from None
    except (aiohttp.ClientError, SlackRequestError, TimeoutError) as error:
        raise Unavailable(_("Slack could not be reached ({cause})", cause=type(error).__name__)) from None


def _failure(status: int, code: str, scope: str = "") -> Refused | Unavailable:
    passing = status >= 500 or status in (408, 429) or code in _PASSING or (status < 400 and not code)
    code = code or f"HTTP {status}"
    return Unavailable(_("Slack failed ({code})", code=code)) if passing else Refused(code, scope)


def recent() -> TTLCache[Any, Any]:
    """The last few thousand values, each for an hour."""
    return TTLCache(maxsize=4096, ttl=3600)


async def retried(call: Callable[..., Awaitable[T]], *args: Any, **kwargs: Any) -> T:
    """Three tries, for calls that are safe to repeat."""
    return await tenacity.AsyncRetrying(
        retry=tenacity.retry_if_exception_type(Unavailable),
        wait=tenacity.wait_chain(*map(tenacity.wait_fixed, PAUSES)),
        stop=tenacity.stop_after_attempt(3),
        reraise=True,
    )(call, *args, **kwargs)


class Api:
    """Waits out rate limits. Every method raises Refused or Unavailable."""

    def __init__(self, session: aiohttp.ClientSession, token: str, url: str) -> None:
        self.session = session
        # The SDK's default handler, which repeats a call after a dropped connection, could post twice.
        self._retries: list[AsyncRetryHandler] = [AsyncRateLimitErrorRetryHandler(max_retry_count=20)]
        self.client = AsyncWebClient(
            token=token, base_url=url, session=session, retry_handlers=self._retries, logger=SDK_LOG
        )
        self._identity: Identity | None = None

    async def token(self) -> str:
        return self.client.token or ""

    async def identity(self) -> Identity:
        if self._identity is None:
            me = await self.get("auth.test")
            granted = me.headers.get("x-oauth-scopes")
            scopes = None if granted is None else frozenset(granted.replace(",", " ").split())
            self._identity = Identity(
                me["team_id"],
                me.get("team", "Slack"),
                me["user_id"],
                me.get("url", "https://slack.com/"),
                scopes,
                me.get("enterprise_id"),
            )
        return self._identity

    async def get(self, method: str, **params: Any) -> AsyncSlackResponse:
        """A call that changes nothing, so it is tried again when Slack fails."""
        return await retried(self._call, method, params=params)

    async def post(self, method: str, **body: Any) -> AsyncSlackResponse:
        return await self._call(method, json=body)

    async def _call(self, method: str, **request: Any) -> AsyncSlackResponse:
        with classify_failures():
            return await self.client.api_call(method, **request)

    async def post_ephemeral(self, address: Address, message: Json) -> None:
        thread = {"thread_ts": address.route["thread"]} if "thread" in address.route else {}
        await self.post(
            "chat.postEphemeral", channel=address.channel, user=address.route["user"], **thread, **message
        )

    async def messages(self, channel: str, thread: str | None, **params: Any) -> list[Json]:
        """A thread's messages, oldest first, or a channel's latest, newest first."""
        if not thread:
            latest = await self.get("conversations.history", channel=channel, limit=200, **params)
            return list(latest.get("messages", []))
        found: list[Json] = []
        for _page in range(_MOST_PAGES):
            page = await self.get("conversations.replies", channel=channel, ts=thread, limit=200, **params)
            found += page.get("messages", [])
            if not page.get("has_more"):
                break
            params["cursor"] = page["response_metadata"]["next_cursor"]
        return found

    async def respond(self, url: str, body: Json) -> None:
        """Post through a response URL."""
        hook = AsyncWebhookClient(url, session=self.session, retry_handlers=self._retries, logger=SDK_LOG)
        with classify_failures():
            answer = await hook.send_dict(body)
        if answer.status_code != 200:
            raise _failure(answer.status_code, answer.body[:100] if answer.status_code < 500 else "")

    async def upload(self, files: list[File], channel: str, thread: str | None) -> None:
        uploads = [
            {"filename": file.name, "file": file.data, "alt_txt": clipped(file.alt_text, 1000) or None}
            for file in files
        ]
        try:
            with classify_failures():
                await self.client.files_upload_v2(file_uploads=uploads, channel=channel, thread_ts=thread)
        except (TypeError, AttributeError):  # The SDK does not check that it was given a URL to upload to.
            raise Refused("no_upload_url") from None


@asynccontextmanager
async def connected(token: str, url: str) -> AsyncIterator[Api]:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=60, sock_connect=10)) as session:
        yield Api(session, token, url)
