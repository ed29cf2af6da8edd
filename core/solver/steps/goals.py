"""Steps 3 and 4: the objective, the weights, and the counts and choices that nothing asked for."""

from collections.abc import Iterator

from core.solver.engine import Engine, Unbounded
from core.solver.model.encode import Figure
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Q,
    Terms,
    all_of,
    exact,
    is_convex,
    negated,
)
from core.solver.model.program import Program

_SHARES = 1000
"""A draw on a later budget is weighed in thousandths of that budget."""


def pursue_objective(engine: Engine, program: Program) -> None:
    """Raises Unbounded."""
    checked = program.checked
    if checked.objective is None or checked.problem.objective is None:
        return
    side = 1 if checked.problem.objective.direction == "maximize" else -1
    figure = program.encoder.figure(checked.objective, side).times(Q(side))
    engine.require_possible(all_of(list(figure.needs.values())))
    if program.space.large:
        bent = [column for column, need in figure.needs.items() if is_convex(need)]
        engine.require_possible(all_of(list(_chords(engine, bent))))
    _hold_best(engine, figure.terms)


def _chords(engine: Engine, helpers: list[int]) -> Iterator[Atom]:
    """Where an `or` leaves a line a gap, a `min` of that line stays under its chord across the gap.

    That rules out no plan, but stops the relaxed problem from counting returns inside the gap.
    """
    space, gaps = engine.space, engine.gaps()
    for column in helpers:
        helper = space.helpers[column]
        line, *others = {each for terms, _ in helper.arguments for each in terms}
        if others or line not in gaps or helper.function not in ("min", "max"):
            continue
        low, high = gaps[line]
        first, last = (helper.value({line: end}) for end in (low, high))
        slope = (last - first) / (high - low)
        limit = space.at_most if helper.function == "min" else space.at_least
        yield limit({column: ONE, line: -slope}, first - slope * low)


def pursue_weights(engine: Engine, program: Program) -> None:
    score = Figure({})
    for dimension, weight in program.checked.weights.items():
        score.add(Figure(program.encoder.drawn(program.checked.lines.values(), dimension)), exact(weight))
    _hold_what_is_bounded(engine, score.terms)


def economize(engine: Engine, program: Program) -> None:
    """Fix the counts and choices at their cheapest: in the first budget, then in the others."""
    checked = program.checked
    lines = [line for line in checked.lines.values() if line.kind != "amount" and line not in checked.rest]
    costs = program.encoder.drawn(lines, checked.dimension)
    _hold_what_is_bounded(engine, negated(costs))
    burdens: Terms = {}
    others = [(program.draws[each], limit) for each, limit in program.limits.items()][1:]
    for place, line in enumerate(lines):
        column = program.lines[line.name]
        share = sum((max(draws.get(column, ZERO), ZERO) / limit for draws, limit in others if limit), ZERO)
        burdens[column] = -Q((min(share, Q(len(others))) * _SHARES // 1 + 1) * len(lines) + place)
    _hold_best(engine, burdens)
    for column in burdens:
        engine.pin(column, engine.values.get(column, ZERO))
    engine.check_relaxed()
    engine.commit()


def _hold_what_is_bounded(engine: Engine, terms: Terms) -> None:
    """A line that could add to the goal for ever is left out of it, and the others still count."""
    try:
        _hold_best(engine, terms)
    except Unbounded as error:
        endless = {column for column in error.rising if terms.get(column, ZERO) > 0}
        if endless:
            _hold_what_is_bounded(engine, {at: rate for at, rate in terms.items() if at not in endless})


def _hold_best(engine: Engine, terms: Terms) -> None:
    if terms := {column: rate for column, rate in terms.items() if rate}:
        engine.hold_best(terms)
        engine.commit()
