"""Planned, spent and left, for each line in a period."""

import asyncio
from datetime import date, timedelta
from decimal import Decimal
from typing import Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example, Phrase
from core.conversation.commands.entries import ListEntries
from core.conversation.commands.replan import cover_button
from core.conversation.recording import line_in, or_claude, span_in
from core.conversation.showing import require_figures
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, telling
from core.i18n import N_, _, ngettext
from core.language.dates import Days, overlapping
from core.ledger.plan import Figures, figures_of
from core.ledger.records import Span
from core.ledger.words import line_named
from core.report.chart import drawn
from core.report.notices.buttons import button
from core.report.reply import Reply
from core.report.spending import period_name, progress
from core.report.strings import aside, one_line

_DAY = timedelta(days=1)


class Status(LedgerIntent):
    """what is really spent and left"""

    verb: Literal["status"] = "status"
    period: str | None = None
    line: str | None = None
    chart: bool = False

    @property
    def one_word(self) -> str | None:
        return "status chart" if self.chart else "status"


async def _status(turn: Turn, intent: Status) -> Outcome:
    books = await open_books(turn, intent.plan)
    require_figures(books.version)
    if intent.period and line_named(books.plan, intent.period):
        intent = intent.model_copy(update={"period": None, "line": intent.period})
    figures = await (_figures_for(books, intent.period) if intent.period else books.figures())
    if intent.line:
        line = figures.lines[line_in(books, intent.line).key]
        text = books.wording.line(line, period_name(figures.span))
        cover = [cover_button(books)] * (line.left < 0)
        return telling(Reply(kind="answer", paragraphs=[text], footnotes=books.caveats, buttons=cover))
    if intent.chart:
        return telling(await asyncio.to_thread(drawn, books.wording.chart(figures, _title(books, figures))))
    return telling(await status_reply(books, figures))


async def _figures_for(books: Books, words: str) -> Figures:
    plan, span = books.plan, span_in(books, words)
    if plan.problem.calendar is None:
        return figures_of(plan, 0, (await books.totals(span))[0], {}, span)
    places = overlapping([Days(*each) for each in plan.periods], Days(*span))
    if not places:
        dates = period_name(Span(plan.periods[0].first, plan.periods[-1].last))
        raise mistake(_("That is outside the plan’s dates, {dates}.", dates=dates))
    if len(places) == 1:
        return await books.figures(places[0])
    whole = Span(plan.periods[places[0]].first, plan.periods[places[-1]].last)
    first = await books.figures(places[0])
    carried = {key: each.carried for key, each in first.lines.items()}
    return figures_of(plan, places, (await books.totals(whole))[0], carried, whole)


def _title(books: Books, figures: Figures) -> str:
    return aside(
        one_line(books.plan.problem.title or "") or _("Budget"), period_name(figures.span) or _("status")
    )


async def status_reply(books: Books, figures: Figures, *lead: str) -> Reply:
    wording, plan = books.wording, books.id
    over = wording.over(figures)
    period = None if figures.span == Span() else f"{figures.span.first}..{figures.span.last}"
    offer = [cover_button(books)] * bool(over)
    offer.append(button(_("Chart"), Status(plan=plan, period=period, chart=True)))
    offer += [button(_("Entries"), ListEntries(plan=plan))] * bool(figures.count)
    offer += [button(_("Unassigned"), ListEntries(plan=plan, line="unassigned"))] * bool(figures.unassigned)
    return Reply(
        kind="answer",
        title=_title(books, figures),
        summary=aside(wording.summary(figures), progress(figures.span, books.turn.today)),
        paragraphs=[*lead, *[" ".join(over)] * bool(over)],
        tables=[wording.table(figures)],
        footnotes=[*await _footnotes(books, figures), *books.caveats],
        buttons=offer,
    )


async def _footnotes(books: Books, figures: Figures) -> list[str]:
    plan, notes = books.plan, [books.wording.income(figures)] * bool(figures.received)
    if not books.live.ledger.last_serial:
        notes.append(
            _("Nothing is recorded yet. Say it like this: {example}", example="spent 86 on groceries")
        )
    if plan.problem.calendar is None:
        whole = _("The plan has no calendar, so Planned is the whole plan and Spent is for these dates.")
        return notes + [whole] * (figures.span != Span())
    around = Span(date.min, plan.periods[0].first - _DAY), Span(plan.periods[-1].last + _DAY, date.max)
    outside = await books.totals(*(span for span in around if span.first <= span.last))
    if count := sum(each.count for each in outside):
        spent = books.money(sum((amount for each in outside for amount in each.spent.values()), Decimal(0)))
        notes.append(
            ngettext(
                "{count} entry is outside the plan’s dates, with {spent} spent.",
                "{count} entries are outside the plan’s dates, with {spent} spent.",
                count,
                spent=spent,
            )
        )
    return notes


def _typed(said: Phrase) -> Status | None:
    """`status 500` may set a line of that name."""
    if said[2] and said.problem and any(line.name.lower() == "status" for line in said.problem.variables):
        return None
    return Status(period=said[2] and said.typed(2), chart=bool(said[1] or said[3]))


COMMAND = Command(
    Status,
    or_claude(_status),
    syntax={
        r"(?:show )?(?:the )?(chart )?status(?: (?!chart$)(?:for |of )?([^;\n]+?))?( chart)?": _typed,
        r"(?:what have|how much have) (?:i|we) spent(?: so far)?|spending so far": lambda said: Status(),
    },
    needs_store=True,
    help=[Example("status", N_("planned, spent and left"), section="ledger")],
)
