"""XLSX files to cells, through openpyxl's streaming reader."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from openpyxl import load_workbook

from core.sheets.grid import Cell, Sheet, number_text, tidy
from core.sheets.limits import Tally

# It warns of every feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")

_SIGN = re.compile(r'\[\$([^\]-]+)|"\s*([A-Z]{3}|[^"\s]{0,2}[$€£¥₹₩₽₺₪₫฿]|zł|Kč|kr\.?|Rs\.?)\s*"')
_LIBRARY_CALC_ID = 124519


def read_xlsx(data: bytes) -> list[Sheet]:
    """openpyxl gives a formula or its stored result, so the file is read once for each."""
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets, tally = [], Tally()
    blank: set[tuple[str, int, int]] = set()
    for page in results.worksheets:
        sheets.append(sheet := Sheet(tidy(page.title), {}, hidden=page.sheet_state != "visible"))
        for cell in _stored(page, tally):
            if cell.value is not None:
                sheet.put(cell.row, cell.column, _cell(cell))
            else:
                blank.add((sheet.name, cell.row, cell.column))
    formulas = [each for each in _formulas(data, sheets) if (each[0].name, *each[1:3]) not in blank]
    # Libraries that cannot calculate store nothing for a formula, or else 0 for every one.
    unworked = getattr(results.calculation, "calcId", None) == _LIBRARY_CALC_ID and all(
        sheet.cell(row, column).text == "0" for sheet, row, column, _ in formulas
    )
    for sheet, row, column, formula in formulas:
        found = sheet.cell(row, column)
        known = found and not unworked
        sheet.put(row, column, (found if known else Cell(formula, "uncalculated"))._replace(formula=formula))
    for sheet in sheets:
        sheet.rows = {row: dict(sorted(cells.items())) for row, cells in sorted(sheet.rows.items())}
    return sheets


def _formulas(data: bytes, sheets: list[Sheet]) -> Iterator[tuple[Sheet, int, int, str]]:
    book, tally = load_workbook(io.BytesIO(data), read_only=True, keep_links=False), Tally()
    for sheet, page in zip(sheets, book.worksheets, strict=True):
        for cell in _stored(page, tally):
            if cell.data_type == "f":
                yield sheet, cell.row, cell.column, tidy(cell.value) if isinstance(cell.value, str) else "=…"


def _stored(page: Any, tally: Tally) -> Iterator[Any]:
    """The cells that hold something, if only the empty text that a formula gave."""
    page.reset_dimensions()  # Some programs state a smaller size than they write.
    for row in page.iter_rows():
        cells = [cell for cell in row if cell.value is not None or cell.data_type == "str"]
        tally.add(filled=len(cells), area=len(row) + 1)
        yield from cells


def _cell(cell: Any) -> Cell:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Cell(number_text(value), "number", sign=_sign(cell.number_format))
    if isinstance(value, datetime.date):
        return Cell(value.isoformat()[:10], "date")
    indented = str(value).startswith(" ") or cell.alignment.indent > 0
    return Cell(tidy(str(value)), "error" if cell.data_type == "e" else "text", indented=indented)


@lru_cache(maxsize=256)
def _sign(number_format: str) -> str:
    bare = re.sub(r'"[^"]*"|\[[^\]]*\]|_.', "", number_format)
    if re.search(r"(?<!\\)%", bare):
        return "%"
    if found := _SIGN.search(number_format):
        return found[1] or found[2]
    return next((each for each in bare if each in "$€£¥₹"), "")
