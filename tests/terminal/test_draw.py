import io

import pytest
from rich.cells import cell_len
from rich.console import Console

from bot.terminal.draw import show
from core.report.reply import Item, PlanRow, Reply, Section
from tests.support.replies import big_reply


def drawn(reply, width=80, **options):
    console = Console(file=io.StringIO(), width=width)
    show(reply, console, **options)
    return console.file.getvalue()


@pytest.mark.parametrize("width", [40, 80, 200])
def test_a_figure_is_never_split_and_no_line_overflows(width):
    rows = [
        PlanRow(label="A very long name " * 6, figure="$1,234,567.89", share="44%", bar=1, note="note " * 20),
        PlanRow(label="食費", figure="$5.00", share="<1%", bar=0.001),
    ]
    lines = drawn(Reply(kind="plan", rows=rows), width).splitlines()
    assert max(map(cell_len, lines)) <= width
    ends = {
        cell_len(line.partition(row.figure)[0] + row.figure)
        for row in rows
        for line in lines
        if row.figure in line
    }
    assert len(ends) == 1
    assert all(any(row.figure in line for line in lines) for row in rows)


def test_peoples_text_is_neither_markup_nor_a_control_code():
    text = "[red]a[/red] :tada: \x1b[2J"
    section = Section(kind="hard", title=text, items=[Item(text=text)])
    out = drawn(Reply(kind="plan", title=text, rows=[PlanRow(label=text, figure="1")], sections=[section]))
    assert out.count("[red]a[/red] :tada: \ufffd[2J") == 4


def test_buttons_are_numbered_in_order_and_only_where_they_can_be_pressed():
    reply = big_reply(lines=2, rules=6)
    out = drawn(reply, choices=True)
    assert [f"[/{n}] {each.label}" in out for n, each in enumerate(reply.all_buttons, 1)] == [True] * 3
    assert "[/1]" not in drawn(reply)
