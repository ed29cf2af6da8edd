"""Columns of periods as a calendar, and lists of goals and of debts."""

from datetime import date

import pytest

from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.sheets import SheetQuestion, open_workbook, read_sheet, read_words
from core.solver import solve
from tests.support.sheets import amounts, as_xlsx, notes, read

TODAY = date(2026, 12, 29)
YEAR = (
    "Item,Jan 2027,Feb 2027,Mar 2027,Total|Opening balance,800,1300,1800,|Income,,,,|"
    "Salary,3000,3000,3200,9200|Total income,3000,3000,3200,9200|Expenses,,,,|"
    "Rent,2000,2000,2000,6000|Food,500,500,450,1450|Insurance,,,1320,1320|"
    "Total expenses,2500,2500,3770,8770|Closing balance,1300,1800,1230,"
)
GOALS = "Goal,Target,Saved,Due|Boiler,1800,600,2027-06-30|Holiday,900,0,2027-03-31"
DEBTS = "Debt,Balance,APR,Minimum payment|Store card,2400,24%,60|Car loan,7000,6%,210"


def reading(cells, words=""):
    return read(cells.replace("|", "\n"), words, today=TODAY)


def asked(cells, words=""):
    with pytest.raises(SheetQuestion) as raised:
        reading(cells, words)
    return raised.value.text, [each.words for each in raised.value.answers]


def by_period(problem):
    result = solve(problem)
    return {name: [float(each.values[name]) for each in result.periods] for name in result.values}


def test_months_are_added_up_as_before_and_the_calendar_is_offered():
    summed = reading(YEAR)

    assert amounts(summed) == {"Rent": 6000, "Food": 1450, "Insurance": 1320}
    assert summed.may_be_calendar and "“as a calendar”" in notes(summed)


def test_a_calendar_has_the_income_the_opening_cash_and_one_rule_for_each_run():
    found = reading(YEAR, "as a calendar")

    assert [(rule.expression, rule.when, rule.quote) for rule in found.problem.constraints] == [
        ("Rent == 2000", None, "B7:D7"),
        ("Food == 500", "..2027-02", "B8:C8"),
        ("Food == 450", "2027-03", "D8"),
        ("Insurance == 1320", "2027-03", "D9"),
    ]
    assert [each.left["USD"] for each in solve(found.problem).periods] == ["1300.00", "1800.00", "1230.00"]
    assert "The income is row 4 (Salary). The opening cash is in B2." in notes(found)
    assert "end with $1,230, as in D11" in notes(found)
    assert "but D11 has “1200”" in notes(reading(YEAR.replace("1230", "1200"), "calendar"))


@pytest.mark.parametrize(
    "headings, words, start, every",
    [
        ("Dec-26,Jan-27,Feb-27", "", "2026-12-01", "month"),
        ("2027-01,2027-02,2027-03", "", "2027-01-01", "month"),
        ("01/02/2027,01/03/2027,01/04/2027", "", "2027-02-01", "month"),
        ("janv. 2027,févr. 2027,mars 2027", "", "2027-01-01", "month"),
        ("Jan,Febuary,Mar", "from 2028", "2028-01-01", "month"),
        ("Nov,Dec,Jan", "from november 2026", "2026-11-01", "month"),
        ("Month 1,Month 2,Month 3", "from 2027-05", "2027-05-01", "month"),
        ("Q4 2026,Q1 2027,Q2 2027", "", "2026-10-01", "quarter"),
        ("2027-03-31,2027-06-30,2027-09-30", "", "2027-01-01", "quarter"),
        ("2027,2028,2029", "", "2027-01-01", "year"),
        ("FY27,FY28,FY29", "from 2026-07", "2026-07-01", "year"),
        ("Year 1,Year 2,Year 3", "from sep 2027", "2027-09-01", "year"),
        ("2027-01-04,2027-01-11,2027-01-18", "", "2027-01-04", "week"),
    ],
)
def test_headings_give_the_calendar(headings, words, start, every):
    problem = reading(f"Item,{headings}|Rent,10,10,12|Food,5,,7", f"calendar; {words}").problem

    assert (problem.calendar.start, problem.calendar.every) == (start, every)
    assert by_period(problem) == {"Rent": [10, 10, 12], "Food": [5, 0, 7]}


@pytest.mark.parametrize(
    "cells",
    [
        "Haushalt 2027;;|Posten;Januar;Februar|Anfangsbestand;1.000,00;|"
        "Einnahmen;2.500,00;2.600,00|Miete;900;950",
        "Saldo inicial,1000,|,,|Concepto,ene 2027,feb 2027|Ingresos,2500,2600|Alquiler,900,950",
        "Feb 2027,Jan 2027,Item|,1000,Opening balance|2600,2500,Income|950,900,Rent",
        "Opening cash,1000||Income,Jan 2027,Feb 2027|Job,2400,2400|Side,100,200||"
        "Expenses,Jan 2027,Feb 2027,Notes|Rent,900,950,x",
        "Flow,Jan-27,Feb-27|Opening cash,1000,2600|Cash in,,|Sales,2500,2600|Total cash in,2500,2600|"
        "Cash out,,|Wages,600,600|Rent,300,350|Total cash out,900,950|Cumulative,2600,4250",
        "Month,Starting cash,Income,Rent,Food|Jan 2027,1000,2500,600,300|Feb 2027,2600,2600,600,350",
        "name,Jan 2027,Feb 2027|Cash at start,1000,|Income,2500,2600|Rent,-600,-600|Food,-300,-350",
    ],
)
def test_income_and_opening_cash_in_other_forms(cells):
    periods = solve(reading(cells, "calendar").problem).periods

    assert [float(*each.left.values()) for each in periods] == [2600, 4250]


@pytest.mark.parametrize(
    "headings", ["Jan,Feb", "Q1,Q2", "Year 1,Year 2", "FY2027,FY2028", "2027/28,2028/29"]
)
def test_a_start_is_never_guessed(headings):
    assert "When does it start?" in asked(f"Item,{headings}|Rent,10,12|Food,5,7", "calendar")[0]


@pytest.mark.parametrize(
    "headings, words, said",
    [
        ("Jan 2027,Mar 2027", "calendar", "no gap"),
        ("Budget,Actual", "calendar", "no gap"),
        ("Jan 2027,Feb 2027", "from 2028", "start in January 2027"),
        ("Jan,Feb", "from 2027-05", "not for that month"),
    ],
)
def test_what_is_no_calendar_is_refused(headings, words, said):
    with pytest.raises(ProblemError, match=said):
        reading(f"Item,{headings}|Rent,10,12|Food,5,7", words)


def test_income_may_have_a_sheet_of_its_own():
    months = ["Jan 2027", "Feb 2027"]
    book = as_xlsx(Income=[["Source", *months], ["Job", 30, 32]], Costs=[["Item", *months], ["Rent", 9, 9]])

    found = read(book, "calendar", "a.xlsx")

    assert [each.income["USD"] for each in solve(found.problem).periods] == ["30.00", "32.00"]
    assert "The income is in B2:C2 (Income)." in notes(found) and "Skipped" not in notes(found)


def test_a_running_total_under_any_name_is_asked_about():
    cells = "Item,Jan 2027,Feb 2027|Income,3000,3000|Rent,900,910|Pot,2100,4190"

    assert asked(cells, "calendar")[1] == ["skip row 4", "keep row 4"]


def test_a_total_or_an_income_replaces_the_sheet_s_money():
    assert by_period(reading(YEAR, "total 80%; calendar").problem)["Food"] == [400, 400, 360]
    [budget] = reading(YEAR, "income 36000 a year; opening 5").problem.budgets
    assert (budget.limit, budget.opening) == ("3000", "5")


def test_a_rule_for_every_row_is_about_its_sum():
    rules = [{"expression": "{line} >= {amount}", "only": ["Rent"]}]
    book = open_workbook("a.csv", YEAR.replace("|", "\n").encode())

    problem = read_sheet(book, SheetMapping(calendar=True, total="6000", row_rules=rules)).problem

    assert by_period(problem) == {"Rent": [2000] * 3, "Food": [0] * 3, "Insurance": [0] * 3}


@pytest.mark.parametrize(
    "cells, words",
    [
        (GOALS, ""),
        (GOALS, "500 a month from january 2027"),
        ("Sparziel;Fällig;Zielbetrag;Gespart|A;30.06.2027;1.800,00 €;600,00 €|B;März 2027;900,00 €;", ""),
        ("Meta,Importe,Ahorrado,Fecha límite|A,1800,600,30 de junio de 2027|B,900,0,04/03/2027", "day first"),
        ("Objectif;Échéance;Montant;Déjà épargné|A;30/06/2027;1 800;600|B;04/03/2027;900;0", ""),
        (
            'Name,Target amount,Saved so far,Target date|A,1800,600,"June 30, 2027"|'
            "B,900,0,3/31/27|Total,2700,600,",
            "",
        ),
        ("Goal,Target,Saved,Due|,USD,USD,|A,1800,600,46568|B,900,0,46477", ""),
        ("Goal,Cost,Deadline,Progress|A,1200,Jun-27,0%|B,900,March,0%", ""),
        ("Goal,Target,Saved,Due|A,1800,600,|B,900,0,Q1 2027", "by june 2027"),
    ],
)
def test_goals_are_saved_for_in_equal_parts(cells, words):
    problem = reading(cells, words).problem

    assert problem.calendar.start == "2027-01-01"
    assert list(by_period(problem).values()) == [[200] * 6, [300] * 3 + [0] * 3]


@pytest.mark.parametrize(
    "cells, words",
    [
        (DEBTS, "total 500"),
        ("Dette;Mensualité;Taux;Solde|A;60;24,0 %;2 400|B;210;6 %;7 000", "500 a month"),
        ("Kredit;Restschuld;Zinssatz;Rate|A;2400;24;60|B;7000;6;210", "500/month"),
        ("Deuda,TAE (%),Saldo,Cuota mínima|A,24,-2400,60|B,6,-7000,210", "I can pay 500 a month"),
        (
            "Name,Min payment,Interest rate,Amount owed|A,60,0.24,2400|B,210,0.06,7000",
            "500 monthly; rates are fractions",
        ),
        (
            "Card,Limit,Balance,Monthly rate,Minimum,Due day|A,5000,2400,2%,60,3|B,9000,7000,0.5%,210,15",
            "total 500",
        ),
        ("Debt,Balance,APR,Minimum payment|A,2400,,60|B,7000,6%,210|Total,9400,,270", "total 500; rate 24%"),
    ],
)
def test_debts_in_any_form_have_the_same_terms(cells, words):
    problem = reading(cells, words).problem

    terms = [(line.account.opening, line.account.rate, line.account.minimum) for line in problem.variables]
    assert terms == [("2400", "24%", "60"), ("7000", "6%", "210")]
    assert (problem.budgets[0].limit, problem.calendar.periods) == ("500", 21)


def test_a_list_takes_further_rules():
    mapping = SheetMapping(income="500", rules=[{"expression": '"Store card" <= 250'}])

    problem = read_sheet(open_workbook("a.csv", DEBTS.replace("|", "\n").encode()), mapping).problem

    assert solve(problem).periods[0].values == {"Store card": "250.00", "Car loan": "250.00"}


def test_debts_are_planned_until_they_are_paid():
    *earlier, last = solve(reading(DEBTS, "500 a month").problem).periods

    assert earlier[0].values == {"Store card": "290.00", "Car loan": "210.00"}
    assert earlier[-1].accounts["Car loan"].balance != "0.00"
    assert {each.balance for each in last.accounts.values()} == {"0.00"}


@pytest.mark.parametrize(
    "cells, words, said, answers",
    [
        (DEBTS, "", "How much can go to these each month?", ["270 a month"]),
        (DEBTS, "total 80%", "How much can go to these each month?", ["270 a month"]),
        (DEBTS.replace("24%", ""), "total 500", "Store card has no interest rate", ["rate 0%"]),
        (
            DEBTS.replace("24%", "0.24"),
            "total 500",
            "24% or 0.24%",
            ["rates are fractions", "rates are percent"],
        ),
        (DEBTS.replace(",60", ",2%"), "total 500", "D2 holds a percentage", ["skip row 2"]),
        (GOALS.replace("2027-06-30", "06/07/2027"), "", "day or its month", ["day first", "month first"]),
        (GOALS.replace("2027-06-30", "2027-02-31"), "", "D2 holds “2027-02-31”", ["skip row 2"]),
        (GOALS.replace("2027-06-30", ""), "", "Boiler has no date", ["by 2027-12"]),
    ],
)
def test_what_is_missing_or_reads_two_ways_is_asked(cells, words, said, answers):
    text, offered = asked(cells, words)

    assert said in text and offered == answers


@pytest.mark.parametrize(
    "cells",
    [
        "Name,Amount,Due|Rent,900,2027-01-01|Gas,60,2027-01-15",
        "Goal,Budget,Due|Rent,900,2027-01-01|Gas,60,2027-01-15",
        "Name,Budget,Rate,Remaining|Rent,900,7,100|Gas,60,11,20",
    ],
)
def test_a_budget_with_some_of_their_headings_stays_a_budget(cells):
    assert amounts(reading(cells)) == {"Rent": 900, "Gas": 60}


def test_a_list_beside_another_table_is_one_of_the_readings():
    debts, goals = ([row.split(",") for row in cells.split("|")] for cells in (DEBTS, GOALS))
    book = open_workbook("a.xlsx", as_xlsx(Owed=debts, Wanted=goals))
    with pytest.raises(SheetQuestion) as raised:
        read_sheet(book, SheetMapping(total="500"))

    [words] = [each.words for each in raised.value.answers if "debts at Owed!A1" in each.shown]

    assert read_sheet(book, read_words(f"total 500; {words}")).problem.variables[0].account.kind == "debt"
