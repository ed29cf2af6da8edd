"""A problem to a Checked one, or to every mistake in it at once."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import cycle
from typing import TypeVar

from babel import Locale, UnknownLocaleError

from core.i18n import _
from core.language.check_time import TimeChecker
from core.language.checked import MEASURES, Checked, Defined, Group, Line, Meaning, Measure, Rule
from core.language.parser import parse, written_bound, written_name
from core.language.tree import Call, Comparison, Name, Node, Number, fold
from core.language.type_check import Kind, KindError, TypeChecker, refuse_bare_percentages
from core.problem import Problem, ProblemError, limits
from core.problem.errors import FieldPath, Mistake
from core.problem.model import Bound, Variable
from core.problem.rule_id import OPERATORS, RuleId
from core.problem.units import COUNT, decimal_places, exact_text, minor_unit

_ONE = Fraction(1)
T = TypeVar("T")


def check(problem: Problem) -> Checked:
    """Raises ProblemError."""
    return _Checker(problem).run()


def check_figure(checked: Checked, text: str) -> tuple[Node, Kind]:
    """An expression about a checked problem, such as `used / people`. Raises ProblemError."""
    tree = parse(text)
    try:
        return tree, TypeChecker(checked).figure(tree)
    except KindError as error:
        raise error.within(text) from None


@lru_cache(maxsize=256)
def is_locale(name: str) -> bool:
    try:
        Locale.parse(name.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return False
    return True


def _add_cost(line: Line, dimension: str, amounts: list[Fraction]) -> None:
    """`amounts` has one figure, or one for each period."""
    if len(amounts) > 1 and not line.prices:
        line.prices = [dict(line.draws) for _amount in amounts]
    for draws, amount in zip(line.prices or [line.draws], cycle(amounts)):
        draws[dimension] = draws.get(dimension, 0) + amount
    if line.prices:
        line.draws = line.prices[line.periods[0] if line.periods else 0]


class _Checker:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.mistakes: list[Mistake] = []
        named = [budget.dimension for budget in problem.budgets]
        for line in problem.variables:
            named += [line.unit] if line.unit and line.kind == "amount" else []
            named += [cost.dimension for cost in line.costs]
        dimensions: dict[str, str] = {}
        for dimension in named:
            dimensions.setdefault(fold(dimension), dimension)
        self.checked = Checked(problem, named[0] if named else "", dimensions=dimensions)
        self.totals: dict[str, Node] = {}
        self.kinds = TypeChecker(self.checked)
        self.time = TimeChecker(self.checked, self._note, self._constant)

    def run(self) -> Checked:
        self._size()
        self.time.calendar(self.totals)
        self._stop_at_mistakes()
        self._names()
        self._stop_at_mistakes()
        self.kinds = TypeChecker(self.checked, self.totals)
        self._definitions()
        self.time.actuals()
        self._budgets()
        self._stop_at_mistakes()
        for index, variable in enumerate(self.problem.variables):
            self._line(variable, ("variables", index))
        self._rounding()
        self._groups()
        self._constraints()
        self._goals()
        self._stop_at_mistakes()
        return self.checked

    def _note(self, message: str, *place: str | int) -> None:
        self._add(Mistake(message), place)

    def _add(self, mistake: Mistake, place: FieldPath) -> None:
        self.mistakes.append(mistake.at(place))
        if len(self.mistakes) >= limits.MAX_MISTAKES:
            self._stop_at_mistakes()

    def _stop_at_mistakes(self) -> None:
        if self.mistakes:
            raise ProblemError(self.mistakes)

    def _read(self, text: str, place: FieldPath, then: Callable[[Node], T]) -> tuple[Node, T] | None:
        try:
            tree = parse(text)
            return tree, then(tree)
        except ProblemError as error:
            self._add(error.mistakes[0], place)
        except KindError as error:
            self._add(error.within(text).mistakes[0], place)
        return None

    def _constant(self, text: str, place: FieldPath, *, signed: bool = False) -> Fraction | None:
        read = self._read(text, place, self.kinds.figure)
        if read is None:
            return None
        value = read[1].value
        if read[1].by_period:
            self._add(Mistake(_("This must be the same figure in every period."), "", text, 0), place)
        elif value is None:
            self._add(Mistake(_("This must be a fixed figure, so it cannot use a line."), "", text, 0), place)
        elif value < 0 and not signed:
            self._add(Mistake(_("This cannot be negative. Use zero or more."), "", text, 0), place)
            return None
        return value

    def _figures(self, text: str, place: FieldPath, *, signed: bool = False) -> list[Fraction] | None:
        """A fixed figure that may differ by period: one value if it does not, else one for each."""
        read = self._read(text, place, self.kinds.figure)
        if read is None:
            return None
        if not read[1].by_period:
            value = self._constant(text, place, signed=signed)
            return None if value is None else [value]
        found = self._read(text, place, self.kinds.by_period)
        if found and min(found[1]) < 0 and not signed:
            self._add(Mistake(_("This cannot be negative. Use zero or more."), "", text, 0), place)
        return found[1] if found else None

    def _size(self) -> None:
        problem = self.problem
        if not problem.variables:
            self._note(_("There is nothing to allocate. Add at least one line, such as rent."), "variables")
        if len(problem.variables) > limits.MAX_LINES:
            self._note(_("The limit is {limit:,} lines.", limit=limits.MAX_LINES), "variables")
        if len(problem.constraints) > limits.MAX_RULES:
            self._note(_("The limit is {limit:,} rules.", limit=limits.MAX_RULES), "constraints")
        texts = [each.expression for each in problem.constraints + problem.definitions]
        if sum(map(len, texts)) > limits.MAX_PROBLEM_TEXT:
            message = _("The limit is {limit:,} characters in all.", limit=limits.MAX_PROBLEM_TEXT)
            self._note(message, "constraints")
        self._stop_at_mistakes()

    def _declare(self, name: str, meaning: Meaning, place: FieldPath) -> None:
        if fold(name) in MEASURES:
            message = _("“{name}” already means part of the budget. Choose another name.", name=name)
            self._note(message, *place)
        elif self.checked.names.setdefault(fold(name), meaning) is not meaning:
            message = _(
                "The name “{name}” is used twice. Give each line, group and definition its own.", name=name
            )
            self._note(message, *place)

    def _names(self) -> None:
        checked = self.checked
        groups: dict[str, Group] = {}
        for index, variable in enumerate(self.problem.variables):
            unit = COUNT
            if variable.kind == "amount":
                unit = checked.dimensions[fold(variable.unit)] if variable.unit else checked.dimension
            line = Line(variable.name, variable.label or variable.name, variable.kind, unit)
            self._declare(variable.name, line, ("variables", index, "name"))
            checked.lines[line.name] = line
            if variable.group:
                group = groups.setdefault(fold(variable.group), Group(variable.group, checked.dimension))
                group.lines.append(line)
                line.group = group.name
        for key, group in groups.items():
            # A heading may repeat a line's name; in expressions the name is then the line's.
            if key not in checked.names and key not in MEASURES:
                checked.names[key] = group
        for index, definition in enumerate(self.problem.definitions):
            place = ("definitions", index)
            read = self._read(definition.expression, (*place, "expression"), lambda _: None)
            tree = read[0] if read else Number(_ONE)
            self._declare(definition.name, Defined(definition.name, tree), (*place, "name"))
        for index, schedule in enumerate(self.problem.schedules):
            place = ("schedules", index)
            self._declare(schedule.name, self.time.schedule(schedule, place), (*place, "name"))
        checked.names.update({what: Measure(what, checked.dimension) for what in MEASURES})
        for index, budget in enumerate(self.problem.budgets):
            dimension = checked.dimensions[fold(budget.dimension)]
            if dimension in self.totals:
                message = _("There are two budgets in {dimension}. Add them into one.", dimension=dimension)
                self._note(message, "budgets", index)
            if read := self._read(budget.limit, ("budgets", index, "limit"), lambda _: None):
                self.totals[dimension] = read[0]

    def _definitions(self) -> None:
        for index, definition in enumerate(self.problem.definitions):
            defined = self.checked.names[fold(definition.name)]
            assert isinstance(defined, Defined)
            place = ("definitions", index, "expression")
            try:
                defined.value = self.kinds.define(defined).value
            except KindError as error:
                self._add(error.within(definition.expression).mistakes[0], place)

    def _budgets(self) -> None:
        for index, budget in enumerate(self.problem.budgets):
            self.time.budget(budget, ("budgets", index))
            if figures := self._figures(budget.limit, ("budgets", index, "limit")):
                dimension, limit = budget.dimension, figures[0]
                if time := self.checked.time:
                    arriving = self.kinds.by_period(Call("total", [Name(dimension)]))
                    limit = sum(arriving, time.opening[dimension])
                self.checked.limits[dimension] = limit
                tree = Comparison([Call("used", [Name(dimension)]), Call("total", [Name(dimension)])], ["<="])
                text = f"used({written_name(dimension)}) <= {budget.limit}"
                self.checked.rules[budget.id] = Rule(budget.id, "budget", text, tree, None, dimension)
                self.time.rule(self.checked.rules[budget.id], None, ())

    def _line(self, variable: Variable, place: FieldPath) -> None:
        line = self.checked.lines[variable.name]
        self.time.line(line, variable, place)
        if line.kind != "amount":
            line.step = _ONE
        elif line.unit:
            line.draws[line.unit] = _ONE
        for index, cost in enumerate(variable.costs):
            dimension = self.checked.dimensions[fold(cost.dimension)]
            if dimension == line.unit:
                message = _(
                    "An amount already draws on {dimension}. For a price, make the line a count or a choice.",
                    dimension=dimension,
                )
                self._note(message, *place, "costs", index)
            amounts = self._figures(cost.amount, (*place, "costs", index, "amount"), signed=True)
            _add_cost(line, dimension, amounts or [Fraction(0)])
        if variable.weight != "1":
            line.weight = self._constant(variable.weight, (*place, "weight")) or Fraction(0)
        if variable.step is not None:
            self._step(line, self._constant(variable.step, (*place, "step")), (*place, "step"))
        for bound in variable.bounds():
            self._bound(line, bound, (*place, f"{bound.side}_bound"))

    def _step(self, line: Line, step: Fraction | None, place: FieldPath) -> None:
        if step is None:
            return
        if line.kind == "choice" and step != 1:
            self._note(_("A choice is taken whole or not at all, so it has no step."), *place)
        elif step == 0 or (step * 10 ** decimal_places(line.unit)).denominator != 1:
            self._note(
                _("A step must be a multiple of {unit}, above zero.", unit=exact_text(minor_unit(line.unit))),
                *place,
            )
        else:
            line.step = step

    def _bound(self, line: Line, bound: Bound, place: FieldPath) -> None:
        if self._figures(bound.figure, place, signed=True):
            self._read(bound.figure, place, lambda figure: refuse_bare_percentages([figure], line.unit))
            tree = Comparison([Name(line.name), parse(bound.figure)], [OPERATORS[bound.side]])
            rule = Rule(bound.id, bound.side, written_bound(bound), tree, None, line.unit)
            self.checked.rules[bound.id] = rule
            self.time.rule(rule, None, place)

    def _rounding(self) -> None:
        text, unit = self.problem.round_to, self.checked.dimension
        if text is None or (grain := self._constant(text, ("round_to",))) is None:
            return
        if not grain or grain % minor_unit(unit):
            cent = exact_text(minor_unit(unit))
            self._note(_("Round to a multiple of {unit}, above zero.", unit=cent), "round_to")
        for line in self.checked.lines.values():
            if line.kind == "amount" and line.unit == unit:
                line.round_to = grain

    def _groups(self) -> None:
        for group in self.checked.names.values():
            if isinstance(group, Group) and not any(group.unit in line.draws for line in group.lines):
                group.unit = next((dimension for line in group.lines for dimension in line.draws), "")

    def _constraints(self) -> None:
        seen: set[str] = set()
        for index, each in enumerate(self.problem.constraints):
            place = ("constraints", index)
            if each.id in seen or RuleId.parse(each.id).kind != "constraint":
                message = _("The id “{id}” is taken. Give each rule its own, or leave it out.", id=each.id)
                self._note(message, *place, "id")
            seen.add(each.id)
            if read := self._read(each.expression, (*place, "expression"), self.kinds.condition):
                priority = each.priority if each.constraint_type == "soft" else None
                self.checked.rules[each.id] = Rule(
                    each.id, "constraint", each.expression, read[0], priority, read[1]
                )
                self.time.rule(self.checked.rules[each.id], each.when, place)

    def _goals(self) -> None:
        problem, checked = self.problem, self.checked
        if problem.objective and (
            read := self._read(problem.objective.expression, ("objective", "expression"), self.kinds.figure)
        ):
            checked.objective = read[0]
            places = self.time.picked(problem.objective.when, ("objective",))
            if checked.time:
                checked.time.objective = places
        for index, weight in enumerate(problem.weights):
            value = self._constant(weight.weight, ("weights", index, "weight"), signed=True)
            # Weights are advice, so one for a dimension that no line scores in does nothing.
            if value and (dimension := checked.dimensions.get(fold(weight.dimension))):
                checked.weights[dimension] = checked.weights.get(dimension, 0) + value
        if problem.leftover.policy == "rest":
            self._rest()
        if problem.locale is not None and not is_locale(problem.locale):
            self._note(
                _("“{written}” is not a locale. Write one like en_US or de_DE.", written=problem.locale[:30]),
                "locale",
            )

    def _rest(self) -> None:
        if not self.problem.leftover.lines:
            self._note(_("Name the lines that take the rest."), "leftover", "lines")
        for index, name in enumerate(self.problem.leftover.lines):
            meaning = self.checked.names.get(fold(name))
            if isinstance(meaning, Line | Group):
                self.checked.rest += meaning.lines if isinstance(meaning, Group) else [meaning]
            else:
                advice = self.kinds.advice(name, self.checked.lines)
                message = _("There is no line called “{name}”. {advice}", name=name[:60], advice=advice)
                self._note(message, "leftover", "lines", index)
