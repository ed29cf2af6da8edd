"""Each expectation is worked out by hand from docs/time.md."""

from decimal import Decimal

import pytest

from core.language.check import check
from core.language.parser import parse
from core.language.timeline import Timeline
from core.solver import solve
from tests.solver.build import maximize, priced
from tests.solver.over_time import debt, problem, row, savings, solved, usd


def changes(fixes):
    return [[(each.id, each.by, each.opening) for each in fix.changes] for fix in fixes]


def test_quarters_of_a_fiscal_year_grow_on_its_anniversary():
    lines = ["pay", {"name": "audit", "when": "2028-02"}]
    result = solved(
        6, 5000, lines, "pay == grown(1000, 10%)", "audit == 700", every="quarter", start="2027-07-01"
    )
    assert row(result, "pay") == "1000 1000 1000 1000 1100 1100"
    assert row(result, "audit") == "0 0 700 0 0 0"
    assert (result.periods[2].start, result.periods[2].end) == ("2028-01-01", "2028-03-31")


def test_two_week_periods_save_up_for_monthly_rent():
    due = [{"name": "due", "first": "2027-02-01", "every": "month"}]
    lines, rule = ["rent", "fun"], "rent == 1500 * due"
    result = solved(4, 1000, lines, rule, every="2 weeks", start="2027-01-08", schedules=due, rest="fun")
    assert row(result, "rent") == "0 1500 0 1500"
    assert row(result, "fun") == "250 250 250 250"


def test_money_carries_and_hours_do_not():
    budgets = [*usd(100), {"dimension": "hours", "limit": 10, "carry": False}]
    job = {"name": "job", "kind": "count", "when": "2027-02.."}
    job["costs"] = [{"dimension": "USD", "amount": 45}, {"dimension": "hours", "amount": 3}]
    result = solved(3, budgets, [job], objective=maximize("job"))
    assert row(result, "job") == "0 3 3" and result.objective_value == "6"
    assert [period.left["hours"] for period in result.periods] == ["10.00", "1.00", "1.00"]


def test_a_price_can_differ_by_period():
    result = solved(2, 1000, [priced("hire", "choice", "grown(500, 4%)")], "hire", every="year")
    assert [period.spend["hire"]["USD"] for period in result.periods] == ["500.00", "520.00"]


def test_counts_are_saved_for_in_whole_parts():
    result = solved(4, 100, [priced("seats", "count", 10)], "sofar(seats) >= 7 @ 2027-03")
    assert row(result, "seats") == "3 2 2 0"


def test_a_choice_is_made_once_when_cash_allows():
    result = solved(4, 400, [priced("van", "choice", 1000)], "overall(van) == 1")
    assert row(result, "van") == "0 0 1 0"


def test_goals_share_a_tight_month_in_proportion():
    lines = [{"name": "repair", "when": "2027-01"}, "a", "b"]
    result = solved(3, 1000, lines, "repair == 800", "sofar(a) >= 900 @ 2027-03", "sofar(b) >= 300 @ 2027-03")
    assert (row(result, "a"), row(result, "b")) == ("150 375 375", "50 125 125")


def test_a_goal_comes_before_free_money_and_after_wishes():
    result = solved(
        3, 500, ["trip", "food", "fun"], (2, "sofar(trip) >= 300 @ 2027-02"), (1, "food == 200"), rest="fun"
    )
    assert (row(result, "trip"), row(result, "fun")) == ("150 150 0", "150 150 300")


def test_two_goals_on_one_line():
    result = solved(4, 500, ["a"], "sofar(a) >= 600 @ 2027-02", "sofar(a) >= 800 @ 2027-04")
    assert row(result, "a") == "300 300 100 100"


def test_a_goal_outlasts_its_line():
    result = solved(3, 500, [{"name": "a", "when": "..2027-02"}], "sofar(a) >= 600 @ 2027-03")
    assert row(result, "a") == "300 300 0"


@pytest.mark.parametrize("goal", ["sofar(a) >= 600 @ 2026-11", (1, "sofar(a) >= 600 @ 2026-11")])
def test_a_goal_whose_date_has_passed_stops_nothing(goal):
    result = solved(2, 500, ["a", "fun"], goal, rest="fun")
    assert [(each.passed, each.short_by) for each in result.dropped] == [(True, "600.00")]
    assert row(result, "fun") == "500 500"


def test_a_wish_that_holds_in_every_period_beats_one_that_cannot():
    lines = [{"name": "tax", "when": "2027-01"}, "a", "b"]
    result = solved(2, 1000, lines, "tax == 700", (1, "a == 400"), (1, "b == 200"))
    (wish,) = result.dropped
    assert (row(result, "a"), row(result, "b")) == ("100 400", "200 200")
    assert (wish.id, wish.short_by, wish.got, wish.missed) == ("r2", "300.00", "500.00", ["2027-01-01"])
    assert wish.blocked_by == ["budget:USD", "r1"]
    assert changes(wish.fixes) == [[("budget:USD", "300.00", False)]]


def test_spread_cuts_each_period_by_itself():
    lines = [{"name": "tax", "when": "2027-01"}, "a", "b"]
    result = solved(2, 1000, lines, "tax == 700", (1, "a == 400"), (1, "b == 200"), shortfall="spread")
    assert (row(result, "a"), row(result, "b")) == ("200 400", "100 200")


def test_an_all_or_nothing_wish_holds_as_often_as_it_can():
    result = solved(6, 60, [priced("gym", "choice", 100)], (1, "gym"))
    assert row(result, "gym") == "0 1 0 1 1 0" and result.dropped[0].short_by is None


def test_a_wish_that_a_rule_blocks_gets_that_rule_eased():
    (wish,) = solved(3, 1000, ["a"], "a <= 100 @ 2027-02", (1, "a >= 150")).dropped
    assert (wish.blocked_by, changes(wish.fixes)) == (["r1"], [[("r1", "50.00", False)]])


def test_a_cash_buffer_and_a_ramp():
    assert row(solved(3, 1000, ["fun"], "left >= 600", rest="fun"), "fun") == "400 1000 1000"
    assert row(solved(3, 1000, ["ads"], "ads <= previous(ads) + 100", rest="ads"), "ads") == "100 200 300"


def test_running_out_offers_income_or_opening_cash():
    result = solved(4, usd(1000, opening=500), ["rent"], "rent == 1200")
    assert result.conflict == ["budget:USD", "r1"]
    assert (result.runs_out.first, result.runs_out.lowest) == ("2027-03-01", "-300.00")
    assert changes(result.fixes) == [
        [("budget:USD", "75.00", False)],
        [("budget:USD", "300.00", True)],
        [("r1", "75.00", False)],
    ]


def test_more_income_allows_for_a_share_of_it():
    result = solved(2, 1000, ["rent", "tithe"], "rent == 1080", "tithe == 10% * total")
    assert changes(result.fixes)[0] == [("budget:USD", "200.00", False)]


def test_a_cash_buffer_that_cannot_be_kept_asks_for_cash():
    hard = solved(4, usd(1000, opening=500), ["rent"], "rent == 1200", "left >= 100")
    assert (hard.runs_out.first, changes(hard.fixes)[0]) == ("2027-03-01", [("budget:USD", "400.00", True)])
    (wish,) = solved(3, 1000, ["rent"], "rent == 900", (1, "left >= 250")).dropped
    assert (wish.short_by, changes(wish.fixes)) == ("200.00", [[("budget:USD", "150.00", True)]])


def test_a_clash_that_is_not_about_cash():
    result = solved(3, 1000, ["a", "b"], "a >= 300 @ 2027-02..", "a <= 200 @ ..2027-02", "b == 5")
    assert (result.conflict, result.runs_out, result.gap.by) == (["r1", "r2"], None, "100.00")


def test_independent_clashes_get_a_change_each():
    result = solved(2, 1000, ["a", "b"], "a >= 300", "a <= 200", "b >= 2000")
    assert len(result.fixes[0].changes) == 2


def test_a_probe_is_over_the_calendar_or_its_own_dates():
    stated = problem(3, 1000, ["rent", "fun"], "rent == 700", objective=maximize("fun") | {"when": "2027-02"})
    result = solve(stated)
    assert (row(result, "fun"), result.objective_value) == ("0 600 0", "600.00")
    timeline = Timeline.of(check(stated), result)
    assert timeline.at(1).value(parse("sofar(rent) + previous(left)")) == 1700
    assert [timeline.whole(parse(text)) for text in ("rent + 5", "left", "fun / total")] == [
        2105,
        300,
        Decimal("0.2"),
    ]
    assert solve(problem(2, [], ["a"], objective=maximize("a"))).unbounded == "a"


def test_round_to_over_a_calendar():
    result = solved(3, usd(0, opening=100), ["fun"], rest="fun", round_to=5)
    assert row(result, "fun") == "35 35 30"


def test_many_odd_cents_go_to_the_earlier_periods_and_keep_each_goal():
    result = solved(30, usd(0, opening=1100), ["gift", "fun"], "sofar(gift) >= 100 @ 2029-06", rest="fun")
    assert row(result, "gift").split() == ["3.34"] * 10 + ["3.33"] * 20
    assert row(result, "fun").split() == ["33.34"] * 10 + ["33.33"] * 20


def test_the_new_functions_are_not_reserved():
    result = solved(
        2, 100, ["interest", "balance"], "interest == round(10 / 3)", "balance == previous(interest)"
    )
    assert row(result, "balance") == "0 3.33"


def test_savings_earn_interest_before_each_deposit():
    result = solved(3, 100, [savings("pot", 1000, "12%")], "pot == 100", "balance(pot) >= 1333.31 @ 2027-03")
    assert [period.accounts["pot"].balance for period in result.periods] == ["1110.00", "1221.10", "1333.31"]


def test_a_savings_goal_counts_its_interest():
    result = solved(12, 1000, [savings("pot", 0, "6%")], (1, "balance(pot) >= 6000 @ 2027-12"))
    deposits = list(map(Decimal, row(result, "pot").split()))
    assert result.periods[-1].accounts["pot"].balance == "6000.00" and not result.kept[0].rounded
    assert all(abs(each - Decimal("486.40")) < Decimal("0.05") for each in deposits)


def test_a_minimum_below_the_interest_leaves_a_growing_debt():
    result = solved(2, 100, [debt("card", 10000, "24%", 50)])
    assert [period.accounts["card"].balance for period in result.periods] == ["10150.00", "10303.00"]


@pytest.mark.parametrize("rule", ["card == 400", "card >= 400", (1, "card == 400")])
def test_a_payment_rule_ends_with_the_debt(rule):
    result = solved(5, usd(0, opening=1100), [debt("card", 1000, "12%", 25)], rule)
    assert row(result, "card") == "400 400 218.26 0 0" and not result.dropped


def test_debt_free_by_a_date_in_equal_payments():
    result = solved(
        4, 1000, [debt("card", 1000, "12%", 25), "fun"], "balance(card) == 0 @ 2027-03", rest="fun"
    )
    assert row(result, "card") == "340.02 340.02 340.03 0"


def test_a_date_to_be_debt_free_is_named_as_a_blocker():
    (wish,) = solved(
        4, 1000, [debt("card", 900, "0%")], "balance(card) == 0 @ 2027-03", (1, "card <= 200")
    ).dropped
    assert (wish.blocked_by, wish.short_by) == (["r1"], "300.00") and wish.fixes


def test_wishes_come_before_paying_early():
    lines = [debt("card", 1000, "12%", 50), "fun", {"name": "trip", "when": "2027-02"}]
    result = solved(4, 500, lines, (1, "fun == 100"), (2, "trip == 600"), rest="card")
    assert row(result, "card") == "150 50 400 400" and not result.dropped


@pytest.mark.parametrize("rules", [(), ("left >= 0",), ("used <= 400",)])
def test_the_dearest_debt_is_paid_first_with_or_without_a_rule_on_cash(rules):
    lines = [debt("loan", 600, "6%", 50), debt("card", 500, "24%", 20)]
    result = solved(4, 400, lines, *rules, rest="loan card")
    assert (row(result, "card"), row(result, "loan")) == ("350 163.20 0 0", "50 236.80 320.56 0")


@pytest.mark.parametrize("rule", ["left >= 100", (1, "left >= 100"), "left - 100 >= 0"])
def test_paying_early_leaves_the_buffer(rule):
    result = solved(3, 400, [debt("card", 800, "0%", 20)], rule, rest="card")
    assert row(result, "card") == "300 400 100" and (result.kept or result.hard)[-1].slack == "0.00"


@pytest.mark.parametrize("rule", ["card == 100", "card + 0 == 100"])
def test_a_fixed_payment_leaves_the_rest_to_a_cheaper_debt(rule):
    result = solved(3, 400, [debt("card", 250, "12%"), debt("loan", 700, "0%")], rule, rest="card loan")
    assert (row(result, "card"), row(result, "loan")) == ("100 100 54.57", "300 300 100")


def test_a_debt_shares_the_rest_until_it_is_cleared():
    result = solved(3, 400, [debt("card", 300, "0%"), "fun"], rest="card fun")
    assert row(result, "card") == "200 100 0" and row(result, "fun") == "200 300 400"


def test_clearing_a_debt_early_can_make_a_plan_possible():
    result = solved(24, usd(0, opening=1050), [debt("card", 1000, "24%", 60)])
    assert result.status == "optimal"


def test_minimums_that_cash_cannot_meet():
    result = solved(3, 100, [debt("card", 1000, "12%", 150)])
    assert (result.runs_out.first, result.runs_out.lowest) == ("2027-01-01", "-150.00")


def test_a_fact_bends_a_rule_and_the_least_wish_pays():
    rules = ["rent == 1500", "food == 700", (1, "save == 500"), (2, "fun == 300")]
    result = solved(None, 3000, ["rent", "food", "save", "fun"], *rules, actuals=[{"spent": {"food": 745}}])
    assert list(result.values.values()) == ["1500.00", "745.00", "500.00", "255.00"] and not result.periods
    assert [(each.id, each.by) for each in result.bent] == [("r2", "45.00")]


def test_closed_periods_are_what_happened_and_an_overspend_is_charged_once():
    closed = {"period": "2027-01", "closed": True, "spent": {"food": 745}, "received": {"USD": 900}}
    carried = {"period": "2027-02", "carried": {"food": -45}, "unassigned": {"USD": 20}}
    result = solved(3, usd(1000), ["food", "fun"], "food == 700", rest="fun", actuals=[closed, carried])
    assert (row(result, "food"), row(result, "fun"), row(result, "left")) == (
        "745 655 700",
        "0 390 390",
        "155 90 0",
    )


def test_an_overdraft_that_happened_is_paid_back_first():
    closed = {"period": "2027-01", "closed": True, "spent": {"fun": 1300}}
    result = solved(3, 1000, ["fun"], "sofar(fun) >= 2000 @ 2027-01", rest="fun", actuals=[closed])
    assert (row(result, "fun"), row(result, "left")) == ("1300 700 1000", "-300 0 0")
    assert (result.dropped[0].short_by, result.bent[0].by) == ("700.00", "300.00")
