"""What a conversation keeps, as plain values."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from core.conversation.memo import Memo, Sheet
from core.incoming import Person
from core.problem.edits import Edit
from core.problem.intents import StandingKind
from core.problem.model import Problem, Record
from core.problem.result import BudgetUse, Result, Status
from core.problem.stored import or_reset, upgrades
from core.report.strings import undirected

_NAMING_LINES = 3


class VersionInfo(Record):
    """A version without its bulk."""

    number: int
    parent: int | None = None
    """The version that it was made from, and that undo returns to."""
    kind: Literal["plan", "what_if", "proposal"] = "plan"
    author: Person
    status: Status
    made: Literal["change", "sheet", "given"] | None = None
    """By a change, as a spreadsheet stood, or as a request gave it. Format 1 has only the summary."""
    against: int | None = None
    """The version that a change is told against. With none it is a new budget."""
    summary: str = ""
    """The change as it was last worded, kept because wording it takes both problems."""
    language: str = "en"
    """The summary's."""
    total: BudgetUse | None = None
    """The first budget, for lists of plans. Format 1 has none."""


class Version(VersionInfo):
    problem: Problem
    result: Result
    edits: list[Edit] = Field(default_factory=list)
    sheet: Sheet | None = None
    """What it, or the version that it is an edit of, was built from."""

    _flat = upgrades({2: lambda old: old["version"] | {key: old[key] for key in old.keys() - {"version"}}})

    @property
    def info(self) -> VersionInfo:
        fields = {name: getattr(self, name) for name in VersionInfo.model_fields}
        return VersionInfo(**fields | {"total": next(iter(self.result.budgets), None)})

    @property
    def name(self) -> str:
        """A plan with no title goes by its first lines, so that a list can tell it from the others."""
        lines = self.problem.variables[: _NAMING_LINES + 1]
        names = [line.label or line.name.replace("_", " ") for line in lines]
        first = ", ".join(names[:_NAMING_LINES]) + "…" * (len(names) > _NAMING_LINES)
        return undirected(self.problem.title or first)


class Ruling(Record):
    """What became of a what-if or a proposal."""

    how: Literal["adopted", "in_part", "rejected", "replaced"]
    became: int | None = None
    """The plan that it was made into, or the proposal that took its place."""
    lines: list[str] = Field(default_factory=list)
    """Those that approving it paid more for."""


class Position(Record):
    """Where a conversation stands among its versions."""

    current: int | None = None
    redo: list[int] = Field(default_factory=list)
    agreed: int | None = None
    agreed_by: Person | None = None
    rulings: dict[int, Ruling] = Field(default_factory=dict)
    """By the number of the version that was offered."""
    memo: Annotated[Memo, or_reset(Memo)] = Field(default_factory=Memo)


class Standing(Record):
    """A channel's standing rule or setting."""

    number: int
    kind: StandingKind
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
    total: BudgetUse | None = None
