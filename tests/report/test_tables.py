"""A table, on every surface."""

from bot.discord.markup import code_block
from core.report.reply import Reply, Table, TableRow
from core.report.shorten import shorten
from core.report.text import PHONE, as_text, table_text

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May"]


def table(*labels):
    return Table(headings=["", *MONTHS], rows=[TableRow(cells=[label, *["$1,950"] * 5]) for label in labels])


def test_columns_past_a_phones_edge_go_below_with_their_labels():
    assert table_text(table("Groceries", "A very long name indeed"), PHONE).split("\n") == [
        "             Jan    Feb    Mar",
        "Groceries $1,950 $1,950 $1,950",
        "A very long name indeed",
        "          $1,950 $1,950 $1,950",
        "",
        "             Apr    May",
        "Groceries $1,950 $1,950",
        "A very long name indeed",
        "          $1,950 $1,950",
    ]


def test_a_long_table_is_cut_and_goes_whole_into_the_file():
    reply = Reply(kind="answer", tables=[table(*(f"Line {n}" for n in range(200)))])
    short = shorten(reply, lambda head: len(as_text(head)) < 2_000)
    assert f"{200 - len(short.tables[0].rows)} more rows" in short.paragraphs[-1]
    assert b"Line 199" in short.files[0].data


def test_a_name_cannot_leave_discords_code_block():
    block = code_block(table_text(table("``` @everyone"), PHONE))
    assert block.count("`") == 6 and "@everyone" not in block
