"""Trimming and joining text, in any language."""

import re

_DIRECTION = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def undirected(text: str) -> str:
    """Without the controls that would reorder what follows it, such as the figure beside a name."""
    return _DIRECTION.sub("", text)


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
    return " ".join(undirected(text).split())


def spoken(name: str) -> str:
    return one_line(name.replace("_", " ")) or undirected(name)
