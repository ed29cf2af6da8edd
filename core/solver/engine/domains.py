"""Finite ranges for the unknowns, which CP-SAT needs and the simplex does not."""

from core.problem import limits
from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ZERO, Atom, Q, Space, round_down, round_up

Domains = dict[int, tuple[Q, Q]]
_HORIZON = Q(limits.MAX_FIGURE)


def bounded_forms(simplex: Simplex) -> list[Atom]:
    return [
        Atom(column, sign, sign * bound.value)
        for sign, side in ((1, simplex.lows), (-1, simplex.highs))
        for column, bound in side.items()
        if column in simplex.space.forms
    ]


def domains(simplex: Simplex, rows: list[Atom]) -> Domains:
    """Each unknown's bounds, tightened by `rows`. This sets aside the options that can never fit."""
    space = simplex.space
    columns = [column for column in simplex.values if column in space.unknowns]
    lows = {each: bound.value if (bound := simplex.lows.get(each)) else -_HORIZON for each in columns}
    highs = {each: bound.value if (bound := simplex.highs.get(each)) else _HORIZON for each in columns}
    for _ in range(2):
        for atom in rows:
            terms = space.left_side(atom).items()
            room = sum((rate * (highs if rate > 0 else lows)[each] for each, rate in terms), -atom.bound)
            for column, rate in terms:
                if abs(rate) * (highs[column] - lows[column]) > room:
                    if rate > 0:
                        lows[column] = highs[column] - room / rate
                    else:
                        highs[column] = lows[column] - room / rate
    for column, helper in space.helpers.items():
        if column in lows:
            reach = max(
                sum(
                    (
                        abs(rate) * max(-lows.get(at, ZERO), highs.get(at, _HORIZON))
                        for at, rate in terms.items()
                    ),
                    abs(constant) + 2,
                )
                for terms, constant in helper.arguments
            )
            lows[column], highs[column] = max(lows[column], -reach), min(highs[column], reach)
    for column in simplex.whole:
        step = space.grains[column]
        lows[column], highs[column] = round_up(lows[column], step), round_down(highs[column], step)
    return {column: (lows[column], highs[column]) for column in columns}


def creeping(space: Space, rows: list[Atom], ranges: Domains) -> set[int]:
    """The unknowns on or between cycles of rules such as `a >= b + 1` and `b >= a`."""
    forms = {
        atom.column: free
        for atom in rows
        if len(
            free := {at: rate for at, rate in space.terms(atom.column).items() if len(set(ranges[at])) > 1}
        )
        > 1
        and len({rate > 0 for rate in free.values()}) > 1
    }
    users: dict[int, set[int]] = {}
    for form, terms in forms.items():
        for column in terms:
            users.setdefault(column, set()).add(form)
    ends = [column for column, used_by in users.items() if len(used_by) < 2]
    while ends:
        column = ends.pop()
        for form in users.pop(column, ()):
            del forms[form][column]
            if len(forms[form]) == 1:
                last, _ = forms[form].popitem()
                users[last].discard(form)
                if len(users[last]) < 2:
                    ends.append(last)
    return set(users)
