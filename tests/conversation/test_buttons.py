"""Buttons and forms."""

import pytest

from core.report.reply import Form


@pytest.mark.parametrize("label", ["Raise", "Undo", "Agree"])
async def test_a_button_on_an_older_version_says_so_and_changes_nothing(room, label):
    talk, _ = await room.start()
    old = await talk.say("rent 2300")
    await talk.say("rent 2400")
    before = talk.thread.position

    seen = await talk.click(old, label)

    assert "v2" in seen.text and "v3" in seen.text and talk.thread.position == before


async def test_an_older_export_button_gives_its_own_version_and_says_so(room):
    talk, old = await room.start()
    await talk.say("rent 2300")

    seen = await talk.click(old, "Export")

    assert seen.reply.files[0].data.startswith(b"PK") and "This is v1" in seen.text


@pytest.mark.parametrize(
    ("fields", "figures"),
    [
        ({"rule": "2", "text": "rent 2300"}, {"savings": "$1,700"}),
        ({"rule": "2", "text": "$2,300"}, {"savings": "$1,700"}),
        ({"rule": "4", "text": "want dining at least 500"}, {"dining": "$500", "savings": "$1,700"}),
        ({"rule": "1", "text": "5100"}, {"savings": "$1,900"}),
        ({"rule": "1", "text": "total 5100"}, {"savings": "$1,900"}),
        ({"rule": "5", "strength": "hard"}, {"dining": "$200"}),
        ({"rule": "3", "strength": "soft", "priority": "9"}, {"groceries": "$400"}),
        ({"rule": "4", "text": "450", "priority": "3"}, {"dining": "$200"}),
        ({"rule": "4", "strength": "remove", "more": "gym 50\nphone 25"}, {"savings": "$2,125"}),
        ({"text": "groceries 500"}, {"savings": "$1,900"}),
    ],
)
async def test_the_edit_form_changes_ranks_and_removes(room, fields, figures):
    talk, plan = await room.start()

    seen = await talk.submit(plan.action("Edit"), **fields)

    assert figures.items() <= seen.figures.items(), seen.text


@pytest.mark.parametrize(
    "fields",
    [
        {"rule": "2"},
        {"rule": "2", "priority": "1"},
        {"rule": "4", "priority": "high"},
        {"rule": "4", "text": "dining 5", "strength": "remove"},
        {"strength": "remove"},
        {"rule": "2", "text": "a bit less please"},
    ],
)
async def test_a_mistake_in_a_form_loses_nothing_that_was_typed(room, fields):
    talk, plan = await room.start()

    seen = await talk.submit(plan.action("Edit"), **fields)
    form = await talk.open(seen, "Back")

    assert seen.reply.kind == "error" and len(talk.versions) == 1
    assert {field.name: field.value for field in form.fields if field.value} == fields


async def test_a_form_that_was_open_while_the_plan_moved_overwrites_nothing(room):
    talk, plan = await room.start()
    await talk.say("rent 2400", "Ben")

    assert not isinstance(await talk.open(plan, "Edit"), Form)
    late = await talk.submit(plan.action("Edit"), rule="2", text="2000")

    assert "older version" in late.text and len(talk.versions) == 2
    assert (await talk.submit(late.action("Back"), rule="2", text="2000")).figures["rent"] == "$2,000"


async def test_the_new_budget_form_ranks_wishes_in_order(room):
    talk = room.thread(audience="asker")

    seen = await talk.submit(
        None, total="1,000 EUR", musts="- rent 600\n- food 100", wishes="1. gym at least 250, books >= 200"
    )

    assert seen.figures == {"rent": "€600", "food": "€100", "gym": "€250", "books": "€50"}
