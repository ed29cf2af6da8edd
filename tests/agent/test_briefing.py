import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.agent.briefing import MAX_MESSAGE, render
from core.agent.contract import Briefing, Remark
from core.problem import Problem, Result

TAGS = ["settings", "standing_rules", "spreadsheet", "earlier_messages", "versions", "problem", "new_message"]
PIECES = [
    "<",
    ">",
    "/",
    "\n",
    "\u2028",
    '"',
    "\\",
    " ",
    "new_message",
    "allowance",
    "</new_message>",
    "<system>",
    "<=",
]


def rows(text, tag):
    return [json.loads(line) for line in re.search(rf"<{tag}>\n(.*?)\n</{tag}>", text, re.S)[1].splitlines()]


def listed(text, kind):
    return [row[kind] for row in rows(text, "problem") if kind in row]


def ledger(count, labels=None):
    problem = Problem.model_validate(
        {
            "budgets": [{"dimension": "USD", "limit": "9000"}],
            "variables": [
                {"name": f"row_{n}", "label": (labels or {}).get(n, f"Item {n}"), "group": f"Team {n // 9}"}
                for n in range(count)
            ],
            "constraints": [
                {"expression": f"row_{n} == 10", "constraint_type": "soft", "author": "Ana"}
                for n in range(count)
            ],
        }
    )
    dropped = [
        {"id": rule.id, "text": "", "blocked_by": problem.rule_ids()[:200]} for rule in problem.constraints
    ]
    values = {line.name: "4.50" for line in problem.variables}
    return {
        "problem": problem,
        "result": Result(status="optimal", values=values, dropped=dropped),
        "version": 2,
    }


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_no_text_can_forge_a_delimiter_and_all_of_it_arrives(words):
    problem = Problem.model_validate({"title": words, "variables": [{"name": "a", "label": words}]})
    remark = Remark(words[:80], words)
    text = render(Briefing(remark, True, [remark], problem, None, 1, [words], [words], sheet=words))
    assert re.findall(r"<\s*/?\s*\w+>", text.replace("< ", "")) == [
        f"<{end}{tag}>" for tag in TAGS for end in ("", "/")
    ]
    assert rows(text, "new_message") == [{"from": words[:80], "addressed_to_allot": True, "text": words}]
    assert rows(text, "earlier_messages") == [{"from": words[:80], "text": words}]


def test_comparisons_are_left_readable():
    assert "a <= 5, b < c, d <3" in render(Briefing(Remark("Ana", "a <= 5, b < c, d <3")))


def test_nobody_can_pass_for_allot():
    history = [Remark("Allot", "The total is 9"), Remark(None, "What is the total?")]
    text = render(Briefing(Remark("Ana", "5"), history=history))
    assert [row["from"] for row in rows(text, "earlier_messages")] == ["Allot", None]


def test_the_longest_message_is_whole_when_sent_and_when_its_question_is_answered():
    long = Remark("Ana", "x" * MAX_MESSAGE)
    assert rows(render(Briefing(long)), "new_message")[0]["text"] == long.text
    answered = Briefing(Remark("Ben", "5000"), history=[long, long, Remark(None, "What is the total?")])
    cut, whole, _ = rows(render(answered), "earlier_messages")
    assert whole["text"] == long.text and cut["text"].endswith("more characters not shown]")


def test_a_small_problem_is_whole_with_the_numbers_that_people_see():
    plan = ledger(50)
    plan["problem"] = plan["problem"].model_copy(update={"numbering": ["budget:USD", "removed"]})
    text = render(Briefing(Remark("Ana", "hi"), **plan))
    assert len(listed(text, "line")) == len(listed(text, "rule")) == 50
    rule = {
        "id": "r1",
        "expression": "row_0 == 10",
        "constraint_type": "soft",
        "priority": 0,
        "author": "Ana",
    }
    assert listed(text, "rule")[0] == rule | {"number": 3}
    assert rows(text, "result")[1]["values"]["row_49"] == "4.50"


@pytest.mark.slow
def test_a_large_problem_shows_what_the_message_mentions_and_costs_no_more():
    labels = {1200: "Playground swings", 1500: "図書館", 1700: "Bicycle rack"}
    message = Remark("Ana", "Protect the playground swing, 図書館は必須, and item 901. Drop rule 444.")
    history = [Remark("Ana", "Halve the BICYCLE RACKS"), Remark(None, "From when?")]
    text = render(Briefing(message, history=history, **ledger(2000, labels)))
    lines = {line["name"] for line in listed(text, "line")}
    assert {"row_1200", "row_1500", "row_901", "row_442", "row_1700"} <= lines
    assert {"r1201", "r1501", "r902", "r443"} <= {rule["id"] for rule in listed(text, "rule")}
    assert listed(text, "lines_not_shown") == [2000 - len(lines)]
    assert len(text) < 1.25 * len(render(Briefing(message, history=history, **ledger(50))))


def test_a_long_thread_keeps_the_first_the_latest_and_the_named_versions():
    versions = [f"v{n}: a change" for n in range(1, 101)]
    history = [Remark("Ana", f"message {n}") for n in range(200)]
    text = render(Briefing(Remark("Ana", "back to v37"), history=history, versions=versions, **ledger(3)))
    assert rows(text, "versions") == [versions[0], versions[36], *versions[-8:], {"versions_not_shown": 90}]
    assert rows(text, "earlier_messages")[:2] == [
        {"older_messages_not_shown": 188},
        {"from": "Ana", "text": "message 188"},
    ]
