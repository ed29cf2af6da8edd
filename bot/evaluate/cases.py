"""Labelled conversations, one JSON object a line."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

from core.problem.errors import Mistake, ProblemError
from core.problem.json_input import exact_json, validated
from core.problem.model import Record

ReplyType = Literal["solution", "infeasible", "question", "answer", "silent"]


class Expectation(Record):
    type: Annotated[
        list[ReplyType], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
    ]
    """With several, any of them is right."""
    amounts: dict[str, Decimal] = Field(default_factory=dict)
    dropped: list[str] | None = None
    about: str = ""
    figures: list[Decimal] = Field(default_factory=list)
    """Figures that the reply must show."""
    what_if: bool | None = None
    """Whether the plan must stay as it was."""


class LabelledTurn(Record):
    user: str = Field(min_length=1)
    text: str = Field(min_length=1)
    addressed: bool = False
    """Whether it mentions Allot, as the first turn always does."""
    expect: Expectation


class Case(BaseModel):
    """Other fields, such as `domain` and `why`, are notes for whoever reads the file."""

    id: str = Field(min_length=1)
    turns: list[LabelledTurn] = Field(min_length=1)


def load(path: Path, only: Collection[str] = ()) -> list[Case]:
    """The file's conversations, or those with the given ids. Raises ProblemError."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "It is not UTF-8 text"
        raise ProblemError([Mistake(f"{reason}. Give a file of conversations.", str(path))]) from None
    cases: dict[str, Case] = {}
    mistakes: list[Mistake] = []
    for number, line in enumerate(lines, start=1):
        place = f"{path.name}, line {number}"
        try:
            case = validated(Case, exact_json(line)) if line.strip() else None
        except ProblemError as error:
            mistakes += [_at(place, mistake) for mistake in error.mistakes]
            continue
        if case and cases.setdefault(case.id, case) is not case:
            mistakes.append(Mistake(f"The id “{case.id}” is taken. Give each conversation its own.", place))
    if not mistakes:
        mistakes = [
            Mistake(f"No conversation has the id “{id_}”.", path.name) for id_ in only if id_ not in cases
        ]
    if not cases and not mistakes:
        mistakes.append(Mistake("This is empty. Write one conversation on each line, as JSON.", path.name))
    if mistakes:
        raise ProblemError(mistakes[:20])
    return [case for case in cases.values() if not only or case.id in only]


def _at(place: str, mistake: Mistake) -> Mistake:
    inside = mistake.place if mistake.position is None else f"column {mistake.position + 1}"
    return replace(mistake, place=f"{place}, {inside}" if inside else place)
