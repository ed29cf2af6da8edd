"""Why there is no plan: rules that clash, a goal without a limit, or no more time."""

from collections.abc import Iterator
from fractions import Fraction

from core.i18n import N_, Nn_, _, ngettext
from core.language.parser import written_name
from core.report.expression_wording import label
from core.report.fixes import FixButtons, fixes_section, loosened_by
from core.report.footnotes import assumptions, goal_words
from core.report.reply import Reply, Section
from core.report.rule_outcomes import MOST_QUOTED, rule_item
from core.report.view import View


def no_plan_reply(view: View, offer: FixButtons | None) -> Reply:
    """Without a title."""
    if view.result.status == "infeasible":
        return Reply(
            kind="no_plan",
            summary=no_plan_summary(view),
            paragraphs=[said] if (said := " ".join(_clash(view))) else [],
            sections=_clash_sections(view, offer),
            footnotes=assumptions(view),
        )
    paragraphs = _unbounded(view) if view.result.status == "unbounded" else list(map(_, _TIMEOUT))
    return Reply(kind="no_plan", summary=no_plan_summary(view), paragraphs=paragraphs)


_ENDLESS = {
    "maximize": N_("The goal is to maximize {goal}, and any plan could be beaten by a bigger one."),
    "minimize": N_("The goal is to minimize {goal}, and any plan could be beaten by a bigger one."),
}
_TIMEOUT = [
    N_("That does not mean the budget is impossible: nothing was proved either way."),
    N_(
        "Fewer options or either/or rules would make it quicker. Whoever runs Allot can also allow more time."
    ),
]


def no_plan_summary(view: View) -> str:
    result = view.result
    if result.status == "timeout":
        return _("Time ran out before a plan was found")
    if result.status == "unbounded":
        line = view.checked.lines.get(result.unbounded or "")
        if line is None:
            return _("No best plan: nothing limits the goal")
        return _("No best plan: nothing limits {line}", line=label(line))
    if not result.conflict:
        return _("No plan: the hard constraints clash")
    forms = Nn_("No plan: a hard constraint can never hold", "No plan: {count} hard constraints clash")
    return ngettext(*forms, len(result.conflict))


def _unbounded(view: View) -> list[str]:
    aim, advice = _("Any plan could be beaten by a bigger one."), _("Give a total or a cap.")
    if objective := view.problem.objective:
        aim = _(_ENDLESS[objective.direction], goal=goal_words(view))
    if line := view.result.unbounded:
        advice = _("Give a total or a cap, such as: {example}", example=f"{written_name(line)} <= 1000")
    return [aim, advice]


def _clash(view: View) -> Iterator[str]:
    result, gap = view.result, view.result.gap
    if gap and gap.by:
        rule, by = view.checked.rules[gap.id], loosened_by(view, gap)
        if rule.source == "budget":
            budget = view.budget_name(rule.unit)
            yield _("The rules below need {amount} more than {budget}.", amount=by, budget=budget)
        else:
            yield _("The gap is {amount}, measured on rule {number}.", amount=by, number=view.numbers[gap.id])
        alone = (fix.changes[0] for fix in result.fixes if len(fix.changes) == 1)
        whole = next((change for change in alone if change.id == gap.id and change.by), None)
        if whole and whole.by and Fraction(whole.by) > Fraction(gap.by):
            yield _("It takes {amount} for every hard constraint to hold.", amount=loosened_by(view, whole))
    elif len(result.conflict) > 1:
        yield _("The rules below cannot all hold together.")
    if not result.explained and result.conflict:
        yield _(
            "It is proved impossible, but time ran out before I finished: fewer rules may be to blame, "
            "and there may be other fixes."
        )
    elif not result.explained:
        yield _("It is proved impossible, but time ran out before I found which rules clash.")


def _clash_sections(view: View, offer: FixButtons | None) -> list[Section]:
    result = view.result
    clashing = sorted(result.conflict, key=view.numbers.__getitem__)
    rules = [rule_item(view, each, quoted=len(clashing) <= MOST_QUOTED) for each in clashing]
    sections = [Section(kind="conflict", title=_("Rules that clash"), items=rules)] if rules else []
    if result.fixes:
        title = _("Any one of these would work") if len(result.fixes) > 1 else _("This would work")
        sections.append(fixes_section(view, result.fixes, title, offer))
    elif rules:
        sections.append(
            Section(kind="fixes", title=_("What to do"), note=_("Change or remove one of these rules."))
        )
    return sections
