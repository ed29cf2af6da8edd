"""The export of a plan with a calendar."""

import codecs
import csv
import gettext
import io
import re
from fractions import Fraction
from functools import cache

import openpyxl
import pytest

from core import i18n
from core.exports import export
from core.problem import Problem, ProblemError
from core.report.reply import Reply
from core.solver import solve
from tests.support.sheets import notes, read, saved

PROBLEMS = {
    "home": {
        "calendar": {"start": "2027-01-01", "periods": 4},
        "schedules": [{"name": "paydays", "first": "2027-01-01", "every": "2 weeks", "quote": "a secret"}],
        "budgets": [{"dimension": "USD", "limit": "1150 * paydays", "opening": "800"}],
        "variables": [
            {"name": "rent", "group": "Home"},
            {"name": "insurance", "when": "2027-03", "group": "Home"},
            {
                "name": "trip",
                "label": "=1+1",
                "account": {"kind": "savings", "opening": "50", "rate": "3.1%"},
            },
            {
                "name": "visa",
                "account": {"kind": "debt", "opening": "1000.25", "rate": "24%", "minimum": "120"},
            },
        ],
        "constraints": [
            {"expression": "rent == 1950"},
            {"expression": "insurance == 1320"},
            {"expression": "trip == 100.1"},
            {"expression": "visa == 280"},
        ],
        "leftover": {"policy": "keep"},
    },
    "studio": {
        "calendar": {"start": "2027-01-31", "periods": 3},
        "budgets": [
            {"dimension": "EUR", "limit": "1000", "opening": "10", "carry": False},
            {"dimension": "hours", "limit": "40"},
        ],
        "schedules": [{"name": "late", "first": "2027-02-28", "every": "31 days"}],
        "variables": [
            {"name": "desks", "kind": "count", "costs": [{"dimension": "EUR", "amount": "100 / 3 + late"}]},
            {"name": "editing", "unit": "hours", "costs": [{"dimension": "EUR", "amount": "12.5"}]},
        ],
        "constraints": [{"expression": "desks == 4"}, {"expression": "editing == 30"}],
    },
    "no budget": {
        "calendar": {"start": "2027-01-04", "every": "2 weeks", "periods": 3},
        "variables": [{"name": "fund", "unit": "JPY", "account": {"kind": "savings", "rate": "5%"}}],
        "constraints": [{"expression": "fund == 30000"}],
    },
}


class Foreign(gettext.NullTranslations):
    def gettext(self, message):
        return re.sub(r"(?<![{\w])\w+", lambda word: codecs.encode(word[0], "rot13"), message)


def written(problem, result, format):
    return export(problem, result, Reply(kind="answer", title="Plan"), format).data


@cache
def solved(key):
    problem = Problem.model_validate(PROBLEMS[key])
    return problem, solve(problem)


def opened(key="home", **options):
    return openpyxl.load_workbook(io.BytesIO(written(*solved(key), "xlsx")), **options)


def row_of(page, kind, key=None):
    """Its number."""
    rows = enumerate(page.iter_rows(values_only=True), start=1)
    return next(number for number, row in rows if row[-2] == kind and key in (None, row[-1]))


@pytest.mark.parametrize("format", ["xlsx", "csv", "json"])
@pytest.mark.parametrize("key", PROBLEMS)
def test_it_reads_back_as_the_same_plan_in_a_language_with_no_english_heading(key, format, monkeypatch):
    problem, result = solved(key)
    with monkeypatch.context() as patch:
        patch.setattr(i18n, "catalog", lambda code: Foreign())
        data = written(problem, result, format)

    reading = read(data, name=f"a.{format}")

    assert solve(reading.problem).periods == result.periods
    assert not re.search("changed|again|did not use", notes(reading))
    assert format == "csv" or len(reading.problem.constraints) == len(problem.constraints)
    assert format == "json" or "secret" not in reading.problem.model_dump_json()


@pytest.mark.parametrize("key", PROBLEMS)
def test_the_stored_results_are_the_plan_s(key):
    periods = solved(key)[1].periods
    rows = [
        row for row in opened(key, data_only=True).active.iter_rows(min_row=6, values_only=True) if row[0]
    ]
    expected = {
        "total": lambda period, unit, line: period.used.get(unit) or period.values["fund"],
        "cash": lambda period, unit, line: period.left[unit],
        "cost": lambda period, unit, line: period.spend[line][unit],
        "interest": lambda period, unit, line: period.accounts[line].interest,
        "balance": lambda period, unit, line: period.accounts[line].balance,
    }
    worked = [row for row in rows if row[-2] in expected]

    assert len(worked) >= 3
    for _name, _group, *figures, _total, unit, kind, line in worked:
        assert [Fraction(str(each)) for each in figures] == [
            Fraction(expected[kind](p, unit, line)) for p in periods
        ]


def test_totals_cash_and_balances_are_formulas_and_names_are_not():
    page = opened().active

    assert [page.cell(row_of(page, kind), 4).value for kind in ("opening", "total", "cash")] == [
        "=C14",
        "=SUM(D8:D12)",
        "=ROUND(D6+D7-D13,2)",
    ]
    assert page.cell(row_of(page, "interest", "visa"), 3).value == "=ROUND(ROUND(MAX(C24,0)*C23/12,9),2)"
    assert page["A11"].value == "=1+1" and page["A11"].data_type == "s"


@pytest.mark.parametrize(
    "kind, key, column, value, seen",
    [
        ("amount", "rent", 4, 1900, lambda result: result.periods[1].values["rent"] == "1900.00"),
        ("income", None, 5, 9000, lambda result: result.periods[2].income == {"USD": "9000.00"}),
        ("opening", None, 3, 900, lambda result: result.periods[0].left == {"USD": "2019.90"}),
        ("rate", "visa", 3, 0.12, lambda result: result.periods[0].accounts["visa"].interest == "10.00"),
        ("debt", "visa", 3, 2000, lambda result: result.periods[0].accounts["visa"].balance == "1760.00"),
    ],
)
def test_an_edited_figure_is_read(kind, key, column, value, seen):
    book = opened()
    book.active.cell(row_of(book.active, kind, key), column).value = value

    reading = read(saved(book), name="a.xlsx")

    assert seen(solve(reading.problem)) and "was changed after the export" in notes(reading)


@pytest.mark.parametrize("cell", ["D6", "D13", "E14", "G9", "C16", "D20", "E21", "D18", "L9"])
def test_a_figure_typed_over_a_formula_or_beside_the_grid_is_named(cell):
    book = opened()
    book.active[cell] = 77

    reading = read(saved(book), name="a.xlsx")

    assert re.search(rf"Cell Plan!{cell} follows|the figure in Plan!{cell},", notes(reading))
    assert reading.problem.constraints == solved("home")[0].constraints


def test_added_rows_are_income_or_lines_by_where_they_stand():
    book = opened()
    for number, name in ((10, "Gym"), (8, "Gift")):
        book.active.insert_rows(number)
        book.active.cell(number, 1).value, book.active.cell(number, 4).value = name, 40

    february = solve(read(saved(book), name="a.xlsx").problem).periods[1]

    assert (february.values["Gym"], february.income["USD"]) == ("40.00", "2340.00")


def test_a_column_that_was_taken_out_is_named():
    book = opened()
    book.active.delete_cols(4)

    with pytest.raises(ProblemError, match="D4 holds “2027-03-01” where this plan's calendar has 2027-02-01"):
        read(saved(book), name="a.xlsx")


def test_a_csv_file_that_a_german_spreadsheet_saved_again_reads_back():
    problem, result = solved("home")
    rows = csv.reader(io.StringIO(written(problem, result, "csv").decode("utf-8-sig")))
    dated = [[re.sub(r"^(\d{4})-(\d\d)-(\d\d)$", r"\3.\2.\1", cell) for cell in row] for row in rows]
    text = "\n".join(";".join(re.sub(r"^(\d+)\.(\d+%?)$", r"\1,\2", cell) for cell in row) for row in dated)

    assert solve(read(text).problem).periods == result.periods


@pytest.mark.parametrize(
    "words, limit, opening",
    [
        ("total 50%", "50% * (1150 * paydays)", "50% * (800)"),
        ("3000 a month", "3000", "800"),
        ("total 9000", "0", "9000"),
    ],
)
def test_it_takes_other_money(words, limit, opening):
    [budget] = read(written(*solved("home"), "xlsx"), words, "a.xlsx").problem.budgets

    assert (budget.limit, budget.opening) == (limit, opening)
