"""What the real client makes of people's messages, over a loopback gateway."""

import pytest

from bot.discord import storing
from core.incoming import Trouble
from core.report.notices.platforms import not_stored, trouble_text
from core.sheets import MAX_FILE_BYTES
from tests.support import discord_rules as rules
from tests.support.discord_world import BEN, BOT, FORUM, GENERAL, OTHER_BOT, OTHER_ROLE, VOICE

SHEET = {"Budget.CSV": b"name,amount\nrent,30\n"}
without_the_intent = pytest.mark.parametrize("message_content", [False])


@pytest.fixture
async def thread(server, heard):
    """One that Allot was mentioned into."""
    question = server.say("@Allot total 100")
    await heard()
    return server.open_thread(question, owner=BOT)


def files(incoming):
    return {each.name: each.data for each in incoming.attachments}


def place(incoming):
    return incoming.address.channel, incoming.address.thread, incoming.address.audience


def earlier(incoming):
    return [(said.author.name, said.text) for said in incoming.earlier]


async def test_allots_role_is_a_mention_and_no_other_call_is(server, heard):
    for text in (
        "@everyone total 1",
        "@here total 2",
        f"<@&{OTHER_ROLE}> total 3",
        "@Ben total 4",
        "total 5",
    ):
        server.say(text, files=SHEET)
    server.say("@Allot total 6", OTHER_BOT)
    server.say("@Allot total 7", webhook_id="1")
    assert await heard() == []
    assert not any(call.path.startswith(("/files", "/channels")) for call in server.calls)

    by_role, by_name = server.say("@&Allot a >= b & “c”"), server.say("total 9, says @Ben @Allot")
    assert [(each.text, each.author.name, place(each)) for each in await heard()] == [
        ('a >= b & "c"', "Ana", (GENERAL, by_role["id"], "channel")),
        ("total 9, says @Ben", "Ana", (GENERAL, by_name["id"], "channel")),
    ]


async def test_an_edit_a_repeat_and_allots_own_reply_start_nothing(server, heard, thread):
    [question] = server.messages[GENERAL]
    server.deliver(question)
    server.deliver(question | {"content": f"<@{BOT}> total 200"}, "MESSAGE_UPDATE")
    server.say("To carry on, mention @Allot", BOT, thread)
    server.say("@Allot renamed", channel=thread, type=4)
    assert await heard() == []


async def test_a_follow_up_says_whom_it_is_for(server, heard, thread):
    plan, remark = server.say("A plan", BOT, thread), server.say("rent 30", BEN, thread)
    server.say("@Ben really?", channel=thread)
    server.say("really?", channel=thread, reply_to=remark, ping=False)
    server.say("@here look", channel=thread)
    server.say("rent 40", channel=thread, reply_to=plan, ping=False)
    server.say("@Ben @Allot rent 50", channel=thread)
    stored = await heard()
    assert [each.addressed_to for each in stored] == ["nobody", *["others"] * 3, "allot", "allot"]
    assert {place(each) for each in stored} == {(GENERAL, thread, "channel")}


async def test_each_kind_of_place_is_its_own_conversation(server, heard):
    direct, secret = server.direct(BEN), server.open_thread(private=True)
    shared = server.say("A shared plan", BOT)
    server.open_thread(shared, owner=BOT)
    server.say("a", BEN, direct)
    server.say("@Allot b", channel=secret)
    server.say("@Allot c", channel=VOICE)
    post = server.forum_post("Offsite", "@Allot d")
    server.say("e", reply_to=shared)
    assert {each.text: place(each) for each in await heard()} == {
        "a": (direct, direct, "direct"),
        "b": (GENERAL, secret, "members"),
        "c": (VOICE, VOICE, "channel"),
        "d": (FORUM, post["id"], "channel"),
        "e": (GENERAL, shared["id"], "channel"),
    }


async def test_a_first_mention_brings_what_came_before_it(server, heard):
    theirs = server.open_thread(server.say("We have 3000", BEN, files=SHEET | {"cat.png": b"png"}))
    server.say("beep", OTHER_BOT, theirs)
    server.say("@Ben the hotel is 1200", channel=theirs)
    server.say("@Allot thread", channel=theirs)
    server.say("@Allot again", channel=theirs, reply_to=server.messages[GENERAL][0])
    server.forum_post("Party for 30", "@Allot post")
    server.say("@Allot forum", channel=server.forum_post("Offsite for 12", "Rooms are 480", BEN)["id"])
    server.say("@Allot reply", reply_to=server.say("We have 500", BEN, files=SHEET))

    stored = {each.text: each for each in await heard()}
    assert {text: earlier(each) for text, each in stored.items()} == {
        "thread": [("Ben", "We have 3000"), ("Ana", "@Ben the hotel is 1200")],
        "again": [],
        "post": [("Ana", "Party for 30")],
        "forum": [("Ben", "Offsite for 12"), ("Ben", "Rooms are 480")],
        "reply": [("Ben", "We have 500")],
    }
    assert [files(stored[text]) for text in ("thread", "reply", "again")] == [SHEET, SHEET, {}]


async def test_a_forgotten_conversation_is_not_read_back_from_its_thread(server, heard, tray, thread):
    server.say("Ana earns 90,000", BEN, thread)
    await heard()
    server.say("Forgotten.", BOT, thread)
    tray.received.clear()
    server.say("We have 500", BEN, thread)
    server.say("@Allot a party", channel=thread)
    await heard()
    assert [earlier(each) for each in tray.received] == [[("Ben", "We have 500")]]


async def test_a_mention_is_stored_when_the_threads_past_is_hidden(server, heard):
    theirs = server.open_thread(server.say("We have 3000", BEN))
    server.granted.remove("Read Message History")
    server.say("@Allot total 100", channel=theirs)
    [incoming] = await heard()
    assert (incoming.text, incoming.earlier) == ("total 100", [])


async def test_a_channel_that_the_operator_left_out_is_not_read(server, heard, tray):
    tray.closed_channels.add(GENERAL)
    server.say("@Allot total 100", channel=server.open_thread(), files=SHEET)
    assert await heard() == []
    assert not any(call.path.startswith(("/files", "/channels")) for call in server.calls)


async def test_sheets_are_fetched_and_peoples_pictures_are_not(server, heard, thread):
    server.fail("GET", "/files/*", 503)
    server.say("", channel=thread, files=SHEET | {"cat.png": b"png"})
    server.say("", channel=thread, files={"dog.png": b"png"})
    server.say("@Allot", channel=thread, files={"scan.pdf": b"%PDF-"})
    forwarded = server.draft(GENERAL, BEN) | {"attachments": [server.upload("sent.csv", b"a,1")]}
    reference = {"type": 1, "channel_id": GENERAL, "message_id": forwarded["id"]}
    server.say("", channel=thread, message_snapshots=[{"message": forwarded}], message_reference=reference)
    assert [files(each) for each in await heard()] == [SHEET, {"scan.pdf": b"%PDF-"}, {"sent.csv": b"a,1"}]


async def test_a_paste_that_discord_turned_into_a_file_is_still_text(server, heard, thread):
    cells = "name\tamount\n" + "café\t10\n" * 400
    server.say("fit this into 80%", channel=thread, files={"message.txt": cells.encode()})
    [incoming] = await heard()
    assert (incoming.text, incoming.attachments) == (f"fit this into 80%\n{cells}", [])


async def test_a_file_that_is_too_large_or_gone_is_named(server, heard, thread):
    huge = server.upload("huge.xlsx", b"") | {"size": MAX_FILE_BYTES + 1}
    server.fail("GET", "/files/*", 404)
    server.say("", channel=thread, attachments=[huge])
    server.say("", channel=thread, files=SHEET)
    too_large, gone = await heard()
    assert "“huge.xlsx” is larger than" in trouble_text(too_large.trouble) and "Budget.CSV" in trouble_text(
        gone.trouble
    )
    assert sum(call.path.startswith("/files") for call in server.calls) == 1


async def test_a_slow_download_or_a_database_outage_keeps_a_threads_order(server, heard, thread, tray):
    download = server.hold("GET", "/files/*")
    server.say("first", channel=thread, files=SHEET)
    server.say("second", channel=thread)
    server.say("@Allot elsewhere")
    await server.until(lambda: "elsewhere" in tray.texts)
    tray.outages = 1
    download.release.set()
    assert [each.text for each in await heard()] == ["elsewhere", "first", "second"]


async def test_a_mention_or_a_command_that_cannot_be_stored_is_told_so(server, heard, tray, monkeypatch):
    monkeypatch.setattr(storing, "PAUSES", [0])
    tray.outages = 4
    server.say("@Allot total 100")
    command = server.command("total 100")
    assert await heard() == []
    assert list(map(rules.visible, [*server.replies(GENERAL), command.original])) == [not_stored()] * 2


async def test_a_follow_up_that_cannot_be_stored_is_fetched_again(server, heard, thread, tray, monkeypatch):
    monkeypatch.setattr(storing, "PAUSES", [0])
    tray.outages = 2
    server.say("rent 30", channel=thread)
    assert await heard() == []
    server.say("food 20", channel=thread)
    assert [each.text for each in await heard()] == ["rent 30", "food 20"]


@without_the_intent
async def test_without_the_intent_mentions_replies_and_direct_messages_are_read(server, heard, thread, tray):
    server.say("@Allot a", channel=thread, files=SHEET)
    server.say("b", channel=thread, reply_to=server.say("A plan", BOT, thread))
    server.say("c", BEN, server.direct(BEN))
    assert {each.text: (files(each), each.trouble) for each in await heard()} == {
        "a": (SHEET, None),
        "b": ({}, None),
        "c": ({}, None),
    }
    assert ["mentions_only" in each.address.route for each in tray.received] == [True, False, False, False]


@without_the_intent
async def test_without_the_intent_each_person_hears_once_a_day_that_they_were_not_read(server, heard, thread):
    server.say("lunch?")
    server.say("lunch?", channel=server.open_thread())
    server.say("@Ben lunch?", channel=thread)
    assert await heard() == []

    for _ in range(2):
        server.say("rent 30", channel=thread)
        server.say("rent 40", BEN, thread)
    tomorrow = int(server.new_id()) + (86_400_000 << 22)
    server.say("rent 50", channel=thread, id=str(tomorrow))
    assert [(each.author.name, each.trouble) for each in await heard()] == [
        (name, Trouble(kind="discord_hid")) for name in ("Ana", "Ben", "Ana")
    ]


@without_the_intent
async def test_without_the_intent_a_hidden_call_to_allot_is_always_explained(server, heard, thread):
    plan = server.say("A plan", BOT, thread)
    for _ in range(2):
        server.say("@&Allot rent 30", channel=thread)
        server.say("rent 30", channel=thread, reply_to=plan, ping=False)
    assert [each.trouble for each in await heard()] == [
        Trouble(kind="discord_hid_role"),
        Trouble(kind="discord_hid"),
    ] * 2
