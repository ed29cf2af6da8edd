"""/budget, buttons and forms, up to the point where they are stored."""

import pytest

from bot.discord import wording
from core.incoming import Address
from core.report.notices.delivery import not_allowed_reply
from core.report.notices.platforms import form_not_opened
from core.report.reply import Action, Button, Form, FormField, Option, Reply
from tests.support import discord_rules as rules
from tests.support.discord_world import ANA, BEN, BOT, GENERAL, GUILD

PLAN = Reply(
    kind="plan",
    title="Trip · v1",
    buttons=[
        Button(label="Undo", action=Action(says="undo"), token="undo-token"),
        Button(label="Edit", action=Action(form="edit"), token="edit-token"),
    ],
)
KINDS = [Option(value="hard", label="Hard"), Option(value="soft", label="Soft")]
FORM = Form(
    title="Edit a rule",
    submit="Save",
    token="edit-token",
    fields=[
        FormField(name="text", label="Change it to", value="rent 30"),
        FormField(name="kind", label="Kind", options=KINDS, value="hard"),
        FormField(name="other", label="Other", options=KINDS),
    ],
)


@pytest.fixture
async def plan(server, sender, heard):
    """In a thread, posted by another client, so that the listener has never seen its buttons."""
    thread = server.open_thread()
    address = Address(platform="discord", workspace=GUILD, channel=GENERAL, thread=thread)
    await sender.send(address, PLAN, "k", again=False)
    return server.replies(thread)[0]


@pytest.fixture
async def private_plan(server, sender, heard):
    interaction = server.command("total 100")
    [incoming] = await heard()
    await sender.send(incoming.address, PLAN, "k", again=False)
    return interaction.original


def privately(interaction):
    assert interaction.original["flags"] & rules.EPHEMERAL
    return rules.visible(interaction.original)


async def test_a_command_is_private_in_a_server_and_plain_in_a_direct_message(server, heard):
    in_server = server.command(f"fit “this” in, <@{BEN}>", file=("a.csv", b"a,1"))
    [asked] = await heard()
    in_direct = server.command("total 5", channel=server.direct(ANA))
    [direct] = await heard()

    assert (asked.kind, asked.text, asked.attachments[0].data) == ("command", 'fit "this" in, @Ben', b"a,1")
    assert (asked.address.audience, in_server.original["flags"]) == ("asker", rules.EPHEMERAL | rules.LOADING)
    assert (direct.address.thread, in_direct.original["flags"]) == (server.direct(ANA), rules.LOADING)


async def test_a_stalled_database_does_not_hold_up_the_acknowledgement(server, heard, tray):
    tray.open.clear()
    command, form = server.command("total 100"), server.command()
    await server.until(lambda: command.original and form.original)
    assert tray.received == [] and privately(form) == form_not_opened()

    tray.open.set()
    assert [each.text for each in await heard()] == ["total 100"]


async def test_a_command_is_stored_even_if_its_acknowledgement_is_refused(server, heard):
    server.fail("POST", "/interactions/*", 404, code=10062)
    server.command("total 100")
    assert [each.text for each in await heard()] == ["total 100"]


async def test_a_command_where_allot_is_switched_off_is_told_so(server, heard, tray):
    tray.closed_channels.add(GENERAL)
    tried = [server.command("total 100"), server.command()]
    assert await heard() == []
    assert [privately(each) for each in tried] == not_allowed_reply().paragraphs * 2


async def test_a_click_and_a_form_carry_their_token_and_their_thread(server, heard, tray, plan):
    tray.form = FORM
    clicked, opened = server.click(plan, "Undo", BEN), server.click(plan, "Edit")
    [click] = await heard()
    server.submit(opened, {"kind": "soft"})
    [form] = await heard()

    assert (click.kind, click.token, click.author.name) == ("button", "undo-token", "Ben")
    assert clicked.seconds is not None and clicked.original is None
    assert (form.token, form.fields) == ("edit-token", {"text": "rent 30", "kind": "soft", "other": ""})
    assert click.address.thread == form.address.thread == plan["channel_id"]


@pytest.mark.parametrize("shared", [False, True], ids=["in the thread", "on its opening message"])
async def test_the_buttons_of_a_private_notice_act_in_the_thread_it_is_about(
    server, heard, tray, plan, shared
):
    thread = plan["channel_id"]
    if shared:
        plan = server.say("", BOT, components=plan["components"])
        thread = server.open_thread(plan)
    tray.form = PLAN
    notice = await server.answer_to(server.click(plan, "Edit"))
    tray.form = FORM
    server.click(notice, "Undo")
    opened = server.click(notice, "Edit")
    await server.until(lambda: opened.modal)
    server.submit(opened, {})

    assert notice["flags"] & rules.EPHEMERAL
    assert [(each.token, each.address.thread, each.address.audience) for each in await heard()] == [
        ("undo-token", thread, "channel"),
        ("edit-token", thread, "channel"),
    ]


async def test_a_form_that_discord_would_cut_is_not_opened(server, heard, tray, plan):
    tray.form = FORM.model_copy(update={"fields": [FormField(name="a", label="A", value="x" * 4001)]})
    opened = server.click(plan, "Edit")
    await heard()
    assert opened.modal is None and privately(opened) == wording.FORM_TOO_LONG.format(example="rent 1600")


async def test_a_second_click_on_a_private_answer_is_not_left_thinking(server, heard, private_plan):
    first, second = server.click(private_plan, "Undo"), server.click(private_plan, "Undo")
    [stored] = await heard()
    assert stored.id == first.id and not first.answered
    assert privately(second) == wording.ALREADY_ON_IT


async def test_a_click_that_arrives_twice_keeps_its_answer(server, heard, sender, private_plan):
    clicked = server.click(private_plan, "Undo")
    [stored] = await heard()
    await sender.send(stored.address, Reply(kind="answer", title="Undone"), "k2", again=False)
    server.emit("INTERACTION_CREATE", clicked.event)
    assert await heard() == [] and privately(clicked) == "Undone"
