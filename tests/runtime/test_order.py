import asyncio
import threading

import pytest
from dbos import DBOS

from core.incoming import Person
from tests.support.backend import until
from tests.support.claude import new_message, reply, text


def echo(request):
    return text(f"Echo {new_message(request)}?")


def echoed(replies):
    return [each.paragraphs[0].removeprefix("Echo ").removesuffix("?") for each in replies]


@pytest.mark.slow
async def test_overlapping_messages_are_answered_in_order_within_each_thread(open_chat, claude):
    claude.respond_with(echo)
    async with open_chat(key=True) as chat:
        threads, words = [chat.at(name) for name in "abc"], [f"word{number}" for number in range(6)]
        await asyncio.gather(*(chat.send(word, thread) for word in words for thread in threads))
        await chat.backend.settled()
    assert [echoed(chat.sender.to(thread)) for thread in threads] == [words] * 3


async def test_a_slow_turn_holds_up_its_own_thread_and_no_other(open_chat, claude):
    gate = threading.Event()
    claude.script(reply(text("Echo slow?"), gate=gate))
    claude.respond_with(echo)
    async with open_chat(key=True) as chat:
        await chat.send("slow")
        await until(lambda: claude.requests)
        await chat.send("behind")
        await chat.send("elsewhere", chat.at("2"))
        await until(lambda: chat.sender.posts)
        gate.set()
        await chat.backend.settled()
    assert echoed(post.reply for post in chat.sender.posts) == ["elsewhere", "slow", "behind"]


async def test_a_turn_that_is_queued_again_while_it_runs_ends_once(open_chat, claude):
    """As when a worker is so busy that it, or another, takes the turn for dropped."""
    gate = threading.Event()
    claude.script(reply(text("Echo slow?"), gate=gate))
    claude.respond_with(echo)
    async with open_chat(key=True) as chat:
        turn = f"turn-{(await chat.send('slow')).message_id}"
        await until(lambda: claude.requests)
        await chat.send("behind")
        await DBOS.resume_workflows_async([turn])
        while (await DBOS.get_workflow_status_async(turn)).status != "PENDING":  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await asyncio.sleep(0.2)
        gate.set()
        await asyncio.wait_for(chat.backend.settled(), 30)
    assert echoed(post.reply for post in chat.sender.posts) == ["slow", "behind"]
    assert len(claude.requests) == 2


async def test_an_event_gets_one_reply_and_one_model_call_however_often_it_comes(open_chat, claude):
    claude.respond_with(echo)
    async with open_chat(key=True) as chat:
        event = chat.incoming("once")
        receipts = await asyncio.gather(*(chat.backend.receive(event) for _ in range(4)))
        await chat.backend.settled()
    async with open_chat(key=True, sender=chat.sender) as chat:
        receipts.append(await chat.backend.receive(event))
        await chat.backend.settled()
    assert [receipt.duplicate for receipt in receipts] == [False, True, True, True, True]
    assert (len(chat.sender.posts), len(claude.requests)) == (1, 1)


@pytest.mark.slow
async def test_one_persons_flood_does_not_starve_the_others(open_chat, claude):
    gate = threading.Event()
    claude.script(reply(text("Echo flood?"), gate=gate))
    claude.respond_with(echo)
    async with open_chat(key=True, concurrent_turns=1) as chat:
        for number in range(8):
            await chat.send("flood", chat.at(str(number)))
        await until(lambda: len(chat.sender.signs) == 8)
        await chat.send("colleague", chat.at("x"), author=Person(id="U2", name="Ben"))
        await chat.send("stranger", chat.at("y", workspace="T2"))
        await until(lambda: len(chat.sender.signs) == 10)
        gate.set()
        await chat.backend.settled()
    assert {"colleague", "stranger"} <= {new_message(request) for request in claude.requests[:4]}


async def test_turns_cut_short_by_a_shutdown_are_finished_after_it(open_chat, claude):
    claude.script(reply(text("Never sent"), gate=threading.Event()))
    claude.respond_with(echo)
    async with open_chat(key=True, drain_seconds=0) as chat:
        await chat.send("first")
        await chat.send("second")
        await until(lambda: claude.requests)
    async with open_chat(key=True, sender=chat.sender, takeover_seconds=1) as chat:
        await chat.backend.settled()
    assert echoed(chat.sender.to(chat.at())) == ["first", "second"]


async def test_a_shutdown_waits_for_the_turn_that_is_under_way(open_chat, claude):
    claude.script(reply(text("Echo late?"), delay=0.2))
    async with open_chat(key=True, drain_seconds=60) as chat:
        await chat.send("late")
        await until(lambda: claude.requests)
    assert echoed(chat.sender.to(chat.at())) == ["late"]


@pytest.mark.slow
async def test_a_message_that_keeps_ending_its_worker_is_given_up_with_a_reply(open_chat, claude):
    claude.respond_with(lambda _: reply(text("Never sent"), gate=threading.Event()))
    for attempt in range(5):
        async with open_chat(key=True, drain_seconds=0, takeover_seconds=1) as chat:
            await chat.send("poison", id="the same event")
            await asyncio.to_thread(claude.wait_for, attempt + 1)
    async with open_chat(key=True, takeover_seconds=1) as chat:
        await chat.backend.settled()
    assert [post.reply.kind for post in chat.sender.posts] == ["error"]
    assert len(claude.requests) == 5
