"""Allot beside HiGHS on the hard shapes: python -m tests.bench.shapes [--seed N] [--only WORD] [FILE.jsonl]

Allot goes from the problem's data to the checked result, with its reasons and fixes, at the default time
limit. HiGHS finds the bare plan: the most wishes of each priority in turn, then the objective. It is the
HiGHS inside OR-Tools, on one thread with no gap, and only its solving is timed.
"""

import argparse
import gc
import json
from math import inf
from pathlib import Path
from time import process_time

from ortools.math_opt.python import mathopt
from ortools.math_opt.solvers.highs_pb2 import HighsOptionsProto

from core.language.check import check
from core.problem import Problem
from core.solver import solve
from core.solver.model.linear import All, Atom, atoms
from core.solver.model.program import encode
from tests.solver.reworded import REWORDED
from tests.solver.shapes import SHAPES, stepped

TIMES_HIGHS, LEAST_SECONDS = 10, 1.0
"""The target: this many times what HiGHS takes, or this long if that is more."""
PARAMETERS = mathopt.SolveParameters(
    relative_gap_tolerance=0, highs=HighsOptionsProto(int_options={"threads": 1})
)


class BarePlan:
    """Allot's rows in floating point, with `or` by a large constant."""

    def __init__(self, problem):
        self.program = program = encode(check(problem))
        self.space, self.model, self.variables, self.seconds = program.space, mathopt.Model(), {}, 0.0
        self.values = []
        figures = [abs(atom.bound) for formula in program.formulas.values() for atom in atoms(formula)]
        self.large = 10 * float(max(figures, default=1))

    def sum(self, terms):
        for column in terms.keys() - self.variables.keys():
            low, high, step = (getattr(self.space.unknowns[column], each) for each in ("low", "high", "step"))
            self.variables[column] = float(step or 1) * self.model.add_variable(
                lb=-inf if low is None else float(low / (step or 1)),
                ub=inf if high is None else float(high / (step or 1)),
                is_integer=bool(step),
            )
        return mathopt.fast_sum(float(rate) * self.variables[column] for column, rate in terms.items())

    def require(self, formula, when=1):
        if isinstance(formula, Atom):
            known = self.space.unknowns.get(formula.column)
            reach = float(formula.bound) if known and known.low == 0 and formula.sign > 0 else self.large
            side = self.sum(self.space.left_side(formula))
            self.model.add_linear_constraint(side + reach * (1 - when) >= float(formula.bound))
        elif isinstance(formula, All):
            for part in formula.parts:
                self.require(part, when)
        else:
            self.model.add_linear_constraint(self.switched(formula.parts) >= when)

    def switched(self, formulas):
        switches = [self.model.add_binary_variable() for _ in formulas]
        for switch, formula in zip(switches, formulas, strict=True):
            self.require(formula, switch)
        return mathopt.fast_sum(switches)

    def run(self):
        """CPU seconds, less Python's part in handing the model over."""
        program = self.program
        for rule_id in program.hard:
            self.require(program.formulas[rule_id])
        for tier in program.tiers.values():
            kept = self.switched([program.formulas[wish] for wish in tier])
            self.model.add_linear_constraint(kept >= round(self.timed(kept)))
        if objective := program.checked.problem.objective:
            side = 1 if objective.direction == "maximize" else -1
            figure = program.encoder.figure(program.checked.objective, side)
            for need in figure.needs.values():
                self.require(need)
            self.timed(side * self.sum(figure.terms))
        elif not program.tiers:
            self.timed(0)
        return self.seconds

    def timed(self, goal):
        self.model.maximize(goal)
        start = process_time()
        result = mathopt.solve(self.model, mathopt.SolverType.HIGHS, params=PARAMETERS)
        self.seconds += min(process_time() - start, result.solve_stats.solve_time.total_seconds())
        self.values.append(result.objective_value())
        return self.values[-1]


def compare(name, data, seconds):
    gc.collect()
    start = process_time()
    result = solve(Problem.model_validate(data), time_limit=seconds)
    ours = process_time() - start
    try:
        theirs = BarePlan(Problem.model_validate(data)).run()
    except ValueError:  # HiGHS found no plan, as where its tolerances cannot see a strict margin.
        theirs = 0.0
    finished = result.status == "optimal" and all(wish.explained for wish in result.dropped)
    share = ours / max(TIMES_HIGHS * theirs, LEAST_SECONDS)
    verdict = f"{result.status}, unfinished" if not finished else "met" if share <= 1 else "missed"
    ratio = f"{ours / theirs:6.1f}×" if theirs else "      —"
    print(f"{name:34} {ours:6.2f} s {theirs:7.3f} s {ratio} {share:9.2f}  {verdict}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="lines of JSON, each with an id and a problem")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="of each shape's size")
    parser.add_argument("--only", default="", help="a part of a name")
    parser.add_argument("--seconds", type=float, default=10, help="more, where other work shares the cores")
    options = parser.parse_args()
    if options.file:
        lines = map(json.loads, options.file.read_text(encoding="utf-8").splitlines())
        problems = {line["id"]: line["problem"] for line in lines}
    else:
        sizes = {shape: round(size * options.scale) for shape, size in (SHAPES | REWORDED).items()}
        problems = {f"{shape.__name__} {size}": shape(size, options.seed) for shape, size in sizes.items()}
    solve(warm := Problem.model_validate(stepped(8, -1)))
    BarePlan(warm).run()
    gc.freeze()
    print(f"{'':34} {'Allot':>8} {'HiGHS':>9} {'ratio':>7} of target")
    for name, data in problems.items():
        if options.only in name:
            compare(name, data, options.seconds)


if __name__ == "__main__":
    main()
