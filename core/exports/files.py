"""A plan as a file to take away."""

import csv
import io
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from core.exports.plan_grid import GridRow, PlanGrid, plan_grid
from core.exports.plan_table import PlanTable, plan_table, total
from core.i18n import _
from core.language.dates import periods_of
from core.problem import Problem, Result
from core.problem.units import decimal_places, decimal_text, exact_text
from core.report.reply import File, Reply
from core.report.view import View

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def export(problem: Problem, result: Result, reply: Reply, format: Literal["xlsx", "csv", "json"]) -> File:
    """`reply` is the result's own, in full. Only JSON can be had of a result that has no plan."""
    stem = re.sub(r"[\W_]+", "-", (problem.title or "").lower())[:60].strip("-") or "budget"
    name = f"{stem}-plan.{format}"
    if format == "json":
        stated = problem.model_dump_json(indent=2) + "\n"
        return File(name=f"{stem}.json", media_type="application/json", data=stated.encode())
    view = View(problem, result, "en_US")
    table = plan_grid(view) if problem.calendar else plan_table(view)
    if format == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(_grid_rows(table) if isinstance(table, PlanGrid) else _table_rows(table))
        # Without the byte-order mark, Excel does not take it for UTF-8.
        return File(name=name, media_type="text/csv", data=text.getvalue().encode("utf-8-sig"))
    from core.exports.workbook import write_workbook  # XlsxWriter is slow to import.

    return File(name=name, media_type=XLSX, data=write_workbook(table, problem, reply))


def _grid_rows(grid: PlanGrid) -> Iterator[list[str]]:
    def written(row: GridRow, cells: list[str]) -> list[str]:
        return [*map(_inert, (row.name, row.group)), *cells, *map(_inert, (row.unit, row.kind, row.id))]

    def figure(row: GridRow, value: Fraction) -> str:
        if row.kind == "rate":
            return f"{exact_text(value * 100)}%"
        return exact_text(value) if row.kind == "price" else decimal_text(value, decimal_places(row.unit))

    periods, (name, group, *after) = periods_of(grid.calendar), grid.headings()
    yield [name, group, *(days.start.isoformat() for days in periods), *after]
    yield written(grid.last_days(), [*(days.end.isoformat() for days in periods), ""])
    for row, found in grid.figures(lambda *_cell: "").items():
        places = range(len(periods) + 1)
        yield written(row, [figure(row, found[at].value) if at in found else "" for at in places])


def _table_rows(table: PlanTable) -> Iterator[list[str]]:
    def figures(amounts: dict[str, Fraction]) -> list[str]:
        return [
            decimal_text(amounts[each], decimal_places(each)) if each in amounts else ""
            for each in table.dimensions
        ]

    yield table.headings()
    for line in table.lines:
        quantity = "" if line.quantity is None else exact_text(line.quantity)
        before, after = (line.name, line.group), (line.kind, line.note, line.id)
        yield [*map(_inert, before), *figures(line.amounts), quantity, *map(_inert, after)]
    if left := {each: limit - total(table.lines, each) for each, limit in table.limits.items()}:
        yield [_("Budget"), "", *figures(table.limits), "", "budget", "", ""]
        yield [_("Unallocated"), "", *figures(left), "", "unallocated", "", ""]


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula. Reading takes it off again."""
    text = " ".join(text.split())
    return f"'{text}" if re.match(r"'*[-=+@]", text) else text
