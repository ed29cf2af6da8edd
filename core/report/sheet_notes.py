"""What a reply says about how a spreadsheet was read."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from core.report.number_format import NumberFormat

_MOST_LISTED = 6

# In each sentence, {} is the list of what it is about and {s} a plural ending.
_SKIPPED = {
    "totals": "total row{s} {}",
    "headings": "heading row{s} {}",
    "income": "income in row{s} {}",
    "summary": "summary row{s} {}",
    "no_figure": "row{s} {}, with no figure",
    "notes": "the notes in row{s} {}",
    "asked": "row{s} {}, as asked",
    "other_columns": "column{s} {}",
    "other_tables": "the table{s} at {}",
    "other_cells": "the figures from {} down, beside the table",
    "other_sheets": "sheet{s} {}",
}
_REMARKS = {
    "turned": "The lines of {} run across the top, so I turned it: “row 2” means its column B, and "
    "“column B” its row 2. Cell addresses are as in the file.",
    "taken_as_amounts": "I took column {} as the amounts.",
    "encoding": "I read the text as {}. If a name looks wrong, save the file as “CSV UTF-8”.",
    "multiplied": "Each line is column {}.",
    "scaled": "As the heading says, I multiplied column{s} {}.",
    "converted": "I converted each amount to one {}.",
    "as_written": "I added the figures as written, although {}. To convert them, say “per month”, "
    "“per year” or “per week”.",
    "once": "I counted row{s} {} once, finding no frequency that I know.",
    "choices": "Under column {}, a row is bought whole or not at all. To allow cuts, head it “amount”.",
    "salary": "I counted row{s} {} as spending. For income, say “skip row” and its number.",
    "thousands": "I read the separator of {} as marking thousands.",
    "negative": "The figures in column{s} {} are all negative, so I read them as spending.",
    "rounded": "I rounded {} to the smallest unit.",
    "doubted": "I counted row{s} {} among the lines. For a total, say “skip row” and its number.",
    "hidden": "I counted hidden row{s} {}. To leave one out, say “skip row” and its number.",
    "filled_groups": "I gave row{s} {} the group written above.",
    "repeated": "Rows with the same name are separate lines: {}.",
    "unranked": "With no priority, row{s} {} will be served last.",
    "unused_priority": "The score decides what is chosen, so I did not use the priorities in column {}.",
    "edited": "{} was changed after the export, so I read its figures and not the rules saved in it.",
    "figures_only": "I read the figures in {}, without the rules that led to them.",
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
    remarks: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add(self, kind: str, *subjects: str) -> None:
        if subjects:
            self.remarks[kind] += subjects

    def forget(self, kind: str) -> None:
        self.remarks.pop(kind, None)


def reading_notes(account: Account, locale: str) -> list[str]:
    """A paragraph on what was read and skipped, and one on anything that was decided on the way."""
    remarks = account.remarks
    skipped = [_filled(text, remarks[kind]) for kind, text in _SKIPPED.items() if kind in remarks]
    first = _rows_read(account, NumberFormat(locale))
    if not account.exported:
        first += f" Skipped: {'; '.join(skipped)}." if skipped else " No row was skipped."
    second = [_filled(text, remarks[kind]) for kind, text in _REMARKS.items() if kind in remarks]
    if periods := remarks.get("periods"):
        second.insert(
            0,
            f"Each line is the sum of columns {periods[0]} to {periods[1]}. "
            f"For one alone, say “column {periods[0].split()[0]}”.",
        )
    return [first, " ".join(second)] if second else [first]


def _rows_read(account: Account, figures: NumberFormat) -> str:
    count = figures.number(account.rows)
    plural = "s" * (account.rows != 1)
    if account.exported:
        whole = (
            "" if account.sum is None else f" adding up to {figures.amount(account.sum, account.dimension)}"
        )
        return f"Read the saved plan in {account.source}, with {count} line{plural}{whole}."
    text = f"Read {count} row{plural} from {account.source}"
    if account.sum is None:
        return f"{text}."
    text += f", adding up to {figures.amount(account.sum, account.dimension)}"
    totals = [each for each in account.own_totals if each]
    if len(totals) < len(account.own_totals):
        return f"{text}. It has no total of {'every table' if totals else 'its own'} to check against."
    cell = _filled("{}", [cell for each in totals for cell in each.cells])
    stated = sum((each.figure for each in totals), Fraction(0))
    matches = all(each.matches for each in totals)
    if matches:
        return f"{text}, which matches the sheet's own total in {cell}."
    gap = figures.amount(abs(stated - account.sum), account.dimension)
    return (
        f"{text}. That does not match the sheet's own total in {cell}, which is "
        f"{figures.amount(stated, account.dimension)}: {gap} {'more' if stated > account.sum else 'less'}."
    )


def _filled(text: str, subjects: list[str]) -> str:
    subjects = list(dict.fromkeys(subjects))
    shown = subjects[:_MOST_LISTED]
    if len(subjects) > len(shown):
        shown.append(f"{len(subjects) - len(shown):,} more")
    listed = f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else shown[0]
    return text.format(listed, s="s" * (len(subjects) > 1))
