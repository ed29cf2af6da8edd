"""Where a sheet's transactions are, and what each column holds: by its heading, or else by its cells."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from core.sheets.grid import Cell, Sheet, is_dash, letters
from core.statements import vocabulary
from core.statements.cells import days_in, figure_in, undisguised, with_a_year
from core.statements.records import digest
from core.statements.vocabulary import plain, role_of

MONEY = ("amount", "out", "in")
_TITLE_ROWS = 60
_SAMPLE = 200


def _is_date(cell: Cell) -> bool:
    return bool(days_in(cell.text))


@dataclass(eq=False)
class Table:
    sheet: Sheet
    headings: dict[int, str]
    rows: list[int]
    """All that are below the headings."""

    def name(self, column: int) -> str:
        return self.headings.get(column) or letters(column)

    def text(self, row: int, column: int | None) -> str:
        return self.sheet.cell(row, column).text if column else ""

    @cached_property
    def roles(self) -> dict[int, str]:
        return {column: role_of(heading) for column, heading in self.headings.items()}

    def having(self, *roles: str) -> list[int]:
        """In the order of the roles."""
        return [column for role in roles for column in self._by_role.get(role, ())]

    @cached_property
    def _by_role(self) -> dict[str, list[int]]:
        return {role: [c for c, its in self.roles.items() if its == role] for role in self.roles.values()}

    @cached_property
    def _sample(self) -> list[int]:
        spread = self.rows[:: len(self.rows) // _SAMPLE + 1]
        return [row for row in spread if any(map(_is_date, self.sheet.rows[row].values()))]

    @cached_property
    def cells(self) -> dict[int, list[Cell]]:
        """A sample of each column's, from the rows that have a date."""
        found: dict[int, list[Cell]] = {}
        for row in self._sample:
            for column, cell in self.sheet.rows[row].items():
                if not is_dash(cell):
                    found.setdefault(column, []).append(cell)
        return dict(sorted(found.items()))

    @cached_property
    def dates(self) -> list[int]:
        """The columns of dates. The first is that of the purchase, where the bank gives several."""
        counts = {
            column: sum(map(_is_date, cells))
            for column, cells in self.cells.items()
            if self.roles.get(column) not in ("deadline", "plan", "reference", "account", "balance", *MONEY)
        }
        found = [column for column, count in counts.items() if 2 * count > len(self._sample)]
        found = [column for column in found if self.roles.get(column) == "date"] or found
        return sorted(found, key=lambda each: bool(vocabulary.LATER_DATE.search(plain(self.name(each)))))

    @cached_property
    def figures(self) -> list[int]:
        """The columns that may be money: not those of cheque, card or account numbers."""
        found = [
            column
            for column, cells in self.cells.items()
            if column not in self.dates
            and 2 * sum(figure_in(cell) is not None for cell in cells) >= len(cells)
        ]
        named = [column for column in found if self.roles.get(column) in (*MONEY, "balance")]
        unnamed = [column for column in found if not self.roles.get(column)]
        texts = {column: [cell.text for cell in self.cells[column]] for column in unnamed}
        unnamed = [c for c in unnamed if not any(re.fullmatch(r"0\d+|\d{9,}", text) for text in texts[c])]
        priced = [column for column in unnamed if not all(map(str.isdigit, texts[column]))]
        has_cents = any(re.search(r"[.,]\d\d?\b", cell.text) for c in priced for cell in self.cells[c])
        is_typed = all(cell.kind == "text" for column in unnamed for cell in self.cells[column])
        return sorted(named + (priced if has_cents and is_typed else unnamed))

    @cached_property
    def words(self) -> list[int]:
        """The columns of words, from the left, with those that say little last."""

        def variety(column: int) -> int:
            words = {word for cell in self.cells[column] for word in plain(cell.text).split()}
            return sum(len(word) for word in words if word.isalpha())

        found = [
            column
            for column, cells in self.cells.items()
            if column not in self.dates and column not in self.figures and variety(column)
        ]
        most = max(map(variety, found), default=0)
        return sorted(found, key=lambda column: 3 * variety(column) < 2 * most)

    @cached_property
    def layout(self) -> str:
        return (
            digest(*map(plain, self.headings.values()))
            if self.headings
            else digest(self.dates, self.figures[-1:])
        )

    @cached_property
    def has_a_banks_headings(self) -> bool:
        return any(vocabulary.BANK_HEADING.search(plain(heading)) for heading in self.headings.values())

    @property
    def has_the_usual_headings(self) -> bool:
        """These three are many a card's whole export, and now and then a budget's."""
        return {"date", "description", "amount"} <= {plain(heading) for heading in self.headings.values()}

    @property
    def is_likely_a_banks(self) -> bool:
        return self.is_plainly_a_banks or self.has_the_usual_headings

    @cached_property
    def is_plainly_a_banks(self) -> bool:
        """By a bank's headings, by a column that says which way the money went, or by minus signs."""
        if self.has_a_banks_headings or not self.words:
            return bool(self.words) or not self.cells
        figures = (figure_in(cell) for column in self.figures for cell in self.cells[column])
        return any(figure and (figure.value < 0 or figure.side) for figure in figures) or any(
            {plain(cell.text) for cell in self.cells[column]} == {"debit", "credit"} for column in self.words
        )


def find_table(sheet: Sheet) -> Table | None:
    """Null unless it has rows with a date and a figure, under no heading that only a budget has."""
    top = list(islice(sheet.rows, _TITLE_ROWS))
    worded = [row for row in top if _is_worded(sheet, row)]
    roles = {row: {role_of(cell.text) for cell in sheet.rows[row].values()} - {""} for row in worded}
    known = [row for row in worded if "date" in roles[row] and roles[row].intersection(MONEY)]
    head = max(known, key=lambda row: len(roles[row]), default=0)
    if not head:
        dated = [row for row in top if _is_transaction(sheet, row)]
        if not dated:
            return None
        width = Counter(len(sheet.rows[row]) for row in dated).most_common(1)[0][0]
        head = max((row for row in worded if row < dated[-1] and len(sheet.rows[row]) >= width), default=0)
    headings = {column: cell.text for column, cell in sheet.rows.get(head, {}).items()}
    rows = [row for row in sheet.rows if row > head]
    if dates := [column for column, heading in headings.items() if role_of(heading) == "date"]:
        bare = Table(sheet, headings, [])
        mend = with_a_year if bare.has_a_banks_headings or bare.has_the_usual_headings else lambda cell: cell
        cells = {
            row: its | {c: mend(undisguised(its[c])) for c in dates if c in its}
            for row, its in sheet.rows.items()
        }
        sheet = replace(sheet, rows=cells)
    table = Table(sheet, headings, rows if head else [row for row in rows if row >= dated[0]])
    is_named = bool(known) and table.has_a_banks_headings
    if table.having("plan") and not is_named:
        return None
    is_named |= table.has_the_usual_headings
    is_mostly_dated = bool(known) or 2 * len(table._sample) > min(len(table.rows), _SAMPLE // 2)
    return table if is_named or (table.dates and table.figures and is_mostly_dated) else None


def _is_worded(sheet: Sheet, row: int) -> bool:
    cells = sheet.rows[row].values()
    return len(cells) > 1 and not any(_is_date(cell) or figure_in(cell) for cell in cells)


def _is_transaction(sheet: Sheet, row: int) -> bool:
    cells = sheet.rows[row].values()
    return any(map(_is_date, cells)) and any(figure_in(cell) for cell in cells if not _is_date(cell))
