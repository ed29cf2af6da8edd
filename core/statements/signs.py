"""Which columns are the money, and which way each row's went."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property
from itertools import combinations, pairwise

from core.i18n import N_, _
from core.language.currencies import candidates
from core.sheets.grid import clip
from core.sheets.questions import refusal
from core.sheets.vocabulary import unit_in
from core.statements import vocabulary
from core.statements.cells import Figure, figure_in
from core.statements.records import Reader
from core.statements.table import MONEY, Table
from core.statements.vocabulary import plain

Amounts = dict[int, Decimal]
"""By row, in the file's order."""
Columns = tuple[int, ...]
"""One column, or that of money out and that of money in."""
_MOST_TYPES = 8


def _sign(value: Decimal) -> int:
    return (value > 0) - (value < 0)


@dataclass
class Money:
    table: Table
    reader: Reader
    mark: str
    rows: Sequence[int]
    """The transactions."""
    said: Mapping[int, str]
    """Each one's words."""
    newest_first: bool | None

    def __post_init__(self) -> None:
        self.amounts, self.moves = cache(self._amounts), cache(self._moves)

    def figure(self, row: int, column: int) -> Figure | None:
        return figure_in(self.table.sheet.cell(row, column), self.mark, self.reader.currency)

    def _written(self, column: int) -> Amounts:
        figures = {row: figure for row in self.rows if (figure := self.figure(row, column))}
        sides = {figure.side for figure in figures.values()} - {0}
        unmarked = -sides.pop() if len(sides) == 1 else 1
        is_marked = any(figure.side for figure in figures.values())
        return {
            row: abs(figure.value) * (figure.side or unmarked) if is_marked else figure.value
            for row, figure in figures.items()
        }

    def _amounts(self, columns: Columns) -> Amounts:
        """In a pair, a figure whose sign is not that of most in its column goes the other way."""
        if len(columns) == 1:
            return {row: value for row, value in self._written(columns[0]).items() if value}
        found = dict.fromkeys(self.rows, Decimal(0))
        for column, way in zip(columns, (-1, 1), strict=True):
            written = self._written(column)
            usual = -1 if sum(map(_sign, written.values())) < 0 else 1
            for row, value in written.items():
                found[row] += value * usual * way
        return {row: value for row, value in found.items() if value}

    @cached_property
    def columns(self) -> Columns:
        """Raises Doubt."""
        table, found = self.table, self._candidates()
        found = [each for each in found if self.moves(each)] or found
        billed = [each for each in found if self._is_billed(table.name(each[0]))]
        distinct: dict[tuple[Decimal, ...], Columns] = {}
        for each in billed or found:
            distinct.setdefault(tuple(map(abs, self.amounts(each).values())), each)
        if not distinct:
            raise refusal(_("This looks like a statement, but I found no column of amounts in it."))
        options = {
            " / ".join(clip(table.name(column)) for column in each): each for each in distinct.values()
        }
        choices = {
            name: _("{column}, as in {example}", column=name, example=abs(next(iter(values), 0)))
            for name, values in zip(options, distinct, strict=False)
        }
        only = next(iter(options)) if len(distinct) == 1 else None
        return options[self.reader.settle("amounts", only, _("Which column holds the amounts?"), choices)]

    def _is_billed(self, heading: str) -> bool:
        named = candidates(unit_in(heading) or "")
        return self.reader.currency in named or bool(vocabulary.BILLED.search(plain(heading)))

    def _candidates(self) -> list[Columns]:
        table = self.table
        usable = [c for c in table.having(*MONEY) if c in table.figures or c not in table.cells]
        singles, outs, ins = ([c for c in usable if table.roles[c] == role] for role in MONEY)
        found: list[Columns] = [*zip(outs, ins, strict=False), *((column,) for column in singles)]
        if not found and outs + ins:
            # The other side may go by a word that could be either, such as Payment.
            (known, *_more), way = outs + ins, 1 if outs else -1
            others = [c for c in table.figures if not table.roles.get(c) and self._take_turns(known, c)]
            found = [(known, others[0])[::way] if others else (known,)]
        if not found:
            free = [column for column in table.figures if table.roles.get(column) != "balance"]
            found = [pair for pair in combinations(free, 2) if self._take_turns(*pair)]
            found += [(column,) for column in free if not any(column in pair for pair in found)]
        counts = {each: len(self.amounts(each)) for each in found}
        return [each for each in found if counts[each] and 2 * counts[each] > max(counts.values())]

    def _take_turns(self, first: int, second: int) -> bool:
        one, other = self.amounts((first,)), self.amounts((second,))
        return bool(one and other) and one.keys().isdisjoint(other) and abs(first - second) <= 2

    def _moves(self, columns: Columns) -> dict[int, int]:
        """Which way each row moved a running balance. Empty unless a column runs with these amounts."""
        table, amounts = self.table, self.amounts(columns)
        for column in table.figures:
            if column in columns or table.roles.get(column) not in (None, "", "balance"):
                continue
            figures = [(row, each) for row in table.rows if (each := self.figure(row, column))]
            balances = [(row, -abs(f.value) if f.side < 0 else f.value) for row, f in figures]
            found = []
            for order in {None: (1, -1), False: (1,), True: (-1,)}[self.newest_first]:
                steps = {row: now - before for (_row, before), (row, now) in pairwise(balances[::order])}
                steps = {row: step for row, step in steps.items() if row in amounts}
                fitting = {row: _sign(step) for row, step in steps.items() if abs(step) == abs(amounts[row])}
                found += [fitting] * (2 * len(fitting) > len(steps))
            if len(found) == 1:
                return found[0]
        return {}

    def signed(self) -> tuple[Amounts, bool]:
        """Below zero for money out, and whether the file has that the other way round. Raises Doubt."""
        table, columns = self.table, self.columns
        amounts, roles = self.amounts(columns), [table.roles.get(column) for column in columns]
        if len(columns) == 2:
            signs = [{_sign(value) for value in self.amounts((column,)).values()} for column in columns]
            if "out" in roles or "in" in roles or signs == [{-1}, {1}]:
                return amounts, False
        elif roles[0] in ("out", "in"):
            is_negative = sum(map(_sign, amounts.values())) < 0
            return self._turned(amounts, "in" if (roles[0] == "in") != is_negative else "out")
        elif any(figure.side for row in amounts if (figure := self.figure(row, columns[0]))):
            return amounts, False
        moves = self.moves(columns)
        is_unsigned = len(columns) == 1 and all(value > 0 for value in amounts.values())
        if is_unsigned and (ways := self._by_balance(amounts, moves) or self._by_type(amounts)):
            return {row: value * ways[row] for row, value in amounts.items()}, False
        return self._turned(amounts, self._proved(amounts, moves))

    def with_fees(self, amounts: Amounts) -> Amounts:
        """A column of fees comes on top of the amounts if the balance shows that it does."""
        for fee, balance in zip(self.table.having("fee"), self.table.having("balance"), strict=False):
            steps = {abs(now - before) for before, now in pairwise(self._written(balance).values())}
            charged = {
                row: amounts[row] - abs(each) for row, each in self.amounts((fee,)).items() if row in amounts
            }
            if any(abs(each) in steps for each in charged.values()):
                return {row: value for row, value in (amounts | charged).items() if value}
        return amounts

    def _turned(self, amounts: Amounts, proved: str | None) -> tuple[Amounts, bool]:
        """`proved` is the way that a figure above zero goes."""
        usual = -1 if sum(map(_sign, amounts.values())) < 0 else 1
        row = next(row for row, value in amounts.items() if _sign(value) == usual)
        ways = dict(zip(("out", "in")[::usual], (_("Money out"), _("Money in")), strict=True))
        is_reversed = self.reader.settle("positive", proved, self._which_way(row), ways) == "out"
        return {row: -value for row, value in amounts.items()} if is_reversed else amounts, is_reversed

    def _which_way(self, row: int, text: str = N_("Is row {row} ({cells}) money out or money in?")) -> str:
        cells = [self.table.text(row, column) for column in (*self.table.words[:1], *self.columns)]
        return _(text, row=row, cells=", ".join(clip(each) for each in cells if each))

    def _proved(self, amounts: Amounts, moves: Mapping[int, int]) -> str | None:
        """A card's balance may be what is owed, so one that most rows raise proves nothing."""
        by_balance = _agreed([_sign(amounts[row]) * way for row, way in moves.items()])
        if by_balance and sum(moves.values()) <= 0:
            return by_balance
        stated = [_sign(amounts[row]) * way for row, way in self._stated().items() if row in amounts]
        worded = [_sign(value) for row, value in amounts.items() if self._sounds_incoming(row)]
        lean = sum(map(_sign, amounts.values()))
        is_mixed = abs(lean) < len(amounts)
        if by_words := _agreed(stated) or (_agreed(worded) if is_mixed else None):
            return by_words if by_words == "in" or lean >= 0 or stated else None
        if (
            lean == len(amounts)
            and not worded
            and "record" in (self.reader.said.get("use"), self.reader.earlier("use"))
        ):
            return "out"  # Someone has said that these rows are what was spent.
        return "in" if lean < 0 or (lean == 0 and not self.reader.earlier("positive")) else None

    def _sounds_incoming(self, row: int) -> bool:
        words = self.said[row]
        return bool(vocabulary.INCOME.search(words) or vocabulary.REFUND.search(words)) or (
            "thank" in words or "payment received" in words
        )

    def _stated(self) -> dict[int, int]:
        column = self._type_column
        ways = {row: way_of(self.table.text(row, column)) for row in self.rows} if column else {}
        return {row: way for row, way in ways.items() if way}

    @cached_property
    def _type_column(self) -> int | None:
        """Of the columns that say which way the money went, the one that says it of the most rows."""
        table, scores = self.table, {}
        for column, cells in table.cells.items():
            texts, role = {cell.text for cell in cells}, table.roles.get(column)
            known = sum(bool(way_of(cell.text)) for cell in cells) / len(cells)
            is_flag = len(texts) == 2 and all(len(text) <= 2 and text.isalpha() for text in texts)
            if (role == "type" and (known or is_flag)) or (known > 0.5 and role not in ("category", "payee")):
                scores[column] = known * len(cells)
        return max(scores, key=scores.__getitem__, default=None)

    def _by_type(self, amounts: Amounts) -> dict[int, int]:
        if (column := self._type_column) is None:
            return {}
        texts = {row: self.table.text(row, column) for row in amounts}
        ways = {text: way_of(text) for text in texts.values()}
        if len(ways) == 2 and "" in ways:
            ways[""] = -sum(ways.values())  # Only the credits are marked, or only the debits.
        unknown = [text for text, way in ways.items() if not way]
        if len(unknown) > _MOST_TYPES:
            text = N_(
                "The amounts have no signs, and I cannot tell from column {column} which are money out."
            )
            raise refusal(_(text, column=clip(self.table.name(column))))
        for text in unknown:
            question = _("Are the rows marked “{type}” money out or money in?", type=clip(text))
            ways[text] = self._asked(f"type {plain(text)}", None, question)
        return {row: ways[text] for row, text in texts.items()}

    def _by_balance(self, amounts: Amounts, moves: Mapping[int, int]) -> dict[int, int]:
        """Amounts with no signs, beside a balance that goes both ways."""
        stated = self._stated()
        open_rows = [row for row in amounts if row not in moves and row not in stated]
        if len(set(moves.values())) < 2 or len(open_rows) > _MOST_TYPES:
            return {}
        ways = {**moves, **stated}
        for row in open_rows:
            alike = {way for other, way in moves.items() if self.said[other] == self.said[row]}
            proved = _agreed([*alike] or [1] * self._sounds_incoming(row))
            text = N_("The balance settles the other rows. Is row {row} ({cells}) money out or money in?")
            ways[row] = self._asked(f"row {row}", proved, self._which_way(row, text), lasting=False)
        return ways

    def _asked(self, topic: str, proved: str | None, text: str, *, lasting: bool = True) -> int:
        ways = {"out": _("Money out"), "in": _("Money in")}
        return -1 if self.reader.settle(topic, proved, text, ways, lasting=lasting) == "out" else 1


def way_of(text: str) -> int:
    words = plain(text)
    if not words:
        return {"-": -1, "+": 1}.get(text, 0)
    return bool(vocabulary.IN.fullmatch(words)) - bool(vocabulary.OUT.fullmatch(words))


def _agreed(votes: Sequence[int]) -> str | None:
    """`in` or `out`, if four in five say so."""
    ((way, count),) = Counter(votes).most_common(1) or [(0, 0)]
    return {1: "in", -1: "out"}.get(way) if 5 * count >= 4 * len(votes) else None
