"""Request bodies: bounded before they are read, and parsed without passing a figure through a float."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated, TypeVar

from fastapi import HTTPException, Request
from pydantic import StringConstraints
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.problem.errors import Mistake, ProblemError
from core.problem.json_input import Model, exact_json, validated
from core.store.text import storable

MB = 2**20
MAX_BODY_BYTES = 5 * MB
MAX_MESSAGE_LENGTH = 200_000
"""Enough for the cells of the largest plan, pasted."""
_LINGER_SECONDS = 2

T = TypeVar("T")
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:-]+$", max_length=128)]
Text = Annotated[str, StringConstraints(max_length=MAX_MESSAGE_LENGTH)]


async def read_body(request: Request, model: type[Model], limit: int = MAX_BODY_BYTES) -> Model:
    too_large = HTTPException(413, f"The body is larger than the limit of {limit // MB} MB.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with the header Content-Type: application/json.")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut short.") from None
    try:
        return await asyncio.to_thread(lambda: validated(model, storable(exact_json(body))))
    except RecursionError:
        raise ProblemError([Mistake("This JSON is nested too deeply.")]) from None


async def while_connected(request: Request, work: Awaitable[T]) -> T:
    """After the body is read: do the work, and cancel it if the caller hangs up, as the server does not."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.ensure_future(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise HTTPException(400, "The caller hung up.")
        return working.result()
    finally:
        working.cancel()
        gone.cancel()


def lingering(app: ASGIApp) -> ASGIApp:
    """After an early refusal, discard what is still being sent before the connection closes.

    Closing on unread data resets it, and a client that writes before it reads, like urllib, sees no answer.
    """

    async def linger(scope: Scope, receive: Receive, send: Send) -> None:
        unread = scope["type"] == "http" and Headers(scope=scope).get("connection", "").lower() == "close"

        async def read() -> Message:
            nonlocal unread
            message = await receive()
            unread = unread and message.get("more_body", False)
            return message

        async def write(message: Message) -> None:
            if unread and message["type"] == "http.response.body" and not message.get("more_body"):
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LINGER_SECONDS):
                        while unread:
                            await read()
                message = {"type": "http.response.body"}
            await send(message)

        await app(scope, read, write)

    return linger
