"""The stand-in's wire: HTTP, Socket Mode, delivery with retries, and injected faults."""

import asyncio
import hashlib
import hmac
import itertools
import json
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from tests.support.slack_api import APP_TOKEN, BOT_TOKEN, HIDDEN, OUTSIDE, SIGNING_SECRET, Refusal, Workspace

SIGN_IN_PAGE = "<!DOCTYPE html><html><title>Sign in | Slack</title></html>"


def signed_headers(body, secret=SIGNING_SECRET, age=0):
    timestamp = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{timestamp}:".encode() + body, hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={digest}"}


@dataclass
class Envelope:
    type: str
    payload: dict
    on_ack: Callable[[dict], None] | None = None
    attempts: int = 0
    ack: dict | None = None
    ack_seconds: float | None = None


@dataclass
class Gate:
    after: bool
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def release(self):
        self.released.set()

    async def wait(self):
        self.reached.set()
        while not self.released.is_set():  # noqa: ASYNC110 (another thread sets it)
            await asyncio.sleep(0.01)


@dataclass
class Fault:
    status: int
    error: str | None
    after: bool
    retry_after: int


class Server(Workspace):
    """Runs on a thread of its own, so that tests can drive it from sync and async code alike.

    Besides Web API methods, `fail`, `hold` and `calls` know "response_url", "upload" and "download".
    """

    def __init__(self):
        super().__init__()
        self.lock = threading.RLock()
        self.retry_after = 3.0
        """Seconds until an unacknowledged event is delivered again."""
        self.request_url = None
        """When set, events are posted there, signed, and no socket is used."""
        self.reports_scopes = True
        self.refuses_sockets, self.refused_sockets = False, 0
        self.calls = []
        self.sent = []
        self.close_codes = []
        self._faults = defaultdict(deque)
        self._gates = defaultdict(deque)
        self._all_gates = []
        self._sockets = []
        self._turn = itertools.count()
        self._awaiting = {}

    def __enter__(self):
        started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(started)), daemon=True)
        self._thread.start()
        assert started.wait(30), "the Slack stand-in did not start"
        return self

    def __exit__(self, *_):
        for gate in self._all_gates:
            gate.release()
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(30)

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @property
    def env(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "SLACK_API_URL": self.api_url}

    @property
    def connections(self):
        return len(self._sockets)

    def count(self, method):
        return sum(name == method for name, _ in list(self.calls))

    def fail(self, method, status=200, *, error=None, times=1, after=False, retry_after=1):
        """Answer the next calls with this HTTP status or error code; with `after`, once they took effect."""
        self._faults[method].extend([Fault(status, error, after, retry_after)] * times)

    def hold(self, method, after=False):
        """Keep the next call waiting until it is released; with `after`, once it took effect."""
        gate = Gate(after)
        self._gates[method].append(gate)
        self._all_gates.append(gate)
        return gate

    def refresh(self):
        """Ask every connection to reconnect, as Slack does every few hours."""
        for socket in list(self._sockets):
            self._run(socket.send_json({"type": "disconnect", "reason": "refresh_requested"}))

    def send(self, envelope):
        self.sent.append(envelope)
        self._run(self._deliver(envelope))
        return envelope

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    async def _serve(self, started):
        self._loop, self._stop, self._connected = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/api/{method}", self._on_api)
        app.router.add_post("/respond/{key}", self._on_response)
        app.router.add_post("/upload/{id}", self._on_upload)
        app.router.add_get("/files-pri/{id}", self._on_download)
        app.router.add_get("/link", self._on_socket)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        started.set()
        await self._stop.wait()
        await runner.cleanup()

    async def _deliver(self, envelope):
        """Slack tries an event three more times, and a command or a click only once."""
        for attempt in range(4 if envelope.type == "events_api" else 1):
            while not self.request_url and not self._sockets:
                await self._connected.wait()
            envelope.attempts += 1
            attempt_once = self._post if self.request_url else self._push
            await attempt_once(envelope, attempt)
            if envelope.ack is not None:
                return

    def _acknowledged(self, envelope, payload, sent):
        with self.lock:
            if envelope.on_ack:
                envelope.on_ack(payload)
            envelope.ack_seconds, envelope.ack = time.monotonic() - sent, payload

    async def _push(self, envelope, attempt):
        envelope_id, acked = self.new_id("E"), asyncio.Event()
        self._awaiting[envelope_id] = envelope, time.monotonic(), acked
        frame = {"envelope_id": envelope_id, "type": envelope.type, "payload": envelope.payload}
        if envelope.type == "events_api":
            frame |= {"retry_attempt": attempt, "retry_reason": "timeout" if attempt else ""}
        with suppress(ConnectionError):
            await self._sockets[next(self._turn) % len(self._sockets)].send_json(frame)
        with suppress(TimeoutError):
            await asyncio.wait_for(acked.wait(), self.retry_after)

    async def _post(self, envelope, attempt):
        body, kind = json.dumps(envelope.payload), "application/json"
        if envelope.type != "events_api":
            form = envelope.payload if envelope.type == "slash_commands" else {"payload": body}
            body, kind = urlencode(form), "application/x-www-form-urlencoded"
        headers = signed_headers(body.encode()) | {"Content-Type": kind}
        headers |= {"X-Slack-Retry-Num": str(attempt)} if attempt else {}
        sent = time.monotonic()
        with suppress(aiohttp.ClientError):
            async with aiohttp.request("POST", self.request_url, data=body, headers=headers) as answer:
                if answer.status == 200:
                    text = await answer.text()
                    return self._acknowledged(envelope, json.loads(text or "{}"), sent)
        return await asyncio.sleep(self.retry_after)

    async def _on_socket(self, request):
        """A ticket is good for one try, whether or not that succeeds."""
        if request.query.get("ticket") not in self.tickets:
            raise web.HTTPUnauthorized(text="invalid_ticket")
        self.tickets.remove(request.query["ticket"])
        if self.refuses_sockets:
            self.refused_sockets += 1
            raise web.HTTPServiceUnavailable
        if len(self._sockets) >= 10:
            raise web.HTTPTooManyRequests(text="too_many_websockets")
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self._sockets) + 1})
        self._sockets.append(socket)
        self._connected.set()
        try:
            async for frame in socket:
                ack = frame.json() if frame.type is aiohttp.WSMsgType.TEXT else {}
                if waiting := self._awaiting.pop(ack.get("envelope_id"), None):
                    envelope, sent, acked = waiting
                    self._acknowledged(envelope, ack.get("payload") or {}, sent)
                    acked.set()
        finally:
            self.close_codes.append(socket.close_code)
            self._sockets.remove(socket)
            if not self._sockets:
                self._connected.clear()
        return socket

    async def _answer(self, method, args, act):
        self.calls.append((method, args))
        gate = self._gates[method].popleft() if self._gates[method] else None
        fault = self._faults[method].popleft() if self._faults[method] else None
        if gate and not gate.after:
            await gate.wait()
        if not fault or fault.after:
            with self.lock:
                answer = act()
        if gate and gate.after:
            await gate.wait()
        return self._failure(method, fault) if fault else answer

    def _failure(self, method, fault):
        if fault.status == 429:
            headers = {"Retry-After": str(fault.retry_after)}
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers=headers)
        if fault.error and "." in method:
            return web.json_response({"ok": False, "error": fault.error})
        if fault.error:
            return web.Response(status=400, text=fault.error)
        return web.Response(status=fault.status, text="<h1>Server Error</h1>", content_type="text/html")

    async def _on_api(self, request):
        is_json = request.content_type == "application/json" and request.can_read_body
        args = {**request.query, **(await request.json() if is_json else await request.post())}
        method = request.match_info["method"]
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        headers = {"x-oauth-scopes": ",".join(sorted(self.scopes))} if self.reports_scopes else {}
        return await self._answer(
            method, args, lambda: web.json_response(self.call(method, token, args), headers=headers)
        )

    async def _on_response(self, request):
        payload = await request.json()

        def respond():
            try:
                self.respond(request.match_info["key"], payload)
            except Refusal as refusal:
                error = refusal.body["error"]
                return web.Response(status=404 if error.endswith("_url") else 400, text=error)
            return web.Response(text="ok")

        return await self._answer("response_url", payload, respond)

    async def _on_upload(self, request):
        upload, data = self.uploads[request.match_info["id"]], await request.read()

        def store():
            if len(data) != upload.length:
                return web.Response(status=400, text="wrong length")
            upload.data = data
            return web.Response(text=f"OK - {len(data)}")

        return await self._answer("upload", {"file": upload.id}, store)

    async def _on_download(self, request):
        authorization = request.headers.get("Authorization")

        def serve():
            if authorization != f"Bearer {BOT_TOKEN}" or "files:read" not in self.scopes:
                return web.Response(text=SIGN_IN_PAGE, content_type="text/html")
            upload = self.uploads.get(request.match_info["id"])
            if upload and upload.channel in (OUTSIDE, HIDDEN):
                return web.Response(text=SIGN_IN_PAGE, content_type="text/html")
            return web.Response(body=upload.data) if upload else web.Response(status=404)

        return await self._answer("download", {"authorization": authorization}, serve)
