"""A checked plan as a Result."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from core.language.checked import Checked, Rule
from core.language.evaluate import Evaluator
from core.language.tree import Comparison, Node, walk
from core.language.type_check import TypeChecker
from core.problem import Result
from core.problem.result import BudgetUse, DroppedWish, Range, RuleOutcome, Status, Unaffordable
from core.problem.units import decimal_places, decimal_text, is_currency, minor_unit
from core.solver.explain.loosening import unit_of
from core.solver.model.linear import ZERO, Atom, Q, Values, exact, fraction, round_down, round_up
from core.solver.model.program import Program
from core.solver.steps.sharing import spans

_SCORE_PLACES = 6


def describe(
    program: Program, status: Status, values: dict[int, Q], held: dict[str, bool], shared: list[str]
) -> Result:
    """Dropped wishes come without their reasons."""
    checked = program.checked
    evaluator = Evaluator(checked, {name: fraction(values[column]) for name, column in program.lines.items()})
    plan = program.space.settled(values)
    spend: dict[str, dict[str, str]] = {name: {} for name in checked.lines}
    budgets, scores = [], {}
    for dimension in checked.dimensions.values():
        used = _apportion(program, dimension, values, spend)
        if dimension in program.limits:
            limit = round_down(program.limits[dimension], cent_of(dimension))
            shown = [shown_text(each, dimension) for each in (limit, used, limit - used)]
            budgets.append(BudgetUse(dimension=dimension, limit=shown[0], used=shown[1], left=shown[2]))
        else:
            scores[dimension] = shown_text(used, dimension)
    rules = checked.rules.values()
    outcomes = [
        holding(rule, deciding(program, rule, plan), held[rule.id]) for rule in rules if rule.id in held
    ]
    ranges = spans(program, held)
    return Result(
        status=status,
        values={
            name: shown_text(values[program.lines[name]], line.unit) for name, line in checked.lines.items()
        },
        spend=spend,
        budgets=budgets,
        scores=scores,
        objective_value=objective_text(checked, evaluator.value),
        hard=[each for each in outcomes if each.priority is None],
        kept=[each for each in outcomes if each.priority is not None],
        dropped=[_dropped(program, rule, plan, evaluator) for rule in rules if rule.id not in held],
        ranges={
            name: Range(floor=shown_text(floor, unit), cap=None if cap is None else shown_text(cap, unit))
            for name, (floor, cap) in ranges.items()
            for unit in [checked.lines[name].unit]
        },
        shared=[name for name in shared if values[program.lines[name]] > ranges[name].floor],
        unaffordable=_unaffordable(program),
    )


@lru_cache(maxsize=1024)
def cent_of(unit: str) -> Q:
    return exact(minor_unit(unit))


def shown_text(value: Q, unit: str) -> str:
    """Half a room can be a rule's slack, though never a line's value."""
    return decimal_text(value, decimal_places(unit) or (0 if is_currency(unit) or value % 1 == 0 else 2))


@lru_cache(maxsize=1024)
def fine_unit(unit: str) -> Q:
    return cent_of(unit) if decimal_places(unit) or is_currency(unit) else Q(1, 100)


def _apportion(program: Program, dimension: str, values: Values, spend: dict[str, dict[str, str]]) -> Q:
    """Fill in what each line draws, so that parts of a cent add up to the total that is shown."""
    cent = cent_of(dimension)
    draws = {
        name: exact(line.draws[dimension]) * values[program.lines[name]]
        for name, line in program.checked.lines.items()
        if dimension in line.draws
    }
    used = round_down(sum(draws.values(), cent / 2), cent)
    if dimension in program.limits:
        used = min(used, round_down(program.limits[dimension], cent))
    shown = {name: round_down(draw, cent) for name, draw in draws.items()}
    if odd := int((used - sum(shown.values(), ZERO)) / cent):
        for name in sorted(draws, key=lambda each: shown[each] - draws[each])[:odd]:
            shown[name] += cent
    for name, amount in shown.items():
        spend[name][dimension] = shown_text(amount, dimension)
    return used


def objective_text(checked: Checked, value_of: Callable[[Node], Fraction]) -> str | None:
    if checked.objective is None:
        return None
    value, unit = value_of(checked.objective), TypeChecker(checked).figure(checked.objective).unit
    places = decimal_places(unit)
    while not is_currency(unit) and places < _SCORE_PLACES and (value * 10**places).denominator > 1:
        places += 1
    return decimal_text(value, places)


def deciding(program: Program, rule: Rule, plan: Values) -> tuple[Q, str] | None:
    """A rule's margin in its own units, at the comparison that is nearest to breaking or to holding."""
    formula = program.formulas[rule.id]
    if not isinstance(formula, Atom):
        found = program.space.deciding(program.graded(rule.id), plan)
        if found is None:
            return None
        formula = found[1]
    if formula.kind == "choice":
        return None
    unit = rule.unit
    if formula.site and formula.site.node != id(rule.tree):
        (node, *_) = (each for each in walk(rule.tree) if id(each) == formula.site.node)
        assert isinstance(node, Comparison)
        unit = unit_of(program, rule, node)
    return program.space.margin(formula, plan) * formula.unit, unit


def holding(rule: Rule, decided: tuple[Q, str] | None, rounded: bool) -> RuleOutcome:
    """`decided` is the rule's margin with its unit, if it has one."""
    margin, unit = decided or (None, rule.unit)
    slack = None if margin is None else shown_text(round_down(max(margin, ZERO), fine_unit(unit)), unit)
    missed_by = (
        shown_text(round_up(-margin, fine_unit(unit)), unit) if rounded and margin and margin < 0 else None
    )
    return RuleOutcome(
        id=rule.id,
        text=rule.text,
        priority=rule.priority,
        unit=unit,
        slack=slack,
        rounded=rounded,
        missed_by=missed_by,
    )


def _dropped(program: Program, rule: Rule, plan: Values, evaluator: Evaluator) -> DroppedWish:
    margin, unit = deciding(program, rule, plan) or (None, rule.unit)
    short_by = got = None
    if margin is not None:
        short_by = shown_text(round_up(-margin, fine_unit(unit)), unit)
        if isinstance(rule.tree, Comparison):
            sides = [side for side in rule.tree.operands if program.encoder.figure(side, 1).terms]
            if sides and (len(sides) == 1 or len(rule.tree.operands) == 2):
                got = shown_text(exact(evaluator.value(sides[0])), unit)
    return DroppedWish(
        id=rule.id,
        text=rule.text,
        priority=rule.priority,
        unit=unit,
        got=got,
        short_by=short_by,
        explained=False,
    )


def _unaffordable(program: Program) -> list[Unaffordable]:
    found: dict[str, Unaffordable] = {}
    for dimension, limit in program.limits.items():
        draws = program.draws[dimension]
        if any(rate < 0 for rate in draws.values()):
            continue  # Income from another line may pay for it.
        for name, line in program.checked.lines.items():
            cost = draws.get(program.lines[name], ZERO)
            if line.kind != "amount" and cost > limit:
                over_by = shown_text(round_up(cost - limit, cent_of(dimension)), dimension)
                entry = Unaffordable(
                    line=name, dimension=dimension, cost=shown_text(cost, dimension), over_by=over_by
                )
                found.setdefault(name, entry)
    return list(found.values())
