"""Replies that are too long, refused or rate limited, and files in both directions."""

import io
import json
import re

import openpyxl
import pytest

from tests.scenarios.plans import HOME, SECTIONS, figure, files_in
from tests.support.shared import shared_data

pytestmark = pytest.mark.slow

SHEET = "Name;Amount\r\nRent;2.000,00\r\nCafé;1.000,00\r\nTravel;500,00\r\nTotal;3.500,00\r\n".encode(
    "utf-8-sig"
)


def large_problem():
    """200 lines and 300 rules, as the JSON file that Allot exports."""
    lines = [{"name": f"line{n}", "label": f"Line {n}"} for n in range(200)]
    caps = [{"expression": f"line{n} <= {100 + n}"} for n in range(200)]
    wishes = [
        {"expression": f"line{n} >= 100", "constraint_type": "soft", "priority": n // 20} for n in range(99)
    ]
    budgets = [{"dimension": "USD", "limit": "8000"}]
    return json.dumps({"budgets": budgets, "variables": lines, "constraints": caps + wishes}).encode()


async def test_a_plan_of_200_lines_and_300_rules_posts_its_head_and_attaches_all(keyless):
    thread, head = await keyless.start("", files={"large.json": large_problem()})

    [(name, data)] = files_in(keyless.driver.shown(thread)).items()
    whole = data.decode()
    assert name in head.text and figure(head, "Line 0") == "$100"
    assert all(title in head.text for title in SECTIONS)
    assert all(re.search(rf"^ +Line {n} +\$", whole, re.MULTILINE) for n in range(200))
    assert {int(n) for n in re.findall(r"^ +(\d+)  ", whole, re.MULTILINE)} == set(range(1, 301))


async def test_a_refused_limited_or_failed_post_still_arrives_exactly_once(keyless):
    thread, _ = await keyless.start(HOME)

    await keyless.driver.fail_next_post("rich_rejected")
    [plain] = await keyless.say(thread, "rent 2100")
    assert not plain.rich and plain.live == []
    assert "Type what you want instead, such as “show v2”, “undo”" in plain.text
    assert figure(plain, "savings") == "$1,900" and all(title in plain.text for title in SECTIONS)

    for fault, rent in [("rate_limited", "$2,000"), ("server_error", "$1,900")]:
        await keyless.driver.fail_next_post(fault)
        [late] = await keyless.say(thread, f"rent {rent}")
        assert late.rich and figure(late, "rent") == rent


async def test_a_missing_permission_is_named(keyless):
    thread, plan = await keyless.start(HOME)
    right = await keyless.driver.forbid_files()

    said = await keyless.click(thread, plan, "Export")

    assert files_in(said) == {} and any(right in message.text for message in said)


async def test_a_spreadsheet_goes_in_and_comes_out_and_reads_back(keyless):
    thread, plan = await keyless.start("fit this into 80%", files={"Budget.CSV": SHEET})
    assert [figure(plan, line) for line in ("Rent", "Café", "Travel")] == ["$1,600", "$800", "$400"]

    exported = files_in(await keyless.click(thread, plan, "Export"))
    [workbook] = exported.values()
    rows = list(openpyxl.load_workbook(io.BytesIO(workbook), data_only=True).worksheets[0].values)
    assert any("Café" in row and 800 in row for row in rows)

    _, again = await keyless.start("", "Ben", files=exported)
    assert figure(again, "Café") == "$800"


async def test_cells_pasted_as_text_are_read_as_a_sheet(keyless):
    _, plan = await keyless.start("fit this into 80%\nName\tAmount\nR&D\t2,000\nTravel\t500")

    assert (figure(plan, "R&D"), figure(plan, "Travel")) == ("$1,600", "$400")


async def test_a_citys_file_attached_as_it_is_reaches_its_most_votes(keyless):
    cities = {
        "warsaw-wlochy-2023.csv": ("1719224 PLN", "17,925"),
        "warsaw-targowek-2023.csv": ("4955410 PLN", "29,920"),
        "toulouse-2022.csv": ("8000000 EUR", "9,984"),
    }
    for name, (total, votes) in cities.items():
        _, plan = await keyless.start(
            f"total {total}", files={name: shared_data(f"pabulib/{name}").read_bytes()}
        )
        assert votes in plan.text


async def test_a_chart_is_a_picture_in_the_thread(keyless):
    thread, plan = await keyless.start(HOME)

    [picture] = files_in(await keyless.click(thread, plan, "Chart")).values()

    assert picture.startswith(b"\x89PNG")
