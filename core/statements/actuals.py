"""The Actual column of a budget sheet: what each line has spent so far."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate, islice

from core.i18n import N_, _
from core.ledger.plan import Plan, PlanLine
from core.ledger.words import line_named
from core.sheets.grid import Sheet, Workbook, address, clip, is_dash
from core.sheets.questions import refusal
from core.sheets.vocabulary import total_of
from core.statements import vocabulary
from core.statements.cells import decimal_mark, figure_in
from core.statements.records import Reader
from core.statements.table import Table
from core.statements.vocabulary import plain

_ROWS = 3_000


@dataclass(frozen=True)
class ActualColumn:
    sheet: Sheet
    head: int
    column: int
    names: int
    rows: list[int]
    """Down to the next such heading."""

    @property
    def title(self) -> str:
        place = " ".join(filter(None, [self.sheet.name, address(self.head, self.column)]))
        return f"{clip(self.sheet.cell(self.head, self.column).text)} ({place})"


@dataclass(frozen=True)
class Actuals:
    spent: list[tuple[str, PlanLine | None, Decimal]]
    left_out: list[str]
    """The names of rows that are no line's, where those may be subtotals or income."""
    currency: str | None


def _is_heading(text: str) -> bool:
    words = plain(text)
    return len(words) < 30 and bool(vocabulary.ACTUAL.search(words)) and not vocabulary.NOT_NOW.search(words)


def actual_columns(book: Workbook, dated: list[Table], plan: Plan) -> list[list[ActualColumn]]:
    """Those beside names of the plan's lines. Columns that share no line are one table, and go together."""
    groups: list[tuple[set[str], list[ActualColumn]]] = []
    others = [each for each in book.sheets if each.name not in {table.sheet.name for table in dated}]
    for sheet in (each for each in others if not each.hidden and len(each.rows) <= _ROWS):
        for found, keys in islice(_columns(sheet, plan), 24):
            group = next((g for g in groups if g[1][0].sheet is sheet and g[0].isdisjoint(keys)), None)
            if group:
                group[0].update(keys)
                group[1].append(found)
            else:
                groups.append((keys, [found]))
    return [columns for _keys, columns in groups]


def _columns(sheet: Sheet, plan: Plan) -> Iterator[tuple[ActualColumn, set[str]]]:
    heads = [(r, c) for r, cells in sheet.rows.items() for c, cell in cells.items() if _is_heading(cell.text)]
    for head, column in heads[:48]:
        end = min((row for row, its in heads if its == column and row > head), default=max(sheet.rows) + 1)
        rows = [row for row in sheet.rows if head < row < end and sheet.cell(row, column)]
        for names in range(column - 1, 0, -1):
            texts = (sheet.cell(row, names).text for row in rows if figure_in(sheet.cell(row, column)))
            lines = (line_named(plan, text) for text in texts if any(map(str.isalpha, text)))
            if keys := {line.key for line in lines if line}:
                yield ActualColumn(sheet, head, column, names, rows), keys
                break


def read_actuals(groups: list[list[ActualColumn]], plan: Plan, reader: Reader) -> Actuals:
    """Raises Doubt or ProblemError."""
    titles = {str(at): group[0].title for at, group in enumerate(groups)}
    question = _("Which column is what has been spent in this period?")
    only = "0" if len(groups) == 1 else None
    columns = groups[int(reader.settle("column", only, question, titles, lasting=False))]
    cells = [each.sheet.cell(row, each.column) for each in columns for row in each.rows]
    mark = decimal_mark(cells, reader, reader.currency)
    spent, left_out, currency = [], [], None
    for each in columns:
        rows, is_plain = [], True
        for row in each.rows:
            name, cell = each.sheet.cell(row, each.names).text, each.sheet.cell(row, each.column)
            figure, line = figure_in(cell, mark, reader.currency), line_named(plan, name)
            if line and figure is None and not is_dash(cell):
                text = N_("Cell {cell} holds “{text}” where an amount such as 12.50 belongs. Correct it.")
                raise refusal(_(text, cell=address(row, each.column), text=clip(cell.text)))
            if figure and name and (line or total_of(name) is None):
                rows.append((name, line, figure.value))
                currency = currency or figure.currency
            is_plain &= bool(line) or not vocabulary.NOT_SPENDING.search(plain(name))
        is_plain &= not _has_subtotal([(line is None, value) for _name, line, value in rows])
        spent += [row for row in rows if row[1] or is_plain]
        left_out += [name for name, line, value in rows if value and not (line or is_plain)]
    way = -1 if all(value <= 0 for _name, _line, value in spent) else 1
    return Actuals([(name, line, value * way) for name, line, value in spent], left_out, currency)


def _has_subtotal(rows: list[tuple[bool, Decimal]]) -> bool:
    """Whether a row that is no line's is the sum of those next above it, or next below."""
    values = [value for _is_unknown, value in rows]
    return any(
        value in accumulate(values[at + 1 :]) or value in accumulate(reversed(values[:at]))
        for at, (is_unknown, value) in enumerate(rows)
        if is_unknown and value
    )
