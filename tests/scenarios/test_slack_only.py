"""Whole turns for what only Slack does."""

import pytest

from core.report.notices.slack import OPTIONAL_SCOPES
from tests.ledger.household import HOUSE
from tests.scenarios.plans import HOME, figure, trip
from tests.support.slack import ANA, BEN, CHANNEL, OUTSIDE, dm
from tests.support.slack_api import GROUP
from tests.support.slack_blocks import buttons, tables

pytestmark = pytest.mark.slow


@pytest.fixture
def platform():
    return "slack"


async def after(chat, delivery):
    """Every message that Allot adds anywhere, but its echo of a command."""
    slack = chat.driver.slack
    before = len(slack.messages)
    await chat.until(lambda: delivery.acked)
    await chat.settle()
    return [message for message in slack.messages[before:] if not message.text.startswith("Working on")]


async def test_an_edit_or_a_retry_after_a_restart_gets_no_second_answer(chat, claude):
    slack = chat.driver.slack
    claude.script(trip())
    asked = slack.say("@Allot 3000 for a trip, the hotel is 1200")
    await after(chat, asked)
    await chat.driver.restart()

    await after(chat, slack.redeliver(asked))
    await after(chat, slack.edit(asked, "@Allot 3000 for our trip, the hotel is 1200"))

    assert len(slack.posted()) == len(claude.requests) == 1


async def test_pasted_cells_become_a_plan_and_a_sign_in_page_does_not(keyless):
    slack = keyless.driver.slack
    cells = [["Name", "Amount"], ["R&D", 2000], ["", ""], ["Travel", 500], ["Total", 2500]]
    [plan] = await after(keyless, slack.say("@Allot fit this into 80%", table=cells))
    slack.scopes.remove("files:read")
    [refusal] = await after(keyless, slack.say("@Allot", files={"a.csv": b"name,amount\nrent,5"}))

    assert (figure(plan, "R&D"), figure(plan, "Travel")) == ("$1,600", "$400")
    assert "files:read" in refusal.text


async def test_a_buttons_value_does_nothing_in_another_conversation(keyless):
    slack = keyless.driver.slack
    _, first = await keyless.start(HOME)
    [private] = await keyless.command(HOME)
    _, second = await keyless.start(HOME, "Ben")

    for source in (first, private):
        _, button = buttons(source.handle.blocks)[0]
        [said] = await after(
            keyless, slack.click(second.handle, second.buttons[0], BEN, value=button["value"])
        )
        assert said.only_for == BEN and "$" not in said.text

    [fixed] = await after(keyless, slack.click(first.handle, first.buttons[0]))
    assert "v2" in fixed.text


async def test_a_private_plan_survives_a_share_that_slack_refuses(keyless):
    slack = keyless.driver.slack
    [plan] = await after(keyless, slack.command(HOME, channel=OUTSIDE))

    [refusal] = await after(keyless, slack.click(plan, "Share to channel"))
    [fixed] = await after(keyless, slack.click(plan, "Raise total by $200"))

    assert "/invite @Allot" in refusal.text and figure(fixed, "savings") == "$2,000"


async def test_the_home_tab_lists_only_this_persons_plans(keyless):
    slack = keyless.driver.slack
    (_, thread), _ = await keyless.start(HOME)
    await after(keyless, slack.say("total $777; secret 700", BEN, dm(BEN)))

    slack.open_home(ANA)
    await keyless.until(lambda: slack.homes)

    assert slack.home(ANA).live == [
        f"https://example.slack.com/archives/{CHANNEL}/p{thread.replace('.', '')}"
    ]


async def home_of(chat, user):
    slack = chat.driver.slack
    slack.homes.clear()
    slack.open_home(user)
    await chat.until(lambda: slack.homes)
    return slack.home(user).text


async def test_the_home_tab_shows_what_is_left_to_those_who_may_see_it(keyless):
    slack = keyless.driver.slack
    slack.page_size, slack.members["G0BOARD"] = 1, {BEN}
    assert "None yet. Say “use this plan”" in await home_of(keyless, ANA)
    for channel, line in {CHANNEL: "groceries", GROUP: "boat", "G0BOARD": "layoffs"}.items():
        await after(keyless, said := slack.say(f"@Allot total 900; {line} 700", BEN, channel))
        await after(keyless, slack.say("use this plan", BEN, channel, said.thread))
    await after(keyless, slack.say("total $777; ring 700", BEN, dm(BEN)))
    await after(keyless, slack.command("spent 86 on groceries"))

    anas, bens = await home_of(keyless, ANA), await home_of(keyless, BEN)

    assert "#budget" in anas and "Groceries: $86 of $700, $614 left." in anas and "group message" in anas
    assert "Boat" in anas and "Layoffs" not in anas and "Ring" not in anas
    assert "Layoffs" in bens and "Ring" in bens
    slack.members["G0BOARD"].clear()
    assert "Layoffs" not in await home_of(keyless, BEN)
    assert not any("G0BOARD" in link for link in slack.home(BEN).live)
    slack.fail("users.conversations", 500, times=3)
    failed = await home_of(keyless, BEN)
    assert "left out for now" in failed and "Ring" in failed and "Groceries" not in failed
    slack.scopes -= set(OPTIONAL_SCOPES)
    older = await home_of(keyless, BEN)
    assert "channels:read" in older and "Ring" in older and "Layoffs" not in older


async def test_a_group_message_works_like_a_channel_and_by_mention_without_its_scope(keyless):
    slack = keyless.driver.slack
    assert await after(keyless, slack.say("rent 5", BEN, GROUP)) == []
    await after(keyless, said := slack.say(f"@Allot {HOUSE}", ANA, GROUP))

    [status] = await after(keyless, slack.say("status", BEN, GROUP, said.thread))
    slack.scopes -= set(OPTIONAL_SCOPES)
    [spent] = await after(keyless, slack.say("@Allot spent 86 on groceries", BEN, GROUP, said.thread))

    assert ["Groceries", "$700", "$0", "$700"] in tables(status.blocks)[0]
    assert "$614 left" in spent.text and spent.thread == said.thread


async def test_budget_this_answers_in_private_where_it_was_chosen(keyless):
    slack = keyless.driver.slack
    [outside] = await after(keyless, slack.shortcut(slack.say(HOUSE, BEN, OUTSIDE).message))
    assert (outside.only_for, outside.channel, figure(outside, "rent")) == (ANA, OUTSIDE, "$1,500")

    (_, thread), _ = await keyless.start(HOUSE)
    await after(keyless, aside := slack.say("spent 86 on groceries @Ana", BEN, thread=thread))
    aside.message.payload["text"] = "spent 86 on groceries"
    [spent] = await after(keyless, slack.shortcut(aside.message))
    [undone] = await after(keyless, slack.click(spent, "Undo"))
    assert "$614 left" in spent.text and "$700 left" in undone.text
    assert {(each.only_for, each.thread) for each in (spent, undone)} == {(ANA, thread)}

    talk = slack.say(HOME, BEN, thread=slack.say("ideas?").thread)
    [plan] = await after(keyless, slack.shortcut(talk.message))
    shared = await after(keyless, slack.click(plan, "Share to channel"))
    assert {(each.only_for, each.thread) for each in shared} == {(ANA, talk.thread), (None, None)}
