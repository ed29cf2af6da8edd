"""Opening the next period. A plan with no calendar becomes monthly."""

from dataclasses import replace
from datetime import date, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from core.conversation import changes
from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command
from core.conversation.commands.status import status_reply
from core.conversation.showing import require_figures
from core.conversation.state import Outcome
from core.conversation.turn import Refusal, Turn, telling
from core.i18n import N_, _
from core.ledger.records import Query, Span
from core.problem.edits import Edit, SetActuals, SetCalendar
from core.problem.intents import ByCode
from core.problem.model import Calendar
from core.report.notices.buttons import button
from core.report.spending import day_name, period_name

_MONTHS = 12
_DAY = timedelta(days=1)


class NextPeriod(LedgerIntent):
    """close this period and open the next"""

    verb: Literal["next_period"] = "next_period"
    back: ByCode[bool] = False

    @property
    def one_word(self) -> str | None:
        return "previous month" if self.back else "next month"


async def _next(turn: Turn, intent: NextPeriod) -> Outcome:
    books = await open_books(turn, intent.plan)
    require_figures(books.version)
    if intent.back:
        return await _reopen(books)
    if books.plan.problem.calendar is None:
        return await _become_monthly(books)
    place, periods = await books.latest_in_use() + 1, books.plan.periods
    if place == len(periods) or turn.today > periods[-1].last:
        text = N_("The plan’s calendar ends on {day}, so it has no next period. Lengthen the calendar first.")
        raise Refusal(_(text, day=day_name(periods[-1].last)))
    return await _open(books, place)


async def _open(books: Books, place: int, *lead: str) -> Outcome:
    periods = books.plan.periods
    books.set(opened=periods[place].first)
    text = _("{period} is open, and new entries count in it.", period=period_name(periods[place]))
    reply = await status_reply(books, await books.figures(place), " ".join([*lead, text]))
    if place > books.plan.nearest(books.turn.today):
        label = _("Reopen {period}", period=period_name(periods[place - 1]))
        back = button(label, NextPeriod(plan=books.id, back=True))
        reply = reply.model_copy(update={"buttons": [*reply.buttons, back]})
    return books.saving(telling(reply))


async def _reopen(books: Books) -> Outcome:
    if books.open == books.plan.nearest(books.turn.today):
        text = N_(
            "No period was opened ahead of its time. To record in an earlier one, give the date: {example}"
        )
        raise Refusal(_(text, example="spent 86 on groceries 2027-01-05"))
    return await _open(books, books.open - 1)


async def _become_monthly(books: Books) -> Outcome:
    turn, current = books.turn, await books.own_version("next month")
    turn.require_keeper(N_("This plan is agreed, so only {names} can make it monthly. Nothing was changed."))
    first = await _first_month(books)
    edits: list[Edit] = [SetCalendar(calendar=Calendar(start=str(first.first), periods=_MONTHS))]
    if actuals := current.problem.actuals:
        edits.append(SetActuals(actuals=[e.model_copy(update={"period": str(first.first)}) for e in actuals]))
    made = await changes.commit(turn, await changes.draft_edits(turn, current, edits), "plan")
    (monthly,) = made.versions
    if not monthly.result.has_plan:
        raise Refusal(_("As a monthly plan this has no answer, so nothing was changed."))
    books = Books(turn, replace(books.live, version=monthly, current=monthly.number))
    for entry in await books.entries(Query()):
        if not first.holds(entry.counts_on):
            books.correct(entry, booked=min(max(entry.day, first.first), first.last))
    lead = _(
        "The plan is now monthly, for {months} months (v{version}), with the entries so far as {period}.",
        months=_MONTHS,
        version=monthly.number,
        period=period_name(first),
    )
    opened = await _open(books, 1, lead)
    return replace(
        made, reply=opened.reply, note=opened.note, ledger=opened.ledger, events=made.events + opened.events
    )


async def _first_month(books: Books) -> Span:
    """This month or, early in it, the last one if that is when the entries began."""
    today = books.turn.today
    start = today.replace(day=1)
    (earlier,) = await books.totals(Span(date.min, start - _DAY))
    if earlier.count and today.day <= 15:
        start -= relativedelta(months=1)
    return Span(start, start + relativedelta(day=31))


COMMAND = Command(
    NextPeriod,
    _next,
    syntax={
        r"(?:(?:open|start) (?:the )?)?next (?:month|period)|new month": lambda said: NextPeriod(),
        r"previous (?:month|period)|reopen": lambda said: NextPeriod(back=True),
    },
    needs_store=True,
)
