"""Why, probes, and what is said when there is nothing to do."""

import pytest

from core.incoming import Said
from tests.conversation.room import HOME, person


async def test_why_names_the_blockers_and_offers_fixes_that_work(room):
    talk, _ = await room.start()

    why = await talk.say("why 5")

    assert "$200 short" in why.text and len(why.buttons) > 1
    for label in why.buttons:
        await talk.click(why, label)
        assert "r4" not in [wish.id for wish in talk.current.result.dropped]
        await talk.say("undo")


async def test_a_probe_gives_the_solvers_figure_and_changes_nothing(room):
    talk, _ = await room.start("total 1000; rent 400; want food >= 250; fun >= 10; rest food")

    highest = await talk.say("how high could fun go")
    richer = await talk.say("how high could fun go if total 1500")
    sum_ = await talk.say("what is rent + food")

    # 1000 - 400 - 250, or 600 without the wish for food.
    assert highest.reply.summary == "$350" and "$600" in highest.text
    assert (richer.reply.summary, sum_.reply.summary) == ("$850", "$990")
    assert len(talk.versions) == 1


async def test_a_probe_names_the_lines_own_rule_and_can_be_asked_without_it(room):
    talk, _ = await room.start("total 1000; rent 400; want food >= 250; rest food")

    held = await talk.say("how high could rent go")
    free = await talk.click(held, "Ask without rule 2")

    assert (held.reply.summary, free.reply.summary) == ("$400", "$750") and not free.buttons


@pytest.mark.parametrize("parts", [("total 500", "rent 200; rest fun"), ("rent 200; rest fun", "total 500")])
async def test_a_budget_may_come_in_two_messages(room, parts):
    talk, _ = await room.start(parts[0])
    assert (await talk.say(parts[1])).figures == {"rent": "$200", "fun": "$300"}


@pytest.mark.parametrize("words", ["undo", "why", "chart", "export", "agree", "adopt", "versions", "plan"])
async def test_with_no_plan_a_command_says_how_to_start(room, words):
    assert "no plan here yet" in (await room.thread().say(words)).text


async def test_plain_language_without_a_key_gets_a_note_with_an_example(room):
    seen = await room.thread().say("we have some money for an offsite, can you help?")

    assert "ANTHROPIC_API_KEY" in seen.text and "total $5,000" in seen.text
    assert seen.events == ["NO_PROBLEM_FOUND"]


async def test_side_talk_without_a_key_gets_silence(room):
    talk, _ = await room.start()

    assert (await talk.say("thanks!", to="nobody")).reply is None
    assert (await talk.say("could the rent be nearer 1600", to="nobody")).reply is not None
    for words, to in [("I think 2200 is steep", "nobody"), ("rent 1", "others"), ("", "nobody")]:
        assert (await talk.say(words, "Ben", to)).reply is None
    assert len(talk.versions) == 1


async def test_every_example_in_the_help_works_without_a_key(room):
    talk = room.thread()
    guide = await talk.say("")
    start, *others = guide.reply.sections

    for item in [item for section in others for item in section.items]:
        dated = "3 months from 2027-01; " * (item.text == "grid")
        talk, _ = await room.start(dated + start.items[0].text)
        await talk.say("spent 650 on groceries")
        await talk.say("rent 2100")
        seen = await talk.say(item.text)
        assert seen.reply.kind != "error" and "NO_PROBLEM_FOUND" not in seen.events, item.text


async def test_only_the_starter_or_an_admin_can_have_a_conversation_forgotten(room):
    talk, _ = await room.start()

    asked = await talk.say("forget")
    refused = await talk.click(asked, "Erase", "Ben")
    erased = await talk.click(asked, "Erase")

    assert [each.outcome.forget for each in (asked, refused, erased)] == [False, False, True]
    assert erased.events == ["CONVERSATION_FORGOTTEN"]


@pytest.mark.parametrize("words", ["agree", "undo", "always reserve >= 10%", "forget confirm"])
async def test_a_turn_that_is_not_stored_promises_nothing_that_needs_storing(room, words):
    talk = room.thread(stored=False)
    await talk.say(HOME)

    seen = await talk.say(words)

    assert "conversation_id" in seen.text and seen.events == ["INPUT_REFUSED"]


async def test_a_turn_that_is_not_stored_builds_on_the_quick_syntax_before_it(room):
    past = [HOME, "thanks", "rent 2300", "what if rent 100"]
    talk = room.thread(stored=False, messages=[Said(author=person("Ana"), text=each) for each in past])

    assert (await talk.say("groceries 700")).figures["savings"] == "$1,600"


async def test_events_hold_none_of_peoples_words(room):
    talk, first = await room.start("total 100; secretline 60")
    turns = [
        first,
        *[await talk.say(words) for words in ("secretmore 70", "always secretfund >= 1%", "undo")],
    ]

    events = [event.model_dump_json() for seen in turns for event in seen.outcome.events]

    assert len(events) == 4 and "secret" not in "".join(events)


async def test_a_share_is_a_percentage_and_a_given_figure_is_not_searched(room):
    talk, _ = await room.start()

    assert (await talk.say("what is rent / total")).reply.summary == "44%"
    assert "no plan moves it" in (await talk.say("how low could total go")).text
    assert (await talk.say("how low could used go")).reply.summary == "$5,000"


async def test_why_can_be_asked_as_a_sentence(room):
    talk, _ = await room.start()

    for words in ("Why was savings dropped?", "why was rule 5 dropped", "why not savings"):
        assert (await talk.say(words)).reply.title == "Why rule 5 was trimmed"


async def test_with_no_key_lines_without_a_total_get_a_question(room):
    for answer in ("total 4000", "$4,000"):
        talk, asked = await room.start("rent 1500; rest food")
        assert asked.events == ["QUESTION_ASKED"]
        assert (await talk.say(answer, to="nobody")).figures["food"] == "$2,500"
