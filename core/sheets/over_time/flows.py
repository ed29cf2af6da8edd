"""Figures for each period as rules, each stated once for its span, and the money that a person adds."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import floor

from core.i18n import _
from core.language.dates import Days, interval, periods_of
from core.language.parser import written_name
from core.problem.model import Budget, Calendar, Constraint, Schedule, Variable
from core.problem.sheet import SheetMapping
from core.problem.units import exact_text, minor_unit

Run = tuple[range, Fraction]


def _runs(figures: Sequence[Fraction]) -> list[Run]:
    """Neighbours that are equal, and not zero."""
    found, place = [], 0
    for value, equal in groupby(figures):
        count = len(list(equal))
        found += [(range(place, place + count), value)] * bool(value)
        place += count
    return found


class Flows:
    """Gathers a problem's parts. What is not wished for stays as cash, so a period with no rule gets 0."""

    def __init__(self, calendar: Calendar) -> None:
        self.calendar, self.periods = calendar, periods_of(calendar)
        self.by_month = interval(calendar.every).unit not in ("day", "week")
        self.schedules: dict[range, Schedule] = {}
        self.lines: list[Variable] = []
        self.wishes: list[Constraint] = []

    def fields(self) -> dict[str, object]:
        return {
            "calendar": self.calendar,
            "schedules": list(self.schedules.values()),
            "variables": self.lines,
            "constraints": self.wishes,
            "shortfall": "spread",
            "leftover": {"policy": "keep"},
        }

    def when(self, places: range) -> str | None:
        length = 7 if self.by_month and self.periods[0].start.day == 1 else 10
        first, last = (day.isoformat()[:length] for day in self._days(places))
        if len(places) == len(self.periods):
            return None
        if first == last:
            return first
        return f"{first * (places[0] > 0)}..{last * (places.stop < len(self.periods))}"

    def _days(self, places: range) -> Days:
        return Days(self.periods[places[0]].start, self.periods[places[-1]].end)

    def wish(
        self, line: Variable, figures: Sequence[Fraction], cells: Sequence[str], priority: int = 0
    ) -> None:
        self.lines.append(line)
        for places, value in _runs(figures):
            wish = Constraint(
                id=f"line{len(self.lines)}_{places[0] + 1}",
                expression=f"{written_name(line.name)} == {exact_text(value)}",
                constraint_type="soft",
                priority=priority,
                when=self.when(places),
                quote=cells[places[0]] + f":{cells[places[-1]].rpartition('!')[2]}" * (len(places) > 1),
            )
            self.wishes.append(wish)

    def expression(self, figures: Sequence[Fraction]) -> str:
        """What has these values in turn: the least of them, and a schedule for each run that is above it."""
        least = min(figures)
        terms = [exact_text(least)] * bool(least)
        for places, extra in _runs([each - least for each in figures]):
            terms.append(f"{exact_text(extra)} * {written_name(self._schedule(places).name)}")
        return " + ".join(terms) or "0"

    def _schedule(self, places: range) -> Schedule:
        start, end = self._days(places)
        if self.by_month and self.periods[0].start.day > 28:  # Every month has a 15th.
            start = self.periods[places[0]].end.replace(day=15)
        every = self.calendar.every if len(places) > 1 else None
        name = _("in {periods}", periods=self.when(places))
        made = Schedule(name=name, first=start.isoformat(), every=every, last=every and end.isoformat())
        return self.schedules.setdefault(places, made)


def income_of(mapping: SheetMapping, calendar: Calendar, dimension: str) -> str | None:
    """What a person said arrives, for one of the calendar's periods."""
    if mapping.income is None or mapping.income_per is None:
        return mapping.income
    share = interval(mapping.income_per).in_a_year / interval(calendar.every).in_a_year
    cent = minor_unit(dimension)
    return exact_text(floor(Fraction(mapping.income) * share / cent) * cent)


def funded(budget: Budget, mapping: SheetMapping, calendar: Calendar, total: str | None) -> Budget:
    """With the money that a person gave in place of the file's. A total is all there at the start."""
    said: dict[str, object] = {}
    if total is not None:
        said = {"limit": "0", "opening": total, "carry": True}
    if (income := income_of(mapping, calendar, budget.dimension)) is not None:
        said["limit"] = income
    if mapping.opening is not None and total is None:
        said["opening"] = mapping.opening
    return budget.model_copy(update={**said, "quote": None}) if said else budget
