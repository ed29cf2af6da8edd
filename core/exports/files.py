"""A plan as a file to take away."""

import csv
import io
import re
from fractions import Fraction
from typing import Literal

from core.exports.plan_table import PlanTable, plan_table, total
from core.i18n import _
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
        text = problem.model_dump_json(indent=2) + "\n"
        return File(name=f"{stem}.json", media_type="application/json", data=text.encode())
    view = View(problem, result, "en_US")
    if format == "csv":
        return File(name=name, media_type="text/csv", data=_csv(plan_table(view)))
    from core.exports.workbook import write_workbook  # XlsxWriter is slow to import.

    return File(name=name, media_type=XLSX, data=write_workbook(plan_table(view), problem, reply))


def _csv(table: PlanTable) -> bytes:
    """With the byte-order mark, without which Excel does not take it for UTF-8."""

    def figures(amounts: dict[str, Fraction]) -> list[str]:
        return [
            decimal_text(amounts[each], decimal_places(each)) if each in amounts else ""
            for each in table.dimensions
        ]

    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(table.headings())
    for line in table.lines:
        quantity = "" if line.quantity is None else exact_text(line.quantity)
        before, after = (line.name, line.group), (line.kind, line.note, line.id)
        writer.writerow([*map(_inert, before), *figures(line.amounts), quantity, *map(_inert, after)])
    if left := {each: limit - total(table.lines, each) for each, limit in table.limits.items()}:
        writer.writerow([_("Budget"), "", *figures(table.limits), "", "budget", "", ""])
        writer.writerow([_("Unallocated"), "", *figures(left), "", "unallocated", "", ""])
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula. Reading takes it off again."""
    text = " ".join(text.split())
    return f"'{text}" if re.match(r"'*[-=+@]", text) else text
