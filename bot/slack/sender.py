"""Posting replies: once, whole, and only to those who may read them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Literal

from bot.slack import blocks, reading
from bot.slack.api import Api, Json, Names, Refused, Unavailable, recent, retried
from bot.slack.background import BackgroundTasks
from bot.slack.progress import ProgressIndicator
from core.i18n import _
from core.incoming import Address, Incoming
from core.report.notices.platforms import notice, without_buttons
from core.report.reply import File, Reply
from core.report.shorten import shorten
from core.runtime.ports import Posted, Undeliverable

log = logging.getLogger(__name__)

_LOOK_BACK_SECONDS = 90
"""Long enough for the strictest rate limit on a thread's history, one call a minute."""
_PLAIN_TEXT = "allot_plain"
_BLOCKS = "allot_reply"


@dataclass(frozen=True)
class _Sent:
    channel: str
    ts: str
    rich: bool


Look = Literal["table", "blocks", "text"]
Deliver = Callable[[Reply, Look], Awaitable[_Sent]]
"""Posts a reply that fits."""


class SlackSender:
    """The Sender and Reader for Slack.

    An address's route holds `user`, and where they apply `thread` (where to post), `message` (what is being
    answered), `origin` (the channel of a private plan that is shown in a thread or by direct message) and
    `announced` (the acknowledgement has said that work is under way).
    """

    def __init__(self, api: Api, names: Names, twins: reading.Twins, background: BackgroundTasks) -> None:
        self._api = api
        self._names = names
        self._twins = twins
        self._progress = ProgressIndicator(api, background)
        self._sent: MutableMapping[str, _Sent] = recent()
        """By key. Private messages cannot be looked up, and Slack may withhold the others."""

    async def read(self, incoming: Incoming) -> Incoming:
        return await reading.read(self._api, self._names, self._twins, incoming)

    async def tell(self, address: Address, reply: Reply, key: str) -> None:
        """An aside that only the address's user sees. It is tried once."""
        try:
            await self._send_privately(address, reply, key, False)
        except (Refused, Unavailable) as error:
            log.warning("Could not post a private note. %s", error)

    async def working(self, address: Address) -> None:
        self._progress.show(address)

    async def done(self, address: Address) -> None:
        self._progress.clear(address)

    async def send(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        try:
            if address.audience == "asker":
                await self._send_privately(address, reply, key, again)
                return Posted(address=address)
            thread = address.thread if address.audience == "channel" else address.route.get("thread")
            return await self._publish(address, thread, reply, key, again)
        except Refused as refusal:
            text = _("I could not post my reply. {reason}", reason=refusal)
            await self.tell(address, notice(text), f"{key}-refused")
            raise Undeliverable(str(refusal)) from None

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        try:
            return await self._publish(address, None, reply, key, again, starts=True)
        except Refused as refusal:
            raise Undeliverable(str(refusal)) from None

    async def _publish(
        self, address: Address, thread: str | None, reply: Reply, key: str, again: bool, starts: bool = False
    ) -> Posted:
        """For all in that place to see. The files of a reply that `starts` a thread go into that thread."""
        identity, channel = await self._api.identity(), address.channel
        if again and key not in self._sent:
            await self._recall(channel, thread, key, address.route.get("message"))
        sent, files = await self._blocks_or_text(
            reply, key, partial(self._post, channel, thread, key), can_type=True
        )
        if starts:
            thread = sent.ts
            place = {"platform": address.platform, "workspace": address.workspace, "channel": channel}
            address = Address.model_validate(place | conversation(channel, thread))
        await self._attach(files, sent, thread, key, again)
        return Posted(address=address, link=identity.link(channel, thread or sent.ts))

    async def _blocks_or_text(
        self, reply: Reply, key: str, deliver: Deliver, *, can_type: bool
    ) -> tuple[_Sent, list[File]]:
        """In the best look that Slack takes. Returns the message, and the files that go with it.

        Both looks with blocks show the same head, so a later attempt need not know which was posted.
        """
        sent = self._sent.get(key)
        if sent is None or sent.rich:
            head = await asyncio.to_thread(shorten, reply, blocks.fits_rich)
            looks: list[Look] = ["table", "blocks"] if blocks.fits_table(head) else ["blocks"]
            for look in looks:
                try:
                    sent = sent or await deliver(head, look)
                except Refused as refusal:
                    if refusal.about_the_place:
                        raise
                    log.warning("Slack refused a reply's %s (%s), so it goes without.", look, refusal.code)
        if sent is None or not sent.rich:
            plain = without_buttons(reply, can_type=can_type)
            head = await asyncio.to_thread(shorten, plain, blocks.fits_plain)
            sent = sent or await deliver(head, "text")
        self._sent[key] = sent
        return sent, head.files

    async def _post(
        self, channel: str, thread: str | None, key: str, reply: Reply, look: Look, origin: str = ""
    ) -> _Sent:
        """The key goes along as metadata, for `_recall`."""
        rich = look != "text"
        metadata = {"event_type": _BLOCKS if rich else _PLAIN_TEXT, "event_payload": {"key": key}}
        place = {"channel": channel} | ({"thread_ts": thread} if thread else {})
        message = _message(reply, look, origin)
        posted = await self._api.post("chat.postMessage", metadata=metadata, **place, **message)
        return _Sent(posted.get("channel", channel), posted.get("ts", ""), rich)

    async def _note_once(self, channel: str, thread: str | None, key: str, words: str) -> _Sent:
        sent = self._sent.get(key) or await self._post(channel, thread, key, notice(words), "text")
        self._sent[key] = sent
        return sent

    async def _since(self, channel: str, thread: str | None, ts: str | None) -> list[Json]:
        """Allot's own messages after this one. Where Slack will not say, a second copy beats none."""
        try:
            async with asyncio.timeout(_LOOK_BACK_SECONDS):
                after = {"oldest": ts} if ts else {}
                messages = await self._api.messages(channel, thread, include_all_metadata=True, **after)
        except (Refused, Unavailable, TimeoutError) as error:
            log.warning("Could not check for an earlier copy of a reply. %s", error)
            return []
        me = (await self._api.identity()).user
        return [message for message in messages if message.get("user") == me]

    async def _recall(self, channel: str, thread: str | None, key: str, after: str | None) -> None:
        """Look for the message that another process, or a call that seemed to fail, posted under this key."""
        for message in await self._since(channel, thread, after):
            metadata = message.get("metadata", {})
            if metadata.get("event_payload") == {"key": key}:
                self._sent[key] = _Sent(channel, message["ts"], metadata["event_type"] == _BLOCKS)

    async def _attach(
        self, files: list[File], sent: _Sent, thread: str | None, key: str, again: bool
    ) -> None:
        """Upload the files that are not there yet, or soon say why not: the thread's next turn is waiting."""
        tried = again

        async def attempt() -> None:
            nonlocal tried
            later = await self._since(sent.channel, thread, sent.ts) if tried else []
            there = {file.get("name") for message in later for file in message.get("files", [])}
            tried = True
            if missing := [file for file in files if file.name not in there]:
                await self._api.upload(missing, sent.channel, thread)

        if not files:
            return
        try:
            await retried(attempt)
        except (Refused, Unavailable) as error:
            why = error if isinstance(error, Refused) else _("{failure}. Please ask again.", failure=error)
            if again:
                await self._recall(sent.channel, thread, f"{key}-files", sent.ts)
            text = _("Could not attach {files}. {reason}", files=_file_names(files), reason=why)
            await self._note_once(sent.channel, thread, f"{key}-files", text)

    async def _send_privately(self, address: Address, reply: Reply, key: str, again: bool) -> None:
        """Slack has no private file in a channel, so files go to the person's direct messages."""

        async def deliver(head: Reply, look: Look) -> _Sent:
            if head.files:
                where = _("In your direct messages with Allot: {files}", files=_file_names(head.files))
                head = head.model_copy(update={"footnotes": [*head.footnotes, where]})
            await self._post_privately(address, key, head, look, again)
            return _Sent(address.channel, "", look != "text")

        can_type = "thread" in address.route and "origin" not in address.route
        _sent, files = await self._blocks_or_text(reply, key, deliver, can_type=can_type)
        if files:
            # Posting there is also the way to learn that conversation's id.
            lead = _("From your private budget:")
            note = await self._note_once(address.route["user"], None, f"{key}-direct", lead)
            await self._attach(files, note, None, key, again)

    async def _post_privately(
        self, address: Address, key: str, reply: Reply, look: Look, again: bool
    ) -> None:
        """By the first way that takes it. A response URL can't post in a thread, so there it comes second."""
        ways = [self._respond, self._api.post_ephemeral]
        message = _message(reply, look, address.route.get("origin", ""))
        for way in reversed(ways) if "thread" in address.route else ways:
            if await _taken(way(address, message), again):
                return
        await self._post(address.route["user"], None, key, reply, look, origin=address.channel)

    async def _respond(self, address: Address, message: Json) -> None:
        if not address.response_token or (address.expires_at and address.expires_at < datetime.now(UTC)):
            raise Refused("expired_url")
        private = {"response_type": "ephemeral", "replace_original": False}
        await self._api.respond(address.response_token, message | private)


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def conversation(channel: str, thread: str) -> Json:
    """The thread and audience of an address. All of a direct conversation is one, threads or not."""
    if is_direct(channel):
        return {"thread": "", "audience": "direct"}
    return {"thread": thread, "audience": "channel"}


def _file_names(files: list[File]) -> str:
    return ", ".join(file.name for file in files)


def _message(reply: Reply, look: Look, origin: str = "") -> Json:
    if look == "text":
        return blocks.plain_message(reply)
    return blocks.rich_message(reply, origin, table=look == "table")


async def _taken(posting: Awaitable[None], again: bool) -> bool:
    """False when another way is worth trying."""
    try:
        await posting
    except Refused as refusal:
        if refusal.about_the_blocks:
            raise
        return False
    except Unavailable:
        if not again:  # A response URL also fails for blocks that it dislikes, and the next way says why.
            raise
        return False
    return True
