"""What a conversation keeps, as plain values."""

from datetime import datetime
from enum import StrEnum
from typing import Literal

from pydantic import Field, JsonValue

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


class EventKind(StrEnum):
    PLAN_SOLVED = "PLAN_SOLVED"
    QUESTION_ASKED = "QUESTION_ASKED"
    CONSTRAINTS_INFEASIBLE = "CONSTRAINTS_INFEASIBLE"
    NO_PROBLEM_FOUND = "NO_PROBLEM_FOUND"
    SOLVER_TIMEOUT = "SOLVER_TIMEOUT"
    SOLVER_FAILED = "SOLVER_FAILED"
    OBJECTIVE_UNBOUNDED = "OBJECTIVE_UNBOUNDED"
    ALLOWANCE_EXHAUSTED = "ALLOWANCE_EXHAUSTED"
    MODEL_UNAVAILABLE = "MODEL_UNAVAILABLE"
    INPUT_REFUSED = "INPUT_REFUSED"
    VERSION_RESTORED = "VERSION_RESTORED"
    VERSION_ADOPTED = "VERSION_ADOPTED"
    VERSION_AGREED = "VERSION_AGREED"
    AGREEMENT_WITHDRAWN = "AGREEMENT_WITHDRAWN"
    STANDING_RULE_ADDED = "STANDING_RULE_ADDED"
    STANDING_RULE_REMOVED = "STANDING_RULE_REMOVED"
    PLAN_SHARED = "PLAN_SHARED"
    PLAN_COPIED = "PLAN_COPIED"
    CONVERSATION_FORGOTTEN = "CONVERSATION_FORGOTTEN"
    TURN_FAILED = "TURN_FAILED"
    DELIVERY_FAILED = "DELIVERY_FAILED"


class Event(Record):
    """An entry in the audit trail. Its details hold ids and counts, never people's words."""

    kind: EventKind
    details: dict[str, JsonValue] = Field(default_factory=dict)
