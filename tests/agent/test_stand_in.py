"""The stand-in refuses what the service refuses: otherwise every test that leans on it proves nothing."""

import anthropic
import pytest

from tests.support.claude import ClaudeServer, error, reply, text, tool

HELLO = {"role": "user", "content": "Hello"}
STRING = {"type": "string"}


@pytest.fixture(scope="module")
def server():
    with ClaudeServer() as claude:
        claude.respond_with(lambda request: tool("look", at="this"))
        yield claude


@pytest.fixture(scope="module")
def sdk(server):
    with anthropic.Anthropic(api_key=server.api_key, base_url=server.url, max_retries=0) as client:
        yield client


@pytest.fixture
def send(sdk):
    def send(**changes):
        return sdk.messages.create(
            model="claude-sonnet-5-6", max_tokens=99, messages=[HELLO], extra_body=changes
        )

    return send


def record(properties, required=True, **more):
    needed = list(properties) if required else []
    return {
        "type": "object",
        "properties": properties,
        "required": needed,
        "additionalProperties": False,
    } | more


def strict(schema, name="look"):
    return {"name": name, "strict": True, "input_schema": schema}


def field(schema):
    return {"tools": [strict(record({"x": schema}))]}


def fields(count, schema=STRING):
    return {f"f{n}": schema for n in range(count)}


NULLABLE = {"anyOf": [STRING, {"type": "null"}]}
TWICE = {"a": {"$ref": "#/$defs/part"}, "b": {"$ref": "#/$defs/part"}}
MARKED = text("x") | {"cache_control": {"type": "ephemeral"}}


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"temperature": 0}, "temperature"),
        ({"top_p": 1}, "top_p"),
        ({"top_k": 1}, "top_k"),
        ({"max_tokens": 0}, "max_tokens"),
        ({"tool_choice": {"type": "any"}}, "forced"),
        ({"tool_choice": {"type": "tool", "name": "look"}}, "forced"),
        ({"thinking": {"type": "disabled"}}, "adaptive"),
        ({"thinking": {"type": "enabled", "budget_tokens": 2000}}, "adaptive"),
        ({"output_config": {"effort": "huge"}}, "effort"),
        ({"messages": []}, "at least one"),
        ({"messages": [HELLO, {"role": "assistant", "content": "{"}]}, "prefill"),
        ({"messages": [{"role": "user", "content": " "}]}, "non-whitespace"),
        ({"messages": [{"role": "user", "content": []}]}, "non-empty"),
        ({"system": [MARKED] * 5}, "maximum of 4"),
        (field({"oneOf": [STRING]}), "oneOf"),
        (field({"not": STRING}), "not"),
        (field({"type": "integer", "minimum": 0}), "minimum"),
        (field({"type": "string", "maxLength": 9}), "maxLength"),
        (field({"type": "array", "items": STRING, "maxItems": 9}), "maxItems"),
        (field({"type": "array", "items": STRING, "minItems": 2}), "minItems"),
        (field({"type": "object", "properties": {}}), "additionalProperties"),
        (field({"enum": [{"a": 1}]}), "primitive"),
        (field({"type": "string", "pattern": "(?=a)"}), "pattern"),
        (field({"$ref": "https://example.com/schema"}), "resolve"),
        ({"tools": [strict(record(TWICE, **{"$defs": {"part": record(TWICE)}}))]}, "recursive"),
        ({"tools": [strict(record(TWICE, **{"$defs": {"part": record(fields(13), False)}}))]}, "optional"),
        ({"tools": [strict(record(fields(13), False), name) for name in "ab"]}, "optional"),
        ({"tools": [strict(record(fields(17, NULLABLE)))]}, "union"),
        ({"tools": [strict(record({}), f"t{n}") for n in range(21)]}, "Too many strict"),
        ({"tools": [strict(record({}))] * 2}, "unique"),
    ],
)
def test_refuses(send, changes, complaint):
    with pytest.raises(anthropic.BadRequestError, match=complaint):
        send(**changes)


def test_takes_schemas_at_the_limits_and_anything_that_is_not_strict(send):
    loose = {"name": "loose", "input_schema": record(fields(40, {"oneOf": [STRING]}), False)}
    tools = [strict(record(fields(24), False), "a"), strict(record(fields(16, NULLABLE)), "b"), loose]
    assert send(tools=tools).stop_reason == "tool_use"


def test_refuses_an_unknown_model_and_a_wrong_key(send, server):
    with pytest.raises(anthropic.NotFoundError):
        send(model="claude-sonnet-4-5")
    with (
        anthropic.Anthropic(api_key="other", base_url=server.url) as sdk,
        pytest.raises(anthropic.AuthenticationError),
    ):
        sdk.models.retrieve("claude-sonnet-5-6")


def test_history_must_be_echoed_unchanged_and_every_call_answered(send):
    thought, call = (block.to_dict() for block in send().content)
    result = {"type": "tool_result", "tool_use_id": call["id"], "content": "done"}

    def go_on(*, first=HELLO, said=(thought, call), then=(result,), **changes):
        later = [{"role": "assistant", "content": list(said)}, {"role": "user", "content": list(then)}]
        return send(messages=[first, *later], **changes)

    assert go_on(then=[result, text("More")]).stop_reason == "tool_use"
    for changes, complaint in [
        ({"then": [text("More")]}, "without tool_result"),
        ({"then": [text("More"), result]}, "come first"),
        ({"then": [result, result | {"tool_use_id": "toolu_other"}]}, "unexpected"),
        ({"said": [call]}, "passed back"),
        ({"said": [thought | {"thinking": "edited"}, call]}, "different conversation"),
        ({"first": HELLO | {"content": "Trimmed"}}, "different conversation"),
        ({"system": "A new prompt"}, "different conversation"),
        ({"tools": [strict(record({}))]}, "different conversation"),
    ]:
        with pytest.raises(anthropic.BadRequestError, match=complaint):
            go_on(**changes)


def test_only_a_long_marked_prefix_is_cached(send):
    long = MARKED | {"text": "word " * 2000}
    first, second = send(system=[long]).usage, send(system=[long]).usage
    assert first.cache_read_input_tokens == second.cache_creation_input_tokens == 0
    assert second.cache_read_input_tokens == first.cache_creation_input_tokens > 2000
    for system in ([MARKED], [text("other " * 2000)]):
        assert [send(system=system).usage.cache_read_input_tokens for _ in range(2)] == [0, 0]


def test_the_script_comes_before_the_callback(send, server):
    server.script(error(429, retry_after=7), reply(text("cut"), stop_reason="max_tokens"))
    with pytest.raises(anthropic.RateLimitError) as limited:
        send()
    assert limited.value.response.headers["retry-after"] == "7"
    assert [send().stop_reason, send().stop_reason] == ["max_tokens", "tool_use"]
