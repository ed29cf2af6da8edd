"""Revising, what-ifs, undo and agreement, in quick syntax."""

import pytest


async def test_a_revision_shows_what_changed_and_who_asked_and_touches_nothing_else(room):
    talk, _ = await room.start()
    before = talk.current.problem

    seen = await talk.say("rent 2300", "Ben")

    [changed] = seen.reply.sections[0].items
    assert "Ben" in seen.reply.sections[0].title and changed.number == 2
    assert seen.figures["savings"] == "$1,700" and seen.events == ["PLAN_SOLVED"]
    rent, *others = talk.current.problem.constraints
    assert (rent.author, rent.quote) == ("Ben", "rent 2300") and others == before.constraints[1:]


async def test_saying_what_the_plan_already_says_makes_no_version(room):
    talk, _ = await room.start()
    assert "still v1" in (await talk.say("rent 2,200")).text and len(talk.versions) == 1


async def test_undo_and_redo_work_repeatedly_and_stop_at_the_ends(room):
    talk, _ = await room.start()
    for rent in (2300, 2400, 2500):
        await talk.say(f"rent {rent}")

    async def rents(*words):
        return [(await talk.say(each)).figures.get("rent") for each in words]

    assert await rents("undo", "undo", "undo", "undo") == ["$2,400", "$2,300", "$2,200", None]
    assert await rents("redo 2", "redo", "redo") == ["$2,400", "$2,500", None]
    assert await rents("back to v2", "rent 1000", "redo", "undo") == ["$2,300", "$1,000", None, "$2,300"]
    assert "v1 to v5" in (await talk.say("back to v9")).text


async def test_a_what_if_changes_nothing_until_it_is_adopted(room):
    talk, _ = await room.start()

    what_if = await talk.say("what if total 5200", "Ben")
    assert what_if.figures["savings"] == "$2,000" and talk.current.number == 1

    adopted = await talk.say("adopt")
    assert adopted.figures["savings"] == "$2,000" and "VERSION_ADOPTED" in adopted.events
    assert talk.current.problem.budgets[0].author == "Ben"
    assert "no what-if" in (await talk.say("adopt")).text
    assert (await talk.say("undo")).figures["savings"] == "$1,800"


async def test_adopting_an_old_what_if_keeps_the_newer_work(room):
    talk, _ = await room.start()
    what_if = await talk.say("what if gym 100")
    await talk.say("rent 2000; phone 50", "Ben")

    again = await talk.click(what_if, "Adopt")
    assert "older version" in again.text and talk.current.number == 3

    adopted = await talk.click(again, "Adopt")
    assert [adopted.figures[name] for name in ("rent", "gym", "phone")] == ["$2,000", "$100", "$50"]
    assert "$100" in adopted.rule(6).text and "$50" in adopted.rule(7).text


async def test_a_what_if_whose_rule_has_gone_cannot_be_adopted(room):
    talk, _ = await room.start()
    await talk.say("what if make 5 hard")
    await talk.say("drop 5")
    assert "no longer fits" in (await talk.say("adopt v2")).text


async def test_a_number_never_comes_to_mean_another_rule(room):
    talk, _ = await room.start()
    await talk.say("gym 100")
    await talk.say("undo")
    await talk.say("drop 3")

    seen = await talk.say("phone 50")
    assert "$50" in seen.rule(7).text and "$400" in seen.rule(4).text

    afresh = await talk.say("new: total 900; hotel 500; want food >= 100")
    assert "$500" in afresh.rule(8).text


async def test_a_clash_overrides_nobody_and_the_working_plan_stays_one_undo_away(room):
    talk, _ = await room.start()

    clash = await talk.say("car 3000", "Ben")
    await talk.say("boat 100", "Cy")

    assert clash.reply.kind == "no_plan" and clash.events == ["CONSTRAINTS_INFEASIBLE"]
    assert all(part in clash.text for part in ("Ana", "Ben", "$800", "v1, is one undo away"))
    assert (await talk.say("undo")).figures["savings"] == "$1,800"


async def test_a_cap_clashes_with_someone_elses_figure_and_replaces_ones_own(room):
    talk, _ = await room.start()

    assert (await talk.say("rent at most 1000", "Ben")).reply.kind == "no_plan"
    await talk.say("undo")
    assert "at most $1,000" in (await talk.say("rent at most 1000")).rule(2).text


async def test_under_a_what_if_why_and_undo_say_that_they_are_about_the_plan(room):
    talk, _ = await room.start()
    await talk.say("rent 2300")
    await talk.say("what if rent 2000")

    assert "about the plan, v2" in (await talk.say("why 5")).text
    assert "Nobody adopted v3" in (await talk.say("undo")).text


async def test_a_fix_on_an_impossible_what_if_stays_a_what_if(room):
    talk, _ = await room.start()

    fixed = await talk.click(await talk.say("what if car 3000", "Ben"), "Raise")
    assert fixed.figures["car"] == "$3,000" and talk.current.number == 1

    await talk.click(fixed, "Adopt")
    problem = talk.current.problem
    assert (problem.budgets[0].limit, problem.constraints[-1].author) == ("5800", "Ben")


async def test_a_dropped_wish_is_never_recorded_as_infeasible(room):
    _, seen = await room.start("total 100; want a >= 500; want b >= 500")
    assert seen.events == ["PLAN_SOLVED"]


async def test_after_agreement_changes_are_proposals_until_a_keeper_adopts(room):
    talk, plan = await room.start()
    assert (await talk.click(plan, "Agree", "Ben")).events == ["VERSION_AGREED"]

    proposal = await talk.say("rent 1000", "Cy")
    assert "proposal" in proposal.reply.title and talk.current.number == 1
    for attempt in (await talk.click(proposal, "Adopt", "Cy"), await talk.say("adopt", "Cy")):
        assert "only Ben or Ana" in attempt.text
    assert (await talk.click(proposal, "Adopt", "Ben")).figures["rent"] == "$1,000"

    assert "only Ben or Ana" in (await talk.say("agree", "Cy")).text
    await talk.say("rent 900", "Cy")
    assert (await talk.say("adopt", "Ana")).figures["rent"] == "$900"


@pytest.mark.parametrize("words", ["undo", "back to v1", "new: total 10; a 5; b 5", "drop 2"])
async def test_nothing_replaces_an_agreed_plan_without_a_keeper(room, words):
    talk, _ = await room.start()
    await talk.say("rent 2300")
    await talk.say("agree")

    offered = await talk.say(words, "Cy")
    assert talk.current.number == 2

    assert (await talk.click(offered, "Adopt")).figures == offered.figures
    assert talk.current.number != 2


async def test_a_fix_on_a_proposed_new_problem_applies_to_that_problem(room):
    talk, _ = await room.start()
    await talk.say("agree")

    fixed = await talk.click(await talk.say("new: total 10; a 8; b 5", "Cy"), "Raise")

    assert (await talk.click(fixed, "Adopt")).figures == {"a": "$8", "b": "$5"}


async def test_a_plan_that_cannot_work_cannot_be_agreed(room):
    talk, _ = await room.start("total 10; a 8; b 5")
    assert (await talk.say("agree")).reply.kind == "error" and talk.thread.position.agreed is None


async def test_versions_are_listed_and_compared(room):
    talk, _ = await room.start()
    await talk.say("rent 2300", "Ben")
    await talk.say("what if rent 2400", "Cy")

    notes = [item.note for item in (await talk.say("versions")).reply.sections[0].items]

    assert notes == ["Cy · what-if", "Ben · current", "Ana"]
    assert (await talk.say("compare v1 v3")).figures == {"rent": "$2,400", "savings": "$1,600"}


async def test_a_keeper_can_withdraw_an_agreement(room):
    talk, _ = await room.start()
    assert "nothing to withdraw" in (await talk.say("unagree")).text
    await talk.say("agree", "Ben")

    assert "only Ben or Ana" in (await talk.say("unagree", "Cy")).text
    assert (await talk.say("withdraw the agreement", "Ben")).events == ["AGREEMENT_WITHDRAWN"]
    assert "Agree" in (await talk.say("rent 2000", "Cy")).buttons and talk.current.number == 2


async def test_what_changed_says_each_thing_once_and_comes_first(room):
    talk, _ = await room.start()
    await talk.say("always reserve >= 1%")

    for words, changes in [
        ("add qa 10", ["QA is $10", "Reserve at least 1% of the total = $50"]),
        ("remove qa", ["QA is $10"]),
        ("reserve at most 90", ["Reserve at most $90"]),
        ("rent 9000", ["Rent is $9,000"]),
    ]:
        sections = (await talk.say(words)).reply.sections
        assert sections[0].kind == "changes"
        assert [item.text for each in sections if each.kind == "changes" for item in each.items] == changes


async def test_removing_the_total_never_changes_what_the_amounts_are_in(room):
    talk, _ = await room.start("total 900 EUR; total 40 hours; rent 500")
    assert (await talk.say("drop 1")).figures["rent"] == "€500"

    talk, _ = await room.start("total 900 EUR; rent 500")
    assert (await talk.say("drop 1")).figures["rent"] == "€500"
    assert (await talk.say("total 800")).reply.summary == "€500 allocated of €800"


async def test_a_total_in_another_currency_is_refused_with_the_way_to_switch(room):
    talk, _ = await room.start("total $900; total 40 hours; rent 500")

    advice = (await talk.say("total 800 EUR")).text.partition("say: ")[2]

    assert (await talk.say(advice)).reply.summary == "€500 allocated of €800 · 0 hours of 40 hours"
