"""Which rules of a simplex's proof can be spared, read from the tableau without solving again.

A full budget is blamed on hundreds of floors at once. Trying each one's removal would cost more than
all the rest of the solve.
"""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ZERO, Atom, Formula, Q, conjuncts, round_up


class Trimmed(NamedTuple):
    needed: list[Hashable]
    doubtful: list[Hashable]
    """With the needed ones they still clash, but each has yet to be tried."""


def trim(simplex: Simplex, formulas: Mapping[Hashable, Formula], fixed: Hashable) -> Trimmed | None:
    """After a failed check. Null unless each rule in the proof, `fixed` among them, bounds one column."""
    if not simplex.proof[1]:
        return None
    proof = simplex.proof_bounds()
    reasons = [bound.reason for _, _, bound in proof if bound.reason is not None]
    if fixed not in reasons or len(set(reasons)) < len(reasons):
        return None
    for column, _, (_, reason) in proof:
        if reason is not None and not _bounds_only(formulas.get(reason), column):
            return None
    unknowns = simplex.space.unknowns
    gap = sum((weight * bound.value for _, weight, bound in proof), ZERO)
    (_, _, (_, broken_reason)), *tight = proof
    point = simplex.values.copy()
    stakes = []
    for column, weight, (value, reason) in tight:
        if reason is not None and reason != fixed:
            unknown = unknowns.get(column)
            edge = None if unknown is None else unknown.low if weight > 0 else unknown.high
            stakes.append((gap if edge is None else weight * (value - edge), column, weight, reason))
    survivors = []
    for stake, column, weight, reason in sorted(stakes):
        if stake < gap and column in unknowns:  # Its line can fall to nothing and the gap is still open.
            gap -= stake
            point[column] -= stake / weight
            for basic in simplex.users[column]:
                point[basic] -= simplex.rows[basic][column] * stake / weight
        else:
            survivors.append((column, weight, reason))
    last = [] if broken_reason in (None, fixed) else [broken_reason]
    suspects = [column for column in (*simplex.rows, *simplex.whole) if column in unknowns]
    if broken_reason is None or not all(_is_possible(simplex, each, point[each]) for each in suspects):
        return Trimmed([], [reason for _, _, reason in survivors] + last)
    trimmed = Trimmed(last, [])
    overshoots = isinstance(formulas[broken_reason], Atom)
    for column, weight, reason in survivors:
        # A rule is needed if, without it, its column alone can close the gap.
        by = -gap / weight
        if overshoots and (grain := simplex.space.grains.get(column)):
            by = round_up(abs(by), grain) * (1 if by > 0 else -1)
        closes = column not in unknowns or _is_possible(simplex, column, point[column] + by)
        for basic in simplex.users[column]:
            if closes and basic in unknowns:
                closes = _is_possible(simplex, basic, point[basic] + simplex.rows[basic][column] * by)
        (trimmed.needed if closes else trimmed.doubtful).append(reason)
    return trimmed


def _bounds_only(formula: Formula | None, column: int) -> bool:
    if formula is None or isinstance(formula, Atom):
        return formula is not None
    return all(isinstance(part, Atom) and part.column == column for part in conjuncts(formula))


def _is_possible(simplex: Simplex, column: int, value: Q) -> bool:
    unknown = simplex.space.unknowns[column]
    return (
        (unknown.low is None or value >= unknown.low)
        and (unknown.high is None or value <= unknown.high)
        and not (unknown.step and value % unknown.step)
    )
