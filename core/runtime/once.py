"""A turn with no stored conversation. Only its usage and its events are kept."""

import logging
from dataclasses import replace

from core.conversation.records import Position, Version, VersionInfo
from core.conversation.router import respond
from core.incoming import Incoming
from core.problem import Problem
from core.runtime import metrics
from core.runtime.intake import channel_of
from core.runtime.office import Office
from core.runtime.ports import Answer
from core.runtime.services import TurnServices
from core.runtime.situation import new_thread
from core.runtime.turn import failure
from core.store import events

log = logging.getLogger(__name__)


async def answer_once(office: Office, incoming: Incoming, problem: Problem | None) -> Answer:
    address, author = incoming.address, incoming.author
    services = TurnServices(office, address, author)
    thread = await office.database.read(new_thread, address, author, incoming.earlier)
    thread = replace(thread, stored=False, in_chat=False)
    if problem is not None:
        result = await services.solve(problem)
        version = VersionInfo(number=1, author=author, summary="The plan as given", status=result.status)
        services.given = Version(**dict(version), problem=problem, result=result)
        thread = replace(thread, versions=[version], position=Position(current=1))
    try:
        async with office.turn_gate.place((address.platform, address.workspace), author.id):
            outcome = await respond(incoming, None, thread, services)
    except Exception as error:
        log.exception("The turn failed")
        outcome = failure(type(error).__name__)
    outcome = outcome.new_thread or outcome
    await office.database.write(events.add, events.Source(channel_of(address), author.id), outcome.events)
    metrics.TURNS.labels(address.platform, outcome.reply.kind if outcome.reply else "none").inc()
    for event in outcome.events:
        metrics.EVENTS.labels(event.kind.value).inc()
    shown = outcome.shown
    return Answer(
        reply=outcome.reply,
        problem=shown.problem if shown else None,
        result=shown.result if shown else None,
        events=outcome.events,
    )
