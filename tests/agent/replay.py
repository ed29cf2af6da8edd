"""Written answers to the labelled conversations. They test Allot, and say nothing about any model."""

import json
from pathlib import Path

from bot.evaluate.cases import load
from tests.support.claude import new_message

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*conversations.jsonl"))
CASES = [case for file in FILES for case in load(file)]


def scripted():
    """A ClaudeServer callback that gives each message its written answer."""
    lines = Path(__file__).with_name("scripted_calls.jsonl").read_text(encoding="utf-8").splitlines()
    calls = {each["id"]: each["calls"] for each in map(json.loads, lines)}
    answers = {
        turn.text: call for case in CASES for turn, call in zip(case.turns, calls[case.id], strict=True)
    }
    return lambda request: answers[new_message(request)]
