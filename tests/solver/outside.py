"""Z3 as a second opinion on seeded problems: python -m tests.solver.outside FIRST_SEED COUNT [SECONDS]

Z3 reads each rule's text as Python, so it shares neither the parser nor the encoding. It answers in two
worlds, since Allot decides in exact fractions and shows whole cents. Whatever is possible in whole cents
Allot must find, and whatever Allot claims must be possible in fractions.
"""

import ast
import random
import sys
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from itertools import combinations
from time import process_time

import z3

from core.problem import Problem
from core.solver import solve

RATES = ["1.03", "1.0842", "0.77", "0.0825", "2", "0.3", "1.5", "12"]
_EFFORT = 2_000_000
"""In Z3's own units, which unlike seconds do not depend on the machine."""


class Undecided(Exception):
    """Z3 gave up."""


def generate(seed):
    """Amounts, steps and counts under `floor`, `ceil`, `min`, `max` and `or`, with wishes or an objective."""
    rng = random.Random(f"outside {seed}")
    names = [f"x{n}" for n in range(rng.randint(2, 4))]
    lines = [{"name": name, "step": rng.choice([None] * 5 + ["25", "0.05"])} for name in names]
    price = [{"dimension": "USD", "amount": str(rng.randint(1500, 20000) / 100)}]
    counted = rng.random() < 0.3
    lines += [{"name": "n", "kind": "count", "costs": price}] if counted else []

    def amount():
        return rng.choice([rng.randrange(50, 600, 50), rng.randint(1, 60000) / 100])

    def bent(x):
        way, rate = rng.choice(["floor", "ceil"]), rng.choice(RATES)
        shapes = [f"{way}({x} * {rate} * 100) / 100", f"floor({x} * {rate} * 100 + 0.5) / 100"]
        return rng.choice(
            [*shapes, f"{way}({x} / 50) * 50", f"{way}({x} * {rate})", f"{way}({x} * 100) / 100"]
        )

    def rule():
        (x, y), way = rng.sample(names, 2), rng.choice(["<=", ">="])
        shapes = [f"{x} >= {amount()}"] * 3 + [f"{x} <= {amount()}", f"{x} == {amount()}"] * 2
        shapes += [
            f"{x} + {y} {rng.choice(['<=', '>=', '=='])} {amount()}",
            f"{x} {way} {rng.choice(RATES)} * {y}",
        ]
        shapes += [f"{x} == {bent(y)}", f"{x} {way} {bent(y)}", f"{bent(x)} {way} {amount()}"] * 2
        shapes += [f"{x} == 0 or {x} >= {amount()}", f"{x} <= {amount()} or {y} >= {amount()}"]
        shapes += [
            f"{x} == {rng.choice(RATES)} * {y}",
            f"{rng.choice(['min', 'max'])}({x}, {y}) {way} {amount()}",
        ]
        shapes += [f"not ({x} * {rng.choice(RATES)} {way} {amount()})", f"3 * {x} + 7 * {y} <= {amount()}"]
        shapes += [f"n {way} {rng.randint(1, 4)}", f"n >= ceil({x} / 120)"] if counted else []
        return rng.choice(shapes)

    rules = [{"id": f"h{n}", "expression": rule()} for n in range(rng.randint(1, 4))]
    data = {"budgets": [{"dimension": "USD", "limit": str(rng.randint(30000, 150000) / 100)}]}
    if rng.random() < 0.5:
        x, y = rng.sample(names, 2)
        goal = rng.choice([x, f"{x} + {y}", f"3 * {x} + 5 * {y}", f"{x} - {y}", bent(x), f"min({x}, {y})"])
        data["objective"] = {
            "direction": rng.choice(["maximize", "maximize", "minimize"]),
            "expression": goal,
        }
    if "objective" not in data or rng.random() < 0.3:
        wish = {"constraint_type": "soft", "priority": 1}
        rules += [{"id": f"w{n}", "expression": rule(), **wish} for n in range(rng.randint(1, 4))]
    leftover = {"policy": rng.choice(["share", "keep"])}
    return Problem.model_validate({**data, "variables": lines, "constraints": rules, "leftover": leftover})


class World:
    """A problem in Z3, with amounts in whole cents or in fractions."""

    def __init__(self, problem, *, cents):
        self.lines, self.steps, self.given = {}, {}, []
        for line in problem.variables:
            step = "1" if line.kind == "count" else line.step or (cents and "0.01")
            self.lines[line.name] = (
                z3.ToReal(z3.Int(line.name)) * z3.RealVal(step) if step else z3.Real(line.name)
            )
            self.steps[line.name] = Fraction(step)
            self.given.append(self.lines[line.name] >= 0)
        used = sum(
            self.lines[line.name] * z3.RealVal(line.costs[0].amount if line.costs else 1)
            for line in problem.variables
        )
        self.rules = {"budget:USD": used <= z3.RealVal(problem.budgets[0].limit)}
        self.rules |= {rule.id: self.read(rule.expression) for rule in problem.constraints}

    def read(self, text):
        return self._term(ast.parse(text, mode="eval").body)

    def _term(self, node):
        match node:
            case ast.Constant():
                return z3.RealVal(str(node.value))
            case ast.Name():
                return self.lines[node.id]
            case ast.UnaryOp():
                return z3.Not(self._term(node.operand))
            case ast.BoolOp():
                return z3.Or(*map(self._term, node.values))
            case ast.Call():
                return self._call(node.func.id, *map(self._term, node.args))
            case ast.Compare():
                how = {ast.LtE: "__le__", ast.GtE: "__ge__", ast.Eq: "__eq__"}[type(node.ops[0])]
                return getattr(self._term(node.left), how)(self._term(node.comparators[0]))
        how = {ast.Add: "__add__", ast.Sub: "__sub__", ast.Mult: "__mul__", ast.Div: "__truediv__"}[
            type(node.op)
        ]
        return getattr(self._term(node.left), how)(self._term(node.right))

    def _call(self, function, *arguments):
        if function in ("min", "max"):
            return reduce(lambda a, b: z3.If(a <= b if function == "min" else a >= b, a, b), arguments)
        sign = 1 if function == "floor" else -1
        return sign * z3.ToReal(z3.ToInt(sign * arguments[0]))

    def allows(self, rule_ids, *extra):
        solver = z3.SimpleSolver()
        solver.set("rlimit", _EFFORT)
        solver.add(*self.given, *(self.rules[each] for each in rule_ids), *extra)
        if (answer := solver.check()) == z3.unknown:
            raise Undecided
        return answer == z3.sat

    def at(self, term, values):
        """In whole cents only."""
        pairs = [
            (z3.Int(name), z3.IntVal(int(Fraction(value) / self.steps[name])))
            for name, value in values.items()
        ]
        return z3.simplify(z3.substitute(term, *pairs))


def compare(seed, seconds):
    """Raises AssertionError where the two disagree. Gives the kinds of claim that were compared."""
    problem = generate(seed)
    result = solve(problem, time_limit=seconds)
    cents, exact = World(problem, cents=True), World(problem, cents=False)
    if result.status in ("feasible", "timeout") or not result.explained:
        return ["Allot ran out of time"]
    if result.status == "infeasible":
        assert result.conflict and not cents.allows(result.conflict), "called impossible"
        for spared in result.conflict:
            assert exact.allows(set(result.conflict) - {spared}), f"{spared} is not needed"
        if not result.whole_units and exact.allows(result.conflict):
            return ["impossible only in whole cents"]
        return ["impossible", *(["confirmed by the checker"] * result.confirmed)]
    held = [rule.id for rule in (*result.hard, *result.kept)]
    assert exact.allows(held), "called possible"
    for rule in (*result.hard, *result.kept):
        shown = z3.is_true(cents.at(cents.rules[rule.id], result.values))
        assert shown != rule.rounded and (shown or Decimal(rule.missed_by) <= 2), f"{rule.id} as shown"
    return [
        "plan",
        *_compare_wishes(problem, result, cents),
        *_compare_objective(problem, result, cents, held),
    ]


def _compare_wishes(problem, result, cents):
    wishes = [rule.id for rule in problem.constraints if rule.constraint_type == "soft"]
    hard, kept = [rule.id for rule in result.hard], tuple(rule.id for rule in result.kept)
    for better in (each for size in range(len(wishes), -1, -1) for each in combinations(wishes, size)):
        if better == kept:
            break
        assert not cents.allows([*hard, *better]), f"{better} could be kept"
    return ["kept set"] * bool(wishes)


def _compare_objective(problem, result, cents, held):
    """A dropped wish comes as close as it can before the objective counts, so those plans are left out."""
    if problem.objective is None or result.dropped:
        return []
    goal = cents.read(problem.objective.expression)
    shown = cents.at(goal, result.values)
    assert abs(shown.as_fraction() - Fraction(result.objective_value)) <= Fraction(1, 200)
    assert not cents.allows(
        held, goal > shown if problem.objective.direction == "maximize" else goal < shown
    ), "beaten"
    return ["objective"]


def hunt(seeds, seconds=10):
    """Names each seed that is not a plain agreement, or that is slow."""
    tally = Counter()
    for done, seed in enumerate(seeds, start=1):
        start, note = process_time(), ""
        try:
            kinds = compare(seed, seconds)
        except Undecided:
            kinds = ["Z3 gave up"]
        except Exception as error:
            kinds, note = ["DISAGREED"], repr(error)
        tally.update(kinds)
        if (spent := process_time() - start) > 2 or kinds[0] not in ("plan", "impossible"):
            print(f"seed {seed}: {kinds[0]}, after {spent:.1f} s of CPU {note}", flush=True)
        if done % 500 == 0 or done == len(seeds):
            print(done, dict(tally), flush=True)
    return tally


if __name__ == "__main__":
    first, count, *limit = map(int, sys.argv[1:])
    sys.exit(bool(hunt(range(first, first + count), *limit)["DISAGREED"]))
