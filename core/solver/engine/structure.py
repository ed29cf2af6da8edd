"""What a simplex's bounds say of the rules around it, read without moving anything."""

from collections.abc import Iterable, Sequence
from itertools import product

from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ZERO, All, Atom, Either, Formula, Q, all_of, conjuncts, round_up

_VISIBLE = Q(1, 1000)
"""CP-SAT's grid cannot see a smaller move."""


def only_when(simplex: Simplex, switch: int, formula: Formula) -> Formula:
    """The formula if the switch is on. Where it can, it is a row, which the relaxed problem sees too."""
    space = simplex.space
    if isinstance(formula, Atom) and space.large:
        column, sign, bound = formula[:3]
        known = (simplex.lows if sign > 0 else simplex.highs).get(column)
        if grain := space.grains.get(column):
            bound = round_up(bound, grain)
        if known and (rise := bound - sign * known.value) > _VISIBLE:
            return space.plus(Atom(column, sign, sign * known.value), switch, -rise)
    return Either((Atom(switch, -1, ZERO), formula))


def undecided(simplex: Simplex, formula: Formula) -> Formula | None:
    """What the bounds leave of a rule. Null when they break it."""
    if isinstance(formula, Atom):
        near, far = (side.get(formula.column) for side in (simplex.lows, simplex.highs)[:: formula.sign])
        if far and formula.sign * far.value < formula.bound:
            return None
        return All(()) if near and formula.sign * near.value >= formula.bound else formula
    parts = [part for each in formula.parts if (part := undecided(simplex, each)) is not None]
    if isinstance(formula, All):
        return all_of(parts) if len(parts) == len(formula.parts) else None
    if any(isinstance(part, All) and not part.parts for part in parts):
        return All(())
    return Either(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)


def apart(simplex: Simplex, open_rules: Sequence[Formula], formulas: list[Formula]) -> list[list[Formula]]:
    space = simplex.space
    fixed = set(filter(simplex.fixed, simplex.values))
    leaders: dict[int, int] = {}

    def leader(column: int) -> int:
        while (above := leaders.setdefault(column, column)) != column:
            leaders[column] = column = leaders[above]
        return column

    def join(columns: Iterable[int]) -> int:
        first, *others = [column for column in columns if column not in fixed] or [space.nothing]
        for column in others:
            leaders[leader(column)] = leader(first)
        return first

    for form in (simplex.lows.keys() | simplex.highs.keys()) & space.forms.keys():
        join(space.forms[form])
    for rule in open_rules:
        join(space.unknowns_in(rule))
    firsts = [join(space.unknowns_in(formula)) for formula in formulas]
    groups: dict[int, list[Formula]] = {}
    for first, formula in zip(firsts, formulas, strict=True):
        groups.setdefault(leader(first), []).append(formula)
    return list(groups.values())


def gaps(open_rules: Sequence[Formula]) -> dict[int, tuple[Q, Q]]:
    found = {}
    for rule in open_rules:
        if isinstance(rule, Either) and len(rule.parts) == 2:
            sides = ([each for each in conjuncts(part) if isinstance(each, Atom)] for part in rule.parts)
            for one, other in product(*sides):
                if one.column == other.column and one.sign != other.sign and one.bound + other.bound > 0:
                    below, above = sorted((one, other), key=lambda atom: atom.sign)
                    found[one.column] = -below.bound, above.bound
    return found
