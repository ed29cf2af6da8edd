"""A list of savings goals or of debts, known by its headings."""

import re
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property

from dateutil.relativedelta import relativedelta

from core.i18n import N_, _, listed
from core.language.amounts import Amount
from core.language.check import check
from core.language.checked import AccountTerms
from core.language.dates import days
from core.language.parser import written_name
from core.problem import Problem, limits
from core.problem.json_input import validated
from core.problem.model import Account as Terms
from core.problem.model import Budget, Calendar, Constraint, Variable
from core.problem.sheet import SheetMapping
from core.problem.units import decimal_places, decimal_text, exact_text, minor_unit
from core.report.number_format import NumberFormat
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.cell_reader import CellReader
from core.sheets.columns import Column, called
from core.sheets.entries import Entry, EntryReader, one_unit, settle_names
from core.sheets.grid import Workbook, is_dash, position
from core.sheets.judging import sheets_named
from core.sheets.limits import check_count
from core.sheets.over_time.dates import ORDERS, month_name, read_date
from core.sheets.over_time.flows import income_of
from core.sheets.over_time.headings import roles_of, says
from core.sheets.questions import Answer, SheetQuestion, answer, refusal
from core.sheets.rows import Layout, Row
from core.sheets.sums import Sums
from core.sheets.tables import Table, find_tables

_ZERO = Fraction(0)
_MONTHS_OF_A_LASTING_DEBT = 60


@dataclass
class Listed:
    table: Table
    columns: dict[str, int]
    """By role."""

    @property
    def is_sure(self) -> bool:
        """Bills have a balance and a payment too."""
        is_named = says(self.table, self.columns["name"], "debt")
        return "owed" not in self.columns or "rate" in self.columns or is_named


def _tables(book: Workbook, mapping: SheetMapping) -> list[Table]:
    return [each for sheet in sheets_named(book, mapping) for each in find_tables(Sums(sheet), mapping)]


def lists_in(book: Workbook, mapping: SheetMapping) -> list[Listed]:
    return [Listed(table, columns) for table in _tables(book, mapping) if (columns := roles_of(table))]


def find_list(book: Workbook, mapping: SheetMapping) -> Listed | None:
    """Only where it is all that could be meant. Beside another table, it is one of the readings."""
    tables = [each for each in _tables(book, mapping) if each.has_header or len(each.rows) > 3]
    if corner := position(mapping.table or ""):
        tables = [each for each in tables if each.header_row == corner[0] and corner[1] in each.columns]
    columns = roles_of(tables[0]) if len(tables) == 1 else None
    return Listed(tables[0], columns) if columns else None


class ListReader:
    def __init__(
        self,
        book: Workbook,
        found: Listed,
        mapping: SheetMapping,
        account: Account,
        locale: str,
        currency: str,
    ) -> None:
        self.table, self.columns, self.mapping, self.account = found.table, found.columns, mapping, account
        self.is_debts, self.title = "owed" in self.columns, mapping.title or book.title
        self.main = self.columns["owed" if self.is_debts else "target"]
        rows = self._rows()
        layout = Layout(
            self.table, [Column(self.columns["name"], "name"), Column(self.main, "amount")], rows, rows
        )
        layout.columns += [
            Column(at, role) for role in ("priority", "currency") for at in self.table.having(role)[:1]
        ]
        self.reader = CellReader(book, layout, mapping, account, locale, currency)
        if not rows:
            raise refusal(_("No line is left. A line has a name and a figure, and is no total."))
        self.source = EntryReader(self.reader, rows, {})
        self.source.money += [
            Column(self.columns[role], "amount") for role in ("saved", "minimum") if role in self.columns
        ]
        self.entries, self.figures = self.source.entries(), NumberFormat(locale)
        layout.columns += self.source.money[1:]
        settle_names(self.entries, account)
        read = {*self.columns.values(), *(each.number for each in layout.columns)}
        unused = [at for at in self.table.columns if at not in read and self.table.sample(at)]
        account.add("other_columns", *(called(self.table, at) for at in unused))
        above = [place for place in self.table.sums.figures if place[0] < self.table.header_row]
        account.add("other_cells", *(self.reader.place(*place) for place in above))
        account.add(
            "other_sheets", *(f"“{each.name}”" for each in book.sheets if each is not self.table.sheet)
        )

    def _rows(self) -> list[Row]:
        cell, found = self.table.sheet.cell, []
        for number in self.table.rows:
            row = Row(number, cell(number, self.columns["name"]).text)
            beside = [
                each.text for at, each in self.table.cells(number).items() if at != self.columns["name"]
            ]
            if number in self.mapping.skip_rows:
                self.account.add("asked", row)
            elif number in self.table.repeats or not any(re.search(r"\d", text) for text in beside):
                self.account.add("no_figure", row)
            elif number not in self.mapping.keep_rows and (
                vocabulary.total_of(row.label) is not None or (number, self.main) in self.table.sums.parts
            ):
                self.account.add("totals", row)
            else:
                found.append(row)
        check_count(len(found))
        return found

    def _cell(self, entry: Entry, role: str) -> Amount | None:
        return self.reader.read(entry.row, self.columns[role]) if role in self.columns else None

    def _money(self, entry: Entry, role: str) -> Fraction:
        if role not in self.columns:
            return _ZERO
        column = self.columns[role]
        figure = self.source.figure(entry.row, Column(column, "amount"), is_signed=True)
        if figure is None and column == self.main:
            raise self.reader.question(
                entry.row, column, N_("Cell {cell} is empty, and a figure is needed from it.")
            )
        if figure and figure.percent:
            trouble = N_("Cell {cell} holds a percentage where a sum of money belongs.")
            raise self.reader.question(entry.row, column, trouble)
        return figure.value if figure else _ZERO

    def problem(self, asked: str | None, currency: str, today: date) -> Problem:
        roles = ("owed", "minimum") if self.is_debts else ("target", "saved")
        exact = {entry: [self._money(entry, role) for role in roles] for entry in self.entries}
        self.dimension = one_unit(self.source.units, asked, currency)
        places = decimal_places(self.dimension)
        sums = {key: [Fraction(decimal_text(each, places)) for each in pair] for key, pair in exact.items()}
        signs = [pair[0] < 0 for pair in sums.values() if pair[0]]
        for entry, pair in sums.items():
            if min(pair) < 0 and not (self.is_debts and (all(signs) or pair[0] >= 0)):
                trouble = N_("Cell {cell} holds {text}, and nothing in this list can be negative.")
                raise self.reader.question(entry.row, self.columns[roles[pair[0] >= 0]], trouble)
            pair[:] = map(abs, pair)
        account = self.account
        account.rows, account.dimension = len(sums), self.dimension
        account.sum, account.listed = (
            sum((pair[0] for pair in sums.values()), _ZERO),
            "debts" if self.is_debts else "goals",
        )
        account.add("list_columns", *(called(self.table, at) for at in sorted(self.columns.values())))
        following = today.replace(day=1) + relativedelta(months=1)
        self.start = days(self.mapping.start).start.replace(day=1) if self.mapping.start else following
        text = N_("The plan starts in {month}. For another month, say “{example}”.")
        later = f"from {self.start + relativedelta(months=2):%Y-%m}"
        account.said.append(_(text, month=month_name(self.start), example=later))
        fields = self._debts(sums) if self.is_debts else self._goals(sums)
        problem = validated(Problem, {"title": self.title, **fields})
        check(problem)
        return problem

    def _calendar(self, months: int) -> Calendar:
        return Calendar(start=self.start.isoformat(), periods=max(months, 1))

    def _budgets(self) -> list[Budget]:
        """A total is what there is each month, since these lists have no other period."""
        monthly = income_of(self.mapping, self._calendar(1), self.dimension) or self.mapping.total
        if monthly is None or not re.fullmatch(r"[\d.]+", monthly):
            if self.is_debts or monthly:
                raise self._ask_for_money()
            monthly = "0" if self.mapping.opening else None
        return (
            [Budget(dimension=self.dimension, limit=monthly, opening=self.mapping.opening)] if monthly else []
        )

    def _ask_for_money(self) -> SheetQuestion:
        least = sum((abs(self._money(entry, "minimum")) for entry in self.entries), _ZERO)
        text = _("How much can go to these each month? Write it like “{example}”.", example="500 a month")
        if not least:
            return SheetQuestion(text)
        mapping = self.mapping.model_copy(update={"income": exact_text(least), "total": None})
        minimums = _("The minimum payments come to {sum}.", sum=self.figures.amount(least, self.dimension))
        only = Answer(f"{exact_text(least)} a month", mapping, _("Only the minimums"))
        return SheetQuestion(f"{minimums} {text}", [only])

    def _line(self, entry: Entry, terms: Terms, when: str | None = None) -> Variable:
        return Variable(name=entry.name, unit=self.dimension, account=terms, when=when, quote=entry.place)

    def _debts(self, sums: dict[Entry, list[Fraction]]) -> dict[str, object]:
        rates, budgets = {entry: self._rate(entry) for entry in sums}, self._budgets()
        lines, debts = [], []
        for entry, (owed, minimum) in sums.items():
            rate = f"{exact_text(rates[entry] * 100)}%"
            terms = Terms(kind="debt", opening=exact_text(owed), rate=rate, minimum=exact_text(minimum))
            lines.append(self._line(entry, terms))
            debts.append(AccountTerms("debt", owed, rates[entry] / 12, minimum, minor_unit(self.dimension)))
        self.account.add("no_minimum", *(entry.name for entry in sums if not sums[entry][1]))
        months = _months_to_clear(debts, Fraction(budgets[0].limit), Fraction(budgets[0].opening or 0))
        leftover = {"policy": "rest", "lines": [line.name for line in lines]}
        return {
            "calendar": self._calendar(months),
            "budgets": budgets,
            "variables": lines,
            "leftover": leftover,
        }

    def _rate(self, entry: Entry) -> Fraction:
        """Yearly."""
        mapping, column = self.mapping, self.columns.get("rate", 0)
        if (figure := self._cell(entry, "rate")) is None:
            if not self.is_debts or is_dash(self.table.sheet.cell(entry.row, column)):
                return _ZERO
            if mapping.rate is not None:
                return Fraction(mapping.rate)
            text = N_("{name} has no interest rate. Add it to the file, or give one as in “{example}”.")
            raise SheetQuestion(
                _(text, name=entry.name, example="rate 19.9%"), [answer("rate 0%", mapping, rate="0")]
            )
        rate = figure.value if figure.percent or self._are_fractions else figure.value / 100
        if figure.currency or not 0 <= rate <= 10:
            trouble = N_("Cell {cell} holds “{text}” where a yearly rate such as 19.9% belongs.")
            raise self.reader.question(entry.row, column, trouble)
        return rate * (vocabulary.period_in(self.table.title(column)) or 1)

    @cached_property
    def _are_fractions(self) -> bool:
        """Whether a rate with no sign is such as 0.24 for 24%."""
        column, mapping = self.columns["rate"], self.mapping
        bare = {
            each.row: rate.value
            for each in self.entries
            if (rate := self._cell(each, "rate")) and not rate.percent
        }
        row = max(bare, key=bare.__getitem__)
        if mapping.rates or "%" in self.table.title(column) or not 0 < bare[row] < 1:
            return mapping.rates == "fractions"
        either = listed([f"{exact_text(bare[row] * each)}%" for each in (100, 1)], "or")
        text = self.reader.about(
            row, column, N_("Cell {cell} holds “{text}”. Is that {either}?"), either=either
        )
        raise SheetQuestion(
            text, [answer(f"rates are {how}", mapping, rates=how) for how in ("fractions", "percent")]
        )

    def _goals(self, sums: dict[Entry, list[Fraction]]) -> dict[str, object]:
        lines, wishes, months = [], [], 0
        last = max((entry.priority for entry in sums if entry.priority is not None), default=-1) + 1
        for index, (entry, (target, saved)) in enumerate(sums.items(), start=1):
            due = self._due(entry)
            left = 12 * (due.year - self.start.year) + due.month - self.start.month + 1
            if left > limits.MAX_PERIODS:
                trouble = N_("Cell {cell} holds “{text}”, which is too far ahead to plan for.")
                raise self.reader.question(entry.row, self.columns.get("due", self.main), trouble)
            terms = Terms(
                kind="savings", opening=exact_text(saved), rate=f"{exact_text(self._rate(entry) * 100)}%"
            )
            lines.append(self._line(entry, terms, f"..{due:%Y-%m}" if left > 0 else None))
            wish = Constraint(
                id=f"line{index}",
                expression=f"balance({written_name(entry.name)}) >= {exact_text(target)}",
                constraint_type="soft",
                priority=last if entry.priority is None else entry.priority,
                when=f"{due:%Y-%m}",
                quote=entry.place,
            )
            wishes.append(wish)
            months = max(months, left)
        if not (budgets := self._budgets()):
            text = N_(
                "This is what they need. How much can go to them each month? Write it like “{example}”."
            )
            self.account.said.append(_(text, example="500 a month"))
        fields = {
            "calendar": self._calendar(months),
            "budgets": budgets,
            "variables": lines,
            "constraints": wishes,
        }
        return fields | {"shortfall": "spread", "leftover": {"policy": "keep"}}

    def _due(self, entry: Entry) -> date:
        """The first day of the last month in which to save."""
        column = self.columns.get("due", 0)
        cell = self.table.sheet.cell(entry.row, column)
        if not cell or is_dash(cell):
            if self.mapping.until:
                return days(self.mapping.until).end.replace(day=1)
            words = f"by {self.start + relativedelta(months=11):%Y-%m}"
            text = N_("{name} has no date. Add it to the file, or give one as in “{example}”.")
            raise SheetQuestion(
                _(text, name=entry.name, example=words), [answer(words, self.mapping, until=words[3:])]
            )
        due = read_date(cell.text, self._order)
        if due is None or (due.is_counted and not due.year):
            trouble = N_("Cell {cell} holds “{text}” where a date such as 2027-06-30 belongs.")
            raise self.reader.question(entry.row, column, trouble)
        year = due.year or self.start.year + (due.month < self.start.month)
        self.account.add("no_year", *[self.reader.place(entry.row, column)] * (not due.year))
        return date(year, 1, 1) + relativedelta(months=due.month + max(due.months, 1) - 2)

    @cached_property
    def _order(self) -> str:
        """Which of day and month comes first, as the whole column shows."""
        column, cell = self.columns["due"], self.table.sheet.cell
        read = {
            each.row: [read_date(cell(each.row, column).text, order) for order in ORDERS]
            for each in self.entries
        }
        proved = {ORDERS[day is None] for day, month in read.values() if (day is None) != (month is None)}
        doubtful = [row for row, (day, month) in read.items() if day and month and day != month]
        if self.mapping.date_order or len(proved) == 1 or not doubtful:
            return self.mapping.date_order or min(proved, default="day")
        text = self.reader.about(
            doubtful[0], column, N_("Cell {cell} holds “{text}”. Does its day or its month come first?")
        )
        raise SheetQuestion(text, [answer(f"{each} first", self.mapping, date_order=each) for each in ORDERS])


def _months_to_clear(debts: list[AccountTerms], monthly: Fraction, cash: Fraction) -> int:
    """How long a calendar they need: minimums first, then the dearest debt."""
    debts = sorted(debts, key=lambda debt: -debt.rate)
    owed = [debt.opening for debt in debts]
    for month in range(1, min(limits.MAX_PERIODS, limits.MAX_LINE_PERIODS // max(len(debts), 1)) + 1):
        owed = [each + debt.interest(each) for each, debt in zip(owed, debts, strict=True)]
        least = [min(each, debt.minimum) for each, debt in zip(owed, debts, strict=True)]
        cash += monthly - sum(least)
        if cash < 0:
            return month
        for at, minimum in enumerate(least):
            extra = min(cash, owed[at] - minimum)
            owed[at], cash = owed[at] - minimum - extra, cash - extra
        if not any(owed):
            return month
    return _MONTHS_OF_A_LASTING_DEBT
