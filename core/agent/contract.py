"""What a turn gives the agent, and what can come back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from core.problem import Problem, Result

ModelCall = Callable[[dict[str, Any], float], Awaitable[dict[str, Any]]]
"""A Messages API request and the seconds it may take, to the response as JSON. Raises ModelError."""


class Price(NamedTuple):
    """US dollars for one token."""

    input: Decimal
    output: Decimal


@dataclass(frozen=True)
class Allowance:
    """Bounds on the agent's own work in one turn."""

    costs: dict[str, Decimal] = field(default_factory=dict)
    """Limits by dimension. `tokens`, `api_calls` and `usd` are enforced; others are only shown."""
    seconds: float | None = None
    solves: int | None = None
    weights: dict[str, Decimal] = field(default_factory=dict)
    """Advice such as `speed` and `quality`. It never stops anything."""
    price: Price | None = None
    """The operator's own figure for the model, in place of its list price."""


@dataclass(frozen=True)
class Spent:
    tokens: int = 0
    usd: Decimal = Decimal(0)


@dataclass(frozen=True)
class DailyCaps:
    person_tokens: int | None = None
    person_usd: Decimal | None = None
    workspace_tokens: int | None = None
    workspace_usd: Decimal | None = None


@dataclass(frozen=True)
class Remark:
    author: str | None
    """A display name; null for Allot."""
    text: str


@dataclass(frozen=True)
class Briefing:
    """All that Claude may be told about a thread. The agent trims it to keep the cost flat."""

    message: Remark
    addressed: bool = True
    """Whether the message was addressed to Allot, so that silence would be wrong."""
    history: list[Remark] = field(default_factory=list)
    problem: Problem | None = None
    result: Result | None = None
    version: int | None = None
    versions: list[str] = field(default_factory=list)
    """A line for each version, oldest first."""
    standing: list[str] = field(default_factory=list)
    sheet: str | None = None
    """The layout and a sample of the thread's latest spreadsheet."""
    ledger: list[dict[str, object]] = field(default_factory=list)
    """The latest entries, and the lines of the channel's current plan if that is not this one."""
    today: date | None = None
    zone: str = "UTC"
    currency: str = "USD"
    locale: str = "en_US"
    language: str = "en"
