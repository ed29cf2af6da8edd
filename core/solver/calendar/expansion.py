"""A problem with a calendar as two programs over the same columns: by period, and rule by rule."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from core.language.check_time import Reading, Readings
from core.language.checked import Checked, Line, Rule
from core.language.timeline import over
from core.language.tree import Node
from core.problem.units import minor_unit
from core.solver.calendar.cells import Cells, Course, PeriodEncoder
from core.solver.model.encode import Encoder, Figure
from core.solver.model.linear import (
    ONE,
    ZERO,
    All,
    Atom,
    Formula,
    Q,
    Unknown,
    all_of,
    atoms,
    conjuncts,
    exact,
    negated,
    total,
)
from core.solver.model.program import Program


@dataclass(eq=False)
class Unrolled(Program):
    fixed: Formula = All(())  # noqa: RUF009

    @cached_property
    def given(self) -> Formula:
        return self.fixed


class _OverAll(Encoder):
    """Adds up cells, and reads the objective in the last period that it is over."""

    def __init__(self, flat: Checked, cells: Cells, columns: dict[str, int]) -> None:
        super().__init__(flat, cells.space, columns)
        self._cells = cells

    def figure(self, node: Node, side: int) -> Figure:
        return self._cells.at(self._cells.time.objective[-1], node, side)


class Instance(NamedTuple):
    """A rule in one period."""

    id: str
    place: int
    formula: Formula
    bent_by: Q
    """How far a fact moved it."""


class Expansion:
    def __init__(self, checked: Checked, courses: Mapping[Line, Course], *, whole: bool = False) -> None:
        self.checked, self.courses = checked, courses
        self.cells = cells = Cells(checked, courses, whole)
        self.space, self.time = cells.space, cells.time
        self.space.large = len(cells.free) > _FEW_CELLS and len(cells.places) > 1
        self._ruling = [
            PeriodEncoder(cells, place, ruled=True) if fact.carried else cells.encoders[place]
            for place, fact in enumerate(self.time.facts)
        ]
        readings = Readings(checked)
        self.rules = [rule for rule in checked.rules.values() if rule.source != "budget" and not rule.passed]
        self.readings = {rule.id: readings.of(rule.tree) for rule in self.rules}
        self.instances = {rule.id: list(self.instances_of(rule, rule.tree)) for rule in self.rules}
        self.budgets = {rule.id: rule.unit for rule in checked.rules.values() if rule.source == "budget"}
        self.overdrawn = {dimension: self._overdrawn(dimension) for dimension in checked.limits}
        """By dimension and period: how far below zero the facts alone take the cash."""
        cash = {rule_id: all_of([*self.cash(dimension)]) for rule_id, dimension in self.budgets.items()}
        self.flat = self._flat(cash)
        """Each line and rule once for each period."""
        whole_rules = {key: all_of([each.formula for each in found]) for key, found in self.instances.items()}
        self.folded = replace(self.flat, checked=checked, formulas=cash | whole_rules)
        """The same columns, with each rule under its own id."""

    def reading(self, *words: str) -> list[str]:
        """The rules that use any of these functions or measures."""
        return [rule_id for rule_id, reading in self.readings.items() if not reading.words.isdisjoint(words)]

    def instances_of(self, rule: Rule, tree: Node) -> Iterator[Instance]:
        reading, last = self.readings[rule.id], None
        lapses = self._lapse(reading)
        for place, formula in zip(rule.periods, self._formulas(rule, tree), strict=True):
            if lapses is not None and place > lapses:
                return
            if "overall" in reading.words and formula == last:
                continue
            last, by = formula, ZERO
            if place == lapses:
                formula = all_of([part for part in conjuncts(formula) if self._is_cap(part)])
            if self._meets_facts(reading, place):
                formula, by = self._bent(formula)
            yield Instance(f"{rule.id}@{place}", place, formula, by)

    def _formulas(self, rule: Rule, tree: Node) -> Iterator[Formula]:
        """Most rules put the same bounds on one line in every period, and need encoding only once."""
        reading, bounds = self.readings[rule.id], None
        lines = [line for line, _inside in reading.lines]
        steady = len(lines) == 1 and not reading.words and not lines[0].prices
        for place in rule.periods:
            plain = steady and not self.time.facts[place].carried
            column = self.cells.columns[place].get(lines[0].name) if plain else None
            if column is not None and bounds:
                yield all_of([Atom(column, *bound[1:]) for bound in bounds])
                continue
            yield (formula := self._ruling[place].rule(tree))
            if all(isinstance(part, Atom) and part.column == column for part in conjuncts(formula)):
                bounds = list(atoms(formula))

    def _lapse(self, reading: Reading) -> int | None:
        """A rule on nothing but payments of debts ends with the last of them."""
        ends = [
            None if inside else self.courses.get(line, Course()).cleared for line, inside in reading.lines
        ]
        known = [end for end in ends if end is not None]
        return max(known) if known and len(known) == len(ends) and not reading.words & _CASH else None

    def _is_cap(self, formula: Formula) -> bool:
        if not isinstance(formula, Atom) or formula.column == self.space.nothing:
            return False
        return all(rate < 0 for rate in self.space.left_side(formula).values())

    def _meets_facts(self, reading: Reading, place: int) -> bool:
        if not self.checked.problem.actuals:
            return False
        named = {line.name for line, _inside in reading.lines}
        facts = self.time.facts[: place + 1] if reading.words & _EARLIER else [self.time.facts[place]]
        facts = self.time.facts if "overall" in reading.words else facts
        if reading.words & _CASH:
            return any(fact.spent or fact.unassigned or fact.received for fact in facts)
        return any(not named.isdisjoint([*fact.spent, *fact.carried]) for fact in facts)

    def _bent(self, formula: Formula) -> tuple[Formula, Q]:
        """A cap that is already passed moves to where the facts are, and no further."""
        parts, furthest = list(conjuncts(formula)), ZERO
        for at, part in enumerate(parts):
            if isinstance(part, Atom) and (part.column == self.space.nothing or self._is_cap(part)):
                terms = self.space.left_side(part)
                short = part.bound - total(terms, self.cells.floors)
                if short > 0 and self.space.helpers.keys().isdisjoint(terms):
                    parts[at], furthest = part.moved(-short), max(furthest, short * part.unit)
        return all_of(parts), furthest

    def _overdrawn(self, dimension: str) -> list[Q]:
        cells = self.cells
        if not self.checked.problem.actuals:
            return [ZERO] * len(cells.places)
        changes = []
        for place, fact in enumerate(self.time.facts):
            change, columns = cells.change(dimension, place), cells.columns[place]
            spent = {columns[name]: exact(value) for name, value in fact.spent.items() if name in columns}
            owed = (  # Payments that are constants here are still only planned.
                course.paid[place] - fact.spent.get(line.name, 0)
                for line, course in self.courses.items()
                if line.unit == dimension and place < len(course.paid)
            )
            changes.append(sum(map(exact, owed), change.constant + total(change.terms, spent)))
        cash = accumulate(changes) if dimension in self.time.carried else changes
        return [max(-each, ZERO) for each in cash]

    def cash(self, dimension: str, opening: int | None = None, income: int | None = None) -> Iterator[Atom]:
        """For each period, that its cash lasts. The columns are extra opening cash, and extra income.

        Each period passes what it carries to the next in a column of its own, which keeps every row short.
        """
        carried, brought, owed = dimension in self.time.carried, None, ZERO
        for place, overdrawn in enumerate(self.overdrawn[dimension]):
            change = self.cells.change(dimension, place)
            terms = negated(change.terms)
            sources = [brought, None if place else opening, None if self.time.facts[place].closed else income]
            terms |= {column: -ONE for column in sources if column is not None}
            if carried and place < self.cells.places[-1]:
                brought = self.money(dimension)
                terms[brought] = ONE
            yield self.space.at_most(terms, change.constant + overdrawn - owed)
            owed = overdrawn if carried else ZERO

    def money(self, dimension: str) -> int:
        return self.space.add(Unknown(ZERO, None, None, exact(minor_unit(dimension))))

    def _flat(self, cash: dict[str, Formula]) -> Unrolled:
        checked, cells = self.checked, self.cells
        lines = {cell.name: cells.unrolled(cell) for cell in cells.free}
        rules = {rule_id: checked.rules[rule_id] for rule_id in cash}
        formulas = dict(cash)
        for rule in self.rules:
            for each in self.instances[rule.id]:
                rules[each.id] = Rule(each.id, rule.source, rule.text, rule.tree, rule.priority, rule.unit)
                formulas[each.id] = each.formula
        takers = set(checked.rest)
        flat = replace(
            checked,
            lines=lines,
            rules=rules,
            rest=[lines[cell.name] for cell in cells.free if cell.line in takers],
            objective=checked.objective and over(checked, checked.objective, self.time.objective),
        )
        columns = {cell.name: cell.column for cell in cells.free}
        encoder = _OverAll(flat, cells, columns)
        return Unrolled(
            checked=flat,
            space=self.space,
            encoder=encoder,
            lines=columns,
            formulas=formulas,
            limits={
                key: max(exact(limit), ZERO) / len(cells.places) for key, limit in checked.limits.items()
            },
            draws={dimension: encoder.drawn(lines.values(), dimension) for dimension in checked.limits},
            spread=checked.problem.shortfall == "spread",
            reads_total=False,
            fixed=All(
                (*(Atom(column, 1, floor) for column, floor in cells.floors.items()), *self._clearing())
            ),
        )

    def _clearing(self) -> Iterator[Atom]:
        """Each debt is paid by its last period. Once its interest is exact, it is not overpaid either."""
        for line, course in self.courses.items():
            if course.cleared is not None and course.cleared >= len(course.paid):
                balance = self.cells.balance(line, course.cleared)
                yield self.space.at_most(balance.terms, -balance.constant)
                if course.cleared < len(self.cells.exact_balances(line)):
                    spent = total(balance.terms, self.cells.floors)
                    yield self.space.at_least(balance.terms, min(-balance.constant, spent))


_FEW_CELLS = 24
_CASH = frozenset({"used", "left"})
_EARLIER = frozenset({"left", "sofar", "previous", "balance", "interest"})
