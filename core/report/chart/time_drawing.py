"""Spending as a column for each period and, below it on a scale of their own, cash and balances as lines."""

from fractions import Fraction
from itertools import count
from typing import Any

from matplotlib.collections import PolyCollection
from matplotlib.ticker import MaxNLocator

from core.i18n import _
from core.report.chart.canvas import (
    GREY,
    INK,
    LINE,
    LOCK,
    MARGIN,
    MUTED,
    RIGHT,
    SMALL_SIZE,
    TEXT_SIZE,
    TRACK,
    Canvas,
)
from core.report.chart.columns import TimeChart
from core.report.series import Series

_FILLS = ("#3b7dd8", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#b8470b", GREY)
"""After Okabe and Ito's, which people who are colour-blind can tell apart."""
_DASHES = ("solid", (0, (4, 1.5)), (0, (1, 1)), (0, (5, 1.5, 1, 1.5)))
_AXIS_SIZE = 10.5
_MOST_APART = 40
"""More columns than this touch, since gaps would only make stripes."""


def draw_over_time(chart: TimeChart) -> tuple[bytes, dict[str, str]]:
    """The PNG, and the names that no font could draw, by the stand-in that took each one's place."""
    with LOCK:
        page = _Page(chart)
        return page.png(), page.stand_ins


class _Panel:
    """A scale from the least to the most of some figures, with zero on it."""

    def __init__(self, values: list[Fraction], height: float) -> None:
        low, high = float(min([Fraction(0), *values])), float(max([Fraction(0), *values]))
        self.ticks = list(
            MaxNLocator(4, steps=[1, 2, 5, 10]).tick_values(low, high if high > low else low + 4)
        )
        self.height, self.top = height, 0.0

    def y(self, value: Fraction | float) -> float:
        return float(
            self.top + self.height * (self.ticks[-1] - float(value)) / (self.ticks[-1] - self.ticks[0])
        )


class _Page(Canvas):
    def __init__(self, chart: TimeChart) -> None:
        self.chart = chart
        named = [*chart.spending, *chart.balances]
        super().__init__([chart.title, *chart.summary, *chart.periods, *(each.label for each in named)])
        periods = list(zip(*(each.values for each in chart.spending), strict=True))
        tops = [sum((v for v in each if v * sign > 0), Fraction(0)) for each in periods for sign in (1, -1)]
        self.above = _Panel([*tops, *(chart.income.values if chart.income else [])], 2.2)
        self.below = _Panel([value for each in chart.balances for value in (each.opening, *each.values)], 1.6)
        ticks = self.above.ticks + self.below.ticks
        self.left = MARGIN + min(2, max(self.width(self._tick(each), _AXIS_SIZE) for each in ticks)) + 0.08
        self.column = (RIGHT - self.left) / len(chart.periods)
        self.numbers = count(1)

    def png(self) -> bytes:
        self.heading(self.chart.title, self.chart.summary)
        self._spending()
        if self.chart.balances:
            self._balances()
        self.paragraph(self.chart.omitted)
        return self.finished()

    def _tick(self, value: float) -> str:
        return self.drawable(self.chart.amount(Fraction(round(value * 100), 100)))

    def _frame(self, panel: _Panel, title: str) -> None:
        self.y += LINE
        self.text(title, MARGIN, TEXT_SIZE, room=RIGHT - MARGIN)
        panel.top = self.y + 0.2
        for tick in panel.ticks:
            self.axes.plot([self.left, RIGHT], [panel.y(tick)] * 2, color=TRACK if tick else GREY, zorder=0)
            self.y = panel.y(tick) + 0.05
            self.text(self._tick(tick), self.left - 0.08, _AXIS_SIZE, MUTED, room=2, end=True)
        self.y = panel.top + panel.height + 0.22
        self._periods()
        self.y += 0.08

    def _periods(self) -> None:
        """As many names as fit, a whole number of them to a year or a week."""
        names, rhythm = [self.drawable(name) for name in self.chart.periods], self.chart.stride
        room = max(self.width(name, _AXIS_SIZE) for name in names[:24]) + 0.12
        step = next(n for n in count(1) if n * self.column >= room and not (n % rhythm and rhythm % n))
        for at in range(0, len(names), step):
            middle, half = self.left + (at + 0.5) * self.column, self.width(names[at], _AXIS_SIZE) / 2
            if middle + half < RIGHT + MARGIN:
                self.axes.plot([middle] * 2, [self.y - 0.22, self.y - 0.17], color=GREY, linewidth=0.8)
                self.text(names[at], middle - half, _AXIS_SIZE, MUTED)

    def _spending(self) -> None:
        chart, panel = self.chart, self.above
        self._frame(panel, _("Spending in each period"))
        gap = self.column * 0.12 * (len(chart.periods) <= _MOST_APART)
        stacked = {(at, rises): Fraction(0) for at in range(len(chart.periods)) for rises in (True, False)}
        for series, fill in zip(chart.spending, _FILLS, strict=False):
            blocks = []
            for at, value in enumerate(series.values):
                left, right = self.left + at * self.column + gap, self.left + (at + 1) * self.column - gap
                low, high = panel.y(stacked[at, value > 0]), panel.y(stacked[at, value > 0] + value)
                stacked[at, value > 0] += value
                blocks.append([(left, low), (right, low), (right, high), (left, high)])
            self.axes.add_collection(
                PolyCollection(blocks, facecolors=fill, linewidths=0, antialiaseds=False)
            )
            self._key(series, _("{amount} in all", amount=self._figure(series)), color=fill, linewidth=8)
        if income := chart.income:
            edges = [self.left + at * self.column for at in range(len(income.values) + 1)]
            heights = [panel.y(value) for value in [*income.values, income.values[-1]]]
            self.axes.step(edges, heights, where="post", color=INK, linewidth=1.4 if gap else 0.7)
            self._key(income, _("{amount} in all", amount=self._figure(income)), color=INK, linewidth=1.4)
        self.y += 0.2

    def _balances(self) -> None:
        """Each starts at the left edge, and has a point where each period ends."""
        chart, panel = self.chart, self.below
        self._frame(panel, _("At the end of each period"))
        fills = {
            each.key.removeprefix("line:"): fill for each, fill in zip(chart.spending, _FILLS, strict=False)
        }
        edges = [self.left + at * self.column for at in range(len(chart.periods) + 1)]
        for at, series in enumerate(chart.balances):
            colour = fills.get(series.key.removeprefix("balance:"), INK if series.role == "cash" else MUTED)
            style: dict[str, Any] = {"color": colour, "linewidth": 2, "linestyle": _DASHES[at % len(_DASHES)]}
            self.axes.plot(edges, [panel.y(value) for value in (series.opening, *series.values)], **style)
            self._key(series, _("ends at {amount}", amount=self._figure(series)), **style)

    def _figure(self, series: Series) -> str:
        return self.chart.amount(series.over(range(len(series.values))))

    def _key(self, series: Series, figure: str, **style: object) -> None:
        self.y += LINE
        mark = self.axes.plot([MARGIN, MARGIN + 0.3], [self.y - 0.055] * 2, solid_capstyle="butt")[0]
        mark.set(**style)
        taken = self.text(self.drawable(figure), RIGHT, SMALL_SIZE, MUTED, room=3, end=True)
        name = self.legible(series.label, _("Line {number}", number=next(self.numbers)))
        self.text(name, MARGIN + 0.4, SMALL_SIZE, room=RIGHT - MARGIN - taken - 0.55)
