"""Where a sheet's tables are, by the shape of its grid: side by side, then one above another."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from core.problem.sheet import SheetMapping
from core.sheets import vocabulary
from core.sheets.grid import Cell, Sheet, column_number
from core.sheets.sums import Sums, is_words, kind_of
from core.sheets.vocabulary import Heading

FIGURE_ROLES = ("amount", "cost", "min", "max", "weight", "period", "price")
_MONEY = ("amount", "cost", "price")
_DETAILS = ("priority", "currency", "frequency", "type", "date", "required", "include")
_SAMPLE_ROWS = 200
_TITLE_ROWS = 5
_MOST_TABLES = 40
_MOST_COLUMNS = 200
Cells = dict[int, Cell]


@dataclass(eq=False)
class Table:
    sums: Sums
    header_row: int
    """For a table with no headings, the row above its first."""
    columns: list[int]
    has_header: bool = True
    last_row: int = 2**31
    repeats: set[int] = field(default_factory=set)
    """Rows where the headings come again, as at the start of a section."""

    @property
    def sheet(self) -> Sheet:
        return self.sums.sheet

    def cells(self, row: int) -> Cells:
        found = self.sheet.rows.get(row, {}).items()
        return {at: cell for at, cell in found if self.columns[0] <= at <= self.columns[-1]}

    def above(self) -> list[str]:
        """The titles just over the headings, the nearest first."""
        rows = range(self.header_row - self.has_header, max(0, self.header_row - _TITLE_ROWS - 1), -1)
        return [cell.text for row in rows if len(cells := self.cells(row)) == 1 for cell in cells.values()]

    def title(self, column: int) -> str:
        return self.sheet.cell(self.header_row, column).text if self.has_header else ""

    def caption(self, column: int) -> str:
        """Its heading, after the year or the like that spans it in the row above."""
        above = self.cells(self.header_row - 1) if self.has_header else {}
        over = [cell.text for at, cell in above.items() if self.columns[0] < at <= column and len(above) > 1]
        return " ".join([*over[-1:], self.title(column)])

    @cached_property
    def headings(self) -> dict[int, Heading]:
        read = [at for at in self.columns if self.has_header and at not in self.fiscal_years]
        found = {at: heading_of(self.sheet.cell(self.header_row, at)) for at in read}
        return {at: found.get(at, Heading()) for at in self.columns}

    @cached_property
    def fiscal_years(self) -> list[int]:
        """The columns headed as `2010-11`, unless one such as `2010-12` shows that these are months."""
        pairs = {
            at: re.search(r"\b(\d{4}) ?[-–/] ?(\d\d)\b(?![-/]\d)", self.title(at)) for at in self.columns
        }
        follows = {at: (int(pair[1]) + 1) % 100 == int(pair[2]) for at, pair in pairs.items() if pair}
        return list(follows) if all(follows.values()) else []

    def having(self, *roles: str) -> list[int]:
        """The filled columns whose headings have these roles, the plainest first."""
        found = [at for at, heading in self.headings.items() if heading.role in roles and self._kinds[at]]
        return sorted(found, key=lambda column: self.headings[column].rank)

    @cached_property
    def rows(self) -> list[int]:
        """The rows under the headings that have anything in this table's columns."""
        return [row for row in self.sheet.rows if self.header_row < row <= self.last_row and self.cells(row)]

    @cached_property
    def sampled(self) -> list[int]:
        """Its first rows of figures."""
        rows = (row for row in self.rows if row not in self.repeats and _has_figure(self.cells(row)))
        return list(islice(rows, _SAMPLE_ROWS)) or self.rows[:_SAMPLE_ROWS]

    def sample(self, column: int) -> list[Cell]:
        return self._samples.get(column, [])

    @cached_property
    def _samples(self) -> dict[int, list[Cell]]:
        found: dict[int, list[Cell]] = {}
        for row in self.sampled:
            for column, cell in self.cells(row).items():
                found.setdefault(column, []).append(cell)
        return found

    def holding(self, kind: str) -> list[int]:
        """The columns that mostly hold `text`, `figure` or `date`."""
        return [column for column in self.columns if self._kinds[column] == kind]

    @cached_property
    def _kinds(self) -> dict[int, str]:
        kinds = {at: [kind_of(c) for c in self.sample(at) if c.text.strip("-–—")] for at in self.columns}
        order = ("figure", "date", "text")
        return {column: max(order, key=found.count) if found else "" for column, found in kinds.items()}

    def is_of_periods(self, column: int) -> bool:
        """Whether a column says which year, month or option each row belongs to."""
        texts = [cell.text for cell in self.sample(column) if vocabulary.total_of(cell.text) is None]
        is_figures = column in self.holding("figure") and not vocabulary.is_period_heading(self.title(column))
        return bool(texts) and not is_figures and all(map(vocabulary.is_one_of_several, texts))

    @cached_property
    def name(self) -> int | None:
        """The column that tells the rows apart."""

        def labels(column: int) -> list[str]:
            return [cell.text for cell in self.sample(column) if vocabulary.total_of(cell.text) is None]

        texts = [n for n in self.holding("text") if self.headings[n].role not in _DETAILS]
        texts = [n for n in texts if not self.is_of_periods(n)] or texts
        texts = [n for n in texts if n < max(self.holding("figure"), default=0)] or texts
        most = max((len(set(labels(n))) for n in texts), default=0)
        telling = [n for n in texts if len(set(labels(n))) >= 0.7 * most]
        for column in self.having("name"):
            heading = self.headings[column]
            is_figures = texts and heading.rank and column in self.holding("figure")
            is_remark = heading.rank == vocabulary.DESCRIPTION_RANK and any(
                n < column and len(set(labels(n))) == most and self.headings[n].role != "serial"
                for n in texts
            )
            if len(labels(column)) > 0.6 * most and not is_figures and not is_remark:
                return column
        plain = [n for n in telling if self.headings[n].role != "serial" and self.headings[n].word != "group"]
        is_numbered = self.has_header and self.headings[self.columns[0]].role in ("", "serial")
        others = self.holding("text") + self.columns[:1] * (is_numbered and len(self.columns) > 1)
        return next(iter(plain + telling + others), None)


def heading_of(cell: Cell) -> Heading:
    if kind_of(cell) == "date":
        return Heading("period")
    return vocabulary.heading(cell.text) if cell.kind == "text" else Heading()


def find_tables(sums: Sums, mapping: SheetMapping) -> list[Table]:
    """Between them they hold every figure of the sheet, unless the mapping says where a table is."""
    bands = _side_by_side(sums)
    if mapped := {column_number(each.column) for each in mapping.columns}:
        touched = [column for band in bands if mapped.intersection(band) for column in band]
        bands = [touched] if touched else bands
    if mapping.header_row is None:
        tables = [table for band in bands for table in _stacked(Table(sums, 0, band))]
    else:
        tables = [Table(sums, mapping.header_row, band, mapping.header_row > 0) for band in bands]
    for table in tables:
        table.last_row = min(table.last_row, mapping.last_row or table.last_row)
    return [table for table in tables if table.rows][:_MOST_TABLES]


def _side_by_side(sums: Sums) -> list[list[int]]:
    """Another table starts at a second column of names that has figures of its own."""
    words: dict[int, dict[int, str]] = {}
    for row, cells in islice(sums.sheet.rows.items(), 5 * _SAMPLE_ROWS):
        for column, cell in cells.items():
            words.setdefault(column, {}).update({row: cell.text} if is_words(cell) else {})
    columns = sorted(words)[:_MOST_COLUMNS]
    figures = [at for at in columns if 2 * len(sums.columns.get(at, [])) >= max(len(words[at]), 1)]
    bands: list[list[int]] = [[]]
    for column in columns:
        names = [at for at in bands[-1] if at not in figures]
        before = [at for at in bands[-1] if at in figures and names and at > names[0]]
        after = next((at for at in figures if at > column), None)
        is_names = before and column not in figures
        if is_names and after and _starts_a_table(sums, words, bands[-1], before, column, after):
            bands.append([])
        bands[-1].append(column)
    return bands


def _starts_a_table(
    sums: Sums, words: dict[int, dict[int, str]], band: list[int], before: list[int], names: int, after: int
) -> bool:
    """`before` are the band's columns of figures so far, and `after` is the first to the right of `names`."""
    ours, theirs = set(sums.columns[after]), {row for at in before for row in sums.columns[at]}
    labels = {text for row, text in words[names].items() if row in ours}
    tops = [next(iter(words[at].values()), "") for at in (names, after, *band)]
    if vocabulary.heading(tops[0]).role in _DETAILS:
        return False
    beside = {text for at in range(names, after) for row, text in words.get(at, {}).items() if row in ours}
    is_list = len(labels) > 1 or len(beside) >= len(ours) > 1
    if is_list and any(at not in words for at in range(before[-1], names)):
        return True
    is_next, is_bare = after == names + 1, not words[after] and not words[before[-1]]
    signs = (
        names - 1 not in words or 4 * len(ours ^ theirs) > len(ours | theirs),
        vocabulary.side_of(tops[0]) or any(top and top in tops[2:] for top in tops[:2]),
        is_next and words[after].items() & words[before[-1]].items(),
        is_next and any(vocabulary.total_of(text) == "" for text in labels),
        is_next and is_bare and min(words[names], default=0) < min(ours),
        is_next and len(band) == 2 and all(vocabulary.heading(t).role in _MONEY for t in (tops[1], tops[-1])),
    )
    return 2 * len(labels) > len(ours) and any(signs)


def _has_figure(cells: Cells) -> bool:
    return any(kind_of(cell) == "figure" and not heading_of(cell).role for cell in cells.values())


def _is_years(cells: Cells) -> bool:
    """Headings such as `Service | 2025 | 2026`, or months by their numbers."""
    figures = [cell.text for cell in cells.values() if kind_of(cell) == "figure"]
    is_named = any(heading_of(cell).role in ("name", "group") for cell in cells.values())
    if not figures or not all(re.fullmatch(r"(?:19|20)\d\d", text) for text in figures):
        return is_named and len(figures) > 2 and figures == [f"{n + 1}" for n in range(len(figures))]
    steps = {abs(int(one) - int(other)) for one, other in pairwise(figures)}
    return is_named or (1 in steps and steps <= {0, 1})


def _stacked(band: Table) -> list[Table]:
    """Headings are words that stand over figures, at the top or after a break, or that are plain."""
    rows = {row: band.cells(row) for row in band.rows}
    tables: list[Table] = []
    waiting: list[int] = []
    previous, is_break = 0, True
    for index, (row, cells) in enumerate(rows.items()):
        is_break = is_break or row > previous + 1
        if not _has_figure(cells) or (is_break and _is_years(cells)):
            roles = {heading_of(cell).role for cell in cells.values()} & {*FIGURE_ROLES, "score", "total"}
            waiting += [row] * bool((is_break and len(cells) > 1) or roles - {"period"})
            is_break = is_break or len(cells) == 1
        else:
            below = [rows[each] for each in band.rows[index : index + 10]] if waiting else []
            if header := _header({each: rows[each] for each in waiting}, below, is_first=not tables):
                _add(tables, Table(band.sums, header, band.columns))
            elif not tables:
                tables.append(Table(band.sums, row - 1, band.columns, has_header=False))
            labels = [cell.text for cell in cells.values() if is_words(cell)]
            waiting, is_break = [], any(vocabulary.total_of(text) is not None for text in labels)
            is_break = is_break or (not index and any(map(vocabulary.is_period_heading, labels)))
        previous = row
    if not tables and waiting:
        tables.append(Table(band.sums, waiting[0], band.columns))
    return tables


def _header(rows: dict[int, Cells], below: list[Cells], *, is_first: bool) -> int | None:
    figures = {at for cells in below for at, cell in cells.items() if kind_of(cell) == "figure"}
    merits = []
    for row, cells in rows.items():
        over = [cell for at, cell in cells.items() if at in figures and any(map(str.isalnum, cell.text))]
        known = sum(bool(heading_of(cell).role) for cell in cells.values())
        is_total = not is_first and vocabulary.total_of(next(iter(cells.values())).text) is not None
        if (over and not is_total) or (is_first and known > 1):
            merits.append((len(over), known, len(cells), row))
    return max(merits)[-1] if merits else None


def _add(tables: list[Table], found: Table) -> None:
    def titles(table: Table) -> list[tuple[int, str]]:
        cells = table.cells(table.header_row).items() if table.has_header else ()
        return [(at, vocabulary.phrase(cell.text)) for at, cell in cells][1:]

    if tables and titles(tables[-1]) == titles(found) != []:
        tables[-1].repeats.add(found.header_row)
        return
    if tables:
        tables[-1].last_row = found.header_row - 1
    tables.append(found)
