"""The public API: a message or a problem in, a result out."""

import json
from dataclasses import replace
from typing import Any, Literal
from uuid import uuid4

from fastapi import APIRouter, HTTPException, Request
from pydantic import BaseModel, Field, ValidationInfo, field_validator

from bot.web.addresses import api_address, person_at
from bot.web.bodies import MAX_BODY_BYTES, MB, Id, Text, read_body, while_connected
from bot.web.errors import Failure
from core.app.backend import Backend
from core.app.saving import Answer
from core.audit import EventKind
from core.i18n import _
from core.incoming import Attachment, Incoming, Person, Said
from core.problem import Problem, ProblemError, Result
from core.problem.model import Record
from core.report.notices.help import QUICK_EXAMPLE, nothing_to_do
from core.report.reply import File
from core.report.text import as_text

_MOST_HISTORY = 1_000
_FAILURES = {
    EventKind.MODEL_UNAVAILABLE: 503,
    EventKind.ALLOWANCE_EXHAUSTED: 429,
    EventKind.SOLVER_FAILED: 500,
    EventKind.TURN_FAILED: 500,
}
_MEANINGS = {
    401: "The token is missing or wrong.",
    403: "The request is from another site, or from another machine while no token is set.",
    413: f"The body is larger than {MAX_BODY_BYTES // MB} MB.",
    415: "The Content-Type is not application/json.",
    422: "A field is wrong. `errors` names each one.",
    500: "The solver or the server failed. It does not mean that the budget is impossible.",
}
_AGENT_MEANINGS = {429: "The allowance for Claude is used up.", 503: "Claude is unavailable."}
_EXAMPLE_PROBLEM = {
    "budgets": [{"dimension": "USD", "limit": 4000}],
    "variables": [{"name": "rent"}, {"name": "savings"}],
    "constraints": [
        {"id": "rent", "expression": "rent == 2200"},
        {"id": "save", "expression": "savings >= 2000", "constraint_type": "soft"},
    ],
}


class HistoryEntry(BaseModel):
    role: Literal["user", "assistant"]
    content: str | dict[str, Any] = Field(description="Text, or the `content` of an earlier solution.")

    @field_validator("content", mode="before")
    @classmethod
    def _text_or_result(cls, content: object) -> object:
        if not isinstance(content, str | dict):
            raise ValueError("This must be text or an earlier result")
        return content

    def said(self, caller: Person) -> Said:
        text = self.content if isinstance(self.content, str) else _gist(self.content)
        return Said(author=caller if self.role == "user" else None, text=text)


class AgentRequest(Record):
    """One message, with its past given either in the request or by `conversation_id`."""

    file: Attachment | None = Field(None, description="A spreadsheet or a bank statement, in base64.")
    message: Text = Field(description="Plain language, quick syntax or pasted cells.")
    conversation_history: list[HistoryEntry] | None = Field(
        None,
        max_length=_MOST_HISTORY,
        description="What was said before, oldest first. A stored conversation reads it only at first.",
    )
    constraints_used: Problem | None = Field(None, description="The problem that this message revises.")
    conversation_id: Id | None = Field(
        None, description="A name of your choosing for a stored conversation. Its first use starts it."
    )

    @field_validator("message")
    @classmethod
    def _not_blank(cls, message: str, info: ValidationInfo) -> str:
        if not message.strip() and not info.data.get("file"):
            raise ValueError("This must not be empty")
        return message

    @field_validator("conversation_id")
    @classmethod
    def _one_problem(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name and info.data.get("constraints_used"):
            raise ValueError("A stored conversation has its own problem: leave out constraints_used")
        return name


class AgentResponse(Record):
    type: Literal["question", "solution"] = Field(
        description="`solution` for any solver result, an infeasible one included; `question` for any text."
    )
    content: str | Result
    constraints_used: Problem | None = Field(description="The problem that was solved; null with a question.")
    files: list[File] = Field(
        default_factory=list,
        exclude_if=lambda files: not files,
        description="Only there when the message asked for an export or a chart.",
    )


REQUEST_MODELS = (AgentRequest, Problem)
"""`read_body` hides these from FastAPI, so the OpenAPI document has to be told of them."""


def api_routes(backend: Backend) -> APIRouter:
    router = APIRouter(prefix="/api", responses=_responses(_MEANINGS))

    @router.post(
        "/agent/solve",
        summary="Send a message",
        operation_id="agent_solve",
        responses=_responses(_AGENT_MEANINGS),
        openapi_extra=_takes(AgentRequest, {"message": QUICK_EXAMPLE}),
    )
    async def agent_solve(request: Request) -> AgentResponse:
        """Claude reads the message and the solver answers it. Quick syntax needs no key."""
        asked = await read_body(request, AgentRequest)
        answer = _answer(backend, asked)
        # A message in a conversation is stored, and its reply waits there for whoever comes back.
        return _response(await (answer if asked.conversation_id else while_connected(request, answer)))

    @router.post(
        "/solve",
        summary="Solve a problem",
        operation_id="solve",
        openapi_extra=_takes(Problem, _EXAMPLE_PROBLEM),
    )
    async def solve(request: Request) -> Result:
        """No model is called and nothing is stored. An infeasible problem is a result, not an error."""
        return await while_connected(request, backend.solve(await read_body(request, Problem)))

    return router


async def _answer(backend: Backend, asked: AgentRequest) -> Answer:
    address = api_address(asked.conversation_id or "")
    caller = person_at(address)
    has_a_past = asked.conversation_id and await backend.knows(address)
    earlier = [] if has_a_past else [entry.said(caller) for entry in asked.conversation_history or []]
    incoming = Incoming(
        id=uuid4().hex,
        address=address,
        author=caller,
        text=asked.message,
        earlier=earlier,
        attachments=[asked.file] if asked.file else [],
    )
    if asked.conversation_id:
        return await stored_answer(backend, incoming)
    try:
        return await backend.answer_unstored(incoming, asked.constraints_used)
    except ProblemError as error:
        raise ProblemError(
            replace(each, place=f"constraints_used.{each.place}".rstrip(".")) for each in error.mistakes
        ) from None


async def stored_answer(backend: Backend, incoming: Incoming) -> Answer:
    receipt = await backend.receive(incoming)
    if receipt is None:
        raise HTTPException(403, _("Allot is not allowed to work here."))
    return await backend.answer(receipt.message_id)


def _response(answer: Answer) -> AgentResponse:
    reply = answer.reply or nothing_to_do()
    if answer.result is not None:
        return AgentResponse(
            type="solution", content=answer.result, constraints_used=answer.problem, files=reply.files
        )
    for event in answer.events:
        if reply.kind == "error" and event.kind in _FAILURES:
            raise HTTPException(_FAILURES[event.kind], as_text(reply))
    return AgentResponse(type="question", content=as_text(reply), constraints_used=None, files=reply.files)


def _gist(result: dict[str, Any]) -> str:
    """The part of an earlier result that tells Claude what the person saw."""
    shown = {key: result[key] for key in ("status", "values", "budgets", "conflict") if result.get(key)}
    return json.dumps(shown or result, default=str, ensure_ascii=False)


def _responses(meanings: dict[int, str]) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Failure, "description": meaning} for status, meaning in meanings.items()}


def _takes(model: type[BaseModel], example: object) -> dict[str, Any]:
    content = {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}, "example": example}
    return {"requestBody": {"required": True, "content": {"application/json": content}}}
