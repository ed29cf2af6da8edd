"""A plan over time as a Result, which speaks of each repeated rule once."""

from collections.abc import Iterator
from fractions import Fraction

from core.language.checked import Checked, Rule
from core.language.evaluate import Evaluator
from core.language.timeline import Statement, Timeline
from core.language.tree import Comparison
from core.language.type_check import TypeChecker
from core.problem import Result
from core.problem.errors import SolverError
from core.problem.result import (
    Change,
    DroppedWish,
    Range,
    RuleOutcome,
    Status,
)
from core.solver.calendar.cells import Course, Plan
from core.solver.calendar.checker import Replay
from core.solver.calendar.expansion import Expansion
from core.solver.calendar.grid import Money, period_of
from core.solver.calendar.settling import Settled
from core.solver.calendar.steps import spans_of
from core.solver.model.linear import ZERO, Q, exact, round_down, round_up
from core.solver.result import deciding, fine_unit, holding, objective_text, shown_text


def fold(found: Settled, status: Status) -> Result:
    """Checks the plan, and raises SolverError if it fails. Dropped wishes come without their reasons."""
    checked = found.decision.expansion.checked
    replay = Replay(checked, found.shown, found.unrounded)
    timeline, money = replay.shown, Money(replay.shown)
    rules = _Rules(found, replay)
    outcomes = [rules.outcome(rule) for rule in checked.rules.values()]
    held = [each for each in outcomes if not isinstance(each, DroppedWish)]
    totals = {name: _total(found.shown, name) for name in checked.lines}
    lifted = {name.rpartition("@")[0] for name in found.decision.shared}
    return Result(
        status=status,
        values={name: shown_text(totals[name], line.unit) for name, line in checked.lines.items()},
        spend=money.spend(timeline.places),
        budgets=list(map(money.use, checked.limits)),
        scores={
            unit: shown_text(sum(used, ZERO), unit)
            for unit, used in money.used.items()
            if unit not in checked.limits
        },
        objective_value=objective_text(checked, lambda tree: timeline.whole(tree, timeline.time.objective)),
        hard=[each for each in held if each.priority is None],
        kept=[each for each in held if each.priority is not None],
        dropped=[each for each in outcomes if isinstance(each, DroppedWish)],
        ranges=_ranges(found),
        shared=[name for name in checked.lines if name in lifted],
        periods=[period_of(timeline, money, place) for place in timeline.places if checked.problem.calendar],
        bent=list(_bent(found.decision.expansion)),
    )


def _total(plan: Plan, name: str) -> Q:
    return sum((exact(values[name]) for values in plan if name in values), ZERO)


def _ranges(found: Settled) -> dict[str, Range]:
    """Each line's floors and caps, added up over the periods."""
    expansion = found.reasons.expansion
    spans, ranges = spans_of(expansion, found.reasons.values), {}
    for name, line in expansion.checked.lines.items():
        fixed = _total(expansion.cells.constants, name)
        own = [span for at in expansion.cells.places if (span := spans.get(f"{name}@{at}"))]
        caps = [span.cap for span in own if span.cap is not None]
        capped = len(caps) == len(own) and not line.account
        floor = min(sum((span.floor for span in own), fixed), _total(found.shown, name))
        cap = shown_text(sum(caps, fixed), line.unit) if capped else None
        ranges[name] = Range(floor=shown_text(floor, line.unit), cap=cap)
    return ranges


def _bent(expansion: Expansion) -> Iterator[Change]:
    moved = {key: max(expansion.overdrawn[unit]) for key, unit in expansion.budgets.items()}
    for key, found in expansion.instances.items():
        moved[key] = max((each.bent_by for each in found), default=ZERO)
    for key, by in moved.items():
        if by:
            unit = expansion.checked.rules[key].unit
            yield Change(id=key, by=shown_text(round_up(by, fine_unit(unit)), unit), unit=unit)


class _Rules:
    def __init__(self, found: Settled, replay: Replay) -> None:
        self.replay, self.decided = replay, found.decision.expansion
        self.checked, self.kept, self.exact = self.decided.checked, found.decision.kept, found.decision.values
        self.kinds = TypeChecker(self.checked)
        self.measured = self.decided
        """With every payment as a constant, if rules read accounts, so that margins are the lender's."""
        accounts = [line for line in self.checked.lines.values() if line.account]
        named = {line for each in self.decided.readings.values() for line, _inside in each.lines}
        if accounts and (self.decided.reading("left") or not named.isdisjoint(accounts)):
            paid = {line: Course(tuple(each[line.name] for each in found.shown)) for line in accounts}
            self.measured = Expansion(self.checked, paid)
        self.plan = self.measured.space.settled(self.measured.cells.values(found.shown))

    def outcome(self, rule: Rule) -> RuleOutcome:
        if rule.source == "budget":
            least = max(exact(min(self.replay.shown.cash(rule.unit))), ZERO)
            slack = shown_text(round_down(least, fine_unit(rule.unit)), rule.unit)
            return RuleOutcome(id=rule.id, text=rule.text, unit=rule.unit, slack=slack)
        if rule.passed:
            return self._passed(rule)
        instances = self.decided.instances[rule.id]
        bent = {each.place for each in instances if each.bent_by}
        inexact = set()
        if self.decided.readings[rule.id].words & {"balance", "interest"}:
            inexact = {each.place for each in instances if self.decided.space.holds(each.formula, self.exact)}
        if bent and "overall" in self.decided.readings[rule.id].words:
            bent = set(rule.periods)
        failed, rounded = self.replay.missed(rule, bent, inexact)
        if failed and (rule.priority is None or rule.id in self.kept):
            raise SolverError(
                f"The plan failed its check: rule {list(self.checked.rules).index(rule.id) + 1}."
            )
        flat = self.measured.flat
        margins = {
            each.place: margin
            for each in self.measured.instances[rule.id]
            if not instances or each.place <= instances[-1].place
            if (margin := deciding(flat, flat.checked.rules[each.id], self.plan))
        }
        if failed:
            return self._dropped(rule, failed, margins)
        tightest = min(margins.values(), default=None)
        return holding(rule, tightest, bool(rounded))

    def _dropped(self, rule: Rule, failed: list[int], margins: dict[int, tuple[Q, str]]) -> DroppedWish:
        misses = [margins[place] for place in failed if place in margins]
        unit = misses[0][1] if misses else rule.unit
        short = sum((round_up(-margin, fine_unit(unit)) for margin, own in misses if own == unit), ZERO)
        periods = self.replay.shown.time.periods
        return DroppedWish(
            id=rule.id,
            text=rule.text,
            priority=rule.priority,
            unit=unit,
            got=self._got(rule, list(margins), unit) if misses else None,
            short_by=shown_text(short, unit) if misses else None,
            missed=[periods[place].start.isoformat() for place in failed if self.checked.problem.calendar],
            explained=False,
        )

    def _got(self, rule: Rule, places: list[int], unit: str) -> str | None:
        if not isinstance(rule.tree, Comparison):
            return None
        sides = [side for side in rule.tree.operands if not self.kinds.figure(side).known]
        if not sides or (len(sides) > 1 and len(rule.tree.operands) > 2):
            return None
        return shown_text(sum((exact(self.replay.shown.at(at).value(sides[0])) for at in places), ZERO), unit)

    def _passed(self, rule: Rule) -> RuleOutcome:
        """Judged on its closed period or, from before the calendar, on a plan with nothing in it."""
        period = self.replay.shown.at(rule.periods[0]) if rule.periods else _before_the_start(self.checked)
        if period.holds(rule.tree):
            return RuleOutcome(id=rule.id, text=rule.text, priority=rule.priority, unit=rule.unit)
        short = None
        if isinstance(rule.tree, Comparison) and len(rule.tree.operands) == 2:
            left, right = map(period.value, rule.tree.operands)
            short = shown_text(round_up(exact(abs(left - right)), fine_unit(rule.unit)), rule.unit)
        return DroppedWish(
            id=rule.id,
            text=rule.text,
            priority=rule.priority or 0,
            unit=rule.unit,
            short_by=short,
            passed=True,
        )


def _before_the_start(checked: Checked) -> Evaluator:
    assert checked.time
    nothing = dict.fromkeys(checked.lines, Fraction(0))
    timeline = Timeline(checked, [nothing] * len(checked.time.periods))
    for line in checked.lines.values():
        if line.account:
            timeline.statements(line)[0] = Statement(Fraction(0), line.account.opening)
    return timeline.at(0)
