"""Money that only moved between one's own accounts, or paid a card whose purchases are in the ledger."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from core.ledger.records import Entry, Fingerprint
from core.statements import vocabulary
from core.statements.matching import FEW_DAYS
from core.statements.records import Row
from core.statements.vocabulary import plain

BILLED_WITHIN = timedelta(days=62)
"""How long after a purchase a card's bill for it may be paid."""
_SAME_BILL = timedelta(days=14)


def says_so(row: Row, on_card: bool) -> bool:
    """By its own words. A transfer to a landlord is called a transfer too, so that word is not enough."""
    words, labels = plain(f"{row.payee} {row.note}"), {plain(row.category), plain(row.kind)}
    if vocabulary.OWN_TRANSFER.search(words) or any(map(vocabulary.OWN_TRANSFER.search, labels)):
        return True
    if plain(row.category) in ("transfer", "transfers") or plain(row.kind) == "xfer":
        return True
    if row.amount < 0 or vocabulary.REFUND.search(words):
        return False
    is_payment = bool(
        vocabulary.CARD_PAID.search(words) or labels & {"payment", "payments"} or words == "payment"
    )
    is_thanked = "thank" in words and is_payment
    return is_thanked or (on_card and is_payment) or "credit card payment" in labels


def pays_card(entry: Entry) -> bool:
    return entry.kind == "spending" and bool(vocabulary.PAYS_CARD.search(_words(entry)))


def _words(entry: Entry) -> str:
    return plain(f"{entry.payee} {entry.note}")


def by_the_other_side(entries: Sequence[Entry]) -> set[int]:
    """The places of those that other entries show to be transfers. All are statements' rows."""
    marks = [each.fingerprint for each in entries if each.fingerprint]
    assert len(marks) == len(entries)
    paired = _paired(entries, marks)
    found = set(paired)
    cards = {entry.batch for entry, mark in zip(entries, marks, strict=True) if _is_a_cards(entry, mark)}
    on_cards = [each for each in entries if each.batch in cards]
    bought = sorted(each.day for each in on_cards if each.kind == "spending")
    paid = sorted(each.day for each in on_cards if each.kind == "transfer")
    sums: Counter[str | None] = Counter()
    for entry, mark in zip(entries, marks, strict=True):
        sums[entry.batch] += mark.amount * (entry.kind != "transfer")  # type: ignore[assignment]
    for at, entry in enumerate(entries):
        if at not in paired and entry.batch not in cards and pays_card(entry):
            is_its_bill = any(batch != entry.batch and net == marks[at].amount for batch, net in sums.items())
            # Where the cards here list another payment at that time, this one is of some other card.
            is_another = _any_between(paid, entry.day - _SAME_BILL, entry.day + _SAME_BILL)
            if is_its_bill or (_any_between(bought, entry.day - BILLED_WITHIN, entry.day) and not is_another):
                found.add(at)
    return {at for at in found if entries[at].kind != "transfer" and entries[at].line is None}


def _is_a_cards(entry: Entry, mark: Fingerprint) -> bool:
    return mark.on_card or (entry.kind == "transfer" and mark.amount > 0 and "thank" in _words(entry))


def _any_between(days: list[date], first: date, last: date) -> bool:
    return bisect_left(days, first) < bisect_right(days, last)


def _paired(entries: Sequence[Entry], marks: Sequence[Fingerprint]) -> set[int]:
    """One sum that left one account and reached another within a few days, each worded as a transfer."""
    arrived: defaultdict[tuple[Decimal, date], list[int]] = defaultdict(list)
    moving = [at for at, entry in enumerate(entries) if _sounds_moved(entry)]
    for at in moving:
        if marks[at].amount > 0:
            arrived[entries[at].amount, marks[at].day].append(at)
    found: set[int] = set()
    gaps = sorted(range(-FEW_DAYS.days, FEW_DAYS.days + 1), key=abs)
    for at in (each for each in moving if marks[each].amount < 0):
        for gap in gaps:
            others = arrived[entries[at].amount, marks[at].day + timedelta(gap)]
            other = next((each for each in others if _apart(entries[at], entries[each])), None)
            if other is not None:
                others.remove(other)
                found |= {at, other}
                break
    return found


def _sounds_moved(entry: Entry) -> bool:
    words = _words(entry)
    patterns = (vocabulary.TRANSFER, vocabulary.PAYS_CARD, vocabulary.CARD_PAID)
    return (
        entry.kind == "transfer" or "payment" in words.split()[-2:] or any(p.search(words) for p in patterns)
    )


def _apart(one: Entry, other: Entry) -> bool:
    """Whether they can be of two accounts."""
    accounts = [each.fingerprint.account for each in (one, other) if each.fingerprint]
    return accounts[0] != accounts[1] if all(accounts) else one.batch != other.batch
