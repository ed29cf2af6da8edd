import io
import json
import re
from dataclasses import replace
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
import sqlalchemy as sa
from openpyxl import Workbook, load_workbook

from core.agent.contract import Allowance
from core.statements import records
from core.store import tables
from tests.ledger.household import HOUSE, said, stored, table
from tests.support.claude import error, prompt_of, tool

CASES = Path(__file__).parents[1] / "cases/statements"


def bank(*rows, head="Date,Description,Amount"):
    """Each row begins with its day of January."""
    return {"bank.csv": "\n".join([head, *(f"2027-01-{row}" for row in rows)]).encode()}


def ofx(*rows):
    parts = (f"<STMTTRN><DTPOSTED>202701{d}<TRNAMT>{a}<FITID>{i}<NAME>{n}</STMTTRN>" for d, n, a, i in rows)
    return {"bank.ofx": f"<OFX><STMTRS><CURDEF>USD{''.join(parts)}</STMTRS></OFX>".encode()}


async def attach(talk, files, words=""):
    return await talk.say(words, files=files)


def entries(talk):
    return [f"{each.kind} {each.amount} {each.line}" for each in stored(talk)]


@pytest.mark.parametrize(
    ("name", "rows", "totals"),
    [("dotted-dates.csv", "3 rows", "$5,550 out and $310,000 in"), ("statement.ofx", "1 row ", "$18.40 out")],
)
async def test_a_case_is_counted_and_never_becomes_a_plan(room, talk, name, rows, totals):
    files = {name: (CASES / name).read_bytes()}
    for thread in (room.thread(), talk):
        seen = await attach(thread, files, "fit this into 80%")
        assert rows in seen.text and totals in seen.text and not seen.outcome.versions
    assert len(stored(talk)) == int(rows[0])


async def test_every_row_is_accounted_for(talk):
    await said(talk, "next month", "spent 86 on groceries 2027-01-03")
    files = bank(
        "02,ACME PAYROLL,3000,,Posted",
        "05,TESCO 12,-86,,Posted",
        "06,ODEON,-30,Leisure:Fun,Posted",
        "07,ODEON,10,Leisure:Fun,Posted",
        "08,Transfer to savings,-500,,Posted",
        "09,Transfer to J Smith,-40,,Posted",
        "19,CAFE,-4,,Pending\n2026-12-30,CAFE,-5,,Posted",
        head="Date,Description,Amount,Category,Status",
    )
    text = (await attach(talk, files)).text
    assert "Read 8 rows" in text and "$665 out and $3,010 in" in text
    assert (
        "5 are new. 1 confirms a typed entry. 1 is outside the plan’s dates, and left out. 1 is pending"
        in text
    )
    assert entries(talk) == [
        "spending 86.00 groceries",
        "income 3000.00 None",
        "spending 30.00 fun",
        "refund 10.00 fun",
        "transfer 500.00 None",
        "spending 40.00 None",
    ]
    assert "Nothing is new. 6 were already known." in (await attach(talk, files)).text


async def test_equal_rows_are_two_purchases_and_an_overlap_adds_nothing_twice(talk):
    await attach(talk, bank("04,CAFE,-3", "05,CAFE,-3", "05,CAFE,-3", "05,SHOP,-9"))
    await said(talk, "correct entry 1 to 2025-01-01", "remove entry 4")
    seen = await attach(talk, bank("06,CAFE,-3", *["05,CAFE,-3"] * 3, "05,SHOP,-9", "04,CAFE,-3"))
    assert "2 are new. 4 were already known." in seen.text
    seen = await attach(talk, ofx(("06", "Cafe London", -3, 1), ("06", "Kiosk", -3, 2)))
    assert "1 is new. 1 was already known." in seen.text, "the same account in another format"
    seen = await attach(talk, ofx(("07", "KIOSK 12", -3, 2), ("06", "Kiosk", -3, 3)))
    assert "1 is new. 1 was already known." in seen.text, "a bank's id outlasts its wording"


async def test_equal_rows_of_two_accounts_are_two_purchases(talk):
    for card in (1111, 2222):
        await attach(talk, bank(f"05,BUS,-2,{card}", head="Date,Payee,Amount,Card No."))
    assert len(stored(talk)) == 2


async def test_a_row_confirms_the_nearest_typed_entry_once(talk):
    await said(talk, "spent 9 on fun 2027-01-02", "spent 9 on rent 2027-01-10", "refund 9 on fun 2027-01-11")
    seen = await attach(talk, bank("11,A,-9", "12,B,-9"))
    assert [bool(each.fingerprint) for each in stored(talk)] == [False, True, False, True]
    await talk.click(seen, "Undo")
    assert [bool(each.fingerprint) for each in stored(talk)] == [False] * 3


CURRENT = bank("10,CHASE CREDIT CRD AUTOPAY,-250", "11,ONLINE TRANSFER 17,-70", "12,SHOP,-5")
CARD = bank("03,ODEON,100", "04,BOOKS,20", "11,PAYMENT THANK YOU,-250", head="Date,Merchant,Amount")
SAVER = bank("12,TRANSFER REF 17,,70", head="Date,Details,Debit,Credit")


@pytest.mark.parametrize("order", [1, -1])
async def test_transfers_and_card_payments_are_not_spending_in_either_order(talk, order):
    for files in [CURRENT, CARD, SAVER][::order]:
        await attach(talk, files)
    status = await talk.say("status")
    assert table(status)["Total"]["Spent"] == "$125"
    assert len(stored(talk, kinds=["transfer"])) == 4 and not stored(talk, kinds=["income"])


async def test_a_payment_of_a_card_that_the_ledger_lacks_is_spending(talk):
    await attach(talk, CARD)
    seen = await attach(talk, bank("10,AMEX EPAYMENT,-99"))
    assert "may pay a card" in seen.text and entries(talk)[-1] == "spending 99.00 None"


async def test_a_doubt_is_asked_once_and_undo_forgets_the_answer(talk):
    asked = await attach(talk, bank("05,ODEON,12"))
    assert asked.reply.kind == "question" and not stored(talk)
    first = await said(talk, "status", "money out")
    assert "read another way" in (await talk.click(asked, "Money in")).text
    assert "as you said" in (await attach(talk, bank("06,BOOKS,7"))).text
    assert entries(talk) == ["spending 12.00 None", "spending 7.00 None"]
    await talk.click(first, "Undo")
    assert (await attach(talk, bank("05,ODEON,12"))).reply.kind == "question"
    assert "Nothing was recorded" in (await talk.say("cancel")).text
    assert "$12 out" in (await attach(talk, bank("05,ODEON,12"), "spending is positive")).text


async def test_payees_are_sorted_with_buttons_and_learnt(talk):
    seen = await attach(talk, bank("04,POS TESCO 12 04JAN,-20", "05,TESCO 97,-30", "06,ODEON,-9", "07,X,-1"))
    seen = await talk.click(seen, "Sort by payee")
    assert "Which line is TESCO? It has 2 entries, of $50." in seen.text
    assert "Which line is ODEON?" in (await talk.click(seen, "Groceries")).text
    assert "No payee is left" in (await said(talk, "skip", "transfer")).text
    await attach(talk, bank("14,TESCO EXPRESS 3,-5", "15,X,-2", "16,ODEON,-4"))
    assert entries(talk)[-3:] == ["spending 5.00 groceries", "transfer 2.00 None", "spending 4.00 None"]
    assert "Moved 3 entries" in (await talk.say("sort tesco into fun")).text


async def test_claude_sorts_payees_and_sees_no_figure(keyed, claude):
    talk = keyed.thread()
    await talk.command(HOUSE)
    lines = [{"line": "Groceries", "payees": ["TESCO", "J SMITH"]}, {"line": "Fun", "payees": ["J SMITH"]}]
    claude.script(tool("sort_payees", lines=[*lines, {"line": "Nope", "payees": ["BAR USD"]}]))
    rows = ["04,TESCO 4417 86.40,-86.40", "05,J SMITH GB29 6016 1331 9268,-55", "06,BAR $7 USD12.5 USD,-7"]
    seen = await attach(talk, bank(*rows, "07,EMPLOYER,900"))
    (request,) = claude.requests
    assert not re.search(r"\d|EMPLOYER", prompt_of(request)) and len(json.dumps(request)) < 1500
    assert [each.line for each in stored(talk)] == ["groceries", None, None, None]
    assert "Claude put TESCO in Groceries." in seen.text and not re.search(r"\d", seen.outcome.note)
    assert keyed.database.run(lambda db: db.scalar(sa.select(sa.func.count(tables.model_calls.c.id)))) == 1

    await attach(talk, bank("14,TESCO 9,-5"))
    claude.script(error(529))
    assert "could not be asked" in (await attach(talk, bank("15,NEW,-5"))).text
    keyed.settings = replace(keyed.settings, allowance=Allowance(costs={"tokens": Decimal(10)}))
    assert "allowance" in (await attach(talk, bank("16,NEW,-5"))).text
    assert len(claude.requests) == 2 and [each.line for each in stored(talk)][4:] == ["groceries", None, None]


async def test_another_currency_waits_for_a_rate(talk):
    asked = await attach(talk, bank("05,BAR,-10,EUR", "06,TAXI,-3,USD", head="Date,Payee,Amount,Currency"))
    assert "rate EUR" in asked.text and not stored(talk)
    assert "€10 and $3 out" in (await talk.say("rate EUR 1.08")).text
    await talk.say("spent 50 EUR on fun 2027-01-10")
    await attach(talk, bank("11,BOAT,-55.10,50", head="Date,Payee,Amount,Original amount"))
    assert entries(talk) == ["spending 10.80 None", "spending 3.00 None", "spending 55.10 fun"]


async def test_an_actual_column_is_recorded_after_a_question_and_only_once(talk):
    def sheet(groceries):
        rows = f"Home,2200,{1500 + groceries}\nRent,1500,1500\nGroceries,700,{groceries}\nFun,300,0"
        return {"january.csv": f"Item,Budget,Actual\n{rows}\nTotal,2500,{1500 + groceries}".encode()}

    await talk.say("spent 86 on groceries")
    for figure in (745, 745, 720):
        assert (await attach(talk, sheet(figure))).reply.kind == "question"
        assert "may be sums or income: Home." in (await talk.say("yes")).text
        assert table(await talk.say("status"))["Total"]["Spent"] == f"${1500 + figure:,}"
    assert list(talk.versions) == [1]


async def test_a_dated_list_that_may_be_a_budget_is_asked_about(talk):
    asked = await attach(talk, bank("05,Hall,600", "06,Band,300", head="Date,Item,Cost"))
    assert set(asked.buttons) == {"Record as spending", "Replace the plan"}
    assert "$900 out" in (await talk.click(asked, "Record")).text


async def test_an_xlsx_reaches_the_channels_plan_and_its_text_stays_text(room, talk):
    book, data = Workbook(), io.BytesIO()
    for row in [["Date", "Payee", "Amount"], [date(2027, 1, 5), "=SUM(A1)", -0.1 - 0.2]]:
        book.active.append(row)
    book.active["B2"].data_type = "s"
    book.save(data)
    await talk.say("use this plan")
    await attach(room.thread(), {"bank.xlsx": data.getvalue()})
    await attach(room.thread(), bank("06,=SUM(A1),-1", "07,@everyone,-2"))
    page = load_workbook(io.BytesIO((await talk.say("report")).reply.files[-1].data))["Entries"]
    cells = sorted((row[3].value, row[7].value, row[7].data_type) for row in page.iter_rows(min_row=2))
    assert cells == [(0.3, "=SUM(A1)", "s"), (1, "=SUM(A1)", "s"), (2, "@everyone", "s")]


async def test_past_the_limit_nothing_is_stored(room, talk, monkeypatch):
    monkeypatch.setattr(records, "MAX_ROWS", 2)
    await talk.say("spent 1 on fun")
    for files in (bank(*["05,A,-1"] * 3), ofx(*[("05", "A", -1, 1)] * 3)):
        assert "can have 2 rows" in (await attach(talk, files)).text
    kept = room.database.run(lambda db: db.scalars(sa.select(tables.attachments.c.data)).all())
    assert len(stored(talk)) == 1 and not any(kept)
