"""Seeded problems of the shapes that are hard for an exact solver. Each takes a size and a seed."""

import random

DEBTS = [(3_000, 9_000, "24.99%"), (9_000, 18_000, "6.49%"), (2_000, 5_000, "18.24%")]


def hard(expression):
    return {"expression": expression}


def wish(expression, priority):
    return {"expression": expression, "constraint_type": "soft", "priority": priority}


def problem(limits, lines, rules, **fields):
    budgets = [{"dimension": dimension, "limit": limit} for dimension, limit in limits.items()]
    return {"budgets": budgets, "variables": lines, "constraints": rules, **fields}


def goal(direction, terms):
    return {"direction": direction, "expression": f"sum({', '.join(terms)})"}


def choice(name, **costs):
    draws = [{"dimension": dimension, "amount": amount} for dimension, amount in costs.items()]
    return {"name": name, "kind": "choice", "costs": draws}


def debts(months, seed, minimum=0):
    """Three debts, cleared at the least cost from a monthly sum that is only just enough."""
    rng = random.Random(f"debts {seed}")
    lines, rules, needed = [], [], 0
    for debt, (low, high, rate) in enumerate(DEBTS):
        owed, monthly = rng.randrange(low, high, 100), float(rate[:-1]) / 1200
        needed += owed * monthly / (1 - (1 + monthly) ** -months)
        for month in range(months):
            pay, balance = f"pay{debt}_{month}", f"owed{debt}_{month}"
            lines += [{"name": pay, "unit": "USD"}, {"name": balance, "unit": "USD"}]
            rules.append(hard(f"{balance} == {owed} * (1 + {rate} / 12) - {pay}"))
            rules += [hard(f"{pay} >= {minimum} or {balance} == 0")] if minimum else []
            owed = balance
        rules.append(hard(f"{owed} <= 0"))
    cap = int(needed * rng.uniform(1.02, 1.15))
    rules += [hard(f"pay0_{month} + pay1_{month} + pay2_{month} <= {cap}") for month in range(months)]
    aim = goal("minimize", [line["name"] for line in lines[::2]])
    return problem({}, lines, rules, objective=aim, leftover={"policy": "keep"})


def minimum_payments(months, seed):
    return debts(months, seed, minimum=35)


def cash(months, seed, step=None, rate=None):
    """Uneven income and bills, a cushion, and as much saved as can be."""
    rng = random.Random(f"cash {seed}")
    lines, rules, before = [], [], "1500"
    for month in range(months):
        food, fun, saved, balance = (f"{name}{month}" for name in ("food", "fun", "saved", "cash"))
        lines += [{"name": food, "unit": "USD"}]
        lines += [{"name": name, "unit": "USD", "step": step} for name in (fun, saved)]
        lines += [{"name": balance, "unit": "USD"}]
        bills = rng.randint(2300, 2900) + 2200 * (month % 6 == 4)
        carried = f"{before} * (1 + {rate} / 12)" if rate else before
        rules += [
            hard(f"{balance} == {carried} + {rng.randint(3800, 5200)} - {bills} - {food} - {fun} - {saved}"),
            hard(f"{food} >= 550"),
            wish(f"{balance} >= 1000", 1),
            wish(f"{fun} >= 400", 2),
            wish(f"{saved} >= 500", 3),
        ]
        before = balance
    aim = goal("maximize", [line["name"] for line in lines[2::4]])
    return problem({}, lines, rules, objective=aim, leftover={"policy": "keep"})


def cash_in_steps(months, seed):
    return cash(months, seed, step=50)


def cash_with_interest(months, seed):
    return cash(months, seed, step=50, rate="4.25%")


def minimum_spends(channels, seed):
    """Each channel is off or gets a minimum, and its returns fall as it gets more."""
    rng = random.Random(f"spends {seed}")
    names, returns = [f"channel{n}" for n in range(channels)], []
    for name in names:
        first, knee = rng.uniform(0.8, 2.4), rng.choice([2000, 3000, 6000, 12000])
        returns += [
            f"{first * part:.2f} * min({name}, {knee * n})" for n, part in ((1, 1), (2, 0.6), (3, 0.55))
        ]
        returns.append(f"{first / 4:.2f} * {name}")
    rules = [hard(f"{name} == 0 or {name} >= 5000") for name in names]
    lines = [{"name": name} for name in names]
    return problem({"USD": 4000 * channels}, lines, rules, objective=goal("maximize", returns))


def ranked_projects(projects, seed):
    """Money and hours for two fifths of the projects, in three priorities."""
    rng = random.Random(f"projects {seed}")
    prices = [100 * int(rng.lognormvariate(6, 0.75)) for _ in range(projects)]
    hours = [int(price / rng.uniform(90, 260)) + 1 for price in prices]
    lines = [choice(f"project{n}", USD=prices[n], hours=hours[n]) for n in range(projects)]
    rules = [wish(line["name"], 1 + n % 3) for n, line in enumerate(lines)]
    return problem({"USD": sum(prices) * 2 // 5, "hours": sum(hours) * 2 // 5}, lines, rules)


def stepped(count, seed):
    """Stepped lines in groups, with ratios, that ask for more than there is."""
    rng = random.Random(f"stepped {seed}")
    lines = [
        {"name": f"line{n}", "step": rng.choice([50, 100]), "group": f"group{n % 4}"} for n in range(count)
    ]
    asks = [rng.randrange(500, 9000, 100) for _ in lines]
    rules = [hard("group0 <= 30% * total"), hard("group1 >= 15% * total")]
    rules += [wish(f"line{n} >= {ask}", 1 + n % 3) for n, ask in enumerate(asks)]
    rules += [hard(f"line{n} >= {rng.randrange(10, 40, 5)}% * line{n - 1}") for n in range(1, count, 4)]
    return problem({"USD": sum(asks) * 9 // 10_000 * 1000}, lines, rules)


def grant(years, seed):
    """Stepped salaries that rise each year, with benefits and overheads worked out from them."""
    rng = random.Random(f"grant {seed}")
    salaries, lines, rules = [rng.randrange(70_000, 90_000, 1000) for _ in range(2)], [], []
    for year in range(years):
        lead, aide, supplies, travel, benefits, overheads = (
            f"{name}{year}" for name in ("lead", "aide", "supplies", "travel", "benefits", "overheads")
        )
        lines += [{"name": name, "step": 100} for name in (lead, aide, supplies, travel)]
        lines += [{"name": benefits}, {"name": overheads}]
        direct = f"{lead} + {aide} + {benefits} + {supplies} + {travel}"
        rules += [hard(f"{benefits} == 31.2% * ({lead} + {aide})"), hard(f"{direct} <= 250000")]
        rules += [hard(f"{overheads} == 54.5% * ({direct})")]
        rules += [wish(f"{supplies} >= 8000", 2), wish(f"{travel} >= 2400", 3)]
        for priority, (name, salary) in enumerate(zip((lead, aide), salaries, strict=True), start=1):
            rules += [
                hard(f"{salary // 5} <= {name} <= {2 * salary}"),
                wish(f"{name} >= {salary}", priority),
            ]
            rules += [hard(f"{name} >= 1.03 * {name[:4]}{year - 1}")] if year else []
    asked = sum((sum(salaries) * 1.03**year * 1.312 + 10_400) * 1.545 for year in range(years))
    return problem({"USD": int(asked * rng.uniform(0.97, 0.995)) // 1000 * 1000}, lines, rules)


def hiring(roles, seed):
    """The month in which each role starts, if it does. Every fourth waits for the one before."""
    rng = random.Random(f"hiring {seed}")
    lines, rules, payroll = [], [], 0
    for role in range(roles):
        salary, worth = rng.randrange(70_000, 180_000, 1000), rng.randint(5, 15)
        payroll += salary
        for month in range(12):
            cost = f"{salary} * 1.25 / 12 * {12 - month} + 8000"
            lines.append(
                choice(f"role{role}_{month}", USD=cost, run=salary, value=worth * max(10 - month, 0))
            )
            if role % 4 == 3:
                earlier = " + ".join(f"role{role - 1}_{each}" for each in range(month + 1))
                rules.append(hard(f"role{role}_{month} <= {earlier}"))
        rules.append(hard(" + ".join(line["name"] for line in lines[-12:]) + " <= 1"))
    for month in range(12):
        rules.append(hard(" + ".join(line["name"] for line in lines[month::12]) + f" <= {roles // 8 + 1}"))
    limits = {"USD": payroll * 3 // 5, "run": payroll * 4 // 5}
    return problem(limits, lines, rules, objective={"direction": "maximize", "expression": "used(value)"})


def funds(costs, seed):
    """Each cost is met from the funds that allow it, with as little as can be from the general one."""
    rng = random.Random(f"funds {seed}")
    paid = {fund: [] for fund in range(5)}
    lines, rules, total = [], [], 0
    for cost in range(costs):
        names = {fund: f"cost{cost}_{fund}" for fund in paid if not fund or rng.random() < 0.55}
        for fund, name in names.items():
            paid[fund].append(name)
            lines.append({"name": name})
        total += (cents := rng.randint(100_000, 4_000_000))
        rules.append(hard(f"{' + '.join(names.values())} == {cents / 100}"))
    for fund in range(1, 5):
        rules.append(hard(f"{' + '.join(paid[fund])} <= {int(total * rng.uniform(0.14, 0.22)) // 100}"))
    return problem({"USD": total // 90}, lines, rules, objective=goal("minimize", paid[0]))


def mixed(count, seed):
    """A few dozen lines of every kind, under every kind of rule, with few enough wishes to get every fix."""
    rng = random.Random(f"mixed {seed}")
    names = [f"line{n}" for n in range(count - 4)]
    lines = [
        {
            "name": name,
            "group": f"group{n % 4}",
            "step": rng.choice([None, None, None, 25, 50, 100]),
            "upper_bound": rng.choice([None, rng.randrange(1500, 5000, 75)]),
        }
        for n, name in enumerate(names)
    ]
    for n in range(2):
        lines.append(choice(f"option{n}", USD=rng.randrange(300, 4000, 50), hours=rng.randint(20, 30)))
        lines.append(choice(f"desk{n}", USD=rng.randint(15_000, 40_000) / 100, hours=4) | {"kind": "count"})

    def rule(most):
        (x, y), amount = rng.sample(names, 2), rng.randrange(200, most, 25)
        forms = [f"{x} >= {amount}"] * 3 + [f"min({x}, {y}) >= {amount}", f"max({x}, {y}) >= {amount}"]
        forms += [f"abs({x} - {y}) <= 200", f"{x} >= {rng.randint(2, 4)}% * used", f"{x} <= 1.5 * {y}"]
        return rng.choice([*forms, f"{x} == 0 or {x} >= {amount}", f"if desk0 >= 5 then {x} >= {amount}"])

    rules = [hard("group0 <= 50% * total"), hard("group1 >= 15% * total"), hard("option0 + option1 <= 1")]
    rules += [hard(rule(1000)) for _ in range(count // 3)]
    rules += [wish("4 * desk0 + 6 * desk1 >= 45", 2), wish("option0 or option1", 3)]
    rules += [wish(rule(3000), rng.randint(1, 5)) for _ in range(count * 3 // 4)]
    return problem({"USD": 900 * count, "hours": 72}, lines, rules, objective=goal("minimize", ["used"]))


SHAPES = {
    mixed: 28,
    debts: 120,
    minimum_payments: 12,
    cash: 120,
    cash_in_steps: 24,
    cash_with_interest: 12,
    minimum_spends: 30,
    ranked_projects: 100,
    stepped: 200,
    grant: 5,
    hiring: 100,
    funds: 400,
}
"""Each shape, and its size in the benchmark."""
