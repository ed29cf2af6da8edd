"""Put the reminders that are due on their threads' queues."""

from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

from core.app.services import Resources
from core.app.workspaces import settings_of
from core.incoming import Incoming
from core.runtime.intake import Enqueue, admit
from core.store import conversations, erasure, installations, messages, reminders, standing
from core.store.database import Connection
from core.store.tables import now
from core.store.workspaces import Workspace


async def queue_reminders(resources: Resources, enqueue: Enqueue, wake: Callable[[str], None]) -> None:
    """Any number of workers may run this, at any time and any number of times."""
    database = resources.worker.database
    for plan in await database.read(reminders.plans_to_look_at, now()):
        if platform := await database.write(serve, resources, enqueue, plan, now()):
            wake(platform)


def serve(db: Connection, resources: Resources, enqueue: Enqueue, plan: int, moment: datetime) -> str | None:
    """However many of a plan's reminders have passed, one turn is queued. Returns its platform."""
    row = conversations.get(db, plan, lock=True)
    if row is None:
        return None
    rules, _next = standing.of_channel(db, row.channel)
    workspace = Workspace(row.channel.platform, row.channel.workspace)
    default = settings_of(db, workspace, resources.settings).time_zone
    zone = ZoneInfo(next((each.value for each in rules if each.kind == "timezone"), default))
    stored = reminders.stored(db, plan)
    due = [each for each in stored if each.reminder.next_after(each.served, zone) <= moment]
    for each in stored:
        served = max(moment, each.served)  # Another worker's clock may be ahead.
        reminders.advance(db, each.id, served, each.reminder.next_after(served, zone))
    if not due or not resources.worker.allows(*row.channel) or installations.is_gone(db, workspace):
        return None
    for waiting in messages.waiting(db, plan):
        if waiting.kind == "reminder":  # No worker has been there for this platform.
            erasure.skip(db, waiting.id)
    first = due[0]
    name = f"reminder-{plan}-{first.id}-{first.served.isoformat()}"
    admit(
        db,
        Incoming(
            id=name,
            address=first.address,
            author=first.reminder.author,
            kind="reminder",
            addressed_to="nobody",
        ),
        enqueue,
    )
    return row.channel.platform
