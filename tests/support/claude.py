"""A Messages API on loopback that answers from a script and refuses what the real one refuses.

    with ClaudeServer() as claude:
        claude.script(tool("ask_question", question="What is the total?"), error(529), text("Hello"))
        ...  # point the SDK at claude.url with claude.api_key, or give a subprocess claude.env
        assert len(claude.requests) == 3

It runs in threads of its own, so it serves sync tests, async tests and subprocesses alike.
"""

import json
import re
import threading
from collections import deque
from dataclasses import dataclass, field
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.claude_rules import (
    MODELS,
    Refusal,
    check_request,
    conversation_digest,
    digest,
    require,
    signature,
)

MAX_BODY = 32 * 2**20
MIN_CACHED_TOKENS = 1024
ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Scripted:
    blocks: list = field(default_factory=list)
    stop_reason: str | None = None
    status: int = 200
    message: str = ""
    retry_after: float | None = None
    delay: float = 0
    gate: threading.Event | None = None
    usage: dict | None = None
    raw: bytes | None = None
    hang_up: bool = False
    code: str | None = None


def tool(name, /, **arguments):
    """A tool call. A Decimal is sent as a JSON number with exactly its digits."""
    return {"type": "tool_use", "name": name, "input": arguments}


def text(words):
    return {"type": "text", "text": words}


def thinking(words=""):
    """A thinking block. A reply that has none gets an empty one first, as from the real models."""
    return {"type": "thinking", "thinking": words}


def reply(*blocks, stop_reason=None, delay=0, gate=None, usage=None):
    """Several blocks, sent after `delay` seconds and once the `gate` event is set."""
    return Scripted(list(blocks), stop_reason, delay=delay, gate=gate, usage=usage)


def error(status, message="Scripted failure.", *, retry_after=None, delay=0, code=None):
    """An HTTP error. The SDK tries 408, 409, 429 and 5xx again, and each try takes a scripted reply."""
    return Scripted(status=status, message=message, retry_after=retry_after, delay=delay, code=code)


def raw(body):
    """A 200 with these bytes, as from a proxy's login page."""
    return Scripted(raw=body)


def hang_up():
    return Scripted(hang_up=True)


def prompt_of(request):
    """All the text in a request's user messages, tool results included."""
    parts = []
    for message in request["messages"]:
        if message["role"] == "user":
            content = message["content"]
            blocks = [text(content)] if isinstance(content, str) else content
            parts += [str(block.get("text") or block.get("content", "")) for block in blocks]
    return "\n".join(parts)


def new_message(request):
    """What the person typed in the turn that a request is for."""
    return json.loads(re.search(r"<new_message>\n(.*)\n</new_message>", prompt_of(request))[1])["text"]


def tokens_in(value):
    """A plausible count: four bytes to a token."""
    return len(json.dumps(value, ensure_ascii=False, default=str).encode()) // 4 + 1


def input_tokens(request):
    return sum(tokens_in(request[part]) for part in ("tools", "system", "messages") if part in request)


def _encode(value):
    marked = json.dumps(value, default=lambda number: f"\0{Decimal(number)}\0")
    return re.sub(r'"\\u0000([-+.\dE]+)\\u0000"', r"\1", marked).encode()


class ClaudeServer:
    def __init__(self, api_key="sk-ant-stand-in", port=0):
        self.api_key = api_key
        self.workspace_id = None
        """When set, the key is bound to no workspace, and each request must name this one."""
        self.compile_seconds = 0
        """How long a request with strict tools waits for their schemas."""
        self.requests = []
        """The body of every Messages request that was accepted, in order."""
        self.refused = []
        """Why each of the others was refused."""
        self.usages = []
        self._script = deque()
        self._callback = None
        self._cached = set()
        self._paused = set()
        self._changed = threading.Condition()
        self.closing = threading.Event()
        self._http = _Server(("127.0.0.1", port), _Handler)
        self._http.claude = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.env = {"ANTHROPIC_API_KEY": api_key, "ANTHROPIC_BASE_URL": self.url}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def script(self, *replies):
        """Queue replies: each a block, a list of blocks, `reply`, `error`, or a function of the request."""
        self._script.extend(replies)

    def respond_with(self, callback):
        """Answer with `callback(request)` whenever the script is empty. It runs in the request's thread."""
        self._callback = callback

    @property
    def unused(self):
        return len(self._script)

    def wait_for(self, count, timeout=60):
        """Block until `count` requests have been accepted."""
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.requests) >= count, timeout)
        assert arrived, f"{len(self.requests)} of {count} requests came; refused: {self.refused}"

    def _answer(self, request):
        check_request(request, self._paused)
        if self.compile_seconds and any(tool.get("strict") for tool in request.get("tools", [])):
            self.closing.wait(self.compile_seconds)
        with self._changed:
            self.requests.append(request)
            step = self._script.popleft() if self._script else self._callback
            self._changed.notify_all()
        if step is None:
            return error(400, "The stand-in has no scripted reply left.")
        step = step(request) if callable(step) else step
        if not isinstance(step, Scripted):
            step = reply(*step) if isinstance(step, list) else reply(step)
        self.closing.wait(step.delay)
        while step.gate and not step.gate.wait(0.02) and not self.closing.is_set():
            pass
        return step

    def _message(self, request, step):
        # Ids come from the request, so that a repair's request is the same from run to run.
        seed = conversation_digest(request)
        blocks = [dict(block) for block in step.blocks]
        if not any(block["type"] == "thinking" for block in blocks):
            blocks.insert(0, thinking())
        for index, block in enumerate(blocks):
            if block["type"] == "tool_use":
                block.setdefault("id", f"toolu_{seed}{index}")
            elif block["type"] == "thinking":
                block["signature"] = signature(request, len(request["messages"]), block["thinking"])
        calls = any(block["type"] == "tool_use" for block in blocks)
        stop_reason = step.stop_reason or ("tool_use" if calls else "end_turn")
        if stop_reason == "pause_turn":
            self._paused.add(digest(blocks))
        usage = step.usage or self._usage(request, blocks)
        self.usages.append(usage)
        refusal = {"type": "refusal", "category": None, "explanation": None}
        return {
            "id": f"msg_{seed}",
            "type": "message",
            "role": "assistant",
            "model": request["model"],
            "content": blocks,
            "stop_reason": stop_reason,
            "stop_details": refusal if stop_reason == "refusal" else None,
            "stop_sequence": None,
            "usage": usage,
        }

    def _usage(self, request, blocks):
        system = request.get("system", [])
        marked = isinstance(system, list) and any("cache_control" in block for block in system)
        prefix = {part: request[part] for part in ("model", "tools", "system") if part in request}
        size = input_tokens(prefix) if marked or "cache_control" in request else 0
        size = size if size >= MIN_CACHED_TOKENS else 0
        with self._changed:
            hit = digest(prefix) in self._cached
            if size:
                self._cached.add(digest(prefix))
        return {
            "input_tokens": input_tokens(request) - size,
            "cache_creation_input_tokens": 0 if hit else size,
            "cache_read_input_tokens": size if hit else 0,
            "output_tokens": min(tokens_in(blocks), request["max_tokens"]),
        }


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """A client that gave up waiting is no fault of the server's."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self._serve(self._model)

    def do_POST(self):
        self._serve(self._messages)

    def _serve(self, route):
        claude = self.server.claude
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            if self.headers.get("Authorization") != f"Bearer {claude.api_key}":
                raise Refusal("Invalid API key.", 401)
            if not self.headers.get("anthropic-version"):
                raise Refusal("anthropic-version: header is required")
            if claude.workspace_id and self.headers.get("anthropic-workspace-id") != claude.workspace_id:
                raise Refusal("anthropic-workspace-id is required for this API key.")
            if len(body) > MAX_BODY:
                raise Refusal("Request exceeds the maximum allowed number of bytes.", 413)
            route(claude, body)
        except Refusal as refusal:
            claude.refused.append(refusal.message)
            self._fail(refusal.status, refusal.message)
        except ConnectionError:
            raise
        except Exception as fault:
            claude.refused.append(f"The stand-in or its callback failed: {fault!r}")
            self._fail(400, claude.refused[-1])

    def _model(self, claude, body):
        model = self.path.removeprefix("/v1/models/")
        if model not in MODELS:
            raise Refusal(f"model: {model}", 404)
        about = {"type": "model", "id": model, "display_name": model, "created_at": "2026-01-01T00:00:00Z"}
        self._send(200, _encode(about | {"lifecycle": MODELS[model]}))

    def _messages(self, claude, body):
        if self.path not in ("/v1/messages", "/v1/messages/count_tokens"):
            raise Refusal("Not found.", 404)
        try:
            request = json.loads(body)
        except ValueError:
            raise Refusal("The request body is not valid JSON.") from None
        if self.path.endswith("count_tokens"):
            require("max_tokens" not in request, "max_tokens: Extra inputs are not permitted")
            check_request(request | {"max_tokens": 1})
            self._send(200, _encode({"input_tokens": input_tokens(request)}))
            return
        step = claude._answer(request)
        if step.status != 200:
            self._fail(step.status, step.message, step.retry_after, step.code)
        elif not step.hang_up:
            self._send(200, step.raw if step.raw is not None else _encode(claude._message(request, step)))

    def _fail(self, status, message, retry_after=None, code=None):
        detail = {"type": ERROR_TYPES.get(status, "api_error"), "message": message}
        detail |= {"details": {"error_code": code}} if code else {}
        # The SDK takes a Retry-After of zero as none at all, and would then back off.
        headers = {} if retry_after is None else {"Retry-After": str(retry_after or 0.001)}
        self._send(status, _encode({"type": "error", "error": detail}), headers)

    def _send(self, status, body, headers=None):
        self.send_response(status)
        fixed = {"Content-Type": "application/json", "Content-Length": str(len(body))}
        for name, value in (fixed | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
