"""What took the money that a wish lacks: lines by name, in figures that add up to its shortfall."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from core.i18n import Nn_, _, listed, ngettext
from core.language.checked import Line, Rule
from core.language.tree import Comparison, Name
from core.problem.result import DroppedWish
from core.report.least import lines_in
from core.report.view import View

_MOST_NAMED = 6
_TAKE = Nn_("{lines} takes {sum} of {limit}", "{lines} take {sum} of {limit}")
_TAKE_ALL = Nn_("{lines} takes all {limit}", "{lines} take all {limit}")


class Pot:
    """A budget, or a cap on a sum of lines, with what each line takes of it, the largest first."""

    def __init__(self, view: View, rule: Rule, limit: Fraction, lines: Iterable[Line]) -> None:
        self.rule, self.limit = rule, limit
        shared = set(view.result.shared)

        def taken(line: Line) -> Fraction:
            """Free money stands in nobody's way, so a line that got some counts at its floor."""
            if line.name in shared and line.name in view.result.ranges:
                return Fraction(view.result.ranges[line.name].floor) * line.draws.get(rule.unit, 0)
            return view.drawn(line, rule.unit)

        self.takes = dict(sorted(((line, taken(line)) for line in lines), key=lambda pair: -pair[1]))
        self.total = sum(self.takes.values(), Fraction(0))
        self.count = sum(map(bool, self.takes.values()))


def _pot(view: View, rule: Rule) -> Pot | None:
    if rule.source == "budget":
        return Pot(view, rule, view.checked.limits[rule.unit], view.checked.lines.values())
    if not isinstance(rule.tree, Comparison) or len(rule.tree.operators) > 1:
        return None
    left, right = rule.tree.operands
    side, how, cap = view.wording.oriented(left, rule.tree.operators[0], right)
    named, limit = lines_in(view.checked, side), view.wording.kind(cap).value
    if how != "<=" or limit is None or len(named) < 2:
        return None
    lines = [line for line in view.checked.lines.values() if line in named]
    is_their_sum = sum(view.drawn(line, rule.unit) for line in lines) == view.evaluator.value(side)
    return Pot(view, rule, limit, lines) if is_their_sum else None


def takers(view: View, rule: Rule, wishes: frozenset[str]) -> str:
    """What a limit went on, and what that leaves for these wishes. Empty where that would explain nothing."""
    known = view.worked_out
    if rule not in known:
        known[rule] = None if view.checked.time else _pot(view, rule)
    if known[rule] and (rule, wishes) not in known:
        known[rule, wishes] = _sentence(view, known[rule], [view.dropped[each] for each in wishes])
    return str(known.get((rule, wishes), ""))


def _sentence(view: View, pot: Pot, wishes: list[DroppedWish]) -> str:
    rule = pot.rule
    own = {line for wish in wishes for line in lines_in(view.checked, view.checked.rules[wish.id].tree)}
    theirs = [pot.takes.get(line, Fraction(0)) for line in own]
    taken, count = pot.total - sum(theirs), pot.count - sum(map(bool, theirs))
    left, need = (
        pot.limit - taken,
        _need(view, wishes, rule.unit, sum(theirs, Fraction(0)), pot.limit - taken),
    )
    if (need is not None and need <= left) or (not count and need is None):
        return ""
    figures = {"limit": pot.limit, "sum": taken, "left": left, "need": need or 0}
    words = {name: view.amount(value, rule.unit) for name, value in figures.items()}
    if not count:
        alone = Nn_(
            "It needs {need}, and there is only {limit}.",
            "The {count} wishes of this priority need {need}, and there is only {limit}.",
        )
        said = ngettext(*alone, len(wishes), **words)
    else:
        lines = _named(view, pot, own, taken, count)
        words["taken"] = ngettext(*(_TAKE if left else _TAKE_ALL), count, lines=lines, **words)
        said = _leaving(words, len(wishes) if need else 0) if left else f"{words['taken']}."
    return (
        said
        if rule.source == "budget"
        else _("Under {rule}: {reason}", rule=view.cited(rule.id), reason=said)
    )


def _leaving(words: dict[str, str], wishes: int) -> str:
    if not wishes:
        return _("{taken}, which leaves {left}.", **words)
    return ngettext(
        "{taken}, which leaves {left} of the {need} it needs.",
        "{taken}, which leaves {left} of the {need} that {count} wishes of this priority need.",
        wishes,
        **words,
    )


def _named(view: View, pot: Pot, own: set[Line], taken: Fraction, count: int) -> str:
    others = ((line, value) for line, value in pot.takes.items() if value and line not in own)
    first = list(islice(others, count if count <= _MOST_NAMED else _MOST_NAMED - 2))
    if count == 1:
        return view.wording.label(first[0][0])
    parts = [(view.wording.label(line), value) for line, value in first]
    if rest := count - len(first):
        name = ngettext("{count} other line", "{count} other lines", rest)
        parts.append((name, taken - sum(value for _line, value in first)))
    return listed(f"{name} ({view.amount(value, pot.rule.unit)})" for name, value in parts)


def _need(view: View, wishes: list[DroppedWish], unit: str, got: Fraction, left: Fraction) -> Fraction | None:
    """What the wishes would take in full, where their own figures tell."""
    need = got
    for wish in wishes:
        tree = view.checked.rules[wish.id].tree
        subject = tree.operands[0] if isinstance(tree, Comparison) else tree
        line = view.checked.meaning(subject) if isinstance(subject, Name) else None
        if isinstance(line, Line) and (tree is subject or (wish.short_by and wish.got)):
            lacks = Fraction(wish.short_by or 1)
            need += (-(-lacks // line.step) * line.step if line.step else lacks) * line.draws.get(unit, 0)
        elif wish.short_by and wish.got and view.unit_of(wish) == unit and Fraction(wish.got) in (got, left):
            need += Fraction(wish.short_by) + Fraction(wish.got) - got
        else:
            return None
    return need
