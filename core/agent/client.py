"""The Anthropic SDK, narrowed to one call that returns plain JSON or raises ModelError."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

import anthropic

from core import network
from core.agent.allowance import DEADLINE
from core.agent.loop import request_for
from core.agent.tools import Toolbox
from core.agent.usage import is_priced
from core.problem.errors import ModelError, ModelFailure

_log = logging.getLogger(__name__)

_LONGEST_WAIT = 30
"""Seconds of Retry-After that are worth waiting for."""
_COMPILE_SECONDS = 60.0
"""How long a call may wait for strict schemas that are not compiled yet. That can take 180 seconds."""
_COMPILED_FOR = 23 * 3600.0
"""The service keeps a compiled schema for a day after its last use."""
_SPEND_LIMIT = "spend_limit_reached"
"""The end of the codes of those 429s that last until the limit is raised or the month ends."""
_HELLO = [{"role": "user", "content": "Hello"}]
_BY_STATUS: dict[int, ModelFailure] = {
    401: "bad_key",
    402: "billing",
    403: "forbidden",
    404: "unknown_model",
    408: "timeout",
    409: "overloaded",
    413: "too_large",
    429: "rate_limited",
    504: "timeout",
}
_BY_PHRASE: dict[str, ModelFailure] = {
    "prompt is too long": "too_large",
    "anthropic-workspace-id": "no_workspace",
    "credit balance": "billing",
    "API usage limits": "billing",
}
_SCHEMA_TOO_BIG = ("grammar is too large", "too complex for compilation")
_REMEDIES: dict[ModelFailure, str] = {
    "bad_key": "Anthropic refused the key. Put a current one in ANTHROPIC_API_KEY.",
    "no_workspace": "The key is not bound to one workspace, so ANTHROPIC_WORKSPACE_ID must name one. "
    "Copy its id (wrkspc_…) from Settings, Workspaces in the Claude Console.",
    "billing": "The key's account is out of credit, or at its spend limit. Mend that in the Claude Console.",
    "forbidden": "The key may not use {model}. Check its workspace's access, or change ALLOT_MODEL.",
    "unknown_model": "The endpoint does not know {model}. Check ALLOT_MODEL, ANTHROPIC_BASE_URL "
    "and ANTHROPIC_WORKSPACE_ID.",
    "unreachable": "The Anthropic API cannot be reached. {advice} ANTHROPIC_BASE_URL is {url}.",
    "timeout": "Anthropic did not answer in time. {advice}",
    "unusable": "The endpoint does not answer as the Anthropic API does. Check ANTHROPIC_BASE_URL.",
}


class Claude:
    """One key at one endpoint. It looks for no other credentials. Use it on one event loop."""

    def __init__(
        self,
        api_key: str,
        base_url: str | None = None,
        *,
        workspace_id: str | None = None,
        max_retries: int = 2,
    ) -> None:
        self._key = api_key.strip()
        self._url = base_url or "https://api.anthropic.com"
        self._strict = True
        self._compiled_until = float("-inf")
        self._sdk = anthropic.AsyncAnthropic(
            api_key=self._key,
            base_url=self._url,
            default_headers={"anthropic-workspace-id": workspace_id} if workspace_id else None,
            max_retries=max_retries,
            open_telemetry=False,
            http_client=anthropic.DefaultAsyncHttpxClient(event_hooks={"response": [_skip_long_waits]}),
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._sdk.close()

    async def call(self, request: dict[str, Any], seconds: float) -> dict[str, Any]:
        """A ModelCall. Numbers with decimals come back as strings of their digits, never as floats."""
        async with self._guarded(seconds):
            if (body := await self._post_strictly(request, seconds)) is None:
                body = await self._post(request, seconds)
        return _message(body)

    async def diagnose(
        self, model: str, tools: Toolbox, *, priced: bool = False, send: bool = False
    ) -> list[tuple[bool, str]]:
        """Check the key, the model and Allot's request. It uses no tokens, unless it may `send` one.

        `priced` is whether the operator gave the model's price.
        """
        try:
            async with self._guarded(20):
                found = await self._sdk.with_options(max_retries=0).models.retrieve(model)
                if not hasattr(found, "id"):
                    raise ModelError("unusable")
                if found.lifecycle == "retired":
                    return [(False, f"{model} is retired. Set ALLOT_MODEL to a current model.")]
                if objection := await self._objection(model, tools):
                    return [(False, f"Anthropic turns down Allot's request to {model}: {objection}")]
            notes = [f"The Anthropic key works, and {model} is available."]
            if send:
                started = time.monotonic()
                await self.call(request_for(model, tools, _HELLO) | {"max_tokens": 64}, DEADLINE)
                notes.append(f"It answered a real request in {time.monotonic() - started:.0f} seconds.")
        except ModelError as error:
            remedy = _REMEDIES.get(error.reason, "Anthropic did not confirm {model}: {cause}.")
            advice = network.advice(error, self._url)
            cause = ", ".join(map(str, filter(None, error.args))).rstrip(".")
            return [(False, remedy.format(model=model, advice=advice, url=self._url, cause=cause))]
        if not self._strict:
            notes.append(
                "It does not compile the strict schemas, or not in time, so Allot does without them."
            )
        if found.lifecycle == "deprecated":
            notes.append("It is deprecated, so change ALLOT_MODEL soon.")
        if not (priced or is_priced(model)):
            notes.append("Its price is unknown, so the dearest known rate is used. Set ALLOT_MODEL_PRICE.")
        return [(True, " ".join(notes))]

    async def _post_strictly(self, request: dict[str, Any], seconds: float) -> bytes | None:
        """Null when the strict schemas must be done without. Every input is validated here anyway."""
        if not self._strict or not any(tool.get("strict") for tool in request.get("tools", ())):
            return None
        may_compile = time.monotonic() > self._compiled_until and seconds >= 2 * _COMPILE_SECONDS
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(_COMPILE_SECONDS if may_compile else None):
                    body = await self._post(request, seconds)
                self._compiled_until = time.monotonic() + _COMPILED_FOR
                return body
        except anthropic.BadRequestError as error:
            if not _is_about_schema_size(error):  # The service has an unpublished ceiling.
                raise
        _log.warning("The API did not compile the strict tool schema. Going on without `strict`.")
        self._strict = False
        return None

    async def _objection(self, model: str, tools: Toolbox) -> str | None:
        """This request holds nobody's words, so the service's own complaint can be shown."""
        request = request_for(model, tools, _HELLO)
        try:
            await self._sdk.with_options(max_retries=0).messages.count_tokens(**request)
        except anthropic.BadRequestError as error:
            if _reason(error) != "rejected":
                raise
            if not _is_about_schema_size(error):
                return error.message
            self._strict = False
        except anthropic.NotFoundError:
            pass  # A gateway need not offer counting.
        return None

    async def _post(self, request: dict[str, Any], seconds: float) -> bytes:
        if not self._strict:
            tools = [{key: tool[key] for key in tool if key != "strict"} for tool in request["tools"]]
            request = request | {"tools": tools}
        timeout = anthropic.Timeout(seconds, connect=min(seconds, 5))
        response = await self._sdk.messages.with_raw_response.create(**request, timeout=timeout)
        return bytes(await response.read())

    @asynccontextmanager
    async def _guarded(self, seconds: float) -> AsyncIterator[None]:
        if not (self._key and self._key.isascii() and self._key.isprintable()):
            raise ModelError("bad_key", "The key is empty or holds a character that no key has.")
        try:
            # The SDK's own timeout is for each try, and it obeys any Retry-After, however long.
            async with asyncio.timeout(seconds):
                yield
        except (TimeoutError, anthropic.APITimeoutError):
            raise ModelError("timeout", f"No answer in {seconds:.0f} seconds.") from None
        except anthropic.APIStatusError as error:
            # The service's own message may repeat people's words, so it stays out of the log.
            detail = f"HTTP {error.status_code}, request {error.request_id or 'unknown'}"
            raise ModelError(_reason(error), detail) from None
        except anthropic.AnthropicError as error:
            raise ModelError("unreachable", type(error.__cause__ or error).__name__) from None
        except json.JSONDecodeError:
            raise ModelError("unusable", "The response is not JSON.") from None


async def _skip_long_waits(response: Any) -> None:
    """People are better told at once of a rate limit than kept waiting for it to pass."""
    wait = response.headers.get("retry-after", "")
    spent = response.status_code == 429 and _SPEND_LIMIT.encode() in await response.aread()
    if spent or (wait.isdecimal() and int(wait) > _LONGEST_WAIT):
        response.headers["x-should-retry"] = "false"


def _is_about_schema_size(error: anthropic.BadRequestError) -> bool:
    return any(phrase in error.message for phrase in _SCHEMA_TOO_BIG)


def _reason(error: anthropic.APIStatusError) -> ModelFailure:
    if (error.error_code or "").endswith(_SPEND_LIMIT):
        return "billing"
    if error.status_code in _BY_STATUS:
        return _BY_STATUS[error.status_code]
    if error.status_code >= 500:
        return "overloaded"
    return next((reason for phrase, reason in _BY_PHRASE.items() if phrase in error.message), "rejected")


def _message(body: bytes) -> dict[str, Any]:
    try:
        message = json.loads(body, parse_float=str, parse_constant=str)
    except (ValueError, RecursionError):
        raise ModelError("unusable", "The response is not JSON.") from None
    content = message.get("content") if isinstance(message, dict) else None
    if not isinstance(content, list) or not all(
        isinstance(each, dict) and "type" in each for each in content
    ):
        raise ModelError("unusable", "The response is not a message.")
    return dict(message)
