"""Why there is no plan: rules that clash, a goal without a limit, or no more time."""

from collections.abc import Iterator
from fractions import Fraction

from core.i18n import N_, Nn_, _, first_few, ngettext
from core.language.evaluate import Evaluator
from core.language.parser import written_name
from core.language.timeline import Timeline
from core.language.tree import Call, Comparison, Implies, Or, walk
from core.problem.result import Change, RunsOut
from core.report.findings import runs_out
from core.report.fixes import FixButtons, fixes_section, loosened_by, more_of
from core.report.footnotes import assumptions, goal_words
from core.report.least import fewer_that_fit, least_plan, lines_in, named_in
from core.report.reply import Item, Reply, Section
from core.report.rule_outcomes import MOST_QUOTED, rule_item
from core.report.strings import spoken
from core.report.terms import terms_sections
from core.report.view import View


def no_plan_reply(view: View, offer: FixButtons | None) -> Reply:
    """Without a title."""
    if view.result.status == "infeasible":
        return Reply(
            kind="no_plan",
            summary=no_plan_summary(view),
            paragraphs=[said] if (said := " ".join(_clash(view))) else [],
            sections=[*_clash_sections(view, offer), *terms_sections(view)],
            footnotes=assumptions(view),
        )
    paragraphs = _unbounded(view) if view.result.status == "unbounded" else _timeout(view)
    return Reply(kind="no_plan", summary=no_plan_summary(view), paragraphs=paragraphs)


_ENDLESS = {
    "maximize": N_("The goal is to maximize {goal}, and any plan could be beaten by a bigger one."),
    "minimize": N_("The goal is to minimize {goal}, and any plan could be beaten by a bigger one."),
}


def no_plan_summary(view: View) -> str:
    result = view.result
    if result.status == "timeout":
        return _("Time ran out before a plan was found")
    if result.status == "unbounded":
        line = view.checked.lines.get(result.unbounded or "")
        if line is None:
            return _("No best plan: nothing limits the goal")
        return _("No best plan: nothing limits {line}", line=view.wording.label(line))
    if result.runs_out:
        return runs_out(view)[0]
    if not result.conflict:
        return _("No plan: the hard constraints clash")
    forms = Nn_("No plan: a hard constraint can never hold", "No plan: {count} hard constraints clash")
    return ngettext(*forms, len(clashing(view)))


def _timeout(view: View) -> list[str]:
    """The advice names only what this problem has."""
    lines = view.checked.lines.values()
    nodes = [node for rule in view.checked.rules.values() for node in walk(rule.tree)]
    calls = {node.function for node in nodes if isinstance(node, Call)}
    advice = []
    if any(isinstance(node, Or | Implies) for node in nodes):
        advice.append(_("Fewer either/or rules would make it quicker."))
    if any(line.kind != "amount" for line in lines):
        advice.append(_("Fewer options or counts would make it quicker."))
    if calls & {"floor", "ceil", "round"} or any(line.kind == "amount" and line.step for line in lines):
        advice.append(_("Fewer amounts that go in steps or are rounded would make it quicker."))
    if view.problem.calendar:
        advice.append(_("Fewer periods would make it quicker."))
    advice = advice or [_("Fewer lines or rules would make it quicker.")]
    return [
        _("That does not mean the budget is impossible: nothing was proved either way."),
        " ".join([*advice, _("Whoever runs Allot can also allow more time.")]),
    ]


def _unbounded(view: View) -> list[str]:
    aim, advice = _("Any plan could be beaten by a bigger one."), _("Give a total or a cap.")
    if objective := view.problem.objective:
        aim = _(_ENDLESS[objective.direction], goal=goal_words(view))
    if line := view.result.unbounded:
        advice = _("Give a total or a cap, such as: {example}", example=f"{written_name(line)} <= 1000")
    return [aim, advice]


def _mend(view: View) -> Change | None:
    """How far the rule that the gap is measured on must move. That counts rules outside the conflict too."""
    gap = view.result.gap
    alone = (fix.changes[0] for fix in view.result.fixes if view.result.runs_out and not fix.changes[1:])
    if cash := next((each for each in alone if view.checked.rules[each.id].source == "budget"), None):
        return cash
    if not gap or not gap.by:
        return None
    changes = (change for fix in view.result.fixes for change in fix.changes)
    return next((change for change in changes if change.id == gap.id and change.by), gap)


def overrun(view: View) -> str:
    """How far the hard rules are over a budget, if more of it is all that they need."""
    mend = _mend(view)
    alone = any(fix.changes == [mend] for fix in view.result.fixes)
    return more_of(view, mend) if mend and alone and view.checked.rules[mend.id].source == "budget" else ""


def _gap(view: View, mend: Change) -> str:
    rule, by = view.checked.rules[mend.id], loosened_by(view, mend)
    if rule.source == "budget" and view.problem.calendar:
        return _("There is no plan: the hard constraints need another {amount}.", amount=more_of(view, mend))
    if rule.source == "budget":
        need = view.checked.limits[rule.unit] + Fraction(mend.by or 0)
        names = {"need": view.amount(need, rule.unit), "amount": by, "budget": view.budget_name(rule.unit)}
        if mend.by == (view.result.gap and view.result.gap.by) or need == _least_use(view, rule.unit):
            return _("These need {need}, which is {amount} more than {budget}.", **names)
        return _("In all, the hard constraints need {need}, which is {amount} more than {budget}.", **names)
    match rule.tree:
        case Comparison([left, right], [how]) if how[0] in "<>":
            over = view.wording.oriented(left, how, right)[1][0] == "<"
            way = (
                N_("The others go {amount} over {rule}.")
                if over
                else N_("The others fall {amount} short of {rule}.")
            )
            return _(way, amount=by, rule=view.cited(rule.id))
    return _("The gap is {amount}, measured on rule {number}.", amount=by, number=view.numbers[mend.id])


def _least_use(view: View, unit: str) -> Fraction:
    return Evaluator(view.checked, least_plan(view.checked).values).drawn(view.checked.lines.values(), unit)


def clashing(view: View) -> list[str]:
    """The conflict, which has no rule to spare, and the other rules that add to the figure that mends it."""
    found, mend, gap = set(view.result.conflict), _mend(view), view.result.gap
    if view.result.runs_out:
        found.update(_draining(view, view.result.runs_out))
    elif mend and gap and mend.by != gap.by:
        checked, lifted_by = view.checked, least_plan(view.checked).lifted_by
        rule = checked.rules[mend.id]
        pending = lines_in(checked, rule.tree)
        if rule.source == "budget":
            pending = {line for line in lifted_by if line.draws.get(rule.unit, 0) > 0}
        while pending:
            for each in lifted_by.pop(pending.pop(), []):
                found.add(each.id)
                pending |= lines_in(checked, each.tree)
    return sorted(found, key=view.numbers.__getitem__)


def _draining(view: View, out: RunsOut) -> Iterator[str]:
    """The budget that runs out, and the hard rules that make it pay for something by its lowest point."""
    worst, idle = view.dates.place(out.lowest_in), dict.fromkeys(view.checked.lines, Fraction(0))
    nothing = Timeline(view.checked, [idle] * len(view.dates.places))
    for rule in view.checked.rules.values():
        if rule.source == "budget":
            yield from [rule.id] * (rule.unit == out.dimension)
        elif rule.priority is None and not rule.passed:
            paid = any(line.draws.get(out.dimension, 0) > 0 for line in lines_in(view.checked, rule.tree))
            if paid and not all(nothing.at(at).holds(rule.tree) for at in rule.periods if at <= worst):
                yield rule.id


def _clash(view: View) -> Iterator[str]:
    result = view.result
    yield from runs_out(view)[1:]
    if mend := _mend(view):
        yield _gap(view, mend)
        if result.fixes and all(len(fix.changes) > 1 for fix in result.fixes):
            yield _("Other rules clash too, so it takes more than one change.")
    elif len(result.conflict) > 1:
        yield _("The rules below cannot all hold together.")
    paying = [line for line in view.checked.lines.values() if line.account and line.account.minimum]
    if paying and result.runs_out:
        lines = first_few([view.wording.label(line) for line in paying], 5)
        yield _("That includes the minimum payments to {lines}.", lines=lines)
    if not result.explained and result.conflict:
        yield _(
            "It is proved impossible, but time ran out before I finished: fewer rules may be to blame, "
            "and there may be other fixes."
        )
    elif not result.explained:
        yield _("It is proved impossible, but time ran out before I found which rules clash.")


def _clash_sections(view: View, offer: FixButtons | None) -> list[Section]:
    result = view.result
    ids = clashing(view)
    rules = [rule_item(view, each, quoted=len(ids) <= MOST_QUOTED) for each in ids]
    sections = [Section(kind="conflict", title=_("Rules that clash"), items=rules)] if rules else []
    if result.fixes:
        sections.append(_fixes(view, ids, offer))
    elif rules:
        sections.append(
            Section(kind="fixes", title=_("What to do"), note=_("Change or remove one of these rules."))
        )
    return sections


def _fixes(view: View, rules: list[str], offer: FixButtons | None) -> Section:
    """A smaller headcount takes the place of the fixes that would subtract from it in one rule."""
    fixes, fewer = view.result.fixes, []
    for defined, edit in fewer_that_fit(view.checked, rules):
        about = {each for each in rules if defined in named_in(view.checked, view.checked.rules[each].tree)}
        fixes = [fix for fix in fixes if fix.changes[1:] or fix.changes[0].id not in about]
        names = {"number": view.figures.number(edit.definition.expression), "things": spoken(defined.name)}
        text = _(
            "{number} {things} fit, in place of {old}", old=view.figures.number(defined.value or 0), **names
        )
        buttons = [offer.making(_("Plan for {number} {things}", **names), edit)] if offer else []
        fewer.append(Item(text=text, buttons=buttons))
    title = _("Any one of these would work") if len(fixes) + len(fewer) > 1 else _("This would work")
    section = fixes_section(view, fixes, title, offer)
    return section.model_copy(update={"items": [*section.items[:1], *fewer, *section.items[1:]]})
