"""What differs between two versions, in words."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from core.i18n import N_, Nn_, _, first_few, listed, ngettext
from core.language.checked import Defined
from core.language.diff import (
    BoundChange,
    BudgetChange,
    DefinitionChange,
    Difference,
    LineChange,
    PolicyChange,
    RuleChange,
    ScheduleChange,
    differences,
)
from core.language.edit import names_in
from core.language.tree import fold
from core.problem import Problem
from core.problem.model import Variable
from core.report.expression_wording import label
from core.report.footnotes import GOALS, goal_words, leftover, weighing
from core.report.people import YOU
from core.report.reply import Item, Section
from core.report.rule_outcomes import trim
from core.report.strings import aside, capital, clipped, one_line, spoken
from core.report.terms import account_text, calendar_text, price_text, rounding_text, schedule_text, span_text
from core.report.view import ProblemView, View

_LONGEST_SUMMARY = 160
_KINDS = {"amount": N_("Line: {name}"), "count": N_("Count: {name}"), "choice": N_("Option: {name}")}


class _Worded(NamedTuple):
    """Something as it was and as it is. One side is empty when it came or went."""

    was: str
    now: str
    number: int | None = None
    inherited: str = ""
    """Whose standing rule it is, if it is one."""


def changes_section(before: View, after: View, title: str) -> Section:
    return _sections(before, after, {title: _worded(before, after)})[0]


def asked_sections(before: View, after: View, asked_by: str | None) -> list[Section]:
    """Standing rules come and go with anyone's change, so they are listed apart from it."""
    changes = _worded(before, after)
    asker = _("asked by you") if asked_by == YOU else _("asked by {name}", name=one_line(asked_by or ""))
    title = aside(_("What changed"), asker if asked_by else "")
    lists = {
        title: [change for change in changes if not change.inherited],
        _("Standing rules that changed"): [change for change in changes if change.inherited],
    }
    return _sections(before, after, {name: each for name, each in lists.items() if each} or {title: []})


def _sections(before: View, after: View, lists: dict[str, list[_Worded]]) -> list[Section]:
    """What the changes led to comes after the last of them."""
    *first, last = (
        Section(kind="changes", title=title, items=list(map(_item, changes)))
        for title, changes in lists.items()
    )
    note = " ".join(_outcomes(before, after)) or ("" if last.items else _("No rule changed."))
    return [*first, last.model_copy(update={"note": note})]


def change_summary(before: Problem | None, after: Problem, *, locale: str = "en_US") -> str:
    """What changed, in one line. Raises ProblemError."""
    new = ProblemView(after, locale)
    if before is None:
        limits = [new.amount(limit, dimension) for dimension, limit in new.checked.limits.items()]
        lines = ngettext("{count} line", "{count} lines", len(after.variables))
        if after.calendar:
            return _(
                "New budget: {lines} over {length}",
                lines=lines,
                length=new.dates.count(after.calendar.periods),
            )
        if limits:
            return _("New budget: {total} over {lines}", total=first_few(limits, 3), lines=lines)
        return _("New budget: {lines}", lines=lines)
    phrases = [_phrase(change) for change in _worded(ProblemView(before, after.locale or locale), new)]
    if not phrases:
        return _("No change")
    rest = len(phrases) - 2
    more = "; " + ngettext("{count} more change", "{count} more changes", rest) if rest > 0 else ""
    return capital(clipped("; ".join(phrases[:2]), _LONGEST_SUMMARY - len(more))) + more


def _item(change: _Worded) -> Item:
    if change.was and change.now:
        details = [_("Was: {text}", text=change.was)]
        return Item(text=change.now, number=change.number, note=change.inherited, details=details)
    note = aside(_("added") if change.now else _("removed"), change.inherited)
    return Item(text=change.now or change.was, number=change.number, note=note)


def _phrase(change: _Worded) -> str:
    text, origin = change.now or change.was, change.inherited
    if change.was and change.now:
        return f"{text} ({origin})" if origin else text
    if origin:
        template = N_("added ({origin}) “{text}”") if change.now else N_("removed ({origin}) “{text}”")
        return _(template, origin=origin, text=text)
    return _("added “{text}”", text=text) if change.now else _("removed “{text}”", text=text)


def _outcomes(before: View, after: View) -> Iterator[str]:
    if not after.result.has_plan:
        return
    if before.result.status == "infeasible":
        yield _("The clash is gone.")
    kept = Nn_("Rule {numbers} is now kept.", "Rules {numbers} are now kept.")
    dropped = Nn_("Rule {numbers} is now dropped.", "Rules {numbers} are now dropped.")
    trimmed = Nn_("Rule {numbers} is now trimmed.", "Rules {numbers} are now trimmed.")
    for forms, was, now in (
        (kept, before.result.dropped, after.result.kept),
        (trimmed, before.result.kept, [wish for wish in after.result.dropped if trim(after, wish)]),
        (dropped, before.result.kept, [wish for wish in after.result.dropped if not trim(after, wish)]),
    ):
        moved = {wish.id for wish in was} & {wish.id for wish in now}
        if numbers := [str(number) for number in sorted(after.numbers[wish] for wish in moved)]:
            yield ngettext(*forms, len(numbers), numbers=first_few(numbers, 8))


def _worded(before: ProblemView, after: ProblemView) -> list[_Worded]:
    found = differences(before.problem, after.problem)
    if any(isinstance(difference, DefinitionChange) for difference in found):
        before.learn_units()
        after.learn_units()
    rules = (each.after or each.before for each in found if isinstance(each, RuleChange))
    named = {name for rule in rules if rule for name in names_in(rule.expression)}
    changes = [_word(each, before, after) for each in found if not _goes_without_saying(each, named)]
    # Rules say more than the lines that come with them, so they go first. What nobody asked for goes last.
    real = (change for change in changes if change.was != change.now)
    return sorted(real, key=lambda change: (bool(change.inherited), change.number is None))


def _goes_without_saying(difference: Difference, named: set[str]) -> bool:
    """A plain line that came or went with a rule about it, or passed between the channel and the plan."""
    if not isinstance(difference, LineChange):
        return False
    sides = [line for line in (difference.before, difference.after) if line]
    if not all(line.origin == "channel" or _is_plain(line) for line in sides):
        return False
    return any(line.origin == "channel" for line in sides) or (
        len(sides) == 1 and fold(sides[0].name) in named
    )


def _is_plain(line: Variable) -> bool:
    return (
        line.kind == "amount"
        and line.weight == "1"
        and not (line.costs or line.step or line.group or line.account)
    )


def _word(difference: Difference, before: ProblemView, after: ProblemView) -> _Worded:
    match difference:
        case BudgetChange() | BoundChange() | RuleChange():
            was, now = (side.checked.rules.get(difference.id) for side in (before, after))
            ranked = was is None or now is None or was.priority != now.priority
            texts = [_rule(side, difference.id, ranked, bool(was and now)) for side in (before, after)]
            stated = (after if now else before).stated.get(difference.id)
            inherited = after.source(stated) if stated and stated.origin == "channel" else ""
            return _Worded(texts[0], texts[1], difference.number, inherited)
        case DefinitionChange():
            return _Worded(_definition(before, difference.name), _definition(after, difference.name))
        case ScheduleChange():
            old, new = difference.before, difference.after
            return _Worded(
                schedule_text(before, old) if old else "", schedule_text(after, new) if new else ""
            )
        case LineChange():
            return _Worded(_line(before, difference.before), _line(after, difference.after))
        case PolicyChange():
            return _Worded(_policy(before, difference), _policy(after, difference))
    assert_never(difference)


def _rule(side: ProblemView, rule_id: str, ranked: bool, in_both: bool) -> str:
    rule = side.checked.rules.get(rule_id)
    if rule is None:
        return ""
    text = side.text(rule_id)
    if ranked and rule.priority is not None:
        return _("{rule} (priority {priority})", rule=text, priority=rule.priority)
    return _("{rule} (hard)", rule=text) if ranked and in_both else text


def _definition(side: ProblemView, name: str) -> str:
    defined = side.checked.names.get(fold(name))
    return side.wording.definition(defined) if isinstance(defined, Defined) else ""


def _line(side: ProblemView, variable: Variable | None) -> str:
    if variable is None:
        return ""
    line = side.checked.lines[variable.name]
    costs = [side.amount(rate, unit, exact=True) for unit, rate in line.draws.items() if unit != line.unit]
    price = _("{price} each", price=listed(costs)) if costs and line.kind != "choice" else listed(costs)
    facts = [
        price_text(side, variable) if side.problem.calendar else price,
        account_text(side, variable),
        span_text(side, line),
        _("in {unit}", unit=spoken(line.unit))
        if line.kind == "amount" and line.unit != side.checked.dimension
        else "",
        _("in steps of {amount}", amount=side.amount(line.step, line.unit))
        if variable.step and line.step
        else "",
        _("weight {number}", number=side.figures.number(line.weight)) if line.weight != 1 else "",
        _("under {group}", group=one_line(line.group)) if line.group else "",
    ]
    return ", ".join(filter(None, [_(_KINDS[line.kind], name=label(line)), *facts]))


def _policy(side: ProblemView, difference: PolicyChange) -> str:
    problem = side.problem
    match difference.field:
        case "calendar":
            return _("Calendar: {calendar}", calendar=calendar_text(side)) if problem.calendar else ""
        case "round_to":
            return rounding_text(side)
        case "title":
            return _("Title: {title}", title=one_line(problem.title)) if problem.title else ""
        case "objective":
            return _(GOALS[problem.objective.direction], goal=goal_words(side)) if problem.objective else ""
        case "weights":
            return _("Weighed by {weights}", weights=weighing(side)) if side.checked.weights else ""
        case "shortfall":
            spread = problem.shortfall == "spread"
            return _("Cuts are spread") if spread else _("The fewest wishes are dropped")
        case "leftover":
            return leftover(side)
        case "locale":
            return _("Figures are written for {locale}", locale=problem.locale) if problem.locale else ""
    assert_never(difference.field)
