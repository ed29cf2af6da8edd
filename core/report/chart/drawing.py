"""A chart as a PNG for a phone: narrow, with large type, and each name on a line above its bar.

Lengths are in inches from the top left corner. This is the only place where figures become floats.
"""

import io
import textwrap
import threading
import unicodedata
from fractions import Fraction
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import Rectangle

from core.i18n import _
from core.report.chart.bars import Bar, Chart
from core.report.chart.fonts import families_for
from core.report.strings import clipped, one_line

_DPI = 180
_WIDTH, _MARGIN = 5.4, 0.25
_RIGHT = _WIDTH - _MARGIN
_LINE, _THICKNESS, _INDENT, _GAP = 0.24, 0.14, 0.15, 0.12
_TITLE_SIZE, _TEXT_SIZE, _SMALL_SIZE = 17, 13, 11.5
_INK, _MUTED, _TRACK, _BLUE, _GREY, _ORANGE = "#1b2430", "#566070", "#eef1f5", "#3b7dd8", "#aab2bf", "#b8470b"
_SHORT: dict[str, Any] = {"facecolor": "#fde8d7", "edgecolor": _ORANGE, "hatch": "/////", "linewidth": 0.6}
_LONGEST_TEXT = 120
_ZERO = Fraction(0)
_LOCK = threading.Lock()
"""matplotlib shares caches between figures."""


def draw(chart: Chart) -> tuple[bytes, dict[str, str]]:
    """The PNG, and the names that no font could draw, by the stand-in that took each one's place."""
    with _LOCK:
        page = _Page(chart)
        return page.png(), page.stand_ins


class _Page:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        texts = [chart.title, *chart.summary, *(bar.label[:_LONGEST_TEXT] + bar.figure for bar in chart.bars)]
        self.families, self.missing = families_for(texts)
        self.stand_ins: dict[str, str] = {}
        self.figure = Figure(dpi=_DPI, facecolor="white")
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.ruler = RendererAgg(1, 1, _DPI)  # type: ignore[no-untyped-call]
        self.scales = _scales(chart.bars, every_cap=bool(chart.cap_name))
        self.y = _MARGIN

    def png(self) -> bytes:
        self._heading()
        for number, bar in enumerate(self.chart.bars, start=1):
            self._row(bar, number)
        if len(self.scales) > 1:
            self._paragraph(_("Each unit has its own scale."))
        if any(bar.cap is not None and bar.cap > self.scales[bar.dimension] for bar in self.chart.bars):
            self._paragraph(_("▷ The cap is beyond the right edge."))
        self._paragraph(self.chart.omitted)
        height = self.y + _MARGIN - 0.1
        self.figure.set_size_inches(_WIDTH, height)
        self.axes.set(xlim=(0, _WIDTH), ylim=(height, 0))
        buffer = io.BytesIO()
        FigureCanvasAgg(self.figure).print_png(buffer)  # type: ignore[no-untyped-call]
        return buffer.getvalue()

    def _heading(self) -> None:
        self.y += 0.24
        self._text(self._legible(self.chart.title, _("Budget")), _MARGIN, _TITLE_SIZE, room=_RIGHT - _MARGIN)
        self.y += 0.08
        for part in self.chart.summary[:4]:
            self._paragraph(self._drawable(part))
        self.y += 0.12
        self._legend()

    def _legend(self) -> None:
        bars, x, middle = self.chart.bars, _MARGIN, self.y + 0.1
        self.y += 0.16
        if any(bar.floor is not None for bar in bars):
            self._floor(x + 0.05, middle - 0.06)
            # Translators: the least that a line may get, as “cap” is the most.
            x += 0.4 + self._text(_("floor"), x + 0.16, _SMALL_SIZE, _MUTED)
        if any(bar.cap is not None for bar in bars):
            self._cap(x + 0.03, middle)
            x += 0.36 + self._text(self.chart.cap_name or _("cap"), x + 0.12, _SMALL_SIZE, _MUTED)
        if any(bar.wanted for bar in bars):
            self._block(x, x + 0.25, middle, **_SHORT)
            x += self._text(_("wished for, not funded"), x + 0.33, _SMALL_SIZE, _MUTED)
        self.y += 0.14 if x > _MARGIN else -0.14

    def _row(self, bar: Bar, number: int) -> None:
        self.y += 0.28 if bar.role == "group" else 0.2
        left = _MARGIN + _INDENT * (bar.role == "member" and not self.chart.omitted)
        colour = _MUTED if bar.role in ("group", "unallocated") else _INK
        name = self._legible(bar.label, _("Line {number}", number=number))
        figure, short = self._drawable(bar.figure), self._drawable(bar.short)
        end_of_short = _RIGHT - self._width(figure, _TEXT_SIZE) - _GAP
        room = end_of_short - left - (self._width(short, _SMALL_SIZE) + _GAP if short else 0)
        if self._width(name, _TEXT_SIZE) > room:
            head, name = self._first_line(name, _RIGHT - left)
            self._text(head, left, _TEXT_SIZE, colour)
            self.y += _LINE
        self._text(name, left, _TEXT_SIZE, colour, room=room)
        self._text(short, end_of_short, _SMALL_SIZE, _ORANGE, room=end_of_short - left, end=True)
        self._text(figure, _RIGHT, _TEXT_SIZE, colour, room=_RIGHT - left, end=True)
        if bar.role == "group":
            self.axes.plot([_MARGIN, _RIGHT], [self.y + 0.07] * 2, color=_GREY, linewidth=0.6)
        else:
            grouped = any(each.role == "group" for each in self.chart.bars)
            self._bar(bar, _MARGIN + _INDENT * grouped, self.y + 0.14)
        self.y += 0.12 if bar.role == "group" else 0.3

    def _first_line(self, text: str, room: float) -> tuple[str, str]:
        """As much as fits, ending with a word where there are words, and the rest."""
        end = len(text)
        while end > 1 and (width := self._width(text[:end], _TEXT_SIZE)) > room:
            end = max(1, min(end - 1, int(end * room / width)))
        if end < len(text) and (space := text.rfind(" ", end // 2, end + 1)) > 0:
            end = space
        return text[:end], text[end:].lstrip()

    def _bar(self, bar: Bar, left: float, middle: float) -> None:
        scale = self.scales[bar.dimension]

        def x(value: Fraction) -> float:
            return left + (_RIGHT - left) * min(max(float(value / scale), 0), 1)

        self._block(left, _RIGHT, middle, facecolor=_TRACK)
        if bar.wanted:
            self._block(x(bar.value), x(bar.wanted), middle, **_SHORT)
        if bar.value > 0:
            colour = _GREY if bar.role == "unallocated" else _BLUE
            self._block(left, max(x(bar.value), left + 0.01), middle, facecolor=colour)
        if bar.floor is not None:
            self._floor(x(bar.floor), middle)
        if bar.cap is not None and bar.cap <= scale:
            self._cap(x(bar.cap), middle)
        elif bar.cap is not None:
            self._far_cap(_RIGHT + 0.08, middle)

    def _block(self, left: float, right: float, middle: float, **style: Any) -> None:
        self.axes.add_artist(Rectangle((left, middle - _THICKNESS / 2), right - left, _THICKNESS, **style))

    def _floor(self, x: float, middle: float) -> None:
        self.axes.plot(x, middle + 0.06, marker="^", markersize=9, color=_INK, markeredgecolor="white")

    def _cap(self, x: float, middle: float) -> None:
        self.axes.plot([x, x], [middle - 0.085, middle + 0.085], color=_INK, linewidth=2)

    def _far_cap(self, x: float, middle: float) -> None:
        self.axes.plot(x, middle, marker=">", markersize=6, color=_INK, markerfacecolor="white")

    def _paragraph(self, text: str) -> None:
        for line in textwrap.wrap(self._drawable(text), 52)[:4]:
            self.y += _LINE
            self._text(line, _MARGIN, _SMALL_SIZE, _MUTED, room=_RIGHT - _MARGIN)

    def _text(
        self, text: str, x: float, size: float, colour: str = _INK, *, room: float = _WIDTH, end: bool = False
    ) -> float:
        """Write on the current baseline, clipped to `room`, and give the width taken."""
        if not text:
            return 0
        text = clipped(text, _LONGEST_TEXT)
        while (width := self._width(text, size)) > room and len(text) > 2:
            text = clipped(text, max(2, min(len(text) - 1, int(len(text) * room / width))))
        align = "right" if end else "left"
        self.axes.text(
            x, self.y, text, fontproperties=self._font(size), color=colour, ha=align, parse_math=False
        )
        return width

    def _width(self, text: str, size: float) -> float:
        measure: Any = self.ruler.get_text_width_height_descent
        return float(measure(text, self._font(size), ismath=False)[0]) / _DPI

    def _font(self, size: float) -> FontProperties:
        return FontProperties(family=self.families, size=size)

    def _legible(self, name: str, stand_in: str) -> str:
        """A name without the emoji that cannot be drawn, or a stand-in if its letters cannot be."""
        shown = name[:_LONGEST_TEXT]
        kept = one_line("".join(char for char in shown if char not in self.missing))
        letters = any(unicodedata.category(char)[0] in "LN" for char in self.missing.intersection(shown))
        if kept and not letters:
            return kept + "…" * (shown != name)
        self.stand_ins[stand_in] = name
        return stand_in

    def _drawable(self, text: str) -> str:
        """A figure without the signs that no font has. The reply's own summary gives its unit."""
        return one_line("".join(char for char in text.replace("￥", "¥") if char not in self.missing))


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
