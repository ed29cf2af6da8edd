"""When a reminder falls due."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from core.incoming import Person
from core.problem.model import Record

MAX_REMINDERS = 10


class Reminder(Record):
    """A time on the clock, so that it follows the channel's zone and its daylight saving."""

    at: time
    weekdays: tuple[int, ...] = ()
    """Monday is 0. With none, it is monthly."""
    day: int = 1
    """Of the month. One that a month lacks falls on its last day."""
    author: Person

    @property
    def times(self) -> tuple[time, tuple[int, ...], int]:
        return self.at, self.weekdays, self.day

    def next_after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        return next(each for each in self._from(moment.astimezone(zone).date(), zone) if each > moment)

    def _from(self, first: date, zone: ZoneInfo) -> Iterator[datetime]:
        """An hour that the clocks repeat counts once, and one that they skip comes that much later."""
        days = (first + timedelta(days=ahead) for ahead in count())
        return (datetime.combine(day, self.at, zone).astimezone(UTC) for day in days if self._falls_on(day))

    def _falls_on(self, day: date) -> bool:
        if self.weekdays:
            return day.weekday() in self.weekdays
        return day.day == min(self.day, monthrange(day.year, day.month)[1])


class ReminderChange(Record):
    """All the reminders that a plan is to have."""

    plan: int
    reminders: list[Reminder]
