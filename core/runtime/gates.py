"""Who goes first when there is more work than room, so that nobody's backlog holds up anyone else."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

_LONGEST_YIELD = 0.2
_SPACING = 0.005


class IntakeFirst:
    """Lets messages that await their acknowledgement go before turns, which have no three-second limit."""

    def __init__(self) -> None:
        self._storing = 0
        self._clear = asyncio.Event()
        self._line = asyncio.Lock()

    @contextmanager
    def storing(self) -> Iterator[None]:
        self._storing += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._storing -= 1
            if not self._storing:
                self._clear.set()

    async def wait_for_gap(self) -> None:
        """Wait for a gap, but not so long that a steady flood would stop every turn.

        Turns that had to wait leave one at a time. All at once, they would hold up the next message.
        """
        if not self._storing and not self._line.locked():
            return
        async with self._line:
            await asyncio.sleep(_SPACING)
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONGEST_YIELD):
                    while self._storing:
                        await self._clear.wait()


class FairGate:
    """A semaphore that serves workspaces in rotation and, within each, its people in rotation."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._closed = False
        self._lines: dict[Hashable, dict[Hashable, deque[asyncio.Future[None]]]] = {}
        self.waiting = 0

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
        while self._free and not self._closed and self._lines:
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
