"""Which of a statement's rows a ledger has already: from another statement, or because someone typed them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import timedelta

from core.ledger.payees import came_in, payee_key
from core.ledger.records import Entry, Fingerprint
from core.statements.records import Row, Statement, digest
from core.statements.vocabulary import plain

FEW_DAYS = timedelta(days=4)
"""A purchase on the Friday of a long weekend is booked on the Tuesday."""
_MOST_RIVALS = 50


def fingerprint(statement: Statement, row: Row) -> Fingerprint:
    """An account goes by its last four characters, which is all that some exports show."""
    account = "".join(plain(row.account).split())[-4:]
    return Fingerprint(
        day=row.day,
        amount=row.amount,
        currency=row.currency,
        words=digest(plain(row.payee)),
        layout=statement.layout,
        account=account and digest(account),
        reference=row.reference and digest(row.reference),
        on_card=statement.is_card,
    )


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other


def known(new: Sequence[Entry], ledger: Iterable[Entry]) -> set[int]:
    """The places of those in the ledger. One entry stands for one row, so two equal rows need two."""
    held = [(each, each.fingerprint) for each in ledger if each.fingerprint]
    rows = [(at, each, each.fingerprint) for at, each in enumerate(new) if each.fingerprint]
    found: set[int] = set()
    used: set[int] = set()

    def pair(key: Callable[[Fingerprint], Hashable], fits: Callable[[Entry, Entry], bool]) -> None:
        waiting: defaultdict[Hashable, list[Entry]] = defaultdict(list)
        for entry, mark in held:
            if entry.number not in used:
                waiting[mark.amount, mark.currency, key(mark)].append(entry)
        for at, row, mark in rows:
            rivals = waiting[mark.amount, mark.currency, key(mark)] if at not in found else []
            for place in range(len(rivals) - 1, max(len(rivals) - _MOST_RIVALS, 0) - 1, -1):
                if fits(row, rivals[place]):
                    found.add(at)
                    used.add(rivals.pop(place).number)
                    break

    pair(lambda mark: (mark.day, mark.words, mark.account, mark.reference), lambda row, entry: True)
    pair(lambda mark: (mark.reference, mark.account, mark.layout), _has_its_reference)
    pair(lambda mark: mark.day, _is_reworded)
    return found


def _has_its_reference(row: Entry, entry: Entry) -> bool:
    """The bank has since changed its date or its words. Some use an id again in a later statement."""
    mine, its = row.fingerprint, entry.fingerprint
    assert mine and its
    return bool(mine.reference) and abs(mine.day - its.day) <= FEW_DAYS


def _is_reworded(row: Entry, entry: Entry) -> bool:
    """The same account's export in another format, or with its payee taken from another column."""
    mine, its = row.fingerprint, entry.fingerprint
    assert mine and its
    if _differ(mine.account, its.account):
        return False
    if mine.layout == its.layout:
        return (
            mine.words != its.words and row.payee in entry.note and entry.payee in row.note and bool(row.note)
        )
    names = [payee_key(each.payee).split()[:1] for each in (row, entry)]
    return mine.words == its.words or names[0] == names[1] or entry.source == "typed"


def row_of(typed: Entry, ledger: Iterable[Entry]) -> Entry | None:
    """The same the other way round: of these rows of a few days, the nearest that a new entry is."""

    def sums(entry: Entry) -> set[Hashable]:
        abroad = entry.foreign
        return {entry.amount, (abroad.amount, abroad.currency)} if abroad else {entry.amount}

    rows = [
        row
        for row in ledger
        if row.source == "statement" and came_in(row) == came_in(typed) and sums(row) & sums(typed)
    ]
    nearest = min(rows, key=lambda row: (abs(row.day - typed.day), row.day < typed.day), default=None)
    return None if typed.kind == "transfer" else nearest


def confirmed(new: Sequence[tuple[Row, Entry]], ledger: Iterable[Entry]) -> dict[int, Entry]:
    """The typed entry that the row at each place is, by its amount. The nearest in time pair off first."""
    typed: defaultdict[Hashable, list[Entry]] = defaultdict(list)
    for entry in ledger:
        if entry.source == "typed" and not entry.fingerprint and not entry.removed:
            ways = (True, False) if entry.kind == "transfer" else (came_in(entry),)
            for amount in {entry.amount, entry.foreign and (entry.foreign.amount, "abroad")} - {None}:
                for way in ways:
                    typed[way, amount, entry.day].append(entry)
    found: dict[int, Entry] = {}
    used: set[int] = set()
    gaps = sorted(range(-FEW_DAYS.days, FEW_DAYS.days + 1), key=lambda gap: (abs(gap), -gap))
    for gap in gaps if typed else ():
        for at, (row, entry) in enumerate(new):
            abroad = entry.foreign.amount if entry.foreign else row.original
            day = row.day - timedelta(gap)
            keys = [(row.amount > 0, amount, day) for amount in (entry.amount, (abroad, "abroad"))]
            rivals = (each for key in keys for each in typed.get(key, ()) if each.number not in used)
            if at not in found and (match := next(rivals, None)):
                found[at] = match
                used.add(match.number)
    return found
