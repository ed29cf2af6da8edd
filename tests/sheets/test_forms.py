"""A file as people save it reads as the clean one does."""

import datetime
import io
from fractions import Fraction

import odfdo
import openpyxl
import pytest
import xlsxwriter

from core.problem import ProblemError
from core.sheets import PASTED, SheetQuestion, split_message
from tests.support.sheets import amounts, as_csv, as_ods, as_xlsx, notes, read, saved

CLEAN = {"Rent": 1200, "Café": Fraction("350.5"), "Fun": 80}
HEAD = ["name", "amount"]
LINES = [["Rent", 1200], ["Café", 350.5], ["Fun", 80]]
ROWS = [HEAD, *LINES]

TEXTS = {
    "semicolons and decimal commas": "name;amount\nRent;1200\nCafé;350,5\nFun;80\n",
    "German money": "Name;Betrag\nRent;1.200,00 €\nCafé;350,50 €\nFun;80,- €\n",
    "French spaces": "Nom;Montant\nRent;1\u202f200,00\nCafé;350,50\nFun;80,00\n",
    "Swiss apostrophes": "name;amount\nRent;CHF 1'200.00\nCafé;CHF 350.50\nFun;CHF 80.–\n",
    "dollars": 'name,amount\nRent,"$1,200"\nCafé,$350.50\nFun, $ 80 \n',
    "quoted decimal commas": 'name,amount\nRent,"1.200"\nCafé,"350,50"\nFun,80\n',
    "tabs in a CSV": "name\tamount\nRent\t1,200\nCafé\t350.50\nFun\t80\n",
    "capitals and spaces": " NAME , Amount \nRent , 1200\nCafé, 350.5\nFun ,80",
    "Excel's separator line": "sep=;\nname;amount\nRent;1200\nCafé;350,5\nFun;80\n",
    "titles": "Our budget, 2026\nUpdated,2026-01-05\n\nname,amount\nRent,1200\nCafé,350.5\nFun,80\n",
    "a title over unknown headings": "Year,2026\nWhat,How much\nRent,1200\nCafé,350.5\nFun,80\n",
    "blank rows and columns": ",,,\n,name,amount,\n,Rent,1200,\n,,,\n\n,Café,350.5,\n,Fun,80,\n,,,\n",
    "other columns first": "id,amount,note,name\n1,1200,due soon,Rent\n2,350.5,,Café\n3,80,,Fun\n",
    "no headings": "Rent,1200\nCafé,350.5\nFun,80\n",
    "a total": "name,amount\nRent,1200\nCafé,350.5\nFun,80\nTOTAL:,1630.5\n",
    "a total first": "name,amount\nTotal,1630.5\nRent,1200\nCafé,350.5\nFun,80\n",
    "a nameless total": "name,amount\nRent,1200\nCafé,350.5\nFun,80\n,1630.5\n",
    "a total in other words": "name,amount\nRent,1200\nCafé,350.5\nFun,80\nAll expenses,1630.5\n",
    "a total as a formula": "name,amount\nRent,1200\nCafé,350.5\nFun,80\nTotal,=SUM(B2:B4)\n",
    "subtotals": "name,amount\nRent,1200\nHome total,1200\nCafé,350.5\nFun,80\nLife total,430.5\n",
    "a second table": "name,amount,,Income,Amount\nRent,1200,,Job,3000\nCafé,350.5,,Tips,9\nFun,80,,,\n",
    "months": "name,Jan,Feb,Total\nRent,600,600,1200\nCafé,350.5,,350.5\nFun,-,80,80\n",
    "months and quarters": "name,Mar,Q1,Apr,Q2\nRent,800,800,400,400\nCafé,350,350,.5,.5\nFun,0,0,80,80",
    "budget and actual": "Item,Projected cost,Actual cost\nRent,1200,1\nCafé,350.5,2\nFun,80,3\n",
    "spending as negatives": "name,amount\nRent,-1200\nCafé,(350.50)\nFun,-80\n",
    "price and quantity": "Item,Qty,Unit price\nRent,12,100\nCafé,1,350.5\nFun,4,20\n",
    "a note on two lines": 'name,amount,note\nRent,1200,"due on\nthe 1st"\nCafé,350.5,\nFun,80,\n',
    "a row of units": "name,amount,min\n,$,-\nRent,1200,\nCafé,350.5,\nFun,80,\n",
    "full-width digits": "name,amount\nRent,１，２００\nCafé,３５０．５\nFun,８０\n",
    "a footnote": "name,amount\nRent,1200\nCafé,350.5\nFun,80\n\n* all figures are monthly\n",
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_form_of_text_gives_the_clean_amounts(text):
    assert amounts(read(text)) == CLEAN


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name, delimiter", [("a.csv", ","), ("A.CSV", ";"), ("a.tsv", "\t")])
def test_encodings_and_line_ends(name, delimiter, encoding, end):
    reading = read(as_csv(ROWS, delimiter, encoding, end), name=name)

    assert amounts(reading) == CLEAN
    assert ("windows-1252" in notes(reading)) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "name", ["еда", "家賃", "किराया", "إيجار", "🎉", "é", 'The "big" day', "and", "A, B"]
)
def test_any_name_survives(name):
    assert amounts(read(as_csv([HEAD, [name, 20]]))) == {name: 20}


@pytest.mark.parametrize("name, write", [("a.xlsx", as_xlsx), ("a.ods", as_ods)])
class TestWorkbooks:
    def test_the_budget_is_found_among_other_sheets(self, name, write):
        reading = read(write(Notes=[["Read me"]], Budget=[["Title"], [None], *ROWS]), name=name)

        assert amounts(reading) == CLEAN
        assert reading.problem.variables[0].quote == "Budget!B4"
        assert "sheet “Notes”" in notes(reading)

    def test_two_likely_sheets_are_asked_about(self, name, write):
        data = write(May=ROWS, June=[HEAD, ["Rent", 1300]])

        with pytest.raises(SheetQuestion) as raised:
            read(data, name=name)

        assert [each.words for each in raised.value.answers] == [
            "sheet May; names A2:A4; amounts B2:B4",
            "sheet June; names A2; amounts B2",
            "all sheets",
        ]
        assert amounts(read(data, "sheet june", name)) == {"Rent": 1300}
        assert amounts(read(data, "all sheets", name))["Rent (June)"] == 1300

    def test_dates_head_months(self, name, write):
        months = [datetime.date(2026, month, 1) for month in (1, 2)]

        assert amounts(read(write(S=[["name", *months], ["Rent", 0.1, 0.2]]), name=name)) == {
            "Rent": Fraction("0.3")
        }


def written_by_excel(fill):
    """With the result of each formula stored beside it."""
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        page = book.add_worksheet()
        page.write_row(0, 0, HEAD)
        page.write_column(1, 0, list(CLEAN))
        page.write_column(1, 1, [1200, 350.5, 80])
        fill(book, page)
    return data.getvalue()


def test_formulas_are_read_by_their_results_and_a_sum_is_a_total_whatever_its_name():
    def fill(book, page):
        page.write_formula("B2", "=100*12", book.add_format({"num_format": "#,##0.00 [$€-407]"}), 1200)
        page.write("A5", "Altogether")
        page.write_formula("B5", "=SUM(B2:B4)", None, 1630.5)

    reading = read(written_by_excel(fill), name="a.xlsx")

    assert amounts(reading) == CLEAN
    assert "€1,630.50, which matches the sheet's own total in B5" in notes(reading)


@pytest.mark.parametrize(
    "data, trouble",
    [
        (as_xlsx(S=[HEAD, ["Rent", "=100*12"]]), "B2 holds the formula =100\\*12 but not its result"),
        (written_by_excel(lambda _, page: page.write_formula("B2", "=9")), "B2 holds the formula"),
        (written_by_excel(lambda _, page: page.write_formula("B2", "=X", None, "#REF!")), "B2 .* “#REF!”"),
    ],
    ids=["no result", "a placeholder", "an error"],
)
def test_a_formula_with_no_usable_result_is_never_read_as_nothing(data, trouble):
    with pytest.raises(SheetQuestion, match=trouble):
        read(data, name="a.xlsx")


def test_a_percentage_format_is_a_share_and_a_hidden_sheet_is_left_alone():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(Now=[HEAD, ["Savings", 0.2]], Old=ROWS)))
    book["Now"]["B2"].number_format = "0%"
    book["Old"].sheet_state = "hidden"

    [wish] = read(saved(book), "total 100", "a.xlsx").problem.constraints

    assert wish.expression == "Savings == (20% * total)"


def test_a_merged_title_and_merged_groups():
    rows = [["Budget"], ["group", *HEAD], ["Home", *LINES[0]], [None, *LINES[1]], ["Life", *LINES[2]]]
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(S=rows)))
    for cells in ("A1:C1", "A3:A4"):
        book.active.merge_cells(cells)

    assert [line.group for line in read(saved(book), name="a.xlsx").problem.variables] == [
        "Home",
        "Home",
        "Life",
    ]


def test_ods_currencies_formulas_and_repeats():
    euros = odfdo.Cell(600, cell_type="currency", currency="EUR", repeated=2)
    rows = [
        ["name", "Jan", "Feb"],
        ["Rent", euros],
        odfdo.Row(width=1, repeated=3),
        ["Fun", odfdo.Cell(80, formula="of:=[.B2]-520")],
        odfdo.Row(width=1, repeated=1_048_000),
    ]

    reading = read(as_ods(S=rows), name="a.ods")

    assert amounts(reading) == {"Rent": 1200, "Fun": 80}
    assert (reading.problem.budgets[0].dimension, reading.problem.variables[1].quote) == ("EUR", "B6")


@pytest.mark.parametrize(
    "cells",
    [
        "name\tamount\nRent\t1,200\nCafé\t350.50\nFun\t80",
        "Rent\t$1,200\nCafé\t$350.50\nFun\t$80",
        "```\nname,amount\nRent,1200\nCafé,350.5\nFun,80\n```",
        "| name | amount |\n|---|--:|\n| Rent | 1200 |\n| Café | 350.5 |\n| Fun | 80 |",
        "name    amount\nRent    1200\nCafé    350.5\nFun    80",
    ],
)
def test_pasted_cells_are_parted_from_the_words(cells):
    words, table = split_message(f"fit this into 80%\n{cells}\nthanks")

    assert words == "fit this into 80%\nthanks"
    assert amounts(read(table, name=PASTED)) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "total 5000\nrent 1,200\nfood 300; fun 20",
        "total\t5000\nrent\t1200\nfood\tat most 300",
        "We have $5,000, roughly.\nRent is 1,200, food 300.",
        "total 500\n\trent 20\n\tfood 30",
    ],
)
def test_other_messages_are_left_whole(text):
    assert split_message(text) == (text, None)


@pytest.mark.parametrize("words", ["total 1,500", "keep it all under $1,000 please"])
def test_a_figure_in_the_words_below_pasted_cells_is_no_row(words):
    assert split_message(f"name,amount\nRoom 1,200\n{words}") == (words, "name\tamount\nRoom 1\t200\n")


def test_a_name_that_only_looks_like_a_number_or_a_formula_is_a_name():
    assert list(amounts(read("name,amount\n401k,5\n=SUM(A1),6\nMay,7\n"))) == ["401k", "=SUM(A1)", "May"]


def test_an_open_quotation_mark_is_named():
    with pytest.raises(ProblemError, match="row 3: A quotation mark opens"):
        read('name,amount\nRent,1\n"Food,2\nFun,3\nGym,4\n')
