import asyncio
from datetime import timedelta

import pytest

from core.conversation.records import Standing
from core.incoming import Attachment, Said
from core.report.reply import Action, Button, Item, Reply, Section
from core.store import buttons, conversations, messages, standing
from core.store.tables import now
from tests.store import rows
from tests.store.rows import ANA, BEN, FINANCE


def test_a_revision_comes_back_to_the_cent(db):
    conversation = rows.plan(db, "Größe 予算")
    assert conversations.revision(db, conversation, 1) == rows.revision("Größe 予算")
    assert conversations.versions(db, conversation) == [rows.revision().info]


def test_a_list_offers_the_channels_visible_plans_and_only_ones_own_private_ones(db):
    rows.plan(db, "visible")
    elsewhere = rows.plan(db, "elsewhere", channel=FINANCE._replace(channel="sales"))
    rows.plan(db, "other workspace", channel=FINANCE._replace(workspace="T2"), audience="direct")
    rows.plan(db, "other platform", channel=FINANCE._replace(platform="discord"))
    private = rows.plan(db, "private", audience="asker")
    direct = rows.plan(db, "direct", channel=FINANCE._replace(channel="D1"), audience="direct")

    def titles(person):
        return {plan.title for plan in conversations.recent_plans(db, FINANCE, person)}

    assert titles(ANA) == {"visible", "private", "direct"}
    assert titles(BEN) == {"visible"}
    assert conversations.offered_plan(db, FINANCE, ANA, private) == rows.revision("private")
    for withheld in (private, direct, elsewhere, 0, 10**30):
        assert conversations.offered_plan(db, FINANCE, BEN, withheld) is None


def test_a_plan_with_no_title_is_listed_by_its_first_lines(db):
    rows.plan(db, None)
    assert [plan.title for plan in conversations.recent_plans(db, FINANCE, ANA)] == ["rent, eating out, fun…"]


def test_a_persons_home_lists_the_plans_that_they_spoke_in(db):
    rows.plan(db, "not theirs")
    rows.message(db, rows.plan(db, "joined"), author=BEN)
    assert [plan.title for plan in conversations.plans_of(db, "slack", "T1", BEN)] == ["joined"]


def test_threads_to_catch_up_on_leave_out_slash_commands_and_idle_ones(db):
    rows.message(db, rows.conversation(db))
    rows.message(db, rows.conversation(db, audience="asker"))
    assert conversations.active(db, "slack", now() - timedelta(hours=1), 10) == [("{}", "1.0")]
    assert conversations.active(db, "slack", now() + timedelta(hours=1), 10) == []


def test_a_transcript_holds_what_came_before_a_message_in_order(db):
    conversation = rows.conversation(db)
    before = Said(author=BEN, text="we have 500")
    rows.answered(db, rows.message(db, conversation, "plan it", earlier=[before]), "How much is rent?")
    current = rows.message(db, conversation, "200")
    rows.message(db, conversation, "later")
    assert messages.transcript(db, conversation, current) == [
        before,
        Said(author=ANA, text="plan it"),
        Said(author=None, text="How much is rent?"),
    ]


def test_text_that_a_database_would_refuse_is_stored_with_a_mark(db):
    stored = rows.message(db, rows.conversation(db), "a\0b\ud800c'); DROP TABLE messages; --")
    assert messages.get(db, stored).said.text == "a\ufffdb\ufffdc'); DROP TABLE messages; --"


def test_the_latest_file_is_the_last_one_before_the_message(db):
    conversation = rows.conversation(db)
    first, second, third = (Attachment(name=f"{n}.csv", data=bytes(range(256)) * n) for n in (1, 2, 3))
    rows.message(db, conversation, files=[first, second])
    current = rows.message(db, conversation, files=[third])
    assert messages.latest_file(db, conversation, current) == second
    assert messages.files(db, current) == [third]


def test_each_button_gets_a_token_that_finds_its_action(db):
    conversation = rows.conversation(db)
    yes, no = (Button(label=label, action=Action(says=label)) for label in ("Yes", "No"))
    section = Section(kind="list", title="Plans", items=[Item(text="One", buttons=[no])])
    reply = buttons.stamp(db, conversation, Reply(kind="question", buttons=[yes], sections=[section]))
    buttons.use_up(db, reply.buttons[0].token)
    assert buttons.find(db, reply.buttons[0].token) == buttons.StoredButton(
        conversation, "Yes", yes.action, True
    )
    assert buttons.find(db, reply.sections[0].items[0].buttons[0].token).used is False


def test_a_standing_rules_number_is_never_given_out_twice(db):
    rule = Standing(number=1, kind="rule", value="reserve >= 10%", author=ANA)
    standing.add(db, FINANCE, rule)
    assert standing.of_channel(db, FINANCE) == ([rule], 2)
    assert standing.of_channel(db, FINANCE._replace(channel="sales")) == ([], 1)
    standing.remove(db, FINANCE, 1)
    assert standing.of_channel(db, FINANCE) == ([], 2)
    with pytest.raises(standing.NumberTaken):
        standing.add(db, FINANCE, rule)


async def test_simultaneous_writers_make_one_conversation_one_message_and_one_outcome(database):
    def at_once(work, *args, **kwargs):
        return asyncio.gather(*(database.write(work, *args, **kwargs) for _ in range(12)))

    [conversation] = {
        each.id for each in await at_once(conversations.start, FINANCE, ANA, "channel", key="k")
    }
    [message] = filter(None, await at_once(rows.message, conversation, key="same"))
    assert sum(await at_once(messages.claim, message)) == 1


async def test_a_transaction_that_fails_leaves_nothing(database):
    def half_done(db):
        rows.message(db, rows.conversation(db), "half done")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await database.write(half_done)
    assert "half done" not in await database.read(rows.everything)
