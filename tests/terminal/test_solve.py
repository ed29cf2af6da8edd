"""`allot solve`, through the real command and a real worker."""

import csv
import json
import subprocess
import sys
from asyncio import wrap_future
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal
from typer.testing import CliRunner

from bot.cli import app
from bot.terminal import solve
from core.solver.workers.pool import SolverPool
from tests.support.shared import shared_data

EXAMPLE = "total $5,000; rent 2200; groceries at least 600; want dining >= 400; want savings >= 40%; rest fun"
SHEET = "name,amount\nRent,600\nFood,400\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def warm_pool():
    """A worker takes a second to start, and each command has an event loop of its own."""
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(SolverPool(workers=1)) as pool:
        yield SimpleNamespace(solve=lambda problem: wrap_future(portal.start_task_soon(pool.solve, problem)))


@pytest.fixture(autouse=True)
def shared_worker(warm_pool, monkeypatch):
    monkeypatch.setattr(solve, "SolverPool", lambda **limits: nullcontext(warm_pool))


def allot(*arguments, stdin=None, env=None):
    return CliRunner().invoke(app, ["solve", *arguments], input=stdin, env=env, catch_exceptions=False)


def values(*arguments, **options):
    ran = allot(*arguments, "--json", **options)
    assert ran.exit_code == 0, ran.stderr
    return json.loads(ran.stdout)["values"]


def test_the_example_prints_its_plan_and_three_sections(monkeypatch):
    monkeypatch.setattr(solve, "SolverPool", SolverPool)  # This one starts and stops its own.
    ran = allot(EXAMPLE)
    assert (ran.exit_code, ran.stderr) == (0, "")
    lines = [" ".join(line.split()) for line in ran.stdout.splitlines()]
    assert lines[3].startswith("Rent $2,200 44%")
    assert lines[lines.index("Kept soft constraints") + 1] == "4 Dining at least $400 priority 1"
    assert lines[lines.index("Dropped soft constraints") + 1].endswith("got $1,800, $200 short")
    assert lines[lines.index("Hard constraints") + 2] == "2 Rent is $2,200"


def test_an_impossible_budget_exits_1_and_exports_no_plan(folder):
    ran = allot("total 100; rent 150", "--json", "--export", "plan.csv")
    assert (ran.exit_code, json.loads(ran.stdout)["status"]) == (1, "infeasible")
    assert "plan.csv was not written" in ran.stderr
    assert not (folder / "plan.csv").exists()


def test_json_on_standard_input_is_read_exactly():
    problem = '{"budgets": [{"dimension": "USD", "limit": 9007199254740.93}], "variables": [{"name": "a"}]}'
    assert values("-", stdin=problem) == {"a": "9007199254740.93"}


def test_a_sheet_is_fitted_to_a_total_beside_what_it_was(folder):
    (folder / "costs.csv").write_text(SHEET)
    rent = next(line for line in allot("costs.csv", "--total", "80%").stdout.splitlines() if "Rent" in line)
    assert "$480" in rent
    assert "was $600" in rent


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xlsx", "csv", "json"])
def test_an_export_reads_back_to_the_same_plan(suffix):
    assert values(EXAMPLE, "--export", f"plan.{suffix}") == values(f"plan.{suffix}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "stdin", "rent"),
    [
        (["rent 30%; rest fun", "--total", "1000"], None, "300.00"),
        (["total 1000; rent 30%; rest fun", "--total", "50%"], None, "150.00"),
        (["-", "--total", "500"], SHEET.lower(), "300.00"),
        ([], "total 1000\r\nrent 30%\r\n".encode("utf-16"), "300.00"),
    ],
)
def test_a_total_can_be_given_or_replaced_for_any_source(arguments, stdin, rent):
    assert values(*arguments, stdin=stdin)["rent"] == rent


@pytest.mark.slow
def test_the_settings_choose_the_currency_and_locale():
    ran = allot("total 5000; miete 1.500", env={"ALLOT_CURRENCY": "EUR", "ALLOT_LOCALE": "de_DE"})
    assert "Miete is 1.500\u00a0€" in ran.stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "said"),
    [
        ([], "", "There is nothing to solve"),
        (["total 100; rent 10; food >= 2 * rnet"], None, "At statement 3: food >= 2 * ▸rnet"),
        (["total 100; add a; add b; a * b <= 4"], None, "Two unknowns cannot be multiplied"),
        (["total -5; rent 1"], None, "cannot be negative"),
        (["we have about 5k for the offsite"], None, "use allot chat"),
        (["undo"], None, "try allot chat"),
        (["-"], '{"variables": [}', "line 1, column 16"),
        (["-"], '{"variables": [{"name": "a", "wieght": 2}]}', "Did you mean weight?"),
        (
            ["-"],
            '{"variables": [{"name": "a"}], "constraints": [{"expression": "b <= 1"}]}',
            "constraints[0]",
        ),
        (["budget.txt"], None, "There is no file called “budget.txt”"),
        (["."], None, "cannot be read"),
        (["-"], b" " * (10 * 2**20 + 1), "The limit is 10 MB"),
        (["-"], "name,cost\nPark,500\nPool,900\n", "--total AMOUNT"),
        ([EXAMPLE, "--total", "lots"], None, "I cannot read “lots”"),
        ([EXAMPLE, "--export", "plan.pdf"], None, "End it in .xlsx, .csv or .json"),
        ([EXAMPLE, "--export", "nowhere/plan.csv"], None, "There is no folder"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_exits_2_and_says_what_would_work(arguments, stdin, said):
    ran = allot(*arguments, stdin=stdin)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert said in " ".join(ran.stderr.split())


@pytest.mark.slow
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_an_export_is_written_when_nobody_reads_the_output(folder, form):
    command = [sys.executable, "-uc", "from bot.cli import main; main()", "solve", EXAMPLE]
    command += ["--export", "plan.csv", *form]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert values("plan.csv") == values(EXAMPLE)


def test_an_export_never_replaces_its_source(folder):
    (folder / "costs.csv").write_text(SHEET)
    assert allot("costs.csv", "--export", "./costs.csv").exit_code == 2
    assert (folder / "costs.csv").read_text() == SHEET


@pytest.mark.parametrize(("district", "total"), [("wlochy", 1_719_224), ("targowek", 4_955_410)])
def test_warsaws_ranked_wishes_give_the_official_outcome(folder, district, total):
    with shared_data(f"pabulib/warsaw-{district}-2023.csv").open(encoding="utf-8") as file:
        projects = list(csv.DictReader(file, delimiter=";"))
    wishes = [f"option p{p['project_id']}: {p['cost']}; want p{p['project_id']}" for p in projects]
    (folder / "warsaw.txt").write_text("\n".join([f"total {total} PLN", *wishes]))
    assert values("warsaw.txt") == {f"p{p['project_id']}": p["selected"] for p in projects}
