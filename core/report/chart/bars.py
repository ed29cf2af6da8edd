"""What a chart shows, as exact figures and words."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from core.i18n import _, listed, ngettext
from core.language.checked import Line
from core.language.tree import Call, Name, Node
from core.problem.units import COUNT
from core.report.plan import summary
from core.report.rows import Entry, entries, figure, sums_of
from core.report.rule_outcomes import broken_link
from core.report.strings import aside, clipped
from core.report.view import View

MOST_BARS = 60
_LONGEST_ALT_TEXT = 1000
"""What both Slack and Discord accept."""


@dataclass(frozen=True)
class Bar:
    label: str
    figure: str
    value: Fraction
    dimension: str
    """Bars of one dimension share a scale."""
    role: Literal["line", "group", "member", "unallocated"]
    floor: Fraction | None = None
    cap: Fraction | None = None
    wanted: Fraction | None = None
    """What a dropped wish asked for, when that is more than the line got."""
    short: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    summary: list[str]
    bars: list[Bar]
    omitted: str
    """What a plan with too many lines leaves out of the picture."""
    cap_name: str = ""
    """What the legend calls caps that are the chart's subject, and so are all within its scale."""


def chart_of(view: View, title: str) -> Chart:
    found = entries(view)
    wanted = _wanted(view)
    lines = [entry for entry in found if entry.line]
    omitted = ""
    if len(lines) > MOST_BARS:
        ranked = sorted(
            lines, key=lambda entry: (entry.dimension != view.checked.dimension, -abs(entry.value))
        )
        omitted = _omitted(view, ranked[MOST_BARS:], wanted)
        found = ranked[:MOST_BARS] + [entry for entry in found if entry.role == "unallocated"]
    return Chart(title, summary(view), [_bar(view, entry, wanted) for entry in found], omitted)


def _omitted(view: View, rest: list[Entry], wanted: dict[Line, Fraction]) -> str:
    lines = ngettext("{count} more line", "{count} more lines", len(rest))
    if sums := [view.amount(total, unit) for unit, total in sums_of(rest).items()]:
        lines = _("{lines}, {amount} in all", lines=lines, amount=listed(sums))
    said = _("The {most} largest lines. Not drawn: {lines}.", most=MOST_BARS, lines=lines)
    if short := sum(entry.line in wanted for entry in rest):
        said += " " + ngettext("{count} of them fell short.", "{count} of them fell short.", short)
    return said


def _bar(view: View, entry: Entry, wanted: dict[Line, Fraction]) -> Bar:
    line, dimension = entry.line, COUNT if entry.dimension is None else entry.dimension
    floor = cap = asked = None
    if line:
        rate = Fraction(1) if line.kind == "amount" else line.draws.get(dimension, Fraction(1))
        bounds = view.result.ranges.get(line.name)
        if bounds and line.kind != "choice" and rate > 0:
            floor = Fraction(bounds.floor) * rate or None
            cap = None if bounds.cap is None else Fraction(bounds.cap) * rate
        asked = wanted[line] * rate if line in wanted and rate > 0 else None
    short = _("{amount} short", amount=view.amount(asked - entry.value, dimension)) if asked else ""
    return Bar(entry.label, figure(view, entry), entry.value, dimension, entry.role, floor, cap, asked, short)


def _wanted(view: View) -> dict[Line, Fraction]:
    """The most that a dropped wish about one line asks for it, in the line's own unit."""
    wanted: dict[Line, Fraction] = {}
    for wish in view.result.dropped:
        tree = view.checked.rules[wish.id].tree
        subject, figure_asked = tree, Fraction(1)
        if link := broken_link(view, wish):
            subject, figure_asked = link[0], view.evaluator.value(link[2])
        line, rate = _line_in(view, subject)
        if line and rate > 0 and figure_asked / rate > wanted.get(line, view.values[line.name]):
            wanted[line] = figure_asked / rate
    return wanted


def _line_in(view: View, node: Node) -> tuple[Line | None, Fraction]:
    """The line that `rooms` or `cost(rooms)` is about, and what one unit of it adds."""
    checked = view.checked
    if isinstance(node, Name) and isinstance(line := checked.meaning(node), Line):
        return line, Fraction(1)
    if isinstance(node, Call) and node.function == "cost" and len(lines := checked.priced(node)) == 1:
        return lines[0], checked.rate(lines[0], checked.dimension)
    return None, Fraction(0)


def alt_text(chart: Chart) -> str:
    text = clipped(
        _("Bar chart of {title}. {summary}.", title=clipped(chart.title, 100), summary=aside(*chart.summary)),
        300,
    )
    bars = [bar for bar in chart.bars if bar.role != "group"]
    for at, bar in enumerate(bars):
        said = f" {clipped(bar.label, 60)}: {bar.figure}{f', {bar.short}' if bar.short else ''}."
        if len(text) + len(said) > _LONGEST_ALT_TEXT - 30:
            return text + " " + ngettext("And {count} more bar.", "And {count} more bars.", len(bars) - at)
        text += said
    return text
