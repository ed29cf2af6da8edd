"""Messages whose plans carry their number, so that a lost, doubled or misplaced reply shows."""

import re

from tests.support.claude import new_message, tool


def asking_for(number):
    """Plain language, which only the model can read."""
    return f"could you plan {number} dollars for me please"


def number_in(request):
    return int(re.search(r"plan (\d+) dollars", new_message(request))[1])


def plan(request):
    """What the model answers."""
    wish = {"expression": "rent >= 40% * total", "constraint_type": "soft", "quote": ""}
    return tool(
        "create_constraint_problem",
        title="Budget",
        budgets=[{"dimension": "USD", "limit": str(number_in(request)), "quote": ""}],
        definitions=[],
        variables=[{"name": name, "label": name.title()} for name in ("rent", "food", "fun")],
        constraints=[wish],
        leftover={"policy": "share", "lines": []},
        assumptions=[],
    )


def total_in(text):
    """Null for a reply that is not a plan."""
    found = re.search(r"allocated of \$([\d,]+)", text)
    return found and int(found[1].replace(",", ""))
