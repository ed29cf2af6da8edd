"""The one form of a cell's text, so that what is written is the same when it is read back."""

import re
import unicodedata

_WIDE_FIGURE = re.compile(r"[－＄￥]{0,2}[０-９][０-９，．]*[円元％]?")
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")


def tidy(text: str) -> str:
    """Text as it looks: on one line, with single spaces and nothing invisible."""
    if _WIDE_FIGURE.fullmatch(text):
        text = unicodedata.normalize("NFKC", text)
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
