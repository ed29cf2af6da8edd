"""JSON read exactly, with every failure turned into mistakes that name their place."""

import json
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.problem.errors import Mistake, ProblemError

Model = TypeVar("Model", bound=BaseModel)


def exact_json(text: str | bytes | bytearray) -> Any:
    """Parse JSON, keeping the digits of every number."""
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=Decimal)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        message = f"This is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}."
        raise ProblemError([Mistake(message, place, error.doc, error.pos)]) from None
    except (RecursionError, ValueError, ArithmeticError):
        message = "This JSON is nested too deeply, holds an enormous number or is not UTF-8."
        raise ProblemError([Mistake(message)]) from None


def validated(model: type[Model], data: object) -> Model:
    """`model.model_validate`, raising ProblemError."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ProblemError(_mistake(model, each) for each in error.errors()) from None


def _mistake(model: type[BaseModel], error: ErrorDetails) -> Mistake:
    path = error["loc"]
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
    match error["type"]:
        case "extra_forbidden":
            known = _field_names(model, path[:-1])
            close = get_close_matches(str(path[-1]), known, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"The fields here are: {', '.join(known)}."
            return Mistake(f"There is no such field. {advice}", place)
        case "missing":
            return Mistake("This field is required.", place)
        case "too_long":
            return Mistake(f"The limit is {error['ctx']['max_length']:,} entries.", place)
        case "model_type" | "model_attributes_type":
            return Mistake("This must be a JSON object.", place)
    return Mistake(error["msg"].removeprefix("Value error, ") + ".", place)


def _field_names(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    for part in path:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_inside(model.model_fields[part].annotation) or model
    return list(model.model_fields)


def _model_inside(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_inside, get_args(annotation))), None)
