"""What kind of thing each expression is, and the mistakes that show up in finding out."""

from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from core.i18n import N_, _
from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning, Measure, Scheduled
from core.language.evaluate import Evaluator, apply
from core.language.parser import Unreadable
from core.language.timeline import Timeline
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
    fold,
    positions,
)
from core.problem import limits
from core.problem.units import COUNT, is_currency

OVER_TIME = ("previous", "sofar", "overall", "grown", "balance", "interest")
FUNCTIONS = ("sum", "min", "max", "abs", "ceil", "floor", "round", "cost", *MEASURES, *OVER_TIME)
_MAX_NESTING = 3 * limits.MAX_DEPTH + 10
_LANDING_HEIGHT = 60
_MAX_SUGGESTIONS = 10
_MAX_DENOMINATOR = 10**limits.MAX_COMPUTED_DIGITS
_DIVIDED = N_("You cannot divide by an unknown. Multiply out instead: a / b <= 2 is a <= 2 * b.")
_MULTIPLIED = N_(
    "Two unknowns cannot be multiplied. Make one of them a fixed figure, "
    "or give the line a cost for each unit."
)


class Kind(NamedTuple):
    value: Fraction | None = None
    """Null when it depends on the plan, or on the period."""
    unit: str = ""
    firm: bool = False
    """False once a factor that may be a rate has touched the unit."""
    scale: Fraction = Fraction(1)
    """The largest factor on any unknown inside."""
    by_period: bool = False
    """It has no one value, but each period's is known without a plan."""

    @property
    def known(self) -> bool:
        return self.value is not None or self.by_period


class KindError(Unreadable):
    def __init__(self, message: str, node: Node) -> None:
        super().__init__(message, next(iter(positions(node)), 0))


class TypeChecker:
    """Checks figures and conditions against one problem's names."""

    def __init__(self, checked: Checked, totals: dict[str, Node] | None = None) -> None:
        self.checked = checked
        self._totals = totals or {}
        self._known: dict[Meaning, tuple[Kind, int]] = {}
        self._open: list[Meaning] = []
        self._depth = self._deepest = self._suggestions = 0
        for landing in checked.landings:
            self.define(landing)

    def define(self, defined: Defined) -> Kind:
        """Check a definition. One that rests on many others becomes a landing."""
        kind = self.of(defined, defined.tree)
        if self._known[defined][1] > _LANDING_HEIGHT:
            self._known[defined] = kind, 0
            if defined not in self.checked.landings:
                self.checked.landings.append(defined)
        return kind

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline(self.checked)

    def by_period(self, node: Node) -> list[Fraction]:
        """A figure that is `known`, in each period."""
        values = [self._timeline.at(place).value(node) for place in self._timeline.places]
        for value in set(values):
            _bounded(value, node)
        return values

    def condition(self, node: Node) -> str:
        """Check a rule, and give the unit of its first comparison."""
        match node:
            case Comparison():
                common = self._common([self.figure(side) for side in node.operands], node.operands)
                if common.firm:
                    refuse_bare_percentages(node.operands, common.unit)
                return common.unit
            case And() | Or() | Not() | Implies():
                units = [self.condition(part) for part in children(node)]
                return units[-1] if isinstance(node, Implies) else units[0]
            case Name():
                meaning = self._meaning(node)
                if isinstance(meaning, Line) and meaning.kind == "choice":
                    return COUNT
        self.figure(node)
        message = _("This is a figure, not a rule. Compare it with something, as in food <= 500.")
        raise KindError(message, node)

    def figure(self, node: Node) -> Kind:
        if isinstance(node, Number):
            return Kind(node.value)
        self._depth += 1
        try:
            self._reach(self._depth, node)
            return self._figure(node)
        finally:
            self._depth -= 1

    def _reach(self, depth: int, node: Node) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > _MAX_NESTING:
            message = _(
                "Brackets and definitions can be at most {limit} deep. "
                "For a longer chain, list each definition after those that it uses.",
                limit=limits.MAX_DEPTH,
            )
            raise KindError(message, node)

    def _figure(self, node: Node) -> Kind:
        match node:
            case Name():
                return self.of(self._meaning(node), node)
            case Sum():
                kinds = [self.figure(term) for _, term in node.terms]
                common = self._common(kinds, children(node))
                values = [kind.value for kind in kinds if kind.value is not None]
                if len(values) < len(kinds):
                    return common
                total = Fraction(0)
                for (sign, _term), value in zip(node.terms, values, strict=True):
                    total = _bounded(total + sign * value, node)
                return common._replace(value=total)
            case Product():
                return self._product(node)
            case Call():
                return self._call(node)
        raise KindError(_("A rule cannot be used as a figure. To link two rules, write: if A then B."), node)

    def of(self, meaning: Meaning, node: Node) -> Kind:
        if isinstance(meaning, Line | Group):
            return Kind(None, meaning.unit, True)
        if isinstance(meaning, Scheduled):
            return Kind(by_period=True)
        if isinstance(meaning, Defined):
            return self._inside(meaning, meaning.name, meaning.tree, node)
        dimension = meaning.dimension
        if meaning.what != "used" and dimension not in self.checked.limits | self._totals:
            message = N_("There is no budget, so “{word}” means nothing. Give a total first.")
            if dimension:
                message = N_("There is no budget in {unit}, so “{word}” means nothing. Give a total first.")
            raise KindError(_(message, unit=dimension, word=meaning.what), node)
        if meaning.what != "total":
            return Kind(None, dimension, True)
        if time := self.checked.time:
            kind = self._inside(meaning, "total", time.limits[dimension], node)
            if kind.known and any(actual.received for actual in self.checked.problem.actuals):
                kind = Kind(by_period=True)
            return kind._replace(unit=dimension, firm=True)
        if dimension in self.checked.limits:
            return Kind(self.checked.limits[dimension], dimension, True)
        return Kind(self._inside(meaning, "total", self._totals[dimension], node).value, dimension, True)

    def _inside(self, meaning: Meaning, name: str, tree: Node, node: Node) -> Kind:
        if meaning not in self._known:
            if meaning in self._open:
                message = _("“{name}” is defined in terms of itself. Give it a figure instead.", name=name)
                raise KindError(message, node)
            self._open.append(meaning)
            outer, self._deepest = self._deepest, self._depth
            try:
                self._known[meaning] = self.figure(tree), self._deepest - self._depth
            except KindError as error:
                if len(self._open) > 1 or node is tree:
                    raise
                raise KindError(_("In “{name}”: {reason}", name=name, reason=error), node) from None
            finally:
                self._open.pop()
                self._deepest = max(outer, self._deepest)
        kind, height = self._known[meaning]
        self._reach(self._depth + height, node)
        return kind

    def _meaning(self, node: Name) -> Meaning:
        meaning = self.checked.names.get(fold(node.text))
        if meaning is None:
            advice = self.advice(node.text, self.checked.names)
            message = _(
                "There is no line or definition called “{name}”. {advice}", name=node.text[:60], advice=advice
            )
            raise KindError(message, node)
        return meaning

    def advice(self, name: str, known: Iterable[str]) -> str:
        """The nearest known name, or the first few."""
        names = list(known)
        self._suggestions += 1
        if self._suggestions <= _MAX_SUGGESTIONS and (
            close := get_close_matches(fold(name)[:60], names, n=1)
        ):
            return _("Did you mean “{name}”?", name=close[0])
        return _("Add it, or use one of: {names}.", names=", ".join(names[:8] + ["…"] * (len(names) > 8)))

    def _product(self, node: Product) -> Kind:
        constant, unit, firm, unknown = Fraction(1), "", True, None
        by_period = False
        for how, factor in node.factors:
            kind = self.figure(factor)
            if kind.by_period:
                by_period = True
                if how == "/" and not all(self.by_period(factor)):
                    message = _("In some periods this divides by zero. Divide by max(…, 1) instead.")
                    raise KindError(message, factor)
            elif kind.value is None:
                if how == "/":
                    raise KindError(_(_DIVIDED), factor)
                if unknown is not None:
                    raise KindError(_(_MULTIPLIED), factor)
                unknown = kind
            elif how == "/" and not kind.value:
                raise KindError(_("This divides by zero. Use a figure above zero."), factor)
            else:
                constant = _bounded(constant * kind.value if how == "*" else constant / kind.value, node)
            if how == "/" and kind.unit:
                unit, firm = "", False
            elif kind.unit:
                unit, firm = kind.unit, firm and kind.firm and not unit
            elif not (isinstance(factor, Number) and factor.percent):
                firm = False
        if unknown is None and by_period:
            self.by_period(node)
            return Kind(None, unit, firm, by_period=True)
        if unknown is None:
            return Kind(constant, unit, firm)
        return Kind(None, unit, firm, _bounded(abs(constant) * unknown.scale, node))

    def _call(self, node: Call) -> Kind:
        function, arguments = node.function, node.arguments
        if function not in FUNCTIONS:
            known = ", ".join(FUNCTIONS)
            message = _("There is no function “{name}”. There are: {known}.", name=function[:60], known=known)
            raise KindError(message, node)
        if function not in ("sum", "min", "max", "cost", "grown") and len(arguments) != 1:
            raise KindError(_("{function}(…) takes one thing between its brackets.", function=function), node)
        if function in OVER_TIME:
            return self._over_time(node)
        if function in MEASURES:
            if not isinstance(arguments[0], Name) or fold(arguments[0].text) not in self.checked.dimensions:
                known = ", ".join(self.checked.dimensions.values())
                message = N_("{function}(…) takes one of this problem's dimensions: {known}.")
                if not known:
                    message = N_("{function}(…) takes one of this problem's dimensions: there are none.")
                raise KindError(_(message, function=function, known=known), node)
            return self.of(self.checked.measure(node), node)
        if function == "cost":
            if not all(isinstance(a, Name) and isinstance(self._meaning(a), Line | Group) for a in arguments):
                raise KindError(_("cost(…) takes the name of a line, as in cost(rooms)."), node)
            return self.of(Measure("used", self.checked.dimension), node)
        kinds = [self.figure(argument) for argument in arguments]
        common = self._common(kinds, arguments)
        values = [kind.value for kind in kinds if kind.value is not None]
        if len(values) < len(kinds):
            return common
        if function == "round":
            figure = Call(function, [Number(values[0])])
            return common._replace(value=Evaluator(self.checked, {}).value(figure))
        return common._replace(value=_bounded(apply(function, values), node))

    def _over_time(self, node: Call) -> Kind:
        function, (first, *others) = node.function, node.arguments
        if self.checked.problem.calendar is None:
            message = _(
                "{function}(…) needs a calendar. Say when the plan starts and how many periods it has.",
                function=function,
            )
            raise KindError(message, node)
        if function in ("balance", "interest"):
            line = self._meaning(first) if isinstance(first, Name) else None
            accounts = (each.name for each in self.checked.problem.variables if each.account)
            if not isinstance(line, Line) or line.name not in accounts:
                message = _("{function}(…) takes the name of a debt or of savings.", function=function)
                raise KindError(message, node)
            return Kind(None, line.unit, True)
        if function == "grown":
            rate = self.figure(others[0]).value if len(others) == 1 else None
            if rate is None or not -1 < rate <= 1:
                message = _("grown(…) takes a figure and a yearly rate of up to 100%, as in grown(1500, 3%).")
                raise KindError(message, node)
        kind = self.figure(first)
        if kind.known:
            self.by_period(node)
        return kind._replace(value=None, by_period=kind.known)

    def _common(self, kinds: list[Kind], nodes: list[Node]) -> Kind:
        """The kind of things that are added or compared. A count goes with anything but money."""
        unit, firm, counted = "", False, False
        for kind, node in zip(kinds, nodes, strict=True):
            if not kind.unit:
                continue
            if not kind.firm:
                unit = kind.unit if not firm and unit in ("", COUNT) else unit
                continue
            counted = counted or kind.unit == COUNT
            if not firm or unit == COUNT:
                unit, firm = kind.unit, True
            elif kind.unit not in (unit, COUNT):
                message = _(
                    "This mixes {unit} with {other}. Multiply one by a rate, as in 50 * hours.",
                    unit=unit,
                    other=kind.unit,
                )
                raise KindError(message, node)
            if counted and is_currency(unit):
                message = _(
                    "This mixes a count with {unit}. Write cost(name) for what a line costs.", unit=unit
                )
                raise KindError(message, node)
        by_period = any(kind.by_period for kind in kinds) and all(kind.known for kind in kinds)
        return Kind(None, unit, firm, max(kind.scale for kind in kinds), by_period)


def refuse_bare_percentages(sides: list[Node], unit: str) -> None:
    """Beside money, `20%` would be 20 cents, which nobody means."""
    for side in sides:
        if isinstance(side, Number) and side.percent and side.value and is_currency(unit):
            raise KindError(_("Say what this is a percentage of, as in 20% * total."), side)


def _bounded(value: Fraction, node: Node) -> Fraction:
    if abs(value.numerator) > limits.MAX_FIGURE * value.denominator:
        message = _("This comes to more than {limit:,}, the largest figure allowed.", limit=limits.MAX_FIGURE)
        raise KindError(message, node)
    if value.denominator > _MAX_DENOMINATOR:
        raise KindError(_("This figure has too many digits to keep exact. Round its parts."), node)
    return value
