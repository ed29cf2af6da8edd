"""Typed budgets with no key: built in parts, corrected, replaced and edited."""

import pytest

from tests.conversation.room import HOME

OWN = "total 3200; rent 1400; phone 45; want laptop 300"


async def last(room, *said):
    talk = room.thread()
    for words in said:
        seen = await talk.say(words)
    return talk, seen


def amounts(talk):
    return {name: float(value) for name, value in talk.current.result.values.items()}


@pytest.mark.parametrize(
    "said",
    [
        ["rent 1400", "thanks", "gym 40", "3200"],
        ["gym 30", "rent 1400", "tv 9", "gym 40", "remove tv", "total 3200"],
        ["total 3200", "rent 1400", "gym 40"],
        ["total 3200; rent 1400; gym forty", "gym 40"],
        ["total 3200; rent lots; gym forty", "gym 40", "rent 1400"],
        ["total 3200; rent 1400; gym 40; tv ten", "skip"],
        ["rent 9", "cancel", "gym 40; rent 1400", "total 3200"],
        ["total 3200; rent 900", "rent 1400; gym forty", "gym 40"],
        [HOME, "start over", "rent 1400", "gym 40", "total 3200"],
        [HOME, "total 3200; rent 1400; gym 40", "new"],
        ["total 3200; rent 1400; gym 40; tv 9", "drop 4"],
    ],
    ids=" / ".join,
)
async def test_however_it_is_said_the_plan_has_what_was_given_and_no_more(room, said):
    talk, _ = await last(room, *said)

    assert amounts(talk) == {"rent": 1400, "gym": 40} and talk.current.problem.budgets[0].limit == "3200"


async def test_a_near_miss_leads_with_the_cause_and_offers_the_line(room):
    talk, seen = await last(room, "total 900; want gym 40 or so; want tv 890")

    assert "I did not expect “or”" in seen.reply.paragraphs[0] and "“want tv 890”" in seen.text
    assert "ANTHROPIC_API_KEY" not in " ".join([seen.reply.title, *seen.reply.paragraphs])
    assert (await talk.click(seen, "want gym 40")).figures == {"gym": "$40", "tv": "$860"}


@pytest.mark.parametrize(
    "said",
    [
        ["total 900; rent 400; gym 40 or so", "phone 45"],
        ["rent 400", "gym 40 or so", "total 900"],
        ["gym 40", "new: total 900; rent 400"],
    ],
)
async def test_a_line_that_is_let_go_is_named(room, said):
    talk, seen = await last(room, *said)

    assert "Left out, from earlier: “gym 40" in seen.text and "gym" not in amounts(talk)


async def test_lines_that_a_file_overtakes_are_named(room):
    talk, _ = await last(room, "gym 40")

    seen = await talk.say("", files={"a.csv": b"Item,Amount\nChairs,500\nTables,700\n"})

    assert "Left out, from earlier: “gym 40”" in seen.text


async def test_a_what_if_may_refit_a_sheet_and_add_a_rule(room):
    talk = room.thread()
    await talk.say("fit this into 90%", files={"a.csv": b"Item,Amount\nHall rent,600\nTravel,400\n"})

    seen = await talk.say("what if total 80%; Hall rent >= 550")

    assert seen.figures == {"hall rent": "$550", "travel": "$250"}


async def test_one_persons_refused_change_is_not_finished_by_another(room):
    talk, _ = await last(room, HOME, "rent 1500; gym forty")

    seen = await talk.say("groceries 500", "Ben")

    assert amounts(talk)["rent"] == 2200 and "“rent 1500”" in seen.text


@pytest.mark.parametrize(("answer", "is_kept"), [("New budget", False), ("Change this plan", True)])
async def test_a_budget_that_shares_a_line_with_the_plan_gets_a_question(room, answer, is_kept):
    talk, asked = await last(room, HOME, OWN)
    assert asked.reply.kind == "question" and len(talk.versions) == 1

    await talk.click(asked, answer)

    assert amounts(talk)["rent"] == 1400 and ("groceries" in amounts(talk)) == is_kept


async def test_starting_over_can_be_called_off(room):
    talk, _ = await last(room, HOME, "new budget", "cancel", "rent 2000")

    assert (amounts(talk)["rent"], amounts(talk)["groceries"]) == (2000, 600)


async def test_incomes_add_up_and_each_can_be_changed_or_removed(room):
    talk, _ = await last(room, "income 3000; rest savings")
    steps = {
        "side income 400": 3400,
        "income 3100": 3500,
        "side income 500": 3600,
        "remove side income": 3100,
    }

    for words, total in steps.items():
        await talk.say(words)
        assert amounts(talk) == {"savings": total}, words


async def test_a_line_that_only_loses_its_cap_stays_and_the_last_line_takes_nothing(room):
    capped, _ = await last(room, "total 900; rent 400; fun at most 100", "drop 3")
    emptied, _ = await last(room, "total 900; rent 400", "drop 2")

    assert (amounts(capped), amounts(emptied)) == ({"rent": 400, "fun": 500}, {"rent": 0})


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"rule": "2", "text": "+100"}, {"rent": 2300}),
        ({"rule": "2", "text": "-10%"}, {"rent": 1980}),
        ({"rule": "1", "text": "-100"}, {"savings": 1700}),
        ({"rule": "2", "text": "Rent is $1,500"}, {"rent": 1500}),
        ({"rule": "2", "text": "at least 2100"}, {"rent": 2100, "savings": 1900}),
        ({"rule": "2", "text": "total 5100"}, {"rent": 2200, "savings": 1900}),
        ({"rule": "2", "text": "groceries 500"}, {"rent": 2200, "groceries": 500}),
        ({"rule": "1", "text": "rent 2100"}, {"rent": 2100, "savings": 1900}),
        ({"rule": "3", "text": "food 600"}, {"food": 600, "groceries": None}),
        ({"rule": "3", "text": "want groceries 600"}, {"groceries": 400, "savings": 2000}),
        ({"rule": "3", "strength": "soft"}, {"groceries": 400, "savings": 2000}),
        ({"rule": "3", "strength": "remove"}, {"groceries": None}),
        ({"more": "- rent 2100\n- groceries 500"}, {"rent": 2100, "groceries": 500}),
        ({"rule": "5", "priority": "1"}, {"dining": 200, "savings": 2000}),
    ],
)
async def test_the_edit_form_changes_what_was_meant(room, fields, expected):
    talk, plan = await room.start()

    seen = await talk.submit(plan.action("Edit"), **fields)

    assert {name: amounts(talk).get(name) for name in expected} == expected, seen.text


@pytest.mark.parametrize(("text", "figure"), [("fitness club 45", 45), ("fitness club", 40)])
async def test_a_new_name_in_the_edit_form_renames_the_line_in_every_rule(room, text, figure):
    talk, plan = await room.start("total 900; gym 40; pool = gym / 5; keep rest")

    await talk.submit(plan.action("Edit"), rule="2", text=text)

    assert amounts(talk) == {"fitness club": figure, "pool": figure / 5}


async def test_a_tie_of_priorities_is_explained(room):
    talk, seen = await last(room, HOME, "make 5 priority 1")

    assert "Rules 4 and 5 now share priority 1" in seen.text and "make 5 first" in seen.text
    await talk.say("make 5 first")
    assert amounts(talk)["savings"] == 2000


async def test_a_command_may_be_put_politely(room):
    _, seen = await last(room, HOME, "Why was my savings dropped?")

    assert seen.reply.title.startswith("Why rule 5")


async def test_among_others_ordinary_wording_is_only_offered(room):
    talk, _ = await room.start()

    seen = await talk.say("Rent is $1,500", "Ben", "nobody")

    assert len(talk.versions) == 1 and (await talk.say("python 3.12", "Ben", "nobody")).reply is None
    await talk.click(seen, "Rent $1,500", "Ben")
    assert amounts(talk)["rent"] == 1500


async def test_rupees_are_grouped_in_lakhs(room):
    assert (await last(room, "total ₹9 lakh; rest hall"))[1].figures == {"hall": "₹9,00,000"}
