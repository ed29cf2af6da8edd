"""The scenarios' Driver for Discord: the real listener and sender, on simcord."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord

from bot.discord.admin import PERMISSIONS
from bot.discord.listener import Listener
from bot.discord.sender import DiscordSender
from tests.scenarios.driver import OpenForm, Shown
from tests.support import discord_rules as rules

FAULTS = {"rich_rejected": (400, 50035), "rate_limited": (429, 0), "server_error": (500, 0)}


@asynccontextmanager
async def open_driver(open_backend):
    """`simcord.run` must end in the context that it began in, which a fixture does not."""
    driver = DiscordDriver(open_backend)
    async with driver.running:
        env = simcord.Env(await driver.new_allot(), settle_timeout=60)
        await env.start()
        try:
            await driver.move_in(env)
            yield driver
        finally:
            await driver.running.aclose()
            await env.shutdown()
    env.raise_errors()


class _Relay:
    """simcord attaches one client, so that one both listens and sends, and is made before its Backend."""

    backend = None

    def __getattr__(self, name):
        return getattr(self.backend, name)


class DiscordDriver:
    """A place is (thread or direct channel id, None) or, for private answers, (channel id, person)."""

    platform = "discord"

    def __init__(self, open_backend):
        self.running = AsyncExitStack()
        self._open_backend = open_backend
        self._last = {}
        """Each person's latest interaction."""

    async def new_allot(self):
        relay = _Relay()
        listener = Listener(relay, message_content=True)
        sender = DiscordSender(listener)
        self.running.callback(sender.close)
        relay.backend = await self.running.enter_async_context(self._open_backend(self.platform, sender))
        return listener

    async def move_in(self, env):
        """Allot gets the permissions that its invitation asks for, and no others."""
        self.env, self.guild = env, env.create_guild()
        self.people = {name: self.guild.add_member(env.create_user(name)) for name in ("Ana", "Ben")}
        role = self.guild.roles[env.bot.user.name]
        allowed = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
        only = discord.PermissionOverwrite.from_pair(allowed, ~allowed)
        self.channel = self.guild.create_text_channel("general", overwrites={role: only})
        await env.bot.tree.sync()

    async def restart(self):
        await self.running.aclose()
        await self.env.restart_bot(await self.new_allot())

    def _typed(self, text):
        for name, who in {**self.people, "Allot": self.env.bot.user}.items():
            text = text.replace(f"@{name}", who.mention)
        return text

    def _thread(self, id):
        return next((thread for thread in self.channel.threads if thread.id == id), None)

    async def post(self, who, text, files=None):
        uploads = list((files or {}).items())
        return (await self.people[who].send(self.channel, self._typed(text), attachments=uploads)).id, None

    async def reply(self, place, who, text, files=None):
        person, uploads, (id, _) = self.people[who], list((files or {}).items()), place
        if id == person.user.dm_channel.id:
            await person.send_dm(
                self._typed(text), attachments=self.env.backend.store_attachments(id, uploads)
            )
            return
        if not self._thread(id):
            self.env.backend.create_thread(self.channel.id, "Chat", person.id, message_id=id)
        await person.send(self._thread(id), self._typed(text), attachments=uploads)

    async def direct(self, who, text, files=None):
        place = self.people[who].user.dm_channel.id, None
        await self.reply(place, who, text, files)
        return place

    async def _interact(self, who, action):
        self._last[who] = await action
        assert self._last[who].acknowledged

    def _actor(self, who, channel_id):
        person = self.people[who]
        return person.user if channel_id == person.user.dm_channel.id else person

    async def command(self, who, text):
        options = {"text": self._typed(text)} if text else {}
        await self._interact(who, self.people[who].slash(self.channel, "budget", **options))
        return self.private(who)

    async def click(self, message, label, who):
        buttons = rules.of_type({"components": message.handle.components}, rules.BUTTON)
        custom_id = next(button["custom_id"] for button in buttons if button["label"] == label)
        actor = self._actor(who, message.handle.channel_id)
        await self._interact(who, actor.click(message.handle, custom_id=custom_id))

    def _inputs(self, who):
        return {label["label"]: label["component"] for label in self._last[who].modal["components"]}

    def form(self, who):
        if modal := who in self._last and self._last[who].modal:
            fields = {label: _initial(field) for label, field in self._inputs(who).items()}
            return OpenForm(modal["title"], fields)
        return None

    async def submit(self, who, values):
        opened, filled = self._last[who], {}
        for label, field in self._inputs(who).items():
            value = values.get(label, _initial(field))
            filled[field["custom_id"]] = value if field["type"] == rules.INPUT else [value] * bool(value)
        actor = self._actor(who, opened._interaction.channel_id)
        await self._interact(who, actor.submit_modal(opened, filled))

    def private(self, who):
        return self.channel.id, who

    def _messages(self, *channel_ids):
        backend = self.env.backend
        found = [message for id in channel_ids for message in backend.messages.get(id, {}).values()]
        return [
            message
            for message in sorted(found, key=lambda message: message.id)
            if message.author_id == backend.bot_user.id
            and message.type != discord.MessageType.thread_created.value
            and not message.flags & rules.LOADING
        ]

    def _everywhere(self):
        return self._messages(self.channel.id, *(thread.id for thread in self.channel.threads))

    def _shown(self, message):
        payload = {"content": message.content, "components": message.components}
        return Shown(
            # A row's bar is a picture, though it is drawn with characters.
            text=rules.visible(payload).translate(dict.fromkeys(map(ord, "█░"))),
            buttons=[button["label"] for button in rules.of_type(payload, rules.BUTTON)],
            files={each["filename"]: self.env.backend.cdn.get(each["url"]) for each in message.attachments},
            rich=bool(message.components),
            live=rules.live(payload),
            handle=simcord.ResponseMessage(self.env, message),
        )

    def shown(self, place):
        id, who = place
        if who:
            found = [m for m in self._everywhere() if m.is_ephemeral and m.visible_to(self.people[who].id)]
        else:
            opening = [message for message in self._messages(self.channel.id) if message.id == id]
            found = [message for message in opening + self._messages(id) if not message.is_ephemeral]
        return [self._shown(message) for message in found]

    def started(self):
        return [(message.id, None) for message in self._messages(self.channel.id) if self._thread(message.id)]

    def visible_to_all(self):
        return [self._shown(message) for message in self._everywhere() if not message.is_ephemeral]

    def signs(self):
        return sum(request.path.endswith("/typing") for request in self.env.http_requests)

    async def fail_next_post(self, fault):
        status, code = FAULTS[fault]
        self.env.inject_error("POST", "/channels/*/messages", status=status, code=code)

    async def forbid_files(self):
        """simcord does not check this permission, so the next post gets the refusal that Discord gives."""
        self.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
        return "Attach Files"

    async def tick(self):
        await asyncio.sleep(0.01)


def _initial(field):
    chosen = (option["value"] for option in field.get("options", []) if option.get("default"))
    return field.get("value") or next(chosen, "")
