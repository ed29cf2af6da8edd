"""Lists of plans, versions and standing rules. The store's records fit these protocols as they are."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from core.problem.intents import RemoveStanding
from core.report.notices import buttons
from core.report.phrases import aside
from core.report.reply import Action, Button, Item, Reply, Section
from core.report.wording import loose_rule_text

_KINDS = {"what_if": "what-if", "proposal": "proposal"}
_STATUSES = {"infeasible": "impossible", "unbounded": "no limit", "timeout": "ran out of time"}


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Listed(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def title(self) -> str: ...
    @property
    def version(self) -> int: ...
    @property
    def starter(self) -> Named: ...
    @property
    def updated_at(self) -> datetime: ...
    @property
    def private(self) -> bool: ...
    @property
    def link(self) -> str | None: ...


class Versioned(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def author(self) -> Named: ...
    @property
    def summary(self) -> str: ...
    @property
    def status(self) -> str: ...


class Kept(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def value(self) -> str: ...
    @property
    def author(self) -> Named: ...


def plan_item(plan: Listed) -> Item:
    day = f"{plan.updated_at.day} {plan.updated_at:%b %Y}"
    note = aside(f"v{plan.version}", plan.starter.name, day, "private" * plan.private)
    return Item(text=plan.title or "Budget", number=plan.id, note=note, link=plan.link)


def plans_reply(plans: Sequence[Listed]) -> Reply:
    items = [plan_item(plan).model_copy(update={"buttons": [buttons.copy(plan.id)]}) for plan in plans]
    return Reply(
        kind="answer",
        sections=[Section(kind="list", title="Recent plans", items=items, note="" if items else "None")],
        footnotes=[f"Say copy {plans[0].id} to start from that plan and leave it as it is."] if plans else [],
    )


def version_marks(version: Versioned, current: int | None, agreed: int | None) -> str:
    """Such as `Ana · what-if · impossible`."""
    return aside(
        version.author.name,
        _KINDS.get(version.kind, ""),
        _STATUSES.get(version.status, ""),
        "agreed" * (version.number == agreed),
        "current" * (version.number == current),
    )


def versions_reply(versions: Sequence[Versioned], current: int | None, agreed: int | None) -> Reply:
    items = [
        Item(text=f"v{version.number}: {version.summary}", note=version_marks(version, current, agreed))
        for version in reversed(versions)
    ]
    return Reply(
        kind="answer",
        sections=[Section(kind="list", title="Versions, newest first", items=items)],
        footnotes=["Say back to v1 to return to one, or compare v1 to set it beside the plan."],
    )


def standing_text(kind: str, value: str, *, currency: str, locale: str) -> str:
    if kind == "currency":
        return f"Figures with no sign are in {value}"
    if kind == "locale":
        return f"Figures are written as in {value}"
    return loose_rule_text(value, currency=currency, locale=locale)


def standing_reply(standing: Sequence[Kept], *, currency: str, locale: str, news: str = "") -> Reply:
    items = [
        Item(
            text=standing_text(each.kind, each.value, currency=currency, locale=locale),
            number=each.number,
            note=each.author.name,
            buttons=[Button(label="Remove", action=Action(intent=RemoveStanding(number=each.number)))],
        )
        for each in standing
    ]
    section = Section(kind="list", title="Standing rules", items=items, note="None" * (not items))
    advice = (
        "Add one with: always reserve >= 10%, channel currency EUR or channel locale de_DE. "
        "Only its author or an admin can remove one."
    )
    return Reply(kind="answer", paragraphs=[news] if news else [], sections=[section], footnotes=[advice])
