"""Step 6: each amount to a neighbouring minor unit."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from core.problem.errors import SolverError
from core.solver.engine import Clock, Engine
from core.solver.model.encode import Figure
from core.solver.model.linear import (
    ONE,
    ZERO,
    Atom,
    Formula,
    Q,
    Terms,
    Values,
    all_of,
    atoms,
    conjuncts,
    exact,
    mapped,
    round_down,
    total,
)
from core.solver.model.program import Program
from core.solver.steps.odd_cents import best_rounding

_MOST_TABLED = 5


class Unroundable(SolverError):
    """No rounding will do. The problem can be solved again with these `lines` in whole minor units."""

    def __init__(self, message: str, lines: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.lines = frozenset(lines)


class Goal(NamedTuple):
    """Something that step 3 made as large as it could."""

    figure: Figure
    target: Q
    """The most that whole minor units could keep of what the exact plan won."""

    def value(self, program: Program, values: Values) -> Q:
        return total(self.figure.terms, program.space.settled(values))


def goals(program: Program, plan: Values) -> list[Goal]:
    """The objective, then the weights."""
    checked, figures = program.checked, []
    if checked.objective is not None and checked.problem.objective is not None:
        side = 1 if checked.problem.objective.direction == "maximize" else -1
        figures.append(program.encoder.figure(checked.objective, side).times(Q(side)))
    figures.append(score := Figure({}))
    for dimension, weight in checked.weights.items():
        score.add(Figure(program.encoder.drawn(checked.lines.values(), dimension)), exact(weight))
    return [
        Goal(figure, round_down(total(figure.terms, program.space.settled(plan)), lattice))
        for figure in figures
        if (lattice := program.space.lattice(figure.terms))
    ]


def rounded(
    program: Program, plan: Values, holding: list[str], clock: Clock, ceilings: Mapping[str, Q] | None = None
) -> dict[int, Q]:
    """The value of every line. `holding` are the rules that the exact plan meets.

    No rule misses by more than its entry in `ceilings`. Raises Unroundable.
    """
    lows = {column: round_down(plan.get(column, ZERO), grain) for column, grain in program.grains.items()}
    remainders = {column: rest for column, low in lows.items() if (rest := plan.get(column, ZERO) - low)}
    if not remainders:
        return lows
    cents = {column: program.grains[column] for column in remainders}
    order = sorted(remainders, key=lambda column: (-remainders[column] / cents[column], column))
    in_order = {column: remainders[column] for column in order}

    def raising(columns: list[int]) -> dict[int, Q]:
        return lows | {column: lows[column] + cents[column] for column in columns}

    def rounding() -> _Rounding:
        return _Rounding(program, lows, in_order, holding, clock, ceilings or {})

    raised = None
    draws = [line.draws for name, line in program.checked.lines.items() if program.lines[name] in cents]
    if len(draws[0]) <= 1 and all(each == draws[0] for each in draws):
        odd_cents = (2 * sum(remainders.values(), ZERO) / cents[order[0]] + 1) // 2
        largest = program.space.settled(raising(order[:odd_cents]))
        if all(program.space.holds(program.formulas[rule_id], largest) for rule_id in holding):
            raised = order[:odd_cents]
    wanted = goals(program, plan)
    if raised is None:
        raised = rounding().raised(wanted)
    if any(goal.value(program, raising(raised)) < goal.target for goal in wanted):
        raised = rounding().raised_for(wanted, raised)
    return raising(raised)


class _Rounding:
    """Each line that is between two minor units has a switch, which is on when it goes up.

    `remainders` come in the order in which lines are owed an odd cent.
    """

    def __init__(
        self,
        program: Program,
        lows: Values,
        remainders: dict[int, Q],
        holding: Iterable[str],
        clock: Clock,
        ceilings: Mapping[str, Q],
    ) -> None:
        self.space = space = program.space
        self.program, self.lows = program, lows
        self.cents = {column: program.grains[column] for column in remainders}
        self.switches = {column: space.switch() for column in remainders}
        self.engine = Engine(space, clock, settle=True)
        self.firm = [self._within(program.formulas[rule_id], most) for rule_id, most in ceilings.items()]
        """The budgets, and how far other rules may miss."""
        self.hard: list[Formula] = []
        self.soft: list[Formula] = []
        self.equalities: list[Formula] = []
        for rule_id in holding:
            self._sort(program, rule_id)
        checked = program.checked
        self.totals: list[tuple[Terms, Q]] = []
        for dimension in dict.fromkeys([*program.limits, *(line.unit for line in checked.lines.values())]):
            lines = [line for name, line in checked.lines.items() if program.lines[name] in remainders]
            if draws := program.encoder.drawn(lines, dimension):
                self.totals.append((self._in_switches(draws), total(draws, remainders)))

    def _sort(self, program: Program, rule_id: str) -> None:
        formula = program.formulas[rule_id]
        if all(map(self._is_safe, atoms(formula))) or self.cents.keys().isdisjoint(
            self.space.unknowns_in(formula)
        ):
            return
        parts = conjuncts(mapped(formula, self._restated))
        if program.is_budget(rule_id):
            self.firm += parts
            return
        kind = self.hard if program.checked.rules[rule_id].priority is None else self.soft
        equal = [part for part in parts if isinstance(part, Atom) and part.kind == "equality"]
        if equal and any(atom.scale == 0 for atom in atoms(formula)):
            self.equalities.append(all_of(list(parts)))
        elif equal:
            self.equalities.append(all_of(list(equal)))
            kind.append(all_of([part for part in parts if part not in equal]))
        else:
            kind.append(self._tabled(formula) or all_of(list(parts)))

    def _tabled(self, formula: Formula) -> Formula | None:
        """A rule with `min` or the like on a few lines, as the roundings to avoid. Helpers slow CP-SAT."""
        space, columns = self.space, sorted(set(self.space.unknowns_in(formula)))
        helpers, lines = ([each for each in columns if each in kind] for kind in (space.helpers, self.cents))
        if not helpers or len(lines) > _MOST_TABLED:
            return None
        avoided: list[Formula] = []
        for ups in product((0, 1), repeat=len(lines)):
            values = {each: self.lows.get(each, ZERO) for each in columns}
            for line, up in zip(lines, ups, strict=True):
                values[line] += up * self.cents[line]
            for column in helpers:
                values[column] = space.helpers[column].value(values)
            if not space.holds(formula, values):
                differs = {self.switches[line]: Q(1 - 2 * up) for line, up in zip(lines, ups, strict=True)}
                avoided.append(space.at_least(differs, Q(1 - sum(ups))))
        return all_of(avoided)

    def _is_safe(self, atom: Atom) -> bool:
        """It holds however the lines are rounded."""
        least = ZERO
        for column, rate in self.space.left_side(atom).items():
            if column not in self.lows:
                return False
            least += rate * (
                self.lows[column] if rate > 0 else self.lows[column] + self.cents.get(column, ZERO)
            )
        return least >= atom.bound

    def _in_switches(self, terms: Terms) -> Terms:
        return {
            self.switches.get(column, column): rate * self.cents.get(column, ONE)
            for column, rate in terms.items()
            if column in self.switches or column not in self.lows
        }

    def _restated(self, atom: Atom) -> Atom:
        terms = self.space.left_side(atom)
        restated = self.space.at_least(self._in_switches(terms), atom.bound - total(terms, self.lows))
        return restated._replace(kind=atom.kind)

    def _within(self, formula: Formula, most: Q) -> Formula:
        """Only a written comparison gives. The atoms that define a helper have no scale."""
        return mapped(
            formula, lambda atom: self._restated(atom if atom.scale == 0 else atom.moved(-most / atom.unit))
        )

    def raised(self, wanted: list[Goal]) -> list[int]:
        """It may fall short of the goals."""
        on = self._without_search(wanted)
        if on is None:
            self._keep_rules()
            on = self._share_odd_cents()
        return self._lines(on)

    def raised_for(self, wanted: list[Goal], before: list[int]) -> list[int]:
        """A rounding that keeps more of the goals than `before` does, and as many equalities."""
        engine, space = self.engine, self.space
        plan = space.settled({**self.lows, **{each: self.lows[each] + self.cents[each] for each in before}})
        point = {**plan, **{self.switches[column]: ONE for column in before}}
        held = sum(space.holds(rule, point) for rule in self.equalities)
        self._keep_rules()
        if held == len(self.equalities):
            engine.require_possible(all_of(self.equalities))
        elif held:
            engine.require_possible(
                space.at_least(dict.fromkeys(engine.switched(self.equalities), ONE), Q(held))
            )
        for figure, target in wanted:
            engine.require_possible(mapped(all_of(list(figure.needs.values())), self._restated))
            terms, enough = self._in_switches(figure.terms), target - total(figure.terms, self.lows)
            if any(terms.values()):
                if not engine.allows(space.at_least(terms, enough)):
                    enough = engine.maximize(terms)
                engine.require_possible(space.at_least(terms, enough))
        after = self._lines(self._share_odd_cents())
        return before if engine.clock.cut_short else after

    def _lines(self, on: Values) -> list[int]:
        return [column for column, switch in self.switches.items() if on.get(switch)]

    def _without_search(self, aims: list[Goal]) -> Values | None:
        """The answer when every rule that can survive rounding does, and each total is plain cents."""
        engine, space = self.engine, self.space
        counted = [switch for terms, _ in self.totals for switch in terms]
        if len(counted) != len(self.switches) or any(len({*terms.values()}) > 1 for terms, _ in self.totals):
            return None
        ((terms, target), *others), ranks = self.totals, (self.firm, self.hard, self.soft, self.equalities)
        if not others and (rate := next(iter(terms.values()))) > 0:
            best = best_rounding(space, list(self.switches.values()), target / rate, ranks)
            if best is not None:
                return dict.fromkeys(best, ONE)
        on: dict[int, Q] = {}
        wanted = [*self.firm]
        for terms, target in self.totals:
            count = int((2 * target / next(iter(terms.values())) + 1) // 2)
            on.update(dict.fromkeys([each for each in self.switches.values() if each in terms][:count], ONE))
            wanted.append(self._exactly(dict.fromkeys(terms, ONE), Q(count)))
        rules = [*self.hard, *self.soft, *self.equalities]
        if aims and space.large and (found := self._losing_nothing([*wanted, *rules], aims)) is not None:
            return found
        wanted += filter(engine.allows, rules)
        if space.holds(all_of(wanted), on):
            return on
        with engine.trial():
            engine.require(all_of(wanted))
            for switch in self.switches.values():  # What fractions cannot do, whole switches cannot.
                before = engine.checkpoint()
                engine.pin(switch, ONE)
                if not engine.check_relaxed():
                    engine.back_to(before)
                    engine.pin(switch, ZERO)
                    if not engine.check_relaxed():
                        return None
            return engine.values.copy() if engine.is_plan() else None

    def _losing_nothing(self, rules: list[Formula], aims: list[Goal]) -> Values | None:
        """One search for a rounding that keeps every rule and goal, in place of one for each kind."""
        engine = self.engine
        with engine.trial():
            engine.require(all_of(rules))
            for figure, target in aims:
                kept = all_of([self.space.at_least(figure.terms, target), *figure.needs.values()])
                engine.require(mapped(kept, self._restated))
            found = engine.check_relaxed() and engine.earliest(list(self.switches.values()))
            return engine.values.copy() if found else None

    def _exactly(self, terms: Terms, value: Q) -> Formula:
        return all_of([self.space.at_least(terms, value), self.space.at_most(terms, value)])

    def _keep_rules(self) -> None:
        engine = self.engine
        for switch in self.switches.values():
            engine.require(Atom(switch, 1, ZERO))
        engine.require(all_of(self.firm))
        if not engine.check():
            # With no ceilings, it takes an amount that pays into one budget and draws on another.
            lines, budgets = self.program.checked.lines.values(), self.program.limits
            income = [line.name for line in lines if any(line.draws.get(each, 0) < 0 for each in budgets)]
            raise Unroundable("No rounding keeps every budget.", income)
        self._keep_most(self.hard)
        self._keep_most(self.soft)

    def _share_odd_cents(self) -> Values:
        engine = self.engine
        for terms, target in self.totals:
            self._keep_nearest(terms, target)
        self._keep_most(self.equalities)
        engine.earliest(list(self.switches.values()))
        return engine.values

    def _keep_most(self, rules: list[Formula]) -> None:
        engine = self.engine
        if engine.allows(all_of(rules)):
            engine.require_possible(all_of(rules))
        else:
            engine.hold_best(dict.fromkeys(engine.switched(rules), ONE))

    def _keep_nearest(self, terms: Terms, target: Q) -> None:
        engine, reached = self.engine, []
        for sign in (-1, 1):
            towards = {column: sign * rate for column, rate in terms.items()}
            with engine.trial():
                engine.require(self.space.at_most(towards, sign * target))
                if engine.check():
                    reached.append(sign * engine.maximize(towards))
        if reached:
            engine.require_possible(self._exactly(terms, min(reached, key=lambda each: abs(each - target))))
