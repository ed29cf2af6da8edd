"""Every way to read a workbook, and what the sheet's own arithmetic says of each."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate

from core.problem.limits import MAX_LINES
from core.problem.sheet import SheetMapping
from core.sheets import vocabulary
from core.sheets.columns import Candidates, Money, beside, mapped, money, used
from core.sheets.grid import Cell, Sheet, position
from core.sheets.rows import Layout, Row, is_grand, sort_rows, sum_of
from core.sheets.statements import date_column
from core.sheets.sums import Place, Sums, is_words, kind_of, same
from core.sheets.tables import FIGURE_ROLES, Table, find_tables, heading_of

_MOST_VARIANTS = 12
_LONGEST_RUN = 300
RIVAL, VARIANT, UNLIKELY, INCOME = range(4)
"""How a reading stands. Only a rival could be the spending; a variant is a rival with other rows."""


@dataclass(eq=False)
class Reading:
    parts: list[Layout]
    standing: int = RIVAL
    title: str = ""
    doubts: list[tuple[str, Row | None]] = field(default_factory=list)
    """What stands against it, unless a total confirms it."""
    is_plain: bool = False
    """Whether a heading says that these are amounts."""
    is_summed: bool = False
    """Whether some cell holds its sum, if only by chance."""
    variants: list["Reading"] = field(default_factory=list)

    @property
    def sums(self) -> Sums:
        return self.parts[0].table.sums

    @cached_property
    def lines(self) -> list[Row]:
        return [row for part in self.parts for row in part.lines]

    @cached_property
    def cells(self) -> set[Place]:
        return {(row.number, each.number) for part in self.parts for each in part.main for row in part.lines}

    @cached_property
    def key(self) -> frozenset[tuple[str, int, str, float]]:
        """Readings with the same key give the same plan."""
        return frozenset(
            (part.table.sheet.name, row.number, row.label, round(row.size or 0, 2))
            for part in self.parts
            for row in part.lines
            if row.size or not part.priced
        )

    @cached_property
    def total(self) -> Place | None:
        """The one cell that holds this very sum, and is a total."""
        sums, rows, column = self.sums, {row.number for row in self.lines}, self.parts[0].main[-1].number
        if not self.parts[0].priced or any(part.table.sums is not sums for part in self.parts):
            return None
        totals = {row.number for part in self.parts for row in part.rows if row.kind == "totals"}

        def is_total(place: Place) -> bool:
            label = sums.label(place)
            if vocabulary.side_of(label) == "income" and self.standing != INCOME:
                return False
            if place in sums.parts:
                return not self.cells.isdisjoint(sums.behind([place])) and place not in self.cells
            is_named = vocabulary.total_of(label) is not None or place[0] in totals
            return place[0] not in rows and (is_named or (len(rows) > 1 and vocabulary.is_generic(label)))

        found = filter(is_total, sums.holding(sum_of(self.lines))[:50] if self.key else [])
        return min(found, key=lambda at: (at[1] != column, at[0] < max(rows), -at[0]), default=None)

    @property
    def heading(self) -> str:
        """Those of its first and last columns of amounts."""
        captions = [part.table.caption(each.number).strip() for part in self.parts for each in part.main]
        return " … ".join(dict.fromkeys(filter(None, (captions[0], captions[-1]))))

    @property
    def is_added(self) -> bool:
        """Whether it puts several tables or columns together."""
        return len(self.parts) > 1 or (len(self.parts[0].main) > 1 and bool(self.variants))

    @property
    def is_sure(self) -> bool:
        """A total settles every doubt, unless it may be what is left of income after spending."""
        credits = sum_of(row for row in self.lines if (row.size or 0) < 0)
        is_net = any((row.size or 0) > 0 for row in self.lines) and -4 * credits > sum_of(self.lines)
        return not is_net and (self.total is not None or not self.doubts)

    def only(self, rows: list[Row], title: str = "", standing: int = VARIANT) -> "Reading":
        lines = sorted(rows, key=lambda row: row.number)
        return Reading([replace(self.parts[0], lines=lines)], standing, title or self.title)


def readings_of(sheet: Sheet, mapping: SheetMapping) -> list[Reading]:
    """A sheet's readings. Another kind of reading is another source in this list."""
    tables = find_tables(Sums(sheet), mapping)
    if not mapping.columns and _runs_across(sheet, tables):
        tables = find_tables(Sums(sheet.turned()), mapping)
    # Even a subtotal under every line could not make a plan of a longer one.
    tables = [table for table in tables if len(table.rows) <= 3 * MAX_LINES]
    if corner := position(mapping.table or ""):
        tables = [
            t for t in tables if t.header_row + (not t.has_header) == corner[0] and corner[1] in t.columns
        ]
    by_table = [found for table in tables if (found := _of_table(table, mapping))]
    found = [reading for readings in by_table for reading in readings]
    if not (mapping.columns or mapping.use or corner):
        found += _of_formulas(tables, found, mapping)
    firsts = [readings[0] for readings in by_table if readings[0].standing == RIVAL]
    stacks = [[each for each in firsts if each.parts[0].table.columns == t.columns] for t in tables]
    abreast = [[each for each in firsts if each.parts[0].table.header_row == t.header_row] for t in tables]
    for several in (firsts, [each for each in firsts if each.is_plain], *abreast, *stacks):
        if len(several) > 1:
            found.append(whole := joined(several))
            whole.standing = RIVAL if whole.total else VARIANT
    return found


def joined(readings: list[Reading]) -> Reading:
    return Reading([part for each in readings for part in each.parts], is_plain=True)


def _runs_across(sheet: Sheet, tables: list[Table]) -> bool:
    """Whether names stand across the top, over one row of figures or over a row for each period."""
    if len(tables) == 1 and (table := tables[0]).name and table.is_of_periods(table.name):
        lines = [n for n in table.holding("figure") if n > table.name and not table.headings[n].role]
        if len([n for n in lines if is_words(sheet.cell(table.header_row, n))]) > 1:
            return table.has_header
    wide = [list(cells.values())[1:] for cells in sheet.rows.values() if len(cells) > 2][:2]
    if len(wide) < 2 or len(tables) != 1 or any(kind_of(cell) != "figure" for cell in wide[1]):
        return False
    [table] = tables
    names = table.sample(table.name) if table.name in table.holding("text") and table.name else []
    is_named = all(is_words(cell) and heading_of(cell).role not in FIGURE_ROLES for cell in wide[0])
    roles = {heading_of(cell).role for cell in names}
    return (
        is_named
        and roles <= {*FIGURE_ROLES, "score", "priority", "actual", "total"}
        and (bool(names) or len(table.rows) == 1)
    )


def layout_of(table: Table, amounts: Money, mapping: SheetMapping) -> Layout:
    return sort_rows(table, beside(table, amounts, mapping.use), mapping)


def _of_table(table: Table, mapping: SheetMapping) -> list[Reading]:
    if mapping.columns:
        return _with_variants(sort_rows(table, mapped(table, mapping), mapping), is_plain=True)
    if table.name is None:
        return []
    if amounts := used(table, mapping.use):
        return _with_variants(layout_of(table, amounts, mapping), is_plain=True)
    if mapping.use and not table.having("score"):
        return []
    columns = Candidates(table)
    likely = columns.likely()[:_MOST_VARIANTS]
    found: list[tuple[Money, list[Reading]]] = []
    added = columns.added()
    for amounts in dict.fromkeys(likely + added + columns.unlikely()):
        is_plain = all(columns.is_plain(each.number) for each in amounts)
        if readings := _with_variants(layout_of(table, amounts, mapping), is_plain=is_plain):
            found.append((amounts, readings))
    # A total says which column is meant, and whether a price is multiplied.
    confirmed = {amounts: readings[0] for amounts, readings in found if readings[0].total}
    largest = max(
        (sum_of(each.lines) for amounts, each in confirmed.items() if amounts in likely), default=None
    )
    for amounts, (first, *others) in found:
        numbers = {each.number for each in amounts}
        if amounts in added and amounts not in likely:
            is_rival = amounts in confirmed
        elif amounts not in likely:
            is_month = any(len(each) > 1 and amounts[0] in each for each in likely)
            is_open = largest is None or numbers <= set(columns.unexplained(likely[0]))
            # Beside months, a column with a total of its own may be the budget that they are spent from.
            is_open = is_open or (len(likely[0]) > 1 and not table.headings[amounts[0].number].role)
            is_rival = is_open and amounts in confirmed and numbers <= set(columns.possible) and not is_month
        elif amounts in confirmed:
            is_rival = True
        else:
            alone = [
                each
                for key, each in confirmed.items()
                if key == tuple(replace(n, times=None) for n in amounts)
            ]
            is_product = any(each.times for each in amounts)
            is_larger = largest is None or (not is_product and sum_of(first.lines) > largest / 2)
            is_rival = not amounts or (is_larger and not alone)
        is_guess = not first.is_plain and len(columns.figures) > 1 and numbers.isdisjoint(columns.products)
        if is_guess or columns.unexplained(amounts):
            first.doubts.append(("column", None))
        for each in [] if is_rival else [first, *others]:
            each.standing = max(each.standing, VARIANT if each is first and amounts in added else UNLIKELY)
    return sorted((each for _, readings in found for each in readings), key=lambda each: each.standing)


def _with_variants(layout: Layout, *, is_plain: bool) -> list[Reading]:
    """A column's lines, then the same with the doubtful rows left out, and each section by itself."""
    table, lines = layout.table, layout.lines
    titles = [*table.above()[:1], table.caption(layout.main[0].number) if len(layout.main) == 1 else ""]
    titles = [
        each for each in titles if kind_of(Cell(each)) != "figure" or vocabulary.is_one_of_several(each)
    ]
    titles = [each for each in titles if vocabulary.side_of(each) != "income"]
    if not lines:  # Reading their cells will say what is wrong with them.
        layout.lines = [row for row in layout.rows if row.kind == "unreadable"]
        if layout.lines and is_plain:
            return [Reading([layout])]
        layout.lines = []
    whole = Reading([layout], title=" · ".join(filter(None, titles)), is_plain=is_plain)
    income = [row for row in layout.rows if row.kind == "income" and row.size]
    sure = whole.only([row for row in lines if not row.doubt])
    doubts = {row.doubt for row in lines} - {""}
    unproved = [row for row in layout.rows if row.kind == "totals" and row.size and not row.parts]
    is_last = sure.total and all(row.number <= sure.total[0] for row in unproved)
    if doubts <= {"count", "income", "total"} and not whole.total and doubts and is_last:
        for row in set(lines) - set(sure.lines):
            row.kind = {"count": "notes", "total": "totals"}.get(row.doubt, row.doubt)
        return _with_variants(replace(layout, lines=sure.lines), is_plain=is_plain)
    whole.doubts = [(row.doubt, row) for row in lines if row.doubt]
    whole.doubts += [("unreadable", row) for row in layout.rows if row.kind == "unreadable"]
    whole.doubts += [("dated", None)] * (date_column(table) is not None)
    whole.variants = [sure, *(whole.only([row for row in lines if row.doubt != d]) for d in sorted(doubts))]
    whole.variants += [
        whole.only([row for row in lines if row.label or row.doubt != "total"]),
        whole.only([row for row in lines if (row.size or 0) < 0]),
        *(whole.only([row for row in lines if row.number > last.number]) for last in income[-1:]),
        *_by_option(whole),
        *_by_column(whole),
        *_by_total(whole),
        *_by_block(whole),
        *_by_value(whole),
    ]
    others = [whole.only(income, standing=INCOME), whole.only(lines + income, standing=INCOME)]
    return [each for each in [whole, *whole.variants, *others] if each.lines]


def _by_option(whole: Reading) -> Iterator[Reading]:
    """Rows that stand in place of each other."""
    options = [row for row in whole.lines if vocabulary.is_option(row.label)]
    if len(options) > 1 and not whole.parts[0].having("score") and whole.parts[0].priced:
        whole.doubts.append(("several", None))
        common = [*set(whole.lines).difference(options)]
        yield from (whole.only([*common, row], row.label) for row in options[-_MOST_VARIANTS:])


def _by_column(whole: Reading) -> Iterator[Reading]:
    """Rows that are marked to be left out, or that belong to different months, years or options."""
    [layout] = whole.parts
    table, cell = layout.table, layout.table.sheet.cell
    for column in table.having("include"):
        marked = [row for row in whole.lines if vocabulary.is_yes(cell(row.number, column).text)]
        if len(marked) < len(whole.lines):
            whole.doubts.append(("marked", None))
            yield whole.only(marked, table.title(column))
    live = [
        row
        for row in whole.lines
        if not any(vocabulary.is_dropped(c.text) for c in table.cells(row.number).values())
    ]
    if len(live) < len(whole.lines):
        whole.doubts.append(("marked", None))
        yield whole.only(live)
    names, count = len({row.label for row in whole.lines}), len(whole.lines)
    periods = [n for n in table.columns if n != table.name and table.is_of_periods(n)]
    others = [n for n in table.holding("text") if n != table.name and table.headings[n].role in ("", "type")]
    for column in dict.fromkeys(periods + others):
        split = _split(whole.lines, [cell(row.number, column).text for row in whole.lines])
        if len(split) < 2:
            continue
        is_again = names < count if column in periods else 3 * names <= 2 * count and _are_alike(split)
        if is_again or vocabulary.are_sides(set(split)):
            whole.doubts.append(("several", None))
            yield from (whole.only(rows, title) for title, rows in [*split.items()][::-1][:_MOST_VARIANTS])


def _split(rows: list[Row], keys: list[str]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    for row, key in zip(rows, keys, strict=True):
        found.setdefault(key, []).append(row)
    return found


def _are_alike(split: dict[str, list[Row]]) -> bool:
    """Whether the first two parts have mostly the same names, as two versions of one budget do."""
    first, second = ({row.label for row in rows} for rows in [*split.values()][:2])
    return len(first & second) > max(1, len(first | second) / 2)


def _by_block(whole: Reading) -> Iterator[Reading]:
    """A list in blocks is not plain if they are alike, or if one could pay for the rest."""
    [layout], lines = whole.parts, whole.lines
    split = _split(lines, [row.group for row in lines])
    if len(split) < 2:
        split = _split(lines, [f"{n}" for n in accumulate(int(row.after_gap) for row in lines)])
    if len(split) < 2 or not layout.priced:
        return
    (title, first), *_others, (_title, last) = split.items()
    is_named = bool(first[0].group) and sum(map(vocabulary.is_one_of_several, split)) > 1
    is_headed = not layout.having("group")
    pays = len(first) > 1 and sum_of(first) >= 0.47 * sum_of(lines) and not vocabulary.is_a_cost(title)
    pays = pays and not any(vocabulary.is_a_cost(row.label) for row in first)
    pays = pays or (len(last) > 1 and 0.47 <= sum_of(last) / (sum_of(lines) or 1) <= 0.53 and len(split) == 2)
    if is_named or (is_headed and _are_alike(split)):
        whole.doubts.append(("several", None))
    elif is_headed and pays:
        whole.doubts.append(("sections", None))
    yield whole.only(lines[len(first) :] if is_headed else [])
    yield from (whole.only(rows, rows[0].group) for rows in [*split.values()][::-1][:_MOST_VARIANTS])


def _by_total(whole: Reading) -> Iterator[Reading]:
    """Sections that have totals are added up only if a cell does so, or in an unbroken list."""
    [layout] = whole.parts
    totals = [row for row in layout.rows if row.kind == "totals" and layout.priced]
    inner, lines = {part for row in totals for part in row.parts}, set(whole.lines)
    sections = {row: ours for row in totals if row not in inner and (ours := lines.intersection(row.lines()))}
    first, last = min((r.number for r in lines), default=0), max((r.number for r in lines), default=0)
    is_broken = any(row.after_gap or row.kind == "headings" for row in layout.rows[1:])
    is_broken = is_broken or any(row.kind == "income" and first < row.number < last for row in layout.rows)
    is_whole = any(is_grand(row) or vocabulary.is_one_of_several(row.label) for row in sections)
    if sections and (is_broken or is_whole) and lines not in sections.values():
        whole.doubts.append(("sections", None))
    for row in [row for row in totals if row.size and not row.parts and (not sections or is_grand(row))]:
        gap = sum_of(lines) - (row.size or 0)
        is_a_row = any(same(gap, times * sum_of([line])) for line in lines for times in (1, 2))
        is_simple = whole.is_plain and len(totals) == 1 and len(layout.rows) <= len(lines) + 1
        if not is_simple or abs(gap) > abs(sum_of(lines)) / 5 or is_a_row:
            whole.doubts.append(("mismatch", row))
    left_out = ("income", "summary", "notes")
    whole.doubts += [("mismatch", row) for row in sections if any(r.kind in left_out for r in row.lines())]
    for row, ours in [*sections.items()][:_MOST_VARIANTS]:
        yield whole.only([*ours], next(iter(ours)).group or row.label)
    for ours in [*sections.values()][:1]:
        yield whole.only([*lines - ours])


def _by_value(whole: Reading) -> Iterator[Reading]:
    """The longest runs of rows whose sum stands in some other cell, whatever that is called."""
    [layout] = whole.parts
    rows = [row for row in layout.rows if row.size and row.kind != "totals"][:_LONGEST_RUN]
    starts = [at for at, row in enumerate(rows) if at < 2 or row.after_gap][:_MOST_VARIANTS]
    for start in [] if whole.total or not layout.priced else starts:
        ends = []
        for end, running in enumerate(accumulate(row.size or 0 for row in rows[start:]), start=start + 1):
            inside = range(rows[start].number, rows[end - 1].number + 1)
            held = whole.sums.holding(running) if end - start > 2 else []
            if any(row not in inside or (row, at) not in whole.cells for row, at in held):
                ends.append(end)
        for end in ends[-1:]:
            yield replace(whole.only(rows[start:end]), is_summed=True)


def _of_formulas(tables: list[Table], known: list[Reading], mapping: SheetMapping) -> Iterator[Reading]:
    """What each grand total's formula adds up, wherever those cells are."""
    if not tables:
        return
    sums = tables[0].sums
    inner = {part for parts in sums.parts.values() for part in parts}
    roots = sorted(sums.parts.keys() - inner, key=lambda place: -abs(sums.figures[place]))
    plain = [
        each for each in known if each.standing == RIVAL or (each.standing == VARIANT and not each.is_added)
    ]
    likely = {place for each in plain for place in each.cells}
    for root in roots[: 2 * _MOST_VARIANTS]:
        cells = [place for place in sums.lines_of(root) if place[0] not in mapping.skip_rows]
        if len({(row, sums.label((row, column))) for row, column in cells}) < 0.7 * len(cells):
            continue  # It adds across as well as down, as a table's own reading does.
        if not (parts := parts_at(tables, {place: place[1:] for place in cells}, mapping)):
            continue
        found = Reading(parts, title=sums.label(root), is_plain=True)
        found.parts = [replace(part, lines=[r for r in part.lines if r.label or r.size]) for part in parts]
        if vocabulary.side_of(found.title) == "income" or any(row.kind == "income" for row in found.lines):
            found.standing = INCOME
        elif likely.isdisjoint(cells) or any(found.key <= each.key for each in known if not each.standing):
            found.standing = UNLIKELY if likely.isdisjoint(cells) else VARIANT
        if found.key:
            yield found


def parts_at(
    tables: list[Table], cells: dict[Place, tuple[int, ...]], mapping: SheetMapping, times: int | None = None
) -> list[Layout]:
    """Exactly these rows, each with the columns that add up to it, under the headings of their tables."""
    chosen: dict[tuple[Table, tuple[int, ...]], list[int]] = {}
    for (row, column), numbers in cells.items():
        ours = [table for table in tables if column in table.columns]
        if table := next((each for each in reversed(ours) if each.header_row < row), next(iter(ours), None)):
            chosen.setdefault((table, numbers), []).append(row)
    parts = []
    for (table, numbers), rows in chosen.items():
        is_mapped = mapping.columns and mapped(table, mapping)
        layout = sort_rows(table, is_mapped, mapping) if is_mapped else None
        if layout is None or tuple(each.number for each in layout.main) != numbers:
            is_bounds = numbers[0] in table.having("min", "max") and Candidates(table).likely() == [()]
            layout = layout_of(table, () if is_bounds else money(table, *numbers, times=times), mapping)
        known = {row.number: row for row in layout.rows}
        layout.lines = [known.get(number) or Row(number, "", size=layout.size(number)) for number in rows]
        parts.append(layout)
    return parts
