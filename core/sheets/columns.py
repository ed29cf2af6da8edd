"""What a table's columns mean, going by their headings."""

import re
from dataclasses import dataclass

from core.i18n import N_, _, listed
from core.language.currencies import candidates
from core.problem.errors import Mistake
from core.problem.sheet import Role, SheetMapping
from core.report.sheet_notes import Account
from core.sheets import vocabulary
from core.sheets.grid import clip, column_number, few, letters
from core.sheets.questions import SheetQuestion, UnknownLayout, answer, refusal
from core.sheets.tables import FIGURE_ROLES, Table, heading_of
from core.sheets.vocabulary import Heading

_MOST_ANSWERS = 4
_MONTHS = 12
_OTHER_ROLES: tuple[Role, ...] = ("group", "min", "max", "weight", "priority", "currency", "frequency")
_WHICH = {
    ("amount", True): N_("Which of these columns in row {row} holds the budget: {columns}?"),
    ("amount", False): N_("Which of these columns holds the budget: {columns}?"),
    ("score", True): N_("Which of these columns in row {row} should be as high as it can be: {columns}?"),
    ("score", False): N_("Which of these columns should be as high as it can be: {columns}?"),
}


@dataclass(frozen=True)
class Column:
    number: int
    role: Role
    dimension: str | None = None
    times: str | None = None


def unknown_layout(reason: str, place: str) -> UnknownLayout:
    advice = _(
        "Give each line a row, and head one column “name” and another “amount”, "
        "or “cost” for things that are bought whole or not at all."
    )
    return UnknownLayout([Mistake(f"{reason} {advice}", place)])


def called(table: Table, number: int) -> str:
    return letters(number) + (f" ({clip(table.title(number), 24)})" if table.title(number) else "")


class PlainColumns:
    def __init__(self, table: Table, mapping: SheetMapping, account: Account, place: str) -> None:
        self.table = table
        self.mapping = mapping
        self.account = account
        self.place = place
        self.name = self._name()

    def read(self) -> list[Column]:
        """Raises SheetQuestion where several columns would do."""
        table = self.table
        columns = [Column(self.name, "name"), *self._money()]
        taken = {column.number for column in columns}
        for role in _OTHER_ROLES:
            found = [number for number in table.having(role) if number not in taken]
            if role != "group" and len(found) > 1:
                both = listed(called(table, number) for number in found[:2])
                text = _(
                    "Columns {both} both look like the {role}. Rename one of them.", both=both, role=role
                )
                raise refusal(text, self.place)
            columns += [Column(number, role) for number in found[:1]]
        if any(column.role == "cost" for column in columns):
            columns += self._score(taken)
        if not any(column.role in ("amount", "cost", "min", "max", "weight") for column in columns):
            raise unknown_layout(_("I found no column of amounts in this table."), self.place)
        return columns + self._by_their_cells(columns)

    def _by_their_cells(self, columns: list[Column]) -> list[Column]:
        """Columns of periods or units under any heading, unless they describe a quantity."""
        table = self.table
        money = [column.number for column in columns if column.role in ("amount", "cost")]
        if len(money) != 1 or set(table.having("quantity", "price")) & set(table.holding("figure")):
            return []
        title, taken = table.title(money[0]), {column.number for column in columns}
        found: dict[Role, int] = {}
        for number in [number for number in table.holding("text") if number not in taken]:
            texts = [cell.text for cell in table.sample(number)]
            times = list(filter(None, map(vocabulary.times_a_year, texts)))
            if len(set(times)) > 1 and 2 * len(times) >= len(texts) and not vocabulary.period_in(title):
                found.setdefault("frequency", number)
            elif not vocabulary.unit_in(title) and self._holds_units(number, money[0]):
                found.setdefault("currency", number)
        roles = {column.role for column in columns}
        return [Column(number, role) for role, number in found.items() if role not in roles]

    def _holds_units(self, number: int, money: int) -> bool:
        table = self.table
        texts = {cell.text for cell in table.sample(number)}
        currencies = set(filter(candidates, texts))
        if not vocabulary.is_unit_heading(table.title(number)):
            return (
                len(texts) > 1 and texts == currencies and not any(len(t) < 3 and t.isalpha() for t in texts)
            )
        is_bare = not any(cell.sign or vocabulary.unit_in(cell.text) for cell in table.sample(money))
        is_count = is_bare and table.holding("figure") == [money] and table.headings[money].role == "amount"
        return bool(currencies) or (is_count and all(map(vocabulary.is_unit, texts)))

    def _name(self) -> int:
        table = self.table

        def distinct(number: int) -> int:
            return len({cell.text for cell in table.sample(number)})

        named = [number for number in table.having("name") if table.sample(number)]
        texts = [n for n in table.holding("text") if table.headings[n].word not in ("group", "priority")]
        if texts:
            named = [n for n in named if n not in table.holding("figure") or not table.headings[n].rank]
        elif table.has_header and table.headings[table.columns[0]].role in ("", "serial"):
            named = named or [number for number in table.columns[:1] if table.sample(number)]
        if named and table.headings[named[0]].rank == vocabulary.DESCRIPTION_RANK:
            # Beside a column that tells every row apart, a description is only a remark.
            rows = max(len(table.sample(number)) for number in table.columns)
            named = [n for n in texts if n < named[0] and distinct(n) == rows][-1:] or named
        if not named and not texts:
            raise unknown_layout(_("I found no column of names in this table."), self.place)
        return named[0] if named else max(texts, key=distinct)

    def _having(self, *roles: str) -> list[int]:
        found = [number for number in self.table.having(*roles) if number != self.name]
        return [number for number in found if self.table.sample(number)]

    def _column(self, number: int, times: int | None = None) -> Column:
        table = self.table
        # A cost that is tracked against an actual one is an amount, and so is a price for a quantity.
        priced = (
            table.headings[number].role == "cost" and not table.having("actual", "price") and times is None
        )
        is_cost = priced or (bool(self._having("score")) and table.headings[number].role in ("cost", "price"))
        if times:
            self.account.add("multiplied", f"{called(table, number)} × {called(table, times)}")
        return Column(
            number, "cost" if is_cost else "amount", times=f"{{{letters(times)}}}" if times else None
        )

    def _has_headings_for_names(self) -> bool:
        """As when each month has a row, and each line a column."""
        table = self.table
        roles = {heading_of(cell).role for cell in table.sample(self.name)} - {"total"}
        is_wide = len(table.holding("figure")) > 1 and not table.having(*FIGURE_ROLES)
        return is_wide and bool(roles) and roles <= {*FIGURE_ROLES, "score", "priority", "actual"}

    def _money(self) -> list[Column]:
        table = self.table
        if self._has_headings_for_names():
            raise unknown_layout(_("I found no lines here, only headings down the side."), self.place)
        if chosen := self._chosen():
            return chosen
        amounts, costs, totals = self._having("amount"), self._having("cost"), self._having("total")
        if costs or self._having("period"):
            amounts = [number for number in amounts if number not in table.holding("text")]
        amounts = [n for n in amounts if table.headings[n].rank == table.headings[amounts[0]].rank]
        if len(monthly := [number for number in amounts if self._is_under_a_month(number)]) > 1:
            return self._added_up(monthly)
        both = amounts[:1] + costs[:1]
        clash = len(both) > 1 and any(all(table.sheet.cell(row, n) for n in both) for row in table.rows())
        if len(amounts) > 1 or len(costs) > 1 or clash or (costs and totals):
            raise self._which(sorted(amounts + costs + totals * bool(costs)))
        quantities = self._having("quantity")
        if costs and quantities and not self._having("price"):
            raise self._each_or_all(costs[0], quantities[0])
        if amounts or costs:
            return [self._column(number) for number in amounts + costs]
        if periods := self._periods():
            return periods
        if table.having("min", "max", "weight"):
            return []
        if not totals and len(prices := self._having("price")) == 1 and len(quantities) < 2:
            return [self._column(prices[0], *quantities)]
        return self._unheaded_money(totals)

    def _periods(self) -> list[Column]:
        """Months, without the quarters and years that add them up."""
        table = self.table
        periods = sorted(self._having("period"))
        finest = min((table.headings[number].rank for number in periods), default=0)
        periods = [number for number in periods if table.headings[number].rank == finest]
        unknown = [n for n in table.holding("figure") if not table.headings[n].role and n != self.name]
        among = [n for n in unknown if periods and periods[0] < n < max(periods[-1], periods[0] + 2)]
        if 0 < len(among) < max(len(periods) - 1, 2):  # Likelier a misspelt month than a column beside each.
            raise self._which(sorted(periods + among), added=True)
        return self._added_up(periods)

    def _is_under_a_month(self, number: int) -> bool:
        """As in `Jan` above `Budget | Actual`."""
        above = self.table.sheet.cell(self.table.header_row - 1, number)
        return heading_of(above) == Heading("period")

    def _added_up(self, periods: list[int]) -> list[Column]:
        if len(periods) > 1:
            first, last = called(self.table, periods[0]), called(self.table, periods[-1])
            self.account.added_columns.append((first, last, letters(periods[0])))
        return [self._column(number) for number in periods]

    def _unheaded_money(self, totals: list[int]) -> list[Column]:
        table = self.table
        unknown = [n for n in table.holding("figure") if table.headings[n].role not in ("priority", "serial")]
        others = totals or [number for number in unknown if number != self.name]
        if len(others) > 1:
            raise self._which(others, added=len(others) == _MONTHS)
        self.account.add("taken_as_amounts", *(called(table, number) for number in others))
        return [self._column(number) for number in others]

    def _chosen(self) -> list[Column]:
        """The columns of money among those that the mapping names."""
        columns = []
        for text in self.mapping.use:
            if product := re.fullmatch(r"([A-Za-z]{1,3}) ?[x×*] ?([A-Za-z]{1,3})", text):
                numbers = [column_number(each) or 0 for each in product.groups()]
                if set(numbers) <= set(self.table.columns):
                    columns.append(self._column(*numbers))
                    continue
            scores = self._having("score") if self._having("cost") else []
            columns += [self._column(number) for number in self._numbered(text) if number not in scores]
        return list(dict.fromkeys(columns))

    def _numbered(self, text: str) -> list[int]:
        """A column by its letter, or every column with a heading."""
        table = self.table
        if (number := column_number(text)) and number in table.columns and (len(text) == 1 or text.isupper()):
            return [number]
        titled = [n for n in table.columns if vocabulary.phrase(table.title(n)) == vocabulary.phrase(text)]
        if not titled:
            columns = ", ".join(called(table, number) for number in table.columns[:12])
            missing = N_("There is no column “{name}” in this table. It has {columns}.")
            raise refusal(_(missing, name=clip(text), columns=columns))
        return titled

    def _score(self, taken: set[int]) -> list[Column]:
        scores = [number for number in self._having("score") if number not in taken]
        named = {vocabulary.phrase(text) for text in self.mapping.use}
        asked = [n for n in scores if named & {letters(n).lower(), vocabulary.phrase(self.table.title(n))}]
        if len(scores := asked or scores) > 1:
            raise self._which(scores, "score")
        return [Column(number, "score", self.table.headings[number].word) for number in scores]

    def _which(self, numbers: list[int], role: Role = "amount", *, added: bool = False) -> SheetQuestion:
        table, mapping = self.table, self.mapping
        answers = [
            answer(f"column {letters(number)}", mapping, use=[*mapping.use, letters(number)])
            for number in numbers[:_MOST_ANSWERS]
        ]
        if len({table.title(number) for number in numbers}) == 1 and (title := table.title(numbers[0])):
            answers.append(answer(f"all columns {title}", mapping, use=[title]))
        elif added:
            every = [letters(number) for number in numbers]
            answers.insert(0, answer(f"column {'+'.join(every)}", mapping, use=every))
        columns = few([called(table, number) for number in numbers])
        return SheetQuestion(
            _(_WHICH[role, table.has_header], row=table.header_row, columns=columns), answers
        )

    def _each_or_all(self, cost: int, quantity: int) -> SheetQuestion:
        table = self.table
        options = (f"{letters(cost)} x {letters(quantity)}", letters(cost))
        text = N_("Is column {cost} in row {row} for each one in column {quantity}, or for them all?")
        return SheetQuestion(
            _(text, cost=called(table, cost), row=table.header_row, quantity=called(table, quantity)),
            [answer(f"column {option}", self.mapping, use=[option]) for option in options],
        )
