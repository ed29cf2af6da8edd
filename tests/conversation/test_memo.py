"""What belongs to a version comes and goes with it, and what is waited for outlasts an interruption."""

FIRST = {"a.csv": b"Category,Budget\nRent,600\nFood,400\n"}
SECOND = {"a.csv": b"Category,Budget\nTents,300\nBoats,100\n"}


async def test_an_undone_file_leaves_no_trace(room):
    talk, _ = await room.start("total 900; venue 300; rest band")
    await talk.say("", files=FIRST)
    await talk.say("undo")
    assert (await talk.say("total 1000")).figures == {"venue": "$300", "band": "$700"}


async def test_undo_returns_to_the_earlier_file_of_the_same_name(room):
    talk = room.thread()
    await talk.say("", files=FIRST)
    await talk.say("", files=SECOND)
    await talk.say("undo")
    assert (await talk.say("fit this into 50%")).figures == {"rent": "$300", "food": "$200"}


async def test_undo_takes_back_the_rules_that_came_with_a_file(room):
    talk = room.thread()
    await talk.say("fit this into 85%; Rent 590", files=FIRST)
    await talk.say("undo")
    assert (await talk.say("fit this into 80%")).figures == {"rent": "$480", "food": "$320"}


async def test_a_refused_file_does_not_displace_the_plans_own(room):
    talk = room.thread()
    await talk.say("", files=FIRST)
    assert (await talk.say("", files={"b.pdf": b"%PDF-1.4"})).reply.kind == "error"
    assert (await talk.say("total 500")).figures == {"rent": "$300", "food": "$200"}


async def test_a_question_about_a_file_is_open_again_after_a_confirmation(room):
    talk = room.thread()
    await talk.say("", files={"ideas.csv": b"name,cost,votes\nPark,600,9\nPool,500,6\n"})
    assert talk.thread.position.memo.question.kind == "file"
    await talk.say("forget")
    assert talk.thread.position.memo.question.kind == "confirmation"
    await talk.say("no")
    assert talk.thread.position.memo.question.kind == "file"
    assert (await talk.say("1000")).reply.kind == "plan"
    assert talk.thread.position.memo.question is None


async def test_a_version_is_worded_again_in_another_language(room, monkeypatch):
    talk, _ = await room.start()
    await talk.say("rent 2000")

    def in_short(before, after, locale):
        return "neu" if before is None else "geändert"

    monkeypatch.setattr("core.conversation.history.change_summary", in_short)
    assert "v1: New budget" in (await talk.say("versions")).text
    await talk.say("language de")
    listed = (await talk.say("versions")).reply.sections[0].items
    assert [item.text for item in listed] == ["v2: geändert", "v1: neu"]
