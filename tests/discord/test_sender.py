"""The sender as a worker has it: logged in, with no gateway and no cache."""

import asyncio
import logging
from datetime import UTC, datetime, timedelta

import discord
import pytest

from core.incoming import Address
from core.report.reply import Action, Button, File, Reply
from core.runtime.ports import Undeliverable
from tests.support import discord_rules as rules
from tests.support.discord_world import ANA, FORUM, GENERAL, GUILD

SALARY = Reply(
    kind="plan",
    title="Salaries · v1",
    paragraphs=["Ana gets $90,000"],
    buttons=[Button(label="Undo", action=Action(says="undo"), token="t")],
)
EXPORT = SALARY.model_copy(update={"files": [File(name="plan.csv", media_type="text/csv", data=b"a,1")]})
MESSAGES = "/channels/*/messages"


def address(thread, *, channel=GENERAL, since="1", route=(), **more):
    route = {"user": ANA, "since": since, **dict(route)}
    return Address(platform="discord", workspace=GUILD, channel=channel, thread=thread, route=route, **more)


@pytest.fixture
def mention(server):
    id = server.say("@Allot salaries")["id"]
    return address(id, since=id, route={"new_thread": "salaries"})


@pytest.fixture
def thread(server):
    return address(server.open_thread())


def deferred(server, *, channel=GENERAL, share_as="thread", acknowledged=True, minutes=15):
    interaction = server.command("salaries", channel=channel)
    if acknowledged:
        acknowledge(server, interaction)
    return interaction, address(
        interaction.id,
        channel=channel,
        since=interaction.id,
        route={"thinking": "yes", "share_as": share_as},
        audience="asker",
        response_token=interaction.token,
        expires_at=datetime.now(UTC) + timedelta(minutes=minutes),
    )


def acknowledge(server, interaction):
    interaction.seconds = 0
    interaction.original = server.draft(interaction.channel, ANA) | {"flags": rules.EPHEMERAL | rules.LOADING}


def texts(server, channel):
    return [rules.visible(message) for message in server.replies(channel)]


@pytest.mark.parametrize("signs", [0, 2])
async def test_a_mention_gets_one_thread_whoever_makes_it(server, sender, mention, signs):
    for _ in range(signs):
        await sender.working(mention)
    posted = await sender.send(mention, SALARY, "k", again=False)
    assert server.channels[mention.thread]["name"] == "salaries"
    assert texts(server, mention.thread) == ["Salaries · v1\n\nAna gets $90,000"]
    assert posted.link == f"https://discord.com/channels/{GUILD}/{mention.thread}"
    assert sum(call.path.endswith("/typing") for call in server.calls) == signs


async def test_the_nonce_depends_on_the_key_alone(server, adapter, thread):
    for key in ("first" * 20, "first" * 20, "second"):
        async with adapter.sender() as restarted:
            await restarted.send(thread, SALARY, key, again=False)
    first, repeated, second = (call.body["nonce"] for call in server.posts())
    assert first == repeated != second
    assert len(server.replies(thread.thread)) == 2


@pytest.mark.parametrize("rejections", [0, 1])
async def test_a_late_retry_finds_its_own_reply_among_identical_ones(server, sender, thread, rejections):
    server.fail("POST", MESSAGES, 400, code=50035, times=rejections)
    await sender.send(thread, SALARY, "first", again=False)
    for n in range(120):
        server.say(f"chatter {n}", channel=thread.thread)
    server.nonces.clear()
    await sender.send(thread, SALARY, "first", again=True)
    assert len(server.replies(thread.thread)) == 1
    await sender.send(thread, SALARY, "second", again=True)
    assert len(server.replies(thread.thread)) == 2


async def test_a_retry_before_the_thread_exists_makes_it(server, sender, mention):
    await sender.send(mention, SALARY, "k", again=True)
    assert len(server.replies(mention.thread)) == 1


async def test_rate_limits_are_waited_out_with_the_files_intact(server, sender, thread):
    server.fail("POST", MESSAGES, 429, times=3)
    await sender.send(thread, EXPORT, "k", again=False)
    assert [server.files_of(message) for message in server.replies(thread.thread)] == [{"plan.csv": b"a,1"}]


@pytest.mark.parametrize(("status", "times"), [(429, 5), (503, 1), (401, 1)])
async def test_passing_trouble_is_left_for_a_retry(server, sender, thread, status, times):
    server.fail("POST", MESSAGES, status, times=times)
    with pytest.raises(discord.HTTPException):
        await sender.send(thread, SALARY, "k", again=False)
    assert server.replies(thread.thread) == []


async def test_a_server_error_after_the_post_took_effect_does_not_post_twice(server, sender, thread):
    server.fail("POST", MESSAGES, 500, after=True)
    await sender.send(thread, EXPORT, "k", again=False)
    assert (len(server.posts()), len(server.replies(thread.thread))) == (2, 1)


async def test_a_plain_message_follows_a_rejection(server, sender, thread):
    server.fail("POST", MESSAGES, 400, code=50035)
    await sender.send(thread, EXPORT, "k", again=False)
    [message] = server.replies(thread.thread)
    assert "Ana gets $90,000" in message["content"]
    assert (message["components"], list(server.files_of(message))) == ([], ["plan.csv"])


async def test_rejected_files_are_named_under_the_text(server, sender, thread):
    server.fail("POST", MESSAGES, 413, code=40005, times=2)
    await sender.send(thread, EXPORT, "k", again=False)
    [text] = texts(server, thread.thread)
    assert "Ana gets $90,000" in text and "didn't take plan.csv" in text


async def test_a_reply_rejected_in_every_form_is_undeliverable(server, sender, thread):
    server.fail("POST", MESSAGES, 400, code=200000, times=3)
    with pytest.raises(Undeliverable, match="200000"):
        await sender.send(thread, SALARY, "k", again=False)


@pytest.mark.parametrize(
    ("permission", "place"),
    [
        ("Attach Files", "thread"),
        ("Create Public Threads", "channel"),
        ("Read Message History", "channel"),
        ("Send Messages in Threads", "channel"),
    ],
)
async def test_a_missing_permission_is_named_with_the_answer(server, sender, mention, permission, place):
    server.granted.remove(permission)
    await sender.send(mention, EXPORT, "k", again=False)
    [text] = texts(server, mention.thread if place == "thread" else GENERAL)
    assert permission in text and "Ana gets $90,000" in text


async def test_a_refused_thread_name_does_not_lose_the_answer(server, sender, mention):
    server.fail("POST", "/channels/*/threads", 400, code=200001)
    await sender.send(mention, SALARY, "k", again=False)
    [text] = texts(server, GENERAL)
    assert "wouldn't let me start a thread" in text and "Ana gets $90,000" in text


async def test_an_answer_for_a_locked_thread_goes_to_its_asker_alone(server, sender, thread):
    server.channels[thread.thread]["thread_metadata"]["locked"] = True
    await sender.send(thread, SALARY, "k", again=False)
    [message] = server.replies(server.direct(ANA))
    assert "locked" in rules.visible(message) and "Ana gets $90,000" in rules.visible(message)
    assert rules.of_type(message, rules.BUTTON) == []
    assert server.replies(GENERAL) == []


async def test_with_nowhere_to_post_the_error_names_the_permission(server, sender, mention):
    server.granted -= {"Send Messages", "Send Messages in Threads"}
    server.takes_dms = False
    with pytest.raises(Undeliverable, match="Send Messages in Threads"):
        await sender.send(mention, SALARY, "k", again=False)


async def test_a_deleted_question_is_not_answered(server, sender, mention):
    server.messages[GENERAL].clear()
    with pytest.raises(Undeliverable, match="deleted"):
        await sender.send(mention, SALARY, "k", again=False)


async def test_a_private_answer_replaces_the_placeholder_however_often_it_is_sent(server, sender):
    interaction, asker = deferred(server)
    for again in (False, True):
        posted = await sender.send(asker, EXPORT, "k", again=again)
    await sender.done(asker)
    assert "Ana gets $90,000" in rules.visible(interaction.original)
    assert interaction.original["flags"] & rules.EPHEMERAL
    assert (interaction.follow_ups, server.posts(), posted.link) == ([], [], None)


async def test_an_answer_that_beats_the_acknowledgement_waits_for_it(server, sender):
    interaction, asker = deferred(server, acknowledged=False)
    sending = asyncio.create_task(sender.send(asker, EXPORT, "k", again=False))
    await server.until(lambda: any(call.method == "PATCH" for call in server.calls))
    acknowledge(server, interaction)
    await sending
    assert server.files_of(interaction.original) == {"plan.csv": b"a,1"}


async def test_a_silent_turn_does_not_leave_discord_thinking(server, sender):
    interaction, asker = deferred(server)
    await sender.working(asker)
    await sender.done(asker)
    assert interaction.answered and "Nothing changed" in rules.visible(interaction.original)


@pytest.mark.parametrize("minutes", [-1, 5], ids=["by our clock", "by Discord's word"])
async def test_an_expired_token_never_leaks_a_private_answer(server, sender, minutes):
    interaction, asker = deferred(server, minutes=minutes)
    interaction.expired = True
    await sender.send(asker, SALARY, "k", again=False)
    await sender.done(asker)
    assert "Ana gets $90,000" in texts(server, server.direct(ANA))[0]

    server.takes_dms = False
    with pytest.raises(Undeliverable):
        await sender.send(asker, SALARY, "another", again=False)
    assert {call.path for call in server.posts()} == {f"/channels/{server.direct(ANA)}/messages"}


async def test_a_rate_limit_does_not_log_the_interactions_token(server, sender, caplog):
    interaction, asker = deferred(server)
    server.fail("PATCH", "/webhooks/*", 429)
    with caplog.at_level(logging.WARNING):
        await sender.send(asker, SALARY, "k", again=False)
    assert "rate limited" in caplog.text and interaction.token not in caplog.text


@pytest.mark.parametrize(("channel", "share_as"), [(GENERAL, "thread"), (FORUM, "post")])
async def test_sharing_starts_one_thread_even_when_retried(server, sender, channel, share_as):
    _, asker = deferred(server, channel=channel, share_as=share_as)
    first = await sender.start_thread(asker, SALARY, "k", again=False)
    server.nonces.clear()
    assert await sender.start_thread(asker, SALARY, "k", again=True) == first
    [thread] = server.guild()["threads"]
    assert (thread["id"], thread["parent_id"], thread["name"]) == (
        first.address.thread,
        channel,
        "Salaries · v1",
    )
    assert (first.address.audience, first.address.response_token) == ("channel", None)
    assert len(server.replies(GENERAL) + server.replies(thread["id"])) == 1


async def test_a_forum_that_requires_a_tag_says_what_to_do(server, sender):
    server.fail("POST", "/channels/*/threads", 400, code=40067)
    with pytest.raises(Undeliverable, match="need a tag"):
        await sender.start_thread(
            deferred(server, channel=FORUM, share_as="post")[1], SALARY, "k", again=False
        )


async def test_a_share_that_cannot_have_a_thread_leaves_nothing_up(server, sender):
    server.granted.remove("Create Public Threads")
    with pytest.raises(Undeliverable, match="Create Public Threads"):
        await sender.start_thread(deferred(server)[1], SALARY, "k", again=False)
    assert server.replies(GENERAL) == []
