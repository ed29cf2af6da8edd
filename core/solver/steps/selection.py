"""The most rules that can hold together, the earlier-listed among equal counts."""

from collections.abc import Hashable, Iterable
from itertools import combinations
from typing import NamedTuple

from core.solver.engine import Engine
from core.solver.model.linear import ONE, Atom, Formula, Q, all_of

_SMALL_TANGLE = 7
_ROUNDS = 8


class Selection(NamedTuple):
    chosen: list[int]
    possible: list[int]
    """Those that could hold if they were the only one."""


def select(engine: Engine, formulas: list[Formula], *, earliest: bool = True) -> Selection:
    """The engine must be checked. The chosen rules are added to it."""
    start = engine.checkpoint()
    chosen, conflicts = in_turn(engine, formulas, range(len(formulas)))
    if all(len(conflict) == 1 for conflict in conflicts):
        return Selection(chosen, chosen)
    plan = engine.values.copy()
    engine.back_to(start)
    if engine.space.large:
        engine.move_to(plan)
    rivals = [max(conflict) for conflict in conflicts if len(conflict) > 1]
    rivals = [index for index in rivals if engine.allows(formulas[index])]
    possible = sorted(chosen + rivals)
    if rivals:
        conflicts = [conflict for conflict in conflicts if max(conflict) in rivals]
        better = _by_conflicts(engine, formulas, possible, conflicts)
        if better is not None:
            return Selection(better, possible)
        greedy = [place for place, index in enumerate(possible) if index not in rivals]
        found = _by_search(engine, [formulas[index] for index in possible], greedy, earliest)
        if len(found) >= len(chosen):  # Fewer, when the search was cut short.
            chosen = [possible[index] for index in found]
    engine.require_possible(all_of([formulas[index] for index in chosen]))
    return Selection(chosen, possible)


def in_turn(
    engine: Engine, formulas: list[Formula], indices: Iterable[int]
) -> tuple[list[int], list[frozenset[int]]]:
    """Add each that still fits. Each that does not gives a conflict: itself and some earlier ones."""
    held: list[int] = []
    conflicts = []
    reasons: dict[Hashable, int] = {}
    for index in indices:
        formula, reason = formulas[index], object()
        reasons[reason] = index
        if engine.space.holds(formula, engine.values):
            engine.require(formula, reason)
            held.append(index)
            continue
        checkpoint = engine.checkpoint()
        engine.require(formula, reason)
        if engine.check():
            held.append(index)
            continue
        culprits = engine.culprits() if held else None
        among = held if culprits is None else [reasons[each] for each in culprits & reasons.keys()]
        conflicts.append(frozenset([index, *among]))
        engine.back_to(checkpoint)
    return held, conflicts


def _by_conflicts(
    engine: Engine, formulas: list[Formula], possible: list[int], conflicts: list[frozenset[int]]
) -> list[int] | None:
    """Give up the fewest that break every known conflict. If the rest hold, no choice is better."""
    for _ in range(_ROUNDS):
        given_up = _fewest_to_break(conflicts)
        if given_up is None:
            return None
        start = engine.checkpoint()
        chosen, more = in_turn(engine, formulas, (index for index in possible if index not in given_up))
        if not more:
            return chosen
        conflicts = conflicts + more
        engine.back_to(start)
    return None


def _fewest_to_break(conflicts: list[frozenset[int]]) -> set[int] | None:
    """Null when too many rules are tangled together to try every way."""
    tangles: list[tuple[set[int], list[frozenset[int]]]] = []
    for conflict in conflicts:
        members, inside = set(conflict), [conflict]
        for other in [tangle for tangle in tangles if tangle[0] & conflict]:
            tangles.remove(other)
            members |= other[0]
            inside += other[1]
        tangles.append((members, inside))
    given_up: set[int] = set()
    for members, inside in tangles:
        if len(members) > _SMALL_TANGLE:
            return None
        ways = (
            members.difference(kept)
            for size in reversed(range(len(members)))
            for kept in combinations(sorted(members), size)
        )
        given_up |= next(way for way in ways if all(way & conflict for conflict in inside))
    return given_up


def _by_search(engine: Engine, formulas: list[Formula], greedy: list[int], earliest: bool) -> list[int]:
    """`greedy` hold together, and are the earliest that do: only a larger number can beat them."""
    with engine.trial():
        switches = engine.switched(formulas)
        if engine.space.large:
            with engine.trial():
                engine.require(all_of([Atom(switches[index], 1, ONE) for index in greedy]))
                plan = engine.values.copy() if engine.check() else None
            if plan is not None:
                engine.move_to(plan)
        count = dict.fromkeys(switches, ONE)
        most = engine.maximize(count)
        if most > len(greedy) and earliest:
            engine.require(engine.space.at_least(count, most))
            engine.earliest(switches)
        chosen = [index for index, switch in enumerate(switches) if engine.values[switch] == Q(1)]
        plan = engine.values.copy()
    engine.move_to(plan)
    return chosen if most > len(greedy) else greedy
