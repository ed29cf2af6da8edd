"""Which table to read and what its columns mean: by its headings, or as a mapping says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise, takewhile

from core.i18n import N_, _, listed, ngettext
from core.language.tree import fold
from core.problem.sheet import Role, SheetMapping
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.columns import Column, PlainColumns, called, unknown_layout
from core.sheets.grid import Sheet, Workbook, address, clip, column_number, few, position
from core.sheets.questions import SheetQuestion, UnknownLayout, answer, refusal
from core.sheets.statements import date_column, refuse_transactions
from core.sheets.tables import FIGURE_ROLES, Table, find_tables, heading_of, kind_of, stray_figures

_MOST_ANSWERS = 4


@dataclass(eq=False)
class Layout:
    table: Table
    columns: list[Column]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @property
    def figures(self) -> list[Column]:
        return self.having("amount", "cost", "min", "max", "weight", "score")


def lay_out(book: Workbook, mapping: SheetMapping, account: Account) -> list[Layout]:
    """One layout, or one for each sheet when the mapping joins them. Raises ProblemError."""
    try:
        return _lay_out(book, mapping, account)
    except UnknownLayout:
        if mapping.columns or not any(map(_runs_across, _sheets(book, mapping))):
            raise
    account.add("turned", account.source)
    return _lay_out(replace(book, sheets=[sheet.turned() for sheet in book.sheets]), mapping, account)


def _runs_across(sheet: Sheet) -> bool:
    """Whether a row of names, none of them a heading of figures, stands right above a row of figures."""
    wide = [list(cells.values())[1:] for cells in sheet.rows.values() if len(cells) > 2][:2]
    return (
        len(wide) == 2
        and all(kind_of(cell) == "text" and heading_of(cell).role not in FIGURE_ROLES for cell in wide[0])
        and all(kind_of(cell) == "figure" for cell in wide[1])
    )


def _lay_out(book: Workbook, mapping: SheetMapping, account: Account) -> list[Layout]:
    sheets = _sheets(book, mapping)
    if mapping.columns and (len(sheets) == 1 or mapping.sheet == "*"):
        layouts = [_mapped(sheet, mapping) for sheet in sheets]
    else:
        tables = _choose(book, sheets, mapping, account)
        layouts = [
            _mapped(table.sheet, mapping) if mapping.columns else _plain(book, table, mapping, account)
            for table in tables
        ]
    account.add("other_columns", *(column for layout in layouts for column in _unused(layout, mapping)))
    read = [layout.table.sheet for layout in layouts]
    account.add("other_sheets", *(f"“{clip(sheet.name)}”" for sheet in book.sheets if sheet not in read))
    return layouts


def _sheets(book: Workbook, mapping: SheetMapping) -> list[Sheet]:
    if mapping.sheet in (None, "*") or not book.sheets[0].name:
        return [sheet for sheet in book.sheets if not sheet.hidden] or book.sheets
    named = [sheet for sheet in book.sheets if fold(sheet.name) == fold(mapping.sheet or "")]
    if not named:
        reason = _("There is no sheet called “{name}”.", name=clip(mapping.sheet or ""))
        raise _which_sheet(reason, book.sheets, mapping)
    return named


def _which_sheet(reason: str, sheets: list[Sheet], mapping: SheetMapping) -> SheetQuestion:
    answers = [answer(f"sheet {each.name}", mapping, sheet=each.name) for each in sheets[:_MOST_ANSWERS]]
    answers.append(answer("all sheets", mapping, sheet="*"))
    return SheetQuestion(reason + " " + _("Which should I read?"), answers)


def _merit(table: Table) -> tuple[bool, bool, bool]:
    labels = [table.sheet.name, table.title(table.columns[0])]
    labels.append(table.sheet.cell(table.header_row - 1, table.columns[0]).text)
    return (
        date_column(table) is None,
        bool(table.having(*FIGURE_ROLES)),
        bool(table.repeats) or not any(map(vocabulary.is_income, labels)),
    )


def _choose(book: Workbook, sheets: list[Sheet], mapping: SheetMapping, account: Account) -> list[Table]:
    found = [table for sheet in sheets for table in _tables(sheet, mapping)]
    if not found:
        raise unknown_layout(_("I found no rows with a name and a figure."), clip(book.name, 80))
    best = max(map(_merit, found))
    chosen = [table for table in found if _merit(table) == best]
    if mapping.table not in (None, "*"):
        row, column = position(mapping.table or "") or (0, 0)
        chosen = [table for table in found if table.corner[0] == row and column in table.columns]
        if not chosen:
            cell = clip(mapping.table or "")
            raise refusal(_("No table starts at {cell}. Name the cell of its first heading.", cell=cell))
    homes = list(dict.fromkeys(table.sheet for table in chosen))
    if len(homes) > 1 and mapping.sheet != "*":
        reason = ngettext(
            "{count} sheet could be the budget: {names}.",
            "{count} sheets could be the budget: {names}.",
            len(homes),
            names=few([f"“{clip(sheet.name)}”" for sheet in homes]),
        )
        raise _which_sheet(reason, homes, mapping)
    if len(chosen) > len(homes) and mapping.table != "*":
        corners = [address(*table.corner) for table in chosen[:_MOST_ANSWERS]]
        answers = [answer(f"table {corner}", mapping, table=corner) for corner in corners]
        cells = reduce(lambda *both: listed(both), corners)
        text = _("The tables at {cells} could each be the budget. Which should I read?", cells=cells)
        raise SheetQuestion(text, [*answers, answer("all tables", mapping, table="*")])
    for sheet in homes:
        ours = [table for table in found if table.sheet is sheet]
        others = [table.corner for table in ours if table not in chosen]
        account.add("other_tables", *(book.place(sheet, *corner) for corner in others))
        account.add("headings", *_figures_above(sheet, ours, mapping))
        account.add("other_cells", *(book.place(sheet, *cell) for cell in stray_figures(sheet, ours)))
    return [replace(table, last_row=mapping.last_row or table.last_row) for table in chosen]


def _tables(sheet: Sheet, mapping: SheetMapping) -> list[Table]:
    found = find_tables(sheet)
    if mapping.header_row is None:
        return found
    columns = sorted({column for cells in sheet.rows.values() for column in cells})[:200]
    whole = Table(sheet, mapping.header_row, columns, has_header=mapping.header_row > 0)
    return [table for table in found if table.header_row == mapping.header_row] or [whole]


def _plain(book: Workbook, table: Table, mapping: SheetMapping, account: Account) -> Layout:
    refuse_transactions(table, mapping)
    place = book.place(table.sheet, max(table.header_row, 1), table.columns[0])
    return Layout(table, PlainColumns(table, mapping, account, place).read())


def _unused(layout: Layout, mapping: SheetMapping) -> list[str]:
    """Every column that has no say in the plan. The words `Total` and `Income` have one."""
    table = layout.table
    formulas = [column.times or "" for column in layout.columns] + [r.expression for r in mapping.row_rules]
    read = {column.number for column in layout.columns}
    read |= {column_number(each) or 0 for text in formulas for each in re.findall(r"\{\s*(\w+)\s*\}", text)}
    read |= {n for n in table.having("type") if any(vocabulary.is_income(c.text) for c in table.sample(n))}
    return [
        called(table, number)
        for number in table.columns
        if number not in read and any(vocabulary.total_of(cell.text) is None for cell in table.sample(number))
    ]


def _figures_above(sheet: Sheet, tables: list[Table], mapping: SheetMapping) -> Iterator[str]:
    """Rows such as `Wedding budget | 10000` over the headings, unless the total was taken from one."""
    top = min(table.corner[0] for table in tables)
    for row in takewhile(lambda row: row < top, sheet.rows):
        for (_at, label), (column, cell) in pairwise(sheet.rows[row].items()):
            is_total = f"{{{address(*sheet.in_file(row, column))}}}" in (mapping.total or "")
            if (kind_of(label), kind_of(cell)) == ("text", "figure") and not is_total:
                yield f"{row} ({clip(label.text.removesuffix(':'), 30)}: {clip(cell.text, 20)})"
                break


def _mapped(sheet: Sheet, mapping: SheetMapping) -> Layout:
    filled = {column for cells in sheet.rows.values() for column in cells}
    columns = []
    for index, each in enumerate(mapping.columns):
        number = column_number(each.column)
        if number is None or number not in filled:
            text = N_("“{name}” is not the letter of a column with anything in it.")
            raise refusal(_(text, name=clip(each.column)), f"columns[{index}].column")
        columns.append(Column(number, each.role, each.dimension, each.times))
    numbers = {column.number for column in columns}
    found = next((table for table in _tables(sheet, mapping) if numbers & set(table.columns)), None)
    if found is None:
        raise refusal(_("I found no headings above these columns. Give their row, or 0."), "header_row")
    last_row = mapping.last_row or found.last_row
    layout = Layout(replace(found, columns=sorted(numbers | set(found.columns)), last_row=last_row), columns)
    _check_roles(layout)
    return layout


def _check_roles(layout: Layout) -> None:
    if not layout.having("name") or not layout.figures:
        raise refusal(_("Map a column of names, and at least one of figures."), "columns")
    if len(set(layout.columns)) < len(layout.columns):
        raise refusal(_("A column is listed twice, and would be counted twice."), "columns")
    for role in ("name", "group", "min", "max", "weight", "priority", "currency", "frequency"):
        if len(layout.having(role)) > 1:
            raise refusal(_("Only one column can have the role {role}.", role=role), "columns")
