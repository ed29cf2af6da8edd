"""Which reading to go on with. That is only ever one that is proved, or that a person has given."""

from dataclasses import dataclass, replace

from core.i18n import _
from core.language.tree import fold
from core.problem import ProblemError
from core.problem.sheet import SheetMapping
from core.sheets import vocabulary
from core.sheets.grid import Sheet, Workbook, clip, few
from core.sheets.limits import check_count
from core.sheets.questions import EXAMPLE_RANGES, refusal, unknown_layout
from core.sheets.ranges import read_ranges, steered
from core.sheets.readings import INCOME, RIVAL, UNLIKELY, VARIANT, Reading, joined, readings_of
from core.sheets.rows import sum_of
from core.sheets.statements import date_column, refuse_transactions

_LAYOUT = (
    "sheet",
    "table",
    "header_row",
    "last_row",
    "columns",
    "use",
    "names",
    "amounts",
    "calendar",
    "start",
)
_MOST_SHEETS = 40
_MOST_AHEAD = 6


@dataclass
class Verdict:
    readings: list[Reading]
    """The likeliest first."""
    chosen: Reading | None = None
    doubted: Reading | None = None
    """The only one that could be the spending, were it not for its doubts."""


def unsteered(mapping: SheetMapping) -> SheetMapping:
    """Without what it says of where the lines are."""
    return mapping.model_copy(update={key: getattr(SheetMapping(), key) for key in _LAYOUT})


def judge(book: Workbook, mapping: SheetMapping, *, by_model: bool = False) -> Verdict:
    """A person's ranges are read as they are, and a model's only if they hold up. Raises ProblemError."""
    sheets = sheets_named(book, mapping)
    if mapping.amounts:
        return _of_ranges(book, sheets, mapping, by_model=by_model)
    if mapping.names:
        raise refusal(_("Give the amounts with the names, as in “{example}”.", example=EXAMPLE_RANGES))
    # A total is checked against the sheet as it is, and not against what is left of it.
    verdict = _listed(book, sheets, mapping.model_copy(update={"skip_rows": [], "keep_rows": []}))
    if verdict.chosen is None and (mapping.skip_rows or mapping.keep_rows):
        verdict = _listed(book, sheets, mapping)
    verdict.chosen = verdict.chosen and steered(verdict.chosen, mapping)
    return verdict


def sheets_named(book: Workbook, mapping: SheetMapping) -> list[Sheet]:
    if mapping.sheet in (None, "*") or not book.sheets[0].name:
        return ([sheet for sheet in book.sheets if not sheet.hidden] or book.sheets)[:_MOST_SHEETS]
    if named := [sheet for sheet in book.sheets if fold(sheet.name) == fold(mapping.sheet or "")]:
        return named
    names = few([f"“{clip(sheet.name)}”" for sheet in book.sheets])
    raise refusal(
        _("There is no sheet called “{name}”. It has {names}.", name=clip(mapping.sheet or ""), names=names)
    )


def _of_ranges(book: Workbook, sheets: list[Sheet], mapping: SheetMapping, *, by_model: bool) -> Verdict:
    found, mistakes = [], []
    for sheet in sheets:
        try:
            found.append(steered(read_ranges(sheet, mapping), mapping))
        except ProblemError as error:
            mistakes.append(error)
    if not found:
        raise mistakes[0]
    if len(found) > 1 and mapping.sheet != "*":
        return Verdict(found)
    chosen = joined(found)
    if not by_model:
        return Verdict([chosen], chosen)
    listed = judge(book, unsteered(mapping)).readings
    whole = read_ranges(sheets[0], mapping) if len(sheets) == 1 else chosen
    kinds = {row.kind for row in whole.lines if row.size and row.number not in mapping.keep_rows}
    is_listed = any(each.key == whole.key and each.standing <= VARIANT for each in listed)
    holds = is_listed or (whole.total is not None and not kinds & {"totals", "income", "income_totals"})
    return Verdict([*listed[:1], chosen, *listed[1:]], chosen if holds else None)


def _listed(book: Workbook, sheets: list[Sheet], mapping: SheetMapping) -> Verdict:
    found = [reading for sheet in sheets for reading in readings_of(sheet, mapping)]
    if not found:
        check_count(max(len(sheet.rows) for sheet in sheets) - 1)
        raise unknown_layout(book)
    rivals = _rivals([each for each in found if each.standing == RIVAL])
    if not mapping.use and not mapping.columns and all(_is_dated(each) for each in rivals or found):
        refuse_transactions((rivals or found)[0].parts[0].table)
    for each in found:
        if each.standing == RIVAL and each not in rivals:
            for demoted in (each, *each.variants):
                demoted.standing = UNLIKELY
    if "*" in (mapping.sheet, mapping.table) and len(rivals) > 1:
        homes = {each.parts[0].table if mapping.table == "*" else each.sums for each in rivals}
        if len(homes) == len(rivals) and (mapping.sheet == "*" or len({each.sums for each in rivals}) == 1):
            doubts = [doubt for each in rivals if not each.total for doubt in each.doubts]
            rivals = [replace(joined(rivals), doubts=[each for each in doubts if each[0] != "sections"])]
    rivals.sort(key=_merit, reverse=True)
    readings = _likeliest_first(found, rivals)
    if len(rivals) != 1:
        return Verdict(readings)
    [only] = rivals
    waived = {
        "dated": mapping.use or mapping.columns,
        "sections": mapping.table or mapping.per or mapping.keep_rows,
    }
    only.doubts = [each for each in only.doubts if not waived.get(each[0])]
    return Verdict(readings, only) if only.is_sure else Verdict(readings, doubted=only)


def _likeliest_first(found: list[Reading], rivals: list[Reading]) -> list[Reading]:
    """The first page has some of each sort, so that a long run of sections hides no other column."""
    blocks = [each for each in found if len(each.parts[0].main) > 1 and each.variants]
    periods = {one: each for each in reversed(blocks) for one in found if _is_a_period_of(one, each)}
    rivals = list(dict.fromkeys(periods.get(each, each) for each in rivals))
    found = [each for each in found if each not in periods]
    # Where a row looks like no line, it likely is none.
    sure = [each.variants[0] if each.variants and not each.is_sure else each for each in rivals[:3]]
    home = (rivals or found)[0].sums
    others = sorted(found, key=lambda r: (r.standing, r.sums is not home, not (r.is_summed or r.total)))
    variants = [each for each in others if each.standing == VARIANT]
    summed = [each for each in others if each.is_summed and each.standing < INCOME]
    wholes = [each for one in rivals[:1] for each in one.variants[:_MOST_AHEAD] if _is_most_of(each, one)][:1]
    wholes += [each for each in variants if each.is_added][:3]
    wholes += sorted(summed, key=lambda each: -sum_of(each.lines))[:2]
    if len({each.sums for each in rivals}) == len(rivals) > 1:
        wholes.insert(0, joined(sorted(rivals, key=found.index)))
    columns = [each for each in others if each.standing == UNLIKELY and each.variants and each.sums is home]
    first = (*sure[:1], *rivals[:3], *wholes, *sure, *rivals, *variants[:_MOST_AHEAD], *columns[:2])
    unique: dict[object, Reading] = {}
    for each in (each for each in (*first, *others, *periods) if each.lines):
        unique.setdefault(each.key, each)
    return sorted(unique.values(), key=lambda each: not each.key)


def _is_most_of(part: Reading, whole: Reading) -> bool:
    """Whether a total confirms all but a few of its rows."""
    return len(part.lines) > 0.8 * len(whole.lines) and part.total is not None


def _is_a_period_of(one: Reading, block: Reading) -> bool:
    """Whether it is one of the months that another reading adds up."""
    table, [column, *others] = one.parts[0].table, one.parts[0].main
    is_one = table is block.parts[0].table and not others and column.number in table.having("period")
    return is_one and one.cells < block.cells


def _is_dated(reading: Reading) -> bool:
    return date_column(reading.parts[0].table) is not None


def _rivals(readings: list[Reading]) -> list[Reading]:
    """Those that could be the spending: not a part of a confirmed whole, nor its inputs, nor a mere aside."""
    readings = list({each.key: each for each in sorted(readings, key=lambda r: r.total is not None)}.values())
    readings = [each for each in readings if each.key] or readings
    confirmed = [each for each in readings if each.total]
    behind = {each: each.sums.behind(each.cells) for each in confirmed}
    cited = {name for each in confirmed for name in each.sums.sheets_cited(behind[each])}

    def is_beaten(one: Reading, other: Reading) -> bool:
        if other.total and one.key < other.key:
            return True
        if _is_dated(one) and not _is_dated(other) and other.is_plain and len(other.lines) > 1:
            return True
        if one.total:
            return False
        is_here = one.sums is other.sums
        if other.total and (not one.cells.isdisjoint(behind[other]) if is_here else _name(one) in cited):
            return one.key.isdisjoint(other.key)
        if other.total and is_here and len(one.lines) == 1:  # A row of rates, or the limit beside the total.
            inputs = {row for row, _column in behind[other]} - {row.number for row in other.lines}
            if one.lines[0].number in inputs or (
                other.total[1] in one.parts[0].table.columns[1:] and one.lines[0].number == other.total[0]
            ):
                return True
        is_aside = not one.is_plain and one.parts[0].table is not other.parts[0].table
        is_lone = len(one.lines) == 1 and (len(other.lines) > 1 or other.is_plain)
        return is_aside and (is_lone or (other.is_plain and bool(other.total) and not is_here))

    return [
        one for one in readings if not any(is_beaten(one, other) for other in readings if other is not one)
    ]


def _name(reading: Reading) -> str:
    return reading.sums.sheet.name.replace(" ", "")


def _merit(reading: Reading) -> tuple[object, ...]:
    texts = [reading.title, reading.sums.sheet.name, reading.sums.label(reading.total or (0, 0))]
    is_spending = any(vocabulary.side_of(text) == "spending" or vocabulary.is_limit(text) for text in texts)
    is_funding = any(
        map(vocabulary.is_funding, [*texts, reading.parts[0].table.title(reading.parts[0].table.name or 0)])
    )
    year = max(vocabulary.years_in(" ".join(texts[:2])), default="")
    return not is_funding, reading.total is not None, year, is_spending, reading.is_plain, len(reading.lines)
