"""Plans over time in a line or two, and a replay of their results that uses none of Allot's code."""

from decimal import ROUND_HALF_UP, Decimal

from core.language.edit import apply_edits, fix_edits
from core.problem import Problem
from core.solver import solve

IN_A_YEAR = {"month": 12, "quarter": 4, "year": 1, "week": 52, "2 weeks": 26}


def problem(periods, income, lines, *rules, every="month", start="2027-01-01", rest=None, **fields):
    """A rule is `expression`, `(priority, expression)` or a record, and `expression @ when` has a date.

    `income` is a limit, or budgets. `rest` is the names that take it; with none, it is kept.
    """

    def constraint(rule):
        priority, text = rule if isinstance(rule, tuple) else (None, rule)
        expression, _, when = text.partition(" @ ")
        soft = {} if priority is None else {"constraint_type": "soft", "priority": priority}
        return {"expression": expression, "when": when or None} | soft

    return Problem.model_validate(
        {
            "calendar": periods and {"start": start, "every": every, "periods": periods},
            "budgets": income if isinstance(income, list) else usd(income),
            "variables": [{"name": line} if isinstance(line, str) else line for line in lines],
            "constraints": list(map(constraint, rules)),
            "leftover": {"policy": "rest", "lines": rest.split()} if rest else {"policy": "keep"},
        }
        | fields
    )


def usd(limit, **fields):
    return [{"dimension": "USD", "limit": limit, **fields}]


def debt(name, opening, rate, minimum=0, kind="debt", **fields):
    return {
        "name": name,
        "account": {"kind": kind, "opening": opening, "rate": rate, "minimum": minimum},
        **fields,
    }


def savings(name, opening, rate):
    return debt(name, opening, rate, kind="savings")


def solved(*arguments, **fields):
    return replayed(problem(*arguments, **fields))


def row(result, name):
    """A line, or `left`, period by period."""
    cells = (period.left["USD"] if name == "left" else period.values[name] for period in result.periods)
    return " ".join(cell.removesuffix(".00") for cell in cells)


def replayed(stated):
    """The result, once its cash and accounts add up and each of its fixes has been seen to work."""
    result = solve(stated, time_limit=60)
    assert result.status in ("optimal", "infeasible")
    assert result.explained and all(wish.explained for wish in result.dropped)
    for fix in result.fixes:
        assert solve(apply_edits(stated, fix_edits(fix)), time_limit=60).has_plan
    for wish in result.dropped:
        for fix in wish.fixes:
            after = solve(apply_edits(stated, fix_edits(fix)), time_limit=60)
            assert wish.id in {each.id for each in after.kept}
    if result.periods and not stated.actuals:
        for budget in stated.budgets:
            _check_cash(budget, result)
        for line in stated.variables:
            assert Decimal(result.values[line.name]) == sum(
                Decimal(p.values[line.name]) for p in result.periods
            )
            if line.account:
                _check_account(line, result, IN_A_YEAR[stated.calendar.every])
    return result


def _check_cash(budget, result):
    unit, cash = budget.dimension, Decimal(budget.opening or 0)
    for period in result.periods:
        spent = sum(Decimal(draws.get(unit, 0)) for draws in period.spend.values())
        cash += Decimal(period.income[unit]) - spent
        assert spent == Decimal(period.used[unit]) and cash == Decimal(period.left[unit]) >= 0
        cash *= budget.carry


def _check_account(line, result, in_a_year):
    terms = line.account
    balance, rate = Decimal(terms.opening), Decimal(terms.rate.removesuffix("%"))
    for period in result.periods:
        interest = (balance * rate / (100 * in_a_year)).quantize(Decimal("0.01"), ROUND_HALF_UP)
        paid, due = Decimal(period.values[line.name]), balance + interest
        if terms.kind == "debt":
            assert (0 if line.when else min(Decimal(terms.minimum), due)) <= paid <= due
        balance = due - paid if terms.kind == "debt" else due + paid
        shown = period.accounts[line.name]
        assert (Decimal(shown.interest), Decimal(shown.balance)) == (interest, balance)
