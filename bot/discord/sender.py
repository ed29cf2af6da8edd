"""Posts replies with REST alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import aiohttp
import discord

from bot.discord import addresses, layout, wording
from bot.discord.layout import Mark
from bot.discord.markup import clip
from bot.discord.response import Expired, Response
from core.i18n import _
from core.incoming import Address
from core.report.notices.platforms import without_buttons
from core.report.reply import Reply
from core.runtime.ports import Posted, Undeliverable

T = TypeVar("T")

# Discord's error codes.
UNKNOWN_CHANNEL = 10003
TAG_REQUIRED = 40067
MISSING_ACCESS = 50001
MISSING_PERMISSIONS = 50013
THREAD_ARCHIVED = 50083
THREAD_EXISTS = 160004
THREAD_LOCKED = 160005
TOO_MANY_THREADS = 160006

_TYPING_SECONDS = 8
"""Discord shows the sign for ten."""
_TYPING_RENEWALS = 30
_LOOK_BACK = 500

_CLOSED = {
    THREAD_ARCHIVED: wording.LOCKED,
    THREAD_LOCKED: wording.LOCKED,
    TOO_MANY_THREADS: wording.TOO_MANY_THREADS,
    TAG_REQUIRED: wording.NEEDS_TAG,
}

log = logging.getLogger(__name__)


class DiscordSender:
    def __init__(self, client: discord.Client) -> None:
        """`client` is logged in. It purpose no gateway connection."""
        self._client = client
        self._typing: dict[str, asyncio.Task[None]] = {}

    async def working(self, address: Address) -> None:
        if addresses.THINKING in address.route:
            return
        if addresses.NEW_THREAD in address.route:
            await self._open_thread(address)
        await self._channel(address.thread).typing()
        self._stop_typing(address.thread)
        self._typing[address.thread] = asyncio.create_task(self._keep_typing(address.thread))

    async def done(self, address: Address) -> None:
        self._stop_typing(address.thread)
        if addresses.THINKING in address.route:
            response = Response(self._client, address)
            with suppress(Expired):
                if await response.is_thinking():
                    await response.replace(
                        files=[], content=_(wording.NOTHING_TO_ADD, command="/budget help")
                    )

    async def send(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        self._stop_typing(address.thread)
        mark = Mark(key)
        if addresses.MENTIONS_ONLY in address.route and reply.kind != "error":
            reply = reply.model_copy(update={"footnotes": [*reply.footnotes, _(wording.HOW_TO_CONTINUE)]})
        with _undeliverable_if_final():
            if not await self._respond(address, reply, mark):
                await self._answer(address, reply, mark, again)
        return Posted(address=address, link=None if address.audience == "asker" else addresses.link(address))

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        share = {"thread": self._share_as_thread, "post": self._share_as_post}
        if (share_as := address.route.get(addresses.SHARE_AS)) is None:
            raise Undeliverable(_(wording.CANNOT_SHARE, command="/budget"))
        with _undeliverable_if_final():
            thread = await share[share_as](address, reply, Mark(key), again)
        shared = _in_thread(address, thread)
        return Posted(address=shared, link=addresses.link(shared))

    def close(self) -> None:
        for thread in list(self._typing):
            self._stop_typing(thread)

    async def _respond(self, address: Address, reply: Reply, mark: Mark) -> bool:
        """Whether the reply went out through an interaction's token."""
        response, thinking = Response(self._client, address), addresses.THINKING in address.route
        if not thinking and address.audience != "asker":
            return False
        try:
            await _first_accepted(
                response.replace if thinking else response.whisper,
                reply,
                mark,
                can_type=address.audience != "asker",
            )
        except Expired:
            return False
        return True

    async def _answer(self, address: Address, reply: Reply, mark: Mark, again: bool) -> None:
        if address.audience == "asker":
            await self._post_in_private(
                address, _displaced(reply, _(wording.LATE, command="/budget")), mark, again
            )
            return
        new = addresses.NEW_THREAD in address.route
        purpose = wording.TO_POST if address.thread == address.channel else wording.TO_ANSWER
        try:
            try:
                await self._post(address.thread, address, reply, mark, again)
            except discord.NotFound as error:
                if not new or error.code != UNKNOWN_CHANNEL:
                    raise
                purpose = wording.TO_START
                await self._open_thread(address)
                purpose = wording.TO_ANSWER
                await self._post(address.thread, address, reply, mark, again=False)
        except discord.HTTPException as error:
            # AutoMod, for one, can refuse a thread's name.
            no_thread = purpose == wording.TO_START and error.status == 400
            if not (_is_barred(error) or no_thread) or address.workspace == addresses.DIRECT:
                raise
            await self._post_elsewhere(address, reply, _reason(error, purpose), mark, again)

    async def _post_elsewhere(
        self, address: Address, reply: Reply, why: str, mark: Mark, again: bool
    ) -> None:
        """What was asked in the open channel may be answered there. Anything else goes only to its asker."""
        log.warning("A reply could not go to Discord channel %s. %s", address.thread, why)
        reply = _displaced(reply, why)
        if addresses.NEW_THREAD in address.route:
            with suppress(discord.Forbidden):
                await self._post(address.channel, address, reply, mark, again)
                return
        try:
            await self._post_in_private(address, reply, mark, again)
        except discord.Forbidden as error:
            raise Undeliverable(why) from error

    async def _post_in_private(self, address: Address, reply: Reply, mark: Mark, again: bool) -> None:
        direct = await self._client.create_dm(discord.Object(address.route[addresses.USER]))
        await self._post(str(direct.id), address, reply, mark, again)

    async def _post(self, channel_id: str, address: Address, reply: Reply, mark: Mark, again: bool) -> int:
        """The id of the message, whichever attempt posted it."""
        channel = self._channel(channel_id)
        if again and (earlier := await self._already_posted(channel, address, mark)):
            return earlier.id

        async def send(**draft: Any) -> discord.Message:
            message: discord.Message = await channel.send(nonce=mark.nonce, **draft)
            return message

        return (await _first_accepted(send, reply, mark)).id

    async def _already_posted(
        self, channel: discord.PartialMessageable, address: Address, mark: Mark
    ) -> discord.Message | None:
        since = discord.Object(address.route.get(addresses.SINCE, 0))
        with suppress(discord.Forbidden):
            async for message in channel.history(limit=_LOOK_BACK, after=since, oldest_first=False):
                if message.author == self._client.user and mark.is_on(message):
                    return message
        return None

    async def _open_thread(self, address: Address) -> None:
        # The library's own method wants the server in its cache, and a worker has no cache.
        try:
            await self._client.http.start_thread_with_message(
                address.channel,
                address.thread,
                name=address.route[addresses.NEW_THREAD],
                auto_archive_duration=10080,
            )
        except discord.HTTPException as error:
            if error.code != THREAD_EXISTS:
                raise

    async def _share_as_thread(self, address: Address, reply: Reply, mark: Mark, again: bool) -> int:
        message_id = await self._post(address.channel, address, reply, mark, again)
        thread = addresses.routed(_in_thread(address, message_id), **{addresses.NEW_THREAD: _name(reply)})
        try:
            await self._open_thread(thread)
        except discord.HTTPException as error:
            if not _is_final(error):
                raise
            # The sharer is about to be told that it failed, so the plan must not stay up.
            with suppress(discord.NotFound):
                await self._channel(address.channel).get_partial_message(message_id).delete()
            raise Undeliverable(_reason(error, wording.TO_START)) from error
        return message_id

    async def _share_as_post(self, address: Address, reply: Reply, mark: Mark, again: bool) -> int:
        """A forum post takes no nonce, so a look at the newer posts is the only guard against a second."""
        forum = await self._client.fetch_channel(int(address.channel))
        if not isinstance(forum, discord.ForumChannel):
            raise Undeliverable(_(wording.CANNOT_SHARE, command="/budget"))
        for post in await forum.guild.active_threads() if again else []:
            newer = post.parent_id == forum.id and post.id > int(address.route[addresses.SINCE])
            if newer and await self._already_posted(self._channel(str(post.id)), address, mark):
                return post.id

        async def create(files: list[discord.File], **draft: Any) -> int:
            uploads: Any = files or discord.utils.MISSING
            return (await forum.create_thread(name=_name(reply), files=uploads, **draft)).thread.id

        return await _first_accepted(create, reply, mark)

    def _channel(self, channel_id: str) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(channel_id))

    async def _keep_typing(self, thread: str) -> None:
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            for _renewal in range(_TYPING_RENEWALS):
                await asyncio.sleep(_TYPING_SECONDS)
                await self._channel(thread).typing()
        self._typing.pop(thread, None)

    def _stop_typing(self, thread: str) -> None:
        if task := self._typing.pop(thread, None):
            task.cancel()


async def _first_accepted(
    post: Callable[..., Awaitable[T]], reply: Reply, mark: Mark, *, can_type: bool = True
) -> T:
    """Components; if Discord rejects those, text and files; if it rejects the files, text alone."""
    for draw in (layout.rich, layout.plain):
        # Fitting a long plan takes a while, and interactions are waiting to be acknowledged.
        draft = await asyncio.to_thread(draw, reply, mark)
        try:
            return await post(**draft)
        except discord.HTTPException as error:
            no_uploads = error.code == MISSING_PERMISSIONS and bool(draft["files"])
            if not (no_uploads or _is_rejection(error)):
                raise
            log.warning("Discord rejected a %s message (error %s).", draw.__name__, error.code)
            reply = without_buttons(reply, can_type=can_type)
            if no_uploads:
                break
    why = wording.missing_permission(wording.TO_ATTACH) if no_uploads else ""
    return await post(**await asyncio.to_thread(layout.bare, reply, mark, why))


@contextmanager
def _undeliverable_if_final() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not _is_final(error):
            raise
        raise Undeliverable(_reason(error, wording.TO_POST)) from error


def _is_final(error: discord.HTTPException) -> bool:
    """A refused token (401) is the operator's to mend, and the reply can wait for that."""
    return error.status < 500 and error.status not in (401, 429)


def _is_barred(error: discord.HTTPException) -> bool:
    """Whether the place is closed to Allot, whatever the message."""
    return error.status == 403 or error.code in _CLOSED


def _is_rejection(error: discord.HTTPException) -> bool:
    return error.status in (400, 413) and not _is_barred(error)


def _reason(error: discord.HTTPException, purpose: wording.Purpose) -> str:
    if error.code in (MISSING_ACCESS, MISSING_PERMISSIONS):
        return wording.missing_permission(purpose.needs)
    otherwise = wording.GONE if error.status == 404 else purpose.refused
    return _(_CLOSED.get(error.code, otherwise), code=error.code)


def _displaced(reply: Reply, why: str) -> Reply:
    """A reply outside its conversation, where its buttons would not work."""
    return reply.with_buttons(lambda buttons: []).model_copy(update={"paragraphs": [why, *reply.paragraphs]})


def _in_thread(address: Address, thread_id: int) -> Address:
    return Address(
        platform=address.platform, workspace=address.workspace, channel=address.channel, thread=str(thread_id)
    )


def _name(reply: Reply) -> str:
    return clip(reply.title, 60) or _("Budget")
