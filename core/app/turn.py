"""Decide a turn: load its conversation, let that respond, and save the outcome."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.app.loading import TurnInput, load_turn, new_conversation
from core.app.saving import Answer, save
from core.app.services import Resources, TurnServices
from core.app.workspaces import applied
from core.conversation.records import Position, Version
from core.conversation.state import Outcome
from core.incoming import Incoming
from core.problem import Problem
from core.report.notices import gone_reply
from core.report.notices.delivery import used_reply
from core.report.notices.forgetting import overtaken
from core.report.reply import Reply
from core.runtime.intake import channel_of, is_click
from core.runtime.turn import count, failure
from core.store import events
from core.store.ledger import LedgerMoved
from core.store.messages import Message
from core.store.standing import NumberTaken

log = logging.getLogger(__name__)


async def decide(
    resources: Resources, message: Message, incoming: Incoming, show_work: Callable[[], None]
) -> bool:
    """The runtime's `Decide`."""
    database, platform = resources.worker.database, resources.worker.platforms[message.platform]
    while True:
        turn = await database.read(load_turn, platform, message, incoming)
        if refusal := _refusal(turn):
            return await database.write(save, turn, Outcome(reply=refusal), private=True)
        services = TurnServices(
            resources,
            incoming.address,
            incoming.author,
            conversation_id=message.conversation_id,
            message_id=message.id,
            responses=turn.responses,
            before_model=show_work,
            settings=applied(turn.chosen, resources.settings),
        )
        action = turn.button.action if turn.button else None
        responding = asyncio.create_task(
            resources.respond(turn.incoming, action, turn.conversation, services)
        )
        resources.responding[message.id] = responding
        try:
            outcome = await responding
        except asyncio.CancelledError:
            if (this := asyncio.current_task()) and this.cancelling():
                raise
            return False  # Its author stopped it, and that is stored already.
        # When another thread took a standing rule's number or wrote to the ledger, decide again.
        # The model is not asked twice.
        with suppress(NumberTaken, LedgerMoved):
            return await database.write(save, turn, outcome)


async def decide_unstored(resources: Resources, incoming: Incoming, problem: Problem | None) -> Answer:
    """Only its usage and its events are kept."""
    worker, address, author = resources.worker, incoming.address, incoming.author
    services = await resources.services(address, author)
    conversation = await worker.database.read(new_conversation, address, author, incoming.earlier)
    conversation = replace(conversation, stored=False, in_chat=False)
    if problem is not None:
        result = await services.solve(problem)
        services.given = given = Version(
            number=1,
            author=author,
            made="given",
            status=result.status,
            problem=problem,
            result=result,
        )
        conversation = replace(conversation, versions=[given.info], position=Position(current=1))
    try:
        async with worker.turn_gate.place((address.platform, address.workspace), author.id):
            outcome = await resources.respond(incoming, None, conversation, services)
        outcome = outcome.new_thread or outcome
        answer = Answer(reply=outcome.reply, events=outcome.events).showing(outcome.shown)
    except Exception as error:
        log.exception("The turn failed")
        answer = Answer(**dict(failure(type(error).__name__)))
    await worker.database.write(events.add, events.Source(channel_of(address), author.id), answer.events)
    count(address.platform, answer)
    return answer


def _refusal(turn: TurnInput) -> Reply | None:
    if not is_click(turn.incoming):
        return None if turn.row else overtaken()
    if turn.button is None:
        return gone_reply()
    return used_reply() if turn.button.used else None
