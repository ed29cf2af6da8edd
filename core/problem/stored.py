"""The one way that values are stored as JSON, and read back whichever release wrote them.

docs/stored-formats.md says where each shape is stored and how to change one.
"""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError, ValidationInfo, WrapValidator, model_validator
from pydantic_core import from_json, to_json

log = logging.getLogger(__name__)
T = TypeVar("T")

FORMAT = 2
"""The version of all that this code stores. What bears no version is version 1."""

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class NewerFormat(Exception):
    """A later release wrote this. The text is for the operator."""


def dump(value: object, exclude: Any = None) -> str:
    """A model, or a list of them, with its version and with every field, so that no default is relied on."""
    return f'{{"format":{FORMAT},"data":{to_json(value, exclude=exclude).decode()}}}'


def load(shape: type[T], text: str | bytes) -> T:
    """Each model in it, however deep, passes through its `upgrades`. Raises NewerFormat or ValueError."""
    data, version = from_json(text), 1
    if isinstance(data, dict) and isinstance(data.get("format"), int):
        version, data = data["format"], data.get("data")
    if version > FORMAT:
        raise NewerFormat(
            f"A newer Allot stored this, in format {version}; this one reads {FORMAT}. Upgrade it."
        )
    value: T = _adapter(shape).validate_python(data, context={"format": version})
    return value


def upgrades(steps: dict[int, Callable[[dict[str, Any]], dict[str, Any]]]) -> Any:
    """In a model's body, `_upgrades = upgrades({2: step})`: `step` makes version 2's fields of version 1's.

    A step leaves the models inside as they were stored, since their own steps come next.
    """

    def upgrade(cls: type, data: Any, info: ValidationInfo) -> Any:
        stored = (info.context or {}).get("format", FORMAT)
        for version in sorted(steps):
            if stored < version and isinstance(data, dict):
                data = steps[version](data)
        return data

    return model_validator(mode="before")(upgrade)


def or_reset(fresh: Callable[[], object]) -> WrapValidator:
    """For working state, `Annotated[Memo, or_reset(Memo)]`: what cannot be read starts afresh."""

    def read(data: Any, validate: Callable[[Any], object], info: ValidationInfo) -> object:
        try:
            return validate(data)
        except (ValidationError, LookupError, TypeError, AttributeError):  # The last three are an upgrade's.
            # Without the error, which would quote people's words.
            log.warning(
                "Stored working state could not be read, and was reset", extra={"field": info.field_name}
            )
            return fresh()

    return WrapValidator(read)
