"""The last word on a plan over time. It replays the cash, the accounts and the rules as shown."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from core.language.check_time import Readings
from core.language.checked import Checked, Line, Rule
from core.language.evaluate import COMPARE
from core.language.timeline import Timeline
from core.language.tree import Comparison, walk
from core.problem.errors import SolverError
from core.problem.units import minor_unit

Plan = Sequence[Mapping[str, Fraction]]


class Replay:
    """Raises SolverError unless every value, every budget and every account is sound."""

    def __init__(self, checked: Checked, shown: Plan, unrounded: Plan) -> None:
        self.checked, self._plan = checked, shown
        self.shown, self._unrounded = Timeline(checked, shown), Timeline(checked, unrounded)
        self._facts = self.shown.time.facts
        self._readings = Readings(checked)
        for number, line in enumerate(checked.lines.values(), start=1):
            pairs = enumerate(zip(shown, unrounded, strict=True))
            sound = all(self._is_sound(line, at, now[line.name], was[line.name]) for at, (now, was) in pairs)
            if not sound or (line.account and not self._follows_the_lender(line)):
                raise SolverError(f"The plan failed its check: line {number}.")
        spent = [{name: fact.spent.get(name, Fraction(0)) for name in checked.lines} for fact in self._facts]
        facts_alone = Timeline(checked, spent)
        for number, unit in enumerate(checked.limits, start=1):
            for place, cash in enumerate(self.shown.cash(unit)):
                if cash < 0 and not (checked.problem.actuals and cash >= facts_alone.cash(unit)[place]):
                    raise SolverError(f"The plan failed its check: budget {number}.")

    def _is_sound(self, line: Line, place: int, value: Fraction, before: Fraction) -> bool:
        fact = self._facts[place]
        spent = fact.spent.get(line.name, 0)
        if fact.closed or place not in line.periods:
            return value == spent
        grain = line.step or minor_unit(line.unit) if line.account or spent else line.grain
        if value != before and (line.step or abs(value - before) >= line.grain):
            return False
        return value >= spent and value >= 0 and not value % grain and (line.kind != "choice" or value <= 1)

    def _follows_the_lender(self, line: Line) -> bool:
        account = line.account
        assert account
        for place, (_interest, balance) in enumerate(self.shown.statements(line)):
            paid, fact = self._plan[place][line.name], self._facts[place]
            if fact.closed or place not in line.periods:
                continue
            cleared = line.is_debt and balance <= 0
            overpaid = line.is_debt and balance < 0 and paid > fact.spent.get(line.name, 0)
            if overpaid or (paid < account.minimum and not cleared):
                return False
        return True

    def missed(
        self, rule: Rule, bent: Container[int], inexact: Container[int]
    ) -> tuple[list[int], list[int]]:
        """The places where a rule fails, and those where it holds only before rounding.

        A fact moved it at the `bent` places. At the `inexact` ones it held on interest that was not rounded.
        """
        failed, rounded = list[int](), list[int]()
        for place in rule.periods:
            if self.shown.ruled(place).holds(rule.tree) or place in bent:
                continue
            if not self._has_lapsed(rule, place):
                held = self._unrounded.ruled(place).holds(rule.tree) or place in inexact
                (rounded if held else failed).append(place)
        return failed, rounded

    def _has_lapsed(self, rule: Rule, place: int) -> bool:
        """A rule on nothing but payments of debts asks for no more once they are cleared."""
        lines = self._readings.of(rule.tree).lines
        if not lines or not all(
            not inside and line.is_debt and self.shown.statements(line)[place].balance <= 0
            for line, inside in lines
        ):
            return False
        paid = self._plan[place]
        more = {
            line.name: paid[line.name] + minor_unit(line.unit) for line, _inside in lines if paid[line.name]
        }
        if not more:
            return True
        plan = [{**values, **more} if at == place else values for at, values in enumerate(self._plan)]
        now, then = self.shown.ruled(place), Timeline(self.checked, plan).ruled(place)
        return all(
            abs(then.value(left) - then.value(right)) <= abs(now.value(left) - now.value(right))
            for node in walk(rule.tree)
            if isinstance(node, Comparison)
            for (left, right), how in zip(pairwise(node.operands), node.operators, strict=True)
            if not COMPARE[how](now.value(left), now.value(right))
        )
