"""What no plain word gives away: totals, months, notes and separators. A `|` ends a row."""

import io

import odfdo
import openpyxl
import pytest

from tests.support.sheets import amounts, as_csv, as_ods, as_xlsx, notes, offered, read, saved

CLEAN = {"Rent": 1200, "Food": 455, "Fun": 80, "Gym": 30}
LINES = "name,amount|Rent,1200|Food,455|Fun,80|Gym,30"
ROWS = [["name", "amount"], *map(list, CLEAN.items())]

FORMS = {
    "a total in any language": f"{LINES}|ஆக,1765",
    "a stale grand total": f"{LINES}|Grand total for marketing,1700",
    "a subtotal of one line": "name,amount|Rent,1200|Total fixed,1200|Food,455|Fun,80|Gym,30",
    "sums in Finnish": "name,amount|Rent,1200|Food,455|Koti,1655|Fun,80|Gym,30|Muu,110|Kaikki,1765",
    "sums above their lines": "name,amount|A,1735|Rent,1200|Food,455|Fun,80|B,30|Gym,30|Total,1765",
    "sums on the groups' rows": "group,name,amount|A,,1655|,Rent,1200|,Food,455|B,,80|,Fun,80|C,Gym,30",
    "a ruled line": f"{LINES}|-----,-----|Total,1765",
    "a signature": f"{LINES}|Total,1765|Prepared by,Ana",
    "a note": f"{LINES}||Updated,2026-01-05",
    "assumptions": f"{LINES}||Assumptions,|Headcount,9|Inflation,3%",
    "a table below": f"{LINES}|Total,1765||Account,Balance|Checking,900",
    "a table of balances below": f"{LINES}||Account,Balance|Checking,900",
    "unheaded income": "name,amount|Job,3000|Tips,9|Total income,3009|Rent,1200|Food,455|Fun,80|Gym,30",
    "a figure beside the headings": LINES.replace("amount", "amount,,Budget,5000"),
    "months over pairs": ",Jan,,Feb,,Year|name,Budget,Actual,Budget,Actual,Budget|"
    "Rent,600,1,600,1,1200|Food,450,1,5,1,455|Fun,40,1,40,1,80|Gym,0,1,30,1,30",
    "months in pairs": "name,Jan budget,Jan actual,Feb budget,Feb actual|"
    "Rent,600,1,600,1|Food,450,1,5,1|Fun,40,1,40,1|Gym,0,1,30,1",
}


def grid(text, words=""):
    return read(text.replace("|", "\n"), words)


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_only_the_lines_are_counted(text):
    assert amounts(grid(text)) == CLEAN


@pytest.mark.parametrize(
    "text, cell, words, expected",
    [
        ("name,amount|A,10|B,20|C,30|D,60", "B5", "keep row 5", [10, 20, 30, 60]),
        ("name,amount|A,125|B,20|Kaikki,145", "B4", "skip row 4", [125, 20]),
        ("name,amount|A,10|B,25||Who,Owed|Ana,900|Bo,7", "B6:B7", "last row 4", [10, 25]),
        ("name,Jan,Febuary,Mar|A,1,2,4|B,2,4,8", "B2:D3", "column B+C+D", [7, 14]),
    ],
)
def test_a_doubt_is_asked_about(text, cell, words, expected):
    question, plans = offered(text.replace("|", "\n"))

    assert cell in question and expected in [list(each.values()) for each in plans]
    assert list(amounts(grid(text, words)).values()) == expected


def test_a_third_round_figure_may_be_the_sum_of_two():
    assert len(amounts(grid("name,amount|A,100|B,200|C,300"))) == 3


def test_income_that_is_all_spent_takes_no_line_with_it():
    assert amounts(grid(f"{LINES}|Total income,1765")) == CLEAN


def test_section_headings_among_bounds_are_no_lines():
    text = "name,min,max|Home,,|Rent,1,2|Any,,|Subtotal,1,2||Play,,|Fun,1,3|Subtotal,1,3"

    assert [(line.name, line.group) for line in grid(text, "total 9").problem.variables] == [
        ("Rent", "Home"),
        ("Any", "Home"),
        ("Fun", "Play"),
    ]


def test_votes_have_thousands():
    [park] = grid('name,cost,votes|Park,100,"1,500"', "total 9").problem.variables

    assert [cost.amount for cost in park.costs] == ["100", "1500"]


@pytest.mark.parametrize("top", ["", "name;amount|", "Budget, 2026||name;amount|"])
def test_commas_in_every_name_separate_nothing(top):
    assert amounts(grid(f"{top}Lee, Ann;12,00|Ek, Bo;4,50|Ng, Al;3,00")) == {
        "Lee, Ann": 12,
        "Ek, Bo": 4.5,
        "Ng, Al": 3,
    }


@pytest.mark.parametrize(
    "encoding, words",
    [
        ("cp1251", "Аренда Еда Итого"),
        ("cp1250", "Żywność Czynsz Łącznie"),
        ("cp1252", "Électricité Santé Total"),
        ("cp1252", "Bücher Straße Summe"),
        ("cp932", "家賃 食費 合計"),
        ("gbk", "房租 食品 合计"),
    ],
)
def test_an_old_code_page_keeps_its_names(encoding, words):
    first, second, total = words.split()
    data = as_csv([ROWS[0], [first, 100], [second, 200], [total, 300]], encoding=encoding)

    assert amounts(read(data)) == {first: 100, second: 200}


def test_an_accent_far_down_a_file_is_read():
    rows = [["name", "amount", "note"], *([f"L{n}", 7, "x" * 900] for n in range(300)), ["Café", 5]]

    assert amounts(read(as_csv(rows)))["Café"] == 5


def test_hidden_rows_are_counted_and_named():
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(S=ROWS)))
    book.active.row_dimensions[5].hidden = True
    hidden = odfdo.Row()
    hidden.set_values(ROWS[-1])
    hidden.set_attribute("table:visibility", "collapse")

    for reading in read(saved(book), name="a.xlsx"), read(as_ods(S=[*ROWS[:-1], hidden]), name="a.ods"):
        assert amounts(reading) == CLEAN
        assert "I counted hidden row 5 (Gym)" in notes(reading)


@pytest.mark.parametrize("name, write", [("a.xlsx", as_xlsx), ("a.ods", as_ods)])
def test_a_row_that_adds_up_indented_rows_is_their_group(name, write):
    rows = [ROWS[0], ["Home", 1655], ["  Rent", 1200], ["  Food", 455], *ROWS[3:]]

    assert amounts(read(write(S=rows), name=name)) == CLEAN
