"""Sharing a few places among many, so that nobody's backlog holds up anyone else."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class FairGate:
    """A semaphore that serves workspaces in rotation and, within each, its people in rotation."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._closed = False
        self._lines: dict[Hashable, dict[Hashable, deque[asyncio.Future[None]]]] = {}
        self.waiting = 0

    @property
    def has_room(self) -> bool:
        return self._free > 0 and not self._closed

    def close(self) -> None:
        """Let nobody else in."""
        self._closed = True

    @asynccontextmanager
    async def place(self, workspace: Hashable, person: Hashable) -> AsyncIterator[None]:
        ticket: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._lines.setdefault(workspace, {}).setdefault(person, deque()).append(ticket)
        self._admit()
        try:
            await self._wait(ticket)
            yield
        finally:
            if not ticket.cancelled():
                self._free += 1
                self._admit()

    async def _wait(self, ticket: asyncio.Future[None]) -> None:
        self.waiting += 1
        try:
            await ticket
        finally:
            self.waiting -= 1

    def _admit(self) -> None:
        while self.has_room and self._lines:
            ticket = self._next()
            if not ticket.cancelled():
                self._free -= 1
                ticket.set_result(None)

    def _next(self) -> asyncio.Future[None]:
        """Whoever is served goes to the back, and so does their workspace."""
        workspace = next(iter(self._lines))
        people = self._lines.pop(workspace)
        person = next(iter(people))
        line = people.pop(person)
        ticket = line.popleft()
        if line:
            people[person] = line
        if people:
            self._lines[workspace] = people
        return ticket
