"""Each person's share of what was paid, and the fewest transfers that square them."""

import asyncio
from decimal import Decimal
from typing import Literal

from core.conversation.books import LedgerIntent, open_books
from core.conversation.command import Command
from core.conversation.commands.people import EXAMPLE
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, telling
from core.i18n import N_, _, listed, ngettext
from core.ledger.records import Query
from core.ledger.settling import MOST_PROVED, Settlement, settle
from core.problem.units import decimal_places
from core.report.people import display_name
from core.report.reply import Item, Reply, Section, Table, TableRow


class Settle(LedgerIntent):
    """settle up: who owes whom"""

    verb: Literal["settle"] = "settle"


async def _settle(turn: Turn, intent: Settle) -> Outcome:
    books = await open_books(turn, intent.plan)
    people, places = books.settings.people, decimal_places(books.currency)
    if not people:
        raise mistake(_("First say who shares the costs, as in: {example}", example=EXAMPLE))
    entries = await books.entries(Query(kinds=["spending", "refund", "transfer"]))
    costs = [each for each in entries if each.kind != "transfer"]
    repaid = [each for each in entries if each.kind == "transfer" and each.paid_by and each.shared_by]
    paid = [each for each in costs if each.paid_by]
    squared = await asyncio.to_thread(settle, [*paid, *repaid], people, places)

    def money(units: int) -> str:
        return books.money(Decimal(units).scaleb(-places))

    def row(name: str) -> TableRow:
        paid, share = squared.paid[name], squared.shares[name]
        return TableRow(cells=[display_name(name), money(paid), money(share), money(paid - share)])

    transfers = [
        Item(text=f"{display_name(giver)} → {display_name(taker)}: {money(units)}")
        for giver, taker, units in squared.transfers
    ]
    note = "" if transfers else _("None: everyone is square.")
    reply = Reply(
        kind="answer",
        title=_("Settling up"),
        summary=_("{amount} shared", amount=money(sum(squared.shares.values()))),
        tables=[Table(headings=["", _("Paid"), _("Share"), _("Balance")], rows=list(map(row, squared.paid)))],
        sections=[Section(kind="list", title=_("Who pays whom"), items=transfers, note=note)],
        footnotes=_footnotes(squared, people, len(costs) - len(paid), bool(repaid)),
    )
    return telling(reply)


def _footnotes(squared: Settlement, people: list[str], unpaid: int, repaid: bool) -> list[str]:
    notes = []
    if others := [display_name(name) for name in squared.paid if name not in people]:
        text = N_("Not among the people, and so with no part in what everyone shares: {names}.")
        notes.append(_(text, names=listed(others)))
    if unpaid:
        notes.append(
            ngettext(
                "{count} entry has no payer, and is left out.",
                "{count} entries have no payer, and are left out.",
                unpaid,
            )
        )
    if repaid:
        notes.append(_("Paid includes what people have paid back to each other."))
    if not squared.proved:
        notes.append(
            _("With more than {limit} people to square, fewer transfers may be possible.", limit=MOST_PROVED)
        )
    if squared.transfers:
        notes.append(_("Once one is made, record it like this: {example}", example="Ben paid Ana 50"))
    return notes


COMMAND = Command(
    Settle,
    _settle,
    syntax={
        r"(?:let's )?(?:settle|square) up|settle|who owes (?:whom?|what)(?: what)?": lambda said: Settle()
    },
    needs_store=True,
)
