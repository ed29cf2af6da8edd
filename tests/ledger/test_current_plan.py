from datetime import timedelta

import sqlalchemy as sa

from core.conversation.router import respond
from core.store import erasure, tables
from tests.ledger.household import HOUSE, said, stored, table


def rows_kept(room):
    kept = (tables.ledgers, tables.ledger_entries, tables.ledger_totals, tables.current_plans)
    return [
        room.database.run(lambda db, of=of: db.scalar(sa.select(sa.func.count()).select_from(of)))
        for of in kept
    ]


async def test_the_current_plan_is_reached_from_anywhere_until_it_is_unset(room, talk):
    command = room.thread("Ben", "asker")
    assert "use this plan" in (await command.command("spent 86 on groceries", "Ben")).text
    await command.click(await command.command("current plan", "Ben"), "Use it", "Ben")

    recorded = await command.command("spent 745 on groceries", "Ben")
    assert "Fun gives up $45" in (await command.click(recorded, "Cover it", "Ben")).text
    assert table(await room.thread().say("status"))["Groceries"]["Spent"] == "$745"

    other, _ = await room.start("total 10; groceries 10")
    await said(other, "use this plan", "spent 1 on groceries")
    assert "no longer the current one" in (await command.click(recorded, "Undo", "Ben")).text
    await other.say("no current plan")
    assert (await room.thread().say("status")).reply.kind == "error"
    assert [[e.amount for e in stored(each)] for each in (talk, other)] == [[745], [1]]


async def test_a_private_plans_entries_never_reach_the_channel(room):
    for audience in ("asker", "members"):
        private = room.thread("Ana", audience)
        await said(private, HOUSE, "spent 745 on groceries", "replan", "adopt")
        assert "private" in (await private.say("use this plan")).text
        assert "no plan" in (await room.thread().say(f"use plan {private._row.id}")).text
    await room.talks[0].say("share")
    assert table(await room.talks[-1].say("status"))["Total"]["Spent"] == "$0"
    assert "745" not in room.talks[-1].current.model_dump_json()


async def test_a_current_plan_outlasts_retention_and_forgetting_erases_it(room, talk):
    idle, _ = await room.start(HOUSE)
    await said(talk, "use this plan", "spent 86 on groceries at Aldi", "carry fun")
    room.database.run(erasure.expire, tables.now() + timedelta(days=1), room.worker.unlist)
    assert idle._row is None and rows_kept(room) == [1, 1, 2, 1]
    assert "spending that is recorded" in (await talk.say("forget")).text
    await talk.say("yes")
    assert rows_kept(room) == [0, 0, 0, 0]


async def test_a_turn_that_another_thread_overtakes_is_decided_again(room, talk):
    await talk.say("use this plan")

    async def overtaken(*arguments):
        room.respond = respond
        outcome = await respond(*arguments)
        await room.thread("Ben").say("spent 14 on groceries", "Ben")
        return outcome

    room.respond = overtaken
    assert "$100 of $700" in (await talk.say("spent 86 on groceries")).text
    assert [(e.number, e.recorded_by.name) for e in stored(talk)] == [(1, "Ben"), (2, "Ana")]


async def test_undo_from_elsewhere_takes_back_the_writers_own_last_entries(room, talk):
    await talk.say("use this plan")
    for words, who in [("1 on fun", "Ben"), ("2 on fun and 3 on rent", "Ben"), ("4 on fun", "Cy")]:
        await room.thread(who, "asker").command(f"spent {words}", who)
    for expected in ("Took back 2 entries", "only what you have just recorded"):
        assert expected in (await room.thread("Ben", "asker").command("undo", "Ben")).text
        assert [each.amount for each in stored(talk)] == [1, 4]
