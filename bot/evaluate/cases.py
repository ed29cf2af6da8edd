"""Labelled conversations, one JSON object a line."""

import datetime
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

from core.conversation.commands import COMMANDS
from core.language import dates
from core.ledger.records import Kind
from core.problem.errors import Mistake, ProblemError
from core.problem.json_input import exact_json, validated
from core.problem.model import Calendar, Record
from core.problem.zones import zone_named

ReplyType = Literal["solution", "infeasible", "question", "answer", "silent"]
_ONE_OR_MORE = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)


def _when(text: str) -> str:
    dates.when_days(text)
    return text


def _calendar(calendar: Calendar) -> Calendar:
    dates.periods_of(calendar)
    return calendar


def _zone(text: str) -> str:
    if name := zone_named(text):
        return name
    raise ValueError("name a time zone, such as Europe/Paris.")


def _verb(text: str) -> str:
    verbs = [each.intent.model_fields["verb"].default for each in COMMANDS.all]
    if text not in verbs:
        raise ValueError(f"name one of {', '.join(verbs)}.")
    return text


ByPeriod = list[Decimal] | dict[Annotated[str, AfterValidator(_when)], Decimal]
"""A figure for every period, or for some, each picked by a `when`."""


class ExpectedRunsOut(Record):
    first: str | None = None
    lowest: Decimal | None = None
    lowest_in: str | None = None


class ExpectedEntry(Record):
    kind: Kind = "spending"
    amount: Decimal
    line: str | None = None
    date: datetime.date | None = None
    paid_by: str | None = None


class Expectation(Record):
    """docs/agent.md says when each field holds."""

    type: Annotated[list[ReplyType], _ONE_OR_MORE]
    """With several, any of them is right."""
    amounts: dict[str, Decimal] = Field(default_factory=dict)
    dropped: list[str] | None = None
    about: str = ""
    figures: list[Decimal] = Field(default_factory=list)
    """Figures that the reply must show."""
    what_if: bool | None = None
    """Whether the plan must stay as it was."""
    command: Annotated[list[Annotated[str, AfterValidator(_verb)]], _ONE_OR_MORE] = Field(
        default_factory=list
    )
    says: list[str] = Field(default_factory=list)
    never: list[str] = Field(default_factory=list)

    calendar: Annotated[Calendar, AfterValidator(_calendar)] | None = None
    by_period: dict[str, ByPeriod] = Field(default_factory=dict)
    left_by_period: ByPeriod | None = None
    income_by_period: ByPeriod | None = None
    balances: dict[str, ByPeriod] = Field(default_factory=dict)
    interest: dict[str, Decimal] = Field(default_factory=dict)
    runs_out: ExpectedRunsOut | None = None

    entries: list[ExpectedEntry] | None = None
    spent: dict[str, Decimal] = Field(default_factory=dict)
    received: Decimal | None = None

    @property
    def is_over_time(self) -> bool:
        rows = (self.by_period, self.left_by_period, self.income_by_period, self.balances)
        return any((self.calendar, self.interest, self.runs_out, *rows))

    @property
    def is_about_the_ledger(self) -> bool:
        return bool(self.spent) or self.entries is not None or self.received is not None


class LabelledTurn(Record):
    user: str = Field(min_length=1)
    text: str = Field(min_length=1)
    addressed: bool = False
    """Whether it mentions Allot, as the first turn always does."""
    today: datetime.date | None = None
    """From this turn on."""
    expect: Expectation


class Case(BaseModel):
    """Other fields, such as `domain` and `why`, are notes for whoever reads the file."""

    id: str = Field(min_length=1)
    today: datetime.date | None = None
    zone: Annotated[str, AfterValidator(_zone)] | None = None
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
