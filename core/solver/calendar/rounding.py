"""Step 6 over a calendar. A long plan has too many odd cents to search, and seldom needs it."""

from dataclasses import replace
from itertools import accumulate

from core.solver.calendar.cells import Cell
from core.solver.calendar.steps import Decision
from core.solver.engine import Clock
from core.solver.model.linear import (
    ZERO,
    Atom,
    Formula,
    Q,
    all_of,
    conjuncts,
    exact,
    round_down,
    total,
)
from core.solver.steps.rounding import rounded

_FEW = 24
"""Up to this many amounts between two minor units are rounded as in a plain plan."""


def rounded_over_time(decision: Decision, clock: Clock) -> dict[int, Q]:
    """The value of every cell. Raises Unroundable."""
    return _Rounding(decision).run(clock)


class _Rounding:
    def __init__(self, decision: Decision) -> None:
        self.expansion = expansion = decision.expansion
        self.space, flat, free = expansion.space, expansion.flat, expansion.cells.free
        self.plan = {cell.column: decision.values.get(cell.column, ZERO) for cell in free}
        self.values = dict(self.plan)
        self.grains: dict[int, Q] = {}
        """For each cell that is between two of them."""
        for cell in free:
            grain = exact(flat.checked.lines[cell.name].grain)
            if self.plan[cell.column] % grain:
                self.grains[cell.column] = grain
                self.values[cell.column] = round_down(self.plan[cell.column], grain)
        self.odd = [cell for cell in free if cell.column in self.grains]
        self.holding = {
            each.id: each.formula
            for found in (expansion.instances.values() if self.odd else ())
            for each in found
            if not self.grains.keys().isdisjoint(self.space.unknowns_in(each.formula))
            or not self.space.helpers.keys().isdisjoint(self.space.unknowns_in(each.formula))
            if self.space.holds(each.formula, decision.values)
        }

    def run(self, clock: Clock) -> dict[int, Q]:
        if not self.odd:
            return self.values
        flat = self.expansion.flat
        if len(self.odd) > _FEW and len(self.expansion.cells.places) > 1 and self._in_turn():
            return self.values
        formulas = {key: self._cash_rule(unit) for key, unit in self.expansion.budgets.items()} | self.holding
        return rounded(replace(flat, formulas=formulas), self.plan, list(formulas), clock)

    def _cash(self, dimension: str, values: dict[int, Q]) -> list[Q]:
        """What each period could still spend."""
        expansion, cells = self.expansion, self.expansion.cells
        changes = (cells.change(dimension, place) for place in cells.places)
        flows = [change.constant + total(change.terms, values) for change in changes]
        cash = accumulate(flows) if dimension in expansion.time.carried else flows
        return [each + owed for each, owed in zip(cash, expansion.overdrawn[dimension], strict=True)]

    def _cash_rule(self, dimension: str) -> Formula:
        """A budget on the odd cells alone, in the periods where rounding could break it."""
        expansion, parts = self.expansion, list[Formula]()
        draws, terms = expansion.flat.draws[dimension], dict[int, Q]()
        for place, cash in enumerate(self._cash(dimension, self.plan)):
            terms = terms if dimension in expansion.time.carried else {}
            columns = expansion.cells.columns[place].values()
            terms |= {each: draws[each] for each in columns if each in self.grains and each in draws}
            if cash < sum(abs(rate) * self.grains[each] for each, rate in terms.items()):
                parts.append(self.space.at_most(terms, cash + total(terms, self.plan)))
        return all_of(parts)

    def _in_turn(self) -> bool:
        """Hand out the odd cents, first where a rule needs them. False when that breaks a rule."""
        if any(len(cell.line.draws) != 1 for cell in self.odd):
            return False
        remainders = {column: self.plan[column] - self.values[column] for column in self.grains}
        order = sorted(self.odd, key=lambda cell: -remainders[cell.column] / self.grains[cell.column])
        self.cash = {
            dimension: self._cash(dimension, self.values) for dimension in self.expansion.flat.limits
        }
        self.owed = {cell.line.unit: ZERO for cell in order}
        for cell in order:
            self.owed[cell.line.unit] += remainders[cell.column]
        rules = [part for formula in self.holding.values() for part in conjuncts(formula)]
        rules = [part for part in rules if not self._is_past_keeping(part)]
        self._index(rules)
        for cell in order:
            if any(rate > 0 and self.margins[at] < 0 for at, rate in self.mentions[cell.column]):
                self._raise(cell)
        for cell in order:
            down = self.values[cell.column] < self.plan[cell.column]
            if down and 2 * self.owed[cell.line.unit] >= self.grains[cell.column]:
                self._raise(cell)
        return self.space.holds(all_of(rules), self.space.settled(self.values))

    def _is_past_keeping(self, part: Formula) -> bool:
        """An equality that whole minor units meet only by luck, such as `fringe == 31% * salaries`."""
        if not isinstance(part, Atom) or part.kind != "equality":
            return False
        terms = self.space.left_side(part)
        rest = part.bound - total(terms, self.values)
        odd = [(column, rate) for column, rate in terms.items() if column in self.grains]
        return any(abs(rate) != 1 or rest % self.grains[column] for column, rate in odd)

    def _index(self, rules: list[Formula]) -> None:
        self.margins: list[Q] = []
        self.mentions: dict[int, list[tuple[int, Q]]] = {column: [] for column in self.grains}
        plan = self.space.settled(self.values)
        for atom in (part for part in rules if isinstance(part, Atom)):
            for column, rate in self.space.left_side(atom).items():
                if column in self.grains:
                    self.mentions[column].append((len(self.margins), rate))
            self.margins.append(self.space.margin(atom, plan))

    def _raise(self, cell: Cell) -> None:
        """Unless it would break a budget, or a rule that holds."""
        grain, unit, mentions = self.grains[cell.column], cell.line.unit, self.mentions[cell.column]
        cash = self.cash.get(unit, [])
        reach = slice(cell.place, None if unit in self.expansion.time.carried else cell.place + 1)
        if any(rate < 0 and self.margins[at] + rate * grain < 0 for at, rate in mentions):
            return
        if cash and min(cash[reach]) < grain:
            return
        cash[reach] = [each - grain for each in cash[reach]]
        for at, rate in mentions:
            self.margins[at] += rate * grain
        self.values[cell.column] += grain
        self.owed[unit] -= grain
