"""Each line's figures equal the sum of its entries, by a count that the test keeps for itself."""

import random
from datetime import date, timedelta
from decimal import Decimal

import pytest

from core.app.services import TurnServices
from core.conversation.books import open_books
from core.conversation.commands import COMMANDS
from core.conversation.commands.undo_entries import undo_button
from core.conversation.records import Position
from core.conversation.state import Outcome
from core.conversation.turn import Turn
from core.incoming import Incoming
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

    @property
    def lines(self):
        return self.names[self.talk.thread.position.current]

    def changed(self, changes, undo):
        """`changes` gives each number its line and signed amount, or None."""
        self.undoable.append(({number: self.entries.get(number) for number in changes}, undo))
        self.entries |= changes

    async def typed(self, words, changes):
        seen = await self.talk.say(words)
        if seen.outcome.ledger:
            self.changed(changes, seen.action("Undo").intent)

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

    async def import_many(self):
        talk, changes = self.talk, {}
        services = TurnServices(talk.room.resources, talk.address, ANA, talk._row.id)
        incoming = Incoming(id="import", address=talk.address, author=ANA)
        books = await open_books(Turn(incoming, talk.thread, services, COMMANDS))
        keys = {line.name: line.key for line in books.plan.lines.values()}
        for name in self.pick.choices([*self.lines, None], k=self.pick.randint(1, 30)):
            entry = Entry(
                day=some_day(self.pick), line=keys.get(name), amount=cents(self.pick), recorded_by=ANA
            )
            self.count += 1
            changes[self.count] = (self.lines.get(name), books.add(entry).amount)
        talk._run(ledger.append, books.saving(Outcome()).ledger)
        self.changed(changes, undo_button(books).action.intent)

    async def undo_entries(self):
        if self.undoable:
            before, undo = self.undoable.pop(self.pick.randrange(len(self.undoable)))
            await self.talk._turn("Ana", kind="button", token=self.talk._token(Action(intent=undo)))
            self.entries |= before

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
    steps = [walk.record, walk.correct, walk.import_many, walk.undo_entries, walk.edit, walk.undo_plan]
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
