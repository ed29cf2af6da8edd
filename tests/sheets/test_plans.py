"""What each heading and each part of a mapping means, by the plan that comes out."""

from fractions import Fraction

import pytest

from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.sheets import SheetQuestion, open_workbook, read_sheet, read_words
from core.solver import solve
from tests.support.shared import shared_data
from tests.support.sheets import read

HOME = "name,group,amount\nRent,Home,1000\nFood,Living,600\nFun,Living,400\n"


def plan(problem):
    return [Fraction(value) for value in solve(problem).values.values()]


def mapped(text, **fields):
    return read_sheet(open_workbook("a.csv", text.encode()), SheetMapping.model_validate(fields)).problem


def test_the_sheet_as_it_stood_comes_before_cuts_that_fall_alike():
    reading = read(HOME, "fit this into 80%")

    assert plan(reading.before) == [1000, 600, 400]
    assert plan(reading.problem) == [800, 480, 320]
    assert [line.quote for line in reading.problem.variables] == ["C2", "C3", "C4"]


@pytest.mark.parametrize(
    "text, words, expected",
    [
        (HOME, "", [1000, 600, 400]),
        (HOME, "total 9000", [1000, 600, 400]),
        ("name,amount,priority\nA,600,2\nB,1000,1\nC,400,2\n", "total 1500", [300, 1000, 200]),
        ("name,amount,priority\nA,600,low\nB,1000,High\n", "total 1100", [100, 1000]),
        ("name,amount,min\nA,1000,1000\nB,600,\nC,400,\n", "total 1500", [1000, 300, 200]),
        ("name,min,max,weight\nA,100,150,\nB,,,3\nC,10%,,1\n", "total 1000", [150, 562.5, 287.5]),
        ("name,cost,value\nA,60,7\nB,50,5\nC,50,5\n", "total 100", [0, 1, 1]),
        ("project_id;cost;votes\n1;60;3\n2;50;4\n", "total 100", [0, 1]),
        ("name,cost,priority\nA,60,1\nB,50,2\nC,40,3\n", "total 100", [1, 0, 1]),
    ],
)
def test_plain_headings(text, words, expected):
    assert plan(read(text, words).problem) == expected


def test_choices_need_a_total():
    with pytest.raises(SheetQuestion, match=r"2 rows, adding up to \$110. What is the total"):
        read("name,cost,votes\nA,60,7\nB,50,5\n")


def test_a_rule_is_repeated_for_the_rows_it_names():
    floor = {"expression": "{line} >= 90% * {amount}", "only": ["living"], "but": ["Fun"]}

    assert plan(mapped(HOME, total="1240", row_rules=[floor])) == [500, 540, 200]


def test_a_mapping_reads_unknown_headings_and_points_at_cells():
    text = "Pot,7200,,\n\nWas,Gestern,Morgen,Fest\nA,1,500,400\nB,1,500,0\nJunk,1,9,9\n"
    problem = mapped(
        text,
        header_row=3,
        columns=[{"column": "A", "role": "name"}, {"column": "C", "role": "amount", "times": "12"}],
        skip_rows=[6],
        total="{B1}",
        row_rules=[{"expression": "{line} >= 12 * {D}"}],
    )

    assert plan(problem) == [4800, 2400]


@pytest.mark.parametrize(
    "fields, message",
    [
        ({"row_rules": [{"expression": "{line} >= 1", "only": ["Rnet"]}]}, "Did you mean “rent”"),
        ({"row_rules": [{"expression": "Rent >= 1"}]}, "needs {line}"),
        ({"total": "{Z9}"}, "Z9 is empty"),
        ({"columns": [{"column": "Q", "role": "name"}]}, "not the letter of a column"),
        ({"columns": [{"column": "A", "role": "name"}]}, "at least one of figures"),
    ],
)
def test_a_wrong_mapping_says_what_to_mend(fields, message):
    with pytest.raises(ProblemError, match=message):
        mapped(HOME, **fields)


@pytest.mark.parametrize(
    "words, fields",
    [
        ("Fit this into 80%, please.", {"total": "80%"}),
        ("cut by 15%", {"total": "85%"}),
        ("total 1,719,224 PLN", {"total": "1719224", "currency": "PLN"}),
        ("our budget is €8M", {"total": "8000000", "currency": "EUR"}),
        ("total 120 hours; skip rows 4, 7", {"total": "120", "currency": "hours", "skip_rows": [4, 7]}),
        ("column B+C", {"use": ["B", "C"]}),
    ],
)
def test_words_that_need_no_model(words, fields):
    assert read_words(words) == SheetMapping(**fields)


@pytest.mark.parametrize(
    "words", ["thanks", "fit this into 80% but keep rent", "rent 1600", "cut travel by 5%"]
)
def test_anything_else_is_prose(words):
    assert read_words(words) is None


@pytest.mark.parametrize(
    "name, total, rows, votes",
    [
        ("warsaw-wlochy-2023.csv", 1719224, 43, 17925),
        ("warsaw-targowek-2023.csv", 4955410, 97, 29920),
        ("toulouse-2022.csv", 8000000, 199, 9984),
    ],
)
@pytest.mark.slow
def test_a_city_file_reaches_its_most_votes(name, total, rows, votes):
    result = solve(read(shared_data(f"pabulib/{name}").read_bytes(), f"total {total}", name).problem)

    assert (result.status, len(result.values), Fraction(result.objective_value)) == ("optimal", rows, votes)
