"""Each line in each period, as a column or a constant, and expressions over them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from core.language.checked import Checked, Defined, Group, Line, Meaning, Scheduled
from core.language.timeline import Timeline
from core.language.tree import Call, Comparison, Name, Node, Number, Sum, walk
from core.problem.units import minor_unit
from core.solver.model.encode import Encoder, Figure
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Formula,
    Q,
    Site,
    Space,
    Unknown,
    Values,
    exact,
    fraction,
)

Plan = list[dict[str, Fraction]]
"""Each line's value in each period."""
_GROWTH_DIGITS = 10**12
"""Compound interest is kept to this, since exact powers have hundreds of digits and cents have two."""


@dataclass(frozen=True)
class Course:
    """What is taken as given about an account, so that the rest of it is linear."""

    paid: tuple[Fraction, ...] = ()
    """The payments of the first periods. Interest is exact up to the period after them."""
    cleared: int | None = None
    """The period of a debt's last payment."""
    caution: int = 0
    """Minor units of interest, each period, to count against the plan where interest is not exact."""
    minimums: bool = True


@dataclass(frozen=True)
class Cell:
    line: Line
    place: int
    name: str
    column: int


@dataclass(eq=False)
class Cells:
    checked: Checked
    courses: Mapping[Line, Course]
    whole: bool = False
    """Every amount that pays into a budget is whole minor units from the start."""
    space: Space = field(default_factory=Space)

    def __post_init__(self) -> None:
        assert self.checked.time
        self.time = self.checked.time
        self.known = Timeline(self.checked)
        self.places = self.known.places
        self.free: list[Cell] = []
        """By period and then by line, which is the order in which ties are settled."""
        self.columns: list[dict[str, int]] = [{} for _ in self.places]
        self.constants: Plan = [{} for _ in self.places]
        self.floors: dict[int, Q] = {}
        """What was already spent, and minimum payments."""
        for place in self.places:
            for line in self.checked.lines.values():
                self._add(line, place)
        self.encoders = [PeriodEncoder(self, place) for place in self.places]
        self._sums: dict[tuple[int, int], tuple[Node, list[Figure]]] = {}
        self._left: dict[str, list[Figure]] = {}
        self._exact: dict[Line, list[Fraction]] = {}

    def _add(self, line: Line, place: int) -> None:
        course, spent = self.courses.get(line, _FREE), self.time.facts[place].spent.get(line.name, _NOTHING)
        lapsed = course.cleared is not None and place > course.cleared
        if place < len(course.paid):
            self.constants[place][line.name] = course.paid[place]
        elif self.time.facts[place].closed or place not in line.periods or lapsed:
            self.constants[place][line.name] = spent
        else:
            cent = exact(minor_unit(line.unit))
            pays_in = self.whole and any(rate < 0 for rate in line.draws_in(place).values())
            step = exact(line.step) if line.step else exact(line.grain) if pays_in else None
            column = self.space.add(Unknown(ZERO, ONE if line.kind == "choice" else None, step, cent))
            self.columns[place][line.name] = column
            self.free.append(Cell(line, place, f"{line.name}@{place}", column))
            owing = line.account and course.minimums and place != course.cleared
            if (floor := max(spent, line.account.minimum) if owing and line.account else spent) > 0:
                self.floors[column] = exact(floor)

    def unrolled(self, cell: Cell) -> Line:
        """A cell as a line of its own. Payments and facts are to the minor unit, whatever `round_to` is."""
        line = cell.line
        fine = line.account or (line.round_to and fraction(self.floors.get(cell.column, ZERO)) % line.grain)
        rounding = None if fine else line.round_to
        return replace(line, name=cell.name, draws=line.draws_in(cell.place), round_to=rounding, prices=None)

    def plan(self, values: Values) -> Plan:
        plan = [dict.fromkeys(self.checked.lines, Fraction(0)) | each for each in self.constants]
        for cell in self.free:
            if value := values.get(cell.column):
                plan[cell.place][cell.line.name] = fraction(value)
        return plan

    def values(self, plan: Plan) -> dict[int, Q]:
        return {cell.column: exact(plan[cell.place][cell.line.name]) for cell in self.free}

    def cell(self, line: Line, place: int) -> Figure:
        column = self.columns[place].get(line.name)
        return (
            Figure({}, exact(self.constants[place][line.name])) if column is None else Figure({column: ONE})
        )

    def drawn(self, lines: Iterable[Line], dimension: str, place: int) -> Figure:
        found, columns, constants = Figure({}), self.columns[place], self.constants[place]
        for line in lines:
            if rate := line.draws_in(place).get(dimension) if dimension else Fraction(1):
                if (column := columns.get(line.name)) is not None:
                    found.terms[column] = found.terms.get(column, ZERO) + (ONE if rate == 1 else exact(rate))
                elif constants[line.name]:
                    found.constant += exact(rate * constants[line.name])
        return found

    def used(self, dimension: str, place: int) -> Figure:
        found = self.drawn(self.checked.lines.values(), dimension, place)
        found.constant += exact(self.time.facts[place].unassigned.get(dimension, Fraction(0)))
        return found

    def change(self, dimension: str, place: int) -> Figure:
        """What a period adds to the cash. The first adds the opening cash too."""
        arriving = self.known.at(place).value(Call("total", [Name(dimension)]))
        arriving += 0 if place else self.time.opening[dimension]
        return Figure({}, exact(arriving)).add(self.used(dimension, place), -ONE)

    def left(self, dimension: str, place: int) -> Figure:
        found = self._left.setdefault(dimension, [])
        for at in range(len(found), place + 1):
            figure = self.change(dimension, at)
            figure.unwritten = figure.constant
            found.append(figure.add(found[-1], ONE) if at and dimension in self.time.carried else figure)
        return found[place]

    def sofar(self, node: Node, side: int, place: int) -> Figure:
        _node, found = self._sums.setdefault((id(node), side), (node, []))
        for at in range(len(found), place + 1):
            found.append((found[-1].times(ONE) if at else Figure({})).add(self.at(at, node, side), ONE))
        return found[place]

    def at(self, place: int, node: Node, side: int) -> Figure:
        return self.encoders[place].figure(node, side)

    def exact_balances(self, line: Line) -> list[Fraction]:
        """The opening balance, then each period's for as long as the payments are constants."""
        if line not in self._exact:
            assert line.account
            found = self._exact[line] = [line.account.opening]
            for constants in self.constants:
                if line.name not in constants:
                    break
                interest = line.account.interest(found[-1])
                found.append(found[-1] + interest + line.account.sign * constants[line.name])
        return self._exact[line]

    def due(self, line: Line, place: int) -> Figure:
        """An account's balance with a period's interest, before its payment. Overpaying makes it negative."""
        account, balances = line.account, self.exact_balances(line)
        assert account
        start = min(place, len(balances) - 1)
        opening = exact(balances[start] + account.interest(balances[start]))
        doubt = self.courses.get(line, _FREE).caution if account.rate else 0
        caution = exact(-account.sign * account.cent * doubt)
        found, growth, factor = Figure({}), ONE, exact(1 + account.rate)
        for at in reversed(range(start, place)):
            found.constant += caution * growth
            growth = Q((2 * growth * factor * _GROWTH_DIGITS + 1) // 2, _GROWTH_DIGITS)
            found.add(self.cell(line, at), account.sign * growth)
        found.constant += opening * growth
        found.unwritten = found.constant
        return found

    def balance(self, line: Line, place: int) -> Figure:
        assert line.account
        return self.due(line, place).add(self.cell(line, place), Q(line.account.sign))


_FREE, _NOTHING = Course(), Fraction(0)


class PeriodEncoder(Encoder):
    """Expressions as they read in one period. With `ruled`, a line is without what was carried into it."""

    def __init__(self, cells: Cells, place: int, *, ruled: bool = False) -> None:
        super().__init__(cells.checked, cells.space, cells.columns[place])
        self.cells, self.place = cells, place
        self._carried = cells.time.facts[place].carried if ruled else {}

    @cached_property
    def _equated(self) -> set[int]:
        """An equality in any period may hold any cell."""
        rules = (node for rule in self.checked.rules.values() for node in walk(rule.tree))
        equal = any(isinstance(node, Comparison) and "==" in node.operators for node in rules)
        return {cell.column for cell in self.cells.free} if equal else set()

    def rule(self, node: Node, wanted: bool = True) -> Formula:
        if isinstance(node, Name) and not (figure := self.figure(node, 1)).terms:
            return Atom(self.space.nothing, 1, Q(bool(figure.constant) != wanted), ONE, kind="choice")
        return super().rule(node, wanted)

    def _exceeds(self, more: Node, less: Node, how: str, site: Site | None, **options: bool) -> Formula:
        """`balance(visa) == 0` needs no floor, which would take a search: no balance is below zero."""
        if how in ("==", ">=", "<=") and isinstance(less, Number) and not less.value and _is_balance(more):
            return Atom(self.space.nothing, 1, ZERO)
        return super()._exceeds(more, less, how, site, **options)

    def of(self, meaning: Meaning, side: int) -> Figure:
        cells, place = self.cells, self.place
        if isinstance(meaning, Line):
            return self._less_carried(cells.cell(meaning, place), [meaning], "")
        if isinstance(meaning, Scheduled):
            return Figure({}, Q(meaning.counts[place]))
        if isinstance(meaning, Defined):
            return super().of(meaning, side)
        if isinstance(meaning, Group):
            found = cells.drawn(meaning.lines, meaning.unit, place)
            return self._less_carried(found, meaning.lines, meaning.unit)
        if meaning.what == "total":
            return Figure({}, exact(cells.known.at(place).of(meaning)))
        return (cells.left if meaning.what == "left" else cells.used)(meaning.dimension, place)

    def _less_carried(self, figure: Figure, lines: list[Line], dimension: str) -> Figure:
        for line in lines if self._carried else ():
            rate = line.draws_in(self.place).get(dimension, 0) if dimension else 1
            figure.constant -= exact(Fraction(rate * self._carried.get(line.name, 0)))
        return figure

    def _call(self, node: Call, side: int) -> Figure:
        cells, place, first = self.cells, self.place, node.arguments[0]
        match node.function:
            case "cost":
                lines, dimension = self.checked.priced(node), self.checked.dimension
                return self._less_carried(cells.drawn(lines, dimension, place), lines, dimension)
            case "previous":
                return cells.at(place - 1, first, side) if place else Figure({})
            case "sofar" | "overall":
                return cells.sofar(first, side, place if node.function == "sofar" else cells.places[-1])
            case "in period":
                return cells.at(int(self.figure(node.arguments[1], 1).constant), first, side)
            case "grown":
                growth = (1 + self.figure(node.arguments[1], 1).constant) ** cells.time.years[place]
                return self.figure(first, side).times(growth)
            case "balance":
                return self._balance(self.checked.account(node), place, side)
            case "interest":
                return self._interest(self.checked.account(node), side)
        return super()._call(node, side)

    def _balance(self, line: Line, place: int, side: int) -> Figure:
        assert line.account
        cleared = self.cells.courses.get(line, _FREE).cleared
        if cleared is not None and place >= cleared:
            return Figure({})
        figure = self.cells.balance(line, place)
        if line.account.kind == "savings" or side > 0:
            return figure
        return self._helper("max", [figure, Figure({})], side)  # Overpaying one debt does not pay another.

    def _interest(self, line: Line, side: int) -> Figure:
        assert line.account
        balances = self.cells.exact_balances(line)
        if self.place < len(balances):
            return Figure({}, exact(line.account.interest(balances[self.place])))
        return self._balance(line, self.place - 1, side).times(exact(line.account.rate))


def _is_balance(node: Node) -> bool:
    if isinstance(node, Sum):
        return all(sign > 0 and _is_balance(term) for sign, term in node.terms)
    return isinstance(node, Call) and node.function == "balance"
