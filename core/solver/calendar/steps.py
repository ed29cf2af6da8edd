"""The deciding steps over a calendar. docs/time.md says how each differs from a plain plan's."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from core.language.check_time import GATHERING
from core.language.checked import Checked, Line
from core.language.type_check import OVER_TIME
from core.solver.calendar.expansion import Expansion
from core.solver.engine import Clock, Engine, OutOfTime, Unbounded
from core.solver.model.linear import ONE, ZERO, Atom, Formula, Q, Values, exact, fraction, round_down
from core.solver.steps.goals import economize, pursue_objective, pursue_weights
from core.solver.steps.max_min import level_up
from core.solver.steps.selection import select
from core.solver.steps.sharing import Span, share, spans
from core.solver.steps.wishes import met, serve, with_hard_rules

_ACROSS_PERIODS = frozenset({*OVER_TIME, "left"}) - {"grown"}


class EndlessLine(Exception):
    def __init__(self, line: str | None) -> None:
        self.line = line
        """One that nothing limits, so that the objective has no best."""


class Decision(NamedTuple):
    expansion: Expansion
    values: Values
    """Exact, and with each helper at its true value."""
    kept: list[str]
    """The wishes that hold in every period."""
    shared: list[str]
    """The cells that free money lifted."""


def decide(expansion: Expansion, clock: Clock) -> Decision | None:
    """Steps 1 to 5. Null when the hard rules clash. Raises EndlessLine or OutOfTime."""
    engine = with_hard_rules(expansion.folded, clock, settle=True)
    if not engine.check():
        if clock.cut_short:
            raise OutOfTime
        return None
    values, shared = engine.values.copy(), list[str]()
    try:
        for _ in _steps(engine, expansion, shared):
            values = engine.values.copy()
    except OutOfTime:
        pass
    folded = expansion.folded
    kept = met(folded, folded.wishes, values)
    return Decision(expansion, expansion.space.settled(values), kept, shared)


def _steps(engine: Engine, expansion: Expansion, shared: list[str]) -> Iterator[None]:
    flat = expansion.flat
    for tier in expansion.folded.tiers.values():
        serve_repeated(engine, expansion, tier)
        yield
    try:
        pursue_objective(engine, flat)
    except Unbounded as error:
        if engine.clock.cut_short:  # A rule that would limit it may have been left out.
            raise OutOfTime from None
        assert flat.checked.objective
        goal = flat.encoder.figure(flat.checked.objective, 1).terms
        rising = [cell for cell in expansion.cells.free if cell.column in error.rising]
        rising.sort(key=lambda cell: cell.column not in goal)
        raise EndlessLine(rising[0].line.name if rising else None) from None
    pursue_weights(engine, flat)
    yield
    ranges = spans_of(expansion, engine.values)
    debts = _takers(expansion, ranges)
    _save_evenly(engine, expansion, ranges, debts)
    yield
    economize(engine, flat)
    _pay_no_more(engine, expansion, ranges, debts)
    yield
    if debts:
        shared += _leave_others_their_share(engine, expansion, ranges, debts)
        shared += _pay_early(engine, expansion, ranges, debts)
        yield
    shared += share(engine, flat, ranges)
    yield


def serve_repeated(engine: Engine, expansion: Expansion, tier: list[str]) -> None:
    """Whole wishes first. Then all-or-nothing ones in as many periods as can be, and the rest come close."""
    folded, flat = expansion.folded, expansion.flat
    kept = set(serve(engine, folded, tier, levels=False))
    whole: list[Formula] = []
    graded: list[Formula] = []
    for wish in (wish for wish in tier if wish not in kept):
        if folded.all_or_nothing(wish):
            whole += [each.formula for each in expansion.instances[wish]]
        else:
            graded += [flat.graded(each.id) for each in expansion.instances[wish]]
    if whole:
        select(engine, whole)
    if graded:
        level_up(engine, graded, ZERO)


def spans_of(expansion: Expansion, values: Values) -> dict[str, Span]:
    """Each cell's floor and cap. A rule that links periods gives none, even in the first period."""
    flat, cells = expansion.flat, expansion.cells
    plan, holding = expansion.space.settled(values), []
    for rule in expansion.rules:
        if len(cells.places) == 1 or not expansion.readings[rule.id].words & _ACROSS_PERIODS:
            found = expansion.instances[rule.id]
            holding += [
                each.id for each in found if rule.priority is None or flat.space.holds(each.formula, plan)
            ]
    ranges = spans(flat, holding)
    for cell in cells.free if cells.floors else ():
        _raise_floor(ranges, cell.name, cells.floors.get(cell.column, ZERO))
    return ranges


def _raise_floor(ranges: dict[str, Span], name: str, floor: Q) -> None:
    ranges[name] = ranges[name]._replace(floor=max(ranges[name].floor, floor))


def takes_the_rest(checked: Checked, line: Line) -> bool:
    offered = checked.problem.leftover.policy == "share" or line in checked.rest
    return offered and bool(line.weight) and line.unit in checked.limits


def _takers(expansion: Expansion, ranges: dict[str, Span]) -> list[Line]:
    """The debts that free money goes to, the dearest first. Like any line, one with a cap rises to it."""
    found = {}
    for cell in expansion.cells.free:
        line, (floor, cap) = cell.line, ranges[cell.name]
        if line.is_debt and line.account:
            capped = cap is not None and cap > floor and cell.place != expansion.courses[line].cleared
            if takes_the_rest(expansion.checked, line) or (capped and line.weight):
                found[line] = line.account.rate
    return sorted(found, key=found.__getitem__, reverse=True)


def _pay_no_more(engine: Engine, expansion: Expansion, ranges: dict[str, Span], hurried: list[Line]) -> None:
    """The other debts get what the rules ask, although paying sooner would cost less in all."""
    cells = [cell for cell in expansion.cells.free if cell.line.is_debt and cell.line not in hurried]
    if early := [cell for cell in cells if cell.place != expansion.courses[cell.line].cleared]:
        engine.hold_best({cell.column: -ONE for cell in early})
    for cell in cells:
        ranges[cell.name] = Span(ranges[cell.name].floor, ranges[cell.name].floor)


def _save_evenly(engine: Engine, expansion: Expansion, ranges: dict[str, Span], hurried: list[Line]) -> None:
    """Make the largest payment towards a goal as small as it can be, then the next. They become floors."""
    deadlines: dict[Line, int] = {}
    for rule in expansion.rules:
        for line, inside in expansion.readings[rule.id].lines:
            if inside in GATHERING and rule.periods and line.kind != "choice" and line not in hurried:
                last = expansion.cells.places[-1] if inside == "overall" else rule.periods[-1]
                deadlines[line] = max(deadlines.get(line, 0), last)
    cells = [cell for cell in expansion.cells.free if cell.place <= deadlines.get(cell.line, -1)]
    if not cells or len(expansion.cells.places) == 1:
        return
    with engine.trial():
        engine.maximize({cell.column: -ONE for cell in cells})
        needed: dict[Line, list[Q]] = {line: [] for line in deadlines}
        for cell in cells:
            needed[cell.line].append(engine.values[cell.column])
        parts = {line: sum(found, ZERO) / len(found) for line, found in needed.items() if found}
        # Goals that compete for a tight period each get the same fraction of their equal part.
        items: list[Formula] = [Atom(each.column, -1, ZERO, parts[each.line] or ONE) for each in cells]
        if level_up(engine, items, ZERO) or engine.discrete:
            engine.hold_best({cell.column: -Q(len(cells) + cell.place) for cell in cells})
        plan = engine.values.copy()
    engine.move_to(plan)
    for cell in cells:
        _hold_floor(engine, ranges, cell.name, cell.column, plan[cell.column])


def _hold_floor(engine: Engine, ranges: dict[str, Span], name: str, column: int, floor: Q) -> None:
    """The engine's present plan must meet it."""
    engine.require(Atom(column, 1, floor))
    _raise_floor(ranges, name, floor)


def _leave_others_their_share(
    engine: Engine, expansion: Expansion, ranges: dict[str, Span], debts: list[Line]
) -> list[str]:
    """Share as if the debts were plain lines, and hold what the other lines got."""
    others = [cell for cell in expansion.cells.free if cell.line not in debts]
    if all(ranges[cell.name].floor == ranges[cell.name].cap for cell in others):
        return []
    uncapped = {
        cell.name: ranges[cell.name]._replace(cap=None)
        for cell in expansion.cells.free
        if cell.line in debts and cell.line in expansion.checked.rest
    }
    with engine.trial():
        shared = share(engine, expansion.flat, ranges | uncapped)
        plan = engine.values.copy()
    engine.move_to(plan)
    for cell in others:
        engine.require(Atom(cell.column, 1, plan.get(cell.column, ZERO)))
    return shared


def _pay_early(engine: Engine, expansion: Expansion, ranges: dict[str, Span], debts: list[Line]) -> list[str]:
    """Period by period, each debt in turn gets all that the rules allow and that it still needs."""
    cells, lifted = expansion.cells, []
    accounts = {line: line.account for line in debts if line.account}
    balances = {line: account.opening for line, account in accounts.items()}
    for place in cells.places:
        for line, account in accounts.items():
            due = max(balances[line] + account.interest(balances[line]), Fraction(0))
            paid = cells.constants[place].get(line.name)
            if paid is None:
                column, name = cells.columns[place][line.name], f"{line.name}@{place}"
                floor = ranges[name].floor
                if exact(due) > floor:
                    most = engine.maximize({column: ONE})
                    wanted = exact(due) if most >= exact(due) else round_down(most, exact(line.grain))
                    lifted += [name] * (wanted > floor)
                    floor = max(floor, wanted)
                    engine.require(Atom(column, 1, floor))
                ranges[name], paid = Span(floor, floor), fraction(floor)
            balances[line] = due - paid
    return lifted
