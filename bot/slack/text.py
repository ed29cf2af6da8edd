"""From Slack's encoding of a message back to what the person typed."""

import csv
import html
import io
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal

from bot.typed_text import calling_on, straight_quotes

_TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_PERSON = re.compile(r"<@(\w+)[^<>]*>")
_CALLS_ON_SOMEONE = calling_on(r"<(?:@|!here|!channel|!everyone|!subteam)[^<>]*>")
_CODE = re.compile(r"```(.*?)```|`([^`\n]+)`", re.DOTALL)


def mentioned(raw: str) -> list[str]:
    """The ids of the people that a message names."""
    return list(dict.fromkeys(_PERSON.findall(raw)))


def addressee(raw: str, me: str) -> Literal["allot", "others", "nobody"]:
    if me in mentioned(raw):
        return "allot"
    return "others" if _CALLS_ON_SOMEONE.search(raw) else "nobody"


def decoded(raw: str, me: str, name_of: Callable[[str], str | None]) -> str:
    """With people named, and without the mention of Allot or the marks of code formatting."""

    def resolve(token: re.Match[str]) -> str:
        target, label = token[1], token[2] or ""
        if target[0] == "@":
            return "@" + (name_of(target[1:]) or label or target[1:])
        if target[0] in "#!" and not target.startswith("!date"):
            mark = "#" if target[0] == "#" else "@"
            return mark + (label.removeprefix(mark) or target[1:])
        return label or target.removeprefix("mailto:")

    text = re.sub(rf"<@{me}(?:\|[^<>]*)?>[:,]?[ \xa0]*", "", raw)
    text = _CODE.sub(lambda code: code[1] or code[2] or "", _TOKEN.sub(resolve, text))
    # The ampersand goes last, so that a typed "&lt;" is not decoded twice.
    return straight_quotes(text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")).strip()


def parts(message: dict[str, Any]) -> list[dict[str, Any]]:
    """A message, and then those that it forwards, each of which has words, files and tables of its own."""
    forwarded = [each for each in message.get("attachments") or [] if each.get("is_share")]
    return [message, *(part for each in forwarded for part in parts(_with_blocks(each)))]


def _with_blocks(share: dict[str, Any]) -> dict[str, Any]:
    originals = [each.get("message", {}) for each in share.get("message_blocks") or []]
    return share | {"blocks": [block for each in (share, *originals) for block in each.get("blocks") or []]}


def unstyled(message: dict[str, Any]) -> str:
    """All of a message's raw text, without the marks that Slack put around bold and italics."""
    return "\n".join(filter(None, map(_unstyled, parts(message))))


def _unstyled(message: dict[str, Any]) -> str:
    raw: str = message.get("text") or ""
    typed = [block for block in message.get("blocks") or [] if block.get("type") == "rich_text"]
    for leaf in _leaves({"elements": typed}):
        words = re.escape(html.escape(leaf.get("text", "").strip(), quote=False))
        if words and {"bold", "italic"} & leaf.get("style", {}).keys():
            # After a figure, as in "5 *100* 2", the marks may have been meant to multiply.
            raw = re.sub(rf"(?<![\w*])(?<!\d )[*_]{{1,2}}({words})[*_]{{1,2}}", r"\1", raw, count=1)
    return raw


def pasted_cells(message: dict[str, Any]) -> str:
    """The tables in a message as tab-separated text, with a blank line between them."""
    holders = [each for part in parts(message) for each in (part, *(part.get("attachments") or []))]
    blocks = [block for holder in holders for block in holder.get("blocks") or []]
    tables = dict.fromkeys(_tsv(block.get("rows") or []) for block in blocks if block.get("type") == "table")
    return "\n".join(tables)


def _tsv(rows: list[list[Any]]) -> str:
    text = io.StringIO()
    cells = (["".join(map(_shown, _leaves(cell))).strip() for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue()


def _leaves(node: dict[str, Any] | None) -> Iterator[dict[str, Any]]:
    if not node:
        return
    if "elements" in node:
        for element in node["elements"]:
            yield from _leaves(element)
    else:
        yield node


def _shown(leaf: dict[str, Any]) -> str:
    return str(leaf.get("text") or leaf.get("value", leaf.get("url", "")))
