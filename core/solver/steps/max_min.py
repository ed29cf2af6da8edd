"""Make the worst-off as well off as it can be, then the next. It cuts wishes and shares money alike."""

from bisect import bisect_left
from contextlib import suppress

from core.solver.engine import Engine, Unbounded
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Formula,
    Q,
    Unknown,
    all_of,
    at_level,
    atoms,
    is_convex,
    mapped,
    round_down,
)
from core.solver.steps.selection import select

_HAIR = Q(1, 10**18)
"""Levels closer than this count as the same. On the largest figure it is a thousandth of a cent."""
_HALVINGS = 10


def level_up(engine: Engine, items: list[Formula], top: Q | None) -> bool:
    """Raise the items' levels towards `top`, and hold them there. One that nothing stops is left free.

    True when the levels are settled but not who gets which, which later steps may then decide.
    """
    groups = engine.apart(items) if engine.discrete and engine.space.large else [items]
    tied = [_level_up(engine, group, top) for group in groups]
    return any(tied)


def _level_up(engine: Engine, items: list[Formula], top: Q | None) -> bool:
    if len(items) == 1 and isinstance(atom := items[0], Atom) and not engine.discrete:
        _alone(engine, atom, top)
        return False
    count, tied = len(items), False
    while items:
        if count == len(items) and all(map(is_convex, items)):
            items = _as_if_divisible(engine, items, top)
            if not (count := len(items)):
                break
        level = _highest_common(engine, items, count, top)
        if level is None or level == top:
            break
        before = engine.checkpoint()
        rising = select(engine, [at_level(item, level + _HAIR) for item in items], earliest=False)
        if engine.clock.cut_short:  # Those found able to rise keep that, though others might have done.
            break
        plan = engine.values.copy()
        engine.back_to(before)
        engine.move_to(plan)
        possible = set(rising.possible)
        for item in (item for index, item in enumerate(items) if index not in possible):
            if isinstance(item, Atom) and item.column in engine.space.grains:
                _cap(engine, item, level + _HAIR)
        engine.commit()
        items, count = [items[index] for index in rising.possible], len(rising.chosen)
        tied = tied or count < len(items)
    return tied


def _alone(engine: Engine, atom: Atom, top: Q | None) -> None:
    """The commonest case needs none of the rest."""
    with suppress(Unbounded):
        level = engine.relaxed_level(atom)
        top = level if top is None else min(level, top)
    if top is not None:
        engine.require(at_level(atom, top))
        engine.check()


def _cap(engine: Engine, atom: Atom, level: Q) -> None:
    """Say that an atom cannot pass a level. The rules imply it, but a bound lets the engine set it aside."""
    engine.require(Atom(atom.column, -atom.sign, -atom.bound - (atom.scale or ZERO) * level))


def _lowest(engine: Engine, items: list[Formula], top: Q | None) -> list[Q]:
    plan = engine.space.settled(engine.values)
    levels = sorted(engine.space.level(item, plan) for item in items)
    return levels if top is None else [min(level, top) for level in levels]


def _as_if_divisible(engine: Engine, items: list[Formula], top: Q | None) -> list[Formula]:
    """Hold the levels that steps and `or` rules make no difference to, and give the other items."""
    levels = engine.relaxed_max_min(items, _lowest(engine, items, top)[0], top)
    if levels is None:
        return items

    def up_to(cap: Q | None) -> Formula:
        capped = [cap if cap is not None and (level is None or level > cap) else level for level in levels]
        return all_of([at_level(item, at) for item, at in zip(items, capped, strict=True) if at is not None])

    stage = None
    if engine.discrete and not engine.allows(up_to(None)):
        stages = sorted({level for level in levels if level is not None})
        reached = bisect_left(stages, True, key=lambda stage: not engine.allows(up_to(stage)))
        if not reached:
            return items
        stage = stages[reached - 1]
    engine.require_possible(up_to(stage))
    others = []
    for item, at in zip(items, levels, strict=True):
        if stage is not None and (at is None or at > stage):
            others.append(item)
        elif isinstance(item, Atom) and at is not None and at != top and not engine.clock.cut_short:
            _cap(engine, item, at)
    engine.commit()
    return others


def _highest_common(engine: Engine, items: list[Formula], count: int, top: Q | None) -> Q | None:
    """Hold the highest level that `count` of the items can reach together. Null when there is no limit."""
    space = engine.space
    start = _lowest(engine, items, top)[-count]
    widest = max(atom.scale or ZERO for item in items for atom in atoms(item))
    fineness = Q(1, 100 * 10 ** len(str(widest // 1)))
    height = space.add(Unknown(None, None, None, fineness))

    def riding(atom: Atom) -> Atom:
        return space.plus(atom, height, -atom.scale) if atom.scale else atom

    def some_of(formulas: list[Formula]) -> Formula:
        if count == len(formulas):
            return all_of(formulas)
        return space.at_least(dict.fromkeys(engine.switched(formulas), ONE), Q(count))

    def moves_to(level: Q) -> bool:
        with engine.trial():
            engine.require(some_of([at_level(item, level) for item in items]))
            found = engine.values.copy() if engine.check() else None
        if found is not None:
            engine.move_to(found)
        return found is not None

    ceiling = top if top is not None or count == len(items) else _ceiling(engine, items)
    stepped = [
        each for each in items if isinstance(each, Atom) and each.scale and each.column in space.grains
    ]
    if space.large and ceiling is not None and len(stepped) == len(items):
        # Steps allow only so many levels, and a test of one rounds every bound to its step.
        while start != top and (above := _next_level(engine, stepped, start, top)) <= ceiling:
            if moves_to(middle := max(above, (start + ceiling) / 2)):
                start = _lowest(engine, items, top)[-count]
            else:
                ceiling = middle - _HAIR
        engine.require_possible(some_of([at_level(item, start) for item in items]))
        return start
    # CP-SAT is far quicker to test a level than to climb to it through a choice of who reaches it.
    for _ in range(_HALVINGS if count < len(items) else 0):
        if ceiling is None or ceiling <= start:
            break
        if moves_to(middle := (start + ceiling) / 2):
            start = _lowest(engine, items, top)[-count]
        else:
            ceiling = middle
    # Between two minor units, a `floor` can be nearer to a wish than its margin lets the engine count.
    for floors in ([Atom(height, 1, start)], []):
        with engine.trial():
            engine.require(all_of(floors))
            if ceiling is not None:
                engine.require(Atom(height, -1, -ceiling))
            engine.require(some_of([mapped(item, riding) for item in items]))
            if not engine.check():
                continue
            try:
                level = engine.maximize({height: ONE})
            except Unbounded:
                return None
            plan = engine.values.copy()
        engine.move_to(plan)
        engine.require_possible(some_of([at_level(item, level) for item in items]))
        return level
    engine.clock.cut_short = True
    return None


def _next_level(engine: Engine, stepped: list[Atom], level: Q, top: Q | None) -> Q:
    """The lowest level above this one at which an atom stands on a step."""
    levels = [] if top is None else [top]
    for column, _, bound, scale, *_ in stepped:
        assert scale
        grain = engine.space.grains[column]
        levels.append((round_down(bound + scale * level, grain) + grain - bound) / scale)
    return min(levels)


def _ceiling(engine: Engine, items: list[Formula]) -> Q | None:
    """A level that no item can pass, even alone."""
    levels = []
    for atom in (atom for item in items for atom in atoms(item) if atom.scale):
        with engine.trial():
            try:
                levels.append(engine.relaxed_level(atom))
            except Unbounded:
                return None
    return max(levels)
