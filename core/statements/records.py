"""What is read from a statement, and what is asked about one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from hashlib import blake2b

from core.i18n import N_, _
from core.sheets.questions import refusal

MAX_ROWS = 20_000


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    day: date
    amount: Decimal
    """Below zero for money that went out."""
    currency: str
    payee: str
    note: str = ""
    category: str = ""
    kind: str = ""
    """The bank's own word for it."""
    account: str = ""
    reference: str = ""
    """The bank's id for it."""
    original: Decimal | None = None
    """What was paid in another currency."""
    settled: bool = True
    """False when it is pending or was declined."""


@dataclass(frozen=True)
class Statement:
    rows: list[Row]
    layout: str
    """The same for every export of one kind."""
    is_card: bool = False
    notes: list[str] = field(default_factory=list)


class Doubt(Exception):
    """The file reads more than one way. `choices` gives the label of each answer."""

    def __init__(self, topic: str, text: str, choices: Mapping[str, str]) -> None:
        super().__init__(text)
        self.topic, self.text, self.choices = topic, text, dict(choices)


@dataclass
class Reader:
    """What a file is read with. Its own evidence goes before what is remembered, and after what is said."""

    today: date
    currency: str = "USD"
    locale: str = "en_US"
    said: Mapping[str, str] = field(default_factory=dict)
    """About this file, by topic."""
    remembered: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """About earlier files, by layout and topic."""
    layout: str = ""
    learnt: dict[str, dict[str, str]] = field(default_factory=dict)
    recalled: set[tuple[str, str]] = field(default_factory=set)

    def earlier(self, topic: str) -> str | None:
        return self.remembered.get(self.layout, {}).get(topic)

    def settle(
        self, topic: str, proved: str | None, text: str, choices: Mapping[str, str], *, lasting: bool = True
    ) -> str:
        """One of the choices. Raises Doubt, with that text."""
        earlier = self.earlier(topic) if lasting else None
        answer = next((each for each in (self.said.get(topic), proved, earlier) if each in choices), None)
        if answer is None:
            raise Doubt(topic, text, choices)
        if lasting and topic in self.said:
            self.learnt.setdefault(self.layout, {})[topic] = answer
        elif topic not in self.said and not proved:
            self.recalled.add((topic, answer))
        return answer


def digest(*parts: object) -> str:
    return blake2b(repr(parts).encode(errors="replace"), digest_size=6).hexdigest()


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        text = N_("A statement can have {limit:,} rows, so nothing was recorded. Export a shorter period.")
        raise refusal(_(text, limit=MAX_ROWS))
