"""The bounds on one turn's work: how Claude is told of them, and how they are kept."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from core.agent.contract import Allowance
from core.agent.usage import price_of, usage_of
from core.problem.errors import AllowanceError, ModelError

DEADLINE = 180.0
"""Seconds for all of a turn's calls, when the allowance gives no time budget."""
MAX_OUTPUT = 16_000
"""Tokens in one response, thinking included."""
_BYTES_PER_TOKEN = 3
"""Lower than is usual for English and JSON, so that a request's size is seldom underestimated."""


def describe(allowance: Allowance) -> str:
    """The allowance in words, for every call. Empty when it has no part.

    It holds limits and never the clock, so that a turn that runs again sends the same requests.
    """
    parts = []
    if allowance.costs:
        parts.append(f"Cost budgets: {_listed(allowance.costs)}.")
    if allowance.seconds is not None:
        parts.append(f"Time budget: {allowance.seconds:g} seconds.")
    if allowance.solves is not None:
        parts.append(f"Resource limit: {allowance.solves} solves.")
    if allowance.weights:
        parts.append(f"Weights, as advice only: {_listed(allowance.weights)}.")
    return "\n".join(["<allowance>", *parts, "</allowance>"]) if parts else ""


def _listed(figures: dict[str, Decimal]) -> str:
    return ", ".join(f"{name} {Decimal(figure):f}" for name, figure in figures.items())


class Meter:
    """Counts one turn's calls against the dimensions that it knows."""

    def __init__(self, allowance: Allowance, model: str) -> None:
        self._allowance = allowance
        self._price = price_of(model, allowance.price)
        self._input = 0
        self._spent = dict.fromkeys(("api_calls", "tokens", "usd"), Decimal(0))
        self.seconds_left = DEADLINE if allowance.seconds is None else allowance.seconds

    def admit(self, request: dict[str, Any]) -> tuple[int, float]:
        """The output tokens and the seconds that this call may take. Raises if there are none."""
        self._input = (
            len(json.dumps(request, ensure_ascii=False).encode(errors="replace")) // _BYTES_PER_TOKEN
        )
        for dimension, room in self._room().items():
            if room < 1:
                raise self._exhausted(dimension)
        if self.seconds_left <= 0:
            raise self.out_of_time()
        return min([MAX_OUTPUT, *self._room().values()]), self.seconds_left

    @contextmanager
    def timing(self) -> Iterator[None]:
        """Only the wait for Claude counts: the solver has a time limit of its own."""
        started = time.monotonic()
        try:
            yield
        finally:
            self.seconds_left -= time.monotonic() - started

    def record(self, response: dict[str, Any]) -> None:
        usage = usage_of(response, self._allowance.price)
        self._spent["api_calls"] += 1
        self._spent["tokens"] += usage.tokens
        self._spent["usd"] += usage.usd

    def out_of_time(self) -> AllowanceError | ModelError:
        if self._allowance.seconds is None:
            return ModelError("timeout", f"No answer in {DEADLINE:g} seconds.")
        return AllowanceError("turn", "seconds", f"{self._allowance.seconds:g}")

    def cut_short(self) -> AllowanceError | ModelError:
        """Why the call just admitted would stop at its output limit."""
        room = self._room()
        tightest = min(room, key=room.__getitem__, default=None)
        if tightest and room[tightest] < MAX_OUTPUT:
            return self._exhausted(tightest)
        return ModelError("truncated", "max_tokens")

    def _room(self) -> dict[str, int]:
        """The output tokens that each limited dimension pays for, after the call's input."""
        costs = self._allowance.costs
        left = {name: costs[name] - spent for name, spent in self._spent.items() if name in costs}
        if "tokens" in left:
            left["tokens"] -= self._input
        if "usd" in left:
            left["usd"] = (left["usd"] - self._input * self._price.input) / self._price.output
        if "api_calls" in left:
            left["api_calls"] = Decimal(MAX_OUTPUT if left["api_calls"] >= 1 else 0)
        return {name: int(room) for name, room in left.items()}

    def _exhausted(self, dimension: str) -> AllowanceError:
        return AllowanceError("turn", dimension, f"{Decimal(self._allowance.costs[dimension]):f}")
