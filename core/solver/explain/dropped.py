"""For each dropped wish: the rules that block it, and a fix."""

from collections.abc import Iterator
from itertools import islice

from core.problem.result import DroppedWish
from core.solver.engine import Clock
from core.solver.explain.clash import MOST_FIXES
from core.solver.explain.conflicts import Conflicts
from core.solver.explain.funding import Funding
from core.solver.explain.remedies import Remedies
from core.solver.model.linear import Formula, Values
from core.solver.model.program import Program
from core.solver.steps.wishes import as_reached, met

_FEW_WISHES = 30
"""Up to this many, each dropped wish gets a fix cut to its own size, at the price of a few solves each."""
_MOST_BLOCKERS = 50_000
"""When 2,000 lines share a cut, each is blocked by nearly all the others: four million names."""


def explain_wishes(
    program: Program, plan: Values, dropped: list[DroppedWish], why: str | None, clock: Clock
) -> Iterator[DroppedWish]:
    """Ever fuller entries for these wishes: first the one asked about, then blockers, then fixes."""
    wishes = program.wishes
    kept = set(met(program, wishes, plan))
    remedies = Remedies(program, kept, clock)
    entries = {entry.id: entry for entry in dropped}
    if why in entries:
        for entry in _blocked(program, plan, {why: entries.pop(why)}, clock):
            yield entry
            best = remedies.best(entry.id, entry.blocked_by)
            found = [
                *filter(None, [best]),
                *islice(remedies.others(entry.id, entry.blocked_by, best), MOST_FIXES),
            ]
            yield entry.model_copy(
                update={"fixes": [each.fix(kept) for each in found[:MOST_FIXES]], "explained": True}
            )
    blocked = []
    for entry in _blocked(program, plan, entries, clock):
        blocked.append(entry)
        yield entry
    if len(wishes) > _FEW_WISHES:
        yield from _with_money(program, kept, blocked, clock)
        return
    for entry in blocked:
        remedy = remedies.best(entry.id, entry.blocked_by)
        yield entry.model_copy(update={"fixes": [remedy.fix(kept)] if remedy else [], "explained": True})


def _with_money(
    program: Program, kept: set[str], blocked: list[DroppedWish], clock: Clock
) -> Iterator[DroppedWish]:
    """In a large problem, a fix that loosens a rule waits until someone asks why."""
    funding = Funding(program, kept, {entry.id: entry.blocked_by for entry in blocked}, clock)
    for entry in blocked:
        fix = funding.fix(entry.id) if program.budgets and entry.blocked_by else None
        waits = fix is None and bool(entry.blocked_by)
        yield entry.model_copy(update={"fixes": [fix] if fix else [], "fix_waits": waits, "explained": True})


def _blocked(
    program: Program, plan: Values, entries: dict[str, DroppedWish], clock: Clock
) -> Iterator[DroppedWish]:
    """A wish yields to the hard rules, to higher wishes as far as they got, and to equals that won."""
    if not entries:
        return
    conflicts = Conflicts(program, clock, {rule_id: program.formulas[rule_id] for rule_id in program.hard})
    budgets, listed = program.budgets, 0
    proved = not clock.cut_short
    for tier in program.tiers.values():
        whole: dict[str, Formula] = {}
        partly: dict[str, Formula] = {}
        for wish in tier:
            if (reached := as_reached(program, wish, plan)) is not None:
                (whole if reached is program.formulas[wish] else partly)[wish] = reached
        conflicts.add(whole)
        for all_or_nothing in (True, False):
            if program.spread and not all_or_nothing:
                conflicts.add(partly)
            for wish in tier:
                if wish in entries and program.all_or_nothing(wish) == all_or_nothing:
                    formula, abridged = program.formulas[wish], False
                    blockers = conflicts.among(formula, wish, budgets=False)
                    if blockers is None and proved and listed > _MOST_BLOCKERS and len(budgets) == 1:
                        blockers, abridged = budgets, True
                    elif blockers is None:
                        blockers = conflicts.among(formula, wish, budgets=True)
                    if blockers is not None:
                        listed += len(blockers)
                        yield entries[wish].model_copy(update={"blocked_by": blockers, "abridged": abridged})
        if not program.spread:
            conflicts.add(partly)
