"""Rows, periods, units and columns that a plain sum would get wrong. A `|` ends a row."""

from fractions import Fraction

import pytest

from core.language.check import check
from core.problem import ProblemError
from core.sheets import SheetQuestion
from tests.support.sheets import amounts, as_xlsx, notes, offered, read

LINES = "Rent,1500|Food,600|Fun,200"
MIXED = {
    "a column": "Item,Amount,Per|Rent,1500,month|Food,150,week|Car,1200,year",
    "names": "Item,Amount|Rent (monthly),1500|Food per week,150|Car - annual,1200",
    "adjectives": "Item,Amount|Monthly rent,1500|Weekly food,150|Annual car tax,1200",
    "figures": "Item,Amount|Rent,$1500/mo|Food,$150 a week|Car,$1200/yr",
    "tables": "Monthly expenses,Amount|Rent,1500|Food,650||Annual expenses,Amount|Car,1200",
    "sections": "Item,Amount|Monthly bills,|Rent,1500|Food,650|Total,2150||Yearly,|Car,1200|Total,1200",
    "groups": "Group,Item,Amount|Monthly,Rent,1500|Weekly,Food,150|Annual,Car,1200",
    "a title": "Monthly budget|Item,Amount|Rent,1500|Food,650|Car (annual),1200",
}


def grid(text, words=""):
    return read(text.replace("|", "\n"), words)


def figures(reading):
    return list(amounts(reading).values())


@pytest.mark.parametrize(
    "rows, said",
    [
        (f"{LINES}|Budget,3000|Spent,2300|Remaining,700", "rows 5 (Budget), 6 (Spent) and 7 (Remaining)"),
        (f"Monthly budget,3000|{LINES}", "summary row 2 (Monthly budget)"),
        (f"Starting balance,900|{LINES}", "summary row 2 (Starting balance)"),
        (f"Balance brought forward,900|{LINES}|Balance,5", "rows 2 (Balance brought forward) and 6"),
        (f"Take-home pay,3000|{LINES}|What's left,700", "summary row 6 (What's left)"),
        ("Rent,1500|Left to spend,9|Food,600|Fun,200", "summary row 3 (Left to spend)"),
        (f"{LINES}|Budget,3000|Expenses,2300", "matches the sheet's own total in B6"),
    ],
)
def test_a_summary_row_is_skipped_wherever_it_stands(rows, said):
    reading = grid(f"Item,Amount|{rows}")

    assert amounts(reading) == {"Rent": 1500, "Food": 600, "Fun": 200} and said in notes(reading)


@pytest.mark.parametrize(
    "rows, words",
    [
        ("Food budget,5|Card balance,7|Closing costs,9", ""),
        ("Balls,5|Net,7|Court,9", ""),
        ("Rent,5|Unallocated,7|Food,9|Total,21", ""),
        ("Budget,5|Rent,7|Food,9", "keep row 2"),
    ],
)
def test_a_line_with_a_summary_word_is_a_line(rows, words):
    assert figures(grid(f"Item,Amount|{rows}", words)) == [5, 7, 9]


@pytest.mark.parametrize("text", MIXED.values(), ids=MIXED)
def test_mixed_periods_are_asked_about_and_converted(text):
    question, plans = offered(text.replace("|", "\n"))

    assert "per month" in question and list(plans[0].values()) == [1500, 650, 100]
    assert figures(grid(text, "per month")) == [1500, 650, 100]


def test_periods_may_differ_between_sheets():
    data = as_xlsx(Monthly=[["name", "amount"], ["Rent", 15]], Annual=[["name", "amount"], ["Car", 90]])
    with pytest.raises(SheetQuestion, match="Which period"):
        read(data, "all sheets", "a.xlsx")

    assert amounts(read(data, "all sheets; per year", "a.xlsx")) == {"Rent": 180, "Car": 90}


@pytest.mark.parametrize(
    "text, words, is_said",
    [
        ("Item,Amount|Rent,15|Car (annual),90", "", True),
        ("Item,Amount|Rent (monthly),15|Car (annual),90|Total,105", "", True),
        ("Item,Amount|Rent (monthly),15|Car (annual),90", "keep row 3", True),
        ("Item,Amount|Rent,$15/mo|Car,$90 per month", "", False),
        ("Item,Monthly amount,Billed|Rent,15,monthly|Car (annual),90,yearly", "", False),
        ("Group,Item,Amount|Monthly meetups,Hall,15|Annual gala,Band,90", "", False),
        ("Item,Qty,Unit,Price|Rent (monthly),3,month,5|Van (daily),9,day,10", "", False),
    ],
)
def test_figures_that_may_share_a_period_are_added_as_written(text, words, is_said):
    reading = grid(text, words)

    assert figures(reading) == [15, 90] and ("as written" in notes(reading)) == is_said


@pytest.mark.parametrize("heading, unit", [("Unit", "hours"), ("Unit", "EUR"), ("Paid in", "EUR")])
def test_a_column_of_mixed_units_is_refused(heading, unit):
    with pytest.raises(ProblemError, match=rf"USD \(cell C2\) and in {unit} \(cell C3\)"):
        grid(f"Item,Amount,{heading}|Rent,1500,USD|Design,40,{unit}")


@pytest.mark.parametrize(
    "rows, dimension",
    [("A,5,EUR|B,7,€", "EUR"), ("A,5,hours|B,7,Hours", "hours"), ("A,$5,hours|B,$7,days", "USD")],
)
def test_a_column_of_one_unit_is_the_budgets(rows, dimension):
    assert grid(f"Item,Amount,Unit|{rows}").problem.budgets[0].dimension == dimension


def test_every_unused_column_is_named():
    reading = grid("Item,Amount,Owner,Due,Empty|Rent,15,x,2026-01-01,|Food,6,,,")

    assert "Skipped: columns C (Owner) and D (Due)." in notes(reading)


def test_priorities_may_be_must_should_and_could():
    reading = grid("Item,Amount,Priority|A,1,Must|B,2,Should have|C,4,Could|D,9,Nice to have")

    assert [rule.priority for rule in reading.problem.constraints] == [0, 2, 3, 3]


def test_a_figure_above_the_headings_is_named_unless_it_is_the_total():
    text = f"Wedding budget,10000||Item,Amount|{LINES}"

    assert "Skipped: the figure in B1 (Wedding budget)." in notes(grid(text))
    assert "Wedding" not in notes(grid(text, "total in B1"))


@pytest.mark.parametrize(
    "words, total",
    [
        ("cut by 10%", "2070"),
        ("total 50%; cut by 10%", "1035"),
        ("total 1500; cut by 10%; cut by 10%", "1215"),
        ("total 99.99; cut by 15%", "84.99"),
        ("total in B2; cut by 10%", "1350"),
    ],
)
def test_a_cut_is_of_the_total_before_it(words, total):
    assert check(grid(f"Item,Amount|{LINES}", words).problem).limits["USD"] == Fraction(total)
