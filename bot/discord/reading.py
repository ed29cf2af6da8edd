"""A Discord message as an Incoming."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

import aiohttp
import discord
import tenacity

from bot.discord import addresses
from bot.discord.markup import as_typed, clip
from bot.typed_text import calling_on
from core.app.backend import Backend
from core.i18n import _
from core.incoming import Attachment, Incoming, Said, Trouble
from core.sheets import MAX_FILE_BYTES, is_sheet

EARLIER_MESSAGES = 50
_DOWNLOAD_SECONDS = 30
_DOWNLOAD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
_LONG_PASTE = "message.txt"
"""What Discord makes of typed or pasted text that is too long for a message."""
_CALLS_ON_SOMEONE = calling_on(r"<@[!&]?\d+>|@everyone|@here")
_FROM_PEOPLE = (discord.MessageType.default, discord.MessageType.reply)

log = logging.getLogger(__name__)


def is_from_a_person(message: discord.Message) -> bool:
    return not message.author.bot and message.webhook_id is None and message.type in _FROM_PEOPLE


async def read(
    client: discord.Client, backend: Backend, message: discord.Message, forward: discord.Message | None
) -> Incoming | None:
    """None when the message is none of Allot's business. Nothing of such a message is fetched.

    `forward` is the forwarded message that this one is the comment on.
    """
    channel = await _channel(client, message)
    guild: discord.Guild | None = getattr(channel, "guild", None)
    own = _own_ids(client, guild)
    addressed_to = _addressee(message, own) if guild else "allot"
    if addressed_to != "allot" and not isinstance(channel, discord.Thread):
        return None
    address = addresses.address_in(channel, guild.id if guild else None, _root(message, own))
    if not backend.allows(address):
        return None
    known = await backend.knows(address)
    if addressed_to != "allot" and not (known or await backend.expects(address)):
        return None

    parts = [message, forward] if forward else [message]
    text = "\n".join(filter(None, (_words(part, own) for part in parts)))
    route = {addresses.USER: str(message.author.id), addresses.SINCE: str(message.id)}
    if addresses.takes_threads(channel):
        route[addresses.NEW_THREAD] = clip(text, 60) or _("Budget")
    if guild and not known and not client.intents.message_content:
        route[addresses.MENTIONS_ONLY] = "yes"
    incoming = Incoming(
        id=str(message.id),
        address=addresses.routed(address, **route),
        author=addresses.person(message.author),
        text=text,
        addressed_to=addressed_to,
    )
    if guild and not (client.intents.message_content or message.content or message.attachments):
        return _hidden(message, incoming)
    # People's pictures and documents for each other are left alone.
    files = [file for part in parts for file in _files(part) if addressed_to == "allot" or _is_readable(file)]
    if not (text or files or (message.content and addressed_to == "allot")):
        return None
    if guild and not known:
        past = await _past(message, channel, own)
        incoming = incoming.model_copy(update={"earlier": _said(message, past, channel, own)})
        files = files or _sheets_meant(message, past, channel.id)
    return await with_files(incoming, files)


def chosen(client: discord.Client, message: discord.Message) -> tuple[str, list[discord.Attachment]]:
    """The words and files of a chosen message. Of Allot's own, only an export can be read back."""
    if message.author == client.user:
        return "", [
            file for file in _files(message) if is_sheet(file.filename) or file.filename.endswith(".json")
        ]
    return _words(message, _own_ids(client, message.guild)), _files(message)


async def with_files(incoming: Incoming, files: Sequence[discord.Attachment]) -> Incoming:
    """Files are downloaded on receipt, since their addresses expire."""
    texts, attachments = [incoming.text], []
    for file in files:
        if file.size > MAX_FILE_BYTES:
            return _troubled(
                incoming, "too_large", file=file.filename, megabytes=str(MAX_FILE_BYTES // 2**20)
            )
        if (data := await _download(file)) is None:
            return _troubled(incoming, "discord_withheld", file=file.filename)
        if file.filename == _LONG_PASTE:
            texts.append(data.decode("utf-8-sig", "replace"))
        else:
            attachments.append(Attachment(name=file.filename, data=data))
    return incoming.model_copy(update={"text": "\n".join(filter(None, texts)), "attachments": attachments})


@tenacity.retry(
    retry=tenacity.retry_if_exception_type(_DOWNLOAD_ERRORS),
    wait=tenacity.wait_incrementing(0.5, 0.5),
    stop=tenacity.stop_after_attempt(3),
    after=lambda state: log.warning(
        "A Discord attachment did not download (attempt %s).", state.attempt_number
    ),
    retry_error_callback=lambda state: None,
)
async def _download(file: discord.Attachment) -> bytes | None:
    with suppress(discord.NotFound, discord.Forbidden):
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    return None


def _troubled(incoming: Incoming, kind: Any, **values: str) -> Incoming:
    return incoming.model_copy(update={"trouble": Trouble(kind=kind, values=values)})


async def _channel(client: discord.Client, message: discord.Message) -> Any:
    """A thread that was archived when Allot connected is not in the cache."""
    if isinstance(message.channel, discord.PartialMessageable):
        return client.get_channel(message.channel.id) or await client.fetch_channel(message.channel.id)
    return message.channel


def _own_ids(client: discord.Client, guild: discord.Guild | None) -> set[int]:
    """Allot's user, and the role of the same name that Discord's autocomplete often picks instead."""
    return {each.id for each in (client.user, guild.self_role if guild else None) if each}


def _replied_to(message: discord.Message) -> discord.Message | None:
    replied = message.reference.resolved if message.reference else None
    return replied if isinstance(replied, discord.Message) else None


def _addressee(message: discord.Message, own: set[int]) -> Literal["allot", "others", "nobody"]:
    named = {each.id for each in (*message.mentions, *message.role_mentions)} | {*message.raw_role_mentions}
    replied = _replied_to(message)
    if named & own or (replied and replied.author.id in own):
        return "allot"
    if replied and replied.author != message.author:
        return "others"
    # Without the message-content intent the words are blank, and only who is named can tell.
    names_others = named - {message.author.id} or message.mention_everyone
    calls = names_others and (not message.content or _CALLS_ON_SOMEONE.search(message.content))
    return "others" if calls else "nobody"


def _root(message: discord.Message, own: set[int]) -> int:
    """In a channel, a reply to a plan that Allot shared there carries on in that plan's thread."""
    replied = _replied_to(message)
    return replied.id if replied and replied.author.id in own and replied.flags.has_thread else message.id


def _words(message: discord.Message, own: set[int]) -> str:
    names = {user.id: f"@{user.display_name}" for user in message.mentions}
    names |= {role.id: f"@{role.name}" for role in message.role_mentions}
    names |= {channel.id: f"#{channel.name}" for channel in message.channel_mentions}
    contents = [message.content, *(forwarded.content for forwarded in message.message_snapshots)]
    return as_typed("\n".join(contents), names | dict.fromkeys(own, ""))


def _files(message: discord.Message) -> list[discord.Attachment]:
    return [*message.attachments, *(file for each in message.message_snapshots for file in each.attachments)]


def _is_readable(file: discord.Attachment) -> bool:
    return is_sheet(file.filename) or file.filename == _LONG_PASTE


def _hidden(message: discord.Message, incoming: Incoming) -> Incoming | None:
    """Without the message-content intent, a message that does not ping Allot arrives blank."""
    if incoming.addressed_to == "others" or message.stickers:
        return None
    if incoming.addressed_to == "allot":
        return _troubled(incoming, "discord_hid_role" if message.role_mentions else "discord_hid")
    # It may be talk between people, so each hears this once a day in a thread: a repeated id is dropped.
    # That id is no message's, and only kind `message` marks how far a thread has been read.
    once = f"hidden:{incoming.address.thread}:{incoming.author.id}:{message.created_at.date()}"
    notice = {"id": once, "kind": "command", "addressed_to": "allot"}
    return _troubled(incoming.model_copy(update=notice), "discord_hid")


async def _past(message: discord.Message, channel: Any, own: set[int]) -> list[discord.Message]:
    """What people wrote before a first mention: the message it replies to, and its thread's start and end."""
    found = [replied] if (replied := _replied_to(message)) else []
    if isinstance(channel, discord.Thread):
        opened_in = channel.parent if isinstance(channel.parent, discord.TextChannel) else channel
        # A thread may have no opening message, and Allot no right to read its history.
        with suppress(discord.NotFound, discord.Forbidden):
            found += [each async for each in channel.history(limit=EARLIER_MESSAGES, before=message)]
            if message.id != channel.id:
                found.append(await opened_in.fetch_message(channel.id))
    # If Allot has spoken here before, that conversation was forgotten, and must stay so.
    forgotten = max((each.id for each in found if each.author.id in own), default=0)
    past = {each for each in found if each.id > forgotten and is_from_a_person(each)}
    return sorted(past, key=lambda each: each.id)


def _said(message: discord.Message, past: list[discord.Message], channel: Any, own: set[int]) -> list[Said]:
    """A forum post's title counts as its first words."""
    texts = [(each.author, _words(each, own)) for each in past]
    if isinstance(getattr(channel, "parent", None), discord.ForumChannel):
        texts[:0] = [(each.author, channel.name) for each in [*past, message] if each.id == channel.id]
    return [Said(author=addresses.person(author), text=text) for author, text in texts if text]


def _sheets_meant(
    message: discord.Message, past: list[discord.Message], thread_id: int
) -> list[discord.Attachment]:
    """Those of the message that a mention replies to, or else of the one that opens its thread."""
    sheets = {each.id: list(filter(_is_readable, _files(each))) for each in past}
    replied = _replied_to(message)
    return (replied and sheets.get(replied.id)) or sheets.get(thread_id, [])
