"""What a message asks for. Claude, quick syntax, buttons and forms all end in an Intent.

Each command declares its own, in core/conversation/commands/. Here are only those that the layers beneath
make: the budget language, the buttons of a reply, and Claude's loop. The docstrings are what Claude reads.
"""

from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import ConfigDict, Field, SerializeAsAny, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from core.problem.edits import Edit
from core.problem.model import Problem, Record, unwritten
from core.problem.tagged import Tagged, any_member

MOST_FIGURES = 40

T = TypeVar("T")
ByCode = Annotated[T, SkipJsonSchema()]
"""A field that Claude is not shown and cannot set."""


class Intent(Tagged):
    """Its verb and its fields' names are stored in buttons. A `validation_alias` is Claude's name for one."""

    model_config = ConfigDict(
        use_attribute_docstrings=True, coerce_numbers_to_str=True, validate_by_name=True
    )

    tag: ClassVar[str] = "verb"
    verb: str

    @property
    def one_word(self) -> str | None:
        """The quick syntax to suggest where its button cannot be drawn."""
        return None


AnyIntent = Annotated[SerializeAsAny[Intent], any_member(Intent)]


class Create(Intent):
    """State a new budget as a problem, which is then solved and shown. Figures are expressions."""

    verb: Literal["create"] = "create"
    problem: Problem


class Revise(Intent):
    """Change the current problem, or try a change beside it. Send only what changes."""

    verb: Literal["revise"] = "revise"
    edits: list[Edit]
    """Applied in order. `set_line` and `set_rule` keep the fields that are left out; null clears one."""
    what_if: bool = False
    """True for a tentative change, which leaves the plan as it is."""
    base: ByCode[int | None] = None
    """A proposed new problem that the edits apply to, in place of the current version."""
    mends: ByCode[int | None] = None
    """The proposal that this is a fix for, and so takes the place of."""


Supposing = Annotated[list[Edit], WithJsonSchema({"type": "array", "items": {"type": "object"}})]
Milestone = Literal["debt_free", "start", "goal", "runway"]


class Asked(Record):
    expression: str
    label: str | None = None
    unit: str | None = None


class Probe(Intent):
    """a figure in the plan, or how far it could go"""

    verb: Literal["probe"] = "probe"
    goal: Literal["evaluate", "maximize", "minimize"]
    expression: str
    """The figure, such as used / people or cost(desks)."""
    label: str | None = None
    """A few words that name that figure, in the person's language."""
    unit: str | None = None
    """Only if the arithmetic changes it: EUR, months, %."""
    also: list[Asked] = Field(default_factory=list, max_length=MOST_FIGURES)
    """More figures to evaluate at once."""
    when: str | None = None
    """With a calendar, the periods that it is about."""
    edits: Supposing = Field(default_factory=list)
    """Changes that hold for this question only, written as for revise_problem."""

    @property
    def figures(self) -> list[Asked]:
        return [Asked(expression=self.expression, label=self.label, unit=self.unit), *self.also]


class Show(Intent):
    """show the plan again, a chart, a calendar's whole grid, help, the thread's versions, the channel's
    recent plans or its standing rules"""

    verb: Literal["show"] = "show"
    what: Literal["plan", "chart", "grid", "help", "versions", "plans", "standing"] = Field(
        validation_alias="command"
    )
    version: ByCode[int | None] = None
    page: ByCode[int | None] = unwritten()
    """Of a grid: its number from 1, or a year in it."""

    @property
    def one_word(self) -> str | None:
        if self.what == "grid":
            return "grid" + f" {self.page}" * bool(self.page) + f" v{self.version}" * bool(self.version)
        if self.version:
            return f"show v{self.version}"
        return "chart" if self.what == "chart" else None


StandingKind = Literal["rule", "currency", "locale", "timezone", "language"]


class AddStanding(Intent):
    """set something for every plan in the channel"""

    verb: Literal["add_standing"] = "add_standing"
    kind: StandingKind = "rule"
    value: str
    """A rule such as reserve >= 10% * total, an ISO currency code, a locale, a language or an IANA zone."""


class Ask(Intent):
    """Ask for a missing fact that changes the answer, in the person's language."""

    verb: Literal["ask"] = "ask"
    text: str = Field(validation_alias="question")
    suggestions: list[str] = Field(default_factory=list)
    """Up to five short answers, shown as buttons."""

    @property
    def is_question(self) -> bool:
        return bool(self.suggestions) or any(mark in self.text for mark in "?？؟")


class StaySilent(Intent):
    """Post nothing, because people are talking to each other."""

    verb: Literal["stay_silent"] = "stay_silent"
