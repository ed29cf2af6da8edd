"""A rounded plan whose accounts follow the lender's arithmetic.

Rounded interest and lapsing minimums are not linear, so each solve takes a `Course` for each account as
given. The plan is replayed, the courses are corrected from the replay, and that repeats until they agree.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from core.language.checked import Checked, Line
from core.language.timeline import Timeline
from core.problem.model import Leftover
from core.solver.calendar.cells import Course, Plan
from core.solver.calendar.debts import Debt, pay_dearest_first
from core.solver.calendar.expansion import Expansion
from core.solver.calendar.rounding import rounded_over_time
from core.solver.calendar.simple_terms import SimpleTerms, simple_terms
from core.solver.calendar.steps import Decision, decide, takes_the_rest
from core.solver.engine import Clock
from core.solver.model.linear import ZERO, fraction
from core.solver.steps.rounding import Unroundable
from core.solver.steps.sharing import spans

Courses = dict[Line, Course]
_LEAST_ROUNDING_SECONDS = 2.0
_MOST_CORRECTIONS = 8
"""For rules that rounded interest breaks. Past this many they are marked as holding before rounding."""


class Settled(NamedTuple):
    decision: Decision
    shown: Plan
    unrounded: Plan
    reasons: Decision
    """The decision before any payment was fixed by a replay, which is the one to explain."""


def settle(checked: Checked, clock: Clock) -> Settled | Expansion:
    """The plan or, when there is none, the expansion to explain. Raises EndlessLine or OutOfTime."""
    debts = [line for line in checked.lines.values() if line.is_debt]
    if (terms := simple_terms(checked, debts)) is not None:
        least = {line: terms.debt(line) for line in debts}
        first = _attempt(checked, {line: _course(debt) for line, debt in least.items()}, clock)
        if isinstance(first, Settled) and not _has_rivals(checked, debts, first):
            found = _with_free_money(first, terms, list(least.values()), clock)
            # A rule that became a constant could not be named as what blocks a wish.
            if not terms.payments or len(found.decision.kept) == len(first.decision.expansion.folded.wishes):
                return _corrected(found, clock)
        if isinstance(first, Expansion) and not any(line.account for line in checked.lines.values()):
            return first
    clashing = None
    for courses in _starts(checked, debts, clock):
        tried = _attempt(checked, courses, clock)
        tried = _corrected(tried, clock) if isinstance(tried, Settled) else tried
        if isinstance(tried, Settled):
            return tried
        clashing = clashing or tried
    assert clashing
    return clashing


def _attempt(checked: Checked, courses: Courses, clock: Clock, *, whole: bool = False) -> Settled | Expansion:
    expansion = Expansion(checked, courses, whole=whole)
    if (decision := decide(expansion, clock)) is None:
        return expansion
    rounding = Clock(max(clock.left(), _LEAST_ROUNDING_SECONDS))
    rounding.end = float("inf")  # Its searches stop in time, and without the rest there is no plan.
    try:
        values = rounded_over_time(decision, rounding)
    except Unroundable:
        if whole or not isinstance(found := _attempt(checked, courses, clock, whole=True), Settled):
            raise
        return found
    clock.cut_short |= rounding.cut_short
    return Settled(decision, expansion.cells.plan(values), expansion.cells.plan(decision.values), decision)


def _course(debt: Debt) -> Course:
    return Course(debt.payments, debt.cleared)


def _has_rivals(checked: Checked, debts: list[Line], first: Settled) -> bool:
    """Whether other lines share the free money that debts take."""
    if not any(takes_the_rest(checked, line) for line in debts):
        return False
    if checked.problem.leftover.policy == "share":
        return bool(first.decision.shared)
    return not set(checked.rest) <= set(debts)


def _with_free_money(first: Settled, terms: SimpleTerms, debts: list[Debt], clock: Clock) -> Settled:
    """Pay the debts early. What they then stop taking may serve a wish or a line that went short."""
    expansion = first.decision.expansion
    checked = expansion.checked
    debts = [debt for debt in debts if takes_the_rest(checked, debt.line)]
    if not debts:
        return first
    for unit in dict.fromkeys(debt.line.unit for debt in debts):
        own = [debt for debt in debts if debt.line.unit == unit]
        pay_dearest_first(own, terms.spare(first.shown, unit), carried=unit in expansion.time.carried)
    paid = {debt.line: _course(debt) for debt in debts}
    lifted = [f"{line.name}@0" for line in paid if paid[line] != expansion.courses[line]]
    found = first._replace(shown=_paying(first.shown, paid), unrounded=_paying(first.unrounded, paid))
    if lifted and (first.decision.shared or len(first.decision.kept) < len(expansion.folded.wishes)):
        again = _attempt(checked, {**expansion.courses, **paid}, clock)
        found = again._replace(reasons=first.reasons) if _is_no_worse(again, first) else found
    found.decision.shared.extend(lifted)
    return found


def _paying(plan: Plan, courses: Courses) -> Plan:
    return [
        values | {line.name: course.paid[place] for line, course in courses.items()}
        for place, values in enumerate(plan)
    ]


def _is_no_worse(found: Settled | Expansion, earlier: Settled) -> TypeGuard[Settled]:
    if not isinstance(found, Settled):
        return False
    tiers = earlier.decision.expansion.folded.tiers.values()
    now, before = ([len(set(each.decision.kept) & set(tier)) for tier in tiers] for each in (found, earlier))
    return now >= before


def _starts(checked: Checked, debts: list[Line], clock: Clock) -> Iterator[Courses]:
    """Courses to try in turn, before saying that there is no plan."""
    free = Expansion(checked, {})
    accounts = [line for line in checked.lines.values() if line.account]
    floors = spans(free.flat, free.flat.hard)
    courses = {}
    for line in debts:
        cells = (floors.get(f"{line.name}@{place}") for place in free.cells.places)
        least = [fraction(span.floor if span else ZERO) for span in cells]
        courses[line] = Course(cleared=Debt(checked, line, least).cleared)
    yield courses
    if any(line in accounts for reading in free.readings.values() for line, _inside in reading.lines):
        yield {line: replace(courses.get(line, Course()), caution=-1) for line in accounts}
    if debts:  # Clearing a debt early can cost less than its minimums would.
        relaxed = _attempt(with_rest(checked, debts), {line: Course(minimums=False) for line in debts}, clock)
        if isinstance(relaxed, Settled):
            yield {line: Course(cleared=_replayed(relaxed, line).cleared) for line in debts}


def with_rest(checked: Checked, lines: list[Line]) -> Checked:
    """The same rules, with no objective, and with free money going to these lines alone."""
    problem = checked.problem.model_copy(update={"leftover": Leftover(policy="rest")})
    return replace(checked, rest=lines, objective=None, problem=problem)


def _replayed(found: Settled, line: Line) -> Debt:
    return Debt(found.decision.expansion.checked, line, (values[line.name] for values in found.shown))


def _corrected(found: Settled, clock: Clock) -> Settled | Expansion:
    checked, corrections = found.decision.expansion.checked, 0
    while True:
        courses = dict(found.decision.expansion.courses)
        if sooner := _cleared_sooner(found):
            again = _attempt(checked, courses | sooner, clock)
            if not _is_no_worse(again, found):  # The replay may have had the luck of the rounding.
                lucky = {line: replace(course, caution=-1) for line, course in sooner.items()}
                again = _attempt(checked, courses | lucky, clock)
            if isinstance(again, Expansion):
                return again
            # Once a debt's end is taken as given, the goal that brought it about can no longer be blamed.
            found = (
                again._replace(reasons=found.reasons) if found.reasons.expansion.reading("balance") else again
            )
            continue
        place, lines = _first_disagreement(found, rules_too=corrections < _MOST_CORRECTIONS)
        if not lines:
            return found
        clearing = all(courses.get(line, Course()).cleared == place for line in lines)
        corrections += not clearing
        pinned = {
            line: replace(
                courses.get(line, Course()), paid=tuple(each[line.name] for each in found.shown[:place])
            )
            for line in lines
        }
        again = _attempt(checked, courses | pinned, clock)
        if _is_no_worse(again, found):
            found = again._replace(reasons=found.reasons)
            continue
        for retry in _retries(pinned, place, clearing, len(found.shown)):
            if _is_no_worse(other := _attempt(checked, courses | retry, clock), found):
                again = other
                break
        if isinstance(again, Expansion):
            return again
        found = again._replace(reasons=found.reasons)


def _retries(pinned: Courses, place: int, clearing: bool, count: int) -> Iterator[Courses]:
    """When a period cannot find the last cents: take one more to clear a debt, or pay more before it."""
    if clearing:
        later = place + 1 if place + 1 < count else None
        yield {line: replace(course, cleared=later) for line, course in pinned.items()}
    if all(course.caution < 2 for course in pinned.values()):
        yield {line: replace(course, paid=(), caution=2) for line, course in pinned.items()}


def _open_debts(found: Settled) -> Iterator[tuple[Line, Course, Debt]]:
    for line, course in found.decision.expansion.courses.items():
        if line.is_debt and len(course.paid) < len(found.shown):
            yield line, course, _replayed(found, line)


def _cleared_sooner(found: Settled) -> Courses:
    return {
        line: replace(course, cleared=debt.cleared)
        for line, course, debt in _open_debts(found)
        if debt.cleared is not None and (course.cleared is None or debt.cleared < course.cleared)
    }


def _first_disagreement(found: Settled, *, rules_too: bool) -> tuple[int, list[Line]]:
    """The first period in which inexact interest matters, and the accounts to make exact up to it."""
    expansion, places = found.decision.expansion, list[tuple[int, list[Line]]]()
    for line, course, debt in _open_debts(found):
        if (last := course.cleared) is None or len(course.paid) >= last:
            continue
        if debt.cleared != last or debt.payments[last] != found.shown[last][line.name]:
            places.append((last, [line]))
    timeline = Timeline(expansion.checked, found.shown)
    for rule in expansion.rules if rules_too else ():
        reading = expansion.readings[rule.id]
        accounts = [line for line, _inside in reading.lines if line.account]
        for each in expansion.instances[rule.id] if reading.words & {"balance", "interest"} else ():
            place = len(found.shown) - 1 if "overall" in reading.words else each.place
            inexact = [line for line in accounts if len(expansion.cells.exact_balances(line)) <= place]
            promised = expansion.space.holds(each.formula, found.decision.values)
            if inexact and promised and not timeline.ruled(each.place).holds(rule.tree):
                places.append((place, inexact))
                break
    return min(places, key=lambda each: each[0], default=(0, []))
