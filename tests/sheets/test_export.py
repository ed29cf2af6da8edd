import base64
import csv
import io
import json
from fractions import Fraction
from functools import cache
from hashlib import sha256

import openpyxl
import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from core import i18n
from core.exports.plan_table import PlanLine, PlanTable
from core.problem import Problem, ProblemError
from core.problem.sheet import SheetMapping
from core.problem.stored import FORMAT
from core.report.plan import result_reply
from core.sheets import export, open_workbook, read_sheet
from core.solver import solve
from tests.support.sheets import notes, read, saved

FORMULAS = ["=SUM(A1)", "+1+1", "-2+3", "@cmd", "'=x", "{=A1}", "<r>x</r>", "https://example.com"]


def budget(limit, dimension="USD"):
    return {"dimension": dimension, "limit": limit}


def cost(amount, dimension="USD"):
    return {"dimension": dimension, "amount": amount}


PROBLEMS = {
    "home": {
        "title": "Home / 2026",
        "budgets": [budget(3000)],
        "variables": [
            {"name": "rent", "group": "Home"},
            {"name": "fun", "upper_bound": "100.25"},
            {"name": "heat", "group": "Home"},
        ],
        "constraints": [
            {"expression": "rent == 2000", "quote": "our landlord is a crook"},
            {"expression": "heat == 300", "constraint_type": "soft"},
            {"expression": "fun >= 200", "constraint_type": "soft", "priority": 1},
        ],
    },
    "offsite": {
        "budgets": [budget(5000), budget(40, "hours")],
        "variables": [
            {"name": "rooms", "kind": "count", "costs": [cost("189.99")], "lower_bound": 11},
            {"name": "talk", "kind": "choice", "costs": [cost(900), cost(12, "hours"), cost(5, "value")]},
            {"name": "boat", "kind": "choice", "costs": [cost(4000), cost(9, "value")]},
            {"name": "planning", "unit": "hours", "costs": [cost(10)], "upper_bound": 20},
            {"name": "dinner", "label": "A good dinner"},
        ],
        "objective": {"direction": "maximize", "expression": "used(value)"},
    },
    "odd names": {
        "title": "=1+1",
        "budgets": [budget(100, "EUR")],
        "variables": [
            {"name": name, "label": name} for name in [*FORMULAS, "Income", "Subtotal", "家賃", "007"]
        ]
        + [{"name": "last", "label": "Total", "group": "=A1"}],
    },
    "fils": {"budgets": [budget("4.5", "KWD")], "variables": [{"name": name} for name in "abc"]},
    "rupiah": {"budgets": [budget("9999999999999.99", "IDR")], "variables": [{"name": "a"}, {"name": "b"}]},
    "no budget": {"variables": [{"name": "a", "lower_bound": 5}]},
}


@cache
def exported(key, format):
    problem = Problem.model_validate(PROBLEMS[key])
    result = solve(problem)
    return result, export(problem, result, result_reply(problem, result), format)


def opened(key, **options):
    return openpyxl.load_workbook(io.BytesIO(exported(key, "xlsx")[1].data), **options)


@pytest.mark.parametrize("format", ["xlsx", "csv", "json"])
@pytest.mark.parametrize("key", PROBLEMS)
def test_an_export_reads_back_to_the_same_plan(key, format):
    result, file = exported(key, format)

    again = solve(read(file.data, name=file.name).problem)

    assert (again.values, again.budgets, again.scores) == (result.values, result.budgets, result.scores)
    assert format == "csv" or again == result


@pytest.mark.parametrize("key", PROBLEMS)
def test_a_workbook_that_was_saved_again_keeps_its_rules(key):
    again = solve(read(saved(opened(key)), name="a.xlsx").problem)

    assert again == exported(key, "xlsx")[0]


def test_the_workbook_has_numbers_in_money_formats_and_live_totals():
    page, results = opened("home")["Plan"], opened("home", data_only=True)["Plan"]

    assert [(row[0], row[2]) for row in page.iter_rows(min_row=5, values_only=True) if row[0]] == [
        ("Rent", 2000),
        ("Heat", 300),
        ("Fun", 100.25),
        ("Total", "=SUM(C4:C7)"),
        ("Budget", 3000),
        ("Unallocated", "=C9-C8"),
        ("Subtotal", "=SUM(C5:C6)"),
    ]
    assert [results[cell].value for cell in ("C8", "C10", "C12")] == [2400.25, 599.75, 2300]
    assert page["C5"].number_format == '"$"#,##0.00'
    assert exported("home", "xlsx")[1].name == "home-2026-plan.xlsx"


def test_the_workbook_has_the_three_sections():
    rows = list(opened("home")["Constraints"].values)

    assert [row[0] for row in rows if isinstance(row[0], str)][:3] == [
        "Hard constraints",
        "Kept soft constraints",
        "Dropped soft constraints",
    ]
    assert any("$99.75 short" in (row[2] or "") for row in rows)


def test_the_hidden_problem_holds_nobody_s_words():
    file = exported("home", "xlsx")[1]

    assert not any(rule.quote for rule in read(file.data, name=file.name).problem.constraints)


def test_names_stay_text_in_a_workbook():
    cells = [cell for page in opened("odd names") for row in page.iter_rows() for cell in row if cell.value]

    assert {cell.coordinate[0] for cell in cells if cell.data_type == "f"} == {"C"}
    assert set(FORMULAS) <= {cell.value.strip() for cell in cells if cell.data_type == "s"}
    assert not any(cell.hyperlink for cell in cells)


def test_names_stay_text_in_csv():
    rows = list(csv.reader(io.StringIO(exported("odd names", "csv")[1].data.decode("utf-8-sig"))))

    assert rows[1][0] == "'=SUM(A1)"
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_an_edited_workbook_is_read_by_its_figures_and_says_so():
    book = opened("home")
    book["Plan"]["C5"] = 2100
    book["Plan"].insert_rows(8)
    book["Plan"]["A8"], book["Plan"]["C8"] = "Gym", 40

    reading = read(saved(book), name="a.xlsx")

    assert solve(reading.problem).values == {
        "rent": "2100.00",
        "heat": "300.00",
        "fun": "100.25",
        "Gym": "40.00",
    }
    assert "was changed after the export" in notes(reading)


@pytest.mark.parametrize("format", ["xlsx", "csv", "json"])
def test_an_export_takes_a_new_total(format):
    file = exported("home", format)[1]

    reading = read(file.data, "fit this into 70%", file.name)

    assert Fraction(solve(reading.problem).budgets[0].limit) == 2100
    assert Fraction(solve(reading.before).budgets[0].limit) == 3000


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_an_export_takes_rules_across_rows(format):
    file = exported("home", format)[1]
    mapping = SheetMapping(total="2300", row_rules=[{"expression": "{line} >= {amount}", "only": ["Home"]}])

    problem = read_sheet(open_workbook(file.name, file.data), mapping).problem

    assert solve(problem).values == {"Rent": "2000.00", "Heat": "300.00", "Fun": "0.00"}


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_an_export_in_another_language_reads_back(format, tmp_path, monkeypatch):
    words = Catalog()
    for template in [*PlanTable([""]).headings(), "Amount ({unit})", "Total", "Unallocated", "Plan"]:
        words.add(template, f"{template} på svenska")
    with open(tmp_path / "sv.po", "wb") as file:
        write_po(file, words)
    monkeypatch.setattr(i18n, "CATALOGS", tmp_path)
    monkeypatch.setattr(i18n, "_translated", i18n._translated.__wrapped__)
    monkeypatch.setattr(i18n, "catalog", i18n.catalog.__wrapped__)
    problem, (result, english) = Problem.model_validate(PROBLEMS["offsite"]), exported("offsite", format)
    with i18n.speaking("sv"):
        file = export(problem, result, result_reply(problem, result), format)
        assert solve(read(english.data, name=english.name).problem).values == result.values

    again = solve(read(file.data, name=file.name).problem)

    assert again.values == result.values
    assert "Amount (USD) på svenska" in file.data.decode() if format == "csv" else again == result


def test_exports_state_every_default():
    whole = Problem.model_validate(PROBLEMS["offsite"]).model_dump(mode="json")
    hidden = json.loads(base64.b64decode(opened("offsite")["Allot problem"]["A2"].value))

    assert json.loads(exported("offsite", "json")[1].data) == whole
    assert (hidden["format"], hidden["data"].keys()) == (FORMAT, whole.keys())
    assert hidden["data"]["variables"][0].keys() == whole["variables"][0].keys() - {"quote"}


def test_the_fingerprint_is_of_plain_json():
    table = PlanTable(
        ["USD"], [PlanLine("A", "", {"USD": Fraction(1, 2)}, "amount", "a")], {"USD": Fraction(3)}
    )
    line = '["a", "A", "", "amount", null, [["USD", [1, 2]]]]'

    assert (
        table.fingerprint()
        == "sha256:" + sha256(json.dumps([[line], [["USD", [3, 1]]]]).encode()).hexdigest()
    )


@pytest.mark.parametrize(
    "hidden, said", [(b'{"format": 99, "data": {}}', "newer Allot"), (b"{", "damaged"), (b"[]", "damaged")]
)
def test_a_hidden_sheet_that_cannot_be_read_is_named(hidden, said):
    book = opened("home")
    book["Allot problem"]["A2"] = base64.b64encode(hidden).decode()

    with pytest.raises(ProblemError, match=said):
        read(saved(book), name="a.xlsx")
