"""GLOP's guess at the best basis. Nothing rests on it: the exact simplex goes on from there."""

from math import inf

from ortools.linear_solver.pywraplp import Solver

from core.solver.model.linear import Q, Space, Terms, Values


def propose_basis(
    space: Space, values: Values, lows: Values, highs: Values, goal: Terms, seconds: float
) -> dict[int, Q] | None:
    """Where the columns outside the basis rest. If the bounds clash, it is the basis that misses least."""
    solver = Solver.CreateSolver("GLOP")
    solver.SetTimeLimit(int(1000 * min(max(seconds, 0.001), 3600)))
    objective = solver.Objective()
    objective.SetMaximization()

    def ends(column: int) -> tuple[float, float]:
        return float(lows.get(column, -inf)), float(highs.get(column, inf))

    unknowns = {each: solver.NumVar(*ends(each), "") for each in values if each not in space.forms}
    rows = {
        each: solver.Constraint(*ends(each))
        for each in values
        if each in space.forms and (each in lows or each in highs)
    }
    for form, row in rows.items():
        for unknown, rate in space.forms[form].items():
            row.SetCoefficient(unknowns[unknown], float(rate))
    for column, weight in goal.items():
        for unknown, rate in space.terms(column).items():
            objective.SetCoefficient(unknowns[unknown], float(weight * rate))
    status, misses = solver.Solve(), []
    if status == Solver.INFEASIBLE and not goal:
        for form, row in rows.items():
            for sign, side in ((1, lows), (-1, highs)):
                if form in side:
                    misses.append((form, miss := solver.NumVar(0, inf, "")))
                    row.SetCoefficient(miss, sign)
                    objective.SetCoefficient(miss, -1)
        status = solver.Solve()
    if status != Solver.OPTIMAL:
        return None
    missed = {form for form, miss in misses if miss.basis_status() == Solver.BASIC}
    resting = {}
    for column, part in (unknowns | rows).items():
        if (state := part.basis_status()) != Solver.BASIC and column not in missed:
            near, far = (highs, lows) if state == Solver.AT_UPPER_BOUND else (lows, highs)
            resting[column] = near.get(column, far.get(column, values[column]))
    return resting
