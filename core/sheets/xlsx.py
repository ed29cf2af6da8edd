"""XLSX files to cells, through openpyxl's streaming reader."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from openpyxl import load_workbook
from openpyxl.worksheet._reader import WorkSheetParser

from core.exports.cell_text import tidy
from core.sheets.grid import Cell, Sheet, number_text
from core.sheets.limits import Tally

# It warns of every feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")

_SIGN = re.compile(r'\[\$([^\]-]+)|"\s*([A-Z]{3}|[^"\s]{0,2}[$€£¥₹₩₽₺₪₫฿]|zł|Kč|kr\.?|Rs\.?)\s*"')
_LIBRARY_CALC_ID = 124519


def read_xlsx(data: bytes) -> list[Sheet]:
    """openpyxl gives a formula or its stored result, so the file is read once for each."""
    results = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets, tally = [], Tally()
    formulas: list[tuple[Sheet, int, int, str]] = []
    for page in results.worksheets:
        sheets.append(sheet := Sheet(tidy(page.title), {}, hidden=page.sheet_state != "visible"))
        blank = set()
        for cell in _stored(page, tally):
            if cell.value is not None:
                sheet.put(cell.row, cell.column, _cell(cell))
            else:
                blank.add((cell.row, cell.column))
        written, sheet.hidden_rows = _formulas_and_hidden_rows(page)
        formulas += [(sheet, *place, formula) for place, formula in written.items() if place not in blank]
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


def _formulas_and_hidden_rows(page: Any) -> tuple[dict[tuple[int, int], str], set[int]]:
    """The streaming reader drops a row's attributes, so this goes to the parser beneath it."""
    with page._get_source() as source:
        if not re.search(rb"[<:]f[ >/]|hidden=", source.read()):  # Parsing again would double the time.
            return {}, set()
    with page._get_source() as source:
        parser = WorkSheetParser(source, page._shared_strings)
        formulas = {
            (row, cell["column"]): tidy(cell["value"]) if isinstance(cell["value"], str) else "=…"
            for row, cells in parser.parse()
            for cell in cells
            if cell["data_type"] == "f"
        }
    rows = parser.row_dimensions.items()
    return formulas, {int(row) for row, said in rows if said.get("hidden") in ("1", "true")}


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
        return (found[1] or found[2]).strip()
    return next((each for each in bare if each in "$€£¥₹"), "")
