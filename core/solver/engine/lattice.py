"""Steps seen through a chain of balances.

Where money is carried from month to month, a balance limits the running total of the stepped lines and
not any one of them. Rounding those totals settles in one pass what rounding the lines never would.
"""

from collections import Counter
from math import comb
from typing import NamedTuple

from core.solver.engine.simplex import Simplex
from core.solver.model.linear import ONE, Q, Terms

_ORDERS = 3
"""Past this many terms of the compounding, it is quicker to branch on the lines themselves."""
_ALIKE = 2
"""Rates that differ by less than this factor, as interest makes them, count as the same."""


def _equalities(simplex: Simplex) -> list[int]:
    return sorted(each for each in simplex.lows if each in simplex.space.forms and simplex.fixed(each))


def _amounts(simplex: Simplex, form: int) -> list[int]:
    space = simplex.space
    return [each for each in space.forms[form] if each not in space.grains and not simplex.fixed(each)]


def is_chained(simplex: Simplex) -> bool:
    """Whether an equality takes a free amount from one equality and hands one on to another."""
    links = [_amounts(simplex, form) for form in _equalities(simplex)]
    uses = Counter(each for amounts in links for each in amounts)
    return any(sum(uses[each] > 1 for each in amounts) > 1 for amounts in links)


def _stepped_parts(simplex: Simplex) -> list[dict[int, float]]:
    """Of each rule on amounts, its stepped unknowns at like rates, with earlier balances written out."""
    space, whole = simplex.space, set(simplex.whole)
    equalities = _equalities(simplex)
    later = Counter(each for form in equalities for each in _amounts(simplex, form))
    carried: dict[int, dict[int, float]] = {}

    def stepped_part(form: int) -> dict[int, float]:
        part: dict[int, float] = {}
        for column, rate in space.forms[form].items():
            for each, share in carried.get(column, {column: 1.0} if column in whole else {}).items():
                part[each] = part.get(each, 0.0) + share * float(rate)
        return part

    parts = []
    for form in equalities:
        amounts = _amounts(simplex, form)
        later.subtract(amounts)
        parts.append(part := stepped_part(form))
        if (link := next((at for at in amounts if later[at] and at not in carried), None)) is not None:
            carried[link] = {each: -share / float(space.forms[form][link]) for each, share in part.items()}
    mixed = (simplex.lows.keys() | simplex.highs.keys()) & space.forms.keys() - space.grains.keys()
    parts += map(stepped_part, sorted(mixed.difference(equalities)))
    sized = ((part, [abs(share) for share in part.values()]) for part in sorted(parts, key=len))
    return [part for part, sizes in sized if len(part) > 1 and max(sizes) < _ALIKE * min(sizes)]


def _sign(share: float) -> Q:
    return ONE if share > 0 else -ONE


class Totals(NamedTuple):
    """Sums that only take whole multiples of a grain, and so can be branched on."""

    running: list[Terms]
    """Shortest first."""
    compounding: list[Terms]
    """Interest weighs a step by (1 + i)^k, which is 1 + i k + i^2 C(k, 2) + ...: one sum for each term."""


def totals(simplex: Simplex) -> Totals:
    parts = _stepped_parts(simplex) if is_chained(simplex) else []
    rounded = [{each: round(share, 9) for each, share in part.items()} for part in parts]
    longest = max(rounded, key=lambda part: len(set(map(abs, part.values()))), default={})
    ages = {size: age for age, size in enumerate(sorted(set(map(abs, longest.values()))))}
    running = [{each: _sign(share) for each, share in part.items()} for part in parts]
    compounding = [
        {each: _sign(share) * comb(ages[abs(share)], order) for each, share in longest.items()}
        for order in range(min(len(ages), _ORDERS) if len(ages) > 1 else 0)
    ]
    return Totals(running, compounding)
