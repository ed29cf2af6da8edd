"""Which messages get an answer when no model can say whether they were meant for Allot."""

import pytest

from tests.support.claude import error


@pytest.mark.parametrize(
    ("between", "who"), [([], "Ben"), (["one sec"], "Ana"), (["hm", "who knows"], "Ben")]
)
async def test_anyone_may_give_the_missing_total_and_not_at_once(room, between, who):
    talk, asked = await room.start("rent 2200; food 300")
    for words in between:
        assert (await talk.say(words, to="nobody")).reply is None

    seen = await talk.say("total 5000", who, "nobody")

    assert "What is the total?" in asked.text
    assert (seen.figures["rent"], seen.figures["food"]) == ("$2,200", "$300")


async def test_a_command_that_lacks_only_its_total_does_not_blame_the_key(room):
    seen = await room.thread(audience="asker").command("rent 2200; food 300")

    assert "starts with its total" in seen.text and "ANTHROPIC_API_KEY" not in seen.text


@pytest.mark.parametrize(
    ("words", "answered"),
    [
        ("want car loan >= 300", True),
        ("add gym 30 euro", True),
        ("Rent 2300 please", True),
        ("rent is really 2200?", False),
        ("rent went up 10% last year, and it will again", False),
        ("see you at 5", False),
    ],
)
async def test_among_several_people_only_a_near_miss_gets_a_hint(room, words, answered):
    talk, _ = await room.start()
    await talk.say("nice", "Ben", "nobody")

    seen = await talk.say(words, to="nobody")

    assert (seen.reply is not None, len(talk.thread.versions)) == (answered, 1)


async def test_an_outage_is_told_once_to_people_who_chat_and_to_each_new_try(keyed, claude):
    said = [
        ("Ben", "spend less on dining", "nobody", True),
        ("Ana", "lunch?", "nobody", False),
        ("Ben", "sure", "nobody", False),
        ("Ben", "spend less on dining", "nobody", True),
        ("Ana", "could we get savings up to 2100", "nobody", True),
        ("Ana", "are you there", "allot", True),
    ]
    talk = keyed.thread()
    await talk.command("total 5000; rent 2200; rest savings")
    claude.script(*[error(529)] * len(said))

    seen = [await talk.say(words, who, to) for who, words, to, _ in said]

    assert [each.reply is not None for each in seen] == [told for *_, told in said]
    assert all(each.events == ["MODEL_UNAVAILABLE"] for each in seen)
