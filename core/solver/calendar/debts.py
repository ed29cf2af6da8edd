"""The lender's arithmetic on whole schedules of payments, in minor units."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate

from core.language.checked import Checked, Line


class Debt:
    """A debt that is paid what it is offered, or its minimum if that is more, until nothing is owed."""

    def __init__(self, checked: Checked, line: Line, offered: Iterable[Fraction] | None = None) -> None:
        assert checked.time and line.account
        self.line, self.cent, self.rate = line, line.account.cent, line.account.rate
        self._opening = line.account.opening // self.cent
        facts = checked.time.facts
        self.open = [at in line.periods and not fact.closed for at, fact in enumerate(facts)]
        self._spent = [fact.spent.get(line.name, 0) // self.cent for fact in facts]
        least = line.account.minimum // self.cent
        offers = [0] * len(facts) if offered is None else [-(-each // self.cent) for each in offered]
        self._offers = [max(each, least) * is_open for each, is_open in zip(offers, self.open, strict=True)]
        self.paid: list[int] = []
        self.balances: list[int] = []
        self.offer(0, self._offers[0])

    def offer(self, place: int, amount: int) -> None:
        self._offers[place] = amount
        top, bottom = 2 * self.rate.numerator, self.rate.denominator
        paid, balances = self.paid[:place], self.balances[:place]
        balance = balances[-1] if place else self._opening
        for offer, spent in zip(self._offers[place:], self._spent[place:], strict=True):
            if balance > 0:
                balance += (balance * top + bottom) // (2 * bottom)
            payment = max(spent, min(offer, max(balance, 0))) if offer else spent
            balance -= payment
            paid.append(payment)
            balances.append(balance)
        self.paid, self.balances = paid, balances

    @property
    def payments(self) -> tuple[Fraction, ...]:
        return tuple(each * self.cent for each in self.paid)

    @property
    def cleared(self) -> int | None:
        return next((at for at, balance in enumerate(self.balances) if balance <= 0), None)


def pay_dearest_first(debts: Sequence[Debt], spare: Sequence[Fraction], *, carried: bool) -> None:
    """Give these debts all that is `spare` at each period's end, leaving what later periods need."""
    cash = [max(each // debts[0].cent, 0) for each in spare]
    in_order = sorted(debts, key=lambda debt: debt.rate, reverse=True)
    for place in range(len(cash)):
        for debt in (debt for debt in in_order if debt.open[place]):
            while debt.balances[place] > 0 and cash[place] and _pay_more(debt, place, cash, carried):
                pass
            if debt.balances[place] > 0:
                break


def _pay_more(debt: Debt, place: int, cash: list[int], carried: bool) -> bool:
    """All the cash at hand may do although a later period looks short, since it ends the minimums sooner."""
    before, owed, grain = debt.paid, debt.balances[place], debt.line.grain // debt.cent
    for room in dict.fromkeys([cash[place], min(cash[place:]) if carried else cash[place]]):
        payment = before[place] + owed if room >= owed else (before[place] + room) // grain * grain
        if payment <= before[place]:
            break
        debt.offer(place, payment)
        saved = [old - new for old, new in zip(before[place:], debt.paid[place:], strict=True)]
        changes = accumulate(saved) if carried else saved
        after = [each + change for each, change in zip(cash[place:], changes, strict=True)]
        if min(after) >= 0:
            cash[place:] = after
            return True
        debt.offer(place, before[place])
    return False
