"""Lines from standard input, without blocking the event loop or holding up an exit."""

import asyncio
import contextlib
import threading
from typing import IO

from rich.console import Console

from bot.terminal.draw import plain

_PASTE_SECONDS = 0.05


class Keyboard:
    def __init__(self, stream: IO[bytes], console: Console) -> None:
        """`stream` must be unbuffered: Python aborts at exit if a thread still holds a buffer's lock."""
        self.console = console
        self.interactive = stream.isatty()
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._ended = False
        threading.Thread(target=self._pump, args=(stream, asyncio.get_running_loop()), daemon=True).start()

    def _pump(self, stream: IO[bytes], loop: asyncio.AbstractEventLoop) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            try:
                for line in stream:
                    text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
                    loop.call_soon_threadsafe(self._lines.put_nowait, text)
            finally:
                loop.call_soon_threadsafe(self._lines.put_nowait, None)

    async def line(self, prompt: str) -> str:
        """Raises EOFError. Piped input is echoed, so that the output reads as a conversation."""
        self.console.print(plain(prompt, "bold cyan"), end="")
        line = None if self._ended else await self._lines.get()
        if line is None:
            self._ended = True
            self.console.print()
            raise EOFError
        if not self.interactive:
            self.console.print(plain(line))
        return line

    async def message(self, prompt: str) -> str:
        """One line, or several if they were pasted together or end in a backslash. Raises EOFError."""
        lines = [await self.line(prompt)]
        with contextlib.suppress(EOFError):
            while (more := lines[-1].endswith("\\")) or await self._pasted():
                lines[-1] = lines[-1].removesuffix("\\")
                lines.append(await self.line("… " if more else ""))
        return "\n".join(lines).strip("\n ")

    async def _pasted(self) -> bool:
        if self.interactive:
            await asyncio.sleep(_PASTE_SECONDS)
        return self.interactive and not self._lines.empty()
