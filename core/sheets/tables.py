"""Where a sheet's tables are, before anything is decided about their meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from core.sheets import vocabulary
from core.sheets.grid import Cell, Sheet
from core.sheets.vocabulary import Heading

FIGURE_ROLES = ("amount", "cost", "min", "max", "weight", "period", "price")
_SAMPLE_ROWS = 200
_TITLE_ROWS = 5
_MOST_TABLES = 20
_MOST_COLUMNS = 200
_FIGURE = re.compile(
    r"[^\w]{0,3}(?:[^\W\d]{1,3}[ .$]{1,2})?[^\w]{0,2}\d[\d.,'’ ]*(?:[eE][-+]?\d+)?"
    r"[^\d<>{}\[\]\":;=]{0,12}"
)
_CODE_AND_WORD = re.compile(r"(?:\d{4,6}|FY ?\d\d(?:\d\d)?) \W{0,2}[^\W\d]{2}.*")
"""Such as `6100 Rent` or `2026 Budget`."""


@dataclass(eq=False)
class Table:
    sheet: Sheet
    header_row: int
    """For a table with no headings, the row above its first."""
    columns: list[int]
    has_header: bool = True
    last_row: int | None = None
    repeats: set[int] = field(default_factory=set)
    """Rows where the headings come again, as at the start of a section."""

    @property
    def corner(self) -> tuple[int, int]:
        return self.header_row + (not self.has_header), self.columns[0]

    def above(self) -> list[str]:
        """The titles just over the headings."""
        rows = range(max(1, self.header_row - _TITLE_ROWS), self.header_row + (not self.has_header))
        lone = [cells for row in rows if len(cells := self.sheet.rows.get(row, {})) == 1]
        return [cell.text for cells in lone for cell in cells.values()]

    def title(self, column: int) -> str:
        return self.sheet.cell(self.header_row, column).text if self.has_header else ""

    @cached_property
    def headings(self) -> dict[int, Heading]:
        return {column: heading_of(self.sheet.cell(self.header_row, column)) if self.has_header else Heading()
                for column in self.columns}  # fmt: skip

    def having(self, *roles: str) -> list[int]:
        """The columns whose headings have these roles, the plainest first."""
        found = [column for column, heading in self.headings.items() if heading.role in roles]
        return sorted(found, key=lambda column: self.headings[column].rank)

    def rows(self) -> Iterator[int]:
        """The rows under the headings that have anything in this table's columns."""
        columns = set(self.columns)
        for row, cells in self.sheet.rows.items():
            if self.last_row is not None and row > self.last_row:
                return
            if row > self.header_row and not columns.isdisjoint(cells):
                yield row

    @cached_property
    def _sampled(self) -> list[int]:
        return list(islice(self.rows(), _SAMPLE_ROWS))

    def sample(self, column: int) -> list[Cell]:
        return [cell for row in self._sampled if (cell := self.sheet.cell(row, column))]

    def holding(self, kind: str) -> list[int]:
        """The columns that mostly hold `text`, `figure` or `date`."""
        return [column for column in self.columns if self._kinds[column] == kind]

    @cached_property
    def _kinds(self) -> dict[int, str]:
        kinds = {column: [kind_of(cell) for cell in self.sample(column)] for column in self.columns}
        order = ("figure", "date", "text")
        return {column: max(order, key=found.count) if found else "" for column, found in kinds.items()}


def kind_of(cell: Cell) -> str:
    if cell.kind == "date" or (cell.kind == "text" and vocabulary.is_date(cell.text)):
        return "date"
    coded = _CODE_AND_WORD.fullmatch(cell.text)
    is_figure = _FIGURE.fullmatch(cell.text) and (not coded or vocabulary.unit_in(cell.text))
    return "figure" if cell.kind != "text" or is_figure else "text"


def heading_of(cell: Cell) -> Heading:
    if kind_of(cell) == "date":
        return Heading("period")
    return vocabulary.heading(cell.text) if cell.kind == "text" else Heading()


def find_tables(sheet: Sheet) -> list[Table]:
    """The tables with plain headings, or else the first run of names and figures."""
    tables: list[Table] = []
    for row, cells in sheet.rows.items():
        if len(tables) < _MOST_TABLES and any(_may_head(cell) for cell in cells.values()):
            for found in _side_by_side(sheet, row):
                _add(tables, found)
    return [table for table in tables if next(table.rows(), None)] or _unheaded(sheet)


def _may_head(cell: Cell) -> bool:
    return (
        cell.kind != "number"
        and not cell.text.isdigit()
        and heading_of(cell).role in (*FIGURE_ROLES, "score")
    )


def _side_by_side(sheet: Sheet, row: int) -> list[Table]:
    """The runs of headings in a row. A gap, or a heading that comes again, may start another table."""
    cells = sheet.rows[row]
    runs: list[list[int]] = []
    for column in islice(cells, _MOST_COLUMNS):
        if runs and runs[-1][-1] == column - 1 and not _starts_again(cells, runs[-1], column):
            runs[-1].append(column)
        else:
            runs.append([column])
    if not any(_is_header([cells[column] for column in run]) for run in runs):
        return []
    worded = [run for run in runs if not _has_figure([cells[column] for column in run])]
    if any(heading_of(cells[column]).role in ("name", "group") for run in worded for column in run):
        runs = worded  # A label with its figure, such as `Budget | 5000`, may stand level with the headings.
    tables: list[Table] = []
    for run in runs:
        table = _widened(Table(sheet, row, run))
        if tables and not (_is_whole(tables[-1]) and table.holding("text") and len(table.columns) > 1):
            before = tables.pop()
            ours = table.having(*FIGURE_ROLES, "score", "priority", "group", "name", "total")
            joined = range(before.columns[0], run[-1] + 1)[:_MOST_COLUMNS]
            table = Table(sheet, row, list(joined)) if ours or not _is_whole(before) else before
        tables.append(table)
    return [table for table in tables if _is_header([sheet.cell(row, c) for c in table.columns])]


def _starts_again(cells: dict[int, Cell], run: list[int], column: int) -> bool:
    return cells[column].text == cells[run[0]].text and len(run) > 1 and column + 1 in cells


def _is_whole(table: Table) -> bool:
    return bool(table.holding("text") and table.holding("figure"))


def _has_figure(cells: list[Cell]) -> bool:
    """A year beside a heading of names is a heading too."""
    named = any(heading_of(cell).role == "name" for cell in cells)
    figures = [cell.text for cell in cells if not heading_of(cell).role and kind_of(cell) == "figure"]
    return any(not (named and re.fullmatch(r"(?:19|20)\d\d", text)) for text in figures)


def _is_header(cells: list[Cell]) -> bool:
    """Not `Budget | 5000`, nor a line that is dated or is called May."""
    if _has_figure(cells):
        return False
    roles = [heading_of(cell).role for cell in cells]
    plain = set(roles) - {"period"}
    if plain & {*FIGURE_ROLES, "score"}:
        return True
    return roles.count("period") > 1


def _widened(table: Table) -> Table:
    """With the column of names to its left, where that has no heading."""
    sheet, row = table.sheet, table.header_row
    first = table.columns[0]
    if table.having("name") or first == 1 or sheet.cell(row, first - 1):
        return table
    wider = Table(sheet, row, [first - 1, *table.columns])
    return wider if first - 1 in wider.holding("text") and not table.holding("text") else table


def _add(tables: list[Table], found: Table) -> None:
    if len(found.columns) < 2:
        return
    above = next(
        (t for t in reversed(tables) if t.last_row is None and set(t.columns) & set(found.columns)), None
    )
    if above is None:
        tables.append(found)
    elif _signature(above) == _signature(found) and next(above.rows()) < found.header_row:
        above.repeats.add(found.header_row)
    elif _interrupts(above, found):
        above.last_row = found.header_row - 1
        tables.append(found)


def _signature(table: Table) -> list[tuple[int, str]]:
    return [
        (column, vocabulary.phrase(table.title(column))) for column in table.having(*FIGURE_ROLES, "score")
    ]


def _interrupts(above: Table, found: Table) -> bool:
    """A line's note may read `budget`; new headings stand where the figures were, or after a gap."""
    row = found.header_row
    after_gap = not any(above.sheet.cell(row - 1, column) for column in above.columns)
    figures = above.having(*FIGURE_ROLES, "score")
    return (
        after_gap or row == above.header_row + 1 or any(_may_head(above.sheet.cell(row, c)) for c in figures)
    )


def _unheaded(sheet: Sheet) -> list[Table]:
    """Rows with a name and a figure, under the widest row of words that has most of them below it."""
    sample = dict(islice(sheet.rows.items(), _SAMPLE_ROWS))
    full = [row for row, cells in sample.items() if {"text", "figure"} <= set(map(kind_of, cells.values()))]
    worded = [
        row for row, cells in sample.items() if len(cells) > 1 and (row not in full or _is_years(cells))
    ]
    headers = [row for row in worded if 2 * sum(each > row for each in full) >= len(full) > 0]
    header = max(headers, key=lambda row: (len(sample[row]), -row), default=0)
    full = [row for row in full if row > header]
    if not full or 4 * len(full) < sum(row > header for row in sample):
        return []
    columns = sorted({column for row in (header, *full) for column in sample.get(row, {})})[:_MOST_COLUMNS]
    under_income = vocabulary.is_income(sheet.cell(full[0] - 1, columns[0]).text)
    return [Table(sheet, header or full[0] - 1 - under_income, columns, has_header=header > 0)]


def _is_years(cells: dict[int, Cell]) -> bool:
    """Headings such as `Category | 2025 | 2026`."""
    figures = [cell.text for cell in cells.values() if kind_of(cell) == "figure"]
    named = any(heading_of(cell).role in ("name", "group") for cell in cells.values())
    return named and all(re.fullmatch(r"(?:19|20)\d\d", text) for text in figures)


def stray_figures(sheet: Sheet, tables: list[Table]) -> list[tuple[int, int]]:
    """The first figure in each column beside the tables."""
    taken = {column for table in tables for column in table.columns}
    top = min(table.header_row for table in tables)
    found: dict[int, int] = {}
    for row, cells in islice(sheet.rows.items(), _SAMPLE_ROWS):
        for column, cell in cells.items():
            if row >= top and column not in taken and column not in found and kind_of(cell) == "figure":
                found[column] = row
    return [(row, column) for column, row in found.items()]
