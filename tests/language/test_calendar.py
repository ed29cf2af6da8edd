from datetime import date

import pytest

from core.language.check import check
from core.language.dates import Days, interval, occurrences, periods_of, picked
from core.language.edit import apply_edits
from core.problem import Problem, ProblemError
from core.problem.edits import (
    RemoveName,
    SetAccount,
    SetBudget,
    SetCalendar,
    SetOpening,
    SetRounding,
    SetSchedule,
    SetWhen,
)
from core.problem.model import Account, Budget, Calendar, Schedule
from core.problem.stored import dump, load
from tests.solver.over_time import debt, problem, usd

YEAR = periods_of(Calendar(start="2027-01-01", periods=12))
PAY = {"name": "pay", "first": "2027-01-08", "every": "2 weeks"}


def test_periods_from_the_31st_return_to_it():
    periods = periods_of(Calendar(start="2028-01-31", periods=3))
    assert [f"{start:%m-%d} {end:%m-%d}" for start, end in periods] == [
        "01-31 02-28",
        "02-29 03-30",
        "03-31 04-29",
    ]


@pytest.mark.parametrize(
    ("when", "places"),
    [("2027", range(12)), ("2027-03-15", [2]), ("..2027-02", [0, 1]), ("2027-10-31..2031", [9, 10, 11])],
)
def test_a_when_picks_the_periods_that_it_overlaps(when, places):
    assert list(picked(YEAR, when)) == list(places)


def test_a_schedule_may_begin_long_before_the_calendar_and_end_in_it():
    fridays = Days(date(1999, 1, 1), date(2027, 3, 5))
    assert occurrences(YEAR, fridays, interval("week"))[:4] == [5, 4, 1, 0]


@pytest.mark.parametrize(
    ("stated", "place", "words"),
    [
        (problem(3, 9, ["a"], "a == 1 @ 2028"), "constraints[0].when", "from 2027-01-01 to 2027-03-31"),
        (problem(3, 9, ["a"], "a == 1 @ 2026"), "constraints[0].when", "outside the calendar"),
        (problem(3, 9, ["a"], "sofar(a) >= 1 @ 2028"), "constraints[0].when", "outside the calendar"),
        (
            problem(3, 9, [{"name": "a", "when": "2027-02-31"}]),
            "variables[0].when",
            "no such date as 2027-02-31",
        ),
        (problem(3, 9, [{"name": "a", "when": "03/04"}]), "variables[0].when", "“03/04” is not a date"),
        (problem(3, 9, ["a"], "a == 1 @ 2027-03..2027-01"), "constraints[0].when", "runs backwards"),
        (problem(None, 9, ["a"], "a >= previous(a)"), "constraints[0].expression", "needs a calendar"),
        (problem(None, 9, ["a"], "a == 1 @ 2027"), "constraints[0].when", "needs a calendar"),
        (problem(None, usd(9, opening=1), ["a"]), "budgets[0].opening", "needs a calendar"),
        (problem(None, 9, [debt("a", 1, "1%")]), "variables[0].account", "needs a calendar"),
        (problem(None, 9, ["a"], schedules=[PAY]), "schedules[0]", "needs a calendar"),
        (problem(10**9, 9, ["a"]), "calendar.periods", "from 1 to 600"),
        (problem(600, 9, [f"a{n}" for n in range(51)]), "calendar.periods", "at most 30,000"),
        (problem(20, 9, ["a"], start="9990", every="year"), "calendar.periods", "year 9999"),
        (problem(3, 9, ["a"], every="fortnight"), "calendar.every", "such as 2 weeks"),
        (problem(3, 9, ["a"], start="2027-02-29"), "calendar.start", "no such date"),
        (problem(3, 9, ["a"], schedules=[PAY | {"last": "2026"}]), "schedules[0].last", "ends before"),
        (problem(3, 9, ["a"], schedules=[PAY | {"first": "2028"}]), "schedules[0].first", "outside"),
        (problem(3, 9, ["pay"], schedules=[PAY]), "schedules[0].name", "used twice"),
        (problem(3, "2 - 2 * pay", ["a"], schedules=[PAY]), "budgets[0].limit", "negative"),
        (problem(3, 9, ["a"], "a == 9 / (pay - 2)", schedules=[PAY]), "constraints[0].expression", "by zero"),
        (
            problem(3, 9, [{"name": "a", "step": "pay"}], schedules=[PAY]),
            "variables[0].step",
            "the same figure",
        ),
        (problem(3, "previous(a)", ["a"]), "budgets[0].limit", "fixed figure"),
        (problem(3, "previous(total)", ["a"]), "budgets[0].limit", "in terms of itself"),
        (problem(3, 9, ["a"], "balance(a) == 0"), "constraints[0].expression", "name of a debt"),
        (problem(3, 9, ["a"], "a == grown(5, 3)"), "constraints[0].expression", "grown(1500, 3%)"),
        (problem(3, 9, [debt("a", 100, "24")]), "variables[0].account.rate", "such as 24%"),
        (problem(3, 9, [debt("a", 100, "2%", step=5)]), "variables[0].account", "no step"),
        (problem(None, 9, ["a"], round_to="0.001"), "round_to", "multiple of 0.01"),
        (problem(3, 9, ["a"], actuals=[{"period": "2027-01", "spent": {"b": 1}}]), "actuals[0].spent", "“b”"),
        (problem(3, 9, ["a"], actuals=[{"period": "2027-01"}] * 2), "actuals[1].period", "once"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_names_its_place(stated, place, words):
    with pytest.raises(ProblemError) as caught:
        check(stated)
    assert caught.value.mistakes[0].place == place and words in caught.value.mistakes[0].message


def test_a_problem_with_no_calendar_writes_none_of_its_fields():
    written = problem(None, 9, ["a"], "a >= 1").model_dump_json()
    assert not any(f'"{name}"' in written for name in ("calendar", "when", "carry", "account", "round_to"))


def test_edits_give_a_plain_problem_a_calendar():
    edits = [
        SetCalendar(calendar=Calendar(start="2027-01-01", periods=3)),
        SetSchedule(schedule=Schedule(**PAY)),
        SetOpening(dimension="usd", opening="50", carry=False),
        SetBudget(budget=Budget(dimension="USD", limit="9 * pay")),
        SetWhen(of="rule", name="r1", when="2027-02"),
        SetWhen(of="line", name="A", when="2027-02.."),
        SetAccount(name="a", account=Account(kind="debt", opening="5", rate="1%")),
        SetRounding(round_to="1"),
    ]
    edited = apply_edits(problem(None, 9, ["a"], "a >= 1"), edits)
    budget, line = usd("9 * pay", opening=50, carry=False), debt("a", 5, "1%", when="2027-02..")
    wanted = problem(3, budget, [line], "a >= 1 @ 2027-02", schedules=[PAY], round_to=1)
    assert edited.model_dump(exclude={"numbering"}) == wanted.model_dump(exclude={"numbering"})
    assert load(Problem, dump(edited)) == edited


def test_a_schedule_that_a_rule_uses_cannot_be_removed():
    with pytest.raises(ProblemError, match="still used by rule 2"):
        apply_edits(problem(3, 9, ["a"], "a == pay", schedules=[PAY]), [RemoveName(name="pay")])
