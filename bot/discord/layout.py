"""A Reply as a Discord message: in components, or in plain text when Discord rejects those."""

import hashlib
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

import discord
from discord import ui

from bot.discord import wording
from bot.discord.markup import clip, code, code_block, escape, escape_line, length
from core.i18n import _
from core.report.reply import Button, File, Item, PlanRow, Reply, Section
from core.report.shorten import shorten
from core.report.text import PHONE, table_text

MAX_TEXT = 4_000
MAX_PLAIN_TEXT = 2_000
MAX_COMPONENTS = 40
MAX_FILES = 10
MAX_FILE_BYTES = 10 * 2**20
PRESS, OPEN_FORM = "press", "form"

_MAX_UPLOAD = 24 * 2**20
_ROW_OF_BUTTONS = 5
_BAR = 5
_COLOURS = {"plan": 0x2E9E6B, "no_plan": 0xD9822B, "question": 0x5865F2, "error": 0xD9822B}
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}

Block = str | list[Button] | None
"""Markup, a row of buttons, or a dividing line."""


@dataclass(frozen=True)
class Mark:
    """What tells one reply from every other, the same on every attempt to post it."""

    key: str

    @property
    def nonce(self) -> str:
        return hashlib.sha256(self.key.encode()).hexdigest()[:25]

    # Discord forgets a nonce within minutes and leaves it out of history, so a message carries its
    # mark too: unseen as its container's id, or in small print when it has no components.
    @property
    def component_id(self) -> int:
        return MAX_COMPONENTS + 1 + int(self.nonce[:7], 16)

    @property
    def small_print(self) -> str:
        return f"-# ref {self.nonce[:8]}"

    def is_on(self, message: discord.Message) -> bool:
        ids = [getattr(component, "id", None) for component in message.components]
        return self.component_id in ids or message.content.endswith(self.small_print)


class _Unwatched(ui.LayoutView):
    """A click is understood from its custom id alone, and the library keeps an unfinished view for ever."""

    def is_finished(self) -> bool:
        return True  # `stop()` does nothing to a view that was made off the event loop.


def rich(reply: Reply, mark: Mark) -> dict[str, Any]:
    """The arguments that send a reply in components."""
    reply = shorten(_without_huge_files(reply), _fits)
    files = _uploads(reply.files)
    container: ui.Container[Any] = ui.Container(accent_colour=_COLOURS.get(reply.kind), id=mark.component_id)
    for position, block in enumerate(_blocks(reply)):
        container.add_item(_component(block, position))
    for file, upload in zip(reply.files, files, strict=True):
        if file.media_type.startswith("image/"):
            container.add_item(
                ui.MediaGallery(discord.MediaGalleryItem(upload, description=upload.description))
            )
        else:
            container.add_item(ui.File(upload))
    view = _Unwatched(timeout=None).add_item(container)
    for position, row in enumerate(_button_rows(reply.buttons), start=MAX_COMPONENTS):
        view.add_item(_component(row, position))
    return {"view": view, "files": files}


def plain(reply: Reply, mark: Mark) -> dict[str, Any]:
    """The arguments that send a reply as text and files."""
    reply = shorten(_without_huge_files(reply), partial(_fits_plain, mark))
    return {"content": _plain_text(reply, mark), "files": _uploads(reply.files)}


def bare(reply: Reply, mark: Mark, why: str) -> dict[str, Any]:
    """The arguments that send a reply as text alone, saying `why` its files are missing."""

    def explained(head: Reply) -> Reply:
        names = ", ".join(clip(file.name, 40) for file in head.files[:MAX_FILES])
        left_out = f"{_(wording.FILES_LEFT_OUT, files=names)} {why}"
        return head.model_copy(update={"footnotes": [*head.footnotes, left_out], "files": []})

    def fits(head: Reply) -> bool:
        return _fits_plain(mark, explained(head))

    head = shorten(reply, fits)
    return {"content": _plain_text(explained(head) if head.files else head, mark), "files": []}


def _fits(reply: Reply) -> bool:
    blocks = [*_blocks(reply), *_button_rows(reply.buttons)]
    buttons = [button for block in blocks if isinstance(block, list) for button in block]
    texts = [block for block in blocks if isinstance(block, str)] + [_label(button) for button in buttons]
    return (
        sum(map(length, texts)) <= MAX_TEXT
        and 1 + len(blocks) + len(buttons) + len(reply.files) <= MAX_COMPONENTS
        and _files_fit(reply.files)
    )


def _fits_plain(mark: Mark, reply: Reply) -> bool:
    return length(_plain_text(reply, mark)) <= MAX_PLAIN_TEXT and _files_fit(reply.files)


def _files_fit(files: list[File]) -> bool:
    sizes = [len(file.data) for file in files]
    return len(sizes) <= MAX_FILES and max(sizes, default=0) <= MAX_FILE_BYTES and sum(sizes) <= _MAX_UPLOAD


def _without_huge_files(reply: Reply) -> Reply:
    huge = [file.name for file in reply.files if len(file.data) > MAX_FILE_BYTES]
    if not huge:
        return reply
    why = _("Discord didn't take {files}. Its limit is 10 MB a file.", files=", ".join(huge))
    kept = [file for file in reply.files if len(file.data) <= MAX_FILE_BYTES]
    return reply.model_copy(update={"paragraphs": [why, *reply.paragraphs], "files": kept})


def _plain_text(reply: Reply, mark: Mark) -> str:
    texts = [block for block in _blocks(reply) if isinstance(block, str)]
    return "\n".join([*texts, mark.small_print])


def _blocks(reply: Reply) -> list[Block]:
    """Neighbouring lines are joined, since a message holds only 40 components."""
    blocks: list[Block] = []
    for part in _parts(reply):
        if isinstance(part, str) and blocks and isinstance(blocks[-1], str):
            blocks[-1] += f"\n{part}"
        elif part is not None or blocks:
            blocks.append(part)
    return blocks or ["…"]


def _parts(reply: Reply) -> Iterator[Block]:
    heading = _lines(_wrapped("## {}", reply.title), _wrapped("**{}**", reply.summary))
    paragraphs = [escape(paragraph).strip() for paragraph in reply.paragraphs]
    if head := "\n\n".join(filter(None, [heading, *paragraphs, _lines(*map(_row, reply.rows))])):
        yield head
    yield from (code_block(table_text(table, PHONE)) for table in reply.tables)
    for section in reply.sections:
        if parts := list(filter(None, _section(section))):
            yield None
            yield from parts
    if footnotes := _lines(*(_wrapped("-# {}", footnote) for footnote in reply.footnotes)):
        yield None
        yield footnotes


def _row(row: PlanRow) -> str:
    """Not a table, whose columns would wrap on a phone."""
    label = _wrapped({"group": "__{}__", "member": "↳ {}"}.get(row.role, "{}"), row.label)
    filled = max(round(min(row.bar, 1) * _BAR), 1) if row.bar > 0 else 0
    bar = "" if row.role == "group" else f"`{'█' * filled}{'░' * (_BAR - filled)}`"
    start = " ".join(filter(None, [bar, label, _wrapped("**{}**", row.figure)]))
    return _lines(" · ".join(filter(None, [start, escape_line(row.share)])), _wrapped("-# {}", row.note))


def _section(section: Section) -> Iterator[Block]:
    if section.is_one_line:
        yield f"{_wrapped('**{}**', section.title)} · {escape_line(section.note)}"
        return
    yield _wrapped("### {}", section.title)
    for item in section.items:
        yield _item(item, code(item.text) if section.kind == "examples" else escape_line(item.text))
        yield from _button_rows(item.buttons)
    yield escape_line(section.note)


def _item(item: Item, text: str) -> str:
    number = "•" if item.number is None else f"`{item.number}`"
    link = " [{}]({})".format(_("Open"), quote(item.link, safe=":/@?=&%#")) if item.link else ""
    details = (_wrapped("> {}", detail) for detail in item.details)
    return _lines(f"{number} {text}{link}", _wrapped("-# {}", item.note), *details)


def _wrapped(markup: str, text: str) -> str:
    escaped = escape_line(text).strip()
    return markup.format(escaped) if escaped else ""


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _button_rows(buttons: list[Button]) -> list[list[Button]]:
    return [buttons[at : at + _ROW_OF_BUTTONS] for at in range(0, len(buttons), _ROW_OF_BUTTONS)]


def _component(block: Block, position: int) -> ui.Item[Any]:
    if block is None:
        return ui.Separator()
    if isinstance(block, str):
        return ui.TextDisplay(block)
    return ui.ActionRow(*(_button(button, f"{position}.{at}") for at, button in enumerate(block)))


def _button(button: Button, position: str) -> ui.Button[Any]:
    """The position keeps custom ids apart, as Discord demands, when two buttons share a token."""
    custom_id = f"{OPEN_FORM if button.opens_form else PRESS}:{button.token}:{position}"
    return ui.Button(label=_label(button), style=_STYLES[button.style], custom_id=custom_id)


def _label(button: Button) -> str:
    return clip(button.label, 80) or "…"


def _uploads(files: list[File]) -> list[discord.File]:
    """A component names its file, and such a name must be unique and of ASCII letters, digits and `._-`."""
    uploads: list[discord.File] = []
    for file in files:
        name = re.sub(r"[^A-Za-z0-9._-]+", "_", file.name)[-80:].strip("_") or "allot"
        name = f"allot{name}" if name.startswith(".") else name
        while any(upload.filename == name for upload in uploads):
            name = f"{len(uploads) + 1}-{name}"
        uploads.append(
            discord.File(io.BytesIO(file.data), name, description=clip(file.alt_text, 1_024) or None)
        )
    return uploads
