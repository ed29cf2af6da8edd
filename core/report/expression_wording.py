"""The figures of an expression in words: `$135 × 52 / 12`, `40% of the total`, `people (22)`."""

import re
from collections import Counter
from collections.abc import Container
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import assert_never

from core.i18n import N_, _, listed
from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning, Measure, Scheduled
from core.language.solved import SolvedChecker
from core.language.tree import Call, Name, Node, Number, Product, Sum, fold, walk
from core.language.type_check import Kind
from core.problem.units import COUNT, is_currency
from core.report.number_format import NumberFormat, is_whole
from core.report.periods import PeriodNames
from core.report.strings import capital, one_line, spoken

_OF_ONE = {
    "abs": N_("the size of {figure}"),
    "ceil": N_("{figure} rounded up"),
    "floor": N_("{figure} rounded down"),
    "round": N_("{figure} rounded"),
    "sofar": N_("{figure} so far"),
    "overall": N_("{figure} in all"),
    "balance": N_("the balance of {figure}"),
    "interest": N_("the interest on {figure}"),
}
_OF_SEVERAL = {
    "min": (N_("the smaller of {figures}"), N_("the smallest of {figures}")),
    "max": (N_("the larger of {figures}"), N_("the largest of {figures}")),
}
_CALENDAR = frozenset({4, 7, 12, 13, 24, 26, 30, 52, 365})
_PARTS = frozenset(map(Fraction, {*range(1, 11), *_CALENDAR, 100}))
_EXCHANGE_NAME = re.compile(
    r"(?:^|[_ ])(?:fx|exchange|euros?|eur|usd|gbp|jpy|inr|chf|cad|aud)(?:$|[_ ])", re.I
)
_PRICE_NAME = re.compile(r"(?:^|[_ ])(?:price|cost|fee|salary|wage|rent|income|budget|per)(?:$|[_ ])", re.I)
_COUNT_NAME = re.compile(
    r"(?:^|[_ ])(?:people|staff|children|headcount|count|number|num|(?:head|guest|attendee|member|student"
    r"|employee|player|kid|seat|ticket|night|hour|day|week|month|year)s)(?:$|[_ ])",
    re.I,
)
_INITIALISM = re.compile(
    r"(?<![^ ])(?:[b-df-hj-np-tv-xz]{2,3}|[a-z]&[a-z]|ai|api|aws|ceo|cfo|ci|cpu|cto|emi|epf|gpu|hoa|hsa|ira"
    r"|isa|pto|qa|seo|sso|ui|uk|usa|ux|vat)(?![^ ])"
)
"""Two or three letters with no vowel, as in `hr` and `crm`, and the others that budgets often have."""


def heading(name: str) -> str:
    """The name of a line or a group that has no label: `Car loan`, `QA team`."""
    return "IT" if name == "it" else capital(_INITIALISM.sub(lambda word: word[0].upper(), spoken(name)))


def label(line: Line) -> str:
    given = one_line(line.label) if line.label != line.name else ""
    return given or heading(line.name)


def counts_things(defined: Defined) -> bool:
    """Whether it is a whole number that is named as a headcount is."""
    whole = (
        isinstance(defined.tree, Number) and not defined.tree.percent and defined.tree.value.denominator == 1
    )
    return whole and bool(_COUNT_NAME.search(defined.name)) and not _PRICE_NAME.search(defined.name)


class ExpressionWording:
    """Words the figures of one checked problem as noun phrases. With `values` off, no total is worked out."""

    def __init__(self, checked: Checked, figures: NumberFormat, *, values: bool = True) -> None:
        self.checked = checked
        self.figures = figures
        self.values = values
        self.kind = SolvedChecker(checked).figure
        self.units: dict[Defined, str] = {}
        """A definition has no unit of its own, so each takes the one that it was first worded in."""

    @cached_property
    def dates(self) -> PeriodNames:
        """Only with a calendar."""
        assert self.checked.problem.calendar and self.checked.time
        return PeriodNames(self.checked.problem.calendar, self.checked.time.periods)

    @property
    def is_dated(self) -> bool:
        return self.checked.problem.calendar is not None

    def label(self, line: Line) -> str:
        """A line's name away from its group's heading: `Rent (Grant)`, if another line is `Rent` too."""
        name = label(line)
        if self._labels[name.casefold()] < 2:
            return name
        return _("{line} ({group})", line=name, group=heading(line.group)) if line.group else name

    @cached_property
    def _labels(self) -> Counter[str]:
        return Counter(label(line).casefold() for line in self.checked.lines.values())

    def unit(self, kinds: list[Kind]) -> str:
        """The dimension of figures that are compared. It is empty where a rate may have changed it."""
        firm = [kind.unit for kind in kinds if kind.firm and kind.unit]
        units = firm or [kind.unit for kind in kinds if kind.unit]
        unit = next((unit for unit in units if unit != COUNT), COUNT if units else "")
        doubtful = not firm and not is_currency(unit) and len(self.checked.dimensions) > 1
        return "" if doubtful else unit

    def result_unit(self, tree: Node, *, parts: Container[Fraction] = _PARTS) -> str:
        """The unit of a figure that stands alone. `total / 75000` may be months or money, so it has none.

        Dividing by one of `parts` is taken to split an amount, as in `rent / 12`.
        """
        kind = self.kind(tree)
        return "" if not kind.firm and self._is_converted(tree, parts) else self.unit([kind])

    def goal_unit(self) -> str:
        """Splitting an amount would not change which plan is best, so a goal's divisor is a price."""
        assert self.checked.objective is not None
        return self.result_unit(self.checked.objective, parts=())

    def _is_converted(self, tree: Node, parts: Container[Fraction]) -> bool:
        for node in walk(tree):
            meaning = self.checked.names.get(fold(node.text)) if isinstance(node, Name) else None
            if isinstance(meaning, Defined) and self._is_converted(meaning.tree, parts):
                return True
            factors = (
                node.factors if isinstance(node, Product) and self.kind(node).unit not in ("", COUNT) else []
            )
            if any(self._converts(how, factor, parts) for how, factor in factors):
                return True
        return False

    def _converts(self, how: str, factor: Node, parts: Container[Fraction]) -> bool:
        kind = self.kind(factor)
        if kind.unit or kind.value is None or _is_percent(factor):
            return False
        if isinstance(factor, Name) and _EXCHANGE_NAME.search(factor.text):
            return True
        names = [node.text for node in walk(factor) if isinstance(node, Name)]
        if names:
            return how == "/" and not all(_COUNT_NAME.search(name) for name in names)
        return how == "/" and kind.value not in parts

    def worked(self, node: Node, unit: str, *, inside: bool = False) -> str:
        """With its result if it is arithmetic: after it, or first when more words will follow."""
        text = self.words(node, unit)
        value = self.kind(node).value if self.values else None
        if value is None or self._is_plain(node, unit):
            return text
        result = self.figures.amount(value, unit)
        named = isinstance(node, Name) and not isinstance(self.checked.meaning(node), Defined)
        if named or (isinstance(node, Call) and node.function == "total"):
            return f"{text} ({result})"
        exact = is_whole(value, unit)
        if inside or (isinstance(node, Call) and node.function in ("min", "max")):
            result = result if exact else _("about {figure}", figure=result)
            return f"{result} ({text})"
        return f"{text} {'=' if exact else '≈'} {result}"

    def repeated(self, node: Node, unit: str) -> str:
        """What comes in each period: `$3,000 every month`, or `$2,150 every 2 weeks from 8 January`."""
        terms = node.terms if isinstance(node, Sum) else [(1, node)]
        if isinstance(node, Call) and node.function == "grown":
            figure, rate = self.repeated(node.arguments[0], unit), self._term(node.arguments[1], "")
            return _("{figure}, growing by {rate} a year", figure=figure, rate=rate)
        if not any(self._on_schedule(term) for _sign, term in terms):
            return _("{figure} {often}", figure=self.worked(node, unit, inside=True), often=self.dates.every)
        if not terms[1:] or any(sign < 0 for sign, _term in terms):
            return self.words(node, unit)
        return listed(self.repeated(term, unit) for _sign, term in terms)

    def _on_schedule(self, node: Node) -> tuple[Node, str] | None:
        """In `2150 * paydays`, the amount and the days on which it comes."""
        for at, (how, factor) in enumerate(node.factors if isinstance(node, Product) else []):
            meaning = self.checked.meaning(factor) if isinstance(factor, Name) else None
            if how == "*" and isinstance(meaning, Scheduled) and isinstance(node, Product):
                rest = node.factors[:at] + node.factors[at + 1 :]
                if rest[0][0] == "*" and all(self.kind(each).known for _how, each in rest):
                    schedule = next(
                        each for each in self.checked.problem.schedules if each.name == meaning.name
                    )
                    return Product(rest) if rest[1:] else rest[0][1], self.dates.schedule(schedule)
        return None

    def _within_a_span(self, node: Node) -> tuple[Node, range] | None:
        """In `travel * year_2`, the figure and the run of periods in which the schedule falls once each."""
        match node:
            case Product([("*", figure), ("*", Name() as name)]):
                if isinstance(meaning := self.checked.meaning(name), Scheduled) and 1 in meaning.counts:
                    run = range(start := meaning.counts.index(1), start + sum(meaning.counts))
                    return (figure, run) if meaning.counts[start : run.stop] == [1] * len(run) else None
        return None

    def _is_plain(self, node: Node, unit: str) -> bool:
        """Whether its words already give its value."""
        if isinstance(node, Sum) and len(node.terms) == 1:
            return isinstance(node.terms[0][1], Number)
        if isinstance(node, Name):
            meaning = self.checked.meaning(node)
            return isinstance(meaning, Defined) and not (_is_percent(meaning.tree) and unit)
        return isinstance(node, Number) and not (node.percent and unit)

    def words(self, node: Node, unit: str) -> str:
        match node:
            case Number():
                return self.figures.percent(node.value) if node.percent else self._figure(node.value, unit)
            case Name():
                return self.named(self.checked.meaning(node), unit)
            case Sum():
                text = " ".join(
                    f"{'+' if sign > 0 else '−'} {self._term(term, unit)}" for sign, term in node.terms
                )
                return text[2:] if text[0] == "+" else "−" + text[2:]
            case Product():
                return self._product(node, unit)
            case Call():
                return self._call(node, unit)
        raise ValueError("A checked figure holds no rule.")

    def _figure(self, value: Fraction, unit: str) -> str:
        bare = unit in ("", COUNT)
        return self.figures.number(value) if bare else self.figures.amount(value, unit, exact=True)

    def named(self, meaning: Meaning, unit: str) -> str:
        match meaning:
            case Line():
                return self.label(meaning)
            case Group():
                return _("{group} subtotal", group=heading(meaning.name))
            case Defined():
                if meaning.value is None:
                    return spoken(meaning.name)
                unit = self.kind(meaning.tree).unit or unit
                if unit:
                    self.units.setdefault(meaning, unit)
                return f"{spoken(meaning.name)} ({self.defined_value(meaning, unit)})"
            case Measure():
                return self.measure(meaning)
        assert_never(meaning)

    def defined_value(self, defined: Defined, unit: str) -> str:
        assert defined.value is not None
        if _is_percent(defined.tree):
            return self.figures.percent(defined.value)
        return self._figure(defined.value, unit)

    def measure(self, measure: Measure) -> str:
        main, budgeted = measure.dimension == self.checked.dimension, measure.dimension in self.checked.limits
        unit = spoken(measure.dimension)
        money = main and (is_currency(unit) or not unit)
        if self.is_dated and money and measure.what != "used":
            return _("the income") if measure.what == "total" else _("the closing cash")
        if measure.what == "total":
            return _("the total") if main else _("the {unit} budget", unit=unit)
        if measure.what == "left":
            return _("the money left") if money else _("the {unit} left", unit=unit)
        if money or is_currency(unit):
            return _("the money spent") if main else _("the {unit} spent", unit=unit)
        if budgeted:
            return _("the {unit} used", unit=unit)
        return _("the total {unit}", unit=unit)

    def measure_of(self, node: Node) -> Measure | None:
        if isinstance(node, Call) and node.function in MEASURES:
            return self.checked.measure(node)
        meaning = self.checked.meaning(node) if isinstance(node, Name) else None
        return meaning if isinstance(meaning, Measure) else None

    def unit_after(self, node: Node, unit: str) -> str:
        """The unit of a figure that follows `node`. A score names its own: `the total votes is 5`."""
        score = not is_currency(unit) and unit not in self.checked.limits
        return "" if score and self.measure_of(node) == Measure("used", unit) else unit

    def is_description(self, node: Node) -> bool:
        """Whether it opens with words of ours (`the cost of…`), not with a name, a figure or a bracket."""
        match node:
            case Product():
                first = _percent_first(node)[0][1]
            case (
                Sum([(1, first), *_])
                | Call("sum" | "ceil" | "floor" | "sofar" | "overall" | "previous", [first, *_])
                | Call("min" | "max", [first])
            ):
                pass
            case _:
                return isinstance(node, Call) or self.measure_of(node) is not None
        factor = isinstance(node, Product) or (isinstance(node, Call) and node.function in _OF_ONE)
        bracketed = _needs_brackets(first) or (factor and isinstance(first, Product))
        return not bracketed and self.is_description(first)

    def _term(self, node: Node, unit: str) -> str:
        text = self.words(node, unit)
        return f"({text})" if _needs_brackets(node) or self._on_schedule(node) else text

    def _factor(self, node: Node, unit: str) -> str:
        bracketed = isinstance(node, Product) and not (len(node.factors) == 2 and self._foreign(node))
        return f"({self.words(node, unit)})" if bracketed else self._term(node, unit)

    def is_rate(self, meaning: Meaning) -> bool:
        """`EUR = 1.08`, in a plan that is in another currency."""
        return (
            isinstance(meaning, Defined)
            and meaning.value is not None
            and is_currency(meaning.name)
            and is_currency(self.checked.dimension)
        )

    def _foreign(self, node: Product) -> tuple[int, str] | None:
        """In `85 * EUR`, the place of 85 and its currency."""
        for at, ((how, figure), (then, rate)) in enumerate(pairwise(node.factors)):
            written = how == then == "*" and isinstance(figure, Number) and not figure.percent
            if written and isinstance(rate, Name) and self.is_rate(meaning := self.checked.meaning(rate)):
                assert isinstance(meaning, Defined)
                return at, meaning.name
        return None

    def _product(self, node: Product, unit: str) -> str:
        if scheduled := self._on_schedule(node):
            return _(
                "{figure} {often}", figure=self.worked(scheduled[0], unit, inside=True), often=scheduled[1]
            )
        foreign = self._foreign(node)
        factors = (
            [each for at, each in enumerate(node.factors) if at != foreign[0] + 1]
            if foreign
            else _percent_first(node)
        )
        kinds = [self.kind(factor) for _how, factor in factors]
        priced, unit = foreign or (self._priced(factors, kinds, unit), unit)
        text = ""
        for at, (how, factor) in enumerate(factors):
            words = self._factor(factor, unit if at == priced else kinds[at].unit)
            if at == 1 and how == "*" and _is_percent(factors[0][1]):
                text = _(self._share_of(factor), percent=text, figure=words)
            else:
                text = f"{text} {'/' if how == '/' else '×'} {words}" if at else words
        return text

    def _share_of(self, node: Node) -> str:
        """The commonest shares are whole phrases, since many languages join “of” and “the”."""
        main = self.checked.dimension
        if self.measure_of(node) != Measure("total", main):
            return N_("{percent} of {figure}")
        if self.is_dated and (is_currency(main) or not main):
            return N_("{percent} of the income")
        return N_("{percent} of the total")

    def _priced(self, factors: list[tuple[str, Node]], kinds: list[Kind], unit: str) -> int | None:
        """Which factor is in the product's unit: 135 in 135 * 52 / 12. In doubt, none is said to be."""
        if unit in ("", COUNT) or any(kind.unit == unit for kind in kinds):
            return None
        sizes = {
            at: abs(kind.value)
            for at, ((how, factor), kind) in enumerate(zip(factors, kinds, strict=True))
            if how == "*" and kind.value is not None and not kind.unit
            if not self._is_multiplier(factor, kind.value, first=at == 0)
        }
        names = {at: factor for at in sizes if isinstance(factor := factors[at][1], Name)}
        prices = [at for at, name in names.items() if _PRICE_NAME.search(name.text)]
        if len(prices) == 1:
            return prices[0]
        if len(sizes) == 1:
            # 5 * 30 may be five things at 30, or thirty days at 5.
            ((at, size),) = sizes.items()
            rivals = [factor.value for how, factor in factors if how == "*" and isinstance(factor, Number)]
            return None if size < 10 and any(size < rival <= 30 for rival in rivals) else at
        ranked = sorted(sizes, key=sizes.__getitem__, reverse=True)
        clear = ranked and ranked[0] not in names and sizes[ranked[0]] >= 4 * sizes[ranked[1]]
        return ranked[0] if clear else None

    def _is_multiplier(self, factor: Node, value: Fraction, *, first: bool) -> bool:
        if isinstance(factor, Name):
            meaning = self.checked.meaning(factor)
            if _PRICE_NAME.search(factor.text):
                return False
            if _COUNT_NAME.search(factor.text) or (
                isinstance(meaning, Defined) and _is_percent(meaning.tree)
            ):
                return True
        elif isinstance(factor, Call) and factor.function in ("ceil", "floor"):
            return True
        return _is_percent(factor) or abs(value) < 2 or (not first and value in _CALENDAR)

    def _call(self, node: Call, unit: str) -> str:
        function, arguments = node.function, node.arguments
        if function in MEASURES:
            return self.measure(self.checked.measure(node))
        if function == "cost":
            return _("the cost of {lines}", lines=listed(map(self._owner, arguments)))
        first = arguments[0]
        if function == "abs" and isinstance(first, Sum) and [sign for sign, _ in first.terms] == [1, -1]:
            one, other = (self._term(term, unit) for _sign, term in first.terms)
            return _("the gap between {one} and {other}", one=one, other=other)
        if function == "grown":
            known = self.values and self.kind(first).value is not None
            figure = self.worked(first, unit, inside=True) if known else self._factor(first, unit)
            rate = self._term(arguments[1], "")
            return _("{figure} growing by {rate} a year", figure=figure, rate=rate)
        if function == "previous":
            return self.dates.before(self._factor(first, unit))
        if function == "overall" and (part := self._within_a_span(first)):
            figure = _(_OF_ONE[function], figure=self._factor(part[0], unit))
            # Translators: a sum and its dates, as in “Travel in all” and “up to June”.
            return _("{sum} {when}", sum=figure, when=self.dates.during(part[1])).strip()
        if function in _OF_ONE:
            return _(_OF_ONE[function], figure=self._factor(first, unit))
        parts = [self._term(argument, unit) for argument in arguments]
        if function == "sum" or len(parts) == 1:
            return " + ".join(parts)
        return _(_OF_SEVERAL[function][len(parts) > 2], figures=listed(parts))

    def _owner(self, node: Node) -> str:
        meaning = self.checked.meaning(node) if isinstance(node, Name) else None
        return heading(meaning.name) if isinstance(meaning, Group) else self.words(node, "")


def _is_percent(node: Node) -> bool:
    return isinstance(node, Number) and node.percent


def _percent_first(node: Product) -> list[tuple[str, Node]]:
    factors = node.factors
    swap = len(factors) == 2 and factors[1][0] == "*" and _is_percent(factors[1][1])
    return factors[::-1] if swap else factors


def _needs_brackets(node: Node) -> bool:
    if isinstance(node, Call):
        if node.function in ("sofar", "overall", "previous", "balance", "interest"):
            return not isinstance(node.arguments[0], Name)
        return node.function not in MEASURES and (node.function != "cost" or len(node.arguments) > 1)
    return isinstance(node, Sum)
