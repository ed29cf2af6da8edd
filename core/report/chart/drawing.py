"""A bar for each line, with its name on a line above it."""

from fractions import Fraction
from typing import Any

from matplotlib.patches import Rectangle

from core.i18n import _
from core.report.chart.bars import Bar, Chart
from core.report.chart.canvas import (
    BLUE,
    GREY,
    INK,
    LINE,
    LOCK,
    LONGEST_TEXT,
    MARGIN,
    MUTED,
    ORANGE,
    RIGHT,
    SMALL_SIZE,
    TEXT_SIZE,
    TRACK,
    Canvas,
)

_THICKNESS, _INDENT, _GAP = 0.14, 0.15, 0.12
_SHORT: dict[str, Any] = {"facecolor": "#fde8d7", "edgecolor": ORANGE, "hatch": "/////", "linewidth": 0.6}
_ZERO = Fraction(0)


def draw(chart: Chart) -> tuple[bytes, dict[str, str]]:
    """The PNG, and the names that no font could draw, by the stand-in that took each one's place."""
    with LOCK:
        page = _Page(chart)
        return page.png(), page.stand_ins


class _Page(Canvas):
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        texts = [chart.title, *chart.summary, *(bar.label[:LONGEST_TEXT] + bar.figure for bar in chart.bars)]
        super().__init__(texts)
        self.scales = _scales(chart.bars, every_cap=bool(chart.cap_name))

    def png(self) -> bytes:
        self.heading(self.chart.title, self.chart.summary)
        self._legend()
        for number, bar in enumerate(self.chart.bars, start=1):
            self._row(bar, number)
        if len(self.scales) > 1:
            self.paragraph(_("Each unit has its own scale."))
        if any(bar.cap is not None and bar.cap > self.scales[bar.dimension] for bar in self.chart.bars):
            self.paragraph(_("▷ The cap is beyond the right edge."))
        self.paragraph(self.chart.omitted)
        return self.finished()

    def _legend(self) -> None:
        bars, x, middle = self.chart.bars, MARGIN, self.y + 0.1
        self.y += 0.16
        if any(bar.floor is not None for bar in bars):
            self._floor(x + 0.05, middle - 0.06)
            # Translators: the least that a line may get, as “cap” is the most.
            x += 0.4 + self.text(_("floor"), x + 0.16, SMALL_SIZE, MUTED)
        if any(bar.cap is not None for bar in bars):
            self._cap(x + 0.03, middle)
            x += 0.36 + self.text(self.chart.cap_name or _("cap"), x + 0.12, SMALL_SIZE, MUTED)
        if any(bar.wanted for bar in bars):
            self._block(x, x + 0.25, middle, **_SHORT)
            x += self.text(_("wished for, not funded"), x + 0.33, SMALL_SIZE, MUTED)
        self.y += 0.14 if x > MARGIN else -0.14

    def _row(self, bar: Bar, number: int) -> None:
        self.y += 0.28 if bar.role == "group" else 0.2
        left = MARGIN + _INDENT * (bar.role == "member" and not self.chart.omitted)
        colour = MUTED if bar.role in ("group", "unallocated") else INK
        name = self.legible(bar.label, _("Line {number}", number=number))
        figure, short = self.drawable(bar.figure), self.drawable(bar.short)
        end_of_short = RIGHT - self.width(figure, TEXT_SIZE) - _GAP
        room = end_of_short - left - (self.width(short, SMALL_SIZE) + _GAP if short else 0)
        if self.width(name, TEXT_SIZE) > room:
            head, name = self._first_line(name, RIGHT - left)
            self.text(head, left, TEXT_SIZE, colour)
            self.y += LINE
        self.text(name, left, TEXT_SIZE, colour, room=room)
        self.text(short, end_of_short, SMALL_SIZE, ORANGE, room=end_of_short - left, end=True)
        self.text(figure, RIGHT, TEXT_SIZE, colour, room=RIGHT - left, end=True)
        if bar.role == "group":
            self.axes.plot([MARGIN, RIGHT], [self.y + 0.07] * 2, color=GREY, linewidth=0.6)
        else:
            grouped = any(each.role == "group" for each in self.chart.bars)
            self._bar(bar, MARGIN + _INDENT * grouped, self.y + 0.14)
        self.y += 0.12 if bar.role == "group" else 0.3

    def _first_line(self, text: str, room: float) -> tuple[str, str]:
        """As much as fits, ending with a word where there are words, and the rest."""
        end = len(text)
        while end > 1 and (width := self.width(text[:end], TEXT_SIZE)) > room:
            end = max(1, min(end - 1, int(end * room / width)))
        if end < len(text) and (space := text.rfind(" ", end // 2, end + 1)) > 0:
            end = space
        return text[:end], text[end:].lstrip()

    def _bar(self, bar: Bar, left: float, middle: float) -> None:
        scale = self.scales[bar.dimension]

        def x(value: Fraction) -> float:
            return left + (RIGHT - left) * min(max(float(value / scale), 0), 1)

        self._block(left, RIGHT, middle, facecolor=TRACK)
        if bar.wanted:
            self._block(x(bar.value), x(bar.wanted), middle, **_SHORT)
        if bar.value > 0:
            colour = GREY if bar.role == "unallocated" else BLUE
            self._block(left, max(x(bar.value), left + 0.01), middle, facecolor=colour)
        if bar.floor is not None:
            self._floor(x(bar.floor), middle)
        if bar.cap is not None and bar.cap <= scale:
            self._cap(x(bar.cap), middle)
        elif bar.cap is not None:
            self._far_cap(RIGHT + 0.08, middle)

    def _block(self, left: float, right: float, middle: float, **style: Any) -> None:
        self.axes.add_artist(Rectangle((left, middle - _THICKNESS / 2), right - left, _THICKNESS, **style))

    def _floor(self, x: float, middle: float) -> None:
        self.axes.plot(x, middle + 0.06, marker="^", markersize=9, color=INK, markeredgecolor="white")

    def _cap(self, x: float, middle: float) -> None:
        self.axes.plot([x, x], [middle - 0.085, middle + 0.085], color=INK, linewidth=2)

    def _far_cap(self, x: float, middle: float) -> None:
        self.axes.plot(x, middle, marker=">", markersize=6, color=INK, markerfacecolor="white")


def _scales(bars: list[Bar], *, every_cap: bool) -> dict[str, Fraction]:
    """The figure that fills the width, by dimension. A cap far above every bar would squash them all."""
    drawn = [bar for bar in bars if bar.role != "group"]
    longest: dict[str, Fraction] = {}
    for bar in drawn:
        longest[bar.dimension] = max(longest.get(bar.dimension, _ZERO), bar.value, bar.wanted or _ZERO)
    scales = {dimension: length or Fraction(1) for dimension, length in longest.items()}
    for bar in drawn:
        if bar.cap is not None and (every_cap or bar.cap <= 2 * longest[bar.dimension]):
            scales[bar.dimension] = max(scales[bar.dimension], bar.cap)
    return scales
