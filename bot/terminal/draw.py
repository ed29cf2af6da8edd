"""A Reply, drawn with rich. Every string goes in as text, so none is ever markup or a control code."""

import io
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from core.report.reply import Button, Item, PlanRow, Reply, Section, Table
from core.report.text import table_text

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_TITLE_STYLES = {"error": "bold red", "no_plan": "bold yellow"}
_SECTION_STYLES = {"kept": "bold green", "dropped": "bold yellow", "conflict": "bold red"}
_WIDEST, _NARROWEST = 110, 40
_BAR = 16


def terminal(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if isinstance(console.file, io.TextIOWrapper):
        console.file.reconfigure(errors="replace")
    # Output that goes to a file or a program has no edge to wrap at.
    if not console.is_terminal:
        console.width = _WIDEST
    return console


def plain(text: str, style: str = "") -> Text:
    return Text(_CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text), style)


def show(reply: Reply, console: Console, *, choices: bool = False) -> None:
    """With `choices`, buttons are drawn as numbers to type."""
    for at, block in enumerate(_Drawing(reply, console, choices).blocks()):
        if at:
            console.print()
        for line in block:
            line.rstrip()
            console.print(line, soft_wrap=True)


class _Drawing:
    def __init__(self, reply: Reply, console: Console, choices: bool) -> None:
        self.reply = reply
        self.console = console
        self.width = max(_NARROWEST, min(console.width, _WIDEST))
        self.choices = choices
        self.offered = 0
        items = [item for section in reply.sections for item in section.items]
        self.digits = len(str(max((item.number or 0 for item in items), default=0)))
        lengths = (cell_len(item.text) for item in items if item.note)
        self.rule_width = max((length for length in lengths if length <= self.width // 2 - 6), default=0)

    def blocks(self) -> Iterator[list[Text]]:
        reply = self.reply
        heading = [plain(reply.title, _TITLE_STYLES.get(reply.kind, "bold")), plain(reply.summary)]
        blocks = [
            self._lines(*heading),
            *(self._lines(plain(paragraph)) for paragraph in reply.paragraphs),
            self._rows() if reply.rows else [],
            *([*map(plain, table_text(table, self.width).split("\n"))] for table in self._tables()),
            *map(self._section, reply.sections),
            self._lines(*(plain(note, "italic") for note in reply.footnotes)),
            self._lines(self._buttons(reply.buttons)),
        ]
        return filter(None, blocks)

    def _tables(self) -> list[Table]:
        """A whole grid takes the place of the folded one, if it need not be broken more than twice."""
        grid = self.reply.grid
        return [grid] if grid and table_text(grid, self.width).count("\n\n") <= 2 else self.reply.tables

    def _lines(self, *texts: Text) -> list[Text]:
        return [line for text in texts if text for line in self._wrapped(text, self.width)]

    def _wrapped(self, text: Text, width: int) -> list[Text]:
        if text.cell_len <= width and "\n" not in text.plain:
            return [text]
        return list(text.wrap(self.console, width, overflow="fold"))

    def _columns(
        self, cells: Sequence[Text], widths: Sequence[int], right: tuple[int, ...]
    ) -> Iterator[Text]:
        """Cells side by side, each wrapped in its own width. A column of no width is left out."""
        shown = [at for at, width in enumerate(widths) if width]
        for parts in zip_longest(*(self._wrapped(cells[at], widths[at]) for at in shown), fillvalue=Text()):
            line = Text()
            for at, part in zip(shown, parts, strict=True):
                gap = " " * (widths[at] - part.cell_len)
                line += Text.assemble("  ", *((gap, part) if at in right else (part, gap)))
            yield line

    def _rows(self) -> list[Text]:
        table = [_cells(row) for row in self.reply.rows]
        label, figure, share, bar, note = (max(c.cell_len for c in each) for each in zip(*table, strict=True))
        free = max(self.width - figure - share - 8, 16)
        label = min(label, max(free // 2, free - note - bar - 2))
        bar = bar if free - label >= bar + 2 + min(note, 30) else 0
        widths = [label, figure, share, bar, min(note, free - label - (bar and bar + 2))]
        return [line for cells in table for line in self._columns(cells, widths, right=(1, 2))]

    def _section(self, section: Section) -> list[Text]:
        title = plain(section.title, _SECTION_STYLES.get(section.kind, "bold"))
        if section.is_one_line:
            return self._lines(Text.assemble(title, " · ", plain(section.note)))
        lines = self._lines(title)
        for item in section.items:
            cells = [Text("•" if item.number is None else str(item.number), "cyan"), self._item(item)]
            lines += self._columns(cells, [self.digits, self.width - self.digits - 4], right=(0,))
        if section.note:
            lines += self._columns([plain(section.note)], [self.width - 2], right=())
        return lines

    def _item(self, item: Item) -> Text:
        first = plain(item.text)
        if item.note:
            gap = max(self.rule_width - first.cell_len, 0) + 3
            beside = first.cell_len + gap + cell_len(item.note) <= self.width - self.digits - 4
            first += Text(" " * gap if beside else "\n") + plain(item.note, "dim")
        below = [*map(plain, item.details), plain(item.link or "", "underline"), self._buttons(item.buttons)]
        return Text("\n").join([first, *filter(None, below)])

    def _buttons(self, buttons: list[Button]) -> Text:
        text, line = Text(), 0
        for button in buttons if self.choices else ():
            self.offered += 1
            choice = Text.assemble((f"[/{self.offered}]", "bold cyan"), " ", plain(button.label))
            if line and line + 3 + choice.cell_len > self.width - 8:
                text, line = text + "\n", 0
            text += Text("   " if line else "") + choice
            line += 3 + choice.cell_len
        return text


def _cells(row: PlanRow) -> list[Text]:
    style = {"group": "bold", "unallocated": "italic"}.get(row.role, "")
    halves = round(min(max(row.bar, 0), 1) * _BAR * 2)
    bar = "━" * (halves // 2) + "╸" * (halves % 2 or (not halves and row.bar > 0))
    return [
        plain("  " * (row.role == "member") + row.label, style),
        plain(row.figure, style),
        plain(row.share, "dim"),
        Text(bar, "dim" if row.role == "unallocated" else "blue"),
        plain(row.note, "dim"),
    ]
