"""Which readings are offered, to a person and to Claude."""

import json
import re

import odfdo
import pytest

from core.problem.sheet import SheetMapping
from core.sheets import WhichReading, describe, open_workbook, read_sheet
from tests.support.sheets import amounts, as_ods, offered, read

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
BILLS = "Bill,Balance,Payment\nPower,310,90\nWater,120,45"


def accounts():
    """A budget beside what each month spent, on the last of five sheets."""
    rows = [["Clerk", 2000, *range(101, 113)], ["Grass", 900, *range(31, 43)]]
    totals = [
        odfdo.Cell(rows[0][at] + rows[1][at], formula=f"of:=SUM([.{letter}2:.{letter}3])")
        for at, letter in enumerate("BCDEFGHIJKLMN", start=1)
    ]
    year = [["Item", "Precept", *MONTHS], *rows, ["Total", *totals]]
    return as_ods(**{name: [["Minutes"]] for name in "ABCD"}, Year=year)


def choices(text):
    return [json.loads(each) for each in re.findall(r'" is (\{.*\})$', text, re.MULTILINE)]


def test_single_months_do_not_crowd_out_the_budget():
    _question, plans = offered(accounts(), name="a.ods")

    assert {"Clerk": 2000, "Grass": 900} in plans[:2] and {"Clerk": 1278, "Grass": 438} in plans[:2]


def test_claude_sees_the_sheet_and_the_headings_of_the_likeliest_readings():
    text = describe(open_workbook("a.ods", accounts()))

    assert 'Sheet "Year"' in text and '1 more sheets: "D"' in text
    assert 'under "Precept" is' in text and 'under "Jan … Dec" is' in text


def test_claude_can_give_every_reading_that_it_is_offered():
    book = open_workbook("a.csv", BILLS.encode())
    given = choices(describe(book))

    assert {key for each in given for key in each} <= SheetMapping.model_json_schema()["properties"].keys()
    plan = read_sheet(book, SheetMapping(**given[-1], total="200", rate="0.1"), by_model=True)
    assert given[-1] == {"table": "A1"} and plan.problem.calendar


@pytest.mark.parametrize(
    "text", [BILLS, "Bill,Due date,Balance,Payment\nPower,2027-01-05,310,90\nWater,2027-01-09,120,45"]
)
def test_bills_with_a_balance_need_not_be_debts(text):
    with pytest.raises(WhichReading, match="The debts at A1") as raised:
        read(text, "total 100")

    plans = [amounts(read(text, each.words)) for each in raised.value.answers[:-1]]
    assert {"Power": 90, "Water": 45} in plans


@pytest.mark.parametrize("years", ["2010-11,2011-12", "2011/12,2012/13", "2024-25,2025-26"])
def test_fiscal_years_are_not_added_up(years):
    _question, plans = offered(f"Service,{years}\nRoads,400,450\nParks,100,130")

    assert plans[:2] == [{"Roads": 450, "Parks": 130}, {"Roads": 400, "Parks": 100}]


def test_months_that_look_like_a_fiscal_year_are_added_up():
    assert amounts(read("Service,2010-11,2010-12\nRoads,400,450\nParks,100,130")) == {
        "Roads": 850,
        "Parks": 230,
    }


def test_the_rows_under_the_last_income_are_offered():
    _question, plans = offered("Salary,2100\nOther income,300\nFood,250\nRent,700\nFuel,90\nPhone,40")

    assert {"Food": 250, "Rent": 700, "Fuel": 90, "Phone": 40} in plans


def test_most_of_the_rows_come_early_if_the_grand_total_confirms_them():
    rows = "Pens,120|Ink,35|Vests,155|Desk,411|,82|Salt,63|Sand,19||Oil,27|Gas,14|Tar,41|Grand total,885"
    _question, plans = offered(f"name,amount|{rows}".replace("|", "\n"))

    assert list(plans[2].values()) == [120, 35, 155, 411, 63, 19, 27, 14, 41]


def test_a_block_of_one_line_is_a_table_of_its_own():
    text = "Food,,590,,Other,,75\n,Cafe,360,,,Soap,75\n,Lunch,230,,,,"

    assert amounts(read(text, "names B2:B3, F2; amounts C2:C3, G2")) == {
        "Cafe": 360,
        "Lunch": 230,
        "Soap": 75,
    }
    assert any(each.get("Soap") == 75 for each in offered(text)[1])
