"""Replies about plans over time."""

import io
import json
import re
from decimal import Decimal

import pytest
from PIL import Image
from rich.console import Console

from bot.discord import layout
from bot.slack import blocks
from bot.terminal.draw import show
from core.problem.intents import Probe
from core.report.answers import compare_reply, probe_reply, why_reply
from core.report.changes import change_summary
from core.report.chart import chart_reply
from core.report.plan import result_reply
from core.report.text import PHONE, as_text, table_text
from core.report.wording import rule_texts
from tests.conversation.room import Room
from tests.report.dated import CASES, PLANS, account, of, plan, priced, rule, solved


def reply_to(name):
    return result_reply(*solved(name))


def cells(table):
    return [row.cells for row in table.rows]


def items(reply, kind):
    return [item for section in reply.sections if section.kind == kind for item in section.items]


def money(text):
    return Decimal(re.sub(r"[^\d.-]", "", text) or 0)


@pytest.mark.parametrize(
    ("name", "lead"),
    [
        ("two-debts-dearest-first", "Debt-free in June 2027, with $335.23 of interest."),
        ("hire-as-early-as-cash-allows", "Designer can start in July 2027."),
        ("overdrawn-before-payday", "Cash runs out on 3 January, and is lowest on the 5th at −$250."),
        ("cash-runs-out", "Cash runs out in February 2028, when it falls to −$22,000."),
        ("a-goal-waits-for-cash", "Trip reaches $900 in March."),
        ("a-price-changes", "$6,200 allocated of $8,000 over 4 months"),
        (
            "growing",
            "The debt on Visa grows, from $4,200 to $4,340.13 in April: "
            "its minimum of $50 is below the interest of $84.",
        ),
    ],
)
def test_it_leads_with_the_answer(name, lead):
    assert reply_to(name).summary == lead


def test_goals_that_are_missed_or_past_are_in_the_lead():
    said = reply_to("growing").paragraphs[0]
    assert "The date has passed for “Trip reaches $500 by October 2026”, $500 short" in said
    assert "Car has $600 of $2,000 by April." in said


def test_equal_periods_fold():
    lines, periods = reply_to("a-bill-is-saved-up-for").tables
    assert cells(lines)[2:] == [["Fun", "Jan–Mar", "$1,100 each"], ["", "Apr", "$1,500"]]
    assert cells(periods)[1:3] == [["Feb", "$3,000", "$2,600", "$800"], ["Mar", "$3,000", "$3,800", "$0"]]


@pytest.mark.parametrize("name", [*CASES, *PLANS])
def test_every_table_fits_a_phone_and_every_column_adds_up(name):
    problem, result = solved(name)
    reply = result_reply(problem, result)
    assert all(len(line) <= PHONE for each in reply.tables for line in table_text(each, PHONE).split("\n"))
    assert bool(reply.tables) == bool(result.periods)
    if not result.periods or len(result.periods) > 24:
        return
    grid = reply.grid or reply.tables[0]
    rows = {row.cells[0]: list(map(money, row.cells[1:])) for row in grid.rows}
    for at in range(len(result.periods)):
        spent = sum(rows[line.name.capitalize()][at] for line in problem.variables)
        opening = rows["Opening"][at] if "Opening" in rows else 0
        assert spent == rows["Spending"][at]
        assert opening + rows["Income"][at] - spent == rows.get("Cash", rows.get("Left"))[at]


def test_each_rule_is_worded_once_with_its_span():
    assert list(rule_texts(solved("home").problem).values()) == [
        "Stay within $2,150 every 2 weeks from 8 January, plus $800 at the start; "
        "what is unspent carries over",
        "Rent is $1,950 up to June",
        "Rent is $2,050 from July",
        "Groceries is $135 × 52 / 12 = $585",
        "Utilities is $300",
        "Transport is $310",
        "Insurance is $1,320 in March",
        "Gifts is $300 from November",
        "The closing cash is at least $200",
        "Holiday reaches $3,000 by July",
        "Dining is $1,100",
    ]


def test_all_that_was_understood_is_shown():
    home, quarters, fortnights = (as_text(reply_to(name)) for name in ("home", "quarters", "fortnights"))
    assert "26 times, counted by the calendar" in home and "is an average" in home
    assert "Visa: a debt of $4,200 at 24% a year, paying at least $120 every month" in home
    assert "Stay within $100,000 every quarter; nothing carries over" in quarters
    assert "Engineers: each costs $30,000 every quarter, growing by 3% a year" in quarters
    assert "Goal: maximize Ads from Q1 2028." in quarters
    assert "Stay within $2,000 every 2 weeks and $1,000 on 15 February" in fortnights
    assert "Amounts are rounded to $1." in fortnights


@pytest.mark.parametrize(
    ("name", "note", "reason"),
    [
        (
            "a-repeated-wish-falls-short-evenly",
            "missed in January and February, $300 short in all",
            "Up to February: Tax takes $1,500 of $2,000, which leaves $500 of the $800 it needs.",
        ),
        (
            "hire-as-early-as-cash-allows",
            "left out in May 2027 and June 2027",
            "take $795,000 of $900,000, which leaves $105,000 of the $121,000 it needs.",
        ),
        (
            "home",
            "missed from January to September, $2,455 short in all",
            "take $34,005 of $41,450, which leaves $7,445 of the $9,900 it needs.",
        ),
    ],
)
def test_a_dropped_wish_says_when_and_its_reason_adds_up(name, note, reason):
    wish = items(reply_to(name), "dropped")[0]
    assert wish.note.endswith(note) and wish.details[0].endswith(reason)
    rule_id = solved(name).result.dropped[0].id
    assert why_reply(*solved(name), rule_id).paragraphs[0].endswith(reason)


def test_cash_that_a_rule_keeps_is_put_down_to_that_rule():
    problem, result = solved("home")
    said = why_reply(problem, result, problem.budgets[0].id).paragraphs[0]
    assert said.startswith("$200 is left at the end, because rule 9 (The closing cash is at least $200)")


def test_with_no_cash_the_fixes_say_when_the_money_must_come():
    reply = reply_to("overdrawn")
    assert [button.label for button in reply.all_buttons][:2] == [
        "Add $250 at the start",
        "Add $50 every day",
    ]
    assert items(reply, "conflict")[-1].text == "Card is $120 on 5 January"  # It is part of the −$250.


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"calendar": {"start": "2027-01-01", "periods": 4}}, "Calendar: 4 months, January to April 2027"),
        ({"round_to": "5"}, "Added “Amounts are rounded to $5”"),
        ({"schedules": [{"name": "payday", "first": "2027-01-09"}]}, "Added “Payday: on 9 January”"),
        ({"budgets": [{"dimension": "USD", "limit": "9", "opening": "5"}]}, "plus $5 at the start"),
        ({"budgets": [{"dimension": "USD", "limit": "9", "carry": False}]}, "nothing carries over"),
        ({"variables": [{"name": "a", "when": "2027-02"}]}, "Line: A, only in February"),
        ({"variables": [account("a", "50", "0", "0")]}, "Line: A, a debt of $50 with no interest"),
        ({"constraints": [rule("a <= 2", "2027-02..")]}, "A at most $2 from February"),
    ],
)
def test_every_change_to_time_is_a_difference(change, said):
    before = plan(3, "9", ["a"], "a <= 2")
    assert said in change_summary(of(before).problem, of(before | change).problem)


def test_a_follow_up_has_only_what_moved():
    before = solved("paid off")
    after = of(PLANS["paid off"] | {"budgets": [{"dimension": "USD", "limit": "3000"}]})
    reply = result_reply(*after, earlier=before, short=True)
    assert reply.summary.startswith("Debt-free in May 2027")
    assert reply.paragraphs[0] == (
        "Paid off: Visa in February and Loan in May. "
        "Before: Debt-free in June 2027, with $335.23 of interest."
    )
    assert not reply.tables and not items(reply, "list")
    first = reply.rows[0]
    assert (first.label, first.figure, first.note) == ("Income, Jan–Jul", "$3,000 each", "was $2,265 each")
    compared = compare_reply(before, after, (1, 2))
    assert [text[:24] for text in compared.paragraphs[:2]] == [
        "v1: Debt-free in June 20",
        "v2: Debt-free in May 202",
    ]


@pytest.mark.parametrize(
    ("figure", "value"),
    [("interest(visa) + interest(loan)", "$335.23"), ("balance(loan)", "$0"), ("left", "$2,319.77")],
)
def test_a_figure_is_over_the_whole_calendar(figure, value):
    assert probe_reply(Probe(goal="evaluate", expression=figure), solved("paid off")).summary == value


async def started(stated):
    talk = Room().thread()
    return talk, await talk.say("", files={"plan.json": json.dumps(stated).encode()})


async def test_a_year_of_ten_lines_is_one_message_and_so_is_its_whole_grid():
    talk, seen = await started(PLANS["home"])
    grid = await talk.click(seen, "Whole grid")
    assert len(grid.reply.tables[0].headings) == 14 and (await talk.say("grid")).reply == grid.reply
    for reply in (seen.reply, grid.reply):
        assert blocks.fits_rich(reply)
        assert layout.rich(reply, layout.Mark("key"))["files"] == []


@pytest.mark.slow
async def test_a_long_calendar_is_bounded_and_its_grid_has_pages():
    lines = [f"line{n}" for n in range(40)]
    talk, seen = await started(plan(120, "9000", lines, "line0 == sofar(1)"))
    assert sum(len(table.rows) for table in seen.reply.tables) <= 50 and seen.reply.grid is None
    assert cells(seen.reply.tables[0])[-1][0] == "11 more lines"
    page = await talk.say("grid 2030")
    assert page.reply.summary == "January 2030 to December 2030"
    assert (await talk.click(page, "Jan–Dec ’31")).reply.tables[0].headings[1] == "Jan ’31"
    assert "The grid covers January 2027 to December 2036." in (await talk.say("grid 2050")).text


async def test_a_plan_with_no_calendar_has_no_grid():
    talk, seen = await Room().start()
    assert "Whole grid" not in seen.buttons and "has no calendar" in (await talk.say("grid")).text


@pytest.mark.parametrize(("width", "whole"), [(100, True), (40, False)])
def test_the_terminal_has_the_whole_grid_where_it_fits(width, whole):
    out = io.StringIO()
    show(reply_to("home"), Console(file=out, width=width))
    assert ("Visa interest" in out.getvalue()) == whole != ("$1,950 each" in out.getvalue())


@pytest.mark.slow
def test_the_chart_has_spending_and_balances():
    (file,) = chart_reply(*solved("paid off")).files
    assert "In all: Loan $9,198.05 and Visa $4,337.18. At the end: Cash $2,319.77" in file.alt_text
    colours = {colour[:3] for _count, colour in Image.open(io.BytesIO(file.data)).getcolors(10**6)}
    assert {(0x3B, 0x7D, 0xD8), (0xE6, 0x9F, 0x00)} <= colours


def test_a_new_calendar_is_shown_afresh():
    longer = of(PLANS["paid off"] | {"calendar": {"start": "2027-01-01", "periods": 14}})
    reply = result_reply(*longer, earlier=solved("paid off"), short=True)
    assert reply.summary.startswith("Debt-free in June 2027") and reply.tables
    assert "Before" not in as_text(reply)


async def test_an_option_that_fits_in_some_period_is_not_called_impossible():
    talk, _seen = await started(plan(3, "100", [priced("van", "choice", "250")]))
    seen = await talk.say("why van")
    assert "No plan" not in seen.text and seen.reply.rows[0].label == "Van, Mar"
