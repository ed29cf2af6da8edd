"""A real Backend on a temporary database, and a Sender that keeps what it is given."""

import asyncio
import tempfile
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from core.app.backend import open_backend
from core.conversation.state import ConversationSettings
from core.incoming import Address
from core.report.reply import Reply
from core.runtime.ports import Platform, Posted
from core.runtime.settings import RuntimeSettings
from core.solver.pipeline import run
from core.store.database import open_database
from tests.support.process import sqlite_url


class ThreadSolver:
    """The real solver, without the second that a worker process takes to start."""

    async def solve(self, problem, why=None, place=None):
        async with place or nullcontext():
            return await asyncio.to_thread(run, problem, 60, why)


_EMPTY = {}


async def _empty_database():
    """A migrated SQLite database's files. Migrating takes longer than most tests, so it is done once."""
    from core.runtime.queue import migrate

    if not _EMPTY:
        with tempfile.TemporaryDirectory() as folder:
            async with open_database(sqlite_url(folder)) as database:
                migrate(database)
            _EMPTY.update({file.name: file.read_bytes() for file in Path(folder).iterdir()})  # noqa: ASYNC240
    return _EMPTY


@asynccontextmanager
async def running_backend(folder, *, senders=None, call_model=None, preferences=None, policy=None, url=None):
    """One at a time in a process. Enter one with the same folder to restart."""
    if url is None and not (folder / "allot.sqlite").exists():
        for name, data in (await _empty_database()).items():
            (folder / name).write_bytes(data)
    async with open_backend(
        url or sqlite_url(folder),
        [
            *(Platform(name, sender) for name, sender in (senders or {}).items()),
            *(Platform(name, allow_listed=False) for name in ("web", "terminal")),
        ],
        solver=ThreadSolver(),
        call_model=call_model,
        conversation_settings=preferences or ConversationSettings(),
        runtime_settings=policy or RuntimeSettings(),
    ) as backend:
        yield backend


async def until(condition, seconds=60):
    """Wait for `condition()` to be truthy, and return it."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return value


@dataclass(frozen=True)
class Post:
    address: Address
    reply: Reply
    key: str
    again: bool


class RecordingSender:
    """Each exception in `failures` is raised by one attempt to post."""

    def __init__(self):
        self.posts, self.attempts, self.signs, self.failures = [], [], [], []

    async def working(self, address):
        self.signs.append(("working", address))

    async def done(self, address):
        self.signs.append(("done", address))

    async def send(self, address, reply, key, *, again):
        post = Post(address, reply, key, again)
        self.attempts.append(post)
        if self.failures:
            raise self.failures.pop(0)
        self.posts.append(post)
        return Posted(address=address, link=f"https://chat.example/{address.thread}")

    async def start_thread(self, address, reply, key, *, again):
        thread = Address(
            platform=address.platform, workspace=address.workspace, channel=address.channel, thread=key
        )
        return await self.send(thread, reply, key, again=again)

    def to(self, address):
        return [post.reply for post in self.posts if post.address.thread == address.thread]
