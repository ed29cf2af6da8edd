"""A checked problem to formulas over columns."""

from collections.abc import Container, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning, Measure
from core.language.tree import (
    And,
    Call,
    Comparison,
    Implies,
    Name,
    Node,
    Not,
    Number,
    Or,
    Product,
    Sum,
    children,
    walk,
)
from core.problem.units import minor_unit
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Either,
    Formula,
    Helper,
    Q,
    Site,
    Space,
    Terms,
    Unknown,
    all_of,
    apply,
    common_step,
    exact,
    round_down,
)

_OPPOSITE = {"<=": ">", ">=": "<", "<": ">=", ">": "<=", "==": "!=", "!=": "=="}
_HAIR = Q(1, 10**9)


@dataclass(slots=True)
class Figure:
    """`terms + constant`, which is a true bound on an expression wherever `needs` hold."""

    terms: Terms
    constant: Q = ZERO
    unwritten: Q = ZERO
    """The part of the constant that came from `left`."""
    needs: dict[int, Formula] = field(default_factory=dict)
    """By helper column, times the side on which it is needed."""

    def add(self, other: "Figure", factor: Q) -> "Figure":
        terms = self.terms
        for column, rate in other.terms.items():
            terms[column] = terms[column] + rate * factor if column in terms else rate * factor
        self.constant += other.constant * factor
        if other.unwritten:
            self.unwritten += other.unwritten * factor
        if other.needs:
            self.needs.update(other.needs)
        return self

    def times(self, factor: Q) -> "Figure":
        return Figure({}).add(self, factor)


def line_columns(checked: Checked, space: Space, whole: Container[str] = ()) -> dict[str, int]:
    """The amounts named in `whole` are whole minor units from the start."""
    columns = {}
    for name, line in checked.lines.items():
        fineness = exact(minor_unit(line.unit))
        step = exact(line.grain) if line.step or name in whole else None
        columns[name] = space.add(Unknown(ZERO, ONE if line.kind == "choice" else None, step, fineness))
    return columns


class Encoder:
    """`totals` gives a budget's limit a column of its own, to ask how high it would have to be."""

    def __init__(
        self, checked: Checked, space: Space, lines: dict[str, int], totals: dict[str, int] | None = None
    ) -> None:
        self.checked, self.space, self.lines = checked, space, lines
        self.totals = totals or {}
        self.saw_total = False
        self._landings = checked.landings
        self._known: dict[tuple[Meaning | int, int], Figure] = {}
        self._roundings: dict[Hashable, int] = {}
        self._nodes: list[Node] = []
        """Keeps the nodes in `_known` alive, so that no other gets the same `id`."""

    def rule(self, node: Node, wanted: bool = True) -> Formula:
        if isinstance(node, Comparison):
            parts = [self._link(node, at, wanted) for at in range(len(node.operators))]
            return _joined(parts, wanted)
        if isinstance(node, And | Or):
            return _joined([self.rule(part, wanted) for part in node.parts], isinstance(node, And) == wanted)
        if isinstance(node, Not):
            return self.rule(node.part, not wanted)
        if isinstance(node, Implies):
            parts = [self.rule(node.condition, not wanted), self.rule(node.consequence, wanted)]
            return _joined(parts, not wanted)
        (column,) = self.figure(node, 1).terms
        return Atom(column, 1 if wanted else -1, ONE if wanted else ZERO, ONE, kind="choice")

    def _link(self, node: Comparison, at: int, wanted: bool) -> Formula:
        how = node.operators[at] if wanted else _OPPOSITE[node.operators[at]]
        left, right = node.operands[at], node.operands[at + 1]
        parts = []
        for eased_by in (1, -1) if how in ("==", "!=") else (-1,) if how[0] == ">" else (1,):
            site = Site(id(node), at, eased_by) if wanted and how != "!=" else None
            more, less = (right, left) if eased_by > 0 else (left, right)
            parts.append(self._exceeds(more, less, how, site, negated=not wanted))
        return _joined(parts, how != "!=")

    def _exceeds(
        self, more: Node, less: Node, how: str, site: Site | None, *, negated: bool = False
    ) -> Formula:
        high, low = self.figure(more, 1), self.figure(less, -1)
        gap = high.times(ONE).add(low, -ONE)
        written = gap.constant - gap.unwritten
        if not high.terms or not low.terms:
            written = (low.constant if not low.terms else high.constant) or written
        strict = how in ("<", ">", "!=")
        column, sign, bound, _, unit, *_ = self._positive(gap, strict=strict, negated=negated)
        unknown = self.space.unknowns.get(column)
        if unknown and unknown.high == 1:
            atom = Atom(column, sign, bound, ONE, unit, None, "choice")
        else:
            scale = abs(written) / unit if written else None
            atom = Atom(column, sign, bound, scale, unit, site, "equality" if how == "==" else "limit")
        return all_of([atom, *gap.needs.values()]) if gap.needs else atom

    def _positive(self, figure: Figure, *, strict: bool = False, negated: bool = False) -> Atom:
        """A written `<` needs a minor unit. The denial of `<=` needs only the least that a plan can give."""
        atom = self.space.at_least(figure.terms, -figure.constant)
        if not strict:
            return atom
        if grain := self.space.grains.get(atom.column):
            return atom._replace(bound=round_down(atom.bound, grain) + grain)
        unknowns = [self.space.unknowns[column] for column in self.space.terms(atom.column)]
        margin = min(each.fineness for each in unknowns if not each.step)
        if negated:
            margin = min(margin, self.space.lattice(figure.terms, figure.constant))
        return atom.moved(margin / atom.unit)

    def figure(self, node: Node, side: int) -> Figure:
        """A figure that is at most the expression (`side` 1) or at least it (-1), and can equal it.

        Knowing the side keeps `max(a, b) <= 5` and `abs(a - b) <= 5` free of any search.
        """
        if isinstance(node, Number):
            return Figure({}, exact(node.value))
        if isinstance(node, Name):
            return self.of(self.checked.meaning(node), side)
        if isinstance(node, Sum):
            result = Figure({})
            for sign, term in node.terms:
                result.add(self.figure(term, side * sign), ONE if sign > 0 else -ONE)
            return result
        if isinstance(node, Product | Call) and (id(node), side) not in self._known:
            self._nodes.append(node)
            found = self._product(node, side) if isinstance(node, Product) else self._call(node, side)
            self._known[id(node), side] = found
        return self._known[id(node), side]

    def of(self, meaning: Meaning, side: int) -> Figure:
        if isinstance(meaning, Line):
            return Figure({self.lines[meaning.name]: ONE})
        if (meaning, side) not in self._known:
            if isinstance(meaning, Group):
                found = Figure(self.drawn(meaning.lines, meaning.unit))
            elif isinstance(meaning, Defined):
                self._land()
                found = self.figure(meaning.tree, side)
            elif meaning.what == "used":
                found = Figure(self.drawn(self.checked.lines.values(), meaning.dimension))
            else:
                found = self._total(meaning.dimension)
                if meaning.what == "left":
                    found.unwritten = found.constant
                    found.add(Figure(self.drawn(self.checked.lines.values(), meaning.dimension)), -ONE)
            self._known[meaning, side] = found
        return self._known[meaning, side]

    def _land(self) -> None:
        landings, self._landings = self._landings, []
        for landing in landings:
            self.of(landing, 1)
            self.of(landing, -1)

    def _total(self, dimension: str) -> Figure:
        self.saw_total = True
        if dimension in self.totals:
            return Figure({self.totals[dimension]: ONE})
        return Figure({}, exact(self.checked.limits[dimension]))

    def drawn(self, lines: Iterable[Line], dimension: str) -> Terms:
        terms: Terms = {}
        for line in lines:
            if rate := self.checked.rate(line, dimension):
                column = self.lines[line.name]
                terms[column] = terms.get(column, ZERO) + exact(rate)
        return terms

    def _product(self, node: Product, side: int) -> Figure:
        factor, varying = ONE, None
        for how, part in node.factors:
            figure = self.figure(part, side)
            if not figure.terms:
                factor = factor * figure.constant if how == "*" else factor / figure.constant
            elif varying is None and how == "*":
                varying = part
            else:  # Only a total with a column of its own gets here: take it as it stands.
                return Encoder(self.checked, self.space, self.lines).figure(node, side)
        if varying is None:
            return Figure({}, factor)
        return self.figure(varying, side if factor > 0 else -side).times(factor)

    def _call(self, node: Call, side: int) -> Figure:
        if node.function in MEASURES:
            return self.of(self.checked.measure(node), side)
        if node.function == "round":
            return self.figure(self.checked.rounding(node), side)
        if node.function == "cost":
            return Figure(self.drawn(self.checked.priced(node), self.checked.dimension))
        arguments = [self.figure(argument, side) for argument in node.arguments]
        if node.function == "sum":
            result = Figure({})
            for argument in arguments:
                result.add(argument, ONE)
            return result
        if node.function == "abs":
            return self._helper("max", [*arguments, self.figure(node.arguments[0], -side).times(-ONE)], side)
        return self._helper(node.function, arguments, side)

    def _helper(self, function: str, arguments: list[Figure], side: int) -> Figure:
        if not any(argument.terms for argument in arguments):
            return Figure({}, apply(function, [argument.constant for argument in arguments]))
        whole = function in ("ceil", "floor")
        column = self._stand_in(function, arguments)
        needs: dict[int, Formula] = {}
        parts: list[Formula] = []
        for argument in arguments:
            needs.update(argument.needs)
            room = argument.times(Q(side)).add(Figure({column: ONE}), Q(-side))
            if whole and (function == "ceil") == (side > 0):
                parts.append(self._inside_one(room))
            else:
                parts.append(self._positive(room))
        needs[side * column] = _joined(parts, whole or (function == "min") == (side > 0))
        return Figure({column: ONE}, needs=needs)

    def _stand_in(self, function: str, arguments: list[Figure]) -> int:
        """A helper's column. All uses of one `floor` share it, or a search must learn that they agree."""
        whole, space = function in ("ceil", "floor"), self.space
        key = function, frozenset(arguments[0].terms.items()), arguments[0].constant
        if whole and key in self._roundings:
            return self._roundings[key]
        inside = [space.unknowns[column] for argument in arguments for column in argument.terms]
        fineness = min((each.fineness for each in inside if not each.step), default=Unknown().fineness)
        column = self._roundings[key] = space.add(Unknown(None, None, ONE if whole else None, fineness))
        lattice = common_step([space.lattice(each.terms, each.constant) for each in arguments])
        space.helpers[column] = Helper(function, [(each.terms, each.constant) for each in arguments], lattice)
        return column

    def _inside_one(self, room: Figure) -> Atom:
        """`room > -1`, by a margin that shuts out no plan in whole minor units.

        An equality can hold an amount between two of them, so the margin of such an amount is a hair.
        """
        room.constant += 1
        unknowns = self.space.unknowns
        loose = [column for column, rate in room.terms.items() if rate and not unknowns[column].step]
        if not loose:
            return self._positive(room, strict=True)
        margin = self.space.lattice(room.terms, room.constant)
        if any(column in self._equated or column in self.space.helpers for column in loose):
            margin *= _HAIR
        room.constant -= margin
        return self._positive(room)

    @cached_property
    def _equated(self) -> set[int]:
        """The lines that an equality names, other than inside `floor` or `ceil`."""
        checked = self.checked
        nodes = (node for rule in checked.rules.values() for node in walk(rule.tree))
        pending: list[Node] = [
            each for each in nodes if isinstance(each, Comparison) and "==" in each.operators
        ]
        seen: set[Meaning] = set()
        while pending:
            node = pending.pop()
            if isinstance(node, Call) and node.function in MEASURES:
                seen.add(checked.measure(node))
            elif isinstance(node, Name) and (meaning := checked.meaning(node)) not in seen:
                seen.add(meaning)
                pending += [meaning.tree] if isinstance(meaning, Defined) else []
            elif not (isinstance(node, Call) and node.function in ("ceil", "floor", "round")):
                pending += children(node)
        if any(
            isinstance(each, Group) or (isinstance(each, Measure) and each.what != "total") for each in seen
        ):
            return set(self.space.unknowns)
        return {self.lines[each.name] for each in seen if isinstance(each, Line)}


def _joined(parts: list[Formula], every: bool) -> Formula:
    if len(parts) == 1:
        return parts[0]
    return all_of(parts) if every else Either(tuple(parts))
