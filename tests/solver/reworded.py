"""The hard shapes as other people would write them. Each takes a size and a seed."""

import random

from tests.solver.shapes import choice, goal, hard, problem, wish

RATES = ["24.99%", "19.9%", "6.49%", "0%", "12.5%", "29.24%"]


def _debts(rng, count, months):
    """Each debt's balance and yearly rate, and a monthly sum that clears them all with some to spare."""
    debts = [(rng.randint(80_000, 1_500_000) / 100, rate) for rate in rng.sample(RATES, count)]
    monthly = [(owed, float(rate[:-1]) / 1200) for owed, rate in debts]
    needed = sum(owed * i / (1 - (1 + i) ** -months) if i else owed / months for owed, i in monthly)
    return debts, int(needed * rng.uniform(1.1, 1.5))


def _by_hand(months, rng, count, rules_of):
    debts, cap = _debts(rng, count, months)
    lines, rules = [], []
    for debt, (owed, rate) in enumerate(debts):
        for month in range(months):
            pay, interest, after = (f"{name}{debt}_{month}" for name in ("pay", "interest", "after"))
            lines += [{"name": name, "unit": "USD"} for name in (pay, interest, after)]
            rules += [hard(f"{after} + {pay} == {owed} + {interest}")]
            rules += map(hard, rules_of(owed, rate, pay, interest, after))
            owed = after
        rules.append(hard(f"{owed} == 0"))
    rules += [
        hard(f"sum({', '.join(f'pay{n}_{at}' for n in range(count))}) <= {cap}") for at in range(months)
    ]
    least = goal("minimize", [line["name"] for line in lines[1::3]])
    return problem({}, lines, rules, objective=least, leftover={"policy": "keep"})


def interest_as_lines(months, seed):
    def rules(owed, rate, pay, interest, after):
        return [f"{interest} == {owed} * {rate} / 12"]

    return _by_hand(months, random.Random(f"interest {seed}"), 4, rules)


def card_minimums(months, seed):
    """A card wants $25 or 2% of the balance, or all of it when that is less."""

    def rules(owed, rate, pay, interest, after):
        least = f"{pay} >= min({owed} + {interest}, max(25, 2% * {owed}))"
        return [f"{interest} == {owed} * {rate} / 12", least]

    return _by_hand(months, random.Random(f"cards {seed}"), 3, rules)


def balances_as_definitions(months, seed):
    debts, cap = _debts(random.Random(f"defined {seed}"), 2, months)
    lines, definitions, rules = [], [], []
    for debt, (owed, rate) in enumerate(debts):
        for month in range(months):
            lines.append({"name": (pay := f"pay{debt}_{month}"), "unit": "USD"})
            after = f"{owed} * (1 + {rate} / 12) - {pay}"
            definitions.append({"name": (owed := f"owed{debt}_{month}"), "expression": after})
        rules.append(hard(f"{owed} <= 0"))
    rules += [hard(f"pay0_{month} + pay1_{month} <= {cap}") for month in range(months)]
    least = goal("minimize", [line["name"] for line in lines])
    return problem({}, lines, rules, definitions=definitions, objective=least, leftover={"policy": "keep"})


def interest_to_the_cent(months, seed):
    """One loan with a fixed payment, whose lender rounds each month's interest."""
    rng = random.Random(f"cents {seed}")
    owed, way = rng.randint(900_000, 2_500_000) / 100, rng.choice(["floor", "ceil"])
    lines, rules, pay = [], [], int(owed / months)
    for month in range(months):
        lines.append({"name": (after := f"owed{month}"), "unit": "USD"})
        rules.append(hard(f"{after} == {owed} + {way}({owed} * 7.9% / 12 * 100) / 100 - {pay}"))
        owed = after
    return problem({}, lines, rules, leftover={"policy": "keep"})


def raises(people, seed):
    """Pay rises by a rate, cut to the cent, and its tax is rounded up to the dollar."""
    rng = random.Random(f"raises {seed}")
    lines, rules, pays = [], [], [rng.randint(200_000, 600_000) / 100 for _ in range(people)]
    for n, pay in enumerate(pays):
        lines += [{"name": f"pay{n}"}, {"name": f"tax{n}"}, {"name": f"bonus{n}"}]
        rules += [
            hard(f"pay{n} == floor({pay} * 1.035 * 100) / 100"),
            hard(f"tax{n} == ceil((pay{n} + bonus{n}) * 7.65%)"),
            wish(f"bonus{n} >= {rng.randrange(200, 900, 25)}", 1 + n % 3),
        ]
    return problem({"USD": int(sum(pays) * 1.115) + 400 * people}, lines, rules, leftover={"policy": "keep"})


def running_totals(months, seed):
    """Stepped cash flow with no line for the balance: what is spent so far stays under what came in."""
    rng = random.Random(f"running {seed}")
    lines, rules, income = [], [], 800
    for month in range(months):
        lines += [{"name": f"{name}{month}", "step": step} for name, step in (("fun", 25), ("put_by", 100))]
        income += rng.randint(300, 1300)
        rules.append(hard(f"sum({', '.join(line['name'] for line in lines)}) <= {income - 250}"))
        rules += [wish(f"fun{month} >= 330", 1), wish(f"put_by{month} >= 500", 2)]
    return problem({"USD": income}, lines, rules, leftover={"policy": "keep"})


def switched_spends(channels, seed):
    """A channel has a choice of its own, which brings a fee, a minimum and a cap."""
    rng = random.Random(f"switched {seed}")
    lines, rules, returns = [], [], []
    for n in range(channels):
        lines += [{"name": f"spend{n}"}, choice(f"run{n}", USD=rng.randrange(0, 900, 50))]
        least = rng.randrange(1000, 8000, 500)
        rules += [
            hard(f"spend{n} >= {least} * run{n}"),
            hard(f"spend{n} <= {least * rng.randint(2, 4)} * run{n}"),
        ]
        returns.append(f"{rng.uniform(1.1, 3.5):.2f} * spend{n}")
    return problem({"USD": 3700 * channels}, lines, rules, objective=goal("maximize", returns))


def all_or_nothing_asks(count, seed):
    """Each team gets nothing or a useful least, and asks for more than that. Free money is shared."""
    rng = random.Random(f"asks {seed}")
    asks = [rng.randrange(2000, 15_000, 250) for _ in range(count)]
    rules = [hard(f"team{n} <= 0 or team{n} >= {ask // 2}") for n, ask in enumerate(asks)]
    rules += [wish(f"team{n} >= {ask}", rng.randint(1, 3)) for n, ask in enumerate(asks)]
    return problem({"USD": sum(asks) * 3 // 5}, [{"name": f"team{n}"} for n in range(count)], rules)


def projects_in_order(projects, seed):
    """Every project has a rank of its own, and some need or exclude another."""
    rng = random.Random(f"order {seed}")
    prices = [rng.randrange(4000, 90_000, 50) for _ in range(projects)]
    lines = [choice(f"p{n}", USD=price, staff=rng.randint(1, 9)) for n, price in enumerate(prices)]
    rules = [wish(f"p{n}", n + 1) for n in range(projects)]
    for _ in range(projects // 6):
        one, other = rng.sample(range(projects), 2)
        rules.append(hard(rng.choice([f"p{one} <= p{other}", f"p{one} + p{other} <= 1"])))
    return problem({"USD": sum(prices) // 2, "staff": 5 * projects // 2}, lines, rules)


REWORDED = {
    interest_as_lines: 48,
    card_minimums: 12,
    balances_as_definitions: 60,
    interest_to_the_cent: 36,
    raises: 12,
    running_totals: 24,
    switched_spends: 40,
    all_or_nothing_asks: 30,
    projects_in_order: 120,
}
"""Each shape, and its size in the benchmark."""
