"""The head of a reply that is too long for a platform, with all of it in a file."""

from collections.abc import Callable, Iterable

from core.i18n import Nn_, _, listed, ngettext
from core.report.reply import Button, File, Item, PlanRow, Reply, Section, Table
from core.report.strings import clipped
from core.report.text import as_text

FILE_NAME = "allot-reply.txt"
_PARAGRAPHS, _ROWS, _TABLES, _FOOTNOTES, _SECTIONS = range(5)
_RULES = ("hard", "kept", "dropped", "conflict")
_URGENT = ("dropped", "conflict", "fixes")
_FIRST_FEW = 12


def shorten(reply: Reply, fits: Callable[[Reply], bool]) -> Reply:
    """`reply` if it fits. Otherwise the start of each of its lists, saying what is only in the file."""
    if fits(reply):
        return reply
    whole = File(name=FILE_NAME, media_type="text/plain", data=(as_text(reply) + "\n").encode())
    for least in (1, 0):
        for room in (1600, 800, 400, 200):
            head = _Head(reply, whole, room)
            counts = [min(size, least) for size in head.sizes]
            if fits(head.cut(counts)):
                return head.grown(counts, fits)
    return next(filter(fits, _last_resorts(reply, whole)), Reply(kind=reply.kind, paragraphs=["…"]))


def _last_resorts(reply: Reply, whole: File) -> Iterable[Reply]:
    notice = _("The reply is in {file}.", file=FILE_NAME)
    yield Reply(kind=reply.kind, paragraphs=[notice], buttons=reply.buttons, files=[*reply.files, whole])
    yield Reply(kind=reply.kind, paragraphs=[notice], files=[*reply.files, whole])
    if reply.files:
        forms = Nn_("{count} other file could not be attached.", "{count} other files could not be attached.")
        lost = ngettext(*forms, len(reply.files))
        yield Reply(kind=reply.kind, paragraphs=[notice, lost], files=[whole])
    yield Reply(kind=reply.kind, paragraphs=[_("The reply is too long to post here.")])


class _Head:
    """The starts of a reply's lists: paragraphs, rows, tables' rows, footnotes, then each section's items."""

    def __init__(self, reply: Reply, whole: File, room: int) -> None:
        self.reply = reply
        self.whole = whole
        self.room = room
        """The most characters in a paragraph. Shorter kinds of text get a share of it."""
        table_rows = sum(len(table.rows) for table in reply.tables)
        self.sizes = [len(reply.paragraphs), len(reply.rows), table_rows, len(reply.footnotes)]
        self.sizes += [len(section.items) for section in reply.sections]

    def grown(self, counts: list[int], fits: Callable[[Reply], bool]) -> Reply:
        """Lengthen the lists in turn, first those that people need most, until none can take more."""
        sections = list(enumerate(self.reply.sections, start=_SECTIONS))
        urgent = [at for at, section in sections if section.kind in _URGENT]
        first = [*urgent, _ROWS, _TABLES, _PARAGRAPHS]
        self._grow(counts, {at: min(self.sizes[at], _FIRST_FEW) for at in first}, fits)
        self._grow(counts, {at: self.sizes[at] for at in [*first, _FOOTNOTES, *dict(sections)]}, fits)
        return self.cut(counts)

    def _grow(self, counts: list[int], most: dict[int, int], fits: Callable[[Reply], bool]) -> None:
        while growing := [at for at in most if counts[at] < most[at]]:
            for at in growing:
                # Double a list until it overflows, then halve the distance to that point.
                trial = counts.copy()
                trial[at] += max(1, min(counts[at], (most[at] - counts[at] + 1) // 2))
                if fits(self.cut(trial)):
                    counts[at] = trial[at]
                else:
                    most[at] = trial[at] - 1

    def cut(self, counts: list[int]) -> Reply:
        reply = self.reply
        paragraphs = [self._clip(text, 1) for text in reply.paragraphs[: counts[_PARAGRAPHS]]]
        return Reply(
            kind=reply.kind,
            title=self._clip(reply.title, 12),
            summary=self._clip(reply.summary, 4),
            paragraphs=[*paragraphs, self._notice(counts)],
            rows=[self._row(row) for row in reply.rows[: counts[_ROWS]]],
            tables=list(self._tables(counts[_TABLES])),
            sections=list(map(self._section, reply.sections, counts[_SECTIONS:])),
            footnotes=[self._clip(text, 3) for text in reply.footnotes[: counts[_FOOTNOTES]]],
            buttons=self._buttons(reply.buttons),
            files=[*reply.files, self.whole],
        )

    def _clip(self, text: str, share: int) -> str:
        return clipped(text, max(30, self.room // share))

    def _clip_middle(self, text: str) -> str:
        """A long rule's figure is at its end."""
        most = self.room // 4
        tail = most // 3
        return text if len(text) <= most else f"{clipped(text, most - tail)}{text[-tail:]}"

    def _buttons(self, buttons: list[Button]) -> list[Button]:
        return [button.model_copy(update={"label": self._clip(button.label, 22)}) for button in buttons]

    def _row(self, row: PlanRow) -> PlanRow:
        texts = {"label": self._clip(row.label, 20), "note": self._clip(row.note, 8)}
        return row.model_copy(update={**texts, "figure": self._clip(row.figure, 20)})

    def _tables(self, count: int) -> Iterable[Table]:
        for table in self.reply.tables:
            if rows := table.rows[:count]:
                count -= len(rows)
                yield table.model_copy(update={"rows": rows})

    def _section(self, section: Section, count: int) -> Section:
        missing = len(section.items) - count
        note = self._clip(section.note, 4)
        if missing and count:
            note = ngettext("{count} more in the attached file", "{count} more in the attached file", missing)
        elif missing:
            note = ngettext("{count} in the attached file", "{count} in the attached file", missing)
        return Section(
            kind=section.kind,
            title=self._clip(section.title, 12),
            items=[self._item(item) for item in section.items[:count]],
            note=note,
        )

    def _item(self, item: Item) -> Item:
        texts = {"text": self._clip_middle(item.text), "note": self._clip(item.note, 8)}
        details = [self._clip(detail, 4) for detail in item.details]
        return item.model_copy(update={**texts, "details": details, "buttons": self._buttons(item.buttons)})

    def _notice(self, counts: list[int]) -> str:
        missing = [size - count for size, count in zip(self.sizes, counts, strict=True)]
        by_section = zip(self.reply.sections, missing[_SECTIONS:], strict=True)
        rules = sum(count for section, count in by_section if section.kind in _RULES)
        rows = missing[_ROWS] + missing[_TABLES]
        others = sum(missing) - rows - rules
        if not any(missing):
            return _("Long text is cut short here. All of it is in the attached {file}.", file=FILE_NAME)
        parts = [
            ngettext("{count} more row", "{count} more rows", rows) if rows else "",
            ngettext("{count} more rule", "{count} more rules", rules) if rules else "",
            ngettext("{count} other note", "{count} other notes", others) if others else "",
        ]
        return ngettext(
            "Too long for one message: {parts} is only in the attached {file}.",
            "Too long for one message: {parts} are only in the attached {file}.",
            sum(missing),
            parts=listed(filter(None, parts)),
            file=FILE_NAME,
        )
