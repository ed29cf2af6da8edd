"""Allot on Discord."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import discord
import yarl
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.discord import addresses, admin
from bot.discord.listener import Listener
from bot.discord.response import hide_tokens
from bot.discord.sender import DiscordSender
from bot.errors import SetupError
from core import network
from core.app.backend import Backend
from core.runtime.ports import Sender

_DRAIN_SECONDS = 5
_CONNECT_SECONDS = 60

log = logging.getLogger(__name__)


class DiscordAdapter:
    platform = addresses.PLATFORM

    def __init__(self, token: str, *, api_url: str | None = None, gateway_url: str | None = None) -> None:
        """The library keeps the two addresses for the whole process."""
        self._token = token
        self._listener: Listener | None = None
        if api_url:
            Route.BASE = api_url.rstrip("/")
        if gateway_url:
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)
        # Allot has no use for voice, whose missing libraries the client would warn of.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        logging.getLogger("discord.http").addFilter(hide_tokens)

    @asynccontextmanager
    async def sender(self) -> AsyncIterator[Sender]:
        async with self._rest() as client:
            sender = DiscordSender(client)
            try:
                yield sender
            finally:
                sender.close()

    @asynccontextmanager
    async def listen(self, backend: Backend) -> AsyncIterator[None]:
        connected = asyncio.Event()
        running = asyncio.create_task(self._stay_connected(backend, connected))
        waiting = asyncio.create_task(connected.wait())
        try:
            await asyncio.wait(
                [running, waiting], timeout=_CONNECT_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            if running.done():
                with _explained():
                    running.result()
            if not connected.is_set():
                raise SetupError(
                    "Discord's gateway did not answer. Check the network and DISCORD_GATEWAY_URL."
                )
            yield
        finally:
            waiting.cancel()
            running.cancel()
            await asyncio.gather(running, waiting, return_exceptions=True)

    async def connected(self) -> bool:
        return self._listener is not None and self._listener.connected and not self._listener.is_closed()

    async def invite(self) -> str:
        """The link that adds Allot to a server, with the fewest permissions."""
        async with self._rest() as client:
            return admin.invite_link(client)

    async def sync(self, server: int | None = None) -> str:
        """Register /budget, and say where."""
        async with self._rest() as client:
            with _explained():
                return await admin.sync(client, server)

    async def diagnose(self, workspaces: frozenset[str] = frozenset()) -> list[tuple[bool, str]]:
        try:
            async with self._rest() as client:
                with _explained():
                    return await admin.diagnose(client, workspaces)
        except SetupError as error:
            return [(False, str(error))]

    @asynccontextmanager
    async def _rest(self) -> AsyncIterator[discord.Client]:
        async with discord.Client(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            proxy=network.proxy_for(Route.BASE),
        ) as client:
            with _explained():
                await client.login(self._token)
            yield client

    async def _stay_connected(self, backend: Backend, connected: asyncio.Event) -> None:
        """The library reconnects by itself. This covers the closings that it takes as final."""
        message_content = True
        backoff = ExponentialBackoff()
        while True:
            try:
                await self._run(Listener(backend, message_content=message_content), connected)
            except Exception as error:
                if message_content and isinstance(error, discord.PrivilegedIntentsRequired):
                    log.warning(
                        "Message Content Intent is off, so Allot reads only mentions, replies and DMs."
                    )
                    message_content = False
                    continue
                if not connected.is_set():
                    raise
                log.error("The connection to Discord ended: %s", error)
            await asyncio.sleep(backoff.delay())

    async def _run(self, listener: Listener, connected: asyncio.Event) -> None:
        async def announce() -> None:
            await listener.wait_until_ready()
            connected.set()

        self._listener = listener
        async with listener:
            await listener.login(self._token)
            announcing = asyncio.create_task(announce())
            gateway = asyncio.create_task(listener.connect())
            try:
                await asyncio.shield(gateway)
            finally:
                announcing.cancel()
                await _shut_down(listener, gateway)


async def _shut_down(listener: Listener, gateway: asyncio.Task[None]) -> None:
    """Store what has arrived, then say goodbye: Discord would otherwise hold the session open."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_DRAIN_SECONDS):
            await listener.locks.drained()
    # While it is still reading, the library closes with a code that means "I'll be back".
    gateway.cancel()
    await asyncio.gather(gateway, return_exceptions=True)
    await listener.close()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise SetupError(
            "Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of your application at "
            "https://discord.com/developers/applications"
        ) from error
    except discord.Forbidden as error:
        raise SetupError("Allot is not in that Discord server. Run: allot discord invite") from error
    except discord.HTTPException as error:
        raise SetupError(f"Discord answered with HTTP {error.status}. Try again in a few minutes.") from error
    except discord.ConnectionClosed as error:
        raise SetupError(f"Discord's gateway closed the connection with code {error.code}.") from error
    except (aiohttp.ClientError, OSError) as error:
        mend = network.advice(error, Route.BASE)
        raise SetupError(f"Discord can't be reached at {Route.BASE}. {mend}") from error
