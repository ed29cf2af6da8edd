"""Which rows of a table are lines, and which are totals, headings, income or notes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from core.problem.sheet import Role, SheetMapping
from core.sheets import vocabulary
from core.sheets.columns import Column
from core.sheets.grid import clip, is_dash
from core.sheets.sums import adds_up, is_words, kind_of, same
from core.sheets.tables import Table

_LONGEST_BARE_NAME = 60
_MOST_STARTS = 30
_MOST_PAYERS = 4


@dataclass(eq=False)
class Row:
    number: int
    label: str
    group: str = ""
    size: float | None = None
    after_gap: bool = False
    kind: str = "line"
    """Otherwise, why it is skipped: a key of the reply's list of those."""
    doubt: str = ""
    """What else than a line it may be."""
    parts: list["Row"] = field(default_factory=list)
    """For a total, the rows that are seen to add up to it."""

    def __str__(self) -> str:
        return f"{self.number} ({clip(self.label, 30)})" if self.label else str(self.number)

    def lines(self) -> list["Row"]:
        return [line for part in self.parts for line in part.lines()] if self.parts else [self]


@dataclass(eq=False)
class Layout:
    """A table, what its columns mean, and which of its rows are read."""

    table: Table
    columns: list[Column]
    rows: list[Row] = field(default_factory=list)
    lines: list[Row] = field(default_factory=list)

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @property
    def figures(self) -> list[Column]:
        return self.having("amount", "cost", "min", "max", "weight", "score")

    @property
    def priced(self) -> list[Column]:
        return [each for each in self.having("amount", "cost") if not each.dimension]

    @property
    def main(self) -> list[Column]:
        return self.priced or self.figures[:1]

    def size(self, row: int) -> float | None:
        figures, found = self.table.sums.figures, []
        for column in self.main:
            times = figures.get((row, column.factor)) if column.factor else 1
            if is_dash(self.table.sheet.cell(row, column.number)) and self.priced:
                found.append(0.0)
            elif (row, column.number) in figures and times is not None:
                found.append(figures[row, column.number] * times)
        return sum(found) if found else None


def sum_of(rows: Iterable[Row]) -> float:
    return sum(row.size or 0 for row in rows)


def is_grand(row: Row) -> bool:
    is_bare = vocabulary.total_of(row.label) == "" or vocabulary.is_generic(row.label)
    return is_bare and not vocabulary.is_subtotal(row.label)


def sort_rows(table: Table, columns: list[Column], mapping: SheetMapping) -> Layout:
    layout = Layout(table, columns)
    sorter = _Sorter(layout, set(mapping.keep_rows))
    layout.rows = sorter.rows
    for row in layout.rows:
        row.kind = "asked" if row.number in mapping.skip_rows else row.kind
    for step in (sorter.bare_rows, sorter.totals, sorter.sections, sorter.summaries, sorter.unnamed_totals):
        step()
    layout.lines = [row for row in layout.rows if row.kind == "line" or row.number in sorter.kept]
    sorter.doubts()
    return layout


class _Sorter:
    def __init__(self, layout: Layout, kept: set[int]) -> None:
        self.layout, self.table, self.kept = layout, layout.table, kept
        self.sums, self.cell = layout.table.sums, layout.table.sheet.cell
        self.name, self.main = layout.having("name")[0].number, layout.main[0].number
        self.group = next((column.number for column in layout.having("group")), 0)
        self.flows = self.table.having("type") + [
            column
            for column in self.table.holding("text")
            if column != self.name and _are_flows({cell.text for cell in self.table.sample(column)[:-1]})
        ]
        self.rows = [self._row(*pair) for pair in pairwise([self.table.header_row, *self.table.rows])]
        self.rows = [row for row in self.rows if row.label or row.size or self._is_garbled(row)]

    def _row(self, above: int, number: int) -> Row:
        cells = sorted(self.table.cells(number).items(), key=lambda each: (each[0] < self.name, each[0]))
        words = [cell.text for at, cell in cells if at < self.main and is_words(cell)]
        group, label = self.cell(number, self.group).text, self.cell(number, self.name).text
        totals = [text for text in words if vocabulary.total_of(text) is not None]
        if is_dash(self.cell(number, self.name)) or label.startswith("```"):
            return Row(number, "", size=self.layout.size(number))
        label = label or next(iter(totals + words[::-1]), "")
        return Row(number, label, group, self.layout.size(number), number > above + 1)

    def _is_garbled(self, row: Row) -> bool:
        """Something that is no figure stands where one belongs."""
        cells = [self.cell(row.number, column.number) for column in self.layout.main]
        return row.size is None and any(char.isalnum() for cell in cells for char in cell.text)

    def _open(self) -> list[Row]:
        return [row for row in self.rows if row.kind == "line" and row.number not in self.kept]

    def bare_rows(self) -> None:
        """Names with no figure are headings where the table starts with one, or after a gap or a total."""
        filled = [column.number for column in self.layout.figures]
        bare = [row for row in self._open() if not any(self.cell(row.number, at) for at in filled)]
        bare = [row for row in bare if vocabulary.total_of(row.label) is None]
        totalled = {b for a, b in pairwise(self.rows) if vocabulary.total_of(a.label) is not None}
        set_off = {row for row in bare if row in totalled or (row.after_gap and row is not self.rows[0])}
        leads = bool(bare) and bare[0] is self.rows[0]
        if not self.layout.priced:  # Under `min` and `max`, a name alone is a line with no bounds.
            headings = totalled.intersection(bare) | {bare[0]} if leads and totalled & set_off else set()
        elif self.group:
            headings = set()
        else:
            is_headed = leads and (len(bare) > 1 or bare[0].label.isupper())
            headings = set_off | set(bare[:leads]) if set_off else set(bare) if is_headed else set()
        for row in bare:
            is_title = vocabulary.side_of(row.label) or vocabulary.is_aside(row.label)
            if row in headings or is_title or not self.cell(row.number, self.name):
                row.kind = "headings" if row is not self.rows[-1] else "no_figure"
            elif (
                self.layout.priced
                or len(row.label) > _LONGEST_BARE_NAME
                or re.match(r"[*#]|\w+: ", row.label)
            ):
                row.kind = "no_figure"
        for row in self.rows:
            if row.number in self.table.repeats:
                row.kind = "headings"

    def totals(self) -> None:
        """By a formula, or by a word where the rows above add up to it. A bare `Total` needs no proof."""
        by_number = {row.number: row for row in self.rows}
        titles = {
            vocabulary.total_of(f"total {r.label if r.kind == 'headings' else r.group}") for r in self.rows
        }
        above: list[Row] = []
        for row in [row for row in self.rows if row.kind == "line"]:
            of, cited = vocabulary.total_of(row.label), self.sums.parts.get((row.number, self.main))
            is_unnamed = not self.cell(row.number, self.name) and row.label in ("", row.group)
            if row.number in self.kept:
                pass
            elif cited is not None:
                row.kind = "totals"
                row.parts = [by_number[at] for at, _ in cited if at in by_number and at < row.number]
            elif of is not None or is_unnamed or vocabulary.hints_at_total(row.label):
                row.parts = _ending(above, row, least=1 if of is not None else 2)
                is_told = of in ("", *titles) or {"grand", "subtotal"} & set(vocabulary.words(row.label))
                follows_one = of is not None and bool(above) and above[-1].kind == "totals"
                is_empty = row.size is None and not self._is_garbled(row)
                if row.parts or follows_one or (of is not None and (is_told or is_empty)):
                    row.kind = "totals"
            if row.parts:
                parts = set(row.parts)
                above = [each for each in above if each not in parts]
            if row.size is not None and (row.kind == "line" or row.parts):
                above.append(row)
        self._heads()
        self._outline()

    def _heads(self) -> None:
        """A row that is named as a total may stand over its parts."""
        below: list[Row] = []
        counted = {part for row in self.rows for part in row.parts}
        for row in reversed([row for row in self.rows if row.size and row not in counted]):
            is_named = vocabulary.total_of(row.label) or vocabulary.is_generic(row.label)
            if (
                is_named
                and row.label
                and not row.parts
                and row.kind == "line"
                and row.number not in self.kept
            ):
                row.parts = _ending(below, row, least=2)[::-1] if _digits(row) > 1 else []
                row.kind = "totals" if row.parts else row.kind
                del below[len(below) - len(row.parts) :]
            below.append(row)

    def _depth(self, row: Row) -> tuple[int, ...]:
        """By its name's column, its indent, its number (as in 1.2) and its capitals."""
        cell, first = self.cell(row.number, self.name), self.cell(row.number, self.table.columns[0]).text
        code = re.match(r"[\d.]*", first if self.table.columns[0] != self.main else "")
        return (
            bool(cell),
            cell.indented or bool(re.match(r"[-–•·>] ", cell.text)),
            code[0].strip(".").count(".") if code else 0,
            not row.label.isupper(),
        )

    def _outline(self) -> None:
        """A row that adds up the rows set in beneath it is their group."""
        lines = self._open()
        depths = [self._depth(row) for row in lines]
        for index, head in enumerate(lines[:-1]):
            deeper = takewhile(lambda at: depths[at] > depths[index], range(index + 1, len(lines)))  # noqa: B023
            members = [lines[at] for at in deeper if lines[at].group in ("", head.group)]
            if not members or not head.size:
                continue
            is_capitals = depths[index][:-1] == depths[index + 1][:-1]  # They may be only initials.
            if not adds_up(head.size, sum_of(members), len(members)):
                for row in members if 0 < sum_of(members) < head.size and not is_capitals else []:
                    row.doubt = "part"
            elif is_capitals:
                head.doubt = "total"
            else:
                head.kind, head.parts = "totals", members
                for row in members:
                    row.group = row.group or head.label

    def _title(self, header_row: int) -> str:
        """What stands in place of `name` in a row of headings, or alone above it."""
        title, above = self.cell(header_row, self.name).text, self.table.cells(header_row - 1)
        if title and (vocabulary.is_income(title) or vocabulary.heading(title).role in ("", "period")):
            return title
        return next(iter(above.values())).text if len(above) == 1 else ""

    def sections(self) -> None:
        """Groups from headings, and income from a heading or a total that says so."""
        table, rows = self.table, self.rows
        titles = [table.title(self.name), table.title(self.main), *table.above()[:1], table.sheet.name]
        side = next(filter(None, map(vocabulary.side_of, titles)), "")
        headings = [row for row in rows if row.kind == "headings"]
        ends = [
            row.number for row in rows if row.kind == "totals" and vocabulary.side_of(row.label) == "income"
        ]
        is_sectioned = table.repeats or (headings and not table.has_header)
        heading, is_nested = self._title(table.header_row) if is_sectioned else "", False
        is_titled = side == "income" and not headings
        groups = [row.group for row in rows if row.group and vocabulary.total_of(row.group) is None]
        fills = bool(rows and rows[0].group) and len(set(groups)) == len(groups) > 1
        for above, row in pairwise([Row(0, ""), *rows]):
            lasts = is_nested or is_titled or row.number < max(ends, default=0)
            if row.kind == "headings":
                heading = self._title(row.number) or heading if row.number in table.repeats else row.label
                is_nested = (lasts and is_nested) or (above.kind == "headings" and side == "income")
                side = vocabulary.side_of(heading) or (side if lasts or is_nested else "")
                continue
            if row.after_gap and side == "income" and not lasts and above.kind == "income":
                side = side if headings and headings[-1].number > row.number else ""
                heading = heading if side else ""
            row.group = row.group or (above.group if fills and above.kind != "totals" else "")
            row.group = row.group or heading.removesuffix(":")
            self._place(row, side, heading)
            if row.kind in ("totals", "income_totals"):
                is_over = not (is_nested or row.number < max(ends, default=0)) or row.number in ends
                cited = self.sums.parts.get((row.number, self.main), [])
                heads = cited and cited[0][0] > row.number and vocabulary.total_of(row.label) is None
                heading = row.label if heads else ""
                side = vocabulary.side_of(heading) or ("" if is_over and row.parts else side)

    def _place(self, row: Row, side: str, heading: str) -> None:
        if row.number in self.kept or row.kind not in ("line", "totals"):
            return
        flows = [vocabulary.flow_of(self.cell(row.number, column).text) for column in self.flows]
        said = vocabulary.side_of(row.label)
        if vocabulary.is_profit(row.label):
            row.kind = "summary"
        elif row.kind == "totals":
            is_all = len(row.lines()) + 1 == len(self.sums.figures)  # Income that is all spent.
            for line in row.lines() if said == "income" and row.parts and not is_all else []:
                line.kind = "income" if line.kind == "line" and line.number not in self.kept else line.kind
            row.kind = "income_totals" if (said or side) == "income" else "totals"
        elif side == "income" or any(map(vocabulary.is_income, (row.label, row.group))) or "income" in flows:
            row.kind = "income"
        elif vocabulary.is_aside(heading) and any(each.kind == "line" for each in self.rows[:1]):
            row.kind = "notes"

    def summaries(self) -> None:
        """Such as `Left over` or `Budget`, and what is worked out from a total, unless a total counts it."""
        totals = [row for row in self.rows if row.kind == "totals"]
        counted, lines = {line for row in totals for line in row.lines()}, self._open()
        runs = {row for pair in pairwise(lines) if pair[0].label == pair[1].label for row in pair}
        for row in lines:
            place, is_late = (row.number, self.main), bool(totals) and row.number > totals[0].number
            formula = self.sums.formula(place)
            is_derived = "*" not in formula and any(
                each in self.sums.parts for each in self.sums.cited(place)
            )
            is_named = vocabulary.is_summary(row.label) or vocabulary.is_limit(row.label)
            is_named = is_named and row not in runs
            is_named = is_named and not (vocabulary.is_also_a_cost(row.label) and row is not lines[-1])
            if self._is_garbled(row):
                is_apart = row is not lines[0] and (row.after_gap or (is_late and is_grand(totals[-1])))
                is_note = (is_apart or not row.label) and kind_of(self.cell(*place)) != "figure"
                row.kind = "notes" if is_note else "unreadable"
            elif row not in counted and len(lines) > 1 and self.layout.priced:
                is_vague = is_late and row.label and vocabulary.is_generic(row.label)
                row.kind = "summary" if is_named or is_derived or is_vague else "line"

    def unnamed_totals(self) -> None:
        """Rows that add up their neighbours, though no word says so. In round figures that can be chance."""
        lines = self._open()
        stated = [row for row in self.rows if row.kind == "totals" and row.size]
        is_counted = {line for row in stated for line in row.lines()} >= {*lines}
        if not self.layout.priced or is_counted or any(same(row.size or 0, sum_of(lines)) for row in stated):
            return
        tries = [_closings(ordered, least) for least in (2, 1) for ordered in (lines, lines[::-1])]
        if len(lines) > 2 and lines[-1].size and same(lines[-1].size, sum_of(lines[:-1])):
            tries.append({lines[-1]: lines[:-1]})
        for found in tries:
            rest = sum_of(row for row in lines if row not in found)
            wide = [row for row, parts in found.items() if len(parts) > 1]
            is_whole = len({*found, *(part for parts in found.values() for part in parts)}) == len(lines)
            is_grand = bool(wide) and is_whole and wide[-1] is lines[-1] and same(wide[-1].size or 0, rest)
            uneven = [row for row in wide if _digits(row) > 2]
            is_sure = is_grand and (len(wide) > 2 or vocabulary.is_generic(lines[-1].label))
            # A total that has its own parts says nothing of other rows that happen to have the same sum.
            is_stated = any(same(row.size or 0, rest) and found.keys() >= {*row.parts} for row in stated)
            if is_sure or is_stated or (is_grand and uneven and len(lines) > 3):
                for row, parts in found.items():
                    row.kind, row.parts = "totals", parts
                    for part in parts if parts[0].number > row.number else []:
                        part.group = part.group or row.label
                return
            if is_whole and wide and len(found) > 1:
                for row in lines:
                    row.doubt = "total" if row in found else ""
                return
            telling = [
                row
                for row in wide
                if vocabulary.is_generic(row.label)
                or (max(map(_digits, [row, *found[row]])) > 1 and not vocabulary.is_a_cost(row.label))
            ]
            for row in found if is_grand and len(lines) > 3 else telling:
                row.doubt = "total"
        self._first_row(lines)
        for row in self._payers(lines):
            row.doubt = "income"
        if len(lines) > 2:
            self._last_rows(lines)

    def _last_rows(self, lines: list[Row]) -> None:
        """A year's worth of the rows above, one person's half, or the money for them and what is short."""
        *above, before, last = lines
        size, rest, money = last.size or 0, sum_of(lines[:-1]), before.size or 0
        is_apart = last.after_gap or vocabulary.is_generic(last.label)
        is_home = any(vocabulary.is_a_home(row.label) for row in above)
        if is_apart and any(same(size, rest * times) for times in (12, 52, 1 / 2, 1 / 12)):
            last.doubt = "total"
        elif len(above) > 2 and 0 < abs(size) < money / 2 and same(abs(money - sum_of(above)), abs(size)):
            before.doubt, last.doubt = "income", "total"
        elif is_home and size > rest > 0 and not vocabulary.is_a_cost(last.label):
            last.doubt = last.doubt or "income"

    def _payers(self, lines: list[Row]) -> list[Row]:
        """The first rows, if they could pay for the rest and something sets them apart from it."""
        codes = "".join(
            code[0] if (code := re.match(r"\d(?=\d{3})", text)) else " "
            for text in (self.cell(row.number, self.table.columns[0]).text for row in lines)
        )
        if self.main != self.table.columns[0] and (revenue := re.fullmatch("(4+)[5-9]+", codes)):
            return lines[: len(revenue[1])]  # As most charts of accounts number them.
        for count in range(1, min(_MOST_PAYERS + 1, len(lines) - 1)):
            first, rest = lines[:count], lines[count:]
            if vocabulary.is_a_cost(first[-1].label) or first[-1].group != rest[0].group:
                break
            is_balanced = count > 1 and len(rest) > 2 and same(sum_of(first), sum_of(rest))
            is_apart = vocabulary.is_a_home(rest[0].label) or (count == 1 and rest[0].after_gap)
            if (is_apart and sum_of(first) >= sum_of(rest)) or (is_balanced and _digits(first[0]) > 1):
                return first
        return []

    def _first_row(self, lines: list[Row]) -> None:
        """One that adds up the next few is their heading, or else pays for them and for what is left."""
        rest = [row for row in self.rows if row.kind == "summary"][:1] + lines[:0:-1]
        parts = _ending(rest, lines[0], least=2) if len(lines) > 2 else []
        if parts and max(map(_digits, parts)) > 1 and not vocabulary.is_a_cost(lines[0].label):
            lines[0].doubt = "income" if parts[0].kind == "summary" else "total"

    def doubts(self) -> None:
        lines = self.layout.lines
        totals = [row for row in self.rows if row.kind == "totals" and is_grand(row) and lines]
        last = max((row.number for row in totals if row.number > lines[0].number), default=None)
        largest = max((abs(row.size or 0) for row in lines), default=0)
        negative = sum((row.size or 0) < 0 for row in lines)
        shares = [row for row in lines if "%" in (cell := self.cell(row.number, self.main)).text + cell.sign]
        named = {row for row in self.rows if vocabulary.total_of(row.label)}
        for row in self._open():
            size, is_spent = row.size or 0, vocabulary.side_of(row.group) == "spending"
            signs = {
                "total": row in named and (abs(size) == largest or len(named) > 1),
                "late": last is not None and row.number > last and size,
                "income": vocabulary.may_be_income(row.label, is_large=2 * size >= largest and not is_spent)
                or vocabulary.is_funding(row.group)
                or (size > 0 and 2 * negative > len(lines)),
                "count": vocabulary.is_no_cost(row.label)
                or (size == largest and vocabulary.words(row.label)[-1:] == ["balance"])
                or (row in shares and len(shares) < len(lines) and self.layout.priced),
                "unnamed": not row.label,
                "credit": size < 0 and 2 * negative <= len(lines),
            }
            row.doubt = row.doubt or next((doubt for doubt, is_so in signs.items() if is_so), "")


def _are_flows(texts: set[str]) -> bool:
    """Whether a column's cells say of each row if it comes in or goes out."""
    flows = [vocabulary.flow_of(text) for text in texts]
    return all(flows) or (len(flows) == 2 and "income" in flows)


def _digits(row: Row) -> int:
    return len(str(abs(round((row.size or 0) * 100))).rstrip("0"))


def _ending(above: list[Row], total: Row, least: int) -> list[Row]:
    """The last rows of `above` that add up to a total."""
    running = 0.0
    for count, row in enumerate(reversed(above) if total.size is not None else [], start=1):
        running += row.size or 0
        if count >= least and adds_up(total.size or 0, running, count):
            return above[-count:]
    return []


def _closings(rows: list[Row], least: int) -> dict[Row, list[Row]]:
    """Each row that adds up all since the start, a gap, a heading or another such row, with those rows."""
    found: dict[Row, list[Row]] = {}
    above: list[Row] = []
    running, starts = [0.0], {0}
    for row in rows:
        tried = [at for at in (*sorted(starts)[:-_MOST_STARTS:-1], 0) if len(above) - at >= least]
        fits = (at for at in tried if adds_up(row.size or 0, running[-1] - running[at], len(above) - at))
        start = next(fits, None) if row.size else None
        if start is not None:
            found[row] = above[start:]
            del above[start:], running[start + 1 :]
            starts = {at for at in starts if at <= start} | {start + 1}
        elif row.after_gap or (above and row.group != above[-1].group):
            starts.add(len(above))
        above.append(row)
        running.append(running[-1] + (row.size or 0))
    return found
