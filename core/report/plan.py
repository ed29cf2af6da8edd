"""A result as a reply."""

from collections.abc import Sequence
from typing import Literal

from core.i18n import N_, _, listed, ngettext
from core.problem import Problem, Result
from core.problem.edits import Edit
from core.report.changes import asked_sections
from core.report.findings import lead
from core.report.fixes import FixButtons
from core.report.folding import folded
from core.report.footnotes import definition_sections, plan_footnotes
from core.report.grid import pages, plan_tables, same_periods, whole_grid, wide_grid
from core.report.no_plan import no_plan_reply, no_plan_summary
from core.report.reply import Reply
from core.report.rows import entries, plan_rows, sums_of
from core.report.rule_outcomes import rule_sections
from core.report.strings import aside, capital
from core.report.view import Solved, View

NOT_PROVED = N_(
    "Time ran out, so this is the best plan found, not proved the best. Every hard constraint holds."
)
_TRIALS = {
    "what_if": (N_("what-if"), N_("This is a what-if. The plan stays as it is unless someone adopts it.")),
    "proposal": (N_("proposal"), N_("This is a proposal. The agreed plan stays as it is for now.")),
}


def result_reply(
    problem: Problem,
    result: Result,
    *,
    locale: str = "en_US",
    version: int | None = None,
    kind: Literal["plan", "what_if", "proposal"] = "plan",
    earlier: Solved | None = None,
    asked_by: str | None = None,
    current: int | None = None,
    pending: Sequence[Edit] = (),
    short: bool = False,
) -> Reply:
    """The plan and its three sections, or why there is no plan. Its only buttons are those of its fixes.

    `earlier` adds what changed. A fix's button acts on version `current` (by default `version`), and
    first makes the `pending` edits: those of a what-if or a proposal. `short` is for a reader who has seen
    `earlier`'s plan, and leaves out what is the same.
    """
    view = View(problem, result, locale)
    before = View(*earlier, problem.locale or locale) if earlier else None
    offer = FixButtons(current or version, pending, kind == "what_if")
    reply = _plan(view, before, offer) if result.has_plan else no_plan_reply(view, offer)
    seen = before if short and before and before.result.has_plan else None
    if seen and result.has_plan:
        reply = folded(reply, view, seen)
    headline, *more = lead(view, seen if seen and same_periods(view, seen) else None) or [reply.summary]
    changes = asked_sections(before, view, asked_by) if before else []
    tag, *caveat = map(_, _TRIALS[kind]) if kind in _TRIALS else [""]
    parts = {
        "title": view.title(f"v{version}" if version else "", tag),
        "summary": headline,
        "paragraphs": [*[" ".join(more)] * bool(more), *caveat, *reply.paragraphs],
        "sections": [*changes, *reply.sections],
    }
    return reply.model_copy(update=parts)


def _plan(view: View, before: View | None, offer: FixButtons) -> Reply:
    dated = view.problem.calendar is not None
    rows = [] if dated else plan_rows(view, before if before and before.result.has_plan else None)
    sections = rule_sections(view, offer)
    return Reply(
        kind="plan",
        summary=aside(*summary(view)),
        paragraphs=[_(NOT_PROVED)] if view.result.status == "feasible" else [],
        rows=rows,
        tables=plan_tables(view) if dated else [],
        grid=wide_grid(view) if dated else None,
        sections=sections + definition_sections(view),
        footnotes=plan_footnotes(view),
    )


def grid_reply(view: View, page: int, version: int | None = None) -> Reply:
    """The whole grid, or one of its `pages`."""
    run, dates = pages(view)[page], view.dates
    span = _("{first} to {last}", first=dates.first(run[0]), last=dates.last(run[-1], year=True))
    return Reply(
        kind="answer",
        title=view.title(f"v{version}" if version else "", _("grid")),
        summary=span if len(run) > 1 else capital(dates.name(run[0], year=True)),
        tables=[whole_grid(view, run)],
    )


def summary(view: View) -> list[str]:
    """`$5,000 allocated of $5,000`, then `30 hours of 40 hours` for each further budget."""
    if not view.result.has_plan:
        return [no_plan_summary(view)]
    parts = []
    for at, use in enumerate(view.result.budgets):
        used, limit = (view.amount(each, use.dimension) for each in (use.used, use.limit))
        template = N_("{used} of {limit}") if at else N_("{used} allocated of {limit}")
        parts.append(_(template, used=used, limit=limit))
    if parts and view.problem.calendar:
        parts[0] = _(
            "{summary} over {length}", summary=parts[0], length=view.dates.count(len(view.dates.places))
        )
    if parts:
        return parts
    sums = [view.amount(total, dimension) for dimension, total in sums_of(entries(view)).items()]
    return [_("{used} allocated, with no total set", used=listed(sums))] if sums else []


def plan_line(problem: Problem, result: Result, *, locale: str = "en_US") -> str:
    """A result in one line."""
    return aside(
        *summary(View(problem, result, locale)),
        ngettext("{count} wish dropped", "{count} wishes dropped", len(result.dropped))
        if result.dropped
        else "",
        _("not proved best") if result.status == "feasible" else "",
    )
