"""A workbook and a mapping to a problem: lay out, sort the rows, read them, build."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from core.i18n import N_, _, listed, ngettext
from core.language.currencies import currency_of
from core.problem import Problem
from core.problem.limits import MAX_LINES
from core.problem.sheet import SheetMapping
from core.report.number_format import NumberFormat
from core.report.sheet_notes import Account, OwnTotal, reading_notes
from core.sheets import periods, vocabulary
from core.sheets.build import Builder
from core.sheets.cell_reader import CellReader
from core.sheets.columns import called
from core.sheets.doubts import Doubts
from core.sheets.entries import Entry, EntryReader, round_amounts, settle_names
from core.sheets.grid import PASTED, Workbook, address, clip, letters
from core.sheets.layout import Layout, lay_out
from core.sheets.questions import Answer, SheetQuestion, answer, refusal
from core.sheets.rows import RowSorter, Sorted
from core.sheets.saved import find_exported, read_exported, refitted


@dataclass(frozen=True)
class SheetReading:
    problem: Problem
    before: Problem | None
    """The sheet as it stood, where that is a plan and differs from `problem`."""
    notes: list[str]
    """Paragraphs on what was read and what was skipped."""


def read_sheet(
    book: Workbook, mapping: SheetMapping, *, locale: str = "en_US", currency: str = "USD"
) -> SheetReading:
    """Raises SheetQuestion where the file reads two ways or lacks a total, and otherwise ProblemError."""
    account = Account(_("the pasted cells") if book.name == PASTED else clip(book.name, 60))
    account.add("encoding", *(each.encoding for each in book.sheets if not each.encoding.startswith("utf")))
    exported = find_exported(book)
    needs_cells = mapping.columns or mapping.row_rules or mapping.use
    if book.problem and needs_cells:
        text = _("This is a problem, with no cells to map. Give only a total or `rules`.")
        raise refusal(text, account.source)
    if saved := book.problem or (
        exported and not needs_cells and read_exported(book, exported, mapping, account, locale)
    ):
        account.exported, account.rows = True, len(saved.variables)
        problem = refitted(saved, mapping, _asked_unit(mapping, locale, currency), currency)
        return SheetReading(problem, None if problem is saved else saved, reading_notes(account, locale))
    if exported:
        mapping = exported.as_any_sheet(mapping)
        account.add("figures_only", account.source)
    builder = read_rows(book, mapping, account, locale, currency)
    if mapping.total is None and not mapping.budgets and not builder.stands_alone:
        raise _ask_for_total(builder, locale)
    before = builder.as_it_stood() if builder.stands_alone else None
    problem = builder.fitted(before.rule_ids() if before else [])
    if before and before.model_copy(update={"numbering": problem.numbering}) == problem:
        before = None
    return SheetReading(problem, before, reading_notes(account, locale))


def read_rows(book: Workbook, mapping: SheetMapping, account: Account, locale: str, currency: str) -> Builder:
    """Everything short of the total."""
    asked = _asked_unit(mapping, locale, currency)
    entries: list[Entry] = []
    units: dict[str, str] = {}
    layouts = lay_out(book, mapping, account)
    _check_size(layouts)
    tables = []
    for layout in layouts:
        reader = CellReader(book, layout, mapping, account, locale, asked or currency)
        rows = RowSorter(reader).run()
        Doubts(reader, rows).settle()
        tables.append((reader, rows))
    conversions = periods.conversions(tables)
    for reader, rows in tables:
        if mapping.sheet == "*" and len(book.sheets) > 1:
            for row in rows.lines:
                row.group = row.group or reader.sheet.name
        entry_reader = EntryReader(reader, rows.lines, conversions)
        entries += entry_reader.entries()
        units = entry_reader.units | units
        account.own_totals.append(_own_total(rows, entry_reader))
    _check_count(len(entries), book)
    dimension = _dimension(units, asked, currency)
    round_amounts(entries, dimension, account)
    settle_names(entries, account)
    builder = Builder(entries, mapping, dimension, mapping.title or book.title)
    _finish_account(account, builder, book, layouts)
    return builder


def _asked_unit(mapping: SheetMapping, locale: str, currency: str) -> str | None:
    unit = mapping.currency
    return unit and (currency_of(unit, currency=currency, locale=locale) or unit)


def _check_size(layouts: list[Layout]) -> None:
    """Refuse before reading any figure, where even a subtotal under every line could not explain it."""
    for layout in layouts:
        if next(islice(layout.table.rows(), 3 * MAX_LINES, None), None):
            _too_many(len(list(layout.table.rows())))


def _too_many(rows: int) -> None:
    text = N_("This has {rows} rows, and the limit is {limit} lines. Add up the small ones first.")
    raise refusal(_(text, rows=format(rows, ","), limit=format(MAX_LINES, ",")))


def _check_count(lines: int, book: Workbook) -> None:
    if lines > MAX_LINES:
        _too_many(lines)
    if not lines:
        message = _("I found no lines under the headings. A line has a name and a figure, and is no total.")
        raise refusal(message, clip(book.name, 80))


def _dimension(units: dict[str, str], asked: str | None, default: str) -> str:
    found = [_("{unit} (cell {cell})", unit=unit, cell=place) for unit, place in units.items()]
    if len(units) > 1:
        text = N_("This sheet has figures in {one} and in {other}. Convert them to one currency or unit.")
        raise refusal(_(text, one=found[0], other=found[1]))
    if asked and units and asked not in units:
        text = N_("The sheet is in {one} and the total in {other}. Give both in the same.")
        raise refusal(_(text, one=found[0], other=clip(asked)))
    return next(iter(units), asked or default)


def _own_total(rows: Sorted, entries: EntryReader) -> OwnTotal | None:
    """By a row of totals, else by subtotals, else by a column that adds up each row's months."""
    reader, main = entries.reader, entries.layout.having("amount", "cost")
    if not main or not rows.lines or any(column.times for column in main) or entries.conversions:
        return None
    first, last = main[0].number, main[-1].number
    factor = entries.factor(main[0], rows.lines[0].number) * entries.sign
    if stating := rows.stating_the_total():
        cells = [
            reader.place(row.number, first)
            + f":{address(*reader.sheet.in_file(row.number, last))}" * (first != last)
            for row in stating
        ]
        stated = sum((row.size or Fraction(0) for row in stating), Fraction(0))
        return OwnTotal(cells, stated * factor, rows.add_up_to(stated))
    across, numbers = entries.layout.table.having("total"), [row.number for row in rows.lines]
    if first == last or len(across) != 1:
        return None
    figures = [figure.value for row in numbers if (figure := reader.peek(row, across[0]))]
    if len(figures) < len(numbers):
        return None
    stated = sum(figures, Fraction(0))
    span = f"{reader.place(numbers[0], across[0])}:{address(*reader.sheet.in_file(numbers[-1], across[0]))}"
    return OwnTotal([span], stated * factor, rows.add_up_to(stated))


def _finish_account(account: Account, builder: Builder, book: Workbook, layouts: list[Layout]) -> None:
    entries = builder.entries
    account.rows, account.sum, account.dimension = len(entries), builder.sum, builder.dimension
    if not builder.score and not builder.mapping.columns and not any(entry.amount for entry in entries):
        account.add("choices", *(called(layouts[0].table, each.number) for each in layouts[0].having("cost")))
    if len(book.sheets) > 1:
        sheets = len({layout.table.sheet for layout in layouts})
        file, name = account.source, clip(layouts[0].table.sheet.name)
        account.source = (
            ngettext("{count} sheet of {file}", "{count} sheets of {file}", sheets, file=file)
            if sheets > 1
            else _("sheet “{name}” of {file}", name=name, file=file)
        )
    if any(entry.priority is not None for entry in entries):
        if builder.score and not any(entry.amount for entry in entries):
            account.add("unused_priority", *(letters(each.number) for each in layouts[0].having("priority")))
        else:
            account.add("unranked", *(entry.row for entry in entries if entry.priority is None))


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
