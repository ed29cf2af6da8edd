"""Text, names, files and earlier messages, as a turn is given them."""

import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.slack import text
from core.report.notices.platforms import trouble_text
from core.sheets import MAX_FILE_BYTES
from tests.support.slack import ANA, BEN, BOT_USER, CHANNEL, Slack, dm
from tests.support.slack_api import Upload

NAMES = {BEN: "Ben"}.get


@pytest.mark.parametrize(
    ("raw", "typed"),
    [
        ("a &gt;= b &amp; c &lt; d", "a >= b & c < d"),
        ("&amp;lt; &quot;", "&lt; &quot;"),
        (f"<@{BOT_USER}>: total 5", "total 5"),
        (f"total 5 <@{BOT_USER}|allot>", "total 5"),
        (f"<@{BOT_USER}>\xa0total 5\nrent 2", "total 5\nrent 2"),
        (f"give <@{BEN}> 5 and <@U0NEW|cy> 6", "give @Ben 5 and @cy 6"),
        (f"&lt;@{BEN}&gt;", f"<@{BEN}>"),
        ("<#C1|food> <!here> <!subteam^S1|@finance>", "#food @here @finance"),
        ("by <!date^1392734382^{date}|18 Feb>", "by 18 Feb"),
        ("<http://booking.com|booking.com> <tel:200-3000|200-3000>", "booking.com 200-3000"),
        (
            "<mailto:a@example.com> <https://example.com/?a=1&amp;b=2>",
            "a@example.com https://example.com/?a=1&b=2",
        ),
        ("“car loan” ‘x’", "\"car loan\" 'x'"),
        ("```total 5\nrent 2``` and `2 * a * 3`", "total 5\nrent 2 and 2 * a * 3"),
    ],
)
def test_text_is_decoded_to_what_was_typed(raw, typed):
    assert text.decoded(raw, BOT_USER, NAMES) == typed


@pytest.mark.parametrize(
    ("raw", "styled", "typed"),
    [
        ("*total $5,000*\n_R&amp;D_ *_200_*", ["total $5,000 ", "R&D", "200"], "total $5,000\nR&amp;D 200"),
        ("*rent* 5; *rent* 6", ["rent", "rent"], "rent 5; rent 6"),
        ("a = 5 *100* 200", ["100"], "a = 5 *100* 200"),
        ("a *b* c; my_own_line", [], "a *b* c; my_own_line"),
    ],
)
def test_bold_and_italics_lose_their_marks_and_arithmetic_keeps_its_own(raw, styled, typed):
    runs = [{"type": "text", "text": words, "style": {"bold": True}} for words in styled]
    block = {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": runs}]}

    assert text.unstyled({"text": raw, "blocks": [block]}) == typed


@given(st.lists(st.sampled_from([*"<>&;@#!|*_ a1é", "&amp;", "&lt;", f"<@{BOT_USER}>"])).map("".join))
def test_whatever_slack_escaped_comes_back_unchanged(typed):
    assert text.decoded(html.escape(typed, quote=False), BOT_USER, NAMES) == typed.strip()


@pytest.mark.parametrize(
    ("typed", "addressee"),
    [
        ("@Ben ask @Allot", "allot"),
        ("@Ben is 900 enough?", "others"),
        ("hey @Ben, is 900 enough", "others"),
        ("is 900 enough, @Ben?", "others"),
        ("@here any objections", "others"),
        ("give @Ben $200", "nobody"),
        ("@Ana paid 120 for food", "nobody"),
        ("@Ana paid @Ben 50", "nobody"),
        ("people @Ana, @Ben", "nobody"),
        ("people Cy, Di, @Ben", "nobody"),
        ("spent 90 on boat, split between me, @Ben", "nobody"),
        ("@Ana paid 120 for food?", "others"),
        ("@Ana paid @Ben already", "others"),
        ("@here paid 120 for food", "others"),
        ("@Ana paid 120 for food, @Ben", "others"),
        ("people complained, @Ben", "others"),
        ("we paid 90, so split it, @Ben", "others"),
        ("rent 40\nis that enough, @Ben?", "others"),
        ("the rest goes to @Ben", "nobody"),
    ],
)
def test_a_name_addresses_someone_only_at_either_end_of_a_message(typed, addressee):
    assert text.addressee(Slack().encode(typed), BOT_USER) == addressee


async def test_a_name_is_looked_up_once(slack, heard):
    for _ in range(2):
        [incoming] = await heard(slack.say("@Allot give @Ben 200"))
        assert (incoming.author.name, incoming.text) == ("Ana", "give @Ben 200")

    assert slack.count("users.info") == 2


async def test_a_name_that_slack_withholds_costs_no_message(slack, heard, caplog):
    slack.scopes.remove("users:read")

    [incoming] = await heard(slack.say("@Allot total 100"))

    assert (incoming.author.name, incoming.text, incoming.trouble) == (ANA, "total 100", None)
    assert "users:read" in caplog.text


async def test_pasted_cells_are_read_as_a_table(slack, heard):
    table = [["Name", "Note", "Amount"], ["R&D", "", 0], ['Say "hi"', "a\tb", 1250.5]]

    [incoming] = await heard(slack.say("@Allot fit this", table=table))

    [cells] = incoming.attachments
    assert cells.name == "pasted.tsv"
    assert cells.data.decode() == 'Name\tNote\tAmount\nR&D\t\t0\n"Say ""hi"""\t"a\tb"\t1250.5\n'


async def test_a_sign_in_page_in_place_of_a_file_names_the_scope(slack, heard):
    slack.scopes.remove("files:read")

    [incoming] = await heard(slack.say("@Allot", files={"a.csv": b"1"}))

    assert "files:read" in trouble_text(incoming.trouble) and incoming.attachments == []


async def test_a_download_is_tried_again_and_a_deleted_file_is_explained(slack, heard):
    slack.fail("download", 500)
    [kept] = await heard(slack.say("@Allot", files={"a.csv": b"1"}))
    deleted = slack.say("@Allot", files={"b.csv": b"2"})
    slack.uploads.clear()
    [lost] = await heard(deleted)

    assert kept.attachments[0].data == b"1" and "“b.csv” is no longer in Slack" in trouble_text(lost.trouble)


async def shared(slack, heard, data=b"1", stub=False, **described):
    """A direct message whose file Slack describes like this."""
    upload = slack.uploads["F1"] = Upload("F1", "a.csv", data, len(data))
    file = {"id": "F1", "file_access": "check_file_info"} if stub else slack.file_json(upload) | described
    message = {"type": "message", "subtype": "file_share", "user": ANA, "channel": dm(ANA), "files": [file]}
    [incoming] = await heard(slack.event(message | {"ts": slack.new_ts()}))
    return incoming


async def test_a_stub_from_slack_connect_and_an_untitled_snippet_are_read(slack, heard):
    stub = await shared(slack, heard, stub=True)
    snippet = await shared(slack, heard, name="Untitled")

    assert [one.attachments[0].name for one in (stub, snippet)] == ["a.csv", "Untitled.csv"]


async def test_a_file_with_only_its_private_url_is_read(slack, heard):
    incoming = await shared(slack, heard, url_private_download=None, url_private=f"{slack.url}/files-pri/F1")

    assert incoming.attachments[0].data == b"1" and slack.count("files.info") == 0


async def test_a_file_over_the_limit_is_refused_whether_or_not_its_size_is_given(slack, heard):
    declared = await shared(slack, heard, size=MAX_FILE_BYTES + 1)
    assert "10 MB" in trouble_text(declared.trouble) and slack.count("download") == 0

    assert "10 MB" in trouble_text((await shared(slack, heard, bytes(MAX_FILE_BYTES + 1), size=1)).trouble)
    assert (await shared(slack, heard, bytes(MAX_FILE_BYTES))).trouble is None


async def test_the_token_goes_to_no_host_but_slacks(slack, heard):
    with Slack() as elsewhere:
        linked = await shared(slack, heard, url_private_download=f"{elsewhere.url}/files-pri/F1")
        external = await shared(slack, heard, is_external=True)

    assert "outside Slack" in trouble_text(linked.trouble) and "outside Slack" in trouble_text(
        external.trouble
    )
    assert elsewhere.calls == [] and slack.count("download") == 0


async def test_only_files_that_may_be_meant_for_allot_are_downloaded(slack, heard):
    thread = slack.say("lunch?").ts
    [for_ben] = await heard(slack.say("@Ben look", thread=thread, files={"a.csv": b"1"}))
    files = {"cat.png": b"1", "b.xlsx": b"2", "c.json": b"3"}
    [dropped] = await heard(slack.say("", thread=thread, files=files))

    assert for_ben.attachments == [] and [file.name for file in dropped.attachments] == ["b.xlsx", "c.json"]


async def test_joining_a_long_thread_reads_its_opening_and_its_latest_messages(slack, heard, tray):
    slack.page_size = 25
    thread = slack.add(CHANNEL, BEN, {"text": "We have 3000 &amp; no more"}).ts
    for n in range(70):
        slack.add(CHANNEL, ANA, {"text": str(n)}, thread)

    [joined] = await heard(slack.say("@Allot work it out", thread=thread))
    tray.known.add(thread)
    [again] = await heard(slack.say("@Allot again", thread=thread))

    assert [said.text for said in joined.earlier] == ["We have 3000 & no more", *map(str, range(21, 70))]
    assert joined.earlier[0].author.name == "Ben" and again.earlier == []


async def test_a_mention_under_a_spreadsheet_is_about_it_unless_it_brings_its_own(slack, heard):
    thread = slack.say("", BEN, files={"theirs.csv": b"1", "cat.png": b"2"}).ts

    [bare] = await heard(slack.say("@Allot fit this into 80%", thread=thread))
    [with_own] = await heard(slack.say("@Allot fit this", thread=thread, files={"mine.csv": b"3"}))

    names = [[file.name for file in one.attachments] for one in (bare, with_own)]
    assert names == [["theirs.csv"], ["mine.csv"]]


async def test_a_thread_that_cannot_be_read_names_the_scope_and_the_message_goes_on(slack, heard):
    slack.scopes.remove("channels:history")
    thread = slack.say("We have 3000", BEN).ts

    [incoming] = await heard(slack.say("@Allot total 100", thread=thread))

    [note] = slack.ephemeral()
    assert "channels:history" in note.text and note.thread == thread
    assert (incoming.text, incoming.earlier, incoming.trouble) == ("total 100", [], None)
