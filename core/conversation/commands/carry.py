"""Letting what a line leaves or overspends go into its next period. No line does so unasked."""

import re
from typing import Literal

from core.conversation.books import Books, LedgerIntent, open_books
from core.conversation.command import Command, Example
from core.conversation.recording import line_in, or_claude
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, saying
from core.i18n import N_, _, first_few, ngettext
from core.ledger.plan import PlanLine
from core.ledger.words import line_named
from core.report.spending import period_name

_LINES = r"([^\d\W][^;\n\d]*|\"[^\n]+\")"


class Carry(LedgerIntent):
    """roll what a line leaves or overspends into its next period"""

    verb: Literal["carry"] = "carry"
    line: str
    stop: bool = False


async def _carry(turn: Turn, intent: Carry) -> Outcome:
    books = await open_books(turn, intent.plan)
    lines, carried = _lines(books, intent.line), books.settings.carried
    names, keys = first_few([line.label for line in lines], 8), [line.key for line in lines]
    if intent.stop:
        books.set(carried={key: day for key, day in carried.items() if key not in keys})
        text = ngettext(
            "{lines} does not carry now: each period has what the plan gives it.",
            "{lines} do not carry now: each period has what the plan gives them.",
            len(lines),
            lines=names,
        )
        return books.saving(saying(text))
    period = books.plan.periods[await books.latest_in_use()]
    books.set(carried=dict.fromkeys(keys, period.first) | carried)
    said = [
        ngettext(
            "{lines} now carries: what it leaves or overspends goes into its next period.",
            "{lines} now carry: what each leaves or overspends goes into its next period.",
            len(lines),
            lines=names,
        )
    ]
    if books.plan.problem.calendar is None:
        said.append(_("Say {command} when this one is over.", command="next month"))
    elif not carried.keys() & keys:
        said.append(_("That starts with what is left of {period}.", period=period_name(period)))
    return books.saving(saying(" ".join(said)))


def _lines(books: Books, words: str) -> list[PlanLine]:
    plan = books.plan
    if line := line_named(plan, words):
        lines = [line]
    elif words.lower() in ("all", "everything", "all lines", "every line"):
        lines = [line for line in plan.lines.values() if plan.is_money(line)]
    else:
        lines = [line_in(books, name) for name in re.split(r",? and |, ?", words)]
    if not lines or not all(map(plan.is_money, lines)):
        raise mistake(_("Only a line that is an amount in {currency} can carry.", currency=books.currency))
    return lines


COMMAND = Command(
    Carry,
    or_claude(_carry),
    syntax={
        rf"(?:carry(?: over| forward)?|roll over) {_LINES}": lambda said: Carry(
            line=re.sub(r"(?i) (?:over|forward)$", "", said.typed(1))
        ),
        rf"(?:stop carrying|don't carry|do not carry) {_LINES}": lambda said: Carry(
            line=said.typed(1), stop=True
        ),
    },
    needs_store=True,
    help=[
        Example("carry groceries", N_("then {next} opens the next period"), {"next": "next month"}, "ledger")
    ],
)
