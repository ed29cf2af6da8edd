"""Erasing what was made with /budget."""

import pytest


async def test_a_private_plan_is_erased_by_the_button_under_it(keyless):
    private = keyless.driver.private("Ana")
    [plan] = await keyless.command("title: Payroll; total 900; zed 800")

    [question] = await keyless.click(private, plan, "Forget")
    [erased] = await keyless.click(private, question, "Erase it")

    [plans] = await keyless.command("plans")
    assert "I have erased" in erased.text and "Payroll" not in plans.text


@pytest.mark.slow
async def test_the_command_offers_a_full_list_of_private_plans_to_erase(keyless):
    private = keyless.driver.private("Ana")
    for number in range(11):
        await keyless.command(f"title: Payroll{number}; total 900; zed 800")

    [listing] = await keyless.command("forget confirm")
    assert "I have erased" not in listing.text and "Forget all" in listing.buttons
    assert sum(label.startswith("Forget") for label in listing.buttons) == 11
    [question] = await keyless.click(private, listing, "Forget")
    await keyless.click(private, question, "Erase it")

    [plans] = await keyless.command("plans")
    assert "Payroll10" not in plans.text and "Payroll0" in plans.text
    assert keyless.driver.visible_to_all() == []
