"""The two ways that Slack's events arrive, Socket Mode and signed HTTP, and pages for a browser."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, MutableMapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any, Protocol, cast

import aiohttp
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp, AsyncBoltRequest
from slack_bolt.response import BoltResponse
from slack_sdk.signature import SignatureVerifier

from bot.slack.api import SDK_LOG, Api, Unavailable
from bot.slack.background import BackgroundTasks

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Answerer = Callable[[AsyncBoltRequest], Awaitable[BoltResponse]]
MOST_BODY = 2 * 2**20
PING_SECONDS = 5.0
_CONNECT_SECONDS = 30


class Dispatcher(Protocol):
    """A Bolt app, or what chooses among several."""

    async def async_dispatch(self, req: AsyncBoltRequest) -> BoltResponse: ...


class Socket(AsyncSocketModeHandler):
    def __init__(self, app: Dispatcher, api: Api, app_token: str, url: str) -> None:
        super().__init__(cast(AsyncApp, app), app_token, SDK_LOG, api.client, ping_interval=PING_SECONDS)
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
async def socket(app: Dispatcher, api: Api, app_token: str, url: str) -> AsyncIterator[Socket]:
    handler = Socket(app, api, app_token, url)
    try:
        await handler.open()
        yield handler
    finally:
        await handler.finish()


class Page:
    """An ASGI app for a browser, at whatever path it is mounted."""

    def __init__(self, answerer: Answerer | None = None) -> None:
        self._answerer = answerer
        """Null while nothing can be stored. The caller is then told to try again."""

    @contextmanager
    def answered_by(self, answerer: Answerer) -> Iterator[None]:
        self._answerer = answerer
        try:
            yield
        finally:
            self._answerer = None

    async def __call__(
        self, scope: Message, receive: Receive, send: Callable[[Message], Awaitable[None]]
    ) -> None:
        if scope["type"] != "http":
            return
        response = await self._answer(scope, receive)
        headers = [(name.encode(), value.encode()) for name, value in response.first_headers().items()]
        await send({"type": "http.response.start", "status": response.status, "headers": headers})
        await send({"type": "http.response.body", "body": response.body.encode()})

    async def _answer(self, scope: Message, receive: Receive) -> BoltResponse:
        if scope["method"] != "GET":
            return BoltResponse(status=405, headers={"allow": "GET"})
        query = scope["query_string"].decode("latin-1")
        return await self._hand_on(AsyncBoltRequest(body="", query=query, headers=_headers(scope)))

    async def _hand_on(self, request: AsyncBoltRequest) -> BoltResponse:
        return await self._answerer(request) if self._answerer else BoltResponse(status=503)


class HttpEvents(Page):
    """For Slack's signed requests."""

    def __init__(self, signing_secret: str) -> None:
        super().__init__()
        self._verifier = SignatureVerifier(signing_secret)

    async def _answer(self, scope: Message, receive: Receive) -> BoltResponse:
        if scope["method"] != "POST":
            return BoltResponse(status=405, headers={"allow": "POST"})
        body, more = b"", True
        while more:
            part = await receive()
            body, more = body + part.get("body", b""), part.get("more_body", False)
            if len(body) > MOST_BODY:
                return BoltResponse(status=413)
        headers = _headers(scope)
        if b"ssl_check=1" in body.split(b"&"):  # Slack's certificate check asks only for a 200.
            return BoltResponse(status=200)
        if not self._verifier.is_valid_request(body, headers):
            return BoltResponse(status=401, body="The signature is missing, wrong or over five minutes old.")
        return await self._hand_on(AsyncBoltRequest(body=body.decode(), headers=headers))


def _headers(scope: Message) -> dict[str, Any]:
    """A proxy that speaks HTTP/2 to the browser may pass on each cookie as a header of its own."""
    pairs = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"]]
    return dict(pairs) | {"cookie": "; ".join(value for name, value in pairs if name == "cookie")}
