"""What can go wrong on the way to a plan, sorted by who can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from core.i18n import _

ModelFailure = Literal[
    "unreachable",
    "timeout",
    "overloaded",
    "rate_limited",
    "bad_key",
    "no_workspace",
    "billing",
    "forbidden",
    "unknown_model",
    "too_large",
    "rejected",
    "refusal",
    "truncated",
    "unusable",
]
AllowanceScope = Literal["turn", "person", "workspace"]
FieldPath = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    """One thing wrong with the input: where it is, and what would work."""

    message: str
    place: str = ""
    """A path such as `constraints[2].expression`, a statement or a cell address."""
    source: str = ""
    position: int | None = None
    """The offset into `source` of the first wrong character."""
    brief: str = ""
    """The message without its closing examples, where it has some, for a reply that shows its own."""
    path: FieldPath = ()
    """The field of the JSON that `place` names, if it names one."""

    def at(self, path: FieldPath) -> "Mistake":
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
        return replace(self, place=place.lstrip("."), path=path)

    def excerpt(self, reach: int = 40) -> tuple[str, int]:
        """The source near the mistake, on one line, and the mistake's offset in it."""
        position = self.position or 0
        start = max(0, position - reach)
        head = "…" if start else ""
        tail = "…" if position + reach < len(self.source) else ""
        text = self.source[start : position + reach].replace("\n", " ")
        return head + text + tail, len(head) + position - start

    def __str__(self) -> str:
        text = f"{self.place}: {self.message}" if self.place else self.message
        if not self.source.strip():
            return text
        return _("{mistake} (in: {source})", mistake=text, source=self.excerpt()[0])


class ProblemError(ValueError):
    """Input that its author can mend. It carries every mistake that was found."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class SolverError(RuntimeError):
    """The solver died, ran out of memory or made a plan that failed its check. Never "infeasible"."""


class ModelError(RuntimeError):
    """Claude gave no usable answer."""

    def __init__(self, reason: ModelFailure, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail
        """For the operator's log; it holds no key and none of people's words."""


class AllowanceError(RuntimeError):
    """A limit on the agent's work ran out."""

    def __init__(self, scope: AllowanceScope, dimension: str, limit: str) -> None:
        super().__init__(scope, dimension, limit)
        self.scope = scope
        """A `turn` limit resets with the next message, the others at midnight UTC."""
        self.dimension = dimension
        """`tokens`, `api_calls`, `usd`, `seconds` or `solves`."""
        self.limit = limit
