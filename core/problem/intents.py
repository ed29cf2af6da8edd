"""What a message asks for. Claude, quick syntax, buttons and forms all end in one of these."""

from typing import Annotated, Literal

from pydantic import Field

from core.problem.edits import Edit
from core.problem.model import Problem, Record
from core.problem.sheet import SheetMapping


class Create(Record):
    verb: Literal["create"] = "create"
    problem: Problem


class Revise(Record):
    verb: Literal["revise"] = "revise"
    edits: list[Edit]
    what_if: bool = False
    base: int | None = None
    """Set by code: a proposed new problem that the edits apply to, in place of the current version."""


class Restore(Record):
    """Go back or forward some steps, or to a numbered version."""

    verb: Literal["restore"] = "restore"
    direction: Literal["undo", "redo"] = "undo"
    steps: int = Field(default=1, ge=1)
    version: int | None = None


class Why(Record):
    """Explain one rule, or every dropped wish."""

    verb: Literal["why"] = "why"
    rule_id: str | None = None


class Probe(Record):
    """A figure in the plan, or how far it could go, under temporary edits."""

    verb: Literal["probe"] = "probe"
    goal: Literal["evaluate", "maximize", "minimize"]
    expression: str
    label: str | None = None
    edits: list[Edit] = Field(default_factory=list)


class Compare(Record):
    verb: Literal["compare"] = "compare"
    first: int
    second: int | None = None
    """The current version when absent."""


class Adopt(Record):
    """Make a what-if or a proposal the plan: the latest when no version is given."""

    verb: Literal["adopt"] = "adopt"
    version: int | None = None


class Agree(Record):
    verb: Literal["agree"] = "agree"
    withdraw: bool = False


class Show(Record):
    verb: Literal["show"] = "show"
    what: Literal["plan", "help", "versions", "plans", "standing", "chart"]


class Export(Record):
    verb: Literal["export"] = "export"
    format: Literal["xlsx", "csv", "json"] = "xlsx"


class AddStanding(Record):
    """A rule (an expression), a currency or a locale for every plan in the channel."""

    verb: Literal["add_standing"] = "add_standing"
    kind: Literal["rule", "currency", "locale"]
    value: str


class RemoveStanding(Record):
    verb: Literal["remove_standing"] = "remove_standing"
    number: int


class CopyPlan(Record):
    """Start from an earlier plan, named by the number that the list of recent plans shows."""

    verb: Literal["copy_plan"] = "copy_plan"
    plan_id: int


class Share(Record):
    """Post a private plan to its channel, as a thread that anyone can continue."""

    verb: Literal["share"] = "share"


class Forget(Record):
    verb: Literal["forget"] = "forget"
    confirmed: bool = False
    what: Literal["here", "commands"] | int = "here"
    """Set by code: all of the asker's private commands, or the number of one of their plans."""


class MapSheet(Record):
    """Build a problem from the thread's latest spreadsheet."""

    verb: Literal["map_sheet"] = "map_sheet"
    mapping: SheetMapping


class Ask(Record):
    """Claude's own words: a clarifying question, with any suggested answers."""

    verb: Literal["ask"] = "ask"
    text: str
    suggestions: list[str] = Field(default_factory=list)

    @property
    def is_question(self) -> bool:
        return bool(self.suggestions) or any(mark in self.text for mark in "?？؟")


class StaySilent(Record):
    verb: Literal["stay_silent"] = "stay_silent"


Intent = Annotated[
    Create
    | Revise
    | Restore
    | Why
    | Probe
    | Compare
    | Adopt
    | Agree
    | Show
    | Export
    | AddStanding
    | RemoveStanding
    | CopyPlan
    | Share
    | Forget
    | MapSheet
    | Ask
    | StaySilent,
    Field(discriminator="verb"),
]
