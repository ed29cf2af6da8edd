"""tests/cases/typed.jsonl: one person's messages through the API, with no key. The last answer is judged."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from tests.web.test_api import ask

pytestmark = pytest.mark.asyncio(loop_scope="module")

LINES = (Path(__file__).parents[1] / "cases" / "typed.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["id"])
async def test_a_typed_case(web, case):
    for message in case["say"]:
        answer = await ask(web, message, conversation_id=case["id"])

    if "amounts" not in case:
        assert all(part in answer["content"] for part in case["says"]), answer
        assert not any(part in answer["content"] for part in case["never"]), answer
    elif not (case.get("may_ask") and answer["type"] == "question"):
        assert answer["type"] == "solution", answer
        assert sorted(filter(None, map(Decimal, answer["content"]["values"].values()))) == case["amounts"]
