"""CSV and TSV files to cells."""

import csv
import io
import logging
import re

from core.sheets.grid import Cell, Sheet, tidy
from core.sheets.limits import Tally
from core.sheets.questions import refusal

# What it warns of is refused below, in words for the person.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)

_SAMPLE = 8_000
_UNSPLIT = re.compile(r'(?m)^[^"\n;\t]*[;\t][^\w\s,]?\d[\d.]*,\d')
"""A row such as `Rent;1,200`, which commas would cut in the middle of its figure."""
_FORMULA = re.compile(r"=(?:[A-Za-z.]+\(.*\)|[-+*/$:(). 0-9A-Z]+)")
_GUARDED = re.compile(r"""'(?='*[-=+@])(.*)|="(.*)\"""")


def decode(data: bytes) -> str:
    """Raises ProblemError."""
    return _decoded(data)[0]


def _decoded(data: bytes) -> tuple[str, str]:
    from bs4.dammit import UnicodeDammit

    # Libraries that go by statistics misread short files, even in UTF-8. This one goes by the list.
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if found.unicode_markup is None or found.contains_replacement_characters or "\0" in found.unicode_markup:
        raise refusal(
            "This is not text that I can read, whatever its name says. "
            "Save it as UTF-8 (“CSV UTF-8” in Excel), or as XLSX."
        )
    return found.unicode_markup, found.original_encoding or ""


def read_csv(data: bytes) -> list[Sheet]:
    from clevercsv import Detector

    text, encoding = _decoded(data)
    dialect = Detector().detect(text[:_SAMPLE], delimiters=[",", ";", "\t", "|"])
    if dialect is None or not dialect.delimiter:
        raise refusal("I found no columns in this file. Separate them with commas, semicolons or tabs.")
    sheet = _sheet(text, encoding, dialect.delimiter)
    if dialect.delimiter == "," and 2 * len(_UNSPLIT.findall(text)) > len(sheet.rows):
        raise refusal(
            "Commas could separate the columns here, and so could semicolons or tabs. "
            "Remove any title above the headings, or save the file as XLSX."
        )
    return [sheet]


def read_tsv(data: bytes) -> list[Sheet]:
    text, encoding = _decoded(data)
    if "\t" not in text:
        raise refusal("This TSV file has no tabs. If it has commas or semicolons, end its name with .csv.")
    return [_sheet(text, encoding, "\t")]


def _sheet(text: str, encoding: str, delimiter: str) -> Sheet:
    sheet, tally, row = Sheet("", {}, delimiter=delimiter, encoding=encoding), Tally(), 0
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
