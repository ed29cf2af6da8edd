"""Whole turns for what only Discord does."""

import pytest

from tests.ledger.household import HOUSE
from tests.scenarios.plans import figure

pytestmark = pytest.mark.slow


@pytest.fixture
def platform():
    return "discord"


async def test_spent_suggests_and_records_in_the_threads_plan_before_the_channels(keyless):
    driver = keyless.driver
    ana, private = driver.people["Ana"], driver.private("Ana")

    async def suggested(channel, typed):
        return {
            each["name"]: each["value"] for each in await ana.autocomplete(channel, "spent", "line", typed)
        }

    assert await suggested(driver.channel, "") == {}
    house, _ = await keyless.start(HOUSE)
    await keyless.say(house, "use this plan")
    (trip, _), _ = await keyless.start("total 900; groceries 200; Sunday lunch 100; rest boat")
    thread = driver._thread(trip)

    assert next(iter(await suggested(driver.channel, "gro"))) == "Groceries · $700 left"
    lines = await suggested(thread, "lun")
    assert list(lines) == ["Sunday lunch · $100 left", "Groceries · $200 left", "Boat · $600 left"]
    for name, value in lines.items():
        [spent] = await keyless.after(ana.slash(thread, "spent", amount="50", line=value), private)
        assert f"{name.split(' · ')[0]}: $50 of" in spent.text
    [undone] = await keyless.click(private, spent, "Undo")
    [status] = await keyless.after(ana.slash(thread, "budget", text="status"), private)
    assert "$600 left" in undone.text and "$100 spent of $900" in status.text
    assert "$0 spent of $3,000" in (await keyless.command("status"))[0].text


async def test_budget_this_makes_a_private_plan_that_can_be_shared(keyless):
    driver = keyless.driver
    said, private = await driver.people["Ben"].send(driver.channel, HOUSE), driver.private("Ana")

    [plan] = await keyless.after(
        driver.people["Ana"].context_menu(driver.channel, "Budget this", said), private
    )
    assert figure(plan, "rent") == "$1,500" and driver.visible_to_all() == []
    await keyless.click(private, plan, "Share to channel")
    assert len(driver.started()) == 1
