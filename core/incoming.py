"""What an adapter hands to the core, and where the answer goes."""

from datetime import datetime
from typing import Any, Literal

from pydantic import ConfigDict, Field, JsonValue

from core.problem.model import Record
from core.problem.stored import upgrades


class Person(Record):
    id: str
    name: str


class Said(Record):
    """One message of a conversation."""

    author: Person | None
    """Null when Allot said it."""
    text: str


class Attachment(Record):
    """A file as it arrived. Pasted cells arrive as tab-separated text named `pasted.tsv`."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    data: bytes


class Address(Record):
    """Where a reply goes. Platform, workspace, channel and thread together name one conversation."""

    platform: str
    workspace: str
    channel: str
    """The channel that standing rules and recent plans belong to: for a thread, its parent."""
    thread: str
    """A slash command has no thread, so it names one of its own."""
    audience: Literal["channel", "members", "direct", "asker"] = "channel"
    """Who reads replies: the channel, a private thread, a direct conversation, or whoever ran a command.

    A conversation that starts with any but the first is private.
    """
    in_channel: bool = True
    """False for a slash command in a direct conversation, whose answer has no channel to be shared to."""
    within: str = ""
    """The thread where a private command was given. Its plan comes before the channel's current one."""
    response_token: str | None = None
    """A short-lived response URL or interaction token."""
    expires_at: datetime | None = None
    route: dict[str, str] = Field(default_factory=dict)
    """Anything else that this platform's sender needs."""


class Trouble(Record):
    """Why an adapter could not read a message or its file. `worded` is a sentence that version 1 stored."""

    kind: Literal[
        "too_large",
        "outside_slack",
        "gone_from_slack",
        "slack_sign_in",
        "slack_unshared",
        "slack_refused",
        "slack_failed",
        "discord_withheld",
        "discord_hid",
        "discord_hid_role",
        "worded",
    ]
    values: dict[str, str] = Field(default_factory=dict)
    """Its sentence's arguments, with Slack's `code` and `scope` where Slack refused."""


def _trouble_as_data(stored: dict[str, Any]) -> dict[str, Any]:
    text = stored.get("trouble")
    return stored | {"trouble": {"kind": "worded", "values": {"text": text}} if text else None}


class Incoming(Record):
    _upgrades = upgrades({2: _trouble_as_data})

    id: str
    """The same for every delivery of one event, and unique within its platform and workspace."""
    address: Address
    author: Person
    kind: Literal["message", "command", "button", "form", "reminder"] = "message"
    text: str = ""
    """As typed: entities decoded, people named, the mention of Allot left out."""
    addressed_to: Literal["allot", "others", "nobody"] = "allot"
    """Only a message addressed to Allot can start a conversation."""
    token: str = ""
    """A button's or a form's."""
    fields: dict[str, str] = Field(default_factory=dict)
    attachments: list[Attachment] = Field(default_factory=list)
    earlier: list[Said] = Field(default_factory=list)
    """What was said in this thread before Allot was first mentioned in it."""
    trouble: Trouble | None = None
    """Saying this is the whole reply."""
    unread: dict[str, JsonValue] = Field(default_factory=dict)
    """What there was no time to fetch before acknowledging, in the adapter's own form. See `Reader`."""
