"""`python -m tests.bench.calendar`: plans over time, against HiGHS on the same plan unrolled.

Allot goes from the problem's data to the checked result, with reasons and fixes. HiGHS gets one linear
program with the same rules, which weighs the wishes' misses: no evenness, cents, check or reasons.
It is the HiGHS inside OR-Tools, and building its model is not timed.
"""

import random
from statistics import median
from time import process_time

import numpy as np
from ortools.math_opt.python import mathopt

from core.problem import Problem
from core.solver import solve

ROUNDS = 3


def household(lines, months, seed=1):
    """Bills, yearly bills, wishes, goals and two lines for the rest, on pay every two weeks.

    One month in the first year has a repair that the wishes before it must give way to.
    """
    rng = random.Random(seed)
    variables, constraints, monthly = [], [], 0
    for index in range(lines - 3):
        name, size, kind = f"line{index}", rng.randrange(40, 400), index % 10
        variables.append({"name": name})
        monthly += size
        if kind < 4:
            constraints.append({"expression": f"{name} == {size}"})
        elif kind < 5:
            constraints.append({"expression": f"{name} == {12 * size} * yearly"})
        elif kind < 9:
            wish = f"{name} {'==' if kind < 8 else '>='} {size}"
            constraints.append({"expression": wish, "constraint_type": "soft", "priority": 2 + index % 3})
        else:
            due = rng.randrange(months // 2, months)
            goal = {"expression": f"sofar({name}) >= {size * due + 1}", "when": month(due)}
            constraints.append(goal | {"constraint_type": "soft", "priority": 1})
    variables += [{"name": "repair", "when": month(2)}, {"name": "fun"}, {"name": "spare"}]
    constraints.append({"expression": f"repair == {monthly * 9 // 10}"})
    return {
        "calendar": {"start": "2027-01-01", "every": "month", "periods": months},
        "schedules": [
            {"name": "paydays", "first": "2027-01-08", "every": "2 weeks"},
            {"name": "yearly", "first": "2027-06-01", "every": "year"},
        ],
        "budgets": [{"dimension": "USD", "limit": f"{monthly * 53 // 100} * paydays", "opening": "800"}],
        "variables": variables,
        "constraints": constraints,
        "leftover": {"policy": "rest", "lines": ["fun", "spare"]},
    }


def debts(months):
    """Five debts that take most of the calendar to clear."""
    terms = [(60, 24), (110, 19), (150, 11), (240, 7), (380, 5)]
    return {
        "calendar": {"start": "2027-01-01", "every": "month", "periods": months},
        "budgets": [{"dimension": "USD", "limit": "3400"}],
        "variables": [{"name": "rent"}]
        + [
            {
                "name": f"debt{rate}",
                "account": {
                    "kind": "debt",
                    "opening": size * months,
                    "rate": f"{rate}%",
                    "minimum": size + 20,
                },
            }
            for size, rate in terms
        ],
        "constraints": [{"expression": "rent == 1900"}],
        "leftover": {"policy": "rest", "lines": [f"debt{rate}" for _size, rate in terms]},
    }


def month(place):
    return f"{2027 + place // 12}-{place % 12 + 1:02}"


class Unrolled:
    def __init__(self):
        self.model = mathopt.Model()

    def column(self, cost=0.0):
        column = self.model.add_variable(lb=0)
        self.model.objective.set_linear_coefficient(column, cost)
        return column

    def equal(self, terms, side):
        row = self.model.add_linear_constraint(lb=side, ub=side)
        for column, rate in terms:
            row.set_coefficient(column, rate)

    def solve(self):
        found = mathopt.solve(self.model, mathopt.SolverType.HIGHS)
        assert found.termination.reason == mathopt.TerminationReason.OPTIMAL


def unrolled(data):
    """Reads only what the generators above write. Debts have unrounded interest and no minimums."""
    plan, months, rest = Unrolled(), data["calendar"]["periods"], data["leftover"]["lines"]
    starts = np.datetime64("2027-01") + np.arange(months + 1)
    days = (starts.astype("datetime64[D]") - np.datetime64("2027-01-08")).astype(int)
    paydays = np.diff(np.maximum(-(-days // 14), 0))
    cells = {}
    for line in data["variables"]:
        name, account, owed = line["name"], line.get("account"), None
        places = [at for at in range(months) if line.get("when", month(at)) == month(at)]
        cells[name] = {at: plan.column(-1e-3 * (name in rest and not account)) for at in places}
        for at in places if account else ():
            growth = 1 + float(account["rate"][:-1]) / 1200
            before = [] if owed is None else [(owed, -growth)]
            owed = plan.column(growth - 1)
            plan.equal([(owed, 1), (cells[name][at], 1), *before], 0 if at else account["opening"] * growth)
    for rule in data.get("constraints", []):
        subject, how, figure, *yearly = rule["expression"].split()
        own = cells[subject.removeprefix("sofar(").removesuffix(")")]
        spans = [[at for at in own if month(at) <= rule["when"]]] if "when" in rule else [[at] for at in own]
        for span in spans:
            terms = [(own[at], 1) for at in span]
            terms += [(plan.column(10.0 ** (5 - rule["priority"])), 1)] if "priority" in rule else []
            terms += [(plan.column(), -1)] if how == ">=" else []
            plan.equal(terms, float(figure) * (not yearly or span[0] % 12 == 5))
    budget, cash = data["budgets"][0], None
    income, *per_payday = budget["limit"].split()
    for at in range(months):
        brought = [] if cash is None else [(cash, -1)]
        cash = plan.column()
        arriving = float(income) * (paydays[at] if per_payday else 1) + float(budget.get("opening", 0)) * (
            not at
        )
        plan.equal([(cash, 1), *brought, *((own[at], 1) for own in cells.values() if at in own)], arriving)
    return plan


def allot(data):
    result = solve(Problem.model_validate(data), time_limit=60)
    assert result.status == "optimal" and all(wish.explained for wish in result.dropped)
    return result


def seconds(run, data):
    start = process_time()
    run(data)
    return process_time() - start


def main():
    plans = {
        "20 lines, 12 months": household(20, 12),
        "20 lines, 120 months": household(20, 120),
        "50 lines, 6 months": household(50, 6),
        "50 lines, 60 months": household(50, 60),
        "5 debts, 12 months": debts(12),
        "5 debts, 120 months": debts(120),
    }
    print("| Plan | Wishes dropped | Allot | HiGHS | Ratio |\n|---|---|---|---|---|")
    times = []
    for name, data in plans.items():
        dropped = len(allot(data).dropped)
        plan = unrolled(data)
        plan.solve()
        rounds = [(seconds(allot, data), seconds(Unrolled.solve, plan)) for _ in range(ROUNDS)]
        ours, theirs = map(median, zip(*rounds, strict=True))
        times.append(ours)
        print(
            f"| {name} | {dropped} | {ours * 1000:,.0f} ms | {theirs * 1000:.1f} ms | {ours / theirs:.0f}× |"
        )
    growth = ", ".join(f"{long / short:.1f}×" for short, long in zip(times[::2], times[1::2], strict=True))
    print(f"Ten times the periods takes {growth} the time.")


if __name__ == "__main__":
    main()
