"""A reading as ranges of cells, and back: `names A3:A6; amounts B3:B6`."""

import re
from dataclasses import replace

from core.i18n import N_, _
from core.problem.sheet import SheetMapping
from core.sheets.grid import Sheet, address, clip, position
from core.sheets.questions import refusal
from core.sheets.readings import Reading, parts_at
from core.sheets.rows import Layout
from core.sheets.sums import Place, Sums
from core.sheets.tables import Table, find_tables

_RANGE = r"\$?[a-z]{1,3}\$?\d{1,7}(?: ?: ?\$?[a-z]{1,3}\$?\d{1,7})?"
RANGES = rf"{_RANGE}(?: ?[, +x×*] ?{_RANGE})*"
"""Ranges are listed with commas. Those in the same rows are added, or with `x` between them multiplied."""


def _corners(text: str, sheet: Sheet) -> list[tuple[Place, Place]]:
    if not re.fullmatch(RANGES, text, re.IGNORECASE):
        raise refusal(_("“{text}” is not a range such as B3:B6.", text=clip(text)))
    found = []
    for each in re.findall(_RANGE, text, re.IGNORECASE):
        ends = [sheet.in_file(*position(end.strip()) or (0, 0)) for end in each.replace("$", "").split(":")]
        rows, columns = zip(*ends, strict=True)
        found.append(((min(rows), min(columns)), (max(rows), max(columns))))
    return found


def read_ranges(sheet: Sheet, mapping: SheetMapping) -> Reading:
    """Exactly the rows that have a figure there."""
    text, *factors = re.split(r"(?<=\d)(?: [xX] | ?[×*] ?)", mapping.amounts or "", maxsplit=1)
    first, last = _corners(mapping.names or text, sheet)[0]
    if mapping.names and first[0] == last[0] and _corners(text, sheet)[0][0][0] != first[0]:
        is_across = first != last or _corners(text, sheet)[0][0][1] == first[1]
        sheet = sheet.turned() if is_across else sheet
    sums, names = Sums(sheet), _corners(mapping.names, sheet) if mapping.names else []
    tables = find_tables(sums, mapping.model_copy(update={"last_row": None}))
    filled = sorted({column for cells in sheet.rows.values() for column in cells})
    tables.insert(0, Table(sums, 0, filled, has_header=False))
    found: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for (top, left), (bottom, right) in _corners(text, sheet):
        for row in (row for row in sheet.rows if top <= row <= bottom):
            named = [(a[1], b[1]) for a, b in names if a[0] <= row <= b[0]]
            span = max((each for each in named if each[0] < left), default=next(iter(named), ()))
            found.setdefault((row, span), []).extend(n for n in filled if left <= n <= right)
    cells = {(row, at[0]): tuple(dict.fromkeys(at)) for (row, _span), at in sorted(found.items()) if at}
    spans = {(row, at[0]): span for (row, span), at in found.items() if at}
    times = _corners(factors[0], sheet)[0][0][1] if factors else None
    parts = parts_at(tables, cells, mapping, times)
    for part in parts:
        part.lines = [row for row in part.lines if row.size is not None or not part.priced]
        for line in part.lines if names else []:
            if not (at := spans.get((line.number, part.main[0].number))):
                trouble = N_("The names in {names} do not reach row {row}, which has an amount.")
                raise refusal(_(trouble, names=clip(mapping.names or ""), row=line.number))
            texts = [cell.text for n, cell in sheet.rows[line.number].items() if at[0] <= n <= at[1]]
            line.label = texts[-1] if texts else line.label
    if not any(part.lines for part in parts):
        raise refusal(_("There is no figure in {cells}.", cells=clip(text)))
    return Reading([part for part in parts if part.lines], is_plain=True)


def steered(reading: Reading, mapping: SheetMapping) -> Reading:
    """With the rows that a person left out or put in."""
    parts = []
    for part in reading.parts:
        lines = {*part.lines, *(row for row in part.rows if row.number in mapping.keep_rows)}
        for row in (row for row in lines if row.number in mapping.skip_rows):
            row.kind = "asked"
        kept = [row for row in lines if row.number not in mapping.skip_rows]
        parts.append(replace(part, lines=sorted(kept, key=lambda row: row.number)))
    return replace(reading, parts=parts)


def _runs(part: Layout) -> list[tuple[int, int]]:
    """A run of lines goes on over rows that have no figure."""
    lines = {row.number for row in part.lines}
    rows = [
        row for row in part.table.sheet.rows if row in lines or not part.priced or part.size(row) is not None
    ]
    runs: list[tuple[int, int]] = []
    for above, row in zip([0, *rows], rows, strict=False):
        if row in lines:
            runs.append((runs.pop()[0] if above in lines else row, row))
    return runs


def _written(sheet: Sheet, rows: tuple[int, int], left: int, right: int) -> str:
    first, last = address(*sheet.in_file(rows[0], left)), address(*sheet.in_file(rows[1], right))
    return first if first == last else f"{first}:{last}"


def ranges_of(parts: list[Layout]) -> tuple[str, str]:
    """The names and the amounts of parts that are on one sheet."""
    names, amounts, factors = [], [], []
    for part in (part for part in parts if part.lines):
        sheet, runs, name = part.table.sheet, _runs(part), part.having("name")[0].number
        numbers = sorted(each.number for each in part.main)
        is_block = numbers == list(range(numbers[0], numbers[-1] + 1))
        spans = [(numbers[0], numbers[-1])] if is_block else [(number, number) for number in numbers]
        names += [_written(sheet, (runs[0][0], runs[-1][1]), name, name)] if name else []
        amounts += [_written(sheet, run, *span) for run in runs for span in spans]
        if factor := part.main[0].factor:
            factors.append(_written(sheet, (runs[0][0], runs[-1][1]), factor, factor))
    return ", ".join(names), " × ".join([", ".join(amounts), *factors[:1]])


def words_of(parts: list[Layout], *, has_sheets: bool) -> str:
    names, amounts = ranges_of(parts)
    words = {"sheet": parts[0].table.sheet.name * has_sheets, "names": names, "amounts": amounts}
    return "; ".join(f"{word} {value}" for word, value in words.items() if value)
