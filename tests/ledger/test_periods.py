import pytest

from tests.ledger.household import HOUSE, amounts, said, stored, table


async def test_replanning_is_a_what_if_that_bends_a_rule_only_as_far_as_the_fact(talk):
    seen = await said(talk, "spent 745 on groceries", "replan")
    assert (
        seen.reply.paragraphs[0] == "Groceries is $45 over. Fun gives up $45. Rent and Savings are untouched."
    )
    assert "“Groceries is $700” becomes $745" in seen.text and talk.current.number == 1

    assert "already takes in every entry" in (await said(talk, "adopt", "replan")).text
    assert amounts(await said(talk, "refund 30 on groceries", "replan"))["fun"] == 285


async def test_a_removed_lines_spending_stays_spent_in_a_replanned_plan(talk):
    seen = await said(talk, "spent 745 on groceries", "replan", "adopt", "remove groceries")
    assert amounts(seen) == {"rent": 1500, "savings": 500, "fun": 255}


async def test_money_that_is_spent_is_not_given_up_and_unassigned_money_is_gone(talk):
    await talk.click(
        await said(talk, "spent 745 on groceries; spent 290 on fun", "spent 5"), "Leave unassigned"
    )
    assert amounts(await talk.say("replan")) == {"rent": 1500, "groceries": 745, "savings": 460, "fun": 290}


async def test_a_priced_line_that_cost_more_is_covered_too(room):
    talk, _ = await room.start("total 1000; count desks: 100; desks = 4; want fun 600")
    assert amounts(await said(talk, "spent 430 on desks", "replan")) == {"desks": 4, "fun": 570}


async def test_an_overspend_that_a_replan_paid_for_is_not_carried_as_well(talk):
    await said(talk, "spent 745 on groceries; spent 180 on fun", "replan", "adopt", "carry groceries and fun")
    opened = table(await talk.say("next month"))
    assert (opened["Groceries"]["Left"], opened["Fun"]["Left"]) == ("$700", "$375")


async def test_an_overspend_that_was_carried_is_not_replanned_as_well(talk):
    month = "spent 1500 on rent, 500 on savings, 745 on groceries, 180 on fun; received 3000"
    await said(talk, month, "carry groceries and fun", "next month")
    seen = await said(talk, "spent 100 on groceries", "replan")
    assert amounts(seen, 1) == {"rent": 1500, "groceries": 655, "savings": 500, "fun": 420}
    assert amounts(seen, 2) == {"rent": 1500, "groceries": 700, "savings": 500, "fun": 300}

    after = table(await said(talk, "adopt", "status"))
    assert (after["Groceries"]["Left"], after["Fun"]["Left"]) == ("$555", "$420")
    assert amounts(await said(talk, "spent 1 on fun", "replan"), 1)["groceries"] == 655
    assert table(await said(talk, "adopt", "next month"))["Groceries"]["Left"] == "$1,255"


async def test_nothing_carries_unasked_and_a_month_can_be_opened_early(talk, clock):
    opened = await said(talk, "spent 745 on groceries 2026-12-03", "next month")
    assert table(opened)["Groceries"] == {"Planned": "$700", "Spent": "$0", "Left": "$700"}
    assert "(February 2027): $5 of $300" in (await talk.say("spent 5 on fun")).text
    assert "(January 2027): $6 of $300" in (await talk.say("spent 6 on fun 2027-01-20")).text
    assert table(await talk.say("status 2027-01"))["Groceries"]["Left"] == "$45 over"
    assert table(await talk.say("status 2027-01..2027-02"))["Fun"]["Left"] == "$589"
    assert "outside the plan’s dates" in (await talk.say("spent 9 on fun 2026-11-01")).text
    assert "January 2027 is open" in (await talk.click(opened, "Reopen")).text

    clock("2027-03-02 12:00")
    seen = await talk.say("next month")
    assert "March 2027 is open" in seen.text and "day 2 of 31" in seen.text
    assert "1 entry is outside the plan’s dates, with $9 spent" in seen.text


@pytest.mark.parametrize(
    ("zone", "evening", "morning"),
    [
        ("Pacific/Auckland", "2027-01-31 10:59", "2027-01-31 11:01"),
        ("America/Los_Angeles", "2027-02-01 07:59", "2027-02-01 08:01"),
    ],
)
async def test_a_months_last_evening_is_in_that_month(room, clock, zone, evening, morning):
    talk = room.thread()
    await said(talk, f"channel timezone {zone}", HOUSE, "next month", "previous month")
    clock(evening)
    await talk.say("spent 86 on groceries")
    assert "day 31 of 31" in (await talk.say("status")).text
    clock(morning)
    assert "Groceries: $5 of $700" in (await talk.say("spent 5 on groceries")).text
    assert [str(entry.day) for entry in stored(talk)] == ["2027-01-31", "2027-02-01"]
    assert table(await talk.say("status january"))["Groceries"]["Spent"] == "$86"


async def test_no_month_opens_once_the_calendar_has_ended(room, clock):
    talk, _ = await room.start("2 months from 2027-01; income 100; rent 50")
    clock("2027-03-02 12:00")
    assert "calendar ends on 28 Feb 2027" in (await talk.say("next month")).text
