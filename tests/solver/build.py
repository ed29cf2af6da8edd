"""Problems in a line or two."""

from core.problem import Problem
from core.solver import solve


def problem(total, lines, *rules, **fields):
    """`lines` is names, or records. A rule is `expression`, or `(priority, expression)` for a wish."""
    variables = [{"name": line} if isinstance(line, str) else line for line in lines]
    constraints = [
        {"expression": rule}
        if isinstance(rule, str)
        else {"expression": rule[1], "constraint_type": "soft", "priority": rule[0]}
        for rule in rules
    ]
    totals = total if isinstance(total, dict) else {} if total is None else {"USD": total}
    budgets = [{"dimension": dimension, "limit": limit} for dimension, limit in totals.items()]
    return Problem.model_validate(
        {"budgets": budgets, "variables": variables, "constraints": constraints, **fields}
    )


def solved(*arguments, **fields):
    return solve(problem(*arguments, **fields), time_limit=120)


def values(*arguments, **fields):
    result = solved(*arguments, **fields)
    assert result.status == "optimal"
    return " ".join(value.removesuffix(".00") for value in result.values.values())


def priced(name, kind, cost, **fields):
    return {"name": name, "kind": kind, "costs": [{"dimension": "USD", "amount": cost}], **fields}


def maximize(expression):
    return {"direction": "maximize", "expression": expression}
