"""A plan over time, then its check, then the reasons."""

from collections.abc import Callable
from contextlib import suppress

from core.language.checked import Checked
from core.problem import Result
from core.solver.calendar.clash import explain_clash
from core.solver.calendar.dropped import explain_wishes
from core.solver.calendar.expansion import Expansion
from core.solver.calendar.fold import fold
from core.solver.calendar.settling import settle
from core.solver.calendar.steps import EndlessLine
from core.solver.engine import Clock, OutOfTime
from core.solver.explain import afresh


def run_over_time(
    checked: Checked, clock: Clock, why: str | None, report: Callable[[Result], None]
) -> Result:
    """`report` hears of each fuller result, for a caller that may have to kill this one."""
    try:
        found = settle(checked, clock)
    except EndlessLine as error:
        return Result(status="unbounded", unbounded=error.line)
    except OutOfTime:
        return Result(status="timeout")
    if isinstance(found, Expansion):
        with suppress(OutOfTime):
            for result in explain_clash(found, afresh(clock)):
                report(result)
        return result
    result = fold(found, "feasible" if clock.cut_short else "optimal")
    dropped = {entry.id: entry for entry in result.dropped}
    if any(not entry.passed for entry in result.dropped):
        report(result)
        with suppress(OutOfTime):
            for entry in explain_wishes(found.reasons, result.dropped, why, afresh(clock)):
                dropped[entry.id] = entry
    return result.model_copy(update={"dropped": list(dropped.values())})
