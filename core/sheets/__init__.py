"""Reading spreadsheets. It blocks, so a server runs it in a thread."""

from core.exports import export
from core.sheets.describing import describe
from core.sheets.files import is_bank_file, is_sheet, open_workbook
from core.sheets.grid import PASTED, Workbook
from core.sheets.limits import MAX_FILE_BYTES
from core.sheets.pasted import split_message
from core.sheets.questions import SheetQuestion, UnknownLayout, WhichReading
from core.sheets.reading import SheetReading, other_readings, read_sheet
from core.sheets.sums import locale_of
from core.sheets.words import listing_from, read_words

__all__ = [
    "MAX_FILE_BYTES",
    "PASTED",
    "SheetQuestion",
    "SheetReading",
    "UnknownLayout",
    "WhichReading",
    "Workbook",
    "describe",
    "export",
    "is_bank_file",
    "is_sheet",
    "listing_from",
    "locale_of",
    "open_workbook",
    "other_readings",
    "read_sheet",
    "read_words",
    "split_message",
]
