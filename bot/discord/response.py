"""Answering an interaction with nothing but its token."""

import logging
import re
from datetime import UTC, datetime, timedelta
from typing import Any

import discord
import tenacity
from discord.http import Route, handle_message_parameters

from bot.discord.addresses import TOKEN_LIFE
from core.incoming import Address

_ACKNOWLEDGED_WITHIN = timedelta(seconds=4)
_FOLLOW_UPS = "/webhooks/{webhook_id}/{webhook_token}"
_ORIGINAL = f"{_FOLLOW_UPS}/messages/@original"


class Expired(Exception):
    """The interaction's token no longer works."""


class Response:
    """The library reaches an interaction's messages only through a live Interaction, which a worker lacks."""

    def __init__(self, client: discord.Client, address: Address) -> None:
        self._client = client
        self._address = address

    async def is_thinking(self) -> bool:
        message = await self._request("GET", _ORIGINAL)
        return bool(message.get("flags", 0) & discord.MessageFlags.loading.flag)

    async def replace(self, files: list[discord.File], **draft: Any) -> None:
        """Take the place of “thinking…”. An edit, unlike a follow-up, can be repeated and still post once."""
        await self._write("PATCH", _ORIGINAL, attachments=files, **draft)

    async def whisper(self, files: list[discord.File], **draft: Any) -> None:
        """Post for the clicker alone."""
        await self._write(
            "POST", _FOLLOW_UPS, files=files, flags=discord.MessageFlags(ephemeral=True), **draft
        )

    async def _write(self, method: str, path: str, **draft: Any) -> None:
        with handle_message_parameters(allowed_mentions=discord.AllowedMentions.none(), **draft) as body:
            if body.files:
                await self._request(method, path, files=body.files, form=body.multipart)
            else:
                await self._request(method, path, json=body.payload)

    async def _request(self, method: str, path: str, **body: Any) -> Any:
        token, expires_at = self._address.response_token, self._address.expires_at
        if token is None or expires_at is None or datetime.now(UTC) >= expires_at:
            raise Expired
        route = Route(method, path, webhook_id=self._client.application_id, webhook_token=token)

        async def attempt() -> Any:
            for file in body.get("files", []):
                file.reset()
            return await self._client.http.request(route, **body)

        try:
            # An event is stored before it is acknowledged, so a quick turn can get here first.
            return await tenacity.AsyncRetrying(
                retry=tenacity.retry_if_exception_type(discord.NotFound),
                wait=tenacity.wait_exponential(0.1),
                stop=lambda state: datetime.now(UTC) > expires_at - TOKEN_LIFE + _ACKNOWLEDGED_WITHIN,
                reraise=True,
            )(attempt)
        except discord.HTTPException as error:
            if error.status in (401, 404):
                raise Expired from None
            raise


def hide_tokens(record: logging.LogRecord) -> bool:
    """The library logs the address of a rate-limited request, and an interaction's token is part of it."""
    record.msg, record.args = re.sub(r"(/webhooks/\d+/)[^/\s]+", r"\1…", record.getMessage()), ()
    return True
