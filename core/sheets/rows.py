"""Which rows of a table are lines, and which are totals, headings, income or notes."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise, zip_longest

from core.i18n import N_
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader, is_dash
from core.sheets.grid import Cell, clip, letters
from core.sheets.questions import SheetQuestion, answer, keep_rows, skip_rows
from core.sheets.tables import kind_of

_LONGEST_BARE_NAME = 60
_HALF_A_CENT = Fraction(1, 200)


@dataclass(eq=False)
class Row:
    number: int
    label: str
    group: str
    has_figures: bool
    size: Fraction | None
    """Its figure in the table's main columns, as written."""
    after_gap: bool

    def __str__(self) -> str:
        return f"{self.number} ({clip(self.label, 30)})" if self.label else str(self.number)


@dataclass
class Sorted:
    lines: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    income_totals: list[Row] = field(default_factory=list)

    def stating_the_total(self) -> list[Row]:
        """The row with the sheet's total, or else subtotals that cover every line."""
        stated = [row for row in self.totals if row.size is not None]
        if matching := [row for row in stated if self.add_up_to(sum_of([row]))]:
            return matching[-1:]
        if stated and self.add_up_to(sum_of(stated)):
            return stated
        return list(filter(is_grand, stated))[-1:]

    def add_up_to(self, figure: Fraction) -> bool:
        return same(figure, sum_of(self.lines))

    def match_their_total(self) -> bool:
        stating = self.stating_the_total()
        return bool(stating) and self.add_up_to(sum_of(stating))


def sum_of(rows: list[Row]) -> Fraction:
    return sum((row.size or Fraction(0) for row in rows), Fraction(0))


def same(first: Fraction | None, second: Fraction) -> bool:
    return first is not None and abs(first - second) < _HALF_A_CENT


def is_grand(row: Row) -> bool:
    return not vocabulary.total_of(row.label) and not vocabulary.is_subtotal(row.label)


class RowSorter:
    """Goes down a table once. Whatever it leaves out or doubts, it notes or asks about."""

    def __init__(self, reader: CellReader) -> None:
        self.reader = reader
        self.layout = layout = reader.layout
        self.table = layout.table
        self.sheet = reader.sheet
        self.mapping = reader.mapping
        self.account = reader.account
        self.name = layout.having("name")[0].number
        self.group = next((column.number for column in layout.having("group")), None)
        priced = layout.having("amount") + [each for each in layout.having("cost") if not each.dimension]
        self.priced = bool(priced)
        self.main = [column.number for column in priced or layout.figures[:1]]
        self.sorted = Sorted()
        self.heading = ""
        self.headings: set[str] = set()
        self.running = Fraction(0)
        self.starts = [(0, self.running)]
        """For each place where a run of lines begins: how many lines came before, and their sum."""

    def run(self) -> Sorted:
        rows = self._rows()
        self._fill_groups(rows)
        headings = self._heading_rows(rows)
        last_heading = max([0, *self.table.repeats, *(row.number for row in headings)])
        if self.table.repeats or self.mapping.table == "*":
            self._start_section(self._section_name(self.table.header_row))
        last_figure = max((row.number for row in rows if row.size is not None), default=0)
        for row, below in zip_longest(rows, rows[1:]):
            if row.number in self.mapping.keep_rows:
                self._keep(row)
            elif row.number in self.mapping.skip_rows:
                self.account.add("asked", row)
            elif row.number in self.table.repeats:
                self.account.add("headings", row)
                self._start_section(self._section_name(row.number) or self.heading)
            elif row in headings:
                self.account.add("headings", row)
                self._start_section(row.label)
            elif row.number > last_figure and self._is_words_set_apart(row):
                self.account.add("notes", row)
            elif row.after_gap and below and not below.after_gap and self._is_words_set_apart(row):
                self._end_before(row)
                break
            else:
                # With no heading to end it, a section of income ends at a blank row.
                unheaded = row.after_gap and row.number > last_heading and "income" in self.account.remarks
                if unheaded and vocabulary.is_income(self.heading):
                    self.heading = ""
                self._sort(row, is_last=row is rows[-1])
        return self.sorted

    def _is_words_set_apart(self, row: Row) -> bool:
        """Words where the figure belongs, below the lines and parted from them by a gap or their total."""
        cell = self.sheet.cell(row.number, self.main[0])
        lines, totals = self.sorted.lines, self.sorted.totals
        is_words = kind_of(cell) == "date" or (kind_of(cell) == "text" and re.fullmatch(r"\w\D*", cell.text))
        if not lines or row.size is not None or not is_words:
            return False
        is_apart = row.after_gap or any(is_grand(each) and each.number > lines[-1].number for each in totals)
        return is_apart and vocabulary.total_of(row.label) is None

    def _end_before(self, row: Row) -> None:
        """The row seems to head another table. That is sure only if this one's total has come."""
        last = row.number - 1
        if not any(is_grand(each) and self.sorted.add_up_to(sum_of([each])) for each in self.sorted.totals):
            text = N_("Cell {cell} holds “{text}” where a figure belongs. Does another table start there?")
            raise SheetQuestion(
                self.reader.about(row.number, self.main[0], text),
                [
                    answer(f"last row {last}", self.mapping, last_row=last),
                    skip_rows(self.mapping, row.number),
                ],
            )
        self.account.add("other_tables", self.reader.place(row.number, self.name))

    def _rows(self) -> list[Row]:
        rows: list[Row] = []
        previous = self.table.header_row
        for number in self.table.rows():
            group = self.sheet.cell(number, self.group).text if self.group else ""
            cells = [self.sheet.cell(number, column.number) for column in self.layout.figures]
            label = self.sheet.cell(number, self.name).text or self._stray_label(number) or group
            is_units = not rows and not any(kind_of(cell) == "figure" for cell in cells) and any(cells)
            is_units = is_units and not self.sheet.cell(number, self.name)
            figures = [] if number in self.mapping.skip_rows or number in self.table.repeats else self.main
            sizes = [amount.value for column in figures if (amount := self.reader.peek(number, column))]
            size = sum(sizes, Fraction(0)) if sizes else None
            if is_dash(Cell(label)) and size is None:
                continue  # A ruled line.
            if any(cells) or (label and not label.startswith("```")):
                rows.append(
                    Row(number, label, group, any(cells) and not is_units, size, number > previous + 1)
                )
                previous = number
        return rows

    def _stray_label(self, number: int) -> str:
        """`Total`, written in a column other than the names'."""
        texts = (self.sheet.cell(number, column).text for column in self.table.columns)
        return next((text for text in texts if vocabulary.total_of(text) is not None), "")

    def _fill_groups(self, rows: list[Row]) -> None:
        """A group that is written only on its first row reaches to the next."""
        written = [row.group for row in rows if row.group and vocabulary.total_of(row.group) is None]
        if rows and rows[0].group and len(set(written)) == len(written) > 1:
            for above, row in pairwise(rows):
                if not row.group and vocabulary.total_of(above.label) is None:
                    row.group = above.group
                    if row.has_figures and vocabulary.total_of(row.label) is None:
                        self.account.add("filled_groups", row.number)

    def _heading_rows(self, rows: list[Row]) -> set[Row]:
        """Names with no figure, where the table starts with one or they come after a gap or a total."""
        bare = [
            (index, row)
            for index, row in enumerate(rows[:-1])
            if not row.has_figures and row.label and vocabulary.total_of(row.label) is None
        ]
        nameless = {row for _, row in bare if not self.sheet.cell(row.number, self.name)}
        if self.group:
            return nameless
        if not self.priced:
            # Under `min` and `max` a name alone is a line, unless one opens every section between subtotals.
            opening = {rows[0]} if rows else set()
            opening |= {row for above, row in pairwise(rows) if vocabulary.total_of(above.label) is not None}
            opening = {row for row in opening if vocabulary.total_of(row.label) is None}
            return opening if len(opening) > 1 and opening <= {row for _, row in bare} else nameless
        set_off = {
            row
            for index, row in bare
            if index and (row.after_gap or vocabulary.total_of(rows[index - 1].label) is not None)
        }
        leading = {row for index, row in bare if index == 0}
        if set_off:
            return set_off | leading
        headed = len(bare) > 1 or any(
            vocabulary.is_income(row.label) or row.label.isupper() for row in leading
        )
        return {row for _, row in bare} if leading and headed else set()

    def _section_name(self, header_row: int) -> str:
        """What stands in place of `name` in a section's headings, or alone above them."""
        title = self.sheet.cell(header_row, self.name).text
        if not vocabulary.heading(title).role:
            return title
        above = self.sheet.rows.get(header_row - 1, {})
        return above[self.name].text if list(above) == [self.name] else ""

    def _start_section(self, heading: str) -> None:
        self.heading = heading.removesuffix(":")
        self._start_run()

    def _start_run(self) -> None:
        if self.starts[-1][0] < len(self.sorted.lines):
            self.starts.append((len(self.sorted.lines), self.running))

    def _sort(self, row: Row, *, is_last: bool) -> None:
        row.group = row.group or self.heading
        self.headings.add(vocabulary.total_of(f"total {row.group}") or "")
        if not row.has_figures and (self.priced or self._is_footnote(row)):
            self.account.add("no_figure", row)
        elif vocabulary.is_profit(row.label):
            self.account.add("summary", row)
        elif self.sorted.lines and vocabulary.is_aside(self.heading):
            self.account.add("notes", row)
        elif self._is_income(row):
            self.account.add("income", row)
            if vocabulary.total_of(row.label) is not None:
                self.sorted.income_totals.append(row)
                self.heading = ""
        elif self._is_total(row):
            self.sorted.totals.append(row)
            self._start_run()
            self.heading = row.label if self._sums_below(row) else ""
        elif self._is_summary(row, is_last):
            self.account.add("summary", row)
        elif not row.label:
            self._ask(
                row, N_("Row {row}, with its figure in {cell}, has a figure but no name. Is it a line?")
            )
        else:
            self._keep(row)

    def _is_footnote(self, row: Row) -> bool:
        """Under `min` and `max`, a name alone is a line with no bounds, unless it reads like this."""
        after_total = any(map(is_grand, self.sorted.totals[-1:])) and row.after_gap
        remark = len(row.label) > _LONGEST_BARE_NAME or re.match(r"[*#]|\w+: ", row.label)
        return not row.label or vocabulary.total_of(row.label) == "" or after_total or bool(remark)

    def _is_summary(self, row: Row, is_last: bool) -> bool:
        """Such as `Left over`, or `Budget` under the total."""
        if self.sorted.totals:
            return vocabulary.is_summary(row.label) or bool(row.label and vocabulary.is_generic(row.label))
        return is_last and vocabulary.is_summary(row.label)

    def _is_income(self, row: Row) -> bool:
        types = [self.sheet.cell(row.number, column).text for column in self.table.having("type")]
        return any(map(vocabulary.is_income, (row.group, row.label, *types)))

    def _keep(self, row: Row) -> None:
        row.group = row.group or self.heading
        lines = self.sorted.lines
        if row.after_gap or (lines and lines[-1].group != row.group):
            self._start_run()
        lines.append(row)
        self.running += row.size or 0

    def _ask(self, row: Row, doubt: str) -> None:
        answers = [skip_rows(self.mapping, row.number), keep_rows(self.mapping, row.number)]
        raise SheetQuestion(self.reader.about(row.number, self.main[0], doubt, row=str(row)), answers)

    def _run_summed(self, row: Row) -> int:
        """How many lines just above add up to this row; 0 if none do."""
        count = len(self.sorted.lines)
        starts = [self.starts[0], *self.starts[-30:]]
        return next(
            (count - at for at, before in starts if row.size and same(row.size, self.running - before)), 0
        )

    def _is_total(self, row: Row) -> bool:
        of = vocabulary.total_of(row.label)
        summed = self._run_summed(row)
        if of == "" or of in self.headings or self._summed_rows(row):
            return True
        if not self.sheet.cell(row.number, self.name):
            return summed > 0
        if of is not None and (summed or {"grand", "subtotal"} & set(vocabulary.words(row.label))):
            return True
        if summed > 1 and vocabulary.is_generic(row.label):
            return True
        run = self.sorted.lines[self.starts[-1][0] :]
        if of is not None and len(run) > 1 and all(abs(sum_of([row])) > abs(sum_of([each])) for each in run):
            doubt = N_(
                "Row {row}, with its figure in {cell}, sounds like a total, but the rows above do not add "
                "up to it. Is it a line?"
            )
            self._ask(row, doubt)
        if of is not None or summed > 1:
            self.account.add("doubted", row)
        return False

    def _summed_rows(self, row: Row) -> list[int]:
        """The rows named by a formula that does nothing but add up cells of its own column."""
        formula = self.sheet.cell(row.number, self.main[0]).formula.upper().replace("$", "").replace(" ", "")
        reference = rf"{letters(self.main[0])}\d+"
        cells = rf"{reference}(?:[:,;+]{reference})+"
        if not re.fullmatch(rf"=\+?(?:{cells}|(?:SUM\(|SUBTOTAL\(\d+[,;]){cells}\))", formula):
            return []
        return [int(number) for number in re.findall(r"[A-Z](\d+)", formula)]

    def _sums_below(self, row: Row) -> bool:
        return vocabulary.total_of(row.label) is None and min(self._summed_rows(row), default=0) > row.number
