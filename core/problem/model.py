"""The problem: one model for Claude's tool input, the stored form and the API."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from core.i18n import _
from core.problem import limits
from core.problem.json_input import exact_json
from core.problem.rule_id import OPERATORS, RuleId, Side
from core.problem.stored import upgrades


def _figure_text(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        return value
    number = Decimal(repr(value)) if isinstance(value, float) else Decimal(value)
    if not number.is_finite() or abs(number.adjusted()) > limits.MAX_DIGITS:
        raise ValueError(_("use an ordinary number, at most {limit:,}.", limit=limits.MAX_FIGURE))
    return format(number, "f")


Figure = Annotated[str, BeforeValidator(_figure_text, json_schema_input_type=str | float)]
"""An expression with no unknowns. A JSON number is kept as the digits that were written."""

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
ConstraintType = Literal["hard", "soft"]
Priority = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


def unwritten(default: object = None) -> Any:
    """A field that JSON leaves out while it has this default, so that a plan with no calendar shows none."""
    return Field(default=default, exclude_if=lambda value: value == default)


class Record(BaseModel):
    """An immutable value that refuses fields it does not know."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Stated(Record):
    """Something a person asked for."""

    quote: str | None = None
    """Their words, or the address of a spreadsheet cell."""
    author: str | None = None
    """The display name of whoever wrote the quote."""
    origin: Literal["assumed", "channel"] | None = None
    """Set by code: the quote is nowhere in the thread, or this is a channel's standing rule."""


class Budget(Stated):
    dimension: Word
    limit: Figure
    """With a calendar, what arrives in each period."""
    opening: Figure | None = unwritten()
    carry: bool = unwritten(True)

    @property
    def id(self) -> str:
        return str(RuleId("budget", self.dimension))


class Definition(Stated):
    name: Word
    expression: Figure


class Calendar(Record):
    start: Word
    every: Word = "month"
    periods: int


class Schedule(Stated):
    """In an expression, its name is how many times the date falls in the period."""

    name: Word
    first: Word
    every: Word | None = None
    last: Word | None = None


class Account(Record):
    kind: Literal["debt", "savings"]
    opening: Figure = "0"
    rate: Figure = "0"
    """Yearly and nominal."""
    minimum: Figure = "0"


class Actual(Record):
    """What really happened in one period. It outranks every rule."""

    period: Word | None = None
    """Any day in it. Null in a problem with no calendar."""
    closed: bool = False
    """Its lines are exactly what they spent. In an open period, they are at least that."""
    spent: dict[str, Figure] = Field(default_factory=dict)
    """By line, in the line's own unit."""
    unassigned: dict[str, Figure] = Field(default_factory=dict)
    """By dimension: spent, but on no line."""
    received: dict[str, Figure] = Field(default_factory=dict)
    """By dimension. It replaces a closed period's limit, and an open one's if it is more."""
    carried: dict[str, Figure] = Field(default_factory=dict)
    """By line: what it has here on top of what its rules say. An overspend is negative."""


class Cost(Record):
    dimension: Word
    amount: Figure


class Bound(NamedTuple):
    """A line's own floor or cap."""

    line: "Variable"
    side: Side
    figure: str

    @property
    def id(self) -> str:
        return str(RuleId(self.side, self.line.name))


class Variable(Stated):
    name: Word
    label: str | None = None
    kind: Literal["amount", "count", "choice"] = "amount"
    unit: Word | None = None
    costs: list[Cost] = Field(default_factory=list)
    lower_bound: Figure | None = None
    upper_bound: Figure | None = None
    step: Figure | None = None
    weight: Figure = "1"
    group: Word | None = None
    when: Word | None = unwritten()
    account: Account | None = unwritten()

    def bound(self, side: Side) -> str | None:
        return self.lower_bound if side == "lower" else self.upper_bound

    def bounds(self) -> list[Bound]:
        return [Bound(self, side, figure) for side in OPERATORS if (figure := self.bound(side)) is not None]


class Constraint(Stated):
    id: str = ""
    expression: str
    constraint_type: ConstraintType = "hard"
    priority: Priority = 0
    description: str | None = None
    when: Word | None = unwritten()

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {
                key: value
                for key, value in data.items()
                if value is not None or key not in ("id", "priority")
            }
        return data


class Objective(Record):
    direction: Literal["maximize", "minimize"]
    expression: str
    when: Word | None = unwritten()


class Weight(Record):
    dimension: Word
    weight: Figure


class Leftover(Record):
    policy: Literal["share", "rest", "keep"] = "share"
    lines: list[str] = Field(default_factory=list)


def plain_name(name: str) -> str:
    return name.casefold().replace("_", " ")


def _find_figure_notes(old: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept the figure only in the note, which always had these words."""
    found = (re.match(r"“([^”]*\d[^”]*)” is read as ", note) for note in old.get("assumptions", []))
    return {"figure_notes": {each.string: each[1] for each in found if each}} | old


Policy = Literal["title", "objective", "weights", "shortfall", "leftover", "locale"]
"""The problem's own settings: a change to one is shown to people, and each is shown to Claude."""


class Problem(Record):
    """A budget to solve. docs/problem.md describes each field."""

    title: str | None = None
    calendar: Calendar | None = unwritten()
    schedules: Annotated[list[Schedule], Field(max_length=limits.MAX_SCHEDULES)] = unwritten([])
    budgets: list[Budget] = Field(default_factory=list, max_length=limits.MAX_BUDGETS)
    definitions: list[Definition] = Field(default_factory=list, max_length=limits.MAX_DEFINITIONS)
    variables: list[Variable] = Field(default_factory=list, max_length=limits.MAX_LINES)
    constraints: list[Constraint] = Field(default_factory=list, max_length=limits.MAX_RULES)
    objective: Objective | None = None
    weights: list[Weight] = Field(default_factory=list)
    shortfall: Literal["drop_fewest", "spread"] = "drop_fewest"
    leftover: Leftover = Field(default_factory=Leftover)
    round_to: Figure | None = unwritten()
    actuals: Annotated[list[Actual], Field(max_length=limits.MAX_PERIODS)] = unwritten([])
    assumptions: list[str] = Field(default_factory=list)
    locale: str | None = None
    numbering: list[str] = Field(default_factory=list)
    """Every rule id that the thread has seen, removed ones too. A rule's number is its place here."""
    figure_notes: dict[str, str] = Field(default_factory=dict)
    """The assumptions that say how a figure was read, each with that figure as it was typed."""

    line_keys: dict[str, str] = unwritten({})
    """For each name that a rename has touched, the key that its line has in the ledger."""

    _upgrades = upgrades({2: _find_figure_notes})

    @classmethod
    def model_validate_json(cls, json_data: str | bytes | bytearray, **options: Any) -> Self:
        """Pydantic's own JSON reader would pass each figure through a float."""
        return cls.model_validate(exact_json(json_data), **options)

    @model_validator(mode="after")
    def _assign_ids(self) -> Self:
        unnamed = [index for index, rule in enumerate(self.constraints) if not rule.id]
        if unnamed:
            taken = {*self.numbering, *(rule.id for rule in self.constraints)}
            fresh = (f"r{n}" for n in range(1, len(taken) + len(unnamed) + 1) if f"r{n}" not in taken)
            for index, rule_id in zip(unnamed, fresh, strict=False):
                self.constraints[index] = self.constraints[index].model_copy(update={"id": rule_id})
        return self

    def bounds(self) -> list[Bound]:
        return [bound for line in self.variables for bound in line.bounds()]

    def line_key(self, name: str) -> str:
        """What entries know a line by: its first name, so that they follow a rename and its undo."""
        plain = plain_name(name)
        return self.line_keys.get(plain, plain)

    def every_line_key(self) -> list[str]:
        """In the lines' order, and distinct even where there are both `car_loan` and `car loan`."""
        keys: dict[str, None] = {}
        for line in self.variables:
            key = self.line_key(line.name)
            keys[f"{key}_{len(keys)}" if key in keys else key] = None
        return list(keys)

    def rule_ids(self) -> list[str]:
        """The ids of the budgets, the bounds and the constraints, in that order."""
        return [each.id for each in self.budgets + self.bounds() + self.constraints]

    def rule_numbers(self) -> dict[str, int]:
        """The number people see for each id. Rules that are not yet in `numbering` come after it."""
        ids = dict.fromkeys([*self.numbering, *self.rule_ids()])
        return {rule_id: number for number, rule_id in enumerate(ids, start=1)}
