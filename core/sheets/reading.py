"""A workbook and a mapping to a problem: judge its readings, read the figures of one, build."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date

from core.i18n import N_, _, listed, ngettext
from core.language.currencies import currency_of
from core.problem import Problem, ProblemError
from core.problem.sheet import Role, SheetMapping
from core.report.number_format import NumberFormat
from core.report.sheet_notes import DOUBTS, Account, OwnTotal, reading_notes, which_reading, worded_reading
from core.sheets import periods, vocabulary
from core.sheets.build import Builder
from core.sheets.cell_reader import CellReader
from core.sheets.columns import called
from core.sheets.entries import Entry, EntryReader, one_unit, round_amounts, settle_names, without_credits
from core.sheets.grid import PASTED, Workbook, address, clip, letters
from core.sheets.judging import Verdict, judge, unsteered
from core.sheets.limits import check_count
from core.sheets.over_time.columns import Grid, dated_sheets, judge_over_time, without_bounds
from core.sheets.over_time.dates import axis_of
from core.sheets.over_time.lists import ListReader, find_list, lists_in
from core.sheets.over_time.saved import find_grid
from core.sheets.questions import EXAMPLE_RANGES, Answer, SheetQuestion, WhichReading, answer, refusal
from core.sheets.ranges import ranges_of, words_of
from core.sheets.readings import INCOME, Reading
from core.sheets.rows import Layout, is_grand
from core.sheets.saved import find_exported, read_exported, read_grid, refitted
from core.sheets.words import AS_CALENDAR, AS_SUMS, read_words

_MOST_SHOWN = 10
_MOST_LISTS = 2
_MOST_READ_AGAIN = 150
"""A reading is tried from its ranges, as its answer will be, unless it is so long that this would be slow."""


@dataclass(frozen=True)
class SheetReading:
    problem: Problem
    before: Problem | None
    """The sheet as it stood, where that is a plan and differs from `problem`."""
    notes: list[str]
    """Paragraphs on what was read and what was skipped."""
    mapping: SheetMapping = field(default_factory=SheetMapping)
    """What reads it the same way under another total."""
    has_readings: bool = False
    has_actuals: bool = False
    may_be_calendar: bool = False
    """Its lines add up columns of periods."""


def read_sheet(
    book: Workbook,
    mapping: SheetMapping,
    *,
    locale: str = "en_US",
    currency: str = "USD",
    by_model: bool = False,
    today: date | None = None,
) -> SheetReading:
    """Raises SheetQuestion where the file reads two ways or lacks a total, and otherwise ProblemError."""
    account = Account(_("the pasted cells") if book.name == PASTED else clip(book.name, 60))
    account.add("encoding", *(each.encoding for each in book.sheets if not each.encoding.startswith("utf")))
    exported = find_exported(book)
    needs_cells = mapping.columns or mapping.row_rules or mapping.use or mapping.amounts
    if book.problem and needs_cells:
        text = _("This is a problem, with no cells to map. Give only a total or `rules`.")
        raise refusal(text, account.source)
    today, unit, saved = today or date.today(), _asked_unit(mapping, locale, currency), book.problem
    if exported and not needs_cells:
        saved = read_exported(book, exported, mapping, account, locale)
    elif not mapping.amounts and (grid := find_grid(book)):
        if needs_cells:
            raise refusal(_("This is a problem, with no cells to map. Give only a total or `rules`."))
        saved = read_grid(book, grid, mapping, account, locale)
    if saved:
        if mapping.start or (_is_over_time(mapping) and not saved.calendar):
            raise refusal(_("A saved plan keeps its own dates. Read it first, and then change them."))
        account.exported, account.rows = True, len(saved.variables)
        problem = refitted(saved, mapping, unit, currency, account)
        return SheetReading(
            problem, None if problem is saved else saved, reading_notes(account, locale), mapping
        )
    if not needs_cells and not mapping.calendar and (found := find_list(book, mapping)):
        if not (found.is_sure or mapping.table or mapping.rate or _is_over_time(mapping)):
            raise other_readings(book, mapping, 1, locale=locale, currency=currency)
        reader = ListReader(book, found, mapping, account, locale, unit or currency)
        rules = mapping.model_copy(update={"total": None, "income": None, "opening": None})
        problem = refitted(reader.problem(unit, currency, today), rules, unit, currency, account)
        mapping = mapping.model_copy(update={"start": f"{reader.start:%Y-%m}"})
        return SheetReading(problem, None, reading_notes(account, locale), mapping, has_readings=True)
    mapping = asked = mapping.model_copy(update={"calendar": _is_over_time(mapping)})
    if exported and not mapping.amounts:
        mapping = exported.as_any_sheet(mapping)
        account.add("figures_only", account.source)
    verdict = (judge_over_time if mapping.calendar else judge)(book, mapping, by_model=by_model)
    if verdict.chosen is None:
        raise _which(book, verdict, mapping, locale, currency)
    builder = read_rows(book, verdict.chosen, mapping, account, locale, currency)
    has_actuals = any(part.table.having("actual") for part in verdict.chosen.parts)
    if mapping.calendar:
        course = Grid(builder, account, today)
        stood, problem = course.problems(NumberFormat(locale))
        asked = asked.model_copy(update={"start": course.start.isoformat()})
        differs = mapping.total is not None and stood != problem
        return SheetReading(
            problem, stood if differs else None, reading_notes(account, locale), asked, True, has_actuals
        )
    if mapping.total is None and not mapping.budgets and not builder.stands_alone:
        raise _ask_for_total(builder, locale)
    before = builder.as_it_stood() if builder.stands_alone else None
    problem = builder.fitted(before.rule_ids() if before else [])
    if before and before.model_copy(update={"numbering": problem.numbering}) == problem:
        before = None
    may_be_calendar = any(axis_of(part.table) for part in verdict.chosen.parts)
    account.add("dated", *[AS_CALENDAR] * may_be_calendar)
    asked = asked.model_copy(update={"bought": "cut"}) if "cut" in account.remarks else asked
    return SheetReading(
        problem, before, reading_notes(account, locale), asked, True, has_actuals, may_be_calendar
    )


def _is_over_time(mapping: SheetMapping) -> bool:
    return mapping.calendar or any(
        each is not None for each in (mapping.start, mapping.income, mapping.opening)
    )


def has_dates(book: Workbook) -> bool:
    """Whether it can give a plan with a calendar, so that words about time are about reading it."""
    if book.problem:
        return book.problem.calendar is not None
    return bool(find_grid(book) or lists_in(book, SheetMapping()) or dated_sheets(book, SheetMapping()))


def other_readings(
    book: Workbook, mapping: SheetMapping, first: int, *, locale: str, currency: str
) -> SheetQuestion:
    """The question that lists a file's readings, whatever has been said of where its lines are."""
    mapping = unsteered(mapping).model_copy(update={"income": None, "opening": None})
    if book.problem:
        raise refusal(_("This is a saved problem, which can be read only one way."))
    return _which(book, Verdict(judge(book, mapping).readings), mapping, locale, currency, first)


def _which(
    book: Workbook, verdict: Verdict, mapping: SheetMapping, locale: str, currency: str, first: int = 1
) -> SheetQuestion:
    """Each reading is tried before it is offered, so that none is a dead end."""
    answers: list[Answer] = []
    refusals: list[ProblemError] = []
    for index, reading in enumerate(verdict.readings[first - 1 :], start=first):
        if len(answers) >= _MOST_SHOWN:
            more = f"readings from {index}" if mapping == unsteered(mapping) else "read it differently"
            answers.append(Answer(more, mapping, _("More readings")))
            break
        is_joined = len({part.table.sheet.name for part in reading.parts}) > 1
        words = "all sheets" if is_joined else words_of(reading.parts, has_sheets=len(book.sheets) > 1)
        waiting = [words]
        for said in waiting:
            try:
                tried = read_words(said, mapping, locale=locale, currency=currency) or mapping
                is_redone = not is_joined and len(reading.lines) <= _MOST_READ_AGAIN
                chosen = (judge(book, tried).chosen if is_redone else None) or reading
                builder = read_rows(book, chosen, tried, account := Account(""), locale, currency, asks=True)
                builder.limit(mapping.total or "0")
            except ProblemError as error:
                refusals.append(error)
                further = error.answers if isinstance(error, SheetQuestion) and len(waiting) < 4 else []
                waiting += [f"{said}; {each.words}" for each in further]
                continue
            sheet = reading.sums.sheet.name * (len(book.sheets) > 1 and not is_joined)
            title = [_("Income") * (reading.standing == INCOME), sheet, reading.title, said[len(words) + 2 :]]
            names = [clip(entry.name, 24) for entry in builder.entries if entry.size != 0]
            heading = " · ".join(dict.fromkeys(clip(each, 50) for each in title if each))
            label, shown = worded_reading(len(answers) + 1, heading, names, account, locale)
            answers.append(Answer(said, tried, label, shown, reading.heading))
    if not answers:
        raise refusals[0] if refusals else refusal(_("There are no more readings."))
    place = sum(bool(each.shown) for each in answers)
    if first == 1 and not mapping.calendar:
        answers[place:place] = [
            Answer(words, read_words(words, mapping) or mapping, f"{number}: {text}", f"{number}. {text}")
            for number, (words, text) in enumerate(_over_time(book, mapping), start=place + 1)
        ]
    doubts = _doubts(book, verdict.doubted, mapping, locale, currency) if verdict.doubted else []
    return WhichReading(which_reading(doubts, EXAMPLE_RANGES), answers)


def _over_time(book: Workbook, mapping: SheetMapping) -> Iterator[tuple[str, str]]:
    """The words for each reading that gives a calendar, and what it is."""
    for axis in list(dated_sheets(book, mapping).values())[:1]:
        try:
            judge_over_time(book, unsteered(mapping), by_model=False)
        except ProblemError:
            break
        yield (
            AS_CALENDAR,
            ngettext("A calendar of {count} period", "A calendar of {count} periods", len(axis.columns)),
        )
    for each in lists_in(book, mapping)[:_MOST_LISTS]:
        sheet, corner = each.table.sheet, (each.table.header_row, each.columns["name"])
        text = (
            N_("The debts at {cell}, by month")
            if "owed" in each.columns
            else N_("The goals at {cell}, by month")
        )
        words = f"sheet {sheet.name}; " * (len(book.sheets) > 1) + f"table {address(*corner)}"
        yield words, _(text, cell=book.place(sheet, *corner))


def _doubts(book: Workbook, reading: Reading, mapping: SheetMapping, locale: str, currency: str) -> list[str]:
    reader = CellReader(book, reading.parts[0], mapping, Account(""), locale, currency)
    said = []
    for kind, row in reading.doubts[:_MOST_SHOWN]:
        place = row.number if row else 1, reader.layout.main[0].number
        try:
            if kind == "unreadable":
                reader.read(*place)
            said.append(_(DOUBTS[kind], row=str(row), cell=reader.place(*place)))
        except SheetQuestion as question:
            said.append(question.text)
    return said


def read_rows(
    book: Workbook,
    reading: Reading,
    mapping: SheetMapping,
    account: Account,
    locale: str,
    currency: str,
    *,
    asks: bool = False,
) -> Builder:
    """Everything short of the total. Ranges are asked nothing about their periods, unless `asks`."""
    asked = _asked_unit(mapping, locale, currency)
    check_count(len(reading.lines))
    if not reading.lines:
        raise refusal(_("No line is left. A line has a name and a figure, and is no total."))
    parts = [part for part in reading.parts if part.lines]
    parts = [
        without_bounds(part) if mapping.calendar else _as_bought(part, mapping, account) for part in parts
    ]
    readers = [CellReader(book, part, mapping, account, locale, asked or currency) for part in parts]
    asks = asks or not mapping.amounts
    is_totalled = reading.total is not None
    conversions = {} if mapping.calendar else periods.conversions(readers, is_totalled=is_totalled, asks=asks)
    entries: list[Entry] = []
    units: dict[str, str] = {}
    for reader in readers:
        for row in reader.layout.lines if len({part.table.sheet for part in parts}) > 1 else []:
            row.group = row.group or reader.sheet.name
        entry_reader = EntryReader(reader, reader.layout.lines, conversions)
        entries += entry_reader.entries()
        units = entry_reader.units | units
    dimension = one_unit(units, asked, currency)
    if not mapping.calendar:
        entries = without_credits(entries, account)
        round_amounts(entries, dimension, account)
    settle_names(entries, account)
    builder = Builder(entries, mapping, dimension, mapping.title or book.title)
    account.rows, account.sum, account.dimension = len(entries), builder.sum, dimension
    account.own_total = None if conversions else _own_total(reading, entry_reader)
    note_reading(account, builder, book, parts)
    return builder


def _as_bought(part: Layout, mapping: SheetMapping, account: Account) -> Layout:
    """Unless someone has said, costs are cut when the total is a share of them, or else bought whole."""
    is_share = re.fullmatch(r"[\d.]+ ?%(?: ?\* ?\{sum\})?", mapping.total or "")
    costs = [each for each in part.priced if each.role == "cost"]
    scores = part.having("score")
    if len(scores) > 1 and not mapping.columns:
        titles = [called(part.table, each.number) for each in scores]
        answers = [answer(f"column {letters(n.number)}", mapping, use=[letters(n.number)]) for n in scores]
        text = _("Which of these columns should be as high as it can be: {columns}?", columns=listed(titles))
        raise SheetQuestion(text, answers)
    bought = mapping.bought or ("cut" if costs and is_share and not scores and not mapping.columns else None)
    if bought is None:
        account.add("choices", *(called(part.table, each.number) for each in costs))
        return part
    account.add(
        "cut" if bought == "cut" else "choices", *(called(part.table, n.number) for n in part.priced[:1])
    )
    role: Role = "amount" if bought == "cut" else "cost"
    columns = [replace(each, role=role) if each in part.priced else each for each in part.columns]
    return replace(part, columns=[each for each in columns if each.role != "score" or bought == "whole"])


def _asked_unit(mapping: SheetMapping, locale: str, currency: str) -> str | None:
    unit = mapping.currency
    return unit and (currency_of(unit, currency=currency, locale=locale) or unit)


def _own_total(reading: Reading, entries: EntryReader) -> OwnTotal | None:
    """The one cell that holds the sum, or else the table's only grand total, which then differs."""
    reader, part = entries.reader, reading.parts[0]
    if reading.total:
        return OwnTotal(reader.book.place(reading.sums.sheet, *reading.total))
    grand = [row for row in part.rows if row.kind == "totals" and row.size and is_grand(row)]
    if len(reading.parts) > 1 or len(grand) != 1 or len(part.priced) != 1 or part.priced[0].times:
        return None
    place = grand[0].number, part.priced[0].number
    stated = reader.peek(*place)
    factor = reader.scale(place[1]) * entries.sign
    return OwnTotal(reader.place(*place), stated.value * factor) if stated else None


def note_reading(account: Account, builder: Builder, book: Workbook, parts: list[Layout]) -> None:
    """What was read from where, and everything that had no say."""
    sheets = {part.table.sheet.name: part.table.sheet for part in parts}
    for name, sheet in sheets.items():
        ours = [part for part in parts if part.table.sheet.name == name]
        account.ranges.append(ranges_of(ours))
        account.add("turned", *[account.source] * sheet.is_turned)
        read = {row.number for part in ours for row in part.lines}
        for table, part in {part.table: part for part in ours}.items():
            for row in part.rows:
                kind = {"line": "outside", "income_totals": "income"}.get(row.kind, row.kind)
                account.add(kind, *[row] * (row.number not in read))
            account.add("hidden", *(row for row in part.lines if row.number in sheet.hidden_rows))
            account.add("other_columns", *_unused(part, builder.mapping))
            if factor := part.main[0].factor:
                account.add("multiplied", f"{called(table, part.main[0].number)} × {called(table, factor)}")
            if builder.mapping.calendar:
                account.add("calendar", AS_SUMS)
            elif len(part.main) > 1:
                account.add("added", *(called(table, each.number) for each in part.main))
        tables, cited = [part.table for part in ours], f"{builder.mapping.total}"
        strays = [
            place
            for place in tables[0].sums.figures
            if not any(t.header_row <= place[0] <= t.last_row and place[1] in t.columns for t in tables)
            and f"{{{address(*place)}}}" not in cited
        ]
        labels = ((book.place(sheet, *place), tables[0].sums.label(place)) for place in strays[:200])
        account.add("other_cells", *(f"{at} ({clip(label, 30)})" if label else at for at, label in labels))
    account.add("other_sheets", *(f"“{clip(each.name)}”" for each in book.sheets if each.name not in sheets))
    if len(book.sheets) > 1:
        file, name = account.source, clip(next(iter(sheets)))
        account.source = (
            ngettext("{count} sheet of {file}", "{count} sheets of {file}", len(sheets), file=file)
            if len(sheets) > 1
            else _("sheet “{name}” of {file}", name=name, file=file)
        )
    entries = builder.entries
    if any(entry.is_required for entry in entries):
        account.add(
            "required", *(called(parts[0].table, each.number) for each in parts[0].having("priority"))
        )
    elif any(entry.priority is not None for entry in entries):
        if builder.score and not any(entry.amount for entry in entries):
            account.add("unused_priority", *(letters(each.number) for each in parts[0].having("priority")))
        else:
            account.add("unranked", *(entry.row for entry in entries if entry.priority is None))


def _unused(part: Layout, mapping: SheetMapping) -> list[str]:
    table = part.table
    cited = [each for rule in mapping.row_rules for each in re.findall(r"\{\s*(\w+)\s*\}", rule.expression)]
    read = {each.number for each in part.columns} | {each.factor for each in part.columns}
    return [
        called(table, number)
        for number in table.columns
        if number not in read
        and letters(number) not in cited
        and any(table.sheet.cell(row.number, number) for row in part.lines)
    ]


def _ask_for_total(builder: Builder, locale: str) -> SheetQuestion:
    count = len(builder.entries)
    if builder.sum is None:
        found = ngettext("I read {count} row.", "I read {count} rows.", count)
    else:
        whole = NumberFormat(locale).amount(builder.sum, builder.dimension)
        found = ngettext(
            "I read {count} row, adding up to {sum}.",
            "I read {count} rows, adding up to {sum}.",
            count,
            sum=whole,
        )
    examples = listed(["“total 5000”", "“total 80%”"] if builder.sum else ["“total 5000”"], "or")
    question = _("What is the total to spend? Write it like {examples}.", examples=examples)
    return SheetQuestion(f"{found} {question}", _totals_above(builder))


def _totals_above(builder: Builder) -> list[Answer]:
    """Cells above the table that are labelled as a budget."""
    reader = builder.entries[0].reader
    answers = []
    for row, cells in reader.sheet.rows.items():
        if row >= reader.layout.table.header_row:
            break
        for column, cell in cells.items():
            labelled = vocabulary.heading(cell.text).role in ("amount", "total") or vocabulary.is_income(
                cell.text
            )
            if labelled and reader.peek(row, column + 1):
                place = address(*reader.sheet.in_file(row, column + 1))
                answers.append(answer(f"total in {place}", builder.mapping, total=f"{{{place}}}"))
    return answers[:3]
