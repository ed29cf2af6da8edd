"""A spreadsheet in a thread."""

import pytest

from tests.support.claude import error, input_tokens, prompt_of, tool

SHEET = {"team.csv": b"name,amount\nRent,2000\nTravel,1000\nTools,500\nSnacks,500\nTotal,4000\n"}
OPTIONS = {"ideas.csv": b"name,cost,votes\nPark,600,9\nPool,500,6\nPath,500,6\n"}
BANK = {
    "bank.csv": b"date,description,amount\n" + b"".join(b"2026-01-%02d,Shop,-12\n" % n for n in range(1, 9))
}


async def test_the_sheet_as_it_stood_is_version_1(room):
    talk = room.thread()

    seen = await talk.say("fit this into 80%", files=SHEET)

    assert seen.figures == {"rent": "$1,600", "travel": "$800", "tools": "$400", "snacks": "$400"}
    assert all(part in seen.text for part in ("v2", "was $2,000", "Read 4 rows", "matches"))
    rent = talk.current.problem.constraints[0]
    assert rent.quote.endswith("2") and (rent.author, rent.origin) == ("Ana", None)
    assert (await talk.say("undo")).figures["rent"] == "$2,000"


async def test_a_sheet_alone_is_a_plan_and_a_later_share_is_of_the_sheet(room):
    talk = room.thread()
    assert (await talk.say("", files=SHEET)).figures["rent"] == "$2,000"

    assert (await talk.say("100%", "Ben", "nobody")).reply is None
    assert (await talk.say("fit this into 50%")).figures["rent"] == "$1,000"
    assert (await talk.say("fit this into 75%")).figures["rent"] == "$1,500"


async def test_a_new_total_keeps_the_edits_made_since_and_reading_again_says_it_does_not(room):
    talk = room.thread()
    await talk.say("fit this into 80%", files=SHEET)
    await talk.say("rent 2000")

    refitted = await talk.say("fit this into 75%")
    again = await talk.say("skip row 5")

    assert (refitted.figures["rent"], refitted.figures["travel"]) == ("$2,000", "$500")
    assert "leaves out the changes" in again.text and "snacks" not in again.figures


async def test_quick_syntax_with_the_file_applies_to_its_lines_and_prose_is_said_to_be_unread(room):
    ruled = await room.thread().say("total 3000; rent >= 2000", files=SHEET)
    prose = await room.thread().say("please trim this a little", files=SHEET)

    assert (ruled.figures["rent"], ruled.figures["travel"]) == ("$2,000", "$500")
    assert prose.figures["rent"] == "$2,000" and "not the words" in prose.text


async def test_anyone_may_answer_a_question_about_the_sheet(room):
    talk = room.thread()

    asked = await talk.say("here are the ideas", files=OPTIONS)
    await talk.say("1000", "Ben", "nobody")

    assert asked.reply.kind == "question" and talk.current.result.objective_value.startswith("12")


async def test_the_sheet_as_it_stood_is_not_cut_for_a_standing_rule(room):
    talk = room.thread()
    await talk.say("always reserve >= 10%")

    seen = await talk.say("", files=SHEET)

    assert seen.figures["rent"] == "$1,800" and talk.versions[1].result.values["Rent"] == "2000.00"


async def test_the_sheet_as_it_stood_is_kept_after_a_question(room):
    talk = room.thread()
    await talk.say("always reserve >= 10%")
    await talk.say("", files={"a.csv": b"name,2024 Budget,2025 Budget\nRent,500,600\nFood,300,400\n"})

    assert (await talk.say("column C")).figures["rent"] == "$540"
    assert talk.versions[1].result.values["Rent"] == "600.00"


@pytest.mark.parametrize(
    "words, rent",
    [("what if total 80%", "$1,600"), ("What if we cut by 20%?", "$1,200"), ("what if total 1000", "$500")],
)
async def test_a_what_if_on_the_total_leaves_the_plan(room, words, rent):
    talk = room.thread()
    await talk.say("fit this into 3000", files=SHEET)

    assert (await talk.say(words)).figures["rent"] == rent
    assert talk.current.result.values["Rent"] == "1500.00"
    assert (await talk.say("adopt")).figures["rent"] == rent


async def test_a_cut_is_of_the_present_total(room):
    talk = room.thread()
    await talk.say("fit this into 2000", files=SHEET)

    assert (await talk.say("cut by 10%")).figures["rent"] == "$900"
    assert (await talk.say("cut by 50%")).figures["rent"] == "$450.00"
    await talk.say("undo")
    assert (await talk.say("cut by 20%")).figures["rent"] == "$720"
    assert (await talk.say("total 3000; cut by 20%")).figures["rent"] == "$1,200"


@pytest.mark.parametrize("files", [{"bank.qif": b"!Type:Bank"}, {"photo.png": b"\x89PNG"}, SHEET | OPTIONS])
async def test_a_file_that_is_refused_leaves_the_plan_to_go_on(room, files):
    talk, _ = await room.start()

    assert (await talk.say("", files=files)).events == ["INPUT_REFUSED"]
    assert (await talk.say("total 5200")).figures["savings"] == "$2,000"


@pytest.mark.parametrize("form", ["xlsx", "json"])
async def test_an_exported_plan_starts_another_thread_and_names_no_author_but_its_sender(room, form):
    talk, plan = await room.start()
    [file] = (await talk.say(f"export {form}")).reply.files
    other = room.thread("Ben")

    seen = await other.say("", "Ben", files={file.name: file.data})

    assert seen.figures == plan.figures
    assert {rule.author for rule in other.current.problem.constraints} == {"Ben"}


async def test_plain_headings_need_no_model_even_with_a_key(keyed, claude):
    talk = keyed.thread()
    await talk.say("", files=OPTIONS)

    assert (await talk.say("total 1000")).reply.kind == "plan"
    assert "bank transactions" in (await keyed.thread().say("", files=BANK)).text
    assert claude.requests == []


async def test_claude_maps_a_sheet_at_a_cost_that_does_not_grow_with_its_rows(keyed, claude):
    floor = {"expression": "{line} >= 80% * {amount}", "quote": "nothing is cut by more than 20%"}
    cap = {"expression": '"Item 1" <= 85'}
    claude.respond_with(lambda _: tool("map_sheet", total="90%", row_rules=[floor], rules=[cap]))

    for rows in (20, 200):
        data = "name,amount\n" + "".join(f"Item {n},100\n" for n in range(rows))
        talk = keyed.thread()
        seen = await talk.say("Save a tenth. Nothing is cut by more than 20%", files={"a.csv": data.encode()})
        *_, last_floor, assumed = talk.current.problem.constraints
        assert seen.figures["item 1"] == "$85.00" and (last_floor.author, assumed.origin) == (
            "Ana",
            "assumed",
        )

    small, large = map(input_tokens, claude.requests)
    assert large <= small + 10


async def test_a_sheet_outlasts_an_outage_and_a_question_from_claude(keyed, claude):
    claude.script(error(529), tool("ask_question", question="By how much?"), tool("map_sheet", total="50%"))
    talk = keyed.thread()

    assert (await talk.say("trim this a little", files=SHEET)).events == ["MODEL_UNAVAILABLE"]
    await talk.say("trim it a little")
    seen = await talk.say("by half")

    assert seen.figures["rent"] == "$1,000" and "Snacks" in prompt_of(claude.requests[2])
