"""Whole turns for what only Slack does."""

import pytest

from tests.scenarios.plans import HOME, figure, trip
from tests.support.slack import ANA, BEN, CHANNEL, OUTSIDE, dm
from tests.support.slack_blocks import buttons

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
