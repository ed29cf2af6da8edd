"""A Reply, drawn with rich. Every string goes in as text, so none is ever markup or a control code."""

import re
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from core.report.reply import Button, Item, PlanRow, Reply, Section

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_TITLE_STYLES = {"error": "bold red", "no_plan": "bold yellow"}
_SECTION_STYLES = {"kept": "bold green", "dropped": "bold yellow", "conflict": "bold red"}
_WIDEST = 110
_BAR = 16


def terminal(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # A program that reads the output would trip over figures that were wrapped at 80 columns.
    if not console.is_terminal and console.width == 80:
        console.width = _WIDEST
    return console


def plain(text: str, style: str = "") -> Text:
    return Text(_CONTROLS.sub(lambda found: " " if found[0].isspace() else "\ufffd", text), style)


def buttons_of(reply: Reply) -> list[Button]:
    """In the order in which they are numbered."""
    inline = [button for section in reply.sections for item in section.items for button in item.buttons]
    return inline + reply.buttons


def show(reply: Reply, console: Console | None = None, *, choices: bool = False) -> None:
    """With `choices`, buttons are drawn as numbers to type."""
    console = console or terminal()
    width = min(console.width, _WIDEST)
    blocks = list(_Drawing(reply, width, choices).blocks())
    for at, block in enumerate(blocks):
        if at:
            console.print()
        for line in console.render_lines(block, console.options.update_width(width), pad=False):
            text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            console.print(text, soft_wrap=True)


class _Drawing:
    def __init__(self, reply: Reply, width: int, choices: bool) -> None:
        self.reply = reply
        self.width = width
        self.choices = choices
        self.offered = 0
        items = [item for section in reply.sections for item in section.items]
        self.digits = len(str(max((item.number or 0 for item in items), default=0)))
        lengths = (cell_len(item.text) for item in items if item.note)
        self.rule_width = max((length for length in lengths if length <= width // 2 - 6), default=0)

    def blocks(self) -> Iterator[RenderableType]:
        reply = self.reply
        if reply.title or reply.summary:
            yield self._heading()
        yield from map(plain, reply.paragraphs)
        if reply.rows:
            yield self._rows()
        yield from map(self._section, reply.sections)
        if reply.footnotes:
            yield Group(*(plain(note, "italic") for note in reply.footnotes))
        if self.choices and reply.buttons:
            yield self._buttons(reply.buttons)

    def _heading(self) -> Text:
        title = plain(self.reply.title, _TITLE_STYLES.get(self.reply.kind, "bold"))
        return Text("\n").join(part for part in (title, plain(self.reply.summary)) if part)

    def _rows(self) -> RenderableType:
        rows = self.reply.rows
        label = min(
            max(cell_len(row.label) + 2 * (row.role == "member") for row in rows), self.width * 2 // 5
        )
        figure = min(max(cell_len(row.figure) for row in rows), self.width // 3)
        share = max(cell_len(row.share) for row in rows)
        note = max(cell_len(row.note) for row in rows)
        spare = self.width - label - figure - share - 8
        bar = _BAR if any(row.bar for row in rows) and spare >= _BAR + 2 + min(note, 30) else 0
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(max_width=label, overflow="fold")
        table.add_column(max_width=figure, justify="right", overflow="fold")
        shown = [True, True, bool(share), bool(bar), bool(note)]
        if share:
            table.add_column(justify="right", no_wrap=True)
        if bar:
            table.add_column(no_wrap=True)
        if note:
            table.add_column(max_width=max(8, spare - (bar + 2 if bar else 0)), overflow="fold")
        for row in rows:
            table.add_row(*(cell for cell, wanted in zip(_cells(row), shown, strict=True) if wanted))
        return table

    def _section(self, section: Section) -> Group:
        parts: list[RenderableType] = [plain(section.title, _SECTION_STYLES.get(section.kind, "bold"))]
        if section.items:
            table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
            table.add_column(justify="right", min_width=self.digits, no_wrap=True)
            table.add_column(overflow="fold")
            for item in section.items:
                table.add_row(
                    Text("•" if item.number is None else str(item.number), "cyan"), self._item(item)
                )
            parts.append(table)
        if section.note:
            parts.append(Padding(plain(section.note), (0, 0, 0, 2)))
        return Group(*parts)

    def _item(self, item: Item) -> Text:
        first = plain(item.text)
        if item.note:
            gap = max(self.rule_width - first.cell_len, 0) + 3
            beside = first.cell_len + gap + cell_len(item.note) <= self.width - self.digits - 4
            first += Text(" " * gap if beside else "\n") + plain(item.note, "dim")
        lines = [first, *map(plain, item.details), *([plain(item.link, "underline")] if item.link else [])]
        if self.choices and item.buttons:
            lines.append(self._buttons(item.buttons))
        return Text("\n").join(lines)

    def _buttons(self, buttons: list[Button]) -> Text:
        text, line = Text(), 0
        for button in buttons:
            self.offered += 1
            choice = Text.assemble((f"[/{self.offered}]", "bold cyan"), " ", plain(button.label))
            if line and line + 3 + choice.cell_len > self.width - 8:
                text, line = text + "\n", 0
            text += Text("   " if line else "") + choice
            line += 3 + choice.cell_len
        return text


def _cells(row: PlanRow) -> list[RenderableType]:
    style = {"group": "bold", "unallocated": "italic"}.get(row.role, "")
    halves = round(min(max(row.bar, 0), 1) * _BAR * 2)
    bar = "━" * (halves // 2) + "╸" * (halves % 2 or (not halves and row.bar > 0))
    label = plain(row.label, style)
    return [
        Text("  ") + label if row.role == "member" else label,
        plain(row.figure, style),
        plain(row.share, "dim"),
        Text(bar, "dim" if row.role == "unallocated" else "blue"),
        plain(row.note, "dim"),
    ]
