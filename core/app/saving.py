"""Store all that a turn changed, and what is to be posted, in one transaction."""

from dataclasses import replace
from typing import Self

from core.app.loading import TurnInput
from core.app.threads import unlist
from core.app.workspaces import workspace_of
from core.conversation.records import Version
from core.conversation.state import Outcome
from core.i18n import language
from core.problem import Problem, Result
from core.problem.stored import dump
from core.report.notices.forgetting import overtaken
from core.report.reply import Reply
from core.runtime.delivery import Decision, NewThread
from core.runtime.intake import channel_of, lasting
from core.runtime.turn import claim
from core.store import (
    buttons,
    conversations,
    current_plans,
    erasure,
    events,
    ledger,
    messages,
    reminders,
    standing,
    workspaces,
)
from core.store.conversations import ConversationRow
from core.store.database import Connection


class Answer(Decision, frozen=True, extra="forbid"):
    """A decision with its plan, for the adapters that read replies and are not sent them."""

    problem: Problem | None = None
    """The problem that this turn solved or showed, a what-if's included."""
    result: Result | None = None

    def showing(self, shown: Version | None) -> Self:
        return self.model_copy(update={"problem": shown.problem, "result": shown.result}) if shown else self


def save(db: Connection, turn: TurnInput, outcome: Outcome, *, private: bool = False) -> bool:
    """False when another attempt got there first, and nothing was changed."""
    row = turn.row
    if row and conversations.get(db, row.id, lock=True) is None:
        row, outcome, private = None, Outcome(reply=overtaken()), True
    if not claim(db, turn.message):
        return False
    if _uses_up_button(turn, outcome):
        buttons.use_up(db, turn.incoming.token)
    if _refuses_files(turn, outcome):
        messages.empty_files(db, turn.message.id)
    reply = _apply(db, turn, row, outcome)
    new_thread = None
    if row and (first := outcome.new_thread):
        if turn.platform.has_threads:
            new_thread = _prepare_thread(db, turn, row, first)
        else:
            reply = _continue_afresh(db, turn, row, first)
            outcome = replace(first, events=outcome.events + first.events, language=outcome.language)
    if row and outcome.forget and turn.platform.sender is None:
        unlist(db, row.channel, {row.id, *conversations.displaced(db, row)})
    for conversation_id in outcome.erase:
        erasure.erase(db, conversation_id)
    answer = Answer(
        reply=reply,
        private=private or (row is not None and row.audience == "asker"),
        events=outcome.events,
        new_thread=new_thread,
        language=outcome.language or language(),
        forget=outcome.forget,
        erased=bool(outcome.erase),
    ).showing(None if turn.platform.sender else outcome.shown)
    messages.set_decision(db, turn.message.id, dump(answer), outcome.note)
    return True


def _apply(db: Connection, turn: TurnInput, row: ConversationRow | None, outcome: Outcome) -> Reply | None:
    """Make an outcome's changes, and return its reply with working buttons."""
    incoming = turn.incoming
    channel = channel_of(incoming.address)
    place = row.id if row else None
    events.add(db, events.Source(channel, incoming.author.id, place, turn.message.id), outcome.events)
    if row is None:
        return outcome.reply
    for version in outcome.versions:
        conversations.add_revision(db, row.id, version)
    if outcome.position is not None:
        conversations.set_position(db, row.id, outcome.position)
    if outcome.declined:
        buttons.use_up_confirmations(db, row.id)
    if outcome.ledger:
        ledger.append(db, outcome.ledger)
    if outcome.current_plan:
        current_plans.choose(db, channel, None if outcome.current_plan == "none" else outcome.current_plan)
    workspaces.choose(db, workspace_of(incoming.address), outcome.workspace_settings)
    if outcome.reminders:
        reminders.change(db, outcome.reminders, turn.message.received_at)
    if outcome.add_standing or outcome.remove_standing:
        reminders.look_again(db, channel, turn.message.received_at)
    for number in outcome.remove_standing:
        standing.remove(db, channel, number)
    for rule in outcome.add_standing:
        standing.add(db, channel, rule)
    return outcome.reply and buttons.stamp(db, row.id, outcome.reply)


def _prepare_thread(
    db: Connection, turn: TurnInput, old: ConversationRow, first: Outcome
) -> NewThread | None:
    """The new conversation has no address, and is in no list, until its first reply is posted."""
    new = conversations.start(db, old.channel, turn.incoming.author, "channel", opening=first.note)
    reply = _apply(db, turn, new, first)
    return NewThread(conversation_id=new.id, reply=reply) if reply else None


def _continue_afresh(db: Connection, turn: TurnInput, old: ConversationRow, first: Outcome) -> Reply | None:
    """Where there are no threads, the new conversation takes the place of the old."""
    new = conversations.start(db, old.channel, turn.incoming.author, old.audience)
    conversations.move(db, new.id, old.key, lasting(turn.incoming.address), None)
    messages.hand_over(db, turn.message.id, old.id, new.id)
    return _apply(db, turn, new, first)


def _refuses_files(turn: TurnInput, outcome: Outcome) -> bool:
    """A later turn finds a file only through the memo."""
    before = turn.conversation.position
    noted = (outcome.position or before).memo.sheet != before.memo.sheet
    return bool(turn.incoming.attachments and outcome.reply and outcome.reply.kind == "error" and not noted)


def _uses_up_button(turn: TurnInput, outcome: Outcome) -> bool:
    """A click that changed nothing, such as Chart or one that was refused, leaves its button as it was."""
    if turn.button is None or turn.button.action.form is not None:
        return False
    if turn.button.action.says is not None:
        return outcome.reply is not None and outcome.reply.kind != "error"
    before = turn.conversation.position
    moved = (
        outcome.position is not None and outcome.position.model_copy(update={"memo": before.memo}) != before
    )
    changes = (outcome.versions, outcome.add_standing, outcome.remove_standing, outcome.new_thread)
    return moved or outcome.forget or any(changes) or outcome.ledger is not None
