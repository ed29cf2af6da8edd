"""The table that an exported plan is written as, in XLSX and CSV alike."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from core.exports.cell_text import tidy
from core.i18n import N_, _
from core.problem.units import decimal_places, decimal_text
from core.report.rows import entries, plan_rows
from core.report.view import View

BEFORE = {"name": N_("Name"), "group": N_("Group")}
AFTER = {"quantity": N_("Quantity"), "kind": N_("Kind"), "note": N_("Note"), "id": N_("Id")}
"""Between the two stands a column for each dimension. An export is known again by these, in any language."""
SUMS = ("total", "budget", "unallocated", "subtotal")
"""The kinds of row that are not lines. Kinds are read back, so they are the same in every language."""
SAVED_SHEET = "Allot problem"
"""Hidden. Its first column holds the table's fingerprint, then the stored problem in base 64."""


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
        return [*map(_, BEFORE.values()), *map(amount_heading, self.dimensions), *map(_, AFTER.values())]

    def fingerprint(self, version: int = 2) -> str:
        """It changes with a name or a figure, and not with the headings, the rows' order or their notes."""
        write = repr if version == 1 else partial(json.dumps, default=Fraction.as_integer_ratio)
        lines = sorted(
            write((tidy(line.id), line.name, line.group, line.kind, line.quantity, _nonzero(line.amounts)))
            for line in self.lines
        )
        return "sha256:" + hashlib.sha256(write((lines, sorted(self.limits.items()))).encode()).hexdigest()


def amount_heading(dimension: str) -> str:
    return _("Amount ({unit})", unit=dimension) if dimension else _("Amount")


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
