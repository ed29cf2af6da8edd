"""Whether this process can do its job."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)
_PATIENCE = 3.0

Check = Callable[[], Awaitable[bool]]


class Health:
    def __init__(self) -> None:
        self._checks: dict[str, Check] = {}
        self._fault: str | None = None

    def require(self, check: Check, fault: str) -> None:
        """Checks run in the order given. One that is slow, or raises, has failed."""
        self._checks[fault] = check

    async def is_good(self) -> bool:
        fault = await self._first_fault()
        if fault != self._fault:
            log.warning(f"Unhealthy: {fault}" if fault else "Healthy again")
            self._fault = fault
        return fault is None

    async def _first_fault(self) -> str | None:
        for fault, check in self._checks.items():
            try:
                if not await asyncio.wait_for(check(), _PATIENCE):
                    return fault
            except Exception:
                return fault
        return None
