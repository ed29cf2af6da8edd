"""Reading spreadsheets. It blocks, so a server runs it in a thread."""

from core.exports import export
from core.sheets.describing import describe
from core.sheets.files import is_bank_file, is_sheet, open_workbook
from core.sheets.grid import PASTED, Workbook
from core.sheets.limits import MAX_FILE_BYTES
from core.sheets.pasted import split_message
from core.sheets.questions import SheetQuestion, UnknownLayout, WhichReading
from core.sheets.reading import SheetReading, has_dates, other_readings, read_sheet
from core.sheets.sums import locale_of
from core.sheets.words import AS_CALENDAR, listing_from, mentions_time, read_words

__all__ = [
    "AS_CALENDAR",
    "MAX_FILE_BYTES",
    "PASTED",
    "SheetQuestion",
    "SheetReading",
    "UnknownLayout",
    "WhichReading",
    "Workbook",
    "describe",
    "export",
    "has_dates",
    "is_bank_file",
    "is_sheet",
    "listing_from",
    "locale_of",
    "mentions_time",
    "open_workbook",
    "other_readings",
    "read_sheet",
    "read_words",
    "split_message",
]
