"""The table that an exported plan is written as, in XLSX and CSV alike."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from core.problem.units import decimal_places, decimal_text
from core.report.rows import entries, plan_rows
from core.report.view import View
from core.sheets.grid import tidy

BEFORE = ("Name", "Group")
AFTER = ("Quantity", "Kind", "Note", "Id")
"""Between the two stands a column for each dimension."""
SUMS = ("total", "budget", "unallocated", "subtotal")
"""The kinds of row that are not lines."""
SAVED_SHEET = "Allot problem"
"""Hidden. Its first column holds the table's fingerprint, then the problem's JSON in base 64."""


@dataclass
class PlanLine:
    name: str
    group: str
    amounts: dict[str, Fraction]
    kind: str
    """`count`, `choice`, `amount` (in the first dimension) or such as `amount in hours`."""
    id: str
    quantity: Fraction | None = None
    note: str = ""


@dataclass
class PlanTable:
    dimensions: list[str]
    lines: list[PlanLine] = field(default_factory=list)
    limits: dict[str, Fraction] = field(default_factory=dict)

    def headings(self) -> list[str]:
        return [*BEFORE, *(f"Amount ({each})" if each else "Amount" for each in self.dimensions), *AFTER]

    def fingerprint(self) -> str:
        """It changes with a name or a figure, and not with the order of the rows or their notes."""
        lines = sorted(
            repr((tidy(line.id), line.name, line.group, line.kind, line.quantity, _nonzero(line.amounts)))
            for line in self.lines
        )
        return "sha256:" + hashlib.sha256(repr((lines, sorted(self.limits.items()))).encode()).hexdigest()


def _nonzero(amounts: dict[str, Fraction]) -> list[tuple[str, Fraction]]:
    return sorted(each for each in amounts.items() if each[1])


def total(lines: Iterable[PlanLine], dimension: str) -> Fraction:
    return sum((line.amounts.get(dimension, Fraction(0)) for line in lines), Fraction(0))


def plan_table(view: View) -> PlanTable:
    """The lines in the reply's order, so each group's are together."""
    checked = view.checked
    drawn = [dimension for line in checked.lines.values() for dimension in line.draws]
    table = PlanTable(list(dict.fromkeys([checked.dimension, *checked.limits, *drawn])))
    table.limits = {
        dimension: Fraction(decimal_text(Fraction(use.limit), decimal_places(dimension)))
        for dimension, use in view.budgets.items()
    }
    group = ""
    for entry, shown in zip(entries(view), plan_rows(view), strict=True):
        group = entry.label if entry.role == "group" else group if entry.role == "member" else ""
        if (line := entry.line) is None:
            continue
        amounts = {dimension: view.drawn(line, dimension) for dimension in line.draws}
        row = PlanLine(tidy(entry.label), tidy(group), amounts, line.kind, line.name, note=shown.note)
        if line.kind != "amount":
            row.quantity = view.values[line.name]
        else:
            amounts[line.unit] = view.values[line.name]
            row.kind += f" in {line.unit}" * (line.unit != checked.dimension)
        table.lines.append(row)
    return table
