"""CSV and TSV files to cells."""

import csv
import io
import re

from charset_normalizer import from_bytes

from core.sheets.grid import Cell, Sheet, tidy
from core.sheets.limits import Tally
from core.sheets.questions import refusal

# Given more code pages to choose from, the library mistakes a short Western file for one of them.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE = 8_000
_FORMULA = re.compile(r"=(?:[A-Za-z.]+\(.*\)|[-+*/$:(). 0-9A-Z]+)")
_GUARDED = re.compile(r"""'(?='*[-=+@])(.*)|="(.*)\"""")


def decode(data: bytes) -> str:
    """Raises ProblemError."""
    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise refusal(
            "This is not text in UTF-8, UTF-16 or Windows-1252, whatever its name says. "
            "Save it again as UTF-8 (“CSV UTF-8” in Excel), or as XLSX."
        )
    return str(decoded)


def read_csv(data: bytes) -> list[Sheet]:
    from clevercsv import Detector

    text = decode(data)
    dialect = Detector().detect(text[:_SAMPLE], delimiters=[",", ";", "\t", "|"])
    if dialect is None or not dialect.delimiter:
        raise refusal("I found no columns in this file. Separate them with commas, semicolons or tabs.")
    return [_sheet(text, dialect.delimiter)]


def read_tsv(data: bytes) -> list[Sheet]:
    return [_sheet(decode(data), "\t")]


def _sheet(text: str, delimiter: str) -> Sheet:
    sheet, tally, row = Sheet("", {}, delimiter=delimiter), Tally(), 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row, fields in enumerate(reader, start=1):
            tally.add(filled=len(fields) - fields.count(""), area=len(fields) + 1)
            for column, field in enumerate(fields, start=1):
                if field:
                    _check_quotes(field, delimiter, row)
                    sheet.put(row, column, _cell(field))
    except csv.Error:
        raise refusal("A cell is far too long. Is a quotation mark left open?", f"row {row + 1}") from None
    return sheet


def _check_quotes(field: str, delimiter: str, row: int) -> None:
    """A quotation mark that is never closed makes one cell of the rows below it."""
    below = [line for line in field.splitlines()[1:] if line.strip()]
    if below and 2 * sum(bool(re.search(rf"[{delimiter}]\W{{0,2}}\d", line)) for line in below) > len(below):
        message = "A quotation mark opens here and takes in the rows below. Close it or remove it."
        raise refusal(message, f"row {row}")


def _cell(field: str) -> Cell:
    text = tidy(field)
    if guarded := _GUARDED.fullmatch(text):
        return Cell(guarded[1] or guarded[2])
    return Cell(text, "uncalculated", text) if _FORMULA.fullmatch(text) else Cell(text)
