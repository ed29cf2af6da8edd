"""Every failure as JSON of one shape."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fastapi import FastAPI, Request, Response
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from core.problem.errors import ProblemError, SolverError
from core.report.errors import error_reply
from core.report.text import as_text

_MOST_MISTAKES = 100


class FieldError(BaseModel):
    field: str = Field(
        description="A path such as `constraints[2].expression`; `body` for the whole request."
    )
    message: str


class Failure(BaseModel):
    detail: str = Field(description="What went wrong, for a person to read.")
    errors: list[FieldError] = Field(description=f"With a 422, the first {_MOST_MISTAKES} things to mend.")


def failure(
    status: int, detail: str, errors: Sequence[FieldError] = (), headers: Mapping[str, str] | None = None
) -> Response:
    body = Failure(detail=detail, errors=list(errors)).model_dump_json()
    return Response(body, status, headers, "application/json")


def answer_failures(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        return failure(error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(ProblemError)
    async def mistaken(_: Request, error: ProblemError) -> Response:
        errors = [
            FieldError(field=mistake.place or "body", message=str(replace(mistake, place="")))
            for mistake in error.mistakes[:_MOST_MISTAKES]
        ]
        return failure(422, "\n".join(f"{each.field}: {each.message}" for each in errors), errors)

    @app.exception_handler(SolverError)
    @app.exception_handler(Exception)
    async def broken(_: Request, error: Exception) -> Response:
        return failure(500, as_text(error_reply(error)))
