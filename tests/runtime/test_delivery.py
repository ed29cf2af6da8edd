import asyncio

from core.audit import EventKind
from core.incoming import Attachment
from core.runtime.ports import Undeliverable
from core.store import events
from core.store.database import open_database
from tests.store.rows import BEN
from tests.support.backend import RecordingSender, until
from tests.support.claude import text

BUDGET = "total 100; rent 40; rest fun"


async def event_kinds(url):
    async with open_database(url) as database:
        return [entry.event.kind for entry in await database.read(events.latest, 100)]


async def test_a_post_that_fails_is_tried_again_with_the_same_key(chat):
    chat.sender.failures.append(ConnectionError())
    await chat.ask("help")
    first, second = chat.sender.attempts
    assert (first.again, second.again, second.key) == (False, True, first.key)
    assert [sign for sign, _ in chat.sender.signs] == ["working", "done"]


async def test_a_reply_that_cannot_be_posted_is_recorded_and_does_not_block_its_thread(
    open_chat, database_url
):
    async with open_chat(posting_seconds=0) as chat:
        chat.sender.failures += [Undeliverable("The channel is archived."), ConnectionError()]
        for _ in range(2):
            await chat.send("help")
        assert (await chat.ask(BUDGET)).kind == "plan"
    assert len(chat.sender.posts) == 1
    assert (await event_kinds(database_url)).count(EventKind.DELIVERY_FAILED) == 2


async def test_a_decided_turn_is_posted_after_a_restart_without_asking_the_model_again(open_chat, claude):
    claude.script(text("What is the total?"))
    async with open_chat(key=True, drain_seconds=0) as chat:
        chat.sender.failures += [ConnectionError()] * 100
        await chat.send("plan my month")
        [attempt, *_] = await until(lambda: chat.sender.attempts)
    async with open_chat(key=True, takeover_seconds=1) as chat:
        await chat.backend.settled()
    [post] = chat.sender.posts
    assert (post.reply, post.key, post.again) == (attempt.reply, attempt.key, True)
    assert len(claude.requests) == 1


async def test_what_an_adapter_had_no_time_to_fetch_is_read_in_the_turn(open_chat):
    class Fetching(RecordingSender):
        async def read(self, incoming):
            file = Attachment(name=incoming.unread["file"], data=b"name,amount\nRent,40\nFood,30\n")
            return incoming.model_copy(update={"attachments": [file], "unread": {}})

    async with open_chat(sender=Fetching()) as chat:
        plan = await chat.ask("total 100", unread={"file": "costs.csv"})
    assert [row.label for row in plan.rows][:2] == ["Rent", "Food"]


async def test_a_fault_in_one_turn_gets_a_reply_and_the_thread_goes_on(open_chat, database_url):
    class Faulty(RecordingSender):
        async def read(self, incoming):
            raise KeyError(incoming.text)

    async with open_chat(sender=Faulty()) as chat:
        apology = await chat.ask("salaries", unread={"file": "costs.csv"})
        assert (await chat.ask(BUDGET)).kind == "plan"
    assert apology.kind == "error"
    assert "KeyError" not in apology.model_dump_json()
    assert await event_kinds(database_url) == [EventKind.TURN_FAILED, EventKind.PLAN_SOLVED]


async def test_pasted_cells_are_read_as_a_spreadsheet(chat):
    plan = await chat.ask("total 100\nname\tamount\nRent\t40\nFood\t30")
    assert [row.label for row in plan.rows][:2] == ["Rent", "Food"]


async def test_a_double_click_acts_once_and_a_token_works_only_in_its_own_thread(chat):
    await chat.ask(BUDGET)
    revised = await chat.ask("total 200")
    assert (await chat.click(revised, "Undo", chat.at("2"))).kind == "error"
    assert chat.sender.posts[-1].address.audience == "asker"
    await asyncio.gather(chat.click(revised, "Undo"), chat.click(revised, "Undo"))
    assert [reply.kind for reply in chat.sender.to(chat.at())] == ["plan"] * 3
    assert (await chat.click(revised, "Undo", author=BEN)).kind == "error"


async def test_a_shared_plan_becomes_a_thread_that_anyone_can_continue(chat):
    private = chat.at("command", audience="asker")
    plan = await chat.ask(BUDGET, private, kind="command")
    assert (await chat.click(plan, "Share", private, author=BEN)).kind == "error"
    await chat.click(plan, "Share", private)
    [thread] = [post.address for post in chat.sender.posts if post.address.audience == "channel"]
    revised = await chat.ask("total 200", thread, author=BEN, addressed_to="nobody")
    assert "$200" in revised.summary


async def test_threads_that_add_a_standing_rule_at_once_all_keep_theirs(chat):
    await asyncio.gather(*(chat.send(f"always reserve{n} >= 1", chat.at(str(n))) for n in range(4)))
    await chat.backend.settled()
    listed = (await chat.ask("standing")).model_dump_json().lower()
    assert all(f"reserve{n}" in listed for n in range(4))
