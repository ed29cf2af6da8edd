"""The two sides of the boundary between the core and an adapter."""

from typing import Protocol, runtime_checkable

from core.audit import Event
from core.incoming import Address, Incoming, Person, Said
from core.problem import Problem, Result
from core.problem.model import Record
from core.report.reply import Form, Reply


class Posted(Record):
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

    async def start_thread(self, address: Address, reply: Reply, key: str, *, again: bool) -> Posted:
        """Post to the address's channel, for all to see, as the start of a new thread."""


@runtime_checkable
class Reader(Protocol):
    """The Sender of a platform whose messages can be stored with parts still `unread`."""

    async def read(self, incoming: Incoming) -> Incoming:
        """The whole message: names, files and earlier messages. A failure becomes its `trouble`."""


class Receipt(Record):
    message_id: int
    duplicate: bool


class Answer(Record):
    """How a turn ended, for the adapters that read replies and are not sent them."""

    reply: Reply | None
    problem: Problem | None = None
    """The problem that this turn solved or showed, a what-if's included."""
    result: Result | None = None
    events: list[Event]


class Exchange(Record):
    message_id: int
    said: Said
    """For a button, its label; for a file, its name follows the text."""
    reply: Reply | None
    pending: bool


class ActiveThread(Record):
    address: Address
    last_id: str
    """The `Incoming.id` of its last stored message of kind `message`."""


class Backend(Protocol):
    """Everything an adapter may ask of the core."""

    async def receive(self, incoming: Incoming) -> Receipt | None:
        """Store and enqueue; call it before acknowledging. Null when this is none of Allot's business.

        A button's or form's token finds its own conversation, and works only from that conversation's
        thread or, for a private one with no thread, from its owner in the same channel.

        While a plan is being posted as a new thread, this, `knows` and `open_form` wait some seconds for it
        when they are given an unknown thread of that channel.
        """

    async def knows(self, address: Address) -> bool:
        """Whether a conversation is stored at this address."""

    def allows(self, address: Address) -> bool:
        """Whether the operator lets Allot work in this workspace and channel."""

    async def open_form(self, address: Address, author: Person, token: str = "") -> Form | Reply:
        """At once, the form behind a button (with no token, for a new budget), or why there is none."""

    async def home(self, platform: str, workspace: str, person: Person) -> Reply:
        """Help, and the recent plans that this person took part in."""

    async def active_threads(self, platform: str) -> list[ActiveThread]:
        """The recently used conversations, to catch up on after a gap in the connection."""

    async def answer(self, message_id: int) -> Answer:
        """Wait for a received message's turn to end. Raises LookupError for a chat platform's message."""

    async def history(self, address: Address) -> list[Exchange]: ...

    async def answer_once(self, incoming: Incoming, problem: Problem | None) -> Answer:
        """A turn with no stored conversation: `incoming.earlier` and `problem` are all its past.

        Raises ProblemError or SolverError when `problem` itself cannot be solved.
        """

    async def solve(self, problem: Problem) -> Result: ...

    async def healthy(self) -> bool: ...
