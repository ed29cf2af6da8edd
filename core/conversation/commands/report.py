"""Asked, planned, spent and left, by group and by owner, with a chart and a workbook to pass on."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example
from core.conversation.showing import require_figures
from core.conversation.state import Outcome
from core.conversation.turn import Turn, telling
from core.exports import XLSX
from core.i18n import N_, _
from core.ledger.plan import ZERO, Figures, figures_of
from core.ledger.records import Entry, Query, Span
from core.ledger.report import ReportLine, report_lines
from core.report.chart import drawn
from core.report.expression_wording import heading
from core.report.people import display_name
from core.report.reply import File, Reply, Table, TableRow
from core.report.spending import day_name, period_name
from core.report.strings import aside, one_line

_MOST_ENTRIES = 20_000


class Report(LedgerIntent):
    """spending against the whole plan, with files to pass on"""

    verb: Literal["report"] = "report"


async def _report(turn: Turn, intent: Report) -> Outcome:
    books = await open_books(turn, intent.plan)
    require_figures(books.version)
    plan = books.plan
    span = Span(plan.periods[0].first, plan.periods[-1].last)
    figures = figures_of(plan, range(len(plan.periods)), (await books.totals(span))[0], {}, span)
    entries = await books.entries(Query(limit=_MOST_ENTRIES + 1))
    return telling(await asyncio.to_thread(_reply, books, figures, entries))


def _reply(books: Books, figures: Figures, entries: list[Entry]) -> Reply:
    from core.exports.report_workbook import write_report  # XlsxWriter is slow to import.

    lines = report_lines(books.plan, figures)
    if figures.unassigned:
        lines.append(ReportLine(_("Unassigned"), "", "", ZERO, ZERO, figures.unassigned))
    title = aside(one_line(books.plan.problem.title or "") or _("Budget"), _("report"))
    as_of = _("as of {day}", day=day_name(books.turn.today))
    summary = aside(books.wording.summary(figures), period_name(figures.span), as_of)
    tables = [_table(books, _("Line"), lines, lambda line: line.label, apart=True)]
    if len({line.group for line in lines}) > 1:
        tables.append(
            _table(books, _("Group"), lines, lambda line: heading(line.group) if line.group else "")
        )
    if len({line.owner for line in lines if line.owner}) > 1:
        tables.append(_table(books, _("Owner"), lines, lambda line: display_name(line.owner)))
    notes = [books.wording.income(figures)] * bool(figures.received) + books.caveats
    if len(entries) > _MOST_ENTRIES:
        notes.append(_("The workbook lists only the latest {limit:,} entries.", limit=_MOST_ENTRIES))
    data = write_report([title, summary, *notes], books.plan, lines, entries[:_MOST_ENTRIES][::-1])
    chart = drawn(books.wording.chart(figures, title))
    return Reply(
        kind="answer",
        title=title,
        summary=summary,
        tables=tables,
        sections=chart.sections,
        footnotes=notes,
        files=[*chart.files, File(name="report.xlsx", media_type=XLSX, data=data)],
    )


def _table(
    books: Books,
    by: str,
    lines: Sequence[ReportLine],
    name: Callable[[ReportLine], str],
    *,
    apart: bool = False,
) -> Table:
    """Lines with one name are added up, unless they are kept `apart`."""

    def row(label: str, some: Sequence[ReportLine], total: bool = False) -> TableRow:
        sums = [
            sum((getattr(line, part) for line in some), ZERO)
            for part in ("asked", "planned", "spent", "left")
        ]
        role: Literal["line", "total", "warning"] = (
            "total" if total else "warning" if sums[-1] < 0 else "line"
        )
        return TableRow(cells=[label or _("Other"), *map(books.money, sums)], role=role)

    named: dict[tuple[str, int], list[ReportLine]] = {}
    for place, line in enumerate(lines):
        named.setdefault((name(line), place * apart), []).append(line)
    rows = [row(label, some) for (label, _place), some in named.items()]
    headings = [by, _("Asked"), _("Planned"), _("Spent"), _("Left")]
    return Table(headings=headings, rows=rows + [row(_("Total"), lines, total=True)] * apart)


COMMAND = Command(
    Report,
    _report,
    syntax={r"(?:(?:show|make|export) (?:the |a )?)?(?:spending )?report": lambda said: Report()},
    needs_store=True,
    help=[Example("report", N_("a chart and a workbook to pass on"), section="ledger")],
)
