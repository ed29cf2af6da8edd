"""The six deciding steps in order, then the check, then the reasons."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from core.language.check import check
from core.problem import Problem, Result
from core.solver.calendar.pipeline import run_over_time
from core.solver.checker import LargeMiss, confirm_clash, verdicts
from core.solver.engine import Clock, Engine, OutOfTime, Unbounded
from core.solver.explain import afresh
from core.solver.explain.clash import explain_clash
from core.solver.explain.dropped import explain_wishes
from core.solver.model.linear import ZERO, Q, Values, exact, fraction
from core.solver.model.program import Program, encode
from core.solver.result import describe
from core.solver.second_try import amounts_in, better, worth_another_try
from core.solver.steps.goals import economize, pursue_objective, pursue_weights
from core.solver.steps.rounding import Unroundable, rounded
from core.solver.steps.sharing import share, spans
from core.solver.steps.wishes import met, serve, with_hard_rules

Draft = list[Fraction]
"""Each line's exact value in a plan that meets the hard rules and the steps so far."""
Report = Callable[[Draft | Result], None]

_WORKING_SHARE = 0.93
"""The rest of the time limit is for rounding, checking and handing over."""
_LEAST_ROUNDING_SECONDS = 2.0
_SECOND_TRY_SECONDS = 2.0
_MOST_DRAFTS = 20


def run(problem: Problem, time_limit: float, why: str | None = None, report: Report | None = None) -> Result:
    """`report` hears of each finished step, for a caller that may have to kill this one."""
    clock = Clock(time_limit * _WORKING_SHARE)
    checked = check(problem)
    if checked.time:
        return run_over_time(checked, clock, why, report or (lambda _result: None))
    whole = frozenset[str]()
    while True:
        try:
            result = _run(encode(checked, whole), clock, why, report)
        except Unroundable as error:
            if error.lines <= whole:
                raise
            whole |= error.lines
        else:
            return result.model_copy(
                update={"whole_units": [name for name in checked.lines if name in whole]}
            )


def _run(program: Program, clock: Clock, why: str | None, report: Report | None) -> Result:
    engine = with_hard_rules(program, clock, settle=True)
    plan: Values | None = None
    kept: list[str] = []
    shared: list[str] = []
    try:
        if not engine.check():
            return Result(status="timeout") if clock.cut_short else _impossible(program, clock, report)
        for notable in _steps(engine, program, kept, shared):
            plan = engine.values.copy()
            if report and notable:
                report(_by_line(program, plan))
    except Unbounded as error:
        if not clock.cut_short:  # Otherwise the rule that limits it may be one that time ran out on.
            return Result(status="unbounded", unbounded=_endless_line(program, error))
    except OutOfTime:
        if plan is None:
            return Result(status="timeout")
    assert plan is not None
    result = _finished(program, plan, kept, shared, clock)
    if lines := worth_another_try(program, plan, result):
        if report:
            report(result)
        result = better(program, result, _in_whole_units(program, lines, clock))
    if not result.dropped:
        return result
    if report:
        report(result)
    dropped = {entry.id: entry for entry in result.dropped}
    with suppress(OutOfTime):
        for entry in explain_wishes(program, program.space.settled(plan), result.dropped, why, afresh(clock)):
            dropped[entry.id] = entry
    return result.model_copy(update={"dropped": list(dropped.values())})


def _in_whole_units(program: Program, lines: set[str], clock: Clock) -> Result | None:
    """The plan with these amounts whole from the start, if there is one and it is soon found."""
    program = encode(program.checked, program.whole | lines)
    clock = Clock(min(clock.left(), _SECOND_TRY_SECONDS))
    engine = with_hard_rules(program, clock)
    kept: list[str] = []
    shared: list[str] = []
    with suppress(OutOfTime, Unroundable):
        if engine.check():
            deque(_steps(engine, program, kept, shared))
            return _finished(program, engine.values, kept, shared, clock)
    return None


def salvage(problem: Problem, draft: Draft) -> Result:
    """The last step that a killed worker reported, rounded and checked."""
    program = encode(check(problem))
    clock = Clock(0)
    clock.cut_short = True
    plan = dict(zip(program.lines.values(), map(exact, draft), strict=True))
    return _finished(program, plan, [], [], clock)


def _steps(engine: Engine, program: Program, kept: list[str], shared: list[str]) -> Iterator[bool]:
    """Pauses after each step, with whether it is worth reporting."""
    yield True
    stride = len(program.tiers) // _MOST_DRAFTS + 1
    for number, tier in enumerate(program.tiers.values(), start=1):
        kept += serve(engine, program, tier)
        yield number % stride == 0 or number == len(program.tiers)
    for step in (pursue_objective, pursue_weights, economize):
        step(engine, program)
        yield True
    shared += share(engine, program, spans(program, [*program.hard, *kept]))
    yield True


def _by_line(program: Program, plan: Values) -> Draft:
    return [fraction(plan.get(column, ZERO)) for column in program.lines.values()]


def _finished(program: Program, plan: Values, kept: list[str], shared: list[str], clock: Clock) -> Result:
    plan = {column: plan.get(column, ZERO) for column in program.lines.values()}
    rounding = Clock(max(clock.left(), _LEAST_ROUNDING_SECONDS))
    rounding.end = float("inf")  # Its searches stop in time, and without the rest there is no plan.
    promised = [] if clock.cut_short else kept  # Time can run out between choosing and holding a wish.
    values, held = _checked_rounding(program, plan, promised, rounding)
    proved = not clock.cut_short and not rounding.cut_short
    return describe(program, "optimal" if proved else "feasible", values, held, shared)


def _checked_rounding(
    program: Program, plan: Values, kept: list[str], clock: Clock
) -> tuple[dict[int, Q], dict[str, bool]]:
    """Rounded again for as long as the checker finds new rules that miss by too much. Raises Unroundable."""
    holding = [*program.hard, *met(program, program.wishes, plan)]
    unrounded = dict(zip(program.lines, _by_line(program, plan), strict=True))
    ceilings: dict[str, Q] = {}
    while True:
        try:
            values = rounded(program, plan, holding, clock, ceilings)
            shown = dict(zip(program.lines, _by_line(program, values), strict=True))
            return values, verdicts(program.checked, shown, unrounded, kept)
        except LargeMiss as miss:
            if miss.ceilings.keys() <= ceilings.keys():
                break
            ceilings |= {rule_id: exact(most) for rule_id, most in miss.ceilings.items()}
        except Unroundable:
            if not ceilings:
                raise
            break
    between = (name for name in amounts_in(program, ceilings) if shown[name] != unrounded[name])
    raise Unroundable("Every rounding breaks a rule.", between)


def _impossible(program: Program, clock: Clock, report: Report | None) -> Result:
    confirmed = None
    with suppress(OutOfTime):
        for result in explain_clash(program, afresh(clock)):
            if result.conflict and confirmed is None:
                confirmed = confirm_clash(program.checked, result.conflict)
            result = result.model_copy(update={"confirmed": bool(confirmed)})
            if report:
                report(result)
    return result


def _endless_line(program: Program, error: Unbounded) -> str | None:
    assert program.checked.objective is not None
    rising = [name for name, column in program.lines.items() if column in error.rising]
    goal = program.encoder.figure(program.checked.objective, 1).terms
    return next((name for name in rising if program.lines[name] in goal), rising[0] if rising else None)
