"""Discord's markup: kept out of what Allot writes, and taken out of what people wrote."""

import re
from datetime import UTC, datetime

import discord

from bot.typed_text import straight_quotes

# A backslash makes any punctuation literal. The library's `escape_markdown` leaves links, emoji
# names, timestamps and numbered lists alive.
_ACTIVE = re.compile(
    r"""[\\*_~|`\[<]
    | :(?=\S)                # an address's scheme, or an emoji's name
    | (?<=\w)\.(?=[^\W\d])   # a bare domain, such as an invite's
    """,
    re.VERBOSE,
)
_OPENS_A_BLOCK = re.compile(r"^([^\S\n]*(?:\d+(?=[.)])|(?=[-+#>])))", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")

_TOKEN = re.compile(r"<(@[!&]?|#|t:|a?:\w+:|/[\w -]+:)(\d{1,20})(?::[a-zA-Z])?>")
_MARKED = re.compile(
    r"""```(?:[a-z]+\n)?(.*?)``` | `([^`\n]+)` | \\([^\w\s]|_)
    | (?<![\w)])(\*\*|__)(?=\S)([^\n]+?)\4(?!\w)   # bold or underlined: a single * may be a product
    """,
    re.DOTALL | re.VERBOSE,
)


def escape(text: str) -> str:
    """Markup that shows exactly this text: no formatting, link or ping."""
    text = _ACTIVE.sub(r"\\\g<0>", _CONTROL.sub("", text))
    return discord.utils.escape_mentions(_OPENS_A_BLOCK.sub(r"\1\\", text))


def escape_line(text: str) -> str:
    """As `escape`, on one line, for use inside Allot's own markup."""
    return escape(" ".join(text.split()))


def code(text: str) -> str:
    """Text to be copied and typed. Nothing can be escaped inside a code span, so some text can't be one."""
    if "`" in text or "\\" in text or not text.isprintable() or not text.strip():
        return escape_line(text)
    return f"`{discord.utils.escape_mentions(text)}`"


def code_block(text: str) -> str:
    """Fixed-width lines. Nothing can be escaped in them, so a backtick becomes its look-alike."""
    return "```\n{}\n```".format(discord.utils.escape_mentions(_CONTROL.sub("", text).replace("`", "ˋ")))


def length(text: str) -> int:
    """Counted in UTF-16, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, most: int) -> str:
    """One line of at most `most` characters, for a place that takes no markup."""
    text = " ".join(_CONTROL.sub("", text).split())
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "surrogatepass")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def as_typed(content: str, names: dict[int, str]) -> str:
    """A message's words. `names` has the people, roles and channels that it mentions; Allot's are empty."""

    def named(token: re.Match[str]) -> str:
        kind, number = token[1], int(token[2])
        if kind == "t:":
            return _date(number) or token[0]
        if kind[0] in "@#":
            return names.get(number, f"{kind[0]}unknown")
        return kind.rstrip(":") if kind[0] == "/" else kind.removeprefix("a")

    bare = _MARKED.sub(lambda found: found[found.lastindex or 0], content)
    # Leading tabs are the empty cells of a pasted row.
    return straight_quotes(_TOKEN.sub(named, bare)).lstrip(" \n,").rstrip()


def _date(seconds: int) -> str | None:
    try:
        return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M} UTC"
    except (OverflowError, OSError, ValueError):
        return None
