"""The figures of each period as they are shown, adding up across and down."""

from fractions import Fraction
from itertools import pairwise

from core.language.checked import Measure
from core.language.timeline import Timeline
from core.problem.result import AccountState, BudgetUse, Period
from core.solver.model.linear import ZERO, Q, exact, round_down
from core.solver.result import cent_of, shown_text


class Money:
    """Each dimension in whole minor units. Running totals are rounded, so that every period adds up."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.checked = timeline, timeline.checked
        self.income: dict[str, list[Q]] = {}
        self.used: dict[str, list[Q]] = {}
        self.left: dict[str, list[Q]] = {}
        self.opening: dict[str, Q] = {}
        self.draws: list[dict[str, dict[str, Q]]] = [{} for _ in timeline.places]
        """By period, dimension and line."""
        for dimension in self.checked.dimensions.values():
            self._add_up(dimension)
            for place in timeline.places:
                self.draws[place][dimension] = self._apportioned(dimension, place)

    def _add_up(self, dimension: str) -> None:
        timeline, cent = self.timeline, cent_of(dimension)
        limited, carried = dimension in self.checked.limits, dimension in timeline.time.carried
        had, spent = exact(timeline.time.opening.get(dimension, Fraction(0))), ZERO
        self.opening[dimension] = round_down(had, cent)
        income, used, left = [self.opening[dimension]], [ZERO], []
        for place in timeline.places:
            if limited and not carried and place:
                had, spent = income[-1], used[-1]
            start = income[-1] - used[-1] if limited and not carried and place else ZERO
            period = timeline.at(place)
            spent += exact(period.of(Measure("used", dimension)))
            had += exact(period.of(Measure("total", dimension))) if limited else ZERO
            income.append(round_down(had, cent))
            used.append(round_down(spent + cent / 2, cent))
            if limited and spent + start <= had:
                used[-1] = min(used[-1], income[-1] - start)
            left.append(income[-1] - used[-1] - start)
        self.income[dimension], self.used[dimension] = (
            [later - earlier for earlier, later in pairwise(each)] for each in (income, used)
        )
        self.left[dimension] = left

    def _apportioned(self, dimension: str, place: int) -> dict[str, Q]:
        cent, values = cent_of(dimension), self.timeline.at(place).values
        draws = {
            name: exact(values[name]) * exact(rate)
            for name, line in self.checked.lines.items()
            if (rate := line.draws_in(place).get(dimension)) is not None
        }
        shown = {name: round_down(draw, cent) for name, draw in draws.items()}
        unassigned = exact(self.timeline.time.facts[place].unassigned.get(dimension, Fraction(0)))
        if draws and (odd := (self.used[dimension][place] - unassigned - sum(shown.values())) // cent):
            order = sorted(draws, key=lambda name: (shown[name] - draws[name], -abs(draws[name])))
            for name in order[: abs(odd)]:
                shown[name] += cent if odd > 0 else -cent
        return shown

    def spend(self, places: range) -> dict[str, dict[str, str]]:
        return {
            name: {
                unit: shown_text(sum((self.draws[at][unit][name] for at in places), ZERO), unit)
                for unit in self.checked.dimensions.values()
                if unit in line.draws
            }
            for name, line in self.checked.lines.items()
        }

    def use(self, dimension: str) -> BudgetUse:
        had, spent = sum(self.income[dimension], self.opening[dimension]), sum(self.used[dimension], ZERO)
        limit, used, left = (shown_text(each, dimension) for each in (had, spent, had - spent))
        return BudgetUse(dimension=dimension, limit=limit, used=used, left=left)


def period_of(timeline: Timeline, money: Money, place: int) -> Period:
    checked, days, values = timeline.checked, timeline.time.periods[place], timeline.at(place).values

    def by_budget(figures: dict[str, list[Q]]) -> dict[str, str]:
        return {unit: shown_text(figures[unit][place], unit) for unit in checked.limits}

    return Period(
        start=days.start.isoformat(),
        end=days.end.isoformat(),
        values={name: shown_text(exact(values[name]), line.unit) for name, line in checked.lines.items()},
        left=by_budget(money.left),
        income=by_budget(money.income),
        used=by_budget(money.used),
        spend=money.spend(range(place, place + 1)),
        accounts={
            name: AccountState(
                interest=shown_text(exact(interest), line.unit), balance=shown_text(exact(balance), line.unit)
            )
            for name, line in checked.lines.items()
            if line.account
            for interest, balance in [timeline.statements(line)[place]]
        },
    )
