"""A picture for a phone: narrow, with large type. Lengths are in inches from the top left corner."""

import io
import textwrap
import threading
import unicodedata
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from core.i18n import _
from core.report.chart.fonts import families_for
from core.report.strings import clipped, one_line

_DPI = 180
_WIDTH, MARGIN = 5.4, 0.25
RIGHT = _WIDTH - MARGIN
LINE = 0.24
_TITLE_SIZE, TEXT_SIZE, SMALL_SIZE = 17, 13, 11.5
INK, MUTED, TRACK, BLUE, GREY, ORANGE = "#1b2430", "#566070", "#eef1f5", "#3b7dd8", "#aab2bf", "#b8470b"
LONGEST_TEXT = 120
LOCK = threading.Lock()
"""matplotlib shares caches between figures."""


class Canvas:
    """It is written from the top down. `texts` are all that it must find fonts for."""

    def __init__(self, texts: list[str]) -> None:
        self.families, self.missing = families_for(texts)
        self.stand_ins: dict[str, str] = {}
        self.figure = Figure(dpi=_DPI, facecolor="white")
        self.axes = self.figure.add_axes((0, 0, 1, 1))
        self.axes.set_axis_off()
        self.ruler = RendererAgg(1, 1, _DPI)  # type: ignore[no-untyped-call]
        self.y = MARGIN

    def finished(self) -> bytes:
        height = self.y + MARGIN - 0.1
        self.figure.set_size_inches(_WIDTH, height)
        self.axes.set(xlim=(0, _WIDTH), ylim=(height, 0))
        buffer = io.BytesIO()
        FigureCanvasAgg(self.figure).print_png(buffer)  # type: ignore[no-untyped-call]
        return buffer.getvalue()

    def heading(self, title: str, summary: list[str]) -> None:
        self.y += 0.24
        self.text(self.legible(title, _("Budget")), MARGIN, _TITLE_SIZE, room=RIGHT - MARGIN)
        self.y += 0.08
        for part in summary[:4]:
            self.paragraph(self.drawable(part))
        self.y += 0.12

    def paragraph(self, text: str) -> None:
        for line in textwrap.wrap(self.drawable(text), 52)[:4]:
            self.y += LINE
            self.text(line, MARGIN, SMALL_SIZE, MUTED, room=RIGHT - MARGIN)

    def text(
        self, text: str, x: float, size: float, colour: str = INK, *, room: float = _WIDTH, end: bool = False
    ) -> float:
        """Write on the current baseline, clipped to `room`, and give the width taken."""
        if not text:
            return 0
        text = clipped(text, LONGEST_TEXT)
        while (width := self.width(text, size)) > room and len(text) > 2:
            text = clipped(text, max(2, min(len(text) - 1, int(len(text) * room / width))))
        align = "right" if end else "left"
        self.axes.text(
            x, self.y, text, fontproperties=self._font(size), color=colour, ha=align, parse_math=False
        )
        return width

    def width(self, text: str, size: float) -> float:
        measure: Any = self.ruler.get_text_width_height_descent
        return float(measure(text, self._font(size), ismath=False)[0]) / _DPI

    def _font(self, size: float) -> FontProperties:
        return FontProperties(family=self.families, size=size)

    def legible(self, name: str, stand_in: str) -> str:
        """A name without the emoji that cannot be drawn, or a stand-in if its letters cannot be."""
        shown = name[:LONGEST_TEXT]
        kept = one_line("".join(char for char in shown if char not in self.missing))
        letters = any(unicodedata.category(char)[0] in "LN" for char in self.missing.intersection(shown))
        if kept and not letters:
            return kept + "…" * (shown != name)
        self.stand_ins[stand_in] = name
        return stand_in

    def drawable(self, text: str) -> str:
        """A figure without the signs that no font has. The reply's own summary gives its unit."""
        return one_line("".join(char for char in text.replace("￥", "¥") if char not in self.missing))
