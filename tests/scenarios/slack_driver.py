"""The scenarios' Driver for Slack: the real adapter and SDKs, against the loopback stand-in."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from tests.scenarios.driver import OpenForm, Shown
from tests.support.slack import ANA, BEN, CHANNEL, Slack, dm

PEOPLE = {"Ana": ANA, "Ben": BEN}


@asynccontextmanager
async def open_driver(open_backend):
    with Slack() as slack:
        driver = SlackDriver(slack, open_backend)
        async with driver.running:
            await driver.restart()
            yield driver


def _shown(message):
    return Shown(message.text, message.buttons, message.files, bool(message.blocks), message.live, message)


class SlackDriver:
    """A place is (channel, thread), (direct channel, None) or, for private answers, (None, person)."""

    platform = "slack"

    def __init__(self, slack, open_backend):
        self.slack = slack
        self.running = AsyncExitStack()
        self._open_backend = open_backend

    async def restart(self):
        await self.running.aclose()
        await self.slack.until(lambda: not self.slack.connections)
        adapter = self.slack.adapter()
        sender = await self.running.enter_async_context(adapter.sender())
        backend = await self.running.enter_async_context(self._open_backend(self.platform, sender))
        await self.running.enter_async_context(adapter.listen(backend))

    async def _handled(self, delivery):
        await self.slack.until(lambda: delivery.acked)
        return delivery

    async def post(self, who, text, files=None):
        delivery = await self._handled(self.slack.say(text, PEOPLE[who], files=files))
        return CHANNEL, delivery.thread

    async def reply(self, place, who, text, files=None):
        await self._handled(self.slack.say(text, PEOPLE[who], *place, files=files))

    async def direct(self, who, text, files=None):
        place = dm(PEOPLE[who]), None
        await self.reply(place, who, text, files)
        return place

    async def command(self, who, text):
        await self._handled(self.slack.command(text, PEOPLE[who]))
        return self.private(who)

    async def click(self, message, label, who):
        await self._handled(self.slack.click(message.handle, label, PEOPLE[who]))

    def form(self, who):
        modal = self.slack.modals.get(PEOPLE[who])
        return modal and OpenForm(modal["title"]["text"], self.slack.fields(PEOPLE[who]))

    async def submit(self, who, values):
        await self._handled(self.slack.submit(PEOPLE[who], values))

    def private(self, who):
        return None, PEOPLE[who]

    def shown(self, place):
        channel, within = place
        if channel is None:
            files = [message for message in self.slack.posted(dm(within)) if message.files]
            messages = sorted(self.slack.ephemeral(within) + files, key=lambda message: message.ts)
        else:
            messages = self.slack.replies(within, channel) if within else self.slack.posted(channel)
        return [_shown(message) for message in messages if message.text != "Working on it…"]

    def started(self):
        return [(CHANNEL, message.ts) for message in self.slack.posted() if not message.thread]

    def visible_to_all(self):
        return [_shown(message) for message in self.slack.posted()]

    def signs(self):
        return self.slack.reactions_added + sum(m.text.startswith("Working on") for m in self.slack.messages)

    async def fail_next_post(self, fault):
        how = {
            "rich_rejected": {"error": "invalid_blocks"},
            "rate_limited": {"status": 429, "retry_after": 0},
            "server_error": {"status": 500, "after": True},
        }
        self.slack.fail("chat.postMessage", **how[fault])

    async def forbid_files(self):
        self.slack.scopes.remove("files:write")
        return "files:write"

    async def tick(self):
        await asyncio.sleep(0.01)
