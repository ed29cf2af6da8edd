"""The tools that Claude may call, and the Intent that each call means."""

from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, Field

from core.agent import schemas
from core.agent.arguments import cleaned
from core.agent.edits import completed, rule_id
from core.problem import Problem, ProblemError, intents
from core.problem.edits import Edit
from core.problem.errors import Mistake
from core.problem.intents import Intent
from core.problem.model import Record
from core.problem.reading import validated
from core.problem.sheet import SheetMapping

T = TypeVar("T")

_CREATE = "create_constraint_problem"
_MAP_SHEET = "map_sheet"
_MAX_SUGGESTIONS = 5


class _Call(Record):
    """A tool's input. Its docstrings are what Claude reads."""

    model_config = ConfigDict(use_attribute_docstrings=True, coerce_numbers_to_str=True)

    def intent(self, problem: Problem | None) -> Intent:
        raise NotImplementedError

    def _need(self, value: T | None, field: str) -> T:
        if value is None or value == "":
            raise ProblemError([Mistake("This field is required here.", field)])
        return value


class _Revise(_Call):
    """Change the current problem, or try a change beside it. Send only what changes."""

    edits: list[Edit] = Field(min_length=1)
    """Applied in order. `set_line` and `set_rule` keep the fields that are left out; null clears one."""
    what_if: bool = False
    """True for a tentative change, which leaves the plan as it is."""

    def intent(self, problem: Problem | None) -> Intent:
        return intents.Revise(edits=completed(self.edits, problem), what_if=self.what_if)


class _Restore(_Call):
    """Undo, redo, or go back to a numbered version. With no fields it undoes the last change."""

    direction: Literal["undo", "redo"] = "undo"
    steps: int = Field(default=1, ge=1)
    version: int | None = None

    def intent(self, problem: Problem | None) -> Intent:
        return intents.Restore(direction=self.direction, steps=self.steps, version=self.version)


class _Probe(_Call):
    """Have the solver answer a question about the plan. Nothing changes, and code words the answer."""

    goal: Literal["why", "evaluate", "maximize", "minimize", "compare"]
    rule: str | None = None
    """For why: a rule's id. Leave it out for every dropped wish, or for why there is no plan."""
    expression: str | None = None
    """For evaluate, maximize and minimize: the figure, such as used / people or cost(desks)."""
    label: str | None = None
    """A few words that name that figure, in the person's language."""
    edits: list[Edit] = Field(default_factory=list)
    """Changes that hold for this question only, written as for revise_problem."""
    first: int | None = None
    """For compare: a version's number."""
    second: int | None = None
    """For compare: the other version, if it is not the current one."""

    def intent(self, problem: Problem | None) -> Intent:
        if self.goal == "why":
            return intents.Why(rule_id=rule_id(problem, self.rule) if self.rule else None)
        if self.goal == "compare":
            return intents.Compare(first=self._need(self.first, "first"), second=self.second)
        expression, edits = self._need(self.expression, "expression"), completed(self.edits, problem)
        return intents.Probe(goal=self.goal, expression=expression, label=self.label, edits=edits)


class _Ask(_Call):
    """Ask for a missing fact that changes the answer, in the person's language."""

    question: str
    suggestions: list[str] = Field(default_factory=list)
    """Up to five short answers, shown as buttons."""

    def intent(self, problem: Problem | None) -> Intent:
        offered = list(dict.fromkeys(filter(None, map(str.strip, self.suggestions))))
        question = self._need(self.question.strip(), "question")
        return intents.Ask(text=question, suggestions=offered[:_MAX_SUGGESTIONS])


class _Silence(_Call):
    """Post nothing, because people are talking to each other."""

    model_config = ConfigDict(extra="ignore")

    def intent(self, problem: Problem | None) -> Intent:
        return intents.StaySilent()


class _Command(_Call):
    """Do something that a person asked for, other than changing or questioning the problem. Show the
    `plan` again, a `chart`, `help`, the thread's `versions`, the channel's recent `plans` or its `standing`
    rules; `export` a file; `copy_plan` from the list of recent plans (show `plans` first unless its number
    was given); `add_standing` or `remove_standing` for the whole channel; `agree` the current version;
    `adopt` a what-if or a proposal; `share` a private plan with the channel; `forget` this conversation."""

    command: Literal[
        "plan", "chart", "help", "versions", "plans", "standing", "export", "copy_plan", "add_standing",
        "remove_standing", "agree", "adopt", "share", "forget",
    ]  # fmt: skip
    number: int | None = None
    """The plan to copy, the standing rule to remove, or the version to adopt if it is not the latest."""
    format: Literal["xlsx", "csv", "json"] = "xlsx"
    kind: Literal["rule", "currency", "locale"] = "rule"
    """For add_standing."""
    value: str | None = None
    """For add_standing: a rule such as reserve >= 10% * total, an ISO currency code, or a locale."""

    def intent(self, problem: Problem | None) -> Intent:
        match self.command:
            case "export":
                return intents.Export(format=self.format)
            case "copy_plan":
                return intents.CopyPlan(plan_id=self._need(self.number, "number"))
            case "add_standing":
                return intents.AddStanding(kind=self.kind, value=self._need(self.value, "value"))
            case "remove_standing":
                return intents.RemoveStanding(number=self._need(self.number, "number"))
            case "agree":
                return intents.Agree()
            case "adopt":
                return intents.Adopt(version=self.number)
            case "share":
                return intents.Share()
            case "forget":
                return intents.Forget()
            case what:
                return intents.Show(what=what)


_CALLS: dict[str, type[_Call]] = {
    "revise_problem": _Revise,
    "restore_revision": _Restore,
    "probe_problem": _Probe,
    "ask_question": _Ask,
    "stay_silent": _Silence,
    "run_command": _Command,
}


@cache
def definitions() -> list[dict[str, Any]]:
    """The same list for every request, so that it is cached with the system prompt."""
    description = "State a new budget as a problem, which is then solved and shown. Figures are expressions."
    tools = [{"name": _CREATE, "description": description, "strict": True, "input_schema": schemas.PROBLEM}]
    for name, model in (_CALLS | {_MAP_SHEET: SheetMapping}).items():
        schema: schemas.Schema = {"properties": {}} | schemas.lean(model)
        description = " ".join(str(schema.pop("description")).split())
        if model is _Probe:
            schema["properties"]["edits"]["items"] = {"type": "object"}  # Once is enough.
        tools.append({"name": name, "description": description, "input_schema": schema})
    return tools


def intent_of(name: str, arguments: object, problem: Problem | None) -> Intent:
    """What a call means, given the current problem. Raises ProblemError with every mistake."""
    data = cleaned(arguments)
    if name == _CREATE:
        return intents.Create(problem=validated(Problem, data))
    if name == _MAP_SHEET:
        return intents.MapSheet(mapping=validated(SheetMapping, data))
    if name not in _CALLS:
        names = ", ".join(tool["name"] for tool in definitions())
        raise ProblemError([Mistake(f"There is no such tool. There are: {names}.")])
    return validated(_CALLS[name], data).intent(problem)
