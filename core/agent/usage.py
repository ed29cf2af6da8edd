"""What a model call used and cost, and the daily caps on both."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from core.agent.contract import DailyCaps, Price, Spent
from core.problem.errors import AllowanceError, AllowanceScope


def per_million(given: Decimal | str, written: Decimal | str) -> Price:
    return Price(Decimal(given).scaleb(-6), Decimal(written).scaleb(-6))


_PRICES = {
    "claude-sonnet-5-6": per_million("2", "10"),
    "claude-opus-5-6": per_million("4", "20"),
    "claude-opus-5-5": per_million("4", "20"),
    "claude-opus-5": per_million("5", "25"),
    "claude-haiku-5-5": per_million("0.10", "0.50"),
    "claude-fable-5-1": per_million("10", "50"),
    "claude-fable-5": per_million("10", "50"),
}
_CACHE_READ = Decimal("0.1")
_CACHE_WRITE = Decimal("1.25")
"""For the five-minute cache, the only one that Allot asks for."""


@dataclass(frozen=True)
class Usage:
    model: str
    input_tokens: int
    """Those that were neither read from the cache nor written to it."""
    output_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    usd: Decimal
    priced: bool
    """False when the model's price is unknown, so that `usd` is a guess."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.cache_read_tokens + self.cache_write_tokens


def is_priced(model: str) -> bool:
    return _undated(model) in _PRICES


def price_of(model: str, stated: Price | None = None) -> Price:
    """A model with no known price counts as the dearest known one, so that dollar caps still bite."""
    return stated or _PRICES.get(_undated(model), max(_PRICES.values()))


def _undated(model: str) -> str:
    return re.sub(r"-\d{8}$", "", model)


def usage_of(response: dict[str, Any], stated: Price | None = None) -> Usage:
    model, counts = response.get("model") or "", response.get("usage") or {}
    given, written, read, cached = (
        int(counts.get(f"{name}_tokens") or 0)
        for name in ("input", "output", "cache_read_input", "cache_creation_input")
    )
    price = price_of(model, stated)
    usd = (given + read * _CACHE_READ + cached * _CACHE_WRITE) * price.input + written * price.output
    return Usage(model, given, written, read, cached, usd, stated is not None or is_priced(model))


def check_daily(caps: DailyCaps, person: Spent, workspace: Spent) -> None:
    """Raise AllowanceError if a cap has been reached."""
    limits: list[tuple[AllowanceScope, str, int | Decimal | None, int | Decimal]] = [
        ("workspace", "tokens", caps.workspace_tokens, workspace.tokens),
        ("workspace", "usd", caps.workspace_usd, workspace.usd),
        ("person", "tokens", caps.person_tokens, person.tokens),
        ("person", "usd", caps.person_usd, person.usd),
    ]
    for scope, dimension, limit, spent in limits:
        if limit is not None and spent >= limit:
            raise AllowanceError(scope, dimension, format(Decimal(limit), "f"))
