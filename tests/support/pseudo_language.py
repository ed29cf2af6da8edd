"""A language made by writing every template in Greek letters, so that whatever was not translated shows."""

import gettext
import re
import string
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_file

ROOT = Path(__file__).parents[2]
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "Nn_": (1, 2)}
_LETTERS = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
_GREEK = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())


@cache
def sources():
    """The text of each file that says anything."""
    paths = sorted(path for package in ("bot", "core") for path in (ROOT / package).rglob("*.py"))
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    return {path: text for path, text in texts.items() if "core.i18n" in text or path.name == "i18n.py"}


@cache
def templates():
    """Every template that Babel would hand to a translator."""
    found = (message for path in sources() for _, message, *_ in extract_from_file("python", path, KEYWORDS))
    return {form for message in found for form in (message if isinstance(message, tuple) else [message])}


class PseudoCatalog(gettext.NullTranslations):
    """Like a real catalog, it has only what can be extracted."""

    def gettext(self, message):
        if message not in templates():
            return message
        return re.sub(
            r"\{\w+\}|(\w+)", lambda part: part[0].translate(_GREEK) if part[1] else part[0], message
        )

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


_SHOWN = {
    "title",
    "summary",
    "paragraphs",
    "footnotes",
    "label",
    "figure",
    "share",
    "note",
    "text",
    "details",
}
_SHOWN |= {"alt_text", "hint", "submit", "headings", "cells"}


def shown(value, visible=False):
    """Every text that a person sees of a reply or a form."""
    if isinstance(value, str):
        yield from [value] * visible
    elif isinstance(value, list):
        for each in value:
            yield from shown(each, visible)
    elif hasattr(value, "model_dump"):
        for name, part in value:
            yield from () if name == "action" else shown(part, name in _SHOWN)
