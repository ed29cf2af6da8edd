"""What took the money that a wish lacks: lines by name, in figures that add up to its shortfall."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import islice

from core.i18n import Nn_, _, listed, ngettext
from core.language.checked import Line, Measure, Rule
from core.language.tree import Call, Comparison, Name
from core.problem.result import DroppedWish
from core.report.least import lines_in
from core.report.strings import capital
from core.report.view import View

_MOST_NAMED = 6
_TAKE = Nn_("{lines} takes {sum} of {limit}", "{lines} take {sum} of {limit}")
_TAKE_ALL = Nn_("{lines} takes all {limit}", "{lines} take all {limit}")


class Pot:
    """A budget, or a cap on a sum of lines, with what each line takes of it, the largest first."""

    def __init__(self, rule: Rule, limit: Fraction, takes: dict[Line, Fraction]) -> None:
        self.rule, self.limit = rule, limit
        self.takes = dict(sorted(takes.items(), key=lambda pair: -pair[1]))
        self.total = sum(self.takes.values(), Fraction(0))
        self.count = sum(map(bool, self.takes.values()))


def _takes(view: View, unit: str, lines: Iterable[Line]) -> dict[Line, Fraction]:
    """Free money stands in nobody's way, so a line that got some counts at its floor."""
    shared = set(view.result.shared) & view.result.ranges.keys()
    return {
        line: Fraction(view.result.ranges[line.name].floor) * line.draws.get(unit, 0)
        if line.name in shared
        else view.drawn(line, unit)
        for line in lines
    }


def _pot(view: View, rule: Rule) -> Pot | None:
    if rule.source == "budget":
        return Pot(rule, view.checked.limits[rule.unit], _takes(view, rule.unit, view.checked.lines.values()))
    if not isinstance(rule.tree, Comparison) or len(rule.tree.operators) > 1:
        return None
    left, right = rule.tree.operands
    side, how, cap = view.wording.oriented(left, rule.tree.operators[0], right)
    named, limit = lines_in(view.checked, side), view.wording.kind(cap).value
    if how != "<=" or limit is None or len(named) < 2:
        return None
    lines = [line for line in view.checked.lines.values() if line in named]
    is_their_sum = sum(view.drawn(line, rule.unit) for line in lines) == view.evaluator.value(side)
    return Pot(rule, limit, _takes(view, rule.unit, lines)) if is_their_sum else None


def takers(view: View, rule: Rule, wishes: frozenset[str]) -> str:
    """What a limit went on, and what that leaves for these wishes. Empty where that would explain nothing."""
    if view.problem.calendar:
        return _over_time(view, rule, [view.dropped[each] for each in wishes])
    known = view.worked_out
    if rule not in known:
        known[rule] = None if view.checked.time else _pot(view, rule)
    if known[rule] and (rule, wishes) not in known:
        known[rule, wishes] = _sentence(view, known[rule], [view.dropped[each] for each in wishes])
    return str(known.get((rule, wishes), ""))


def kept_back(view: View, rule: Rule) -> Fraction:
    """What a rule such as `left >= 200` keeps from being spent, in a plan over time."""
    holds = view.problem.calendar and rule.id not in view.dropped
    if holds and isinstance(rule.tree, Comparison) and len(rule.tree.operands) == 2:
        left, right = rule.tree.operands
        side, how, figure = view.wording.oriented(left, rule.tree.operators[0], right)
        if how == ">=" and view.wording.measure_of(side) == Measure("left", rule.unit):
            return view.wording.kind(figure).value or Fraction(0)
    return Fraction(0)


def _over_time(view: View, rule: Rule, wishes: list[DroppedWish]) -> str:
    """Money never moves backwards, so what counts is all that has come by when cash is tightest."""
    missed = sorted({place for wish in wishes for place in view.missed(wish)})
    if not missed or not (rule.source == "budget" or kept_back(view, rule)):
        return ""
    time, periods, unit = view.timeline.time, view.result.periods, rule.unit
    places, when = missed, view.dates.among(missed)
    if any(view.wording.gathers(view.checked.rules[wish.id].tree) for wish in wishes) or unit in time.carried:
        later = [
            at for at in range(missed[-1], len(periods)) if rule.source == "budget" or at in rule.periods
        ]
        if not later:
            return ""
        end = (
            min(later, key=lambda at: Fraction(periods[at].left[unit])) if unit in time.carried else later[0]
        )
        places, when = list(range(end + 1)), _("up to {date}", date=view.dates.last(end))
    named = {line for wish in wishes for line in lines_in(view.checked, view.checked.rules[wish.id].tree)}
    if any(line.step for line in named) and set(view.result.shared) - {line.name for line in named}:
        return ""  # What was too little for one more went to other lines, which are not to blame.
    key = rule, tuple(places)
    if key not in view.worked_out:
        arrives = (
            Fraction(periods[at].income[unit]) - time.facts[at].unassigned.get(unit, 0) for at in places
        )
        takes = {
            line: sum((Fraction(periods[at].spend[line.name].get(unit, 0)) for at in places), Fraction(0))
            for line in view.checked.lines.values()
        }
        held = kept_back(view, rule) * (1 if unit in time.carried else len(places))
        view.worked_out[key] = Pot(rule, sum(arrives, time.opening[unit] * (places[0] == 0)) - held, takes)
    return _sentence(view, view.worked_out[key], wishes, when)


def _sentence(view: View, pot: Pot, wishes: list[DroppedWish], when: str = "") -> str:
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
    if rule.source == "budget":
        return capital(_("{when}: {rule}", when=when, rule=said)) if when else said
    if when:
        return _("Under {rule}, {when}: {reason}", rule=view.cited(rule.id), when=when, reason=said)
    return _("Under {rule}: {reason}", rule=view.cited(rule.id), reason=said)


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
        once = len(wish.missed) == 1 or view.wording.is_overall(tree)
        if isinstance(subject, Call) and subject.function in ("sofar", "overall") and once:
            subject = subject.arguments[0]
        line = view.checked.meaning(subject) if isinstance(subject, Name) else None
        if wish.missed:
            if not isinstance(line, Line) or (lacking := _lacking(view, wish, line, unit)) is None:
                return None
            need += lacking
        elif isinstance(line, Line) and (tree is subject or (wish.short_by and wish.got)):
            lacks = Fraction(wish.short_by or 1)
            need += (-(-lacks // line.step) * line.step if line.step else lacks) * line.draws.get(unit, 0)
        elif wish.short_by and wish.got and view.unit_of(wish) == unit and Fraction(wish.got) in (got, left):
            need += Fraction(wish.short_by) + Fraction(wish.got) - got
        else:
            return None
    return need


def _lacking(view: View, wish: DroppedWish, line: Line, unit: str) -> Fraction | None:
    """What a wish on one line still needs, at the price in each period that it misses."""
    tree, total = view.checked.rules[wish.id].tree, Fraction(0)
    if isinstance(tree, Comparison) and (tree.operands[2:] or not view.wording.kind(tree.operands[1]).known):
        return None
    for at in view.missed(wish)[: 1 if view.wording.gathers(tree) else None]:
        plan, lacks = view.timeline.ruled(at), Fraction(1)
        if isinstance(tree, Comparison):
            lacks = plan.value(tree.operands[1]) - plan.value(tree.operands[0])
        total += -(-lacks // line.grain) * line.grain * line.draws_in(at).get(unit, 0)
    return total
