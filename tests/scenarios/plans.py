"""The budgets that scenarios start from, and a way to read a plan off the screen."""

import re

from tests.support.claude import tool

HOME = "total $5,000; rent 2200; groceries 600; want dining >= 400; want savings >= 2000"
"""Savings get the last $1,800, which is $200 short."""

SECTIONS = ["Hard constraints", "Kept soft constraints", "Dropped soft constraints"]


def trip(total="3000", label="Hotel"):
    """Claude's statement of a trip: the hotel costs $1,200 and food takes the rest."""
    return tool(
        "create_constraint_problem",
        title="Trip",
        budgets=[{"dimension": "USD", "limit": total}],
        variables=[{"name": "hotel", "label": label}, {"name": "food", "label": "Food"}],
        constraints=[{"id": "bed", "expression": "hotel == 1200", "constraint_type": "hard"}],
    )


def figure(message, line):
    """What the plan gives this line: the first amount after its name, with nothing but space between."""
    found = re.search(rf"^\W*{re.escape(line)}[\s:·]+(\$[\d,.]+)", message.text, re.IGNORECASE | re.MULTILINE)
    assert found, f"no line {line!r} in:\n{message.text}"
    return found[1]


def files_in(messages):
    return {name: data for message in messages for name, data in message.files.items()}
