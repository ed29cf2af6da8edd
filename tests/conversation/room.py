"""A channel whose threads go through the real intake, turn, store and solver, in memory and with no queue."""

import itertools
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache

import sqlalchemy as sa

from core.app.backend import Backend, tidy
from core.app.loading import language_at, new_conversation, stored_conversation
from core.app.saving import save
from core.app.services import Resources
from core.app.threads import unlist
from core.app.turn import decide
from core.conversation import router
from core.conversation.state import ConversationSettings, Outcome
from core.i18n import language
from core.incoming import Address, Attachment, Incoming, Person, Said
from core.problem.stored import load
from core.report.plan import result_reply
from core.report.reply import Button, Reply
from core.report.text import as_text
from core.runtime.intake import channel_of, lasting, thread_key
from core.runtime.ports import Platform
from core.runtime.settings import RuntimeSettings
from core.runtime.turn import TurnSteps
from core.runtime.worker import Worker
from core.solver.pipeline import run
from core.store import buttons, conversations, messages, standing, tables, usage
from tests.support.backend import RecordingSender

HOME = "total $5,000; rent 2200; groceries 600; want dining >= 400; want savings >= 2000"
"""Rules 1 to 5. Savings get the last $1,800, which is $200 short."""


def person(name):
    return Person(id=name.lower(), name=name)


@dataclass
class Seen:
    """How a turn ended, as a person sees it."""

    outcome: Outcome
    locale: str = "en_US"

    @property
    def reply(self):
        return self.outcome.reply

    @property
    def text(self):
        return as_text(self.reply, buttons=True)

    @property
    def figures(self):
        """Those of the whole plan. A short reply has only the rows that moved, and they must agree."""
        figures = {row.label.lower(): row.figure for row in self.whole.rows}
        assert {row.figure for row in self.reply.rows if row.note != "unchanged"} <= set(figures.values())
        return figures

    @property
    def whole(self):
        """The plan with nothing folded, as Show all gives it."""
        if all(section.folded is None for section in self.reply.sections):
            return self.reply
        shown = self.outcome.shown
        return result_reply(shown.problem, shown.result, locale=self.locale)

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
        sections = [each for each in self.whole.sections if each.kind != "changes"]
        return next(item for section in sections for item in section.items if item.number == number)


@cache
def _engine():
    """One for all rooms, so that each statement is compiled once."""
    engine = sa.create_engine("sqlite://", poolclass=sa.NullPool, connect_args={"check_same_thread": False})
    sa.event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA foreign_keys=ON"))
    return engine


class MemoryDatabase:
    """Runs the store's functions at once, and keeps the outcome that was saved last."""

    def __init__(self):
        self.db, self.saved = _engine().connect(), None
        self.run(tables.metadata.create_all, checkfirst=False)

    def run(self, work, *args, **kwargs):
        with self.db.begin():
            return work(self.db, *args, **kwargs)

    async def write(self, work, *args, **kwargs):
        if work is save:
            self.saved = args[1]
        return self.run(work, *args, **kwargs)

    read = write

    async def scrub(self):
        pass


class _Solver:
    async def solve(self, problem, why=None, place=None):
        return run(problem, 10.0, why=why)


@dataclass
class Room:
    call_model: object = None
    settings: ConversationSettings = field(default_factory=lambda: ConversationSettings(language=language()))
    talks: list = field(default_factory=list)
    is_channel: bool = True
    respond: object = field(default_factory=lambda: router.respond)

    def __post_init__(self):
        self.database, self.sender = MemoryDatabase(), RecordingSender()
        platforms = [Platform("chat", self.sender)]
        self.worker = Worker(self.database, platforms, RuntimeSettings(), tidy, self._language_at, unlist)

    def _language_at(self, db, address):
        return language_at(db, address, self.settings)

    @property
    def resources(self):
        return Resources(
            self.worker, _Solver(), self.call_model, self.settings, lambda *given: self.respond(*given)
        )

    @property
    def backend(self):
        return Backend(self.resources, enqueue=lambda *_: None, wake=lambda _: None)

    @property
    def standing(self):
        return self.database.run(standing.of_channel, channel_of(self._address("")))[0]

    def spend(self, who, tokens, usd):
        payer, cost = usage.Payer("chat", "w", person(who).id), usage.Tally(1, tokens, 0, 0, 0, Decimal(usd))
        self.database.run(usage.add, payer, "model", cost, message_id=None, place=0, response={})

    def thread(self, starter="Ana", audience="channel", messages=(), stored=True):
        """`messages` were said in it before Allot was called."""
        address = self._address(str(len(self.talks) + 1), audience)
        if stored:
            place = {"key": thread_key(address), "address": lasting(address)}
            self.database.run(conversations.start, channel_of(address), person(starter), audience, **place)
        self.talks.append((Talk if stored else UnstoredTalk)(self, address, messages))
        return self.talks[-1]

    async def start(self, text=HOME, starter="Ana"):
        talk = self.thread(starter)
        return talk, await talk.say(text, starter)

    def _address(self, thread, audience="channel"):
        place = {"thread": thread, "audience": audience, "in_channel": self.is_channel}
        return Address(platform="chat", workspace="w", channel="c", **place)


class Talk:
    _ids = itertools.count()

    def __init__(self, room, address, earlier=()):
        self.room, self.address, self.earlier = room, address, list(earlier)
        self._run = room.database.run

    @property
    def thread(self):
        if self._row is None:  # It has been forgotten.
            return self._run(new_conversation, self.address, person("Ana"), [])
        return self._run(stored_conversation, self._row, None, [])

    @property
    def versions(self):
        numbers = [each.number for each in self.thread.versions]
        assert numbers == list(range(1, len(numbers) + 1))
        return {number: self._run(conversations.revision, self._row.id, number) for number in numbers}

    @property
    def current(self):
        return self.versions[self.thread.position.current]

    async def say(self, text, who="Ana", to="allot", files=None):
        attachments = [Attachment(name=name, data=data) for name, data in (files or {}).items()]
        return await self._turn(who, text=text, addressed_to=to, attachments=attachments)

    async def command(self, text, who="Ana"):
        return await self._turn(who, kind="command", text=text)

    async def click(self, seen, label, who="Ana"):
        return await self._turn(who, kind="button", token=self._token(seen.action(label), label))

    async def open(self, seen, label):
        return await self.room.backend.open_form(self.address, person("Ana"), self._token(seen.action(label)))

    async def submit(self, action, who="Ana", **fields):
        return await self._turn(who, kind="form", fields=fields, token=self._token(action) if action else "")

    @property
    def _row(self):
        return self._run(conversations.find, thread_key(self.address))

    def _token(self, action, label=""):
        """A new one each time, so that an old button reaches the conversation even if it has been used."""
        reply = Reply(kind="answer", buttons=[Button(label=label, action=action)])
        return self._run(buttons.stamp, self._row.id, reply).buttons[0].token

    def _incoming(self, who, parts):
        id_ = str(next(self._ids))
        return Incoming(id=id_, address=self.address, author=person(who), earlier=self.earlier, **parts)

    async def _turn(self, who, **parts):
        """Not through the step that decides, which would turn an exception into an apology."""
        room, posted = self.room, len(self.room.sender.posts)
        receipt = await room.backend.receive(self._incoming(who, parts))
        message, self.earlier = self._run(messages.get, receipt.message_id), []
        assert await decide(room.resources, message, load(Incoming, message.incoming), lambda: None)
        await TurnSteps(room.worker, None, None, message.id).deliver()
        if room.database.saved.new_thread:
            room.talks.append(Talk(room, room.sender.posts[posted].address))
        return Seen(room.database.saved, room.settings.locale)


class UnstoredTalk(Talk):
    """As the API is used with no conversation id: the caller brings the past."""

    problem = None

    async def _turn(self, who, **parts):
        answer = await self.room.backend.answer_unstored(self._incoming(who, parts), self.problem)
        self.earlier.append(Said(author=person(who), text=parts["text"]))
        self.problem = answer.problem or self.problem
        return Seen(Outcome(reply=answer.reply, events=answer.events, shown=answer))
