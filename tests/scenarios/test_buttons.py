"""Buttons and forms, none of which needs a model."""

from tests.scenarios.plans import HOME, SECTIONS, figure, trip
from tests.support.claude import new_message, tool


async def test_a_fix_and_an_undo_work_after_a_restart(keyless):
    thread, plan = await keyless.start(HOME)
    await keyless.driver.restart()

    [fixed] = await keyless.click(thread, plan, "Raise", "Ben")
    [undone] = await keyless.click(thread, fixed, "Undo")

    assert "$5,200" in fixed.text and figure(fixed, "savings") == "$2,000"
    assert figure(undone, "savings") == "$1,800"


async def test_the_edit_form_changes_softens_ranks_and_removes_a_rule(keyless):
    thread, plan = await keyless.start(HOME)

    async def edit(message, values):
        await keyless.driver.click(message, "Edit", "Ana")
        [edited] = await keyless.fill(thread, values)
        return edited

    plan = await edit(plan, {"Rule": "2", "Change it to": "rent 2300"})
    assert figure(plan, "savings") == "$1,700"
    plan = await edit(plan, {"Rule": "3", "Hard, soft or remove": "soft", "Priority": "9"})
    assert (figure(plan, "savings"), figure(plan, "groceries")) == ("$2,000", "$300")
    plan = await edit(plan, {"Rule": "4", "Hard, soft or remove": "remove"})
    assert figure(plan, "groceries") == "$600"
    assert plan.text.partition(SECTIONS[2])[2].startswith(" · None")


async def test_a_what_if_changes_nothing_until_adopted_and_an_agreed_plan_takes_proposals(keyless):
    thread, _ = await keyless.start(HOME)
    [what_if] = await keyless.say(thread, "what if rent 2000", "Ben")
    [unchanged] = await keyless.say(thread, "plan")
    assert (figure(what_if, "rent"), figure(unchanged, "rent")) == ("$2,000", "$2,200")

    [adopted] = await keyless.click(thread, what_if, "Adopt")
    assert figure(adopted, "rent") == "$2,000"
    [agreed] = await keyless.click(thread, adopted, "Agree")
    assert "Ana" in agreed.text

    [proposal] = await keyless.say(thread, "rent 1000", "Ben")
    [standing] = await keyless.say(thread, "plan")
    assert "Adopt" in proposal.buttons and figure(standing, "rent") == "$2,000"


async def test_a_suggested_answer_is_taken_as_the_clickers_words(chat, claude):
    claude.script(
        tool("ask_question", question="What is the total?", suggestions=["$2,000", "$3,000"]), trip()
    )
    thread, question = await chat.start("a trip where the hotel is 1200")

    [plan] = await chat.click(thread, question, "$3,000", "Ben")

    assert new_message(claude.requests[1]) == "$3,000" and figure(plan, "Food") == "$1,800"


async def test_a_button_on_an_older_version_says_so_and_overwrites_nothing(keyless):
    thread, old = await keyless.start(HOME)
    await keyless.say(thread, "rent 2300")

    said = await keyless.click(thread, old, "Raise", "Ben") + keyless.driver.shown(
        keyless.driver.private("Ben")
    )
    [current] = await keyless.say(thread, "plan")

    [notice] = said
    assert "v1" in notice.text and "v2" in notice.text
    assert figure(current, "savings") == "$1,700"


async def test_a_double_click_acts_once(keyless):
    thread, _ = await keyless.start(HOME)
    await keyless.say(thread, "rent 2300")
    [third] = await keyless.say(thread, "rent 2400")

    await keyless.driver.click(third, "Undo", "Ana")
    await keyless.driver.click(third, "Undo", "Ana")
    await keyless.settle()

    [undone] = keyless.driver.shown(thread)[3:]
    assert figure(undone, "rent") == "$2,300"


async def test_a_button_changes_only_its_own_conversation(keyless):
    first, plan = await keyless.start(HOME)
    second, _ = await keyless.start(HOME, "Ben")

    [fixed] = await keyless.click(first, plan, "Raise", "Ben")
    [untouched] = await keyless.say(second, "plan")

    assert (figure(fixed, "savings"), figure(untouched, "savings")) == ("$2,000", "$1,800")
