"""Posting replies: once, whole, and only to those who may read them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from bot.slack import blocks, reading
from bot.slack.api import Api, Json, Refused, Unavailable
from bot.slack.keeping import Chores, Recent
from bot.slack.signs import Signs
from core.report.reply import File, Reply
from core.report.shorten import shorten
from core.turns.incoming import Address, Incoming
from core.turns.ports import Posted, Undeliverable

log = logging.getLogger(__name__)

_PLAIN_TEXT = "allot_plain"
_BLOCKS = "allot_reply"

Deliver = Callable[[Reply, bool], Awaitable["_Sent"]]
"""Posts a reply that fits, as blocks or not."""


@dataclass(frozen=True)
class _Sent:
    channel: str
    ts: str = ""
    files: list[File] = field(default_factory=list)
    """Those still to be uploaded."""


class SlackSender:
    """The Sender and Reader for Slack.

    An address's route holds `user`, and where they apply `thread` (where to post), `message` (what is being
    answered), `origin` (the channel of a private answer that had to go by direct message) and `announced`
    (the acknowledgement has said that work is under way).
    """

    def __init__(self, api: Api, names: Recent[str], chores: Chores) -> None:
        self._api = api
        self._names = names
        self._signs = Signs(api, chores)
        self._answered: Recent[bool] = Recent()
        self._directs: Recent[str] = Recent()

    async def read(self, incoming: Incoming) -> Incoming:
        async def remark(words: str) -> None:
            await self.tell(
                incoming.address, Reply(kind="error", paragraphs=[words]), f"{incoming.id}-remark"
            )

        return await reading.read(self._api, self._names, incoming, remark)

    async def tell(self, address: Address, reply: Reply, key: str) -> None:
        """An aside that only the address's user sees. It is tried once."""
        try:
            await self._send_privately(address, reply, key, False)
        except (Refused, Unavailable) as error:
            log.warning("Could not post a private note. %s", error)

    async def working(self, address: Address) -> None:
        self._signs.show(address)

    async def done(self, address: Address) -> None:
        self._signs.clear(address)

    async def send(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        try:
            if address.audience == "asker":
                await self._send_privately(address, reply, key, again)
                return Posted(address=address)
            identity = await self._api.identity()
            thread = address.thread if address.audience == "channel" else address.route.get("thread")
            sent = await self._post_once(address, thread, reply, key, again)
            await self._attach(sent, thread, key, again)
        except Refused as refusal:
            # A click's response URL needs neither a scope nor a place in the channel.
            with suppress(Refused, Unavailable):
                why = Reply(kind="error", paragraphs=[f"I could not post my reply. {refusal}"])
                await self._respond(address, blocks.plain_message(why), again)
            raise Undeliverable(str(refusal)) from None
        return Posted(address=address, link=identity.link(address.channel, thread or sent.ts))

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        try:
            identity = await self._api.identity()
            sent = await self._post_once(address, None, reply, key, again)
            await self._attach(sent, sent.ts, key, again)
        except Refused as refusal:
            raise Undeliverable(str(refusal)) from None
        place = {"platform": address.platform, "workspace": address.workspace, "channel": address.channel}
        started = Address.model_validate(place | conversation(address.channel, sent.ts))
        return Posted(address=started, link=identity.link(address.channel, sent.ts))

    async def _post_once(
        self, address: Address, thread: str | None, reply: Reply, key: str, again: bool
    ) -> _Sent:
        if again and (found := await self._find(address.channel, thread, key, address.route.get("message"))):
            rich = found["metadata"]["event_type"] == _BLOCKS
            return _Sent(address.channel, found["ts"], (await _fitted(reply, rich)).files)
        return await _rich_or_plain(reply, partial(self._post, address.channel, thread, key))

    async def _post(
        self, channel: str, thread: str | None, key: str, reply: Reply, rich: bool, origin: str = ""
    ) -> _Sent:
        """The key goes along as metadata, for `_find`."""
        metadata = {"event_type": _BLOCKS if rich else _PLAIN_TEXT, "event_payload": {"key": key}}
        place = {"channel": channel} | ({"thread_ts": thread} if thread else {})
        message = _message(reply, rich, origin)
        posted = await self._api.post("chat.postMessage", metadata=metadata, **place, **message)
        return _Sent(posted["channel"], posted["ts"], reply.files)

    async def _since(self, channel: str, thread: str | None, ts: str | None) -> list[Json]:
        """Allot's own messages after this one. Where Slack will not say, a second copy beats none."""
        try:
            after = {"oldest": ts} if ts else {}
            messages = await self._api.messages(channel, thread, include_all_metadata=True, **after)
        except Refused as refusal:
            log.warning("Could not check for an earlier copy of a reply. %s", refusal)
            return []
        me = (await self._api.identity()).user
        return [message for message in messages if message.get("user") == me]

    async def _find(self, channel: str, thread: str | None, key: str, after: str | None) -> Json | None:
        messages = await self._since(channel, thread, after)
        return next((m for m in messages if m.get("metadata", {}).get("event_payload") == {"key": key}), None)

    async def _attach(self, sent: _Sent, thread: str | None, key: str, again: bool) -> None:
        """Upload the files that are not there yet, or say why they cannot be."""
        files, excuse_key = sent.files, f"{key}-files"
        if files and again:
            later = await self._since(sent.channel, thread, sent.ts)
            there = {file.get("name") for message in later for file in message.get("files", [])}
            files = [file for file in files if file.name not in there]
        if not files:
            return
        try:
            await self._api.upload(files, sent.channel, thread)
        except Refused as refusal:
            if not (again and await self._find(sent.channel, thread, excuse_key, sent.ts)):
                names = ", ".join(file.name for file in files)
                excuse = Reply(kind="error", paragraphs=[f"Could not attach {names}. {refusal}"])
                await self._post(sent.channel, thread, excuse_key, excuse, False)

    async def _send_privately(self, address: Address, reply: Reply, key: str, again: bool) -> None:
        """Slack has no private file in a channel, so files go to the person's direct messages."""

        async def deliver(head: Reply, rich: bool) -> _Sent:
            if head.files:
                where = f"In your direct messages with Allot: {', '.join(file.name for file in head.files)}"
                head = head.model_copy(update={"footnotes": [*head.footnotes, where]})
            # Private messages cannot be looked up, so only this process's memory can stop a second copy.
            if not self._answered.get(f"{key}:{rich}"):
                await self._whisper(address, key, head, rich, again)
                self._answered.put(f"{key}:{rich}", True)
            return _Sent(address.channel, files=head.files)

        if files := (await _rich_or_plain(reply, deliver)).files:
            await self._attach(await self._hand_over(address, key, files), None, key, again)

    async def _hand_over(self, address: Address, key: str, files: list[File]) -> _Sent:
        """Announce files in a direct message, which is also the way to learn that conversation's id."""
        if (place := self._directs.get(key)) is None:
            note = Reply(kind="answer", paragraphs=["From your private budget:"])
            sent = await self._post(address.route["user"], None, f"{key}-direct", note, False)
            self._directs.put(key, place := f"{sent.channel} {sent.ts}")
        channel, ts = place.split()
        return _Sent(channel, ts, files=files)

    async def _whisper(self, address: Address, key: str, reply: Reply, rich: bool, again: bool) -> None:
        """By the response URL while it lasts, then as an ephemeral message, then as a direct one."""
        user, thread = address.route["user"], address.route.get("thread")
        message = _message(reply, rich, address.route.get("origin", ""))
        if not thread and await self._respond(address, message, again):
            return
        try:
            place = {"channel": address.channel, "user": user} | ({"thread_ts": thread} if thread else {})
            await self._api.post("chat.postEphemeral", **place, **message)
        except Refused as refusal:
            if not refusal.about_the_place and refusal.code != "user_not_in_channel":
                raise
            await self._post(user, None, key, reply, rich, origin=address.channel)

    async def _respond(self, address: Address, message: Json, again: bool) -> bool:
        """Whether the response URL took the message."""
        if not address.response_token or (address.expires_at and address.expires_at < datetime.now(UTC)):
            return False
        try:
            private = {"response_type": "ephemeral", "replace_original": False}
            await self._api.respond(address.response_token, message | private)
        except Refused as refusal:
            if "blocks" in refusal.code:
                raise
            return False
        except Unavailable:
            if again:  # It fails for blocks that it dislikes too, and the Web API says why.
                return False
            raise
        return True


def conversation(channel: str, thread: str) -> Json:
    """The thread and audience of an address. All of a direct conversation is one, threads or not."""
    direct = channel.startswith("D")
    return {"thread": "", "audience": "direct"} if direct else {"thread": thread, "audience": "channel"}


def _message(reply: Reply, rich: bool, origin: str = "") -> Json:
    return blocks.rich_message(reply, origin) if rich else blocks.plain_message(reply)


async def _fitted(reply: Reply, rich: bool) -> Reply:
    fits = blocks.fits_rich if rich else blocks.fits_plain
    return await asyncio.to_thread(shorten, reply, fits)


async def _rich_or_plain(reply: Reply, deliver: Deliver) -> _Sent:
    try:
        return await deliver(await _fitted(reply, True), True)
    except Refused as refusal:
        if refusal.about_the_place:
            raise
        log.warning("Slack refused a reply's blocks (%s), so it goes as plain text.", refusal.code)
    return await deliver(await _fitted(reply, False), False)
