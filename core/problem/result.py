"""The answer to a problem. Every figure is a decimal string."""

from typing import Literal

from pydantic import Field

from core.problem.model import Record, unwritten

Status = Literal["optimal", "feasible", "infeasible", "unbounded", "timeout"]


class Change(Record):
    """One rule or limit, rewritten."""

    id: str
    by: str | None = None
    """How far it is loosened, in `unit`. Null when the rule is removed."""
    unit: str = ""
    expression: str | None = None
    """The new limit, bound or rule. Null removes it."""
    opening: bool = unwritten(False)
    """It is the budget's opening cash that changes, and not its limit."""


class Fix(Record):
    """Changes that work together."""

    changes: list[Change]
    costs: list[str] | None = Field(default_factory=list)
    """The kept wishes that would be dropped instead. Null where a large problem left that to asking why."""


class RuleOutcome(Record):
    id: str
    text: str
    """The rule as an expression."""
    priority: int | None = None
    """Null for a hard rule."""
    unit: str = ""
    """The dimension of this entry's figures: `#` for a count, empty when the problem names none."""
    slack: str | None = None
    """How far the rule is from breaking. Null for an all-or-nothing rule and a dropped one."""
    rounded: bool = False
    """It held exactly before the amounts were rounded, and misses by that rounding alone."""
    missed_by: str | None = None
    """How far a `rounded` rule misses as the plan is shown, rounded up."""


class DroppedWish(RuleOutcome):
    got: str | None = None
    """What the side with the lines came to, for a single comparison."""
    short_by: str | None = None
    """Null for an all-or-nothing wish."""
    blocked_by: list[str] = Field(default_factory=list)
    abridged: bool = False
    """The result had listed so many blockers that this entry names only the budget. Asking why lists them."""
    fixes: list[Fix] = Field(default_factory=list)
    fix_waits: bool = False
    """No sum of money was found to keep it, and a large problem leaves other fixes to asking why."""
    explained: bool = True
    """False when time ran out before `blocked_by` and `fixes` were both complete."""
    missed: list[str] = unwritten([])
    """With a calendar, the start of each period in which it does not hold."""
    passed: bool = unwritten(False)
    """A goal whose date has gone by. It took no part in the plan."""


class BudgetUse(Record):
    dimension: str
    limit: str
    used: str
    left: str


class Range(Record):
    """A line's tightest bounds from rules on it alone that hold in the plan."""

    floor: str
    cap: str | None = None


class Unaffordable(Record):
    """An option that exceeds a budget by itself."""

    line: str
    dimension: str
    cost: str
    over_by: str


class AccountState(Record):
    interest: str
    balance: str


class Period(Record):
    start: str
    end: str
    values: dict[str, str]
    """Every line."""
    left: dict[str, str]
    """By budget, the cash at the end: what the period opened with, plus `income`, less `used`."""
    accounts: dict[str, AccountState] = Field(default_factory=dict)
    income: dict[str, str] = Field(default_factory=dict)
    used: dict[str, str] = Field(default_factory=dict)
    spend: dict[str, dict[str, str]] = Field(default_factory=dict)
    """As the result's `spend`, for this period."""


class RunsOut(Record):
    """In the plan that needs the least extra cash."""

    first: str
    """The start of the first period that ends below zero."""
    lowest: str
    lowest_in: str
    """The start of the first period that ends at `lowest`."""
    dimension: str


class Result(Record):
    """docs/problem.md describes each field."""

    status: Status
    values: dict[str, str] = Field(default_factory=dict)
    spend: dict[str, dict[str, str]] = Field(default_factory=dict)
    """Per line, what it draws in each dimension, scores included. These add up to each budget's `used`."""
    budgets: list[BudgetUse] = Field(default_factory=list)
    scores: dict[str, str] = Field(default_factory=dict)
    objective_value: str | None = None
    hard: list[RuleOutcome] = Field(default_factory=list)
    kept: list[RuleOutcome] = Field(default_factory=list)
    dropped: list[DroppedWish] = Field(default_factory=list)
    ranges: dict[str, Range] = Field(default_factory=dict)
    shared: list[str] = Field(default_factory=list)
    """The lines that free money lifted above their floors."""
    unaffordable: list[Unaffordable] = Field(default_factory=list)
    conflict: list[str] = Field(default_factory=list)
    gap: Change | None = None
    """For an infeasible problem: how far apart the clashing rules are, measured on one of them."""
    fixes: list[Fix] = Field(default_factory=list)
    explained: bool = True
    """False when time ran out before `conflict` and `fixes` were both complete."""
    confirmed: bool = False
    """The checker proved again, from the rules' own text, that `conflict` cannot hold."""
    whole_units: list[str] = Field(default_factory=list)
    """Amounts that were held to whole minor units throughout, since rounding them broke a rule."""
    unbounded: str | None = None
    """A line that nothing limits."""
    periods: list[Period] = unwritten([])
    runs_out: RunsOut | None = unwritten()
    bent: list[Change] = unwritten([])
    """The rules that gave way to the problem's `actuals`, each with how far."""

    @property
    def has_plan(self) -> bool:
        return self.status in ("optimal", "feasible")
