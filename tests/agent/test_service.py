"""Where the Anthropic API does not do the obvious thing."""

from decimal import Decimal

import pytest

from bot import wiring
from bot.settings import Settings
from core.agent import client as client_module
from core.agent.allowance import Meter
from core.agent.client import Claude
from core.agent.loop import request_for
from core.agent.usage import usage_of
from core.conversation.commands import COMMANDS
from core.problem.errors import ModelError
from tests.support.claude import error, text

MODEL = "claude-sonnet-5-6"
REQUEST = request_for(MODEL, COMMANDS.tools, [{"role": "user", "content": "Hello"}]) | {"max_tokens": 100}


async def reason(client):
    with pytest.raises(ModelError) as failure:
        await client.call(REQUEST, 180)
    return failure.value.reason


async def test_a_key_with_no_workspace_is_explained_and_works_once_given_one(claude, client):
    claude.workspace_id = "wrkspc_1"
    [(works, advice)] = await client.diagnose(MODEL, COMMANDS.tools)
    assert not works and "ANTHROPIC_WORKSPACE_ID must name one" in advice
    assert await reason(client) == "no_workspace"

    claude.script(text("Hi"))
    async with wiring.claude(Settings(**claude.env, ANTHROPIC_WORKSPACE_ID="wrkspc_1")) as named:
        [(works, advice)] = await named.diagnose(MODEL, COMMANDS.tools, send=True)
    assert works and "answered a real request" in advice and len(claude.requests) == 1


@pytest.mark.parametrize("code", ["enforced_spend_limit_reached", "contract_spend_limit_reached"])
async def test_the_spend_limit_is_not_tried_again_or_called_brief(claude, client, code):
    claude.respond_with(lambda request: error(429, code=code, retry_after=0))
    assert await reason(client) == "billing" and len(claude.requests) == 1
    [(works, advice)] = await client.diagnose(MODEL, COMMANDS.tools, send=True)
    assert not works and "spend limit" in advice


async def test_a_schema_that_is_slow_to_compile_is_done_without(claude, client, monkeypatch):
    monkeypatch.setattr(client_module, "_COMPILE_SECONDS", 0.2)
    claude.compile_seconds = 600
    claude.respond_with(lambda request: text("Hi"))

    [(works, advice)] = await client.diagnose(MODEL, COMMANDS.tools, send=True)

    assert works and "does without them" in advice
    assert not any("strict" in tool for tool in claude.requests[0]["tools"])


async def test_a_slow_answer_is_waited_for_once_the_schema_is_compiled(claude, monkeypatch):
    claude.respond_with(lambda request: text("Hi"))
    async with Claude(claude.api_key, claude.url) as client:
        await client.call(REQUEST, 180)
        monkeypatch.setattr(client_module, "_COMPILE_SECONDS", 0)
        await client.call(REQUEST, 180)
    assert ["strict" in request["tools"][0] for request in claude.requests] == [True, True]


def test_a_stated_price_counts_in_place_of_the_guess():
    settings = Settings(model_price="input=1,output=5", turn_costs="usd=0.05")
    allowance = wiring.conversation_settings(settings).allowance
    response = {"model": "other", "usage": {"input_tokens": 10**6, "output_tokens": 10**6}}

    assert usage_of(response, allowance.price).usd == Decimal(6)
    assert Meter(allowance, "other").admit({})[0] == 10_000


async def test_the_doctor_says_when_the_service_refuses_the_schema(claude, client):
    claude.script(error(400, "The compiled grammar is too large."), text("Hi"))

    [(works, advice)] = await client.diagnose(MODEL, COMMANDS.tools, send=True)

    assert works and "does without them" in advice
