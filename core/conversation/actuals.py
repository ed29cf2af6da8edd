"""A sheet's actual figures are totals so far, so only what the ledger lacks of them is recorded."""

from collections import defaultdict
from decimal import Decimal

from core.conversation.books import Books
from core.conversation.turn import Refusal
from core.i18n import N_, Nn_, _, first_few, ngettext
from core.ledger.payees import learnt_for
from core.ledger.plan import ZERO
from core.ledger.records import Entry, Query
from core.problem.units import decimal_places
from core.report.importing import net
from core.report.spending import period_name
from core.report.strings import clipped
from core.statements.actuals import Actuals


def _total(books: Books, found: Actuals) -> str:
    total = sum((value for _name, _line, value in found.spent), Decimal(0))
    return books.numbers.amount(total, found.currency or books.currency)


def question(books: Books, name: str, found: Actuals) -> str:
    forms = Nn_(
        "{file} has actual figures: {amount} on {count} row. Should I record that as spending?",
        "{file} has actual figures: {amount} on {count} rows. Should I record those as spending?",
    )
    period = period_name(books.plan.periods[books.open])
    text = ngettext(*forms, len(found.spent), file=name, amount=_total(books, found))
    return " ".join([text, *[_("They would count in {period}.", period=period)] * bool(period)])


async def record(books: Books, name: str, found: Actuals) -> list[str]:
    """What to say of it. A lower figure than before takes back only what an earlier sheet brought."""
    if found.currency not in (None, books.currency):
        text = N_("The actual figures are in {theirs}, and the plan is in {ours}. Nothing was recorded.")
        raise Refusal(_(text, theirs=found.currency, ours=books.currency))
    plan, period = books.plan, books.plan.periods[books.open]
    actual: defaultdict[tuple[str | None, str], Decimal] = defaultdict(Decimal)
    for label, line, value in found.spent:
        line = line or plan.lines.get(learnt_for(books.settings.payees, label))
        place = (line.key, "") if line else (None, clipped(label, 200))
        actual[place] += round(value, decimal_places(books.currency))
    held: defaultdict[tuple[str | None, str], list[Entry]] = defaultdict(list)
    for entry in await books.entries(Query(kinds=["spending", "refund"])):
        if period.holds(entry.counts_on):
            held[(entry.line, "") if entry.line in plan.lines else (None, entry.payee)].append(entry)
    ahead = []
    for (key, payee), figure in actual.items():
        entries = held[key, payee]
        lacking = figure - net(entries)
        brought = net([each for each in entries if each.source == "sheet"])
        change = max(lacking, min(figure, ZERO) - max(brought, ZERO))
        ahead += [plan.lines[key].label if key else payee] * (change != lacking)
        if change:
            entry = Entry(
                kind="spending" if change > 0 else "refund",
                day=min(books.turn.today, period.last),
                booked=books.booking_today,
                line=key,
                amount=abs(change),
                recorded_by=books.turn.author,
                payee=payee,
                note=name,
                source="sheet",
            )
            books.add(entry)
    forms = Nn_("Read {count} row of {file}: {amount} spent.", "Read {count} rows of {file}: {amount} spent.")
    said = [ngettext(*forms, len(found.spent), file=name, amount=_total(books, found))]
    new = _("Recorded {amount}, which the entries lacked.", amount=books.money(net(books.added)))
    said.append(new if books.added else _("Nothing is new."))
    if ahead:
        said.append(
            _("The entries have more than the sheet for {lines}, and stay.", lines=first_few(ahead, 8))
        )
    if found.left_out:
        names = first_few([clipped(each, 40) for each in found.left_out], 8)
        said.append(
            _(
                "Left out, since the plan has no such lines and they may be sums or income: {names}.",
                names=names,
            )
        )
    return said
