"""What a reply says about how a spreadsheet was read."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from core.i18n import N_, Nn_, _, listed, ngettext
from core.report.number_format import NumberFormat
from core.report.strings import clipped

_MOST_LISTED = 6
_MOST_NAMED = 3

_READ = {
    "saved": Nn_(
        "Read the saved plan in {file}, with {n} line.", "Read the saved plan in {file}, with {n} lines."
    ),
    "saved_sum": Nn_(
        "Read the saved plan in {file}, with {n} line adding up to {sum}.",
        "Read the saved plan in {file}, with {n} lines adding up to {sum}.",
    ),
    "goals": Nn_(
        "Read {n} goal from {file}, with a target of {sum}.",
        "Read {n} goals from {file}, with targets of {sum} in all.",
    ),
    "debts": Nn_("Read {n} debt of {sum} from {file}.", "Read {n} debts from {file}, of {sum} in all."),
    "rows": Nn_("Read {n} row from {file}.", "Read {n} rows from {file}."),
    "sum": Nn_(
        "Read {n} row from {file}, adding up to {sum}.", "Read {n} rows from {file}, adding up to {sum}."
    ),
    "matching": Nn_(
        "Read {n} row from {file}, adding up to {sum}, which matches the sheet's own total in {cells}.",
        "Read {n} rows from {file}, adding up to {sum}, which matches the sheet's own total in {cells}.",
    ),
}
# In each, {which} lists what it is about.
_SKIPPED: dict[str, str | tuple[str, str]] = {
    "totals": Nn_("total row {which}", "total rows {which}"),
    "headings": Nn_("heading row {which}", "heading rows {which}"),
    "income": Nn_("income in row {which}", "income in rows {which}"),
    "summary": Nn_("summary row {which}", "summary rows {which}"),
    "no_figure": Nn_("row {which}, with no figure", "rows {which}, with no figure"),
    "notes": Nn_("the notes in row {which}", "the notes in rows {which}"),
    "asked": Nn_("row {which}, as asked", "rows {which}, as asked"),
    "other_columns": Nn_("column {which}", "columns {which}"),
    "unreadable": Nn_("row {which}, whose figure I cannot read", "rows {which}, whose figures I cannot read"),
    "outside": Nn_("row {which}, outside those cells", "rows {which}, outside those cells"),
    "other_cells": Nn_("the figure in {which}", "the figures in {which}"),
    "other_sheets": Nn_("sheet {which}", "sheets {which}"),
}
_REMARKS: dict[str, str | tuple[str, str]] = {
    "turned": N_(
        "The lines of {which} run across the top, so I turned it: “row 2” means its column B, and "
        "“column B” its row 2. Cell addresses are as in the file."
    ),
    "added": N_("Each line is the sum of columns {which}. For one alone, say “column” and its letter."),
    "dated": N_("To plan period by period instead, say “{which}”."),
    "calendar": N_("Each column is a period of the plan. To add them up instead, say “{which}”."),
    "year": N_("The headings have no year, so I took it from {which}."),
    "income_rows": Nn_("The income is row {which}.", "The income is rows {which}."),
    "income_cells": N_("The income is in {which}."),
    "opening": N_("The opening cash is in {which}."),
    "no_income": N_(
        "I found no income, so the plan starts with the {which} that it spends. "
        "To change that, say “income 3000 a month” or “opening 800”."
    ),
    "one_total": N_(
        "The total is for the whole calendar. It is all there at the start, in place of the file's "
        "income and opening cash. For money that arrives over time, say “{which}”."
    ),
    "refund": Nn_(
        "I counted the negative figure in {which} as money that comes in.",
        "I counted the negative figures in {which} as money that comes in.",
    ),
    "list_columns": N_("I used columns {which}."),
    "no_year": Nn_(
        "The date in {which} has no year, so I took the next such date.",
        "The dates in {which} have no year, so I took the next such dates.",
    ),
    "no_minimum": N_("There is no minimum payment for {which}."),
    "worked_again": Nn_(
        "Cell {which} follows from others and does not agree with them, so I worked it out again.",
        "Cells {which} follow from others and do not agree with them, so I worked them out again.",
    ),
    "unread": Nn_(
        "I did not use the figure in {which}, which is no part of the plan.",
        "I did not use the figures in {which}, which are no part of the plan.",
    ),
    "encoding": N_("I read the text as {which}. If a name looks wrong, save the file as “CSV UTF-8”."),
    "multiplied": N_("Each line is column {which}."),
    "scaled": Nn_(
        "As the heading says, I multiplied column {which}.",
        "As the heading says, I multiplied columns {which}.",
    ),
    "per_week": N_("I converted each amount to one week."),
    "per_month": N_("I converted each amount to one month."),
    "per_year": N_("I converted each amount to one year."),
    "as_written": N_(
        "I added the figures as written, although {which}. "
        "To convert them, say “per month”, “per year” or “per week”."
    ),
    "once": Nn_(
        "I counted row {which} once, finding no frequency that I know.",
        "I counted rows {which} once, finding no frequency that I know.",
    ),
    "choices": N_(
        "Under column {which}, a row is bought whole or not at all. To cut them all, say “cut evenly”."
    ),
    "cut": N_("I cut the rows of column {which} in proportion. To buy each whole or not, say “pick whole”."),
    "credit": N_("I took the negative figure in {which} off the other lines, in proportion."),
    "credit_named": N_("I took the negative figure in {which} off the line that it is named after."),
    "required": N_("The rows marked in column {which} are served first."),
    "thousands": N_("I read the separator of {which} as marking thousands."),
    "negative": Nn_(
        "The figures in column {which} are all negative, so I read them as spending.",
        "The figures in columns {which} are all negative, so I read them as spending.",
    ),
    "rounded": N_("I rounded {which} to the smallest unit."),
    "hidden": Nn_(
        "I counted hidden row {which}. To leave one out, say “skip row” and its number.",
        "I counted hidden rows {which}. To leave one out, say “skip row” and its number.",
    ),
    "repeated": N_("Rows with the same name are separate lines: {which}."),
    "unranked": Nn_(
        "With no priority, row {which} will be served last.",
        "With no priority, rows {which} will be served last.",
    ),
    "unused_priority": N_(
        "The score decides what is chosen, so I did not use the priorities in column {which}."
    ),
    "edited": N_(
        "{which} was changed after the export, so I read its figures and not the rules saved in it."
    ),
    "figures_only": N_("I read the figures in {which}, without the rules that led to them."),
}


DOUBTS = {
    "total": N_("Row {row}, with its figure in {cell}, may be a total."),
    "late": N_("Row {row}, with its figure in {cell}, comes after the total."),
    "income": N_("Row {row}, with its figure in {cell}, may be income."),
    "count": N_("Row {row}, with its figure in {cell}, may not be a sum of money."),
    "part": N_("Row {row}, with its figure in {cell}, may be part of a row above it."),
    "unnamed": N_("Cell {cell} has a figure but no name."),
    "credit": N_("Row {row} is negative in {cell}: it can come off the other lines, or be left out."),
    "unreadable": N_("Row {row} has no figure that I can read in {cell}. Correct it, or go on without it."),
    "mismatch": N_("The lines do not add up to the total in {cell}."),
    "sections": N_("No cell adds up all of its sections."),
    "several": N_("Its rows belong to several months, years or options."),
    "marked": N_("Some of its rows are not marked to be included."),
    "column": N_("No heading or total says which column holds the amounts."),
    "dated": N_("Every row has a date, so this may be a list of bank transactions, not a budget."),
}


@dataclass(frozen=True)
class OwnTotal:
    """What a table says that it adds up to."""

    cell: str
    figure: Fraction | None = None
    """Null where it is the sum of the lines."""


@dataclass
class Account:
    """What reading a file found, gathered on the way."""

    source: str
    rows: int = 0
    sum: Fraction | None = None
    dimension: str = ""
    own_total: OwnTotal | None = None
    exported: bool = False
    listed: str = ""
    """`goals` or `debts`, for a list of those."""
    said: list[str] = field(default_factory=list)
    """Remarks that are worded already."""
    ranges: list[tuple[str, str]] = field(default_factory=list)
    """The names and the amounts, for each sheet that was read."""
    remarks: dict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """By kind, what each is about: rows, columns or cells, which `str` names."""

    def add(self, kind: str, *subjects: object) -> None:
        if subjects:
            self.remarks[kind] += subjects


def reading_notes(account: Account, locale: str) -> list[str]:
    """A paragraph on what was read and skipped, and one on anything that was decided on the way."""
    first, second = _rows_read(account, NumberFormat(locale)), _worded(_REMARKS, account) + account.said
    if not account.exported:
        for names, amounts in account.ranges[:_MOST_LISTED]:
            text = N_("The names are in {names} and the amounts in {amounts}.")
            first.append(
                _(text if names else N_("The amounts are in {amounts}."), names=names, amounts=amounts)
            )
        skipped = "; ".join(_worded(_SKIPPED, account))
        first.append(_("Skipped: {parts}.", parts=skipped) if skipped else _("No row was skipped."))
    return [" ".join(sentences) for sentences in (first, second) if sentences]


def _rows_read(account: Account, figures: NumberFormat) -> list[str]:
    amount = partial(figures.amount, dimension=account.dimension)

    def read(forms: tuple[str, str], **values: str) -> str:
        return ngettext(*forms, account.rows, n=figures.number(account.rows), file=account.source, **values)

    if account.sum is None:
        return [read(_READ["saved" if account.exported else "rows"])]
    whole = amount(account.sum)
    if account.exported:
        return [read(_READ["saved_sum"], sum=whole)]
    if account.listed:
        return [read(_READ[account.listed], sum=whole)]
    opening = read(_READ["sum"], sum=whole)
    if (own := account.own_total) is None:
        return [opening, _("No cell holds that sum to check against.")]
    if own.figure is None:
        return [read(_READ["matching"], sum=whole, cells=own.cell)]
    differs = (
        N_("That does not match the sheet's own total in {cells}, which is {total}: {gap} more.")
        if own.figure > account.sum
        else N_("That does not match the sheet's own total in {cells}, which is {total}: {gap} less.")
    )
    gap = amount(abs(own.figure - account.sum))
    return [opening, _(differs, cells=own.cell, total=amount(own.figure), gap=gap)]


def which_reading(doubts: list[str], example: str) -> str:
    question = _("Which of these is the budget? Or name its cells, as in “{example}”.", example=example)
    return " ".join([*list(dict.fromkeys(doubts))[:_MOST_NAMED], question])


def worded_reading(
    number: int, title: str, names: list[str], account: Account, locale: str
) -> tuple[str, str]:
    """A button's label for one of several readings, and the line that shows it."""
    cells = clipped(", ".join(amounts for _names, amounts in account.ranges), 60)
    lines = ngettext("{count} line", "{count} lines", account.rows)
    whole = lines if account.sum is None else NumberFormat(locale).amount(account.sum, account.dimension)
    size = lines if account.sum is None else f"{lines}, {whole}"
    if (own := account.own_total) and own.figure is None:
        size = _("{size}, as in {cell}", size=size, cell=own.cell)
    some = ", ".join(names[:_MOST_NAMED]) + (", …" if len(names) > _MOST_NAMED else ".")
    return f"{number}: {whole}", f"{number}. {title + ', ' if title else ''}{cells}: {some} {size}"


def _worded(templates: dict[str, str | tuple[str, str]], account: Account) -> list[str]:
    said = []
    for kind, text in templates.items():
        if subjects := list(dict.fromkeys(map(str, account.remarks.get(kind, [])))):
            which = _listed(subjects)
            said.append(
                _(text, which=which) if isinstance(text, str) else ngettext(*text, len(subjects), which=which)
            )
    return said


def _listed(parts: list[str]) -> str:
    more = len(parts) - _MOST_LISTED
    return listed(
        [*parts[:_MOST_LISTED], ngettext("{count} more", "{count} more", more)] if more > 0 else parts
    )
