"""The routes behind the page."""

from base64 import b64encode
from uuid import uuid4

import pytest

from core.sheets import MAX_FILE_BYTES

pytestmark = pytest.mark.asyncio(loop_scope="module")

MONTH = "total $5,000; rent 2200; want savings >= 3000"


class Tab:
    def __init__(self, web, **place):
        self.web = web
        self.place = {"browser": uuid4().hex, "conversation": uuid4().hex} | place

    async def call(self, name, **body):
        response = await self.web.post(f"/chat/{name}", json=self.place | body)
        assert response.status_code == 200, response.text
        return response.json()

    async def send(self, **message):
        return (await self.call("send", **{"id": uuid4().hex, "kind": "message", **message}))["reply"]

    async def said(self):
        return [each["said"] for each in (await self.call("history"))["exchanges"]]


def token(reply, label):
    return next(button["token"] for button in reply["buttons"] if button["label"] == label)


async def test_a_message_that_is_sent_again_is_answered_once(web):
    tab = Tab(web)
    assert await tab.send(id="same", text=MONTH) == await tab.send(id="same", text=MONTH)
    assert await tab.said() == [MONTH]


async def test_another_browser_gets_neither_history_nor_replies_nor_buttons(web):
    ours = Tab(web)
    plan = await ours.send(id="same", text=MONTH)
    theirs = Tab(web, conversation=ours.place["conversation"])
    assert await theirs.said() == []
    assert (await theirs.send(id="same", text="plans"))["sections"][0]["items"] == []
    assert (await theirs.send(kind="button", token=token(plan, "Export")))["kind"] == "error"
    assert (await theirs.call("form", token=token(plan, "Edit")))["reply"]["kind"] == "error"


async def test_a_browsers_conversations_share_their_recent_plans(web):
    first = Tab(web)
    await first.send(text=MONTH)
    second = Tab(web, browser=first.place["browser"])
    (listed,) = (await second.send(text="plans"))["sections"][0]["items"]
    copy = await second.send(kind="button", token=token(listed, "Copy"))
    assert [row["figure"] for row in copy["rows"]] == ["$2,200", "$2,800"]


async def test_a_file_at_the_stated_limit_gets_through_to_the_reader(web):
    data = b64encode(b"\xff" * MAX_FILE_BYTES).decode()
    reply = await Tab(web).send(attachments=[{"name": "budget.xlsx", "data": data}])
    assert reply["kind"] == "error"
    assert "10 MB" not in str(reply)


async def test_the_page_addresses_its_person_as_you(web):
    tab = Tab(web)
    *_, agreed, changed = [await tab.send(text=words) for words in (MONTH, "agree", "rent 2000")]
    assert "Your own changes still take effect at once" in agreed["paragraphs"][0]
    assert changed["sections"][0]["title"] == "What changed · asked by you"
