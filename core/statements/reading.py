"""A table to a Statement. Every row with an amount is read, or is asked about, or stops the reading."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from core.i18n import N_, Nn_, _, first_few, ngettext
from core.language.currencies import currency_of
from core.problem.units import is_currency
from core.sheets.grid import address, clip, is_dash
from core.sheets.questions import refusal
from core.sheets.vocabulary import total_of, unit_in
from core.statements import vocabulary
from core.statements.cells import date_order, days_in, decimal_mark, in_their_years
from core.statements.records import Reader, Row, Statement, check_count
from core.statements.signs import Money, way_of
from core.statements.table import MONEY, Table
from core.statements.vocabulary import plain

_NAME = re.compile(r"\b(?:name|naam)\b")
_SHORTEST_REFERENCE = 6
"""A shorter one may only number the file's rows."""


def read_tables(tables: Sequence[Table], reader: Reader) -> Statement:
    """Raises Doubt or ProblemError."""
    check_count(sum(len(table.rows) for table in tables) - 20)  # Closing lines are not rows.
    parts = [_Reading(table, reader).statement() for table in tables]
    rows = [row for part in parts for row in part.rows]
    check_count(len(rows))
    notes = list(dict.fromkeys(note for part in parts for note in part.notes))
    return Statement(rows, parts[0].layout, all(part.is_card for part in parts), notes)


class _Reading:
    def __init__(self, table: Table, reader: Reader) -> None:
        self.table, self.reader = table, reader
        reader.layout = table.layout
        self.notes: list[str] = []
        named = [column for column in table.having("payee", "description") if column in table.words]
        if any(_NAME.search(plain(table.name(column))) for column in table.having("payee")):
            # Beside the other party's name, a plain one is the account holder's.
            named.sort(key=lambda column: bool(_NAME.fullmatch(plain(table.name(column)))))
        free = [column for column in table.words if table.roles.get(column) in (None, "", "note")]
        self.payees = _telling_first(table, named) or free[:1] or table.words[:1]
        self.details = [*self.payees, *table.having("note")]

    def statement(self) -> Statement:
        table, reader = self.table, self.reader
        figured = [
            row for row in self._above_the_summary() if self._has_money(row) and not self._is_summary(row)
        ]
        days = self._days(figured)
        if not days:
            raise refusal(_("This looks like a statement, but it has no row with a date and an amount."))
        cells = [table.sheet.cell(row, column) for row in days for column in table.figures]
        currency = self._currency_beside(next(iter(days)), table.figures[0]) if table.figures else None
        mark = decimal_mark(cells, reader, currency or reader.currency)
        worded = [*self.details, *table.having("category", "type")]
        said = {row: " ".join(plain(table.text(row, column)) for column in worded) for row in days}
        trend = sum((after > before) - (after < before) for before, after in pairwise(days.values()))
        money = Money(table, reader, mark, list(days), said, trend < 0 if trend else None)
        self._check_figures(money)
        amounts, is_reversed = money.signed()
        amounts = money.with_fees(amounts)
        if empty := [str(row) for row in days if row not in amounts]:
            forms = Nn_(
                "Row {rows} has no amount, and is left out.", "Rows {rows} have no amount, and are left out."
            )
            self.notes.append(ngettext(*forms, len(empty), rows=first_few(empty, 6)))
        rows = [self._row(money, row, days[row], amount) for row, amount in amounts.items()]
        is_card = any(vocabulary.CARD_HEADING.search(plain(each)) for each in table.headings.values())
        return Statement(
            rows, table.layout, (is_card or is_reversed) and not table.having("balance"), self.notes
        )

    def _is_dated(self, row: int) -> bool:
        return any(days_in(self.table.text(row, column)) for column in self.table.dates)

    def _above_the_summary(self) -> list[int]:
        """After the last date, a row of totals or balances begins the closing lines."""
        rows = self.table.rows
        last = next((row for row in reversed(rows) if self._is_dated(row)), 0)
        end = next((row for row in rows if row > last and self._is_summary(row)), None)
        return rows[: rows.index(end)] if end else rows

    def _has_money(self, row: int) -> bool:
        table = self.table
        texts = (table.text(row, column) for column in table.having(*MONEY) or table.figures)
        return self._is_dated(row) or any(any(map(str.isdigit, text)) for text in texts)

    def _is_summary(self, row: int) -> bool:
        """A dated row is one only by a balance's words: `Total` may be a filling station."""
        table = self.table
        if self._is_dated(row):
            return any(vocabulary.SUMMARY.fullmatch(plain(table.text(row, each))) for each in self.details)
        texts = [cell.text for cell in table.sheet.rows[row].values()]
        is_heading = texts == list(table.headings.values())
        return is_heading or any(
            total_of(text) is not None or vocabulary.SUMMARY.fullmatch(plain(text)) for text in texts
        )

    def _days(self, rows: Sequence[int]) -> dict[int, date]:
        table, days, undated = self.table, {}, []
        order = date_order([table.text(row, column) for row in rows for column in table.dates], self.reader)
        columns, last = table.dates or table.having("date"), None
        waiting = []
        for row in rows:
            texts = [text for column in columns if (text := table.text(row, column))]
            found = next(filter(None, map(days_in, texts)), {})
            if day := found.get("any") or found.get(order):
                days[row] = last = day
            elif not self._is_settled(row):
                days[row] = date.min
                waiting.append(row)
            elif texts and any(map(str.isdigit, texts[0])):
                text = N_("Cell {cell} holds “{text}” where a date such as 2027-01-31 belongs. Correct it.")
                raise refusal(_(text, cell=address(row, columns[0]), text=clip(texts[0])))
            elif last:
                days[row] = last
                undated.append(row)
            else:
                dateless = N_(
                    "Row {row} has an amount and no date. Give it one or remove it. Nothing was recorded."
                )
                raise refusal(_(dateless, row=row))
        days = in_their_years(days, self.reader)
        # A pending row may have no date yet.
        days |= dict.fromkeys(waiting, max(days.values()) if last else self.reader.today)
        if undated:
            listed = first_few([*map(str, undated)], 6)
            forms = Nn_(
                "Row {rows} has an amount and no date. Is it a transaction?",
                "Rows {rows} have an amount and no date. Are they transactions?",
            )
            choices = {"above": _("Yes, dated as the row above"), "skip": _("No, leave out")}
            question = ngettext(*forms, len(undated), rows=listed)
            if self.reader.settle("undated", None, question, choices) == "skip":
                self.notes.append(_("Left out, with no date: row {rows}.", rows=listed))
                for row in undated:
                    del days[row]
        return days

    def _check_figures(self, money: Money) -> None:
        for row in money.rows:
            for column in money.columns:
                cell = self.table.sheet.cell(row, column)
                if cell and not is_dash(cell) and money.figure(row, column) is None:
                    text = N_("Cell {cell} holds “{text}” where an amount such as 12.50 belongs. Correct it.")
                    raise refusal(_(text, cell=address(row, column), text=clip(cell.text)))

    def _is_settled(self, row: int) -> bool:
        table = self.table
        return not any(
            vocabulary.UNSETTLED.fullmatch(words)
            or (table.roles.get(column) == "status" and vocabulary.UNSETTLED.search(words))
            or (column in self.payees and words.startswith("pending "))
            or (words in ("yes", "true", "y") and plain(table.name(column)) in ("pending", "is pending"))
            for column, cell in table.sheet.rows[row].items()
            if column not in table.figures and (words := plain(cell.text))
        )

    def _currency_beside(self, row: int, column: int) -> str | None:
        """By its heading, or else by the nearest column of currencies."""
        table, reader = self.table, self.reader
        named = table.having("currency")
        columns = named or [each for each in (column + 1, column - 1) if not table.roles.get(each)]
        texts = (table.text(row, each) for each in sorted(columns, key=lambda each: abs(each - column - 0.1)))
        marks = (text for text in texts if text and (named or (len(text) == 3 and is_currency(text))))
        for mark in chain(_marks_in(table.headings.get(column, "")), marks):
            if code := currency_of(mark, currency=reader.currency, locale=reader.locale):
                return code
        return None

    def _row(self, money: Money, row: int, day: date, amount: Decimal) -> Row:
        table = self.table

        def first(role: str) -> str:
            return next((text for each in table.having(role) if (text := table.text(row, each))), "")

        column, figure = next((c, f) for c in money.columns if (f := money.figure(row, c)) and f.value)
        texts = list(dict.fromkeys(filter(None, (table.text(row, each) for each in self.details))))
        if texts and list(table.sheet.rows.get(row + 1, {})) == self.payees[:1]:  # It runs on below.
            texts[0] += " " + table.text(row + 1, self.payees[0])
        originals = (money.figure(row, each) for each in table.having("original"))
        reference = first("reference")
        return Row(
            number=row,
            day=day,
            amount=amount,
            currency=figure.currency or self._currency_beside(row, column) or self.reader.currency,
            payee=texts[0] if texts else "",
            note=" ".join(texts[1:3]),
            category=first("category"),
            kind=first("type"),
            account=next((table.text(row, each) for each in self._own_accounts), ""),
            reference=reference if len(reference) >= _SHORTEST_REFERENCE else "",
            original=next((abs(each.value) for each in originals if each), None),
            settled=self._is_settled(row),
        )

    @cached_property
    def _own_accounts(self) -> list[int]:
        """Not a column of the payees' accounts, which has gaps or many values."""
        cells, dated = self.table.cells, len(self.table.cells[self.table.dates[0]]) if self.table.dates else 0
        return [
            column
            for column in self.table.having("account")
            if len(cells.get(column, [])) >= dated and len(set(cells.get(column, []))) <= 6
        ]


def _telling_first(table: Table, columns: list[int]) -> list[int]:
    """Last come those that only say debit or credit, or the same of every row, as an account's name does."""

    def says_little(column: int) -> tuple[bool, bool]:
        cells = table.cells[column]
        return 2 * sum(bool(way_of(cell.text)) for cell in cells) >= len(cells), len(cells) > 2 and len(
            set(cells)
        ) == 1

    return sorted(columns, key=says_little)


@lru_cache(maxsize=64)
def _marks_in(heading: str) -> list[str]:
    return [*filter(None, [unit_in(heading)]), *filter(is_currency, re.findall(r"\b[A-Z]{3}\b", heading))]
