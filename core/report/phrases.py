"""Small pieces of English."""

from collections.abc import Sequence

from core.report.people import YOU
from core.report.strings import aside, capital, clipped, one_line

__all__ = ["YOU", "aside", "called", "capital", "clipped", "counted", "first_few", "listed", "one_line"]


def called(*names: str) -> str:
    """`Ana or Ben`, or `you`, for the middle of a sentence."""
    return " or ".join("you" if name == YOU else one_line(name) for name in names)


def listed(parts: Sequence[str], word: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def first_few(parts: Sequence[str], most: int, noun: str = "more") -> str:
    """`a, b and 12 more`, when there are more than `most`."""
    if len(parts) <= most:
        return listed(parts)
    return listed([*parts[: most - 1], f"{len(parts) - most + 1:,} {noun}"])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
