"""A workbook's layout and a sample for Claude, in a size that does not grow with its rows."""

import json
from contextlib import suppress

from core.i18n import speaking
from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.sheets.grid import Sheet, Workbook, address, clip, few, letters
from core.sheets.judging import judge
from core.sheets.over_time.lists import find_list
from core.sheets.over_time.saved import find_grid
from core.sheets.questions import Answer, SheetQuestion, WhichReading
from core.sheets.reading import other_readings, read_sheet
from core.sheets.saved import find_exported
from core.sheets.sums import Sums, is_words
from core.sheets.tables import find_tables
from core.sheets.vocabulary import total_of

_SHEETS_SAMPLED = 4
_SHEETS_NAMED = 24
_COLUMNS = 20
_HEAD, _TAIL = 12, 4
_MOST_LABELS = 60
_LONGEST_CHOICE = 2000


@speaking("en")
def describe(book: Workbook, *, locale: str = "en_US", currency: str = "USD") -> str:
    """Whatever is quoted from the file is a JSON string, so that no cell can pose as part of the layout."""
    lines = [f"File {_quoted(book.name)}."]
    if book.problem:
        return f"{lines[0]} It is a problem that Allot saved, and reads back whole: map no columns."
    if find_grid(book):
        return f"{lines[0]} It is a plan over time that Allot exported, and reads back whole: map no columns."
    if exported := find_exported(book):
        lines.append(
            "It is a plan that Allot exported. It reads back whole unless columns or row rules are given."
        )
        return "\n".join([*lines, *_sample(exported.table.sheet)])
    sheets = _likeliest_first(book)
    for sheet in sheets[:_SHEETS_SAMPLED]:
        lines += _sample(sheet)
    if others := sheets[_SHEETS_SAMPLED:]:
        names = ", ".join(_quoted(sheet.name) for sheet in others[:_SHEETS_NAMED])
        lines.append(f"{len(others)} more sheets: {names}")
    return "\n".join([*lines, _plain_reading(book, locale, currency)])


def _likeliest_first(book: Workbook) -> list[Sheet]:
    homes = []
    if len(book.sheets) > _SHEETS_SAMPLED:
        with suppress(ProblemError):
            homes = [each.sums.sheet.name for each in judge(book, SheetMapping()).readings]
    return sorted(book.sheets, key=lambda sheet: (sheet.hidden, [*homes, sheet.name].index(sheet.name)))


def _quoted(text: str, length: int = 40) -> str:
    return json.dumps(clip(text, length), ensure_ascii=False)


def _sample(sheet: Sheet) -> list[str]:
    numbers = list(sheet.rows)
    tables = find_tables(sums := Sums(sheet), SheetMapping())[:3]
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
    labels = [
        f"{address(row, column)}={_quoted(cell.text)}"
        for row, cells in sheet.rows.items()
        if row not in shown
        for column, cell in [each for each in cells.items() if is_words(each[1])][:2]
        if total_of(cell.text) is not None
        or all((row, at) not in sums.figures for at in cells)
        or any((row, at) in sums.parts for at in cells)
    ]
    return lines + [f"Other headings and totals: {' '.join(labels[:_MOST_LABELS])}"] * bool(labels)


def _plain_reading(book: Workbook, locale: str, currency: str) -> str:
    if (found := find_list(book, SheetMapping())) and found.is_sure:
        return "It lists goals or debts, which code plans by month. Give only income, opening and start."
    try:
        reading = read_sheet(book, SheetMapping(total="1"), locale=locale, currency=currency)
    except WhichReading:
        return _readings(other_readings(book, SheetMapping(), 1, locale=locale, currency=currency))
    except ProblemError as error:
        return f"With no columns mapped, reading stops: {_quoted(str(error), 500)}"
    text = f"With no columns mapped, code reads: {_quoted(' '.join(reading.notes), 2000)}"
    groups = list(dict.fromkeys(line.group for line in reading.problem.variables if line.group))
    return text + f"\nGroups: {few(list(map(_quoted, groups)))}" * bool(groups)


def _choice(answer: Answer) -> str:
    """A reading, with the fields of map_sheet that choose it."""
    fields = json.dumps(answer.mapping.model_dump(exclude_defaults=True, exclude={"use"}), ensure_ascii=False)
    under = f" under {_quoted(answer.heading, 100)}" * bool(answer.heading)
    how = fields if len(fields) <= _LONGEST_CHOICE else "too long to copy: give none, and code will ask"
    return f"{_quoted(answer.shown, 300)}{under} is {how}"


def _readings(question: SheetQuestion) -> str:
    lines = [_choice(each) for each in question.answers if each.shown]
    lead = (
        "Code cannot tell which reading is the spending. Give map_sheet the fields of the "
        "one that is, or other ranges. If only the person can know, give none, and code will ask."
    )
    return "\n".join([lead, *lines])
