"""Why there is no plan: rules that clash, a goal without a limit, or no more time."""

from fractions import Fraction

from core.language.parser import written_name
from core.report.expression_wording import label
from core.report.fixes import FixButtons, fixes_section, loosened_by
from core.report.footnotes import assumptions, goal
from core.report.reply import Reply, Section
from core.report.rule_outcomes import MOST_QUOTED, rule_item
from core.report.view import View


def no_plan_reply(view: View, offer: FixButtons | None) -> Reply:
    """Without a title."""
    if view.result.status == "infeasible":
        return Reply(
            kind="no_plan",
            summary=no_plan_summary(view),
            paragraphs=_clash(view),
            sections=_clash_sections(view, offer),
            footnotes=assumptions(view),
        )
    paragraphs = _unbounded(view) if view.result.status == "unbounded" else _TIMEOUT
    return Reply(kind="no_plan", summary=no_plan_summary(view), paragraphs=paragraphs)


_TIMEOUT = [
    "That does not mean the budget is impossible: nothing was proved either way.",
    "Fewer options or either/or rules would make it quicker. Whoever runs Allot can also allow more time.",
]


def no_plan_summary(view: View) -> str:
    result = view.result
    if result.status == "timeout":
        return "Time ran out before a plan was found"
    if result.status == "unbounded":
        line = view.checked.lines.get(result.unbounded or "")
        return f"No best plan: nothing limits {label(line) if line else 'the goal'}"
    if len(result.conflict) == 1:
        return "No plan: a hard constraint can never hold"
    return f"No plan: {f'{len(result.conflict):,}' if result.conflict else 'the'} hard constraints clash"


def _unbounded(view: View) -> list[str]:
    aim = f"The goal is to {goal(view)}, and any" if goal(view) else "Any"
    example = f", such as: {written_name(view.result.unbounded)} <= 1000" if view.result.unbounded else "."
    return [f"{aim} plan could be beaten by a bigger one.", f"Give a total or a cap{example}"]


def _clash(view: View) -> list[str]:
    result, gap = view.result, view.result.gap
    said = []
    if gap and gap.by:
        rule, by = view.checked.rules[gap.id], loosened_by(view, gap)
        if rule.source == "budget":
            said.append(f"The rules below need {by} more than {view.budget_name(rule.unit)}.")
        else:
            said.append(f"The gap is {by}, measured on rule {view.numbers[gap.id]}.")
        alone = (fix.changes[0] for fix in result.fixes if len(fix.changes) == 1)
        whole = next((change for change in alone if change.id == gap.id and change.by), None)
        if whole and whole.by and Fraction(whole.by) > Fraction(gap.by):
            said.append(f"It takes {loosened_by(view, whole)} for every hard constraint to hold.")
    elif len(result.conflict) > 1:
        said.append("The rules below cannot all hold together.")
    if not result.explained:
        partly = "finished: fewer rules may be to blame, and there may be other fixes"
        rest = partly if result.conflict else "found which rules clash"
        said.append(f"It is proved impossible, but time ran out before I {rest}.")
    return [" ".join(said)] if said else []


def _clash_sections(view: View, offer: FixButtons | None) -> list[Section]:
    result = view.result
    clashing = sorted(result.conflict, key=view.numbers.__getitem__)
    rules = [rule_item(view, each, quoted=len(clashing) <= MOST_QUOTED) for each in clashing]
    sections = [Section(kind="conflict", title="Rules that clash", items=rules)] if rules else []
    if result.fixes:
        sections.append(fixes_section(view, result.fixes, "work", offer))
    elif rules:
        sections.append(
            Section(kind="fixes", title="What to do", note="Change or remove one of these rules.")
        )
    return sections
