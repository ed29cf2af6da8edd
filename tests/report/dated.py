"""Plans over time, of each kind that a reply words differently."""

import json
import re
from functools import cache
from pathlib import Path

from core.problem import Problem
from core.report.view import Solved
from core.solver import solve

_LINES = (Path(__file__).parents[1] / "cases" / "calendar.jsonl").read_text().splitlines()
CASES = {case["id"]: case["problem"] for case in map(json.loads, _LINES)}
_CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз")


def plan(periods, limit, lines, *rules, every="month", start="2027-01-01", budget=None, **more):
    return {
        "calendar": {"start": start, "every": every, "periods": periods},
        "budgets": [{"dimension": "USD", "limit": limit, **(budget or {})}],
        "variables": [line if isinstance(line, dict) else {"name": line} for line in lines],
        "constraints": [each if isinstance(each, dict) else rule(each) for each in rules],
        "leftover": {"policy": "keep"},
    } | more


def rule(expression, when=None, priority=None):
    rank = {"constraint_type": "soft", "priority": priority} if priority else {}
    return {"expression": expression, "when": when, **rank}


def account(name, opening, rate, minimum, kind="debt"):
    return {"name": name, "account": {"kind": kind, "opening": opening, "rate": rate, "minimum": minimum}}


def priced(name, kind, amount, **more):
    return {"name": name, "kind": kind, "costs": [{"dimension": "USD", "amount": amount}], **more}


PLANS = {
    "home": plan(
        12,
        "2150 * paydays",
        [
            *("rent", "groceries", "utilities", "transport", "holiday", "dining"),
            {"name": "insurance", "when": "2027-03"},
            {"name": "gifts", "when": "2027-11.."},
            account("visa", "4200", "24%", "120"),
            account("reserve", "1000", "4%", "0", "savings"),
        ],
        rule("rent == 1950", "..2027-06"),
        rule("rent == 2050", "2027-07.."),
        *("groceries == 135 * 52 / 12", "utilities == 300", "transport == 310", "insurance == 1320"),
        *("gifts == 300", "left >= 200"),
        rule("sofar(holiday) >= 3000", "2027-07", 1),
        rule("dining == 1100", None, 2),
        budget={"opening": "800"},
        schedules=[{"name": "paydays", "first": "2027-01-08", "every": "2 weeks"}],
        leftover={"policy": "rest", "lines": ["visa", "reserve"]},
    ),
    "growing": plan(
        6,
        "1000",
        ["rent", "trip", "car", account("visa", "4200", "24%", "50")],
        "rent == 800",
        rule("sofar(trip) >= 500", "2026-10", 1),
        rule("sofar(car) >= 2000", "2027-04", 1),
        rule("balance(visa) <= 0", "2027-06", 3),
    ),
    "fortnights": plan(
        6,
        "2000 + 1000 * bonus",
        ["food", "fun", "gear"],
        *("food == 400", "food <= previous(food) + 500", "fun <= 10% * total"),
        rule("overall(gear) >= 90000", None, 2),
        rule("fun >= 300", "2027-02..2027-02", 1),
        every="2 weeks",
        start="2027-01-08",
        schedules=[{"name": "bonus", "first": "2027-02-15"}],
        round_to="1",
    ),
    "quarters": plan(
        6,
        "100000",
        [
            priced("engineers", "count", "grown(30000, 3%)", group="people"),
            priced("designer", "choice", "9000", group="people", when="2028.."),
            "ads",
        ],
        *("engineers >= 2", "ads <= 5000", "designer >= previous(designer)"),
        rule("engineers >= 4", "2028..", 1),
        rule("designer", None, 2),
        every="quarter",
        start="2027-07-01",
        budget={"carry": False},
        objective={"direction": "maximize", "expression": "ads", "when": "2028"},
    ),
    "overdrawn": CASES["overdrawn-before-payday"],
    "paid off": CASES["two-debts-dearest-first"],
}


@cache
def solved(name, *, cyrillic=False):
    """In Cyrillic, no name that a person gave can be taken for an English word of the reply's."""
    stated = (PLANS | CASES)[name]
    text = json.dumps(stated)
    if cyrillic:
        named = [*stated["variables"], *stated.get("schedules", [])]
        names = {each[key] for each in named for key in ("name", "group") if key in each}
        text = re.sub(rf"\b(?:{'|'.join(names)})\b", lambda found: found[0].translate(_CYRILLIC), text)
    return of(json.loads(text))


def of(stated):
    problem = Problem.model_validate(stated)
    return Solved(problem, solve(problem))
