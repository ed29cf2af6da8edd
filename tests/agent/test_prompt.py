"""The system prompt: its examples work, and it gives away none of the labelled conversations."""

import json
import re

from core.agent.loop import system_prompt
from core.conversation.commands import COMMANDS
from tests.agent.replay import CASES


def runs(text, length=7):
    words = re.findall(r"\w+", text.casefold())
    return {tuple(words[at : at + length]) for at in range(len(words) - length + 1)}


def test_no_labelled_message_lends_the_prompt_its_words():
    taught = runs(system_prompt() + json.dumps(COMMANDS.tools.definitions, ensure_ascii=False))
    assert [case.id for case in CASES for turn in case.turns if runs(turn.text) & taught] == []


def test_the_prompt_names_every_tool():
    assert [
        tool["name"] for tool in COMMANDS.tools.definitions if f"`{tool['name']}`" not in system_prompt()
    ] == []


def test_the_prompt_and_tools_are_under_14000_tokens():
    """At four bytes a token, as docs/figures.md counts them."""
    sent = system_prompt() + json.dumps(COMMANDS.tools.definitions, ensure_ascii=False)
    assert len(sent.encode()) / 4 < 14_000
