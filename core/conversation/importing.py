"""A statement's rows into a plan's books: what is new, what kind each is, and whose line."""

import asyncio
import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial

from core.agent import payees as claude
from core.agent.contract import DailyCaps
from core.agent.usage import check_daily
from core.conversation.books import Books
from core.conversation.turn import Refusal, mistake
from core.i18n import N_, _
from core.ledger.payees import NO_LINE, bare_name, learnt_for, payee_key
from core.ledger.records import Entry, Foreign, Kind, Query, Span
from core.ledger.words import line_named
from core.problem.errors import AllowanceError, ModelError
from core.problem.units import decimal_places, decimal_text
from core.report.importing import Imported
from core.report.strings import clipped
from core.statements import matching, transfers, vocabulary
from core.statements.records import Row, Statement
from core.statements.vocabulary import plain

_LONGEST_TEXT = 200


def counted(books: Books, statement: Statement) -> list[Row]:
    """The rows that are settled, and within the plan's dates."""
    dates = Span(books.plan.periods[0].first, books.plan.periods[-1].last)
    return [row for row in statement.rows if row.settled and dates.holds(row.day)]


async def record(books: Books, statement: Statement, rates: Mapping[str, Decimal], batch: str) -> Imported:
    """`rates` has each other currency of the rows that count."""
    rows = counted(books, statement)
    unsettled = sum(not row.settled for row in statement.rows)
    done = Imported(unsettled=unsettled, outside=len(statement.rows) - unsettled - len(rows))
    if not rows:
        return done
    days = [row.day for row in rows]
    near = Span(min(days) - transfers.BILLED_WITHIN, max(days) + transfers.BILLED_WITHIN)
    ledger = await books.entries(Query(ever_in=near, state="latest"))
    sorting = _Sorting(books, statement, rates, batch, ledger)
    new = await asyncio.to_thread(sorting.new_entries, rows, done)
    if new:
        await _refuse_another_reading(books, statement.rows, batch)
    chosen = await _by_claude(books, new, done)

    def add() -> None:
        for entry in new:
            line = chosen.get(payee_key(entry.payee)) if chosen and _needs_line(entry) else None
            done.new.append(books.add(entry.model_copy(update={"line": line}) if line else entry))

    await asyncio.to_thread(add)
    done.card_payments = [each for each in done.new if each.line is None and transfers.pays_card(each)]
    return done


async def _refuse_another_reading(books: Books, rows: list[Row], batch: str) -> None:
    """A question's other buttons stay on the screen, and must not record its file a second way."""
    earlier = [each.fingerprint for each in await books.entries(Query(batch=batch)) if each.fingerprint]
    if not {(each.day, each.amount) for each in earlier} <= {(row.day, row.amount) for row in rows}:
        raise Refusal(_("This file is recorded already, read another way. Undo that import first."))


def _needs_line(entry: Entry) -> bool:
    return entry.line is None and entry.kind in ("spending", "refund") and not transfers.pays_card(entry)


class _Sorting:
    def __init__(
        self,
        books: Books,
        statement: Statement,
        rates: Mapping[str, Decimal],
        batch: str,
        ledger: list[Entry],
    ) -> None:
        self.books, self.statement, self.rates, self.batch, self.ledger = (
            books,
            statement,
            rates,
            batch,
            ledger,
        )
        self.line_named = cache(partial(line_named, books.plan))
        self.paid: Counter[str] = Counter()
        for name, amount in [
            *((row.payee, -row.amount) for row in statement.rows if row.amount < 0),
            *((each.payee, each.amount) for each in ledger if each.kind == "spending" and not each.removed),
        ]:
            self.paid[payee_key(name)] += amount  # type: ignore[assignment]
        self.dearest = -min(row.amount for row in statement.rows)

    def new_entries(self, rows: list[Row], done: Imported) -> list[Entry]:
        """Those that the ledger lacks, oldest first. Entries that it has are confirmed or corrected here."""
        rows = sorted(rows, key=lambda row: row.day)
        entries = [self._entry(row) for row in rows]
        known = matching.known(entries, self.ledger)
        fresh = [pair for at, pair in enumerate(zip(rows, entries, strict=True)) if at not in known]
        typed = matching.confirmed(fresh, self.ledger)
        for at, old in typed.items():
            self._confirm(old, fresh[at][1])
        done.known, done.confirmed = len(known), len(typed)
        new = [self._placed(*pair) for at, pair in enumerate(fresh) if at not in typed]
        earlier = [each for each in self.ledger if each.source == "statement" and not each.removed]
        for at in sorted(transfers.by_the_other_side([*new, *earlier])) if new else ():
            if at < len(new):
                new[at] = new[at].model_copy(update={"kind": "transfer"})
            elif (old := earlier[at - len(new)]).replaces is None:  # What a person has corrected stays.
                done.now_transfers.append(self.books.correct(old, kind="transfer"))
        return new

    def _entry(self, row: Row) -> Entry:
        books, amount, foreign = self.books, abs(row.amount), None
        if amount != round(amount, decimal_places(row.currency)):
            text = N_("Row {row} has {amount}, with more decimals than {currency} has. Nothing was recorded.")
            raise mistake(_(text, row=row.number, amount=amount, currency=row.currency))
        places = decimal_places(books.currency)
        if row.currency != books.currency:
            foreign = Foreign(amount=amount, currency=row.currency, rate=self.rates[row.currency])
            converted = decimal_text(Fraction(amount) * Fraction(self.rates[row.currency]), places)
            amount = max(Decimal(converted), Decimal(1).scaleb(-places))
        return Entry(
            day=row.day,
            amount=round(amount, places),
            foreign=foreign,
            recorded_by=books.turn.author,
            payee=clipped(row.payee, _LONGEST_TEXT),
            note=clipped(row.note, _LONGEST_TEXT),
            source="statement",
            batch=self.batch,
            fingerprint=matching.fingerprint(self.statement, row),
        )

    def _confirm(self, old: Entry, row: Entry) -> None:
        """It keeps its day and line. One that was typed in another currency takes the sum really charged."""
        changes: dict[str, object] = {"fingerprint": row.fingerprint, "batch": self.batch}
        if old.foreign and not row.foreign and old.amount != row.amount:
            changes |= {"amount": row.amount, "foreign": old.foreign.model_copy(update={"rate": None})}
        self.books.correct(old, **changes)

    def _placed(self, row: Row, entry: Entry) -> Entry:
        """By the file's category, then by what is learnt of the payee, then by the row's own words."""
        books = self.books
        parts = [row.category, *reversed(re.split(r"[:>/&,]| and ", row.category))] if row.category else []
        line = next(filter(None, map(self.line_named, parts)), None)
        learnt = learnt_for(books.settings.payees, row.payee)
        line = line or books.plan.lines.get(learnt)
        is_income = row.amount > 0 and vocabulary.INCOME.search(plain(f"{row.payee} {row.category}"))
        kind: Kind
        if line and not is_income:
            kind = "spending" if row.amount < 0 else "refund"
        elif learnt == NO_LINE["transfer"] or transfers.says_so(row, self.statement.is_card):
            kind = "transfer"
        elif row.amount < 0:
            kind = "spending"
        else:
            kind = (
                "income" if is_income or learnt == NO_LINE["income"] or not self._is_refund(row) else "refund"
            )
        is_cost = kind in ("spending", "refund")
        key = line.key if line and is_cost else None
        return entry.model_copy(update={"kind": kind, "line": key}) if key or kind != entry.kind else entry

    def _is_refund(self, row: Row) -> bool:
        words = plain(f"{row.payee} {row.kind} {row.note}")
        if vocabulary.REFUND.search(words):
            return "tax" not in words.split()
        is_a_shop = bool(bare_name(row.payee)) and not vocabulary.TRANSFER.search(words)
        was_paid = is_a_shop and row.amount <= self.paid[payee_key(row.payee)]
        return was_paid or (self.statement.is_card and row.amount <= self.dearest)


async def _by_claude(books: Books, new: list[Entry], done: Imported) -> dict[str, str]:
    """Line keys by payee key, which are also learnt. An import goes on without Claude if it must."""
    services = books.turn.services
    if services.call_model is None:
        return {}
    names = {payee_key(each.payee): bare_name(each.payee) for each in new if _needs_line(each)}
    counts = Counter(payee_key(each.payee) for each in new if _needs_line(each) and bare_name(each.payee))
    keys = {names[name]: name for name, _count in counts.most_common(claude.MOST_PAYEES)}
    if not keys:
        return {}
    settings, lines = services.settings, {clipped(each.label, 60): each for each in books.plan.lines.values()}
    try:
        if settings.daily != DailyCaps():
            check_daily(settings.daily, *await services.spent_today())
        chosen = await claude.sort(
            list(keys), list(lines), services.call_model, model=settings.model, allowance=settings.allowance
        )
    except (ModelError, AllowanceError) as error:
        done.outage = error
        return {}
    done.by_claude = {name: lines[label].label for name, label in chosen.items()}
    learnt = {keys[name]: lines[label].key for name, label in chosen.items()}
    books.set(payees=books.settings.payees | learnt)
    return learnt
