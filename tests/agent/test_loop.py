"""The loop and the client, through the real SDK and the strict stand-in."""

import json
import threading
from decimal import Decimal

import pytest

from core.agent import loop
from core.agent.client import Claude
from core.agent.contract import Allowance, Briefing, Remark
from core.conversation.commands import COMMANDS
from core.language.check import check
from core.problem.errors import AllowanceError, ModelError, ProblemError, SolverError
from core.problem.intents import Ask, Create, StaySilent
from tests.support.claude import error, hang_up, input_tokens, prompt_of, raw, reply, text, thinking, tool

MODEL = "claude-sonnet-5-6"
ASK = tool("ask_question", question="What is the total?")
UNLIMITED = Allowance()


def create(*rules, limit="100"):
    return tool(
        "create_constraint_problem",
        budgets=[{"dimension": "USD", "limit": limit}],
        variables=[{"name": "rent"}],
        constraints=[{"expression": rule} for rule in rules],
    )


GOOD, BAD = create("rent <= 50"), create("rnet <= 50", "rent * rent <= 4")


async def checked(intent):
    if isinstance(intent, Create):
        check(intent.problem)


@pytest.fixture
def read(client):
    def read(allowance=UNLIMITED, accept=checked, model=MODEL, words="Split 100", **briefing):
        given = Briefing(Remark("Ana", words), **briefing)
        return loop.read(
            given, client.call, tools=COMMANDS.tools, model=model, allowance=allowance, accept=accept
        )

    return read


async def failure(call, kind=ModelError):
    with pytest.raises(kind) as raised:
        await call
    return raised.value


async def test_an_ordinary_turn_is_one_call_and_the_next_reads_the_cache(claude, read):
    claude.script([text("Here you go."), GOOD], ASK)
    assert (await read()).problem.constraints[0].expression == "rent <= 50"
    assert await read(words="Something else") == Ask(text="What is the total?")
    first, second = claude.usages
    assert (
        second["cache_read_input_tokens"]
        == first["cache_creation_input_tokens"]
        > 20 * second["input_tokens"]
    )


@pytest.mark.parametrize("stop_reason", ["end_turn", "stop_sequence"])
async def test_text_is_a_question(claude, read, stop_reason):
    claude.script(reply(text(" How much is there? "), stop_reason=stop_reason))
    assert await read() == Ask(text="How much is there?")


async def test_json_numbers_keep_every_digit(claude, client):
    async def checkpointed(request, seconds):
        return json.loads(json.dumps(await client.call(request, seconds)))

    claude.script(create(limit=Decimal("1234567890123.4567891")))
    briefing = Briefing(Remark("Ana", "Split it"))
    intent = await loop.read(
        briefing, checkpointed, tools=COMMANDS.tools, model=MODEL, allowance=UNLIMITED, accept=checked
    )
    assert intent.problem.budgets[0].limit == "1234567890123.4567891"


async def test_a_repair_gets_every_mistake_and_the_history_only_grows(claude, read):
    claude.script([thinking("Let me see."), text(""), BAD], BAD, GOOD)
    assert isinstance(await read(), Create)
    first, second, third = (request["messages"] for request in claude.requests)
    assert (second[:1], third[:3]) == (first, second)
    assert second[1]["content"][0]["thinking"] == "Let me see."
    (result,) = second[2]["content"]
    assert result["is_error"]
    assert "Did you mean “rent”" in result["content"] and "Two unknowns" in result["content"]


async def test_there_are_two_repairs_at_most(claude, read):
    claude.script(BAD, BAD, BAD, GOOD)
    assert (await failure(read())).reason == "unusable"
    assert claude.unused == 1


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (tool("send_money"), "no such tool"),
        ([GOOD, ASK], "one call only"),
        (tool("ask_question", question=" "), "question: This field is required"),
        (tool("revise_problem", edits="rent 5"), "edits:"),
        (tool("probe_problem", goal="maximize"), "expression: This field is required"),
        (reply(text("")), "answer was empty"),
        (raw(b'{"content": [], "stop_reason": "end_turn"}'), "answer was empty"),
    ],
)
async def test_any_wrong_answer_is_repaired(claude, read, wrong, told):
    claude.script(wrong, GOOD)
    assert isinstance(await read(), Create)
    assert told in prompt_of(claude.requests[1])


async def test_an_empty_answer_to_side_talk_is_silence(claude, read):
    claude.script(reply())
    assert await read(addressed=False) == StaySilent()


async def test_a_solver_failure_is_not_claudes_to_mend(claude, read):
    async def broken(intent):
        raise SolverError

    claude.script(GOOD, GOOD)
    await failure(read(accept=broken), SolverError)
    assert claude.unused == 1


async def test_a_message_too_long_to_send_whole_costs_no_call(claude, read):
    assert "20,001 characters" in str(await failure(read(words="x" * 20_001), ProblemError))
    assert not claude.requests


@pytest.mark.parametrize(
    ("stop_reason", "reason"),
    [
        ("max_tokens", "truncated"),
        ("model_context_window_exceeded", "truncated"),
        ("refusal", "refusal"),
        ("schema_enforcement_failed", "unusable"),
        ("pause_turn", "unusable"),
        ("something_new", "unusable"),
    ],
)
async def test_an_unfinished_answer_is_never_acted_on(claude, read, stop_reason, reason):
    async def never(intent):
        pytest.fail("An unfinished answer was accepted.")

    block = text("Half") if stop_reason == "pause_turn" else GOOD
    claude.respond_with(lambda request: reply(block, stop_reason=stop_reason))
    assert (await failure(read(accept=never))).reason == reason
    assert len(claude.requests) <= 3 and not claude.refused


async def test_a_spoilt_answer_is_discarded_and_a_paused_one_sent_back(claude, read):
    claude.script(
        reply(BAD, stop_reason="schema_enforcement_failed"),
        reply(text("Hm."), stop_reason="pause_turn"),
        BAD,
        GOOD,
    )
    assert isinstance(await read(), Create)
    assert claude.requests[1] == claude.requests[0]
    assert claude.requests[2]["messages"][-1]["content"][-1] == text("Hm.")


@pytest.mark.parametrize(
    ("status", "message", "reason", "tries"),
    [
        (400, "Bad: my salary", "rejected", 1),
        (400, "prompt is too long", "too_large", 1),
        (400, "Your credit balance is too low", "billing", 1),
        (400, "You have reached your specified API usage limits.", "billing", 1),
        (401, "", "bad_key", 1),
        (402, "", "billing", 1),
        (403, "", "forbidden", 1),
        (404, "", "unknown_model", 1),
        (408, "", "timeout", 3),
        (413, "", "too_large", 1),
        (429, "", "rate_limited", 3),
        (500, "", "overloaded", 3),
        (529, "", "overloaded", 3),
    ],
)
async def test_each_http_error_has_its_reason(claude, read, status, message, reason, tries):
    claude.respond_with(lambda request: error(status, message, retry_after=0))
    failed = await failure(read())
    assert (failed.reason, len(claude.requests)) == (reason, tries)
    assert "salary" not in failed.detail and claude.api_key not in failed.detail


async def test_a_passing_failure_is_tried_again(claude, read):
    claude.script(error(529, retry_after=0), ASK)
    assert isinstance(await read(), Ask)


async def test_a_long_retry_after_is_reported_and_not_waited_for(claude, read):
    claude.script(error(429, retry_after=3600))
    assert (await failure(read())).reason == "rate_limited"


@pytest.mark.parametrize("slow", [error(429, retry_after=25), reply(ASK, gate=threading.Event())])
async def test_the_deadline_covers_waiting_and_retries(claude, read, slow):
    claude.script(slow, ASK)
    failed = await failure(read(Allowance(seconds=0.3)), AllowanceError)
    assert (failed.scope, failed.dimension, failed.limit) == ("turn", "seconds", "0.3")


async def test_there_is_a_deadline_without_a_time_budget(claude, read, monkeypatch):
    monkeypatch.setattr("core.agent.allowance.DEADLINE", 0.2)
    claude.script(reply(ASK, gate=threading.Event()))
    assert (await failure(read())).reason == "timeout"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(hang_up(), "unreachable"), (raw(b"<html>Log in</html>"), "unusable"), (raw(b"[1]"), "unusable")],
)
async def test_a_broken_endpoint_is_a_model_error(claude, answer, reason):
    claude.script(answer)
    request = {"model": MODEL, "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]}
    async with Claude(claude.api_key, claude.url, max_retries=0) as client:
        assert (await failure(client.call(request, 60))).reason == reason


async def test_a_schema_that_the_service_cannot_compile_is_sent_without_strict(claude, read):
    claude.script(error(400, "The compiled grammar is too large."), BAD, GOOD)
    assert isinstance(await read(), Create)
    assert ["strict" in request["tools"][0] for request in claude.requests] == [True, False, False]


async def test_only_the_given_key_is_used(claude, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.api_key)
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", claude.api_key)
    for key in ("wrong", "", "“curly”"):
        async with Claude(key, claude.url) as client:
            ((ok, advice),) = await client.diagnose(MODEL, COMMANDS.tools)
        assert not ok and "ANTHROPIC_API_KEY" in advice


@pytest.mark.parametrize(
    ("model", "works", "says"),
    [
        (MODEL, True, "is available."),
        ("claude-opus-4-5", True, "deprecated"),
        ("claude-sonnet-5", True, "price is unknown"),
        ("sonnet", False, "ALLOT_MODEL"),
    ],
)
async def test_the_doctors_check_uses_no_tokens(claude, client, model, works, says):
    ((ok, advice),) = await client.diagnose(model, COMMANDS.tools)
    assert (ok, claude.requests) == (works, [])
    assert says in advice


async def test_the_doctor_shows_why_the_service_turns_requests_down(client, monkeypatch):
    monkeypatch.setattr("tests.support.claude_rules.MAX_OPTIONAL", 1)
    ((ok, advice),) = await client.diagnose(MODEL, COMMANDS.tools)
    assert not ok and "too many optional parameters" in advice


@pytest.mark.parametrize(
    ("allowance", "words"),
    [
        (Allowance(costs={"tokens": Decimal(90_000)}), "tokens 90000"),
        (Allowance(costs={"carbon": Decimal(0)}), "carbon 0"),
        (Allowance(seconds=450), "450 seconds"),
        (Allowance(solves=3), "3 solves"),
        (Allowance(weights={"speed": Decimal("0.7"), "quality": Decimal(0)}), "speed 0.7, quality 0"),
    ],
)
async def test_each_part_of_the_allowance_alone_reaches_every_call(claude, read, allowance, words):
    claude.script(BAD, ASK, GOOD)
    await read(allowance)
    await read(allowance, history=[Remark("Ana", "Split it"), Remark(None, "What is the total?")])
    first, repair, follow_up = (request["messages"][-1]["content"][-1]["text"] for request in claude.requests)
    assert first == repair == follow_up
    assert words in first


async def test_an_empty_allowance_says_nothing(claude, read):
    claude.script(ASK)
    await read()
    assert "allowance" not in prompt_of(claude.requests[0])


@pytest.mark.parametrize(
    ("dimension", "limit", "calls"),
    [
        ("api_calls", "2", 2),
        ("api_calls", "0", 0),
        ("tokens", "5000", 0),
        ("tokens", "19000", 1),
        ("usd", "0.038", 1),
        ("usd", "0", 0),
    ],
)
async def test_a_known_cost_stops_the_turn(claude, read, dimension, limit, calls):
    claude.respond_with(lambda request: BAD)
    failed = await failure(read(Allowance(costs={dimension: Decimal(limit)})), AllowanceError)
    assert (failed.dimension, failed.limit, len(claude.requests)) == (dimension, limit, calls)


@pytest.mark.parametrize(("dimension", "limit"), [("tokens", "19000"), ("usd", "0.05")])
async def test_a_calls_input_and_output_together_fit_the_allowance(claude, read, dimension, limit):
    claude.script(reply(GOOD, stop_reason="max_tokens"))
    failed = await failure(read(Allowance(costs={dimension: Decimal(limit)})), AllowanceError)
    (sent,) = claude.requests
    given, written = input_tokens(sent), sent["max_tokens"]
    most = given + written if dimension == "tokens" else Decimal(2 * given + 10 * written) / 10**6
    assert failed.dimension == dimension and Decimal(limit) * Decimal("0.75") < most <= Decimal(limit)
