from datetime import timedelta
from decimal import Decimal

from core.app.threads import unlist
from core.audit import Event, EventKind
from core.incoming import Attachment, Said
from core.report.reply import Action, Button, Reply
from core.store import buttons, conversations, erasure, events, messages, usage
from core.store.tables import now
from tests.store import rows
from tests.store.rows import ANA, FINANCE

PAYER = usage.Payer("slack", "T1", ANA.id)
COST = usage.Tally(1, 10, 20, 30, 40, Decimal("0.000000123"))


def conversation_about(db, word):
    """The word stands in every place that can hold one."""
    conversation = rows.plan(db, word)
    file = Attachment(name=word, data=word.encode())
    message = rows.message(db, conversation, word, earlier=[Said(author=ANA, text=word)], files=[file])
    usage.add(db, PAYER, "model", COST, message_id=message, place=0, response={"text": word})
    buttons.stamp(
        db, conversation, Reply(kind="question", buttons=[Button(label=word, action=Action(says=word))])
    )
    rows.answered(db, message, word)
    return conversation


def test_forgetting_erases_one_conversation_and_keeps_its_usage(db):
    conversation = conversation_about(db, "salaries")
    conversation_about(db, "picnic")
    erasure.forget(db, conversation, rows.answered(db, rows.message(db, conversation, "forget", key="last")))
    assert "salaries" not in rows.everything(db)
    assert "picnic" in rows.everything(db)
    assert conversations.get(db, conversation) is None
    assert messages.find(db, "last") is not None, "a late second delivery must still be dropped"
    assert usage.spent(db, PAYER, now() - timedelta(hours=1), None)[0].calls == 2


def test_a_message_behind_the_request_to_forget_starts_afresh(db):
    conversation = conversation_about(db, "salaries")
    request = rows.answered(db, rows.message(db, conversation, "forget"))
    later = rows.message(db, conversation, "total 5")
    erasure.forget(db, conversation, request)
    assert messages.get(db, later).conversation_id == conversation
    assert messages.transcript(db, conversation, later) == []
    assert conversations.get(db, conversation).position.current is None


def test_retention_deletes_idle_conversations_but_none_that_awaits_a_reply(db):
    conversation = conversation_about(db, "salaries")
    usage.drop_responses(db, messages.of_conversation(db, conversation)[0].id)
    events.add(db, events.Source(FINANCE, ANA.id, conversation), [Event(kind=EventKind.PLAN_SOLVED)])
    rows.message(db, rows.conversation(db), "waiting")
    assert erasure.expire(db, now() - timedelta(hours=1), unlist) == 0
    assert erasure.expire(db, now() + timedelta(hours=1), unlist) == 1
    assert "salaries" not in rows.everything(db)
    assert "waiting" in rows.everything(db)
    assert events.latest(db, 10) == []
