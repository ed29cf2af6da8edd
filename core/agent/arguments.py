"""A tool's input, rid of the slips that have only one meaning and so are not worth a repair."""

import re

from core.agent.schemas import SET_BY_CODE
from core.problem.errors import Mistake, ProblemError
from core.problem.json_input import exact_json
from core.problem.model import Constraint, Variable

_MAX_NESTING = 12
_ENUMERATED = frozenset({"kind", "constraint_type", "direction", "policy", "shortfall"})
_LISTS = frozenset({"edits", "suggestions", "columns"})
_VERSIONS = frozenset({"version", "first", "second", "number"})
_NEVER_EMPTY = frozenset({"locale", "every", "last", "opening", "rate", "minimum"})
_OPTIONAL = Constraint.model_fields | Variable.model_fields
_CLEARED: dict[str, object] = {name: None for name, field in _OPTIONAL.items() if field.default is None}
_CLEARED |= {"costs": [], "weight": "1", "calendar": None, "round_to": None}
"""What null or an empty string sets these to. In an edit, that differs from leaving them out."""


def cleaned(value: object, key: str = "", depth: int = 0) -> object:
    """It also loses the fields that only code may set, such as a rule's author. Raises ProblemError."""
    if depth > _MAX_NESTING:
        raise ProblemError([Mistake("This is nested more deeply than any tool's input.", key)])
    if key in _CLEARED and (value in (None, "") or (key == "lower_bound" and value in (0, "0"))):
        return _CLEARED[key]
    match value:
        case dict():
            given = (name for name in value if name not in SET_BY_CODE and not _is_blank(name, value[name]))
            return {name: cleaned(value[name], name, depth + 1) for name in given}
        case list():
            return [cleaned(item, "", depth + 1) for item in value]
        case str() if key in _LISTS and value.lstrip().startswith("["):
            return cleaned(exact_json(value), key, depth)
        case str() if key in _ENUMERATED:
            return value.lower()  # Even a strict schema does not promise an enum's letter case.
        case str() if key in _VERSIONS:
            return re.sub(r"^[vV](?=\d)", "", value)
        case int() if key in ("id", "expression") and not isinstance(value, bool):
            return str(value)
    return value


def _is_blank(key: str, value: object) -> bool:
    """Whether the field might as well be absent. A null expression removes a rule."""
    if key in _CLEARED or key == "expression":
        return False
    return value is None or (key in _NEVER_EMPTY and value == "")
