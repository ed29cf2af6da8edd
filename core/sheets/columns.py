"""Which of a table's columns could be the amounts, by its arithmetic and then by its headings."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, islice
from math import prod

from core.i18n import N_, _, listed
from core.language.currencies import candidates
from core.problem.sheet import Role, SheetMapping
from core.sheets import vocabulary
from core.sheets.grid import clip, column_number, letters
from core.sheets.questions import refusal
from core.sheets.sums import same
from core.sheets.tables import Table, heading_of
from core.sheets.vocabulary import Heading

_OTHER_ROLES: tuple[Role, ...] = ("group", "min", "max", "weight", "priority", "currency", "frequency")
_NOT_MONEY = (*_OTHER_ROLES, "required", "include", "score", "quantity", "actual", "serial", "date", "rest")
_MOST_COMPARED = 10


@dataclass(frozen=True)
class Column:
    number: int
    role: Role
    dimension: str | None = None
    times: str | None = None

    @property
    def factor(self) -> int | None:
        """The column that it is multiplied by."""
        return column_number((self.times or "").strip("{}"))


Money = tuple[Column, ...]
"""Columns that add up to each row's amount. None, in a table that has only bounds."""


def called(table: Table, number: int) -> str:
    return letters(number) + (f" ({clip(table.title(number), 24)})" if table.title(number) else "")


def money(table: Table, *numbers: int, times: int | None = None) -> Money:
    """A cost is bought whole, unless it is tracked against an actual one or is a price for a quantity."""
    roles = {table.headings.get(number, Heading()).role for number in numbers}
    is_whole = roles == {"cost"} and not table.having("actual", "price") and times is None
    is_whole = is_whole or (bool(table.having("score")) and roles <= {"cost", "price"})
    factor = f"{{{letters(times)}}}" if times else None
    return tuple(Column(number, "cost" if is_whole else "amount", times=factor) for number in numbers)


class Candidates:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.figures = [n for n in table.holding("figure") if n != table.name and not table.is_of_periods(n)]
        self.values = {
            n: {row: table.sums.figures[row, n] for row in table.sampled if (row, n) in table.sums.figures}
            for n in table.columns
        }
        self.possible = [n for n in self.figures if self._may_be_money(n)]
        products = {n: self._factors(n) for n in self.possible[-_MOST_COMPARED:]}
        self.products = [n for n, factors in products.items() if factors]
        factors = {each for found in products.values() for each in found}
        self.possible = [n for n in self.possible if n not in factors] or self.possible

    def _may_be_money(self, number: int) -> bool:
        table, values = self.table, list(self.values[number].values())
        is_ruled_out = table.headings[number].role in _NOT_MONEY or vocabulary.is_income(table.title(number))
        is_serial = len(values) > 2 and values == list(range(1, len(values) + 1))
        is_shares = 2 * sum("%" in cell.sign + cell.text for cell in table.sample(number)) > len(values)
        return not is_ruled_out and (self.is_plain(number) or not (is_serial or is_shares))

    def is_plain(self, number: int) -> bool:
        role = self.table.headings[number].role
        is_spending = vocabulary.side_of(self.table.title(number)) == "spending"
        return role in ("amount", "cost", "total", "period", "price") or is_spending

    def _factors(self, number: int) -> set[int]:
        """The columns of which this one is the product, as its formulas or else its figures show."""
        sums, ours = self.table.sums, {row: value for row, value in self.values[number].items() if value}
        products = [row for row in ours if re.search(r"\*|PRODUCT", sums.formula((row, number)))]
        cited = {at for row in products for each, at in sums.cited((row, number)) if each == row}
        if 2 * len(products) >= len(ours) and len(cited) > 1:
            return cited
        others = [n for n in self.figures if n < number][-_MOST_COMPARED:]
        ours = dict(islice(ours.items(), 2 * _MOST_COMPARED))
        for factors in (*combinations(others, 2), *combinations(others[-5:], 3)):
            rows = [row for row in ours if all(row in self.values[n] for n in factors)]
            fit = [row for row in rows if same(ours[row], prod(self.values[n][row] for n in factors))]
            if fit and 2 * len(rows) >= len(ours) and len(fit) >= 0.8 * len(rows):
                return set(factors)
        return set()

    def _adds_up(self, number: int) -> list[int]:
        """The columns just before this one that add up to it."""
        before, ours = [n for n in self.figures if n < number], self.values[number].items()
        for run in (before[start:] for start in range(len(before) - 1)):
            if all(same(value, sum(self.values[n].get(row, 0) for n in run)) for row, value in ours):
                return run
        return []

    def _having(self, *roles: str) -> list[int]:
        ruled_out = set(self.figures) - set(self.possible)
        found = [n for n in self.table.having(*roles) if n != self.table.name and n not in ruled_out]
        return [n for n in found if n in self.figures] or found * (not self.possible)

    def likely(self) -> list[Money]:
        """Those that nothing short of a total can tell apart, the likeliest first."""
        table, costs, totals = self.table, self._having("cost"), self._having("total")
        amounts, quantities = self._having("amount"), table.having("quantity")
        unknown = [n for n in self.possible if table.headings[n].role in ("", "name")]
        above = {n: heading_of(table.sheet.cell(table.header_row - 1, n)) for n in amounts}
        if len(monthly := [n for n in amounts if above[n] == Heading("period")]) > 1:
            return [money(table, *monthly)]
        both = amounts + costs
        if len(amounts) == len(costs) == 1 and not self.values[both[0]].keys() & self.values[both[1]]:
            return [money(table, *amounts) + money(table, *costs)]
        if both:
            is_vague = costs or table.headings[both[0]].rank == vocabulary.AMOUNT_RANK
            rivals = [n for n in unknown if n in self.products or vocabulary.may_be_budget(table.title(n))]
            found = [money(table, n) for n in self._latest_first(both + rivals + totals * bool(is_vague))]
            is_each = is_vague and not totals and "total" not in vocabulary.words(table.title(both[0]))
            counts = [] if amounts or table.having("score") else self._counts(unknown, both[0])
            pair = [] if both[0] in self.products else quantities + self._having("price") + counts
            return found + [money(table, both[0], times=n) for n in pair[:1] if is_each]
        if periods := self._periods(unknown):
            return periods + [money(table, n) for n in totals[-1:] if not table.having("actual")]
        if set(table.having("min", "max", "weight")) - {table.name} and not totals and not self.products:
            return [()]
        prices = self._having("price")
        if len(prices) == 1 and len(quantities) < 2 and not totals and not self.products:
            product = money(table, prices[0], times=next(iter(quantities), None))
            counted = [
                money(table, prices[0], times=n) for n in self._counts(unknown, prices[0]) if not quantities
            ]
            return [*counted, product, *(money(table, n) for n in unknown)]
        left = totals + [n for n in self.products if n in self.possible] or unknown + prices
        added = {each for n in left[-_MOST_COMPARED:] for each in self._adds_up(n)}
        return [money(table, n) for n in self._latest_first([n for n in left if n not in added])]

    def _counts(self, numbers: list[int], price: int) -> list[int]:
        """Those next to a price that hold only whole numbers."""
        return [
            n for n in numbers if abs(n - price) < 3 and all(v.is_integer() for v in self.values[n].values())
        ]

    def _latest_first(self, numbers: list[int]) -> list[int]:
        def merit(number: int) -> tuple[list[str], bool, float]:
            years = vocabulary.years_in(self.table.caption(number))
            return years, self.is_plain(number), sum(self.values[number].values())

        return sorted(set(numbers), key=merit, reverse=True)

    def _periods(self, unknown: list[int]) -> list[Money]:
        """Months, without the quarters and years that add them up."""
        periods = self._having("period")
        periods = [n for n in periods if self.table.headings[n].rank == self.table.headings[periods[0]].rank]
        if not periods:
            return []
        among = [n for n in unknown if periods[0] < n < max(periods[-1], periods[0] + 2)]
        is_misspelt = 0 < len(among) < max(len(periods) - 1, 2)  # Likelier than a column beside each month.
        return [money(self.table, *sorted(periods + among))] * is_misspelt + [money(self.table, *periods)]

    def unexplained(self, amounts: Money) -> list[int]:
        """Other columns that may be money, and that neither a heading nor the arithmetic accounts for."""
        table, ours = self.table, {n for each in amounts for n in (each.number, each.factor)}
        if len(amounts) != 1 or amounts[0].number in self.products or table.having("score"):
            return []
        number, values = amounts[0].number, self.values[amounts[0].number]
        ours.update(
            self._adds_up(number), (at for row in values for _row, at in table.sums.cited((row, number)))
        )
        loose = [n for n in self._loose if n not in ours and table.headings[n].role in ("", "name")]
        are_parts = all(same(values[row], sum(self.values[n].get(row, 0) for n in loose)) for row in values)
        return [] if are_parts else loose

    @cached_property
    def _loose(self) -> list[int]:
        table = self.table
        headed = [n for n in self.possible if n > (table.name or 0) and table.title(n)]
        return [n for n in headed if not vocabulary.is_detail(table.title(n))]

    def added(self) -> list[Money]:
        """Columns that may be the parts of each line, as labour and materials are."""
        table = self.table
        loose = [n for n in self._loose if not vocabulary.may_be_budget(table.caption(n))][:_MOST_COMPARED]
        if table.having("total", "period"):
            return []
        rows = {n: {row for row, value in self.values[n].items() if value} for n in loose}
        loose = [n for n in loose if rows[n]]
        apart = [
            (a, b) for a, b in combinations(loose, 2) if 4 * len(rows[a] & rows[b]) < len(rows[a] | rows[b])
        ]
        found: list[tuple[int, ...]] = [
            *sorted(apart, key=lambda pair: -len(rows[pair[0]] | rows[pair[1]]))[:2]
        ]
        if len(loose) > 1 and not self.products and not table.having("price"):
            found += [tuple(loose)] * (not self._adds_up(loose[-1]))
        return [tuple(Column(number, "amount") for number in each) for each in found]

    def unlikely(self) -> list[Money]:
        table, figures = self.table, self.figures[-2 * _MOST_COMPARED :]
        found = [money(table, n) for n in sorted(figures, key=lambda n: n not in self.possible)]
        unknown = [n for n in self.possible if not table.headings[n].role]
        if len(self.possible) == 2 and not all(vocabulary.may_be_budget(table.title(n)) for n in unknown):
            found.insert(2, money(table, self.possible[1], times=self.possible[0]))
        titles = [table.title(n) for n in self.possible]
        twins = [n for n in self.possible if table.title(n) and titles.count(table.title(n)) > 1]
        return found + [money(table, *each) for each in (twins, unknown) if len(each) > 1]


def used(table: Table, use: list[str]) -> Money:
    """The columns of money among those named by letter, by heading or as `C x B`."""
    found: list[Column] = []
    for text in use:
        numbers = [column_number(each) or 0 for each in re.split(r" [x×*] |[×*]", text)]
        if not set(numbers) <= set(table.columns) or (
            len(text) > 1 and text.isalpha() and not text.isupper()
        ):
            titled = [
                n for n in table.columns if vocabulary.phrase(table.title(n)) == vocabulary.phrase(text)
            ]
            found += money(table, *titled)
        else:
            found += money(table, numbers[0], times=numbers[1] if numbers[1:] else None)
    scores = table.having("score") if table.having("cost") else []
    return tuple(each for each in dict.fromkeys(found) if each.number not in scores)


def beside(table: Table, amounts: Money, use: list[str]) -> list[Column]:
    """The amounts with every other column that has a say: names, groups, bounds, priorities and scores."""
    taken = {table.name, *(each.number for each in amounts)}
    columns = [Column(table.name or 0, "name"), *amounts]
    for role in _OTHER_ROLES:
        found = [n for n in table.having(role) if n not in taken]
        if role in ("min", "max", "weight", "priority") and len(found) > 1:
            text = N_("Columns {both} both look like the {role}. Rename one of them.")
            raise refusal(_(text, both=listed(called(table, n) for n in found[:2]), role=role))
        found = found or table.having("required") * (role == "priority")
        columns += [Column(n, role) for n in found[:1] or _by_its_cells(table, role, amounts)]
    if any(each.role == "cost" for each in amounts):
        scores, named = [n for n in table.having("score") if n not in taken], set(map(vocabulary.phrase, use))
        asked = [n for n in scores if named & {letters(n).lower(), vocabulary.phrase(table.title(n))}]
        columns += [Column(n, "score", table.headings[n].word) for n in asked or scores]
    return columns


def _by_its_cells(table: Table, role: Role, amounts: Money) -> list[int]:
    """A column of periods or units under any heading, unless it describes a quantity."""
    is_counted = set(table.having("quantity", "price")) & set(table.holding("figure"))
    if role not in ("frequency", "currency") or len(amounts) != 1 or is_counted:
        return []
    main = amounts[0].number
    is_bare = not any(cell.sign or vocabulary.unit_in(cell.text) for cell in table.sample(main))
    for number in (n for n in table.holding("text") if n != table.name and table.headings[n].role != "group"):
        texts = [cell.text for cell in table.sample(number)]
        if role == "frequency":
            times = list(filter(None, map(vocabulary.times_a_year, texts)))
            fits = len(set(times)) > 1 and 2 * len(times) >= len(texts)
        elif vocabulary.is_unit_heading(table.title(number)):
            is_count = is_bare and table.holding("figure") == [main] and all(map(vocabulary.is_unit, texts))
            fits = is_count or any(map(candidates, texts))
        else:
            fits = len(set(texts)) > 1 and all(
                candidates(t) and (len(t) > 2 or not t.isalpha()) for t in texts
            )
        if fits and not (vocabulary.period_in if role == "frequency" else vocabulary.unit_in)(
            table.title(main)
        ):
            return [number]
    return []


def mapped(table: Table, mapping: SheetMapping) -> list[Column]:
    columns = []
    for index, each in enumerate(mapping.columns):
        if (number := column_number(each.column)) is None or number not in table.columns:
            text = N_("“{name}” is not the letter of a column with anything in it.")
            raise refusal(_(text, name=clip(each.column)), f"columns[{index}].column")
        columns.append(Column(number, each.role, each.dimension, each.times))
    roles = [column.role for column in columns]
    if "name" not in roles or not {"amount", "cost", "min", "max", "weight", "score"}.intersection(roles):
        raise refusal(_("Map a column of names, and at least one of figures."), "columns")
    if len(set(columns)) < len(columns):
        raise refusal(_("A column is listed twice, and would be counted twice."), "columns")
    if twice := next((role for role in ("name", *_OTHER_ROLES) if roles.count(role) > 1), None):
        raise refusal(_("Only one column can have the role {role}.", role=twice), "columns")
    return columns
