"""What an adapter supplies to the runtime, and what it gets back."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from core.incoming import Address, Incoming
from core.report.reply import Reply


@dataclass(frozen=True)
class Posted:
    address: Address
    """The conversation that the message is in."""
    link: str | None = None


class Undeliverable(Exception):
    """The platform refused for good, so trying again is pointless. The text names what is missing."""


class Sender(Protocol):
    """Posts with nothing but an Address and REST, so any worker can do it.

    Any exception but Undeliverable means "try again later", with the same `key`.
    """

    async def working(self, address: Address) -> None:
        """Show that a reply is on its way. A failure here is ignored."""

    async def done(self, address: Address) -> None:
        """Take that sign away. It follows `working` whether or not there was a reply."""

    async def send(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        """Post one reply. `again` is true when an earlier attempt may already have posted it."""


@runtime_checkable
class ThreadStarter(Protocol):
    """The Sender of a platform with threads. Elsewhere, a copied plan takes its conversation's place."""

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        """Post to the address's channel, for all to see, as the start of a new thread."""


@runtime_checkable
class Reader(Protocol):
    """The Sender of a platform whose messages can be stored with parts still `unread`."""

    async def read(self, incoming: Incoming) -> Incoming:
        """The whole message: names, files and earlier messages. A failure becomes its `trouble`."""


@dataclass(frozen=True)
class Platform:
    name: str
    """As in its addresses."""
    sender: Sender | None = None
    """Null where nothing is posted, and the adapter reads replies from the store."""
    allow_listed: bool = True
    """Whether the operator's lists of workspaces and channels bind it."""

    @property
    def has_threads(self) -> bool:
        return isinstance(self.sender, ThreadStarter)


@dataclass(frozen=True)
class Receipt:
    message_id: int
    duplicate: bool


@dataclass(frozen=True)
class ActiveThread:
    address: Address
    last_id: str
    """The `Incoming.id` of its last stored message of kind `message`."""
