"""Everything that an adapter may ask of the core."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from zoneinfo import ZoneInfo

from core.agent.contract import ModelCall, Spent
from core.app import glancing, threads
from core.app.loading import language_at, new_conversation, stored_conversation
from core.app.reminding import queue_reminders
from core.app.saving import Answer
from core.app.services import Resources, Solver
from core.app.turn import decide, decide_unstored
from core.conversation import router
from core.conversation.forms import form_for
from core.conversation.glance import Suggestion
from core.conversation.state import ConversationSettings, Respond
from core.incoming import Address, Attachment, Incoming, Person, Said, Trouble
from core.problem import Problem, Result
from core.problem.model import Record
from core.problem.stored import load
from core.report.notices import gone_reply
from core.report.notices.delivery import not_allowed_reply
from core.report.reply import Form, Reply
from core.runtime.delivery import Decision
from core.runtime.intake import POLL_SECONDS, Enqueue, Intake, find_button, is_click, thread_key
from core.runtime.ports import Platform
from core.runtime.settings import RuntimeSettings
from core.runtime.worker import Worker
from core.sheets import MAX_FILE_BYTES, PASTED, split_message
from core.store import buttons, conversations, installations, messages, usage
from core.store.database import Connection, open_database
from core.store.text import storable
from core.store.workspaces import Workspace

_ANYONE = usage.Payer("", "", "")


class Exchange(Record):
    message_id: int
    said: Said
    """For a button, its label; for a file, its name follows the text."""
    reply: Reply | None
    pending: bool


class Backend(Intake):
    """The runtime's intake, and what is answered without a turn in the queue."""

    def __init__(self, resources: Resources, enqueue: Enqueue, wake: Callable[[str], None]) -> None:
        super().__init__(resources.worker, enqueue, wake)
        self._resources = resources
        self.health = resources.worker.health

    async def language(self, address: Address) -> str:
        """For whatever is worded for that place outside a turn, such as a form."""
        return await self._database.read(self._worker.language_at, address)

    async def revive(self, platform: str, workspace: str) -> None:
        """Allot is in that workspace by the operator's own token, so an earlier removal erases nothing."""
        await self._database.write(installations.revive, Workspace(platform, workspace))

    async def open_form(self, address: Address, author: Person, token: str = "") -> Form | Reply:
        """At once, the form behind a button (with no token, for a new budget), or why there is none."""
        if not self.allows(address):
            return not_allowed_reply()
        if not token:
            conversation = await self._database.read(new_conversation, address, author, [])
            return await form_for(None, conversation, await self._resources.services(address, author))
        button, row = await self._database.read(find_button, token, address, author)
        if button is None or row is None or button.action.form is None:
            return gone_reply()
        conversation = await self._database.read(stored_conversation, row, None, [])
        services = await self._resources.services(address, author, row.id)
        form = await form_for(button.action, conversation, services)
        if isinstance(form, Form):
            return form.model_copy(update={"token": token})
        return await self._database.write(buttons.stamp, row.id, form)

    async def home(
        self, platform: str, workspace: str, person: Person, channels: Mapping[str, str] | None = None
    ) -> Reply:
        """The current plans that this person may see, the recent ones that they took part in, and help.

        `channels` names, by id, those that they are in. With none given, no channel's current plan is shown.
        """
        if not self._worker.allows(platform, workspace):
            return not_allowed_reply()
        return await glancing.home(self._resources, platform, workspace, person, channels)

    async def suggest_lines(self, address: Address, person: Person, typed: str) -> list[Suggestion]:
        """The lines of the plan that an entry made at this address would go to, the likeliest first."""
        return (
            await glancing.suggestions(self._resources, address, person, typed)
            if self.allows(address)
            else []
        )

    async def answer(self, message_id: int) -> Answer:
        """Wait for a received message's turn to end. Raises LookupError where replies are posted."""
        ended = self._worker.endings.setdefault(message_id, asyncio.Event())
        while True:
            message = await self._database.read(messages.get, message_id)
            if message is None or not self._worker.keeps_replies(message.platform):
                raise LookupError(f"no reply is kept for message {message_id}")
            if message.state == "done":
                return load(Answer, message.decision or "{}")
            # Another process may be the one that takes the turn.
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), POLL_SECONDS)

    async def history(self, address: Address) -> list[Exchange]:
        kept = self._worker.keeps_replies(address.platform)
        return await self._database.read(_history, address) if kept else []

    async def budgets(self, address: Address) -> list[threads.Listed]:
        """The conversations of that address's channel."""
        settings = self._resources.settings
        return await self._database.read(
            threads.listed, address, settings.locale, ZoneInfo(settings.time_zone)
        )

    async def part_threads(self, address: Address) -> bool:
        return await self._database.write(threads.part, address)

    async def used_buttons(self, address: Address) -> list[str]:
        row = await self._database.read(conversations.find, thread_key(address))
        return await self._database.read(buttons.used, row.id) if row else []

    async def stop(self, address: Address) -> None:
        """End the thread's waiting turns with nothing changed. Another process's work runs on, in vain."""
        for message_id in await self._database.write(threads.stop, address):
            if responding := self._resources.responding.get(message_id):
                responding.cancel()

    async def answer_unstored(self, incoming: Incoming, problem: Problem | None) -> Answer:
        """A turn with no stored conversation: `incoming.earlier` and `problem` are all its past.

        Raises ProblemError or SolverError when `problem` itself cannot be solved.
        """
        return await decide_unstored(self._resources, await tidy(incoming), problem)

    async def solve(self, problem: Problem) -> Result:
        return await self._resources.solve(_ANYONE, problem)

    async def healthy(self) -> bool:
        """The log says why not."""
        return await self.health.is_good()

    async def usage_of(self, message_id: int) -> tuple[int, Spent]:
        """How many model calls a turn made, and what they cost."""
        tally = await self._database.read(usage.of_message, message_id)
        return tally.calls, Spent(tally.tokens, tally.usd)

    async def settled(self) -> None:
        """Wait until every stored message's turn has ended."""
        while await self._database.read(messages.unfinished):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@asynccontextmanager
async def open_backend(
    database_url: str,
    platforms: Sequence[Platform],
    *,
    solver: Solver,
    call_model: ModelCall | None,
    conversation_settings: ConversationSettings,
    runtime_settings: RuntimeSettings,
    respond: Respond = router.respond,
) -> AsyncIterator[Backend]:
    """Work on the turns of these platforms. Raises DatabaseError."""
    from core.runtime.upkeep import running  # DBOS is slow to load, and every adapter imports this module.

    async with open_database(database_url) as database:
        worker = Worker(
            database,
            platforms,
            runtime_settings,
            tidy,
            partial(language_at, settings=conversation_settings),
            threads.unlist,
        )
        resources = Resources(worker, solver, call_model, conversation_settings, respond)
        async with running(worker, partial(decide, resources), partial(queue_reminders, resources)) as queue:
            yield Backend(resources, queue.enqueue, queue.wake)


async def tidy(incoming: Incoming) -> Incoming:
    """With text that any database takes, and with pasted cells as a file, which Claude never sees whole."""
    if huge := next((file for file in incoming.attachments if len(file.data) > MAX_FILE_BYTES), None):
        values = {"file": huge.name, "megabytes": str(MAX_FILE_BYTES // 2**20)}
        refused = {"attachments": [], "trouble": Trouble(kind="too_large", values=values)}
        incoming = incoming.model_copy(update=refused)
    incoming = Incoming.model_validate(storable(incoming.model_dump()))
    if "\n" not in incoming.text or is_click(incoming):
        return incoming
    words, cells = await asyncio.to_thread(split_message, incoming.text)
    if cells is None:
        return incoming
    files = [*incoming.attachments, Attachment(name=PASTED, data=cells.encode())]
    return incoming.model_copy(update={"text": words, "attachments": files})


def _history(db: Connection, address: Address) -> list[Exchange]:
    row = conversations.find(db, thread_key(address))
    if row is None:
        return []
    names = messages.file_names(db, row.id)
    return [
        Exchange(
            message_id=message.id,
            said=message.said.model_copy(
                update={"text": "\n".join(filter(None, [message.said.text, *names.get(message.id, [])]))}
            ),
            reply=load(Decision, message.decision or "{}").reply,
            pending=message.state == "waiting",
        )
        for message in messages.of_conversation(db, row.id)
    ]
