"""The discrete choices of a problem as a CP-SAT model.

Stepped unknowns are exact in it. Any other is rounded down to a grid, and its rows are eased by what
that can hide. So the model allows every real plan: its "impossible" is proof, and its proposals
are only proposals until the exact simplex confirms them.
"""

from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from gmpy2 import gcd, lcm
from ortools.sat.python import cp_model

from core.problem.errors import SolverError
from core.solver.engine.domains import Domains, bounded_forms, creeping, domains
from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ONE, ZERO, All, Atom, Formula, Q, Terms, atoms

_LARGEST_SUM = 2**61
_GRID_POINTS = 10**10
_CREEPING_GRID_POINTS = 10**5
"""Where rules push each other's bounds round a cycle, CP-SAT walks the grid and ignores its time limit."""

_GOAL = -1
"""A column of the model alone: how far a goal that the grid only approximates is above its least."""
_GOAL_POINTS = 1000
"""CP-SAT may improve its goal one point at a time."""
_CALL, _PER_ENTRY = 10_000, 40
"""What a proposal counts for in `Clock.work`."""

Switch = cp_model.LiteralT


class _Variable(NamedTuple):
    variable: cp_model.IntVar
    grid: Q
    low: int
    high: int
    whole: bool


class Branch(NamedTuple):
    """The reason for a bound that holds only in the chosen part of an `or`."""

    number: int


class GridModel:
    def __init__(self, simplex: Simplex, open_rules: Sequence[Formula]) -> None:
        self.simplex, self.space = simplex, simplex.space
        self.model = cp_model.CpModel()
        self.solver = cp_model.CpSolver()
        self.variables: dict[int, _Variable] = {}
        self.least = ZERO
        self.branches: list[tuple[Atom, Switch]] = []
        self.rows: list[tuple[Terms, Q, list[Switch]]] = []
        open_atoms = [atom for formula in open_rules for atom in atoms(formula)]
        for formula in open_rules:
            simplex.include(*self.space.unknowns_in(formula))
        bounded = bounded_forms(simplex)
        self.domains: Domains = domains(simplex, bounded)
        self.coarse = creeping(self.space, [*bounded, *open_atoms], self.domains)
        self.empty = any(low > high for low, high in self.domains.values())
        if not self.empty:
            for atom in bounded:
                self._require(atom, [])
            for formula in open_rules:
                self._enforce(formula, None)
            self._separate_near_misses()

    def _separate_near_misses(self) -> None:
        """The grid cannot tell `x <= 0` from `x > 0`, so say that such branches exclude each other."""
        sides: dict[int, list[tuple[Atom, list[Switch]]]] = {}
        for atom, switch in self.branches:
            if atom.column not in self.space.grains:
                sides.setdefault(atom.column, []).append((atom, [~switch]))
        for column, bounds in sides.items():
            for sign, side in ((1, self.simplex.lows), (-1, self.simplex.highs)):
                if column in side:
                    bounds.append((Atom(column, sign, sign * side[column].value), []))
            floors, caps = ([each for each in bounds if each[0].sign == sign] for sign in (1, -1))
            for (floor, unless), (cap, or_unless) in product(floors, caps):
                if 0 < floor.bound + cap.bound < 1:
                    self.model.add_bool_or(unless + or_unless)

    def variable(self, column: int) -> _Variable:
        found = self.variables.get(column)
        if found is None:
            unknown = self.space.unknowns[column]
            low, high = self.domains[column]
            grid = unknown.step or unknown.fineness
            points = _CREEPING_GRID_POINTS if column in self.coarse else _GRID_POINTS
            while not unknown.step and max(-low, high) > grid * points:
                grid *= 10
            first, last = int(low // grid), int(high // grid)
            variable = self.model.new_int_var(first, last, "")
            found = self.variables[column] = _Variable(variable, grid, first, last, bool(unknown.step))
        return found

    def _switch_of(self, formula: Formula) -> Switch | None:
        """The yes-or-no unknown that a formula amounts to, if it does."""
        if not isinstance(formula, Atom) or self.domains.get(formula.column) != (ZERO, ONE):
            return None
        if self.space.grains.get(formula.column) != 1 or not 0 < formula.bound + (formula.sign < 0) <= 1:
            return None
        variable = self.variable(formula.column).variable
        return variable if formula.sign > 0 else ~variable

    def _enforce(self, formula: Formula, when: Switch | None) -> None:
        if isinstance(formula, Atom):
            assert when is not None
            self.branches.append((formula, when))
            self._require(formula, [when])
        elif isinstance(formula, All):
            for part in formula.parts:
                self._enforce(part, when)
        elif (
            when is None
            and len(formula.parts) == 2
            and (first := self._switch_of(formula.parts[0])) is not None
        ):
            self._enforce(formula.parts[1], ~first)
        else:
            switches = []
            for part in formula.parts:
                switch = self._switch_of(part)
                if switch is None:
                    self._enforce(part, switch := self.model.new_bool_var(""))
                switches.append(switch)
            self.model.add_bool_or(switches if when is None else [*switches, ~when])

    def _require(self, atom: Atom, when: list[Switch]) -> None:
        terms = self.space.terms(atom.column) if atom.sign > 0 else self.space.left_side(atom)
        self.rows.append((terms, atom.bound, when))
        self.at_least(terms, atom.bound, when)

    def at_least(self, terms: Terms, bound: Q, when: list[Switch], *, strict: bool = False) -> bool:
        """Add a row. True when nothing was lost in doing so."""
        pairs, precise = [], True
        for column, rate in terms.items():
            low, high = self.domains[column]
            if low == high:
                bound -= rate * low
                continue
            variable = self.variable(column)
            pairs.append((variable, rate * variable.grid))
            if not variable.whole:
                precise = False
                if rate > 0:
                    bound -= rate * variable.grid
                    strict = True
        rates, factor, lossless = _whole_numbers(pairs)
        bound *= factor
        if not lossless:  # A rate that was rounded up only eases the row where its unknown is positive.
            bound += sum(min(variable.low, 0) for variable, _ in pairs)
        least = int(bound // 1) + 1 if strict else -int(-bound // 1)
        ends = [
            sorted((rate * each.low, rate * each.high)) for (each, _), rate in zip(pairs, rates, strict=True)
        ]
        if sum(high for _, high in ends) < least:
            self.model.add_bool_or([~switch for switch in when])
        elif sum(low for low, _ in ends) < least:
            expression = cp_model.LinearExpr.weighted_sum([each.variable for each, _ in pairs], rates)
            constraint = self.model.add(expression >= least)
            if when:
                constraint.only_enforce_if(when)
        return precise and lossless

    def aim(self, terms: Terms, least: Q, most: Q | None) -> bool:
        """Maximise `terms`, which lie between these figures. True when the model sees them exactly."""
        free = {column: rate for column, rate in terms.items() if len(set(self.domains[column])) > 1}
        pairs = [(self.variable(each), rate * self.variable(each).grid) for each, rate in free.items()]
        rates, _, lossless = _whole_numbers(pairs, 2**52)
        if lossless and all(each.whole for each, _ in pairs):
            self.model.maximize(cp_model.LinearExpr.weighted_sum([each.variable for each, _ in pairs], rates))
            return True
        if most is None:
            most = sum((rate * self.domains[column][rate > 0] for column, rate in terms.items()), ZERO)
        grid = (most - least) / _GOAL_POINTS if most > least else ONE
        variable = self.model.new_int_var(0, _GOAL_POINTS, "")
        self.least, self.domains[_GOAL] = least, (ZERO, grid * _GOAL_POINTS)
        self.variables[_GOAL] = _Variable(variable, grid, 0, _GOAL_POINTS, False)
        self.model.maximize(variable)
        self.caps_goal(terms, ZERO, [])
        return False

    def ceiling(self) -> Q:
        """After a best proposal for a goal that is not seen exactly, more than the goal can reach."""
        return self.least + self.chosen_value(_GOAL) + self.variables[_GOAL].grid

    def caps_goal(self, terms: Terms, bound: Q, branches: list[int]) -> None:
        """The goal is at most `terms - bound`, wherever these branches are taken."""
        if _GOAL in self.domains:
            self.at_least(
                {**terms, _GOAL: -ONE}, bound + self.least, [self.branches[index][1] for index in branches]
            )

    def beat(self, terms: Terms, best: Q) -> None:
        """Allow only plans in which `terms` come to more than `best`."""
        self.at_least(terms, best, [], strict=True)
        if len(terms) > 1:
            return
        # The grid cannot tell "more" from "as much", but a row with the goal taken out of it can.
        ((goal, direction),) = terms.items()
        for row, bound, when in self.rows:
            if row.get(goal, ZERO) * direction < 0:
                rest = {column: rate for column, rate in row.items() if column != goal}
                self.at_least(rest, bound - row[goal] * best / direction, when, strict=True)

    def prefer(self, columns: list[int]) -> None:
        """Make the first plan found the one with the earliest of these columns highest."""
        variables = [self.variable(column).variable for column in columns]
        self.model.add_decision_strategy(variables, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)
        self.solver.parameters.search_branching = cp_model.FIXED_SEARCH
        self.solver.parameters.keep_all_feasible_solutions_in_presolve = True

    def exclude(self, terms: Terms, bound: Q, branches: list[int], *, strict: bool) -> None:
        """Add a row that the last proposal breaks, to hold wherever these branches are taken."""
        when = [self.branches[index][1] for index in branches]
        if self.at_least(terms, bound, when, strict=strict):
            return
        others = []
        for column in terms.keys() & self.variables.keys():
            variable = self.variables[column].variable
            others.append(differs := self.model.new_bool_var(""))
            self.model.add(variable != self.solver.value(variable)).only_enforce_if(differs)
        self.model.add_bool_or([*others, *(~switch for switch in when)])

    def propose(self, seconds: float) -> Literal["best", "some", "none", "unknown"]:
        if self.empty:
            return "none"
        if seconds <= 0:
            return "unknown"
        for column in self.simplex.whole:
            if len(set(self.domains[column])) > 1:
                self.variable(column)
        self.simplex.clock.work += _CALL + _PER_ENTRY * sum(len(terms) for terms, _, _ in self.rows)
        parameters = self.solver.parameters
        parameters.max_time_in_seconds = seconds
        parameters.num_workers = 1  # With more, which of two equal plans is found is a race.
        parameters.linearization_level = 2
        parameters.catch_sigint_signal = False
        status = self.solver.solve(self.model)
        if status == cp_model.MODEL_INVALID:
            raise SolverError(f"CP-SAT refused its model: {self.model.validate()[:200]}")
        if status == cp_model.UNKNOWN:
            return "unknown"
        return "none" if status == cp_model.INFEASIBLE else "best" if status == cp_model.OPTIMAL else "some"

    def chosen_branches(self) -> list[tuple[Atom, Branch]]:
        taken = self.solver.boolean_value
        return [(atom, Branch(at)) for at, (atom, switch) in enumerate(self.branches) if taken(switch)]

    def chosen_value(self, column: int) -> Q:
        found = self.variables.get(column)
        return self.solver.value(found.variable) * found.grid if found else self.domains[column][0]


def _whole_numbers(pairs: list[tuple[_Variable, Q]], room: int = _LARGEST_SUM) -> tuple[list[int], Q, bool]:
    """Rates as whole numbers, the factor that made them so, and whether none had to be rounded up."""
    if not pairs:
        return [], ONE, True
    factor = Q(lcm(*(rate.denominator for _, rate in pairs)), gcd(*(rate.numerator for _, rate in pairs)))
    reach = sum((abs(rate) * max(-each.low, each.high, 1) for each, rate in pairs), ZERO)
    lossless = reach * factor <= room
    if not lossless:
        factor = room // 2 / reach
    return [-int(-rate * factor // 1) for _, rate in pairs], factor, lossless
