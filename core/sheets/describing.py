"""A workbook's layout and a sample for Claude, in a size that does not grow with its rows."""

import json

from core.i18n import speaking
from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.report.sheet_notes import Account, reading_notes
from core.sheets.grid import Sheet, Workbook, clip, few, letters
from core.sheets.reading import read_rows
from core.sheets.saved import find_exported
from core.sheets.tables import find_tables

_SHEETS_SAMPLED = 4
_SHEETS_NAMED = 24
_COLUMNS = 20
_HEAD, _TAIL = 12, 4


@speaking("en")
def describe(book: Workbook, *, locale: str = "en_US", currency: str = "USD") -> str:
    """Whatever is quoted from the file is a JSON string, so that no cell can pose as part of the layout."""
    lines = [f"File {_quoted(book.name)}."]
    if book.problem:
        return f"{lines[0]} It is a problem that Allot saved, and reads back whole: map no columns."
    if exported := find_exported(book):
        lines.append(
            "It is a plan that Allot exported. It reads back whole unless columns or row rules are given."
        )
        return "\n".join([*lines, *_sample(exported.table.sheet)])
    sheets = sorted(book.sheets, key=lambda sheet: sheet.hidden)
    for sheet in sheets[:_SHEETS_SAMPLED]:
        lines += _sample(sheet)
    if others := sheets[_SHEETS_SAMPLED:]:
        names = ", ".join(_quoted(sheet.name) for sheet in others[:_SHEETS_NAMED])
        lines.append(f"{len(others)} more sheets: {names}")
    return "\n".join([*lines, _plain_reading(book, locale, currency)])


def _quoted(text: str) -> str:
    return json.dumps(clip(text), ensure_ascii=False)


def _sample(sheet: Sheet) -> list[str]:
    numbers = list(sheet.rows)
    tables = find_tables(sheet)[:3]
    headers = [table.header_row for table in tables if table.has_header and table.header_row in sheet.rows]
    under = [row for header in headers for row in [each for each in numbers if each >= header][:3]]
    shown = sorted({*numbers[:_HEAD], *under, *numbers[-_TAIL:]})
    width = max(max(cells) for cells in sheet.rows.values())
    name = f"Sheet {_quoted(sheet.name)}{' (hidden)' * sheet.hidden}" if sheet.name else "Cells"
    lines = [f"{name}: rows {numbers[0]} to {numbers[-1]}, columns A to {letters(width)}. A sample:"]
    for row in shown:
        cells = list(sheet.rows[row].items())
        texts = " ".join(f"{letters(column)}={_quoted(cell.text)}" for column, cell in cells[:_COLUMNS])
        lines.append(f"{row}: {texts}{' …' * (len(cells) > _COLUMNS)}")
    return lines


def _plain_reading(book: Workbook, locale: str, currency: str) -> str:
    account = Account("the file")
    try:
        builder = read_rows(book, SheetMapping(), account, locale, currency)
    except ProblemError as error:
        return (
            f"With no columns mapped, reading stops: {json.dumps(clip(str(error), 500), ensure_ascii=False)}"
        )
    layout = builder.entries[0].reader.layout
    roles = ", ".join(f"{letters(column.number)} {column.role}" for column in layout.columns[:_COLUMNS])
    text = f"With no columns mapped, code reads: {roles}. "
    text += json.dumps(" ".join(reading_notes(account, locale)), ensure_ascii=False)
    if groups := list(dict.fromkeys(entry.group for entry in builder.entries if entry.group)):
        text += f"\nGroups: {few(list(map(_quoted, groups)))}"
    return text
