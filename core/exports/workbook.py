"""A plan as an XLSX workbook."""

import base64
import io
from itertools import groupby
from textwrap import wrap
from typing import Any

from xlsxwriter import Workbook

from core.exports.grid_sheet import write_grid
from core.exports.page import (
    CELL_LENGTH,
    FAINT,
    HEADER_ROW,
    HEADING,
    TITLE,
    Page,
    address,
    number_format,
    width,
)
from core.exports.plan_grid import PlanGrid
from core.exports.plan_table import BEFORE, SAVED_SHEET, PlanTable, total
from core.i18n import _
from core.problem import Problem
from core.problem.stored import dump
from core.report.reply import Reply

_RULE_WIDTHS = (52, 42, 60)
_LINE_HEIGHT = 15
_WRAPPED = {"text_wrap": True, "valign": "top"}


def write_workbook(table: PlanTable | PlanGrid, problem: Problem, reply: Reply) -> bytes:
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        page = Page(book, _("Plan"))
        page.text(1, 1, reply.title, **TITLE)
        summary = _("As exported: {summary}.", summary=reply.summary.removesuffix("."))
        page.text(2, 1, " ".join([summary, *reply.paragraphs]), **FAINT)
        if isinstance(table, PlanGrid):
            write_grid(page, table)
        else:
            _Plan(page, table).write()
        _write_rules(Page(book, _("Constraints")), reply)
        _write_problem(Page(book, SAVED_SHEET), table, problem)
    return output.getvalue()


class _Plan:
    def __init__(self, page: Page, table: PlanTable) -> None:
        self.page = page
        self.table = table
        self.columns = {each: at for at, each in enumerate(table.dimensions, start=len(BEFORE) + 1)}
        self.formats = {each: number_format(each) for each in table.dimensions}
        self.quantity = len(BEFORE) + len(table.dimensions) + 1

    def write(self) -> None:
        page, lines = self.page, self.table.lines
        for column, heading in enumerate(self.table.headings(), start=1):
            align = "right" if len(BEFORE) < column <= self.quantity else "left"
            page.text(HEADER_ROW, column, heading, align=align, indent=int(column > self.quantity), **HEADING)
        self._lines()
        self._subtotals(self._totals(HEADER_ROW + len(lines) + 1) + 1)
        name = width([line.name for line in lines], 18)
        group, note = width([line.group for line in lines], 10), width([line.note for line in lines], 10)
        page.widths(name, group, *[22] * len(self.columns), 12, 18, note, 18)
        page.sheet.freeze_panes(HEADER_ROW, 0)

    def _lines(self) -> None:
        page = self.page
        for row, line in enumerate(self.table.lines, start=HEADER_ROW + 1):
            page.text(row, 1, line.name)
            page.text(row, 2, line.group)
            for dimension, amount in line.amounts.items():
                page.number(row, self.columns[dimension], amount, num_format=self.formats[dimension])
            if line.quantity is not None:
                page.number(row, self.quantity, line.quantity)
            for column, text in enumerate((line.kind, line.note, line.id), start=self.quantity + 1):
                page.text(row, column, text, indent=1, **FAINT)

    def _label(self, row: int, name: str, kind: str, **style: Any) -> None:
        self.page.text(row, 1, name, **style)
        self.page.text(row, self.quantity + 1, kind, indent=1, **FAINT)

    def _totals(self, row: int) -> int:
        """Returns the next free row."""
        page, table = self.page, self.table
        self._label(row, _("Total"), "total", bold=True, top=1)
        for dimension, column in self.columns.items():
            used, money = total(table.lines, dimension), self.formats[dimension]
            # From the headings down, so that a row put in above the first line is counted.
            formula = f"=SUM({address(HEADER_ROW, column)}:{address(row - 1, column)})"
            page.formula(row, column, formula, used, num_format=money, bold=True, top=1)
            if (limit := table.limits.get(dimension)) is not None:
                page.number(row + 1, column, limit, num_format=money)
                formula = f"={address(row + 1, column)}-{address(row, column)}"
                page.formula(row + 2, column, formula, limit - used, num_format=money)
        if not table.limits:
            return row + 1
        self._label(row + 1, _("Budget"), "budget")
        self._label(row + 2, _("Unallocated"), "unallocated")
        return row + 3

    def _subtotals(self, row: int) -> None:
        first = HEADER_ROW + 1
        for group, members in groupby(self.table.lines, key=lambda line: line.group):
            lines = list(members)
            if group:
                self._label(row, _("Subtotal"), "subtotal")
                self.page.text(row, 2, group)
                for dimension, column in self.columns.items():
                    formula = f"=SUM({address(first, column)}:{address(first + len(lines) - 1, column)})"
                    money = self.formats[dimension]
                    self.page.formula(row, column, formula, total(lines, dimension), num_format=money)
                row += 1
            first += len(lines)


def _write_rules(page: Page, reply: Reply) -> None:
    page.widths(6, *_RULE_WIDTHS)
    row = 1
    for section in reply.sections:
        page.text(row, 1, section.title, **TITLE)
        for item in section.items:
            row += 1
            if item.number is not None:
                page.number(row, 1, item.number, align="left", valign="top")
            texts = (item.text, item.note, " ".join(item.details))
            for column, text in enumerate(texts, start=2):
                page.text(row, column, text, **_WRAPPED)
            # LibreOffice does not heighten a row for its wrapped text.
            lines = max(len(wrap(text, most)) for text, most in zip(texts, _RULE_WIDTHS, strict=True))
            page.sheet.set_row(row - 1, _LINE_HEIGHT * min(max(lines, 1), 25))
        if section.note:
            row += 1
            page.text(row, 2, section.note)
        row += 2
    for offset, footnote in enumerate(reply.footnotes):
        page.text(row + offset, 1, footnote, **FAINT)


def _write_problem(page: Page, table: PlanTable | PlanGrid, problem: Problem) -> None:
    """People's own words stay out of a sheet that whoever passes the file on cannot see."""
    unsaid = {
        part: {"__all__": {"quote"}}
        for part in ("budgets", "definitions", "schedules", "variables", "constraints")
    }
    text = base64.b64encode(dump(problem, exclude=unsaid).encode()).decode()
    page.text(1, 1, table.fingerprint())
    for row, start in enumerate(range(0, len(text), CELL_LENGTH), start=2):
        page.text(row, 1, text[start : start + CELL_LENGTH])
    page.sheet.hide()
