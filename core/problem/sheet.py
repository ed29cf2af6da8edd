"""How a spreadsheet's cells become a problem. The descriptions here are what Claude is taught."""

from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from core.problem.model import (
    Budget,
    Constraint,
    ConstraintType,
    Definition,
    Figure,
    Leftover,
    Objective,
    Priority,
    Record,
)

Role = Literal[
    "name", "group", "amount", "min", "max", "weight", "priority", "cost", "score", "currency", "frequency"
]


class SheetColumn(Record):
    """What one column holds."""

    column: str = Field(description="Its letter, such as C.")
    role: Role = Field(
        description="name: each row's name. group: its heading. amount: a wish for that much and no more, "
        "which a smaller total cuts in proportion; several amount columns are added up. min, max: hard "
        "bounds. weight: its share of free money. priority: a lower number is served first. cost: makes the "
        "row an all-or-nothing choice at that price. score: what choosing it is worth, which is maximised. "
        "currency: the row's own. frequency: how often its amount falls due, such as weekly."
    )
    dimension: str | None = Field(
        default=None,
        description="For a score, or a cost that is not money, one word: votes, value, hours.",
    )
    times: str | None = Field(
        default=None,
        description="Multiplies each figure: 12 for months to a year, 1000 for a column in thousands, or "
        "{D} for the row's quantity in column D.",
    )


class RowRule(Record):
    """A rule that code repeats for every row."""

    expression: str = Field(
        description="{line} is the row's line, {amount} its amount or cost in the sheet, and {D} its figure "
        "in column D. Nothing is cut by more than 20%: {line} >= 80% * {amount}"
    )
    constraint_type: ConstraintType = "hard"
    priority: Priority = Field(
        default=0, description="Amounts are wishes at priority 0 or their row's own, so -1 outranks them."
    )
    only: list[str] = Field(default_factory=list, description="Names of rows or groups. Empty for all.")
    but: list[str] = Field(default_factory=list, description="Names of rows or groups to leave out.")
    quote: str | None = Field(default=None, description="The person's own words.")


class SheetMapping(Record):
    """Which cells of the spreadsheet mean what, and the rules that apply across its rows.

    Code reads the rows, so never retype a figure: in any expression here, {B7} is that cell's figure.
    Leave out whatever the description of the file shows to be read rightly already.
    """

    sheet: str | None = Field(default=None, description="The sheet's name, or * to join every sheet's rows.")
    names: str | None = Field(default=None, description="The range of the lines' names: A3:A9.")
    amounts: str | None = Field(
        default=None,
        description="Their amounts, with no total among them: B3:B5, B8:B9. Copy a listed reading.",
    )
    bought: Literal["cut", "whole"] | None = Field(
        default=None, description="Only if the person said: rows are cut in proportion, or picked whole."
    )
    table: str | None = Field(default=None, description="Only as a listed reading has it.")
    """The address of a table's first heading, or * for all."""
    header_row: int | None = Field(
        default=None, ge=0, description="The number of the row of column headings; 0 if there is none."
    )
    last_row: int | None = Field(default=None, ge=1, description="Only where another table follows below.")
    columns: list[SheetColumn] = Field(
        default_factory=list,
        max_length=100,
        description="Every column to read, the name included. Empty to go by the plain headings.",
    )
    use: SkipJsonSchema[list[str]] = Field(default_factory=list, max_length=100)
    """The letters or headings of the amount columns."""
    skip_rows: list[int] = Field(
        default_factory=list,
        description="Row numbers that are not lines. Totals, subtotals and blank rows are skipped anyway.",
    )
    keep_rows: list[int] = Field(
        default_factory=list, description="Row numbers that are lines, although they look like totals."
    )
    decimal: Literal["point", "comma"] | None = Field(
        default=None, description="The file's decimal mark. Set it only when a person has said which it is."
    )
    per: Literal["week", "month", "year"] | None = Field(
        default=None, description="With a frequency column: the period that the budget is for."
    )
    total: Figure | None = Field(
        default=None,
        description="The total to fit the rows into: a figure (12000), a share of what the rows add up to "
        "(80%), an expression on that sum ({sum} - 500) or a cell ({B2}). Leave it out if nobody gave one.",
    )
    currency: str | None = Field(
        default=None, description="An ISO code, or a unit such as hours. Only if the person named one."
    )
    calendar: bool = Field(
        default=False,
        description="Read columns of months, quarters or years as periods, with the income rows and the "
        "opening balance, in place of adding them up.",
    )
    start: str | None = Field(default=None, description="Only if the person said when it starts: 2027-01.")
    income: Figure | None = Field(
        default=None, description="For a calendar, goals or debts: what the person says comes each period."
    )
    income_per: SkipJsonSchema[Literal["month", "quarter", "year"] | None] = None
    opening: Figure | None = Field(default=None, description="Likewise, their cash at the start.")
    until: SkipJsonSchema[str | None] = None
    """The date of a goal that has none."""
    date_order: SkipJsonSchema[Literal["day", "month"] | None] = None
    rate: SkipJsonSchema[str | None] = None
    """The yearly rate of a debt that has none, such as 0.199."""
    rates: SkipJsonSchema[Literal["fractions", "percent"] | None] = None
    row_rules: list[RowRule] = Field(default_factory=list, max_length=20)
    rules: list[Constraint] = Field(
        default_factory=list,
        description="Rules about particular rows or groups, each called by its text in the sheet, in double "
        'quotes: "Car loan" >= {B4}. Rows outside the sample can be named too.',
    )
    budgets: list[Budget] = Field(default_factory=list, description="Limits besides the total, as on hours.")
    definitions: list[Definition] = Field(default_factory=list)
    objective: Objective | None = Field(default=None, description="By default the first score is maximised.")
    shortfall: Literal["drop_fewest", "spread"] | None = Field(
        default=None, description="By default cuts are spread: every line loses the same share."
    )
    leftover: Leftover | None = None
    title: str | None = None
    assumptions: list[str] = Field(default_factory=list)
