"""The gateway client: it stores what is meant for Allot, and catches up on what it missed."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord
from cachetools import TTLCache
from discord.http import Route

from bot.discord import addresses, reading
from bot.discord.commands import command_tree
from bot.discord.interactions import Interactions
from bot.discord.storing import ThreadLocks, patiently
from bot.speech import spoken_at
from core import network
from core.app.backend import Backend
from core.report.notices.platforms import not_stored

log = logging.getLogger(__name__)
_COMMENT_SECONDS = 10


class Listener(discord.Client):
    def __init__(self, backend: Backend, *, message_content: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=0.5,
            proxy=network.proxy_for(Route.BASE),
        )
        self.connected = False
        self.locks = ThreadLocks()
        self._backend = backend
        self._interactions = Interactions(backend, self.locks)
        self.tree = command_tree(self, self._interactions)
        self._gaps: dict[int, int] = {}
        """The threads to catch up on, each with the last message that is known to be stored."""
        self._forwards: TTLCache[tuple[int, int], discord.Message] = TTLCache(1000, _COMMENT_SECONDS)
        """By channel and author. Discord sends the comment on a forward as the next message."""
        self._gaps_known = asyncio.Event()
        self._servers_known = asyncio.Event()

    async def on_connect(self) -> None:
        """A fresh session, to which Discord replays nothing. A resumed one does not come here."""
        self.connected = True
        # Live messages wait for this, since storing one would hide the gap before it.
        self._gaps_known.clear()
        self._servers_known.clear()
        try:
            for thread in await patiently(self._backend.active_threads, addresses.PLATFORM):
                address = thread.address
                if address.audience != "asker":
                    last = thread.last_id or address.route.get(addresses.SINCE, address.thread)
                    self._gaps.setdefault(int(address.thread), int(last))
        finally:
            self._gaps_known.set()

    async def on_resumed(self) -> None:
        self.connected = True

    async def on_disconnect(self) -> None:
        self.connected = False

    async def on_ready(self) -> None:
        self._servers_known.set()
        await self._gaps_known.wait()
        for channel_id in list(self._gaps):
            if self.is_closed():
                return
            async with self.locks.hold(channel_id):
                await self._catch_up(channel_id)

    async def on_message(self, message: discord.Message) -> None:
        if reading.is_from_a_person(message):
            thread, forward = message.channel.id, None
            if addresses.takes_threads(message.channel):
                thread, forward = message.id, self._forward_before(message)
            async with self.locks.hold(thread):
                await self._gaps_known.wait()
                await self._servers_known.wait()
                await self._catch_up(thread)
                await self._store(message, forward)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self._interactions.on_component(interaction)

    def _forward_before(self, message: discord.Message) -> discord.Message | None:
        key = message.channel.id, message.author.id
        forward = self._forwards.pop(key, None)
        if message.message_snapshots:
            self._forwards[key] = message
        return forward

    async def _catch_up(self, channel_id: int) -> None:
        if (last := self._gaps.pop(channel_id, None)) is None:
            return
        try:
            missed = await patiently(self._missed, channel_id, last)
        except Exception as error:
            # Mostly a thread that was deleted, or never made.
            log.info("No catching up in channel %s: %s", channel_id, type(error).__name__)
            return
        for message in filter(reading.is_from_a_person, missed):
            await self._store(message)

    async def _missed(self, channel_id: int, last: int) -> list[discord.Message]:
        channel = self.get_channel(channel_id) or await self.fetch_channel(channel_id)
        if not isinstance(channel, discord.abc.Messageable):
            return []
        missed = [message async for message in channel.history(limit=None, after=discord.Object(last))]
        return sorted(missed, key=lambda message: message.id)

    async def _store(self, message: discord.Message, forward: discord.Message | None = None) -> None:
        try:
            if incoming := await patiently(reading.read, self, self._backend, message, forward):
                await patiently(self._backend.receive, incoming)
        except Exception:
            log.exception("Discord message %s could not be stored.", message.id)
            if self.user in message.mentions or message.guild is None:
                address = addresses.address_in(
                    message.channel, message.guild.id if message.guild else None, message.id
                )
                with suppress(discord.HTTPException):
                    async with spoken_at(self._backend, address):
                        await message.reply(not_stored(), nonce=f"lost{message.id}")
            elif isinstance(message.channel, discord.Thread):
                # It may not be for Allot, so nobody is told. The thread's next message fetches it again.
                self._gaps.setdefault(message.channel.id, message.id - 1)
