"""A spending report as an XLSX workbook: lines with live sums, and the entries behind them."""

import io
from collections.abc import Sequence
from fractions import Fraction

from xlsxwriter import Workbook

from core.exports.page import FAINT, HEADING, TITLE, Page, number_format
from core.i18n import _
from core.ledger.plan import Plan
from core.ledger.records import Entry
from core.ledger.report import ReportLine
from core.report.people import display_name


def write_report(
    head: Sequence[str], plan: Plan, lines: Sequence[ReportLine], entries: Sequence[Entry]
) -> bytes:
    """`head` is the title, then notes."""
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        _write_lines(Page(book, _("Report")), head, lines, number_format(plan.currency))
        _write_entries(Page(book, _("Entries")), plan, entries)
    return output.getvalue()


def _write_headings(page: Page, row: int, headings: Sequence[str]) -> None:
    for column, text in enumerate(headings, start=1):
        page.text(row, column, text, **HEADING)
    page.sheet.freeze_panes(row, 0)


def _write_lines(page: Page, head: Sequence[str], lines: Sequence[ReportLine], money: str) -> None:
    page.widths(20, 30, 18, *[15] * 4)
    for row, text in enumerate(head, start=1):
        page.text(row, 1, text, **(FAINT if row > 1 else TITLE))
    first = len(head) + 3
    headings = [_("Group"), _("Line"), _("Owner"), _("Asked"), _("Planned"), _("Spent"), _("Left")]
    _write_headings(page, first - 1, headings)
    sums = [Fraction(0)] * 4
    for row, line in enumerate(lines, start=first):
        for column, text in enumerate((line.group, line.label, display_name(line.owner)), start=1):
            page.text(row, column, text)
        figures = [Fraction(each) for each in (line.asked, line.planned, line.spent, line.left)]
        for column, figure in enumerate(figures[:3], start=4):
            page.number(row, column, figure, num_format=money)
        page.formula(row, 7, f"=E{row}-F{row}", figures[3], num_format=money)
        sums = [each + figure for each, figure in zip(sums, figures, strict=True)]
    last = first + max(len(lines), 1) - 1
    page.text(last + 1, 2, _("Total"), bold=True, top=1)
    for column, (letter, total) in enumerate(zip("DEFG", sums, strict=True), start=4):
        formula = f"=SUM({letter}{first}:{letter}{last})"
        page.formula(last + 1, column, formula, total, num_format=money, bold=True, top=1)


def _write_entries(page: Page, plan: Plan, entries: Sequence[Entry]) -> None:
    page.widths(8, 12, 24, 15, 15, 15, 15, 28, 18, 36)
    headings = [_("Entry"), _("Date"), _("Line"), _("Spent"), _("Income"), _("Transfer"), _("As paid")]
    _write_headings(page, 1, [*headings, _("Payee"), _("Paid by"), _("Note")])
    money = number_format(plan.currency)
    for row, entry in enumerate(entries, start=2):
        page.number(row, 1, entry.number)
        page.day(row, 2, entry.day, "yyyy-mm-dd")
        line = plan.lines.get(entry.line or "")
        page.text(row, 3, line.label if line else "")
        amount = Fraction(-entry.amount if entry.kind == "refund" else entry.amount)
        page.number(row, {"income": 5, "transfer": 6}.get(entry.kind, 4), amount, num_format=money)
        if foreign := entry.foreign:
            page.number(row, 7, Fraction(foreign.amount), num_format=number_format(foreign.currency))
        for column, text in enumerate((entry.payee, display_name(entry.paid_by or ""), entry.note), start=8):
            page.text(row, column, text)
