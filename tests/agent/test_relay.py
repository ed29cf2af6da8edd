import asyncio
import json

import pytest

from core.agent import loop
from core.agent.client import Claude
from core.agent.contract import Allowance, Briefing, Remark
from core.conversation.commands import COMMANDS
from core.problem.intents import Ask
from tests.bench.relay import Relay, next_page, submit, waiting
from tests.support.backend import until


async def read(relay, words):
    async def accept(intent):
        pass

    async with Claude(relay.api_key, relay.url) as client:
        briefing = Briefing(Remark("Ana", words))
        return await loop.read(
            briefing,
            client.call,
            tools=COMMANDS.tools,
            model="claude-sonnet-5-6",
            allowance=Allowance(),
            accept=accept,
        )


async def test_requests_wait_together_and_answers_are_kept_for_the_next_run(tmp_path):
    with Relay(tmp_path, poll=0.01) as relay:
        first = asyncio.create_task(read(relay, "Split the pot"))
        (one,) = await until(lambda: waiting(tmp_path))
        second = asyncio.create_task(read(relay, "Hello"))
        (two,) = await until(lambda: set(waiting(tmp_path)) - {one})
        page = next_page(tmp_path, quiet=0)
        assert "Split the pot" in page and "Hello" in page and "You are the reader" not in page
        assert loop.system_prompt() in (tmp_path / "prompt.md").read_text(encoding="utf-8")
        parts = [
            json.loads((tmp_path / name).read_bytes()) for name in ("prompt.json", f"requests/{one}.json")
        ]
        assert parts[0] | parts[1] == relay.requests[0]
        assert sorted(waiting(tmp_path, (1, 2)) + waiting(tmp_path, (2, 2))) == sorted([one, two])
        answers = f'{one} ask_question {{\n"question": "How much?"}}\n\n{two} text Hi.\nAsk away.\n'
        assert submit(tmp_path, answers) == []
        assert (await first, await second) == (Ask(text="How much?"), Ask(text="Hi.\nAsk away."))
    assert next_page(tmp_path).startswith("FINISHED")
    with Relay(tmp_path) as relay:
        assert await read(relay, "Split the pot") == Ask(text="How much?")


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ('ID ask_question {"question": ', "Expecting value"),
        ("ID ask_question [1]", "JSON object"),
        ('ID create_constraint_problem {"title": 5}', "$.title"),
        ("00000000 stay_silent", "no such request"),
        ("Here are my answers", "No answer"),
    ],
)
async def test_an_answer_that_the_service_could_not_send_leaves_its_request_waiting(tmp_path, answer, fault):
    with Relay(tmp_path, poll=0.01) as relay:
        turn = asyncio.create_task(read(relay, "Split the pot"))
        (name,) = await until(lambda: waiting(tmp_path))
        assert fault in submit(tmp_path, answer.replace("ID", name))[0]
        assert submit(tmp_path, f"{name} text Well?") == []
        assert await turn == Ask(text="Well?")
