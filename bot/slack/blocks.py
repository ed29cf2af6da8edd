"""A Reply as Block Kit, or as plain text.

Every string goes into `rich_text`, `raw_text` or `plain_text`, which Slack shows as they are.
Nothing is mrkdwn, because mrkdwn has no way to escape its markup.
"""

import html
import json
from collections.abc import Iterator

from bot.slack.api import Json
from core.i18n import _
from core.report.reply import Button, Item, PlanRow, Reply, Section, Table
from core.report.strings import clipped
from core.report.text import PHONE, as_text, table_text, text_width

MOST_BLOCKS = 50
MOST_JSON = 12_000
"""Slack documents no limit on a message's blocks together, but refuses them from about 13,000 characters."""
MOST_PLAIN = 4_000
_MOST_ROWS, _MOST_COLUMNS, _MOST_IN_CELLS = 100, 20, 10_000

AS_TYPED = {"mrkdwn": False, "parse": "none", "unfurl_links": False, "unfurl_media": False}


def rich_message(reply: Reply, origin: str = "", *, table: bool = False) -> Json:
    """`origin` is the channel that a private plan's buttons belong to, where their place would not tell.

    With `table`, which needs `fits_table`, a table block takes the place of fixed-width columns.
    """
    message = plain_message(reply)
    message["text"] = clipped(message["text"], MOST_PLAIN)  # For notifications and screen readers.
    drawn = blocks(reply, origin, table=table)
    return message | ({"blocks": drawn} if drawn else {})


def plain_message(reply: Reply) -> Json:
    return {"text": escaped(as_text(reply).strip() or _("Allot replied")), **AS_TYPED}


def fits_rich(reply: Reply) -> bool:
    """With one block to spare, for a note on where the files went."""
    drawn = blocks(reply)
    return len(drawn) < MOST_BLOCKS and len(json.dumps(drawn, ensure_ascii=False)) <= MOST_JSON


def fits_table(reply: Reply) -> bool:
    grid = _grid(reply.tables)
    return (
        0 < len(grid) <= _MOST_ROWS
        and len(grid[0][0]) <= _MOST_COLUMNS
        and sum(len(cell) for cells, _bold in grid for cell in cells) <= _MOST_IN_CELLS
    )


def fits_plain(reply: Reply) -> bool:
    return len(plain_message(reply)["text"]) <= MOST_PLAIN


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


def plain_text(text: str, most: int) -> Json:
    return {"type": "plain_text", "text": clipped(text.strip(), most) or "…", "emoji": False}


def blocks(reply: Reply, origin: str = "", *, table: bool = False) -> list[Json]:
    drawn = [*_head(reply), *(_table_block if table else _fixed_width)(reply.tables)]
    for section in reply.sections:
        drawn += [{"type": "divider"}] * bool(drawn) + [*_section(section, origin)]
    return [*drawn, *_footnotes(reply.footnotes), *_actions(reply.buttons, origin)]


def _run(text: str, style: str = "") -> list[Json]:
    """No element at all for no text, since an empty one would sink the message."""
    element: Json = {"type": "text", "text": text} | ({"style": {style: True}} if style else {})
    return [element] if text.strip() else []


def _joined(parts: list[list[Json]], between: str) -> list[Json]:
    """The runs in order, with neighbours of one style merged to keep the message small."""
    runs: list[Json] = []
    for part in filter(None, parts):
        for run in [{"type": "text", "text": between}] * bool(runs) + part:
            if runs and runs[-1].keys() == run.keys() == {"type", "text"}:
                runs[-1] = {"type": "text", "text": runs[-1]["text"] + run["text"]}
            else:
                runs.append(run)
    return runs


def _rich(runs: list[Json], kind: str = "rich_text_section") -> Iterator[Json]:
    if runs:
        yield {"type": "rich_text", "elements": [{"type": kind, "elements": runs}]}


def _head(reply: Reply) -> Iterator[Json]:
    is_header = 0 < len(reply.title.strip()) <= 150
    if is_header:
        yield {"type": "header", "text": plain_text(reply.title, 150)}
    lead = [[] if is_header else _run(reply.title, "bold"), _run(reply.summary, "bold")]
    yield from _rich(_joined([_joined(lead, "\n"), *map(_run, reply.paragraphs)], "\n\n"))
    yield from _rich(_run("\n".join(_plan(reply.rows))), "rich_text_preformatted")


def _fixed_width(tables: list[Table]) -> Iterator[Json]:
    for table in tables:
        yield from _rich(_run(table_text(table, PHONE)), "rich_text_preformatted")


def _grid(tables: list[Table]) -> list[tuple[list[str], bool]]:
    """Each row's cells, and whether it is bold. A message takes one table, so each goes below the last.

    Slack refuses an empty cell.
    """
    width = max((len(table.headings) for table in tables), default=0)
    rows: list[tuple[list[str], bool]] = []
    for table in tables:
        rows += [([], False)] * bool(rows) + [(table.headings, True)]
        rows += [(row.cells, row.role != "line") for row in table.rows]
    return [([cell or " " for cell in [*cells, *[""] * (width - len(cells))]], bold) for cells, bold in rows]


def _table_block(tables: list[Table]) -> Iterator[Json]:
    def cell(text: str, bold: bool) -> Json:
        return next(_rich(_run(text, "bold") * bold), {"type": "raw_text", "text": text})

    rows = [[cell(text, bold) for text in cells] for cells, bold in _grid(tables)]
    columns = [{"is_wrapped": True}, *[{"align": "right"}] * (len(rows[0]) - 1)]
    yield {"type": "table", "column_settings": columns, "rows": rows}


def _plan(rows: list[PlanRow]) -> Iterator[str]:
    """Figures in one column. A label or a note that would push a line past a phone's edge gets its own."""
    figure_width = max((text_width(row.figure) for row in rows if text_width(row.figure) < PHONE), default=0)
    share_width = max((text_width(row.share) + 2 for row in rows if row.share), default=0)
    labels = [("  " if row.role == "member" else "") + row.label for row in rows]
    room = max(0, min(max(map(text_width, labels), default=0) + 2, PHONE - figure_width - share_width))
    for label, row in zip(labels, rows, strict=True):
        if text_width(label) >= room:
            yield label
            label = ""
        line = (
            label
            + _right(row.figure, room + figure_width - text_width(label))
            + _right(row.share, share_width)
        )
        if text_width(f"{line}  {row.note}") <= PHONE or not row.note:
            yield f"{line}  {row.note}".rstrip()
        else:
            yield line.rstrip()
            yield f"    {row.note}"


def _right(text: str, columns: int) -> str:
    return " " * (columns - text_width(text)) + text


def _section(section: Section, origin: str) -> Iterator[Json]:
    """One block, broken only where an item's buttons must follow it."""
    lines = [_run(section.title, "bold")]
    if section.is_one_line:
        yield from _rich(_joined([*lines, _run(section.note, "italic")], " · "))
        return
    for item in section.items:
        lines += _item(item, "code" if section.kind == "examples" else "")
        if item.buttons:
            yield from _rich(_joined(lines, "\n"))
            yield from _actions(item.buttons, origin)
            lines = []
    yield from _rich(_joined([*lines, _run(section.note, "italic")], "\n"))


def _item(item: Item, style: str) -> list[list[Json]]:
    mark = _run("•" if item.number is None else f"{item.number}.")
    link = [{"type": "link", "url": item.link, "text": item.text.strip() or item.link}] if item.link else []
    words = _joined([mark, link or _run(item.text, style)], " ")
    details = [_run(f"\u2003\u2002{detail}") for detail in item.details]
    return [_joined([words, _run(item.note, "italic")], "  ·  "), *details]


def _footnotes(footnotes: list[str]) -> Iterator[Json]:
    text = "\n".join(footnotes)
    if len(text) > 2000:
        yield from _rich(_run(text, "italic"))
    elif text.strip():
        yield {"type": "context", "elements": [plain_text(text, 2000)]}


def _actions(buttons: list[Button], origin: str) -> Iterator[Json]:
    drawn = [_button(button, number, origin) for number, button in enumerate(buttons)]
    for start in range(0, len(drawn), 25):
        yield {"type": "actions", "elements": drawn[start : start + 25]}


def _button(button: Button, number: int, origin: str) -> Json:
    return {
        "type": "button",
        "text": plain_text(button.label, 75),
        "action_id": f"{'form' if button.opens_form else 'act'}:{number}",
        "value": f"{button.token}:{origin}",
    } | ({} if button.style == "plain" else {"style": button.style})


def pressed(action: Json) -> tuple[str, str, bool]:
    """A pressed button's token and origin, and whether it opens a form."""
    token, _, origin = action.get("value", "").partition(":")
    return token, origin, action["action_id"].startswith("form:")
