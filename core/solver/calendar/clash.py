"""For an impossible plan over time: the rules that clash, when cash runs out, the gap, and fixes."""

from collections.abc import Iterator
from itertools import accumulate, islice

from core.problem import Result
from core.problem.result import Change, Fix, RunsOut
from core.solver.calendar.expansion import Expansion
from core.solver.calendar.fixes import (
    cash_for_rules,
    eased,
    hold_least_cash,
    is_exact,
    kept_after,
    least_that_works,
    more_cash,
    ways_to_pay,
    without,
)
from core.solver.engine import Clock
from core.solver.explain.clash import MOST_FIXES, MOST_TRIES, likeliest
from core.solver.explain.conflicts import Conflicts
from core.solver.model.linear import All, round_down, total
from core.solver.result import cent_of, shown_text


def explain_clash(expansion: Expansion, clock: Clock) -> Iterator[Result]:
    """Ever fuller results. Only the last is marked as explained."""
    result = Result(status="infeasible", explained=False)
    yield result
    folded = expansion.folded
    conflict = _conflict(expansion, [], clock)
    yield (result := result.model_copy(update={"conflict": conflict}))
    buffers = [each for each in conflict if each in expansion.reading("left")]
    short = [folded.checked.rules[each].unit for each in conflict if each in (*expansion.budgets, *buffers)]
    short = [unit for unit in short if unit in folded.limits]
    if short and expansion.checked.problem.calendar:
        yield (result := result.model_copy(update={"runs_out": _runs_out(expansion, short[0], clock)}))
    candidates = likeliest(folded, conflict)[:MOST_TRIES]
    for rule_id in candidates:
        engine = without(expansion, {*folded.hard}.difference(conflict) | {rule_id}, clock)
        if engine.check() and (gap := eased(engine, expansion, rule_id)) and gap.by:
            yield (result := result.model_copy(update={"gap": gap}))
            break
    for changes in islice(_fixes(expansion, candidates, result.gap, clock), MOST_FIXES):
        yield (result := result.model_copy(update={"fixes": [*result.fixes, Fix(changes=changes)]}))
    yield result.model_copy(update={"explained": True})


def _conflict(expansion: Expansion, lifted: list[str], clock: Clock) -> list[str]:
    folded = expansion.folded
    rules = {each: folded.formulas[each] for each in folded.hard if each not in lifted}
    return Conflicts(folded, clock, rules).against(All(())) or []


def _runs_out(expansion: Expansion, dimension: str, clock: Clock) -> RunsOut | None:
    """Of the plans that need the least extra cash, the one that puts off the first overdraft longest."""
    own = [key for key, unit in expansion.budgets.items() if unit == dimension] + expansion.reading("left")
    engine = without(expansion, own, clock)
    if not engine.check() and not (engine := without(expansion, [*own, *expansion.budgets], clock)).check():
        return None
    carried, cells = dimension in expansion.time.carried, expansion.cells
    hold_least_cash(engine, expansion, dimension, opening=carried)
    for lasts in expansion.cash(dimension):
        if not engine.allows(lasts):
            break
        engine.require_possible(lasts)
    draws = expansion.flat.draws[dimension]
    engine.maximize({column: -rate for column, rate in draws.items() if rate > 0})
    changes = (cells.change(dimension, place) for place in cells.places)
    flows = [change.constant + total(change.terms, engine.values) for change in changes]
    cash = list(accumulate(flows)) if carried else flows
    first = next((place for place, left in enumerate(cash) if left < 0), None)
    if first is None:
        return None
    starts = [period.start.isoformat() for period in expansion.time.periods]
    return RunsOut(
        first=starts[first],
        lowest=shown_text(round_down(min(cash), cent_of(dimension)), dimension),
        lowest_in=starts[cash.index(min(cash))],
        dimension=dimension,
    )


def _fixes(
    expansion: Expansion, candidates: list[str], gap: Change | None, clock: Clock
) -> Iterator[list[Change]]:
    """Single changes if there are any. Where several clashes are independent, a change for each."""

    def works(*changes: Change) -> bool:
        return sure or kept_after(expansion, list(changes), clock, wishes=False) is not None

    sure, found = is_exact(expansion), False
    blames_cash = not expansion.budgets.keys().isdisjoint(candidates)
    if gap and not blames_cash and (change := cash_for_rules(expansion, candidates, gap.by, works)):
        found = True
        yield [change]
    for rule_id in candidates:
        if not (engine := without(expansion, [rule_id], clock)).check():
            continue
        if dimension := expansion.budgets.get(rule_id):
            for opening in ways_to_pay(expansion, dimension):
                with engine.trial():
                    by = hold_least_cash(engine, expansion, dimension, opening)
                guess = more_cash(expansion, dimension, by, opening)
                if change := least_that_works(expansion, guess, works, lower_too=not sure):
                    found = True
                    yield [change]
        elif (change := eased(engine, expansion, rule_id)) and works(change):
            found = True
            yield [change]
    lifted = candidates[:1]
    while lifted and not found:
        if (engine := without(expansion, lifted, clock)).check():
            in_turn = sorted(lifted, key=expansion.budgets.__contains__)
            changes = [change for each in in_turn if (change := eased(engine, expansion, each))]
            if changes and works(*changes):
                yield sorted(changes, key=lambda each: each.id not in expansion.budgets)
            return
        if not (conflict := _conflict(expansion, lifted, clock)):
            return
        lifted.append(likeliest(expansion.folded, conflict)[0])
