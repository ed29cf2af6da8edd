import asyncio
from datetime import UTC, datetime, timedelta

from core.runtime.gates import FairGate, IntakeFirst
from core.runtime.upkeep import Heartbeats

BEAT = datetime(2030, 1, 1, tzinfo=UTC)


async def test_the_gate_serves_workspaces_in_rotation_and_people_within_them():
    gate, served = FairGate(1), []

    async def enter(workspace, person):
        async with gate.place(workspace, person):
            served.append(person)

    async with gate.place("", ""):
        line = [("busy", "ana")] * 4 + [("busy", "ben"), ("quiet", "cy"), ("quiet", "gone")]
        waiting = [asyncio.create_task(enter(*who)) for who in line]
        await asyncio.sleep(0)
        waiting[-1].cancel()
    await asyncio.wait(waiting)
    assert served == ["ana", "cy", "ben", "ana", "ana", "ana"]
    await asyncio.wait_for(enter("quiet", "late"), 60)


async def test_turns_give_way_to_messages_that_are_being_stored_but_not_for_ever():
    way = IntakeFirst()
    with way.storing():
        turn = asyncio.create_task(way.wait_for_gap())
        await asyncio.sleep(0)
        assert not turn.done()
        await asyncio.wait_for(turn, 60)


async def test_one_gap_between_messages_lets_one_waiting_turn_go():
    way = IntakeFirst()
    with way.storing():
        turns = [asyncio.create_task(way.wait_for_gap()) for _ in range(20)]
        await asyncio.sleep(0)
    await turns[0]
    assert [turn.done() for turn in turns] == [True] + [False] * 19
    await asyncio.wait_for(asyncio.gather(*turns), 60)


def test_a_worker_is_silent_once_its_beat_has_stood_still_for_the_whole_wait():
    heartbeats = Heartbeats(30)
    verdicts = [
        heartbeats.silent({"dead": BEAT, "slow clock": BEAT - timedelta(days=1, seconds=-clock)}, clock)
        for clock in (100, 110, 120, 130)
    ]
    assert verdicts == [set(), set(), set(), {"dead"}]


def test_an_outage_that_silenced_everyone_condemns_nobody():
    heartbeats = Heartbeats(30)
    assert [heartbeats.silent({"other": BEAT}, clock) for clock in (100, 200, 210)] == [set()] * 3
