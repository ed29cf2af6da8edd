"""Trimming and joining text, in any language."""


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
