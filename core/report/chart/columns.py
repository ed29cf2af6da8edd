"""What the chart of a plan over time shows, as exact figures and words."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from core.i18n import _, listed, ngettext
from core.report.findings import lead
from core.report.plan import summary
from core.report.series import Series, added, balance_series, flow_series, line_series
from core.report.strings import aside, clipped
from core.report.view import View

MOST_STACKED = 7
MOST_BALANCES = 5


@dataclass(frozen=True)
class TimeChart:
    title: str
    summary: list[str]
    periods: list[str]
    stride: int
    """A calendar's own rhythm, in periods, for spacing their names."""
    spending: list[Series]
    """The largest first, and the smallest as one."""
    income: Series | None
    balances: list[Series]
    amount: Callable[[Fraction], str]
    omitted: str


def time_chart_of(view: View, title: str) -> TimeChart:
    """Only what is in the first budget's unit is drawn, so that there is one scale."""
    lines, whole = line_series(view), view.dates.places
    own = [each for each in lines if each.role == "line"]
    unit = (
        view.checked.dimension
        if any(each.dimension == view.checked.dimension for each in own)
        else own[0].dimension
    )
    drawn = sorted(
        (each for each in own if each.dimension == unit and any(each.values)),
        key=lambda each: -each.over(whole),
    )
    if len(drawn) > MOST_STACKED:
        rest = drawn[MOST_STACKED - 1 :]
        drawn[MOST_STACKED - 1 :] = [
            added(rest, ngettext("{count} other line", "{count} other lines", len(rest)))
        ]
    flows = {each.role: each for flow in flow_series(view, lines) for each in flow if each.dimension == unit}
    balances = [*([flows["cash"]] if "cash" in flows else []), *balance_series(view, MOST_BALANCES - 1)]
    others = sum(each.dimension != unit for each in own)
    omitted = ngettext(
        "{count} line in another unit is not drawn.", "{count} lines in other units are not drawn.", others
    )
    return TimeChart(
        title=title,
        summary=[*lead(view)[:1], *summary(view)],
        periods=[view.dates.short(range(at, at + 1)) for at in whole],
        stride={"day": 7, "month": 12, "quarter": 4}.get(view.dates.step.unit, 1),
        spending=drawn,
        income=flows["income"] if "income" in flows and any(flows["income"].values) else None,
        balances=[each for each in balances if each.dimension == unit],
        amount=lambda value: view.amount(value, unit or ""),
        omitted=omitted * bool(others),
    )


def time_alt_text(chart: TimeChart) -> str:
    whole = range(len(chart.periods))

    def figures(some: list[Series]) -> str:
        return listed(f"{clipped(each.label, 30)} {chart.amount(each.over(whole))}" for each in some)

    names = {"title": clipped(chart.title, 100), "first": chart.periods[0], "last": chart.periods[-1]}
    said = [_("Chart of {title}: spending in each period from {first} to {last}.", **names)]
    said += [_("In all: {scores}.", scores=figures(chart.spending))] * bool(chart.spending)
    said += [_("At the end: {balances}.", balances=figures(chart.balances))] * bool(chart.balances)
    return clipped(" ".join([*said, aside(*chart.summary)]), 1000)
