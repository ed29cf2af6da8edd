"""The only ways a problem changes, whether Claude, quick syntax, a button or a file asks."""

from typing import Annotated, Literal

from pydantic import Field

from core.problem.model import (
    Account,
    Actual,
    Budget,
    Calendar,
    Constraint,
    ConstraintType,
    Definition,
    Figure,
    Leftover,
    Objective,
    Priority,
    Record,
    Schedule,
    Stated,
    Variable,
    Weight,
    Word,
    unwritten,
)


class SetBudget(Record):
    """Add a budget, or replace the one of that dimension, whose `opening` and `carry` stay unless given."""

    op: Literal["set_budget"] = "set_budget"
    budget: Budget


class SetDefinition(Record):
    op: Literal["set_definition"] = "set_definition"
    definition: Definition


class SetLine(Record):
    """Add a line, or replace the one of that name."""

    op: Literal["set_line"] = "set_line"
    line: Variable


class SetRule(Record):
    """Replace the constraint with that id, in its place, or add one."""

    op: Literal["set_rule"] = "set_rule"
    rule: Constraint


class Rewrite(Stated):
    """Give any rule, limit or bound a new expression and quote, and keep its id and rank. Null removes it."""

    op: Literal["rewrite"] = "rewrite"
    id: str
    expression: str | None
    when: Word | None = unwritten()
    """The rule or limit changes in these periods only, and stays as it is in the others."""


class Rank(Record):
    """Make a rule hard or soft, or move it to another priority."""

    op: Literal["rank"] = "rank"
    id: str
    constraint_type: ConstraintType
    priority: Priority | None = None


class RemoveName(Record):
    """Remove a definition, a schedule, or a line with the rules that are about it alone."""

    op: Literal["remove_name"] = "remove_name"
    name: str


class RenameLine(Record):
    """Its rules and its entries follow it."""

    op: Literal["rename_line"] = "rename_line"
    name: str
    to: Word


class SetPolicy(Record):
    """Replace the problem's fields that are given here."""

    op: Literal["set_policy"] = "set_policy"
    title: str | None = None
    objective: Objective | None = None
    clear_objective: bool = False
    weights: list[Weight] | None = None
    shortfall: Literal["drop_fewest", "spread"] | None = None
    leftover: Leftover | None = None
    assumptions: list[str] | None = None
    locale: str | None = None
    figure_notes: dict[str, str] | None = None


class SetCalendar(Record):
    """Null removes it."""

    op: Literal["set_calendar"] = "set_calendar"
    calendar: Calendar | None


class SetSchedule(Record):
    """Add a schedule, or replace the one of that name."""

    op: Literal["set_schedule"] = "set_schedule"
    schedule: Schedule


class SetOpening(Record):
    """Change whichever is given of a budget's opening cash and whether it carries."""

    op: Literal["set_opening"] = "set_opening"
    dimension: Word
    opening: Figure | None = None
    carry: bool | None = None


class SetWhen(Record):
    """Limit a constraint, by its id, or a line, by its name, to some periods. Null is all of them."""

    op: Literal["set_when"] = "set_when"
    of: Literal["rule", "line"]
    name: str
    when: Word | None


class SetAccount(Record):
    """Make a line a debt or savings. Null makes it a plain line."""

    op: Literal["set_account"] = "set_account"
    name: str
    account: Account | None


class SetRounding(Record):
    """Null goes back to the minor unit."""

    op: Literal["set_rounding"] = "set_rounding"
    round_to: Figure | None


class SetActuals(Record):
    """Replace the snapshot of what really happened."""

    op: Literal["set_actuals"] = "set_actuals"
    actuals: list[Actual]


TimeEdit = SetCalendar | SetSchedule | SetOpening | SetWhen | SetAccount | SetRounding | SetActuals
Edit = Annotated[
    SetBudget
    | SetDefinition
    | SetLine
    | SetRule
    | Rewrite
    | Rank
    | RemoveName
    | RenameLine
    | SetPolicy
    | TimeEdit,
    Field(discriminator="op"),
]
