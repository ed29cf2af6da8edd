"""The line for a short try out of turn. The smallest problem goes first and, among equals, the latest."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.problem import Result

_PATIENCE = 0.05
"""Most solves get their own turn sooner than this, and never join the line."""


@dataclass(eq=False)
class Offer:
    size: int
    attempt: Callable[[], Awaitable[Result | None]]
    result: asyncio.Future[Result | None]
    """Null when the try fell short, or was never made."""
    started: bool = False

    def withdraw(self) -> None:
        """A try that is under way runs out, since stopping it would cost a warm worker."""
        if not self.started and not self.result.done():
            self.result.set_result(None)


class QuickLane:
    def __init__(self) -> None:
        self._line: list[Offer] = []
        self._serving: asyncio.Task[None] | None = None

    def offer(self, size: int, attempt: Callable[[], Awaitable[Result | None]]) -> Offer:
        loop = asyncio.get_running_loop()
        offer = Offer(size, attempt, loop.create_future())
        loop.call_later(_PATIENCE, self._join, offer)
        return offer

    async def close(self) -> None:
        for offer in self._line:
            offer.withdraw()
        if self._serving:
            self._serving.cancel()
            await asyncio.gather(self._serving, return_exceptions=True)

    def _join(self, offer: Offer) -> None:
        if not offer.result.done():
            self._line.append(offer)
            if self._serving is None or self._serving.done():
                self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._line:
            offer = min(reversed(self._line), key=lambda each: each.size)
            self._line.remove(offer)
            if offer.result.done():
                continue
            offer.started, result = True, None
            try:
                result = await offer.attempt()
            except Exception as error:
                offer.result.set_exception(error)
                offer.result.exception()  # Its caller may have gone, which is no fault to log.
            finally:
                if not offer.result.done():
                    offer.result.set_result(result)
