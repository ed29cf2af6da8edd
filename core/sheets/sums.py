"""What a sheet's figures and formulas say of each other. This is evidence only: floats never reach a plan."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache

from core.language.amounts import Amount, decimal_mark_in, read_amount
from core.problem import ProblemError
from core.sheets import vocabulary
from core.sheets.grid import Cell, Sheet, Workbook, column_number

Place = tuple[int, int]
"""A row and a column."""

_MOST_CITED = 500_000
_FIGURE = re.compile(
    r"([^\w]{0,3}(?:[^\W\d]{1,3}[ .$]{1,2})?[^\w]{0,2}\d[\d.,'’ ]*(?:[eE][-+]?\d+)?)"
    r"(?!st|nd|rd|th\b)[^\d<>{}\[\]\":;=]{0,12}"
)
_CODE_AND_WORD = re.compile(r"(?:\d{4,6}|FY ?\d\d(?:\d\d)?) \W{0,2}[^\W\d]{2}.*")
"""Such as `6100 Rent` or `2026 Budget`."""
_REFERENCE = re.compile(
    r"(?<![\w.!])(?:('[^']+'|\w+)[!.])?([A-Z]{1,3})(?:(\d+)(?::([A-Z]{1,3})(\d+))?|:([A-Z]{1,3}))(?![\w(])"
)


def same(first: float, second: float) -> bool:
    return abs(first - second) < 0.005 + abs(first) * 1e-12


def adds_up(total: float, added: float, count: int) -> bool:
    """Large figures are often rounded one by one, so that their total is a little out."""
    is_rounded = count > 1 and abs(total) >= 1000 * count and abs(total - added) <= (count + 1) / 2
    return is_rounded or same(total, added)


def kind_of(cell: Cell) -> str:
    """`figure`, `date` or `text`. An error stands where a figure was meant."""
    return _kind_of_text(cell.text) if cell.kind == "text" else "date" if cell.kind == "date" else "figure"


@lru_cache(maxsize=2**14)
def _kind_of_text(text: str) -> str:
    if vocabulary.is_date(text):
        return "date"
    is_named = _CODE_AND_WORD.fullmatch(text) and not vocabulary.unit_in(text)
    return "figure" if _FIGURE.fullmatch(text) and not is_named else "text"


def _amount(text: str, locale: str) -> Amount | None:
    match = _FIGURE.fullmatch(text)
    for tried in (text, match[1].strip()) if match else ():
        with suppress(ProblemError):
            return read_amount(tried, locale=locale)
    return None


def _proved(texts: Iterable[str]) -> str | None:
    """A locale whose decimal mark is the one that these figures show."""
    return {".": "en_US", ",": "de_DE"}.get(decimal_mark_in(texts) or "")


def locale_of(book: Workbook, otherwise: str) -> str:
    """For figures that are typed beside a file."""
    cells = (cell for sheet in book.sheets for row in sheet.rows.values() for cell in row.values())
    proved = _proved(cell.text for cell in cells if cell.kind == "text" and kind_of(cell) == "figure")
    is_other = proved and len({read_amount("1.000", locale=each).value for each in (proved, otherwise)}) > 1
    return proved if proved and is_other else otherwise


class Sums:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._cited: dict[Place, list[Place]] = {}
        self._room = _MOST_CITED

    @cached_property
    def figures(self) -> dict[Place, float]:
        rows = self.sheet.rows.items()
        cells = {(r, c): cell for r, row in rows for c, cell in row.items() if kind_of(cell) == "figure"}
        texts = {cell.text for cell in cells.values() if cell.kind == "text"}
        locale = _proved(texts) or ("de_DE" if self.sheet.delimiter == ";" else "en_US")
        typed = {text: float(amount.value) for text in texts if (amount := _amount(text, locale))}
        return {
            place: float(cell.text) if cell.kind == "number" else typed[cell.text]
            for place, cell in cells.items()
            if cell.kind == "number" or cell.text in typed
        }

    @cached_property
    def columns(self) -> dict[int, list[int]]:
        """The rows that hold a figure, by column."""
        found: dict[int, list[int]] = {}
        for row, column in self.figures:
            found.setdefault(column, []).append(row)
        return found

    @cached_property
    def _by_cents(self) -> dict[float, list[Place]]:
        found: dict[float, list[Place]] = {}
        for place, figure in self.figures.items():
            found.setdefault(round(figure, 2), []).append(place)
        return found

    def holding(self, figure: float) -> list[Place]:
        near = (self._by_cents.get(round(figure + step, 2), []) for step in (0, -0.01, 0.01))
        return [place for places in near for place in places if same(self.figures[place], figure)]

    def formula(self, place: Place) -> str:
        return re.sub(r'"[^"]*"|[$\s]', "", self.sheet.cell(*place).formula)

    def cited(self, place: Place) -> list[Place]:
        """The figures of this sheet that a cell's formula names."""
        if place not in self._cited:
            found: set[Place] = set()
            for name, left, top, right, bottom, whole in _REFERENCE.findall(self.formula(place)):
                if not name and self._room > 0:
                    first = self.sheet.in_file(int(top or 1), column_number(left) or 0)
                    last = int(bottom or top or 2**20), column_number(right or whole or left) or 0
                    found.update(self.within(first, self.sheet.in_file(*last)))
            self._room -= len(found)
            self._cited[place] = sorted(found - {place})
        return self._cited[place]

    def within(self, first: Place, last: Place) -> list[Place]:
        return [
            (row, column)
            for column, rows in self.columns.items()
            if first[1] <= column <= last[1]
            for row in rows[bisect_left(rows, first[0]) : bisect_right(rows, last[0])]
        ]

    def sheets_cited(self, places: Iterable[Place]) -> set[str]:
        """Their names, without spaces."""
        found = (match[0] for place in places for match in _REFERENCE.findall(self.formula(place)))
        return {name.strip("'") for name in found if name}

    def behind(self, places: Iterable[Place]) -> set[Place]:
        """These cells, and every figure that they are worked out from."""
        found, waiting = set(places), list(places)
        while waiting:
            waiting += (new := [place for place in self.cited(waiting.pop()) if place not in found])
            found.update(new)
        return found

    @cached_property
    def parts(self) -> dict[Place, list[Place]]:
        """For each formula that adds up other rows, what it adds."""
        found: dict[Place, list[Place]] = {}
        for place in (place for place in self.figures if self.sheet.cell(*place).formula):
            formula, cited = self.formula(place).upper(), self.cited(place)
            if "*" in formula or all(row == place[0] for row, _column in cited):
                continue
            # SUBTOTAL passes over other subtotals, and SUM(…)/2 makes up for them.
            for parts in (cited, [each for each in cited if each not in found]):
                is_named = "SUM" in formula or vocabulary.total_of(self.label(place)) is not None
                is_sum = len(parts) > 1 or is_named
                if is_sum and same(self.figures[place], sum(self.figures[each] for each in parts)):
                    found.setdefault(place, parts)
        return found

    def lines_of(self, total: Place) -> list[Place]:
        """What a total comes down to, through its subtotals."""
        seen, waiting = {total}, [total]
        while waiting:
            waiting += (new := [each for each in self.parts.get(waiting.pop(), []) if each not in seen])
            seen.update(new)
        return sorted(seen - self.parts.keys())

    def label(self, place: Place) -> str:
        """The nearest words to a cell's left."""
        cells = reversed(self.sheet.rows.get(place[0], {}).items())
        return next((cell.text for at, cell in cells if at < place[1] and is_words(cell)), "")


def is_words(cell: Cell) -> bool:
    return cell.kind == "text" and kind_of(cell) == "text" and any(map(str.isalpha, cell.text))
