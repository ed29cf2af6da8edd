"""The JSON schemas that Claude is shown: lean views of the models that validate its calls."""

from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

SET_BY_CODE = frozenset({"author", "origin", "numbering"})
"""Fields that Claude is not shown and cannot set."""

_KEPT = ("type", "description", "enum", "const", "required")
_TEXT: Schema = {"type": "string"}


def _record(required: dict[str, Schema], **optional: Schema) -> Schema:
    return {
        "type": "object",
        "properties": required | optional,
        "required": list(required),
        "additionalProperties": False,
    }


def _texts(*names: str) -> dict[str, Schema]:
    return dict.fromkeys(names, _TEXT)


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _one_of(*words: str) -> Schema:
    return {"type": "string", "enum": list(words)}


# A strict tool's grammar grows with each optional field, and is written required fields first.
# Bounds are left out because a rule says the same and carries its own quote; ids are assigned by code.
PROBLEM = _record(
    {
        "title": _TEXT,
        "budgets": _list(_record(_texts("dimension", "limit", "quote"))),
        "definitions": _list(_record(_texts("name", "expression", "quote"))),
        "variables": _list(
            _record(
                _texts("name", "label"),
                kind=_one_of("amount", "count", "choice"),
                costs=_list(_record(_texts("dimension", "amount"))),
                **_texts("unit", "step", "weight", "group", "quote"),
            )
        ),
        "constraints": _list(
            _record(
                {"expression": _TEXT, "constraint_type": _one_of("hard", "soft"), "quote": _TEXT},
                priority={"type": "integer"},
                description=_TEXT,
            )
        ),
        "leftover": _record({"policy": _one_of("share", "rest", "keep"), "lines": _list(_TEXT)}),
        "assumptions": _list(_TEXT),
    },
    objective=_record({"direction": _one_of("maximize", "minimize"), "expression": _TEXT}),
    weights=_list(_record(_texts("dimension", "weight"))),
    shortfall=_one_of("drop_fewest", "spread"),
    locale=_TEXT,
)


def lean(model: type[BaseModel]) -> Schema:
    """A model's schema with references written out, figures as strings and no needless nulls."""
    schema = model.model_json_schema()
    return _lean(schema, schema.get("$defs", {}))


def _lean(schema: Schema, known: dict[str, Schema], *, required: bool = False) -> Schema:
    rest: Schema = {key: schema[key] for key in _KEPT if key in schema}
    if "$ref" in schema:
        return _lean(known[schema["$ref"].rpartition("/")[2]], known) | rest
    if options := schema.get("anyOf") or schema.get("oneOf"):
        needless = ("number",) if required else ("number", "null")
        kept = [_lean(option, known) for option in options if option.get("type") not in needless]
        return (kept[0] if len(kept) == 1 else {"anyOf": kept}) | rest
    if "items" in schema:
        rest["items"] = _lean(schema["items"], known)
    if fields := schema.get("properties"):
        tags = [name for name, field in fields.items() if "const" in field]
        needed = tags + schema.get("required", [])
        rest["properties"] = {
            name: _lean(field, known, required=name in needed)
            for name, field in fields.items()
            if name not in SET_BY_CODE
        }
        rest |= {"required": needed} if needed else {}
    return rest
