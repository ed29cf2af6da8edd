"""After the first plan, a reply holds what changed."""

from collections import Counter

from core.report.text import as_text

MONTH = "total 5000; rent 2200; groceries 600; phone 45; gym 40; want dining >= 400; want savings >= 2000"


def sections(seen):
    return {section.kind: section for section in seen.reply.sections}


async def test_a_change_shows_what_moved_and_counts_the_rest(room):
    talk, first = await room.start(MONTH)

    seen = await talk.say("rent 2300")

    rows = [(row.label, row.figure, row.note) for row in seen.reply.rows]
    assert rows == [
        ("Rent", "$2,300", "was $2,200"),
        ("Savings", "$1,615", "was $1,715"),
        ("4 other lines", "$1,085", "unchanged"),
    ]
    assert list(sections(seen)) == ["changes", "hard", "kept", "dropped"]
    assert "Hard constraints · 5 rules hold\nKept soft constraints · 1 wish is kept\n" in seen.text
    (wish,) = sections(seen)["dropped"].items
    assert "$385 short" in wish.note and wish.details and wish.buttons
    assert len(list(filter(None, as_text(seen.reply).splitlines()))) <= 13
    assert len(first.reply.rows) == 6 and "Show all" not in first.buttons


async def test_a_rule_that_is_new_or_newly_kept_is_listed_in_its_section(room):
    talk, _ = await room.start(MONTH)

    seen = await talk.say("total 5400; savings <= 3000")

    hard, kept = sections(seen)["hard"], sections(seen)["kept"]
    assert ([item.number for item in hard.items], hard.note) == ([8], "5 more rules hold")
    assert ([item.number for item in kept.items], kept.note) == ([7], "1 more wish is kept")
    assert "Dropped soft constraints · None" in seen.text


async def test_show_all_gives_the_version_that_it_was_under(room):
    talk, _ = await room.start(MONTH)
    older, tried = await talk.say("rent 2300"), await talk.say("what if rent 2000")

    whole = await talk.click(tried, "Show all")
    assert whole.reply.rows[0].figure == "$2,000" and len(sections(whole)["hard"].items) == 5
    assert "Adopt" in whole.buttons

    await talk.say("rent 2400")
    whole = await talk.click(older, "Show all")
    assert [row.figure for row in whole.reply.rows][:2] == ["$2,300", "$600"] and not whole.buttons
    assert "This is v2. The plan is now v4." in whole.text and talk.current.number == 4


async def test_the_first_plan_that_works_is_shown_whole(room):
    talk, _ = await room.start("total 1000; rent 1600; phone 45; gym 40")

    seen = await talk.say("total 2000")

    assert [row.label for row in seen.reply.rows][:3] == ["Rent", "Phone", "Gym"]
    assert len(sections(seen)["hard"].items) == 4


async def test_a_cut_gives_its_reason_once(room):
    sheet = b"Item,Amount\nRent,1000\nFood,500\nFuel,300\nPhone,200\nTotal,2000\n"

    seen = await room.thread().say("fit this into 88%", files={"month.csv": sheet})

    dropped = sections(seen)["dropped"].items
    sentences = Counter(each for item in dropped for said in item.details for each in said.split(". "))
    assert len(dropped) == 4 and set(sentences.values()) == {1} and len(seen.reply.rows) == 4
