"""Where a plan stands, in the few words that a home page or a list of suggestions has room for."""

from typing import NamedTuple

from core.conversation.books import Books
from core.i18n import _, ngettext
from core.ledger.words import likeliest
from core.report.reply import Item
from core.report.spending import period_name, progress, shown_lines
from core.report.strings import aside, clipped, one_line

_MOST_LINES = 5


class Suggestion(NamedTuple):
    name: str
    """What an entry can call the line."""
    label: str
    left: str


async def standing(books: Books, place: str) -> Item:
    """The open period's total and its first lines, the overspent first. `place` says where the plan is."""
    figures, wording = await books.figures(), books.wording
    lines = shown_lines(figures)
    more = len(lines) - _MOST_LINES
    details = [
        *[wording.summary(figures)] * books.plan.result.has_plan,
        *(wording.line(each) for each in lines[:_MOST_LINES]),
        *[ngettext("{count} more line", "{count} more lines", more)] * (more > 0),
        *[wording.unassigned(figures)] * bool(figures.unassigned),
        *books.caveats,
    ]
    return Item(
        text=clipped(one_line(books.version.name), 150) or _("Budget"),
        number=books.id,
        note=aside(place, period_name(figures.span), progress(figures.span, books.turn.today)),
        details=details,
        link=books.live.link,
    )


async def suggestions(books: Books, typed: str) -> list[Suggestion]:
    """The lines, with those that resemble what is typed so far first."""
    plan, figures = books.plan, await books.figures()

    def left(key: str) -> str:
        amount = figures.lines[key].left
        if amount < 0:
            return _("{amount} over", amount=books.money(-amount))
        return _("{amount} left", amount=books.money(amount))

    return [
        Suggestion(line.name, line.label, left(line.key) * plan.result.has_plan)
        for line in likeliest(plan, typed)
    ]
