"""The JSON schemas that Claude is shown: lean views of the models that validate its calls."""

from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]

SET_BY_CODE = frozenset({"author", "origin", "numbering", "figure_notes", "line_keys", "actuals"})
"""Fields that Claude is not shown and cannot set."""

_NOT_SHOWN = {"Objective": ("when",)}
_EDITS_NOT_SHOWN = ("/SetOpening", "/SetWhen", "/SetAccount", "/SetActuals")
"""The first three say nothing that `set_budget`, `set_rule` and `set_line` cannot."""
_KEPT = ("type", "description", "enum", "const", "required")
_STRICTLY_REQUIRED = {
    "Problem": ["title", "budgets", "definitions", "variables", "constraints", "leftover", "assumptions"],
    "Budget": ["quote"],
    "Calendar": ["every"],
    "Schedule": ["every", "quote"],
    "Account": ["opening", "rate", "minimum"],
    "Definition": ["quote"],
    "Variable": ["label"],
    "Constraint": ["constraint_type", "quote"],
    "Leftover": ["policy", "lines"],
}
"""A strict tool's grammar grows with each optional field, so it requires these although the models do not."""
_STRICTLY_LEFT_OUT = ("id", "lower_bound", "upper_bound")
"""Code assigns ids. A rule says the same as a bound, and carries its own quote."""


def lean(model: type[BaseModel]) -> Schema:
    """A model's schema with references written out, figures as strings and no needless nulls."""
    schema = model.model_json_schema()
    schema["properties"].pop("verb", None)
    return {"properties": {}} | _lean(schema, schema.get("$defs", {}))


def strict(model: type[BaseModel]) -> Schema:
    """The same for a strict tool, which is written required fields first. The prompt describes its fields."""
    schema = model.model_json_schema()
    return _lean(schema, schema.get("$defs", {}), strict=True)


def either(first: Schema | None, second: Schema) -> Schema:
    """One field for two of the same name."""
    if first is None:
        return second
    if (first.get("type"), "enum" in first) != (second.get("type"), "enum" in second):
        raise TypeError(f"A shared tool's fields of one name must have one type: {first} and {second}")
    both = first | second
    if "enum" in both:
        both["enum"] = list(dict.fromkeys(first["enum"] + second["enum"]))
    if "description" in both:
        both["description"] = " ".join(dict.fromkeys(each.get("description", "") for each in (first, second)))
    return both


def _lean(schema: Schema, known: dict[str, Schema], *, strict: bool = False, null: bool = False) -> Schema:
    rest: Schema = {
        key: schema[key] for key in _KEPT if key in schema and not (strict and key == "description")
    }
    if "$ref" in schema:
        return _lean(known[schema["$ref"].rpartition("/")[2]], known, strict=strict) | rest
    if options := schema.get("anyOf") or schema.get("oneOf"):
        needless = ("number",) if null else ("number", "null")
        options = [each for each in options if not each.get("$ref", "").endswith(_EDITS_NOT_SHOWN)]
        kept = [_lean(each, known, strict=strict) for each in options if each.get("type") not in needless]
        return (kept[0] if len(kept) == 1 else {"anyOf": kept}) | rest
    if "items" in schema:
        rest["items"] = _lean(schema["items"], known, strict=strict)
    if fields := schema.get("properties"):
        needed = [name for name, field in fields.items() if "const" in field] + schema.get("required", [])
        names = [name for name in fields if name not in (*SET_BY_CODE, *_NOT_SHOWN.get(schema["title"], ()))]
        required = needed
        if strict:
            required = needed + _STRICTLY_REQUIRED.get(schema["title"], [])
            optional = (name for name in names if name not in (*required, *_STRICTLY_LEFT_OUT))
            names = required + sorted(optional, key=lambda name: name == "quote")
            rest["additionalProperties"] = False
        rest["properties"] = {
            name: _lean(fields[name], known, strict=strict, null=name in needed) for name in names
        }
        rest |= {"required": required} if required else {}
    return rest
