"""Cells by row and column, whatever format they came in. Rows and columns count from 1."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import PurePath
from typing import Literal, NamedTuple

from core.problem import Problem

PASTED = "pasted.tsv"
"""The file name that cells pasted into a message go by."""

_ADDRESS = re.compile(r"([A-Za-z]{1,3})([0-9]{1,7})")
_DASH = re.compile(r"[^\w\s]?\s*[-–—−]+\s*[^\w\s]?")


class Cell(NamedTuple):
    text: str
    """For a number, its plain decimal digits; for a date, its ISO form."""
    kind: Literal["text", "number", "date", "error", "uncalculated"] = "text"
    formula: str = ""
    sign: str = ""
    """What a number's format shows beside it: `%`, or a currency's sign or code."""
    indented: bool = False

    def __bool__(self) -> bool:
        return bool(self.text)


EMPTY = Cell("")


@dataclass(eq=False)
class Sheet:
    name: str
    """Empty for a format that has only one sheet."""
    rows: dict[int, dict[int, Cell]]
    """Only the filled cells, in reading order."""
    hidden: bool = False
    hidden_rows: set[int] = field(default_factory=set)
    delimiter: str = ""
    encoding: str = "utf-8"
    is_turned: bool = False
    """Whether `rows` holds the file's columns."""

    def turned(self) -> "Sheet":
        sheet = Sheet(self.name, {}, self.hidden, is_turned=True)
        for row, cells in self.rows.items():
            for column, cell in cells.items():
                sheet.put(column, row, cell)
        sheet.rows = dict(sorted(sheet.rows.items()))
        return sheet

    def in_file(self, row: int, column: int) -> tuple[int, int]:
        """From a place here to its place in the file, or back."""
        return (column, row) if self.is_turned else (row, column)

    def cell(self, row: int, column: int) -> Cell:
        return self.rows.get(row, {}).get(column, EMPTY)

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell:
            self.rows.setdefault(row, {})[column] = cell


@dataclass(eq=False)
class Workbook:
    name: str
    sheets: list[Sheet] = field(default_factory=list)
    problem: Problem | None = None
    """What a JSON file holds in place of sheets."""

    @property
    def title(self) -> str | None:
        return None if self.name == PASTED else clip(PurePath(self.name).stem, 80)

    def place(self, sheet: Sheet, row: int, column: int) -> str:
        """A cell's address, with its sheet where there are several."""
        return (f"{sheet.name}!" if len(self.sheets) > 1 else "") + address(*sheet.in_file(row, column))


def is_dash(cell: Cell) -> bool:
    return _DASH.fullmatch(cell.text) is not None


def letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


def column_number(text: str) -> int | None:
    if not re.fullmatch(r"[A-Za-z]{1,3}", text):
        return None
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(text.upper())))


def address(row: int, column: int) -> str:
    return f"{letters(column)}{row}"


def position(text: str) -> tuple[int, int] | None:
    """The row and column of an address such as B7."""
    match = _ADDRESS.fullmatch(text)
    return (int(match[2]), column_number(match[1]) or 0) if match else None


def number_text(value: float) -> str:
    """Spreadsheets keep 15 digits of what is typed; any beyond those are the float's own."""
    return format(Decimal(f"{value:.15g}"), "f")


def clip(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def few(parts: list[str], most: int = 12) -> str:
    return ", ".join(parts[:most]) + ", …" * (len(parts) > most)
