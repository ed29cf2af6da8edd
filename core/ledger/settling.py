"""Who owes whom: each person's share, and the fewest transfers that square them. Sums are in minor units."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import NamedTuple

from core.ledger.records import Entry

MOST_PROVED = 16
"""People with an open balance. Past this, there are too many ways of grouping them to try."""


class Transfer(NamedTuple):
    giver: str
    taker: str
    units: int


@dataclass(frozen=True)
class Settlement:
    paid: dict[str, int]
    """Less refunds, and with what has been paid back since."""
    shares: dict[str, int]
    transfers: list[Transfer]
    proved: bool


def person_named(people: Sequence[str], name: str) -> str | None:
    """By the whole name, or else by a first name that only one of them has."""

    def words(text: str) -> list[str]:
        return text.lstrip("@").casefold().split()

    said = words(name)
    same = [each for each in people if words(each) == said]
    alike = [each for each in people if said and (words(each)[:1] == said or words(each) == said[:1])]
    return next((found[0] for found in (same, alike) if len(found) == 1), None)


def settle(entries: Iterable[Entry], people: Sequence[str], places: int) -> Settlement:
    """Of entries that have a payer. Shares are added up exactly and rounded once."""
    paid, exact = Counter(dict.fromkeys(people, 0)), dict.fromkeys(people, Fraction(0))
    by_sharers: Counter[tuple[str, ...]] = Counter()
    for entry in entries:
        assert entry.paid_by is not None
        units = int(entry.amount.scaleb(places)) * (-1 if entry.kind == "refund" else 1)
        sharers = tuple(person_named(people, name) or name for name in entry.shared_by)
        paid[person_named(people, entry.paid_by) or entry.paid_by] += units
        if entry.kind == "transfer":
            paid[sharers[0]] -= units
        else:
            by_sharers[sharers or tuple(people)] += units
    for sharers, units in by_sharers.items():
        for name in sharers:
            exact[name] = exact.get(name, Fraction(0)) + Fraction(units, len(sharers))
    everyone = list(dict.fromkeys([*exact, *paid]))
    shares = _rounded({name: exact.get(name, Fraction(0)) for name in everyone})
    balances = {name: paid[name] - shares[name] for name in everyone if paid[name] != shares[name]}
    proved = len(balances) <= MOST_PROVED
    groups = _groups(balances) if proved else [balances]
    transfers = [transfer for group in groups for transfer in _within(group)]
    transfers.sort(key=lambda transfer: everyone.index(transfer.giver))
    return Settlement({name: paid[name] for name in everyone}, shares, transfers, proved)


def _rounded(exact: Mapping[str, Fraction]) -> dict[str, int]:
    """Odd cents go to the largest remainders, then to those listed first."""
    shares = {name: floor(share) for name, share in exact.items()}
    odd = int(sum(exact.values()) - sum(shares.values()))
    for name in sorted(exact, key=lambda name: shares[name] - exact[name])[:odd]:
        shares[name] += 1
    return shares


def _groups(balances: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """As many groups as can square up among themselves. Each takes one transfer fewer than it has people."""
    names, sums = list(balances), [0]
    for name in names:
        sums += [each + balances[name] for each in sums]
    bits = [1 << place for place in range(len(names))]
    most = [0] * len(sums)  # By set of people: how many square groups it can hold.
    for some in range(1, len(sums)):
        most[some] = max(most[some ^ bit] for bit in bits if some & bit) + (sums[some] == 0)
    rest, group = len(sums) - 1, {}
    while rest:
        _most, place = max((most[rest ^ bit], place) for place, bit in enumerate(bits) if rest & bit)
        group[names[place]] = balances[names[place]]
        rest ^= bits[place]
        if sums[rest] == 0:
            yield group
            group = {}


def _within(group: Mapping[str, int]) -> Iterator[Transfer]:
    left = dict(group)
    while any(left.values()):
        giver, taker = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        units = min(-left[giver], left[taker])
        left[giver] += units
        left[taker] -= units
        yield Transfer(giver, taker, units)
