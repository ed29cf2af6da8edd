"""Which limit stops a plan that leaves money over, and what including a left-out option would do."""

from fractions import Fraction

from core.i18n import N_, _, first_few, listed
from core.language.checked import Line, Measure, Rule
from core.language.tree import Comparison
from core.problem.result import BudgetUse
from core.problem.units import is_currency
from core.report.footnotes import goal_words
from core.report.no_plan import no_plan_reply
from core.report.reply import Reply
from core.report.rows import moved_rows
from core.report.takers import kept_back
from core.report.view import View

_MOST_NAMED = 4


def binding_rules(view: View) -> list[str]:
    """The budgets that cannot pay for one more of anything, or else the caps that are reached."""
    spent = [
        rule.id
        for rule in view.checked.rules.values()
        if rule.source == "budget" and _is_spent(view, rule.unit)
    ]
    met = [*view.result.hard, *view.result.kept]
    return spent or [
        each.id for each in met if each.slack and not Fraction(each.slack) and _is_cap(view, each.id)
    ]


def _is_spent(view: View, unit: str) -> bool:
    could_grow = (
        line for line in view.checked.lines.values() if line.kind != "choice" or not view.values[line.name]
    )
    steps = [line.draws[unit] * line.grain for line in could_grow if line.draws.get(unit, 0) > 0]
    left = Fraction(view.budgets[unit].left)
    return not left or left < min(steps, default=0)


def _keeps(view: View, rule: Rule, use: BudgetUse) -> bool:
    at_the_end = len(view.result.periods) - 1 in rule.periods
    return at_the_end and rule.unit == use.dimension and kept_back(view, rule) == Fraction(use.left)


def _blocks_a_wish(view: View, unit: str) -> bool:
    blockers = (view.checked.rules[each] for wish in view.result.dropped for each in wish.blocked_by)
    return any(rule.source == "budget" and rule.unit == unit for rule in blockers)


def _is_cap(view: View, rule_id: str) -> bool:
    match view.checked.rules[rule_id].tree:
        case Comparison([left, right], [how]):
            return view.wording.oriented(left, how, right)[1] == "<="
    return False


def left_over(view: View) -> list[str]:
    """Why each budget that is not used up is not."""
    binding, said = binding_rules(view), []
    for use in view.result.budgets:
        if not Fraction(use.left):
            continue
        names = {"amount": view.amount(use.left, use.dimension), "budget": view.budget_name(use.dimension)}
        if buffer := next((rule for rule in view.checked.rules.values() if _keeps(view, rule, use)), None):
            names["rule"] = view.cited(buffer.id)
            template = N_("{amount} is left at the end, because {rule} keeps it.")
        elif view.problem.calendar and _blocks_a_wish(view, use.dimension):
            template = N_(
                "{amount} of {budget} is left, but money cannot pay for a period before it arrives."
            )
        elif _is_spent(view, use.dimension):
            template = N_("{amount} of {budget} is left, which is too little for one more of anything.")
        elif binding:
            names["limits"] = first_few([_reached(view, each) for each in binding], _MOST_NAMED)
            template = N_("{amount} of {budget} is left, because the plan is at the limit of {limits}.")
        else:
            template = N_("{amount} of {budget} is left, because no rule, wish or goal asks for it.")
        said.append(_(template, **names))
    return said


def _reached(view: View, rule_id: str) -> str:
    rule = view.checked.rules[rule_id]
    if rule.source != "budget":
        return view.cited(rule_id)
    use = view.budgets[rule.unit]
    used, limit = (view.amount(each, rule.unit) for each in (use.used, use.limit))
    return _("{budget} ({used} used of {limit})", budget=view.budget_name(rule.unit), used=used, limit=limit)


def left_out_reply(plan: View, forced: View, line: Line) -> Reply:
    """Why `plan` has none of a line, from `forced`: the same problem with one of it required."""
    name = plan.wording.label(line)
    title = _("Why {option} was left out", option=name)
    if not forced.result.has_plan:
        why = no_plan_reply(forced, None)
        lead = [_("No plan can include it.")] * (forced.result.status == "infeasible")
        return why.model_copy(
            update={"kind": "answer", "title": title, "paragraphs": [*lead, *why.paragraphs]}
        )
    said = _losses(plan, forced)
    if not said and (plan.checked.objective or plan.checked.weights):
        said = [_("A plan with it is no better, and a tie goes to the cheaper plan, then to earlier lines.")]
    out = [
        plan.wording.label(each)
        for each in plan.checked.lines.values()
        if each.kind == "choice" and plan.values[each.name] > forced.values[each.name]
    ]
    said = said or [_("No rule, wish or goal asks for it.")]
    if out:
        said.append(_("It would push out {options}.", options=first_few(out, _MOST_NAMED)))
    return Reply(
        kind="answer",
        title=title,
        paragraphs=[" ".join(said)],
        rows=moved_rows(forced, plan, _("now")),
        footnotes=[_("The plan has not changed.")],
    )


def _losses(plan: View, forced: View) -> list[str]:
    said = []
    if lost := [plan.cited(each.id) for each in plan.result.kept if each.id in forced.dropped]:
        said.append(_("Including it would drop {rules}.", rules=first_few(lost, _MOST_NAMED)))
    moves = []
    was, now = plan.result.objective_value, forced.result.objective_value
    if plan.checked.objective and was and now:
        moves.append(
            (
                goal_words(plan),
                was,
                now,
                plan.wording.unit_after(plan.checked.objective, plan.wording.goal_unit()),
            )
        )
    for score in plan.checked.weights:
        was, now = (str(view.evaluator.drawn(view.checked.lines.values(), score)) for view in (plan, forced))
        moves.append((plan.wording.measure(Measure("used", score)), was, now, score * is_currency(score)))
    changed = [
        _("{goal} from {old} to {new}", goal=goal, old=plan.amount(was, unit), new=plan.amount(now, unit))
        for goal, was, now, unit in moves
        if Fraction(was) != Fraction(now)
    ]
    return (
        [*said, _("The best plan with it would take {changes}.", changes=listed(changed))]
        if changed
        else said
    )
