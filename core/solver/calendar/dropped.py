"""For each repeated wish that was dropped: the rules that block it, and a fix."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from core.problem.result import Change, DroppedWish, Fix
from core.solver.calendar.cells import Course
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
from core.solver.calendar.steps import Decision, serve_repeated
from core.solver.engine import Clock, Engine
from core.solver.explain.clash import MOST_FIXES, likeliest
from core.solver.explain.conflicts import Conflicts
from core.solver.model.linear import Formula, all_of
from core.solver.steps.wishes import as_reached

_TAILORING = 1_500
"""Up to this many cells times dropped wishes, each wish gets a fix cut to its own size."""


def explain_wishes(
    decision: Decision, dropped: list[DroppedWish], why: str | None, clock: Clock
) -> Iterator[DroppedWish]:
    """Ever fuller entries for these wishes: first the blockers, then the fixes."""
    entries = {entry.id: entry for entry in dropped if not entry.passed}
    blocked = []
    for wish, blockers in _blockers(decision, entries, clock):
        blocked.append(entries[wish].model_copy(update={"blocked_by": blockers}))
        yield blocked[-1]
    remedies = _Remedies(decision, set(entries), clock)
    small = len(entries) * len(decision.expansion.cells.free) <= _TAILORING
    for entry in sorted(blocked, key=lambda each: each.id != why):
        shared = None if small or entry.id == why else remedies.for_priority(entry)
        found = [shared] if shared else islice(remedies.each(entry), MOST_FIXES if entry.id == why else 1)
        yield entry.model_copy(update={"fixes": list(found), "explained": True})


def _blockers(decision: Decision, wanted: Container[str], clock: Clock) -> Iterator[tuple[str, list[str]]]:
    """A wish yields to the hard rules, to higher wishes as far as they got, and to equals that won."""
    expansion = decision.expansion
    folded = expansion.folded
    conflicts = Conflicts(folded, clock, {each: folded.formulas[each] for each in folded.hard})
    for tier in folded.tiers.values():
        conflicts.add({wish: folded.formulas[wish] for wish in tier if wish in decision.kept})
        partly: dict[str, Formula] = {}
        for wish in (wish for wish in tier if wish not in decision.kept):
            reached = (
                as_reached(expansion.flat, each.id, decision.values) for each in expansion.instances[wish]
            )
            partly[wish] = all_of([each for each in reached if each is not None])
        if folded.spread:
            conflicts.add(partly)
        for wish in (wish for wish in tier if wish in wanted):
            found = conflicts.against(folded.formulas[wish], wish)
            # With nothing to name, it was minimum payments or cents of interest that took the money.
            unnamed = found is None or (not found and wish in expansion.reading("left"))
            yield wish, folded.budgets if unnamed else found or []
        if not folded.spread:
            conflicts.add(partly)


class _Remedies:
    def __init__(self, decision: Decision, dropped: set[str], clock: Clock) -> None:
        expansion = decision.expansion
        if expansion.reading("balance", "interest"):  # A fix must survive the rounding of interest.
            accounts = (line for line in expansion.checked.lines.values() if line.account)
            courses = {line: replace(expansion.courses.get(line, Course()), caution=1) for line in accounts}
            expansion = Expansion(expansion.checked, courses)
        self.expansion, self.folded, self.clock = expansion, expansion.folded, clock
        self._outcomes: dict[tuple[Change, ...], set[str]] = {}
        self.kept = set(self.folded.wishes) - dropped
        self._by_priority: dict[tuple[int, str], tuple[Change, set[str]] | None] = {}

    def _serving(self, wish: str, lifted: list[str], *, generous: bool) -> Engine | None:
        """An engine without these rules, holding the wish and those that would get to the room first."""
        folded = self.folded
        priority = folded.checked.rules[wish].priority or 0
        if not (engine := without(self.expansion, lifted, self.clock)).check():
            return None
        for rank, tier in folded.tiers.items():
            if rank <= priority:
                everyone = generous or rank < priority or folded.spread
                served = [each for each in tier if everyone or each == wish or each in self.kept]
                serve_repeated(engine, self.expansion, [each for each in served if each not in lifted])
        return engine

    def _holds(self, engine: Engine, wish: str) -> bool:
        return engine.space.holds(self.folded.formulas[wish], engine.space.settled(engine.values))

    def for_priority(self, entry: DroppedWish) -> Fix | None:
        """Enough money for every wish of this priority and above that money can keep."""
        budgets = [each for each in entry.blocked_by if each in self.expansion.budgets]
        if len(budgets) != 1:
            return None
        key = entry.priority or 0, budgets[0]
        if key not in self._by_priority:
            self._by_priority[key] = None
            engine = self._serving(entry.id, budgets, generous=True)
            if engine and (change := eased(engine, self.expansion, budgets[0])):
                kept: set[str] | None = {
                    each for each in self.folded.down_to(key[0]) if self._holds(engine, each)
                }
                if not is_exact(self.expansion):
                    kept = kept_after(self.expansion, [change], self.clock, wishes=True)
                self._by_priority[key] = change, kept or set()
        found = self._by_priority[key]
        return Fix(changes=[found[0]], costs=None) if found and entry.id in found[1] else None

    def each(self, entry: DroppedWish) -> Iterator[Fix]:
        """More money first, then each blocker eased, then several together if nothing else does it."""
        blockers, found = likeliest(self.folded, entry.blocked_by), False
        works = partial(self._works, entry.id)
        if change := cash_for_rules(self.expansion, [entry.id, *blockers], entry.short_by, works):
            found = True
            yield self._fix([change])
        for rule_id in blockers[:MOST_FIXES]:
            dimension = self.expansion.budgets.get(rule_id)
            for opening in ways_to_pay(self.expansion, dimension) if dimension else [False]:
                if fix := self._lifting(entry.id, [rule_id], opening):
                    found = True
                    yield fix
        budgets, others = self.folded.budgets, [each for each in blockers if each not in self.folded.budgets]
        for lifted in () if found else (others[:1], others, self._neighbours(entry.id, others)):
            if fix := self._lifting(entry.id, [*budgets, *lifted], None):
                yield fix
                return

    def _neighbours(self, wish: str, blockers: list[str]) -> list[str]:
        """Its blockers, and the rules ahead of it on the same lines or on cash, which may block it next."""
        folded, readings = self.folded, self.expansion.readings
        lines = {line for each in (wish, *blockers) for line, _inside in readings[each].lines}
        ahead = [*folded.hard, *folded.down_to(folded.checked.rules[wish].priority or 0)]
        return [
            each
            for each in ahead
            if each in readings and each != wish
            if "left" in readings[each].words or any(line in lines for line, _inside in readings[each].lines)
        ]

    def _lifting(self, wish: str, lifted: list[str], opening: bool | None) -> Fix | None:
        expansion, works = self.expansion, partial(self._works, wish)
        for generous in (False, True):
            engine = self._serving(wish, lifted, generous=generous)
            if engine is None or not self._holds(engine, wish):
                continue
            if opening is not None and (dimension := expansion.budgets.get(lifted[0])):
                by = hold_least_cash(engine, expansion, dimension, opening)
                changes = [more_cash(expansion, dimension, by, opening)]
                if generous and (searched := least_that_works(expansion, changes[0], works)):
                    changes = [searched]
            else:
                in_turn = sorted(lifted, key=expansion.budgets.__contains__)
                changes = [change for each in in_turn if (change := eased(engine, expansion, each))]
                changes.sort(key=lambda each: each.id not in expansion.budgets)
            if changes and works(*changes):
                return self._fix(changes)
        return None

    def _works(self, wish: str, *changes: Change) -> bool:
        if changes not in self._outcomes:
            self._outcomes[changes] = (
                kept_after(self.expansion, list(changes), self.clock, wishes=True) or set()
            )
        return wish in self._outcomes[changes]

    def _fix(self, changes: list[Change]) -> Fix:
        """Of changes that have been seen to work."""
        gone = {each.id for each in changes if each.expression is None}
        lost = self.kept - self._outcomes[tuple(changes)] - gone
        return Fix(changes=changes, costs=[each for each in self.folded.formulas if each in lost])
