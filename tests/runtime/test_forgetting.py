import asyncio
from datetime import timedelta

import pytest

from core.report.text import as_text
from core.runtime import intake
from tests.runtime.test_privacy import SALARIES, contents
from tests.store.rows import BEN
from tests.support.backend import RecordingSender, ThreadSolver, until

PAYROLL = f"title: Payroll; {SALARIES}"


class Slow(RecordingSender):
    """A post can be seen at once, but returns only while `free` is set."""

    def __init__(self):
        super().__init__()
        self.free = asyncio.Event()
        self.free.set()

    async def send(self, address, reply, key, *, again):
        posted = await super().send(address, reply, key, again=again)
        await self.free.wait()
        return posted


def private(chat, name="click", **place):
    return chat.at(name, audience="asker", **place)


async def command(chat, text, **parts):
    return await chat.ask(text, private(chat, f"command {len(chat.sender.posts)}"), kind="command", **parts)


async def choose_first(chat, listing, **parts):
    token = listing.sections[0].items[0].buttons[0].token
    return await chat.ask("", private(chat), kind="button", token=token, **parts)


async def test_a_private_plan_is_erased_from_the_list_with_every_mention_of_it(chat, database_url, tmp_path):
    await command(chat, "title: Picnic; total 9; rest food")
    await chat.ask(PAYROLL, private(chat, channel="C2"), kind="command")
    await command(chat, "plans")
    listing = await command(chat, "forget confirm")
    assert "Nothing has been erased" in as_text(listing) and "type forget there" in as_text(listing)
    question = await choose_first(chat, listing)
    assert "Payroll" in as_text(question) and "zebedee" in await contents(database_url)

    assert "I have erased" in as_text(await chat.click(question, "Erase", private(chat)))

    left = await contents(database_url)
    assert "zebedee" not in left and "payroll" not in left and "picnic" in left
    assert not [file for file in tmp_path.iterdir() if b"zebedee" in file.read_bytes().lower()]
    assert "no private plan" in as_text(await chat.click(question, "Erase", private(chat)))


async def test_forget_all_reaches_commands_with_no_plan_and_nothing_else(chat, database_url):
    await command(chat, "zebedee earns plenty")
    await command(chat, PAYROLL)
    await command(chat, "total 9; rest bens", author=BEN)
    await chat.ask("total 9; rest threaded")
    await chat.ask("total 9; rest abroad", private(chat, workspace="T2"), kind="command")

    question = await chat.click(await command(chat, "forget"), "Forget all", private(chat))
    assert "I have erased" in as_text(await chat.click(question, "Erase", private(chat)))

    left = await contents(database_url)
    assert "zebedee" not in left and all(word in left for word in ("bens", "threaded", "abroad"))


async def test_nobody_else_sees_or_erases_a_private_plan(chat, database_url):
    plan = await command(chat, PAYROLL)
    listing = await command(chat, "forget")
    question = await choose_first(chat, listing)

    assert "Payroll" not in as_text(await command(chat, "forget", author=BEN))
    assert (await choose_first(chat, listing, author=BEN)).kind == "error"
    for reply, label in ((plan, "Forget"), (question, "Erase"), (listing, "Forget all")):
        assert (await chat.click(reply, label, private(chat), author=BEN)).kind == "error"
    assert "zebedee" in await contents(database_url)


async def test_a_turn_under_way_does_not_bring_an_erased_plan_back(chat, database_url, monkeypatch):
    question = await chat.click(await command(chat, "forget"), "Forget all", private(chat))
    solving, erased, solve = asyncio.Event(), asyncio.Event(), ThreadSolver.solve

    async def slowly(*arguments):
        solving.set()
        await erased.wait()
        return await solve(*arguments)

    monkeypatch.setattr(ThreadSolver, "solve", slowly)
    await chat.send(PAYROLL, private(chat, "slow"), kind="command")
    await solving.wait()
    await chat.send("", private(chat), kind="button", token=question.buttons[0].token)
    await until(lambda: "I have erased" in as_text(chat.sender.posts[-1].reply))
    erased.set()
    await chat.backend.settled()

    assert "erased before I could answer" in as_text(chat.sender.posts[-1].reply)
    assert "zebedee" not in await contents(database_url)


async def test_forget_outside_any_conversation_claims_no_erasure_and_starts_none(chat):
    assert "nothing from before" in as_text(await chat.ask("forget confirm"))
    assert not await chat.backend.knows(chat.at())


async def test_the_web_is_not_told_that_its_messages_stay(chat):
    page = chat.at(platform="web", audience="direct")
    await chat.send(SALARIES, page)
    answer = await chat.backend.answer((await chat.send("forget confirm", page)).message_id)
    assert "I have erased" in as_text(answer.reply) and "stays" not in as_text(answer.reply)


async def test_talk_that_waits_behind_the_request_is_erased_with_the_rest(open_chat, database_url):
    async with open_chat(sender=Slow()) as chat:
        plan = await chat.ask(SALARIES)
        chat.sender.free.clear()
        await chat.send("forget confirm")
        await chat.send("thanks, zebedee", author=BEN, addressed_to="nobody")
        await chat.send(kind="form", token=plan.buttons[0].token, fields={"text": "zebedee 41"})
        await chat.send("tell zebedee", author=BEN, addressed_to="others")
        chat.sender.free.set()
        await chat.backend.settled()

        assert await chat.send("zebedee is on 5151", addressed_to="nobody") is None
        assert "zebedee" not in await contents(database_url)


async def test_a_mention_that_waits_behind_the_request_starts_its_authors_own(open_chat, database_url):
    async with open_chat(sender=Slow()) as chat:
        await chat.ask(SALARIES)
        chat.sender.free.clear()
        await chat.send("forget confirm")
        await chat.send("thanks, zebedee", addressed_to="nobody")
        await chat.send("total 9; rest food", author=BEN)
        await chat.send("total 8", addressed_to="nobody")
        chat.sender.free.set()
        await chat.backend.settled()

        assert "v2" in chat.sender.posts[-1].reply.title
        assert "zebedee" not in await contents(database_url)
        assert "I have erased" in as_text(await chat.ask("forget confirm", author=BEN))


async def begin_to_share(chat):
    """The post, which everyone can see and Allot has yet to hear of."""
    plan = await command(chat, SALARIES)
    chat.sender.free.clear()
    await chat.send("", private(chat), kind="button", token=plan.buttons[0].token)
    await until(lambda: chat.sender.posts[-1].address.audience == "channel")
    return chat.sender.posts[-1]


async def test_what_comes_under_a_post_before_it_returns_reaches_its_plan(open_chat, database_url):
    async with open_chat(sender=Slow()) as chat:
        post = await begin_to_share(chat)
        tokens = {button.label: button.token for button in post.reply.buttons}
        known = await chat.backend.expects(post.address)
        form = await chat.backend.open_form(post.address, BEN, tokens["Edit"])
        await chat.send("gossip", chat.at("other"), addressed_to="nobody")
        await chat.send("", post.address, kind="button", token=tokens["Export"])
        await chat.send("zebedee 41", post.address, addressed_to="nobody")
        await chat.send("zebedee 42", post.address)
        chat.sender.free.set()
        await chat.backend.settled()

        _, export, *revised = chat.sender.to(post.address)
        assert known and form.fields and export.files
        assert [reply.rows[0].figure for reply in revised] == ["$41", "$42"]
        assert "gossip" not in await contents(database_url)


async def test_a_reply_under_a_post_waits_for_the_restart_to_finish_the_share(open_chat):
    async with open_chat(sender=Slow(), drain_seconds=0) as chat:
        post = await begin_to_share(chat)
    async with open_chat(takeover_seconds=1) as chat:
        await chat.ask("zebedee 41", post.address, addressed_to="nobody")
        assert chat.sender.to(post.address)[-1].rows[0].figure == "$41"


@pytest.mark.slow
async def test_a_mention_that_outwaits_a_post_is_forgotten_with_its_thread(
    open_chat, database_url, monkeypatch
):
    monkeypatch.setattr(intake, "_MENTION_WAIT", timedelta(0))
    async with open_chat(sender=Slow(), takeover_seconds=1) as chat:
        post = await begin_to_share(chat)
        assert await chat.send("total 9; rest stranded", post.address)
        await until(lambda: len(chat.sender.to(post.address)) == 2)
        chat.sender.free.set()
        await chat.backend.settled()

        await chat.ask("forget confirm", post.address)
        assert "stranded" not in await contents(database_url)
