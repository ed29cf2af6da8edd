"""Sheets as different people lay them out: read rightly, or asked about by cell."""

from fractions import Fraction

import pytest

from core.problem import ProblemError
from core.sheets import SheetQuestion
from tests.support.sheets import amounts, notes, offered, read

HOUSEHOLD = """Our household budget,,,
Income,,,
Salary,"$6,000.00",,
,,,
Expenses,Budgeted,Actual,Difference
Mortgage,"$1,850.00","$1,850.00",$0.00
Groceries,$650.00,$702.13,($52.13)
Total expenses,"$2,500.00","$2,552.13",($52.13)
Left over,"$3,500.00",,
"""
DEPARTMENT = """FY26 Marketing,,,,,
GL code,Account,Jan-26,Feb-26,Mar-26,Q1 Total
6100,Salaries,"10,000","10,000","10,500","30,500"
6200,Travel,500,-,"1,200","1,700"
,Total,"10,500","10,000","11,700","32,200"
"""
SECTIONS = """Account,Budget
Personnel,
  Salaries,1000
  Benefits,300
Total Personnel,1300
Operations,
  Rent,400
  Total Rewards,50
Total Operations,450
GRAND TOTAL,1750
"""
GRANT = """Budget Category,Description,Year 1,Year 2,Total
Personnel,PI 1 month,"$12,000","$12,360","$24,360"
Travel,Conference,"$2,000","$2,000","$4,000"
Total Direct Costs,,"$14,000","$14,360","$28,360"
Indirect (10%),,"$1,400","$1,436","$2,836"
Total Project Costs,,"$15,400","$15,796","$31,196"
"""
WEDDING = """Sam & Alex,,,,
Total budget:,"£15,000",,,
,,,,
Item,Estimated,Deposit,Balance,Due
Venue,"£6,000",£500,"£5,500",2026-05-01
Flowers,£800,,£800,2026-06-01
Total,"£6,800",,,
"""
GERMAN = """Haushaltsplan 2026;;;
Kategorie;Posten;Soll (€);Ist (€)
Wohnen;Miete;1.250;1.250
;Strom;85,50;90
;Zwischensumme;1.335,50;1.340
Leben;Bücher;30;0
;Summe Leben;30;0
Gesamtausgaben;;1.365,50;1.340
"""
INDIAN = """Sr. No.,Particulars,Amount (Rs.)
1,Hall,"1,25,000"
2,Catering,"Rs. 2,40,000/-"
,Grand Total,"3,65,000"
"""
LAKHS = "S.No,Head,Budget (₹ in lakhs)\n1,Works,12.5\n2,Equipment,3.25\n,Total,15.75\n"
THOUSANDS = "Operating budget (in thousands of EUR),\nName,Amount\nOps,1200\nHR,300\nTotal,1500\n"
TYPED = "Name,Type,Amount,Currency\nJob,Income,5000,CHF\nRent,Expense,1500,CHF\nTotal,,1500,\n"
ACCOUNTS = """Acme Inc
,Jan 2026,Feb 2026,Total
Income,,,
   4000 Sales,900,900,1800
Total Income,900,900,1800
Gross Profit,900,900,1800
Expenses,,,
   6000 Ads,10,10,20
   6100 Rent,50,50,100
Total Expenses,60,60,120
Net Operating Income,840,840,1680
"""
TEMPLATE = """,Expenses,,,,Income,,
,,Planned,Actual,,,Planned,Actual
,Totals,$950,$1000,,Totals,$1450,$1500
,Home,$900,$1000,,Paycheck,$1450,$1500
,Gifts,$50,$0,,Bonus,$0,$0
"""
PIVOT = "Row Labels,Sum of Amount\nFood,3\n  Bread,1\n  Milk,2\nHome,9\n  Rent,8\n  Heat,1\nGrand Total,12\n"
TWO_TABLES = """HOUSING,Projected Cost,Actual Cost,,FUN,Projected Cost,Actual Cost
Rent,1000,1000,,Video,10,5
Phone,54,100,,Movies,20,20
Subtotal,1054,1100,,Subtotal,30,25
,,,,,,
CAR,Projected Cost,Actual Cost,,LOANS,Projected Cost,Actual Cost
Fuel,100,90,,Card,50,50
Subtotal,100,90,,Subtotal,50,50
"""


@pytest.mark.parametrize(
    "text, currency, expected",
    [
        (HOUSEHOLD, "USD", {"Mortgage": 1850, "Groceries": 650}),
        (DEPARTMENT, "USD", {"Salaries": 30500, "Travel": 1700}),
        (SECTIONS, "USD", {"Salaries": 1000, "Benefits": 300, "Rent": 400, "Total Rewards": 50}),
        (GRANT, "USD", {"Personnel": 24360, "Travel": 4000, "Indirect (10%)": 2836}),
        (WEDDING, "GBP", {"Venue": 6000, "Flowers": 800}),
        (GERMAN, "EUR", {"Miete": 1250, "Strom": Fraction("85.5"), "Bücher": 30}),
        (INDIAN, "INR", {"Hall": 125_000, "Catering": 240_000}),
        (LAKHS, "INR", {"Works": 1_250_000, "Equipment": 325_000}),
        (THOUSANDS, "EUR", {"Ops": 1_200_000, "HR": 300_000}),
        (ACCOUNTS, "USD", {"6000 Ads": 20, "6100 Rent": 100}),
        (TEMPLATE, "USD", {"Home": 900, "Gifts": 50}),
        (PIVOT, "USD", {"Bread": 1, "Milk": 2, "Rent": 8, "Heat": 1}),
        ("INCOME,\nJob,30\n\nEXPENSES,\nRent,10\nFood,3\nTotal,13\n", "USD", {"Rent": 10, "Food": 3}),
        ("Item,Amount\nIncome,\nJob,30\n\nRent,10\nTotal,10\nBudget,15\nOver/under,5\n", "USD", {"Rent": 10}),
        (
            "Category,Budgeted,Activity\nRent,$10,-$9\nPower,$8,-$7\nTotal,$18,\n",
            "USD",
            {"Rent": 10, "Power": 8},
        ),
        (TYPED, "CHF", {"Rent": 1500}),
        (
            '項目,金額\n家賃,"¥80,000"\n食費,"¥30,000"\n合計,"¥110,000"\n',
            "JPY",
            {"家賃": 80000, "食費": 30000},
        ),
        ("Task,Hours\nDesign,40\nBuild,120\nTotal,160\n", "hours", {"Design": 40, "Build": 120}),
    ],
    ids=lambda each: each[:12] if isinstance(each, str) else "",
)
def test_a_sheet_is_read_and_matches_its_own_total(text, currency, expected):
    reading = read(text)

    assert amounts(reading) == expected
    assert reading.problem.budgets[0].dimension == currency
    assert "which matches the sheet's own total" in notes(reading)


def test_the_notes_say_what_was_read_and_skipped():
    assert read(HOUSEHOLD).notes == [
        "Read 2 rows from budget.csv, adding up to $2,500, which matches the sheet's own total in B8. "
        "The names are in A6:A7 and the amounts in B6:B7. Skipped: total row 8 (Total expenses); "
        "summary row 9 (Left over); columns C (Actual) and D (Difference); the figure in B3 (Salary)."
    ]


@pytest.mark.parametrize(
    "text, said",
    [
        ("name,amount\nRent,1000\nFood,500\nTotal,1600\n", "own total in B4, which is $1,600: $100 more"),
        ("name,amount\nRent,1000\nFood,\nFun,5\n", "row 3 (Food), with no figure"),
        ("name,amount,,People,Count\nRent,1000,,Adults,2\n", "the figure in E2 (Adults)"),
        ("name,amount\nRent,33.3333\nFun,1.5\n", "I rounded B2"),
    ],
)
def test_nothing_is_decided_in_silence(text, said):
    assert said in notes(read(text))


def test_a_sum_that_no_one_cell_holds_is_not_said_to_match():
    assert "$1,234. No cell holds that sum" in notes(read(TWO_TABLES, "all tables"))


def test_groups_come_from_headings_or_a_column():
    assert [line.group for line in read(SECTIONS).problem.variables] == ["Personnel"] * 2 + ["Operations"] * 2
    assert [line.group for line in read(GERMAN).problem.variables] == ["Wohnen", "Wohnen", "Leben"]


def test_repeated_names_stay_separate_lines():
    assert amounts(read("name,amount\nTravel,1\ntravel,2\nTravel (2),4\n")) == {
        "Travel": 1,
        "travel (3)": 2,
        "Travel (2)": 4,
    }
    assert list(amounts(read("name,group,amount\nTravel,A,1\nTravel,B,2\n"))) == ["Travel (A)", "Travel (B)"]


def test_amounts_near_a_year_are_not_headings():
    text = "name,amount,last year\nRent,2000.00,1950.10\nFood,2026,2025\n"

    assert amounts(read(text)) == {"Rent": 2000, "Food": 2026}


def test_a_line_that_happens_to_equal_the_others_is_a_line():
    assert len(amounts(read("name,amount\nRent,1000\nFood,500\nFun,300\nGym,200\n"))) == 4


@pytest.mark.parametrize(
    "text, cell, words, expected",
    [
        ("name;amount\nRent;1.250\nCar;2.500\n", "B2", "decimal comma", {"Rent": 1250, "Car": 2500}),
        ("name,amount\nRent,10\nDJ,TBC\n", "B3", "skip row 3", {"Rent": 10}),
        ("name,Jan,Feb,Total\nA,10,10,25\nB,5,5,10\n", "D2:D3", "column D", {"A": 25, "B": 10}),
        ("name,amount\nSalary,5000\nRent,1000\n", "B2", "skip row 2", {"Rent": 1000}),
        ("name,amount\nRent,10\nRefund,-3\n", "B3", "skip row 3", {"Rent": 10}),
        ("name,amount\nRent,1,200\nFood,300\nFun,4\n", "B2", "skip row 2", {"Food": 300, "Fun": 4}),
        ("name,amount,notes\nRent,1,200\nFood,300,shop\n", "B2", "skip row 2", {"Food": 300}),
        ("name,amount\nJob,30\nRent,-10\nFood,-3\n", "B2", "skip row 2", {"Rent": 10, "Food": 3}),
        ("name,amount\nRent,10\n,7\n", "B3", "keep row 3", {"Rent": 10, "Row 3": 7}),
        ("name,amount\nSalary,50\nRent,10\nRemaining,40\n", "B2", "skip row 2", {"Rent": 10}),
        ("name,amount\nA,1\nB,2\nTotal,3\nLate,9\n", "B5", "keep row 5", {"A": 1, "B": 2, "Late": 9}),
        ("Team,2025 Budget,2026 Request\nParks,5,6\n", "2026 Request, C2", "column C", {"Parks": 6}),
        ("Item,Qty,Cost\nDesks,3,90\n", "C2 × B2", "column C x B", {"Desks": 270}),
        (
            "name,Budget,Actual,Budget,Actual\nRent,5,4,6,4\n",
            "B2, D2",
            "all columns Budget",
            {"Rent": 11},
        ),
        (
            "Item,Amount,Frequency\nRent,1500,monthly\nFood,135,weekly\nCar,900,yearly\n",
            "C3",
            "per month",
            {"Rent": 1500, "Food": 585, "Car": 75},
        ),
        (
            "name,amount\nHome,30\nRent,10\nHeat,20\nLife,7\nFood,3\nFun,4\n",
            "B2",
            "skip rows 2, 5",
            {"Rent": 10, "Heat": 20, "Food": 3, "Fun": 4},
        ),
        (TWO_TABLES, "F2:F3, F7", "table E1", {"Video": 10, "Movies": 20, "Card": 50}),
        (
            TWO_TABLES,
            "B2:B3, B7, F2:F3, F7",
            "all tables",
            {"Rent": 1000, "Phone": 54, "Fuel": 100, "Video": 10, "Movies": 20, "Card": 50},
        ),
        (
            "Date,Name,Amount\n2026-03-01,Fair,45\n2026-04-01,Ball,9\n",
            "C2:C3",
            "column C",
            {"Fair": 45, "Ball": 9},
        ),
    ],
    ids=lambda each: each[:16] if isinstance(each, str) else "",
)
def test_a_doubt_names_its_cell_and_the_answer_settles_it(text, cell, words, expected):
    question, plans = offered(text, "total 80%")

    assert cell in question and expected in plans
    assert amounts(read(text, words)) == expected


def test_a_budget_above_the_table_is_offered_as_the_total():
    text = 'Total budget:,"£900"\n\nname,cost,votes\nPark,£500,3\n'
    with pytest.raises(SheetQuestion, match="What is the total") as raised:
        read(text)

    [answer] = raised.value.answers
    assert read(text, answer.words).problem.budgets[0].limit == "900"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Description,Amount\n01/03/2026,TESCO,-45.20\n02/03/2026,SALARY,2500.00\n",
        '"03/01/2026","-45.20","*","","TESCO"\n"03/02/2026","2500.00","*","","PAYROLL"\n',
        "Buchungstag;Verwendungszweck;Betrag\n01.03.26;REWE;-45,20\n02.03.26;Miete;-900,00\n",
        "Date,Name,Category,Amount\n2026-03-01,Cafe,Coffee,4.50\n2026-03-01,Shell,Fuel,40.00\n",
        "Date,Description,Debit,Credit,Balance\n1 Mar,Tesco,45.20,,954.80\n2 Mar,Pay,,25.00,979.80\n",
        "Datum;Naam;Af Bij;Bedrag (EUR)\n20260301;Winkel;Af;45,20\n20260302;Werk;Bij;2500,00\n",
    ],
)
def test_transactions_are_not_a_budget(text):
    with pytest.raises(ProblemError, match="bank transactions, not a budget"):
        read(text, "total 100")


def test_bills_with_due_dates_are_a_budget():
    assert amounts(read("Due date,Bill,Amount\n2026-01-01,Rent,15\n2026-01-15,Phone,5\n")) == {
        "Rent": 15,
        "Phone": 5,
    }


@pytest.mark.parametrize(
    "text, words",
    [
        ("name,amount\nHotel,€500\nFlight,$300\n", ""),
        ("name,amount,currency\nHotel,500,EUR\nFlight,300,usd\n", ""),
        ("name,amount\nHotel,€500\n", "total $400"),
    ],
)
def test_two_currencies_are_never_added(text, words):
    with pytest.raises(ProblemError, match=r"EUR \(cell [BC]2\).*USD"):
        read(text, words)


@pytest.mark.parametrize(
    "text",
    [
        "Month,Rent,Food,Total\nJan,600,300,900\nFeb,600,310,910\n",
        "name,Rent,Food,Total\namount,1200,610,1810\n",
        "Ours\n\nRent,Food,Total\n1200,610,1810\n",
    ],
)
def test_lines_across_the_top_are_read_under_their_own_addresses(text):
    reading = read(text)

    assert amounts(reading) == {"Rent": 1200, "Food": 610}
    assert reading.problem.variables[1].quote == ("B4" if text.startswith("Ours") else "C2")
    assert ("matches the sheet's own total" in notes(reading)) == ("1810" in text)
    assert "I turned it" in notes(reading)


def test_a_cell_of_a_turned_sheet_is_named_as_in_the_file():
    assert read("name,Rent,Food\namount,1200,610\n", "total in C2").problem.budgets[0].limit == "610"


def test_one_month_of_a_turned_sheet_is_chosen_as_the_reply_says():
    text = "Month,Rent,Food\nJan,600,300\nFeb,600,310\n"

    assert "C (Feb)" in notes(read(text))
    assert amounts(read(text, "column C")) == {"Rent": 600, "Food": 310}
