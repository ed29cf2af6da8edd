"""How each rule fared: the hard, kept and dropped sections."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Literal

from core.i18n import N_, Nn_, _, first_few, listed, ngettext
from core.language.checked import Line, Rule
from core.language.tree import Comparison, Name, Node
from core.problem.model import Constraint
from core.problem.result import DroppedWish, Fix, RuleOutcome
from core.problem.rule_id import RuleId
from core.report.fixes import FixButtons, remedy
from core.report.reply import Item, Section
from core.report.strings import aside, clipped, one_line
from core.report.takers import kept_back, takers
from core.report.view import View

MOST_QUOTED = 8
"""In a longer list of rules, the words that each came from are left out."""
_MOST_BLOCKERS = 6
_MOST_CITED = 3
_MOST_BUTTONS = 20
"""Each button is stored, and no platform shows more. Asking why gives any other wish its own."""


def rule_sections(view: View, offer: FixButtons) -> list[Section]:
    result = view.result
    hard = sorted(result.hard, key=lambda outcome: view.numbers[outcome.id])
    kept = sorted(result.kept, key=lambda outcome: rank(view, outcome))
    return [
        _section("hard", _("Hard constraints"), [held_item(view, outcome) for outcome in hard]),
        _section("kept", _("Kept soft constraints"), [held_item(view, outcome) for outcome in kept]),
        dropped_section(view, offer),
    ]


def dropped_section(view: View, offer: FixButtons) -> Section:
    wishes = sorted(view.result.dropped, key=lambda outcome: rank(view, outcome))
    offered: list[Fix] = []
    reasons = {wish.id: _reasons(view, wish) for wish in wishes}
    common = _common(reasons)
    items = []
    for wish in wishes:
        fixes = [fix for fix in wish.fixes[:1] if len(offered) < _MOST_BUTTONS and fix not in offered]
        offered += fixes
        own = " ".join(said for said in reasons[wish.id] if said not in common)
        parts = {"details": [own] if own else [], "buttons": [offer.button(view, fix) for fix in fixes]}
        items.append(rule_item(view, wish.id, miss(view, wish)).model_copy(update=parts))
    for ids, sentences in groupby(common, common.__getitem__):
        numbers = first_few([str(view.numbers[each]) for each in ids], MOST_QUOTED)
        text = _("For each of rules {numbers}: {reason}", numbers=numbers, reason=" ".join(sentences))
        at = list(reasons).index(ids[0])
        items[at] = items[at].model_copy(update={"details": [text, *items[at].details]})
    return _section("dropped", _("Dropped soft constraints"), items)


def _common(reasons: dict[str, list[str]]) -> dict[str, list[str]]:
    """The sentences that would be said three times or more, each with the wishes that it is about."""
    about: dict[str, list[str]] = {}
    for wish, sentences in reasons.items():
        for sentence in sentences:
            about.setdefault(sentence, []).append(wish)
    return {sentence: wishes for sentence, wishes in about.items() if len(wishes) > 2}


def _section(kind: Literal["hard", "kept", "dropped"], title: str, items: list[Item]) -> Section:
    return Section(kind=kind, title=title, items=items, note="" if items else _("None"))


def rank(view: View, outcome: RuleOutcome) -> tuple[int, int]:
    return outcome.priority or 0, view.numbers[outcome.id]


def rule_item(view: View, rule_id: str, *notes: str, quoted: bool = False) -> Item:
    """`quoted` always names the author, and gives their words."""
    stated, priority = view.stated[rule_id], view.checked.rules[rule_id].priority
    text = view.text(rule_id)
    description = one_line(stated.description or "") if isinstance(stated, Constraint) else ""
    note = aside(
        "" if priority is None else _("priority {priority}", priority=priority),
        *notes,
        view.source(stated, always=quoted),
        "" if description.casefold() == text.casefold() else description,
    )
    quote = one_line(stated.quote or "") if quoted and stated.origin != "assumed" else ""
    details = [_("From “{quote}”", quote=clipped(quote, 200))] if quote else []
    return Item(text=text, number=view.numbers[rule_id], note=note, details=details)


def held_item(view: View, outcome: RuleOutcome, *, quoted: bool = False) -> Item:
    return rule_item(view, outcome.id, room(view, outcome), quoted=quoted)


def room(view: View, outcome: RuleOutcome) -> str:
    """How far a rule that holds is from breaking. One that is exactly met needs no remark."""
    rule = view.checked.rules[outcome.id]
    if rule.source == "budget":
        left = Fraction(view.budgets[rule.unit].left)
        if left and view.problem.calendar:
            carried = rule.unit in view.timeline.time.carried
            template = N_("{amount} left at the end") if carried else N_("{amount} unused in all")
            return _(template, amount=view.amount(left, rule.unit))
        return _("{amount} left", amount=view.amount(left, rule.unit)) if left else _("all used")
    if outcome.missed_by:
        amount = view.amount(outcome.missed_by, view.unit_of(outcome), exact=True)
        return _("exact before rounding, off by {amount} as shown", amount=amount)
    if outcome.rounded:
        return _("exact before rounding")
    if (slack := Fraction(outcome.slack or 0)) <= 0:
        return ""
    template = N_("at least {amount} to spare") if _repeats(view, rule) else N_("{amount} to spare")
    return _(template, amount=view.amount(slack, view.unit_of(outcome), exact=True))


def _repeats(view: View, rule: Rule) -> bool:
    """Whether it is judged in several periods. One about the whole calendar is judged once."""
    return len(rule.periods) > 1 and not view.wording.is_overall(rule.tree)


def _reasons(view: View, wish: DroppedWish) -> list[str]:
    if wish.passed:
        return blockers(view, wish)
    remedies = [remedy(view, wish, fix) for fix in wish.fixes[:1]]
    if wish.fix_waits:
        remedies = [
            _("“{command}” looks for a change that would keep it.", command=f"why {view.numbers[wish.id]}")
        ]
    return [*trim(view, wish), *remedies, *blockers(view, wish), *unfinished(view, wish)]


def trim(view: View, wish: DroppedWish) -> list[str]:
    """`Trimmed by 8%.`, for a wish that got part of its figure."""
    got, link = Fraction(wish.got or 0), broken_link(view, wish)
    if got <= 0 or not wish.short_by or link is None or _is_over(view, wish, link):
        return []
    short, rule = Fraction(wish.short_by), view.checked.rules[wish.id]
    asked = got + short
    if wish.missed and _repeats(view, rule):
        if not isinstance(link[0], Name):
            return []  # Balances of several periods have no sum to take a share of.
        # What one period gets above its figure makes up for no other.
        asked = sum((view.timeline.ruled(at).value(link[2]) for at in rule.periods), Fraction(0))
    return [_("Trimmed by {share}.", share=view.figures.share(short / asked))] if short <= asked else []


def _is_over(view: View, wish: DroppedWish, link: tuple[Node, str, Node]) -> bool:
    (subject, how, figure), plan = link, view.judging(wish)
    return how[0] == "<" or plan.value(subject) > plan.value(figure)


def miss(view: View, wish: DroppedWish) -> str:
    """`got $1,800, $200 short`, and over time `$300 short in all, in January and February`."""
    rule = view.checked.rules[wish.id]
    if wish.passed:
        return _("its date has passed")
    if view.wording.paid_off(rule.tree) and wish.short_by and len(wish.missed) == 1:
        return _("{amount} still owed", amount=view.amount(wish.short_by, view.unit_of(wish)))
    if not wish.missed or not _repeats(view, rule):
        return _shortfall(view, wish, wish.got)
    when, said = view.dates.among(view.missed(wish)), _shortfall(view, wish, None)
    if wish.short_by is None:
        template = N_("left out {when}") if isinstance(rule.tree, Name) else N_("not met {when}")
        return _(template, when=when if len(wish.missed) < len(rule.periods) else _("throughout"))
    if len(wish.missed) == 1:
        return _("{gap} {when}", gap=said, when=when)
    return _("missed {when}, {gap} in all", gap=said, when=when)


def _shortfall(view: View, wish: DroppedWish, got: str | None) -> str:
    tree = view.checked.rules[wish.id].tree
    if wish.short_by is None:
        return _left_out(view, tree) if isinstance(tree, Name) else _("not met")
    unit = view.unit_of(wish)
    way = N_("missed by {amount}")
    if link := broken_link(view, wish):
        way = N_("{amount} over") if _is_over(view, wish, link) else N_("{amount} short")
    gap = _(way, amount=view.amount(wish.short_by, unit, exact=True))
    if got is None:
        return gap
    return _("got {amount}, {gap}", amount=view.amount(got, unit, exact=True), gap=gap)


def _left_out(view: View, option: Name) -> str:
    line = view.checked.meaning(option)
    draws = line.draws if isinstance(line, Line) else {}
    costs = [view.amount(draws[unit], unit) for unit in view.checked.limits if draws.get(unit, 0) > 0]
    return _("left out, needs {amount}", amount=listed(costs)) if costs else _("left out")


def broken_link(view: View, wish: DroppedWish) -> tuple[Node, str, Node] | None:
    """The first step of a comparison that the plan misses in one direction, with its lines first."""
    if isinstance(tree := view.checked.rules[wish.id].tree, Comparison):
        for (left, right), how in zip(pairwise(tree.operands), tree.operators, strict=True):
            if how != "!=" and not view.judging(wish).holds(Comparison([left, right], [how])):
                return view.wording.oriented(left, how, right)
    return None


def blockers(view: View, wish: DroppedWish) -> list[str]:
    """What stands in a wish's way. Where that is a limit, what the limit went on."""
    if wish.passed:
        return [_("It took no part in the plan. Give it a later date, or drop it.")]
    rules = [view.checked.rules[rule_id] for rule_id in wish.blocked_by if rule_id != wish.id]
    if not rules:
        return [_("It cannot hold in any plan, whatever the other rules.")] * wish.explained
    budgets = [rule for rule in rules if rule.source == "budget"]
    others = [rule.id for rule in rules if rule.source != "budget"]
    link = broken_link(view, wish)
    if view.wording.paid_off(view.checked.rules[wish.id].tree) or not (link and _is_over(view, wish, link)):
        # Under `spread`, wishes of one priority are cut together, and none is to blame for another.
        peers = view.cut_together.get(wish.priority, frozenset())
        together = peers if wish.id in peers else frozenset([wish.id])
        buffers = [rule for rule in rules if kept_back(view, rule)]
        if said := [text for rule in buffers or budgets or rules if (text := takers(view, rule, together))]:
            return said
    if not budgets:
        named = listed(map(view.cited, others)) if len(others) <= _MOST_CITED else numbered(view, others)
        return [_("It clashes with {rules}.", rules=named)]
    budget = listed(view.budget_name(rule.unit) for rule in budgets)
    if wish.abridged:
        template = N_("Too little of {budget} is left after the other rules (“{command}” lists them).")
        return [_(template, budget=budget, command=f"why {view.numbers[wish.id]}")]
    if not others and any(line.account and line.account.minimum for line in view.checked.lines.values()):
        return [_("Too little of {budget} is left for it, with the minimum payments.", budget=budget)]
    if not others:
        return [_("By itself it needs more than {budget}.", budget=budget)]
    return [_("Too little of {budget} is left after {rules}.", budget=budget, rules=numbered(view, others))]


def served_first(view: View, wishes: Sequence[DroppedWish]) -> list[str]:
    """Why more money for one of these wishes can be more than its own shortfall."""
    top = min((each.priority or 0 for each in view.result.dropped if _needs_money(each)), default=0)
    if any((wish.priority or 0) > top and _needs_money(wish) for wish in wishes):
        return [_("More money goes to higher wishes first, so keeping a wish can take more than it lacks.")]
    return []


def _needs_money(wish: DroppedWish) -> bool:
    return any(RuleId.parse(change.id).kind == "budget" for fix in wish.fixes[:1] for change in fix.changes)


def unfinished(view: View, wish: DroppedWish) -> list[str]:
    if wish.explained:
        return []
    if wish.blocked_by:
        return [_("Time ran out before I finished this explanation.")]
    return [_("Time ran out before I could work out why.")]


def numbered(view: View, ids: Sequence[str]) -> str:
    """`rules 2, 3 and 4`, or what a long list comes to."""
    if len(ids) <= _MOST_BLOCKERS:
        numbers = listed(map(str, sorted(view.numbers[rule_id] for rule_id in ids)))
        return ngettext("rule {numbers}", "rules {numbers}", len(ids), numbers=numbers)
    ranks = [rank for rule_id in ids if (rank := view.checked.rules[rule_id].priority) is not None]
    hard = len(ids) - len(ranks)
    parts = [ngettext("{count} hard constraint", "{count} hard constraints", hard)] if hard else []
    if ranks:
        low, high = min(ranks), max(ranks)
        span = _("{low} to {high}", low=low, high=high) if low < high else low
        wishes = Nn_("{count} wish of priority {span}", "{count} wishes of priority {span}")
        parts.append(ngettext(*wishes, len(ranks), span=span))
    return listed(parts)
