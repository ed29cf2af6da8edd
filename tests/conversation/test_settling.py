"""Rates, payers, settling up and the report."""

import io
import random
from datetime import date
from decimal import Decimal
from functools import cache

import openpyxl
import pytest

from core.incoming import Person
from core.ledger.records import Entry
from core.ledger.settling import settle

TRIP = "total 3000; add house and boat and food"


async def lived(room, *said, plan=TRIP):
    talk, seen = await room.start(plan)
    for words in said:
        seen = await talk.say(words)
    return talk, seen


def transfers(seen):
    return [item.text for item in seen.reply.sections[0].items]


async def test_a_trip_in_two_currencies_is_squared_to_the_cent(room):
    paid = ["Ana paid 1200 EUR for house", "Ben paid 380 for food", "Ben paid 150 EUR for boat"]
    talk, seen = await lived(room, "people Ana, Ben, Cy, Dee, Eli", "rate EUR 1.08", *paid)
    assert "€150 ($162) paid by Ben" in seen.text
    await talk.say("Cy paid 210 EUR for food")
    seen = await talk.say("settle up")
    assert {row.cells[2] for row in seen.reply.tables[0].rows} == {"$412.96"}
    assert len(transfers(seen)) == 4

    for transfer in transfers(seen):
        giver, _arrow, taker, amount = transfer.replace(":", "").split()
        assert f"from {giver} to {taker}" in (await talk.say(f"{giver} paid {taker} {amount}")).text
    assert "everyone is square" in (await talk.say("settle up")).text
    assert "$2,064.80 spent" in (await talk.say("status")).text


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Ben paid 100 for boat, split Ben, Cy and Dee", ["Cy → Ben: $33.33", "Dee → Ben: $33.33"]),
        ("ben paid 90 for boat split with cy", ["Cy → Ben: $45"]),
        ("spent 90 on boat split me and Dee", ["Dee → Ana: $45"]),
        ("Cy paid 100 EUR for boat, charged 109.20, split Dee", ["Dee → Cy: $109.20"]),
        ("Ben paid 40 for food; Cy paid 40 for boat", ["Ana → Ben: $20", "Dee → Cy: $20"]),
        ("I paid Ben 10", ["Ben → Ana: $10"]),
        ("Dee paid 10 back to me", ["Ana → Dee: $10"]),
    ],
)
async def test_who_pays_and_who_shares(room, words, expected):
    _, seen = await lived(room, "people me, Ben, Cy and Dee", words, "settle up")
    assert transfers(seen) == expected


async def test_an_unknown_name_records_nothing_and_talk_is_not_an_entry(room):
    talk, seen = await lived(room, "people Ana, Ben", "Bem paid 20 for food")
    assert "not one of the people" in seen.text
    for words in ("last year the club paid 300 for food", "people come and go"):
        await talk.say(words, "Ben", to="nobody")
    assert "$0 shared" in (seen := await talk.say("settle up")).text
    assert [row.cells[0] for row in seen.reply.tables[0].rows] == ["Ana", "Ben"]


@cache
def fewest(balances):
    """By trying every way for the first to settle with another."""
    first, *rest = (*filter(None, balances), 0)
    tries = ((*rest[:at], each + first, *rest[at + 1 :]) for at, each in enumerate(rest) if each * first < 0)
    return min((1 + fewest(each) for each in tries), default=0)


@pytest.mark.parametrize("seed", range(60))
def test_shares_add_up_and_no_fewer_transfers_would_do(seed):
    dice = random.Random(seed)
    people = list("ABCDEFG"[: dice.randint(2, 7)])
    entries = [
        Entry(
            day=date.min,
            kind=dice.choice(["spending"] * 4 + ["refund"]),
            amount=Decimal(dice.choice([6, 12, 18, 1])).scaleb(-2),
            recorded_by=Person(id="", name=""),
            paid_by=dice.choice(people),
            shared_by=dice.sample(people, dice.randint(0, 2)),
        )
        for _ in range(dice.randint(1, 6))
    ]
    squared = settle(entries, people, 2)
    assert sum(squared.shares.values()) == sum(
        e.amount * (-100 if e.kind == "refund" else 100) for e in entries
    )
    left = {name: squared.paid[name] - squared.shares[name] for name in people}
    assert len(squared.transfers) == fewest(tuple(left.values()))
    for giver, taker, units in squared.transfers:
        left[giver] += units
        left[taker] -= units
    assert not any(left.values())


@pytest.mark.parametrize(
    "said",
    [
        ["total 5000; rate EUR 1.08; let people = 20; dinner €85 * people; rest fun"],
        ["total 5000; let people = 20; rest fun", "rate EUR 1.08", "dinner €85 * people"],
    ],
)
async def test_a_price_in_euros_is_shown_with_its_conversion_and_follows_the_rate(room, said):
    talk, _ = await lived(room, *said[1:], plan=said[0])
    plan = await talk.say("plan")
    assert "€85 × people (20) = $1,836" in plan.text and "€1 = $1.08" in plan.text
    assert "€10 ($10.80)" in (await talk.say("spent 10 EUR on dinner")).text
    assert (await talk.say("rate EUR 1.10")).figures["dinner"] == "$1,870"
    assert "$21.80 of $1,870" in (await talk.say("spent €10 on dinner")).text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("rate EUR 0", "above zero"),
        ("rate USD 2", "other than"),
        ("rate JPY 1,250", "two ways"),
        ("dinner €85", "rate EUR"),
    ],
)
async def test_a_rate_is_never_guessed(room, words, said):
    assert said in (await lived(room, words))[1].text


async def test_the_report_adds_up_by_owner_and_its_workbook_holds_text_as_text(room):
    talk, _ = await lived(room, "spent 120 on rent at =SUM(A1)", plan="total 1000; rent 700")
    await talk.say("want travel >= 500", "Ben")
    await talk.say("spent 320 on travel", "Ben")
    reply = (await talk.say("report")).reply
    lines, owners = ([row.cells for row in table.rows] for table in reply.tables)
    assert lines[-1] == ["Total", "$1,200", "$1,000", "$440", "$560"]
    assert owners == [["Ana", "$700", "$700", "$120", "$580"], ["Ben", "$500", "$300", "$320", "-$20"]]
    chart, workbook = reply.files
    assert chart.data.startswith(b"\x89PNG")
    book = openpyxl.load_workbook(io.BytesIO(workbook.data))
    assert book["Report"]["G6"].value == "=E6-F6"
    assert (book["Entries"]["H2"].value, book["Entries"]["H2"].data_type) == ("=SUM(A1)", "s")
