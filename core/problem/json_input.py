"""JSON read exactly, with every failure turned into mistakes that name their place."""

import json
import re
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from core.i18n import N_, _, listed
from core.problem.errors import FieldPath, Mistake, ProblemError

Model = TypeVar("Model", bound=BaseModel)
_MESSAGES = {
    "missing": N_("This field is required."),
    "too_long": N_("The limit is {max_length:,} entries."),
    **dict.fromkeys(("model_type", "model_attributes_type"), N_("This must be a JSON object.")),
    "list_type": N_("Input should be a valid list."),
    "string_type": N_("Input should be a valid string."),
    "string_too_long": N_("String should have at most {max_length} characters."),
    "int_type": N_("Input should be a valid integer."),
    "greater_than_equal": N_("Input should be greater than or equal to {ge}."),
    "less_than_equal": N_("Input should be less than or equal to {le}."),
}
"""By pydantic's type of error, whose context fills them in. A rarer type keeps pydantic's English."""


def exact_json(text: str | bytes | bytearray) -> Any:
    """Parse JSON, keeping the digits of every number."""
    try:
        return json.loads(text, parse_float=Decimal, parse_constant=Decimal)
    except json.JSONDecodeError as error:
        place = _("line {line}, column {column}", line=error.lineno, column=error.colno)
        message = _("This is not valid JSON: {reason}.", reason=error.msg[0].lower() + error.msg[1:])
        raise ProblemError([Mistake(message, place, error.doc, error.pos)]) from None
    except (RecursionError, ValueError, ArithmeticError):
        message = _("This JSON is nested too deeply, holds an enormous number or is not UTF-8.")
        raise ProblemError([Mistake(message)]) from None


def validated(model: type[Model], data: object) -> Model:
    """`model.model_validate`, raising ProblemError."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ProblemError(
            Mistake(_message(model, each)).at(each["loc"]) for each in error.errors()
        ) from None


def _message(model: type[BaseModel], error: ErrorDetails) -> str:
    kind, path, facts = error["type"], error["loc"], error.get("ctx", {})
    if kind == "extra_forbidden":
        known = _field_names(model, path[:-1])
        if close := get_close_matches(str(path[-1]), known, n=1):
            return _("There is no such field. Did you mean {name}?", name=close[0])
        return _("There is no such field. The fields here are: {names}.", names=", ".join(known))
    if kind == "literal_error":
        return _("Input should be {choices}.", choices=listed(re.split(", | or ", facts["expected"]), "or"))
    if kind in _MESSAGES:
        return _(_MESSAGES[kind], **facts)
    return str(facts["error"] if kind == "value_error" else error["msg"]).removesuffix(".") + "."


def _field_names(model: type[BaseModel], path: FieldPath) -> list[str]:
    for part in path:
        if isinstance(part, str) and part in model.model_fields:
            model = _model_inside(model.model_fields[part].annotation) or model
    return list(model.model_fields)


def _model_inside(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_inside, get_args(annotation))), None)
