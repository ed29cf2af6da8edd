"""The most rules that can hold together, the earlier-listed among equal counts."""

from itertools import combinations
from typing import NamedTuple

from core.solver.engine import Engine, switched
from core.solver.linear import ONE, Formula, Q, all_of

_SMALL_TANGLE = 7
_ROUNDS = 8


class Selection(NamedTuple):
    chosen: list[int]
    possible: list[int]
    """Those that could hold if they were the only one."""


class _Candidate(NamedTuple):
    index: int


def select(engine: Engine, formulas: list[Formula], *, earliest: bool = True) -> Selection:
    """The engine must be checked. It keeps its rules, and moves to a plan in which the chosen hold."""
    if len(formulas) == 1:
        return Selection([0], [0]) if _reach(engine, formulas) else Selection([], [])
    possible = [index for index, formula in enumerate(formulas) if engine.allows(formula)]
    candidates = [formulas[index] for index in possible]
    chosen = _by_conflicts(engine, candidates)
    if chosen is None:
        chosen = _by_search(engine, candidates, earliest)
    return Selection([possible[index] for index in chosen], possible)


def _reach(engine: Engine, formulas: list[Formula]) -> bool:
    checkpoint = engine.checkpoint()
    engine.require(all_of(formulas))
    plan = engine.values.copy() if engine.check() else None
    engine.back_to(checkpoint)
    if plan is not None:
        engine.simplex.restore(plan)
    return plan is not None


def _by_conflicts(engine: Engine, formulas: list[Formula]) -> list[int] | None:
    """Give up the fewest that break every known conflict. If the rest hold, no choice is better."""
    if _reach(engine, formulas):
        return list(range(len(formulas)))
    conflicts: list[frozenset[int]] = []
    for _ in range(_ROUNDS):
        given_up = _fewest_to_break(conflicts)
        if given_up is None:
            return None
        chosen = [index for index in range(len(formulas)) if index not in given_up]
        if conflicts and _reach(engine, [formulas[index] for index in chosen]):
            return chosen
        with engine.trial():
            held: list[int] = []
            for index in chosen:
                checkpoint = engine.checkpoint()
                engine.require(formulas[index], _Candidate(index))
                if engine.check():
                    held.append(index)
                    continue
                culprits = engine.culprits()
                among = held if culprits is None else [at for at in held if _Candidate(at) in culprits]
                if len(among) >= _SMALL_TANGLE:
                    return None
                conflicts.append(frozenset([*among, index]))
                engine.back_to(checkpoint)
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


def _by_search(engine: Engine, formulas: list[Formula], earliest: bool) -> list[int]:
    with engine.trial():
        switches = switched(engine, formulas)
        engine.hold_best(dict.fromkeys(switches, ONE))
        if earliest:
            engine.earliest(switches)
        chosen = [index for index, switch in enumerate(switches) if engine.values[switch] == Q(1)]
        plan = engine.values.copy()
    engine.simplex.restore(plan)
    if engine.clock.cut_short:
        for index in sorted(set(range(len(formulas))).difference(chosen)):
            if _reach(engine, [formulas[at] for at in (*chosen, index)]):
                chosen.append(index)
    return sorted(chosen)
