"""The lines that a case's word stands for, since no case can know the names that a model will choose."""

import re

from core.language.checked import Checked, Line
from core.language.tree import fold


def lines_called(checked: Checked, key: str) -> list[Line]:
    """The lines that a word names best: in full, else as a word (`car`, not `daycare`), else in part."""
    word = re.escape(fold(key).replace("_", " "))
    for pattern in (rf"^{word}$", rf"\b{word}s?\b", word):
        lines = [
            line
            for line in checked.lines.values()
            if any(re.search(pattern, fold(title).replace("_", " ")) for title in (line.name, line.label))
        ]
        if lines:
            return lines
    return []
