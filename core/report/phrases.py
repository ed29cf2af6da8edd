"""Small pieces of English."""

from collections.abc import Sequence

YOU = "You"
"""The name of the only person in a conversation on the web or in the terminal."""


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


def capital(text: str) -> str:
    """With a capital first letter, unless the first word has its own capitals, as `iPhone` does."""
    first = text.partition(" ")[0]
    return text[0].upper() + text[1:] if first.islower() and len(text[0].upper()) == 1 else text


def aside(*parts: str) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(part for part in parts if part)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def one_line(text: str) -> str:
    return " ".join(text.split())
