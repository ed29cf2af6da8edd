"""The tools that Claude may call, derived from the intents that their calls mean."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from core.agent import schemas
from core.agent.arguments import cleaned
from core.agent.schemas import Schema
from core.problem import Problem, ProblemError
from core.problem.errors import Mistake
from core.problem.intents import Intent
from core.problem.json_input import validated

AnIntent = TypeVar("AnIntent", bound=Intent)

RUN_COMMAND = "run_command"
PROBE = "probe_problem"
_SHARED = {
    RUN_COMMAND: (
        "command",
        "Do something that a person asked for, other than changing or questioning the problem.",
    ),
    PROBE: (
        "goal",
        "Have the solver answer a question about the plan. Nothing changes, and code words the answer.",
    ),
}
"""The tools that several intents share: the field that chooses among them, and the description."""


@dataclass(frozen=True)
class Tool(Generic[AnIntent]):
    """How Claude asks for an intent, whose fields are the input and whose docstrings describe it.

    In a shared tool an intent costs a few words. It is chosen by its verb, or by the values of its own field
    of the choosing name. Fields of one name must have one type there.
    """

    name: str = RUN_COMMAND
    whole: str | None = None
    """The intent's one field that is the whole input."""
    strict: bool = False
    complete: Callable[[AnIntent, Problem | None], AnIntent] = lambda intent, problem: intent
    """Fills in from the current problem what Claude may leave out. Raises ProblemError."""


def missing(field: str) -> ProblemError:
    return ProblemError([Mistake("This field is required here.", field)])


class _Offer:
    """One intent, as Claude sees it."""

    def __init__(self, model: type[Intent], tool: Tool[Any]) -> None:
        self.model, self.tool = model, tool
        whole: Any = model.model_fields[tool.whole].annotation if tool.whole else model
        self.input: type[BaseModel] = whole
        self.schema = schemas.strict(self.input) if tool.strict else schemas.lean(self.input)
        self.description = " ".join((self.schema.pop("description", None) or model.__doc__ or "").split())
        self.fields: dict[str, Schema] = self.schema["properties"]

    def choices(self, chooser: str) -> list[str]:
        return (
            self.fields[chooser]["enum"]
            if chooser in self.fields
            else [self.model.model_fields["verb"].default]
        )

    def intent(self, data: object, problem: Problem | None) -> Intent:
        given = validated(self.input, data)
        whole = self.model.model_validate({self.tool.whole: given}) if self.tool.whole else given
        intent: Intent = self.tool.complete(whole, problem)
        return intent


class Toolbox:
    def __init__(self, tools: Iterable[tuple[type[Intent], Tool[Any]]]) -> None:
        self._tools = list(tools)

    @cached_property
    def _offers(self) -> dict[str, list[_Offer]]:
        offers: dict[str, list[_Offer]] = {}
        for model, tool in self._tools:
            offers.setdefault(tool.name, []).append(_Offer(model, tool))
        return offers

    @cached_property
    def definitions(self) -> list[dict[str, Any]]:
        """The same list for every request, so that it is cached with the system prompt."""
        return [{"name": name} | _definition(name, offers) for name, offers in self._offers.items()]

    def intent_of(self, name: str, arguments: object, problem: Problem | None) -> Intent:
        """What a call means, given the current problem. Raises ProblemError with every mistake."""
        data = cleaned(arguments)
        if name not in self._offers:
            raise ProblemError([Mistake(f"There is no such tool. There are: {', '.join(self._offers)}.")])
        offers = self._offers[name]
        offer = offers[0]
        if offer.tool.whole or not isinstance(data, dict):
            return offer.intent(data, problem)
        shown = dict.fromkeys(field for each in offers for field in each.fields)
        if name in _SHARED:
            chooser = _SHARED[name][0]
            offer, shown = _chosen(offers, chooser, data.get(chooser)), {chooser: None} | shown
            data = {field: value for field, value in data.items() if value != ""}
        if unknown := [field for field in data if shown and field not in shown]:
            message = f"There is no such field. The fields here are: {', '.join(shown)}."
            raise ProblemError(Mistake(message, field) for field in unknown)
        return offer.intent({field: data[field] for field in data if field in offer.fields}, problem)


def _chosen(offers: list[_Offer], chooser: str, choice: object) -> _Offer:
    for offer in offers:
        if choice in offer.choices(chooser):
            return offer
    choices = ", ".join(each for offer in offers for each in offer.choices(chooser))
    raise ProblemError([Mistake(f"This must be one of: {choices}.", chooser)])


def _definition(name: str, offers: list[_Offer]) -> dict[str, Any]:
    if name not in _SHARED:
        (offer,) = offers
        strict = {"strict": True} if offer.tool.strict else {}
        return {"description": offer.description, **strict, "input_schema": offer.schema}
    chooser, description = _SHARED[name]
    choices = [each for offer in offers for each in offer.choices(chooser)]
    fields: dict[str, Schema] = {chooser: {"type": "string", "enum": choices}}
    for offer in offers:
        own = [field for field in offer.fields if field != chooser]
        takes = f"({', '.join(own)})" if own else ""
        description += f"\n{'|'.join(offer.choices(chooser))}{takes}: {offer.description}"
        for field in own:
            fields[field] = schemas.either(fields.get(field), offer.fields[field])
    schema = {"type": "object", "properties": fields, "required": [chooser]}
    return {"description": description, "input_schema": schema}
