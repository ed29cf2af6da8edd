"""The least change to a rule that lets it hold, as the text that a person would write."""

from bisect import bisect_left
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from core.language.check import check
from core.language.checked import Rule
from core.language.edit import apply_edits, fix_edits
from core.language.tree import Comparison, Name, Node, Number, Sum, walk
from core.language.type_check import TypeChecker
from core.language.unparse import unparse
from core.problem import ProblemError
from core.problem.limits import MAX_DIGITS
from core.problem.result import Change, Fix
from core.problem.rule_id import RuleId
from core.problem.units import decimal_places, decimal_text, exact_text, minor_unit
from core.solver.engine import Engine
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Formula,
    Q,
    Site,
    Unknown,
    atoms,
    exact,
    fraction,
    mapped,
    round_up,
)
from core.solver.model.program import Program, encode

_SURELY_IN_RANGE = 10**12


class Loosened(NamedTuple):
    change: Change
    formula: Formula | None
    """Null when the rule is removed."""
    by: Q = ZERO


def loosen_each(engine: Engine, program: Program, rule_ids: Iterable[str]) -> list[Loosened]:
    """Add these rules to a checked engine, each eased as little as lets it hold. Budgets come last."""
    eased = []
    for rule_id in sorted(rule_ids, key=program.is_budget):
        formula: Formula | None = program.formulas[rule_id]
        if not engine.allows(program.formulas[rule_id]):
            eased.append(loosen(engine, program, rule_id))
            formula = eased[-1].formula
        if formula is not None:
            engine.require_possible(formula)
    return sorted(eased, key=lambda each: not program.is_budget(each.change.id))


def loosen(engine: Engine, program: Program, rule_id: str) -> Loosened:
    """A rule that a checked engine does not allow."""
    rule, formula = program.checked.rules[rule_id], program.formulas[rule_id]
    if rule.source == "budget":
        assert isinstance(formula, Atom)
        return raised(program, rule.unit, _shortfall(engine, formula))
    nodes = {id(node): node for node in walk(rule.tree) if isinstance(node, Comparison)}
    ways = []
    for site in dict.fromkeys(atom.site for atom in atoms(formula) if atom.site):
        node = nodes[site.node]
        if site.link in (0, len(node.operators) - 1):
            ways.append(_moved(engine, program, rule, node, site.link, site.eased_by))
    removal = Loosened(Change(id=rule_id, unit=rule.unit), None)
    return min(filter(None, ways), key=lambda way: way.by, default=removal)


def raised(program: Program, dimension: str, by: Q) -> Loosened:
    rule_id, by = str(RuleId("budget", dimension)), round_up(by, exact(minor_unit(dimension)))
    formula = program.formulas[rule_id]
    assert isinstance(formula, Atom)
    new = program.limits[dimension] + by
    limit = exact_text(fraction(new))
    if max(abs(new.numerator), new.denominator) >= 10**MAX_DIGITS:  # Too long to write out.
        (old,) = (each.limit for each in program.checked.problem.budgets if each.id == rule_id)
        limit = f"{old} + {_text(by, dimension)}"
    change = Change(id=rule_id, by=_text(by, dimension), unit=dimension, expression=limit)
    return Loosened(change, formula.moved(-by / formula.unit), by)


def _text(by: Q, unit: str) -> str:
    return decimal_text(fraction(by), decimal_places(unit))


def _moved(
    engine: Engine, program: Program, rule: Rule, node: Comparison, link: int, direction: int
) -> Loosened | None:
    """The rule with the right side of one comparison moved in `direction`, if that can be enough."""
    unit = unit_of(program, rule, node)
    cent = exact(minor_unit(unit))

    def rewritten(cents: int) -> Loosened | None:
        tree = _rewritten(rule.tree, node, link, direction * cents * cent)
        formula = program.encoder.rule(tree)
        if not engine.allows(formula):
            return None
        shown = tree.operands[1] if rule.source != "constraint" and isinstance(tree, Comparison) else tree
        change = Change(id=rule.id, by=_text(cents * cent, unit), unit=unit, expression=unparse(shown))
        return Loosened(change, formula, cents * cent)

    distance = _distance(engine, program.formulas[rule.id], Site(id(node), link, direction), cent)
    if distance is None:
        return None
    cents = int(round_up(distance, cent) / cent)
    if node.operators[link] in ("<", ">"):  # On whole numbers it holds as soon as it passes one.
        cents = bisect_left(range(cents), True, key=lambda fewer: rewritten(fewer) is not None)
    return rewritten(cents)


def _shortfall(engine: Engine, atom: Atom) -> Q:
    """How near the engine's rules let it come, in the units that it is written in."""
    return (atom.bound - engine.maximize(engine.space.left_side(atom))) * atom.unit


def _distance(engine: Engine, formula: Formula, site: Site, cent: Q) -> Q | None:
    if isinstance(formula, Atom):
        return _shortfall(engine, formula)
    distance = engine.space.add(Unknown(ZERO, None, None, cent))

    def easing(atom: Atom) -> Atom:
        if atom.site is None or atom.site[:2] != site[:2]:
            return atom
        return engine.space.plus(atom, distance, atom.site.eased_by * site.eased_by / atom.unit)

    with engine.trial():
        engine.require(mapped(formula, easing))
        return -engine.maximize({distance: -ONE}) if engine.check() else None


def unit_of(program: Program, rule: Rule, node: Comparison) -> str:
    """A rule of several comparisons may have them in different units."""
    return rule.unit if node is rule.tree else TypeChecker(program.checked).condition(node)


def _rewritten(tree: Node, node: Comparison, link: int, shift: Q) -> Node:
    """`shift` is added to the right side or, where the written figure is on the left, taken from that."""
    left, right = node.operands[link : link + 2]
    on_left = link == 0 and (len(node.operators) > 1 or (_is_plain(left) and not _is_plain(right)))
    operands = list(node.operands)
    operands[link + (not on_left)] = _plus(left, -shift) if on_left else _plus(right, shift)
    new = Comparison(operands, node.operators)
    return new if node is tree else deepcopy(tree, {id(node): new})


def _is_plain(node: Node) -> bool:
    return not any(isinstance(each, Name) for each in walk(node))


def _plus(node: Node, shift: Q) -> Node:
    terms: list[tuple[int, Node]] = list(node.terms) if isinstance(node, Sum) else [(1, node)]
    sign, last = terms[-1]
    if isinstance(last, Number) and not last.percent:
        shift += sign * exact(last.value)
        terms.pop()
    if shift or not terms:
        terms.append((-1 if shift < 0 else 1, Number(fraction(abs(shift)))))
    return terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(terms)


def applied(program: Program, eased: list[Loosened]) -> Program | None:
    """The program after these changes. Null when they take the problem past a stated limit."""
    if program.reads_total or any(each.by > _SURELY_IN_RANGE for each in eased):
        fix = Fix(changes=[each.change for each in eased])
        try:
            return encode(check(apply_edits(program.checked.problem, fix_edits(fix))), program.whole)
        except ProblemError:
            return None
    formulas, limits = dict(program.formulas), dict(program.limits)
    for change, formula, by in eased:
        if formula is None:
            del formulas[change.id]
        else:
            formulas[change.id] = formula
        if program.is_budget(change.id):
            limits[change.unit] += by
    return replace(program, formulas=formulas, limits=limits)
