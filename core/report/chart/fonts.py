"""Installed fonts for whatever scripts a chart's names are in."""

import unicodedata
from collections.abc import Iterable

from matplotlib.font_manager import FontEntry, fontManager
from matplotlib.ft2font import FT2Font

_BUNDLED = "DejaVu Sans"
_UNFIT = ("Last Resort", "Color Emoji", "STIX", "cm", "Math")
"""These have boxes, bitmaps or symbols where letters should be."""


def families_for(texts: Iterable[str]) -> tuple[list[str], set[str]]:
    """The font families that between them draw the texts, and the characters that none has."""
    missing = {char for text in texts for char in text if not is_invisible(char)}
    families = [_BUNDLED]
    upright = (font for font in fontManager.ttflist if font.style == "normal" and font.weight in (400, 500))
    for font in sorted(upright, key=_preference):
        if not missing:
            break
        if not any(word in font.name for word in _UNFIT) and (covered := _covered(font, missing)):
            families.append(font.name)
            missing -= covered
    return list(dict.fromkeys(families)), missing


def is_invisible(char: str) -> bool:
    """Joiners and direction marks shape the letters around them, and need no glyph."""
    return unicodedata.category(char) == "Cf"


def _preference(font: FontEntry) -> tuple[bool, bool, bool, str]:
    return font.name != _BUNDLED, "Sans" not in font.name, "Mono" in font.name, font.name


def _covered(font: FontEntry, chars: set[str]) -> set[str]:
    try:
        face = FT2Font(font.fname)
    except (OSError, RuntimeError):  # matplotlib's list is a cache, and may name a font that has gone.
        return set()
    return {char for char in chars if face.get_char_index(ord(char))}
