"""What a ledger keeps, and how it is asked, as plain values."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from pydantic import Field

from core.incoming import Person
from core.problem.model import Record

Kind = Literal["spending", "refund", "income", "transfer"]

MAX_MINOR_UNITS = 10**13
MAX_ENTRIES = 500_000
"""With its corrections. Between them the two limits keep every total within a 64-bit integer."""


class Foreign(Record):
    """What was paid, where that was not in the plan's currency."""

    amount: Decimal
    currency: str
    rate: Decimal | None = None
    """The rate that the entry was made with. Null when its amount is the sum really charged."""


class Fingerprint(Record):
    """A statement's row, as it is known again. Its texts are digests, or empty where the file had none."""

    day: date
    amount: Decimal
    """As the file had it: below zero for money out."""
    currency: str
    words: str
    layout: str
    account: str = ""
    reference: str = ""
    on_card: bool = False


class Entry(Record):
    """It is never changed: a correction or a removal is a new entry with the same number."""

    number: int = 0
    """What people call it."""
    serial: int = 0
    """Its place in the ledger."""
    replaces: int | None = None
    """The serial of the entry that it corrects or removes."""
    removed: bool = False

    kind: Kind = "spending"
    day: date
    booked: date | None = None
    """A day of the period that it counts in, if that is not the period of its own day."""
    line: str | None = None
    """A line's key, which stays the same through a rename. See `Problem.line_key`."""
    amount: Decimal
    """Above zero, in whole minor units of the ledger's currency. Its kind says which way it went."""
    foreign: Foreign | None = None
    recorded_by: Person
    paid_by: str | None = None
    shared_by: list[str] = Field(default_factory=list)
    """Empty when everyone shares it."""
    note: str = ""
    payee: str = ""
    source: Literal["typed", "statement", "sheet"] = "typed"
    message: str | None = None
    """The id of the message that it was typed in."""
    batch: str | None = None
    """A digest of the file that brought or confirmed it."""
    fingerprint: Fingerprint | None = None

    @property
    def counts_on(self) -> date:
        return self.booked or self.day


class LedgerSettings(Record):
    currency: str | None = None
    """What every amount is in: the plan's, when the first entry was made."""
    rates: dict[str, Decimal] = Field(default_factory=dict)
    """What one unit of each other currency is worth in it."""
    people: list[str] = Field(default_factory=list)
    carried: dict[str, date] = Field(default_factory=dict)
    """The keys of the lines that carry, each with a day of the first period that it carries out of."""
    payees: dict[str, str] = Field(default_factory=dict)
    """The key of the line that each payee was last given, or a value of `payees.NO_LINE`."""
    layouts: dict[str, dict[str, str]] = Field(default_factory=dict)
    """What people have answered about each kind of statement, by topic."""
    opened: date | None = None
    """The start of the latest period that was opened by hand."""


@dataclass(frozen=True)
class Ledger:
    """A plan's ledger as it stood when it was read."""

    plan: int
    """The conversation that holds the plan."""
    revision: int = 0
    """How often it has been changed."""
    last_serial: int = 0
    last_number: int = 0
    settings: LedgerSettings = field(default_factory=LedgerSettings)


@dataclass(frozen=True)
class LedgerChange:
    """It is stored only if the ledger is still at that revision. Otherwise the turn is decided again."""

    before: Ledger
    entries: Sequence[Entry]
    settings: LedgerSettings


class Span(NamedTuple):
    """Both days are in it."""

    first: date = date.min
    last: date = date.max

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


@dataclass(frozen=True)
class Query:
    """The entries that fit all that is given, the highest number first."""

    span: Span | None = None
    """By their own day."""
    numbers: Sequence[int] | None = None
    serials: Sequence[int] | range | None = None
    lines: Sequence[str] | None = None
    other_than: Sequence[str] | None = None
    """With no line, or with one that is not among these."""
    kinds: Sequence[Kind] | None = None
    batch: str | None = None
    imported: bool | None = None
    """Whether it has a batch."""
    ever_in: Span | None = None
    """By any day that it has had."""
    state: Literal["standing", "latest", "any"] = "standing"
    """`latest` takes in the removals that stand, and `any` all that was ever appended."""
    limit: int | None = None


@dataclass
class Totals:
    """The sums of the standing entries that count in one span."""

    sums: dict[tuple[Kind, str | None], Decimal] = field(default_factory=dict)
    count: int = 0

    def add(self, kind: Kind, line: str | None, amount: Decimal, count: int) -> None:
        self.sums[kind, line] = self.sums.get((kind, line), Decimal(0)) + amount
        self.count += count

    @property
    def spent(self) -> dict[str | None, Decimal]:
        """By line key, less refunds."""
        spent: dict[str | None, Decimal] = {}
        for (kind, line), amount in self.sums.items():
            if kind in ("spending", "refund"):
                spent[line] = spent.get(line, Decimal(0)) + (amount if kind == "spending" else -amount)
        return spent

    @property
    def received(self) -> Decimal:
        return sum((amount for (kind, _), amount in self.sums.items() if kind == "income"), Decimal(0))
