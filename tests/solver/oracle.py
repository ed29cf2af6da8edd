"""Brute force, written from docs/deciding.md, with none of the solver's code."""

from fractions import Fraction
from itertools import combinations, product

from core.language.check import check
from core.language.evaluate import Evaluator
from core.language.tree import And, Comparison, Implies, Name, Not, Or, walk

OPPOSITE = {"<=": ">", ">=": "<", "<": ">=", ">": "<=", "==": "!=", "!=": "=="}


def every_plan(checked, most):
    ranges = [range(2 if line.kind == "choice" else most + 1) for line in checked.lines.values()]
    for values in product(*ranges):
        yield Evaluator(checked, dict(zip(checked.lines, map(Fraction, values), strict=True)))


def best_set(wishes, can_hold):
    """The most that hold together, the earlier-listed among equal counts."""
    subsets = (subset for size in range(len(wishes), -1, -1) for subset in combinations(wishes, size))
    return next(subset for subset in subsets if can_hold(subset))


def miss(plan, node, wanted=True):
    """For rules with `<=`, `>=` and `==` against a written figure, which is all that the tests grade."""
    if isinstance(node, Name):
        return Fraction(plan.holds(node) != wanted)
    if isinstance(node, Not):
        return miss(plan, node.part, not wanted)
    if isinstance(node, Comparison):
        left, right = map(plan.value, node.operands)
        gaps = {"<=": left - right, ">=": right - left, "==": abs(left - right)}
        return max(gaps[node.operators[0]], 0) / right
    if isinstance(node, Implies):
        return min(miss(plan, node.condition, False), miss(plan, node.consequence))
    return (max if isinstance(node, And) else min)(miss(plan, part) for part in node.parts)


def is_graded_simply(tree):
    nodes = list(walk(tree))
    strict = any(isinstance(node, Comparison) and node.operators[0] in ("<", ">", "!=") for node in nodes)
    return not strict and not any(isinstance(node, Not | Implies) for node in nodes)


def decide(problem):
    """The plans that survive steps 1 to 4 of a problem of counts and choices."""
    checked = check(problem)
    rules = checked.rules.values()
    plans = [
        plan
        for plan in every_plan(checked, 7)
        if all(plan.holds(rule.tree) for rule in rules if rule.priority is None)
    ]
    for priority in sorted({rule.priority for rule in rules} - {None}) if plans else []:
        tier = [rule for rule in rules if rule.priority == priority]
        whole = [rule for rule in tier if all_or_nothing(checked, rule.tree)]
        met = [{rule.id for rule in tier if plan.holds(rule.tree)} for plan in plans]
        contenders = [rule.id for rule in (whole if problem.shortfall == "spread" else tier)]
        kept = best_set(contenders, lambda ids, met=met: any(each.issuperset(ids) for each in met))
        plans = [plan for plan, ids in zip(plans, met, strict=True) if ids.issuperset(kept)]
        others = [rule for rule in tier if rule.id not in kept and rule not in whole]
        plans = least(
            plans, lambda plan, others=others: sorted((miss(plan, r.tree) for r in others), reverse=True)
        )
    if checked.objective is not None:
        plans = least(plans, lambda plan: -plan.value(checked.objective))
    return least(plans, lambda plan: plan.drawn(checked.lines.values(), "USD"))


def all_or_nothing(checked, tree):
    if isinstance(tree, And | Or):
        return all(all_or_nothing(checked, part) for part in tree.parts)
    return isinstance(tree, Name)


def least(plans, key):
    scores = [key(plan) for plan in plans]
    lowest = min(scores, default=None)
    return [plan for plan, score in zip(plans, scores, strict=True) if score == lowest]


def satisfiable(rows, count):
    """Whether `sum(rate * x) >= bound` can hold for all rows with x >= 0, by Fourier-Motzkin elimination."""
    rows = {*rows, *((tuple(Fraction(at == n) for at in range(count)), Fraction(0)) for n in range(count))}
    for n in range(count):
        scaled = [
            (tuple(r / (abs(rates[n]) or 1) for r in rates), b / (abs(rates[n]) or 1)) for rates, b in rows
        ]
        above, below = ([row for row in scaled if row[0][n] == sign] for sign in (1, -1))
        rows = {row for row in scaled if not row[0][n]}
        rows |= {(tuple(map(sum, zip(a, b, strict=True))), p + q) for a, p in above for b, q in below}
    return all(bound <= 0 for _, bound in rows)


def rows_of(checked, tree):
    """A linear comparison's rows, found by evaluating its sides at the origin and at each unit point."""
    points = [{name: Fraction(name == one) for name in checked.lines} for one in (None, *checked.lines)]
    sides = [[Evaluator(checked, point).value(side) for point in points] for side in tree.operands]
    rows = []
    for at, how in enumerate(tree.operators):
        for sign in {">=": [1], "<=": [-1], "==": [1, -1]}[how]:
            origin, *units = (sign * (a - b) for a, b in zip(sides[at], sides[at + 1], strict=True))
            rows.append((tuple(value - origin for value in units), -origin))
    return rows
