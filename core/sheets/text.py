"""CSV and TSV files to cells."""

import csv
import io
import re
from contextlib import suppress

from core.exports.cell_text import tidy
from core.i18n import _
from core.sheets.grid import Cell, Sheet
from core.sheets.limits import Tally
from core.sheets.questions import refusal

_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp932 cp949 gb18030 big5"
)
"""What spreadsheet programs save text as. Among all of its encodings, chardet misjudges short files."""
_SAMPLE = 8_000
_FIGURE_AFTER_NO_COMMA = re.compile(r"[;\t][^\w,\"]{0,4}\d")
_FORMULA = re.compile(r"=(?:[A-Za-z.]+\(.*\)|[-+*/$:(). 0-9A-Z]+)")
_GUARDED = re.compile(r"""'(?='*[-=+@])(.*)|="(.*)\"""")


def decode(data: bytes) -> str:
    """Raises ProblemError."""
    return _decoded(data)[0]


def _decoded(data: bytes) -> tuple[str, str]:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS.split())["encoding"]
    with suppress(UnicodeError):
        if found and "\0" not in (text := data.decode(found)):
            return text, "utf-8" if text.isascii() else found.lower()
    reason = _("This is not text that I can read, whatever its name says.")
    raise refusal(reason + " " + _("Save it as UTF-8 (“CSV UTF-8” in Excel), or as XLSX."))


def read_csv(data: bytes) -> list[Sheet]:
    from clevercsv import Detector

    text, encoding = _decoded(data)
    # CleverCSV goes by regularity, and the commas of `Smith, Jo;12,50` are as regular as its semicolon.
    lines = text[:_SAMPLE].splitlines(keepends=True)
    sample = "".join(line.replace(",", "") if _FIGURE_AFTER_NO_COMMA.search(line) else line for line in lines)
    dialect = Detector().detect(sample, delimiters=[",", ";", "\t", "|"])
    if dialect is None or not dialect.delimiter:
        raise refusal(_("I found no columns in this file. Separate them with commas, semicolons or tabs."))
    return [_sheet(text, encoding, dialect.delimiter)]


def read_tsv(data: bytes) -> list[Sheet]:
    text, encoding = _decoded(data)
    if "\t" not in text:
        raise refusal(_("This TSV file has no tabs. If it has commas or semicolons, end its name with .csv."))
    return [_sheet(text, encoding, "\t")]


def _sheet(text: str, encoding: str, delimiter: str) -> Sheet:
    sheet, tally, row = Sheet("", {}, delimiter=delimiter, encoding=encoding), Tally(), 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for row, fields in enumerate(reader, start=1):
            tally.add(filled=len(fields) - fields.count(""), area=len(fields) + 1)
            for column, field in enumerate(fields, start=1):
                if field:
                    if not field.isprintable():
                        _check_quotes(field, delimiter, row)
                    sheet.put(row, column, _cell(field))
    except csv.Error:
        place = _("row {number}", number=row + 1)
        raise refusal(_("A cell is far too long. Is a quotation mark left open?"), place) from None
    return sheet


def _check_quotes(field: str, delimiter: str, row: int) -> None:
    """A quotation mark that is never closed makes one cell of the rows below it."""
    below = [line for line in field.splitlines()[1:] if line.strip()]
    if below and 2 * sum(bool(re.search(rf"[{delimiter}]\W{{0,2}}\d", line)) for line in below) > len(below):
        message = _("A quotation mark opens here and takes in the rows below. Close it or remove it.")
        raise refusal(message, _("row {number}", number=row))


def _cell(field: str) -> Cell:
    text = tidy(field)
    if guarded := _GUARDED.fullmatch(text):
        return Cell(guarded[1] or guarded[2])
    return Cell(text, "uncalculated", text) if _FORMULA.fullmatch(text) else Cell(text)
