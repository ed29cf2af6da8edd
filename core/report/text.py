"""A Reply as plain text, with nothing left out."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from core.report.reply import Button, Item, PlanRow, Reply, Section, Table
from core.report.strings import aside, one_line

_WIDEST_LABEL = 32
_WIDEST_RULE = 44
_WIDEST_TABLE = 100
NOTHING = "–"
"""A cell with no amount. A row that has only these is left out of a part of a broken table."""
PHONE = 34
"""Fixed-width characters across a small phone."""


def as_text(reply: Reply, *, buttons: bool = False) -> str:
    """Columns line up in a fixed-width font, and still read in any other."""
    numbers = [item.number for section in reply.sections for item in section.items if item.number is not None]
    digits = len(str(max(numbers, default=0)))
    blocks = [
        "\n".join(filter(None, [reply.title, reply.summary])),
        *reply.paragraphs,
        _plan(reply.rows),
        *(table_text(table, _WIDEST_TABLE) for table in reply.tables),
        *_sections(reply.sections, digits, buttons),
        "\n".join(reply.footnotes),
        "\n".join(f"{file.name}: {file.alt_text}" for file in reply.files if file.alt_text),
        _labels(reply.buttons) if buttons else "",
    ]
    return "\n\n".join(filter(None, blocks))


def table_text(table: Table, width: int) -> str:
    """For a fixed-width font. Columns that would pass `width` go below the others, with the labels again."""
    grid = [[one_line(cell) for cell in row] for row in [table.headings, *(row.cells for row in table.rows)]]
    widths = [max(map(text_width, column)) + 1 for column in zip(*grid, strict=True)]
    # Labels take the room that the figures leave, and give way before a few figures are parted.
    spare = width - sum(widths[1:])
    most = spare if len(widths) <= 3 and spare > 0 else max(spare, width // 3 + 1)
    label_width = _column([row[0] for row in grid], most)
    bands: list[list[int]] = [[]]
    for column in range(1, len(widths)):
        if bands[-1] and label_width + sum(widths[each] for each in [*bands[-1], column]) > width:
            bands.append([])
        bands[-1].append(column)

    def line(row: list[str], band: list[int]) -> str:
        figures = "".join(_gap(row[each], widths[each]) + row[each] for each in band)
        wrapped = "\n" + " " * label_width if text_width(row[0]) > label_width else _gap(row[0], label_width)
        return (row[0] + wrapped + figures).rstrip()

    def has_figures(row: list[str], band: list[int]) -> bool:
        return len(bands) == 1 or any(row[each] not in ("", NOTHING) for each in band)

    return "\n\n".join("\n".join(line(row, band) for row in grid if has_figures(row, band)) for band in bands)


def text_width(text: str) -> int:
    """Columns in a fixed-width font."""
    if text.isascii():
        return len(text)
    return sum(
        times * (2 if unicodedata.east_asian_width(char) in "WF" else 1)
        for char, times in Counter(text).items()
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def _gap(text: str, width: int) -> str:
    return " " * (width - text_width(text))


def _column(texts: list[str], most: int) -> int:
    """A column is as wide as its widest text, leaving out those so long that they would stretch it."""
    return max((width for width in map(text_width, texts) if width <= most), default=0)


def _plan(rows: list[PlanRow]) -> str:
    labels = [("  " if row.role == "member" else "") + row.label for row in rows]
    label_width = _column(labels, _WIDEST_LABEL)
    figure_width = _column([row.figure for row in rows], _WIDEST_LABEL)
    share_width = _column([row.share for row in rows], _WIDEST_LABEL)
    lines = []
    for label, row in zip(labels, rows, strict=True):
        cells = [label + _gap(label, label_width), _gap(row.figure, figure_width) + row.figure]
        cells += [_gap(row.share, share_width) + row.share] if share_width else []
        lines.append(("  " + "  ".join([*cells, row.note])).rstrip())
    return "\n".join(lines)


def _sections(sections: list[Section], digits: int, buttons: bool) -> Iterator[str]:
    """Folded sections are a line or two each, so no blank line parts them."""
    for is_folded, run in groupby(sections, lambda section: section.folded is not None):
        yield ("\n" if is_folded else "\n\n").join(_section(section, digits, buttons) for section in run)


def _section(section: Section, digits: int, buttons: bool) -> str:
    if section.is_one_line:
        return aside(section.title, section.note)
    width = _column([item.text for item in section.items if item.note], _WIDEST_RULE)
    lines = [section.title] if section.title else []
    for item in section.items:
        lines += _item(item, digits, width, buttons)
    return "\n".join(lines + ([f"  {section.note}"] if section.note else []))


def _item(item: Item, digits: int, width: int, buttons: bool) -> list[str]:
    mark = "  • " if item.number is None else f"  {item.number:>{digits}}  "
    note = f"{_gap(item.text, width)} · {item.note}" if item.note else ""
    below = [*item.details, item.link, _labels(item.buttons) if buttons else ""]
    return [mark + item.text + note, *(" " * len(mark) + line for line in below if line)]


def _labels(buttons: list[Button]) -> str:
    return " ".join(f"[{button.label}]" for button in buttons)
