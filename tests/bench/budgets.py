"""Generated budgets for the solver's benchmark, as plain rows that every contender can read."""

import random
from dataclasses import dataclass

from core.problem import Problem


@dataclass(frozen=True)
class Row:
    """`sum(rate * line) >= bound`, in whole dollars."""

    text: str
    rates: dict[int, int]
    bound: int
    priority: int | None = None


@dataclass(frozen=True)
class Budget:
    lines: int
    total: int
    hard: list[Row]
    wishes: list[Row]

    def problem(self, prefix="line"):
        rules = [
            {"id": f"h{n}", "expression": row.text.replace("@", prefix)} for n, row in enumerate(self.hard)
        ] + [
            {
                "id": f"w{n}",
                "expression": row.text.replace("@", prefix),
                "constraint_type": "soft",
                "priority": row.priority,
            }
            for n, row in enumerate(self.wishes)
        ]
        return Problem.model_validate(
            {
                "budgets": [{"dimension": "USD", "limit": str(self.total)}],
                "variables": [{"name": f"{prefix}{n}"} for n in range(self.lines)],
                "constraints": rules,
            }
        )


def floor(line, amount, priority=None):
    return Row(f"@{line} >= {amount}", {line: 1}, amount, priority)


def cap(line, amount, priority=None):
    return Row(f"@{line} <= {amount}", {line: -1}, -amount, priority)


def generate(lines, wishes, seed):
    """Most wishes fit one hidden plan that spends 97% of the total.

    A fifth do not: each breaks a hard cap, contradicts another wish, or asks for money that is spoken for.
    """
    rng = random.Random(f"{lines} {wishes} {seed}")
    usual = [rng.randrange(200, 3000, 10) for _ in range(lines)]
    tiers = rng.randint(3, 5)

    def share(line, low, high):
        return round(usual[line] * rng.uniform(low, high))

    caps = {line: share(line, 1.2, 1.6) for line in rng.sample(range(lines), lines * 3 // 10)}
    hard = [cap(line, amount) for line, amount in caps.items()]
    hard += [floor(line, share(line, 0.3, 0.7)) for line in rng.sample(range(lines), lines * 4 // 10)]
    rows = []
    for _ in range(wishes - wishes // 5):
        a, b = rng.sample(range(lines), 2)
        priority, kind = rng.randint(1, tiers), rng.random()
        if kind < 0.55:
            rows.append(floor(a, share(a, 0.8, 1), priority))
        elif kind < 0.7:
            rows.append(cap(a, share(a, 1, 1.3), priority))
        elif kind < 0.85:
            amount = share(a, 1, 1.2) + share(b, 1, 1.2)
            rows.append(Row(f"@{a} + @{b} <= {amount}", {a: -1, b: -1}, -amount, priority))
        else:
            percent = max(1, int(100 * usual[a] / usual[b] * rng.uniform(0.7, 1)))
            rows.append(Row(f"@{a} >= {percent}% * @{b}", {a: 100, b: -percent}, 0, priority))
    for _ in range(wishes // 5):
        priority, kind = rng.randint(1, tiers), rng.random()
        if kind < 1 / 3:
            line = rng.choice(list(caps))
            rows.append(floor(line, caps[line] + share(line, 0.1, 0.5), priority))
        elif kind < 2 / 3:
            line = rng.randrange(lines)
            rows.append(cap(line, share(line, 0.1, 0.28), priority))
        else:
            line = rng.randrange(lines)
            rows.append(floor(line, share(line, 3, 6), priority))
    rng.shuffle(rows)
    return Budget(lines, round(sum(usual) / 0.97), hard, rows)


def scarce(lines, wishes, seed):
    """The wishes ask for far more than there is. Figures are shares of an even split of the total.

    A quarter of the lines have a hard floor of 20% to 120%. Of the wishes, 55% are floors of 50% to 260%,
    20% are caps, 13% are caps on a pair and 12% are ratios.
    """
    rng = random.Random(f"scarce {lines} {wishes} {seed}")
    even, tiers = rng.randrange(500, 2000, 10), rng.randint(3, 5)

    def share(low, high):
        return round(even * rng.uniform(low, high))

    hard = [floor(line, share(0.2, 1.2)) for line in rng.sample(range(lines), lines // 4)]
    rows = []
    for _ in range(wishes):
        a, b = rng.sample(range(lines), 2)
        priority, kind = rng.randint(1, tiers), rng.random()
        if kind < 0.55:
            rows.append(floor(a, share(0.5, 2.6), priority))
        elif kind < 0.75:
            rows.append(cap(a, share(0.5, 2), priority))
        elif kind < 0.88:
            amount = share(1, 4)
            rows.append(Row(f"@{a} + @{b} <= {amount}", {a: -1, b: -1}, -amount, priority))
        else:
            percent = rng.randrange(25, 201, 5)
            rows.append(Row(f"@{a} >= {percent}% * @{b}", {a: 100, b: -percent}, 0, priority))
    return Budget(lines, even * lines, hard, rows)
