"""`floor` and `ceil`, what rounding may cost, long chains of interest, and the check of a clash."""

import math
import random
from fractions import Fraction

import pytest

from core.language.check import check
from core.problem.errors import SolverError
from core.problem.units import decimal_text
from core.solver import solve
from core.solver.checker import LargeMiss, confirm_clash, verdicts
from tests.solver.build import maximize, priced, problem, solved, values

KEEP = {"leftover": {"policy": "keep"}}


@pytest.mark.parametrize(("name", "function"), [("floor", math.floor), ("ceil", math.ceil)])
def test_any_amount_can_be_raised_and_rounded_to_the_cent(name, function):
    rng = random.Random(1)
    for pay in [Fraction("1234.56"), *(Fraction(rng.randrange(1, 200_000), 100) for _ in range(10))]:
        rules = f"pay == {decimal_text(pay, 2)}", f"raised == {name}(pay * 1.03 * 100) / 100"
        result = solved(5000, ["pay", "raised"], *rules, **KEEP)
        assert Fraction(result.values["raised"]) == Fraction(function(pay * 103), 100)


@pytest.mark.parametrize("rounding", ["floor({} + 0.5)", "floor({})", "ceil({})"])
def test_a_loan_whose_interest_is_rounded_each_month_equals_a_replay(rounding):
    rules, before, owed, replay = [], "6200", Fraction(6200), {}
    for month in range(12):
        cents = rounding.format(f"{before} * 24.99% / 12 * 100")
        rules.append(f"owed{month} == {before} + {cents} / 100 - 250")
        interest = owed * Fraction("24.99") / 12 + Fraction("0.5" in rounding, 2)
        owed += Fraction(math.ceil(interest) if "ceil" in rounding else math.floor(interest), 100) - 250
        replay[before := f"owed{month}"] = decimal_text(owed, 2)
    result = solved(None, [{"name": name, "unit": "USD"} for name in replay], *rules, **KEEP)
    assert (result.status, result.values) == ("optimal", replay)


def test_an_amount_between_two_cents_can_be_floored():
    assert values(100, "ab", "3 * a == 100", "b == floor(a * 100) / 100", **KEEP) == "33.33 33.33"


def test_the_best_plan_under_a_ceil_is_found():
    assert (
        values(1000, ["eur", "usd"], "usd == ceil(eur * 1.0842 * 100) / 100", objective=maximize("eur"))
        == "479.80 520.20"
    )


def test_a_rule_that_says_how_to_round_holds_as_shown():
    for total in range(1000, 1010):
        result = solved(total, ["net", "tax"], "tax == ceil(net * 12 * 100) / 100")
        assert not any(rule.rounded for rule in result.hard)
        assert Fraction(result.values["tax"]) == 12 * Fraction(result.values["net"])


def test_a_condition_that_is_false_by_less_than_a_cent_is_false():
    assert values(2000, "ab", "a == 1000.10", "if 3% * a <= 30 then b >= 5000", **KEEP) == "1000.10 0"


def test_rounding_keeps_the_objective():
    rules = [f"gen_{n} + grant_{n} == 100" for n in "abc"] + ["grant_a + grant_b + grant_c <= 100"]
    lines = [f"{source}_{n}" for source in ("grant", "gen") for n in "abc"]
    result = solved(
        300, lines, *rules, objective={"direction": "minimize", "expression": "gen_a + gen_b + gen_c"}
    )
    assert result.objective_value == "200.00" and not any(rule.rounded for rule in result.hard)


def test_the_best_plan_in_cents_is_found_where_it_is_no_neighbour_of_the_exact_one():
    result = solved(1000, "ab", "7 * a + 2 * b <= 100", objective=maximize("71 * a + 20 * b"), **KEEP)
    assert result.values == {"a": "14.28", "b": "0.02"}


def test_a_small_miss_is_shown():
    result = solved(2000, ["year", "month"], "year == 1000", "year == 12 * month", **KEEP)
    assert [(rule.id, rule.missed_by) for rule in result.hard if rule.rounded] == [("r2", "0.04")]


def test_a_large_miss_is_never_passed():
    hard = solved(5000, ["pay", "rate"], "pay == 1000", "pay == 30000 * rate")
    assert (hard.status, hard.conflict, hard.whole_units) == ("infeasible", ["r1", "r2"], ["rate"])
    assert hard.gap.by == "100.00"
    (wish,) = solved(5000, ["pay", "rate"], "pay == 1000", (1, "pay == 30000 * rate")).dropped
    assert wish.short_by == "100.00"


def test_the_checker_has_its_own_ceiling():
    checked = check(problem(5000, ["pay", "rate"], "pay == 30000 * rate"))
    shown, exact = ({"pay": Fraction(1000), "rate": rate} for rate in (Fraction("0.03"), Fraction(1, 30)))
    with pytest.raises(LargeMiss):
        verdicts(checked, shown, exact, [])


@pytest.mark.parametrize(("months", "payment"), [(12, "130"), (360, "130"), (120, "pay")])
def test_a_balance_can_be_a_chain_of_definitions(months, payment):
    steps = [
        {"name": f"b{n + 1}", "expression": f"b{n} * (1 + 24.99% / 12) - {payment}"} for n in range(months)
    ]
    definitions = [{"name": "b0", "expression": "6243"}, *steps]
    balance = Fraction(6243)
    for _ in range(months):
        balance = balance * (1 + Fraction("0.2499") / 12) - 130
    result = solved(None, ["pay", "owed"], "pay == 130", f"owed == b{months}", definitions=definitions)
    assert result.values["owed"] == decimal_text(balance, 2)


CLASHES = [
    ("ab", ["a >= 60", "b >= 40.01"]),
    ("ab", ["a == 0 or a >= 101", "a >= 1"]),
    ("ab", ["floor(a / 10) >= 5", "ceil(a / 7) <= 7"]),
    ("ab", ["max(a, b) <= 10", "abs(a - b) > 10"]),
    ([{"name": "a", "step": "25"}, priced("b", "count", 1)], ["10 <= a <= 20"]),
]


@pytest.mark.parametrize(("lines", "rules"), CLASHES)
def test_a_clash_is_proved_again_and_one_that_is_none_is_refused(lines, rules):
    budget = problem(100, lines, *rules)
    result = solve(budget, time_limit=120)
    assert result.status == "infeasible" and result.confirmed
    with pytest.raises(SolverError):
        confirm_clash(check(budget), result.conflict[:-1])


def test_a_wrong_encoding_is_a_fault_and_not_a_verdict(monkeypatch):
    monkeypatch.setattr("core.solver.model.encode._HAIR", 100)
    with pytest.raises(SolverError, match="impossible"):
        solved(5000, ["pay", "raised"], "pay == 1234.56", "raised == floor(pay * 1.03 * 100) / 100")
