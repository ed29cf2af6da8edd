"""Each turn on its case's own day and in its own zone, with a note of what it did."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.evaluate.over_time import Recorded
from core.conversation.records import Standing
from core.conversation.router import respond
from core.conversation.state import Conversation, Outcome, Services
from core.incoming import Incoming
from core.ledger.records import Span
from core.report.reply import Action


@dataclass
class Scene:
    """One conversation's present turn."""

    today: date | None = None
    zone: str | None = None
    outcome: Outcome = field(default_factory=Outcome)
    services: Services | None = None

    async def ledger(self) -> Recorded | None:
        """Once the turn is stored."""
        if self.services is None or (live := await self.services.live_plan()) is None:
            return None
        (totals,) = await self.services.ledger_totals(live.ledger, [Span()])
        added = self.outcome.ledger.entries if self.outcome.ledger else ()
        return Recorded(live.version.problem, totals, added)


class Stage:
    def __init__(self) -> None:
        self.scenes: dict[str, Scene] = {}
        """By workspace."""

    async def respond(
        self, incoming: Incoming, action: Action | None, conversation: Conversation, services: Services
    ) -> Outcome:
        scene = self.scenes[incoming.address.workspace]
        if scene.zone and not any(each.kind == "timezone" for each in conversation.standing):
            zone = Standing(number=0, kind="timezone", value=scene.zone, author=incoming.author)
            conversation = replace(conversation, standing=[*conversation.standing, zone])
        if scene.today:
            noon = datetime.combine(
                scene.today, time(12), ZoneInfo(scene.zone or services.settings.time_zone)
            )
            conversation = replace(conversation, now=noon)
        scene.services, scene.outcome = services, await respond(incoming, action, conversation, services)
        return scene.outcome
