"""One turn's conversation with Claude: a single call, and two repairs at most."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache
from importlib.resources import files
from typing import Any

from core.agent.allowance import Meter, describe
from core.agent.briefing import render
from core.agent.contract import Allowance, Briefing, ModelCall
from core.agent.data import defused
from core.agent.grounding import figures_in, unfounded
from core.agent.tools import Toolbox
from core.problem.errors import Mistake, ModelError, ProblemError
from core.problem.intents import Ask, Intent, StaySilent

MAX_REPAIRS = 2
_MAX_PAUSES = 2
_MAX_MISTAKES = 40

Block = dict[str, Any]


@cache
def system_prompt() -> str:
    return files("core.agent").joinpath("prompt.md").read_text(encoding="utf-8")


def request_for(model: str, tools: Toolbox, messages: list[dict[str, Any]]) -> dict[str, Any]:
    """A request but for its output limit."""
    return {
        "model": model,
        # Tools come before the system prompt in the cached prefix, so one mark covers both.
        "system": [_text(system_prompt()) | {"cache_control": {"type": "ephemeral"}}],
        "tools": tools.definitions,
        "tool_choice": {"type": "auto", "disable_parallel_tool_use": True},
        "messages": list(messages),
    }


async def read(
    briefing: Briefing,
    call_model: ModelCall,
    *,
    tools: Toolbox,
    model: str,
    allowance: Allowance,
    accept: Callable[[Intent], Awaitable[None]],
) -> Intent:
    """What the new message asks for, once `accept` has taken it.

    `accept` raises ProblemError to have Claude mend its call; anything else that it raises passes through.
    Raises ModelError, AllowanceError, or ProblemError for a message that is too long to send.
    """
    exchange = _Exchange(call_model, tools, model, allowance)
    told = await asyncio.to_thread(render, briefing)
    exchange.say([_text(told)])
    for _ in range(1 + MAX_REPAIRS):
        blocks = await exchange.answer()
        if blocks is None:
            continue
        try:
            intent = _intent(blocks, tools, briefing)
            if isinstance(intent, Ask) and (briefing.problem or not intent.is_question):
                _refuse_own_figures(intent.text, told)
            await accept(intent)
        except ProblemError as error:
            exchange.say(_objections(blocks, error))
        else:
            return intent
    raise ModelError("unusable", f"No valid call after {MAX_REPAIRS} repairs.")


class _Exchange:
    """A history that only grows, since changing any of it would invalidate Claude's thinking blocks."""

    def __init__(self, call_model: ModelCall, tools: Toolbox, model: str, allowance: Allowance) -> None:
        self._tools = tools
        self._call_model = call_model
        self._model = model
        self._allowance = describe(allowance)
        self._meter = Meter(allowance, model)
        self._messages: list[dict[str, Any]] = []

    def say(self, blocks: list[Block]) -> None:
        reminder = [_text(self._allowance)] if self._allowance else []
        self._messages.append({"role": "user", "content": blocks + reminder})

    async def answer(self) -> list[Block] | None:
        """Claude's next whole answer. Null when the service spoilt it, so that it must be asked again."""
        answer: list[Block] = []
        for _ in range(1 + _MAX_PAUSES):
            response = await self._call()
            reason = response.get("stop_reason")
            if reason == "schema_enforcement_failed":
                return None
            blocks = _sendable(response["content"])
            if blocks:
                self._messages.append({"role": "assistant", "content": blocks})
            answer += blocks
            if reason != "pause_turn":
                return answer
        raise ModelError("unusable", "pause_turn")

    async def _call(self) -> dict[str, Any]:
        request = request_for(self._model, self._tools, self._messages)
        max_tokens, seconds = self._meter.admit(request)
        cut_short = self._meter.cut_short()
        try:
            with self._meter.timing():
                response = await self._call_model(request | {"max_tokens": max_tokens}, seconds)
        except ModelError as error:
            if error.reason == "timeout" and self._meter.seconds_left <= 0:
                raise self._meter.out_of_time() from error
            raise
        self._meter.record(response)
        match response.get("stop_reason"):
            case "end_turn" | "stop_sequence" | "tool_use" | "pause_turn" | "schema_enforcement_failed":
                return response
            case "max_tokens":
                raise cut_short
            case "model_context_window_exceeded":
                raise ModelError("truncated", "model_context_window_exceeded")
            case "refusal":
                raise ModelError("refusal", str((response.get("stop_details") or {}).get("category") or ""))
            case other:
                raise ModelError("unusable", f"Unknown stop reason: {other}")


def _sendable(content: list[Block]) -> list[Block]:
    """The service can write blank text, or end on its thinking, but refuses to be sent either."""
    blocks = [each for each in content if each["type"] != "text" or _words([each])]
    while blocks and blocks[-1]["type"] in ("thinking", "redacted_thinking"):
        blocks.pop()
    return blocks


def _text(text: str) -> Block:
    return {"type": "text", "text": text}


def _words(blocks: list[Block]) -> str:
    return "".join(block.get("text") or "" for block in blocks if block["type"] == "text").strip()


def _calls(blocks: list[Block]) -> list[Block]:
    return [block for block in blocks if block["type"] == "tool_use"]


def _intent(blocks: list[Block], tools: Toolbox, briefing: Briefing) -> Intent:
    calls = _calls(blocks)
    if len(calls) > 1:
        raise ProblemError([Mistake("Make one call only. Put several changes in one list of edits.")])
    if calls:
        return tools.intent_of(str(calls[0].get("name")), calls[0].get("input"), briefing.problem)
    if words := _words(blocks):
        return Ask(text=words)
    if briefing.addressed:
        raise ProblemError([Mistake("The answer was empty. Call one tool.")])
    return StaySilent()


def _refuse_own_figures(words: str, told: str) -> None:
    """People would take them for the solver's. Before there is a plan, a question may give an example."""
    if figures := unfounded(words, figures_in(told)):
        message = (
            f"Neither the thread nor the solver gave {', '.join(figures)}. "
            "Have the solver work it out with a tool, or leave it out."
        )
        raise ProblemError([Mistake(message)])


def _objections(blocks: list[Block], error: ProblemError) -> list[Block]:
    mistakes = [f"- {mistake}" for mistake in error.mistakes[:_MAX_MISTAKES]]
    text = defused(
        "\n".join(["Nothing was done. Mend all of this, and send the whole call again:", *mistakes])
    )
    results = [
        {"type": "tool_result", "tool_use_id": call.get("id"), "is_error": True, "content": text}
        for call in _calls(blocks)
    ]
    return results or [_text(text)]
