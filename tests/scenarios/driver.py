"""What a scenario may do on a chat platform, and what it can see there.

Each platform has a module `tests/scenarios/<platform>_driver.py` with one async context manager,
`open_driver(open_backend)`, that yields a Driver with Allot connected. `open_backend(platform, sender)` is an
async context manager for the real Backend; entering it again, as `restart` does, finds the same database.

The people are "Ana" and "Ben". Texts are written as typed: the driver turns `@Allot`, `@Ana`, `@Ben` and
`@here` into the platform's mentions and applies the platform's own encoding. An action returns once Allot has
acknowledged the event, which is before its turn has ended.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, Protocol


@dataclass
class Shown:
    """A message from Allot, as a person sees it."""

    text: str
    """Everything readable, top to bottom, with markup and escapes taken out and buttons left out."""
    buttons: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    rich: bool = True
    """False for a message with no blocks, embeds or components."""
    live: list[str] = field(default_factory=list)
    """Each ping or link that the platform would make of it."""
    handle: Any = None


@dataclass
class OpenForm:
    title: str
    fields: dict[str, str]
    """Each field's label, and the value that it starts with."""
    handle: Any = None


class Driver(Protocol):
    """A place is any hashable handle: a thread, a direct conversation, or one person's private answers."""

    platform: str

    async def post(self, who: str, text: str, files: dict[str, bytes] | None = None) -> Any:
        """Write in the channel. Returns the place of the thread under that message."""

    async def reply(self, place: Any, who: str, text: str, files: dict[str, bytes] | None = None) -> None:
        """Write in a thread or a direct conversation, opening the thread if nobody has yet."""

    async def direct(self, who: str, text: str, files: dict[str, bytes] | None = None) -> Any:
        """Write to Allot alone. Returns the place where it answers, and where `reply` continues."""

    async def command(self, who: str, text: str) -> Any:
        """Run /budget in the channel. Returns the place of all that only `who` sees in the channel."""

    async def click(self, message: Shown, label: str, who: str) -> None:
        """Press the first button with this label."""

    def form(self, who: str) -> OpenForm | None:
        """The form that is open in front of this person."""

    async def submit(self, who: str, values: dict[str, str]) -> None:
        """Submit that form with these fields changed, by label."""

    def private(self, who: str) -> Any:
        """The place that `command` returns."""

    def shown(self, place: Any) -> list[Shown]:
        """Allot's messages there, oldest first, but no placeholder. A file sent apart has no text."""

    def started(self) -> list[Any]:
        """The places of the threads that Allot began in the channel; `shown` includes their opening."""

    def visible_to_all(self) -> list[Shown]:
        """Every message and file of Allot's that any member of the channel can see."""

    def signs(self) -> int:
        """How many times Allot has shown that work is under way."""

    async def fail_next_post(self, fault: Literal["rich_rejected", "rate_limited", "server_error"]) -> None:
        """Have the platform refuse Allot's next message, once."""

    async def forbid_files(self) -> str:
        """Take away Allot's right to upload. Returns the platform's name for that right."""

    async def tick(self) -> None:
        """Let the platform run for a moment. Scenarios call it between looks while they wait."""

    async def restart(self) -> None:
        """Stop the adapter and the Backend, and start new ones."""
