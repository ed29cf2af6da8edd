"""Each line's figures equal the sum of its entries, by a count that the test keeps for itself."""

import random
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal
from itertools import product

import pytest

from core.conversation.records import Position
from core.ledger.records import Entry, Ledger, LedgerChange, LedgerSettings, Span
from core.report.reply import Action
from core.store import conversations, ledger
from core.store.database import open_database
from tests.conversation.room import person
from tests.ledger.household import table

ANA = person("Ana")


def cents(pick):
    return Decimal(pick.randint(1, 20_000)).scaleb(-2)


def some_day(pick):
    return date(2026, 11, 1) + timedelta(pick.randrange(120))


class Walk:
    """Lines are known by an identity of the test's own, and each version names some of them."""

    def __init__(self, talk, seed):
        self.talk, self.pick = talk, random.Random(seed)
        self.names = {1: {name: name for name in ("rent", "groceries", "savings", "fun")}}
        self.entries, self.undoable, self.count = {}, [], 0
        self.rows, self.taken_back, self.taught = {}, set(), {}
        # No typed entry is this large, so none is confirmed.
        rows = [
            (some_day(self.pick), f"Shop {a}{b}", 500 + cents(self.pick))
            for a, b in product("abcde", repeat=2)
        ]
        self.account = sorted(rows + rows[::4])

    @property
    def lines(self):
        return self.names[self.talk.thread.position.current]

    def changed(self, changes, undo, taught=()):
        """`changes` gives each number its line and signed amount, or None."""
        self.undoable.append(({number: self.entries.get(number) for number in changes}, undo, taught))
        self.entries |= changes

    async def typed(self, words, changes):
        seen = await self.talk.say(words)
        if seen.outcome.ledger:
            ((number, after),), taught = changes.items(), {}
            if words.startswith("move") and number in self.rows:
                payee = self.rows[number][1]
                taught = {payee: self.taught.get(payee)} if self.taught.get(payee) != after[0] else {}
                self.taught[payee] = after[0]
            self.changed(changes, seen.action("Undo").intent, taught)

    async def record(self):
        name, amount, sign = (
            self.pick.choice(list(self.lines)),
            cents(self.pick),
            self.pick.choice([1, 1, -1]),
        )
        self.count += 1
        words = f"{'spent' if sign > 0 else 'refund'} {amount} on {name} {some_day(self.pick)}"
        await self.typed(words, {self.count: (self.lines[name], sign * amount)})

    async def correct(self):
        if standing := [number for number, entry in self.entries.items() if entry]:
            number, name, new = (
                self.pick.choice(standing),
                self.pick.choice(list(self.lines)),
                cents(self.pick),
            )
            line, amount = self.entries[number]
            words, after = self.pick.choice(
                [
                    (f"correct entry {number} to {new}", (line, new.copy_sign(amount))),
                    (f"correct entry {number} to {some_day(self.pick)}", (line, amount)),
                    (f"move entry {number} to {name}", (self.lines[name], amount)),
                    (f"remove entry {number}", None),
                ]
            )
            await self.typed(words, {number: after})

    async def import_file(self):
        """A stretch of one account's rows, which may overlap earlier ones, and some of them twice over."""
        first = self.pick.randrange(len(self.account))
        days = {day for day, _payee, _amount in self.account[first : first + self.pick.randint(1, 25)]}
        rows = [(*row, self.pick.choice([*self.lines, ""])) for row in self.account if row[0] in days]
        cells = [f"{day},{payee},{amount},,{name}" for day, payee, amount, name in rows]
        data = "\n".join(["Date,Payee,Debit,Credit,Category", *cells]).encode()
        seen, changes = await self.talk.say("", files={"bank.csv": data}), {}
        held = Counter(self.rows[number] for number in self.rows if number not in self.taken_back)
        for day, payee, amount, name in rows:
            held[day, payee] -= 1
            if held[day, payee] < 0:
                self.count += 1
                self.rows[self.count] = (day, payee)
                changes[self.count] = (self.lines.get(name) or self.learnt(payee), amount)
        assert bool(changes) == bool(seen.outcome.ledger), seen.text
        if changes:
            self.changed(changes, seen.action("Undo").intent)

    def learnt(self, payee):
        """Moving an entry teaches its payee's line, which counts while the plan has it."""
        return self.taught.get(payee) if self.taught.get(payee) in self.lines.values() else None

    async def undo_entries(self):
        if self.undoable:
            before, undo, taught = self.undoable.pop(self.pick.randrange(len(self.undoable)))
            token = self.talk._token(Action(intent=undo))
            if (await self.talk._turn("Ana", kind="button", token=token)).outcome.ledger:
                self.taught.update(taught)
            self.entries |= before
            self.taken_back -= before.keys()
            self.taken_back |= {number for number, entry in before.items() if entry is None}

    async def edit(self):
        lines, fresh = dict(self.lines), f"line{len(self.names)}"
        name = self.pick.choice(list(lines))
        if self.pick.random() < 0.7 or len(lines) == 1:
            free = sorted({fresh, *self.names[1]} - set(lines))
            new = self.pick.choice(free)
            words, lines[new] = f"rename {name} to {new}", lines.pop(name)
        else:
            words, _ = f"remove {name}", lines.pop(name)
        (version,) = (await self.talk.say(words)).outcome.versions
        self.names[version.number] = lines

    async def undo_plan(self):
        await self.talk.say(f"back to v{self.pick.choice(list(self.names))}")

    async def check(self):
        labels = {line: name.capitalize() for name, line in self.lines.items()}
        expected = dict.fromkeys([*labels.values(), "Unassigned", "Total"], 0)
        for line, amount in filter(None, self.entries.values()):
            expected[labels.get(line, "Unassigned")] += amount
            expected["Total"] += amount
        rows = table(await self.talk.say("status"))
        shown = {
            label: Decimal(row["Spent"].replace("$", "").replace(",", "")) for label, row in rows.items()
        }
        assert dict.fromkeys(expected, 0) | shown == expected


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))])
async def test_each_line_is_the_sum_of_its_entries_after_any_order_of_changes(talk, seed):
    walk = Walk(talk, seed)
    steps = [walk.record, walk.correct, walk.import_file, walk.undo_entries, walk.edit, walk.undo_plan]
    for step in walk.pick.sample(steps * 7, k=42):
        await step()
        await walk.check()
    assert walk.count > 7 and len(walk.names) == 8


async def test_any_spans_totals_are_exact_on_each_database(database_url):
    pick = random.Random(1)
    entries = [
        Entry(
            number=n, serial=n, day=some_day(pick), amount=cents(pick) * 10**8 + cents(pick), recorded_by=ANA
        )
        for n in range(1, 301)
    ]
    spans = [Span(), Span(date(2026, 12, 1), date(2027, 1, 31))]
    spans += [Span(*sorted([some_day(pick), some_day(pick)])) for _ in range(60)]

    def totals(db):
        row = conversations.start(db, conversations.Channel("chat", "w", "c"), ANA, "channel")
        conversations.set_position(db, row.id, Position(current=1))
        ledger.append(db, LedgerChange(Ledger(row.id), entries, LedgerSettings(currency="USD")))
        return ledger.totals(db, ledger.get(db, row.id), spans)

    async with open_database(database_url) as database:
        found = await database.write(totals)
    sums = [sum(entry.amount for entry in entries if span.holds(entry.day)) for span in spans]
    assert [each.spent.get(None, 0) for each in found] == sums
