"""What recording one entry and `status` take with 50,000 entries, against what they take with 50, and
what a statement of 10,000 rows takes.

python -m tests.bench.ledger [--postgres] [--imports]
"""

import asyncio
import io
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import date, timedelta
from decimal import Decimal
from itertools import accumulate, count
from pathlib import Path
from statistics import median
from string import ascii_uppercase

from openpyxl import Workbook

from core.incoming import Address, Attachment, Incoming, Person
from core.ledger.records import Entry, LedgerChange
from core.runtime.intake import thread_key
from core.store import conversations, ledger, tables
from tests.support.backend import running_backend
from tests.support.postgres import Postgres

SIZES, ROUNDS, DAYS, AT_ONCE, ROWS = (50, 50_000), 15, 330, 5_000, 10_000
LINES = [f"line{n}" for n in range(20)]
PLAN = "total 20000; " + "; ".join(f"{line} 1000" for line in LINES)
ANA, IDS = Person(id="ana", name="Ana"), count()


async def turn(backend, address, text, files=()):
    """From receiving the message to its stored answer: seconds on the clock, and of this process's CPU."""
    began, cpu = time.perf_counter(), time.process_time()
    incoming = Incoming(id=str(next(IDS)), address=address, author=ANA, text=text, attachments=list(files))
    receipt = await backend.receive(incoming)
    answer = await backend.answer(receipt.message_id)
    assert answer.reply.kind in ("plan", "answer"), answer.reply
    return time.perf_counter() - began, time.process_time() - cpu


def fill(db, address, numbers, first):
    """Each entry with the message that a person would have typed for it."""
    plan, pick = conversations.find(db, thread_key(address)).id, random.Random(numbers.start)
    entries = [
        Entry(
            number=n,
            serial=n,
            day=first + timedelta(pick.randrange(DAYS)),
            line=pick.choice(LINES),
            amount=Decimal(pick.randint(1, 9999)).scaleb(-2),
            recorded_by=ANA,
        )
        for n in numbers
    ]
    before = ledger.get(db, plan)
    ledger.append(db, LedgerChange(before, entries, before.settings.model_copy(update={"currency": "USD"})))
    typed = dict(db.execute(tables.messages.select().filter_by(conversation_id=plan)).first()._mapping)
    del typed["id"]
    typed |= {"said": "spent 86 on line1", "note": "Line1: $86 of $1,000, $914 left.", "decision": None}
    db.execute(tables.messages.insert(), [typed | {"key": f"{plan}:{n}"} for n in numbers])


async def measure(backend, monthly):
    addresses = []
    for size in SIZES:
        name = f"{size}{monthly}"
        address = Address(platform="web", workspace="api", channel=name, thread=name, audience="direct")
        for text in [PLAN, *["carry all", *["next month"] * 11] * monthly]:
            await turn(backend, address, text)
        for start in range(1, size + 1, AT_ONCE):
            numbers = range(start, min(start + AT_ONCE, size + 1))
            await backend._database.write(fill, address, numbers, date.today().replace(day=1))
        addresses.append(address)
    for text in ("spent 86 on line1", "status"):
        rounds = [[await turn(backend, address, text) for address in addresses] for _ in range(ROUNDS)]
        (few, few_cpu), (many, many_cpu) = (
            map(median, zip(*each, strict=True)) for each in zip(*rounds, strict=True)
        )
        plan = "12 months, all carried" if monthly else "no calendar"
        print(f"{plan:23} {text.split()[0]:7} {compared(few, many)}  CPU {compared(few_cpu, many_cpu)}")


def statements():
    """The same rows, of 400 payees, in each format."""
    pick, first = random.Random(0), date.today() - timedelta(DAYS)
    payees = ["".join(pick.choices(ascii_uppercase, k=9)) for _ in range(400)]
    rows = sorted(
        (
            first + timedelta(pick.randrange(DAYS)),
            f"{pick.choice(payees)} {n}",
            Decimal(-pick.randint(1, 30_000)).scaleb(-2),
        )
        for n in range(ROWS)
    )
    balances = accumulate(amount for _day, _payee, amount in rows)
    table = [("Date", "Description", "Amount", "Balance")]
    table += [(*row, balance) for row, balance in zip(rows, balances, strict=True)]
    yield Attachment(name="bank.csv", data="\n".join(",".join(map(str, row)) for row in table).encode())
    book, data = Workbook(), io.BytesIO()
    for row in table:
        book.active.append(row)
    book.save(data)
    yield Attachment(name="bank.xlsx", data=data.getvalue())
    body = "".join(
        f"<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>{day:%Y%m%d}<TRNAMT>{amount}<FITID>{n}<NAME>{payee}</STMTTRN>"
        for n, (day, payee, amount) in enumerate(rows)
    )
    yield Attachment(name="bank.ofx", data=f"<OFX><STMTRS><CURDEF>USD{body}</STMTRS></OFX>".encode())


async def measure_imports(backend):
    for file in statements():
        address = Address(platform="web", workspace="api", channel=file.name, thread="1", audience="direct")
        await turn(backend, address, PLAN)
        new, again = [await turn(backend, address, "", [file]) for _ in range(2)]
        assert await backend._database.read(count_entries, address) == ROWS
        print(
            f"{file.name:9} {new[0]:.1f} s (CPU {new[1]:.1f} s), then {again[0]:.1f} s (CPU {again[1]:.1f} s)"
        )


def count_entries(db, address):
    return ledger.get(db, conversations.find(db, thread_key(address)).id).last_serial


def compared(few, many):
    return f"{few * 1000:4.0f} ms {many * 1000:4.0f} ms  ratio {many / few:.2f}"


async def main(folder, url):
    async with running_backend(folder, url=url) as backend:
        await measure_imports(backend)
        for monthly in (False, True) * ("--imports" not in sys.argv):
            await measure(backend, monthly)


if __name__ == "__main__":
    with ExitStack() as stack:
        url = stack.enter_context(Postgres()).new_database() if "--postgres" in sys.argv else None
        asyncio.run(main(Path(stack.enter_context(tempfile.TemporaryDirectory())), url))
