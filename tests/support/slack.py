"""A strict Slack on loopback: what people do in it, and what they see.

with Slack() as slack:
    ...  # start Allot with slack.env
    asked = slack.say("@Allot total $100; rent 40; rest fun")
    [reply] = slack.wait(lambda: slack.replies(asked.thread))
"""

import asyncio
import re
import time
from dataclasses import dataclass

from bot.slack.adapter import SlackAdapter
from bot.slack.manifest import manifest
from tests.support import slack_blocks
from tests.support.slack_api import (
    ANA,
    APP_TOKEN,
    BEN,
    BOT_TOKEN,
    BOT_USER,
    CHANNEL,
    HIDDEN,
    HISTORY,
    OUTSIDE,
    TEAM,
    Message,
    ResponseUrl,
    Upload,
    channel_type,
    dm,
)
from tests.support.slack_server import Envelope, Server

__all__ = ["ANA", "BEN", "BOT_USER", "CHANNEL", "HIDDEN", "OUTSIDE", "TEAM", "Delivery", "Slack", "dm"]

_NOT_IN_A_MENTION = ("subtype", "files", "attachments")
"""The worst that has been reported. Often an `app_mention` has the last two."""
_SUBSCRIBED = manifest()["settings"]["event_subscriptions"]["bot_events"]


@dataclass
class Delivery:
    """Everything that Slack sends for one thing that a person did."""

    envelopes: list[Envelope]
    message: Message | None = None

    @property
    def ts(self):
        return self.message.ts

    @property
    def thread(self):
        return self.message.thread or self.message.ts

    @property
    def acked(self):
        return all(envelope.ack is not None for envelope in self.envelopes)

    @property
    def ack_seconds(self):
        return max((envelope.ack_seconds for envelope in self.envelopes), default=0.0)


class Slack(Server):
    mention_first = False
    """Slack promises no order for a mention's two events."""

    def adapter(self, **settings):
        """The real adapter, pointed here."""
        return SlackAdapter(
            **{"bot_token": BOT_TOKEN, "app_token": APP_TOKEN, "api_url": self.api_url} | settings
        )

    def encode(self, typed):
        """Text as Slack's client sends it."""
        text = typed.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        text = re.sub(r"https?://\S+", r"<\g<0>>", text)
        text = re.sub(r"@(here|channel|everyone)\b", r"<!\1>", text)
        ids = {name: user for user, name in self.names.items()}
        return re.sub(r"@(\w+)", lambda found: f"<@{ids[found[1]]}>" if found[1] in ids else found[0], text)

    def say(self, text, user=ANA, channel=CHANNEL, thread=None, files=None, table=None, share=None, **event):
        """`files` maps names to bytes, `table` is rows of pasted cells, and `event` overrides fields.

        `share` is a Delivery to forward.
        """
        with self.lock:
            uploads = [
                Upload(self.new_id("F"), name, data, len(data), channel=channel)
                for name, data in (files or {}).items()
            ]
            self.uploads |= {upload.id: upload for upload in uploads}
            payload = {"text": self.encode(text), "attachments": table and [_pasted(table)]}
            payload |= {"attachments": [self._shared(share.message)]} if share else {}
            message = self.add(channel, user, payload, thread, uploads=uploads)
            shown = self.message_json(message) | ({"subtype": "file_share"} if files else {}) | event
            shown |= {"user_team": self.outsiders[user]} if user in self.outsiders else {}
            events = [self._announce, self._mention][:: -1 if self.mention_first else 1]
            return Delivery([each for send in events for each in send(channel, shown)], message)

    def edit(self, delivery, text):
        with self.lock:
            message = delivery.message
            before = self.message_json(message)
            message.payload = {"text": self.encode(text)}
            after = self.message_json(message) | {"edited": {"user": message.user, "ts": self.new_ts()}}
            sent = self._changed(message.channel, before, after) + self._mention(message.channel, after)
            return Delivery(sent, message)

    def redeliver(self, delivery):
        return Delivery(
            [self.send(Envelope(e.type, e.payload)) for e in delivery.envelopes], delivery.message
        )

    def event(self, event):
        """Deliver any event, as it is."""
        wrapper = {"type": "event_callback", "team_id": TEAM, "api_app_id": "A0ALLOT", "event": event}
        wrapper |= {"event_id": self.new_id("Ev"), "event_time": int(time.time())}
        wrapper |= {"is_ext_shared_channel": "user_team" in event}
        return Delivery([self.send(Envelope("events_api", wrapper))])

    def open_home(self, user=ANA, tab="home"):
        return self.event({"type": "app_home_opened", "user": user, "channel": dm(user), "tab": tab})

    def command(self, text, user=ANA, channel=CHANNEL, name="/budget"):
        def show(ack):
            if ack:
                self.check(ack)
                only_for = None if ack.get("response_type") == "in_channel" else user
                self.add(channel, BOT_USER, ack | {"in_ack": True}, only_for=only_for)

        payload = {"command": name, "text": self.encode(text), "team_id": TEAM, "channel_id": channel}
        payload |= {"user_id": user, "user_name": self.names.get(user, user).lower()}
        return Delivery([self.send(Envelope("slash_commands", payload | self._hooks(user, channel), show))])

    def shortcut(self, message, user=ANA, name="Budget this"):
        """Choose a message shortcut, which Slack offers also where Allot is not."""
        [offered] = [each for each in manifest()["features"]["shortcuts"] if each["name"] == name]
        assert offered["type"] == "message" and "commands" in self.scopes
        payload = {"callback_id": offered["callback_id"], "channel": {"id": message.channel, "name": "a"}}
        payload |= {
            "message": self.message_json(message),
            "message_ts": message.ts,
            "action_ts": self.new_ts(),
        }
        return self._interact("message_action", user, payload | self._hooks(user, message.channel))

    def click(self, message, label, user=ANA, **action):
        """Press the first button with this label. `action` overrides fields of its payload."""
        assert message.only_for in (None, user), "this person cannot see the message"
        assert label in message.buttons, f"no button {label!r} among {message.buttons}"
        block, button = slack_blocks.buttons(message.blocks)[message.buttons.index(label)]
        pressed = button | {"block_id": block.get("block_id", "auto"), "action_ts": self.new_ts()} | action
        container = {"type": "message", "message_ts": message.ts, "channel_id": message.channel}
        container |= {"is_ephemeral": bool(message.only_for)}
        container |= {"thread_ts": message.thread} if message.thread else {}
        payload = {"container": container, "channel": {"id": message.channel}, "actions": [pressed]}
        payload |= {} if message.only_for else {"message": self.message_json(message)}
        return self._interact("block_actions", user, payload | self._hooks(user, message.channel, message))

    def fields(self, user=ANA):
        """The labels and starting values of the form in front of this person."""
        return {label: _initial(block["element"]) for label, block in self._inputs(user).items()}

    def submit(self, user=ANA, values=None):
        """Submit the open form, with these fields changed, by label."""
        inputs, values = self._inputs(user), self.fields(user) | (values or {})
        state = {inputs[label]["block_id"]: _entered(inputs[label], value) for label, value in values.items()}
        view = self.modals.pop(user) | {"state": {"values": state}}
        return self._interact("view_submission", user, {"view": view, "response_urls": []})

    def replies(self, thread, channel=CHANNEL):
        """Allot's messages in a thread."""
        return [message for message in self.thread(thread, channel) if message.user == BOT_USER]

    def posted(self, channel=CHANNEL):
        """Allot's messages that all of a channel can see, in threads or not."""
        return [
            m for m in list(self.messages) if (m.channel, m.user, m.only_for) == (channel, BOT_USER, None)
        ]

    def ephemeral(self, user=ANA):
        """Allot's answers that only this person sees, without what came in an acknowledgement."""
        return [m for m in list(self.messages) if m.only_for == user and "in_ack" not in m.payload]

    def home(self, user=ANA):
        """This person's App Home, to be read like a message."""
        return Message(dm(user), "", BOT_USER, self.homes[user])

    def wait(self, predicate, timeout=30):
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            assert time.monotonic() < deadline, self._account()
            time.sleep(0.01)
        return value

    async def until(self, predicate, timeout=30):  # noqa: ASYNC109
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            assert time.monotonic() < deadline, self._account()
            await asyncio.sleep(0.01)
        return value

    def echo(self, message):
        self._announce(message.channel, self.message_json(message))
        if message.thread:
            parent = self.message_json(self.thread(message.thread, message.channel)[0])
            self._changed(message.channel, parent, parent)

    def _account(self):
        calls = [method for method, _ in self.calls[-10:]]
        texts = [message.text[:400] for message in self.messages[-4:]]
        return f"Waited in vain. Last calls: {calls}. Last messages: {texts}"

    def _announce(self, channel, message):
        scope = HISTORY[kind := channel_type(channel)]
        event = f"message.{scope.removesuffix(':history')}"
        if channel in (OUTSIDE, HIDDEN) or event not in _SUBSCRIBED or scope not in self.scopes:
            return []
        return self.event(message | {"channel": channel, "channel_type": kind}).envelopes

    def _changed(self, channel, before, after):
        change = {"type": "message", "subtype": "message_changed", "hidden": True, "ts": self.new_ts()}
        return self._announce(channel, change | {"message": after, "previous_message": before})

    def _mention(self, channel, message):
        heard = "app_mention" in _SUBSCRIBED and "app_mentions:read" in self.scopes
        if (
            not heard
            or f"<@{BOT_USER}>" not in message["text"]
            or channel in (OUTSIDE, HIDDEN)
            or channel[0] == "D"
        ):
            return []
        mention = {key: value for key, value in message.items() if key not in _NOT_IN_A_MENTION}
        return self.event(mention | {"type": "app_mention", "channel": channel}).envelopes

    def _shared(self, message):
        original = self.message_json(message)
        share = {"is_share": True, "is_msg_unfurl": True, "author_id": message.user, "ts": message.ts}
        return share | {key: original[key] for key in ("text", "files", "attachments") if key in original}

    def _hooks(self, user, channel, source=None):
        key, trigger = self.new_id("R"), self.new_id("trigger.")
        self.response_urls[key] = ResponseUrl(user, channel, source)
        self.triggers[trigger] = user, time.monotonic()
        return {"response_url": f"{self.url}/respond/{key}", "trigger_id": trigger}

    def _interact(self, kind, user, payload):
        person = {"id": user, "username": self.names.get(user, user).lower()}
        person["team_id"] = self.outsiders.get(user, TEAM)
        payload = {"type": kind, "team": {"id": TEAM}, "user": person, **payload}
        return Delivery([self.send(Envelope("interactive", payload))])

    def _inputs(self, user):
        return {
            block["label"]["text"]: block for block in self.modals[user]["blocks"] if block["type"] == "input"
        }


def _initial(element):
    return element.get("initial_value") or element.get("initial_option", {}).get("value", "")


def _entered(block, value):
    element = block["element"]
    assert value or block.get("optional"), f"Slack would not submit without {block['label']['text']!r}"
    assert len(value) <= 3000, "Slack's inputs hold 3,000 characters"
    if element["type"] == "static_select":
        chosen = [
            option for option in element["options"] if value in (option["value"], option["text"]["text"])
        ]
        return {
            element["action_id"]: {"type": "static_select", "selected_option": chosen[0] if value else None}
        }
    return {element["action_id"]: {"type": "plain_text_input", "value": value or None}}


def _pasted(rows):
    """A bold first row arrives as rich text, numbers as raw numbers and empty cells as null."""

    def cell(value, bold):
        if value == "":
            return None
        if isinstance(value, int | float):
            return {"type": "raw_number", "value": value, "text": str(value)}
        if not bold:
            return {"type": "raw_text", "text": value}
        section = {
            "type": "rich_text_section",
            "elements": [{"type": "text", "text": value, "style": {"bold": True}}],
        }
        return {"type": "rich_text", "elements": [section]}

    cells = [[cell(value, number == 0) for value in row] for number, row in enumerate(rows)]
    return {"id": 1, "fallback": "[no preview available]", "blocks": [{"type": "table", "rows": cells}]}
