"""What it costs to keep one, two, three wishes of a priority, and which they are.

With its budget lifted, a problem falls apart into small clusters of rules that share lines. Each cluster's
few wishes are priced in every combination, and the clusters' prices add up.
"""

from collections.abc import Iterator

from core.problem.units import minor_unit
from core.solver.engine import Engine
from core.solver.model.linear import ONE, ZERO, Formula, Q, Terms, exact, negated, round_up, total
from core.solver.model.program import Program

_MOST_IN_A_CLUSTER = 6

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

    The engine holds everything above the priority, and no budget. Null when a cluster is too large.
    """
    ((dimension, limit),) = program.limits.items()
    draws, cent, tier = program.draws[dimension], exact(minor_unit(dimension)), program.tiers[priority]
    bits = {wish: 1 << place for place, wish in enumerate(reversed(tier))}
    groups = [
        ([each for each in ids if each in bits], columns) for ids, columns in clusters(program, priority)
    ]
    if any(len(wishes) > _MOST_IN_A_CLUSTER for wishes, _ in groups):
        return None
    spend_least(engine, draws)
    best: dict[int, list[Option]] = {0: [(total(draws, engine.values), 0)]}
    for wishes, columns in groups:
        if wishes:
            terms = {column: draws[column] for column in sorted(columns) if column in draws}
            rules = [(program.formulas[wish], bits[wish]) for wish in wishes]
            before = total(terms, engine.values)
            own = _leading([(cost - before, mask) for cost, mask in _priced(engine, terms, rules, 0)], cent)
            pairs = (
                (a, b) for ours in best.values() for a in ours for theirs in own.values() for b in theirs
            )
            best = _leading([(a[0] + b[0], a[1] | b[1]) for a, b in pairs], cent)
    sums = {count: limit + round_up(options[0][0] - limit, cent) for count, options in sorted(best.items())}
    most = {money: count for count, money in sums.items()}
    chosen = {
        money: max(mask for cost, mask in best[count] if cost <= money) for money, count in most.items()
    }
    return [(money, {wish for wish in tier if bits[wish] & mask}) for money, mask in chosen.items()]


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


def clusters(program: Program, priority: int) -> list[tuple[list[str], set[int]]]:
    """The rules down to a priority, in groups that share no unknown, each with its unknowns."""
    leaders: dict[int, int] = {}

    def leader(column: int) -> int:
        while (above := leaders.setdefault(column, column)) != column:
            leaders[column] = column = leaders[above]
        return column

    firsts = {}
    for rule_id in (*program.hard, *program.down_to(priority)):
        columns = program.space.unknowns_in(program.formulas[rule_id])
        firsts[rule_id] = columns[0]
        for column in columns:
            leaders[leader(column)] = leader(columns[0])
    groups: dict[int, tuple[list[str], set[int]]] = {}
    for rule_id, column in firsts.items():
        groups.setdefault(leader(column), ([], set()))[0].append(rule_id)
    for column in leaders:
        groups[leader(column)][1].add(column)
    return list(groups.values())
