"""From Slack's events to the Backend. Nothing here calls Slack before the acknowledgement."""

import asyncio
import json
import logging
import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot.slack import blocks, forms, home, text
from bot.slack.api import SDK_LOG, Api, Identity, Json, Names, Refused, Unavailable, recent
from bot.slack.background import BackgroundTasks
from bot.slack.manifest import SHORTCUT
from bot.slack.reading import Twins, Unread, maybe_sheets
from bot.slack.sender import SlackSender, conversation, is_direct
from bot.speech import spoken_at
from core.app.backend import Backend
from core.i18n import _
from core.incoming import Address, Incoming, Person
from core.report.notices.delivery import not_allowed_reply
from core.report.notices.platforms import form_not_opened, not_stored, nothing_to_budget, notice
from core.report.reply import Form, Reply
from core.report.strings import clipped
from core.store.text import digest

PLATFORM = "slack"
log = logging.getLogger(__name__)

_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")
_RESPONSE_URL_LIFE = timedelta(minutes=29)
STORING_SECONDS = 1.5
"""Of the three that Slack waits for an acknowledgement."""


class Listener:
    def __init__(
        self,
        api: Api,
        me: Identity,
        backend: Backend,
        names: Names,
        twins: Twins,
        background: BackgroundTasks,
    ) -> None:
        self._api = api
        self._me = me
        self._backend = backend
        self._names = names
        self._twins = twins
        self._background = background
        self._sender = SlackSender(api, names, twins, background)
        self._stored = recent()
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def app(self) -> AsyncApp:
        """Each handler runs to its end before Slack is answered, and one that raises is not acknowledged."""

        async def authorize() -> AuthorizeResult:
            # Bolt's own way asks Slack during the first event, and acknowledges that event if the call fails.
            return AuthorizeResult(enterprise_id=None, team_id=self._me.team, bot_user_id=self._me.user)

        app = AsyncApp(
            name="allot",
            logger=SDK_LOG,
            client=self._api.client,
            authorize=authorize,
            process_before_response=True,
            request_verification_enabled=False,  # `HttpEvents` checks signatures, before anything is parsed.
            attaching_conversation_kwargs_enabled=False,
        )
        app.event("message")(self._on_message)
        app.event("app_mention")(self._on_message)
        app.event("app_home_opened")(self._on_home)
        app.event(re.compile(""))(_ignore)
        app.command(re.compile(""))(self._on_command)  # Under any name that an admin gave it.
        app.message_shortcut(SHORTCUT)(self._on_shortcut)
        app.action(re.compile(""))(self._on_click)
        app.view(forms.CALLBACK)(self._on_submit)
        app.error(_on_error)
        return app

    def _allows(self, address: Address, home: str | None) -> bool:
        """`home` is the author's own workspace or organisation, which in a shared channel may not be ours."""
        ours = self._me.is_home(home)
        places = [address] if ours else [address, address.model_copy(update={"workspace": home})]
        return all(map(self._backend.allows, places))

    async def _on_message(self, body: Json, event: Json) -> None:
        incoming = self._message(event)
        home = event.get("user_team") or (event.get("team") if body.get("is_ext_shared_channel") else None)
        if incoming is None or not self._allows(incoming.address, home):
            return
        # Bolt runs events side by side. Those of one thread must be stored in the order that they came.
        async with self._locks.setdefault(
            (incoming.address.channel, incoming.address.thread), asyncio.Lock()
        ):
            # A mention comes twice, in either order: as `message` and as `app_mention`.
            if stored_as := self._stored.get(incoming.id):
                if (stored_as, event["type"]) == ("app_mention", "message"):
                    self._twins[self._me.team, incoming.id] = event
                return
            joins = incoming.address.thread not in ("", event["ts"]) and incoming.addressed_to == "allot"
            earlier = joins and not await self._backend.knows(incoming.address)
            if await self._receive(incoming, event, earlier):
                self._stored[incoming.id] = event["type"]

    def _message(self, event: Json) -> Incoming | None:
        """Null for edits, bots, notices, and talk in a channel that is not meant for Allot."""
        user, channel, ts = event.get("user"), event["channel"], event["ts"]
        if event.get("subtype") not in _FROM_PEOPLE or event.get("bot_id") or user in (None, "USLACKBOT"):
            return None
        thread, called = event.get("thread_ts"), is_direct(channel) or event["type"] == "app_mention"
        addressed_to = "allot" if called else text.addressee(event.get("text") or "", self._me.user)
        if not thread and addressed_to != "allot":
            return None
        route = {"user": user, "message": ts} | ({"thread": thread} if thread else {})
        return Incoming(
            id=f"{channel}:{ts}",
            address=self._address(channel, route=route, **conversation(channel, thread or ts)),
            author=self._person(event["user"]),
            addressed_to=addressed_to,
        )

    async def _on_command(self, ack: AsyncAck, command: Json) -> None:
        id_, raw = _id("command", command), command.get("text", "").strip()
        author = self._person(command["user_id"], command.get("user_name"))
        asker = {"thread": id_, "audience": "asker", **_response_url(command)}
        address = self._address(command["channel_id"], route={"user": author.id}, **asker)
        if not self._backend.allows(address):
            async with spoken_at(self._backend, address):
                await ack(blocks.plain_message(not_allowed_reply()))
        elif not raw:
            self._background.start(self._open_form(command["trigger_id"], address, author, ""))
            await ack()
        else:
            address = address.model_copy(update={"route": address.route | {"announced": "yes"}})
            await self._receive_in_time(
                Incoming(id=id_, address=address, author=author, kind="command"), {"text": raw}
            )
            # Slack shows nothing of a private command, so this is also the person's copy of what they typed.
            typed = clipped(text.decoded(raw, self._me.user, self._names.get), 3000)
            async with spoken_at(self._backend, address):
                await ack({"text": blocks.escaped(_("Working on: {text}", text=typed)), **blocks.AS_TYPED})

    async def _on_shortcut(self, ack: AsyncAck, body: Json) -> None:
        """“Budget this” is a private command whose words and files are those of a message."""
        id_, channel, message = _id("shortcut", body), body["channel"]["id"], body["message"]
        author = self._person(body["user"]["id"], body["user"].get("username"))
        # A thread's first message has a `thread_ts` too, but is read in the channel.
        thread = message.get("thread_ts") if message.get("thread_ts") != message["ts"] else None
        address = self._private_plan_at(channel, id_, author.id, thread, body)
        if message.get("user") == self._me.user:  # Its words are a report. Only an export can be read back.
            message = {"files": maybe_sheets(message.get("files") or [])}
        unread = Unread.of(message, self._me.user, "allot")
        if not self._allows(address, body["user"].get("team_id")):
            self._background.start(self._tell(address, not_allowed_reply, id_))
        elif not (unread.files or unread.cells or text.decoded(unread.raw, unread.me, self._names.get)):
            self._background.start(self._tell(address, lambda: notice(nothing_to_budget()), id_))
        else:
            await self._receive_in_time(
                Incoming(id=id_, address=address, author=author, kind="command"), message
            )
        await ack()

    def _private_plan_at(self, channel: str, id_: str, user: str, thread: str | None, body: Json) -> Address:
        """In a thread, `origin` tells its buttons from those of an aside about that thread's own plan."""
        route = {"user": user} | ({"thread": thread, "origin": channel} if thread else {})
        return self._address(
            channel, thread=id_, audience="asker", within=thread or "", route=route, **_response_url(body)
        )

    async def _on_click(self, ack: AsyncAck, body: Json, action: Json) -> None:
        token, origin, opens_form = blocks.pressed(action)
        author = self._person(body["user"]["id"], body["user"].get("username"))
        address = self._clicked_at(body, origin)
        if not self._allows(address, body["user"].get("team_id")):
            self._background.start(self._tell(address, not_allowed_reply, body["trigger_id"]))
        elif opens_form:
            self._background.start(self._open_form(body["trigger_id"], address, author, token))
        else:
            click = Incoming(
                id=_id("click", body), address=address, author=author, kind="button", token=token
            )
            await self._receive_in_time(click)
        await ack()

    def _clicked_at(self, body: Json, origin: str) -> Address:
        """An origin names another channel only in a direct message, where private answers go at worst."""
        container, message = body.get("container", {}), body.get("message", {})
        channel = container.get("channel_id") or body["channel"]["id"]
        ts = container.get("message_ts") or message.get("ts", "")
        thread = container.get("thread_ts") or message.get("thread_ts")
        if origin == channel and container.get("is_ephemeral"):
            return self._private_plan_at(channel, f"click:{ts}", body["user"]["id"], thread, body)
        route = {"user": body["user"]["id"]} | ({"thread": thread} if thread else {})
        place = conversation(channel, thread or ts)
        if origin and place["audience"] == "direct":
            channel, route = origin, {"user": route["user"], "origin": origin}
            place = {"thread": f"click:{ts}", "audience": "asker"}
        elif ts and not container.get("is_ephemeral"):
            route["message"] = ts
        elif not thread:  # In a thread it is an aside, whose buttons act on that thread's plan.
            place["audience"] = "asker"
        return self._address(channel, route=route, **place, **_response_url(body))

    async def _on_submit(self, ack: AsyncAck, body: Json, view: Json) -> None:
        address, token, fields = forms.submitted(view)
        incoming = Incoming(
            id=_id("form", view),
            address=address,
            author=self._person(body["user"]["id"], body["user"].get("username")),
            kind="form",
            token=token,
            fields=fields,
        )
        await self._receive_in_time(incoming)
        await ack()

    async def _open_form(self, trigger: str, address: Address, author: Person, token: str) -> None:
        async with spoken_at(self._backend, address):
            answer = await self._backend.open_form(address, author, token)
            if isinstance(answer, Form):
                try:
                    await self._api.post("views.open", trigger_id=trigger, view=forms.modal(answer, address))
                    return
                except (Refused, Unavailable) as error:
                    log.warning("Could not open a form. %s", error)
                    answer = notice(form_not_opened())
            await self._sender.tell(address, answer, trigger)

    async def _on_home(self, event: Json) -> None:
        if event.get("tab") == "home":
            self._background.start(self._publish_home(event))

    async def _publish_home(self, event: Json) -> None:
        """In the language of the person's direct messages."""
        show = partial(self._backend.home, PLATFORM, self._me.team)
        async with spoken_at(self._backend, self._address(event.get("channel", ""), thread="")):
            await home.publish(self._api, self._person(event["user"]), show)

    async def _tell(self, address: Address, worded: Callable[[], Reply], key: str) -> None:
        async with spoken_at(self._backend, address):
            await self._sender.tell(address, worded(), key)

    async def _receive_in_time(self, incoming: Incoming, message: Json | None = None) -> None:
        """Slack sends a command, a click or a form only once, so a slow store must not outlast its wait."""
        storing = asyncio.ensure_future(self._receive(incoming, message or {}))
        await asyncio.wait([storing], timeout=STORING_SECONDS)
        if storing.done():
            storing.result()
        else:
            self._background.start(self._see_stored(storing, incoming))

    async def _see_stored(self, storing: Awaitable[bool], incoming: Incoming) -> None:
        try:
            await storing
        except Exception:
            log.exception("A %s was acknowledged, but could not be stored.", incoming.kind)
            await self._tell(
                incoming.address, lambda: notice(not_stored(), *incoming.fields.values()), incoming.id
            )

    async def _receive(self, incoming: Incoming, message: Json, earlier: bool = False) -> bool:
        """Store what is known now, and a note of whatever the turn must still fetch."""
        me = self._me.user
        unread = Unread.of(message, me, incoming.addressed_to, earlier=earlier)
        known: dict[str, Any] = {"text": text.decoded(unread.raw, me, self._names.get)}
        people = {incoming.author.id, *text.mentioned(unread.raw)} - {me}
        if unread.files or unread.cells or earlier or unread.partial or not all(map(self._names.get, people)):
            known["unread"] = unread.model_dump()
        return await self._backend.receive(incoming.model_copy(update=known)) is not None

    def _address(self, channel: str, **more: Any) -> Address:
        place = {"channel": channel, "in_channel": not is_direct(channel), **more}
        return Address(platform=PLATFORM, workspace=self._me.team, **place)

    def _person(self, id_: str, handle: str | None = None) -> Person:
        return Person(id=id_, name=self._names.get(id_) or handle or id_)


def _id(kind: str, payload: Json) -> str:
    """Commands, clicks and forms have no id of their own, but no two have the same payload."""
    return f"{kind}:{digest(json.dumps(payload, sort_keys=True))}"


def _response_url(payload: Json) -> Json:
    return {
        "response_token": payload.get("response_url"),
        "expires_at": datetime.now(UTC) + _RESPONSE_URL_LIFE,
    }


async def _ignore() -> None:
    """Slack switches off an app that leaves its events unacknowledged."""


async def _on_error(error: Exception) -> None:
    log.error("A Slack event was not stored, so it is not acknowledged.", exc_info=error)
