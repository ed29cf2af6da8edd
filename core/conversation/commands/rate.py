"""An exchange rate. A person gives it: Allot never looks one up."""

from decimal import Decimal
from typing import Literal

from core.conversation.books import LedgerIntent, open_books
from core.conversation.command import Command, Example, Phrase
from core.conversation.state import Outcome
from core.conversation.turn import Turn, mistake, saying
from core.i18n import N_, _
from core.language.quick.rates import RATE, rate_text, rates_of
from core.problem.edits import SetDefinition
from core.problem.intents import Revise
from core.problem.model import Definition
from core.problem.units import is_currency

_EXAMPLE = "rate EUR 1.08"


class Rate(LedgerIntent):
    """one unit of that ISO currency is worth `value` in the plan's"""

    verb: Literal["rate"] = "rate"
    currency: str
    value: str


async def _rate(turn: Turn, intent: Rate) -> Outcome:
    books, code = await open_books(turn, intent.plan), intent.currency.upper()
    if not is_currency(code) or code == books.currency or not is_currency(books.currency):
        text = N_("A rate is for a currency other than the plan’s {ours}, as in: {example}")
        raise mistake(_(text, ours=books.currency, example=_EXAMPLE))
    rate = rate_text(intent.value, "en_US" if turn.by_claude else books.locale)
    books.set(rates=books.settings.rates | {code: Decimal(rate)})
    if books.live.here and rates_of(books.plan.problem).get(code, Decimal(rate)) != Decimal(rate):
        definition = Definition(name=code, expression=rate, quote=turn.words)
        return books.saving(await turn.act(Revise(edits=[SetDefinition(definition=definition)])))
    one, worth = books.numbers.amount(1, code), books.numbers.amount(rate, books.currency, exact=True)
    text = _("{one} is {worth} from now on. Earlier entries keep their own rate.", one=one, worth=worth)
    return books.saving(saying(text))


def _typed(said: Phrase) -> Rate | None:
    return Rate(currency=said[1], value=said[2]) if is_currency(said[1].upper()) else None


COMMAND = Command(
    Rate,
    _rate,
    syntax={RATE: _typed},
    needs_store=True,
    help=[Example(_EXAMPLE, N_("for rules and entries in another currency"), section="ledger")],
)
