"""A plan's entries, which are only ever appended, and the running totals that are kept with them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal

import sqlalchemy as sa

from core.ledger.records import Entry, Ledger, LedgerChange, LedgerSettings, Query, Span, Totals
from core.problem.stored import dump, load
from core.problem.units import decimal_places
from core.store import conversations
from core.store.database import Connection, insert
from core.store.tables import ledger_entries, ledger_totals, ledgers

_AT_ONCE = 5_000
"""Values in one IN list, which both databases limit."""


class LedgerMoved(Exception):
    """Another thread changed the ledger, or erased its plan, after this turn read it."""


def get(db: Connection, plan: int) -> Ledger:
    row = db.execute(ledgers.select().filter_by(conversation_id=plan)).first()
    if row is None:
        return Ledger(plan)
    return Ledger(plan, row.revision, row.last_serial, row.last_number, load(LedgerSettings, row.settings))


def append(db: Connection, change: LedgerChange) -> None:
    """Raises LedgerMoved. The lock on the plan's conversation makes its writers take turns."""
    before, added = change.before, change.entries
    plan = before.plan
    row = conversations.get(db, plan, lock=True)
    revision = db.scalar(sa.select(ledgers.c.revision).filter_by(conversation_id=plan)) or 0
    if row is None or row.position.current is None or revision != before.revision:
        raise LedgerMoved
    head = {
        "revision": revision + 1,
        "last_serial": before.last_serial + len(added),
        "last_number": max([before.last_number, *(entry.number for entry in added)]),
        "settings": dump(change.settings),
    }
    upsert = insert(db, ledgers).values(conversation_id=plan, **head)
    db.execute(upsert.on_conflict_do_update(index_elements=["conversation_id"], set_=head))
    conversations.touch(db, plan)
    if added:
        db.execute(ledger_entries.insert(), [_row(plan, entry) for entry in added])
        serials = [entry.replaces for entry in added if entry.replaces]
        replaced = entries(db, plan, Query(serials=serials, state="any"))
        _add_to_totals(db, plan, change.settings, [(1, added), (-1, replaced)])


def entries(db: Connection, plan: int, query: Query) -> list[Entry]:
    table = ledger_entries
    select = sa.select(table.c.entry).where(table.c.conversation_id == plan, *_conditions(plan, query))
    if query.limit is not None:  # An order makes SQLite walk every entry, and not use the index of days.
        select = select.order_by(table.c.number.desc(), table.c.serial.desc()).limit(query.limit)
    selects = [select]
    for column, values in ((table.c.number, query.numbers), (table.c.serial, query.serials)):
        if values is not None:
            selects = [each.where(among) for each in selects for among in _among(column, values)]
    found = [load(Entry, text) for each in selects for text in db.scalars(each)]
    return sorted(found, key=lambda entry: (entry.number, entry.serial), reverse=True)[: query.limit]


def totals(db: Connection, ledger: Ledger, spans: Sequence[Span]) -> list[Totals]:
    """Each span is read from its whole months and its odd days, however many entries it holds."""
    table, places = ledger_totals, decimal_places(ledger.settings.currency or "")
    select = sa.select(table.c.kind, table.c.line, sa.func.sum(table.c.amount), sa.func.sum(table.c.entries))
    select = select.group_by(table.c.kind, table.c.line)
    found = [Totals() for _ in spans]
    for span, sums in zip(spans, found, strict=True):
        parts = (
            (table.c.conversation_id == ledger.plan) & (table.c.grain == grain) & table.c.day.between(*part)
            for grain, part in _parts(span)
        )
        for kind, line, amount, count in db.execute(select.where(sa.or_(*parts))):
            if count:
                sums.add(kind, line or None, Decimal(amount).scaleb(-places), int(count))
    return found


def _row(plan: int, entry: Entry) -> dict[str, object]:
    columns = ("serial", "number", "replaces", "removed", "kind", "day", "batch")
    searched = {name: getattr(entry, name) for name in columns}
    return {"conversation_id": plan, "line": entry.line or "", "entry": dump(entry), **searched}


def _conditions(plan: int, query: Query) -> Iterable[sa.ColumnElement[bool]]:
    column, later = ledger_entries.c, ledger_entries.alias().c
    if query.state != "any":
        yield ~sa.exists().where(
            later.conversation_id == column.conversation_id, later.replaces == column.serial
        )
    if query.state == "standing":
        yield ~column.removed
    if query.span:
        yield column.day.between(*query.span)
    if query.lines is not None:
        yield column.line.in_(query.lines)
    if query.other_than is not None:
        yield column.line.not_in(query.other_than)
    if query.kinds is not None:
        yield column.kind.in_(query.kinds)
    if query.batch is not None:
        yield column.batch == query.batch
    if query.imported is not None:
        yield column.batch.is_not(None) if query.imported else column.batch.is_(None)
    if query.ever_in:
        ever = ledger_entries.alias().c
        dated = sa.select(ever.number).where(ever.conversation_id == plan, ever.day.between(*query.ever_in))
        yield column.number.in_(dated)


def _among(column: sa.ColumnElement[int], values: Sequence[int]) -> list[sa.ColumnElement[bool]]:
    if isinstance(values, range):
        return [column.between(values.start, values.stop - 1)]
    return [column.in_(values[at : at + _AT_ONCE]) for at in range(0, len(values), _AT_ONCE)]


def _add_to_totals(
    db: Connection, plan: int, settings: LedgerSettings, signed: Iterable[tuple[int, Sequence[Entry]]]
) -> None:
    places = decimal_places(settings.currency or "")
    amounts: Counter[tuple[str, date, str, str]] = Counter()
    counts = amounts.copy()
    for sign, some in signed:
        for entry in (each for each in some if not each.removed):
            for grain, day in (("day", entry.counts_on), ("month", entry.counts_on.replace(day=1))):
                key = (grain, day, entry.kind, entry.line or "")
                amounts[key] += sign * int(entry.amount.scaleb(places))
                counts[key] += sign
    names = [column.name for column in ledger_totals.primary_key]
    rows = [
        dict(zip(names, (plan, *key), strict=True), amount=amount, entries=counts[key])
        for key, amount in amounts.items()
    ]
    upsert = insert(db, ledger_totals)
    added = {name: ledger_totals.c[name] + upsert.excluded[name] for name in ("amount", "entries")}
    if rows:
        db.execute(upsert.on_conflict_do_update(index_elements=names, set_=added), rows)


def _parts(span: Span) -> list[tuple[str, Span]]:
    """A span as whole months, which go by their first days, and the days before and after those."""
    day = timedelta(days=1)
    first, last = span.first, min(span.last, date.max - day)
    end = (last + day).replace(day=1)
    if first >= end:
        return [("day", Span(first, last))]
    start = first if first.day == 1 else (first.replace(day=28) + 4 * day).replace(day=1)
    before = [("day", Span(first, start - day))] if first < start else []
    return [*before, ("month", Span(start, end - day)), ("day", Span(end, last))]
