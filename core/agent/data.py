"""Other people's words, set in a request so that they cannot pass for its structure."""

import json
import re
from collections.abc import Iterable

_TAG_START = re.compile(r"<(?=\s*/|[^\s=\d(])")


def defused(text: str) -> str:
    """Text with no tag in it. The escape is JSON's, so inside a JSON string the words are unchanged."""
    return _TAG_START.sub(r"\\u003c", text).encode(errors="replace").decode()


def row(value: object) -> str:
    """JSON on a single line."""
    text = json.dumps(value, ensure_ascii=False)
    return re.sub("[\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)


def section(tag: str, lines: Iterable[str]) -> str:
    """Empty when there are no lines."""
    body = "\n".join(lines)
    return f"<{tag}>\n{defused(body)}\n</{tag}>" if body else ""


def clipped(text: str, limit: int) -> str:
    """A cut is always marked."""
    return text if len(text) <= limit else f"{text[:limit]} [{len(text) - limit} more characters not shown]"
