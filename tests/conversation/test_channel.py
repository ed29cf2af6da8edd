"""Standing rules, recent plans, copying and sharing."""

from dataclasses import replace

import pytest

from tests.conversation.room import HOME, Seen

RESERVE = "always reserve >= 10%"


async def test_new_problems_revisions_and_what_ifs_inherit_a_standing_rule(room):
    old, _ = await room.start()
    added = await room.thread("Ben").say(RESERVE, "Ben")

    _, new = await room.start("total 1000; rent 400; rest fun")
    what_if = await old.say("what if total 6000")
    revised = await old.say("rent 2000")

    assert added.events == ["STANDING_RULE_ADDED"]
    assert (new.figures["reserve"], new.figures["fun"]) == ("$100", "$500")
    assert (what_if.figures["reserve"], revised.figures["reserve"]) == ("$600", "$500")
    assert "channel rule" in new.rule(3).note


def changes(seen):
    sections = (each for each in seen.reply.sections if each.kind == "changes")
    return {each.title: [(item.text, item.note) for item in each.items] for each in sections}


async def test_a_standing_rule_is_its_authors_change_and_never_the_askers(room):
    talk, _ = await room.start()
    private = room.thread("Ben", "asker")
    added = await private.command("always rent <= 100", "Ben")
    await private.command("channel locale en_CA", "Ben")

    clash = await talk.say("groceries 500")
    lifted = await talk.click(await talk.say("remove standing 1", "Ben"), "Update")

    bens = "channel rule, set by Ben"
    assert "applies to everyone’s plans in this channel" in added.text
    assert changes(clash) == {
        "What changed · asked by Ana": [("Groceries is US$500", "")],
        "Standing rules that changed": [("Rent at most US$100", f"added · {bens}")],
    }
    assert changes(lifted) == {"Standing rules that changed": [("Rent at most US$100", f"removed · {bens}")]}
    assert clash.rule(6).note == bens
    for words in ("versions", "compare v2"):
        assert bens in (await talk.say(words)).text


async def test_a_plan_takes_up_and_loses_a_standing_rule_at_a_click(room):
    talk, _ = await room.start()

    under = await talk.click(await talk.say(RESERVE), "Update")
    free = await talk.click(await talk.say("remove standing 1"), "Update")

    assert (under.figures["savings"], free.figures["savings"]) == ("$1,300", "$1,800")
    assert "reserve" not in free.figures


@pytest.mark.parametrize("words", ["drop 6", "make 6 soft", "6: reserve >= 1", "remove reserve"])
async def test_no_edit_gets_round_a_standing_rule(room, words):
    await room.thread().say(RESERVE, "Ben")
    talk, _ = await room.start()

    assert "Ben or an admin" in (await talk.say(words)).text and len(talk.versions) == 1


async def test_no_fix_loosens_a_standing_rule(room):
    await room.thread().say(RESERVE)
    _, clash = await room.start("total 1000; rent 950")

    assert "channel rule, set by Ana" in clash.text and clash.buttons
    assert not any("rule 3" in label for label in clash.buttons)


async def test_only_its_author_or_an_admin_removes_or_replaces_one(room):
    room.settings = replace(room.settings, admins=frozenset({"boss"}))
    talk = room.thread()
    await talk.say(RESERVE)
    await talk.say("channel currency EUR")

    listed = await talk.say("standing", "Ben")
    assert "Only Ana" in (await talk.click(listed, "Remove", "Ben")).text
    assert "Only Ana" in (await talk.say("channel currency GBP", "Ben")).text
    await talk.click(listed, "Remove", "Boss")
    await talk.say("channel currency CHF")

    assert [(each.number, each.value) for each in room.standing] == [(3, "CHF")]


async def test_the_channels_currency_and_locale_shape_new_plans(room):
    for words in ("channel currency EUR", "channel locale de_DE"):
        await room.thread().say(words)

    _, seen = await room.start("total 2.500; miete 1.200,50; rest essen")

    assert seen.figures["essen"] == "1.299,50\xa0€" and "every plan here: currency EUR" in seen.text


@pytest.mark.parametrize("rule", ["left(USD) >= 100", "reserve >= 500", "reserve >= 10% of total + 500"])
async def test_a_standing_rule_in_money_is_left_out_of_a_plan_in_hours(room, rule):
    for words in (f"always {rule}", "always slack >= 10%"):
        await room.thread().say(words)

    _, seen = await room.start("total 40 hours; design 10; rest build")

    assert seen.figures["build"] == "26 hours" and "rule 1 does not apply" in seen.text


async def test_a_line_that_the_channel_added_takes_free_money_once_the_plan_names_it(room):
    await room.thread().say("always travel <= 200")

    talk, capped = await room.start("total 1000; rent 400; fun >= 100")
    wanted = await talk.say("travel >= 50")

    assert (capped.figures["travel"], wanted.figures["travel"]) == ("$0", "$200")


async def test_a_copy_starts_a_new_thread_and_leaves_the_original(room):
    original, _ = await room.start()
    busy, _ = await room.start("total 10; a 5", "Ben")
    await original.say("plan")  # The plan that was used last is listed first.
    empty = room.thread("Cy")

    listed = await empty.say("plans", "Cy")
    here = await empty.click(listed, "Copy", "Cy")
    await empty.say("rent 1000", "Cy")
    elsewhere = await busy.say("copy 1", "Ben")

    assert [item.link for item in listed.reply.sections[0].items] == [
        f"https://chat.example/{n}" for n in (1, 2)
    ]
    assert here.figures["savings"] == Seen(elsewhere.outcome.new_thread).figures["savings"] == "$1,800"
    assert len(original.versions) == len(busy.versions) == 1


async def test_a_private_plan_is_not_named_or_copied_where_others_read(room):
    await room.thread(audience="asker").command("title: Salaries; total 900; bob 800")

    assert "Salaries" not in (await room.thread().say("plans")).text
    assert "Salaries" not in (await room.thread(audience="members").say("plans")).text
    assert (await room.thread().say("copy 1")).reply.kind == "error"
    assert (await room.thread("Ben", "asker").command("copy 1", "Ben")).reply.kind == "error"
    own = await room.thread(audience="asker").command("copy 1")
    assert own.figures["bob"] == "$800" and own.outcome.new_thread is None


async def test_sharing_posts_the_plan_as_it_stands_and_none_of_its_past(room):
    private = room.thread(audience="asker")
    plan = await private.command(HOME)
    edited = await private.submit(plan.action("Edit"), more="rent 2000")

    shared = await private.click(edited, "Share")

    first = Seen(shared.outcome.new_thread)
    assert shared.events == ["PLAN_SHARED"] and first.figures["rent"] == "$2,000"
    assert "2,200" not in first.text and "Agree" in first.buttons and "Share to channel" not in first.buttons
    assert "already" in (await room.talks[-1].say("share")).text


async def test_a_command_in_a_direct_conversation_has_nowhere_to_share_to(room):
    room.is_channel = False
    talk = room.thread(audience="asker")

    assert "Share to channel" not in (await talk.command("total 9; rent 5")).buttons
    assert "no channel to share to" in (await talk.command("share")).text
