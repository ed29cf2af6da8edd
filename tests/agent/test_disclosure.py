"""What docs/privacy.md says that Anthropic is sent of a spreadsheet."""

import re

import pytest

from core import sheets


def described(lines):
    return sheets.describe(sheets.open_workbook("pay.csv", "\n".join(lines).encode()))


@pytest.mark.parametrize("count", [16, 17, 200])
def test_the_first_12_and_last_4_rows_are_sent(count):
    text = described(["name,amount", *(f"Person {row},{90_000 + row}" for row in range(2, count + 1))])
    rows = [int(row) for row in re.findall(r"^(\d+): ", text, re.MULTILINE)]
    assert rows == [*range(1, 13), *range(count - 3, count + 1)]


def test_a_row_is_cut_to_20_cells_of_40_characters():
    text = described([",".join(["x" * 50] * 30)] * 2)
    [row] = re.findall(r"^1: .*", text, re.MULTILINE)
    assert list(map(len, re.findall(r'="(.*?)"', row))) == [40] * 20
