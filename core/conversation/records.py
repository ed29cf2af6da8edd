"""What a conversation keeps, as plain values."""

from datetime import datetime
from typing import Literal

from pydantic import Field, JsonValue

from core.audit import Event as Event
from core.audit import EventKind as EventKind
from core.incoming import Person
from core.problem.edits import Edit
from core.problem.model import Problem, Record
from core.problem.result import Result, Status
from core.problem.stored import upgrades


class VersionInfo(Record):
    """A version without its bulk."""

    number: int
    parent: int | None = None
    """The version that it was made from, and that undo returns to."""
    kind: Literal["plan", "what_if", "proposal"] = "plan"
    author: Person
    summary: str
    """What changed, in one line."""
    status: Status


class Version(VersionInfo):
    problem: Problem
    result: Result
    edits: list[Edit] = Field(default_factory=list)

    _flat = upgrades({2: lambda old: old["version"] | {key: old[key] for key in old.keys() - {"version"}}})

    @property
    def info(self) -> VersionInfo:
        return VersionInfo(**{name: getattr(self, name) for name in VersionInfo.model_fields})


class Position(Record):
    """Where a conversation stands among its versions."""

    current: int | None = None
    redo: list[int] = Field(default_factory=list)
    agreed: int | None = None
    agreed_by: Person | None = None
    memo: dict[str, JsonValue] = Field(default_factory=dict)
    """What the dialogue keeps between turns, such as an open question about a spreadsheet."""


class Standing(Record):
    """A channel's standing rule, currency or locale."""

    number: int
    kind: Literal["rule", "currency", "locale"]
    value: str
    author: Person
    quote: str = ""


class PlanSummary(Record):
    """An entry in a list of recent plans."""

    id: int
    title: str
    version: int
    starter: Person
    updated_at: datetime
    private: bool
    link: str | None = None
