"""Fixes in words, and as buttons that apply them."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.language.edit import fix_edits
from core.language.tree import Name, fold, walk
from core.problem.edits import Edit
from core.problem.intents import Revise
from core.problem.result import Change, DroppedWish, Fix
from core.report.phrases import capital, clipped, counted, first_few, listed
from core.report.reply import Action, Button, Item, Section
from core.report.view import View

_LONGEST_LABEL = 72
_MOST_CHANGES = 4


@dataclass(frozen=True)
class FixButtons:
    """What a fix's button needs besides the fix."""

    version: int | None = None
    pending: Sequence[Edit] = ()
    """The edits that lead from `version` to the problem that is being fixed."""
    what_if: bool = False

    def button(self, view: View, fix: Fix) -> Button:
        intent = Revise(edits=[*self.pending, *fix_edits(fix)], what_if=self.what_if or fix.costs is None)
        cost = " (as a what-if)" if fix.costs is None else ""
        if fix.costs:
            one = len(fix.costs) == 1
            cost = (
                f" (drops {view.numbers[fix.costs[0]] if one else counted(len(fix.costs), 'wish', 'wishes')})"
            )
        label = clipped(_label(view, fix), _LONGEST_LABEL - len(cost)) + cost
        return Button(label=label, action=Action(intent=intent, version=self.version))


def _is_budget(view: View, change: Change) -> bool:
    return view.checked.rules[change.id].source == "budget"


def _is_more(view: View, fix: Fix) -> bool:
    return all(change.by and _is_budget(view, change) for change in fix.changes)


def _more(view: View, fix: Fix) -> str:
    return listed([loosened_by(view, change) for change in fix.changes])


def _label(view: View, fix: Fix) -> str:
    if len(fix.changes) > 1 and _is_more(view, fix):
        return f"Add {_more(view, fix)}"
    if len(fix.changes) > 1:
        return f"Change rules {first_few([str(view.numbers[change.id]) for change in fix.changes], 5)}"
    (change,) = fix.changes
    rule = f"rule {view.numbers[change.id]}"
    if change.expression is None:
        return f"Remove {rule}"
    if change.by is None:
        return f"Change {rule}"
    if _is_budget(view, change):
        return f"Raise {view.budget_name(change.unit).removeprefix('the ')} by {loosened_by(view, change)}"
    return f"Loosen {rule} by {loosened_by(view, change)}"


def loosened_by(view: View, change: Change) -> str:
    return view.amount(change.by or 0, view.unit_of(change), exact=True)


def _steps(view: View, fix: Fix, verbs: tuple[str, str, str]) -> str:
    raise_, change_, remove = verbs
    steps = []
    for change in fix.changes[:_MOST_CHANGES]:
        rule = view.checked.rules[change.id]
        if change.expression is None:
            steps.append(f"{remove} {view.cited(change.id)}")
            continue
        text = view.wording.rule(rule, change.expression)
        if rule.source == "budget" and change.by:
            limit = text.partition(" at most ")[2]
            steps.append(f"{raise_} {view.budget_name(rule.unit)} by {loosened_by(view, change)} to {limit}")
        else:
            steps.append(f"{change_} rule {view.numbers[change.id]} to “{clipped(text, 200)}”")
    if (more := len(fix.changes) - len(steps)) > 0:
        steps.append(f"{change_} {counted(more, 'more rule')}")
    return capital(listed(steps))


def fixes_section(view: View, fixes: list[Fix], outcome: str, offer: FixButtons | None) -> Section:
    """`outcome` finishes the title: “This would …”."""
    items = [
        Item(
            text=_steps(view, fix, ("raise", "change", "remove")),
            details=[f"It {cost}."] if (cost := _cost(view, fix)) else [],
            buttons=[offer.button(view, fix)] if offer else [],
        )
        for fix in fixes
    ]
    subject = "Any one of these" if len(fixes) > 1 else "This"
    return Section(kind="fixes", title=f"{subject} would {outcome}", items=items)


def remedy(view: View, wish: DroppedWish, fix: Fix) -> str:
    """`$200 more would keep it.`, and what that would cost."""
    what, why = _steps(view, fix, ("raising", "changing", "removing")), ""
    if _is_more(view, fix) and any(change.id in wish.blocked_by for change in fix.changes):
        what = f"{_more(view, fix)} more"
        why = " (the wish grows with the total)" if _grows(view, wish) else ""
    cost = _cost(view, fix)
    return f"{what} would keep it{why}{f', but {cost}' if cost else ''}."


def _grows(view: View, wish: DroppedWish) -> bool:
    """Whether it asks for a share of the total, so that its shortfall alone would not be enough."""
    names = (node for node in walk(view.checked.rules[wish.id].tree) if isinstance(node, Name))
    return any(fold(name.text) == "total" for name in names)


def _cost(view: View, fix: Fix) -> str:
    """What a fix would do to the wishes that are now kept."""
    if fix.costs is None:
        return "may drop other wishes"
    if len(fix.costs) <= 2:
        return f"would drop {listed([view.cited(wish) for wish in fix.costs])}" if fix.costs else ""
    return f"would drop rules {first_few([str(view.numbers[wish]) for wish in fix.costs], 8)}"
