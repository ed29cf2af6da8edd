import io

import pytest
from matplotlib.font_manager import fontManager
from matplotlib.image import imread

from core.language import quick
from core.report.chart import chart_reply
from core.report.chart.bars import alt_text, chart_of
from core.report.view import View
from core.solver import solve


def solved(text):
    problem = quick.read(text).problem
    return problem, solve(problem)


def bars(text):
    chart = chart_of(View(*solved(text), "en_US"), "")
    return {bar.label: (bar.value, bar.floor, bar.cap, bar.wanted, bar.short) for bar in chart.bars}


def test_a_bar_has_its_floor_cap_and_shortfall_in_money():
    assert bars("total 1000; food 100..400; count rooms: 400; rooms >= 1; want rooms >= 3; rest fun") == {
        "Food": (200, 100, 400, None, ""),
        "Rooms": (800, 400, None, 1200, "$400 short"),
        "Fun": (0, None, None, None, ""),
    }


def test_the_picture_has_bars_in_proportion_and_alt_text_with_every_figure():
    (file,) = chart_reply(*solved("total 900; rent 600; want fun >= 500"), version=2).files
    pixels = (imread(io.BytesIO(file.data))[..., :3] * 255).round()
    widths = [width for width in (pixels == (0x3B, 0x7D, 0xD8)).all(axis=2).sum(axis=1) if width > 100]
    assert widths[0] / widths[-1] == pytest.approx(2, abs=0.1)
    assert file.alt_text == (
        "Bar chart of Budget · v2. $900 allocated of $900. Rent: $600. Fun: $300, $200 short."
    )


def test_past_sixty_lines_the_smallest_are_summed_up():
    view = View(*solved("total 9000;" + ";".join(f"line{n} {n}" for n in range(1, 64))), "en_US")
    chart = chart_of(view, "Budget")
    assert chart.omitted == "The 60 largest lines. Not drawn: 3 more lines, $6 in all."
    assert len(alt_text(chart)) <= 1000


@pytest.mark.filterwarnings("error:Glyph")
def test_no_name_is_drawn_as_boxes_or_as_mathematics():
    unknown = "\U00018d00"  # Tangut, added to Unicode in 2020.
    names = ["$\\nosuch{$", "食費", "إيجار", "🍕 night", "long " * 50, unknown]
    reply = chart_reply(*solved("total 90;" + ";".join(f'"{name}" 5' for name in names)))
    assert reply.files[0].data.startswith(b"\x89PNG")


@pytest.mark.filterwarnings("error:Glyph")
def test_with_only_the_bundled_fonts_the_reply_gives_the_names(monkeypatch):
    bundled = [font for font in fontManager.ttflist if font.name == "DejaVu Sans"]
    monkeypatch.setattr(fontManager, "ttflist", bundled)
    reply = chart_reply(*solved("locale ja_JP; total ¥900; 家賃 300; rest fun"))
    assert [item.text for item in reply.sections[0].items] == ["Line 1: 家賃"]


def test_there_is_no_chart_without_a_plan():
    assert chart_reply(*solved("total 5; rent 9")).files == []
