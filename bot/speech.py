"""The language of what a chat adapter words outside a turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from core.app.backend import Backend
from core.i18n import language, speaking
from core.incoming import Address

LOOK_UP_SECONDS = 0.5


@asynccontextmanager
async def spoken_at(backend: Backend, address: Address) -> AsyncIterator[None]:
    """A platform will not wait, and a failing store must still be reported, so English is the last resort."""
    code = language()
    with suppress(Exception):
        async with asyncio.timeout(LOOK_UP_SECONDS):
            code = await backend.language(address)
    with speaking(code):
        yield
