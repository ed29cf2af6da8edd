"""When debts end, when something can start, when a goal is reached, and how long the cash lasts."""

from collections.abc import Callable
from fractions import Fraction

from core.i18n import N_, _
from core.language.checked import Line
from core.language.edit import names_in
from core.language.tree import Name, fold
from core.problem.intents import Milestone
from core.report import findings
from core.report.rule_outcomes import blockers
from core.report.view import View

TITLES: dict[Milestone, str] = {
    "debt_free": N_("When the debts end"),
    "start": N_("When it can start"),
    "goal": N_("When the goal is reached"),
    "runway": N_("How long the cash lasts"),
}
NOTHING: dict[Milestone, tuple[str, str]] = {
    "debt_free": (
        N_("This plan has no such debt. Add one like this: {example}"),
        "debt visa 4200 at 24% min 120",
    ),
    "start": (
        N_("This plan has no such start to decide. Add one like this: {example}"),
        "hire designer 9000 asap",
    ),
    "goal": (N_("This plan has no such goal. Add one like this: {example}"), "save holiday 3000 by july"),
}


def _debts(view: View, name: str | None) -> list[str]:
    line = view.checked.lines[name] if name else None
    if line is None or not (line.account and line.is_debt):
        return [] if line else list(findings.debts(view).values())
    owed = [Fraction(period.accounts[line.name].balance) for period in view.result.periods]
    label, dates = view.wording.label(line), view.dates
    if not owed[-1]:
        when = dates.when(owed.index(Fraction(0)), year=True)
        return [_("{line} is paid off {when}.", line=label, when=when)]
    amount, end = view.amount(owed[-1], line.unit), dates.last(dates.places[-1], year=True)
    return [_("{amount} is still owed on {line} at the end of {date}.", amount=amount, line=label, date=end)]


def _starts(view: View, name: str | None) -> list[str]:
    found, said = findings.starts(view), []
    for line in view.checked.lines.values():
        if name in (None, line.name) and (text := found.get(f"start:{view.problem.line_key(line.name)}")):
            said += [text, *_why_never(view, line)]
    return said


def _why_never(view: View, line: Line) -> list[str]:
    """For a choice that no period has: what stands in its way."""
    if line.kind != "choice" or any(Fraction(each.values[line.name]) for each in view.result.periods):
        return []
    rules = view.checked.rules
    wishes = (
        wish
        for wish in view.result.dropped
        if isinstance(tree := rules[wish.id].tree, Name) and view.checked.meaning(tree) is line
    )
    said, last = [sentence for wish in wishes for sentence in blockers(view, wish)], line.periods[-1]
    if cost := line.draws_in(last).get(unit := view.checked.dimension):
        names = {"when": view.dates.when(last), "amount": view.amount(cost, unit)}
        said.append(_("Even a start {when} would take {amount}.", **names))
    return said


def _goals(view: View, name: str | None) -> list[str]:
    rules = (
        rule for rule in view.problem.constraints if name is None or fold(name) in names_in(rule.expression)
    )
    keys = {f"goal:{rule.id}" for rule in rules}
    return [text for key, text in findings.goals(view).items() if key in keys]


def _runway(view: View, _name: str | None) -> list[str]:
    unit, dates = view.checked.dimension, view.dates
    if not unit:
        return []
    names = {
        "length": dates.count(len(dates.places)),
        "date": dates.last(dates.places[-1], year=True),
        "amount": view.amount(view.result.periods[-1].left[unit], unit),
    }
    return [_("Cash lasts all {length}, to the end of {date}, with {amount} left.", **names)]


_FINDERS: dict[Milestone, Callable[[View, str | None], list[str]]] = {
    "debt_free": _debts,
    "start": _starts,
    "goal": _goals,
    "runway": _runway,
}


def milestone(view: View, about: Milestone, line: str | None) -> list[str]:
    """Nothing where the plan has no such thing, or there is no plan for a reason other than cash."""
    if view.result.has_plan:
        return _FINDERS[about](view, line)
    return findings.runs_out(view) if about == "runway" else []


def past_the_calendar(longer: View, about: Milestone, line: str | None) -> list[str]:
    """What the same rules come to over more periods."""
    if about == "runway" and (out := longer.result.runs_out):
        place = longer.dates.place(out.first)
        said = N_("If the same rules went on, it would run out {when}, after {length}.")
        return [_(said, when=longer.dates.when(place, year=True), length=longer.dates.count(place))]
    if about == "runway" or not longer.result.has_plan:
        return []
    return [_("If the same rules went on: {finding}", finding=" ".join(milestone(longer, about, line)))]
