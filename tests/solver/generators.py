"""Seeded small problems."""

import random

from core.problem import Problem


def _rules(rng, expression, hard, soft):
    rules = [{"id": f"h{n}", "expression": expression()} for n in range(hard)]
    return rules + [
        {"id": f"w{n}", "expression": expression(), "constraint_type": "soft", "priority": rng.randint(1, 3)}
        for n in range(soft)
    ]


def whole(seed):
    """Counts and choices with few enough plans to list them all, under the whole expression language."""
    rng = random.Random(seed)
    counts, choices = ["a", "b", "c"][: rng.randint(1, 3)], ["p", "q"][: rng.randint(0, 2)]

    def figure():
        x, y = rng.choice(counts), rng.choice(counts + choices)
        plain = [x, x, x, f"{x} + {y}", f"2 * {x} - {y}"]
        bent = [
            f"min({x}, {y})",
            f"max({x}, {y} + 1)",
            f"abs({x} - {y})",
            f"ceil({x} / 2)",
            f"floor(({x} - {y}) / 2)",
        ]
        return rng.choice(plain if rng.random() < 0.8 else bent)

    def comparison():
        if choices and rng.random() < 0.2:
            return rng.choice(choices)
        if rng.random() < 0.1:
            return f"{rng.choice(['used', 'left'])} {rng.choice(['<=', '>='])} {rng.randint(5, 40)}"
        return f"{figure()} {rng.choice(['>=', '>=', '>=', '<=', '==', '!=', '<', '>'])} {rng.randint(1, 4)}"

    def expression():
        shape = rng.choice(["{}"] * 8 + ["{} or {}", "{} and {}", "if {} then {}", "not ({})"])
        return shape.format(comparison(), comparison())

    lines = [{"name": name, "kind": "count"} for name in counts]
    lines += [{"name": name, "kind": "choice"} for name in choices]
    for line in lines:
        line["costs"] = [{"dimension": "USD", "amount": rng.randint(8, 16)}]
        line["costs"].append({"dimension": "value", "amount": rng.randint(0, 9)})
    data = {
        "budgets": [{"dimension": "USD", "limit": rng.randint(25, 55)}],
        "variables": lines,
        "constraints": _rules(rng, expression, rng.randint(0, 2), rng.randint(1, 6)),
        "shortfall": rng.choice(["drop_fewest", "drop_fewest", "spread"]),
    }
    if rng.random() < 0.5:
        data["objective"] = {"direction": "maximize", "expression": rng.choice(["used(value)", figure()])}
    return Problem.model_validate(data)


def money(seed, *, lines=4, wishes=7, mixed=False, of_total=True):
    """Amounts with floors, caps, pair rules and ratios. `mixed` adds steps, choices and `or`."""
    rng = random.Random(seed)
    names = [f"x{n}" for n in range(rng.randint(max(2, lines - 2), lines))]

    def amount():
        return rng.choice([rng.randrange(50, 700, 50), rng.randint(1, 70000) / 100])

    def expression():
        x, y = rng.sample(names, 2)
        shapes = [f"{x} >= {amount()}"] * 5 + [f"{x} <= {amount()}"] * 2
        shapes += [f"{x} == {amount()}", f"{x} + {y} <= {2 * amount()}", f"{x} + {y} >= {amount()}"]
        shapes += [f"{x} >= {rng.choice(['2', '30%', '1.0837'])} * {y}", f"50 <= {x} <= {amount()}"]
        shapes += [f"{x} == {y} / 3", f"abs({x} - {y}) <= {amount()}"]
        if of_total:
            shapes += [f"{x} {rng.choice(['>=', '<='])} {rng.randint(5, 60)}% * total"]
        if mixed:
            shapes += ["extra", f"{x} == 0 or {x} >= {amount()}", f"if extra then {x} >= {amount()}"]
            shapes += [f"{x} > {amount()} or {y} >= {amount()}", f"max({x}, {y}) >= {amount()}"]
            shapes += [f"ceil({x} / 100) * 100 <= {y}", f"extra and {x} >= {amount()}"]
        return rng.choice(shapes)

    variables = [{"name": name, "weight": rng.choice("11120")} for name in names]
    if mixed:
        variables[0]["step"] = rng.choice([None, "25", "0.05"])
        variables.append(
            {"name": "extra", "kind": "choice", "costs": [{"dimension": "USD", "amount": amount()}]}
        )
    return Problem.model_validate(
        {
            "budgets": [{"dimension": "USD", "limit": rng.randint(15000, 35000) * lines / 100}],
            "variables": variables,
            "constraints": _rules(rng, expression, rng.randint(0, 4), rng.randint(wishes // 2, wishes)),
            "shortfall": rng.choice(["drop_fewest", "drop_fewest", "spread"]),
            "leftover": rng.choice([{}, {}, {"policy": "keep"}, {"policy": "rest", "lines": names[-1:]}]),
        }
    )
