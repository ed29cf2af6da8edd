"""The deciding rules, on plans that can be worked out by hand."""

import pytest

from tests.solver.build import maximize, priced, solved, values

KEEP = {"policy": "keep"}


def rest(*lines):
    return {"policy": "rest", "lines": lines}


def test_equal_counts_prefer_the_earlier_listed_even_when_a_search_is_needed():
    lines = [
        priced(f"p{n}", "choice", cost) for n, cost in enumerate([90, 30, 25, 20, 20, 10, 10, 10, 5, 5, 5, 5])
    ]
    assert values(95, lines, *[(1, line["name"]) for line in lines]) == "0 0 1 1 0 1 1 1 1 1 1 1"


def test_a_cut_that_one_wish_cannot_avoid_is_not_passed_to_the_others():
    wishes = [(1, "a >= 100"), (1, "b >= 100"), (1, "c >= 300")]
    assert values(210, "abc", "a <= 10", *wishes, shortfall="spread") == "10 50 150"


def test_a_miss_with_no_written_figure_is_over_the_first_budget():
    # (650 - a) / 1000 = (a - 100) / 100
    assert values(1000, "ab", "b == 650", (1, "a >= b"), (1, "a <= 100"), shortfall="spread") == "150 650"


def test_a_figure_counts_as_written_on_either_side():
    assert values(900, "ab", (1, "a - 1200 >= 0"), (1, "b >= 600"), shortfall="spread") == "600 300"


def test_left_misses_by_its_written_figure():
    assert values(300, "a", (1, "a >= 200"), (1, "left >= 200"), shortfall="spread") == "150"


def test_or_misses_by_its_nearest_part_and_and_by_its_worst():
    assert values(90, "ab", (1, "a >= 300 or b >= 100")) == "0 90"
    assert values(200, "ab", (1, "a >= 300 and b >= 100")) == "150 50"


def test_a_wish_that_needs_a_skipped_choice_gets_nothing():
    lines = [priced("trip", "choice", 900), "snacks", "books"]
    result = solved(500, lines, (1, "trip and snacks >= 200"), (2, "books >= 600"))
    assert result.values == {"trip": "0", "snacks": "0.00", "books": "500.00"}
    assert result.dropped[0].short_by is None
    assert [(each.line, each.over_by) for each in result.unaffordable] == [("trip", "400.00")]


def test_when_either_of_two_wishes_must_fall_further_a_lower_wish_decides_which():
    lines = [priced("a", "count", 10), priced("b", "count", 10)]
    for favourite, plan in (("a", "2 1"), ("b", "1 2")):
        assert values(30, lines, (1, "a >= 4"), (1, "b >= 4"), (2, f"{favourite} >= 2")) == plan


@pytest.mark.parametrize(
    ("total", "lines", "rules", "fields", "plan"),
    [
        (1000, "ab", ["a == 0 or a >= 400"], {}, "500 500"),
        (1000, "ab", ["a <= 100 or a >= 800"], {}, "800 200"),
        (1000, "abc", ["a + b <= 200"], {}, "100 100 800"),
        (1000, [{"name": "a", "step": 150}, "b", "c"], [], {}, "300 350 350"),
        (500, [{"name": name, "step": 100} for name in "abc"], [], {}, "200 200 100"),
        (1000, [{"name": "a", "weight": 0}, "b"], ["a >= 100"], {}, "100 900"),
        (1100, [{"name": "a", "weight": 0}, "b"], ["a >= 10% * b"], {}, "100 1000"),
        (None, "ab", ["a >= 10", "b <= 30"], {}, "10 30"),
        (1000, "abc", ["a + b >= 300"], {"leftover": rest("c")}, "150 150 700"),
        (1000, "ab", ["a == 25% * b"], {"leftover": rest("b")}, "200 800"),
        (1000, "ab", ["a + 2 * b >= 600"], {"leftover": KEEP}, "0 300"),
        (1000, [priced("a", "count", 300), "b"], [], {}, "0 1000"),
        (1000, [priced("a", "count", 300), "b"], [], {"leftover": rest("a")}, "3 0"),
        (1000, [priced("a", "choice", 300), priced("b", "choice", 300)], ["a or b"], {}, "1 0"),
        (1000, [priced("a", "choice", 300), priced("b", "choice", 200)], ["a or b"], {}, "0 1"),
        (1000, [priced("a", "amount", 50, unit="hours"), "b"], [], {}, "10 500"),
        (900, [{"name": name, "group": "g"} for name in "ab"] + ["c"], ["g <= 200"], {}, "100 100 700"),
        (100, "ab", ["a > 60"], {"leftover": rest("b")}, "60.01 39.99"),
        (1000, "ab", [], {"objective": maximize("min(a, 3 * b)")}, "750 250"),
        (1000, "ab", ["floor(a / 100) <= 2"], {}, "299.99 700.01"),
        (1000, "ab", ["a >= 250", "b == 100 * ceil(a / 100)"], {"leftover": KEEP}, "250 300"),
        (1000, "ab", ["abs(a - 100) <= 20"], {"leftover": rest("b")}, "120 880"),
        (1000, "ab", ["ceil(a / 100) >= 3"], {}, "600.01 399.99"),
        ({"KWD": 1}, "abc", [], {}, "0.334 0.333 0.333"),
        ({"jpy": 100}, "abc", [], {}, "34 33 33"),
        ("999999999999.99", "ab", ["a == 1.0837 * b"], {}, "520084465134.13 479915534865.86"),
    ],
)
def test_free_money(total, lines, rules, fields, plan):
    assert values(total, lines, *rules, **fields) == plan


def test_only_lines_that_free_money_sized_are_marked():
    assert solved(120, "abc", "a == 100", (1, "b >= 30% * a")).shared == []
    assert solved(120, "abc", "a == 100", "b <= 5").shared == ["b", "c"]


def test_rounding_keeps_a_floor_before_the_largest_remainder():
    assert values(100, "abc", "a == b", "b == c", "c >= 100 / 3") == "33.33 33.33 33.34"


def test_rounding_never_breaks_a_budget_and_marks_the_floor_that_gave():
    result = solved(100, "abc", *[f"{name} >= total / 3" for name in "abc"])
    assert list(result.values.values()) == ["33.34", "33.33", "33.33"]
    assert [rule.id for rule in result.hard if rule.rounded] == ["r2", "r3"]


def test_rounding_keeps_a_hard_floor_before_a_wished_one():
    assert values(100, "ab", (1, "a >= total * 2 / 3"), "b >= total / 3") == "66.66 33.34"


def test_parts_of_a_cent_in_prices_still_add_up():
    result = solved(100, [priced(name, "choice", "100 / 3") for name in "abc"], "a + b + c == 3")
    assert [draws["USD"] for draws in result.spend.values()] == ["33.34", "33.33", "33.33"]


def test_slack_is_in_each_rules_own_units():
    result = solved(1000, ["a", priced("n", "count", 10)], "2 * a <= 500", "100 <= a <= 400", "2 * n >= 5")
    assert [(rule.slack, rule.unit) for rule in result.hard] == [
        ("720.00", "USD"),
        ("0.00", "USD"),
        ("150.00", "USD"),
        ("1", "#"),
    ]


@pytest.mark.parametrize("line", ["a", {"name": "a", "kind": "count"}])
@pytest.mark.parametrize("rule", ["b <= 5", "a <= 3 or a >= 10"])
def test_an_unbounded_objective_names_its_line(line, rule):
    result = solved(None, ["b", line], rule, objective=maximize("a"))
    assert (result.status, result.unbounded) == ("unbounded", "a")


def test_an_objective_that_only_an_or_bounds_is_not_unbounded():
    assert values(None, "a", "a <= 3 or a <= 10", objective=maximize("a")) == "10"


def test_a_weight_that_nothing_limits_is_ignored():
    line = {"name": "a", "kind": "count", "costs": [{"dimension": "joy", "amount": 1}]}
    assert values(10, [line, "b"], weights=[{"dimension": "joy", "weight": 1}]) == "0 10"


@pytest.mark.parametrize("crowd", [0, 12])
def test_the_soft_percentage_cycle_drops_one_wish(crowd):
    cycle = [(1, "a >= 1.01 * b + 1"), (1, "1.01 * b >= c"), (1, "c >= a")]
    others = [f"x{n}" for n in range(crowd)]
    result = solved(1_000_000, [*"abc", *others], *cycle, *[(1, f"{name} >= 90000") for name in others])
    assert result.status == "optimal"
    assert (result.dropped[0].id, result.dropped[0].blocked_by) == ("r3", ["r1", "r2"])


def test_independent_clashes_get_one_fix_with_a_change_for_each():
    result = solved(100, "ab", "a >= 30", "a <= 20", "b >= 90")
    assert result.conflict == ["r1", "r2"]
    assert [(change.id, change.by) for change in result.fixes[0].changes] == [("r1", "20.00")]
    result = solved(1000, "ab", "a >= 30", "a <= 20", "b >= 90", "b <= 80")
    assert {len(fix.changes) for fix in result.fixes} == {2}


def test_a_higher_total_also_raises_a_share_of_it():
    (wish,) = solved(1000, "ab", "a == 700", (1, "b >= 50% * total")).dropped
    assert (wish.short_by, wish.fixes[0].changes[0].expression) == ("200.00", "1400")


@pytest.mark.parametrize(
    ("count", "gap"), [(240, "4800.00"), pytest.param(2000, "40000.00", marks=pytest.mark.slow)]
)
def test_many_equal_cuts_are_all_explained_without_each_naming_all_the_others(count, gap):
    lines = [f"x{n}" for n in range(count)]
    result = solved(80 * count, lines, *[(1, f"{name} == 100") for name in lines], shortfall="spread")
    assert set(result.values.values()) == {"80.00"}
    assert all(wish.explained and wish.fixes[0].changes[0].by == gap for wish in result.dropped)
    assert len(result.dropped[0].blocked_by) == count and not result.dropped[0].abridged
    assert result.dropped[-1].blocked_by == ["budget:USD"] and result.dropped[-1].abridged


def test_a_cap_that_is_a_share_of_the_total_can_be_mended_with_a_larger_total():
    result = solved(1000, "ab", "a <= 10% * total", "a >= 200")
    assert (result.conflict, result.fixes[0].changes[0].expression) == (["r1", "r2"], "2000")


def test_hours_that_earn_money_are_rounded_without_breaking_either_budget():
    budgets, jobs = {"USD": 100, "hours": 40}, [priced(name, "amount", -20, unit="hours") for name in "abc"]
    assert values(budgets, [*jobs, "x"], "a == b", "b == c", "left(hours) == 0") == "13.34 13.33 13.33 900"
    assert values({"USD": 100, "hours": "10 / 3"}, [jobs[0], "x"], objective=maximize("x")) == "3.33 166.60"


def test_income_that_nothing_limits_is_not_taken_and_does_not_switch_off_thrift():
    lines = [priced("sales", "count", -10), priced("dear", "choice", 500), priced("cheap", "choice", 5), "x"]
    assert values(1000, lines, "dear or cheap") == "0 0 1 995"


def test_money_is_offered_when_it_only_worsens_a_higher_wishs_miss():
    wishes = [(2, "b >= 350"), (2, "a >= 350"), (1, "c <= 400")]
    wish = solved(1000, "abc", "c >= 60% * total", *wishes).dropped[0]
    assert [change.expression for change in wish.fixes[0].changes] == ["1750"]


def test_two_budgets_that_are_both_short_are_raised_together():
    result = solved({"USD": 1000, "hours": 40}, [priced("a", "amount", 50, unit="hours")], "a >= 50")
    assert [change.expression for change in result.fixes[0].changes] == ["2500", "50"]


def test_lines_with_a_minimum_order_share_among_as_many_as_fit():
    least = [900, 500, 700, 300, 800, 600]
    rules = [f"x{n} == 0 or x{n} >= {amount}" for n, amount in enumerate(least)]
    assert values(2400, [f"x{n}" for n in range(6)], *rules) == "0 550 700 550 0 600"


def test_a_fix_stays_small_among_many_wishes():
    wishes = [(1, "a >= 900"), (1, "b >= 200"), (1, "c >= 5000"), *[(2, "a <= 9000")] * 40]
    assert solved(1000, "abc", *wishes).dropped[0].fixes[0].changes[0].by == "100.00"


@pytest.mark.slow
def test_large_steps_and_prices_do_not_make_the_search_crawl():
    lines = ["a", {"name": "b", "step": 500_000}, {"name": "c", "step": 100_000}, "d", "e"]
    assert values(76_100_000, lines) == "15133333.34 15500000 15200000 15133333.33 15133333.33"
    lines = ["a", priced("d", "count", 193_000), priced("e", "count", 50_000)]
    assert values(900_000, lines, (1, "abs(cost(d) - cost(e)) >= 1000000")) == "0 0 18"
