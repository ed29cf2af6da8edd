"""One Discord server's state, and what its people can do. `discord_server` puts it on loopback."""

import asyncio
import itertools
import re
import time
from dataclasses import dataclass, field

from tests.support import discord_rules as rules

BOT, BOT_ROLE, OTHER_ROLE, GUILD, GENERAL, FORUM, VOICE, ANA, BEN, OTHER_BOT = (
    str(10**17 + n) for n in range(10)
)
TOKEN = "discord-test-token"
NAMES = {BOT: "Allot", ANA: "Ana", BEN: "Ben", OTHER_BOT: "Echo"}
TEXT, DM, VOICE_TYPE, PUBLIC_THREAD, PRIVATE_THREAD, FORUM_TYPE = 0, 1, 2, 11, 12, 15
PERMISSIONS = {
    "View Channel": 1 << 10,
    "Send Messages": 1 << 11,
    "Attach Files": 1 << 15,
    "Read Message History": 1 << 16,
    "Create Public Threads": 1 << 35,
    "Send Messages in Threads": 1 << 38,
}
WHEN = "2026-01-01T00:00:00+00:00"


def user(id):
    name, bot = NAMES[id], id in (BOT, OTHER_BOT)
    return {
        "id": id,
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": bot,
    }


def member(id):
    roles = [BOT_ROLE] if id == BOT else []
    return {"user": user(id), "roles": roles, "joined_at": WHEN, "deaf": False, "mute": False, "flags": 0}


@dataclass
class Interaction:
    id: str
    user: str
    channel: str
    started: float = field(default_factory=time.monotonic)
    seconds: float | None = None
    """How long the acknowledgement took."""
    original: dict | None = None
    follow_ups: list = field(default_factory=list)
    modal: dict | None = None
    choices: list | None = None
    source: dict | None = None
    expired: bool = False
    event: dict | None = None

    @property
    def token(self):
        return f"secret-{self.id}"

    @property
    def answered(self):
        return self.original is not None and not self.original["flags"] & rules.LOADING


class World:
    def __init__(self, *, message_content=True):
        self.message_content = message_content
        """The switch in the Developer Portal."""
        self.url = ""
        self.granted = set(PERMISSIONS)
        self.takes_dms = True
        self.endpoint_url = None
        self.channels = {}
        self.messages = {}
        self.files = {}
        self.interactions = {}
        self.commands = {}
        self.nicks = {}
        self._ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22, 1 << 22)
        for id, name, kind in (
            (GENERAL, "general", TEXT),
            (FORUM, "ideas", FORUM_TYPE),
            (VOICE, "call", VOICE_TYPE),
        ):
            self._add_channel(
                id, kind, name=name, position=0, permission_overwrites=[], bitrate=8000, user_limit=0
            )

    def emit(self, event, data):
        raise NotImplementedError

    def new_id(self):
        return str(next(self._ids))

    def _add_channel(self, id, kind, **more):
        self.channels[id] = {"id": id, "type": kind, **({} if kind == DM else {"guild_id": GUILD}), **more}
        self.messages[id] = []
        return self.channels[id]

    def guild(self):
        def role(id, name, **more):
            plain = {
                "color": 0,
                "colors": {"primary_color": 0},
                "position": 0,
                "permissions": "0",
                "flags": 0,
            }
            return {"id": id, "name": name, **plain, **more}

        threads = [c for c in self.channels.values() if "thread_metadata" in c]
        return {
            "id": GUILD,
            "name": "Club",
            "unavailable": False,
            "permissions": str(sum(PERMISSIONS[name] for name in self.granted)),
            "roles": [
                role(GUILD, "@everyone"),
                role(BOT_ROLE, "Allot", tags={"bot_id": BOT}),
                role(OTHER_ROLE, "Board"),
            ],
            "members": [member(BOT)],
            "channels": [self.channels[id] for id in (GENERAL, FORUM, VOICE)],
            "threads": [thread for thread in threads if not thread["thread_metadata"]["archived"]],
        }

    def direct(self, who):
        id = str(int(who) + 100)
        return (self.channels.get(id) or self._add_channel(id, DM, recipients=[user(who)]))["id"]

    def open_thread(self, message=None, *, parent=GENERAL, name="Chat", owner=ANA, private=False):
        id = message["id"] if message else self.new_id()
        if message:
            message["flags"] |= rules.HAS_THREAD
        metadata = {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": WHEN,
        }
        counts = {"message_count": 0, "member_count": 1}
        kind = PRIVATE_THREAD if private else PUBLIC_THREAD
        thread = self._add_channel(
            id, kind, parent_id=parent, name=name, owner_id=owner, thread_metadata=metadata, **counts
        )
        self.emit("THREAD_CREATE", {**thread, "newly_created": True})
        return id

    def forum_post(self, title, text, who=ANA):
        id = self.open_thread(parent=FORUM, name=title, owner=who)
        return self.say(text, who, id, id=id)

    def upload(self, name, data, description=None):
        id = self.new_id()
        self.files[id] = data
        url = f"{self.url}/files/{id}"
        return {
            "id": id,
            "filename": name,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "description": description,
        }

    def say(self, text, who=ANA, channel=GENERAL, *, files=None, reply_to=None, ping=True, **more):
        """`@Allot`, `@Ana` and `@Ben` become mentions, and `@&Allot` the bot's role."""
        text = text.replace("@&Allot", f"<@&{BOT_ROLE}>")
        for id, name in NAMES.items():
            text = text.replace(f"@{name}", f"<@{id}>")
        mentioned = re.findall(r"<@!?(\d+)>", text) + (
            [reply_to["author"]["id"]] if reply_to and ping else []
        )
        if reply_to:
            reference = {"message_id": reply_to["id"], "channel_id": reply_to["channel_id"]}
            more |= {"type": 19, "message_reference": reference, "referenced_message": reply_to}
        message = self.draft(channel, who) | {
            "content": text,
            "mentions": [user(id) for id in dict.fromkeys(mentioned)],
            "mention_roles": re.findall(r"<@&(\d+)>", text),
            "mention_everyone": bool(re.search("@everyone|@here", text)),
            "attachments": [self.upload(name, data) for name, data in (files or {}).items()],
            **more,
        }
        return self.publish(message)

    def draft(self, channel, who):
        return {
            "id": self.new_id(),
            "channel_id": channel,
            "author": user(who),
            "type": 0,
            "flags": 0,
            "content": "",
            "timestamp": WHEN,
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            **{key: [] for key in ("mentions", "mention_roles", "attachments", "embeds", "components")},
            "mention_everyone": False,
        }

    def publish(self, message):
        self.messages[message["channel_id"]].append(message)
        self.channels[message["channel_id"]].get("thread_metadata", {})["archived"] = False
        self.deliver(message)
        return message

    def deliver(self, message, event="MESSAGE_CREATE"):
        in_guild = self.channels[message["channel_id"]]["type"] != DM
        where = {"guild_id": GUILD, "member": member(message["author"]["id"])} if in_guild else {}
        self.emit(event, self.as_the_bot_sees(message) | where)

    def as_the_bot_sees(self, message):
        exempt = BOT in [message["author"]["id"], *(each["id"] for each in message["mentions"])]
        if self.message_content or exempt or self.channels[message["channel_id"]]["type"] == DM:
            return message
        return message | {"content": "", "attachments": [], "embeds": [], "components": []}

    def replies(self, channel):
        """Allot's messages that everyone in a channel or thread can see."""
        return [message for message in self.messages.get(channel, []) if message["author"]["id"] == BOT]

    def files_of(self, message):
        return {each["filename"]: self.files[each["id"]] for each in message["attachments"]}

    def command(self, text="", who=ANA, channel=GENERAL, file=None):
        options = [{"name": "text", "type": 3, "value": text}] if text else []
        resolved = {"users": {id: user(id) for id in re.findall(r"<@(\d+)>", text)}}
        resolved["members"] = {id: member(id) | {"nick": self.nicks.get(id)} for id in resolved["users"]}
        if file:
            upload = self.upload(*file)
            options.append({"name": "file", "type": 11, "value": upload["id"]})
            resolved["attachments"] = {upload["id"]: upload}
        data = {"id": "1", "name": "budget", "type": 1, "options": options, "resolved": resolved}
        return self._interact(2, data, who, channel)

    def spent(self, who=ANA, channel=GENERAL, focused=None, **values):
        """Run /spent or, with `focused`, type in that option."""
        options = [
            {"name": name, "type": 3, "value": value} | ({"focused": True} if name == focused else {})
            for name, value in values.items()
        ]
        data = {"id": "2", "name": "spent", "type": 1, "options": options}
        return self._interact(4 if focused else 2, data, who, channel)

    def budget_this(self, message, who=ANA):
        """A message command's target comes whole, with or without the intent."""
        data = {"id": "3", "name": "Budget this", "type": 3, "target_id": message["id"]}
        data["resolved"] = {"messages": {message["id"]: message}}
        return self._interact(2, data, who, message["channel_id"])

    def click(self, message, label, who=ANA):
        button = next(
            each for each in rules.of_type(message, rules.BUTTON) if each["label"].startswith(label)
        )
        data = {"custom_id": button["custom_id"], "component_type": rules.BUTTON}
        return self._interact(3, data, who, message["channel_id"], message)

    def submit(self, opened, values):
        """`values` are by field name. Other fields keep what they were opened with."""

        def filled(field):
            name = field["custom_id"]
            if field["type"] == rules.INPUT:
                return {
                    "type": rules.INPUT,
                    "custom_id": name,
                    "value": values.get(name, field.get("value") or ""),
                }
            chosen = [option["value"] for option in field["options"] if option.get("default")]
            return {
                "type": rules.SELECT,
                "custom_id": name,
                "values": [values[name]] if name in values else chosen,
            }

        labels = [
            {"type": rules.LABEL, "component": filled(each["component"])}
            for each in opened.modal["components"]
        ]
        data = {"custom_id": opened.modal["custom_id"], "components": labels}
        return self._interact(5, data, opened.user, opened.channel, opened.source)

    def _interact(self, kind, data, who, channel, source=None):
        interaction = Interaction(self.new_id(), who, channel, source=source)
        self.interactions[interaction.token] = interaction
        in_guild = self.channels[channel]["type"] != DM
        interaction.event = {
            "id": interaction.id,
            "application_id": BOT,
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel_id": channel,
            "channel": self.channels[channel],
            "attachment_size_limit": rules.MAX_FILE,
            **({"guild_id": GUILD, "member": member(who)} if in_guild else {"user": user(who)}),
            **({"message": source} if source else {}),
        }
        self.emit("INTERACTION_CREATE", interaction.event)
        return interaction

    async def until(self, condition, seconds=60):
        """The condition's first true value."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return value

    async def reply_in(self, channel, number=1):
        """Wait for Allot's nth message in a channel or thread."""
        return (await self.until(lambda: self.replies(channel)[number - 1 :]))[0]

    async def answer_to(self, interaction):
        await self.until(lambda: interaction.answered)
        return interaction.original
