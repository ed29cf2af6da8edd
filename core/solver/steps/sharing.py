"""Step 5: free money."""

from collections.abc import Iterable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from core.language.checked import Line
from core.language.tree import Implies, Not, Or, walk
from core.problem.units import minor_unit
from core.solver.engine import Clock, Engine, Unbounded
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Formula,
    Q,
    Values,
    conjuncts,
    exact,
    round_down,
    round_up,
)
from core.solver.model.program import Program
from core.solver.steps.max_min import level_up


class Span(NamedTuple):
    floor: Q
    cap: Q | None


def spans(program: Program, holding: Iterable[str]) -> dict[str, Span]:
    """Each line's tightest bounds from the rules that hold and are on it alone."""
    floors: dict[int, Q] = {}
    caps: dict[int, Q] = {}
    grains = program.space.grains
    for rule_id in holding:
        if program.checked.rules[rule_id].source == "budget":
            continue
        for atom in (*conjuncts(program.formulas[rule_id]), *_implied(program, rule_id)):
            if not isinstance(atom, Atom):
                continue
            column = atom.column
            if atom.sign > 0:
                floor = round_up(atom.bound, grains[column]) if column in grains else atom.bound
                floors[column] = max(floors.get(column, ZERO), floor)
            else:
                cap = round_down(-atom.bound, grains[column]) if column in grains else -atom.bound
                caps[column] = min(caps.get(column, cap), cap)
    return {name: Span(floors.get(column, ZERO), caps.get(column)) for name, column in program.lines.items()}


def _implied(program: Program, rule_id: str) -> list[Atom]:
    """The plain bounds that a rule on one line comes to when it uses `abs`, `ceil` and the like."""
    space, formula = program.space, program.formulas[rule_id]
    if not space.helpers or isinstance(formula, Atom):
        return []
    unknowns = set(space.unknowns_in(formula))
    lines = unknowns - space.helpers.keys()
    logic = any(isinstance(node, Or | Implies | Not) for node in walk(program.checked.rules[rule_id].tree))
    if len(lines) != 1 or lines == unknowns or logic:
        return []
    (column,), bounds = lines, []
    engine = Engine(space, Clock(inf))
    engine.require(formula)
    for sign in (1, -1) if engine.check() else ():
        with suppress(Unbounded):
            bounds.append(Atom(column, sign, -engine.maximize({column: Q(-sign)})))
    return bounds


def share(engine: Engine, program: Program, ranges: dict[str, Span]) -> list[str]:
    """Settle every line, and give those that were sized by sharing."""
    checked = program.checked
    named = list(dict.fromkeys(checked.rest))
    takers = set(named)
    others = [line for line in checked.lines.values() if line.kind == "amount" and line not in takers]
    if checked.problem.leftover.policy == "share":
        rounds = [others]
    else:
        rounds = [[line for line in others if ranges[line.name].cap is not None], named]
    risers: set[Line] = set()
    least: Values | None = None
    for lines in rounds:
        rising = [line for line in lines if line.weight and ranges[line.name].floor != ranges[line.name].cap]
        if not rising:
            continue
        if least is None:
            least = _cheapest(engine, program, [*others, *named])
        items: list[Formula] = [
            Atom(
                program.lines[line.name],
                1,
                ranges[line.name].floor,
                exact(line.weight) / _price(program, line),
            )
            for line in rising
        ]
        if level_up(engine, items, None):
            for line in rising:  # An odd step goes to the earlier line.
                with suppress(Unbounded):
                    engine.hold_best({program.lines[line.name]: ONE})
        if engine.clock.cut_short and engine.discrete:
            engine.freeze()
            level_up(engine, items, None)
        risers.update(rising)
        engine.commit()
    if engine.clock.cut_short:
        engine.freeze()
    _lower(engine, program, [*others, *named], ranges)
    if least is None:
        return []
    return [
        name
        for name, column in program.lines.items()
        if checked.lines[name] in risers and engine.values.get(column, ZERO) != least.get(column, ZERO)
    ]


def _cheapest(engine: Engine, program: Program, lines: list[Line]) -> Values:
    """The plan with no free money in it."""
    with engine.trial():
        engine.maximize({program.lines[line.name]: -_price(program, line) for line in lines})
        return engine.values.copy()


def _price(program: Program, line: Line) -> Q:
    rate = program.checked.rate(line, program.checked.dimension)
    return exact(rate) if rate > 0 else ONE


def _lower(engine: Engine, program: Program, lines: list[Line], ranges: dict[str, Span]) -> None:
    """Whatever is still free costs as little as it can, and what must be spent is spread evenly."""
    columns = {line: program.lines[line.name] for line in lines}
    if all(engine.values.get(column, ZERO) == engine.floor(column) for column in columns.values()):
        return
    savings = {column: -_price(program, line) for line, column in columns.items()}
    engine.hold_compounded(savings, exact(minor_unit(program.checked.dimension)))
    engine.hold_best(savings)
    engine.commit()
    items: list[Formula] = [
        Atom(column, -1, -ranges[line.name].floor, ONE / _price(program, line))
        for line, column in columns.items()
    ]
    if any(engine.values[column] != engine.floor(column) for column in columns.values()):
        level_up(engine, items, ZERO)
