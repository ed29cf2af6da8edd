"""Money that the ledger hears of twice: typed after its statement, or in a sheet's totals and a statement."""

from collections.abc import Sequence
from decimal import Decimal

from core.conversation.books import Books
from core.i18n import N_, _
from core.ledger.payees import came_in
from core.ledger.records import Entry, Query, Span
from core.statements.matching import FEW_DAYS, row_of


async def add_typed(books: Books, entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The entries as they were added, and the statements' rows that they took the place of.

    Each is an entry of its own, as if it had come first, so undoing the import leaves it.
    """
    added: list[Entry] = []
    taken: list[Entry] = []
    for entry in entries:
        near = Span(entry.day - FEW_DAYS, entry.day + FEW_DAYS)
        lines = [entry.line or "", ""] if entry.line or entry.kind == "income" else None
        rows = await books.entries(Query(span=near, lines=lines, imported=True))
        if row := row_of(entry, [each for each in rows if each not in taken]):
            taken.append(row)
            books.correct(row, removed=True, fingerprint=None, message=entry.message)
            entry = _in_place_of(entry, row)
        added.append(books.add(entry))
    return added, taken


def _in_place_of(entry: Entry, row: Entry) -> Entry:
    """Nothing is bought after the bank has booked it."""
    earlier = {"day": row.day, "booked": row.booked} if row.day < entry.day else {}
    kept = {"fingerprint": row.fingerprint, "payee": entry.payee or row.payee, "line": entry.line or row.line}
    return entry.model_copy(update=earlier | kept)


async def within_sheet_totals(books: Books) -> list[str]:
    """Take the rows that this turn gave a line out of what a sheet brought to it, and say so.

    A sheet's figure is a total up to its day, so it holds the period's earlier rows.
    """
    rows = [
        each for each in books.moved if each.source == "statement" and each.kind in ("spending", "refund")
    ]
    if not rows:
        return []
    since = Span(min(row.day for row in rows))
    others = await books.entries(Query(span=since, kinds=["spending"], imported=False))
    totals = sorted((each for each in others if each.source == "sheet"), key=lambda each: each.day)
    left, strays = {each.number: each.amount for each in totals}, False
    for row in sorted(rows, key=came_in, reverse=True) if totals else ():
        owed, period = -row.amount if came_in(row) else row.amount, books.plan.nearest(row.counts_on)
        for total in totals:
            if row.day <= total.day and books.plan.nearest(total.counts_on) == period:
                strays |= row.line is None
                part = min(owed, left[total.number]) if row.line and row.line == total.line else Decimal(0)
                owed, left[total.number] = owed - part, left[total.number] - part
    for total in (each for each in totals if left[each.number] != each.amount):
        books.correct(total, amount=left[total.number] or total.amount, removed=not left[total.number])
    held = sum((each.amount - left[each.number] for each in totals), Decimal(0))
    once = N_("A sheet’s actual figures already had {amount} of this, which counts once.")
    twice = N_(
        "What is unassigned may be in a sheet’s actual figures too, and counts twice until it has a line."
    )
    return [_(once, amount=books.money(held))] * bool(held) + [_(twice)] * strays
