"""The sheet of a plan with a calendar."""

from core.exports.page import FAINT, HEADER_ROW, HEADING, Page, address, number_format, width
from core.exports.plan_grid import FIRST_PERIOD, OPENINGS, GridRow, PlanGrid
from core.language.dates import interval, periods_of

_STYLES: dict[str, dict[str, object]] = {
    "heading": {"bold": True},
    "total": {"bold": True, "top": 1},
    "cash": {"bold": True, "bg_color": HEADING["bg_color"]},
    "balance": {"bold": True, "top": 1},
}


def write_grid(page: Page, grid: PlanGrid) -> None:
    after = FIRST_PERIOD + grid.calendar.periods
    _write_headings(page, grid, after)
    number, kind = HEADER_ROW + 1, ""
    for row in grid.rows:
        is_apart = row.kind in (*OPENINGS, "rate") or (row.kind == "heading" and kind != "income")
        number += 1 + (bool(kind) and (is_apart or (row.kind == "subtotal" != kind)))
        row.number, kind = number, row.kind
    widest = 0
    for row, figures in grid.figures(address).items():
        style = _STYLES.get(row.kind, {})
        _write_labels(page, row, after, **style)
        digits = {"rate": "0.00#%", "count": "#,##0", "choice": "0"}.get(row.kind) or number_format(row.unit)
        for place, (value, formula) in figures.items():
            widest = max(widest, len(format(int(value), ",")))
            if formula:
                page.formula(row.number, FIRST_PERIOD + place, formula, value, num_format=digits, **style)
            else:
                page.number(row.number, FIRST_PERIOD + place, value, num_format=digits, **style)
    names, groups = width([row.name for row in grid.rows], 18), width([row.group for row in grid.rows], 8)
    page.widths(names, groups, *[max(12, widest + 8)] * (grid.calendar.periods + 1), 8, 13, 26)
    page.sheet.freeze_panes(HEADER_ROW, 1)
    page.sheet.fit_to_pages(-(-grid.calendar.periods // 13), 0)
    page.sheet.repeat_columns(0)


def _write_headings(page: Page, grid: PlanGrid, after: int) -> None:
    """Dates are dates, so that the spreadsheet program shows them in its own language."""
    periods, last_days = periods_of(grid.calendar), grid.last_days()
    for column, text in zip([1, 2, *range(after, after + 4)], grid.headings(), strict=True):
        align = "right" if column == after else "left"
        page.text(HEADER_ROW, column, text, align=align, indent=int(column > after), **HEADING)
    by_month = interval(grid.calendar.every).unit not in ("day", "week") and periods[0].start.day == 1
    for column, days in enumerate(periods, start=FIRST_PERIOD):
        page.day(HEADER_ROW, column, days.start, "mmm yyyy" if by_month else "yyyy-mm-dd", **HEADING)
        page.day(HEADER_ROW + 1, column, days.end, "yyyy-mm-dd", **FAINT)
    last_days.number = HEADER_ROW + 1
    _write_labels(page, last_days, after, **FAINT)


def _write_labels(page: Page, row: GridRow, after: int, **style: object) -> None:
    page.text(row.number, 1, row.name, **style)
    page.text(row.number, 2, row.group, **style)
    for column, text in enumerate((row.unit, row.kind, row.id), start=after + 1):
        page.text(row.number, column, text, indent=1, **FAINT)
