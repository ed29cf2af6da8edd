"""The solver against brute force. SEEDS=2000 in the environment, with `-m ""`, makes it a long hunt."""

import os
from decimal import Decimal
from fractions import Fraction

import pytest

from core.language.check import check
from core.language.edit import apply_edits, fix_edits
from core.language.tree import Comparison, Number
from core.problem import Problem
from core.problem.edits import Rewrite
from core.problem.model import Weight
from core.solver import solve as solve_within
from core.solver.pipeline import run
from tests.bench.budgets import scarce
from tests.solver import build, generators, oracle

SEEDS = range(int(os.environ.get("SEEDS", "40")))
KINDS = {
    "whole": generators.whole,
    "money": generators.money,
    "mixed": lambda seed: generators.money(seed, mixed=True),
}


def seeded(seeds):
    """The first quarter are in the quick suite."""
    quick = len(seeds) // 4
    later = [pytest.param(seed, marks=pytest.mark.slow) for seed in seeds[quick:]]
    return pytest.mark.parametrize("seed", [*seeds[:quick], *later])


every_seed = seeded(SEEDS)
every_kind = pytest.mark.parametrize("kind", KINDS)


def solve(problem):
    result = solve_within(problem, time_limit=120)
    assert result.status in ("optimal", "infeasible")
    assert result.explained and all(wish.explained for wish in result.dropped)
    return result


def without(problem, unwanted):
    rules = check(problem).rules
    return problem.model_copy(
        update={"constraints": [c for c in problem.constraints if not unwanted(rules[c.id])]}
    )


def ids(entries):
    return {entry.id for entry in entries}


@every_seed
def test_counts_and_choices_give_the_best_of_all_plans(seed):
    problem = without(
        generators.whole(seed),
        lambda rule: rule.priority is not None and not oracle.is_graded_simply(rule.tree),
    )
    best = [{name: str(value) for name, value in plan.values.items()} for plan in oracle.decide(problem)]
    result = solve(problem)
    assert result.values in best if best else result.status == "infeasible"


@every_seed
def test_the_first_priority_keeps_the_best_set_whatever_the_rules(seed):
    problem = generators.whole(seed).model_copy(update={"shortfall": "drop_fewest"})
    rules = check(problem).rules.values()
    met = [
        {rule.id for rule in rules if plan.holds(rule.tree)} for plan in oracle.every_plan(check(problem), 7)
    ]
    met = [each for each in met if each >= {rule.id for rule in rules if rule.priority is None}]
    first = min(rule.priority for rule in rules if rule.priority is not None)
    tier = [rule.id for rule in rules if rule.priority == first]
    result = solve(problem)
    assert result.has_plan == bool(met)
    if met:
        best = oracle.best_set(tier, lambda subset: any(each.issuperset(subset) for each in met))
        assert ids(result.kept) & set(tier) == set(best)


def linear(seed, **options):
    return without(generators.money(seed, **options), lambda rule: "abs" in rule.text)


def can_hold(checked, rule_ids):
    rows = [row for each in rule_ids for row in oracle.rows_of(checked, checked.rules[each].tree)]
    return oracle.satisfiable(rows, len(checked.lines))


@every_seed
def test_amounts_keep_the_best_set_and_name_blockers_with_none_to_spare(seed):
    problem = linear(seed, lines=3, wishes=10)
    equals = [rule.model_copy(update={"priority": 1}) for rule in problem.constraints]
    problem = problem.model_copy(update={"constraints": equals, "shortfall": "drop_fewest"})
    checked, result = check(problem), solve(problem)
    hard = [rule.id for rule in checked.rules.values() if rule.priority is None]
    wishes = [rule.id for rule in checked.rules.values() if rule.priority is not None]
    assert result.has_plan == can_hold(checked, hard)
    if result.has_plan:
        assert ids(result.kept) == set(
            oracle.best_set(wishes, lambda subset: can_hold(checked, [*hard, *subset]))
        )
    for fixed, blockers in [([wish.id], wish.blocked_by) for wish in result.dropped] + [
        ([], result.conflict)
    ]:
        if fixed or blockers:
            assert not can_hold(checked, fixed + blockers)
        for spared in blockers:
            assert can_hold(checked, fixed + [each for each in blockers if each != spared])
        if "budget:USD" in blockers:
            assert can_hold(checked, fixed + hard[1:] + sorted(ids(result.kept)))


@every_seed
def test_a_conflict_among_counts_loses_that_when_any_member_goes(seed):
    """A count of 14 meets whatever a larger one does here, as no figure in a rule needs more."""
    problem = generators.whole(seed)
    musts = [rule.model_copy(update={"constraint_type": "hard"}) for rule in problem.constraints]
    problem = problem.model_copy(update={"constraints": musts, "objective": None})
    checked, result = check(problem), solve(problem)
    if not result.has_plan:
        assert result.confirmed
        assert_is_a_least_conflict(checked, set(result.conflict))


def assert_is_a_least_conflict(checked, conflict):
    plans = oracle.every_plan(checked, 14)
    met = {frozenset(each for each in conflict if plan.holds(checked.rules[each].tree)) for plan in plans}
    assert conflict and conflict not in met
    assert all(conflict - {spared} in met for spared in conflict)


@pytest.mark.parametrize("named", [{"r1", "r2", "r3"}, {"r1", "r2", "budget:USD"}, {"r1"}, set()])
def test_a_conflict_with_a_member_too_many_or_too_few_is_noticed(named):
    checked = check(build.problem(100, [build.priced("a", "count", 10)], "a >= 3", "a <= 2", "a >= 1"))
    assert_is_a_least_conflict(checked, {"r1", "r2"})
    with pytest.raises(AssertionError):
        assert_is_a_least_conflict(checked, named)


def one_unit_less(problem, change):
    """The same change, a minor unit short. Null where its figure is not the last thing in the rule."""
    less = "0.01" if change.unit == "USD" else "1"
    if change.id.startswith("budget:"):
        return f"{change.expression} - {less}"
    old = check(problem).rules[change.id].tree
    if change.by is None or not isinstance(old, Comparison) or len(old.operators) > 1:
        return None
    rises = old.operators[0][0] == "<"
    if old.operators == ["=="]:
        if not isinstance(old.operands[1], Number):
            return None
        rises = Fraction(change.expression.split("==")[1].strip()) > old.operands[1].value
    return f"{change.expression} {'-' if rises else '+'} {less}"


@every_kind
@every_seed
def test_a_fix_for_an_impossible_problem_works_and_one_unit_less_does_not(kind, seed):
    problem = KINDS[kind](seed)
    musts = [rule.model_copy(update={"constraint_type": "hard"}) for rule in problem.constraints[:6]]
    problem = problem.model_copy(update={"constraints": musts, "objective": None})
    result = solve(problem)
    assert result.has_plan or 1 <= len(result.fixes) <= 4
    for fix in result.fixes:
        fixed = apply_edits(problem, fix_edits(fix))
        assert solve(fixed).has_plan
        for change in fix.changes:
            if weaker := one_unit_less(problem, change):
                assert not solve(apply_edits(fixed, [Rewrite(id=change.id, expression=weaker)])).has_plan


def assert_fixes_work(problem, result, wishes):
    for wish in wishes:
        for fix in wish.fixes:
            after = solve(apply_edits(problem, fix_edits(fix)))
            assert wish.id in ids(after.kept)
            if fix.costs is not None:
                assert set(fix.costs) - ids(after.kept) == ids(result.kept) & ids(after.dropped)


@every_kind
@every_seed
def test_a_fix_for_a_wish_keeps_it_and_says_what_it_costs(kind, seed):
    problem = KINDS[kind](seed)
    result = solve(problem)
    assert_fixes_work(problem, result, result.dropped)
    for asked in result.dropped[:1]:
        answer = run(problem, 120, asked.id)
        assert answer.values == result.values
        assert_fixes_work(problem, result, [wish for wish in answer.dropped if wish.id == asked.id])


@seeded(SEEDS[: len(SEEDS) // 10])
def test_fixes_in_a_large_problem_work_too(seed):
    problem = generators.money(seed, lines=40, wishes=64, of_total=seed % 4 == 3)
    result = solve(problem)
    assert_fixes_work(problem, result, result.dropped[::4])


@seeded(SEEDS[: len(SEEDS) // 4])
def test_with_scarce_money_each_wish_has_a_sum_that_keeps_it_or_a_fix_on_asking(seed):
    problem = scarce(20, 50, seed).problem()
    result = solve(problem)
    assert all(
        wish.short_by and wish.blocked_by and bool(wish.fixes) != wish.fix_waits for wish in result.dropped
    )
    assert_fixes_work(problem, result, result.dropped)
    for waiting in [wish for wish in result.dropped if wish.fix_waits][:1]:
        (answer,) = (wish for wish in run(problem, 120, waiting.id).dropped if wish.id == waiting.id)
        assert answer.fixes and not answer.fix_waits
        assert_fixes_work(problem, result, [answer])


def test_in_a_large_problem_the_next_wish_costs_only_what_it_lacks():
    names = [f"x{n}" for n in range(40)]
    wishes = [(1, f"{name} >= {100 + n}") for n, name in enumerate(names)]
    result = solve(build.problem(4400, names, *wishes))
    assert [wish.fixes[0].changes[0].by for wish in result.dropped] == ["103.00", "241.00", "380.00"]


@every_kind
@every_seed
def test_it_adds_up_repeats_itself_and_weights_drop_nothing(kind, seed):
    problem = KINDS[kind](seed)
    result = solve(problem)
    for budget in result.budgets:
        spent = sum(Decimal(draws["USD"]) for draws in result.spend.values())
        assert spent == Decimal(budget.used) and spent + Decimal(budget.left) == Decimal(
            problem.budgets[0].limit
        )
    assert solve(Problem.model_validate_json(problem.model_dump_json())) == result
    for weight in ("3", "-1"):
        weights = [Weight(dimension="value" if kind == "whole" else "USD", weight=weight)]
        assert ids(solve(problem.model_copy(update={"weights": weights})).kept) == ids(result.kept)
