"""Mentions, follow-ups and direct messages."""

import threading

import pytest

from tests.scenarios.plans import HOME, SECTIONS, figure, trip
from tests.support.claude import new_message, prompt_of, reply, tool

RAISE_HOTEL = tool("revise_problem", edits=[{"op": "rewrite", "id": "bed", "expression": "hotel == 1500"}])


async def test_a_mention_gets_the_plan_first_and_then_three_sections(keyless):
    thread, plan = await keyless.start(HOME)

    assert (figure(plan, "rent"), figure(plan, "savings")) == ("$2,200", "$1,800")
    order = [plan.text.index(part) for part in ["$1,800", *SECTIONS, "$200 short"]]
    assert order == sorted(order)
    assert plan.rich and plan.live == []

    [revised] = await keyless.say(thread, "rent 2000", "Ben")
    assert figure(revised, "savings") == "$2,000"
    assert revised.text.partition(SECTIONS[2])[2].startswith(" · None")
    assert len(keyless.driver.visible_to_all()) == 2


async def test_a_question_can_be_answered_after_a_restart_with_no_new_mention(chat, claude):
    claude.script(tool("ask_question", question="What is the total?"), trip())
    thread, question = await chat.start("plan a trip, the hotel is 1200")
    assert "What is the total?" in question.text

    await chat.driver.restart()
    [plan] = await chat.say(thread, "we have 3000", "Ben")

    assert figure(plan, "Food") == "$1,800"
    assert "the hotel is 1200" in prompt_of(claude.requests[1])
    assert len(claude.requests) == 2


async def test_direct_messages_need_no_mention_and_stay_out_of_the_channel(keyless):
    place = await keyless.driver.direct("Ana", HOME)
    await keyless.settle()
    [revised] = await keyless.say(place, "rent 2100")

    assert [figure(message, "savings") for message in keyless.driver.shown(place)] == ["$1,800", "$1,900"]
    [undone] = await keyless.click(place, revised, "Undo")
    assert figure(undone, "savings") == "$1,800"
    assert keyless.driver.visible_to_all() == []


async def test_a_mention_in_someone_elses_thread_reads_what_was_said_there(chat, claude):
    thread = await chat.driver.post("Ben", "We have 3000 for the trip")
    assert await chat.say(thread, "the hotel is 1200", "Ana") == []
    claude.script(trip())

    [plan] = await chat.say(thread, "@Allot work this out", "Ana")

    assert figure(plan, "Food") == "$1,800"
    [request] = claude.requests
    prompt = prompt_of(request)
    assert prompt.index("Ben") < prompt.index("We have 3000 for the trip") < prompt.index("the hotel is 1200")
    assert new_message(request) == "work this out"


async def test_people_talking_to_each_other_get_no_reply_and_change_nothing(chat, claude):
    claude.script(trip(), tool("stay_silent"), RAISE_HOTEL)
    thread, _ = await chat.start("3000 for a trip, the hotel is 1200")

    assert await chat.say(thread, "@Ben could the hotel be 900?") == []
    assert len(claude.requests) == 1
    assert await chat.say(thread, "ha, you wish", "Ben") == []

    [revised] = await chat.say(thread, "the hotel that @Ben found is 1500 now")
    assert "v2" in revised.text and figure(revised, "Food") == "$1,500"
    assert "@Ben could the hotel be 900?" in prompt_of(claude.requests[2])


async def test_talk_in_the_channel_and_calls_to_everyone_get_silence(chat, claude):
    await chat.driver.post("Ana", HOME)
    await chat.driver.post("Ben", "@here lunch at noon, total $50")
    await chat.settle()

    assert chat.driver.visible_to_all() == [] and claude.requests == []


async def test_work_is_shown_and_more_is_accepted_while_claude_is_slow(chat, claude):
    gate = threading.Event()
    claude.script(reply(trip(), gate=gate), RAISE_HOTEL)
    thread = await chat.driver.post("Ana", "@Allot 3000 for a trip, the hotel is 1200")
    await chat.until(lambda: claude.requests and chat.driver.signs())
    await chat.driver.reply(thread, "Ben", "the hotel is 1500 now")
    assert chat.driver.shown(thread) == []

    gate.set()
    await chat.settle()

    assert [figure(message, "Hotel") for message in chat.driver.shown(thread)] == ["$1,200", "$1,500"]


async def test_text_arrives_as_typed_and_leaves_as_text(chat, claude):
    hostile = "@everyone <!here> <@U0BEN> *bold* [pay](https://example.invalid) R&D"
    claude.script(tool("ask_question", question=f"{hostile}?"), trip(label=hostile))

    thread, question = await chat.start("R&D >= 2 * “travel” & a < b, says @Ben")
    [plan] = await chat.say(thread, "3000")

    assert new_message(claude.requests[0]) == 'R&D >= 2 * "travel" & a < b, says @Ben'
    for message in (question, plan):
        assert hostile in message.text.replace("\u200b", "")
        assert message.live == []


@pytest.mark.slow
async def test_a_forgotten_conversation_is_not_read_back_from_its_thread(chat, claude):
    claude.script(trip(), tool("ask_question", question="What is the total?"))
    thread, _ = await chat.start("3000 for a secret trip, the hotel is 1200")
    [asked] = await chat.say(thread, "forget")
    await chat.click(thread, asked, asked.buttons[0])

    await chat.say(thread, "@Allot plan a party")

    assert "secret" not in prompt_of(claude.requests[1]) and "1,200" not in prompt_of(claude.requests[1])


@pytest.mark.slow
async def test_a_copy_asked_for_in_a_thread_with_a_plan_starts_a_thread_of_its_own(keyless):
    thread, _ = await keyless.start(HOME)

    await keyless.say(thread, "copy 1")

    [copy] = keyless.driver.started()
    [revised] = await keyless.say(copy, "rent 2100")
    assert figure(revised, "savings") == "$1,900"
