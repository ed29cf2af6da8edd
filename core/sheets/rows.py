"""Which rows of a table are lines, and which are totals, headings, income or notes."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from core.sheets import vocabulary
from core.sheets.figures import CellReader
from core.sheets.grid import clip, letters
from core.sheets.questions import SheetQuestion, answer, keep_row, skip_row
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

    def stating_the_total(self) -> list[Row]:
        """The row with the sheet's total, or else subtotals that cover every line."""
        stated = [row for row in self.totals if row.size is not None]
        if matching := [row for row in stated if self.add_up_to(_sum([row]))]:
            return matching[-1:]
        if stated and self.add_up_to(_sum(stated)):
            return stated
        return list(filter(_is_grand, stated))[-1:]

    def add_up_to(self, figure: Fraction) -> bool:
        return _same(figure, _sum(self.lines))


def _sum(rows: list[Row]) -> Fraction:
    return sum((row.size or Fraction(0) for row in rows), Fraction(0))


def _same(first: Fraction | None, second: Fraction) -> bool:
    return first is not None and abs(first - second) < _HALF_A_CENT


def _is_grand(row: Row) -> bool:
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
        self.claims = 0
        """How many rows call themselves a total."""

    def run(self) -> Sorted:
        rows = self._rows()
        self.claims = sum(vocabulary.total_of(row.label) is not None for row in rows)
        self._fill_groups(rows)
        headings = self._heading_rows(rows)
        last_heading = max([0, *self.table.repeats, *(row.number for row in headings)])
        if self.table.repeats or self.mapping.table == "*":
            self._start_section(self._section_name(self.table.header_row))
        for row in rows:
            if row.number in self.mapping.keep_rows:
                self._keep(row)
            elif row.number in self.mapping.skip_rows:
                self.account.add("asked", str(row))
            elif row.number in self.table.repeats:
                self.account.add("headings", str(row))
                self._start_section(self._section_name(row.number) or self.heading)
            elif row in headings:
                self.account.add("headings", str(row))
                self._start_section(row.label)
            else:
                # With no heading to end it, a section of income ends at a blank row.
                unheaded = row.after_gap and row.number > last_heading and "income" in self.account.remarks
                if unheaded and vocabulary.is_income(self.heading):
                    self.heading = ""
                self._sort(row, is_last=row is rows[-1])
        self._after_the_total()
        self._unlabelled_subtotals()
        self._doubt_salary()
        if self._adds_up():
            self.account.forget("doubted")
        self.account.add("totals", *map(str, sorted(self.sorted.totals, key=lambda row: row.number)))
        return self.sorted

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
                        self.account.add("filled_groups", str(row.number))

    def _heading_rows(self, rows: list[Row]) -> set[Row]:
        """Names with no figure, where the table starts with one or they come after a gap or a total."""
        bare = [
            (index, row)
            for index, row in enumerate(rows[:-1])
            if not row.has_figures and row.label and vocabulary.total_of(row.label) is None
        ]
        if self.group or not self.priced:
            return {row for _, row in bare if not self.sheet.cell(row.number, self.name)}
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
            self.account.add("no_figure", str(row))
        elif vocabulary.is_profit(row.label):
            self.account.add("summary", str(row))
        elif self._is_income(row):
            self.account.add("income", str(row))
            if vocabulary.total_of(row.label) is not None:
                self.heading = ""
        elif self._is_total(row):
            self.sorted.totals.append(row)
            self._start_run()
            self.heading = row.label if self._sums_below(row) else ""
        elif self._is_summary(row, is_last):
            self.account.add("summary", str(row))
        elif not row.label:
            self._ask(row, "has a figure but no name. Is it a line?")
        else:
            self._keep(row)

    def _is_footnote(self, row: Row) -> bool:
        """Under `min` and `max`, a name alone is a line with no bounds, unless it reads like this."""
        after_total = any(map(_is_grand, self.sorted.totals[-1:])) and row.after_gap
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
        place = self.reader.place(row.number, self.main[0])
        answers = [skip_row(self.mapping, row.number), keep_row(self.mapping, row.number)]
        raise SheetQuestion(f"Row {row}, with its figure in {place}, {doubt}", answers)

    def _run_summed(self, row: Row) -> int:
        """How many lines just above add up to this row; 0 if none do."""
        count = len(self.sorted.lines)
        starts = [self.starts[0], *self.starts[-30:]]
        return next(
            (count - at for at, before in starts if row.size and _same(row.size, self.running - before)), 0
        )

    def _is_total(self, row: Row) -> bool:
        of = vocabulary.total_of(row.label)
        summed = self._run_summed(row)
        if of == "" or of in self.headings or self._summed_rows(row):
            return True
        if not self.sheet.cell(row.number, self.name):
            return summed > 0
        if of is not None and summed > (self.claims == 1):
            return True
        if summed > 1 and vocabulary.is_generic(row.label):
            return True
        run = self.sorted.lines[self.starts[-1][0] :]
        if of is not None and len(run) > 1 and all(abs(_sum([row])) > abs(_sum([each])) for each in run):
            self._ask(row, "sounds like a total, but the rows above do not add up to it. Is it a line?")
        if of is not None or summed > 1:
            self.account.add("doubted", str(row))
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

    def _doubt_salary(self) -> None:
        """A salary that comes first and would cover the other rows may be what pays for them."""
        if not self.sorted.lines:
            return
        first, *others = self.sorted.lines
        if first.group or first.number in self.mapping.keep_rows or self._adds_up():
            return
        if vocabulary.is_salary(first.label) and (first.size or 0) >= _sum(others) > 0:
            if "summary" in self.account.remarks or self.sorted.totals:
                self._ask(first, "may be income. Is it a line to spend on?")
            self.account.add("salary", str(first))

    def _adds_up(self) -> bool:
        stating = self.sorted.stating_the_total()
        return bool(stating) and self.sorted.add_up_to(_sum(stating))

    def _after_the_total(self) -> None:
        """A row under the only grand total may be a late line, or a figure worked out from that total."""
        lines, totals = self.sorted.lines, list(filter(_is_grand, self.sorted.totals))
        if (
            len(totals) == 1
            and totals[0] is self.sorted.totals[-1]
            and lines
            and lines[0].number < totals[0].number
        ):
            late = [row for row in lines if row.number > totals[0].number]
            late = [row for row in late if row.number not in self.mapping.keep_rows]
            if late and not _same(totals[0].size, self.running) and not any(row.group for row in late):
                self._ask_about(late, f"after the total in row {totals[0].number}. Should I count")

    def _unlabelled_subtotals(self) -> None:
        """Rows that each add up their neighbours, through the whole table, though no word says so."""
        lines = self.sorted.lines
        for ordered in (lines, lines[::-1]):
            sections = _sections(ordered)
            heads = [section[0] for section in sections]
            members = sum(len(section) - 1 for section in sections)
            if members < len(sections) + 2 or any(row.number in self.mapping.keep_rows for row in heads):
                continue
            indented = all(self.sheet.cell(each[1].number, self.name).indented for each in sections)
            set_off = indented or not any(self.sheet.cell(row.number, self.name) for row in heads)
            telling = vocabulary.is_generic(heads[0].label) or vocabulary.is_salary(heads[0].label)
            if len(heads) == 1 and not set_off and not telling:
                continue  # Rent is often just as much as everything else.
            if not set_off and not any(_same(row.size, _sum(heads)) for row in self.sorted.totals):
                side = "below" if ordered is lines else "above"
                self._ask_about(heads, f"the sum of the rows {side}, as a total would be. Should I count")
            for head, *rest in sections:
                for row in rest:
                    row.group = row.group or head.label
            self.sorted.lines = [row for row in lines if row not in heads]
            self.sorted.totals = heads + self.sorted.totals
            self.account.forget("doubted")
            return

    def _ask_about(self, rows: list[Row], doubt: str) -> None:
        numbers = sorted(row.number for row in rows)[:12]
        several = len(numbers) > 1
        which = f"row{'s' * several} {', '.join(map(str, numbers))}"
        place = self.reader.place(numbers[0], self.main[0])
        subject = f"Each of {which} is" if several else f"Row {rows[0]} is"
        mapping = self.mapping
        raise SheetQuestion(
            f"{subject} {doubt} {'them as lines' if several else 'it as a line'}? See cell {place}.",
            [
                answer(f"skip {which}", mapping, skip_rows=[*mapping.skip_rows, *numbers]),
                answer(f"keep {which}", mapping, keep_rows=[*mapping.keep_rows, *numbers]),
            ],
        )


def _sections(rows: list[Row]) -> list[list[Row]]:
    """The rows cut into runs whose first is the sum of the others; none if they cannot all be."""
    sections: list[list[Row]] = []
    owed = Fraction(0)
    for row in rows:
        size = row.size or Fraction(0)
        if sections and (owed or not size):
            sections[-1].append(row)
            owed -= size
        else:
            sections.append([row])
            owed = size
    return sections if not owed and all(len(section) > 1 for section in sections) else []
