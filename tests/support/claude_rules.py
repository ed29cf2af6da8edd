"""What the Messages API refuses, by its documentation and its SDK's source."""

import hashlib
import json
import re

_ACTIVE = """fable-5-2 fable-5-1 fable-5 mythos-5-2 mythos-5-1 mythos-5 opus-5-6 opus-5-5 opus-5 opus-4-8
opus-4-7 opus-4-6 sonnet-5-6 sonnet-5-5 sonnet-5 sonnet-4-6 haiku-5-5 haiku-4-5"""
MODELS = {f"claude-{name}": "active" for name in _ACTIVE.split()} | {"claude-opus-4-5": "deprecated"}

_PARAMETERS = {
    *("model", "max_tokens", "messages", "system", "tools", "tool_choice", "thinking", "output_config"),
    *("cache_control", "metadata", "stop_sequences", "service_tier", "inference_geo", "speed", "stream"),
}
_TOOL_FIELDS = {"name", "description", "input_schema", "strict", "cache_control", "type", "input_examples"}
_BLOCK_FIELDS = {
    "text": ({"text"}, {"cache_control", "citations"}),
    "thinking": ({"thinking", "signature"}, set()),
    "redacted_thinking": ({"data"}, set()),
    "tool_use": ({"id", "name", "input"}, {"cache_control", "caller"}),
    "tool_result": ({"tool_use_id"}, {"content", "is_error", "cache_control"}),
}
_ANNOTATIONS = {"title", "description", "default"}
_STRICT_KEYWORDS = _ANNOTATIONS | {
    *("type", "properties", "required", "additionalProperties", "items", "minItems", "enum", "const"),
    *("anyOf", "allOf", "$ref", "$defs", "definitions", "pattern", "format"),
}
MAX_STRICT_TOOLS, MAX_OPTIONAL, MAX_UNIONS = 20, 24, 16


class Refusal(Exception):
    def __init__(self, message, status=400):
        super().__init__(message)
        self.message, self.status = message, status


def require(condition, message, status=400):
    if not condition:
        raise Refusal(message, status)


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def conversation_digest(request):
    """The same for requests that show the model the same things."""
    return digest([request.get(part) for part in ("system", "tools", "messages")])


def signature(request, position, words):
    """What binds a thinking block to its words and to everything before its message."""
    return digest([request.get("system"), request.get("tools"), request["messages"][:position], words])


def check_request(request, paused=()):
    """Raise Refusal unless the service would take this. `paused` holds the digests of paused replies."""
    _parameters(request)
    _tools(request.get("tools", []))
    system = request.get("system", [])
    for block in [] if isinstance(system, str) else system:
        require(block.get("type") == "text", "system: only text blocks are allowed")
        _block(block, "system")
    _messages(request, paused)
    blocks = [block for message in request["messages"] for block in _blocks(message)]
    holders = [*request.get("tools", []), *([] if isinstance(system, str) else system), *blocks]
    marks = [holder["cache_control"] for holder in holders if "cache_control" in holder]
    require(len(marks) <= 4, "A maximum of 4 blocks with cache_control may be provided.")
    for mark in marks:
        require(
            mark.get("type") == "ephemeral" and mark.get("ttl", "5m") in ("5m", "1h"),
            "cache_control: invalid",
        )


def _parameters(request):
    for name in request:
        require(name in _PARAMETERS, f"{name}: Extra inputs are not permitted")
    for name in ("model", "max_tokens", "messages"):
        require(name in request, f"{name}: Field required")
    require(request["model"] in MODELS, f"model: {request['model']}", 404)
    limit = request["max_tokens"]
    require(isinstance(limit, int) and 1 <= limit <= 128_000, "max_tokens: must be from 1 to 128000")
    require(not request.get("stream"), "stream: the stand-in does not stream")
    choice = request.get("tool_choice", {"type": "auto"})
    require(choice.get("type") in ("auto", "none"), "tool_choice: forced tool use is not supported")
    require(
        request.get("thinking", {"type": "adaptive"}).get("type") == "adaptive", "thinking: must be adaptive"
    )
    require("budget_tokens" not in request.get("thinking", {}), "thinking: budgets are not supported")
    effort = request.get("output_config", {}).get("effort", "medium")
    require(effort in ("low", "medium", "high", "xhigh", "max"), "output_config.effort: invalid")
    require(
        len(json.dumps(request, ensure_ascii=False)) <= 4_000_000, "prompt is too long: > 1000000 maximum"
    )


def _tools(tools):
    names = [tool.get("name", "") for tool in tools]
    require(len(set(names)) == len(names), "tools: Tool names must be unique.")
    for tool, name in zip(tools, names, strict=True):
        require(re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", name), "tools: invalid name")
        require(set(tool) <= _TOOL_FIELDS, f"tools.{name}: Extra inputs are not permitted")
        schema = tool.get("input_schema", {})
        require(schema.get("type") == "object", f"tools.{name}.input_schema.type: must be object")
        require(not {"oneOf", "anyOf", "allOf"} & set(schema), f"tools.{name}: no union at the top level")
    optional, unions = strict_counts(tools)
    require(sum(bool(tool.get("strict")) for tool in tools) <= MAX_STRICT_TOOLS, "Too many strict tools.")
    require(optional <= MAX_OPTIONAL, f"Schemas contain too many optional parameters ({optional}).")
    require(unions <= MAX_UNIONS, f"Schemas contain too many parameters with union types ({unions}).")


def strict_counts(tools):
    """The optional and the union-typed parameters of all strict tools, with every `$ref` expanded."""
    found = []
    for tool in tools:
        if tool.get("strict"):
            found += _walk(tool["input_schema"], tool["input_schema"], ())
    return found.count("optional"), found.count("union")


def _walk(schema, root, inside):
    for keyword in schema:
        require(keyword in _STRICT_KEYWORDS, f"input_schema: '{keyword}' is not supported")
    if reference := schema.get("$ref"):
        require(reference not in inside, "input_schema: recursive schemas are not supported")
        local = re.fullmatch(r"#/(\$defs|definitions)/(.+)", reference)
        require(local and local[2] in root.get(local[1], {}), f"input_schema: cannot resolve {reference}")
        yield from _walk(root[local[1]][local[2]], root, (*inside, reference))
    require(schema.get("minItems", 0) in (0, 1), "input_schema: 'minItems' must be 0 or 1")
    for value in [*schema.get("enum", []), schema.get("const")]:
        require(not isinstance(value, dict | list), "input_schema: 'enum' and 'const' must be primitive")
    require(
        not re.search(r"\(\?[=!<]|\\[1-9bB]", schema.get("pattern", "")), "input_schema: complex 'pattern'"
    )
    if "anyOf" in schema:
        require(set(schema) <= _ANNOTATIONS | {"anyOf"}, "input_schema: 'anyOf' must stand alone")
    if "anyOf" in schema or isinstance(schema.get("type"), list):
        yield "union"
    if schema.get("type") == "object" or "properties" in schema:
        require(schema.get("additionalProperties") is False, "'additionalProperties' must be set to false")
    properties = schema.get("properties", {})
    yield from ("optional" for name in properties if name not in schema.get("required", []))
    items = [schema["items"]] if "items" in schema else []
    for part in [*properties.values(), *items, *schema.get("anyOf", []), *schema.get("allOf", [])]:
        yield from _walk(part, root, inside)


def _blocks(message):
    content = message.get("content", [])
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _block(block, place):
    require(block.get("type") in _BLOCK_FIELDS, f"{place}: unknown block type")
    required, optional = _BLOCK_FIELDS[block["type"]]
    require(required <= set(block), f"{place}: Field required")
    require(set(block) <= {"type"} | required | optional, f"{place}: Extra inputs are not permitted")
    if block["type"] == "text":
        require(block["text"].strip(), f"{place}: text content blocks must contain non-whitespace text")
    if block.get("is_error"):
        require(block.get("content"), f"{place}: content cannot be empty if is_error is true")


def _messages(request, paused):
    messages = request["messages"]
    require(messages, "messages: at least one message is required")
    asked = []
    for position, message in enumerate(messages):
        place, blocks = f"messages.{position}", _blocks(message)
        require(message.get("role") in ("user", "assistant", "system"), f"{place}.role: invalid")
        require(blocks, f"{place}: all messages must have non-empty content")
        for block in blocks:
            _block(block, place)
            if block["type"] == "thinking":
                bound = block["signature"] == signature(request, position, block["thinking"])
                require(bound, f"{place}: thinking block is bound to a different conversation")
        kinds = [block["type"] for block in blocks]
        require(
            kinds[-1] != "thinking", f"{place}: The final block in an assistant message cannot be thinking."
        )
        answered = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        require(set(asked) <= set(answered), f"{place}: tool_use ids were found without tool_result blocks")
        require(sorted(asked) == sorted(answered), f"{place}: unexpected tool_use_id in tool_result blocks")
        require(
            set(kinds[: len(answered)]) <= {"tool_result"}, f"{place}: tool_result blocks must come first"
        )
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
        require(not asked or message["role"] == "assistant", f"{place}: only the assistant uses tools")
        require(not asked or "thinking" in kinds, f"{place}: thinking blocks must be passed back")
    if messages[-1]["role"] == "assistant":
        require(digest(messages[-1]["content"]) in paused, "This model does not support assistant prefill.")
