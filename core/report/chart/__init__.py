"""A plan as a picture: a bar for each line or, with a calendar, a column for each period."""

from core.i18n import _
from core.problem import Problem, Result
from core.report.chart.bars import Chart, alt_text, chart_of
from core.report.chart.columns import TimeChart, time_alt_text, time_chart_of
from core.report.reply import File, Item, Reply, Section
from core.report.strings import aside
from core.report.view import View

__all__ = ["chart_reply", "drawn"]


def chart_reply(
    problem: Problem, result: Result, *, locale: str = "en_US", version: int | None = None
) -> Reply:
    """A reply with a PNG. It keeps a core busy for a second or so, and may be called from any thread."""
    view = View(problem, result, locale)
    title = view.title(f"v{version}" if version else "")
    if not result.has_plan:
        return Reply(
            kind="answer", title=title, paragraphs=[_("There is no plan, so there is nothing to chart.")]
        )
    return drawn(time_chart_of(view, title) if result.periods else chart_of(view, title))


def drawn(chart: Chart | TimeChart) -> Reply:
    # Importing matplotlib takes most of a second.
    from core.report.chart.drawing import draw
    from core.report.chart.time_drawing import draw_over_time

    if isinstance(chart, TimeChart):
        (picture, stand_ins), described = draw_over_time(chart), time_alt_text(chart)
    else:
        (picture, stand_ins), described = draw(chart), alt_text(chart)
    key = Section(
        kind="list",
        title=_("Names that the chart could not draw"),
        items=[Item(text=f"{stand_in}: {name}") for stand_in, name in stand_ins.items()],
        note=_("No installed font has their letters. Whoever runs Allot can install the Noto fonts."),
    )
    return Reply(
        kind="answer",
        title=aside(chart.title, _("chart")),
        summary=aside(*chart.summary),
        paragraphs=[chart.omitted] if chart.omitted else [],
        sections=[key] if stand_ins else [],
        files=[File(name="chart.png", media_type="image/png", data=picture, alt_text=described)],
    )
