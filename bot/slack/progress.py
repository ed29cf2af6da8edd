"""The sign that work is under way. It never holds up a turn."""

import asyncio
from contextlib import suppress

from bot.slack.api import Api, Refused, Unavailable
from bot.slack.background import BackgroundTasks
from bot.slack.blocks import AS_TYPED
from core.i18n import _
from core.incoming import Address

_EMOJI = "hourglass_flowing_sand"
_NOTE_AFTER_SECONDS = 1.0
"""A private note cannot be taken back, so it is posted only for a reply that takes longer than this."""


class ProgressIndicator:
    """A reaction on the message being answered or, where there is none to react to, a private note."""

    def __init__(self, api: Api, background: BackgroundTasks) -> None:
        self._api = api
        self._background = background
        self._showing: dict[str, asyncio.Task[None]] = {}

    def show(self, address: Address) -> None:
        key = address.model_dump_json()
        if key in self._showing or "announced" in address.route:
            return
        sign = self._react("add", address) if "message" in address.route else self._note(address)
        self._showing[key] = self._background.start(sign)

    def clear(self, address: Address) -> None:
        showing = self._showing.pop(address.model_dump_json(), None)
        if "message" in address.route:
            self._background.start(self._unreact(address, showing))
        elif showing:
            showing.cancel()

    async def _react(self, verb: str, address: Address) -> None:
        message = {"channel": address.channel, "timestamp": address.route["message"]}
        with suppress(Refused, Unavailable, TimeoutError):
            # A sign that is added late is of no use, but one that is never removed misleads.
            async with asyncio.timeout(5 if verb == "add" else 300):
                await self._api.post(f"reactions.{verb}", name=_EMOJI, **message)

    async def _unreact(self, address: Address, adding: asyncio.Task[None] | None) -> None:
        if adding:
            await adding
        await self._react("remove", address)

    async def _note(self, address: Address) -> None:
        await asyncio.sleep(_NOTE_AFTER_SECONDS)
        if address.response_token:
            note = {"text": _("Working on it…"), "replace_original": False, **AS_TYPED}
            with suppress(Refused, Unavailable):
                await self._api.respond(address.response_token, note)
