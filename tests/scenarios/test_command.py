"""/budget: the private quick solve."""

from tests.scenarios.plans import HOME, figure, files_in, trip
from tests.support.claude import tool


async def test_quick_syntax_needs_no_model_and_anything_else_goes_to_claude(chat, claude):
    [quick] = await chat.command(HOME)
    assert figure(quick, "savings") == "$1,800" and claude.requests == []

    claude.script(trip())
    [read] = await chat.command("3000 for a trip, and the hotel is 1200")
    assert figure(read, "Food") == "$1,800" and len(claude.requests) == 1

    assert chat.driver.visible_to_all() == [] and chat.driver.shown(chat.driver.private("Ben")) == []


async def test_a_private_question_can_be_answered_with_no_thread_to_type_in(chat, claude):
    private = chat.driver.private("Ana")
    claude.script(tool("ask_question", question="What is the total?"), trip("2000"))
    [question] = await chat.command("a trip where the hotel is 1200")

    await chat.driver.click(question, "Answer", "Ana")
    [plan] = await chat.fill(private, {"Your answer": "about 2000"})

    assert figure(plan, "Food") == "$800" and chat.driver.visible_to_all() == []


async def test_a_shared_plan_becomes_a_thread_that_anyone_can_continue(keyless):
    [private] = await keyless.command(HOME)
    await keyless.click(keyless.driver.private("Ana"), private, "Share")

    [thread] = keyless.driver.started()
    [shared] = keyless.driver.shown(thread)
    assert figure(shared, "savings") == "$1,800"
    [fixed] = await keyless.click(thread, shared, "Raise", "Ben")
    assert figure(fixed, "savings") == "$2,000"
    [revised] = await keyless.say(thread, "groceries 500", "Ben")
    assert figure(revised, "groceries") == "$500"


async def test_with_no_text_it_opens_a_form_whose_wishes_rank_in_order(keyless):
    private = await keyless.driver.command("Ana", "")
    form = await keyless.until(lambda: keyless.driver.form("Ana"))
    total, musts, wishes = form.fields

    values = {total: "$1,000", musts: "rent 600\nfood 100", wishes: "gym at least 250\nbooks at least 200"}
    [plan] = await keyless.fill(private, values)

    assert (figure(plan, "gym"), figure(plan, "books")) == ("$250", "$50")
    assert keyless.driver.visible_to_all() == []


async def test_help_leads_to_the_channels_rules_and_plans_but_not_to_private_ones(keyless):
    thread, _ = await keyless.start(HOME)
    await keyless.say(thread, "always reserve >= 10%")
    await keyless.command("total $777; secret 700")
    private = keyless.driver.private("Ben")

    [help_] = await keyless.command("help", "Ben")
    [standing] = await keyless.click(private, help_, "Standing rules", "Ben")
    [plans] = await keyless.click(private, help_, "Recent plans", "Ben")

    assert "want dining >= 400" in help_.text
    assert "reserve" in standing.text.lower() and "10%" in standing.text
    assert len(plans.live) == 1 and sum(label.startswith("Copy") for label in plans.buttons) == 1


async def test_a_private_plans_files_stay_private(keyless):
    private = keyless.driver.private("Ana")
    [plan] = await keyless.command(HOME)

    [workbook] = files_in(await keyless.click(private, plan, "Export")).values()

    assert workbook.startswith(b"PK") and keyless.driver.visible_to_all() == []
