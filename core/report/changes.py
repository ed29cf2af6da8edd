"""What differs between two versions, in words."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from core.language.checked import Defined
from core.language.diff import (
    BoundChange,
    BudgetChange,
    DefinitionChange,
    Difference,
    LineChange,
    PolicyChange,
    RuleChange,
    differences,
)
from core.language.edit import names_in
from core.language.tree import fold
from core.problem import Problem
from core.problem.model import Variable
from core.report.expression_wording import label
from core.report.footnotes import goal
from core.report.phrases import aside, called, capital, clipped, counted, first_few, listed, one_line
from core.report.reply import Item, Section
from core.report.view import ProblemView, View

_LONGEST_SUMMARY = 160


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
    title = aside("What changed", f"asked by {called(asked_by)}" if asked_by else "")
    lists = {
        title: [change for change in changes if not change.inherited],
        "Standing rules that changed": [change for change in changes if change.inherited],
    }
    return _sections(before, after, {name: each for name, each in lists.items() if each} or {title: []})


def _sections(before: View, after: View, lists: dict[str, list[_Worded]]) -> list[Section]:
    """What the changes led to comes after the last of them."""
    *first, last = (
        Section(kind="changes", title=title, items=list(map(_item, changes)))
        for title, changes in lists.items()
    )
    note = " ".join(_outcomes(before, after)) or ("" if last.items else "No rule changed.")
    return [*first, last.model_copy(update={"note": note})]


def change_summary(before: Problem | None, after: Problem, *, locale: str = "en_US") -> str:
    """What changed, in one line. Raises ProblemError."""
    new = ProblemView(after, locale)
    if before is None:
        limits = [new.amount(limit, dimension) for dimension, limit in new.checked.limits.items()]
        lines = counted(len(after.variables), "line")
        return f"New budget: {first_few(limits, 3)} over {lines}" if limits else f"New budget: {lines}"
    phrases = [_phrase(change) for change in _worded(ProblemView(before, after.locale or locale), new)]
    if not phrases:
        return "No change"
    more = f"; {counted(len(phrases) - 2, 'more change')}" if len(phrases) > 2 else ""
    return capital(clipped("; ".join(phrases[:2]), _LONGEST_SUMMARY - len(more))) + more


def _item(change: _Worded) -> Item:
    if change.was and change.now:
        details = [f"Was: {change.was}"]
        return Item(text=change.now, number=change.number, note=change.inherited, details=details)
    note = aside("added" if change.now else "removed", change.inherited)
    return Item(text=change.now or change.was, number=change.number, note=note)


def _phrase(change: _Worded) -> str:
    whose = f" ({change.inherited})" if change.inherited else ""
    if change.was and change.now:
        return change.now + whose
    return f"{'added' if change.now else 'removed'}{whose} “{change.now or change.was}”"


def _outcomes(before: View, after: View) -> Iterator[str]:
    if not after.result.has_plan:
        return
    if before.result.status == "infeasible":
        yield "The clash is gone."
    for verb, was, now in (
        ("kept", before.result.dropped, after.result.kept),
        ("dropped", before.result.kept, after.result.dropped),
    ):
        moved = {wish.id for wish in was} & {wish.id for wish in now}
        if numbers := [str(number) for number in sorted(after.numbers[wish] for wish in moved)]:
            rules = "Rule {} is" if len(numbers) == 1 else "Rules {} are"
            yield f"{rules.format(first_few(numbers, 8))} now {verb}."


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
    return line.kind == "amount" and line.weight == "1" and not (line.costs or line.step or line.group)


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
        case LineChange():
            return _Worded(_line(before, difference.before), _line(after, difference.after))
        case PolicyChange():
            return _Worded(_policy(before, difference), _policy(after, difference))
    assert_never(difference)


def _rule(side: ProblemView, rule_id: str, ranked: bool, in_both: bool) -> str:
    rule = side.checked.rules.get(rule_id)
    if rule is None:
        return ""
    rank = f" (priority {rule.priority})" if rule.priority is not None else " (hard)" * in_both
    return side.text(rule_id) + (rank if ranked else "")


def _definition(side: ProblemView, name: str) -> str:
    defined = side.checked.names.get(fold(name))
    return side.wording.definition(defined) if isinstance(defined, Defined) else ""


def _line(side: ProblemView, variable: Variable | None) -> str:
    if variable is None:
        return ""
    line = side.checked.lines[variable.name]
    costs = [side.amount(rate, unit, exact=True) for unit, rate in line.draws.items() if unit != line.unit]
    facts = [
        f"{listed(costs)}{'' if line.kind == 'choice' else ' each'}" if costs else "",
        f"in {line.unit}" if line.kind == "amount" and line.unit != side.checked.dimension else "",
        f"in steps of {side.amount(line.step, line.unit)}" if variable.step and line.step else "",
        f"weight {side.figures.number(line.weight)}" if line.weight != 1 else "",
        f"under {one_line(line.group)}" if line.group else "",
    ]
    kind = {"amount": "Line", "count": "Count", "choice": "Option"}[line.kind]
    return ", ".join(filter(None, [f"{kind}: {label(line)}", *facts]))


def _policy(side: ProblemView, difference: PolicyChange) -> str:
    problem, checked = side.problem, side.checked
    match difference.field:
        case "title":
            return f"Title: {one_line(problem.title)}" if problem.title else ""
        case "objective":
            return f"Goal: {goal(side)}" if problem.objective else ""
        case "weights":
            parts = [f"{side.figures.number(weight)} × {name}" for name, weight in checked.weights.items()]
            return f"Weighed by {' + '.join(parts)}" if parts else ""
        case "shortfall":
            return "Cuts are spread" if problem.shortfall == "spread" else "The fewest wishes are dropped"
        case "leftover":
            names = first_few([label(line) for line in checked.rest], 5)
            fates = {"share": "is shared", "keep": "stays unallocated", "rest": f"goes to {names}"}
            return f"The rest {fates[problem.leftover.policy]}"
        case "locale":
            return f"Figures are written for {problem.locale}" if problem.locale else ""
    assert_never(difference.field)
