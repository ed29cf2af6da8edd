"""A channel in memory, whose threads go through `respond` and the real solver."""

import itertools
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from core.agent.contract import Spent
from core.conversation.router import respond
from core.conversation.forms import form_for
from core.conversation.records import PlanSummary, Position, Version
from core.conversation.state import Conversation, ConversationSettings, Outcome
from core.incoming import Address, Attachment, Incoming, Person, Said
from core.report.text import as_text
from core.solver.pipeline import run

HOME = "total $5,000; rent 2200; groceries 600; want dining >= 400; want savings >= 2000"
"""Rules 1 to 5. Savings get the last $1,800, which is $200 short."""


def person(name):
    return Person(id=name.lower(), name=name)


@dataclass
class Seen:
    """How a turn ended, as a person sees it."""

    outcome: Outcome

    @property
    def reply(self):
        return self.outcome.reply

    @property
    def text(self):
        return as_text(self.reply, buttons=True)

    @property
    def figures(self):
        return {row.label.lower(): row.figure for row in self.reply.rows}

    @property
    def events(self):
        return [event.kind.value for event in self.outcome.events]

    @property
    def buttons(self):
        inner = [
            button for section in self.reply.sections for item in section.items for button in item.buttons
        ]
        return {button.label: button for button in reversed([*inner, *self.reply.buttons])}

    def action(self, label):
        found = [button.action for name, button in self.buttons.items() if name.startswith(label)]
        assert found, f"no button {label!r} in:\n{self.text}"
        return found[0]

    def rule(self, number):
        sections = [each for each in self.reply.sections if each.kind != "changes"]
        return next(item for section in sections for item in section.items if item.number == number)


@dataclass
class Room:
    call_model: object = None
    settings: ConversationSettings = field(default_factory=ConversationSettings)
    spent: tuple = (Spent(), Spent())
    standing: list = field(default_factory=list)
    talks: list = field(default_factory=list)
    next_standing: int = 1
    is_channel: bool = True

    def thread(self, starter="Ana", audience="channel", **facts):
        self.talks.append(Talk(self, audience, Conversation(person(starter), audience != "channel", **facts)))
        return self.talks[-1]

    async def start(self, text=HOME, starter="Ana"):
        talk = self.thread(starter)
        return talk, await talk.say(text, starter)


class Talk:
    _ids = itertools.count()

    def __init__(self, room, audience, thread):
        self.room, self.audience, self._thread = room, audience, thread
        self.versions, self.files = {}, []

    @property
    def thread(self):
        return replace(self._thread, standing=list(self.room.standing), next_standing=self.room.next_standing)

    @property
    def current(self):
        return self.versions[self.thread.position.current]

    async def say(self, text, who="Ana", to="allot", files=None):
        attachments = [Attachment(name=name, data=data) for name, data in (files or {}).items()]
        return await self._turn(who, text, text=text, addressed_to=to, attachments=attachments)

    async def command(self, text, who="Ana"):
        return await self._turn(who, text, kind="command", text=text)

    async def click(self, seen, label, who="Ana"):
        action = seen.action(label)
        return await self._turn(who, action.says or label, action, kind="button")

    async def open(self, seen, label):
        return await form_for(seen.action(label), self.thread, _Services(self, person("Ana")))

    async def submit(self, action, who="Ana", **fields):
        return await self._turn(who, "\n".join(fields.values()), action, kind="form", fields=fields)

    async def _turn(self, who, said, action=None, **parts):
        place = {"audience": self.audience, "in_channel": self.room.is_channel}
        address = Address(platform="chat", workspace="w", channel="c", thread="t", **place)
        incoming = Incoming(id=str(next(self._ids)), address=address, author=person(who), **parts)
        outcome = await respond(incoming, action, self.thread, _Services(self, incoming.author))
        self._thread.messages.append(Said(author=incoming.author, text=said))
        self.files += incoming.attachments
        self._keep(outcome)
        if outcome.new_thread:
            self.room.thread(who)._keep(outcome.new_thread)
        return Seen(outcome)

    def _keep(self, outcome):
        room, thread = self.room, self._thread
        thread.messages.extend([Said(author=None, text=outcome.note)] * bool(outcome.note))
        for version in outcome.versions:
            assert version.number == len(thread.versions) + 1 or not thread.stored
            self.versions[version.number] = Version.model_validate_json(version.model_dump_json())
            thread.versions.append(version.info)
        if outcome.position:
            self._thread = replace(
                thread, position=Position.model_validate_json(outcome.position.model_dump_json())
            )
        room.standing = [each for each in room.standing if each.number not in outcome.remove_standing]
        room.standing += outcome.add_standing
        room.next_standing += len(outcome.add_standing)


class _Services:
    def __init__(self, talk, author):
        self.talk, self.author = talk, author
        self.settings, self.call_model = talk.room.settings, talk.room.call_model

    async def solve(self, problem, why=None):
        return run(problem, 10.0, why=why)

    async def version(self, number):
        return self.talk.versions[number]

    async def latest_attachment(self):
        return self.talk.files[-1] if self.talk.files else None

    async def recent_plans(self):
        return [
            PlanSummary(
                id=number,
                title=talk.current.problem.title or "",
                version=talk.current.number,
                starter=talk.thread.starter,
                updated_at=datetime(2026, 1, 5, tzinfo=UTC),
                private=talk.thread.private,
                link=f"https://chat.example/{number}",
            )
            for number, talk in enumerate(self.talk.room.talks, start=1)
            if talk.versions and (not talk.thread.private or talk.thread.starter == self.author)
        ]

    async def plan(self, plan_id):
        offered = any(plan.id == plan_id for plan in await self.recent_plans())
        return self.talk.room.talks[plan_id - 1].current if offered else None

    async def spent_today(self):
        return self.talk.room.spent
