"""A plan that follows another, cut down to what its reader has not seen."""

from collections.abc import Callable
from fractions import Fraction

from core.i18n import Nn_, _, ngettext
from core.language.checked import Line, Rule
from core.language.tree import Comparison, Name
from core.report.footnotes import definition_sections, plan_footnotes
from core.report.grid import moved_over_time, same_periods
from core.report.reply import PlanRow, Reply, Section
from core.report.rows import Entry, entries
from core.report.terms import terms_sections
from core.report.view import View

# With no rule listed above the count, and with some.
_COUNTS = {
    "hard": (
        Nn_("{count} rule holds", "{count} rules hold"),
        Nn_("{count} more rule holds", "{count} more rules hold"),
    ),
    "kept": (
        Nn_("{count} wish is kept", "{count} wishes are kept"),
        Nn_("{count} more wish is kept", "{count} more wishes are kept"),
    ),
}


def folded(reply: Reply, view: View, before: View) -> Reply:
    """`reply` is the whole of `view`'s plan. Its three sections stay, and every dropped wish."""
    rows, shown = (
        _rows(reply.rows, view, before)
        if view.problem.calendar is None
        else ([], {*view.checked.lines.values()})
    )
    if same_periods(view, before):
        rows = moved_over_time(view, before)
        same = [] if rows else [_("Every line is as it was.")]
        reply = reply.model_copy(
            update={"tables": [], "grid": None, "paragraphs": [*reply.paragraphs, *same]}
        )
    news = {
        view.numbers[rule.id] for rule in view.checked.rules.values() if _is_news(rule, view, before, shown)
    }
    defined = [item for section in definition_sections(before) for item in section.items]
    # A change to the dates or terms is told under “What changed”.
    defined += [item for section in terms_sections(view) for item in section.items]
    sections = []
    for section in reply.sections:
        if section.kind in _COUNTS:
            sections.append(_counted(section, news.__contains__))
        elif section.kind == "dropped":
            sections.append(section.model_copy(update={"folded": 0}))
        elif items := [item for item in section.items if item not in defined]:
            sections.append(section.model_copy(update={"items": items}))
    said = set(plan_footnotes(before))
    footnotes = [note for note in reply.footnotes if note not in said]
    return reply.model_copy(update={"rows": rows, "sections": sections, "footnotes": footnotes})


def _counted(section: Section, is_news: Callable[[int | None], bool]) -> Section:
    items = [item for item in section.items if is_news(item.number)]
    count = len(section.items) - len(items)
    note = ngettext(*_COUNTS[section.kind][bool(items)], count) if count else section.note
    return section.model_copy(update={"items": items, "note": note, "folded": count})


def _is_news(rule: Rule, view: View, before: View, shown: set[Line]) -> bool:
    """A rule that is new, changed or newly kept, unless the summary or a row already gives its figure."""
    old = before.checked.rules.get(rule.id)
    if rule.source == "budget" or (rule.priority is None and _fixed_line(rule, view) in shown):
        return False
    if old is None or old.priority != rule.priority or before.text(rule.id) != view.text(rule.id):
        return True
    return rule.id in before.dropped


def _fixed_line(rule: Rule, view: View) -> object:
    match rule.tree:
        case Comparison([Name() as name, figure], ["=="]) if view.wording.kind(figure).value is not None:
            return view.checked.meaning(name)
    return None


def _rows(rows: list[PlanRow], view: View, before: View) -> tuple[list[PlanRow], set[Line]]:
    """The rows that moved, and one for the sum of the others, so that the column still adds up."""
    old = {entry.key: (entry.value, entry.dimension, entry.label) for entry in entries(before)}
    found = entries(view)
    same = {
        entry.key: entry
        for entry in found
        if entry.line and old.get(entry.key) == (entry.value, entry.dimension, entry.label)
    }
    if len(same) < 2:
        return rows, {entry.line for entry in found if entry.line}
    # A group's subtotal would count lines that are in the sum of the others too.
    moved = [
        (entry, row.model_copy(update={"role": "line", "label": view.wording.label(entry.line)}))
        for entry, row in zip(found, rows, strict=True)
        if entry.line and entry.key not in same
    ]
    left = [row for row in rows if row.role == "unallocated"]
    others = _others(view, list(same.values()), alone=not moved)
    return [*(row for _entry, row in moved), others, *left], {each.line for each, _row in moved if each.line}


def _others(view: View, same: list[Entry], *, alone: bool) -> PlanRow:
    dimension = view.checked.dimension
    total = sum((view.drawn(entry.line, dimension) for entry in same if entry.line), Fraction(0))
    limit = view.checked.limits.get(dimension, 0)
    forms = (
        Nn_("{count} line", "{count} lines") if alone else Nn_("{count} other line", "{count} other lines")
    )
    return PlanRow(
        label=ngettext(*forms, len(same)),
        figure=view.amount(total, dimension),
        share=view.figures.share(total / limit) if limit > 0 <= total else "",
        note=_("unchanged"),
    )
