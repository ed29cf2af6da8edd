"""What a statement's words about time come to in a calendar: its spans, and what its figure is times."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction
from itertools import count

from dateutil.relativedelta import relativedelta

from core.i18n import N_, _
from core.language import dates
from core.language.dates import DateError, Days, Interval
from core.language.quick.calendars import written
from core.language.quick.days import DATE, WEEKDAYS, DateReader, Words, replaced, spoken
from core.language.quick.source import Choice, Mistaken
from core.language.quick.timing import RHYTHMS, Timing, interval_in, times_in
from core.language.spans import ALWAYS, DAY, Schedules, factors_of, when_of, widened
from core.language.tree import Call, Name, Node, Number, Product, Sum
from core.problem.model import Schedule

_COUNTED = N_("“{words}” is counted by the calendar, so each period has it as often as it falls there.")
_AVERAGED = N_("“{words}” is averaged over the year. To count it by the calendar, give its first day.")
_WHOLE = N_("“{words}” holds for the whole of each period that it touches.")


@dataclass
class Placed:
    spans: list[Days] = field(default_factory=lambda: [ALWAYS])
    factors: list[tuple[str, Node]] = field(default_factory=list)
    growth: Number | None = None
    is_event: bool = False
    """It falls on single days."""
    is_midway: bool = False
    """It is counted from or to a day inside a period, which may hold other payments too."""

    def applied(self, figure: Node) -> Node:
        if self.growth:
            figure = Call("grown", [figure, self.growth])
        return Product([*factors_of(figure), *self.factors]) if self.factors else figure


class Placer:
    """For one statement. Raises Mistaken, or Unclear."""

    def __init__(
        self, timing: Timing, reader: DateReader, schedules: Schedules, note: Callable[[str], None], stem: str
    ) -> None:
        """`stem` names any schedule that it makes."""
        self.timing, self.source, self.clauses = timing, timing.source, timing.clauses
        self.reader, self.schedules, self.periods = reader, schedules, schedules.periods
        self.period = dates.interval(schedules.every)
        self._note, self._stem = note, stem.replace(" ", "_")
        self._is_midway = False

    def day(self, clause: str) -> Days:
        return self._first(self.clauses[clause])

    def _readings(self, words: Words) -> list[Days]:
        try:
            return self.reader.readings(self.source, words)
        except DateError as error:
            raise Mistaken(str(error), words.position) from None

    def _first(self, words: Words, since: date = date.min) -> Days:
        found = self._readings(words)
        first = next((each for each in found if each.end >= since), found[0])
        if found[1:]:
            self._note(_("In “{words}”, the date is {date}.", words=self.source.words, date=spoken(first)))
        return first

    def _within(self, span: Days, words: Words) -> Days:
        if not dates.overlapping(self.periods, span):
            raise Mistaken(dates.not_within(self.periods, words.text), words.position)
        return span

    def span(self) -> Days:
        """From its `from` to its `until`."""
        said, start, end = self.clauses, date.min, date.max
        if opening := said.get("start") or said.get("after"):
            start = self.day("start").start if "start" in said else self.day("after").end + DAY
        if closing := said.get("end") or said.get("before"):
            last = self._first(closing, start)
            end = last.end if "end" in said else last.start - DAY
            if "before" in said and last.start > self.periods[-1].end + DAY:
                self._within(last, closing)
        elif "length" in said:
            end = interval_in(said["length"].text).after(start if opening else self.periods[0].start, 1) - DAY
        if opening and closing and end < start:
            words = self.source.quote[opening.position : closing.position + len(closing.text)]
            message = _(
                "{written} runs backwards. Put the earlier date first.", written=words or closing.text
            )
            raise Mistaken(message, opening.position)
        is_late = start > self.periods[-1].end
        return self._within(Days(start, end), (opening if is_late else closing) or Words(""))

    def one_span(self) -> str | None:
        """As a `when`, for what is no sum that is paid. `by june` is everything up to its end."""
        if "by" in self.clauses:
            self.clauses["end"] = self.clauses.pop("by")
        spans = self.listed("during", ask=False) if "during" in self.clauses else [self.span()]
        if spans[1:] or self.timing.has(RHYTHMS | {"growth"}):
            raise Mistaken(_("Give one date or one range here."))
        return when_of(spans[0])

    def listed(self, clause: str, *, ask: bool) -> list[Days]:
        """The dates of `in mar and sep`."""
        spans = []
        for part in re.finditer(rf"{DATE}(?=$|,| and )", self.clauses[clause].text):
            words = Words(part[0], self.clauses[clause].position + part.start())
            first, *others = found = self._readings(words)
            if others and ask:
                once = replaced(self.source, words, f"{words.text} {first.start.year}")
                choices = [Choice(label=_("Only in {date}", date=spoken(first)), words=once)]
                choices += [Choice(label=_("Every year"), words=f"{self.source.quote} every year")]
                question = _("The calendar has “{date}” more than once. Which is meant?", date=words.text)
                raise self.source.unclear(question, *choices)
            spans.append(self._within(min(found) if not ask else first, words))
        return sorted(set(spans))

    def placed(self, olds: Sequence[Schedule], *, is_amount: bool) -> Placed:
        """`olds` count the figures that this takes the place of. `is_amount`: it is a sum that is paid."""
        said, span = self.clauses, self.span()
        placed = Placed([span])
        often = said.get("every") or said.get("rate")
        step = interval_in(often.text) if often else None
        if "during" in said:
            placed.spans = self.listed("during", ask=step is None or step.unit != "year")
        first = placed.spans[0]
        if "payday" in said:
            placed.factors = [("*", self._paydays())]
        elif rhythm := self._fixed_days(max(first.start, self.periods[0].start), first.start):
            placed.factors = self._counted(*rhythm, placed.spans[-1].end)
        elif step and "during" in said and step.after(first.start, 1) > first.end + DAY:
            placed.factors = self._counted([each.start for each in placed.spans], step, span.end)
            placed.spans = [Days(date.min, span.end)]
        elif step:
            placed.factors = self._repeated(step, first, olds)
        elif is_amount:
            self._plain(placed, olds)
        is_counted = placed.is_event or any(isinstance(each, Name | Sum) for _how, each in placed.factors)
        if not is_counted and any(widened(self.periods, each) != each for each in placed.spans):
            self._say(_WHOLE)
        placed.is_midway = self._is_midway
        self._grow(placed)
        return placed

    def _say(self, template: str) -> None:
        self._note(_(template, words=self.source.words))

    def _paydays(self) -> Name:
        if "paydays" not in self.schedules.known:
            example = "income 2150 every 2 weeks from 2027-01-08"
            raise Mistaken(
                _("The plan has no paydays. Give them with the income: {example}", example=example)
            )
        return Name("paydays")

    def _fixed_days(self, since: date, given: date) -> tuple[list[date], Interval] | None:
        """The first days of `every friday`, `on the 5th` and `every march`, and how they repeat."""
        said = self.clauses
        if words := said.get("weekday"):
            *times, name = words.text.split()
            every = said.get("every")
            step = interval_in(every.text) if every else Interval(times_in(times), "week")
            if step != Interval(1, "week") and (given == date.min or given.weekday() != WEEKDAYS[name]):
                example = "every 2 weeks from 2027-01-08"
                raise Mistaken(
                    _("Give the first of those days, as in: {example}", example=example), words.position
                )
            since = since if step.times == 1 else given
            return [since + timedelta((WEEKDAYS[name] - since.weekday()) % 7)], step
        if words := said.get("monthdays"):
            numbers = [int(each) for each in re.findall(r"\d+", words.text)] + [31] * ("last" in words.text)
            often = said.get("every") or said.get("rate")
            if not all(1 <= each <= 31 for each in numbers):
                raise Mistaken(_("There is no such date as {written}.", written=words.text), words.position)
            step = interval_in(often.text) if often else Interval(1, "month")
            return [self._monthly(since, number) for number in numbers], step
        if "months" in said:
            starts = [each.start for each in self.listed("months", ask=False)]
            later = [each + relativedelta(years=max(0, since.year - each.year)) for each in starts]
            return [e + relativedelta(years=e < since.replace(day=1)) for e in later], Interval(1, "year")
        return None

    def _monthly(self, since: date, number: int) -> date:
        """The 31st starts in a month that has one, so that it returns to the 31st."""
        first = since + relativedelta(day=number, months=since.day > number)
        return (
            since + relativedelta(day=number, months=-1)
            if first.day < number and since == self.periods[0].start
            else first
        )

    def _counted(self, firsts: list[date], step: Interval, last: date) -> list[tuple[str, Node]]:
        end = None if last == date.max else last.isoformat()
        names: list[Node] = [
            self.schedules.named(
                Schedule(
                    name=self._stem,
                    first=day.isoformat(),
                    every=written(step),
                    last=end,
                    quote=self.source.words,
                )
            )
            for day in firsts
        ]
        begun = widened(self.periods, Days(firsts[0], firsts[0])).start
        ends_early = (
            end
            and step.in_a_year > self.period.in_a_year
            and widened(self.periods, Days(last, last)).end > last
        )
        self._is_midway = bool(ends_early) or step.after(firsts[0], -1) >= begun
        if step.unit in ("day", "week") and step != self.period:
            self._say(_COUNTED)
        return [("*", Sum([(1, name) for name in names]) if names[1:] else names[0])]

    def _repeated(self, step: Interval, span: Days, olds: Sequence[Schedule]) -> list[tuple[str, Node]]:
        """Counted where its first day is known, and otherwise averaged."""
        times = step.in_a_year / self.period.in_a_year
        in_months = not {step.unit, self.period.unit} & {"day", "week"}
        is_dated = "start" in self.clauses
        on_a_day = is_dated and (start := self.day("start")).start == start.end
        if times == 1:
            return []
        same = [each for each in olds if each.every and dates.interval(each.every) == step]
        if same and not on_a_day and not (is_dated and times < 1):
            whole = {"first": (first := min(each.first for each in same)), "last": None}
            if widened(self.periods, span) != span:
                days = (step.after(dates.days(first).start, steps) for steps in count())
                return self._counted([next(day for day in days if day >= span.start)], step, span.end)
            return [("*", self.schedules.named(same[0].model_copy(update=whole)))]
        is_bill = is_dated and "every" in self.clauses and times < 1 and step.unit not in ("day", "week")
        is_part = in_months and times > 1 and widened(self.periods, span) != span
        if (
            is_bill
            or is_part
            or step == Interval(1, "day")
            or (on_a_day and ("every" in self.clauses or times > 1))
        ):
            return self._counted(
                [span.start if span.start > date.min else self.periods[0].start], step, span.end
            )
        if times.denominator > 1:
            self._say(_AVERAGED)
        above, below = (times.numerator, times.denominator)
        if 1 not in (above, below) and step.in_a_year.denominator == self.period.in_a_year.denominator == 1:
            above, below = int(step.in_a_year), int(self.period.in_a_year)
        return [(how, Number(Fraction(each))) for how, each in (("*", above), ("/", below)) if each > 1]

    def _plain(self, placed: Placed, olds: Sequence[Schedule]) -> None:
        """A sum with no word on how often. Where that is not plainly once a period, ask."""
        source, each_period = self.source, f"{self.source.quote} every {written(self.period)}"
        every = Choice(label=_("In each period"), words=each_period)
        if "during" in self.clauses:
            placed.is_event = all(each.start == each.end for each in placed.spans)
            if "once" in self.clauses:
                firsts = (max(each.start, self.periods[0].start) for each in placed.spans)
                placed.spans, placed.is_event = [Days(day, day) for day in firsts], True
            elif any(len(dates.overlapping(self.periods, each)) > 1 for each in placed.spans):
                once = Choice(label=_("Once, at its start"), words=f"{source.quote} once")
                question = _("“{words}” covers several periods. How often is it?", words=source.words)
                raise source.unclear(question, once, every)
        steps = {dates.interval(each.every) for each in olds if each.every} - {self.period}
        if steps and not placed.is_event and not self.timing.has(RHYTHMS):
            each_time = Choice(label=_("Each time"), words=f"{source.quote} every {written(min(steps))}")
            question = _(
                "Is “{words}” for each time that it is paid, or for each period?", words=source.words
            )
            raise source.unclear(question, each_time, every)

    def _grow(self, placed: Placed) -> None:
        """The figure is that of its own first year, so earlier anniversaries are taken out."""
        if words := self.clauses.get("growth"):
            placed.growth = rate = growth_in(words)
            first = dates.overlapping(self.periods, placed.spans[0])[0]
            raised = Sum([(1, Number(Fraction(1))), (1, rate)])
            placed.factors += [("/", raised)] * dates.anniversaries(self.periods)[first]


def growth_in(words: Words) -> Number:
    return Number(Fraction(words.text.rstrip("% ").replace(",", ".")) / 100, percent=True)
