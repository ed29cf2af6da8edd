"""Cells that were pasted into a message."""

import csv
import io
import re
from collections.abc import Callable

from core.sheets import vocabulary
from core.sheets.grid import Cell
from core.sheets.sums import kind_of
from core.sheets.tables import FIGURE_ROLES
from core.sheets.words import read_words

_RULER = re.compile(r"[\s|:+-]*-{2}[\s|:+-]*")
_FENCE = re.compile(r"```(?:(?:csv|tsv|text)$)?", re.MULTILINE)
_BROKEN_CELL = re.compile(r'(?:^|(?<=\t))"(?:[^"\t]|"")*"(?=\t|$)', re.MULTILINE)
"""A spreadsheet puts quotes round a cell that has a line break."""
_OPENS_A_REQUEST = re.compile(
    r"(?:fit|cut|scale|reduce|total|(?:my|our|the) (?:budget|total)) ", re.IGNORECASE
)
_HAS = re.compile(r"(?:i|we) (?:only )?have \W?\d\S*(?: to spend)?", re.IGNORECASE)
_SPEAKS = re.compile(r"(?:i|we|please|can|could|make)\b.*\d", re.IGNORECASE)
"""A sentence with a figure is no part of a heading, whether or not it can be read."""
_LONGEST_WORDS = 200
Splitter = Callable[[str], list[str]]


def _delimited(delimiter: str) -> Splitter:
    return lambda line: next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _at_commas(line: str) -> list[str]:
    """The comma in `fit this into 1,000` parts no cells."""
    is_words = re.fullmatch(r"[^,]* \W?\d{1,3}(?:,\d{3})+[^,]*", line) and (
        ",0" in line or read_words(line, over_time=False)
    )
    return [line] if is_words else _delimited(",")(line)


def _piped(line: str) -> list[str]:
    return line.strip().removeprefix("|").removesuffix("|").split("|")


def _spaced(line: str) -> list[str]:
    """Chat programs turn a pasted tab into spaces."""
    return re.split(r"[ \u00a0]{2,}", line.strip())


def _with_tabs(lines: list[str]) -> list[str]:
    """Discord turns a tab into four spaces, so eight are an empty cell, unless they line the columns up."""
    gaps = [list(re.finditer(r"[ \u00a0]{2,}", line.rstrip())) for line in lines]
    if not any(gaps) or any(len(gap[0]) % 4 for row in gaps for gap in row):
        return lines
    widest = max(map(len, gaps))
    is_padded = any(sum(len(gap[0]) // 4 for gap in row) > widest for row in gaps)
    return lines if is_padded else [re.sub(r"[ \u00a0]{4}", "\t", line) for line in lines]


_TABS_AGAIN = _delimited("\t")
# Quick syntax has spaces, commas and semicolons too, so those count only under a row of plain headings.
_FORMS: tuple[tuple[Splitter, bool], ...] = (
    (_delimited("\t"), False),
    (_piped, False),
    (_delimited(";"), True),
    (_at_commas, True),
    (_TABS_AGAIN, True),
    (_spaced, True),
)


def split_message(text: str) -> tuple[str, str | None]:
    """A message's words, and the cells in it as tab-separated text if it has any."""
    lines = _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", " "), _FENCE.sub("\n", text)).splitlines()
    if len(lines) < 2 or max(map(len, lines)) > csv.field_size_limit():
        return text, None
    tabbed = _with_tabs(lines)
    for split, needs_headings in _FORMS:
        rows = [
            [cell.strip() for cell in split(line)] for line in (tabbed if split is _TABS_AGAIN else lines)
        ]
        if span := _table_in(rows, needs_headings):
            first, last = span
            table = [row for line, row in zip(lines[first:last], rows[first:last], strict=True)
                     if not _RULER.fullmatch(line)]  # fmt: skip
            before, after = _take_words(table)
            cells = io.StringIO()
            csv.writer(cells, delimiter="\t", lineterminator="\n").writerows(table)
            words = [line for line in [*lines[:first], before, after, *lines[last:]] if line.strip()]
            return "\n".join(words).strip(), cells.getvalue()
    return text, None


def _is_request(text: str) -> bool:
    """Words such as `fit this into 80%`, but not a bare figure."""
    return (
        text[:1].isalpha()
        and " " in text.strip()
        and read_words(text.rstrip(":"), over_time=False) is not None
    )


def _take_words(table: list[list[str]]) -> tuple[str, str]:
    """Take off what was typed on the line of the first cell, and after the last."""
    first, last, before, after = table[0][0], table[-1][-1], "", ""
    for gap in reversed([*re.finditer(r" +|$", first[:_LONGEST_WORDS])]):
        words = first[: gap.start()]
        is_request = _HAS.fullmatch(words) or (
            _is_request(words) and ("%" in words or _OPENS_A_REQUEST.match(words))
        )
        if is_request or (_SPEAKS.match(words) and vocabulary.heading(first[gap.end() :]).role == "name"):
            before, table[0][0] = words.rstrip(":"), first[gap.end() :]
            break
    for gap in re.finditer(r" +|^", last[:_LONGEST_WORDS]):
        cell, words = last[: gap.start()], last[gap.end() :]
        is_figure = kind_of(Cell(cell)) == "figure" and not cell[-1].isalpha()
        if _is_request(words) or (
            is_figure and re.match(r"[^\W\d]{2,} ", words) and not vocabulary.split_period(last)[1]
        ):
            after, table[-1][-1] = words, cell
            break
    return before, after


def _table_in(rows: list[list[str]], needs_headings: bool) -> tuple[int, int] | None:
    wide = [index for index, row in enumerate(rows) if len(row) > 1 and any(row)]
    data = [index for index in wide if _is_data(rows[index])]
    if not data:
        return None
    headers = [index for index in wide if index < data[-1] and _is_headings(rows[index])]
    if needs_headings:
        return (headers[0], _end(rows, data[-1], len(rows[headers[0]]))) if headers else None
    opens_with_total = vocabulary.total_of(rows[wide[0]][0]) == ""  # As quick syntax does.
    if not headers and (len(data) < 2 or opens_with_total):
        return None
    return wide[0], wide[-1] + 1


def _end(rows: list[list[str]], last_data: int, width: int) -> int:
    """Past the last row with a figure, and any rows of the table's width that follow it directly."""
    end = last_data + 1
    while end < len(rows) and len(rows[end]) == width and (not rows[end][-1] or " " not in rows[end][-1]):
        end += 1
    return end


def _is_data(row: list[str]) -> bool:
    row = [*row[:-1], re.sub(r"(?<=\d) +[^\W\d]{2,} .*", "", row[-1])]  # Words may follow the last cell.
    kinds = [kind_of(Cell(cell)) for cell in row if cell]
    return (
        "figure" in kinds and len(kinds) > 1 and "figure" in (kind_of(Cell(cell)) for cell in row[1:] if cell)
    )


def _is_headings(row: list[str]) -> bool:
    roles = {vocabulary.heading(cell).role for cell in [*row, row[0].rpartition("% ")[2]]}
    return not _is_data(row) and bool(roles & {"name", "group"}) and bool(roles & {*FIGURE_ROLES, "score"})
