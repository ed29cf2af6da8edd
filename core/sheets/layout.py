"""Which table to read and what its columns mean: by its headings, or as a mapping says."""

from dataclasses import dataclass, replace

from core.language.tree import fold
from core.problem import ProblemError
from core.problem.errors import Mistake
from core.problem.sheet import Role, SheetMapping
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.grid import Sheet, Workbook, address, clip, column_number, letters, position
from core.sheets.questions import SheetQuestion, UnknownLayout, answer, refusal
from core.sheets.tables import FIGURE_ROLES, Table, find_tables

_MOST_ANSWERS = 4
_HEADINGS_THAT_WORK = (
    "Head one column “name” and another “amount”, or “cost” for things that are bought whole or not at all."
)


@dataclass(frozen=True)
class Column:
    number: int
    role: Role
    dimension: str | None = None
    times: str | None = None


@dataclass(eq=False)
class Layout:
    table: Table
    columns: list[Column]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @property
    def figures(self) -> list[Column]:
        return self.having("amount", "cost", "min", "max", "weight", "score")


def lay_out(book: Workbook, mapping: SheetMapping, account: Account) -> list[Layout]:
    """One layout, or one for each sheet when the mapping joins them. Raises ProblemError."""
    sheets = _sheets(book, mapping)
    if mapping.columns and (len(sheets) == 1 or mapping.sheet == "*"):
        layouts = [_mapped(sheet, mapping) for sheet in sheets]
    else:
        tables = _choose(book, sheets, mapping, account)
        layouts = [
            _mapped(table.sheet, mapping) if mapping.columns else _plain(book, table, mapping, account)
            for table in tables
        ]
    read = [layout.table.sheet for layout in layouts]
    account.add("other_sheets", *(f"“{clip(sheet.name)}”" for sheet in book.sheets if sheet not in read))
    return layouts


def _unknown(missing: str, place: str) -> UnknownLayout:
    return UnknownLayout([Mistake(f"I found no {missing}. {_HEADINGS_THAT_WORK}", place)])


def _sheets(book: Workbook, mapping: SheetMapping) -> list[Sheet]:
    if mapping.sheet in (None, "*") or not book.sheets[0].name:
        return [sheet for sheet in book.sheets if not sheet.hidden] or book.sheets
    named = [sheet for sheet in book.sheets if fold(sheet.name) == fold(mapping.sheet or "")]
    if not named:
        raise _which_sheet(f"There is no sheet called “{clip(mapping.sheet or '')}”.", book.sheets, mapping)
    return named


def _which_sheet(reason: str, sheets: list[Sheet], mapping: SheetMapping) -> SheetQuestion:
    answers = [answer(f"sheet {each.name}", mapping, sheet=each.name) for each in sheets[:_MOST_ANSWERS]]
    return SheetQuestion(
        f"{reason} Which should I read?", [*answers, answer("all sheets", mapping, sheet="*")]
    )


def _merit(table: Table) -> tuple[bool, bool, bool, bool]:
    labels = [table.sheet.name, table.title(table.columns[0])]
    labels.append(table.sheet.cell(table.header_row - 1, table.columns[0]).text)
    return (
        not _is_statement(table),
        bool(table.having(*FIGURE_ROLES)),
        bool(table.repeats) or not any(map(vocabulary.is_income, labels)),
        bool(table.having("name", "group")),
    )


def _choose(book: Workbook, sheets: list[Sheet], mapping: SheetMapping, account: Account) -> list[Table]:
    found = [table for sheet in sheets for table in _tables(sheet, mapping)]
    if not found:
        raise _unknown("rows with a name and a figure", clip(book.name, 80))
    best = max(map(_merit, found))
    chosen = [table for table in found if _merit(table) == best]
    if mapping.table:
        row, column = position(mapping.table) or (0, 0)
        chosen = [table for table in found if table.header_row == row and column in table.columns]
        if not chosen:
            raise refusal(
                f"No table has a heading at {clip(mapping.table)}. Name the cell of its first heading."
            )
    homes = list(dict.fromkeys(table.sheet for table in chosen))
    if len(homes) > 1 and mapping.sheet != "*":
        names = ", ".join(f"“{clip(sheet.name)}”" for sheet in homes[:12]) + ", …" * (len(homes) > 12)
        raise _which_sheet(f"{len(homes)} sheets could be the budget: {names}.", homes, mapping)
    if len(chosen) > len(homes):
        corners = [address(table.header_row, table.columns[0]) for table in chosen[:_MOST_ANSWERS]]
        raise SheetQuestion(
            f"The tables at {' and '.join(corners)} could each be the budget. Which should I read?",
            [answer(f"table {corner}", mapping, table=corner) for corner in corners],
        )
    others = [table for table in found if table.sheet in homes and table not in chosen]
    account.add("other_tables", *(book.place(t.sheet, t.header_row, t.columns[0]) for t in others))
    return [replace(table, last_row=mapping.last_row or table.last_row) for table in chosen]


def _tables(sheet: Sheet, mapping: SheetMapping) -> list[Table]:
    found = find_tables(sheet)
    if mapping.header_row is None:
        return found
    columns = sorted({column for cells in sheet.rows.values() for column in cells})[:200]
    whole = Table(sheet, mapping.header_row, columns, has_header=mapping.header_row > 0)
    return [table for table in found if table.header_row == mapping.header_row] or [whole]


def _is_statement(table: Table) -> bool:
    """Dated rows under a bank's headings, or dates that lead rows which have no name."""
    dates = table.holding("date")
    if not dates or len(table.sample(dates[0])) < 2:
        return False
    if any(vocabulary.is_bank_heading(table.title(column)) for column in table.columns):
        return True
    if any(word in vocabulary.words(table.title(dates[0])) for word in ("due", "deadline", "start")):
        return False
    named = any(table.headings[column].word != "description" and table.headings[column].rank < 3
                for column in table.having("name"))  # fmt: skip
    signs = [cell.text[0] in "-−(" for column in table.holding("figure") for cell in table.sample(column)]
    return any(signs) or (not named and dates[0] < min(table.holding("text"), default=dates[0] + 1))


def _plain(book: Workbook, table: Table, mapping: SheetMapping, account: Account) -> Layout:
    place = book.place(table.sheet, max(table.header_row, 1), table.columns[0])
    if _is_statement(table) and not mapping.use:
        date = letters(table.holding("date")[0])
        raise refusal(
            f"This looks like a list of bank transactions, not a budget: column {date} dates every row. "
            "Add them up by category, and send a sheet with one row for each, headed “name” and “amount”."
        )
    name = _name_column(table)
    if name is None:
        raise _unknown("column of names in this table", place)
    columns = [Column(name, "name"), *_money_columns(table, name, mapping, account)]
    taken = {column.number for column in columns}
    for role in ("group", "min", "max", "weight", "priority"):
        columns += [Column(n, role) for n in _plainest(table, role, taken, place)]
    if any(column.role == "cost" for column in columns):
        columns += _score_columns(table, taken, mapping)
    layout = Layout(table, columns)
    if not layout.figures:
        raise _unknown("column of amounts in this table", place)
    unread = [n for n in table.holding("figure") if n not in {column.number for column in columns}]
    account.add("other_columns", *(_called(table, number) for number in unread))
    return layout


def _called(table: Table, number: int) -> str:
    return letters(number) + (f" ({clip(table.title(number), 24)})" if table.title(number) else "")


def _plainest(table: Table, role: str, taken: set[int], place: str) -> list[int]:
    found = [number for number in table.having(role) if number not in taken]
    if role != "group" and len(found) > 1:
        both = " and ".join(_called(table, number) for number in found[:2])
        raise refusal(f"Columns {both} both look like the {role}. Rename one of them.", place)
    return found[:1]


def _name_column(table: Table) -> int | None:
    if named := table.having("name"):
        return next((number for number in named if table.sample(number)), None)
    texts = [n for n in table.holding("text") if table.headings[n].word not in ("group", "priority")]

    def distinct(number: int) -> int:
        return len({cell.text for cell in table.sample(number)})

    return max(texts, key=distinct, default=None)


def _money_columns(table: Table, name: int, mapping: SheetMapping, account: Account) -> list[Column]:
    def column(number: int) -> Column:
        return Column(number, "cost" if table.headings[number].role == "cost" else "amount")

    used = [_numbered(table, text) for text in mapping.use]
    if used := [
        n for n in dict.fromkeys(used) if table.headings[n].role != "score" or not table.having("cost")
    ]:
        return [column(number) for number in used]
    amounts = [n for n in table.having("amount") if n != name and n not in table.holding("text")] or [
        n for n in table.having("amount") if n != name and not table.having("cost", "period")
    ]
    amounts = [n for n in amounts if table.headings[n].rank == table.headings[amounts[0]].rank]
    costs = table.having("cost")
    rows = list(table.rows())
    clash = any(
        all(table.sheet.cell(row, n) for n in (amounts[0], costs[0])) for row in rows if amounts and costs
    )
    if len(amounts) > 1 or len(costs) > 1 or clash:
        raise _which_column(table, sorted(amounts + costs), mapping)
    totals = [number for number in table.having("total") if number != name]
    if costs and totals:
        raise _which_column(table, sorted(costs + totals), mapping)
    if amounts or costs:
        return [column(number) for number in amounts + costs]
    if periods := [number for number in table.having("period") if number != name]:
        if len(periods) > 1:
            account.add("periods", _called(table, periods[0]), _called(table, periods[-1]))
        return [column(number) for number in periods]
    if table.having("min", "max", "weight"):
        return []
    others = totals or [
        n for n in table.holding("figure") if n != name and not table.having("priority").count(n)
    ]
    if len(others) > 1:
        raise _which_column(table, others, mapping)
    account.add("taken_as_amounts", *(_called(table, number) for number in others))
    return [column(number) for number in others]


def _score_columns(table: Table, taken: set[int], mapping: SheetMapping) -> list[Column]:
    scores = [number for number in table.having("score") if number not in taken]
    used = [_numbered(table, text) for text in mapping.use]
    scores = [number for number in scores if number in used] or scores
    if len(scores) > 1:
        raise _which_column(table, scores, mapping, "should be as high as it can be")
    return [Column(number, "score", table.headings[number].word) for number in scores]


def _which_column(
    table: Table, numbers: list[int], mapping: SheetMapping, what: str = "holds the budget"
) -> SheetQuestion:
    listed = ", ".join(_called(table, number) for number in numbers[:12]) + ", …" * (len(numbers) > 12)
    where = f" in row {table.header_row}" if table.has_header else ""
    answers = [
        answer(f"column {letters(number)}", mapping, use=[*mapping.use, letters(number)])
        for number in numbers[: _MOST_ANSWERS + 1]
    ]
    return SheetQuestion(f"Which of these columns{where} {what}: {listed}?", answers)


def _numbered(table: Table, text: str) -> int:
    """A column by its letter or its heading."""
    titled = (n for n in table.columns if vocabulary.phrase(table.title(n)) == vocabulary.phrase(text))
    number = column_number(text) if column_number(text) in table.columns else next(titled, None)
    if number is None:
        listed = ", ".join(_called(table, number) for number in table.columns[:12])
        raise refusal(f"There is no column “{clip(text)}” in this table. It has {listed}.")
    return number


def _mapped(sheet: Sheet, mapping: SheetMapping) -> Layout:
    filled = {column for cells in sheet.rows.values() for column in cells}
    columns = []
    for index, each in enumerate(mapping.columns):
        number = column_number(each.column)
        if number is None or number not in filled:
            message = f"“{clip(each.column)}” is not the letter of a column with anything in it."
            raise refusal(message, f"columns[{index}].column")
        columns.append(Column(number, each.role, each.dimension, each.times))
    numbers = {column.number for column in columns}
    found = next((table for table in _tables(sheet, mapping) if numbers & set(table.columns)), None)
    if found is None:
        raise refusal("I found no headings above these columns. Give their row, or 0.", "header_row")
    last_row = mapping.last_row or found.last_row
    layout = Layout(replace(found, columns=sorted(numbers | set(found.columns)), last_row=last_row), columns)
    _check_roles(layout)
    return layout


def _check_roles(layout: Layout) -> None:
    def wrong(message: str) -> ProblemError:
        return refusal(message, "columns")

    if not layout.having("name") or not layout.figures:
        raise wrong("Map a column of names, and at least one of figures.")
    if len(set(layout.columns)) < len(layout.columns):
        raise wrong("A column is listed twice, and would be counted twice.")
    for role in ("name", "group", "min", "max", "weight", "priority"):
        if len(layout.having(role)) > 1:
            raise wrong(f"Only one column can have the role {role}.")
