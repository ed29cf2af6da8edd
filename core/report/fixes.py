"""Fixes in words, and as buttons that apply them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.i18n import N_, _, first_few, listed, ngettext
from core.language.edit import fix_edits
from core.language.parser import parse
from core.language.tree import Name, Number, fold, walk
from core.problem.edits import Edit
from core.problem.intents import Revise
from core.problem.result import Change, DroppedWish, Fix
from core.report.reply import Action, Button, Item, Section
from core.report.strings import capital, clipped, spoken
from core.report.view import View

_LONGEST_LABEL = 72
_MOST_CHANGES = 4
# Each step as an order, and as the subject of “… would keep it”.
_REMOVE = N_("remove {rule}"), N_("removing {rule}")
_RAISE = N_("raise {budget} by {amount} to {limit}"), N_("raising {budget} by {amount} to {limit}")
_ADD = N_("add {amount} to {budget}"), N_("adding {amount} to {budget}")
_START = N_("start with {amount}"), N_("starting with {amount}")
_OPEN = N_("start with {amount} more, {limit} in all"), N_("starting with {amount} more, {limit} in all")
_CHANGE = N_("change rule {number} to “{text}”"), N_("changing rule {number} to “{text}”")


@dataclass(frozen=True)
class FixButtons:
    """What a fix's button needs besides the fix."""

    version: int | None = None
    pending: Sequence[Edit] = ()
    """The edits that lead from `version` to the problem that is being fixed."""
    what_if: bool = False

    def button(self, view: View, fix: Fix) -> Button:
        intent = Revise(edits=[*self.pending, *fix_edits(fix)], what_if=self.what_if or fix.costs is None)
        cost = _("(as a what-if)") if fix.costs is None else ""
        if fix.costs and len(fix.costs) == 1:
            cost = _("(drops {number})", number=view.numbers[fix.costs[0]])
        elif fix.costs:
            cost = ngettext("(drops {count} wish)", "(drops {count} wishes)", len(fix.costs))
        cost = cost and f" {cost}"
        label = clipped(_label(view, fix), _LONGEST_LABEL - len(cost)) + cost
        return Button(label=label, action=Action(intent=intent, version=self.version))

    def making(self, label: str, edit: Edit) -> Button:
        intent = Revise(edits=[*self.pending, edit], what_if=self.what_if)
        return Button(
            label=clipped(label, _LONGEST_LABEL), action=Action(intent=intent, version=self.version)
        )


def _is_budget(view: View, change: Change) -> bool:
    return view.checked.rules[change.id].source == "budget"


def _is_more(view: View, fix: Fix) -> bool:
    return all(change.by and _is_budget(view, change) for change in fix.changes)


def _more(view: View, fix: Fix) -> str:
    return listed([more_of(view, change) for change in fix.changes])


def more_of(view: View, change: Change) -> str:
    """A budget's rise: `$200`, and over time `$200 every month` or `$200 at the start`."""
    amount = loosened_by(view, change)
    if view.problem.calendar is None:
        return amount
    if change.opening:
        return _("{amount} at the start", amount=amount)
    return _("{figure} {often}", figure=amount, often=view.dates.every)


def _label(view: View, fix: Fix) -> str:
    change, *others = fix.changes
    if others and _is_more(view, fix):
        return _("Add {amount}", amount=_more(view, fix))
    if others:
        numbers = [str(view.numbers[each.id]) for each in fix.changes]
        return _("Change rules {numbers}", numbers=first_few(numbers, 5))
    number, amount = view.numbers[change.id], loosened_by(view, change)
    if change.expression is None:
        return _("Remove rule {number}", number=number)
    if change.by is None:
        return _("Change rule {number}", number=number)
    if not _is_budget(view, change):
        return _("Loosen rule {number} by {amount}", number=number, amount=amount)
    if view.problem.calendar:
        return _("Add {amount}", amount=more_of(view, change))
    if change.unit == view.checked.dimension:
        return _("Raise total by {amount}", amount=amount)
    return _("Raise {unit} budget by {amount}", unit=spoken(change.unit), amount=amount)


def loosened_by(view: View, change: Change) -> str:
    return view.amount(change.by or 0, view.unit_of(change), exact=True)


def _step(view: View, change: Change, subject: bool) -> str:
    rule = view.checked.rules[change.id]
    if change.expression is None:
        return _(_REMOVE[subject], rule=view.cited(rule.id))
    if change.opening:
        opening = view.wording.worked(parse(change.expression), rule.unit, inside=True)
        if change.by and view.wording.kind(parse(change.expression)).value == Fraction(change.by):
            return _(_START[subject], amount=opening)
        return _(_OPEN[subject], amount=loosened_by(view, change), limit=opening)
    if rule.source == "budget" and change.by:
        budget, limit = view.budget_name(rule.unit), view.wording.limit(rule, change.expression)
        new = parse(change.expression)
        if view.problem.calendar and not (isinstance(new, Number) and new.value > Fraction(change.by)):
            return _(_ADD[subject], budget=budget, amount=more_of(view, change))
        return _(_RAISE[subject], budget=budget, amount=loosened_by(view, change), limit=limit)
    text = clipped(view.wording.rule(rule, change.expression), 200)
    return _(_CHANGE[subject], number=view.numbers[rule.id], text=text)


def _steps(view: View, fix: Fix, *, subject: bool = False) -> str:
    steps = [_step(view, change, subject) for change in fix.changes[:_MOST_CHANGES]]
    more = len(fix.changes) - len(steps)
    if more and subject:
        steps.append(ngettext("changing {count} more rule", "changing {count} more rules", more))
    elif more:
        steps.append(ngettext("change {count} more rule", "change {count} more rules", more))
    return listed(steps)


def fixes_section(view: View, fixes: list[Fix], title: str, offer: FixButtons | None) -> Section:
    items = []
    for fix in fixes:
        costs = [_("It would drop {rules}.", rules=_dropped(view, fix.costs))] if fix.costs else []
        details = [_("It may drop other wishes.")] if fix.costs is None else costs
        buttons = [offer.button(view, fix)] if offer else []
        items.append(Item(text=capital(_steps(view, fix)), details=details, buttons=buttons))
    return Section(kind="fixes", title=title, items=items)


def remedy(view: View, wish: DroppedWish, fix: Fix) -> str:
    """`$200 more would keep it.`, and what that would cost."""
    if view.problem.calendar and _is_more(view, fix):
        said = _("Another {amount} would keep it", amount=_more(view, fix))
    elif not _is_more(view, fix) or not any(change.id in wish.blocked_by for change in fix.changes):
        said = capital(_("{change} would keep it", change=_steps(view, fix, subject=True)))
    elif _grows(view, wish):
        said = _("{amount} more would keep it (the wish grows with the total)", amount=_more(view, fix))
    else:
        said = _("{amount} more would keep it", amount=_more(view, fix))
    if fix.costs is None:
        return _("{remedy}, but may drop other wishes.", remedy=said)
    if fix.costs:
        return _("{remedy}, but would drop {rules}.", remedy=said, rules=_dropped(view, fix.costs))
    return f"{said}."


def _grows(view: View, wish: DroppedWish) -> bool:
    """Whether it asks for a share of the total, so that its shortfall alone would not be enough."""
    names = (node for node in walk(view.checked.rules[wish.id].tree) if isinstance(node, Name))
    return any(fold(name.text) == "total" for name in names)


def _dropped(view: View, wishes: list[str]) -> str:
    if len(wishes) <= 2:
        return listed(map(view.cited, wishes))
    numbers = first_few([str(view.numbers[wish]) for wish in wishes], 8)
    return ngettext("rule {numbers}", "rules {numbers}", len(wishes), numbers=numbers)
