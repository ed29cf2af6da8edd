"""Lists of plans, versions and standing rules. The store's records fit these protocols as they are."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from babel.dates import format_date

from core.i18n import N_, _, language, listed
from core.problem.intents import RemoveStanding
from core.report.notices import buttons
from core.report.people import display_name
from core.report.reply import Action, Button, Item, Reply, Section
from core.report.strings import aside
from core.report.wording import loose_rule_text

_MARKS = {
    "what_if": N_("what-if"),
    "proposal": N_("proposal"),
    "infeasible": N_("impossible"),
    "unbounded": N_("no limit"),
    "timeout": N_("ran out of time"),
}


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
    day = format_date(plan.updated_at, "d MMM y", locale=language())
    note = aside(f"v{plan.version}", display_name(plan.starter.name), day, _("private") * plan.private)
    return Item(text=plan.title or _("Budget"), number=plan.id, note=note, link=plan.link)


def plans_reply(plans: Sequence[Listed]) -> Reply:
    items = [plan_item(plan).model_copy(update={"buttons": [buttons.copy(plan.id)]}) for plan in plans]
    return Reply(
        kind="answer",
        sections=[
            Section(kind="list", title=_("Recent plans"), items=items, note="" if items else _("None"))
        ],
        footnotes=[
            _("Say {command} to start from that plan and leave it as it is.", command=f"copy {plan.id}")
            for plan in plans[:1]
        ],
    )


def version_marks(version: Versioned, current: int | None, agreed: int | None) -> str:
    """Such as `Ana · what-if · impossible`."""
    return aside(
        display_name(version.author.name),
        *(_(_MARKS[fact]) for fact in (version.kind, version.status) if fact in _MARKS),
        _("agreed") * (version.number == agreed),
        _("current") * (version.number == current),
    )


def versions_reply(versions: Sequence[Versioned], current: int | None, agreed: int | None) -> Reply:
    items = [
        Item(text=f"v{version.number}: {version.summary}", note=version_marks(version, current, agreed))
        for version in reversed(versions)
    ]
    section = Section(kind="list", title=_("Versions, newest first"), items=items)
    advice = _(
        "Say {back} to return to one, or {compare} to set it beside the plan.",
        back="back to v1",
        compare="compare v1",
    )
    return Reply(kind="answer", sections=[section], footnotes=[advice])


def standing_text(kind: str, value: str, *, currency: str, locale: str) -> str:
    if kind == "currency":
        return _("Figures with no sign are in {currency}", currency=value)
    if kind == "locale":
        return _("Figures are written as in {locale}", locale=value)
    return loose_rule_text(value, currency=currency, locale=locale)


def standing_reply(standing: Sequence[Kept], *, currency: str, locale: str, lead: str = "") -> Reply:
    items = [
        Item(
            text=standing_text(each.kind, each.value, currency=currency, locale=locale),
            number=each.number,
            note=display_name(each.author.name),
            buttons=[Button(label=_("Remove"), action=Action(intent=RemoveStanding(number=each.number)))],
        )
        for each in standing
    ]
    section = Section(kind="list", title=_("Standing rules"), items=items, note=_("None") * (not items))
    advice = _(
        "Add one with: {examples}. Only its author or an admin can remove one.",
        examples=listed(["always reserve >= 10%", "channel currency EUR", "channel locale de_DE"], "or"),
    )
    return Reply(kind="answer", paragraphs=[lead] if lead else [], sections=[section], footnotes=[advice])
