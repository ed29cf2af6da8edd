"""The best rounding without a search, where every line is the same money and rules tie only a few together.

Each small cluster of lines is tried in every way. The clusters then meet only in how many lines go up.
"""

from collections.abc import Sequence

from core.solver.model.linear import ONE, ZERO, Formula, Q, Space, atoms, clusters

_MOST_IN_A_CLUSTER = 9

Rule = tuple[Formula, int]
"""With what keeping it adds to a score."""


def best_rounding(
    space: Space, switches: list[int], odd: Q, ranks: Sequence[list[Formula]]
) -> list[int] | None:
    """The switches to turn on, which come in order of preference. Null when this way cannot tell.

    `ranks` are the rules that must hold, then three kinds to keep the most of. Turning on as near to `odd`
    switches as possible comes before the last kind.
    """
    bits = {switch: 1 << place for place, switch in enumerate(reversed(switches))}
    base = 1 + sum(map(len, ranks))
    weights = [base**power << len(switches) for power in (3, 2, 1, 0)]
    count_column, _ = space.column(dict.fromkeys(switches, ONE))
    on_count: list[Rule] = []
    local: list[Rule] = []
    for rules, weight in zip(ranks, weights, strict=True):
        for rule in rules:
            counts = all(atom.column in (count_column, space.nothing) for atom in atoms(rule))
            (on_count if counts else local).append((rule, weight))
    groups = clusters(
        {at: set(space.unknowns_in(rule)) - {space.nothing} for at, (rule, _) in enumerate(local)}
    )
    if any(len(columns) > _MOST_IN_A_CLUSTER or not columns <= bits.keys() for _, columns in groups):
        return None
    tied = {column for _, columns in groups for column in columns}
    scores = [0]
    for places, columns in groups:
        scores = _together(
            scores, _tried(space, [local[at] for at in places], {at: bits[at] for at in columns})
        )
    free = [0]
    for switch in switches:
        free += [] if switch in tied else [free[-1] + bits[switch]]
    scores = [
        score + sum(weight for rule, weight in on_count if space.holds(rule, {count_column: Q(count)}))
        for count, score in enumerate(_together(scores, free))
    ]
    best = scores[
        max(range(len(scores)), key=lambda count: (scores[count] // weights[2], -abs(count - odd), count))
    ]
    return (
        [switch for switch in switches if best & bits[switch]]
        if best // weights[0] == len(ranks[0])
        else None
    )


def _tried(space: Space, rules: list[Rule], bits: dict[int, int]) -> list[int]:
    """A cluster's best score for each number of switches that are on."""
    scores = [-1] * (len(bits) + 1)
    for way in range(1 << len(bits)):
        values = {switch: ONE if way >> place & 1 else ZERO for place, switch in enumerate(bits)}
        score = sum(bit for switch, bit in bits.items() if values[switch])
        score += sum(weight for rule, weight in rules if space.holds(rule, values))
        scores[way.bit_count()] = max(scores[way.bit_count()], score)
    return scores


def _together(ours: list[int], theirs: list[int]) -> list[int]:
    shorter, longer = sorted((ours, theirs), key=len)
    scores = [-1] * (len(ours) + len(theirs) - 1)
    for count, score in enumerate(shorter):
        span = slice(count, count + len(longer))
        scores[span] = map(max, scores[span], [score + other for other in longer])
    return scores
