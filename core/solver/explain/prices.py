"""What it costs to keep one, two, three wishes of a priority, and which they are.

With its budget lifted, a problem falls apart into small clusters of rules that share lines. Each cluster's
few wishes are priced in every combination, and the clusters' prices add up.
"""

from collections.abc import Iterator
from itertools import chain, product, starmap

from core.problem.units import minor_unit
from core.solver.engine import Engine
from core.solver.model.linear import ONE, ZERO, Formula, Q, Terms, clusters, exact, negated, round_up, total
from core.solver.model.program import Program

_MOST_SETS = 400

Option = tuple[Q, int]
"""A cost, and its wishes as bits. An earlier wish has a higher bit, so the larger number wins a tie."""


def spend_least(engine: Engine, draws: Terms) -> None:
    """Move a checked engine to its cheapest plan. Raises Unbounded."""
    if engine.discrete:  # The cheapest point is nearly always a plan, and a search costs far more.
        plan = engine.values.copy()
        engine.relaxed_level(engine.space.at_most(draws, ZERO)._replace(scale=ONE))
        if engine.is_plan():
            return
        engine.move_to(plan)
    engine.maximize(negated(draws))


def cheapest_sets(engine: Engine, program: Program, priority: int) -> list[tuple[Q, set[str]]] | None:
    """Rising totals, each with the wishes of this priority that exactly that total keeps.

    The engine holds everything above the priority, and no budget. Null when there are too many sets to price.
    """
    ((dimension, limit),) = program.limits.items()
    draws, cent, tier = program.draws[dimension], exact(minor_unit(dimension)), program.tiers[priority]
    bits = {wish: 1 << place for place, wish in enumerate(reversed(tier))}
    groups = [
        ([each for each in ids if each in bits], columns)
        for ids, columns in clusters_down_to(program, priority)
    ]
    if sum(2 ** len(wishes) - 1 for wishes, _ in groups) > _MOST_SETS:
        return None
    spend_least(engine, draws)
    best: dict[int, list[Option]] = {0: [(total(draws, engine.values), 0)]}
    fullest = best[0][0]
    for wishes, columns in groups:
        if wishes:
            terms = {column: draws[column] for column in sorted(columns) if column in draws}
            rules = [(program.formulas[wish], bits[wish]) for wish in wishes]
            before = total(terms, engine.values)
            own = [(cost - before, mask) for cost, mask in _priced(engine, terms, rules, 0)]
            ours, theirs = (chain.from_iterable(each.values()) for each in (best, _leading(own, cent)))
            best = _leading(list(starmap(_both, product(ours, theirs))), cent)
            fullest = _both(fullest, max(own, key=lambda each: (each[1].bit_count(), each[1])))
    chosen = {}
    for _, options in [*sorted(best.items()), (None, [fullest])]:
        money = limit + round_up(options[0][0] - limit, cent)
        chosen[money] = max(mask for cost, mask in options if cost <= money)
    return [(money, {wish for wish in tier if bits[wish] & mask}) for money, mask in chosen.items()]


def _both(one: Option, other: Option) -> Option:
    return one[0] + other[0], one[1] | other[1]


def _priced(engine: Engine, terms: Terms, rules: list[tuple[Formula, int]], mask: int) -> Iterator[Option]:
    """Every set that can hold, from an engine that is at the cheapest plan with `mask`."""
    yield total(terms, engine.values), mask
    for at, (formula, bit) in enumerate(rules):
        with engine.trial():
            free = engine.space.holds(formula, engine.values)
            engine.require(formula)
            if not free:
                if not engine.check():
                    continue
                spend_least(engine, terms)
            yield from _priced(engine, terms, rules[at + 1 :], mask | bit)


def _leading(options: list[Option], cent: Q) -> dict[int, list[Option]]:
    """For each count, the cheapest, and those that would win the tie with less than a cent more."""
    best: dict[int, list[Option]] = {}
    for cost, mask in sorted(options, key=lambda each: (each[0], -each[1])):
        found = best.setdefault(mask.bit_count(), [])
        if not found or (mask > found[-1][1] and cost < found[0][0] + cent):
            found.append((cost, mask))
    return best


def clusters_down_to(program: Program, priority: int) -> list[tuple[list[str], set[int]]]:
    rule_ids = (*program.hard, *program.down_to(priority))
    return clusters({each: program.space.unknowns_in(program.formulas[each]) for each in rule_ids})
