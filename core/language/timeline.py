"""An expression's exact value in one period of a plan, or over its whole calendar."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple, Self

from core.language.checked import MEASURES, Checked, Defined, Line, Meaning, Measure, Scheduled
from core.language.evaluate import Evaluator
from core.language.tree import Call, Name, Node, Number, Product, Sum, fold, walk
from core.problem import Result

_ZERO = Fraction(0)


class Statement(NamedTuple):
    """An account in one period."""

    interest: Fraction
    balance: Fraction
    """At its end."""


class Timeline:
    """A plan, as each line's value in each period. With none, it evaluates only what has no unknowns."""

    def __init__(self, checked: Checked, values: Sequence[Mapping[str, Fraction]] = ()) -> None:
        assert checked.time
        self.checked, self.time = checked, checked.time
        self.places = range(len(self.time.periods))
        self._periods = [_InPeriod(self, at, values[at] if values else {}) for at in self.places]
        self._running: dict[int, tuple[Node, list[Fraction]]] = {}
        self._cash: dict[str, list[Fraction]] = {}
        self._statements: dict[Line, list[Statement]] = {}

    @classmethod
    def of(cls, checked: Checked, result: Result) -> Self:
        """The plan in a result. A replanned problem with no calendar is one period."""
        periods = [period.values for period in result.periods] or [result.values]
        return cls(checked, [{name: Fraction(value) for name, value in each.items()} for each in periods])

    def at(self, place: int) -> Evaluator:
        return self._periods[place]

    def ruled(self, place: int) -> Evaluator:
        """A period as its rules see it: each line without what was carried into it."""
        period, carried = self._periods[place], self.time.facts[place].carried
        if not carried:
            return period
        values = {name: value - carried.get(name, 0) for name, value in period.values.items()}
        return _InPeriod(self, place, values)

    def whole(self, node: Node, places: range | None = None) -> Fraction:
        """Over the calendar, or a run of its periods: what flows is added up, and a balance is the last."""
        places = self.places if places is None else places
        return self.at(places[-1]).value(over(self.checked, node, places))

    def running(self, node: Node) -> list[Fraction]:
        """`sofar(node)` in each period."""
        if id(node) not in self._running:
            self._running[id(node)] = node, list(accumulate(each.value(node) for each in self._periods))
        return self._running[id(node)][1]

    def cash(self, dimension: str) -> list[Fraction]:
        """What is left of a budget at the end of each period."""
        if dimension not in self._cash:
            total, used = Measure("total", dimension), Measure("used", dimension)
            changes = [each.of(total) - each.of(used) for each in self._periods]
            changes[0] += self.time.opening[dimension]
            self._cash[dimension] = list(accumulate(changes)) if dimension in self.time.carried else changes
        return self._cash[dimension]

    def statements(self, line: Line) -> list[Statement]:
        """An account, replayed from its payments."""
        if line not in self._statements:
            assert line.account
            balance, self._statements[line] = line.account.opening, []
            for period in self._periods:
                interest = line.account.interest(balance)
                balance += interest + line.account.sign * period.values[line.name]
                self._statements[line].append(Statement(interest, balance))
        return self._statements[line]


class _InPeriod(Evaluator):
    def __init__(self, timeline: Timeline, place: int, values: Mapping[str, Fraction]) -> None:
        super().__init__(timeline.checked, values)
        self.timeline, self.place = timeline, place

    def value(self, node: Node) -> Fraction:
        if not isinstance(node, Call):
            return super().value(node)
        timeline, place, first = self.timeline, self.place, node.arguments[0]
        match node.function:
            case "previous":
                return timeline.at(place - 1).value(first) if place else _ZERO
            case "sofar":
                return timeline.running(first)[place]
            case "overall":
                return timeline.running(first)[-1]
            case "in period":
                return timeline.at(int(self.value(node.arguments[1]))).value(first)
            case "grown":
                return self.value(first) * (1 + self.value(node.arguments[1])) ** timeline.time.years[place]
            case "balance":
                return timeline.statements(self.checked.account(node))[place].balance
            case "interest":
                return timeline.statements(self.checked.account(node))[place].interest
        return super().value(node)

    def of(self, meaning: Meaning) -> Fraction:
        if isinstance(meaning, Scheduled):
            return Fraction(meaning.counts[self.place])
        if not isinstance(meaning, Measure):
            return super().of(meaning)
        period = self.timeline._periods[self.place]  # Itself, unless it is `ruled`.
        if meaning not in period._known:
            period._known[meaning] = period._measure(meaning.what, meaning.dimension)
        return period._known[meaning]

    def _measure(self, what: str, dimension: str) -> Fraction:
        time = self.timeline.time
        fact = time.facts[self.place]
        if what == "left":
            return self.timeline.cash(dimension)[self.place]
        if what == "used":
            return self.drawn(self.checked.lines.values(), dimension) + fact.unassigned.get(dimension, 0)
        planned = self.value(time.limits[dimension])
        received = fact.received.get(dimension, planned)
        return received if fact.closed else max(planned, received)

    def drawn(self, lines: Iterable[Line], dimension: str) -> Fraction:
        total = _ZERO
        for line in lines:
            if value := self.values[line.name]:
                rate = line.draws_in(self.place).get(dimension, 0) if dimension else 1
                total += value if rate == 1 else rate * value
        return total


def over(checked: Checked, node: Node, places: range) -> Node:
    """A tree that means `node` over a run of periods, when it is evaluated in the last of them."""
    meaning = checked.meaning(node) if isinstance(node, Name) else None
    if isinstance(meaning, Defined) and not isinstance(meaning, Scheduled):
        return over(checked, meaning.tree, places) if meaning.value is None else node
    measure = checked.measure(node) if isinstance(node, Call) and node.function in MEASURES else meaning
    if isinstance(measure, Measure) and measure.what == "left":
        assert checked.time
        return node if measure.dimension in checked.time.carried else _added_up(node, places)
    match node:
        case Number() | Call("sofar" | "overall" | "balance"):
            return node
        case Sum():
            return Sum([(sign, over(checked, term, places)) for sign, term in node.terms])
        case Product() if sum(how == "*" and _varies(checked, part) for how, part in node.factors) < 2:
            return Product([(how, over(checked, factor, places)) for how, factor in node.factors])
        case Call("sum" | "min" | "max" | "abs" | "ceil" | "floor" | "round"):
            return Call(node.function, [over(checked, each, places) for each in node.arguments])
    return _added_up(node, places)


def _added_up(node: Node, places: range) -> Node:
    """Nobody can write `in period`, since a function's name has no space."""
    return Sum([(1, Call("in period", [node, Number(Fraction(place))])) for place in places])


def _varies(checked: Checked, node: Node) -> bool:
    def is_constant(name: Name) -> bool:
        meaning = checked.names.get(fold(name.text))
        return isinstance(meaning, Defined) and meaning.value is not None

    return any(
        (isinstance(each, Call) and each.function == "grown")
        or (isinstance(each, Name) and not is_constant(each))
        for each in walk(node)
    )
