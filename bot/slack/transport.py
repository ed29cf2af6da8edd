"""The two ways that Slack's events arrive: Socket Mode and signed HTTP."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, MutableMapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.response import BoltResponse
from slack_sdk.signature import SignatureVerifier

from bot.slack.api import Unavailable
from bot.slack.background import BackgroundTasks

Message = MutableMapping[str, Any]
MOST_BODY = 2 * 2**20
PING_SECONDS = 5.0
_CONNECT_SECONDS = 30


class Socket(AsyncSocketModeHandler):
    def __init__(self, app: AsyncApp, app_token: str, url: str) -> None:
        super().__init__(app, app_token, ping_interval=PING_SECONDS)
        self.client.wss_uri = url
        self._in_hand = BackgroundTasks()
        self._failure: BaseException | None = None

    async def open(self) -> None:
        """The SDK reconnects by itself from then on."""
        tries = aiohttp.TraceConfig()
        tries.on_request_start.append(self._spend_ticket)
        tries.on_request_exception.append(self._note_failure)
        await self.client.aiohttp_client_session.close()
        self.client.aiohttp_client_session = aiohttp.ClientSession(
            trace_configs=[tries], timeout=aiohttp.ClientTimeout(total=_CONNECT_SECONDS / 2)
        )
        try:
            await asyncio.wait_for(self.client.connect(), _CONNECT_SECONDS)  # type: ignore[no-untyped-call]
        except TimeoutError:
            raise Unavailable("Slack's WebSocket could not be reached") from self._failure

    async def _spend_ticket(self, *_: Any) -> None:
        """A URL's ticket works once, but the SDK asks for another only when it has no URL."""
        self.client.wss_uri = None
        self.client.last_ping_pong_time = None  # Or the old connection's silence counts against the new one.

    async def _note_failure(self, _session: Any, _context: Any, failed: Any) -> None:
        self._failure = failed.exception

    async def handle(self, client: Any, req: Any) -> None:
        self._in_hand.start(super().handle(client, req))

    async def finish(self) -> None:
        """Acknowledge what has come, then close, so that Slack sends the rest to another connection."""
        await self._in_hand.finish()
        await self.client.close()  # type: ignore[no-untyped-call]
        await self._in_hand.finish()


@asynccontextmanager
async def socket(app: AsyncApp, app_token: str, url: str) -> AsyncIterator[Socket]:
    handler = Socket(app, app_token, url)
    try:
        await handler.open()
        yield handler
    finally:
        await handler.finish()


class HttpEvents:
    """An ASGI app for Slack's signed requests, at whatever path it is mounted."""

    def __init__(self, signing_secret: str) -> None:
        self._verifier = SignatureVerifier(signing_secret)
        self.app: AsyncApp | None = None
        """Null while nothing can be stored. Slack is then told to try again."""

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        if scope["type"] != "http":
            return
        response = await self._answer(scope, receive)
        headers = [(name.encode(), value.encode()) for name, value in response.first_headers().items()]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": response.body.encode()})

    async def _answer(self, scope: Message, receive: Callable[[], Awaitable[Message]]) -> BoltResponse:
        if scope["method"] != "POST":
            return BoltResponse(status=405, headers={"allow": "POST"})
        body, more = b"", True
        while more:
            part = await receive()
            body, more = body + part.get("body", b""), part.get("more_body", False)
            if len(body) > MOST_BODY:
                return BoltResponse(status=413)
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        if b"ssl_check=1" in body.split(b"&"):  # Slack's certificate check asks only for a 200.
            return BoltResponse(status=200)
        if not self._verifier.is_valid_request(body, headers):
            return BoltResponse(status=401, body="The signature is missing, wrong or over five minutes old.")
        if self.app is None:
            return BoltResponse(status=503)
        return await self.app.async_dispatch(AsyncBoltRequest(body=body.decode(), headers=headers))
