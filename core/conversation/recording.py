"""What the ledger's commands share: the parts of an entry from words, and the reply when entries change."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from core.conversation.books import Books
from core.conversation.commands.replan import cover_button
from core.conversation.failures import failed
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, telling
from core.i18n import N_, _, first_few
from core.language.amounts import read_amount
from core.language.check import check, check_figure
from core.language.dates import DateError, when_days
from core.language.evaluate import Evaluator
from core.language.quick.rates import rates_of
from core.ledger.plan import Figures, PlanLine
from core.ledger.records import Entry, Foreign, Span
from core.ledger.words import likeliest, line_named, read_day, read_month
from core.problem import Problem, ProblemError
from core.problem.model import Budget, Variable
from core.problem.units import decimal_places, decimal_text, is_currency
from core.report.reply import Reply
from core.report.spending import day_name, period_name

T = TypeVar("T")
Handler = Callable[[Turn, T], Awaitable[Outcome]]
_YEARS = range(1970, 2200)
_MOST_SENTENCES = 12
ARITHMETIC = re.compile(r"(?=.*\d[ )%]*[-+*/])([-+*/()%.\d ]+?) ?([A-Z]{3})?")
"""An amount that Claude leaves to code, such as `40 * 22 + 65 EUR`."""


def or_claude(run: Handler[T]) -> Handler[T]:
    """For exact words that are close to talk: where they make a mistake, Claude may make sense of them."""

    async def tried(turn: Turn, intent: T) -> Outcome:
        try:
            return await run(turn, intent)
        except ProblemError as error:
            if turn.reader != "person":
                raise
            outcome = failed(error)
            outcome.unsure = True
            return outcome

    return tried


def amount_in(
    books: Books, words: str, rates: Mapping[str, Decimal] | None = None
) -> tuple[Decimal, Foreign | None]:
    """In the plan's currency, and as it was paid if that was in another. `rates` go before the plan's."""
    paid, currency = _paid(books, words)
    if currency == books.currency:
        return paid, None
    if (
        rate := {**rates_of(books.plan.problem), **books.settings.rates, **(rates or {})}.get(currency)
    ) is None:
        text = N_("The plan is in {ours}, and has no rate for {theirs}. Give one first, as in: {example}")
        raise mistake(_(text, ours=books.currency, theirs=currency, example=f"rate {currency} 1.08"))
    converted = decimal_text(Fraction(paid) * Fraction(rate), decimal_places(books.currency))
    return Decimal(converted), Foreign(amount=paid, currency=currency, rate=rate)


def _paid(books: Books, words: str) -> tuple[Decimal, str]:
    ours = books.currency if is_currency(books.currency) else books.turn.currency
    if books.turn.by_claude and (working := ARITHMETIC.fullmatch(words)):
        figure = decimal_text(_worked_out(working[1]), decimal_places(working[2] or books.currency))
        words = f"{figure} {working[2] or ''}".strip()
    # Claude writes figures plainly, whatever the locale.
    amount = read_amount(words, locale="en_US" if books.turn.by_claude else books.locale, currency=ours)
    currency = amount.currency or books.currency
    places = decimal_places(currency)
    if amount.percent or amount.value <= 0:
        text = N_("An entry is an amount above zero. For money that came back, say: {example}")
        raise mistake(_(text, example="refund 20 on groceries"))
    if amount.other and amount.other > amount.value and places < 3:
        low, high = (
            books.numbers.amount(each, currency, exact=True) for each in (amount.value, amount.other)
        )
        doubt = N_(
            "“{written}” could be {low} or {high}, so nothing was recorded. Write it without that mark."
        )
        raise mistake(_(doubt, written=words, low=low, high=high))
    paid = Decimal(decimal_text(amount.value, places))
    if Fraction(paid) != amount.value:
        raise mistake(
            _("“{written}” has more decimals than {currency} has.", written=words, currency=currency)
        )
    return paid, currency


def _worked_out(arithmetic: str) -> Fraction:
    anywhere = check(Problem(budgets=[Budget(dimension="USD", limit="0")], variables=[Variable(name="line")]))
    return Evaluator(anywhere, {}).value(check_figure(anywhere, arithmetic)[0])


def day_in(books: Books, words: str) -> date:
    try:
        day = read_day(words, books.turn.today)
    except DateError as error:
        raise mistake(str(error)) from None
    if day.year not in _YEARS:
        raise mistake(_("An entry is dated from {first} to {last}.", first=_YEARS[0], last=_YEARS[-1]))
    return day


def span_in(books: Books, words: str) -> Span:
    """`2027-01`, `march`, `last month`, or a range with `..`."""
    today = books.turn.today
    named = {"this month": today, "last month": today.replace(day=1) - timedelta(days=1)}.get(words.lower())
    try:
        span = Span(*when_days(f"{named:%Y-%m}" if named else read_month(words, today, books.plan)))
    except DateError as error:
        raise mistake(str(error)) from None
    return Span(max(span.first, date(_YEARS[0], 1, 1)), min(span.last, date(_YEARS[-1], 12, 31)))


def line_in(books: Books, words: str) -> PlanLine:
    if line := line_named(books.plan, words):
        return line
    lines = first_few([line.label for line in likeliest(books.plan, words)], 8)
    raise mistake(_("There is no line called “{name}”. The plan has {lines}.", name=words[:60], lines=lines))


async def standing_after(
    books: Books, touched: Sequence[Entry], *, before: str = "", after: str = ""
) -> Outcome:
    """A sentence for each line that those entries are in, as it now stands, and Cover it if one is over."""
    periods: dict[int, Figures] = {}
    said, over = [], False
    for entry in {(each.counts_on, each.kind, each.line): each for each in touched}.values():
        place = books.plan.place_of(entry.counts_on)
        if place is None:
            said.append(
                _("{day} is outside the plan’s dates, so no period counts it.", day=day_name(entry.day))
            )
        elif entry.kind != "transfer":
            figures = periods[place] = periods.get(place) or await books.figures(place)
            said.append(_sentence(books, entry, figures))
            line = figures.lines.get(entry.line or "")
            over |= line is not None and line.left < 0 and books.plan.result.has_plan
    said = list(dict.fromkeys(said))[:_MOST_SENTENCES]
    paragraphs = list(filter(None, [before, *said, after]))
    reply = Reply(
        kind="answer",
        paragraphs=[" ".join(paragraphs)] if len(said) <= 1 else paragraphs,
        footnotes=books.caveats,
        buttons=[cover_button(books)] * over,
    )
    return books.saving(telling(reply))


def _sentence(books: Books, entry: Entry, figures: Figures) -> str:
    is_now = figures.place == books.open and figures.span.holds(books.turn.today)
    period = "" if is_now else period_name(figures.span)
    if entry.kind == "income":
        return books.wording.income(figures, period)
    if line := figures.lines.get(entry.line or ""):
        return books.wording.line(line, period)
    return books.wording.unassigned(figures, period)
