"""Store all that a turn changed, and what is to be posted, in one transaction."""

from dataclasses import replace

from pydantic import Field

from core.audit import Event
from core.conversation.state import Outcome
from core.problem import Problem, Result
from core.problem.model import Record
from core.report.notices.forgetting import overtaken
from core.report.reply import Reply
from core.runtime.intake import channel_of, lasting
from core.runtime.policy import LOCAL_PLATFORMS
from core.runtime.situation import Situation
from core.store import buttons, conversations, erasure, events, messages, standing, usage
from core.store.conversations import ConversationRow
from core.store.database import Connection


class NewThread(Record):
    conversation_id: int
    reply: Reply


class Decision(Record):
    """Kept with its message, so that any worker can post it."""

    reply: Reply | None = None
    private: bool = False
    """For the author's eyes only."""
    problem: Problem | None = None
    result: Result | None = None
    events: list[Event] = Field(default_factory=list)
    new_thread: NewThread | None = None
    forget: bool = False
    erased: bool = False
    """Whether storing it erased conversations."""


def keep(db: Connection, situation: Situation, outcome: Outcome, *, private: bool = False) -> bool:
    """False when another attempt got there first, and nothing was changed."""
    message, conversation = situation.message, situation.conversation
    if conversation and conversations.get(db, conversation.id, lock=True) is None:
        conversation, outcome, private = None, Outcome(reply=overtaken()), True
    if not messages.claim(db, message.id):
        return False
    usage.drop_responses(db, message.id)
    if _uses_up_button(situation, outcome):
        buttons.use_up(db, situation.incoming.token)
    reply = _apply(db, situation, conversation, outcome)
    new_thread = None
    if conversation and (first := outcome.new_thread):
        if message.platform in LOCAL_PLATFORMS:
            reply = _continue_afresh(db, situation, conversation, first)
            outcome = replace(first, events=outcome.events + first.events)
        else:
            new_thread = _prepare_thread(db, situation, conversation, first)
    for conversation_id in outcome.erase:
        erasure.erase(db, conversation_id)
    shown = outcome.shown if message.platform in LOCAL_PLATFORMS else None
    decision = Decision(
        reply=reply,
        private=private or (conversation is not None and conversation.audience == "asker"),
        problem=shown.problem if shown else None,
        result=shown.result if shown else None,
        events=outcome.events,
        new_thread=new_thread,
        forget=outcome.forget,
        erased=bool(outcome.erase),
    )
    messages.set_decision(db, message.id, decision.model_dump_json(), outcome.note)
    return True


def _apply(
    db: Connection, situation: Situation, conversation: ConversationRow | None, outcome: Outcome
) -> Reply | None:
    """Make an outcome's changes, and return its reply with working buttons."""
    incoming = situation.incoming
    channel = channel_of(incoming.address)
    place = conversation.id if conversation else None
    events.add(db, events.Source(channel, incoming.author.id, place, situation.message.id), outcome.events)
    if conversation is None:
        return outcome.reply
    for version in outcome.versions:
        conversations.add_revision(db, conversation.id, version)
    if outcome.position is not None:
        conversations.set_position(db, conversation.id, outcome.position)
    for number in outcome.remove_standing:
        standing.remove(db, channel, number)
    for rule in outcome.add_standing:
        standing.add(db, channel, rule)
    return outcome.reply and buttons.stamp(db, conversation.id, outcome.reply)


def _prepare_thread(
    db: Connection, situation: Situation, old: ConversationRow, first: Outcome
) -> NewThread | None:
    """The new conversation has no address, and is in no list, until its first reply is posted."""
    new = conversations.start(db, old.channel, situation.incoming.author, "channel", opening=first.note)
    reply = _apply(db, situation, new, first)
    return NewThread(conversation_id=new.id, reply=reply) if reply else None


def _continue_afresh(
    db: Connection, situation: Situation, old: ConversationRow, first: Outcome
) -> Reply | None:
    """Where there are no threads, the new conversation takes the place of the old."""
    new = conversations.start(db, old.channel, situation.incoming.author, old.audience)
    conversations.move(db, new.id, old.key, lasting(situation.incoming.address), None)
    messages.hand_over(db, situation.message.id, old.id, new.id)
    return _apply(db, situation, new, first)


def _uses_up_button(situation: Situation, outcome: Outcome) -> bool:
    """A click that changed nothing, such as Chart or one that was refused, leaves its button as it was."""
    if situation.button is None or situation.button.action.form is not None:
        return False
    if situation.button.action.says is not None:
        return outcome.reply is not None and outcome.reply.kind != "error"
    before = situation.thread.position
    moved = (
        outcome.position is not None and outcome.position.model_copy(update={"memo": before.memo}) != before
    )
    changes = (outcome.versions, outcome.add_standing, outcome.remove_standing, outcome.new_thread)
    return moved or outcome.forget or any(changes)
