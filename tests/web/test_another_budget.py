"""On the page, another budget never becomes a version of the one that is open."""

import pytest

from tests.web.test_chat import MONTH, Tab, token

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def _by_words(tab):
    await tab.send(text="start over")
    return await tab.send(text="total 900; rent 300")


async def _by_form(tab):
    form = (await tab.call("form", token=token(await tab.send(text="help"), "New budget")))["form"]
    return await tab.send(kind="form", token=form["token"], fields={"total": "900", "musts": "rent 300"})


async def _by_copy(tab):
    (listed,) = (await tab.send(text="plans"))["sections"][0]["items"]
    return await tab.send(kind="button", token=token(listed, "Copy"))


@pytest.mark.parametrize("start", [_by_words, _by_form, _by_copy])
async def test_another_budget_gets_a_conversation_of_its_own(web, start):
    tab = Tab(web)
    await tab.send(text=f"title: March; {MONTH}")

    other = await start(tab)

    assert other["title"].endswith("v1")
    assert len((await tab.send(text="plans"))["sections"][0]["items"]) == 2
