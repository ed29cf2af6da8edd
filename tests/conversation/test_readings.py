"""A file that can be read several ways, in a thread, and what a file leaves behind."""

import pytest

from tests.support.claude import prompt_of, tool

YEARS = {"town.csv": b"Service,2025,2026\nRoads,400,500\nParks,100,250\n"}
SHEET = {"team.csv": b"name,amount\nRent,2000\nTravel,1000\nTools,500\n"}
COSTS = {"kit.csv": b"name,cost\nTent,600\nStove,400\n"}
TRACKED = {"may.csv": b"Category,Budget,Actual\nRent,900,900\nFood,300,340\n"}
OPTIONS = {"trip.csv": b"Item,Amount\nTrain,480\nInn,360\nTotal,840\n\nCoach,650\nTent,100\nTotal,750\n"}


async def test_one_question_shows_each_reading_and_a_number_or_a_button_answers(room):
    typed, clicked = room.thread(), room.thread()
    asked = await typed.say("fit this into 80%", files=YEARS)
    again = await clicked.say("fit this into 80%", files=YEARS)

    assert "1. 2026, C2:C3: Roads, Parks. 2 lines, $750" in asked.text
    assert (await typed.say("2")).figures == {"roads": "$320", "parks": "$80"}
    assert (await clicked.click(again, "1")).figures == {"roads": "$400", "parks": "$200"}


async def test_a_plan_names_its_ranges_and_can_be_read_differently(room):
    talk = room.thread()
    await talk.say("fit this into 80%", files=YEARS)
    plan = await talk.say("names A2:A3; amounts C2:C3")

    assert "The names are in A2:A3 and the amounts in C2:C3." in plan.text
    assert (await talk.click(await talk.click(plan, "Read it differently"), "2")).figures["roads"] == "$320"


async def test_costs_are_cut_for_a_share_and_picked_for_a_sum_until_someone_says(room):
    talk, other = room.thread(), room.thread()
    cut = await talk.say("fit this into 80%", files=COSTS)
    picked = await other.say("total 800", files=COSTS)

    assert cut.figures == {"tent": "$480", "stove": "$320"} and "pick whole" in cut.text
    assert "cut evenly" in picked.text and (await other.say("cut evenly")).figures == cut.figures
    assert (await talk.say("total 500")).figures == {"tent": "$300", "stove": "$200"}
    await talk.say("pick whole")
    assert talk.current.result.values == {"Tent": "0", "Stove": "1"}


async def test_claude_chooses_whatever_the_words(keyed, claude):
    claude.script(tool("map_sheet", names="A2:A3", amounts="C2:C3", total="80%"))

    seen = await keyed.thread().say("fit this into 80%", files=YEARS)

    assert seen.figures["roads"] == "$400" and '"amounts": "C2:C3"' in prompt_of(claude.requests[0])


async def test_a_choice_of_claudes_that_counts_a_total_is_asked_about(keyed, claude):
    claude.script(tool("map_sheet", names="A2:A4", amounts="B2:B4", total="80%"))
    talk = keyed.thread()

    asked = await talk.say("fit this into 80%", files=OPTIONS)

    assert asked.reply.kind == "question" and not talk.versions
    assert (await talk.say("names A6:A7; amounts B6:B7")).figures == {"coach": "$520", "tent": "$80"}


async def test_a_file_that_replaces_a_plan_says_so_and_undone_leaves_no_trace(room):
    talk, _ = await room.start("total 900; venue 300; rest band")

    assert "This replaces the plan" in (await talk.say("", files=SHEET)).text
    await talk.say("undo")
    assert (await talk.say("total 1000")).figures == {"venue": "$300", "band": "$700"}


@pytest.mark.parametrize("answer, first", [("yes", "rent"), ("no", "venue")])
async def test_a_file_with_actuals_asks_before_it_replaces_a_plan(room, answer, first):
    talk, _ = await room.start("total 900; venue 300; rest band")

    assert (await talk.say("", files=TRACKED)).reply.kind == "question"
    await talk.say(answer)
    assert next(iter((await talk.say("total 1000")).figures)) == first


@pytest.mark.parametrize("file", [{"a.pdf": b"%PDF"}, {"b.csv": b"a,b\nc,d\n"}])
async def test_a_refused_file_leaves_the_one_before_it(room, file):
    talk = room.thread()
    await talk.say("", files=SHEET)

    assert (await talk.say("", files=file)).reply.kind == "error"
    assert (await talk.say("fit this into 50%")).figures["rent"] == "$1,000"


async def test_an_undone_rule_that_came_with_a_file_stays_undone(room):
    talk = room.thread()
    await talk.say("fit this into 85%; Tools 500", files=SHEET)
    await talk.say("undo")

    assert (await talk.say("Fit this budget into 80% :moneybag:")).figures["tools"] == "$400"


@pytest.mark.parametrize("form", ["csv", "xlsx"])
async def test_a_plans_own_export_is_refitted_in_its_thread(room, form):
    talk, _ = await room.start("total 1000; venue 300; rest band")
    [file] = (await talk.say(f"export {form}")).reply.files
    await talk.say("", files={file.name: file.data})
    await talk.say("fit this into 80%")

    assert sum(map(float, talk.current.result.values.values())) == 800


async def test_raising_a_line_in_an_exported_csv_leaves_the_total(room):
    talk, _ = await room.start("total 1000; venue 300; rest band")
    [file] = (await talk.say("export csv")).reply.files

    seen = await room.thread().say("", files={file.name: file.data.replace(b"300.00", b"1300.00")})

    assert seen.figures == {"venue": "$650", "band": "$350"}


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Posten\tBetrag\nMiete\t14.400,00 €\nStrom\t3.600,00 €\n\ntotal 15.000 €", [12000, 3000]),
        ("fit this into 50% Item\tAmount\nChairs\t500\nTables\t700", [250, 350]),
        ("fit this into 50% Chairs\t500\nTables\t700", [250, 350]),
        ("Item\tAmount\nChairs\t500\nTables\t700 fit this into 50%", [250, 350]),
        ('Item\tAmount\n"Hall and\nService charge"\t500\nTables\t700', [500, 700]),
        ("Item    Min    Max\nFun        300\nRent    100    1900\n\ntotal 2200", [300, 1900]),
        ("Item    Amount\nRent    500\nTV      700", [500, 700]),
        ("Item\tAmount\tRequired\nHall\t500\tyes\nBand\t700\t\n\ntotal 600", [500, 100]),
    ],
)
async def test_pasted_cells_and_the_words_round_them(room, text, expected):
    talk, _ = await room.start(text)

    assert list(map(float, talk.current.result.values.values())) == expected
    assert not any('"' in name or "%" in name for name in talk.current.result.values)
