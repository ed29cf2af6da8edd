"""What programs and operators can rely on, as one fact to a line."""

import inspect
import re
from typing import Literal, get_args, get_origin

import typer
from fastapi.testclient import TestClient

import core.problem
import core.solver
from bot.cli import app
from bot.settings import NAMES, Settings
from bot.web.app import create_app


def facts():
    return {*_library(), *_command("allot", typer.main.get_command(app)), *_settings(), *_routes()}


def _library():
    for module in (core.problem, core.solver):
        for name in module.__all__:
            value, place = getattr(module, name), f"{module.__name__}.{name}"
            if hasattr(value, "model_json_schema"):
                schema = value.model_json_schema()
                yield from _schema(place, schema, schema.get("$defs", {}), given=name == "Problem")
            else:
                yield from _signature(place, value)
    error = core.problem.ProblemError
    yield from (f"core.problem.ProblemError is a {base.__name__}" for base in error.__mro__[1:])
    yield f"core.problem.Result.has_plan: {core.problem.Result(status='optimal').has_plan} when optimal"


def _signature(place, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{place} requires {[each.name for each in parameters if each.default is each.empty]}"
    for index, each in enumerate(parameters):
        position = "by keyword" if each.kind is each.KEYWORD_ONLY else f"at {index}"
        yield f"{place} takes {each.name} {position}" + f" = {each.default!r}" * (
            each.default is not each.empty
        )


def _schema(place, schema, known, *, given, within=()):
    """Of what a caller gives, the whole list of required fields is one fact, so a new one is a change."""
    if "default" in schema:
        yield f"{place} = {schema['default']!r}"
    name = schema.get("$ref", "").rpartition("/")[2]
    if name in within:
        return
    if name in ("Problem", "Result"):
        yield f"{place}: {name}"
        return
    schema = known.get(name, schema)
    if "type" in schema:
        yield f"{place}: {schema['type']}"
    yield from (f"{place} may be {value!r}" for value in schema.get("enum", []))
    if given and "properties" in schema:
        yield f"{place} requires {schema.get('required', [])}"
    inner = [(f"{place}.{key}", each) for key, each in schema.get("properties", {}).items()]
    inner += [(place, each) for each in schema.get("anyOf", [])]
    inner += [(f"{place}[]", schema.get(key)) for key in ("items", "additionalProperties")]
    for path, each in inner:
        if isinstance(each, dict):
            yield from _schema(path, each, known, given=given, within=(*within, name) if name else within)


def _command(place, command):
    yield f"{place} requires {[each.name for each in command.params if each.required]}"
    for each in command.params:
        for flag in each.opts:
            shape = "switch" if getattr(each, "is_flag", False) else "values" if each.multiple else "value"
            yield f"{place} {flag}: {shape} = {each.default!r}"
            yield from (
                f"{place} {flag} may be {value}" for value in _choices(each.type_descriptor.annotation)
            )
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{place} {name}", inner)


def _settings():
    for field, info in Settings.model_fields.items():
        yield f"setting {NAMES[field]}" + ("" if info.default_factory else f" = {info.default!r}")


def _routes():
    web = TestClient(create_app(None), base_url="http://localhost")
    yield from (f"GET {path} answers {web.get(path).status_code}" for path in ("/", "/docs"))
    yield from re.findall(r"# (TYPE allot_\w+(?<!_created) \w+)", web.get("/metrics").text)
    document = web.get("/openapi.json").json()
    known = document["components"]["schemas"]
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            for part, body in {"body": operation.get("requestBody", {}), **operation["responses"]}.items():
                if schema := body.get("content", {}).get("application/json", {}).get("schema"):
                    yield from _schema(f"{route} {part}", schema, known, given=part == "body")
            yield from (f"{route} answers {status}" for status in operation["responses"])


def _choices(annotation):
    return get_args(annotation) if get_origin(annotation) is Literal else ()
