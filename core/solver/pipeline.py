"""The six deciding steps in order, then the check, then the reasons."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from core.language.check import check
from core.problem import Problem, Result
from core.solver.checker import verdicts
from core.solver.engine import Clock, Engine, OutOfTime, Unbounded
from core.solver.explain.clash import explain_clash
from core.solver.explain.dropped import explain_wishes
from core.solver.model.linear import ZERO, Values, exact, fraction
from core.solver.model.program import Program, encode
from core.solver.result import describe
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
_MOST_DRAFTS = 20


def run(problem: Problem, time_limit: float, why: str | None = None, report: Report | None = None) -> Result:
    """`report` hears of each finished step, for a caller that may have to kill this one."""
    clock = Clock(time_limit * _WORKING_SHARE)
    checked = check(problem)
    try:
        return _run(encode(checked), clock, why, report)
    except Unroundable:
        result = _run(encode(checked, whole_income=True), clock, why, report)
        if result.status == "infeasible":  # The rules do not clash; only their plans fall between cents.
            raise
        return result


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
        return Result(status="unbounded", unbounded=_endless_line(program, error))
    except OutOfTime:
        if plan is None:
            return Result(status="timeout")
    assert plan is not None
    result = _finished(program, plan, kept, shared, clock)
    if not result.dropped:
        return result
    if report:
        report(result)
    dropped = {entry.id: entry for entry in result.dropped}
    with suppress(OutOfTime):
        for entry in explain_wishes(
            program, program.space.settled(plan), result.dropped, why, _afresh(clock)
        ):
            dropped[entry.id] = entry
    return result.model_copy(update={"dropped": list(dropped.values())})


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


def _afresh(clock: Clock) -> Clock:
    """What time is left, all of it open to searches."""
    fresh = Clock(clock.left(), 1.0)
    fresh.cut_short = clock.cut_short
    return fresh


def _by_line(program: Program, plan: Values) -> Draft:
    return [fraction(plan.get(column, ZERO)) for column in program.lines.values()]


def _finished(program: Program, plan: Values, kept: list[str], shared: list[str], clock: Clock) -> Result:
    plan = {column: plan.get(column, ZERO) for column in program.lines.values()}
    rounding = Clock(max(clock.left(), _LEAST_ROUNDING_SECONDS))
    rounding.end = float("inf")  # Its searches stop in time, and without the rest there is no plan.
    values = rounded(program, plan, [*program.hard, *met(program, program.wishes, plan)], rounding)
    shown, unrounded = (
        dict(zip(program.lines, _by_line(program, each), strict=True)) for each in (values, plan)
    )
    held = verdicts(program.checked, shown, unrounded, kept)
    proved = not clock.cut_short and not rounding.cut_short
    return describe(program, "optimal" if proved else "feasible", values, held, shared)


def _impossible(program: Program, clock: Clock, report: Report | None) -> Result:
    with suppress(OutOfTime):
        for result in explain_clash(program, _afresh(clock)):
            if report:
                report(result)
    return result


def _endless_line(program: Program, error: Unbounded) -> str | None:
    assert program.checked.objective is not None
    rising = [name for name, column in program.lines.items() if column in error.rising]
    goal = program.encoder.figure(program.checked.objective, 1).terms
    return next((name for name in rising if program.lines[name] in goal), rising[0] if rising else None)
