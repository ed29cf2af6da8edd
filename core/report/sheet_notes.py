"""What a reply says about how a spreadsheet was read."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any

from core.i18n import N_, Nn_, _, listed, ngettext
from core.report.number_format import NumberFormat

_MOST_LISTED = 6

_READ = {
    "saved": Nn_(
        "Read the saved plan in {file}, with {n} line.", "Read the saved plan in {file}, with {n} lines."
    ),
    "saved_sum": Nn_(
        "Read the saved plan in {file}, with {n} line adding up to {sum}.",
        "Read the saved plan in {file}, with {n} lines adding up to {sum}.",
    ),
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
    "other_tables": Nn_("the table at {which}", "the tables at {which}"),
    "other_cells": N_("the figures from {which} down, beside the table"),
    "other_sheets": Nn_("sheet {which}", "sheets {which}"),
}
_REMARKS: dict[str, str | tuple[str, str]] = {
    "turned": N_(
        "The lines of {which} run across the top, so I turned it: “row 2” means its column B, and "
        "“column B” its row 2. Cell addresses are as in the file."
    ),
    "taken_as_amounts": N_("I took column {which} as the amounts."),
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
        "Under column {which}, a row is bought whole or not at all. To allow cuts, head it “amount”."
    ),
    "salary": Nn_(
        "I counted row {which} as spending. For income, say “skip row” and its number.",
        "I counted rows {which} as spending. For income, say “skip row” and its number.",
    ),
    "thousands": N_("I read the separator of {which} as marking thousands."),
    "negative": Nn_(
        "The figures in column {which} are all negative, so I read them as spending.",
        "The figures in columns {which} are all negative, so I read them as spending.",
    ),
    "rounded": N_("I rounded {which} to the smallest unit."),
    "doubted": Nn_(
        "I counted row {which} among the lines. For a total, say “skip row” and its number.",
        "I counted rows {which} among the lines. For a total, say “skip row” and its number.",
    ),
    "hidden": Nn_(
        "I counted hidden row {which}. To leave one out, say “skip row” and its number.",
        "I counted hidden rows {which}. To leave one out, say “skip row” and its number.",
    ),
    "filled_groups": Nn_(
        "I gave row {which} the group written above.", "I gave rows {which} the group written above."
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


@dataclass(frozen=True)
class OwnTotal:
    """What a table says that it adds up to."""

    cells: list[str]
    figure: Fraction
    matches: bool


@dataclass
class Account:
    """What reading a file found, gathered on the way."""

    source: str
    rows: int = 0
    sum: Fraction | None = None
    dimension: str = ""
    own_totals: list[OwnTotal | None] = field(default_factory=list)
    """One for each table that was read."""
    exported: bool = False
    added_columns: list[tuple[str, str, str]] = field(default_factory=list)
    """The first and the last of columns that were added up, and the first one's letter."""
    remarks: dict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """By kind, what each is about: rows, columns or cells, which `str` names."""

    def add(self, kind: str, *subjects: object) -> None:
        if subjects:
            self.remarks[kind] += subjects

    def forget(self, kind: str) -> None:
        self.remarks.pop(kind, None)


def reading_notes(account: Account, locale: str) -> list[str]:
    """A paragraph on what was read and skipped, and one on anything that was decided on the way."""
    first, second = _rows_read(account, NumberFormat(locale)), _worded(_REMARKS, account)
    if not account.exported:
        skipped = "; ".join(_worded(_SKIPPED, account))
        first.append(_("Skipped: {parts}.", parts=skipped) if skipped else _("No row was skipped."))
    for start, end, letter in account.added_columns[:1]:
        text = N_("Each line is the sum of columns {first} to {last}. For one alone, say “column {letter}”.")
        second.insert(0, _(text, first=start, last=end, letter=letter))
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
    opening = read(_READ["sum"], sum=whole)
    totals = [each for each in account.own_totals if each]
    if not totals:
        return [opening, _("It has no total of its own to check against.")]
    if len(totals) < len(account.own_totals):
        return [opening, _("It has no total of every table to check against.")]
    cells = _listed([cell for each in totals for cell in each.cells])
    if all(each.matches for each in totals):
        return [read(_READ["matching"], sum=whole, cells=cells)]
    stated = sum((each.figure for each in totals), Fraction(0))
    differs = (
        N_("That does not match the sheet's own total in {cells}, which is {total}: {gap} more.")
        if stated > account.sum
        else N_("That does not match the sheet's own total in {cells}, which is {total}: {gap} less.")
    )
    return [opening, _(differs, cells=cells, total=amount(stated), gap=amount(abs(stated - account.sum)))]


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
