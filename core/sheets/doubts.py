"""A second look at the rows taken for lines, for the totals and income that only arithmetic gives away."""

from fractions import Fraction
from itertools import takewhile
from typing import NoReturn

from core.i18n import _, ngettext
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader
from core.sheets.questions import SheetQuestion, keep_rows, skip_rows
from core.sheets.rows import Row, Sorted, is_grand, same, sum_of

_MOST_ASKED = 12


class Doubts:
    """Takes out of the lines what surely is none, and asks about what may not be."""

    def __init__(self, reader: CellReader, rows: Sorted) -> None:
        self.reader = reader
        self.rows = rows
        self.kept = set(reader.mapping.keep_rows)
        self.account = reader.account
        self.name = reader.layout.having("name")[0].number
        self.priced = reader.layout.having("amount", "cost")

    def settle(self) -> None:
        """Raises SheetQuestion."""
        self._unheaded_income()
        self._summaries()
        self._after_the_total()
        self._outline()
        self._unlabelled_subtotals()
        self._unlabelled_total()
        self._salary()
        rows = self.rows
        if rows.match_their_total():
            self.account.forget("doubted")
        self.account.add("totals", *sorted(rows.totals, key=lambda row: row.number))
        hidden = self.reader.sheet.hidden_rows
        self.account.add("hidden", *(row for row in rows.lines if row.number in hidden))

    def _make_totals(self, totals: list[Row]) -> None:
        self.rows.lines = [row for row in self.rows.lines if row not in totals]
        self.rows.totals = sorted(totals + self.rows.totals, key=lambda row: row.number)

    def _unheaded_income(self) -> None:
        """The rows that `Total income` adds up, where no heading said what they are."""
        rows = self.rows
        for total in rows.income_totals:
            start = max((row.number for row in rows.totals if row.number < total.number), default=0)
            run = [row for row in rows.lines if start < row.number < total.number]
            is_income = 0 < len(run) < len(rows.lines) and same(total.size, sum_of(run))
            if is_income and not any(row.group or row.number in self.kept for row in run):
                self.account.add("income", *run)
                rows.lines = [row for row in rows.lines if row not in run]

    def _summaries(self) -> None:
        """Rows such as `Budget` or `Starting balance`, wherever they stand, unless the total counts them."""
        rows = self.rows
        named = {
            row
            for row in rows.lines
            if row.number not in self.kept
            and (vocabulary.is_summary(row.label) or vocabulary.is_limit(row.label))
        }
        plain = [row for row in rows.lines if row not in named]
        if not named or not plain or not self.priced or rows.match_their_total():
            return
        for row in [row for row in rows.lines if row in named]:
            if vocabulary.is_also_a_cost(row.label) and row.number < plain[-1].number:
                self.account.add("doubted", row)
            else:
                self.account.add("summary", row)
                rows.lines.remove(row)
        self.account.remarks.get("summary", []).sort(key=lambda row: row.number)
        last = plain[-1]
        is_sum = vocabulary.is_generic(last.label) and same(last.size, sum_of(rows.lines) / 2)
        if is_sum and len(rows.lines) > 2 and last.number not in self.kept:
            self._make_totals([last])

    def _after_the_total(self) -> None:
        """A row under the only grand total may be a late line, or a figure worked out from that total."""
        lines, grand = self.rows.lines, list(filter(is_grand, self.rows.totals))
        if not lines or len(grand) != 1 or grand != self.rows.totals[-1:]:
            return
        [total] = grand
        late = [row for row in lines if row.number > total.number and row.number not in self.kept]
        is_below = lines[0].number < total.number
        if late and is_below and not same(total.size, sum_of(lines)) and not any(row.group for row in late):
            doubt = ngettext(
                "Row {rows} is after the total in row {total}.",
                "Each of rows {rows} is after the total in row {total}.",
                len(late),
                rows=_named(late),
                total=total.number,
            )
            self._ask(late, doubt)

    def _depth(self, row: Row) -> int:
        """A row that has only its group's name stands furthest out."""
        cell = self.reader.sheet.cell(row.number, self.name)
        return cell.indented if cell else -1

    def _set_in(self, head: Row, below: list[Row]) -> list[Row]:
        depth, groups = self._depth(head), ("", head.group)
        return list(takewhile(lambda row: self._depth(row) > depth and row.group in groups, below))

    def _outline(self) -> None:
        """A row that adds up the rows set in beneath it."""
        lines, heads = self.rows.lines, []
        for index, head in enumerate(lines):
            members = self._set_in(head, lines[index + 1 :])
            if members and head.size and same(head.size, sum_of(members)) and head.number not in self.kept:
                heads.append(head)
                for row in members:
                    row.group = row.group or head.label
        self._make_totals(heads)

    def _unlabelled_subtotals(self) -> None:
        """Rows that each add up their neighbours, through the whole table, though no word says so."""
        if self.rows.match_their_total():
            return
        lines = self.rows.lines
        grand = [row for row in lines[-1:] if same(row.size, sum_of(lines) / 3) and len(lines) > 4]
        for ordered, side, last in (
            (lines, "below", []),
            (lines[::-1], "above", []),
            (lines[:-1], "below", grand),
            (lines[-2::-1], "above", grand),
        ):
            sections = _sections(ordered)
            heads = [section[0] for section in sections]
            spare = len(ordered) - 2 * len(heads)
            if len(ordered) + len(last) < len(lines) or not heads or not spare:
                continue
            if any(row.number in self.kept for row in heads + last):
                continue
            if not any(same(row.size, sum_of(heads)) for row in [*filter(is_grand, self.rows.totals), *last]):
                telling = vocabulary.is_generic(heads[0].label) or vocabulary.is_salary(heads[0].label)
                if spare < 2 or (len(heads) == 1 and not telling):
                    continue  # Rent is often just as much as everything else.
                self._ask(heads, _sums(heads, side))
            for head, *members in sections:
                for row in members:
                    row.group = row.group or head.label
            self._make_totals(heads + last)
            return

    def _unlabelled_total(self) -> None:
        """A last row that equals all the others. Among few rows or round figures, that can be chance."""
        if len(self.rows.lines) < 3 or not self.priced or self.rows.match_their_total():
            return
        *others, last = self.rows.lines
        if not last.size or not same(last.size, sum_of(others)) or last.number in self.kept:
            return
        many, uneven = len(others) > 2, len(str(abs(round(last.size * 100))).rstrip("0")) > 2
        if many and uneven:
            self._make_totals([last])
        elif many or uneven:
            self._ask([last], _sums([last], "above"))

    def _salary(self) -> None:
        """A salary that comes first and would cover the other rows may be what pays for them."""
        if not self.rows.lines or self.rows.match_their_total():
            return
        first, *others = self.rows.lines
        if first.group or first.number in self.kept:
            return
        if vocabulary.is_salary(first.label) and (first.size or 0) >= sum_of(others) > 0:
            if "summary" in self.account.remarks or self.rows.totals:
                self._ask([first], _("Row {row} is perhaps income.", row=first))
            self.account.add("salary", first)

    def _ask(self, rows: list[Row], doubt: str) -> NoReturn:
        numbers, mapping = _numbers(rows), self.reader.mapping
        question = ngettext(
            "Should I count it as a line? See cell {cell}.",
            "Should I count them as lines? See cell {cell}.",
            len(numbers),
            cell=self.reader.place(numbers[0], (self.priced or self.reader.layout.figures)[0].number),
        )
        raise SheetQuestion(
            f"{doubt} {question}", [skip_rows(mapping, *numbers), keep_rows(mapping, *numbers)]
        )


def _numbers(rows: list[Row]) -> list[int]:
    return sorted(row.number for row in rows)[:_MOST_ASKED]


def _named(rows: list[Row]) -> str:
    return ", ".join(map(str, _numbers(rows) if len(rows) > 1 else rows))


def _sums(rows: list[Row], side: str) -> str:
    if side == "above":
        return ngettext(
            "Row {rows} is the sum of the rows above, as a total would be.",
            "Each of rows {rows} is the sum of the rows above, as a total would be.",
            len(rows),
            rows=_named(rows),
        )
    return ngettext(
        "Row {rows} is the sum of the rows below, as a total would be.",
        "Each of rows {rows} is the sum of the rows below, as a total would be.",
        len(rows),
        rows=_named(rows),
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
